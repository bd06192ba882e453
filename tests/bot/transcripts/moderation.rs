//! Reports, and a club's bars. Anna is the group's admin.

use super::Club;

on_every_platform![
    a_report_keeps_what_was_said_after_both_have_erased_their_data,
    a_name_is_reported_from_a_table_a_roster_or_a_watched_game,
    a_bar_takes_somebody_out_of_the_clubs_events_until_it_is_lifted,
];

async fn a_report_keeps_what_was_said_after_both_have_erased_their_data(club: &Club) {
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

async fn a_name_is_reported_from_a_table_a_roster_or_a_watched_game(club: &Club) {
    let ([anna, boris], hers, his) = (club.group(), club.anna(), club.boris());
    boris.types("/play").await;
    boris.types("/tournament \"Cup\"").await;
    anna.types("/report").await;
    let menu = anna.latest();
    for list in ["Games here", "Cup"] {
        anna.taps(list).await;
        assert_eq!(anna.latest().labels()[0], "⚠️ Boris");
        anna.taps("Back").await;
    }

    hers.types("/class \"Juniors\"").await;
    his.types(&format!("/join {}", hers.word_after("/class ")))
        .await;
    his.taps("Join the class").await;
    for (member, other) in [(&hers, "Boris"), (&his, "Anna")] {
        member.types("/report").await;
        member.taps("Juniors").await;
        let list = member.latest();
        assert!(list.labels()[0].contains(other));
        member.presses(&list, &list.buttons[0][0].data).await;
        member.is_told("Reported").await;
    }
    let named = "SELECT COUNT(*) FROM reports JOIN players ON players.id = player
                 WHERE reports.name = players.name AND reporter <> player";
    assert_eq!(club.count(named).await, 2);

    // A list is shown only where its names already are.
    hers.types("/report").await;
    let class = hers.latest().button("Juniors").unwrap().data.clone();
    anna.presses(&menu, &class).await;
    anna.sees("no name here");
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
