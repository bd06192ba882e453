//! The few new messages that keep a player from losing unawares.

use std::time::Duration;

use super::Club;

on_every_platform![
    a_low_clock_gets_one_message_and_its_end_another,
    an_offer_is_a_new_message_for_the_opponent,
    an_offers_message_is_withdrawn_when_the_offer_ends,
    a_buried_board_comes_down_once_when_its_turn_has_waited,
    a_board_in_sight_stays_where_it_is,
    every_ending_is_a_new_message_for_the_other_player,
];

const SECOND: Duration = Duration::from_secs(1);

async fn a_low_clock_gets_one_message_and_its_end_another(club: &Club) {
    let [anna, _] = club.game_under_way("1+0").await;
    let board = anna.latest();
    club.passes(39 * SECOND).await;
    anna.sees_nothing_new();
    club.passes(2 * SECOND).await;
    anna.sees("it's your move against Boris. Time left: 0:19");
    club.passes(18 * SECOND).await;
    anna.sees_nothing_new();
    club.passes(2 * SECOND).await;
    anna.sees("Boris wins: White ran out of time.\n🔔");
    assert!(anna.looks_again_at(&board).button("Rematch").is_some());
    assert_eq!(
        anna.news().len(),
        2,
        "the board's edit, and one new message"
    );
}

async fn an_offer_is_a_new_message_for_the_opponent(club: &Club) {
    let [anna, boris] = club.game_under_way("").await;
    let board = anna.latest();
    anna.taps("Draw").await;
    boris.sees("Anna offers a draw.\n🔔");
    assert_ne!(boris.latest().id, board.id);

    let [anna, boris] = club.game_apart("").await;
    let (hers, his) = (anna.latest().id, boris.latest().id);
    anna.taps("c3-d4").await;
    assert_eq!(boris.latest().id, his, "an ordinary move is an edit");
    anna.taps("Undo").await;
    assert_eq!(anna.latest().id, hers);
    assert_ne!(boris.latest().id, his);
    assert!(boris.latest().button("Allow").is_some());
}

async fn an_offers_message_is_withdrawn_when_the_offer_ends(club: &Club) {
    let [anna, boris] = club.game_under_way("").await;
    for (by, offer, other, answer, fate) in [
        (
            &boris,
            "Draw",
            &anna,
            "g3-h4",
            "The offer of a draw is no longer open.",
        ),
        (
            &anna,
            "Undo",
            &boris,
            "Decline",
            "take a move back was declined.",
        ),
        (
            &anna,
            "Draw",
            &boris,
            "Accept",
            "The offer of a draw was accepted.",
        ),
        (
            &anna,
            "Rematch",
            &boris,
            "Rematch",
            "The offer of a rematch was accepted.",
        ),
    ] {
        by.taps(offer).await;
        let message = other.finds("🔔");
        other.taps(answer).await;
        let withdrawn = other.looks_again_at(&message);
        assert!(withdrawn.text.ends_with(fate), "{}", withdrawn.text);
        assert!(withdrawn.buttons.is_empty());
    }
    anna.finds("Draw by agreement.\n🔔");
}

async fn a_buried_board_comes_down_once_when_its_turn_has_waited(club: &Club) {
    let [anna, boris] = club.game_under_way("10+0").await;
    let board = anna.latest();
    boris.types("/rules").await;
    club.passes(29 * SECOND).await;
    anna.sees_nothing_new();
    club.passes(2 * SECOND).await;
    assert!(anna.looks_again_at(&board).buttons.is_empty());
    assert_eq!(anna.latest().moves(), board.moves());
    boris.types("/rules").await;
    club.passes(120 * SECOND).await;
    anna.sees_nothing_new();
}

async fn a_board_in_sight_stays_where_it_is(club: &Club) {
    let [anna, boris] = club.game_under_way("10+0").await;
    boris.chats("good luck!").await;
    club.passes(120 * SECOND).await;
    anna.sees_nothing_new();
}

async fn every_ending_is_a_new_message_for_the_other_player(club: &Club) {
    for (last, result) in [("c3:e5", "Anna wins"), ("/resign", "Aborted")] {
        let [anna, boris] = club.game_apart("W:Wc3:Bd4").await;
        let board = boris.latest();
        anna.types(last).await;
        boris.sees(result);
        assert_ne!(boris.latest().id, board.id);
        assert!(boris.latest().button("Rematch").is_some());
    }
    let [anna, boris] = club.game_under_way("").await;
    boris.taps("Resign").await;
    boris.taps("Yes, resign").await;
    anna.sees("Anna wins: Black resigned.\n🔔");
}
