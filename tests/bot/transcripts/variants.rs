//! The eight games under More. Each is also played to its end in `play.rs`.

use damka::rules::Variant;

use super::Club;

on_every_platform![
    the_rules_lead_to_every_game,
    a_refusal_names_the_games_own_rule,
    giving_away_the_last_piece_wins,
    a_leaderboard_and_the_settings_offer_every_game,
    a_host_picks_any_game_for_a_tournament,
    a_file_is_read_again_under_other_rules,
];

on_platforms![[browser]: every_game_has_puzzles_hints_an_analysis_and_a_seek, stats_show_three_games_to_a_page];

async fn the_rules_lead_to_every_game(club: &Club) {
    let anna = club.anna();
    anna.types("/rules").await;
    assert!(anna.latest().button("Italian").is_none());
    anna.taps("Captures").await;
    anna.taps("More…").await;
    assert_eq!(
        anna.latest().labels()[..3],
        ["English", "✓ Russian", "International"]
    );
    anna.taps("Italian").await;
    anna.sees("Italian draughts · Captures");
    anna.sees("A man cannot take a king.");
    assert!(anna.latest().has_picture());
    anna.types("/rules фризские").await;
    anna.taps("Result").await;
    anna.sees("7 moves with two kings against one");
}

async fn a_refusal_names_the_games_own_rule(club: &Club) {
    let anna = club.anna();
    anna.types("/play italian W:W22,32:BK19,1").await;
    anna.types("22x15").await;
    anna.is_refused("A man cannot take a king.").await;
}

async fn giving_away_the_last_piece_wins(club: &Club) {
    let anna = club.anna();
    anna.types("/play русские поддавки W:Wc3:Be5,h8").await;
    anna.types("c3-d4").await;
    anna.sees("Anna wins: White has given away every piece.");
}

async fn a_leaderboard_and_the_settings_offer_every_game(club: &Club) {
    let anna = club.anna();
    anna.types("/top").await;
    anna.taps("More…").await;
    anna.taps("Pool").await;
    anna.sees("Pool checkers");
    anna.types("/settings").await;
    anna.taps("Game").await;
    anna.taps("More…").await;
    anna.taps("Czech draughts").await;
    anna.types("/analyse W:Wc3:Bf6").await;
    anna.sees("Czech draughts");
}

async fn a_host_picks_any_game_for_a_tournament(club: &Club) {
    let [anna, boris] = club.group();
    anna.types("/tournament").await;
    boris.taps("More games").await;
    boris.is_told("Only the host").await;
    anna.taps("More games").await;
    boris.taps("Frisian").await;
    boris.is_told("Only the host").await;
    anna.taps("Frisian").await;
    anna.sees("Frisian draughts");
}

async fn a_file_is_read_again_under_other_rules(club: &Club) {
    let anna = club.anna();
    anna.sends(
        "game.pdn",
        b"[White \"Ivanova\"] {A sacrifice} 1. c3-d4 f6-e5 2. d4:f6 *",
    )
    .await;
    anna.taps("Other rules").await;
    let choices = anna.latest();
    anna.taps("Frisian").await;
    anna.is_told("It does not read as Frisian draughts. Move 1")
        .await;
    anna.taps_on(&choices, "Giveaway").await;
    anna.sees("A sacrifice");
    anna.types("/pdn").await;
    assert!(anna.file().contains("[Variant \"Giveaway\"]"));
}

async fn every_game_has_puzzles_hints_an_analysis_and_a_seek(club: &Club) {
    let (anna, boris) = (club.anna(), club.boris());
    for variant in Variant::ALL
        .into_iter()
        .filter(|variant| variant.relative().is_some())
    {
        for command in ["puzzle", "analyse", "play"] {
            anna.types(&format!("/{command} {variant}")).await;
            assert!(anna.latest().has_picture(), "/{command} {variant}");
        }
        anna.taps("Hint").await;
        anna.sees("unrated");
        for seeker in [&anna, &boris] {
            seeker.types(&format!("/seek {variant} 1d")).await;
        }
        boris.sees("Anna");
        boris.types("/resign").await;
    }
}

async fn stats_show_three_games_to_a_page(club: &Club) {
    let anna = club.anna();
    for variant in ["russian", "brazilian", "czech", "giveaway"] {
        anna.types(&format!("/play {variant} W:Wc3:Bd4")).await;
        anna.types("c3:e5").await;
    }
    anna.types("/stats").await;
    anna.sees("Czech");
    anna.does_not_see("Giveaway");
    anna.taps("▶").await;
    anna.sees("Giveaway");
    anna.does_not_see("Czech");
}
