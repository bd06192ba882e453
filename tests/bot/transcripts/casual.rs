//! Casual games, which change no rating, wherever a game is offered.

use std::time::Duration;

use super::Club;

on_every_platform![
    a_casual_game_and_its_rematch_change_no_rating,
    every_game_of_a_casual_match_is_unrated,
    a_casual_seek_waits_for_another_casual_one,
    a_tournament_is_made_casual_by_a_word_or_a_button,
];

const RATING_CHANGES: &str = "SELECT COUNT(*) FROM rating_changes";

async fn a_casual_game_and_its_rematch_change_no_rating(club: &Club) {
    let [anna, boris] = club.group();
    anna.types("/challenge casual").await;
    boris.sees("Russian draughts · unrated");
    club.restarts().await;
    boris.taps("Accept").await;
    anna.taps("c3-d4").await;
    boris.taps("h6-g5").await;
    boris.types("/resign").await;
    boris.sees("Unrated: a casual game.");
    boris.taps("Rematch").await;
    anna.taps("Rematch").await;
    anna.sees("Russian draughts · unrated");

    let anna = club.anna();
    anna.types("/play unrated").await;
    anna.sees("Russian draughts · unrated");
    anna.taps("c3-d4").await;
    anna.types("/resign").await;
    assert_eq!(club.count(RATING_CHANGES).await, 0);
}

async fn every_game_of_a_casual_match_is_unrated(club: &Club) {
    let [anna, boris] = club.group();
    anna.types("/match casual 2").await;
    boris.taps("Accept").await;
    for [white, black] in [[&anna, &boris], [&boris, &anna]] {
        white.sees("Russian draughts · unrated");
        white.taps("c3-d4").await;
        black.taps("h6-g5").await;
        black.taps("Resign").await;
        black.taps("Yes, resign").await;
    }
    anna.sees("Match over: Boris 2–2 Anna");
    assert_eq!(club.count(RATING_CHANGES).await, 0);
}

async fn a_casual_seek_waits_for_another_casual_one(club: &Club) {
    let (anna, boris) = (club.anna(), club.boris());
    anna.types("/seek casual").await;
    anna.sees("Russian draughts · unrated");
    boris.types("/seek").await;
    club.passes(Duration::from_secs(20)).await;
    assert_eq!(club.count("SELECT COUNT(*) FROM games").await, 0);
    boris.types("/seek unrated").await;
    assert!(boris.latest().has_picture());
    assert!(boris.latest().text.contains("Russian draughts · unrated"));
}

async fn a_tournament_is_made_casual_by_a_word_or_a_button(club: &Club) {
    let (hers, his) = (club.anna(), club.boris());
    hers.types("/start").await;
    his.types("/start").await;
    let [anna, boris] = club.group();
    anna.types("/tournament casual").await;
    anna.sees("5+3 · unrated");
    anna.taps("Make it rated").await;
    anna.does_not_see("unrated");
    anna.taps("Make it casual").await;
    boris.taps("Join").await;
    anna.taps("Start").await;
    hers.sees("5+3 · unrated");
}
