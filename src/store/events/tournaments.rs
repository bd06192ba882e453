//! Tournaments, and who takes part in those that are not over.
//!
//! Loading one reads its entrants and its running pairings, and saving it writes only the rows that
//! have changed. Neither touches a finished pairing.

use crate::game::{Moment, PlayerId, TournamentId};
use crate::model::{Club, ClubId, Player};
use crate::store::{ChatId, Result, Tx, from_json, to_json};
use crate::tournament::{Format, Phase, Plan, State, Tournament};

#[derive(sqlx::FromRow)]
struct Row {
    host: PlayerId,
    code: String,
    opened_at: Moment,
    plan: String,
    state: String,
}

macro_rules! one_tournament {
    () => {
        "SELECT host, code, opened_at, plan, state FROM tournaments WHERE id = $1"
    };
}

/// The chats of its own club in which the tournament `$1` is played.
macro_rules! places_at_home {
    () => {
        "SELECT places.chat FROM places JOIN club_chats ON club_chats.chat = places.chat
         WHERE subject = $1 AND club = (SELECT club FROM tournaments WHERE id = $1)"
    };
}

query_group!(tournaments: Tournaments);

impl Tournaments<'_> {
    pub(crate) async fn get(self, id: TournamentId) -> Result<Option<Tournament>> {
        // A reader's statements do not share a snapshot, and the start renumbers the entrants. So
        // the entrants come last: they then include all whom the pairings name.
        self.fetch(one_tournament!(), id).await
    }

    /// The tournament, held against other writers until this transaction ends.
    pub(crate) async fn lock(self, id: TournamentId) -> Result<Option<Tournament>> {
        let sql = locking!(self.tx, one_tournament!(), "FOR UPDATE");
        self.fetch(sql, id).await
    }

    async fn fetch(self, sql: &'static str, id: TournamentId) -> Result<Option<Tournament>> {
        let query = sqlx::query_as::<_, Row>(sql).bind(id);
        let Some(row) = query.fetch_optional(self.tx.db()).await? else {
            return Ok(None);
        };
        let pairings = self.tx.pairings().running(id).await?;
        Ok(Some(Tournament {
            id,
            host: row.host,
            code: row.code,
            opened_at: row.opened_at,
            plan: from_json(&row.plan)?,
            state: from_json(&row.state)?,
            pairings,
            entrants: self.tx.entrants().all(id).await?,
            news: Vec::new(),
        }))
    }

    /// A tournament's plan and state, without its entrants and pairings.
    pub(crate) async fn outline(self, id: TournamentId) -> Result<Option<(Plan, State)>> {
        let query = sqlx::query_as::<_, Row>(one_tournament!()).bind(id);
        let row = query.fetch_optional(self.tx.db()).await?;
        row.map(|row| Ok((from_json(&row.plan)?, from_json(&row.state)?)))
            .transpose()
    }

    /// It rises with every [`Self::save`].
    pub(crate) async fn version(self, id: TournamentId) -> Result<Option<i64>> {
        let query = sqlx::query_scalar("SELECT version FROM tournaments WHERE id = $1");
        Ok(query.bind(id).fetch_optional(self.tx.db()).await?)
    }

    pub(crate) async fn with_code(self, code: &str) -> Result<Option<TournamentId>> {
        let query = sqlx::query_scalar("SELECT id FROM tournaments WHERE code = $1");
        Ok(query.bind(code).fetch_optional(self.tx.db()).await?)
    }

    /// The club in which a tournament was opened.
    pub(crate) async fn club(self, id: TournamentId) -> Result<Option<ClubId>> {
        let query = sqlx::query_scalar("SELECT club FROM tournaments WHERE id = $1");
        Ok(query.bind(id).fetch_one(self.tx.db()).await?)
    }

    /// The same club, with its settings.
    pub(crate) async fn home(self, id: TournamentId) -> Result<Option<Club>> {
        let query = sqlx::query_scalar(
            "SELECT chat FROM club_chats
             WHERE club = (SELECT club FROM tournaments WHERE id = $1) LIMIT 1",
        );
        match query.bind(id).fetch_optional(self.tx.db()).await? {
            Some(chat) => self.tx.clubs().of(chat).await,
            None => Ok(None),
        }
    }

    /// The chats of its own club in which a tournament is played, if the bot may still write there.
    pub(crate) async fn open_places_at_home(self, id: TournamentId) -> Result<Vec<ChatId>> {
        let sql = concat!(
            "SELECT id FROM chats WHERE closed = 0 AND id IN (",
            places_at_home!(),
            ")"
        );
        Ok(sqlx::query_scalar(sql)
            .bind(id)
            .fetch_all(self.tx.db())
            .await?)
    }

    /// The last people to be seen in those chats after `since`.
    pub(crate) async fn seen_at_home(
        self,
        id: TournamentId,
        since: Moment,
        most: u32,
    ) -> Result<Vec<Player>> {
        let query = sqlx::query_as(concat!(
            "SELECT * FROM players WHERE id IN (
                 SELECT player FROM visits WHERE seen_at > $2 AND chat IN (",
            places_at_home!(),
            ") ORDER BY seen_at DESC LIMIT $3)"
        ));
        let query = query.bind(id).bind(since).bind(i64::from(most));
        Ok(query.fetch_all(self.tx.db()).await?)
    }

    /// Adds a tournament that has no entrants yet.
    pub(crate) async fn add(self, tournament: &Tournament, club: Option<ClubId>) -> Result<()> {
        sqlx::query(
            "INSERT INTO tournaments (id, host, code, opened_at, plan, state, due, club, season)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
        )
        .bind(tournament.id)
        .bind(tournament.host)
        .bind(&tournament.code)
        .bind(tournament.opened_at)
        .bind(to_json(&tournament.plan))
        .bind(to_json(&tournament.state))
        .bind(tournament.state.wakes_at())
        .bind(club)
        .bind(tournament.state.season)
        .execute(self.tx.db())
        .await?;
        Ok(())
    }

    /// Writes what has changed in a tournament since this transaction `locked` it.
    pub(crate) async fn save(self, tournament: &Tournament, locked: &Tournament) -> Result<()> {
        let (tx, id) = (self.tx, tournament.id);
        sqlx::query(
            "UPDATE tournaments SET host = $2, plan = $3, state = $4, due = $5, season = $6,
                 opened_at = $7, closed_at = COALESCE(closed_at, $8), version = version + 1
             WHERE id = $1",
        )
        .bind(id)
        .bind(tournament.host)
        .bind(to_json(&tournament.plan))
        .bind(to_json(&tournament.state))
        .bind(tournament.state.wakes_at())
        .bind(tournament.state.season)
        .bind(tournament.opened_at)
        .bind(tournament.is_over().then(|| tx.wall_clock()))
        .execute(tx.db())
        .await?;
        for (number, entrant) in tournament.entrants.iter().enumerate() {
            if locked.entrants.get(number) != Some(entrant) {
                tx.entrants().save(id, number, entrant).await?;
            }
        }
        if tournament.entrants.len() < locked.entrants.len() {
            tx.entrants()
                .truncate(id, tournament.entrants.len())
                .await?;
        }
        for (index, pairing) in tournament.pairings.iter().enumerate() {
            if locked.pairings.get(index) != Some(pairing) {
                tx.pairings().save(id, pairing).await?;
                if tournament.plan.format == Format::Arena {
                    tx.pairings().add_arena_points(id, pairing).await?;
                }
            }
        }
        if tournament.is_team_match() && tournament.state.phase == Phase::Finished {
            tx.teams().set_score(id, tournament.team_points()).await?;
        }
        if tournament.is_over() {
            let clear = sqlx::query("DELETE FROM participants WHERE tournament = $1");
            clear.bind(id).execute(tx.db()).await?;
        }
        Ok(())
    }

    pub(crate) async fn add_participant(self, id: TournamentId, player: PlayerId) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO participants (player, tournament) VALUES ($1, $2) ON CONFLICT DO NOTHING",
        );
        query.bind(player).bind(id).execute(self.tx.db()).await?;
        Ok(())
    }

    /// Records that a participant has entered in the app.
    pub(crate) async fn set_in_app(self, id: TournamentId, player: PlayerId) -> Result<()> {
        let sql = "UPDATE participants SET in_app = 1 WHERE player = $1 AND tournament = $2";
        let query = sqlx::query(sql).bind(player).bind(id);
        query.execute(self.tx.db()).await?;
        Ok(())
    }

    pub(crate) async fn has_in_app(self, id: TournamentId, player: PlayerId) -> Result<bool> {
        let sql =
            "SELECT in_app FROM participants WHERE player = $1 AND tournament = $2 AND in_app = 1";
        let query = sqlx::query(sql).bind(player).bind(id);
        Ok(query.fetch_optional(self.tx.db()).await?.is_some())
    }

    /// Those that are not over, and that a player hosts or has entered at some time.
    pub(crate) async fn involving(self, player: PlayerId) -> Result<Vec<TournamentId>> {
        let query = sqlx::query_scalar(
            "SELECT tournament FROM participants WHERE player = $1 ORDER BY tournament",
        );
        Ok(query.bind(player).fetch_all(self.tx.db()).await?)
    }

    /// Those that a player hosts and that are not over.
    pub(crate) async fn hosted_by(self, player: PlayerId) -> Result<Vec<TournamentId>> {
        let sql = "SELECT id FROM participants JOIN tournaments ON id = tournament
                   WHERE player = $1 AND host = $1 ORDER BY id";
        let query = sqlx::query_scalar(sql).bind(player);
        Ok(query.fetch_all(self.tx.db()).await?)
    }

    /// Those that are played in a group chat and are not over.
    pub(crate) async fn current_in(self, chat: ChatId) -> Result<Vec<TournamentId>> {
        let sql = "SELECT DISTINCT tournament FROM participants
                   WHERE EXISTS (SELECT 1 FROM places WHERE chat = $1 AND subject = tournament)
                   ORDER BY tournament";
        let query = sqlx::query_scalar(sql).bind(chat);
        Ok(query.fetch_all(self.tx.db()).await?)
    }

    pub(crate) async fn due(self, most: u32) -> Result<Vec<TournamentId>> {
        let query =
            sqlx::query_scalar("SELECT id FROM tournaments WHERE due <= $1 ORDER BY due LIMIT $2");
        Ok(query
            .bind(self.tx.wall_clock())
            .bind(i64::from(most))
            .fetch_all(self.tx.db())
            .await?)
    }
}
