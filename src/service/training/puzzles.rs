//! Working on a puzzle: moves, hints, giving up, and going on to the next.

use std::time::Duration;

use super::puzzle_choice::{self, Wish};
use super::puzzle_judge::{Inquiry, Judgement};
use super::puzzle_results::{self, Outcome};
use super::puzzle_view::{Mode, PuzzleView};
use super::{repetition, runs, streaks};
use crate::game::{Origin, PlayerId, PuzzleId};
use crate::model::{Hint, Homework, Purpose, Puzzle, Refuted};
use crate::rules::Move;
use crate::service::actor::Actor;
use crate::service::clubs::homework;
use crate::service::play::fair_play::{self, Question};
use crate::service::{Change, Reader, Refusal, Result, Transaction};
use crate::store;

/// How long a right move keeps others off the board.
const CLAIM: Duration = Duration::from_mins(1);
/// How long a race must have stood still before anybody may end it for all.
const RACE: Duration = Duration::from_mins(2);
/// More would not fit under a race's board.
const REFUTATIONS_OF_A_RACE: usize = 2;

/// An unfinished puzzle that was set from `origin`, held against other writers.
pub(crate) async fn lock_open(
    tx: &mut Transaction,
    id: PuzzleId,
    origin: Origin,
) -> store::Result<Option<Puzzle>> {
    let puzzle = tx.db.puzzles().lock(id).await?;
    Ok(puzzle.filter(|puzzle| puzzle.origin == origin && !puzzle.is_over()))
}

/// The last puzzle that was set from `origin`.
pub(crate) async fn latest_in(
    tx: &mut Transaction,
    origin: Origin,
) -> store::Result<Option<PuzzleId>> {
    Ok(tx
        .db
        .puzzles()
        .recent(origin, 1)
        .await?
        .pop()
        .map(|past| past.id))
}

/// Those of the last `most` puzzles of an origin that are unfinished.
pub(crate) async fn open_in(
    tx: &mut Transaction,
    origin: Origin,
    most: u32,
) -> store::Result<Vec<PuzzleId>> {
    let mut open = Vec::new();
    for past in tx.db.puzzles().recent(origin, most).await? {
        open.extend(
            lock_open(tx, past.id, origin)
                .await?
                .map(|puzzle| puzzle.id),
        );
    }
    Ok(open)
}

/// What has come of a move.
pub(crate) enum Attempt {
    Right,
    /// In a race, the refutation must not be shown.
    Wrong(Refuted),
}

/// A locked puzzle, and somebody who may work on it.
pub(crate) struct Solving {
    pub puzzle: Puzzle,
    pub mode: Mode,
    homework: Option<Homework>,
    player: PlayerId,
    is_guest: bool,
    /// Whether they are on the live board, so that the chat has to be told of what they do.
    is_elsewhere: bool,
}

impl Solving {
    pub(crate) async fn lock(tx: &mut Transaction, actor: &Actor, id: PuzzleId) -> Result<Self> {
        let view = PuzzleView::load(tx, Reader::of(actor), id).await?;
        let view = view.ok_or(Refusal::PuzzleOver)?;
        Ok(Self {
            puzzle: view.puzzle,
            mode: view.mode,
            homework: view.homework,
            player: actor.player,
            is_guest: actor.is_guest(),
            is_elsewhere: actor.origin.is_none(),
        })
    }

    pub(crate) fn must_be_open(&self) -> Result<()> {
        match self.puzzle.is_over() {
            true => Err(Refusal::PuzzleOver.into()),
            false => Ok(()),
        }
    }

    /// Refuses somebody who may not move in it now.
    pub(crate) fn may_try(&self, tx: &Transaction) -> Result<()> {
        self.must_be_open()?;
        if self.mode == Mode::Race && self.puzzle.progress.failed.contains(&self.player) {
            return Err(Refusal::PuzzleTryUsed.into());
        }
        self.must_not_interrupt(tx)
    }

    /// The same, and refuses a move that was made after another number of plies.
    pub(crate) fn may_try_at(&self, tx: &Transaction, plies: usize) -> Result<()> {
        self.may_try(tx)?;
        self.must_be_at(plies)
    }

    /// Refuses a request that was made after another number of plies.
    pub(crate) fn must_be_at(&self, plies: usize) -> Result<()> {
        match self.puzzle.progress.plies == plies {
            true => Ok(()),
            false => Err(Refusal::Stale.into()),
        }
    }

    /// What to ask the engine, outside the transaction, before [`Self::attempt`]. There is nothing
    /// for a move of a known solution.
    pub(crate) async fn inquiry(&self, tx: &mut Transaction, mv: Move) -> Result<Option<Inquiry>> {
        if self.is_next(mv) || self.puzzle.alternative_with(mv)?.is_some() {
            return Ok(None);
        }
        self.must_allow_a_move(tx).await?;
        Ok(Some(Inquiry::new(&self.puzzle, mv)))
    }

    /// A move of no known solution may win as well, so without its `judgement` it is refused.
    pub(crate) async fn attempt(
        &mut self,
        tx: &mut Transaction,
        mv: Move,
        judgement: Option<Judgement>,
    ) -> Result<Attempt> {
        self.must_allow_a_move(tx).await?;
        let mut refuted = None;
        if !self.is_next(mv) {
            if let Some(alternative) = self.puzzle.alternative_with(mv)? {
                self.puzzle.solution = alternative;
            } else {
                let judgement = judgement.filter(|judged| judged.is_of(&self.puzzle, mv));
                refuted = judgement.ok_or(Refusal::Stale)?.refuted;
                if refuted.is_none() {
                    self.puzzle.end_with(mv);
                }
            }
        }
        if self.mode == Mode::Alone {
            self.puzzle.progress.refutations.clear();
        }
        let attempt = match refuted {
            None => self.go_on(tx).await?,
            Some(refuted) => self.go_wrong(tx, mv, refuted).await?,
        };
        self.save(tx).await?;
        Ok(attempt)
    }

    /// Gives the idea, and at the next request the move. A puzzle with a hint is unrated.
    pub(crate) async fn hint(&mut self, tx: &mut Transaction) -> Result<()> {
        self.must_be_open()?;
        if !PuzzleView::has_hints(self.mode, &self.puzzle) {
            return Err(Refusal::PuzzleHasNoHints.into());
        }
        self.must_be_fair(tx).await?;
        let position = [self.puzzle.position()];
        fair_play::must_allow(tx, self.player, None, Question::Move(&position)).await?;
        let puzzles = tx.db.puzzles();
        (puzzles.record_meeting(self.player, &self.puzzle, true)).await?;
        let progress = &mut self.puzzle.progress;
        progress.refutations.clear();
        progress.is_hinted = true;
        if progress.hint.replace(Hint::Idea).is_some() {
            progress.hint = Some(Hint::Move);
            self.record(tx, Outcome::GaveUp).await?;
        }
        self.save(tx).await
    }

    /// Gives it up, which ends it for everybody.
    pub(crate) async fn reveal(&mut self, tx: &mut Transaction) -> Result<()> {
        self.must_be_open()?;
        self.must_not_interrupt(tx)?;
        self.must_be_fair(tx).await?;
        let wait = (self.puzzle.progress.changed + RACE).since(tx.now());
        match self.mode {
            Mode::Race if !wait.is_zero() => return Err(Refusal::PuzzleStillOpen(wait).into()),
            Mode::Race => {}
            Mode::Alone => self.puzzle.progress.refutations.clear(),
        }
        self.record(tx, Outcome::GaveUp).await?;
        self.puzzle.progress.revealed = true;
        if let Some(Purpose::OwnDaily { day }) = self.puzzle.progress.purpose {
            streaks::count_given_up(tx, self.player, day).await?;
        }
        self.save(tx).await
    }

    /// Sets a puzzle in its place: the next of its homework, the next that is due, the first of
    /// another run, or any of the same kind.
    pub(crate) async fn next(self, tx: &mut Transaction) -> Result<Puzzle> {
        let (player, origin) = (self.player, self.puzzle.origin);
        let wish = Wish::like(&self.puzzle);
        let particular = match (&self.homework, self.puzzle.progress.purpose) {
            _ if self.mode == Mode::Race => return Err(Refusal::NotFound.into()),
            (Some(given), _) => homework::next_puzzle(tx, given, player, origin).await?,
            (_, Some(Purpose::Run(_))) => {
                Some(runs::start_in(tx, player, origin, wish.variant).await?)
            }
            (_, Some(Purpose::Repetition(_))) if repetition::count_due(tx, player).await? > 0 => {
                Some(repetition::set_in(tx, player, origin, None).await?)
            }
            _ => None,
        };
        let next = match particular {
            Some(next) => next,
            None => puzzle_choice::set_in(tx, player, origin, wish, None).await?,
        };
        self.tell_chat(tx, next.id).await?;
        Ok(next)
    }

    /// This puzzle or, in a run, the one that has taken its place.
    pub(crate) fn current(&self) -> PuzzleId {
        self.puzzle.progress.successor.unwrap_or(self.puzzle.id)
    }

    fn is_next(&self, mv: Move) -> bool {
        self.puzzle.solution.moves()[self.puzzle.progress.plies] == mv
    }

    /// Plays the solution's next move, and the reply to it.
    async fn go_on(&mut self, tx: &mut Transaction) -> Result<Attempt> {
        let progress = &mut self.puzzle.progress;
        progress.plies = (progress.plies + 2).min(self.puzzle.solution.len());
        (progress.solver, progress.changed) = (Some((self.player, tx.now())), tx.now());
        progress.hint = None;
        if self.puzzle.is_over() {
            self.record(tx, Outcome::Solved).await?;
            if let Some(Purpose::OwnDaily { day }) = self.puzzle.progress.purpose {
                streaks::count_solved(tx, self.player, day).await?;
            }
        }
        Ok(Attempt::Right)
    }

    async fn go_wrong(
        &mut self,
        tx: &mut Transaction,
        mv: Move,
        refuted: Refuted,
    ) -> Result<Attempt> {
        self.record(tx, Outcome::Wrong(mv)).await?;
        let is_run = self.puzzle.run().is_some();
        if self.puzzle.progress.refutations.len() < REFUTATIONS_OF_A_RACE {
            self.puzzle.add_refutation(&refuted);
        }
        let progress = &mut self.puzzle.progress;
        if !progress.failed.contains(&self.player) {
            progress.failed.push(self.player);
        }
        progress.revealed = is_run;
        if self.mode == Mode::Race && progress.plies > 0 {
            (progress.plies, progress.solver, progress.changed) = (0, None, tx.now());
        }
        Ok(Attempt::Wrong(refuted))
    }

    async fn record(&self, tx: &mut Transaction, outcome: Outcome) -> store::Result<()> {
        // In a race others' moves help, and anybody can become any number of guests.
        let is_telling = self.mode == Mode::Alone && !self.is_guest;
        puzzle_results::record(tx, self.player, &self.puzzle, outcome, is_telling).await
    }

    async fn save(&mut self, tx: &mut Transaction) -> Result<()> {
        if let Some(run) = self.puzzle.run().filter(|_| self.puzzle.is_over()) {
            runs::advance(tx, self.player, &mut self.puzzle, run).await?;
        }
        tx.db.puzzles().save(&self.puzzle).await?;
        self.tell_chat(tx, self.current()).await
    }

    async fn tell_chat(&self, tx: &mut Transaction, new: PuzzleId) -> Result<()> {
        let (old, player) = (self.puzzle.id, self.player);
        match self.is_elsewhere || new != old {
            true => Ok(tx.notify(Change::Puzzle { old, new, player }).await?),
            false => Ok(()),
        }
    }

    /// Where fair play keeps the engine silent, the solution's own move is refused too. Otherwise
    /// one could try every move at no cost until one was taken.
    async fn must_allow_a_move(&self, tx: &mut Transaction) -> Result<()> {
        self.may_try(tx)?;
        self.must_be_fair(tx).await?;
        let (played, origin) = (self.puzzle.played(), self.puzzle.origin);
        let question = Question::Analysis(played.positions());
        fair_play::must_allow(tx, self.player, Some(origin), question).await
    }

    /// A game may have come near a puzzle from the person's own games since it was set.
    async fn must_be_fair(&self, tx: &mut Transaction) -> Result<()> {
        if self.puzzle.own_game().is_none() {
            return Ok(());
        }
        let refusal = repetition::own_game_refusal(tx, self.player, &self.puzzle.solution).await?;
        refusal.map_or(Ok(()), |refusal| Err(refusal.into()))
    }

    fn must_not_interrupt(&self, tx: &Transaction) -> Result<()> {
        match self.puzzle.progress.solver {
            Some((solver, at)) if solver != self.player && tx.now().since(at) < CLAIM => {
                Err(Refusal::PuzzleClaimed.into())
            }
            _ => Ok(()),
        }
    }
}
