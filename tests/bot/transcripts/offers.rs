//! Draws, take-backs, resignation and rematches.

use super::Club;

on_every_platform![
    a_friend_declines_or_accepts_a_draw,
    the_bot_answers_a_draw_offer_by_the_position,
    resigning_by_button_needs_a_second_tap,
    a_friend_must_agree_to_a_take_back,
    the_bot_always_allows_a_take_back,
    a_rematch_swaps_the_colours,
    the_bot_gives_a_rematch_at_once,
];

async fn a_friend_declines_or_accepts_a_draw(club: &Club) {
    let [anna, boris] = club.game_under_way("").await;
    anna.taps("Draw").await;
    boris.sees("Anna offers a draw");
    anna.taps("Accept").await;
    anna.is_told("You have already made an offer").await;
    anna.types("/undo").await;
    anna.is_refused("You have already made an offer").await;
    boris.taps("Decline").await;
    anna.sees("Boris declines the draw");
    anna.types("/draw").await;
    anna.is_refused("You can ask again after the next move")
        .await;
    anna.taps("g3-h4").await;
    anna.types("/draw").await;
    boris.taps("Accept").await;
    anna.sees("Draw by agreement");
}

async fn the_bot_answers_a_draw_offer_by_the_position(club: &Club) {
    let anna = club.anna();
    anna.types("/play 1 W:Wa1:Ba7,b8,c7,d8,e7,f8,g7,h8").await;
    anna.taps("a1-b2").await;
    anna.taps("Draw").await;
    anna.sees("Chick (level 1) declines the draw");
    anna.types("/play 1 W:Wa1,b2,c1,d2,e1,f2,g1,h2:Bh8").await;
    anna.taps("b2-a3").await;
    anna.taps("Draw").await;
    anna.sees("Draw by agreement");
    anna.types("/play 8").await;
    anna.taps("Draw").await;
    anna.is_told("In a rated game I consider a draw after 20 moves")
        .await;
}

async fn resigning_by_button_needs_a_second_tap(club: &Club) {
    let [anna, boris] = club.game_under_way("").await;
    anna.taps("Resign").await;
    anna.sees("Anna, resign this game?");
    boris.taps("Yes, resign").await;
    boris.is_told("That question is for your opponent").await;
    anna.taps("Play on").await;
    anna.does_not_see("resign this game");
    anna.taps("Resign").await;
    anna.taps("Yes, resign").await;
    anna.sees("Boris wins: White resigned");
}

async fn a_friend_must_agree_to_a_take_back(club: &Club) {
    let [anna, boris] = club.game("").await;
    let start = anna.latest();
    anna.types("/undo").await;
    anna.is_refused("You have no move to take back").await;
    anna.taps("c3-d4").await;
    anna.types("/undo").await;
    boris.sees("Anna asks to take a move back");
    boris.taps("Allow").await;
    anna.sees("Russian draughts · unrated");
    assert!(anna.finds("Russian draughts · unrated").file == start.file);
    anna.taps_on(&start, "c3-d4").await;
    anna.is_told("That board is out of date").await;
}

async fn the_bot_always_allows_a_take_back(club: &Club) {
    let anna = club.anna();
    anna.types("/play 1").await;
    let start = anna.latest();
    anna.taps("c3-d4").await;
    anna.taps("Undo").await;
    anna.sees("Russian draughts · unrated");
    assert!(anna.latest().file == start.file);
}

async fn a_rematch_swaps_the_colours(club: &Club) {
    let [anna, boris] = club.game_apart("5+3").await;
    anna.types("/resign").await;
    anna.taps("Rematch").await;
    boris.sees("Anna wants a rematch");
    let offer = boris.latest();
    boris.taps("Rematch").await;
    anna.sees("Russian draughts · 5+3\n⚪ Boris · ⏱ 5:00\n⚫ Anna");
    assert_eq!(boris.latest().moves().len(), 7);
    boris.taps_on(&offer, "Rematch").await;
    boris.is_told("This game is over").await;
}

async fn the_bot_gives_a_rematch_at_once(club: &Club) {
    let anna = club.anna();
    anna.types("/play 2 W:Wa1,c1:Bf8,h8").await;
    anna.types("/resign").await;
    anna.sees("Aborted");
    anna.does_not_see("Unrated");
    anna.taps("Rematch").await;
    anna.sees("⚪ Bunny (level 2)\n⚫ Anna");
    anna.sees("Anna to move");
}
