//! Arrows that would cover each other are moved apart, to run side by side.

use super::Arrow;
use super::layout::Layout;

/// From the leftmost arrow to the rightmost, in hundredths of a square.
const SPREAD: i32 = 44;

/// How far to move each arrow, in pixels to the right and down.
pub(super) fn shifts(arrows: &[Arrow], layout: Layout) -> Vec<(i32, i32)> {
    let paths: Vec<_> = arrows.iter().map(|arrow| path(arrow, layout)).collect();
    let meets_another = |&one: &usize| {
        let mut others = (paths.iter().enumerate()).filter(|&(other, _)| other != one);
        others.any(|(_, other)| other[1..].iter().any(|at| paths[one][1..].contains(at)))
    };
    let mut crowded: Vec<_> = (0..paths.len()).filter(meets_another).collect();
    // Each keeps to the side that it comes from, so that two heads on one square do not cross.
    crowded.sort_by_key(|&arrow| (paths[arrow][0].0, paths[arrow].last().copied()));
    let runs_along_a_row =
        |&arrow: &usize| paths[arrow].windows(2).any(|step| step[0].1 == step[1].1);
    let has_a_row = crowded.iter().any(runs_along_a_row);
    let (mut shifts, gaps) = (vec![(0, 0); arrows.len()], crowded.len() as i32 - 1);
    for (&arrow, lane) in crowded.iter().zip(0..) {
        let right = layout.cell * SPREAD * (2 * lane - gaps) / (200 * gaps);
        shifts[arrow] = (right, if has_a_row { right / 2 } else { 0 });
    }
    shifts
}

/// The centre of every square that an arrow touches, from its start.
fn path(arrow: &Arrow, layout: Layout) -> Vec<(i32, i32)> {
    let mut at = layout.centre(arrow.route[0]);
    let mut path = vec![at];
    for to in arrow.route[1..].iter().map(|&square| layout.centre(square)) {
        while at != to {
            at.0 += layout.cell * (to.0 - at.0).signum();
            at.1 += layout.cell * (to.1 - at.1).signum();
            path.push(at);
        }
    }
    path
}
