//! What is typed while a viewer is open.

use super::Club;

on_every_platform![
    a_typed_move_steps_on_or_opens_an_analysis,
    analyse_begins_at_the_position_shown,
    a_move_that_also_fits_a_running_game_is_asked_about,
    pdn_gives_the_diagram_that_is_shown,
    find_searches_the_last_file_from_any_viewer,
];

const GAME: &[u8] = b"1. c3-d4 f6-e5 (1... b6-a5 2. d4-c5) 2. d4xf6 g7xe5 *";

async fn a_typed_move_steps_on_or_opens_an_analysis(club: &Club) {
    let anna = club.anna();
    anna.sends("game.pdn", GAME).await;
    anna.types("c3-d4").await;
    anna.sees("1. c3-d4 · 1/4");
    anna.types("/move b6-b5").await;
    anna.is_refused("b5").await;
    anna.types("/move b6-a5").await;
    anna.sees("1… b6-a5 · 2/3 · variation");
    anna.types("/move g3-h4").await;
    anna.sees("Analysis");
    anna.sees("2. g3-h4");
}

async fn analyse_begins_at_the_position_shown(club: &Club) {
    let anna = club.anna();
    anna.sends("game.pdn", GAME).await;
    anna.taps("▶").await;
    anna.taps("▶").await;
    anna.types("/analyse").await;
    anna.sees("1… f6-e5 · White to move");
    assert_eq!(anna.latest().moves(), ["d4:f6"]);
}

async fn a_move_that_also_fits_a_running_game_is_asked_about(club: &Club) {
    let [anna, boris] = club.game_apart("").await;
    anna.sends("game.pdn", GAME).await;
    anna.types("c3-d4").await;
    anna.sees("You were looking at");
    boris.sees_nothing_new();
    anna.chooses(1).await;
    boris.sees("1. c3-d4");
}

async fn pdn_gives_the_diagram_that_is_shown(club: &Club) {
    let anna = club.anna();
    anna.types("/play").await;
    anna.taps("c3-d4").await;
    anna.types("/resign").await;
    anna.types("W:Wa1,c3:Bh8").await;
    anna.types("/pdn").await;
    assert!(anna.file().contains("Bh8\"]"), "{}", anna.file());
}

async fn find_searches_the_last_file_from_any_viewer(club: &Club) {
    let anna = club.anna();
    let game = |black| format!("[White \"Ivanova\"][Black \"{black}\"]\n1. c3-d4 1-0\n");
    anna.sends("one.pdn", game("Lone").as_bytes()).await;
    anna.types("/find Lone").await;
    anna.is_refused("with several games").await;
    let cup = ["Petrov", "Orlov", "Petrov"].map(game).concat();
    anna.sends("cup.pdn", cup.as_bytes()).await;
    anna.taps("#2").await;
    anna.types("/find petrov").await;
    assert_eq!(anna.latest().labels(), ["#1", "#3"]);
    anna.taps("#3").await;
    anna.taps("Analyse").await;
    anna.types("/find orlov").await;
    assert_eq!(anna.latest().labels(), ["#2"]);
    anna.sends("one.pdn", game("Lone").as_bytes()).await;
    anna.types("/find orlov").await;
    assert_eq!(anna.latest().labels(), ["#2"]);
}
