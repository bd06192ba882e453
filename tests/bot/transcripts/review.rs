//! `/review`.

use super::{Club, Member};

on_every_platform![
    a_mistake_is_shown_and_can_be_tried_again,
    a_review_shows_its_progress_while_play_goes_on,
    trying_again_keeps_the_level_and_the_colour,
    anybody_in_a_group_can_page_a_review,
    a_mistake_is_refuted_and_any_good_move_is_accepted,
];

/// Of Anna's two moves, she picks the one that gives away her only man.
async fn a_game_lost_by_a_blunder(club: &Club) -> [Member<'_>; 2] {
    let [anna, boris] = club.game("W:Wc3:Be5").await;
    anna.taps("c3-d4").await;
    boris.taps("e5:c3").await;
    [anna, boris]
}

async fn a_mistake_is_shown_and_can_be_tried_again(club: &Club) {
    let [anna, _] = a_game_lost_by_a_blunder(club).await;
    anna.taps("Review").await;
    anna.sees("% accuracy\n⚫ Boris: ");
    anna.sees("1. c3-d4?");
    let chart = anna.latest();
    anna.taps("Move 1").await;
    anna.sees("Turning point 1 of 1\n❌ ⚪ Anna: 1. c3-d4");
    anna.sees("This lets Black take every piece.\n▶ 1. c3-d4 e5:c3");
    assert!(chart.has_picture() && anna.latest().file != chart.file);
    anna.taps("Show it").await;
    anna.sees("Better: 1. c3-b4");
    anna.taps("Try again from here").await;
    anna.sees("⚪ Anna\n⚫ Chick");
    assert_eq!(anna.latest().moves(), ["c3-b4", "c3-d4"]);
    anna.taps("Chart").await;
    anna.taps("Step through").await;
    anna.sees("White to move · 0/2");
}

async fn a_review_shows_its_progress_while_play_goes_on(club: &Club) {
    let [anna, boris] = a_game_lost_by_a_blunder(club).await;
    club.holds_long_work().await;
    anna.types("/review").await;
    anna.sees("Reviewing the game…\n▱▱▱▱▱▱▱▱▱▱ 0%");
    let progress = anna.latest();
    boris.types("/play 1 black").await;
    boris.sees("Boris to move");
    club.lets_long_work_go().await;
    anna.sees("Game review");
    assert!(anna.looks_again_at(&progress).has_picture());
    boris.types("/review").await;
    boris
        .is_refused("A review comes when the game is over")
        .await;
}

async fn trying_again_keeps_the_level_and_the_colour(club: &Club) {
    let anna = club.anna();
    anna.types("/play 4 black").await;
    anna.taps_any_move().await;
    anna.types("/resign").await;
    anna.taps("Review").await;
    anna.taps("Step through").await;
    anna.taps("Play from here").await;
    anna.sees("⚪ Cat (level 4)\n⚫ Anna");
}

async fn anybody_in_a_group_can_page_a_review(club: &Club) {
    let (alone, [anna, boris]) = (club.anna(), club.group());
    alone.types("/play W:Wc3:Be5").await;
    alone.taps("c3-d4").await;
    anna.types("/review").await;
    boris.taps("Move 1").await;
    boris.sees("Turning point 1 of 1");
}

async fn a_mistake_is_refuted_and_any_good_move_is_accepted(club: &Club) {
    let [anna, boris] = club.game("W:Wa1,c1,e3,g3:Bb8,d8,f8,h6").await;
    for (mover, ply) in [(&anna, "g3-f4"), (&boris, "f8-g7"), (&anna, "f4-g5")] {
        mover.taps(ply).await;
    }
    anna.types("/resign").await;
    anna.taps("Review").await;
    anna.does_not_see("Better");
    anna.taps("Move 2").await;
    anna.sees("This lets Black give one man and take two.");
    anna.does_not_see("Better");
    anna.taps("Find a better move").await;
    anna.taps("f4-g5").await;
    anna.sees("f4-g5 · That is the move from the game.");
    for ply in ["a1-b2", "c1-d2"] {
        anna.types(&format!("/move {ply}")).await;
        anna.sees(&format!("{ply} · Yes, that is"));
        anna.sees("✅ Better: 2. ");
        anna.taps("Move 2").await;
    }
}
