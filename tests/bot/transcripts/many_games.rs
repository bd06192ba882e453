//! Several games at once, and `/games`.

use std::time::Duration;

use super::Club;

on_every_platform![
    games_in_one_group_run_side_by_side,
    a_repeated_resignation_does_not_give_up_a_second_game,
    the_list_has_pages_and_opens_any_game,
    there_is_a_limit_to_a_persons_games,
    a_board_that_comes_to_the_bottom_is_not_passed_over,
];

async fn games_in_one_group_run_side_by_side(club: &Club) {
    let [anna, boris] = club.game("").await;
    let between_them = anna.latest();
    boris.types("/play english 1").await;
    let his_own = boris.latest();
    anna.types("/play international 1").await;
    boris.taps_on(&his_own, "11-15").await;
    boris.sees("1. 11-15");
    anna.types("/move 32-28").await;
    anna.sees("1. 32-28");
    assert!(anna.looks_again_at(&between_them) == between_them);
    anna.taps_on(&between_them, "c3-d4").await;
    boris.taps("h6-g5").await;
    boris.sees("1. c3-d4 h6-g5");
}

async fn a_repeated_resignation_does_not_give_up_a_second_game(club: &Club) {
    let anna = club.anna();
    anna.types("/play english").await;
    anna.types("/play international").await;
    anna.types("/resign").await;
    anna.types("/resign").await;
    anna.sees("That game is over. Did you mean another?");
    anna.types("/board").await;
    anna.sees("English draughts");
    anna.sees("Anna to move");
}

async fn the_list_has_pages_and_opens_any_game(club: &Club) {
    let anna = club.anna();
    anna.types("/play W:Wc3:Bd4").await;
    anna.taps("c3:e5").await;
    for _ in 0..8 {
        anna.types("/play english").await;
    }
    anna.types("/games").await;
    anna.sees("8. ▶️ Your move · Chick (level 1)");
    anna.does_not_see("Won");
    anna.taps("▶").await;
    anna.sees("9. 🏆 Won");
    anna.taps("#9").await;
    anna.sees("1. c3:e5 · 1/1");
    anna.types("/games").await;
    anna.taps("#2").await;
    anna.types("11-15").await;
    anna.sees("1. 11-15");
}

async fn there_is_a_limit_to_a_persons_games(club: &Club) {
    club.restarts_with(&["--rate-limits=on", "--max-games=1"])
        .await;
    let anna = club.anna();
    anna.types("/play").await;
    anna.types("/play").await;
    anna.is_refused("Finish one first").await;
}

async fn a_board_that_comes_to_the_bottom_is_not_passed_over(club: &Club) {
    let [anna, boris] = club.game_apart("").await;
    boris.types("/play international").await;
    club.passes(Duration::from_hours(1)).await;
    anna.taps("c3-d4").await;
    boris.types("/resign").await;
    boris.sees("Which game do you mean?");
    boris.types("h6-g5").await;
    anna.sees_nothing_new();
    boris.chooses(1).await;
    anna.sees("1. c3-d4 h6-g5");
}
