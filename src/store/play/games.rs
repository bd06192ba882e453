//! Games: their start, moves and state, and the columns by which workers find them.

use sqlx::Any;
use sqlx::any::AnyArguments;
use sqlx::query::QueryAs;

use crate::blocking::off_thread;
use crate::game::{Game, GameId, Moment, Origin, Outcome, PlayerId, Reading, Seat};
use crate::model::{GameVersion, Platform};
use crate::notation::write_fen;
use crate::priority::Priority;
use crate::rules::{Side, Variant};
use crate::store::database::columns::{Flag, read_line, write_moves};
use crate::store::database::draft::GameColumns;
use crate::store::database::transaction::Prefetched;
use crate::store::people::shares::shown_to_chat;
use crate::store::time::timelines::Bound;
use crate::store::{Result, Signal, StoreError, Tx, Uptime, from_json, to_json, unix_millis};

/// A game in which the bot owes a move or an answer.
#[derive(Clone, Copy, Debug, sqlx::FromRow)]
pub(crate) struct BotTurn {
    pub game: GameId,
    pub opponent: PlayerId,
    pub priority: Priority,
    /// Unix milliseconds.
    pub since: i64,
}

/// A running game against the bot.
#[derive(sqlx::FromRow)]
pub(crate) struct BotGame {
    pub id: GameId,
    #[sqlx(try_from = "Flag")]
    pub is_waiting: bool,
}

#[derive(sqlx::FromRow)]
pub(in crate::store) struct Row {
    id: GameId,
    variant: Variant,
    start: String,
    moves: String,
    white: Option<PlayerId>,
    black: Option<PlayerId>,
    level: Option<i64>,
    #[sqlx(try_from = "i64")]
    revision: u32,
    #[sqlx(try_from = "i64")]
    version: u32,
    state: String,
    timeline: Platform,
    behind: i64,
}

#[derive(sqlx::FromRow)]
struct SharedRow {
    #[sqlx(flatten)]
    row: Row,
    shares: i64,
}

#[derive(sqlx::FromRow)]
struct LockedRow {
    #[sqlx(flatten)]
    row: Row,
    white_platform: Option<Platform>,
    black_platform: Option<Platform>,
    attendances: i64,
    bot_games: i64,
}

#[cfg(test)]
thread_local! {
    /// How many games this thread has replayed from their rows.
    pub(crate) static GAMES_LOADED: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

macro_rules! game_columns {
    () => {
        "id, variant, start, moves, white, black, level, revision, version, state, timeline, behind"
    };
}

pub(in crate::store) use game_columns;

macro_rules! games {
    ($rest:literal) => {
        concat!("SELECT ", game_columns!(), " FROM games ", $rest)
    };
}

fn seat(player: Option<PlayerId>, level: Option<i64>) -> Result<Seat> {
    match (player, level) {
        (Some(player), _) => Ok(Seat::Player(player)),
        (None, Some(level)) => Ok(Seat::Bot {
            level: level.try_into().map_err(StoreError::broken)?,
        }),
        (None, None) => Err(StoreError::broken("an empty seat")),
    }
}

fn game(row: Row, uptime: &Uptime) -> Result<Game> {
    #[cfg(test)]
    GAMES_LOADED.set(GAMES_LOADED.get() + 1);
    let mut game = Game {
        id: row.id,
        line: read_line(row.variant, &row.start, &row.moves)?,
        seats: [seat(row.white, row.level)?, seat(row.black, row.level)?],
        revision: row.revision,
        version: row.version,
        state: from_json(&row.state)?,
        timeline: Some(Reading {
            behind: row.behind,
            heard: None,
        }),
    };
    game.follow_timeline(uptime.read(row.timeline, Bound::Earliest));
    Ok(game)
}

/// Replays thousands of games, which is too slow for an async thread.
pub(in crate::store) async fn replay_many(tx: &mut Tx, rows: Vec<Row>) -> Result<Vec<Game>> {
    let store = tx.store.clone();
    let replay = move || {
        rows.into_iter()
            .map(|row| game(row, &store.uptime))
            .collect()
    };
    off_thread(replay).await
}

fn result(game: &Game) -> Option<&'static str> {
    game.state.ending.map(|ending| match ending.outcome() {
        Some(Outcome::Win(Side::White)) => "white",
        Some(Outcome::Win(Side::Black)) => "black",
        Some(Outcome::Draw) => "draw",
        None => "aborted",
    })
}

query_group!(games: Games);

impl Games<'_> {
    pub(crate) async fn get(self, id: GameId) -> Result<Option<Game>> {
        let query = sqlx::query_as(games!("WHERE id = $1")).bind(id);
        let row = query.fetch_optional(self.tx.db()).await?;
        row.map(|row| game(row, &self.tx.store.uptime)).transpose()
    }

    /// The game, and whether it has an open share or one for this chat.
    pub(crate) async fn get_with_sharing(
        self,
        id: GameId,
        chat: Option<Origin>,
    ) -> Result<Option<(Game, bool)>> {
        let query = sqlx::query_as::<_, SharedRow>(concat!(
            "SELECT ",
            game_columns!(),
            ", (SELECT COUNT(*) ",
            shown_to_chat!(),
            ") AS shares FROM games WHERE id = $1"
        ));
        let query = query.bind(id).bind(chat);
        let found = query.fetch_optional(self.tx.db()).await?;
        let read = |SharedRow { row, shares }| Ok((game(row, &self.tx.store.uptime)?, shares > 0));
        found.map(read).transpose()
    }

    /// The game, held against other writers until this transaction ends.
    pub(crate) async fn lock(self, id: GameId) -> Result<Option<Game>> {
        let sql = locking!(
            self.tx,
            concat!(
                "SELECT ",
                game_columns!(),
                ", (SELECT platform FROM players WHERE players.id = white) AS white_platform,
                   (SELECT platform FROM players WHERE players.id = black) AS black_platform,
                   (SELECT COUNT(*) FROM presence WHERE game = $1) AS attendances,
                   (SELECT COUNT(*) FROM games AS other
                    WHERE (other.white = games.white OR other.white = games.black
                        OR other.black = games.white OR other.black = games.black)
                    AND other.result IS NULL AND other.level IS NOT NULL) AS bot_games
                 FROM games WHERE id = $1"
            ),
            "FOR UPDATE"
        );
        let query = sqlx::query_as::<_, LockedRow>(sql).bind(id);
        let Some(locked) = query.fetch_optional(self.tx.db()).await? else {
            return Ok(None);
        };
        let game = game(locked.row, &self.tx.store.uptime)?;
        self.tx.prefetched = Some(Prefetched {
            game: id,
            platforms: [locked.white_platform, locked.black_platform],
            is_attended: locked.attendances > 0,
            seats: game.seats,
            has_bot_games: locked.bot_games > 0,
        });
        Ok(Some(game))
    }

    #[cfg(test)]
    pub(crate) async fn add(self, game: &mut Game) -> Result<()> {
        self.add_at(game, Priority::of_board(game.is_live())).await
    }

    /// `priority` is the class of the game's boards.
    pub(crate) async fn add_at(self, game: &mut Game, priority: Priority) -> Result<()> {
        self.tx.prefetched = None;
        let player = |side| game.seat(side).player();
        sqlx::query(
            "INSERT INTO games (id, variant, start, moves, white, black, level, revision, state, priority)
             VALUES ($1, $2, $3, '', $4, $5, $6, $7, '{}', $8)",
        )
        .bind(game.id)
        .bind(game.line.variant())
        .bind(write_fen(&game.line.start()))
        .bind(player(Side::White))
        .bind(player(Side::Black))
        .bind(game.bot().map(|(_, level)| i64::from(level)))
        .bind(i64::from(game.revision))
        .bind(priority)
        .execute(self.tx.db())
        .await?;
        self.save(game).await
    }

    /// Writes a game, unless it has changed since it was read. Its version rises, and is announced
    /// when the transaction commits.
    pub(crate) async fn save(self, game: &mut Game) -> Result<()> {
        let timeline = self.tx.choose_timeline(game).await?;
        let alarm = game.alarm();
        let columns = GameColumns {
            moves: write_moves(&game.line),
            revision: game.revision.into(),
            state: to_json(&game.state),
            deadline: alarm.map(|alarm| alarm.at),
            bot_due_at: (game.awaits_bot() && !game.awaits_judge()).then(unix_millis),
            timeline: timeline.map(<&str>::from),
            behind: game.timeline.unwrap_or_default().behind,
            forfeits: alarm.is_some_and(|alarm| alarm.forfeits).into(),
        };
        match self.tx.draft_of(game.id.into()) {
            Some(draft) if draft.version == game.version => draft.columns = Some(columns),
            _ => self.tx.games().write(game, columns).await?,
        }
        game.version += 1;
        self.tx.announce(GameVersion {
            game: game.id,
            version: game.version,
        });
        // Apart, because SQLite rewrites a column's indexes even when its value stays the same.
        if let Some(result) = result(game) {
            let is_listed = game.outcome().is_some() && game.state.drill.is_none();
            sqlx::query("UPDATE games SET result = $2, is_listed = $3 WHERE id = $1")
                .bind(game.id)
                .bind(result)
                .bind(Flag(is_listed))
                .execute(self.tx.db())
                .await?;
            self.tx.signal(Signal::Unindexed);
        }
        if game.awaits_bot() {
            self.tx.signal(Signal::BotsTurn);
        }
        Ok(())
    }

    async fn write(self, game: &Game, columns: GameColumns) -> Result<()> {
        let written = sqlx::query(
            "UPDATE games SET moves = $3, revision = $4, state = $5, deadline = $6,
                 bot_due_at = $7, lease_until = 0, version = $2 + 1,
                 timeline = COALESCE($8, timeline), behind = $9, forfeits = $10
             WHERE id = $1 AND version = $2",
        )
        .bind(game.id)
        .bind(i64::from(game.version))
        .bind(columns.moves)
        .bind(columns.revision)
        .bind(columns.state)
        .bind(columns.deadline)
        .bind(columns.bot_due_at)
        .bind(columns.timeline.map(str::to_owned))
        .bind(columns.behind)
        .bind(columns.forfeits)
        .execute(self.tx.db())
        .await?;
        match written.rows_affected() {
            0 => Err(StoreError::Conflict),
            _ => Ok(()),
        }
    }

    /// A player's running games, newest first.
    pub(crate) async fn running(self, player: PlayerId) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE (white = $1 OR black = $1) AND result IS NULL ORDER BY id DESC";
        Ok(sqlx::query_scalar(sql)
            .bind(player)
            .fetch_all(self.tx.db())
            .await?)
    }

    /// Whether a player has a running game against a person on a clock in minutes.
    pub(crate) async fn has_live_game(self, player: PlayerId) -> Result<bool> {
        let sql = "SELECT id FROM games WHERE (white = $1 OR black = $1) AND result IS NULL
             AND level IS NULL AND priority < $2 LIMIT 1";
        let query = sqlx::query(sql).bind(player).bind(Priority::Board);
        Ok(query.fetch_optional(self.tx.db()).await?.is_some())
    }

    /// A player's running games against people, newest first.
    pub(crate) async fn running_against_people(self, player: PlayerId) -> Result<Vec<Game>> {
        let sql = games!(
            "WHERE (white = $1 OR black = $1) AND result IS NULL AND level IS NULL ORDER BY id DESC"
        );
        self.load(sqlx::query_as(sql).bind(player)).await
    }

    /// The running games against the bot of those in these seats, held against other writers.
    pub(crate) async fn lock_against_bot(self, seats: [Seat; 2]) -> Result<Vec<BotGame>> {
        if (self.tx.prefetched).is_some_and(|read| read.seats == seats && !read.has_bot_games) {
            return Ok(Vec::new());
        }
        let sql = locking!(
            self.tx,
            r#"SELECT id, CASE WHEN state LIKE '%"waits":%' THEN 1 ELSE 0 END AS is_waiting FROM games
               WHERE (white IN ($1, $2) OR black IN ($1, $2)) AND result IS NULL AND level IS NOT NULL
               ORDER BY id"#,
            "FOR UPDATE"
        );
        let [one, other] = seats.map(Seat::player);
        let query = sqlx::query_as(sql).bind(one).bind(other);
        Ok(query.fetch_all(self.tx.db()).await?)
    }

    /// The running games between people that a chat shows.
    pub(crate) async fn running_in(self, chat: Origin) -> Result<Vec<Game>> {
        let sql = games!(
            "WHERE id IN (SELECT subject FROM posts WHERE chat = $1) AND result IS NULL AND level IS NULL"
        );
        self.load(sqlx::query_as(sql).bind(chat)).await
    }

    /// The last game that a player has begun against a person, even if it was aborted.
    pub(crate) async fn last_against_person(self, player: PlayerId) -> Result<Option<Game>> {
        let sql = games!(
            "WHERE id = (SELECT MAX(id) FROM games WHERE (white = $1 OR black = $1) AND level IS NULL)"
        );
        Ok(self.load(sqlx::query_as(sql).bind(player)).await?.pop())
    }

    /// A page of a player's games: the running ones, then those that are listed, each newest first.
    pub(crate) async fn page(self, player: PlayerId, skip: u32, take: u32) -> Result<Vec<Game>> {
        // Each colour's index gives only as many games as could be on this page or before it.
        let sql = games!(
            "WHERE id IN (
                 SELECT id FROM games WHERE (white = $1 OR black = $1) AND result IS NULL
                 UNION ALL SELECT id FROM (SELECT id FROM games WHERE white = $1 AND is_listed = 1
                     ORDER BY id DESC LIMIT $2 + $3) AS with_white
                 UNION ALL SELECT id FROM (SELECT id FROM games WHERE black = $1 AND is_listed = 1
                     ORDER BY id DESC LIMIT $2 + $3) AS with_black)
             ORDER BY result IS NULL DESC, id DESC LIMIT $2 OFFSET $3"
        );
        let query = sqlx::query_as(sql).bind(player).bind(i64::from(take));
        self.load(query.bind(i64::from(skip))).await
    }

    async fn load(self, query: QueryAs<'_, Any, Row, AnyArguments>) -> Result<Vec<Game>> {
        let rows = query.fetch_all(self.tx.db()).await?;
        let read = |row| game(row, &self.tx.store.uptime);
        rows.into_iter().map(read).collect()
    }

    pub(crate) async fn overdue(self, now: Moment, most: u32) -> Result<Vec<GameId>> {
        self.tx.overdue_games(now, most).await
    }

    /// Games at these levels in which the bot owes an answer that nobody is working on, oldest first.
    pub(crate) async fn bot_turns(
        self,
        levels: &std::ops::RangeInclusive<u8>,
        most: u32,
    ) -> Result<Vec<BotTurn>> {
        let turns = sqlx::query_as(
            "SELECT id AS game, COALESCE(white, black) AS opponent, priority, bot_due_at AS since
             FROM games WHERE bot_due_at IS NOT NULL AND lease_until <= $1 AND level BETWEEN $2 AND $3
             ORDER BY bot_due_at LIMIT $4 + 0",
        )
        .bind(unix_millis())
        .bind(i64::from(*levels.start()))
        .bind(i64::from(*levels.end()))
        .bind(i64::from(most))
        .fetch_all(self.tx.db())
        .await?;
        Ok(turns)
    }

    /// Takes on a bot's turn, unless somebody else has. Any write to the game ends the lease.
    pub(crate) async fn lease_bot_turn(self, game: GameId, until: i64) -> Result<bool> {
        let sql = locking!(
            self.tx,
            "SELECT id FROM games WHERE id = $1 AND bot_due_at IS NOT NULL AND lease_until <= $2",
            "FOR UPDATE SKIP LOCKED"
        );
        let free = sqlx::query(sql)
            .bind(game)
            .bind(unix_millis())
            .fetch_optional(self.tx.db())
            .await?;
        if free.is_some() {
            let lease = sqlx::query("UPDATE games SET lease_until = $2, holder = $3 WHERE id = $1");
            lease
                .bind(game)
                .bind(until)
                .bind(self.tx.holder())
                .execute(self.tx.db())
                .await?;
        }
        Ok(free.is_some())
    }
}
