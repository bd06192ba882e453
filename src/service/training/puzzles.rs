//! Puzzles: choosing one, and judging the tries at it.

use std::time::Duration;

use super::puzzle_book;
use crate::game::{Origin, PlayerId, PuzzleId, Rating};
use crate::model::{Homework, Player, Purpose};
use crate::model::{Ladder, Progress, Puzzle};
use crate::rules::{Move, Variant};
use crate::service::Change;
use crate::service::actor::Actor;
use crate::service::clubs::homework;
use crate::service::play::ratings;
use crate::service::{Reader, Refusal, Result, Transaction};
use crate::store::messages::ChatKind;
use crate::store::{self, StoreError, new_id};

/// How long a right move keeps others off the board.
const CLAIM: Duration = Duration::from_mins(1);
/// How long a race must have stood still before anybody may end it for all.
const RACE: Duration = Duration::from_mins(2);
/// How many of an origin's latest puzzles are not set again.
const REMEMBERED: u32 = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    /// The solver may try again after a mistake.
    Alone,
    /// Everybody gets one try: the first right move claims the board, and a wrong one resets it
    /// for the others.
    Race,
}

/// Sets a puzzle near a difficulty, or else the player's strength, that is new to them and to its origin.
pub(crate) async fn set(
    tx: &mut Transaction,
    actor: &Actor,
    variant: Variant,
    difficulty: Option<i64>,
) -> Result<Puzzle> {
    set_in(tx, actor.player, origin_of(actor), variant, difficulty).await
}

/// Where somebody's puzzles are kept: under their chat or, in the app, under their own id. No two
/// things share an id, so that is no chat's.
pub(crate) fn origin_of(actor: &Actor) -> Origin {
    actor.origin.unwrap_or(Origin::new(actor.player.get()))
}

pub(in crate::service) async fn set_in(
    tx: &mut Transaction,
    player: PlayerId,
    origin: Origin,
    variant: Variant,
    difficulty: Option<i64>,
) -> Result<Puzzle> {
    let rating = tx
        .db
        .ratings()
        .get(player, Ladder::Puzzles(variant))
        .await?;
    let strength = rating.map_or(Rating::default().cautious() as i64, Rating::points);
    let strength = difficulty.unwrap_or(strength);
    let recent = tx.db.puzzles().recent(origin, REMEMBERED).await?;
    let met = tx.db.puzzles().met_by(player).await?.into_iter();
    let mut seen: Vec<_> = met
        .filter(|met| met.variant == variant)
        .map(|met| met.start)
        .collect();
    seen.extend(recent.into_iter().map(|past| past.start));
    let entry = puzzle_book::pick(variant, strength, None, &seen, &mut fastrand::Rng::new())
        .ok_or_else(|| StoreError::broken("a puzzle of the book cannot be read"))?;
    let progress = Progress {
        changed: tx.now(),
        difficulty,
        ..Progress::default()
    };
    let puzzle = Puzzle {
        id: new_id(),
        origin,
        solution: entry.solution.clone(),
        rating: entry.rating,
        progress,
    };
    tx.db.puzzles().save(&puzzle).await?;
    tx.db
        .puzzles()
        .record_meeting(player, &puzzle, false)
        .await?;
    Ok(puzzle)
}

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

/// A puzzle as it is shown.
pub(crate) struct PuzzleView {
    pub puzzle: Puzzle,
    pub mode: Mode,
    /// Who set it in their private chat, or in the app.
    pub owner: Option<PlayerId>,
    /// Whoever has solved it.
    pub winner: Option<Player>,
    pub homework: Option<Homework>,
}

impl PuzzleView {
    /// In a chat, only that chat's puzzles are seen. A private chat's puzzle is its owner's alone.
    pub(crate) async fn load(
        tx: &mut Transaction,
        reader: Reader,
        id: PuzzleId,
    ) -> store::Result<Option<Self>> {
        let Some(puzzle) = tx.db.puzzles().lock(id).await? else {
            return Ok(None);
        };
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
}

/// A locked puzzle, and somebody who may work on it.
pub(crate) struct Solving {
    pub puzzle: Puzzle,
    pub mode: Mode,
    homework: Option<Homework>,
    player: PlayerId,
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
        may_try(tx, self.player, &self.puzzle, self.mode)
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

    /// Says whether the move was right.
    pub(crate) async fn attempt(&mut self, tx: &mut Transaction, mv: Move) -> Result<bool> {
        self.must_be_open()?;
        let plies = self.puzzle.progress.plies;
        let is_right = attempt(tx, self.player, &mut self.puzzle, mv, self.mode).await?;
        if self.puzzle.progress.plies != plies {
            self.tell_chat(tx, self.puzzle.id).await?;
        }
        Ok(is_right)
    }

    /// Gives it up, which ends it for everybody.
    pub(crate) async fn reveal(&mut self, tx: &mut Transaction) -> Result<()> {
        self.must_be_open()?;
        reveal(tx, self.player, &mut self.puzzle, self.mode).await?;
        self.tell_chat(tx, self.puzzle.id).await
    }

    /// Sets a puzzle in its place: the next of its homework, or any of the same variant and
    /// difficulty.
    pub(crate) async fn next(self, tx: &mut Transaction) -> Result<Puzzle> {
        let (player, origin) = (self.player, self.puzzle.origin);
        let exercise = match &self.homework {
            _ if self.mode == Mode::Race => return Err(Refusal::NotFound.into()),
            Some(given) => homework::next_puzzle(tx, given, player, origin).await?,
            None => None,
        };
        let next = match exercise {
            Some(exercise) => exercise,
            None => {
                let (variant, asked) = (self.puzzle.solution.variant(), &self.puzzle.progress);
                set_in(tx, player, origin, variant, asked.difficulty).await?
            }
        };
        self.tell_chat(tx, next.id).await?;
        Ok(next)
    }

    async fn tell_chat(&self, tx: &mut Transaction, new: PuzzleId) -> Result<()> {
        let (old, player) = (self.puzzle.id, self.player);
        match self.is_elsewhere {
            true => Ok(tx.notify(Change::Puzzle { old, new, player }).await?),
            false => Ok(()),
        }
    }
}

/// Refuses a player who may not move in the puzzle now.
fn may_try(tx: &Transaction, player: PlayerId, puzzle: &Puzzle, mode: Mode) -> Result<()> {
    if mode == Mode::Race && puzzle.progress.failed.contains(&player) {
        return Err(Refusal::PuzzleTryUsed.into());
    }
    must_not_interrupt(tx, player, puzzle)
}

/// Judges a move in a locked puzzle, and says whether it was right.
async fn attempt(
    tx: &mut Transaction,
    player: PlayerId,
    puzzle: &mut Puzzle,
    mv: Move,
    mode: Mode,
) -> Result<bool> {
    may_try(tx, player, puzzle, mode)?;
    if puzzle.solution.moves()[puzzle.progress.plies] != mv
        && let Some(alternative) = puzzle.alternative_with(mv)?
    {
        puzzle.solution = alternative;
    }
    let (progress, solution) = (&mut puzzle.progress, puzzle.solution.moves());
    let (plies, is_right) = (progress.plies, solution[progress.plies] == mv);
    if is_right {
        progress.plies = (plies + 2).min(solution.len());
        progress.solver = Some((player, tx.now()));
    } else {
        if !progress.failed.contains(&player) {
            progress.failed.push(player);
        }
        if mode == Mode::Race {
            (progress.plies, progress.solver) = (0, None);
        }
    }
    if progress.plies != plies {
        progress.changed = tx.now();
    }
    if !is_right || puzzle.is_over() {
        ratings::rate_puzzle(tx, player, puzzle, is_right).await?;
    }
    tx.db.puzzles().save(puzzle).await?;
    Ok(is_right)
}

/// Gives up a locked puzzle, which ends it for everybody.
async fn reveal(
    tx: &mut Transaction,
    player: PlayerId,
    puzzle: &mut Puzzle,
    mode: Mode,
) -> Result<()> {
    must_not_interrupt(tx, player, puzzle)?;
    let wait = (puzzle.progress.changed + RACE).since(tx.now());
    if mode == Mode::Race && !wait.is_zero() {
        return Err(Refusal::PuzzleStillOpen(wait).into());
    }
    ratings::rate_puzzle(tx, player, puzzle, false).await?;
    puzzle.progress.revealed = true;
    Ok(tx.db.puzzles().save(puzzle).await?)
}

fn must_not_interrupt(tx: &Transaction, player: PlayerId, puzzle: &Puzzle) -> Result<()> {
    match puzzle.progress.solver {
        Some((solver, at)) if solver != player && tx.now().since(at) < CLAIM => {
            Err(Refusal::PuzzleClaimed.into())
        }
        _ => Ok(()),
    }
}
