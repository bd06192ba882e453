//! The engine and the tables give no help in a running game between people.

use std::time::Duration;

use super::{Club, Member};

on_every_platform![
    during_a_live_game_the_engine_does_nothing_for_its_players,
    a_game_against_the_bot_and_its_clock_wait_for_a_live_game,
    a_seek_stops_a_game_against_the_bot_too,
    a_review_that_is_ready_during_a_live_game_opens_after_it,
    the_bot_does_not_move_in_a_slow_games_position,
];

on_platforms![[browser]: a_long_review_beside_a_game_of_many_kings_is_checked_without_a_search];

const REFUSAL: &str = "Finish your live game first";
const WAITS: &str = "wait until your live game against a person has ended";

async fn during_a_live_game_the_engine_does_nothing_for_its_players(club: &Club) {
    let hers = club.anna();
    hers.sends("a.pdn", b"1. 32-28 19-23 *").await;
    let viewer = hers.latest();
    let [anna, _] = club.game_under_way("15+10").await;
    for command in ["/play english 8", "/analyse english B:WK1:BK32"] {
        hers.types(command).await;
        hers.is_refused(REFUSAL).await;
    }
    hers.taps_on(&viewer, "Review").await;
    hers.is_told(REFUSAL).await;
    anna.taps("Resign").await;
    anna.taps("Yes, resign").await;
    hers.taps_on(&viewer, "Review").await;
    hers.sees("Game review");
}

async fn a_game_against_the_bot_and_its_clock_wait_for_a_live_game(club: &Club) {
    let hers = club.anna();
    hers.types("/play 1 1+0").await;
    let board = hers.latest();
    club.passes(Duration::from_secs(10)).await;
    let [anna, _] = club.game_under_way("15+10").await;
    let waiting = hers.looks_again_at(&board);
    assert!(waiting.text.contains(WAITS) && waiting.moves().is_empty());
    hers.types("/games").await;
    hers.sees("⏸ Paused · Chick");
    for typed in ["c3-d4", "/hint", "/draw"] {
        hers.types("/board").await;
        hers.types(typed).await;
        hers.is_refused(WAITS).await;
    }
    club.passes(Duration::from_mins(5)).await;
    club.restarts().await;
    anna.types("/resign").await;
    hers.sees("⏱ 0:50");
    hers.taps("c3-d4").await;
    hers.sees("Anna to move");
}

async fn a_seek_stops_a_game_against_the_bot_too(club: &Club) {
    let (anna, boris) = (club.anna(), club.boris());
    anna.types("/seek 5+3").await;
    anna.taps("Play me meanwhile").await;
    boris.types("/seek 5+3").await;
    anna.sees(WAITS);
}

async fn a_review_that_is_ready_during_a_live_game_opens_after_it(club: &Club) {
    let hers = club.anna();
    hers.sends("a.pdn", b"1. 32-28 19-23 *").await;
    club.holds_long_work().await;
    hers.taps("Review").await;
    let [anna, _] = club.game_under_way("15+10").await;
    club.lets_long_work_go().await;
    hers.sees(REFUSAL);
    anna.types("/resign").await;
    hers.taps("Review").await;
    hers.sees("Game review");
}

async fn play([anna, boris]: &[Member<'_>; 2], plies: &str) {
    for (mover, ply) in [anna, boris].into_iter().cycle().zip(plies.split(' ')) {
        mover.taps(ply).await;
    }
}

async fn the_bot_does_not_move_in_a_slow_games_position(club: &Club) {
    // She has prepared a game one ply short of where her slow game is about to be.
    let hers = club.anna();
    hers.types(
        "/play 8 black B:Wb4,a3,b2,c3,e3,h4,d2,f2,h2,c1,e1,g1:Bb6,d6,f6,g5,h6,a7,c7,e7,g7,b8,d8,f8",
    )
    .await;
    let players = club.game("3d").await;
    play(&players, "a3-b4 b6-a5 b2-a3 h6-g5 a1-b2 g7-h6 g3-h4 h8-g7").await;
    hers.taps("b6-a5").await;
    hers.sees("too like your running game against a person");
    hers.taps("Undo").await;
    hers.taps("b6-a5").await;
    assert!(hers.latest().moves().is_empty());
    hers.types(
        "/play 8 black W:Wb4,a3,b2,c3,e3,h4,d2,f2,h2,c1,e1:Ba5,d6,f6,g5,h6,a7,c7,e7,g7,b8,d8,f8",
    )
    .await;
    hers.is_refused("No hints or analysis").await;
    hers.types("/play 1 english").await;
    hers.taps("11-15").await;
    hers.sees("Anna to move");
    players[0].taps("Resign").await;
    players[0].taps("Yes, resign").await;
    hers.sees("Damka (level 8)");
    assert!(!hers.latest().moves().is_empty());
}

async fn a_long_review_beside_a_game_of_many_kings_is_checked_without_a_search(club: &Club) {
    let kings = "W:WK1,K11,K15,K16,25,K26,K34,K47,K49,K50:B3,K4,K5,K35,K36,K46";
    let [anna, _] = club.game(&format!("international {kings}")).await;
    let moves = "49-44 4-9 44-49 9-4 ".repeat(125);
    let game = format!("[GameType \"20\"]\n[FEN \"W:WK49:BK4\"]\n{moves}*");
    anna.sends("kings.pdn", game.as_bytes()).await;
    club.holds_long_work().await;
    anna.taps("Review").await;
    anna.sees("0%");
}
