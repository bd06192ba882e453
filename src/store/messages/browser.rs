//! The messages of the browser chat, which has no platform to keep them.

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::blocking::off_thread;
use crate::game::Id;
use crate::store::{Result, StoreError, Tx, new_id};

#[derive(sqlx::FromRow)]
pub(crate) struct BrowserMessage {
    pub id: Id<Self>,
    /// JSON, which only the adapter reads.
    pub content: String,
    #[sqlx(rename = "file_id")]
    pub file: Option<Id<BrowserFile>>,
}

pub(crate) struct BrowserFile {
    /// That of its message.
    pub content: String,
    pub bytes: Vec<u8>,
}

/// A file as its column holds it. Make it before the transaction begins: it may be megabytes long.
pub(crate) struct EncodedFile(String);

impl EncodedFile {
    pub(crate) async fn new(bytes: Vec<u8>) -> Result<Self> {
        Ok(Self(
            off_thread(move || BASE64_STANDARD.encode(bytes)).await,
        ))
    }
}

#[derive(sqlx::FromRow)]
struct FileRow {
    content: String,
    /// Base64.
    file: String,
}

query_group!(browser: Browser);

impl Browser<'_> {
    /// Oldest first.
    pub(crate) async fn messages(self, room: &str) -> Result<Vec<BrowserMessage>> {
        let sql = "SELECT id, content, file_id FROM browser_messages WHERE room = $1 ORDER BY id";
        let query = sqlx::query_as(sql).bind(room);
        Ok(query.fetch_all(self.tx.db()).await?)
    }

    pub(crate) async fn message(
        self,
        room: &str,
        id: Id<BrowserMessage>,
    ) -> Result<Option<BrowserMessage>> {
        let sql = "SELECT id, content, file_id FROM browser_messages WHERE room = $1 AND id = $2";
        let query = sqlx::query_as(sql).bind(room).bind(id);
        Ok(query.fetch_optional(self.tx.db()).await?)
    }

    /// Adds a message, or changes its content and leaves its file.
    pub(crate) async fn save(
        self,
        room: &str,
        id: Id<BrowserMessage>,
        content: &str,
    ) -> Result<()> {
        sqlx::query(
            "INSERT INTO browser_messages (id, room, content) VALUES ($1, $2, $3)
             ON CONFLICT (id) DO UPDATE SET content = $3",
        )
        .bind(id)
        .bind(room)
        .bind(content)
        .execute(self.tx.db())
        .await?;
        Ok(())
    }

    pub(crate) async fn remove(self, id: Id<BrowserMessage>) -> Result<()> {
        let query = sqlx::query("DELETE FROM browser_messages WHERE id = $1").bind(id);
        query.execute(self.tx.db()).await?;
        Ok(())
    }

    /// Gives a message a file, in place of the one it had.
    pub(crate) async fn attach_file(
        self,
        message: Id<BrowserMessage>,
        file: EncodedFile,
    ) -> Result<Id<BrowserFile>> {
        let id = new_id();
        sqlx::query("UPDATE browser_messages SET file_id = $2, file = $3 WHERE id = $1")
            .bind(message)
            .bind(id)
            .bind(file.0)
            .execute(self.tx.db())
            .await?;
        Ok(id)
    }

    pub(crate) async fn file(self, id: Id<BrowserFile>) -> Result<Option<BrowserFile>> {
        let sql = "SELECT content, file FROM browser_messages WHERE file_id = $1";
        let query = sqlx::query_as(sql).bind(id);
        let Some(FileRow { content, file }) = query.fetch_optional(self.tx.db()).await? else {
            return Ok(None);
        };
        let decoded = off_thread(move || BASE64_STANDARD.decode(file)).await;
        let bytes = decoded.map_err(StoreError::broken)?;
        Ok(Some(BrowserFile { content, bytes }))
    }

    /// Removes a room's oldest messages, until it is within both limits.
    pub(crate) async fn trim(
        self,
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
        .execute(self.tx.db())
        .await?;
        Ok(())
    }
}
