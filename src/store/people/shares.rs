//! The groups and inline messages in which somebody has shown a game, an analysis or a challenge.

use crate::game::{GameId, PlayerId, Subject};
use crate::store::{ChatId, Result, Tx};

query_group!(shares: Shares);

impl Shares<'_> {
    /// Does nothing for a private chat.
    pub(crate) async fn add(self, subject: Subject, chat: ChatId) -> Result<()> {
        let sql = "INSERT INTO shares (subject, chat)
                   SELECT $1, id FROM chats WHERE id = $2 AND kind <> 'private' ON CONFLICT DO NOTHING";
        let query = sqlx::query(sql).bind(subject).bind(chat);
        query.execute(self.tx.db()).await?;
        Ok(())
    }

    /// Shares a game wherever the game before it was shared.
    pub(crate) async fn inherit(self, game: GameId, from: GameId) -> Result<()> {
        let sql = "INSERT INTO shares (subject, chat)
                   SELECT $1, chat FROM shares WHERE subject = $2 ON CONFLICT DO NOTHING";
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
