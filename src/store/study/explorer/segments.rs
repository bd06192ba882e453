//! Building a segment in place of those that wait, and of the small ones beside them.

use sqlx::AssertSqlSafe;

use super::records::{MOST_GAMES, Page, Unindexed};
use super::{DIGITS, Explorer, joined, read_id, write_ids};
use crate::game::{Id, Outcome, Subject};
use crate::rules::Side;
use crate::store::database::columns::Flag;
use crate::store::study::imports::{NewImport, StoredLine};
use crate::store::{Result, new_id};

/// A segment of up to this many games costs more to keep apart than to index again.
const ALWAYS_MERGED: usize = 8;
/// Replaced by one transaction.
const MOST_MERGED: i64 = 256;

#[derive(sqlx::FromRow)]
struct Segment {
    id: i64,
    #[sqlx(try_from = "Flag")]
    is_upload: bool,
    state: String,
    version: i64,
    #[sqlx(try_from = "i64")]
    size: usize,
    first_game: i64,
    last_game: i64,
}

#[derive(sqlx::FromRow)]
struct GameRow {
    id: i64,
    #[sqlx(flatten)]
    line: StoredLine,
    result: String,
}

/// A segment that is to be written.
pub(crate) struct Build {
    id: Id<Self>,
    owner: Subject,
    is_upload: bool,
    /// Their ids, or their numbers in the upload, in rising order.
    games: Vec<i64>,
    replaced: Vec<Segment>,
}

impl Build {
    pub(crate) fn size(&self) -> usize {
        self.games.len()
    }
}

/// Those that wait, and then the newest for as long as each is no larger than all before it. So
/// sizes at least double from one segment to the next, as in a binary counter.
fn to_merge(waiting_first: Vec<Segment>) -> Vec<Segment> {
    let mut games = 0;
    let fits = |segment: &Segment| {
        let is_waiting = segment.state == "waiting";
        let is_small = segment.size <= games.max(ALWAYS_MERGED);
        let fits = match games {
            0 => is_waiting,
            // An upload never grows, and is cut into full segments from the start.
            _ => !segment.is_upload && (is_waiting || is_small),
        };
        games += segment.size;
        fits && games <= MOST_GAMES
    };
    waiting_first.into_iter().take_while(fits).collect()
}

impl Explorer<'_> {
    /// The next segment to build for an owner, if any of theirs waits.
    pub(crate) async fn plan(self, owner: Subject) -> Result<Option<Build>> {
        let query = sqlx::query_as(
            "SELECT id, is_upload, state, version, size, first_game, last_game FROM explorer_segments
             WHERE owner = $1 AND state IN ('waiting', 'ready')
             ORDER BY state DESC, last_game DESC LIMIT $2 + 0",
        );
        let query = query.bind(owner).bind(MOST_MERGED);
        let replaced = to_merge(query.fetch_all(self.tx.db()).await?);
        let mut games = Vec::new();
        for segment in &replaced {
            let query = sqlx::query_scalar("SELECT games FROM explorer_segments WHERE id = $1");
            let list: Option<String> = query.bind(segment.id).fetch_optional(self.tx.db()).await?;
            match list.as_deref() {
                // Another process has replaced it.
                None => return Ok(None),
                Some("") => games.extend(segment.first_game..=segment.last_game),
                Some(list) => {
                    for digits in list.as_bytes().chunks(DIGITS) {
                        games.push(read_id(digits)?);
                    }
                }
            }
        }
        games.sort_unstable();
        games.dedup();
        let is_upload = replaced.first().map(|segment| segment.is_upload);
        Ok(is_upload.map(|is_upload| Build {
            id: new_id(),
            owner,
            is_upload,
            games,
            replaced,
        }))
    }

    /// Call it before reading the games, so that erasing one of them meanwhile ends the build.
    pub(crate) async fn begin(self, build: &Build) -> Result<()> {
        let list = match build.is_upload {
            true => String::new(),
            false => write_ids(&build.games),
        };
        sqlx::query(
            "INSERT INTO explorer_segments (id, owner, is_upload, state, size, first_game, last_game, games)
             VALUES ($1, $2, $3, 'building', $4, $5, $6, $7)",
        )
        .bind(build.id)
        .bind(build.owner)
        .bind(Flag(build.is_upload))
        .bind(build.size() as i64)
        .bind(build.games[0])
        .bind(build.games[build.size() - 1])
        .bind(list)
        .execute(self.tx.db())
        .await?;
        Ok(())
    }

    /// Up to `most` of a build's games after the first `skip`, less any that are erased or broken.
    /// The transaction must be a reader.
    pub(crate) async fn games(
        self,
        build: &Build,
        skip: usize,
        most: usize,
    ) -> Result<Vec<Unindexed>> {
        let wanted = &build.games[skip..build.size().min(skip + most)];
        let unindexed = |game: i64, line, outcome| {
            let place = build.games.binary_search(&game).ok()?;
            Some(Unindexed {
                place,
                line,
                outcome,
            })
        };
        if build.is_upload {
            let numbers = wanted[0] as usize..wanted[0] as usize + wanted.len();
            let games = self.tx.uploads().new_imports(build.owner.as_id(), numbers);
            let sent = |NewImport { line, details }| {
                unindexed(details.number as i64, line, details.outcome)
            };
            return Ok(games.await?.into_iter().filter_map(sent).collect());
        }
        let query = sqlx::query_as(AssertSqlSafe(format!(
            "SELECT id, variant, start, moves, result FROM games WHERE id IN ({})",
            joined(wanted)
        )));
        let rows = query.persistent(false).fetch_all(self.tx.db()).await?;
        let played = |GameRow { id, line, result }| {
            let outcome = match &*result {
                "white" => Outcome::Win(Side::White),
                "black" => Outcome::Win(Side::Black),
                _ => Outcome::Draw,
            };
            unindexed(id, line, Some(outcome))
        };
        Ok(rows.into_iter().filter_map(played).collect())
    }

    /// Adds nothing, and gives false, if the build has been dropped.
    pub(crate) async fn add_pages(self, build: &Build, pages: &[Page]) -> Result<bool> {
        let sql = locking!(
            self.tx,
            "SELECT id FROM explorer_segments WHERE id = $1 AND state = 'building'",
            "FOR UPDATE"
        );
        let building = sqlx::query(sql).bind(build.id);
        if building.fetch_optional(self.tx.db()).await?.is_none() {
            return Ok(false);
        }
        for page in pages {
            let sql =
                "INSERT INTO explorer_pages (segment, first_key, content) VALUES ($1, $2, $3)";
            let insert = sqlx::query(sql).bind(build.id).bind(page.first_key);
            insert.bind(&page.content).execute(self.tx.db()).await?;
        }
        Ok(true)
    }

    /// Puts a build in place of its segments. If it gives false, one of them has changed since it
    /// was read: undo the transaction, and [`abandon`](Self::abandon) the build.
    pub(crate) async fn finish(self, build: &Build) -> Result<bool> {
        let ready =
            "UPDATE explorer_segments SET state = 'ready' WHERE id = $1 AND state = 'building'";
        let ready = sqlx::query(ready).bind(build.id).execute(self.tx.db());
        if ready.await?.rows_affected() == 0 {
            return Ok(false);
        }
        let ids: Vec<_> = build.replaced.iter().map(|segment| segment.id).collect();
        let dropped = sqlx::query_scalar(AssertSqlSafe(format!(
            "UPDATE explorer_segments SET state = 'dropped' WHERE id IN ({}) AND state <> 'dropped'
             RETURNING version",
            joined(&ids)
        )));
        let versions: Vec<i64> = dropped.persistent(false).fetch_all(self.tx.db()).await?;
        // Versions only rise, so an equal sum means that none has.
        let read = build.replaced.iter().map(|segment| segment.version);
        Ok(versions.len() == ids.len() && versions.iter().sum::<i64>() == read.sum::<i64>())
    }

    pub(crate) async fn abandon(self, build: &Build) -> Result<()> {
        // A commit whose answer was lost may have made it ready after all.
        let sql =
            "UPDATE explorer_segments SET state = 'dropped' WHERE id = $1 AND state = 'building'";
        sqlx::query(sql)
            .bind(build.id)
            .execute(self.tx.db())
            .await?;
        Ok(())
    }
}
