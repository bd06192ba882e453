//! What players say to their opponents.

use crate::game::{Id, PlayerId};
use crate::model::TalkLine;
use crate::store::{Result, Tx};

from_row!(TalkLine: id, author, game, text);

query_group!(lines: Lines);

impl Lines<'_> {
    pub(crate) async fn add(self, line: &TalkLine) -> Result<()> {
        sqlx::query("INSERT INTO lines (id, author, game, text) VALUES ($1, $2, $3, $4)")
            .bind(line.id)
            .bind(line.author)
            .bind(line.game)
            .bind(&line.text)
            .execute(self.tx.db())
            .await?;
        Ok(())
    }

    pub(crate) async fn get(self, id: Id<TalkLine>) -> Result<Option<TalkLine>> {
        let query = sqlx::query_as("SELECT id, author, game, text FROM lines WHERE id = $1");
        Ok(query.bind(id).fetch_optional(self.tx.db()).await?)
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
