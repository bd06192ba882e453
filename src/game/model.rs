//! What a game holds, and the questions that can be asked of it.

use serde::{Deserialize, Serialize};

use super::{
    Ballot, Clock, Drill, Ending, Fixture, GameId, Goal, Moment, Offer, Origin, Outcome, PlayerId,
    Reading, Seat, Series, Terms, TimeControl,
};
use crate::rules::{Idea, Line, Position, Side};

/// Why a game does not count for ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Unrated {
    /// Its terms said so.
    Casual,
    /// One of its players was a guest.
    Guest,
    SetPosition,
    Hint,
    TakeBack,
    /// The loser's time ran out while the bot was kept out of the group that they played in.
    ShutOut,
    /// It has a result in a tournament, but ended before both sides had moved.
    Unplayed,
}

/// Why a game against the bot stands still: the bot's moves could help in a game between people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Wait {
    /// Its player has a live-clock game against a person.
    LiveGame,
    /// The bot is to move, in a position that is near one of its player's slower games.
    NearGame,
}

/// All that a game holds besides its seats and moves. Stored as JSON.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct State {
    pub offer: Option<Offer>,
    /// Offers turned down since the last move. They cannot be made again until the next.
    pub declined: Vec<Offer>,
    pub clock: Option<Clock>,
    pub unrated: Option<Unrated>,
    pub ending: Option<Ending>,
    /// When the side to move got the turn.
    pub turn_since: Moment,
    /// Whether they have been reminded of it.
    pub reminded: bool,
    /// Whether this turn has been checked for a board that needs reposting.
    pub nudged: bool,
    /// For each of the latest plies, the milliseconds that its side had before thinking about it.
    pub time_before: Vec<u32>,
    /// The last game that was started as this one's rematch.
    pub rematch: Option<GameId>,
    /// Whether the side to move is heard through the live board in this turn.
    pub on_live_board: bool,
    /// Whether each side has acted in a chat since it last used the live board that it has open.
    #[serde(skip_serializing_if = "is_neither")]
    pub turned_to_chat: [bool; 2],
    /// Whether each side has had a move counted that arrived after its time was up.
    pub moved_late: [bool; 2],
    /// Where each side last acted, by [`Side::index`].
    pub acted_in: [Option<Origin>; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    pub series: Option<Series>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fixture: Option<Fixture>,
    /// Whether people may be following it from a place where it is not played.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_followed: bool,
    /// Whether a seek brought its players together.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub between_strangers: bool,
    /// Whether its board leaves out the players' ratings, as in a class, whose coach is not to see them.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub hides_ratings: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ballot: Option<Ballot>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub drill: Option<Drill>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub waits: Option<Wait>,
    /// The hint that has been given on the live board in this turn, as a place in
    /// [`ordered_moves`](super::ordered_moves).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<u16>,
    /// The idea that the first hint of this turn has given, wherever it was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub idea: Option<Idea>,
}

fn is_neither(sides: &[bool; 2]) -> bool {
    *sides == [false; 2]
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Game {
    pub id: GameId,
    pub line: Line,
    /// By [`Side::index`].
    pub seats: [Seat; 2],
    /// Rises whenever the buttons already sent stop being valid. An offer leaves it alone, so that
    /// it cannot spoil the tap that the opponent is just making.
    pub revision: u32,
    /// Rises with every stored change, offers and clocks included.
    pub version: u32,
    pub state: State,
    /// The timeline that the turn is timed on, as it stood when the game was loaded or saved.
    /// `None` from the start of a turn or a clock until the game is saved.
    pub timeline: Option<Reading>,
}

impl Game {
    /// A game in which `host` plays the colour that the terms name.
    pub(crate) fn new(id: GameId, terms: &Terms, host: Seat, guest: Seat, now: Moment) -> Self {
        let mut seats = [guest; 2];
        seats[terms.side.index()] = host;
        let is_set = terms.start != terms.start.variant().start();
        let state = State {
            clock: terms.clock.map(Clock::new),
            unrated: (terms.is_casual.then_some(Unrated::Casual))
                .or(is_set.then_some(Unrated::SetPosition)),
            turn_since: now,
            ..State::default()
        };
        Self {
            id,
            line: Line::new(terms.start),
            seats,
            revision: 0,
            version: 0,
            state,
            timeline: None,
        }
    }

    /// Begins a new game with a drawn opening.
    pub(crate) fn open_with(&mut self, opening: Line, is_return: bool) {
        let plies = opening.len();
        self.state.ballot = Some(Ballot { plies, is_return });
        self.line = opening;
    }

    /// The plies that the players have made themselves.
    pub(crate) fn own_plies(&self) -> usize {
        self.line.len() - self.state.ballot.map_or(0, |ballot| ballot.plies)
    }

    /// Whether it is a drill that has ended as its pupil was asked to end it.
    pub(crate) fn has_met_its_goal(&self) -> bool {
        let pupil = self.line.start().turn();
        let goal = self.state.drill.as_ref().map(|drill| drill.goal);
        match self.outcome() {
            Some(Outcome::Win(winner)) => goal.is_some() && winner == pupil,
            Some(Outcome::Draw) => goal == Some(Goal::Draw),
            None => false,
        }
    }

    pub(crate) fn position(&self) -> Position {
        self.line.position()
    }

    pub(crate) fn turn(&self) -> Side {
        self.position().turn()
    }

    pub(crate) fn seat(&self, side: Side) -> Seat {
        self.seats[side.index()]
    }

    pub(crate) fn side_of(&self, player: PlayerId) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.seat(side) == Seat::Player(player))
    }

    pub(crate) fn players(&self) -> impl Iterator<Item = PlayerId> + use<> {
        self.seats.into_iter().filter_map(Seat::player)
    }

    /// The bot's side and level, if it plays.
    pub(crate) fn bot(&self) -> Option<(Side, u8)> {
        Side::BOTH
            .into_iter()
            .find_map(|side| match self.seat(side) {
                Seat::Bot { level } => Some((side, level)),
                Seat::Player(_) => None,
            })
    }

    pub(crate) fn is_over(&self) -> bool {
        self.state.ending.is_some()
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.state.ending?.outcome()
    }

    /// Whether another game of its match follows it. None does if this one was aborted, abandoned
    /// or forfeited, because somebody has then gone.
    pub(crate) fn match_goes_on(&self) -> bool {
        let is_left = matches!(
            self.state.ending,
            Some(Ending::Aborted | Ending::Abandoned(_) | Ending::Forfeited(_))
        );
        !is_left
            && self
                .state
                .series
                .is_some_and(|series| series.after(self.outcome()).has_games_left())
    }

    /// The next game between the same seats, with the colours swapped and the score carried on.
    /// A drawn opening that has been played only once is played again.
    pub(crate) fn successor(&self, id: GameId, now: Moment) -> Self {
        let terms = self.rematch_terms(Side::White);
        let mut next = Self::new(
            id,
            &terms,
            self.seat(Side::White),
            self.seat(Side::Black),
            now,
        );
        let series = self.state.series.unwrap_or_default().next(self.outcome());
        next.state.series = Some(series).filter(|series| series.played > 0);
        next.state.is_followed = self.state.is_followed;
        next.state.between_strangers = self.state.between_strangers;
        next.state.hides_ratings = self.state.hides_ratings;
        if let Some(ballot) = self.state.ballot.filter(|ballot| !ballot.is_return) {
            let mut opening = self.line.clone();
            opening.truncate(ballot.plies);
            next.open_with(opening, true);
        }
        next
    }

    pub(crate) fn is_bots_turn(&self) -> bool {
        !self.is_over() && self.seat(self.turn()).player().is_none()
    }

    /// Whether it is a drill whose last move has yet to be judged.
    pub(crate) fn awaits_judge(&self) -> bool {
        !self.is_over() && (self.state.drill.as_ref()).is_some_and(|drill| drill.awaits_judge)
    }

    /// Whether the bot owes a move, or an answer to an offer.
    pub(crate) fn awaits_bot(&self) -> bool {
        let owes = self.is_bots_turn() || (self.bot().is_some() && self.state.offer.is_some());
        owes && self.state.waits.is_none()
    }

    /// Whether it has a clock in minutes.
    pub(crate) fn is_live(&self) -> bool {
        let control = self.state.clock.map(|clock| clock.control);
        matches!(control, Some(TimeControl::Live { .. }))
    }

    pub(crate) fn is_live_between_people(&self) -> bool {
        self.is_live() && self.bot().is_none()
    }

    /// The same terms with the colours swapped, as seen by whoever now plays `side`.
    fn rematch_terms(&self, side: Side) -> Terms {
        Terms {
            start: self.line.start(),
            side: !side,
            clock: self.state.clock.map(|clock| clock.control),
            is_balloted: self.state.ballot.is_some(),
            is_casual: self.state.unrated == Some(Unrated::Casual),
        }
    }
}
