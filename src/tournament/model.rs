//! What a tournament holds in memory: its entrants, and the pairings that are being played.
//!
//! Each entrant carries their own totals, so a result needs none of the earlier ones, and costs
//! the same however long the tournament has run.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::swiss::Colours;
use crate::game::{GameId, Moment, PlayerId, TimeControl, TournamentId, Zone};
use crate::rules::Variant;

/// The rest between a game's end and the next one's start.
pub(super) const BREAK: Duration = Duration::from_secs(10);

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Format {
    RoundRobin,
    Swiss,
    Arena,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub format: Format,
    pub variant: Variant,
    pub clock: TimeControl,
    /// A Swiss's rounds, or an arena's minutes. The default depends on the field or the clock.
    pub length: Option<u16>,
    /// On the wall clock. Without it, the host starts the tournament.
    pub starts_at: Option<Moment>,
    /// Whether each pairing plays a drawn opening once with each colour. The two games score as one.
    #[serde(default)]
    pub is_balloted: bool,
    /// Whether its games change no rating.
    #[serde(default)]
    pub is_casual: bool,
}

impl Plan {
    /// By default an arena lasts an hour, or a week if its clock is in days.
    pub(crate) fn arena_minutes(&self) -> u16 {
        self.length
            .unwrap_or(if self.is_live() { 60 } else { 7 * 24 * 60 })
    }

    /// Whether its games are played on a clock in minutes.
    pub(crate) fn is_live(&self) -> bool {
        matches!(self.clock, TimeControl::Live { .. })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Phase {
    #[default]
    Open,
    Running,
    Finished,
    Cancelled,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entrant {
    pub player: PlayerId,
    /// As it was when they entered.
    pub rating: i64,
    pub withdrawn: bool,
    /// When their last game ended.
    pub free_since: Moment,
    pub points: u32,
    /// Their final place, once the tournament has finished.
    pub place: Option<usize>,
    pub form: Form,
}

impl Entrant {
    pub(crate) fn new(player: PlayerId, rating: i64) -> Self {
        Self {
            player,
            rating,
            withdrawn: false,
            free_since: Moment::default(),
            points: 0,
            place: None,
            form: Form::default(),
        }
    }
}

/// What pairing and the table need to know of an entrant's past games. Stored as JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Form {
    /// A bye is not a win.
    pub wins: u32,
    pub(super) colours: Colours,
    pub(super) last_opponent: Option<usize>,
    pub last_game: Option<GameId>,
    /// Their latest results, oldest first, each with their own points first.
    pub recent: Vec<Score>,
}

/// The result of a pairing, in draughts scoring: 2 for a win, 1 for a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Score {
    /// The first mover's, then the other's.
    pub points: [u8; 2],
    /// False for a bye or a forfeit.
    pub played: bool,
}

impl Score {
    pub(crate) fn unplayed(points: [u8; 2]) -> Self {
        Self {
            points,
            played: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pairing {
    /// From 0, in the order in which the tournament's pairings were made.
    pub number: u32,
    /// From 1. In an arena, each batch of pairings is a round.
    pub round: u32,
    /// The entrant who moves first, by their index in [`Tournament::entrants`].
    pub first: usize,
    /// `None` for a bye.
    pub second: Option<usize>,
    /// Its game, or the later of its two games.
    pub game: Option<GameId>,
    /// The first of two games, once the second has begun.
    pub earlier_game: Option<GameId>,
    pub score: Option<Score>,
}

impl Pairing {
    pub(crate) fn games(&self) -> impl Iterator<Item = GameId> + use<> {
        self.earlier_game.into_iter().chain(self.game)
    }

    /// The first mover first.
    pub(crate) fn entrants(&self) -> impl Iterator<Item = usize> + use<> {
        [self.first].into_iter().chain(self.second)
    }

    /// 0 if the entrant moves first, 1 if second.
    pub(crate) fn seat_of(&self, entrant: usize) -> Option<usize> {
        self.entrants().position(|seated| seated == entrant)
    }

    pub(crate) fn opponent_of(&self, entrant: usize) -> Option<usize> {
        [self.second, Some(self.first)][self.seat_of(entrant)?]
    }

    /// Whether its game has yet to begin.
    pub(crate) fn is_waiting(&self) -> bool {
        self.game.is_none() && self.score.is_none()
    }
}

/// How far a tournament has come. Stored as JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct State {
    pub phase: Phase,
    /// The last round that has been paired.
    pub round: u32,
    /// When that was, on the wall clock.
    pub paired_at: Moment,
    /// How many rounds were announced at the start. An arena has no set number.
    pub rounds: u32,
    /// The last round that a Swiss's present field can reach, if that is before the announced one.
    pub cut_short_at: Option<u32>,
    /// How many pairings have been made.
    pub pairings_made: u32,
    /// An arena starts no game after this.
    pub ends_at: Option<Moment>,
    /// When it next needs [`Tournament::advance`], on the wall clock.
    pub due: Option<Moment>,
    /// The zone in which its starting time was given.
    pub zone: Option<Zone>,
    /// Those whom the host or an admin has removed. They cannot enter again.
    pub barred: Vec<PlayerId>,
}

/// Something that an entrant must be told, because no board will show it to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum News {
    /// They have a bye, or their opponent is absent.
    FreeRound { points: u8 },
    /// Their game of this round waits for the end of another live game: their own, or their
    /// opponent's.
    GameWaits { for_them: bool },
    /// They have forfeited this round by staying in another live game.
    MissedRound,
    /// They did not begin their game, and have been withdrawn.
    NoShow,
    /// The host or an admin has removed them.
    Removed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tournament {
    pub id: TournamentId,
    pub host: PlayerId,
    /// What somebody types to enter from any chat.
    pub code: String,
    pub opened_at: Moment,
    pub plan: Plan,
    pub state: State,
    /// In order of entry. The start sorts them by rating, and late entries follow.
    pub entrants: Vec<Entrant>,
    /// The pairings that had no score when the tournament was loaded, and those made since.
    pub pairings: Vec<Pairing>,
    /// What has happened to entrants since it was loaded. It is not stored.
    pub news: Vec<(PlayerId, News)>,
}

impl Tournament {
    pub(crate) fn is_over(&self) -> bool {
        matches!(self.state.phase, Phase::Finished | Phase::Cancelled)
    }

    pub(crate) fn entrant(&self, player: PlayerId) -> Option<usize> {
        self.entrants
            .iter()
            .position(|entrant| entrant.player == player)
    }

    pub(crate) fn player(&self, entrant: usize) -> PlayerId {
        self.entrants[entrant].player
    }

    /// The pairings that have no score yet.
    pub(crate) fn running(&self) -> impl Iterator<Item = &Pairing> {
        self.pairings
            .iter()
            .filter(|pairing| pairing.score.is_none())
    }

    /// Asks for the next step as soon as a worker can take it.
    pub(super) fn make_due(&mut self) {
        self.state.due = Some(Moment::default());
    }

    pub(super) fn close(&mut self, phase: Phase) {
        (self.state.phase, self.state.due) = (phase, None);
    }

    pub(super) fn tell(&mut self, entrant: usize, news: News) {
        self.news.push((self.player(entrant), news));
    }
}
