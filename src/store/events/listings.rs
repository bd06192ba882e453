//! The tournaments that one person's list shows.

use crate::game::{Moment, PlayerId, TournamentId};
use crate::store::database::columns::first_id_at;
use crate::store::{Result, Tx, from_json};
use crate::tournament::{Plan, State};

/// A tournament, and one person's part in it.
pub(crate) struct Listing {
    pub id: TournamentId,
    pub plan: Plan,
    pub state: State,
    pub players: i64,
    /// Whether they host it or have entered it.
    pub is_own: bool,
    /// Their final place.
    pub place: Option<i64>,
}

#[derive(sqlx::FromRow)]
struct Row {
    id: TournamentId,
    host: PlayerId,
    plan: String,
    state: String,
    players: i64,
    number: Option<i64>,
    place: Option<i64>,
}

query_group!(listings: Listings);

impl Listings<'_> {
    /// Newest first: all of a player's tournaments that are not over, the last `most` that they
    /// have entered, and the last `most` opened after `since` in the chats that they can see. Those
    /// are the chats in which they were seen after `since`, and the public ones of the same clubs.
    pub(crate) async fn of(
        self,
        player: PlayerId,
        since: Moment,
        most: u32,
    ) -> Result<Vec<Listing>> {
        let query = sqlx::query_as(
            "WITH visited AS (SELECT chat FROM visits WHERE player = $1 AND seen_at > $2),
             in_sight AS (
                 SELECT chat FROM visited UNION SELECT chat FROM club_chats WHERE is_public = 1
                 AND club IN (SELECT club FROM club_chats WHERE chat IN (SELECT chat FROM visited)))
             SELECT id, host, plan, state, number, place,
                 (SELECT COUNT(*) FROM entrants AS each_one WHERE each_one.tournament = id) AS players
             FROM tournaments LEFT JOIN entrants ON tournament = id AND player = $1
             WHERE id IN (
                 SELECT tournament FROM participants WHERE player = $1
                 UNION SELECT tournament FROM (SELECT tournament FROM entrants WHERE player = $1
                     ORDER BY tournament DESC LIMIT $4) AS entered
                 UNION SELECT subject FROM (SELECT subject FROM places
                     WHERE chat IN (SELECT chat FROM in_sight) AND subject > $3
                     AND EXISTS (SELECT 1 FROM tournaments AS known WHERE known.id = subject)
                     ORDER BY subject DESC LIMIT $4) AS of_clubs)
             ORDER BY id DESC",
        );
        let query = query.bind(player).bind(since).bind(first_id_at(since.0));
        let rows: Vec<Row> = query.bind(i64::from(most)).fetch_all(self.tx.db()).await?;
        let listing = |row: Row| {
            Ok(Listing {
                id: row.id,
                plan: from_json(&row.plan)?,
                state: from_json(&row.state)?,
                players: row.players,
                is_own: row.host == player || row.number.is_some(),
                place: row.place,
            })
        };
        rows.into_iter().map(listing).collect()
    }
}
