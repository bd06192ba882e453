//! A puzzle as it is shown, and who may see it.

use std::time::Duration;

use super::repetition;
use super::streaks::{self, StreakView};
use crate::game::{Moment, PlayerId, PuzzleId};
use crate::model::{Hint, Homework, Player, Purpose, Puzzle, Refuted};
use crate::rules::Move;
use crate::service::{Reader, Transaction};
use crate::store::Result;
use crate::store::messages::ChatKind;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    /// The solver may try again after a mistake.
    Alone,
    /// Everybody gets one try: the first right move claims the board, and a wrong one resets it
    /// for the others.
    Race,
}

pub(crate) struct PuzzleView {
    pub puzzle: Puzzle,
    pub mode: Mode,
    /// Who set it in their private chat, or in the app.
    pub owner: Option<PlayerId>,
    /// Whoever has solved it.
    pub winner: Option<Player>,
    pub homework: Option<Homework>,
}

/// What a finished puzzle means for its owner.
#[derive(Default)]
pub(crate) struct Aftermath {
    /// In how many days it comes back.
    pub returns_in: Option<u64>,
    /// How many others are due.
    pub due: i64,
    /// If it was their daily puzzle.
    pub streak: Option<StreakView>,
}

impl PuzzleView {
    /// In a chat, only that chat's puzzles are seen. A private chat's puzzle is its owner's alone.
    pub(crate) async fn load(
        tx: &mut Transaction,
        reader: Reader,
        id: PuzzleId,
    ) -> Result<Option<Self>> {
        let Some(mut puzzle) = tx.db.puzzles().lock(id).await? else {
            return Ok(None);
        };
        // A worker stores this, but it may come a moment late.
        if !puzzle.is_over() && puzzle.run().is_some_and(|run| run.ends_at <= tx.now()) {
            puzzle.progress.revealed = true;
        }
        let progress = &puzzle.progress;
        let (mode, owner) = match tx.db.puzzles().chat(puzzle.origin).await? {
            Some(chat) if chat.kind == ChatKind::Private => (Mode::Alone, chat.owner),
            Some(_) => (Mode::Race, None),
            None => (Mode::Alone, Some(PlayerId::new(puzzle.origin.get()))),
        };
        let is_open = mode == Mode::Race || owner.is_some_and(|owner| reader.is(owner));
        if !is_open || reader.chat.is_some_and(|chat| chat != puzzle.origin) {
            return Ok(None);
        }
        let winner = match progress
            .solver
            .filter(|_| puzzle.is_over() && !progress.revealed)
        {
            Some((solver, _)) => Some(tx.db.players().get(solver).await?),
            None => None,
        };
        let homework = match progress.purpose {
            Some(Purpose::Homework { id, .. }) => tx.db.homework().get(id).await?,
            _ => None,
        };
        Ok(Some(Self {
            mode,
            owner,
            winner,
            homework,
            puzzle,
        }))
    }

    /// A race, a run and homework are each a test, and have none.
    pub(super) fn has_hints(mode: Mode, puzzle: &Puzzle) -> bool {
        mode == Mode::Alone && !puzzle.is_homework() && puzzle.run().is_none()
    }

    pub(crate) fn offers_hint(&self) -> bool {
        let puzzle = &self.puzzle;
        Self::has_hints(self.mode, puzzle) && !puzzle.is_over() && self.hinted_move().is_none()
    }

    pub(crate) fn hinted_move(&self) -> Option<Move> {
        let (progress, moves) = (&self.puzzle.progress, self.puzzle.solution.moves());
        let is_given = progress.hint == Some(Hint::Move) && !self.puzzle.is_over();
        is_given.then(|| moves[progress.plies])
    }

    /// In a run that goes on.
    pub(crate) fn time_left(&self, now: Moment) -> Option<Duration> {
        let puzzle = &self.puzzle;
        let goes_on = !puzzle.is_over() || puzzle.progress.successor.is_some();
        (puzzle.run().filter(|_| goes_on)).map(|run| run.ends_at.since(now))
    }

    /// A refutation may betray the solution, so a race shows them only once it is over.
    pub(crate) fn refutations(&self) -> Result<Vec<Refuted>> {
        match self.mode == Mode::Race && !self.puzzle.is_over() {
            true => Ok(Vec::new()),
            false => self.puzzle.refutations(),
        }
    }

    pub(crate) async fn aftermath(&self, tx: &mut Transaction) -> Result<Aftermath> {
        let puzzle = &self.puzzle;
        let Some(owner) = self.owner.filter(|_| puzzle.is_over()) else {
            return Ok(Aftermath::default());
        };
        Ok(Aftermath {
            returns_in: repetition::days_until_return(tx, owner, puzzle).await?,
            due: repetition::count_due(tx, owner).await?,
            streak: match puzzle.progress.purpose {
                Some(Purpose::OwnDaily { .. }) => Some(streaks::view(tx, owner).await?),
                _ => None,
            },
        })
    }
}
