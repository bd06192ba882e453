//! Reports, and a club's bars. Anna is the group's admin.

use super::Club;

on_every_platform![
    a_report_keeps_what_was_said_after_both_have_erased_their_data,
    a_bar_takes_somebody_out_of_the_clubs_events_until_it_is_lifted,
];

async fn a_report_keeps_what_was_said_after_both_have_erased_their_data(club: &Club) {
    club.anna().types("/report").await;
    club.anna().is_refused("you have not played anybody").await;
    let [anna, boris] = club.game_apart("").await;
    boris.types("/help").await;
    let help = boris.latest();
    boris.types("/say you oaf").await;
    let line = anna.latest();
    for _ in 0..2 {
        anna.taps_on(&line, "Report").await;
        anna.is_told("Reported").await;
    }
    let his_own = &line.button("Report").unwrap().data;
    boris.presses(&help, his_own).await;
    boris.is_told("no longer works").await;
    anna.types("/report").await;
    anna.taps("Boris").await;
    anna.is_told("Reported").await;
    boris.sees_nothing_new();
    assert_eq!(club.count("SELECT COUNT(*) FROM reports").await, 2);

    for member in [anna, boris] {
        member.types("/forget").await;
        member.taps("Yes, erase").await;
    }
    assert_eq!(club.tables_holding("you oaf").await, ["reports"]);
    assert_eq!(club.count("SELECT COUNT(reporter) FROM reports").await, 0);
}

async fn a_bar_takes_somebody_out_of_the_clubs_events_until_it_is_lifted(club: &Club) {
    let [anna, boris] = club.group();
    anna.types("/tournament").await;
    let card = anna.latest();
    boris.taps_on(&card, "Join").await;
    assert!(anna.looks_again_at(&card).text.contains("Boris"));
    anna.types("/club bar").await;
    boris.taps("Boris").await;
    boris.is_told("Only the admins").await;
    anna.taps("Boris").await;
    assert!(!anna.looks_again_at(&card).text.contains("Boris"));

    club.boris().types("/forget").await;
    club.boris().taps("Yes, erase").await;
    boris.types("/top").await;
    boris.taps_on(&card, "Join").await;
    boris.is_told("barred").await;
    anna.types("/club").await;
    anna.taps("Bars").await;
    anna.taps("🚫 Boris").await;
    boris.taps_on(&card, "Join").await;
    assert!(anna.looks_again_at(&card).text.contains("Boris"));
}
