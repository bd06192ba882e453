//! The messages of the browser chat, which has no platform to keep them.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::{Result, StoreError, Tx, new_id};
use crate::game::Id;

pub(crate) struct BrowserMessage {
    pub id: Id<Self>,
    /// JSON, which only the adapter reads.
    pub content: String,
    pub file: Option<Id<BrowserFile>>,
}

pub(crate) struct BrowserFile {
    /// That of its message.
    pub content: String,
    pub bytes: Vec<u8>,
}

impl From<(i64, String, Option<i64>)> for BrowserMessage {
    fn from((id, content, file): (i64, String, Option<i64>)) -> Self {
        Self {
            id: Id::new(id),
            content,
            file: file.map(Id::new),
        }
    }
}

impl Tx {
    /// Oldest first.
    pub(crate) async fn browser_messages(&mut self, room: &str) -> Result<Vec<BrowserMessage>> {
        let sql = "SELECT id, content, file_id FROM browser_messages WHERE room = $1 ORDER BY id";
        let query = sqlx::query_as::<_, (_, _, _)>(sql).bind(room);
        let rows = query.fetch_all(self.db()).await?;
        Ok(rows.into_iter().map(BrowserMessage::from).collect())
    }

    pub(crate) async fn browser_message(
        &mut self,
        room: &str,
        id: Id<BrowserMessage>,
    ) -> Result<Option<BrowserMessage>> {
        let sql = "SELECT id, content, file_id FROM browser_messages WHERE room = $1 AND id = $2";
        let query = sqlx::query_as::<_, (_, _, _)>(sql)
            .bind(room)
            .bind(id.get());
        let row = query.fetch_optional(self.db()).await?;
        Ok(row.map(BrowserMessage::from))
    }

    /// Adds a message, or changes its content and leaves its file.
    pub(crate) async fn save_browser_message(
        &mut self,
        room: &str,
        id: Id<BrowserMessage>,
        content: &str,
    ) -> Result<()> {
        sqlx::query(
            "INSERT INTO browser_messages (id, room, content) VALUES ($1, $2, $3)
             ON CONFLICT (id) DO UPDATE SET content = $3",
        )
        .bind(id.get())
        .bind(room)
        .bind(content)
        .execute(self.db())
        .await?;
        Ok(())
    }

    pub(crate) async fn remove_browser_message(&mut self, id: Id<BrowserMessage>) -> Result<()> {
        let query = sqlx::query("DELETE FROM browser_messages WHERE id = $1").bind(id.get());
        query.execute(self.db()).await?;
        Ok(())
    }

    /// Gives a message a file, in place of the one it had.
    pub(crate) async fn attach_browser_file(
        &mut self,
        message: Id<BrowserMessage>,
        bytes: &[u8],
    ) -> Result<Id<BrowserFile>> {
        let id = new_id();
        sqlx::query("UPDATE browser_messages SET file_id = $2, file = $3 WHERE id = $1")
            .bind(message.get())
            .bind(id.get())
            .bind(BASE64_STANDARD.encode(bytes))
            .execute(self.db())
            .await?;
        Ok(id)
    }

    pub(crate) async fn browser_file(
        &mut self,
        id: Id<BrowserFile>,
    ) -> Result<Option<BrowserFile>> {
        let sql = "SELECT content, file FROM browser_messages WHERE file_id = $1";
        let query = sqlx::query_as::<_, (String, String)>(sql).bind(id.get());
        let Some((content, file)) = query.fetch_optional(self.db()).await? else {
            return Ok(None);
        };
        let bytes = BASE64_STANDARD.decode(file).map_err(StoreError::broken)?;
        Ok(Some(BrowserFile { content, bytes }))
    }

    /// Removes a room's oldest messages, until it is within both limits.
    pub(crate) async fn trim_browser_room(
        &mut self,
        room: &str,
        most_messages: i64,
        most_file_bytes: i64,
    ) -> Result<()> {
        sqlx::query(
            "DELETE FROM browser_messages WHERE id IN (
                 SELECT id FROM (
                     SELECT id, COUNT(*) OVER newer AS messages, SUM(OCTET_LENGTH(file)) OVER newer AS size
                     FROM browser_messages WHERE room = $1 WINDOW newer AS (ORDER BY id DESC)
                 ) AS totals WHERE messages > $2 OR size > $3)",
        )
        .bind(room)
        .bind(most_messages)
        .bind(most_file_bytes / 3 * 4)
        .execute(self.db())
        .await?;
        Ok(())
    }
}
