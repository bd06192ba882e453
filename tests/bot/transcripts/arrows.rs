//! The arrows keyboard.

use damka::notation::read_move;
use damka::render::Frame;
use damka::rules::Variant;

use super::Club;

on_every_platform![
    the_welcome_gives_a_newcomer_numbered_pieces_and_arrows,
    whoever_has_played_keeps_their_keyboard_and_can_switch_on_the_board,
    each_player_of_a_shared_board_has_their_own_keyboard,
    with_over_twenty_moves_the_number_comes_first,
];

async fn the_welcome_gives_a_newcomer_numbered_pieces_and_arrows(club: &Club) {
    let anna = club.anna();
    anna.types("/start").await;
    anna.taps("Play").await;
    anna.sees("Chick (level 1)");
    anna.sees("Tap a piece's number and its direction");
    assert_eq!(
        anna.latest().labels()[..7],
        ["1 ↗", "2 ↖", "2 ↗", "3 ↖", "3 ↗", "4 ↖", "4 ↗"]
    );
    let mut frame = Frame::new(Variant::Russian.start());
    let moves = ["a3-b4", "c3-d4", "e3-d4", "g3-h4"];
    let pieces = moves.map(|mv| read_move(&frame.position, mv).unwrap().from());
    frame.badges = pieces.into_iter().zip(1..).collect();
    assert!(anna.latest().file == Some(frame.png()));
    anna.taps("2 ↗").await;
    anna.sees("1. c3-d4");
    anna.does_not_see("Tap a piece");

    // Black moves first in English draughts, and sees its own pieces at the bottom.
    anna.types("/play english").await;
    anna.taps("1 ↗").await;
    anna.sees("1. 12-16");
}

async fn whoever_has_played_keeps_their_keyboard_and_can_switch_on_the_board(club: &Club) {
    let anna = club.anna();
    anna.types("/play").await;
    anna.sees("Tap a move");
    anna.types("/start").await;
    anna.taps("Play").await;
    assert_eq!(anna.latest().moves().len(), 7);
    anna.taps("⌨ ↖↗").await;
    assert_eq!(anna.latest().labels()[0], "1 ↗");
    anna.types("/settings").await;
    anna.sees("Keyboard: Arrows");
    anna.taps("⌨ abc").await;
    assert_eq!(anna.latest().moves().len(), 7);
}

async fn each_player_of_a_shared_board_has_their_own_keyboard(club: &Club) {
    let [anna, boris] = club.game("").await;
    anna.taps("c3-d4").await;
    boris.taps("⌨ ↖↗").await;
    boris.taps("1 ↙").await;
    anna.sees("1. c3-d4 b6-a5");
    assert!(anna.latest().moves().contains(&"g3-h4"));
}

async fn with_over_twenty_moves_the_number_comes_first(club: &Club) {
    let [anna, _] = club.game("W:WK46,K47,K48:B1,2").await;
    anna.taps("⌨ ↖↗").await;
    assert_eq!(anna.latest().labels()[..3], ["1 …", "2 …", "3 …"]);
    anna.taps("1 …").await;
    anna.taps("1 ↗ C").await;
    anna.sees("1. 46-32");
}
