//! `/learn`.

use super::{Club, Member};

on_every_platform![
    the_rules_are_learnt_by_arrows_and_end_in_a_game,
    a_lesson_is_its_learners_own_and_waits_for_a_live_game,
];

/// Tries one move after another, as somebody might who knows nothing.
pub(super) async fn solve(learner: &Member<'_>) {
    let mut wrong = 0;
    while learner.latest().button("Hint").is_some() {
        let board = learner.latest();
        assert!(board.has_picture() && board.moves().is_empty());
        learner.taps_on(&board, board.labels()[wrong]).await;
        let is_wrong = learner.latest().text.contains("Not that one");
        wrong = if is_wrong { wrong + 1 } else { 0 };
    }
}

async fn the_rules_are_learnt_by_arrows_and_end_in_a_game(club: &Club) {
    let anna = club.anna();
    anna.types("/learn english").await;
    anna.sees("Moving\n");
    let first = anna.latest();
    assert_eq!(first.labels(), ["1 ↖", "1 ↗", "💡 Hint", "🎓 Lessons"]);
    anna.taps("Hint").await;
    assert!(anna.latest().file != first.file);
    solve(&anna).await;
    // A second tap on a solved exercise does not count as the next one.
    anna.taps_on(&first, "1 ↗").await;
    club.restarts().await;
    anna.types("/learn english").await;
    anna.sees("Capturing · 1/3");
    solve(&anna).await;
    while anna.latest().button("Play your first game").is_none() {
        anna.taps("Next ▶").await;
        solve(&anna).await;
    }
    anna.taps("Play your first game").await;
    anna.sees("Chick");
    assert!(anna.latest().moves().is_empty());

    anna.taps("Lessons").await;
    anna.sees("6. The king ⭐\n7. Two for one\n");
    anna.taps("Continue").await;
    anna.sees("Win in 2 moves");
    anna.types("/learn giveaway 7").await;
    anna.sees("Two at once");
    anna.types("/forget").await;
    anna.taps("Yes, erase").await;
    assert_eq!(club.count("SELECT COUNT(*) FROM lesson_progress").await, 0);
}

async fn a_lesson_is_its_learners_own_and_waits_for_a_live_game(club: &Club) {
    let [anna, boris] = club.group();
    anna.types("/learn 11").await;
    anna.is_refused("from 1 to 10").await;
    anna.types("/learn").await;
    let lesson = anna.latest();
    boris.taps("1 ↗").await;
    boris.is_told("This menu is someone else's").await;
    club.game("15+10").await;
    anna.taps_on(&lesson, "Hint").await;
    anna.is_told("Finish your live game first").await;
}
