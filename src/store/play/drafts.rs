//! Many moves to a statement.
//!
//! Each SQLite statement is a hand-over to another thread, during which all other writers wait. So
//! a move between two players on the live board is first tried in a *draft*: a transaction with no
//! connection, on a copy of the game that the caller holds. A draft can do three things: name the
//! players as present, save the game once, and put its messages behind. Any other query fails.
//!
//! The drafts that are waiting when the writer comes free are written by two statements in one
//! ordinary, synced transaction, which also checks all that each draft took for granted. A draft
//! that fails for any reason has written nothing, and its work is done again in a real transaction.

use std::collections::HashMap;
use std::time::Duration;

use tokio::sync::oneshot;

use crate::game::{Game, GameId, PlayerId};
use crate::store::database::draft::{Draft, Queued};
use crate::store::database::handle::Backend;
use crate::store::people::sign_ins::{SignInId, valid};
use crate::store::{Result, Store, StoreError, Tx, to_json, unix_millis};

/// A draft starts the opponent's clock before it waits for the writer. One that has waited longer
/// than this is not written, so that they are never charged for a long queue.
const LONGEST_WAIT: Duration = Duration::from_millis(100);

macro_rules! is_present {
    ($player:literal) => {
        concat!(
            "EXISTS (SELECT 1 FROM presence CROSS JOIN presence_leases AS lease USING (process)
                 WHERE game = games.id AND player = ",
            $player,
            " AND lease.lease_until > $2)"
        )
    };
}

pub(in crate::store) const WRITE_GAMES: &str = concat!(
    "WITH drafts AS MATERIALIZED (SELECT jsonb(value) AS draft FROM json_each($3))
     UPDATE games SET moves = draft ->> 'moves', revision = draft ->> 'revision',
         state = draft ->> 'state', deadline = draft ->> 'deadline',
         bot_due_at = draft ->> 'bot_due_at', lease_until = 0, version = version + 1,
         timeline = COALESCE(draft ->> 'timeline', timeline), behind = draft ->> 'behind',
         forfeits = draft ->> 'forfeits'
     FROM drafts WHERE games.id = draft ->> 'game' AND version = draft ->> 'version' AND EXISTS (",
    valid!(
        "1",
        "sign_ins.id = draft ->> 'sign_in' AND player = draft ->> 'mover'"
    ),
    ") AND ",
    is_present!("white"),
    " AND ",
    is_present!("black"),
    " RETURNING id"
);

/// A message that is held back already, and that nobody is sending, will show the move as it is.
/// Leaving its row alone keeps its pages out of the commit.
pub(in crate::store) const WRITE_MESSAGES: &str = "
    WITH drafts AS MATERIALIZED (SELECT value ->> 0 AS game, value ->> 1 AS due FROM json_each($2))
    UPDATE posts SET wanted = wanted + 1, due_at = CASE WHEN due_at < due THEN due_at ELSE due END
    FROM drafts WHERE subject = game AND (due_at IS NULL OR due_at <= $1 OR due_at > due
        OR (SELECT lease_until FROM chats WHERE chats.id = chat) > 0)";

impl Store {
    /// A draft of a move in a game between people, which `seen` is a committed version of.
    ///
    /// PostgreSQL has none. Its transactions do not wait for each other, and only a row's lock can
    /// order a move and a player's leaving the live board in another process.
    pub(crate) fn draft(&self, seen: &Game, mover: PlayerId, sign_in: SignInId) -> Option<Tx> {
        let [white, black] = seen.seats;
        let draft = Draft {
            game: seen.id,
            version: seen.version,
            sign_in: sign_in.get(),
            mover,
            players: [white.player()?, black.player()?],
            begun_at: self.now(),
            is_spoiled: false,
            columns: None,
            messages_due_at: None,
        };
        matches!(self.backend, Backend::Sqlite { .. }).then(|| self.drafting(draft))
    }

    /// Returns once the draft is on the disk.
    pub(in crate::store) async fn commit_draft(&self, draft: Draft) -> Result<()> {
        if draft.is_spoiled || draft.columns.is_none() {
            return Err(StoreError::Conflict);
        }
        let (ack, committed) = oneshot::channel();
        if self.drafts.push((draft, ack)) {
            self.spawn_batch();
        }
        committed.await.map_err(|_| StoreError::Conflict)
    }

    /// The batch is a task of its own, so that it does not end with the socket that began it.
    fn spawn_batch(&self) {
        let store = self.clone();
        tokio::spawn(async move {
            let tx = store.begin().await;
            let batch = store.drafts.take();
            if let Err(error) = async { write(tx?, batch).await }.await {
                tracing::warn!(%error, "a batch of moves was not written, so each is tried alone");
            }
        });
    }
}

async fn write(mut tx: Tx, mut batch: HashMap<GameId, Queued>) -> Result<()> {
    let now = tx.now();
    batch.retain(|_, (draft, _)| now.since(draft.begun_at) <= LONGEST_WAIT);
    let drafts: Vec<_> = batch.values().map(|(draft, _)| draft).collect();
    let games: Vec<GameId> = sqlx::query_scalar(WRITE_GAMES)
        .bind(tx.wall_clock())
        .bind(unix_millis())
        .bind(to_json(&drafts))
        .fetch_all(tx.db())
        .await?;
    let written: Vec<_> = games.iter().filter_map(|id| batch.remove(id)).collect();
    // The others need not wait for the disk before they try again.
    drop(batch);
    let due = |(draft, _): &Queued| Some((draft.game, draft.messages_due_at?));
    sqlx::query(WRITE_MESSAGES)
        .bind(unix_millis())
        .bind(to_json(&written.iter().filter_map(due).collect::<Vec<_>>()))
        .execute(tx.db())
        .await?;
    tx.commit().await?;
    for (_, ack) in written {
        let _ = ack.send(());
    }
    Ok(())
}
