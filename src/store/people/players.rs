//! People, as each platform knows them.

use std::time::Duration;

use crate::game::{PlayerId, Subject};
use crate::model::{Platform, Player};
use crate::store::{Result, Signal, Tx, new_id};

macro_rules! player_columns {
    () => {
        "id, platform, account, name, settings, focus"
    };
}
pub(in crate::store) use player_columns;

macro_rules! players {
    ($rest:literal) => {
        concat!("SELECT ", player_columns!(), " FROM players ", $rest)
    };
}

macro_rules! against_the_bot {
    () => {
        "FROM games WHERE (white = $1 OR black = $1) AND level IS NOT NULL"
    };
}

pub(in crate::store) const ERASE: &[&str] = &[
    "UPDATE players SET account = NULL, name = '', settings = '{}', focus = NULL, last_tap = NULL
     WHERE id = $1",
    concat!(
        "DELETE FROM reviews WHERE subject IN (SELECT id ",
        against_the_bot!(),
        ")"
    ),
    concat!(
        "DELETE FROM posts WHERE subject IN (SELECT id ",
        against_the_bot!(),
        ")"
    ),
    concat!("DELETE ", against_the_bot!()),
    // A game's state names the chat in which each side last acted.
    "UPDATE games SET state = REPLACE(
         state, CAST(COALESCE((SELECT MAX(id) FROM chats WHERE owner = $1), $1) AS TEXT), 'null')
     WHERE white = $1 OR black = $1",
    "DELETE FROM guests WHERE player = $1",
    "UPDATE guests SET inviter = NULL WHERE inviter = $1",
    "UPDATE guests SET transfer_to = NULL WHERE transfer_to = $1",
    "DELETE FROM insights WHERE player = $1",
    "DELETE FROM puzzles_met WHERE player = $1",
    "DELETE FROM puzzle_tries WHERE player = $1",
    "DELETE FROM repetitions WHERE player = $1",
    "DELETE FROM streaks WHERE player = $1",
    "DELETE FROM runs WHERE player = $1",
    "DELETE FROM blocks WHERE player = $1 OR other = $1",
    "DELETE FROM erased_blocks WHERE player = $1",
    "UPDATE reports SET reporter = NULL WHERE reporter = $1",
    // A guest cannot come back, so nothing is kept against them.
    "DELETE FROM bans WHERE player IN (SELECT id FROM players WHERE id = $1 AND platform = 'guest')",
    "DELETE FROM bars WHERE player IN (SELECT id FROM players WHERE id = $1 AND platform = 'guest')",
    "DELETE FROM lines WHERE author = $1",
    "UPDATE lines SET held_for = NULL WHERE held_for = $1",
    "DELETE FROM variant_tallies WHERE player = $1",
    "DELETE FROM opponent_tallies WHERE player = $1",
    "DELETE FROM drill_results WHERE player = $1",
    "DELETE FROM lesson_progress WHERE player = $1",
    "DELETE FROM ratings WHERE player = $1",
    "DELETE FROM rating_changes WHERE player = $1",
    "DELETE FROM members WHERE player = $1",
    "DELETE FROM visits WHERE player = $1",
    "DELETE FROM listed_players WHERE player = $1",
    "DELETE FROM homework_attempts WHERE pupil = $1",
    "DELETE FROM homework_attempts WHERE homework IN (SELECT id FROM homework WHERE coach = $1)",
    "DELETE FROM homework_tasks WHERE pupil = $1",
    "DELETE FROM homework_tasks WHERE homework IN (SELECT id FROM homework WHERE coach = $1)",
    "DELETE FROM class_pupils WHERE player = $1",
    "DELETE FROM homework WHERE coach = $1",
    // Nobody can reach these any more. Their rows may be many, and are left to clean-up.
    "UPDATE uploads SET owner = NULL WHERE owner = $1",
    "DELETE FROM posts WHERE subject IN (SELECT id FROM jobs WHERE player = $1)",
    "DELETE FROM jobs WHERE player = $1",
    "DELETE FROM puzzles WHERE chat IN (SELECT id FROM chats WHERE owner = $1)",
    // Those set in the app are kept under the player's own id.
    "DELETE FROM puzzles WHERE chat = $1",
    // Only the last edits, which take the buttons off the chat's boards, are still to go out.
    "DELETE FROM posts WHERE chat IN (SELECT id FROM chats WHERE owner = $1)
     AND (subject IS NOT NULL OR due_at IS NULL OR message IS NULL)",
    "UPDATE posts SET about = NULL WHERE chat IN (SELECT id FROM chats WHERE owner = $1)",
    // The row lasts until the farewell has been sent; see `prune`.
    "UPDATE chats SET owner = NULL WHERE owner = $1",
];

from_row!(Player: id, platform, account, name, settings, focus);

#[derive(sqlx::FromRow)]
struct FoundRow {
    #[sqlx(flatten)]
    player: Player,
    attendances: i64,
    bans: i64,
}

query_group!(players: Players);

impl Players<'_> {
    pub(crate) async fn get(self, id: PlayerId) -> Result<Player> {
        let query = sqlx::query_as(players!("WHERE id = $1")).bind(id);
        Ok(query.fetch_one(self.tx.db()).await?)
    }

    /// Whether a player is stored, and has not been erased.
    pub(crate) async fn has_account(self, id: PlayerId) -> Result<bool> {
        let query = sqlx::query("SELECT id FROM players WHERE id = $1 AND account IS NOT NULL");
        Ok(query.bind(id).fetch_optional(self.tx.db()).await?.is_some())
    }

    pub(crate) async fn are_none(self) -> Result<bool> {
        let query = sqlx::query("SELECT id FROM players LIMIT 1");
        Ok(query.fetch_optional(self.tx.db()).await?.is_none())
    }

    pub(crate) async fn find(self, platform: Platform, account: &str) -> Result<Option<Player>> {
        // Every event in a chat goes on to ask for its sender's live boards, and for a ban.
        let query = sqlx::query_as::<_, FoundRow>(concat!(
            "SELECT ",
            player_columns!(),
            ", (SELECT COUNT(*) FROM presence WHERE player = players.id) AS attendances,
             (SELECT COUNT(*) FROM bans WHERE player = players.id) AS bans
             FROM players WHERE platform = $1 AND account = $2"
        ));
        let query = query.bind(platform).bind(account);
        let Some(found) = query.fetch_optional(self.tx.db()).await? else {
            return Ok(None);
        };
        self.tx.absent = (found.attendances == 0).then_some(found.player.id);
        self.tx.not_banned = (found.bans == 0).then_some(found.player.id);
        Ok(Some(found.player))
    }

    /// The player behind an account, added if new, under their present name.
    pub(crate) async fn upsert(
        self,
        platform: Platform,
        account: &str,
        name: &str,
    ) -> Result<Player> {
        let known = self.tx.players().find(platform, account).await?;
        let is_new = known.is_none();
        if let Some(known) = known.filter(|known| known.name == name) {
            return Ok(known);
        }
        let row: Player = sqlx::query_as(
            "INSERT INTO players (id, platform, account, name, settings) VALUES ($1, $2, $3, $4, '{}')
             ON CONFLICT (platform, account) DO UPDATE SET name = $4
             RETURNING id, platform, account, name, settings, focus",
        )
        .bind(new_id::<Player>())
        .bind(platform)
        .bind(account)
        .bind(name)
        .fetch_one(self.tx.db())
        .await?;
        if is_new {
            self.tx.blocks().restore(row.id, platform, account).await?;
        }
        Ok(row)
    }

    /// The player, held against other writers until this transaction ends.
    pub(crate) async fn lock(self, id: PlayerId) -> Result<Player> {
        let sql = locking!(self.tx, players!("WHERE id = $1"), "FOR UPDATE");
        Ok(sqlx::query_as(sql).bind(id).fetch_one(self.tx.db()).await?)
    }

    /// Records a tap. False if it repeats the player's last recorded one within `window`.
    pub(crate) async fn record_tap(
        self,
        player: PlayerId,
        tap: &str,
        window: Duration,
    ) -> Result<bool> {
        let recorded = sqlx::query(
            "UPDATE players SET last_tap = $2, last_tap_at = $3
             WHERE id = $1 AND (COALESCE(last_tap, '') <> $2 OR last_tap_at + $4 <= $3)",
        )
        .bind(player)
        .bind(tap)
        .bind(self.tx.now())
        .bind(window.as_millis() as i64)
        .execute(self.tx.db())
        .await?;
        Ok(recorded.rows_affected() == 1)
    }

    /// Moves a player's focus on to what has come of it, unless they have turned to something else.
    pub(crate) async fn advance_focus(
        self,
        player: PlayerId,
        from: Subject,
        to: Subject,
    ) -> Result<()> {
        let query = sqlx::query("UPDATE players SET focus = $3 WHERE id = $1 AND focus = $2");
        query
            .bind(player)
            .bind(from)
            .bind(to)
            .execute(self.tx.db())
            .await?;
        Ok(())
    }

    pub(crate) async fn set_settings(self, player: PlayerId, settings: &str) -> Result<()> {
        let query = sqlx::query("UPDATE players SET settings = $2 WHERE id = $1");
        query
            .bind(player)
            .bind(settings)
            .execute(self.tx.db())
            .await?;
        Ok(())
    }

    pub(crate) async fn set_focus(self, player: PlayerId, focus: Subject) -> Result<()> {
        let query = sqlx::query("UPDATE players SET focus = $2 WHERE id = $1");
        query.bind(player).bind(focus).execute(self.tx.db()).await?;
        Ok(())
    }

    /// Erases all that is known of a player. Their games against people stay, with a seat that
    /// leads to nobody.
    pub(crate) async fn erase(self, player: PlayerId) -> Result<()> {
        self.tx.signal(Signal::Discarded);
        self.tx.sign_ins().end_all(player).await?;
        for &statement in ERASE {
            sqlx::query(statement)
                .bind(player)
                .execute(self.tx.db())
                .await?;
        }
        Ok(())
    }
}
