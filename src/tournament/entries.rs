//! Opening a tournament, entering it, leaving it, and what its host and its club's admins may do.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::model::Weekly;
use super::{Entrant, Format, News, Phase, Plan, State, Tournament};
use crate::game::{Moment, PlayerId, TournamentId};

/// A tournament that nobody starts is cancelled after this long.
const OPEN_FOR: Duration = Duration::from_hours(7 * 24);
/// After this long, any entrant may start a tournament whose host has not.
const HOST_ALONE_FOR: Duration = Duration::from_mins(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Over,
    /// It has started, or is too near its end to take a new entrant.
    Started,
    Full {
        most: usize,
    },
    NotEntered,
    NotTheHost,
    /// They have been removed from it.
    Barred,
    TooFewPlayers,
    BadLength {
        least: u16,
        most: u16,
    },
    Team(TeamRefusal),
    LongName,
    InThePast,
    TooFarAhead,
    /// It needs a starting time to be repeated, or to be put in a calendar.
    NoStartingTime,
    /// There is no round that a pause could hold back.
    NoNextRound,
    /// The pairing has no result that could be corrected.
    NoResult,
    TooManyCorrections,
    /// The player cannot be entered by somebody else.
    MustEnterThemselves,
    SeasonOver,
    SeasonFull,
    /// Only whoever began a season may change it, or an admin of its club.
    NotTheirSeason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TeamRefusal {
    /// Another club has accepted the challenge already.
    Taken,
    OwnClub,
    NoOpponents,
    /// A team has nobody who can be sent a game.
    EmptyTeam,
    InTheOtherTeam,
    Full {
        most: usize,
    },
    InNeitherClub,
    InBothClubs,
    NotTheirPlayer,
    /// The correction would favour the team of whoever asks for it.
    OwnFavour,
    UnknownCode,
    /// A match has no length, weekly repeat or season, and cannot become another format.
    NotForTeams,
}

impl From<TeamRefusal> for Refusal {
    fn from(refusal: TeamRefusal) -> Self {
        Self::Team(refusal)
    }
}

impl Format {
    /// A round-robin's limit is lower, because each new player adds a round.
    fn most_players(self) -> usize {
        match self {
            Self::RoundRobin => 32,
            Self::Swiss | Self::Arena | Self::Team => 256,
        }
    }

    fn lengths(self) -> RangeInclusive<u16> {
        match self {
            Self::RoundRobin | Self::Team => 0..=0,
            Self::Swiss => 1..=15,
            Self::Arena => 1..=14 * 24 * 60,
        }
    }
}

impl Tournament {
    pub(crate) fn open(
        id: TournamentId,
        host: PlayerId,
        code: String,
        plan: Plan,
        now: Moment,
    ) -> Result<Self, Refusal> {
        let mut tournament = Self {
            id,
            host,
            code,
            opened_at: now,
            plan,
            state: State::default(),
            entrants: Vec::new(),
            pairings: Vec::new(),
            news: Vec::new(),
        };
        tournament.replan(host, plan)?;
        Ok(tournament)
    }

    pub(crate) fn replan(&mut self, by: PlayerId, plan: Plan) -> Result<(), Refusal> {
        self.must_be_host(by)?;
        self.must_be_open()?;
        let is_for_teams = plan.format == Format::Team;
        if is_for_teams != self.is_team_match() || is_for_teams && plan.length.is_some() {
            return Err(TeamRefusal::NotForTeams.into());
        }
        let (lengths, most) = (plan.format.lengths(), plan.format.most_players());
        if plan.length.is_some_and(|length| !lengths.contains(&length)) {
            let (least, most) = lengths.into_inner();
            return Err(Refusal::BadLength { least, most });
        }
        if self.entrants.len() > most {
            return Err(Refusal::Full { most });
        }
        self.plan = plan;
        self.state.due = Some(self.closes_entry_at());
        Ok(())
    }

    /// When an open tournament starts or, with no starting time, is cancelled.
    pub(super) fn closes_entry_at(&self) -> Moment {
        self.plan.starts_at.unwrap_or(self.opened_at + OPEN_FOR)
    }

    /// Enters a player, or brings back one who has withdrawn. A late entry has no points for the
    /// rounds missed.
    pub(crate) fn join(
        &mut self,
        player: PlayerId,
        rating: i64,
        now: Moment,
    ) -> Result<(), Refusal> {
        let State {
            phase,
            round,
            rounds,
            ends_at,
            ..
        } = self.state;
        let is_too_late = phase == Phase::Running
            && match self.plan.format {
                Format::RoundRobin | Format::Team => true,
                Format::Swiss => round == rounds,
                Format::Arena => ends_at.is_some_and(|end| end <= now),
            };
        let most = self.plan.format.most_players();
        match self.entrant(player) {
            _ if self.is_over() => return Err(Refusal::Over),
            _ if self.state.barred.contains(&player) => return Err(Refusal::Barred),
            Some(known) => self.entrants[known].withdrawn = false,
            None if is_too_late => return Err(Refusal::Started),
            None if self.is_team_match() => return Err(TeamRefusal::InNeitherClub.into()),
            None if self.entrants.len() == most => return Err(Refusal::Full { most }),
            None => self.entrants.push(Entrant::new(player, rating)),
        }
        self.look_for_pairs();
        Ok(())
    }

    /// Whether the host or an admin could enter a player, if there is room. Somebody who has left
    /// is entered only once, so that they cannot be made to play.
    pub(crate) fn may_enrol(&self, player: PlayerId) -> bool {
        if self.is_team_match() {
            return false;
        }
        let is_in = (self.entrant(player)).is_some_and(|at| !self.entrants[at].withdrawn);
        !is_in && (self.state.barred.contains(&player) || !self.state.enrolled.contains(&player))
    }

    /// Prepares the entry of a player by the host or an admin. It lifts an earlier removal.
    pub(crate) fn enrol(&mut self, player: PlayerId) -> Result<(), Refusal> {
        if !self.may_enrol(player) {
            return Err(Refusal::MustEnterThemselves);
        }
        self.state.barred.retain(|&barred| barred != player);
        if !self.state.enrolled.contains(&player) {
            self.state.enrolled.push(player);
        }
        self.news.push((player, News::Enrolled));
        Ok(())
    }

    /// Has a running arena look at once for new pairs, because somebody has become available.
    pub(crate) fn look_for_pairs(&mut self) {
        if (self.state.phase, self.plan.format) == (Phase::Running, Format::Arena) {
            self.make_due();
        }
    }

    /// A player gets no more games. Their results stand, and a running game is played out.
    pub(crate) fn withdraw(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let entrant = self
            .entrant(player)
            .filter(|&entrant| !self.entrants[entrant].withdrawn);
        match (self.state.phase, entrant) {
            (Phase::Finished | Phase::Cancelled, _) => return Err(Refusal::Over),
            (_, None) => return Err(Refusal::NotEntered),
            (Phase::Open, Some(entrant)) => drop(self.entrants.remove(entrant)),
            (Phase::Running, Some(entrant)) => self.entrants[entrant].withdrawn = true,
        }
        // In an arena, the last two may now play each other again.
        self.look_for_pairs();
        Ok(())
    }

    /// Withdraws an entrant against their will, and keeps them from entering again.
    pub(crate) fn expel(&mut self, player: PlayerId) -> Result<(), Refusal> {
        self.withdraw(player)?;
        self.state.barred.push(player);
        self.news.push((player, News::Removed));
        Ok(())
    }

    /// The host has gone, and the first entrant who `may_host` takes over. With none, a tournament
    /// that has not started is cancelled, and a running one goes on without a host.
    pub(crate) fn replace_host(&mut self, may_host: impl Fn(PlayerId) -> bool) {
        // A team that has lost its captain is still led by its club's admins.
        if self.is_team_match() {
            return;
        }
        let mut present = self.entrants.iter().filter(|entrant| !entrant.withdrawn);
        let is_deserted = present.clone().next().is_none();
        match present.find(|entrant| may_host(entrant.player)) {
            Some(heir) => self.host = heir.player,
            None if is_deserted || self.state.phase == Phase::Open => self.close(Phase::Cancelled),
            None => {}
        }
    }

    /// Has the next step pair the first round. `ready` is how many entrants can be sent a game.
    pub(crate) fn start(&mut self, by: PlayerId, ready: usize, now: Moment) -> Result<(), Refusal> {
        self.must_be_open()?;
        let is_left_to_all =
            self.plan.starts_at.is_none() && now.since(self.opened_at) >= HOST_ALONE_FOR;
        if !(is_left_to_all && self.entrant(by).is_some()) {
            self.must_be_host(by)?;
        }
        if ready < 2 {
            return Err(Refusal::TooFewPlayers);
        }
        (self.plan.starts_at, self.state.reminder_at) = (Some(now), None);
        self.make_due();
        Ok(())
    }

    /// Running games go on as ordinary games. A weekly series only misses this week.
    pub(crate) fn cancel(&mut self) -> Result<(), Refusal> {
        self.must_not_be_over()?;
        // Otherwise the team that is losing could keep the match out of its record.
        if self.is_team_match() {
            self.must_be_open()?;
        }
        // Somebody still looks after the series, so earlier empty weeks are forgiven.
        self.state.weekly = self.state.weekly.map(|_| Weekly::default());
        self.close(Phase::Cancelled);
        Ok(())
    }

    pub(crate) fn must_not_be_team_match(&self) -> Result<(), Refusal> {
        match self.is_team_match() {
            true => Err(TeamRefusal::NotForTeams.into()),
            false => Ok(()),
        }
    }

    pub(crate) fn must_not_be_over(&self) -> Result<(), Refusal> {
        if self.is_over() {
            Err(Refusal::Over)
        } else {
            Ok(())
        }
    }

    /// A host who has been removed has no say, even if nobody could take over.
    pub(crate) fn is_hosted_by(&self, player: PlayerId) -> bool {
        self.host == player && !self.state.barred.contains(&player)
    }

    fn must_be_host(&self, player: PlayerId) -> Result<(), Refusal> {
        if self.is_hosted_by(player) {
            Ok(())
        } else {
            Err(Refusal::NotTheHost)
        }
    }

    pub(crate) fn must_be_open(&self) -> Result<(), Refusal> {
        match self.state.phase {
            Phase::Open => Ok(()),
            Phase::Running => Err(Refusal::Started),
            Phase::Finished | Phase::Cancelled => Err(Refusal::Over),
        }
    }
}
