//! The groups and inline messages in which somebody has shown a game, an analysis or a challenge.
//!
//! An open share lets anybody watch. Any other lets only its own chat look.

use crate::game::{GameId, PlayerId, Subject};
use crate::store::{ChatId, Result, Tx};

/// The rows that show the subject `$1` to the chat `$2`, which may be null.
macro_rules! shown_to_chat {
    () => {
        "FROM shares WHERE subject = $1 AND (is_open = 1 OR chat = $2)"
    };
}

pub(in crate::store) use shown_to_chat;

query_group!(shares: Shares);

impl Shares<'_> {
    /// Adds an open share. Does nothing for a private chat.
    pub(crate) async fn add(self, subject: Subject, chat: ChatId) -> Result<()> {
        let sql = "INSERT INTO shares (subject, chat)
                   SELECT $1, id FROM chats WHERE id = $2 AND kind <> 'private'
                   ON CONFLICT (subject, chat) DO UPDATE SET is_open = 1 WHERE shares.is_open = 0";
        let query = sqlx::query(sql).bind(subject).bind(chat);
        query.execute(self.tx.db()).await?;
        Ok(())
    }

    /// Adds a share for one chat alone. Does nothing for a private chat.
    pub(crate) async fn add_for_chat(self, subject: Subject, chat: ChatId) -> Result<()> {
        let sql = "INSERT INTO shares (subject, chat, is_open)
                   SELECT $1, id, 0 FROM chats WHERE id = $2 AND kind <> 'private' ON CONFLICT DO NOTHING";
        let query = sqlx::query(sql).bind(subject).bind(chat);
        query.execute(self.tx.db()).await?;
        Ok(())
    }

    /// Adds an open share that belongs to no chat.
    pub(crate) async fn add_for_all(self, game: GameId) -> Result<()> {
        let query = sqlx::query("INSERT INTO shares (subject, chat) VALUES ($1, 0)");
        query.bind(game).execute(self.tx.db()).await?;
        Ok(())
    }

    /// Whether a subject has an open share, or one for this chat.
    pub(crate) async fn shows(self, subject: Subject, chat: Option<ChatId>) -> Result<bool> {
        let query = sqlx::query(concat!("SELECT chat ", shown_to_chat!(), " LIMIT 1"));
        let query = query.bind(subject).bind(chat);
        Ok(query.fetch_optional(self.tx.db()).await?.is_some())
    }

    /// Gives a game the open shares of the game before it.
    pub(crate) async fn inherit(self, game: GameId, from: GameId) -> Result<()> {
        let sql = "INSERT INTO shares (subject, chat)
                   SELECT $1, chat FROM shares WHERE subject = $2 AND is_open = 1 ON CONFLICT DO NOTHING";
        let query = sqlx::query(sql).bind(game).bind(from);
        query.execute(self.tx.db()).await?;
        Ok(())
    }

    pub(crate) async fn of(self, subject: Subject) -> Result<Vec<ChatId>> {
        let query = sqlx::query_scalar("SELECT chat FROM shares WHERE subject = $1");
        Ok(query.bind(subject).fetch_all(self.tx.db()).await?)
    }

    pub(crate) async fn remove(self, subject: Subject) -> Result<()> {
        let query = sqlx::query("DELETE FROM shares WHERE subject = $1");
        query.bind(subject).execute(self.tx.db()).await?;
        Ok(())
    }

    /// Removes every trace of where a player's games against the bot were played or shown.
    pub(crate) async fn remove_bot_games(self, player: PlayerId) -> Result<()> {
        macro_rules! from {
            ($table:literal) => {
                concat!(
                    "DELETE FROM ",
                    $table,
                    " WHERE subject IN
                      (SELECT id FROM games WHERE (white = $1 OR black = $1) AND level IS NOT NULL)"
                )
            };
        }
        for sql in [from!("shares"), from!("places")] {
            sqlx::query(sql).bind(player).execute(self.tx.db()).await?;
        }
        Ok(())
    }
}
