//! Named and weekly tournaments, their organiser's menu, seasons and `/events`.

use std::time::Duration;

use jiff::civil::{Date, Weekday};
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};

use super::{Club, Member};

on_every_platform![
    two_weeks_of_a_club_across_a_change_of_the_clocks,
    an_organiser_sets_up_a_series_by_buttons_and_it_ends_when_nobody_comes,
];
on_platforms![[telegram]:
    a_series_outlives_an_outage_and_a_cancelled_week_but_not_its_group,
    a_series_ends_when_its_host_is_barred_and_nobody_can_take_over,
    a_pause_holds_the_next_round,
    what_cannot_be_read_or_held_is_refused_with_its_cause,
    past_events_are_listed_a_page_at_a_time,
];

const DAY: Duration = Duration::from_hours(24);

/// Berlin's wall clock, which a transcript moves to the dates that it needs.
struct Berlin<'a> {
    club: &'a Club,
    zone: TimeZone,
    /// The bot's clock was paused a little before this was read.
    now: Timestamp,
    /// The last Friday before a change of the clocks that is at least a fortnight away.
    friday: Date,
}

impl<'a> Berlin<'a> {
    /// It is noon on the Wednesday before that Friday, and both members have written to the bot.
    async fn open(club: &'a Club) -> Self {
        let (zone, now) = (TimeZone::get("Europe/Berlin").unwrap(), Timestamp::now());
        let change = zone.following(now + 14 * DAY).next().unwrap().timestamp();
        let sunday = zone.to_datetime(change).date();
        let friday = sunday.nth_weekday(-1, Weekday::Friday).unwrap();
        let mut berlin = Self {
            club,
            zone,
            now,
            friday,
        };
        berlin.reaches(-2, 12, 0).await;
        for member in [club.anna(), club.boris()] {
            member.types("/start").await;
        }
        club.group()[0].types("/club Europe/Berlin").await;
        berlin
    }

    /// `days` are counted from the Friday.
    fn instant(&self, days: i32, hour: i8, minute: i8) -> Timestamp {
        let time = (self.friday + days.days()).at(hour, minute, 0, 0);
        self.zone.to_timestamp(time).unwrap()
    }

    async fn reaches(&mut self, days: i32, hour: i8, minute: i8) {
        let then = self.instant(days, hour, minute);
        let wait = then.duration_since(self.now).unsigned_abs();
        self.now = then;
        self.club.passes(wait).await;
    }

    fn announcement(&self, days: i32) -> String {
        let date = self.friday + days.days();
        format!(
            "Begins at 19:30 Europe/Berlin on {}",
            date.strftime("Friday %-d %B")
        )
    }
}

async fn tournaments(club: &Club) -> i64 {
    club.count("SELECT COUNT(*) FROM tournaments").await
}

/// Each side moves, and `loser` resigns.
async fn play(players: [&Member<'_>; 2], loser: &Member<'_>) {
    let moves_first = |one: &Member<'_>| !one.finds("· round").moves().is_empty();
    let first = usize::from(!moves_first(players[0]));
    players[first].types("c3-d4").await;
    players[1 - first].types("h6-g5").await;
    loser.types("/resign").await;
}

/// Taps the first button of the newest message whose label has this in it.
async fn picks(member: &Member<'_>, part: &str) {
    let menu = member.latest();
    let button = menu
        .buttons
        .iter()
        .flatten()
        .find(|one| one.label.contains(part));
    let button = button.unwrap_or_else(|| panic!("no “{part}” in {:?}", menu.labels()));
    member.presses(&menu, &button.data).await;
}

async fn two_weeks_of_a_club_across_a_change_of_the_clocks(club: &Club) {
    let mut berlin = Berlin::open(club).await;
    let ([anna, boris], hers, his) = (club.group(), club.anna(), club.boris());
    anna.types("/tournament round-robin “<Spring> *Cup*” friday 19:30 weekly")
        .await;
    anna.sees("<Spring> *Cup*\nRound-robin tournament");
    anna.sees(&berlin.announcement(0));
    boris.taps("Join").await;
    boris.taps("Calendar").await;
    let starts = [0, 7].map(|days| berlin.instant(days, 19, 30));
    assert_ne!(starts[0] + 7 * DAY, starts[1], "the clocks change");
    for start in starts {
        assert!(
            boris
                .file()
                .contains(&start.strftime("DTSTART:%Y%m%dT%H%M%SZ").to_string())
        );
    }

    berlin.reaches(0, 19, 15).await;
    his.sees_nothing_new();
    berlin.reaches(0, 19, 25).await;
    his.sees("Reminder");
    club.restarts().await;
    his.sees_nothing_new();
    berlin.reaches(0, 19, 35).await;
    play([&hers, &his], &hers).await;
    anna.sees("🥇 Boris · 2");
    anna.sees(&berlin.announcement(7));
    anna.sees("Players (0)");
    club.restarts().await;
    assert_eq!(tournaments(club).await, 2);

    for member in [&anna, &boris] {
        member.taps("Join").await;
    }
    // An hour's error either way would show at one of these two times.
    berlin.reaches(7, 19, 15).await;
    his.sees_nothing_new();
    berlin.reaches(7, 19, 35).await;
    his.sees("round 1");
    play([&hers, &his], &hers).await;
    let table = anna.finds("Final standings");
    anna.taps_on(&table, "Season").await;
    anna.sees("After 2 tournaments\n\n1. Boris · 4 (2)\n2. Anna · 0 (2)");

    let ratings = "SELECT CAST(SUM(rating * rating) AS BIGINT) FROM ratings";
    let rated = club.count(ratings).await;
    boris.types("/tournament correct").await;
    boris.is_refused("Only the host").await;
    anna.types("/tournament correct").await;
    let first_name = anna.latest().buttons[0][0].clone();
    anna.presses(&anna.latest(), &first_name.data).await;
    picks(&anna, "1. ").await;
    let choices = anna.latest();
    boris.taps_on(&choices, "✏️ 1–1").await;
    boris.is_told("Only the host").await;
    anna.taps_on(&choices, "✏️ 1–1").await;
    his.sees("has corrected your result in round 1. Your points for it: 1.");
    let table = anna.looks_again_at(&table);
    assert_eq!(table.text.matches('🥇').count(), 2, "{}", table.text);
    assert!(
        table.text.contains("corrected from 2–0 to 1–1"),
        "{}",
        table.text
    );
    assert_eq!(club.count(ratings).await, rated);
    anna.taps_on(&table, "CSV").await;
    assert!(anna.file().contains("Place,Player,Points,"));
    assert_eq!(anna.file().matches("corrected from").count(), 2);
    anna.taps_on(&table, "PDN").await;
    assert!(anna.file().contains("[Event \"Damka: <Spring> *Cup*, "));
    assert!(anna.file().contains("[CorrectedResult \"1-1\"]"));

    boris.types("/events").await;
    boris.sees(&format!(
        "1. <Spring> *Cup* 🔁 · {}",
        berlin.announcement(14)
    ));
    boris.sees("Past\n2. <Spring> *Cup*");
    picks(&boris, "🏆").await;
    boris.taps("End the season").await;
    boris.is_told("Only whoever began that season").await;
    anna.taps("End the season").await;
    anna.taps("Yes, end it").await;
    anna.sees("Final table of 2 tournaments\n\n🥇 Boris · 3 (2)\n🥈 Anna · 1 (2)");
    assert_eq!(club.count("SELECT COUNT(*) FROM seasons").await, 2);

    anna.types("/tournament off").await;
    berlin.reaches(30, 12, 0).await;
    assert_eq!(tournaments(club).await, 3);
}

async fn an_organiser_sets_up_a_series_by_buttons_and_it_ends_when_nobody_comes(club: &Club) {
    let mut berlin = Berlin::open(club).await;
    let ([anna, boris], his) = (club.group(), club.boris());
    anna.types("/tournament").await;
    boris.taps("When…").await;
    boris.is_told("Only the host").await;
    boris.types("/events").await;
    anna.taps("When…").await;
    picks(&anna, "Fri ").await;
    anna.taps("19:30").await;
    anna.taps("Repeat weekly").await;
    anna.sees(&format!("{}\n🔁 Held weekly", berlin.announcement(0)));
    anna.types("/tournament name \"Club night\"").await;
    anna.taps("Enter a player…").await;
    let (list, name) = (anna.latest(), anna.latest().buttons[0][0].clone());
    anna.presses(&list, &name.data).await;
    anna.sees("Players (2)");
    his.sees("Club night");
    his.taps("Leave").await;
    anna.presses(&list, &name.data).await;
    anna.is_told("has to join by themselves").await;

    for week in 0..3 {
        berlin.reaches(7 * week, 19, 35).await;
    }
    anna.sees("no game was played for 3 weeks in a row");
    berlin.reaches(60, 12, 0).await;
    anna.sees_nothing_new();
    assert_eq!(tournaments(club).await, 3);
}

async fn a_series_outlives_an_outage_and_a_cancelled_week_but_not_its_group(club: &Club) {
    let mut berlin = Berlin::open(club).await;
    let [anna, boris] = club.group();
    anna.types("/tournament every friday at 19:30").await;
    boris.taps("Join").await;
    berlin.reaches(9, 12, 0).await;
    anna.sees("Cancelled");
    anna.sees(&berlin.announcement(14));
    assert_eq!(club.count("SELECT COUNT(*) FROM games").await, 0);
    anna.taps("Cancel").await;
    anna.taps("Yes, cancel it this week only").await;
    anna.sees(&berlin.announcement(21));

    let kicked = "UPDATE chats SET closed = 1 WHERE kind = 'group'";
    club.execute(kicked.to_owned()).await;
    berlin.reaches(22, 12, 0).await;
    assert_eq!(tournaments(club).await, 3);
}

async fn a_series_ends_when_its_host_is_barred_and_nobody_can_take_over(club: &Club) {
    let mut berlin = Berlin::open(club).await;
    let [anna, boris] = club.group();
    boris.types("/tournament every friday at 19:30").await;
    anna.types("/club bar").await;
    anna.taps("Boris").await;
    berlin.reaches(1, 12, 0).await;
    assert_eq!(tournaments(club).await, 1);
}

async fn a_pause_holds_the_next_round(club: &Club) {
    let ([anna, boris], hers, his) = (club.group(), club.anna(), club.boris());
    for member in [&hers, &his] {
        member.types("/start").await;
    }
    anna.types("/tournament swiss 2").await;
    boris.taps("Join").await;
    anna.taps("Start").await;
    boris.taps("Pause").await;
    boris.is_told("Only the host").await;
    anna.taps("Pause").await;
    his.sees("There is a pause after round 1");
    hers.types("c3-d4").await;
    his.types("h6-g5").await;
    his.types("/resign").await;
    club.passes(DAY).await;
    club.restarts().await;
    anna.finds("The next round is paused");
    anna.types("/tournament resume").await;
    club.passes(Duration::from_secs(11)).await;
    anna.sees("Final standings");
}

async fn what_cannot_be_read_or_held_is_refused_with_its_cause(club: &Club) {
    let anna = club.anna();
    for (words, cause) in [
        ("\"Cup", "between two quotes"),
        (&format!("\"{}\"", "x".repeat(49)), "at most 48"),
        ("\"Cup\" \"Plate\"", "“Plate”"),
        ("friday", "time of day"),
        ("weekly", "time of day"),
        ("every 19:30", "once a week"),
        ("31 june 19:30", "“31 june”"),
        ("2020-01-01 19:30", "already passed"),
        ("2999-01-01 19:30", "a year ahead"),
        ("swiss season", "in quotes"),
    ] {
        anna.types(&format!("/tournament {words}")).await;
        anna.is_refused(cause).await;
    }
    assert_eq!(tournaments(club).await, 0);
}

async fn past_events_are_listed_a_page_at_a_time(club: &Club) {
    let [anna, _] = club.group();
    anna.types("/tournament").await;
    // They all end in one millisecond, so only their ids can keep the pages apart.
    for id in 1..=7 {
        let state = format!(r#"{{"phase":"finished","name":"Cup {id}"}}"#);
        club.execute(format!(
            "INSERT INTO tournaments (id, host, code, opened_at, plan, state, club, closed_at)
                 SELECT {id}, host, '{id}', 0, plan, '{state}', club, 1 FROM tournaments LIMIT 1;
             INSERT INTO places (chat, subject) SELECT chat, {id} FROM club_chats;
             INSERT INTO pairings (tournament, number, round, first_entrant, score)
                 VALUES ({id}, 0, 1, 0, 'null')"
        ))
        .await;
    }
    let names = || {
        let text = anna.latest().text;
        String::from_iter(
            text.split("Cup ")
                .skip(1)
                .filter_map(|rest| rest.chars().next()),
        )
    };
    anna.types("/events").await;
    assert_eq!(names(), "76543");
    picks(&anna, "Older").await;
    assert_eq!(names(), "21");
    assert!(!anna.latest().labels().contains(&"Older ▶"));

    let (his, forged) = (club.boris(), &anna.latest().buttons[0][0].data);
    his.types("/events").await;
    his.sees("Nothing yet");
    his.presses(&his.latest(), forged).await;
    his.sees_nothing_new();
}
