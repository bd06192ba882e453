//! Replying to a board. Discord passes no replies to a bot that has only slash commands.

use super::Club;

on_platforms![[browser, telegram]:
    a_reply_picks_one_of_several_games,
    an_onlookers_reply_is_talk,
    a_reply_to_an_old_board_means_its_game,
];

async fn a_reply_picks_one_of_several_games(club: &Club) {
    let [anna, boris] = club.game("").await;
    let between_them = anna.latest();
    anna.types("/play 1").await;
    let her_own = anna.latest();
    anna.replies_to(&between_them, "c3-d4").await;
    anna.sees("1. c3-d4 · ⚫ Boris to move");
    boris.replies_to(&boris.latest(), "h6-h5").await;
    boris.is_refused("There is no dark square “h5”").await;
    anna.replies_to(&her_own, "/resign").await;
    anna.sees("Chick (level 1)\nAborted");
}

async fn an_onlookers_reply_is_talk(club: &Club) {
    let [anna, boris] = club.group();
    anna.types("/play W:Wc3:Bd4").await;
    let board = anna.latest();
    boris.replies_to(&board, "c3:e5!").await;
    boris.sees_nothing_new();
    anna.taps("c3:e5").await;
    anna.replies_to(&board, "2-0").await;
    anna.sees_nothing_new();
}

async fn a_reply_to_an_old_board_means_its_game(club: &Club) {
    let anna = club.anna();
    anna.types("/play english").await;
    let old = anna.latest();
    anna.types("/board").await;
    anna.types("/play international").await;
    anna.replies_to(&old, "11-15").await;
    anna.sees("1. 11-15");
    anna.types("/play russian").await;
    anna.replies_to(&old, "/resign").await;
    anna.sees("English draughts");
    anna.sees("Black resigned");
}
