//! The games and positions of uploads that somebody has opened.

use serde::{Deserialize, Serialize};

use crate::blocking::off_thread;
use crate::game::{Id, Origin, PlayerId, UploadId};
use crate::model::{Import, ImportDetails};
use crate::notation::{read_start, write_start};
use crate::rules::{Line, Variant};
use crate::store::database::columns::{extended, write_moves};
use crate::store::{Result, StoreError, Tx, from_json, new_id, to_json};

/// The text of about 300 plies.
const LONG_GAME_BYTES: usize = 2000;

/// A game that is ready to be stored, so that the transaction has no moves to write out.
#[derive(Clone, Debug)]
pub(crate) struct NewImport {
    pub(in crate::store) line: StoredLine,
    pub(in crate::store) details: ImportDetails,
}

impl NewImport {
    pub(crate) fn new(line: &Line, details: ImportDetails) -> Self {
        let line = StoredLine::new(line);
        Self { line, details }
    }

    pub(crate) fn plies(&self) -> usize {
        self.line.moves.split_ascii_whitespace().count()
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, sqlx::FromRow)]
pub(in crate::store) struct StoredLine {
    variant: Variant,
    /// A FEN, with the number of the first move if that is not 1.
    start: String,
    moves: String,
}

impl StoredLine {
    pub(in crate::store) fn new(line: &Line) -> Self {
        Self {
            variant: line.variant(),
            start: write_start(line),
            moves: write_moves(line),
        }
    }

    pub(in crate::store) fn replay(&self) -> Result<Line> {
        self.replay_first(usize::MAX)
    }

    pub(in crate::store) fn replay_first(&self, plies: usize) -> Result<Line> {
        let start = read_start(self.variant, &self.start).map_err(StoreError::broken)?;
        extended(start, self.moves.split_ascii_whitespace().take(plies))
    }
}

#[derive(sqlx::FromRow)]
struct Row {
    upload: UploadId,
    owner: PlayerId,
    chat: Origin,
    #[sqlx(flatten)]
    line: StoredLine,
    details: String,
}

fn import(row: Row) -> Result<Import> {
    Ok(Import {
        upload: row.upload,
        owner: row.owner,
        origin: row.chat,
        line: row.line.replay()?,
        details: from_json(&row.details)?,
    })
}

query_group!(imports: Imports);

impl Imports<'_> {
    pub(crate) async fn add(self, upload: UploadId, new: &NewImport) -> Result<Id<Import>> {
        let id = new_id();
        sqlx::query(
            "INSERT INTO imports (id, upload, number, variant, start, moves, details)
             VALUES ($1, $2, $3, $4, $5, $6, $7)",
        )
        .bind(id)
        .bind(upload)
        .bind(new.details.number as i64)
        .bind(new.line.variant)
        .bind(&new.line.start)
        .bind(&new.line.moves)
        .bind(to_json(&new.details))
        .execute(self.tx.db())
        .await?;
        Ok(id)
    }

    /// It replays the game. Inside a write transaction, ask [`Self::has_long_game`] first.
    pub(crate) async fn get(self, id: Id<Import>) -> Result<Option<Import>> {
        let query = sqlx::query_as(
            "SELECT upload, owner, chat, variant, start, moves, details
             FROM imports JOIN uploads ON uploads.id = upload
             WHERE owner IS NOT NULL AND imports.id = $1",
        );
        let row: Option<Row> = query.bind(id).fetch_optional(self.tx.db()).await?;
        match row {
            Some(row) if row.line.moves.len() > LONG_GAME_BYTES => {
                off_thread(move || import(row).map(Some)).await
            }
            row => row.map(import).transpose(),
        }
    }

    /// The upload that holds a game.
    pub(crate) async fn upload_of(self, id: Id<Import>) -> Result<Option<UploadId>> {
        let query = sqlx::query_scalar("SELECT upload FROM imports WHERE id = $1").bind(id);
        Ok(query.fetch_optional(self.tx.db()).await?)
    }

    /// Whether it is an import with far more moves than a real game has.
    pub(crate) async fn has_long_game(self, id: Id<Import>) -> Result<bool> {
        let query = sqlx::query("SELECT id FROM imports WHERE id = $1 AND LENGTH(moves) > $2");
        let query = query.bind(id).bind(LONG_GAME_BYTES as i64);
        Ok(query.fetch_optional(self.tx.db()).await?.is_some())
    }

    /// The first game of an upload, if it has been opened.
    pub(in crate::store) async fn first_of(self, upload: UploadId) -> Result<Option<NewImport>> {
        let sql =
            "SELECT variant, start, moves, details FROM imports WHERE upload = $1 AND number = 1";
        let row = sqlx::query(sql).bind(upload).fetch_optional(self.tx.db());
        let Some(row) = row.await? else {
            return Ok(None);
        };
        Ok(Some(NewImport {
            line: sqlx::FromRow::from_row(&row)?,
            details: from_json(&sqlx::Row::try_get::<String, _>(&row, "details")?)?,
        }))
    }

    /// A game of an upload, if it has been opened before.
    pub(crate) async fn find(self, upload: UploadId, number: usize) -> Result<Option<Id<Import>>> {
        let query = sqlx::query_scalar("SELECT id FROM imports WHERE upload = $1 AND number = $2");
        let query = query.bind(upload).bind(number as i64);
        Ok(query.fetch_optional(self.tx.db()).await?)
    }
}
