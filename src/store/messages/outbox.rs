//! The transactional outbox: the messages that the bot wants each chat to show.
//!
//! In SQL a message is a row of `posts`, and its view spec is the column `card`.

use std::time::Duration;

use crate::game::{Id, Subject};
use crate::priority::Priority;
use crate::store::database::handle::Backend;
use crate::store::{ChatId, Result, Signal, Tx, new_id, unix_millis};

#[derive(Clone, Debug, sqlx::FromRow)]
pub(crate) struct OutboxMessage {
    pub id: Id<OutboxMessage>,
    pub chat: ChatId,
    pub thread: Option<String>,
    /// What it follows. It is shown afresh whenever that changes.
    pub subject: Option<Subject>,
    /// What a reply to it means: its subject, a former subject, or the game that it tells of. A row
    /// with neither is deleted once it has been sent.
    pub about: Option<Subject>,
    /// What it is to show, as JSON.
    pub spec: String,
    /// The platform's id for it, once sent.
    pub sent_as: Option<String>,
    pub reply_to: Option<String>,
    pub ticket: Option<String>,
    pub(in crate::store) wanted: i64,
    /// Failed tries since it was last shown.
    pub failures: i64,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct NewMessage {
    pub thread: Option<String>,
    pub subject: Option<Subject>,
    /// What a reply to it means, if it has no subject.
    pub about: Option<Subject>,
    pub spec: String,
    /// A message already in the chat, to be edited.
    pub sent_as: Option<String>,
    pub reply_to: Option<String>,
    pub ticket: Option<String>,
    /// How long to hold it back, unless it is refreshed sooner.
    pub delay: Duration,
    /// The board of a game or a puzzle has a class of its own, whatever this says.
    pub priority: Priority,
    /// Whether it is one of a whole round's first boards. No clock runs until they arrive, so until
    /// it has been sent it gives way to the boards of games that are under way.
    pub opens_a_round: bool,
}

macro_rules! message_columns {
    () => {
        "posts.id AS id, chat, thread, subject, card AS spec, message AS sent_as, reply_to, ticket,
         COALESCE(subject, about) AS about, wanted, failures"
    };
}
pub(in crate::store) use message_columns;

/// One of the bot's messages takes as much of a screen as this many lines of people's talk.
pub(in crate::store) const TRAFFIC_OF_A_MESSAGE: i64 = 3;

fn after(delay: Duration) -> i64 {
    unix_millis() + delay.as_millis() as i64
}

/// Puts a message behind, due at `$2` at the latest.
macro_rules! behind {
    () => {
        "wanted = wanted + 1, due_at = CASE WHEN due_at < $2 THEN due_at ELSE $2 END"
    };
}

/// The class of a message: that of its subject's boards, if it has any.
macro_rules! priority_of {
    ($subject:literal, $otherwise:literal) => {
        concat!(
            "COALESCE((SELECT priority FROM games WHERE id = ",
            $subject,
            "), (SELECT 1 FROM puzzles WHERE id = ",
            $subject,
            "), ",
            $otherwise,
            ")"
        )
    };
}

macro_rules! shown_as {
    () => {
        concat!(
            "SELECT ",
            message_columns!(),
            " FROM posts WHERE chat = $1 AND message = $2"
        )
    };
}

query_group!(outbox: Outbox);

impl Outbox<'_> {
    pub(crate) async fn add(self, chat: ChatId, message: NewMessage) -> Result<()> {
        sqlx::query(concat!(
            "INSERT INTO posts (id, chat, thread, subject, card, message, reply_to, ticket, wanted, due_at, about, priority)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, 1, $9, $10, COALESCE($12, ",
 priority_of!("$4", "$11"), "))"))
        .bind(new_id::<OutboxMessage>())
        .bind(chat)
        .bind(message.thread)
        .bind(message.subject)
        .bind(message.spec)
        .bind(message.sent_as)
        .bind(message.reply_to)
        .bind(message.ticket)
        .bind(after(message.delay)).bind(message.about)
        .bind(message.priority)
        .bind(message.opens_a_round.then_some(Priority::Board))
        .execute(self.tx.db())
        .await?;
        self.tx.signal(Signal::OutboxChanged);
        Ok(())
    }

    /// Has every message about a subject shown afresh, within `delay`.
    pub(crate) async fn refresh(self, subject: Subject, delay: Duration) -> Result<()> {
        if let Some(draft) = self.tx.draft_of(subject) {
            let due_at = draft.messages_due_at.unwrap_or(i64::MAX).min(after(delay));
            draft.messages_due_at = Some(due_at);
            self.wake_schedulers(delay);
            return Ok(());
        }
        // Locked in the order in which a scheduler settles them.
        let query = sqlx::query(match self.tx.store.backend {
            Backend::Sqlite { .. } => {
                concat!("UPDATE posts SET ", behind!(), " WHERE subject = $1")
            }
            Backend::Postgres(_) => concat!(
                "UPDATE posts SET ",
                behind!(),
                " WHERE id IN (SELECT id FROM posts WHERE subject = $1 ORDER BY id FOR UPDATE)"
            ),
        });
        query
            .bind(subject)
            .bind(after(delay))
            .execute(self.tx.db())
            .await?;
        self.wake_schedulers(delay);
        Ok(())
    }

    pub(crate) async fn refresh_one(
        self,
        message: Id<OutboxMessage>,
        delay: Duration,
    ) -> Result<()> {
        let query = sqlx::query(concat!("UPDATE posts SET ", behind!(), " WHERE id = $1"));
        query
            .bind(message)
            .bind(after(delay))
            .execute(self.tx.db())
            .await?;
        self.wake_schedulers(delay);
        Ok(())
    }

    /// They also look once a second, which is soon enough for a message that is due later.
    fn wake_schedulers(self, delay: Duration) {
        if delay <= Duration::from_secs(1) {
            self.tx.signal(Signal::OutboxChanged);
        }
    }

    /// Gives a message another spec and subject. If it loses its subject, it stays about it.
    pub(crate) async fn rewrite(
        self,
        message: Id<OutboxMessage>,
        subject: Option<Subject>,
        spec: &str,
    ) -> Result<()> {
        sqlx::query(concat!(
            "UPDATE posts SET about = COALESCE(subject, about), subject = $3, card = $4, priority = ", priority_of!("$3", "$5"), ", ",
            behind!(),
            " WHERE id = $1"
        ))
        .bind(message)
        .bind(unix_millis())
        .bind(subject)
        .bind(spec)
        .bind(Priority::Answer)
        .execute(self.tx.db())
        .await?;
        self.tx.signal(Signal::OutboxChanged);
        Ok(())
    }

    /// Changes what a reply means, for a message that has no subject.
    pub(crate) async fn set_about(
        self,
        message: Id<OutboxMessage>,
        about: Option<Subject>,
    ) -> Result<()> {
        let query = sqlx::query("UPDATE posts SET about = $2 WHERE id = $1");
        query
            .bind(message)
            .bind(about)
            .execute(self.tx.db())
            .await?;
        Ok(())
    }

    /// Whether enough has been posted below a message to push it off a phone's screen.
    pub(crate) async fn buried(self, message: Id<OutboxMessage>) -> Result<bool> {
        let sql = "SELECT traffic - sent_at_traffic FROM posts CROSS JOIN chats
             WHERE posts.id = $1 AND chats.id = chat AND message IS NOT NULL";
        let below: Option<i64> = sqlx::query_scalar(sql)
            .bind(message)
            .fetch_optional(self.tx.db())
            .await?;
        Ok(below.is_some_and(|below| below >= TRAFFIC_OF_A_MESSAGE))
    }

    /// Gives a live message its last spec, to be shown once the chat has a new live message about
    /// the same thing. So the chat is never without that thing's buttons. A message not known to be
    /// sent waits too, since it may be on its way.
    pub(crate) async fn supersede(self, message: Id<OutboxMessage>, spec: &str) -> Result<()> {
        self.tx.outbox().rewrite(message, None, spec).await?;
        let sql = "UPDATE posts SET due_at = NULL WHERE id = $1";
        sqlx::query(sql).bind(message).execute(self.tx.db()).await?;
        Ok(())
    }

    /// Ends that wait, for the messages that a newly sent one replaces.
    pub(in crate::store) async fn release_replaced(
        self,
        new: &OutboxMessage,
        now: i64,
    ) -> Result<()> {
        let Some(subject) = new.subject else {
            return Ok(());
        };
        sqlx::query(
            "UPDATE posts SET due_at = $4 WHERE chat = $1 AND about = $2 AND id <> $3
             AND due_at IS NULL AND wanted > shown",
        )
        .bind(new.chat)
        .bind(subject)
        .bind(new.id)
        .bind(now)
        .execute(self.tx.db())
        .await?;
        Ok(())
    }

    pub(crate) async fn set_ticket(
        self,
        chat: ChatId,
        platform_id: &str,
        ticket: &str,
    ) -> Result<()> {
        let query = sqlx::query("UPDATE posts SET ticket = $3 WHERE chat = $1 AND message = $2");
        query
            .bind(chat)
            .bind(platform_id)
            .bind(ticket)
            .execute(self.tx.db())
            .await?;
        Ok(())
    }

    /// The messages about a subject, oldest first.
    pub(crate) async fn about(self, subject: Subject) -> Result<Vec<OutboxMessage>> {
        let sql = concat!(
            "SELECT ",
            message_columns!(),
            " FROM posts WHERE subject = $1 ORDER BY id"
        );
        Ok(sqlx::query_as(sql)
            .bind(subject)
            .fetch_all(self.tx.db())
            .await?)
    }

    /// The messages that tell of a subject without following it, oldest first, if their spec is
    /// of this kind.
    pub(crate) async fn telling_of(
        self,
        subject: Subject,
        kind: &str,
    ) -> Result<Vec<OutboxMessage>> {
        let sql = concat!(
            "SELECT ",
            message_columns!(),
            " FROM posts WHERE about = $1 AND subject IS NULL AND card LIKE $2 ORDER BY id"
        );
        let query = sqlx::query_as(sql)
            .bind(subject)
            .bind(format!(r#"{{"{kind}":%"#));
        Ok(query.fetch_all(self.tx.db()).await?)
    }

    /// What the bot's newest message in a chat is about, if anything.
    pub(crate) async fn newest_subject(self, chat: ChatId) -> Result<Option<Subject>> {
        let sql = "SELECT COALESCE(subject, about) FROM posts
             WHERE id = (SELECT newest_post FROM chats WHERE id = $1)";
        let query = sqlx::query_scalar(sql).bind(chat);
        Ok(query.fetch_optional(self.tx.db()).await?.flatten())
    }

    /// What the chat's unsent messages are about, newest first, if they have been tried or a sender
    /// holds the chat. The platform may show one already: a send is recorded only after its answer.
    pub(crate) async fn subjects_being_sent(self, chat: ChatId) -> Result<Vec<Subject>> {
        let sql = "SELECT COALESCE(subject, about) FROM posts JOIN chats ON chats.id = chat
             WHERE chat = $1 AND message IS NULL AND COALESCE(subject, about) IS NOT NULL
                 AND (due_at IS NOT NULL AND lease_until > 0
                     OR failures > 0 AND posts.id > COALESCE(newest_post, 0))
             ORDER BY posts.id DESC";
        let query = sqlx::query_scalar(sql).bind(chat);
        Ok(query.fetch_all(self.tx.db()).await?)
    }

    pub(crate) async fn about_in(
        self,
        subject: Subject,
        chat: ChatId,
    ) -> Result<Option<OutboxMessage>> {
        Ok(self
            .tx
            .outbox()
            .about(subject)
            .await?
            .into_iter()
            .find(|message| message.chat == chat))
    }

    pub(crate) async fn sent_as(
        self,
        chat: ChatId,
        platform_id: &str,
    ) -> Result<Option<OutboxMessage>> {
        self.fetch(shown_as!(), chat, platform_id).await
    }

    /// The same, held so that no scheduler drops it before this transaction ends.
    pub(crate) async fn lock_sent_as(
        self,
        chat: ChatId,
        platform_id: &str,
    ) -> Result<Option<OutboxMessage>> {
        let sql = locking!(self.tx, shown_as!(), "FOR UPDATE");
        self.fetch(sql, chat, platform_id).await
    }

    async fn fetch(
        self,
        sql: &'static str,
        chat: ChatId,
        platform_id: &str,
    ) -> Result<Option<OutboxMessage>> {
        let query = sqlx::query_as(sql).bind(chat).bind(platform_id);
        Ok(query.fetch_optional(self.tx.db()).await?)
    }

    /// How many new messages wait to be sent to a chat.
    pub(crate) async fn count_unsent(self, chat: ChatId) -> Result<i64> {
        let sql =
            "SELECT COUNT(*) FROM posts WHERE chat = $1 AND message IS NULL AND due_at IS NOT NULL";
        Ok(sqlx::query_scalar(sql)
            .bind(chat)
            .fetch_one(self.tx.db())
            .await?)
    }

    /// Whether a message has waited for a chat's budget for longer than a player would like.
    pub(crate) async fn lags(self, chat: ChatId) -> Result<bool> {
        const NOTICEABLE_MILLIS: i64 = 4000;
        let sql = "SELECT COUNT(*) FROM posts WHERE chat = $1 AND due_at < $2 AND failures = 0";
        let query = sqlx::query_scalar(sql)
            .bind(chat)
            .bind(unix_millis() - NOTICEABLE_MILLIS);
        let late: i64 = query.fetch_one(self.tx.db()).await?;
        Ok(late > 0)
    }

    /// How many messages of a class wait to be sent, in all chats.
    pub(crate) async fn count_waiting(self, priority: Priority) -> Result<i64> {
        let sql = "SELECT COUNT(*) FROM posts WHERE priority = $1 AND due_at IS NOT NULL";
        let query = sqlx::query_scalar(sql).bind(priority);
        Ok(query.fetch_one(self.tx.db()).await?)
    }

    /// Has the running games and open challenges of a chat shown afresh.
    pub(crate) async fn refresh_live(self, chat: ChatId) -> Result<()> {
        sqlx::query(
            "UPDATE posts SET wanted = wanted + 1, due_at = COALESCE(due_at, $2) WHERE chat = $1 AND (
                 EXISTS (SELECT 1 FROM games WHERE id = posts.subject AND result IS NULL)
                 OR EXISTS (SELECT 1 FROM challenges WHERE id = posts.subject AND fate IS NULL))",
        )
        .bind(chat)
        .bind(unix_millis())
        .execute(self.tx.db())
        .await?;
        self.tx.signal(Signal::OutboxChanged);
        Ok(())
    }
}
