//! `/insights`, and the reviews behind it.

use super::{Club, Member};
use crate::bot::eventually;

on_every_platform![five_games_give_insights_a_thing_to_practise_and_puzzles];
on_platforms![[telegram]:
    no_game_is_reviewed_for_somebody_in_a_live_game,
    a_game_that_cannot_be_read_is_given_up,
];

const WAITING: &str = "SELECT COUNT(*) FROM insights WHERE summary IS NULL";

/// Anna's first move lets Boris give one man and take her other three.
async fn lost_to_a_shot(club: &Club) -> [Member<'_>; 2] {
    let [anna, boris] = club.game("W:Wb4,d4,g1:Bf4,g5,h6").await;
    for (mover, mv) in [
        (&anna, "g1-h2"),
        (&boris, "f4-g3"),
        (&anna, "h2:f4"),
        (&boris, "g5:a3"),
    ] {
        mover.types(&format!("/move {mv}")).await;
    }
    [anna, boris]
}

async fn all_are_reviewed(club: &Club) {
    let is_done = async || (club.count(WAITING).await == 0).then_some(());
    eventually("reviews", is_done).await;
}

async fn five_games_give_insights_a_thing_to_practise_and_puzzles(club: &Club) {
    club.restarts_with(&["--background-review-percent=100"])
        .await;
    let anna = club.anna();
    for _ in 0..4 {
        lost_to_a_shot(club).await;
    }
    anna.types("/insights").await;
    anna.sees("too early to say");
    anna.does_not_see("%");
    all_are_reviewed(club).await;

    lost_to_a_shot(club).await;
    anna.types("/insights").await;
    all_are_reviewed(club).await;
    anna.types("/insights").await;
    anna.sees("White: 0% · +0 =0 −5");
    anna.sees("Sacrifice: 5");
    anna.does_not_see("Mistakes by phase");
    anna.taps("Puzzles: Endgame").await;
    anna.sees("Puzzle, rated");
    assert_eq!(club.count("SELECT COUNT(*) FROM repetitions").await, 1);
    anna.types("/insights english").await;
    anna.sees("and you have 0");

    let rows = "SELECT COUNT(*) FROM insights";
    assert_eq!(club.count(rows).await, 10);
    anna.types("/forget").await;
    anna.sees("your insights");
    anna.taps("Yes, erase").await;
    assert_eq!(club.count(rows).await, 5);
}

async fn no_game_is_reviewed_for_somebody_in_a_live_game(club: &Club) {
    club.restarts_with(&["--background-review-percent=100"])
        .await;
    lost_to_a_shot(club).await;
    let [anna, _] = lost_to_a_shot(club).await;
    club.game_under_way("5+0").await;
    anna.types("/insights").await;
    // Each is taken and put back, which does not count against it.
    let taken = "SELECT COUNT(*) FROM insights WHERE is_asked = 1 AND due_at > 0 AND tries = 0";
    eventually("two tries", async || {
        (club.count(taken).await == 2).then_some(())
    })
    .await;
    assert_eq!(club.count(WAITING).await, 4);

    anna.types("/resign").await;
    club.execute("UPDATE insights SET due_at = 0".to_owned())
        .await;
    all_are_reviewed(club).await;
}

async fn a_game_that_cannot_be_read_is_given_up(club: &Club) {
    club.restarts_with(&["--background-review-percent=100"])
        .await;
    lost_to_a_shot(club).await;
    lost_to_a_shot(club).await;
    let broken = "UPDATE games SET moves = 'a1-h8' WHERE id = (SELECT MAX(id) FROM games)";
    club.execute(broken.to_owned()).await;
    eventually("an empty queue", async || {
        let leases_run_out = "UPDATE insights SET due_at = 0";
        club.execute(leases_run_out.to_owned()).await;
        (club.count(WAITING).await == 0).then_some(())
    })
    .await;
    let given_up = "SELECT COUNT(*) FROM insights WHERE tries = 3";
    assert_eq!(club.count(given_up).await, 2);
    assert_eq!(club.count("SELECT COUNT(*) FROM repetitions").await, 1);
}
