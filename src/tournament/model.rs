//! What a tournament holds in memory: its entrants, and the pairings that are being played.
//!
//! Each entrant carries their own totals, so a result needs none of the earlier ones, and costs
//! the same however long the tournament has run.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::swiss::Colours;
use crate::game::{GameId, Id, Moment, PlayerId, TimeControl, TournamentId, Zone};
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
    /// A match between two clubs.
    Team,
}

impl Format {
    /// Those between single players. Until its start, one can be changed into another.
    pub(crate) const INDIVIDUAL: [Self; 3] = [Self::RoundRobin, Self::Swiss, Self::Arena];
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Team {
    /// The challengers.
    Home,
    Away,
}

/// A team's captain, and what they have decided.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Captain {
    pub(super) player: PlayerId,
    /// Those whom they have given the top boards, in order. The rest follow by rating.
    pub(super) placed: Vec<PlayerId>,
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
    /// Whom they play for, in a team match.
    pub team: Option<Team>,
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
            team: None,
        }
    }

    /// Whether they have made a move. Byes and an opponent's absence give points without one.
    pub(crate) fn has_played(&self) -> bool {
        self.form.has_moved || self.form.colours != Colours::default()
    }

    /// Their final place, if it earns a medal. Somebody who has played no game gets none.
    pub(crate) fn medal(&self) -> Option<usize> {
        self.place.filter(|&place| place <= 3 && self.has_played())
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
    /// Whether they have moved in a game that was then forfeited, and so gave them no colour.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_moved: bool,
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

/// How far a tournament has come, and what its organisers have set besides its terms. Stored as JSON.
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
    /// Those whom the host or an admin has entered. If they leave, that cannot be done again.
    pub enrolled: Vec<PlayerId>,
    pub name: Option<String>,
    /// The topic of its club's group in which it was opened.
    pub topic: Option<String>,
    pub season: Option<SeasonId>,
    /// It is there if a starting time has been set.
    pub slot: Option<Slot>,
    /// It is there if another is to follow a week later, and has not been opened yet.
    pub weekly: Option<Weekly>,
    /// Whether its series has ended with it, because nobody came.
    pub has_lapsed: bool,
    /// When its entrants are to be reminded, on the wall clock.
    pub reminder_at: Option<Moment>,
    /// No round is paired before this.
    pub paused_until: Option<Moment>,
    /// Oldest first.
    pub corrections: Vec<Correction>,
    /// In a team match, the home team's and, once a club has accepted, the away team's.
    pub captains: Vec<Captain>,
}

impl State {
    pub(crate) fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Finished | Phase::Cancelled)
    }
}

/// The time of the week at which a series is played. It is kept as the clocks show it, so that it
/// stays the same when they are changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Slot {
    /// From 1 for Monday.
    pub(super) weekday: i8,
    pub(super) hour: i8,
    pub(super) minute: i8,
    /// The start that was announced. The host may begin sooner.
    pub(super) announced: Moment,
    /// Whether it is in the club's zone, whichever that is by then.
    pub(super) follows_club: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Weekly {
    /// How many tournaments in a row have had no game.
    pub(super) empty_weeks: u8,
}

/// A result that the host or an admin has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Correction {
    /// The pairing's number.
    pub pairing: u32,
    pub round: u32,
    /// The first mover first, as in the points.
    pub entrants: [usize; 2],
    /// The points before any correction.
    pub was: [u8; 2],
    pub now: [u8; 2],
}

pub(crate) type SeasonId = Id<Season>;

/// Tournaments whose results are added up into one table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Season {
    pub id: SeasonId,
    /// Whoever began it.
    pub host: PlayerId,
    pub name: Option<String>,
    /// On the wall clock, like `ended_at`.
    pub began_at: Moment,
    pub ended_at: Option<Moment>,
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
    /// The host or an admin has entered them.
    Enrolled,
    /// Their team match has begun, and the other team has nobody for them to play.
    Reserve,
    /// The start is near.
    Reminder,
    /// The next round waits until the pause is over.
    Paused,
    /// Their result in a round has been changed, and now gives them these points.
    Corrected { round: u32, points: u8 },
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
        self.state.is_over()
    }

    pub(crate) fn is_team_match(&self) -> bool {
        self.plan.format == Format::Team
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

    pub(super) fn tell(&mut self, entrant: usize, news: News) {
        self.news.push((self.player(entrant), news));
    }

    pub(super) fn tell_all(&mut self, news: News) {
        let present = self.entrants.iter().filter(|entrant| !entrant.withdrawn);
        self.news
            .extend(present.map(|entrant| (entrant.player, news)));
    }
}
