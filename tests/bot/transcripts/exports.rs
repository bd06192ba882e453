//! `/pdn` and `/replay`.

use damka::notation::pdn::{self, GameResult};
use damka::rules::Side;

use super::Club;
use crate::stage::Who;

on_every_platform![
    a_game_is_sent_as_a_file_that_can_be_sent_back,
    a_diagram_is_not_taken_for_the_last_game,
    a_replay_is_an_animation,
];

async fn a_game_is_sent_as_a_file_that_can_be_sent_back(club: &Club) {
    let [anna, _] = club.game_under_way("5+3").await;
    anna.types("/pdn").await;
    let running = String::from_utf8(anna.latest().file.unwrap()).unwrap();
    for part in [
        "[TimeControl \"300+3\"]",
        "[Result \"*\"]",
        "1. c3-d4 h6-g5 *",
    ] {
        assert!(running.contains(part), "no {part} in {running}");
    }
    anna.types("/resign").await;
    anna.taps("PDN").await;
    let file = anna.latest().file.unwrap();
    let record = pdn::read(&file, None).unwrap().remove(0).unwrap();
    assert_eq!(record.tag("White"), Some(&*club.stage.name(Who::Anna)));
    assert_eq!(record.result, Some(GameResult::Win(Side::Black)));
    anna.sends("game.pdn", &file).await;
    anna.sees("Anna – Boris · 0–1\nRussian draughts");
}

async fn a_diagram_is_not_taken_for_the_last_game(club: &Club) {
    let anna = club.anna();
    anna.types("/play english").await;
    anna.types("W:Wc3:Bh8").await;
    // While the diagram is the newest message, it is what `/pdn` means.
    anna.types("/help").await;
    anna.types("/pdn").await;
    anna.sees("Anna – Chick (level 1)\nEnglish draughts");
}

async fn a_replay_is_an_animation(club: &Club) {
    let anna = club.anna();
    anna.types("/play W:Wa1:Bb2,d4").await;
    anna.types("/replay").await;
    anna.is_refused("This game has no moves").await;
    anna.taps("a1:e5").await;
    anna.taps("Replay").await;
    let gif = anna.latest().file.unwrap();
    let frames = gif::Decoder::new(gif.as_slice())
        .unwrap()
        .into_iter()
        .count();
    assert!(frames >= 3, "the start and two jumps, in {frames} frames");
}
