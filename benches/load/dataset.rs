//! A store full of open games. A few are played through the bot, and their rows are then copied:
//! to play them all would take the best part of an hour.

use std::path::{Path, PathBuf};

use anyhow::Result;
use sqlx::migrate::MigrateDatabase;
use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tempfile::TempDir;

use crate::bot::Bot;
use crate::game::{Game, Openings};
use crate::telegram::Telegram;

const ORIGINALS: i64 = 40;
/// From one copy to the next, in the bot's ids and in Telegram's.
const ID_STEP: i64 = 1 << 32;
const ADDRESS_STEP: i64 = 1000;

pub struct Dataset {
    pub games: Vec<Game>,
    pub dir: TempDir,
    url: String,
    binary: PathBuf,
}

impl Dataset {
    pub fn empty(binary: &Path, server: Option<&str>) -> Result<Self> {
        // Not the system's temporary folder, which may be in memory and sync for free.
        let dir = TempDir::new_in(env!("CARGO_TARGET_TMPDIR"))?;
        let url = match server {
            Some(server) => format!("{server}/damka_load_{:x}", fastrand::u64(..)),
            None => format!("sqlite://{}", dir.path().join("damka.db").display()),
        };
        Ok(Self {
            games: Vec::new(),
            dir,
            url,
            binary: binary.to_owned(),
        })
    }

    pub async fn create(
        binary: &Path,
        telegram: &mut Telegram,
        games: usize,
        server: Option<&str>,
    ) -> Result<Self> {
        let mut dataset = Self::empty(binary, server)?;
        let bot = dataset.start(telegram, &[])?;
        let (mut originals, mut openings) = (Vec::new(), Openings::new(""));
        for plies in 1..=ORIGINALS {
            originals.extend(open_game(telegram, &mut openings, plies).await?);
        }
        drop(bot);

        let mut store = AnyConnection::connect(&dataset.url).await?;
        let copies = games.div_ceil(originals.len()) as i64;
        for game in &originals {
            let id = sqlx::query_scalar(
                "SELECT MAX(subject) FROM posts JOIN chats ON chats.id = chat WHERE address = $1",
            );
            let id = id.bind(game.chat.to_string());
            let id: i64 = id.fetch_one(&mut store).await?;
            (dataset.games)
                .extend((1..=copies).map(|n| game.copy(id, id - n * ID_STEP, n * ADDRESS_STEP)));
        }
        // An older binary has no clubs, and no shares.
        let clubs = sqlx::raw_sql("SELECT 1 FROM clubs, shares")
            .execute(&mut store)
            .await;
        store.close().await?;
        dataset.add(copying(copies, clubs.is_ok())).await?;
        Ok(dataset)
    }

    /// Runs a script that adds many rows.
    pub async fn add(&self, script: String) -> Result<()> {
        let mut store = AnyConnection::connect(&self.url).await?;
        sqlx::raw_sql(AssertSqlSafe(script))
            .execute(&mut store)
            .await?;
        if self.url.starts_with("postgres") {
            // Or the server would do this after so many new rows, in the middle of a run.
            for upkeep in ["VACUUM ANALYZE", "CHECKPOINT"] {
                sqlx::raw_sql(upkeep).execute(&mut store).await?;
            }
        }
        Ok(store.close().await?)
    }

    pub fn start(&self, telegram: &Telegram, settings: &[(&str, &str)]) -> Result<Bot> {
        Bot::start(&self.binary, telegram, &self.url, self.dir.path(), settings)
    }

    /// The size of the store, while the bot runs.
    pub async fn bytes(&self) -> Result<i64> {
        let size = match self.url.starts_with("postgres") {
            true => "SELECT pg_database_size(current_database())",
            false => "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
        };
        self.count(size).await
    }

    pub async fn count(&self, query: &'static str) -> Result<i64> {
        let mut store = AnyConnection::connect(&self.url).await?;
        let count = sqlx::query_scalar(query).fetch_one(&mut store).await?;
        store.close().await?;
        Ok(count)
    }

    /// Removes the store, and says how many bytes a SQLite one took.
    pub async fn remove(self) -> Result<Option<u64>> {
        if self.url.starts_with("postgres") {
            sqlx::Postgres::force_drop_database(&self.url).await?;
        }
        let file = std::fs::metadata(self.dir.path().join("damka.db"));
        Ok(file.ok().map(|file| file.len()))
    }
}

/// Starts a game and plays some of it.
async fn open_game(
    telegram: &mut Telegram,
    openings: &mut Openings,
    plies: i64,
) -> Result<Option<Game>> {
    openings.start(telegram);
    let mut game = loop {
        let shown = telegram.next().await?;
        if let Some(game) = openings.see(telegram, &shown) {
            break game;
        }
    };
    let mut rng = fastrand::Rng::with_seed(plies as u64);
    for _ in 0..plies {
        game.tap(telegram, &mut rng);
        let board = loop {
            let shown = telegram.next().await?;
            if shown.chat == game.chat && shown.has_picture {
                break shown;
            }
        };
        match game.showing(&board) {
            Some(open) => game = open,
            None => return Ok(None),
        }
    }
    Ok(Some(game))
}

fn copying(copies: i64, has_clubs: bool) -> String {
    let clubs = match has_clubs {
        true => {
            "INSERT INTO clubs (id, settings) SELECT id - back, settings FROM copies, clubs;
             INSERT INTO club_chats (chat, club) SELECT chat - back, club - back FROM copies, club_chats;
             INSERT INTO shares (subject, chat) SELECT subject - back, chat - back FROM copies, shares;"
        }
        false => "",
    };
    format!(
        "BEGIN;
         CREATE TEMPORARY TABLE copies AS
             WITH RECURSIVE numbers (n) AS (
                 SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < {copies})
             SELECT n, n * {ID_STEP} AS back, n * {ADDRESS_STEP} AS away FROM numbers;
         INSERT INTO players (id, platform, account, name, settings, focus)
             SELECT id - back, platform, CAST(CAST(account AS BIGINT) + away AS TEXT), name,
                 settings, focus - back FROM copies, players;
         DELETE FROM ratings;
         INSERT INTO ratings (player, ladder, rating, deviation, volatility)
         SELECT id, 'russian', 1500, 100, 0.06 FROM players;
         INSERT INTO chats (id, platform, address, kind, language)
             SELECT id - back, platform, CAST(CAST(address AS BIGINT) - away AS TEXT), kind,
                 language FROM copies, chats;
         {clubs}
         INSERT INTO members SELECT chat - back, player - back FROM copies, members;
         INSERT INTO games (id, variant, start, moves, white, black, revision, state, result, deadline)
             SELECT id - back, variant, start, moves, white - back, black - back, revision, state,
                 result, deadline - away FROM copies, games;
         UPDATE posts SET shown = wanted, due_at = NULL;
         INSERT INTO posts (id, chat, subject, card, message, wanted, shown)
             SELECT id - back, chat - back, subject - back,
                 REPLACE(card, CAST(subject AS TEXT), CAST(subject - back AS TEXT)),
                 message, wanted, shown FROM copies, posts WHERE subject IS NOT NULL;
         UPDATE chats SET lease_until = 0 WHERE lease_until > 0;
         COMMIT"
    )
}
