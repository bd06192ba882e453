//! `/daily`.

use std::time::{Duration, SystemTime};

use super::Club;

on_every_platform![
    a_puzzle_comes_once_a_day_at_the_groups_time_whatever_restarts,
    only_an_admin_sets_it_and_buttons_are_enough,
];

const HOUR: Duration = Duration::from_hours(1);
const PUZZLES: &str = "SELECT COUNT(*) FROM puzzles";

/// The command for a time that many hours from the start of the test, three hours east of UTC.
fn in_hours(hours: u64) -> String {
    let minute = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() / 60 + (hours + 3) * 60;
    format!("/daily {}:{:02} utc+3", minute / 60 % 24, minute % 60)
}

async fn a_puzzle_comes_once_a_day_at_the_groups_time_whatever_restarts(club: &Club) {
    let [anna, boris] = club.group();
    anna.types(&format!("{} english", in_hours(2))).await;
    anna.sees("(UTC+3). The next is in ");
    club.passes(HOUR).await;
    anna.sees_nothing_new();
    club.passes(HOUR * 3 / 2).await;
    anna.sees("Puzzle of the day · English draughts");
    let first = anna.latest();
    assert!(first.has_picture());
    club.restarts().await;
    club.passes(HOUR * 22).await;
    assert_eq!(club.count(PUZZLES).await, 1);
    boris.taps("Answer").await;
    boris.sees("The answer");

    // A restart between setting it and sending it.
    club.holds_messages().await;
    club.passes(HOUR * 2).await;
    club.restarts().await;
    club.lets_messages_go().await;
    anna.sees("Puzzle of the day");
    assert!(anna.news().len() == 1 && anna.latest().file != first.file);

    // Days that were missed are not made up for.
    club.passes(HOUR * 24 * 3).await;
    assert_eq!(anna.news().len(), 1);
    anna.types("/daily off").await;
    club.passes(HOUR * 24).await;
    assert_eq!(club.count(PUZZLES).await, 3);
}

async fn only_an_admin_sets_it_and_buttons_are_enough(club: &Club) {
    let [anna, boris] = club.group();
    anna.types("/daily 25:00").await;
    anna.is_refused("“25:00”").await;
    anna.types("/club").await;
    anna.taps("Daily puzzle").await;
    anna.sees("It is off");
    boris.taps("09:00").await;
    boris.is_told("Only the admins").await;
    anna.taps("09:00").await;
    anna.taps("Hard").await;
    anna.taps("International 10×10").await;
    anna.sees("Every day at 09:00 (UTC)");
    anna.sees("International draughts, rated about 1700");
    anna.taps("Turn off").await;
    anna.sees("It is off");
}
