//! A match's openings: distinct, level in material, and chosen without any engine's opinion.

use anyhow::ensure;

use crate::engine::openings::distinct;
use crate::rules::{Line, Position, Variant};

/// How far a loss of material is looked for, besides captures.
const LOOK_AHEAD: u8 = 4;

/// The same `seed` gives the same openings, and a larger `count` only adds to them.
pub(in crate::cli::engine) fn pick(
    variant: Variant,
    plies: u8,
    seed: u64,
    count: usize,
) -> anyhow::Result<Vec<Line>> {
    let mut lines = distinct(variant, plies);
    // A variant's move generator may change its order; the openings must not.
    lines.sort_by_key(|line| {
        let board = line.position().board();
        (board.white, board.black)
    });
    fastrand::Rng::with_seed(seed).shuffle(&mut lines);
    let level = |line: &Line| lead(&line.position(), LOOK_AHEAD, -1, 1) == 0;
    let openings: Vec<_> = lines.into_iter().filter(level).take(count).collect();
    ensure!(
        openings.len() == count,
        "{count} openings are needed, but {plies} plies give only {}: raise --opening-plies",
        openings.len()
    );
    Ok(openings)
}

/// The mover's lead in pieces under best play, within `alpha..=beta`.
fn lead(position: &Position, depth: u8, mut alpha: i32, beta: i32) -> i32 {
    let moves = position.legal_moves();
    let captures = moves.first().is_some_and(|mv| mv.is_capture());
    if depth == 0 && !captures {
        let pieces = |side| position.pieces(side).len() as i32;
        return (pieces(position.turn()) - pieces(!position.turn())).clamp(alpha, beta);
    }
    let depth = if captures { depth } else { depth - 1 };
    for mv in moves {
        alpha = alpha.max(-lead(&position.play(mv), depth, -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}
