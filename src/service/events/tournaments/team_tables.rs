//! Reading a team match, and a club's record in them.

use super::tables::Overview;
use crate::game::Origin;
use crate::model::{Club, Player};
use crate::service::actor::Actor;
use crate::service::clubs::membership;
use crate::service::{Reader, Result, Transaction};
use crate::store;
pub(crate) use crate::store::{TeamRecord, TeamResult};
use crate::tournament::{Board, Team};

const MOST_RESULTS: u32 = 15;

/// What stands beside a team's name.
pub(crate) struct TeamProfile {
    pub team: Team,
    pub captain: Player,
    pub record: TeamRecord,
}

impl Overview {
    /// The home team's and, once a club has accepted, the away team's.
    pub(crate) async fn profiles(&self, tx: &mut Transaction) -> store::Result<Vec<TeamProfile>> {
        let mut profiles = Vec::new();
        for (team, club) in Team::BOTH.into_iter().zip(&self.clubs) {
            if let Some(captain) = self.tournament.captain(team) {
                profiles.push(TeamProfile {
                    team,
                    captain: tx.db.players().get(captain).await?,
                    record: tx.db.teams().record(club.id).await?,
                });
            }
        }
        Ok(profiles)
    }

    /// A team match's boards, from the first down.
    pub(crate) async fn boards(&self, tx: &mut Transaction) -> store::Result<Vec<Board>> {
        let tournament = &self.tournament;
        if !tournament.is_team_match() {
            return Ok(Vec::new());
        }
        let all = 0..tournament.state.pairings_made;
        let pairings = tx.db.pairings().numbered(tournament.id, all).await?;
        let boards = pairings.into_iter().filter_map(|one| tournament.board(one));
        Ok(boards.collect())
    }
}

pub(crate) struct ClubMatches {
    pub club: Club,
    pub record: TeamRecord,
    /// The latest, newest first.
    pub results: Vec<TeamResult>,
}

impl ClubMatches {
    /// Those of the club whose chat the reader is in.
    pub(crate) async fn here(tx: &mut Transaction, reader: Reader) -> store::Result<Option<Self>> {
        let Some(chat) = reader.chat else {
            return Ok(None);
        };
        match tx.db.clubs().of(chat).await? {
            Some(club) => Self::load(tx, club, chat).await.map(Some),
            None => Ok(None),
        }
    }

    /// For the app, with whether the person may arrange a match for the club. Refuses a chat that is
    /// not one of theirs.
    pub(crate) async fn of_own_club(
        tx: &mut Transaction,
        actor: &Actor,
        chat: Origin,
    ) -> Result<(Self, bool)> {
        let club = membership::club_of(tx, actor.player, chat).await?;
        let is_admin = membership::is_admin(tx, actor.player, club.id).await?;
        Ok((Self::load(tx, club, chat).await?, is_admin))
    }

    async fn load(tx: &mut Transaction, club: Club, chat: Origin) -> store::Result<Self> {
        Ok(Self {
            record: tx.db.teams().record(club.id).await?,
            results: tx.db.teams().results(club.id, chat, MOST_RESULTS).await?,
            club,
        })
    }
}
