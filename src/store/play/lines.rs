//! What players say to their opponents.

use crate::game::{GameId, Id, PlayerId};
use crate::model::{LineStatus, Phrase, TalkLine};
use crate::store::database::columns::sql_type;
use crate::store::{Result, Tx, unix_millis};

sql_type!(Phrase: by name);
sql_type!(LineStatus: by name);

from_row!(TalkLine: id, author, game, text, phrase, status);

macro_rules! select_lines {
    () => {
        "SELECT id, author, game, text, phrase, status FROM lines "
    };
}

query_group!(lines: Lines);

impl Lines<'_> {
    pub(crate) async fn add(self, line: &TalkLine) -> Result<()> {
        sqlx::query(
            "INSERT INTO lines (id, author, game, text, phrase, status) VALUES ($1, $2, $3, $4, $5, $6)",
        )
        .bind(line.id)
        .bind(line.author)
        .bind(line.game)
        .bind(&line.text)
        .bind(line.phrase)
        .bind(line.status)
        .execute(self.tx.db())
        .await?;
        Ok(())
    }

    pub(crate) async fn get(self, id: Id<TalkLine>) -> Result<Option<TalkLine>> {
        let query = sqlx::query_as(concat!(select_lines!(), "WHERE id = $1"));
        Ok(query.bind(id).fetch_optional(self.tx.db()).await?)
    }

    /// The last lines of a game that `reader` has written or been sent, newest first.
    pub(crate) async fn last_of(
        self,
        game: GameId,
        reader: PlayerId,
        most: u32,
    ) -> Result<Vec<TalkLine>> {
        let query = sqlx::query_as(concat!(
            select_lines!(),
            "WHERE game = $1 AND (author = $2 OR status <> 'muted') ORDER BY id DESC LIMIT $3"
        ));
        let query = query.bind(game).bind(reader).bind(i64::from(most));
        Ok(query.fetch_all(self.tx.db()).await?)
    }

    /// Lets the app of its reader take a line until a time, in Unix milliseconds.
    pub(crate) async fn hold(self, id: Id<TalkLine>, reader: PlayerId, until: i64) -> Result<()> {
        let query = sqlx::query("UPDATE lines SET held_for = $2, held_until = $3 WHERE id = $1");
        let query = query.bind(id).bind(reader).bind(until);
        query.execute(self.tx.db()).await?;
        Ok(())
    }

    pub(crate) async fn any_held_for(self, reader: PlayerId) -> Result<bool> {
        let sql = "SELECT id FROM lines WHERE held_for = $1 AND held_until > $2 LIMIT 1";
        let query = sqlx::query(sql).bind(reader).bind(unix_millis());
        Ok(query.fetch_optional(self.tx.db()).await?.is_some())
    }

    /// Marks the lines that are held for a reader as taken, and gives them, in no order.
    pub(crate) async fn take_held_for(self, reader: PlayerId) -> Result<Vec<TalkLine>> {
        let query = sqlx::query_as(
            "UPDATE lines SET status = 'taken', held_for = NULL WHERE held_for = $1 AND held_until > $2
             RETURNING id, author, game, text, phrase, status",
        );
        let query = query.bind(reader).bind(unix_millis());
        Ok(query.fetch_all(self.tx.db()).await?)
    }

    /// Removes a line that has no game yet, and gives its text. Only its author can, and only once.
    pub(crate) async fn take_draft(
        self,
        id: Id<TalkLine>,
        author: PlayerId,
    ) -> Result<Option<String>> {
        let sql = "DELETE FROM lines WHERE id = $1 AND author = $2 AND game IS NULL RETURNING text";
        let query = sqlx::query_scalar(sql).bind(id).bind(author);
        Ok(query.fetch_optional(self.tx.db()).await?)
    }
}
