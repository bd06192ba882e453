//! A puzzle as the page is sent it.

use crate::game::Moment;
use crate::i18n::names::{numbered, points};
use crate::i18n::{Language, say};
use crate::model::{Ladder, Puzzle};
use crate::rules::Side;
use crate::service::Transaction;
use crate::service::play::ratings;
use crate::service::training::puzzle_view::{Mode, PuzzleView};
use crate::store;
use crate::web::people::auth::Viewer;
use crate::web::socket::error::{Close, Result};
use crate::web::socket::position;
use crate::web::socket::protocol::{Clocks, Kind, Outcome, PuzzleDetails, SeatLabel, State};

pub(super) async fn of(tx: &mut Transaction, viewer: &Viewer, shown: &PuzzleView) -> Result<State> {
    let (language, puzzle) = (viewer.language, &shown.puzzle);
    let (line, is_over) = (&puzzle.solution, puzzle.is_over());
    let solver = line.start().turn();
    let rating = rating(tx, viewer, puzzle).await?;
    let name = viewer.name().ok_or(Close::Unauthorized)?;
    let seats = Side::BOTH.map(|side| match side == solver {
        true => SeatLabel {
            name: name.clone(),
            rating: rating.clone(),
        },
        false => SeatLabel {
            name: language.puzzle(puzzle),
            rating: None,
        },
    });
    let kind = match shown.mode {
        Mode::Alone => Kind::Puzzle,
        Mode::Race => Kind::Race,
    };
    // The rest of the solution stays on the server until the puzzle is over. A run has no time for it.
    let known = match is_over && puzzle.progress.successor.is_none() {
        true => line.len(),
        false => puzzle.progress.plies,
    };
    let result = is_over.then(|| Outcome {
        text: language.puzzle_verdict(shown),
        winner: shown.winner.as_ref().map(|_| solver),
        rematch: None,
    });
    let (remark, notes) = match is_over {
        true => (
            None,
            language.puzzle_notes(puzzle, &shown.aftermath(tx).await?)?,
        ),
        false => {
            let (remark, note) = prompt(shown, language)?;
            (Some(remark), note.into_iter().collect())
        }
    };
    let title = language.game(line.variant());
    Ok(State {
        setup: Some(position::setup(line, kind, title, seats)),
        plies: position::played(line, 0..known),
        revision: known as u32,
        turn: solver,
        legal: match is_over {
            true => Vec::new(),
            false => position::legal(&puzzle.position()),
        },
        clocks: clocks(shown, tx.now()),
        offer: None,
        hint: (shown.hinted_move()).map(|mv| position::spelled(&puzzle.position(), mv)),
        details: None,
        puzzle: Some(Box::new(PuzzleDetails {
            notes,
            offers_hint: shown.offers_hint(),
            is_run: puzzle.run().is_some(),
        })),
        remark,
        result,
    })
}

/// Only a run has a clock.
pub(super) fn clocks(shown: &PuzzleView, now: Moment) -> Option<Clocks> {
    let (left, solver) = (shown.time_left(now)?, shown.puzzle.solution.start().turn());
    Some(Clocks {
        left: Side::BOTH.map(|side| (side == solver).then_some(left.as_millis() as u64)),
        running: Some(solver),
    })
}

/// What is said under an unfinished puzzle, and a note to it.
fn prompt(shown: &PuzzleView, language: Language) -> store::Result<(String, Option<String>)> {
    let puzzle = &shown.puzzle;
    let task = language.puzzle_task(puzzle);
    Ok(if let Some(refuted) = shown.refutations()?.pop() {
        let why = language.refutation(&refuted);
        let why = why.map_or_else(|| say!(language, "puzzle-wrong"), |why| format!("❌ {why}"));
        let moves = numbered(&refuted.line, refuted.ply..refuted.line.len());
        (why, Some(moves))
    } else if let Some(hint) = language.puzzle_hint(puzzle) {
        (hint, None)
    } else {
        (task, language.puzzle_context(puzzle))
    })
}

async fn rating(
    tx: &mut Transaction,
    viewer: &Viewer,
    puzzle: &Puzzle,
) -> store::Result<Option<String>> {
    let Some(player) = viewer.player else {
        return Ok(None);
    };
    let ladder = Ladder::Puzzles(puzzle.solution.variant());
    let rating = match ratings::after(tx, player, ladder, puzzle.id.into()).await? {
        None => ratings::current(tx, player, ladder).await?,
        changed => changed,
    };
    Ok(rating.map(points))
}
