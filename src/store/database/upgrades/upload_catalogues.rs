//! Gives a catalogue to each upload of store format 1, which stored every game as a row of `imports`
//! with no `number`.
//!
//! The rows of readable games stay, since buttons and reviews refer to them.

use serde::Deserialize;

use crate::game::{Id, UploadId};
use crate::model::{Entry, Fault, Import, ImportDetails};
use crate::store::study::imports::StoredLine;
use crate::store::study::upload_parts::Part;
use crate::store::{Result, Store, from_json};

const GAMES_AT_ONCE: i64 = 500;

#[derive(sqlx::FromRow)]
struct Row {
    id: Id<Import>,
    #[sqlx(flatten)]
    line: StoredLine,
    details: String,
    /// How many of the upload's games are still to be converted.
    remaining: i64,
}

#[derive(Deserialize)]
struct OldDetails {
    /// Why the game could not be read, in its sender's language.
    error: Option<String>,
    #[serde(flatten)]
    details: ImportDetails,
}

pub(super) async fn run(store: &Store) -> Result<()> {
    let uploads: Vec<(UploadId, i64)> = sqlx::query_as(
        "SELECT id, games FROM uploads WHERE owner IS NOT NULL
         AND id IN (SELECT upload FROM imports WHERE number IS NULL)",
    )
    .fetch_all(store.read().await?.db())
    .await?;
    for (upload, games) in uploads {
        while convert_some(store, upload, games as usize).await? {}
    }
    Ok(())
}

/// Converts the next games of an upload. Returns false once none is left.
async fn convert_some(store: &Store, upload: UploadId, games: usize) -> Result<bool> {
    // One statement, so that the count agrees with the rows while another process converts them too.
    let rows: Vec<Row> = sqlx::query_as(
        "SELECT id, variant, start, moves, details,
                (SELECT COUNT(*) FROM imports WHERE upload = $1 AND number IS NULL) AS remaining
         FROM imports WHERE upload = $1 AND number IS NULL ORDER BY id LIMIT $2",
    )
    .bind(upload)
    .bind(GAMES_AT_ONCE)
    .fetch_all(store.read().await?.db())
    .await?;
    let Some(first) = rows.first() else {
        return Ok(false);
    };
    let (mut entries, mut numbers) = (Vec::new(), Vec::new());
    for (row, number) in rows.iter().zip(games + 1 - first.remaining as usize..) {
        let OldDetails { error, details } = from_json(&row.details)?;
        numbers.push((row.id, error.is_none().then_some(number as i64)));
        let game = match error {
            Some(text) => Err(Fault::Text(text)),
            None => Ok(row.line.replay()?),
        };
        let details = ImportDetails { number, ..details };
        entries.push(Entry { game, details });
    }
    let parts = Part::of_catalogue(entries.into_iter());

    let mut tx = store.begin().await?;
    tx.uploads().lock(upload).await?;
    for (id, number) in numbers {
        let query = match number {
            Some(number) => {
                let sql = "UPDATE imports SET number = $2 WHERE id = $1 AND number IS NULL";
                sqlx::query(sql).bind(id).bind(number)
            }
            None => sqlx::query("DELETE FROM imports WHERE id = $1").bind(id),
        };
        if query.execute(tx.db()).await?.rows_affected() == 0 {
            // Another process has just converted these.
            return Ok(true);
        }
    }
    for part in &parts {
        tx.uploads().add_part(upload, part).await?;
    }
    tx.commit().await?;
    Ok(true)
}
