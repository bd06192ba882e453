//! `/review`.

use super::{Club, Member};

on_every_platform![
    a_mistake_is_shown_and_can_be_tried_again,
    a_review_shows_its_progress_while_play_goes_on,
    trying_again_keeps_the_level_and_the_colour,
    anybody_in_a_group_can_page_a_review,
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
    anna.sees("Better: 1. c3-b4");
    assert!(chart.has_picture() && anna.latest().file != chart.file);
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
