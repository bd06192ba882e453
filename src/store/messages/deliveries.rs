//! The scheduler's side of the outbox: which are due, who is sending them, and how that went.
//!
//! A scheduler leases the chat, not the message. That keeps one call in flight for each chat, in order,
//! whichever process makes it.

use super::chats::chat_columns;
use super::outbox::{TRAFFIC_OF_A_MESSAGE, message_columns};
use crate::model::Platform;
use crate::priority::Priority;
use crate::store::{Chat, OutboxMessage, Result, Tx, unix_millis};

/// A message that needs sending or editing, in a chat that may be written to now.
#[derive(Clone, Debug, sqlx::FromRow)]
pub(crate) struct Due {
    #[sqlx(flatten)]
    pub message: OutboxMessage,
    #[sqlx(flatten)]
    pub chat: Chat,
    /// Since when it has been due, in Unix milliseconds.
    #[sqlx(rename = "due_at")]
    pub since: i64,
    /// The theoretical arrival time of the chat's rate limiter (GCRA), in Unix microseconds.
    pub spent_at: i64,
    pub priority: Priority,
    /// Sends since it was last shown that got no answer.
    pub unanswered: i64,
    /// How many messages [`Deliveries::due`] found behind in chats that nobody is sending to, due
    /// now or later. It stops counting at one more than it was asked for.
    #[sqlx(default)]
    pub behind: i64,
}

/// The right to send to a chat, and what the send costs it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lease {
    pub until: i64,
    pub spent_at: i64,
    /// The chat's next send waits for this.
    pub ready_at: i64,
}

#[derive(Clone, Debug)]
pub(crate) enum Settlement {
    /// The message is up to date. A new one comes with the platform's id for it.
    Done(Option<String>),
    /// The same, but what had to follow the send failed, so the message stays due.
    Again(Option<String>),
    /// The platform no longer has it, so it must be sent anew.
    Lost,
    /// Nothing is sent to the chat until then.
    Postponed {
        until: i64,
        failed: bool,
    },
    /// The call got no answer, and may have been carried out. The message is held back until then.
    Unanswered {
        until: i64,
    },
    ChatClosed,
    ChatMoved(String),
    /// An unopened private chat now has this address. The message is still to be sent.
    ChatOpened(String),
}

/// CROSS JOIN makes SQLite start from the few messages that are behind, not from every chat.
///
/// SQLite plans a statement anew at every use if a bare parameter is its limit, or is compared for
/// equality in a join or beside a range. So frequent statements say `CAST($1 AS TEXT)` and `$4 + 0`.
macro_rules! unleased {
    () => {
        " FROM posts CROSS JOIN chats WHERE chats.id = posts.chat AND due_at IS NOT NULL
          AND platform = CAST($1 AS TEXT) AND lease_until <= $2 AND priority <= $3"
    };
}

macro_rules! select_due {
    () => {
        concat!(
            "SELECT ",
            message_columns!(),
            ", ",
            chat_columns!(),
            ", due_at, spent_at, priority, unanswered"
        )
    };
}

/// Since when a message could have been sent. A chat that has just been sent to goes to the back.
macro_rules! sendable_at {
    () => {
        "CASE WHEN due_at > ready_at THEN due_at ELSE ready_at END"
    };
}

query_group!(deliveries: Deliveries);

impl Deliveries<'_> {
    /// The most urgent first, down to the class `lowest`. Within a class, chats take turns. A chat
    /// may appear more than once.
    pub(crate) async fn due(
        self,
        platform: Platform,
        now: i64,
        lowest: Priority,
        most: usize,
    ) -> Result<Vec<Due>> {
        // Turns are taken among the first few by the index, so that a long queue is never sorted.
        // PostgreSQL checks only the outer conditions again once it has its locks.
        let sql = locking!(
            self.tx,
            concat!(
                select_due!(),
                ", (SELECT COUNT(*) FROM (SELECT 1",
                unleased!(),
                " LIMIT $4 + 1) AS counted) AS behind FROM (SELECT posts.id AS candidate",
                unleased!(),
                " AND due_at <= $2 AND ready_at <= $2 ORDER BY priority, due_at, posts.id LIMIT 128) AS first
                 CROSS JOIN posts CROSS JOIN chats WHERE posts.id = candidate AND chats.id = chat
                 AND due_at <= $2 AND ready_at <= $2 AND lease_until <= $2 ORDER BY priority, ",
                sendable_at!(),
                ", due_at, posts.id LIMIT $4 + 0"
            ),
            "FOR UPDATE OF chats, posts SKIP LOCKED"
        );
        let query = sqlx::query_as(sql).bind(platform).bind(now).bind(lowest);
        Ok(query.bind(most as i64).fetch_all(self.tx.db()).await?)
    }

    /// The message that has waited longest, if since `before`, in the classes after `above` down
    /// to `lowest`.
    pub(crate) async fn overdue(
        self,
        platform: Platform,
        now: i64,
        before: i64,
        above: Priority,
        lowest: Priority,
    ) -> Result<Option<Due>> {
        let sql = locking!(
            self.tx,
            concat!(
                select_due!(),
                unleased!(),
                " AND priority > $4 AND due_at <= $5 AND ready_at <= $2
                 ORDER BY due_at, posts.id LIMIT 1"
            ),
            "FOR UPDATE OF chats, posts SKIP LOCKED"
        );
        let query = sqlx::query_as(sql).bind(platform).bind(now).bind(lowest);
        let query = query.bind(above).bind(before);
        Ok(query.fetch_optional(self.tx.db()).await?)
    }

    /// When the next message falls due in a chat that nobody is sending to, down to the class `lowest`.
    pub(crate) async fn next_due(
        self,
        platform: Platform,
        now: i64,
        lowest: Priority,
    ) -> Result<Option<i64>> {
        let sql = concat!("SELECT MIN(", sendable_at!(), ")", unleased!());
        let query = sqlx::query_scalar(sql)
            .bind(platform)
            .bind(now)
            .bind(lowest);
        Ok(query.fetch_one(self.tx.db()).await?)
    }

    pub(crate) async fn lease(self, due: &Due, lease: Lease) -> Result<()> {
        sqlx::query(
            "UPDATE chats SET lease_until = $2, spent_at = $3, ready_at = $4, holder = $5 WHERE id = $1",
        )
        .bind(due.chat.id)
        .bind(lease.until)
        .bind(lease.spent_at)
        .bind(lease.ready_at)
        .bind(self.tx.holder())
        .execute(self.tx.db())
        .await?;
        Ok(())
    }

    /// Records how a send went, and gives the chat back. Does nothing if the lease was taken over.
    pub(crate) async fn settle(
        self,
        due: &Due,
        lease: Lease,
        settlement: &Settlement,
        now: i64,
    ) -> Result<()> {
        // A closed topic refuses its messages, but the forum's other topics need not wait for it.
        let is_in_topic = due.message.thread.is_some();
        let ready_at = match settlement {
            Settlement::Postponed { failed: true, .. } if is_in_topic => lease.ready_at.max(now),
            Settlement::Postponed { until, .. } => lease.ready_at.max(*until),
            _ => lease.ready_at.max(now),
        };
        let released = sqlx::query(
            "UPDATE chats SET lease_until = 0, ready_at = $3, closed = closed | $4
             WHERE id = $1 AND holder = $5 AND lease_until IN ($2, 0)",
        )
        .bind(due.chat.id)
        .bind(lease.until)
        .bind(ready_at)
        .bind(i64::from(matches!(settlement, Settlement::ChatClosed)))
        .bind(self.tx.holder())
        .execute(self.tx.db())
        .await?;
        if released.rows_affected() == 0 {
            return Ok(());
        }
        let message = due.message.id;
        match settlement {
            Settlement::Done(sent_as) => {
                self.mark_shown(&due.message, sent_as.as_deref(), now)
                    .await?
            }
            Settlement::Again(sent_as) => {
                self.record_platform_id(&due.message, sent_as.as_deref())
                    .await?
            }
            // The message stays due: its next turn finds the chat closed, and sends nothing.
            Settlement::ChatClosed | Settlement::Postponed { failed: false, .. } => {}
            Settlement::Postponed {
                failed: true,
                until,
            } => {
                let to_the_back = sqlx::query(
                    "UPDATE posts SET failures = failures + 1, due_at = $2
                     WHERE id = $1 AND due_at IS NOT NULL",
                );
                to_the_back
                    .bind(message)
                    .bind(if is_in_topic { *until } else { now })
                    .execute(self.tx.db())
                    .await?;
            }
            Settlement::Unanswered { until } => {
                let hold = "UPDATE posts SET unanswered = unanswered + 1, due_at = $2
                     WHERE id = $1 AND due_at IS NOT NULL";
                let hold = sqlx::query(hold).bind(message).bind(until);
                hold.execute(self.tx.db()).await?;
            }
            Settlement::Lost => {
                let unsend =
                    sqlx::query("UPDATE posts SET message = NULL, ticket = NULL WHERE id = $1");
                unsend.bind(message).execute(self.tx.db()).await?;
            }
            Settlement::ChatOpened(address) => {
                if let Some(owner) = due.chat.owner {
                    let chats = self.tx.chats();
                    chats.mark_opened(due.chat.platform, owner, address).await?;
                }
            }
            Settlement::ChatMoved(to) => {
                self.tx
                    .chats()
                    .change_address(due.chat.platform, &due.chat.address, to)
                    .await?
            }
        }
        Ok(())
    }

    async fn record_platform_id(
        self,
        message: &OutboxMessage,
        sent_as: Option<&str>,
    ) -> Result<()> {
        if let Some(sent_as) = sent_as {
            self.tx
                .outbox()
                .release_replaced(message, unix_millis())
                .await?;
            let count = sqlx::query(
                "UPDATE chats SET traffic = traffic + $2, newest_post = $3 WHERE id = $1",
            );
            count
                .bind(message.chat)
                .bind(TRAFFIC_OF_A_MESSAGE)
                .bind(message.id)
                .execute(self.tx.db())
                .await?;
            // A board that has opened a round takes its game's class from now on.
            let sent = sqlx::query(
                "UPDATE posts SET message = $2,
                     priority = COALESCE((SELECT priority FROM games WHERE id = subject), priority),
                     sent_at_traffic = COALESCE((SELECT traffic FROM chats WHERE chats.id = posts.chat), 0)
                 WHERE id = $1");
            sent.bind(message.id)
                .bind(sent_as)
                .execute(self.tx.db())
                .await?;
        }
        Ok(())
    }

    async fn mark_shown(
        self,
        message: &OutboxMessage,
        sent_as: Option<&str>,
        now: i64,
    ) -> Result<()> {
        self.tx
            .deliveries()
            .record_platform_id(message, sent_as)
            .await?;
        // A message that changed on its way goes to the back, so that a chat's games take turns.
        sqlx::query(
            "UPDATE posts SET shown = $2, failures = 0, unanswered = 0,
                 due_at = CASE WHEN wanted > $2 AND due_at IS NOT NULL THEN $3 END
             WHERE id = $1",
        )
        .bind(message.id)
        .bind(message.wanted)
        .bind(now)
        .execute(self.tx.db())
        .await?;
        if message.subject.is_none() {
            let drop = sqlx::query(
                "DELETE FROM posts WHERE id = $1 AND subject IS NULL AND due_at IS NULL
                 AND (about IS NULL OR message IS NULL)",
            );
            drop.bind(message.id).execute(self.tx.db()).await?;
        }
        Ok(())
    }

    /// The theoretical arrival time of a platform's rate limiter, locked against other schedulers.
    pub(crate) async fn lock_budget(self, platform: Platform) -> Result<i64> {
        let sql = locking!(
            self.tx,
            "SELECT spent_at FROM budgets WHERE platform = $1",
            "FOR UPDATE"
        );
        Ok(sqlx::query_scalar(sql)
            .bind(platform)
            .fetch_optional(self.tx.db())
            .await?
            .unwrap_or(0))
    }

    pub(crate) async fn spend_budget(self, platform: Platform, spent_at: i64) -> Result<()> {
        sqlx::query("INSERT INTO budgets VALUES ($1, $2) ON CONFLICT (platform) DO UPDATE SET spent_at = $2")
            .bind(platform)
            .bind(spent_at)
            .execute(self.tx.db())
            .await?;
        Ok(())
    }
}
