//! Looking a position up in the index.

use std::cmp::Reverse;

use super::queue::GAMES_AT_ONCE;
use super::records::{self, MOST_LISTED};
use super::{DIGITS, Explorer, read_id};
use crate::game::{GameId, Origin, PlayerId, Subject, UploadId};
use crate::model::{ClubId, GameAddress, Results};
use crate::rules::{Move, Position};
use crate::store::Result;
use crate::store::database::columns::Flag;

/// The games that are searched together.
#[derive(Clone, Copy)]
pub(crate) enum Collection {
    Player(PlayerId),
    /// Those of the chats that all its members can see, and those of this one.
    Club(ClubId, Option<Origin>),
    UploadsBy(PlayerId),
    UploadsIn(Origin),
}

/// What a collection holds of one position.
#[derive(Default)]
pub(crate) struct Matches {
    /// Of all the games that reach it, those that end there included.
    pub results: Results,
    /// The most played first.
    pub moves: Vec<(Move, Results)>,
    /// The latest games.
    pub hits: Vec<Hit>,
    /// Whether some of its games have yet to be indexed.
    pub is_incomplete: bool,
}

/// A game, as its segment knows it.
#[derive(Clone, Copy)]
pub(crate) struct Hit {
    segment: Segment,
    place: usize,
}

#[derive(Clone, Copy, sqlx::FromRow)]
struct Segment {
    id: i64,
    owner: UploadId,
    #[sqlx(try_from = "Flag")]
    is_upload: bool,
    first_game: i64,
    last_game: i64,
}

#[derive(sqlx::FromRow)]
struct Row {
    #[sqlx(flatten)]
    segment: Segment,
    state: String,
    content: Option<String>,
}

/// The segments of some owners, each with the page that would hold the key `$1`.
macro_rules! pages_of {
    ($owners:literal) => {
        concat!(
            "SELECT id, owner, is_upload, first_game, last_game, state,
                 (SELECT content FROM explorer_pages WHERE segment = explorer_segments.id
                  AND first_key <= $1 ORDER BY first_key DESC LIMIT 1) AS content
             FROM explorer_segments WHERE state IN ('waiting', 'ready') AND owner IN (",
            $owners,
            ")"
        )
    };
}

impl Explorer<'_> {
    pub(crate) async fn look_up(
        self,
        collection: Collection,
        position: &Position,
    ) -> Result<Matches> {
        let key = records::key(position);
        let query =
            |sql: &'static str, of: Subject| sqlx::query_as::<_, Row>(sql).bind(key).bind(of);
        let query = match collection {
            Collection::Player(player) => query(pages_of!("$2"), player.into()),
            Collection::Club(club, here) => query(
                pages_of!(
                    "SELECT chat FROM club_chats WHERE club = $2 AND (is_public = 1 OR chat = $3)"
                ),
                club.into(),
            )
            .bind(here),
            Collection::UploadsBy(player) => query(
                pages_of!("SELECT id FROM uploads WHERE uploads.owner = $2"),
                player.into(),
            ),
            Collection::UploadsIn(chat) => query(
                pages_of!("SELECT id FROM uploads WHERE chat = $2 AND uploads.owner IS NOT NULL"),
                chat.into(),
            ),
        };
        let mut rows = query.fetch_all(self.tx.db()).await?;
        rows.sort_by_key(|Row { segment, .. }| {
            let upload = segment.is_upload.then_some(segment.owner.get());
            Reverse((upload, segment.last_game))
        });
        let mut matches = gather(&rows, key, position)?;
        matches.is_incomplete |= self.has_unqueued(collection).await?;
        Ok(matches)
    }

    /// Played games are queued within moments, so only a backlog of them counts.
    async fn has_unqueued(self, collection: Collection) -> Result<bool> {
        let (sql, parameter) = match collection {
            Collection::Player(_) | Collection::Club(..) => (
                "SELECT id FROM games WHERE is_listed = 1 AND is_indexed = 0
                 ORDER BY id LIMIT 1 OFFSET $1 + 0",
                GAMES_AT_ONCE as i64,
            ),
            Collection::UploadsBy(player) => (
                "SELECT id FROM uploads WHERE owner = $1 AND is_indexed = 0 LIMIT 1",
                player.get(),
            ),
            Collection::UploadsIn(chat) => (
                "SELECT id FROM uploads WHERE chat = $1 AND is_indexed = 0 AND owner IS NOT NULL LIMIT 1",
                chat.get(),
            ),
        };
        let found = sqlx::query(sql)
            .bind(parameter)
            .fetch_optional(self.tx.db());
        Ok(found.await?.is_some())
    }

    /// There is none if the hit's segment has been replaced and removed since the look-up.
    pub(crate) async fn address(self, Hit { segment, place }: Hit) -> Result<Option<GameAddress>> {
        if segment.is_upload {
            let number = segment.first_game as usize + place;
            return Ok(Some(GameAddress::Sent(segment.owner, number)));
        }
        let query = sqlx::query_scalar(
            "SELECT SUBSTR(games, CAST($2 AS INTEGER), CAST($3 AS INTEGER))
             FROM explorer_segments WHERE id = $1",
        );
        let query = query.bind(segment.id).bind((1 + place * DIGITS) as i64);
        let digits: Option<String> = query
            .bind(DIGITS as i64)
            .fetch_optional(self.tx.db())
            .await?;
        let id = digits.map(|digits| read_id(digits.as_bytes()));
        Ok((id.transpose()?).map(|id| GameAddress::Played(GameId::new(id))))
    }
}

/// Adds up the pages of a collection's segments, which stand newest first.
fn gather(rows: &[Row], key: i64, position: &Position) -> Result<Matches> {
    let legal = position.legal_moves().into_iter();
    let mut matches = Matches {
        moves: legal.map(|mv| (mv, Results::default())).collect(),
        ..Matches::default()
    };
    for row in rows {
        let is_waiting = row.state == "waiting";
        matches.is_incomplete |= is_waiting;
        let Some(content) = row.content.as_ref().filter(|_| !is_waiting) else {
            continue;
        };
        let found = records::find(content, key)?;
        let (games, tallies) = found.split_at(found.partition_point(|record| !record.is_tally()));
        for record in if tallies.is_empty() { games } else { tallies } {
            let count = if record.is_tally() {
                record.number()
            } else {
                1
            };
            matches.results.add(record.outcome(), count);
            let next = record.next_move();
            if let Some((_, results)) = next.and_then(|place| matches.moves.get_mut(place)) {
                results.add(record.outcome(), count);
            }
        }
        let room = MOST_LISTED - matches.hits.len();
        let hits = games.iter().rev().take(room).map(|game| Hit {
            segment: row.segment,
            place: game.number(),
        });
        matches.hits.extend(hits);
    }
    matches.moves.retain(|(_, results)| results.games > 0);
    (matches.moves).sort_by_key(|(_, results)| Reverse(results.games));
    Ok(matches)
}
