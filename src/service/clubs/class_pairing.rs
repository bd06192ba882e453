//! Who plays whom in a class. It uses only the class's own games: a rating is from outside it.

use std::collections::{HashMap, HashSet};

use crate::game::PlayerId;

/// What the pairs are chosen by.
#[derive(Default)]
pub(super) struct Past {
    /// The games so far, oldest first, each with the player who moved first in front.
    pub games: Vec<[PlayerId; 2]>,
    /// Each has blocked the other, or been blocked.
    pub blocked: HashSet<[PlayerId; 2]>,
}

/// Pairs with the first mover in front. Whoever has waited longest for a game is paired first, with
/// somebody new to them or else with the one whom they met longest ago. So the odd one out is
/// somebody who has just played.
pub(super) fn pairs(
    mut waiting: Vec<PlayerId>,
    past: &Past,
    rng: &mut fastrand::Rng,
) -> Vec<[PlayerId; 2]> {
    let (mut last_game, mut last_met, mut first_moves) =
        (HashMap::new(), HashMap::new(), HashMap::new());
    for (number, &[first, second]) in past.games.iter().enumerate() {
        last_game.extend([(first, number), (second, number)]);
        last_met.extend([([first, second], number), ([second, first], number)]);
        *first_moves.entry(first).or_insert(0) += 1;
        *first_moves.entry(second).or_insert(0) -= 1;
    }
    rng.shuffle(&mut waiting);
    waiting.sort_by_key(|player| last_game.get(player));
    let mut pairs = Vec::new();
    while !waiting.is_empty() {
        let one = waiting.remove(0);
        let may_play = |&(_, &other): &(usize, &PlayerId)| {
            !past.blocked.contains(&[one, other]) && !past.blocked.contains(&[other, one])
        };
        let others = waiting.iter().enumerate().filter(may_play);
        if let Some((at, _)) = others.min_by_key(|&(_, &other)| last_met.get(&[one, other])) {
            let mut pair = [one, waiting.remove(at)];
            pair.sort_by_key(|player| first_moves.get(player).copied().unwrap_or(0));
            pairs.push(pair);
        }
    }
    pairs
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rounds(pupils: i64, count: usize, mut past: Past, seed: u64) -> Vec<[PlayerId; 2]> {
        let rng = &mut fastrand::Rng::with_seed(seed);
        for _ in 0..count {
            let round = pairs((1..=pupils).map(PlayerId::new).collect(), &past, rng);
            past.games.extend(round);
        }
        past.games
    }

    #[test]
    fn four_pupils_all_meet_in_three_rounds() {
        for seed in 0..20 {
            let games = rounds(4, 3, Past::default(), seed);
            let met = games
                .iter()
                .flat_map(|&[one, other]| [[one, other], [other, one]]);
            assert_eq!(met.collect::<HashSet<_>>().len(), 12);
        }
    }

    #[test]
    fn nobody_sits_out_twice_running() {
        for seed in 0..20 {
            for both in rounds(5, 6, Past::default(), seed).windows(4).step_by(2) {
                assert_eq!(both.iter().flatten().collect::<HashSet<_>>().len(), 5);
            }
        }
    }

    #[test]
    fn two_pupils_change_colours_unless_one_has_blocked_the_other() {
        let games = rounds(2, 2, Past::default(), 1);
        assert_eq!(games[0], [games[1][1], games[1][0]]);
        let blocked = [games[0]].into();
        assert!(
            rounds(
                2,
                2,
                Past {
                    blocked,
                    ..Past::default()
                },
                1
            )
            .is_empty()
        );
    }
}
