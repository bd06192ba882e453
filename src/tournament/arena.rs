//! Arena pairings: whoever is free plays the nearest in the table.

use super::swiss::Candidate;

/// Pairs some of the free players, who are listed best first. Each pair has its first mover first.
/// Two who have just played each other wait for somebody else, unless they are `alone` in the arena.
pub(super) fn pairs(free: &[Candidate], alone: bool) -> Vec<(usize, Option<usize>)> {
    let have_just_met =
        |a: usize, b: usize| free[a].met.last() == Some(&b) && free[b].met.last() == Some(&a);
    let (mut waiting, mut pairs): (Vec<usize>, _) = (Vec::new(), Vec::new());
    for lower in 0..free.len() {
        match waiting
            .iter()
            .rposition(|&higher| alone || !have_just_met(higher, lower))
        {
            Some(place) => {
                let higher = waiting.remove(place);
                let higher_is_first = free[higher].colours.claim() >= free[lower].colours.claim();
                pairs.push(if higher_is_first {
                    (higher, Some(lower))
                } else {
                    (lower, Some(higher))
                });
            }
            None => waiting.push(lower),
        }
    }
    pairs
}
