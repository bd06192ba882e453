//! `/stats` and `/games` for a person with a long history, beside one with a short history.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use damka::notation::{write_fen, write_move};
use damka::rules::Variant;

use crate::bot::Bot;
use crate::dataset::Dataset;
use crate::report::{percentile, print_heading, print_row};
use crate::telegram::{Shown, Telegram};

const LENGTHS: [usize; 2] = [50_000, 500];
const GAMES_AN_OPPONENT: usize = 10;
const PLIES: usize = 40;
const ACCOUNT: i64 = 7;
const TRIES: usize = 200;

/// A bot whose store holds one person's finished games.
struct Veteran {
    bot: Bot,
    telegram: Telegram,
    dataset: Dataset,
}

impl Veteran {
    async fn create(binary: &Path, games: usize, server: Option<&str>) -> Result<Self> {
        let dataset = Dataset::empty(binary, server)?;
        let mut telegram = Telegram::start().await?;
        let bot = dataset.start(&telegram, &[])?;
        // The first command stores the person.
        telegram.say(ACCOUNT, ACCOUNT, "/games");
        telegram.next().await?;
        drop(bot);
        // Its answer may not have been recorded, and must not be sent again.
        let forget = "DELETE FROM posts; UPDATE chats SET lease_until = 0";
        dataset.add(format!("{forget}; {}", history(games))).await?;
        Ok(Self {
            bot: dataset.start(&telegram, &[])?,
            telegram,
            dataset,
        })
    }

    async fn ask(&mut self, command: &str) -> Result<(Shown, Duration)> {
        // Lets the bot finish with the last answer, which is not to be timed.
        tokio::time::sleep(Duration::from_millis(10)).await;
        let asked = Instant::now();
        self.telegram.say(ACCOUNT, ACCOUNT, command);
        let shown = self.telegram.next().await?;
        let took = shown.at - asked;
        Ok((shown, took))
    }
}

/// Rated games of Russian draughts, with the colours alternating, all won by White.
fn history(games: usize) -> String {
    let (start, mut rng) = (Variant::Russian.start(), fastrand::Rng::with_seed(1));
    let (mut position, mut moves) = (start, Vec::new());
    while moves.len() < PLIES
        && let Some(mv) = rng.choice(position.legal_moves())
    {
        moves.push(write_move(&position, mv));
        position = position.play(mv);
    }
    let (fen, moves, opponents) = (
        write_fen(&start),
        moves.join(" "),
        games / GAMES_AN_OPPONENT,
    );
    format!(
        r#"BEGIN;
         CREATE TEMPORARY TABLE played AS
             WITH RECURSIVE numbers (n) AS (
                 SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < {games})
             SELECT n, players.id AS own, 1 + n % {opponents} AS other, n % 2 AS is_white
             FROM numbers, players;
         INSERT INTO players (id, platform, account, name, settings)
             SELECT DISTINCT other, 'telegram', CAST(1000 + other AS TEXT), 'Opponent', '{{}}' FROM played;
         INSERT INTO games (id, variant, start, moves, white, black, revision, state, result, is_listed, is_indexed)
             SELECT n, 'russian', '{fen}', '{moves}', CASE is_white WHEN 1 THEN own ELSE other END,
                 CASE is_white WHEN 1 THEN other ELSE own END, 1, '{{"ending":{{"resigned":"black"}}}}',
                 'white', 1, 1 FROM played;
         INSERT INTO ratings (player, ladder, rating, deviation, volatility)
             SELECT id, 'russian', 1500, 50, 0.06 FROM players;
         INSERT INTO rating_changes (player, subject, ladder, old_points, new_points, changed_at)
             SELECT own, n, 'russian', 1510 - 10 * is_white, 1500 + 10 * is_white, n FROM played;
         INSERT INTO variant_tallies
             SELECT own, 'russian', 0, SUM(is_white), 0, SUM(1 - is_white), 0, 0, 0, MAX(n)
             FROM played GROUP BY own;
         INSERT INTO opponent_tallies
             SELECT own, other, SUM(is_white), 0, SUM(1 - is_white), 0, 0, 0, MAX(n)
             FROM played GROUP BY own, other;
         COMMIT"#
    )
}

pub async fn run(binary: &Path, server: Option<&str>) -> Result<()> {
    let mut veterans = Vec::new();
    for games in LENGTHS {
        veterans.push(Veteran::create(binary, games, server).await?);
    }
    println!("\n{} games. Baseline: {} games.", LENGTHS[0], LENGTHS[1]);
    print_heading();
    for command in ["/stats", "/games"] {
        let mut times = [Vec::new(), Vec::new()];
        for _ in 0..TRIES {
            for (veteran, times) in veterans.iter_mut().zip(&mut times) {
                let (shown, took) = veteran.ask(command).await?;
                // An empty history gets no chart, and one button.
                let is_full = shown.has_picture || shown.buttons.len() > 1;
                ensure!(is_full, "{command} has not shown the games");
                times.push(took);
            }
        }
        let [long, short] = times.map(|times| percentile(&times, 50));
        print_row(&format!("{command}, median, ms"), long, short);
    }
    for Veteran { bot, dataset, .. } in veterans {
        drop(bot);
        dataset.remove().await?;
    }
    Ok(())
}
