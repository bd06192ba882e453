//! Lists of tournaments: a person's, a club's and a season's.

use crate::game::{Moment, Origin, PlayerId, TournamentId};
use crate::model::ClubId;
use crate::store::database::columns::first_id_at;
use crate::store::{Result, Tx, from_json};
use crate::tournament::{Entrant, Plan, SeasonId, State};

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
    pub medal: Option<usize>,
}

#[derive(sqlx::FromRow)]
struct Row {
    id: TournamentId,
    host: PlayerId,
    plan: String,
    state: String,
    players: i64,
    place: Option<i64>,
    form: Option<String>,
}

fn listing(row: Row, player: PlayerId) -> Result<Listing> {
    let form = row.form.as_deref().map(from_json).transpose()?;
    let entrant = form.map(|form| Entrant {
        place: row.place.map(|place| place as usize),
        form,
        ..Entrant::new(player, 0)
    });
    Ok(Listing {
        id: row.id,
        plan: from_json(&row.plan)?,
        state: from_json(&row.state)?,
        players: row.players,
        is_own: row.host == player || entrant.is_some(),
        place: row.place,
        medal: entrant.and_then(|entrant| entrant.medal()),
    })
}

/// The start of a query for listings, as the player `$1` sees them.
macro_rules! listings {
    () => {
        "SELECT id, host, plan, state, place, form,
             (SELECT COUNT(*) FROM entrants AS each_one WHERE each_one.tournament = id) AS players
         FROM tournaments LEFT JOIN entrants ON tournament = id AND player = $1 WHERE "
    };
}

/// Whether a tournament is played in the chat `$2`, or in one that all of that chat's club can see.
macro_rules! in_sight {
    () => {
        "EXISTS (SELECT 1 FROM places WHERE subject = id AND (chat = $2 OR EXISTS (
             SELECT 1 FROM club_chats AS its WHERE its.chat = places.chat AND is_public = 1
             AND its.club = (SELECT club FROM club_chats AS here WHERE here.chat = $2))))"
    };
}

pub(super) use in_sight;

/// The ids on a page of the past tournaments that have the club `$3` in this column.
macro_rules! past_page {
    ($column:literal) => {
        concat!(
            "SELECT id FROM (SELECT id FROM tournaments WHERE ",
            $column,
            " = $3 AND closed_at IS NOT NULL AND (closed_at, id) < ($4, $5)
             AND EXISTS (SELECT 1 FROM pairings WHERE pairings.tournament = id) AND ",
            in_sight!(),
            " ORDER BY closed_at DESC, id DESC LIMIT $6) AS page"
        )
    };
}

/// Who looks at a club's tournaments, and from which of its chats.
#[derive(Clone, Copy)]
pub(crate) struct Vantage {
    pub club: ClubId,
    pub chat: Origin,
    /// A group's own list is nobody's in particular.
    pub player: Option<PlayerId>,
}

/// No player has this id.
const NOBODY: PlayerId = PlayerId::new(0);

query_group!(listings: Listings);

impl Listings<'_> {
    /// Newest first: all of a player's tournaments that are not over, the last `most` that they
    /// have entered, and the last `most` opened after `since` in the chats that they can see. Those
    /// are the chats in which they were seen after `since`, and the public ones of the same clubs.
    /// A tournament of those chats that is not over is listed whenever it was opened.
    pub(crate) async fn of(
        self,
        player: PlayerId,
        since: Moment,
        most: u32,
    ) -> Result<Vec<Listing>> {
        let query = sqlx::query_as(concat!(
            "WITH visited AS (SELECT chat FROM visits WHERE player = $1 AND seen_at > $2),
             own_clubs AS (SELECT club FROM club_chats WHERE chat IN (SELECT chat FROM visited)),
             in_sight AS (
                 SELECT chat FROM visited UNION SELECT chat FROM club_chats WHERE is_public = 1
                 AND club IN (SELECT club FROM own_clubs)) ",
            listings!(),
            "id IN (
                 SELECT tournament FROM participants WHERE player = $1
                 UNION SELECT tournament FROM (SELECT tournament FROM entrants WHERE player = $1
                     ORDER BY tournament DESC LIMIT $4) AS entered
                 UNION SELECT id FROM tournaments AS coming
                     WHERE (club IN (SELECT club FROM own_clubs) AND closed_at IS NULL
                         OR away_club IN (SELECT club FROM own_clubs) AND closed_at IS NULL)
                     AND EXISTS (SELECT 1 FROM places
                         WHERE subject = coming.id AND chat IN (SELECT chat FROM in_sight))
                 UNION SELECT subject FROM (SELECT subject FROM places
                     WHERE chat IN (SELECT chat FROM in_sight) AND subject > $3
                     AND EXISTS (SELECT 1 FROM tournaments AS known WHERE known.id = subject)
                     ORDER BY subject DESC LIMIT $4) AS of_clubs)
             ORDER BY id DESC"
        ));
        let query = query.bind(player).bind(since).bind(first_id_at(since.0));
        let rows: Vec<Row> = query.bind(i64::from(most)).fetch_all(self.tx.db()).await?;
        rows.into_iter().map(|row| listing(row, player)).collect()
    }

    /// A club's tournaments that are not over, in the order of their next steps.
    pub(crate) async fn coming(self, from: Vantage, most: u32) -> Result<Vec<Listing>> {
        let player = from.player.unwrap_or(NOBODY);
        let query = sqlx::query_as(concat!(
            listings!(),
            "(club = $3 AND closed_at IS NULL OR away_club = $3 AND closed_at IS NULL) AND ",
            in_sight!(),
            " ORDER BY COALESCE(due, 0), id LIMIT $4"
        ));
        let query = query.bind(player).bind(from.chat).bind(from.club);
        let rows: Vec<Row> = query.bind(i64::from(most)).fetch_all(self.tx.db()).await?;
        rows.into_iter().map(|row| listing(row, player)).collect()
    }

    /// A club's tournaments that are over and had a round, the last to close first. The page starts
    /// `after` one of them and is read from an index, so that every page costs the same.
    pub(crate) async fn past(
        self,
        from: Vantage,
        after: Option<TournamentId>,
        most: u32,
    ) -> Result<Vec<Listing>> {
        let player = from.player.unwrap_or(NOBODY);
        let sql = "SELECT closed_at FROM tournaments WHERE id = $1 AND closed_at IS NOT NULL";
        let last = sqlx::query_scalar(sql).bind(after);
        let closed_at: Option<i64> = last.fetch_optional(self.tx.db()).await?;
        let query = sqlx::query_as(concat!(
            listings!(),
            "id IN (",
            past_page!("club"),
            " UNION ALL ",
            past_page!("away_club"),
            ") ORDER BY closed_at DESC, id DESC LIMIT $6"
        ));
        let query = query.bind(player).bind(from.chat).bind(from.club);
        let query = query.bind(closed_at.unwrap_or(i64::MAX));
        let query = query.bind(after.map_or(0, TournamentId::get));
        let rows: Vec<Row> = query.bind(i64::from(most)).fetch_all(self.tx.db()).await?;
        rows.into_iter().map(|row| listing(row, player)).collect()
    }

    /// A season's tournaments, newest first.
    pub(crate) async fn in_season(
        self,
        season: SeasonId,
        player: Option<PlayerId>,
    ) -> Result<Vec<Listing>> {
        let player = player.unwrap_or(NOBODY);
        let query = sqlx::query_as(concat!(listings!(), "season = $2 ORDER BY id DESC"));
        let query = query.bind(player).bind(season);
        let rows: Vec<Row> = query.fetch_all(self.tx.db()).await?;
        rows.into_iter().map(|row| listing(row, player)).collect()
    }

    /// Whether a tournament can be seen from a group chat.
    pub(crate) async fn shows(self, chat: Origin, id: TournamentId) -> Result<bool> {
        let sql = concat!("SELECT id FROM tournaments WHERE id = $1 AND ", in_sight!());
        let query = sqlx::query(sql).bind(id).bind(chat);
        Ok(query.fetch_optional(self.tx.db()).await?.is_some())
    }

    /// Whether any of a season's tournaments can.
    pub(crate) async fn shows_season(self, chat: Origin, season: SeasonId) -> Result<bool> {
        let query = sqlx::query(concat!(
            "SELECT id FROM tournaments WHERE season = $1 AND ",
            in_sight!(),
            " LIMIT 1"
        ));
        let query = query.bind(season).bind(chat);
        Ok(query.fetch_optional(self.tx.db()).await?.is_some())
    }
}
