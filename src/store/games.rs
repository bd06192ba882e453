//! Games: their start, moves and state, and the columns by which workers find them.

use super::columns::{read_line, write_moves};
use super::{Result, Signal, StoreError, Tx, from_json, to_json, unix_millis};
use crate::game::{Game, GameId, Id, Moment, Outcome, PlayerId, Seat};
use crate::notation::write_fen;
use crate::rules::{Side, Variant};

/// A game in which the bot owes a move or an answer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BotTurn {
    pub game: GameId,
    pub opponent: PlayerId,
    /// Unix milliseconds.
    pub since: i64,
}

/// How many games of a variant a player has finished against one opponent with one result.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tally {
    pub variant: Variant,
    pub opponent: Seat,
    /// `None` for draws.
    pub won: Option<bool>,
    pub games: i64,
}

#[derive(sqlx::FromRow)]
struct Row {
    id: i64,
    variant: String,
    start: String,
    moves: String,
    white: Option<i64>,
    black: Option<i64>,
    level: Option<i64>,
    revision: i64,
    state: String,
}

macro_rules! games {
    ($rest:literal) => {
        concat!(
            "SELECT id, variant, start, moves, white, black, level, revision, state FROM games ",
            $rest
        )
    };
}

fn seat(player: Option<i64>, level: Option<i64>) -> Result<Seat> {
    match (player, level) {
        (Some(player), _) => Ok(Seat::Player(Id::new(player))),
        (None, Some(level)) => Ok(Seat::Bot {
            level: level.try_into().map_err(StoreError::broken)?,
        }),
        (None, None) => Err(StoreError::broken("an empty seat")),
    }
}

fn game(row: Row) -> Result<Game> {
    Ok(Game {
        id: Id::new(row.id),
        line: read_line(&row.variant, &row.start, &row.moves)?,
        seats: [seat(row.white, row.level)?, seat(row.black, row.level)?],
        revision: row.revision.try_into().map_err(StoreError::broken)?,
        state: from_json(&row.state)?,
    })
}

fn result(game: &Game) -> Option<&'static str> {
    game.state.ending.map(|ending| match ending.outcome() {
        Some(Outcome::Win(Side::White)) => "white",
        Some(Outcome::Win(Side::Black)) => "black",
        Some(Outcome::Draw) => "draw",
        None => "aborted",
    })
}

impl Tx {
    pub(crate) async fn game(&mut self, id: GameId) -> Result<Option<Game>> {
        self.fetch_game(games!("WHERE id = $1"), id).await
    }

    /// The game, held against other writers until this transaction ends.
    pub(crate) async fn lock_game(&mut self, id: GameId) -> Result<Option<Game>> {
        self.fetch_game(locking!(self, games!("WHERE id = $1"), "FOR UPDATE"), id)
            .await
    }

    async fn fetch_game(&mut self, sql: &'static str, id: GameId) -> Result<Option<Game>> {
        sqlx::query_as(sql)
            .bind(id.get())
            .fetch_optional(self.db())
            .await?
            .map(game)
            .transpose()
    }

    pub(crate) async fn add_game(&mut self, game: &Game) -> Result<()> {
        let player = |side| game.seat(side).player().map(Id::get);
        sqlx::query(
            "INSERT INTO games (id, variant, start, moves, white, black, level, revision, state)
             VALUES ($1, $2, $3, '', $4, $5, $6, $7, '{}')",
        )
        .bind(game.id.get())
        .bind(game.line.variant().name())
        .bind(write_fen(&game.line.start()))
        .bind(player(Side::White))
        .bind(player(Side::Black))
        .bind(game.bot().map(|(_, level)| i64::from(level)))
        .bind(i64::from(game.revision))
        .execute(self.db())
        .await?;
        self.save_game(game, game.revision).await
    }

    /// Writes a game, provided that it is still at the revision at which it was read.
    pub(crate) async fn save_game(&mut self, game: &Game, read_at: u32) -> Result<()> {
        let written = sqlx::query(
            "UPDATE games SET moves = $3, revision = $4, state = $5, deadline = $6,
                 bot_due_at = $7, lease_until = 0
             WHERE id = $1 AND revision = $2",
        )
        .bind(game.id.get())
        .bind(i64::from(read_at))
        .bind(write_moves(&game.line))
        .bind(i64::from(game.revision))
        .bind(to_json(&game.state))
        .bind(game.deadline().map(|deadline| deadline.0))
        .bind(game.awaits_bot().then(unix_millis))
        .execute(self.db())
        .await?;
        if written.rows_affected() == 0 {
            return Err(StoreError::Conflict);
        }
        // Apart, because SQLite rewrites a column's indexes even when its value stays the same.
        if let Some(result) = result(game) {
            let end = sqlx::query("UPDATE games SET result = $2 WHERE id = $1");
            end.bind(game.id.get())
                .bind(result)
                .execute(self.db())
                .await?;
        }
        if game.awaits_bot() {
            self.signal(Signal::BotsTurn);
        }
        Ok(())
    }

    /// A player's running games, newest first.
    pub(crate) async fn running_games(&mut self, player: PlayerId) -> Result<Vec<Game>> {
        let sql = games!("WHERE (white = $1 OR black = $1) AND result IS NULL ORDER BY id DESC");
        let rows = sqlx::query_as(sql)
            .bind(player.get())
            .fetch_all(self.db())
            .await?;
        rows.into_iter().map(game).collect()
    }

    /// A page of a player's games: the running ones, then the rest, each newest first.
    pub(crate) async fn games_of(
        &mut self,
        player: PlayerId,
        skip: u32,
        take: u32,
    ) -> Result<Vec<Game>> {
        let sql = games!(
            "WHERE (white = $1 OR black = $1) AND COALESCE(result, '') <> 'aborted'
             ORDER BY result IS NULL DESC, id DESC LIMIT $2 OFFSET $3"
        );
        let query = sqlx::query_as(sql)
            .bind(player.get())
            .bind(i64::from(take))
            .bind(i64::from(skip));
        query
            .fetch_all(self.db())
            .await?
            .into_iter()
            .map(game)
            .collect()
    }

    pub(crate) async fn tallies(&mut self, player: PlayerId) -> Result<Vec<Tally>> {
        type Row = (String, Option<i64>, Option<i64>, Option<i64>, String, i64);
        let rows: Vec<Row> = sqlx::query_as(
            "SELECT variant, white, black, level, result, COUNT(*) FROM games
             WHERE (white = $1 OR black = $1) AND result <> 'aborted'
             GROUP BY variant, white, black, level, result ORDER BY MAX(id) DESC",
        )
        .bind(player.get())
        .fetch_all(self.db())
        .await?;
        let tally = |(variant, white, black, level, result, games): Row| {
            let (own, other) = if white == Some(player.get()) {
                ("white", black)
            } else {
                ("black", white)
            };
            Ok(Tally {
                variant: variant.parse().map_err(StoreError::broken)?,
                opponent: seat(other, level)?,
                won: (result != "draw").then_some(result == own),
                games,
            })
        };
        rows.into_iter().map(tally).collect()
    }

    pub(crate) async fn overdue_games(&mut self, now: Moment, most: u32) -> Result<Vec<GameId>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM games WHERE deadline <= $1 ORDER BY deadline LIMIT $2",
        );
        let ids = query
            .bind(now.0)
            .bind(i64::from(most))
            .fetch_all(self.db())
            .await?;
        Ok(ids.into_iter().map(Id::new).collect())
    }

    /// Games at these levels in which the bot owes an answer that nobody is working on, oldest first.
    pub(crate) async fn bot_turns(
        &mut self,
        levels: &std::ops::RangeInclusive<u8>,
        most: u32,
    ) -> Result<Vec<BotTurn>> {
        let rows: Vec<(i64, i64, i64)> = sqlx::query_as(
            "SELECT id, COALESCE(white, black), bot_due_at FROM games
             WHERE bot_due_at IS NOT NULL AND lease_until <= $1 AND level BETWEEN $2 AND $3
             ORDER BY bot_due_at LIMIT $4",
        )
        .bind(unix_millis())
        .bind(i64::from(*levels.start()))
        .bind(i64::from(*levels.end()))
        .bind(i64::from(most))
        .fetch_all(self.db())
        .await?;
        let turn = |(game, opponent, since)| BotTurn {
            game: Id::new(game),
            opponent: Id::new(opponent),
            since,
        };
        Ok(rows.into_iter().map(turn).collect())
    }

    /// Takes on a bot's turn, unless somebody else has. Any write to the game ends the lease.
    pub(crate) async fn lease_bot_turn(&mut self, game: GameId, until: i64) -> Result<bool> {
        let sql = locking!(
            self,
            "SELECT id FROM games WHERE id = $1 AND bot_due_at IS NOT NULL AND lease_until <= $2",
            "FOR UPDATE SKIP LOCKED"
        );
        let free = sqlx::query(sql)
            .bind(game.get())
            .bind(unix_millis())
            .fetch_optional(self.db())
            .await?;
        if free.is_some() {
            let lease = sqlx::query("UPDATE games SET lease_until = $2, holder = $3 WHERE id = $1");
            lease
                .bind(game.get())
                .bind(until)
                .bind(self.holder())
                .execute(self.db())
                .await?;
        }
        Ok(free.is_some())
    }
}
