//! Team matches: two teams, one round, and a board for each pair.
//!
//! Until the start, a team's order of boards is worked out from its captain's choices and its
//! ratings. The start fixes it as the order of the entrants, and sends the reserves away.

use std::cmp::Reverse;
use std::ops::Not;

use super::model::Captain;
use super::{Entrant, News, Pairing, Phase, Refusal, Team, TeamRefusal, Tournament};
use crate::game::{Moment, PlayerId};

/// Both teams together are as large as the largest tournament.
const MOST_IN_A_TEAM: usize = 128;

impl Team {
    pub(crate) const BOTH: [Self; 2] = [Self::Home, Self::Away];

    pub(crate) fn index(self) -> usize {
        self as usize
    }
}

impl Not for Team {
    type Output = Self;

    fn not(self) -> Self {
        Self::BOTH[1 - self.index()]
    }
}

/// A pairing, seen from the teams' side: the home team's entrant and points come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub entrants: [usize; 2],
    pub moves_first: Team,
    pub points: Option<[u8; 2]>,
    pub pairing: Pairing,
}

impl Tournament {
    /// None for the away team, until a club has accepted.
    pub(crate) fn captain(&self, team: Team) -> Option<PlayerId> {
        Some(self.state.captains.get(team.index())?.player)
    }

    /// Adds the home team, and then the away team.
    pub(crate) fn add_team(&mut self, captain: PlayerId) -> Result<Team, Refusal> {
        self.must_not_be_over()?;
        let team = Team::BOTH.get(self.state.captains.len());
        let team = *team.ok_or(TeamRefusal::Taken)?;
        self.state.captains.push(Captain {
            player: captain,
            placed: Vec::new(),
        });
        Ok(team)
    }

    pub(crate) fn team_of(&self, player: PlayerId) -> Option<Team> {
        self.entrants[self.entrant(player)?].team
    }

    pub(crate) fn join_team(
        &mut self,
        player: PlayerId,
        team: Team,
        rating: i64,
        now: Moment,
    ) -> Result<(), Refusal> {
        self.must_not_be_over()?;
        match self.team_of(player) {
            Some(own) if own == team => return self.join(player, rating, now),
            Some(_) => return Err(TeamRefusal::InTheOtherTeam.into()),
            None => self.must_be_open()?,
        }
        self.captain(team).ok_or(TeamRefusal::NoOpponents)?;
        if self.state.barred.contains(&player) {
            return Err(Refusal::Barred);
        }
        let most = MOST_IN_A_TEAM;
        if self.members(team).count() == most {
            return Err(TeamRefusal::Full { most }.into());
        }
        // Somebody who leaves gives up the board that the captain gave them.
        (self.state.captains[team.index()].placed).retain(|&placed| placed != player);
        self.entrants.push(Entrant {
            team: Some(team),
            ..Entrant::new(player, rating)
        });
        Ok(())
    }

    fn members(&self, team: Team) -> impl Iterator<Item = usize> {
        (0..self.entrants.len()).filter(move |&at| self.entrants[at].team == Some(team))
    }

    /// A team's entrants, from the first board down.
    pub(crate) fn lineup(&self, team: Team) -> Vec<usize> {
        let mut lineup: Vec<_> = self.members(team).collect();
        let is_seated = self.state.rounds > 0;
        if !is_seated {
            lineup.sort_by_cached_key(|&at| {
                let chosen = self.chosen_board(at).unwrap_or(usize::MAX);
                (chosen, Reverse(self.entrants[at].rating))
            });
        }
        lineup
    }

    /// Whether the captain has given this entrant their board.
    pub(crate) fn is_placed(&self, entrant: usize) -> bool {
        self.chosen_board(entrant).is_some()
    }

    fn chosen_board(&self, entrant: usize) -> Option<usize> {
        let Entrant { player, team, .. } = self.entrants[entrant];
        let placed = &self.state.captains[team?.index()].placed;
        placed.iter().position(|&placed| placed == player)
    }

    /// Gives a player the highest board that the captain has not given out. Doing so again changes
    /// nothing.
    pub(crate) fn place_next(&mut self, team: Team, player: PlayerId) -> Result<(), Refusal> {
        self.must_be_open()?;
        if self.team_of(player) != Some(team) {
            return Err(TeamRefusal::NotTheirPlayer.into());
        }
        let placed = &mut self.state.captains[team.index()].placed;
        if !placed.contains(&player) {
            placed.push(player);
        }
        Ok(())
    }

    pub(crate) fn order_by_rating(&mut self, team: Team) -> Result<(), Refusal> {
        self.must_be_open()?;
        let captain = self.state.captains.get_mut(team.index());
        captain.ok_or(TeamRefusal::NoOpponents)?.placed.clear();
        Ok(())
    }

    /// Has the next step pair the boards. `is_ready` says whether each team has somebody who can be
    /// sent a game.
    pub(crate) fn start_match(&mut self, is_ready: [bool; 2], now: Moment) -> Result<(), Refusal> {
        self.must_be_open()?;
        self.captain(Team::Away).ok_or(TeamRefusal::NoOpponents)?;
        if is_ready != [true; 2] {
            return Err(TeamRefusal::EmptyTeam.into());
        }
        (self.plan.starts_at, self.state.reminder_at) = (Some(now), None);
        self.make_due();
        Ok(())
    }

    /// Cuts both teams to the size of the smaller, or cancels a match that has no board.
    pub(super) fn seat_the_teams(&mut self, is_reachable: impl Fn(PlayerId) -> bool) {
        let [home, away] = Team::BOTH.map(|team| {
            let mut lineup = self.lineup(team);
            lineup.retain(|&at| is_reachable(self.player(at)));
            lineup
        });
        let seated: Vec<_> = (home.into_iter().zip(away))
            .flat_map(<[usize; 2]>::from)
            .collect();
        if seated.is_empty() {
            return self.close(Phase::Cancelled);
        }
        for reserve in (0..self.entrants.len()).filter(|at| !seated.contains(at)) {
            self.tell(reserve, News::Reserve);
        }
        self.entrants = seated.iter().map(|&at| self.entrants[at].clone()).collect();
        for captain in &mut self.state.captains {
            captain.placed.clear();
        }
        self.state.rounds = 1;
    }

    /// The home team moves first on the odd boards.
    pub(super) fn pair_the_teams(&self) -> Vec<(usize, Option<usize>)> {
        let boards = self.members(Team::Home).zip(self.members(Team::Away));
        let pair = |(index, (home, away)): (usize, _)| match index % 2 {
            0 => (home, Some(away)),
            _ => (away, Some(home)),
        };
        boards.enumerate().map(pair).collect()
    }

    pub(crate) fn board(&self, pairing: Pairing) -> Option<Board> {
        let moves_first = self.entrants.get(pairing.first)?.team?;
        let mut entrants = [pairing.first, pairing.second?];
        entrants.rotate_left(moves_first.index());
        let points = pairing.score.map(|mut score| {
            score.points.rotate_left(moves_first.index());
            score.points
        });
        Some(Board {
            entrants,
            moves_first,
            points,
            pairing,
        })
    }

    /// The home team's points, and the away team's.
    pub(crate) fn team_points(&self) -> [u32; 2] {
        Team::BOTH.map(|team| self.members(team).map(|at| self.entrants[at].points).sum())
    }

    /// The team that is ahead.
    pub(crate) fn leaders(&self) -> Option<Team> {
        let points = self.team_points();
        let is_ahead = |&team: &Team| points[team.index()] > points[(!team).index()];
        Team::BOTH.into_iter().find(is_ahead)
    }

    /// Each entrant's place, which is their team's.
    pub(super) fn team_places(&self) -> Vec<usize> {
        let losers = self.leaders().map(Team::not);
        let place = |entrant: &Entrant| 1 + usize::from(entrant.team == losers);
        self.entrants.iter().map(place).collect()
    }

    /// Whether a team would lose by new points for a pairing, or at least gain nothing on the other.
    /// The points are the first mover's first.
    pub(crate) fn concedes(&self, team: Team, pairing: &Pairing, new: [u8; 2]) -> bool {
        let own = usize::from(self.entrants[pairing.first].team != Some(team));
        let old = pairing.score.map_or(new, |score| score.points);
        new[own] <= old[own] && new[1 - own] >= old[1 - own]
    }
}
