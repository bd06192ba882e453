//! Files and pastes of games.
//!
//! An upload is a header and its parts: the text as it was sent, and a catalogue of its games. A
//! game gets a row of its own, as an import, only once somebody opens it.
//!
//! An upload has no owner until its last part is stored, and none after it is discarded. So it
//! appears and vanishes in one small write, whatever its size, and clean-up removes its rows later.

use std::ops::Range;

use super::catalogue;
use super::imports::NewImport;
use super::upload_parts::{Part, PartKind, unpack};
use crate::blocking::off_thread;
use crate::game::{Origin, PlayerId, UploadId};
use crate::model::Job;
use crate::model::{Entry, ImportDetails, UploadHeader};
use crate::notation::pdn::MAX_GAMES;
use crate::store::{Result, Signal, StoreError, Tx, new_id};

#[derive(sqlx::FromRow)]
struct PartRow {
    #[sqlx(try_from = "i64")]
    start: usize,
    content: String,
}

macro_rules! kept {
    () => {
        "SELECT owner, chat, games FROM uploads WHERE id = $1 AND owner IS NOT NULL"
    };
}

from_row!(UploadHeader: owner, origin = "chat", games as i64);

query_group!(uploads: Uploads);

impl Uploads<'_> {
    /// Adds an upload that nobody can see yet. Clean-up spares its rows while `job` exists. The
    /// uploads that the job's earlier attempts began are abandoned.
    pub(crate) async fn begin(
        self,
        origin: Origin,
        games: usize,
        job: Option<&Job>,
    ) -> Result<UploadId> {
        let (id, job) = (new_id(), job.map(|job| job.id));
        if let Some(job) = job {
            let abandon = "UPDATE uploads SET job = NULL WHERE owner IS NULL AND job = $1";
            sqlx::query(abandon).bind(job).execute(self.tx.db()).await?;
        }
        sqlx::query("INSERT INTO uploads (id, chat, games, job) VALUES ($1, $2, $3, $4)")
            .bind(id)
            .bind(origin)
            .bind(games as i64)
            .bind(job)
            .execute(self.tx.db())
            .await?;
        Ok(id)
    }

    pub(crate) async fn add_part(self, upload: UploadId, part: &Part) -> Result<()> {
        sqlx::query(
            "INSERT INTO upload_parts (upload, kind, start, content) VALUES ($1, $2, $3, $4)",
        )
        .bind(upload)
        .bind(part.kind)
        .bind(part.start as i64)
        .bind(&part.content)
        .execute(self.tx.db())
        .await?;
        Ok(())
    }

    pub(crate) async fn publish(self, upload: UploadId, owner: PlayerId) -> Result<()> {
        let query = sqlx::query("UPDATE uploads SET owner = $2, job = NULL WHERE id = $1");
        query.bind(upload).bind(owner).execute(self.tx.db()).await?;
        self.tx.signal(Signal::Unindexed);
        Ok(())
    }

    /// Discards all but the newest `keep` of a player's uploads.
    pub(crate) async fn trim(self, owner: PlayerId, keep: u32) -> Result<()> {
        let discarded = sqlx::query(
            "UPDATE uploads SET owner = NULL WHERE owner = $1 AND id <= (
                 SELECT id FROM uploads WHERE owner = $1 ORDER BY id DESC LIMIT 1 OFFSET $2)",
        )
        .bind(owner)
        .bind(i64::from(keep))
        .execute(self.tx.db())
        .await?;
        if discarded.rows_affected() > 0 {
            self.tx.signal(Signal::Discarded);
        }
        Ok(())
    }

    /// The newest file of several games that a player has sent in a chat.
    pub(crate) async fn latest(self, owner: PlayerId, chat: Origin) -> Result<Option<UploadId>> {
        let sql = "SELECT MAX(id) FROM uploads WHERE owner = $1 AND chat = $2 AND games > 1";
        let query = sqlx::query_scalar(sql).bind(owner).bind(chat);
        Ok(query.fetch_one(self.tx.db()).await?)
    }

    pub(crate) async fn get(self, id: UploadId) -> Result<Option<UploadHeader>> {
        let query = sqlx::query_as(kept!()).bind(id);
        Ok(query.fetch_optional(self.tx.db()).await?)
    }

    /// The same, held against other writers until this transaction ends.
    pub(crate) async fn lock(self, id: UploadId) -> Result<Option<UploadHeader>> {
        let query = sqlx::query_as(locking!(self.tx, kept!(), "FOR UPDATE")).bind(id);
        Ok(query.fetch_optional(self.tx.db()).await?)
    }

    /// The games with these numbers, counted from 1.
    ///
    /// This and the next four methods inflate parts, so call them outside write transactions.
    pub(crate) async fn entries(
        self,
        upload: UploadId,
        numbers: Range<usize>,
    ) -> Result<Vec<Entry>> {
        let read = |json: &str, number| catalogue::read(json, number).map(Some);
        self.read_catalogue(upload, numbers, read).await
    }

    /// A game of the catalogue, ready to become an import. `None` if it is broken or not there.
    pub(crate) async fn new_import(
        self,
        upload: UploadId,
        number: usize,
    ) -> Result<Option<NewImport>> {
        Ok(self.new_imports(upload, number..number + 1).await?.pop())
    }

    /// The same for several, less those that are broken.
    pub(in crate::store) async fn new_imports(
        self,
        upload: UploadId,
        numbers: Range<usize>,
    ) -> Result<Vec<NewImport>> {
        self.read_catalogue(upload, numbers, catalogue::read_import)
            .await
    }

    /// The numbers of the games whose tags fit.
    pub(crate) async fn search(
        self,
        upload: UploadId,
        fits: impl Fn(&ImportDetails) -> bool + Send + 'static,
    ) -> Result<Vec<usize>> {
        let read =
            move |json: &str, number| Ok(fits(&catalogue::read_details(json)?).then_some(number));
        self.read_catalogue(upload, 1..MAX_GAMES + 1, read).await
    }

    /// A range of an upload's text, such as a game's [`source`](crate::store::ImportDetails::source).
    pub(crate) async fn text(self, upload: UploadId, bytes: Range<usize>) -> Result<String> {
        let parts = self.parts(upload, PartKind::Text, &bytes).await?;
        off_thread(move || {
            let mut text = Vec::new();
            for part in parts {
                let numbered = unpack(&part.content)?.into_iter().zip(part.start..);
                text.extend(numbered.filter_map(|(byte, at)| bytes.contains(&at).then_some(byte)));
            }
            String::from_utf8(text).map_err(StoreError::broken)
        })
        .await
    }

    /// Collects what `read` makes of each game's line of JSON and its number.
    async fn read_catalogue<T: Send + 'static>(
        self,
        upload: UploadId,
        numbers: Range<usize>,
        read: impl Fn(&str, usize) -> Result<Option<T>> + Send + 'static,
    ) -> Result<Vec<T>> {
        let parts = (self.tx.uploads())
            .parts(upload, PartKind::Catalogue, &numbers)
            .await?;
        // An upload of one game has no catalogue, because that game is an import from the start.
        let only = match parts.is_empty() && numbers.contains(&1) {
            true => self.tx.imports().first_of(upload).await?,
            false => None,
        };
        off_thread(move || {
            let mut found = Vec::new();
            if let Some(only) = only {
                found.extend(read(&catalogue::write_import(only), 1)?);
            }
            for part in parts {
                let lines =
                    String::from_utf8(unpack(&part.content)?).map_err(StoreError::broken)?;
                for (json, number) in lines.lines().zip(part.start..) {
                    if numbers.contains(&number) {
                        found.extend(read(json, number)?);
                    }
                }
            }
            Ok(found)
        })
        .await
    }

    /// The parts that cover a range.
    async fn parts(
        self,
        upload: UploadId,
        kind: PartKind,
        range: &Range<usize>,
    ) -> Result<Vec<PartRow>> {
        let query = sqlx::query_as(
            "SELECT start, content FROM upload_parts WHERE upload = $1 AND kind = $2 AND start < $4
             AND start >= (SELECT MAX(start) FROM upload_parts
                           WHERE upload = $1 AND kind = $2 AND start <= $3)
             ORDER BY start",
        );
        let query = query.bind(upload).bind(kind);
        let query = query.bind(range.start as i64).bind(range.end as i64);
        Ok(query.fetch_all(self.tx.db()).await?)
    }
}
