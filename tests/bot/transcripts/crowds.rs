//! What people see of the way in which files are kept and replays are queued.

use super::Club;

on_every_platform![
    a_broken_game_is_explained_in_the_language_of_the_moment,
    a_replay_that_would_wait_too_long_is_refused_at_once,
];

const GAME: &str = "[GameType \"25\"]\n1. c3-d4 f6-e5 2. d4:f6 *\n";

async fn a_broken_game_is_explained_in_the_language_of_the_moment(club: &Club) {
    let anna = club.anna();
    let file = GAME.repeat(8) + &GAME.replace("d4:f6", "a3-b4");
    anna.sends("club.pdn", file.as_bytes()).await;
    anna.uses_an_app_in("ru");
    anna.taps("▶").await;
    anna.sees("9. ⚠️ Ход 2 (a3-b4). Бить обязательно: d4:f6");
}

async fn a_replay_that_would_wait_too_long_is_refused_at_once(club: &Club) {
    let anna = club.anna();
    anna.types("1. c3-d4 f6-g5 2. g3-h4 *").await;
    club.execute(
        "INSERT INTO posts (id, chat, card, wanted, due_at, priority)
            WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 500)
            SELECT n, 0, '', 1, 0, 4 FROM numbers"
            .to_owned(),
    )
    .await;
    anna.types("/replay").await;
    anna.is_refused("Many people are waiting for replays").await;
}
