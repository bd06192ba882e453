//! What can happen to a game, and why it may be refused.

use std::time::Duration;

use super::{Ending, Game, Moment, Offer, Proposal, Unrated, Wait};
use crate::rules::{Move, Side};

/// In a rated game the bot considers a draw only after this many moves. Every opening is level, so
/// anybody could otherwise draw with its top level at move two.
pub(crate) const MOVES_BEFORE_A_DRAW: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Move(Side, Move),
    /// Makes an offer, or accepts the same offer from the other side.
    Propose(Side, Proposal),
    Decline(Side),
    Resign(Side),
    Hint(Side),
    /// The side to move has been shown the board.
    Delivered,
    /// The judge ends the drill that this side is the pupil in.
    EndDrill(Side, Ending),
    /// The game's deadline has come.
    Tick,
    /// Stops a game against the bot with its clock, or lets it go on.
    Wait(Option<Wait>),
}

impl Action {
    /// Whose action it is, unless it is a worker's.
    pub(crate) fn side(self) -> Option<Side> {
        match self {
            Self::Move(side, _)
            | Self::Propose(side, _)
            | Self::Decline(side)
            | Self::Resign(side)
            | Self::EndDrill(side, _)
            | Self::Hint(side) => Some(side),
            Self::Delivered | Self::Tick | Self::Wait(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Over,
    NotOver,
    OutOfTime,
    NotYourTurn,
    IllegalMove,
    NothingToTakeBack,
    AlreadyOffered,
    AlreadyDeclined,
    RematchDeclined,
    /// The other side's offer of something else is still open.
    AnswerFirst,
    NoOffer,
    TooEarlyForADraw,
    NoHintsBetweenPeople,
    NoTakeBacksInTournaments,
    /// A tournament's game cannot be drawn before both sides have moved.
    NoDrawWithoutPlay,
    NoOffersInDrills,
    Waiting(Wait),
    /// A worker's action that no longer applies.
    NotDue,
}

impl Game {
    /// Applies an action. A refused one leaves the game as it was.
    ///
    /// An agreed rematch shows as a finished game whose revision has risen.
    pub(crate) fn act(&mut self, action: Action, now: Moment) -> Result<(), Refusal> {
        let expired = self.has_expired(now);
        match action {
            Action::Propose(side, Proposal::Rematch) if self.is_over() => self.propose(
                Offer {
                    by: side,
                    of: Proposal::Rematch,
                },
                now,
            ),
            Action::Decline(side) if self.is_over() && self.state.offer.is_some() => {
                self.decline(side)
            }
            _ if self.is_over() => Err(Refusal::Over),
            Action::Tick if expired => {
                let forfeit = if self.flag_falls().is_some() {
                    Ending::OutOfTime
                } else {
                    Ending::Abandoned
                };
                self.end_off_the_board(forfeit(self.turn()), now);
                Ok(())
            }
            Action::Tick => self.remind(now),
            _ if expired => Err(Refusal::OutOfTime),
            Action::Move(side, mv) => self.play(side, mv, now),
            Action::Propose(_, Proposal::Rematch) => Err(Refusal::NotOver),
            Action::Propose(by, of) => self.propose(Offer { by, of }, now),
            Action::Decline(side) => self.decline(side),
            Action::Resign(side) => {
                self.end_off_the_board(Ending::Resigned(side), now);
                Ok(())
            }
            Action::Hint(side) => self.hint(side),
            Action::EndDrill(_, ending) => {
                self.close_turn(self.turn(), now);
                self.state.ending = Some(ending);
                Ok(())
            }
            Action::Delivered => self.start_clock(now),
            Action::Wait(wait) if wait == self.state.waits => Err(Refusal::NotDue),
            Action::Wait(wait) => {
                self.close_turn(self.turn(), now);
                // A board that waits must not come down over the game that it waits for.
                (self.state.waits, self.state.nudged) = (wait, wait.is_some());
                Ok(())
            }
        }
    }

    pub(crate) fn may_move(&self, side: Side) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::Over);
        }
        if let Some(wait) = self.state.waits {
            return Err(Refusal::Waiting(wait));
        }
        if side == self.turn() {
            Ok(())
        } else {
            Err(Refusal::NotYourTurn)
        }
    }

    fn play(&mut self, side: Side, mv: Move, now: Moment) -> Result<(), Refusal> {
        self.may_move(side)?;
        let (since, is_late) = (self.charged_since(), self.is_late(now));
        if is_late && self.state.moved_late[side.index()] {
            return Err(Refusal::OutOfTime);
        }
        self.line.push(mv).map_err(|_| Refusal::IllegalMove)?;
        self.state.moved_late[side.index()] |= is_late;
        // Players offer a draw and then move, so one's own offer stands until the reply.
        let standing = Offer {
            by: side,
            of: Proposal::Draw,
        };
        let offer = self.state.offer.filter(|&offer| offer == standing);
        if let Some(clock) = &mut self.state.clock {
            clock.running_since = since;
            let left = clock.left[side.index()].as_millis();
            self.state
                .time_before
                .push(left.try_into().unwrap_or(u32::MAX));
        }
        self.close_turn(side, now);
        if let Some(clock) = &mut self.state.clock {
            clock.add_increment(side);
        }
        self.state.ending = self.line.verdict().map(Ending::OnTheBoard);
        self.state.offer = offer.filter(|_| !self.is_over());
        Ok(())
    }

    fn propose(&mut self, offer: Offer, now: Moment) -> Result<(), Refusal> {
        if self.state.drill.is_some() && offer.of != Proposal::Rematch {
            return Err(Refusal::NoOffersInDrills);
        }
        // Taking back a move leads away from the position that the bot may not answer.
        let leaves = |wait| wait == Wait::NearGame && offer.of == Proposal::TakeBack;
        if let Some(wait) = self.state.waits.filter(|&wait| !leaves(wait)) {
            return Err(Refusal::Waiting(wait));
        }
        if offer.of == Proposal::Draw && self.state.fixture.is_some() && self.own_plies() < 2 {
            return Err(Refusal::NoDrawWithoutPlay);
        }
        let answered = Offer {
            by: !offer.by,
            ..offer
        };
        if self.state.offer == Some(answered) {
            return self.agree(answered, now);
        }
        // To swap one's offer for another would let it be made again and again.
        if self.state.offer.is_some_and(|open| open.by == offer.by) {
            return Err(Refusal::AlreadyOffered);
        }
        if self.state.offer.is_some() {
            return Err(Refusal::AnswerFirst);
        }
        if self.state.declined.contains(&offer) {
            return Err(match offer.of {
                Proposal::Rematch => Refusal::RematchDeclined,
                _ => Refusal::AlreadyDeclined,
            });
        }
        if offer.of == Proposal::TakeBack {
            if self.state.fixture.is_some() {
                return Err(Refusal::NoTakeBacksInTournaments);
            }
            self.length_before_last_move_of(offer.by)?;
        }
        let is_early = self.state.unrated.is_none() && self.line.len() < 2 * MOVES_BEFORE_A_DRAW;
        if self.bot().is_some() && offer.of == Proposal::Draw && is_early {
            return Err(Refusal::TooEarlyForADraw);
        }
        // The bot agrees to anything but a draw, which it has to think about.
        if self.bot().is_some() && offer.of != Proposal::Draw {
            return self.agree(offer, now);
        }
        self.state.offer = Some(offer);
        Ok(())
    }

    fn decline(&mut self, side: Side) -> Result<(), Refusal> {
        let offer = self.state.offer.take_if(|offer| offer.by != side);
        self.state.declined.push(offer.ok_or(Refusal::NoOffer)?);
        Ok(())
    }

    fn agree(&mut self, offer: Offer, now: Moment) -> Result<(), Refusal> {
        match offer.of {
            Proposal::Draw => self.end_off_the_board(Ending::DrawAgreed, now),
            Proposal::Rematch => self.close_turn(self.turn(), now),
            Proposal::TakeBack => {
                let length = self.length_before_last_move_of(offer.by)?;
                self.rewind_clocks(length);
                self.close_turn(self.turn(), now);
                self.line.truncate(length);
                self.state.unrated.get_or_insert(Unrated::TakeBack);
            }
        }
        Ok(())
    }

    /// Gives both sides the time that they had when the game was `length` plies long.
    fn rewind_clocks(&mut self, length: usize) {
        let Some(clock) = &mut self.state.clock else {
            return;
        };
        clock.running_since = None;
        for position in self.line.positions()[length..self.line.len()].iter().rev() {
            if let Some(millis) = self.state.time_before.pop() {
                clock.left[position.turn().index()] = Duration::from_millis(millis.into());
            }
        }
    }

    fn length_before_last_move_of(&self, side: Side) -> Result<usize, Refusal> {
        let plies = if side == self.turn() { 2 } else { 1 };
        match plies <= self.own_plies() {
            true => Ok(self.line.len() - plies),
            false => Err(Refusal::NothingToTakeBack),
        }
    }

    fn hint(&mut self, side: Side) -> Result<(), Refusal> {
        if self.bot().is_none() {
            return Err(Refusal::NoHintsBetweenPeople);
        }
        self.may_move(side)?;
        self.state.unrated.get_or_insert(Unrated::Hint);
        if let Some(drill) = &mut self.state.drill {
            drill.had_hint = true;
        }
        Ok(())
    }

    fn start_clock(&mut self, now: Moment) -> Result<(), Refusal> {
        let waits = self.clock_awaits_board() && self.state.waits.is_none();
        let clock = self
            .state
            .clock
            .as_mut()
            .filter(|_| waits)
            .ok_or(Refusal::NotDue)?;
        clock.running_since = Some(now);
        self.timeline = None;
        Ok(())
    }

    fn remind(&mut self, now: Moment) -> Result<(), Refusal> {
        let [reminds, nudges] =
            [self.reminder(), self.nudge()].map(|due| due.is_some_and(|due| due <= now));
        if !reminds && !nudges {
            return Err(Refusal::NotDue);
        }
        self.state.reminded |= reminds;
        self.state.nudged |= nudges;
        Ok(())
    }

    fn end_off_the_board(&mut self, ending: Ending, now: Moment) {
        self.close_turn(self.turn(), now);
        self.state.ending = Some(match ending {
            _ if self.own_plies() >= 2 => ending,
            Ending::Resigned(side) | Ending::OutOfTime(side) | Ending::Abandoned(side)
                if self.state.fixture.is_some() =>
            {
                self.state.unrated = Some(Unrated::Unplayed);
                Ending::Forfeited(side)
            }
            _ => Ending::Aborted,
        });
    }

    /// Ends the turn of `side`, with its offers and the buttons sent for it.
    fn close_turn(&mut self, side: Side, now: Moment) {
        if let Some(clock) = &mut self.state.clock {
            clock.stop(side, now);
        }
        self.state.offer = None;
        self.state.declined.clear();
        self.state.turn_since = now;
        (self.state.reminded, self.state.nudged) = (false, false);
        self.state.on_live_board = false;
        (self.state.waits, self.state.hint, self.state.idea) = (None, None, None);
        self.timeline = None;
        self.revision += 1;
    }
}
