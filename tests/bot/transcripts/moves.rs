//! Making a move, and being told why not.

use super::Club;

on_every_platform![
    a_typed_move_posts_the_board_anew,
    a_move_is_read_however_it_is_spelled,
    a_refused_move_says_why,
    a_tap_out_of_turn_or_on_an_old_board_changes_nothing,
    a_bystander_can_press_nothing,
    with_over_twenty_moves_the_piece_comes_first,
    a_draw_by_rule_names_the_rule,
];

async fn a_typed_move_posts_the_board_anew(club: &Club) {
    let [anna, _] = club.game("").await;
    let old = anna.latest();
    anna.types("/move c3-d4").await;
    anna.sees("1. c3-d4 · ⚫ Boris to move");
    let moved = anna.latest();
    assert!(anna.looks_again_at(&old).buttons.is_empty());
    anna.types("/board").await;
    assert!(anna.looks_again_at(&moved).buttons.is_empty());
    assert_eq!(anna.latest().buttons, moved.buttons);
}

async fn a_move_is_read_however_it_is_spelled(club: &Club) {
    let [anna, boris] = club.game_apart("").await;
    for (player, typed, written) in [
        (&anna, "cd4", "1. c3-d4"),
        (&boris, "F6 Е5", "f6-e5"),
        (&anna, "d4×f6", "2. d4:f6"),
        (&boris, "g7e5", "g7:e5"),
    ] {
        player.types(typed).await;
        player.sees(written);
    }
    let [anna, boris] = club.game_apart("international").await;
    anna.types("3228").await;
    boris.types("19–23").await;
    anna.sees("1. 32-28 19-23");
}

async fn a_refused_move_says_why(club: &Club) {
    let anna = club.anna();
    for (position, typed, reason) in [
        ("W:Wc3,g3:Bd4", "g3-h4", "You must capture: c3:e5"),
        (
            "W:W35,46:B30,19,41,32,22",
            "35x13",
            "Take the most pieces: 3",
        ),
        ("W:Wa1:Bb2,d4,f6", "a1:e5", "must go on to its end: a1:g7"),
        ("W:Wd4:Bh8", "d4-c3", "A man does not step back"),
        ("W:Wc3,Kc5:Bh8", "cd4", "Which do you mean: c3-d4, c5-d4?"),
    ] {
        anna.types(&format!("/play {position}")).await;
        anna.types(typed).await;
        anna.is_refused(reason).await;
    }
    anna.types("/move forward").await;
    anna.is_refused("That doesn't look like a move").await;
}

async fn a_tap_out_of_turn_or_on_an_old_board_changes_nothing(club: &Club) {
    let [anna, boris] = club.game("").await;
    let start = anna.latest();
    boris.taps("c3-d4").await;
    boris.is_told("It's not your turn").await;
    anna.taps("a3-b4").await;
    boris.taps("h6-g5").await;
    anna.taps_on(&start, "c3-d4").await;
    anna.is_told("That board is out of date").await;
}

async fn a_bystander_can_press_nothing(club: &Club) {
    let [anna, boris] = club.group();
    anna.types("/play").await;
    for button in ["c3-d4", "Hint", "Draw", "Resign"] {
        boris.taps(button).await;
        boris.is_told("You are not playing in this game").await;
    }
}

async fn with_over_twenty_moves_the_piece_comes_first(club: &Club) {
    let [anna, _] = club.game("W:WK46,K47,K48:B1,2").await;
    anna.sees("Pick a piece");
    assert_eq!(anna.latest().labels()[..3], ["46", "47", "48"]);
    assert!(anna.latest().moves().is_empty());
    anna.taps("47").await;
    anna.taps("Back").await;
    anna.taps("46").await;
    assert_eq!(anna.latest().moves().len(), 9);
    anna.taps("46-5").await;
    anna.sees("1. 46-5 · ⚫ Boris to move");
}

async fn a_draw_by_rule_names_the_rule(club: &Club) {
    let [anna, boris] = club.game("english B:WK32:BK1").await;
    for (hers, his) in [("1-5", "32-28"), ("5-1", "28-32")].repeat(2) {
        anna.taps(hers).await;
        boris.taps(his).await;
    }
    anna.sees("Draw: the same position came up three times");
}
