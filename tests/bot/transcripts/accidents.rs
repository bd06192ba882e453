//! Nothing happens by a slip of the finger, and no word is dropped in silence.

use std::time::Duration;

use super::Club;

on_every_platform![
    a_double_tap_starts_one_rematch_and_one_review,
    an_offer_waits_for_the_answer_to_the_other_sides,
    a_take_back_restores_both_clocks,
    paging_buttons_keep_their_places,
];

// Discord's commands have named options, so a stray word cannot be typed there.
on_platforms![[browser, telegram]:
    an_argument_is_used_or_refused_by_name,
    what_russian_players_type_is_read,
];

async fn a_double_tap_starts_one_rematch_and_one_review(club: &Club) {
    let anna = club.anna();
    anna.types("/play W:Wc3:Be5,h8").await;
    anna.taps("c3-d4").await;
    let finished = anna.latest();
    club.holds_long_work().await;
    anna.taps_on(&finished, "Review").await;
    anna.taps_on(&finished, "Review").await;
    anna.sees_nothing_new();
    club.passes(Duration::from_secs(3)).await;
    anna.taps_on(&finished, "Review").await;
    anna.is_told("already reviewing").await;

    let [anna, boris] = club.game_under_way("").await;
    anna.types("/resign").await;
    let finished = anna.finds("Russian draughts");
    for member in [&anna, &boris, &boris] {
        member
            .taps_on(&member.looks_again_at(&finished), "Rematch")
            .await;
    }
    boris.is_told("The rematch has already begun").await;
}

async fn an_offer_waits_for_the_answer_to_the_other_sides(club: &Club) {
    let [anna, boris] = club.game_under_way("").await;
    anna.taps("Draw").await;
    boris.types("/undo").await;
    boris.is_refused("Answer your opponent's offer first").await;
    boris.taps("Accept").await;
    anna.sees("Draw by agreement");
}

async fn a_take_back_restores_both_clocks(club: &Club) {
    let [anna, boris] = club.game("5+3").await;
    club.passes(Duration::from_secs(20)).await;
    anna.taps("c3-d4").await;
    club.passes(Duration::from_secs(9)).await;
    anna.taps("Undo").await;
    boris.taps("Allow").await;
    anna.sees("⚪ Anna · ⏱ 5:00\n⚫ Boris · ⏱ 5:00");
}

async fn paging_buttons_keep_their_places(club: &Club) {
    let anna = club.anna();
    anna.sends("many.pdn", &b"1. c3-d4 *\n".repeat(90)).await;
    let last_row = || {
        let row = anna.latest().buttons.pop().unwrap();
        row.into_iter()
            .map(|button| button.label)
            .collect::<Vec<_>>()
    };
    for (button, first_game) in [("▶", "9. "), ("⏩", "89. "), ("⏪", "9. "), ("⏪", "1. ")] {
        assert_eq!(last_row(), ["⏪", "◀", "▶", "⏩"]);
        anna.taps(button).await;
        anna.sees(&format!("in this file\n{first_game}"));
    }
}

async fn an_argument_is_used_or_refused_by_name(club: &Club) {
    let anna = club.anna();
    anna.types("/puzzle 1900").await;
    let rating: i32 = anna.word_after("Puzzle, rated ").parse().unwrap();
    assert!((1700..2100).contains(&rating), "{rating}");
    anna.types("/play").await;
    for (typed, reason) in [
        ("/puzzle 3", "from 500 to 3000"),
        ("/puzzle W:Wc3:Bd4", "/puzzle has no use for “W:Wc3:Bd4”"),
        ("/rules 5+3", "/rules has no use for “5+3”"),
        ("/resign later", "/resign has no use for “later”"),
        ("/stats @somebody", "only your own"),
        ("/challenge @somebody", "without the name"),
        ("/challenge @one @other", "“@other” contradicts"),
        ("/challenge 5", "A level is for a game against me"),
    ] {
        anna.types(typed).await;
        anna.is_refused(reason).await;
    }
}

async fn what_russian_players_type_is_read(club: &Club) {
    let anna = club.anna();
    anna.types("/играть 5 минут").await;
    anna.sees("Russian draughts · 5+0");
    anna.types("г3-х4").await;
    anna.sees("1. g3-h4");
    anna.types("Ничья?").await;
    anna.is_refused("I consider a draw after").await;
    anna.types("сдаюсь").await;
    anna.sees("Anna, resign this game?");
    anna.taps("Yes, resign").await;
    anna.sees("White resigned");
}
