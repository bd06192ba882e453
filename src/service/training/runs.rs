//! The three-minute run: as many puzzles as can be solved, each harder than the last.

use super::puzzle_choice::{self, Wish};
use crate::game::{Origin, PlayerId};
use crate::model::{Progress, Purpose, Puzzle, Run};
use crate::rules::Variant;
use crate::service::actor::Actor;
use crate::service::play::fair_play::{self, Question};
use crate::service::{Change, Result, Transaction};
use crate::store::{self, OpenRun};

const FIRST_RATING: i64 = 700;
/// What each solved puzzle adds to the next one's rating.
const STEP: i64 = 50;
/// Older puzzles may come again. If none ever did, the easy ones would run out, and each run would
/// be harder than the one that set the record.
const REMEMBERED: u32 = 100;

pub(crate) async fn best(
    tx: &mut Transaction,
    player: PlayerId,
    variant: Variant,
) -> store::Result<i64> {
    tx.db.runs().best(player, variant).await
}

/// Begins a run, in place of any that is under way, and gives its first puzzle.
pub(crate) async fn start(tx: &mut Transaction, actor: &Actor, variant: Variant) -> Result<Puzzle> {
    let origin = puzzle_choice::private_origin_of(actor)?;
    start_in(tx, actor.player, origin, variant).await
}

pub(super) async fn start_in(
    tx: &mut Transaction,
    player: PlayerId,
    origin: Origin,
    variant: Variant,
) -> Result<Puzzle> {
    fair_play::must_allow(tx, player, None, Question::Exercise).await?;
    for open in tx.db.runs().open_of(player).await? {
        end(tx, open).await?;
    }
    let run = Run {
        ends_at: tx.now() + Run::LENGTH,
        score: 0,
        misses: 0,
        best: best(tx, player, variant).await?,
    };
    set(tx, player, origin, variant, run).await
}

/// Counts the result of a run's puzzle, and sets its successor unless that was the last miss. The
/// caller saves the puzzle.
pub(super) async fn advance(
    tx: &mut Transaction,
    player: PlayerId,
    puzzle: &mut Puzzle,
    mut run: Run,
) -> Result<()> {
    match puzzle.progress.revealed {
        true => run.misses += 1,
        false => run.score += 1,
    }
    puzzle.progress.purpose = Some(Purpose::Run(run));
    let variant = puzzle.solution.variant();
    if run.misses < Run::MISSES {
        puzzle.progress.successor = Some(set(tx, player, puzzle.origin, variant, run).await?.id);
        return Ok(());
    }
    let open = OpenRun {
        player,
        variant,
        puzzle: puzzle.id,
    };
    Ok(tx.db.runs().close(open).await?)
}

/// Ends a run from outside. The puzzle that it was on counts for nothing.
pub(crate) async fn end(tx: &mut Transaction, open: OpenRun) -> store::Result<()> {
    let puzzle = tx.db.puzzles().lock(open.puzzle).await?;
    tx.db.runs().close(open).await?;
    let Some(mut puzzle) = puzzle.filter(|puzzle| !puzzle.is_over()) else {
        return Ok(());
    };
    puzzle.progress.revealed = true;
    tx.db.puzzles().save(&puzzle).await?;
    let (old, new, player) = (puzzle.id, puzzle.id, open.player);
    tx.notify(Change::Puzzle { old, new, player }).await
}

/// Closes a run that [`end`] cannot read.
pub(crate) async fn abandon(tx: &mut Transaction, open: OpenRun) -> store::Result<()> {
    tx.db.runs().close(open).await
}

async fn set(
    tx: &mut Transaction,
    player: PlayerId,
    origin: Origin,
    variant: Variant,
    run: Run,
) -> Result<Puzzle> {
    let seen = puzzle_choice::recent(tx, origin, REMEMBERED).await?;
    let strength = FIRST_RATING + STEP * run.score;
    let picked = puzzle_choice::pick(tx, Wish::any(variant), strength, &seen).await?;
    let progress = Progress {
        purpose: Some(Purpose::Run(run)),
        ..Progress::default()
    };
    let puzzle = puzzle_choice::add(tx, player, origin, picked, progress).await?;
    let open = OpenRun {
        player,
        variant,
        puzzle: puzzle.id,
    };
    tx.db.runs().save(open, run.score, run.ends_at).await?;
    Ok(puzzle)
}
