//! Swiss pairings, as a maximum-weight matching.
//!
//! There is no edge between two players who have met, nor between the bye and a player who has had
//! a free win. Every other pair has a cost, in tiers: no number of faults in one tier outweighs one
//! fault in the tier above.

use std::collections::BTreeMap;
use std::convert::Infallible;

use rustworkx_core::max_weight_matching::max_weight_matching;
use rustworkx_core::petgraph::graph::UnGraph;
use serde::{Deserialize, Serialize};

use super::schedule::{Matching, Unmet};

const TIER: i128 = 1 << 24;
/// Somebody would get a colour for the third time running, or three times more than the other.
const COLOUR_BROKEN: i128 = TIER * TIER * TIER;
const SCORE_GAP: i128 = TIER * TIER;
/// Both are due the same colour.
const COLOUR_CLASH: i128 = TIER;
const FAULTLESS: i128 = COLOUR_BROKEN * 2;

/// Which side of the board a player has had.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Colours {
    /// Games as the second mover, less games as the first.
    owed: i32,
    /// The length of their latest run of one colour: positive as the second mover, negative as the
    /// first.
    run: i32,
}

impl Colours {
    pub(super) fn add(&mut self, moved_first: bool) {
        let step = if moved_first { -1 } else { 1 };
        self.owed += step;
        self.run = step + if self.run * step > 0 { self.run } else { 0 };
    }

    /// How much they are owed the first move: from 3, when they must have it, to −3, when they
    /// must not.
    pub(super) fn claim(self) -> i32 {
        match (self.owed, self.run) {
            (owed, _) if owed.abs() >= 2 => 3 * owed.signum(),
            (_, run) if run.abs() >= 2 => 3 * run.signum(),
            (0, run) => run,
            (owed, _) => 2 * owed,
        }
    }
}

/// A player who is to be paired.
#[derive(Clone, Debug, Default)]
pub(super) struct Candidate {
    /// A number that tells them from the others, and stays the same from round to round.
    pub seed: usize,
    pub points: u32,
    /// Whom they have been paired with, by index among the candidates.
    pub met: Vec<usize>,
    pub colours: Colours,
    /// Whether they have had points without playing, from a bye or a forfeit.
    pub had_free_win: bool,
}

pub(super) struct Round {
    /// Each has its first mover first. A player alone has the bye.
    pub pairs: Vec<(usize, Option<usize>)>,
    /// How many of the wanted rounds can be paired, this one included.
    pub rounds_possible: usize,
}

/// Pairs candidates who are listed best first, so that as many as possible of `rounds_left`
/// rounds, this one included, can be played. Gives nothing if even this one needs a repeat.
pub(super) fn pair(field: &[Candidate], rounds_left: usize) -> Option<Round> {
    let costs = costs(field)?;
    let vertices = field.len().next_multiple_of(2);
    let best = cheapest(&costs, vertices, None)?;
    // The bye comes last. See `Unmet::new` for why the order must not follow the scores.
    let seeds = (0..vertices).map(|at| field.get(at).map_or(usize::MAX, |player| player.seed));
    let (matching, rounds_possible) = match Unmet::new(seeds, costs.keys(), rounds_left) {
        Some(unmet) => look_ahead(&costs, vertices, best, &unmet, rounds_left),
        None => (best, rounds_left),
    };
    Some(Round {
        pairs: seated(field, matching),
        rounds_possible,
    })
}

/// Chooses a round that leaves room for those after it. The choice is among the best round, the
/// best without each of its pairs, and the rounds of a schedule that is known to work.
fn look_ahead(
    costs: &Costs,
    vertices: usize,
    best: Matching,
    unmet: &Unmet,
    rounds_left: usize,
) -> (Matching, usize) {
    if unmet.without(&best).schedule(rounds_left - 1).is_some() {
        return (best, rounds_left);
    }
    let Some(schedule) = (2..=rounds_left).rev().find_map(|n| unmet.schedule(n)) else {
        return (best, 1);
    };
    let rounds = schedule.len();
    let mut choices: Vec<_> = (best.iter())
        .filter_map(|&pair| cheapest(costs, vertices, Some(pair)))
        .chain(schedule)
        .collect();
    choices.insert(0, best);
    choices.sort_by_cached_key(|choice| choice.iter().map(|pair| costs[pair]).sum::<i128>());
    choices.dedup();
    let chosen = choices
        .into_iter()
        .find(|choice| unmet.without(choice).schedule(rounds - 1).is_some());
    let chosen = chosen.expect("a schedule's first round leaves room for its others");
    (chosen, rounds)
}

/// The cost of each pair that is allowed. In an odd field, the bye is one more vertex.
type Costs = BTreeMap<(usize, usize), i128>;

fn costs(field: &[Candidate]) -> Option<Costs> {
    let (count, bye) = (field.len(), field.len());
    let claims: Vec<_> = field.iter().map(|player| player.colours.claim()).collect();
    let lowest = field.iter().map(|candidate| candidate.points).min()?;
    let mut costs = Vec::new();
    for (a, higher) in field.iter().enumerate() {
        let group = field
            .iter()
            .filter(|other| other.points == higher.points)
            .count();
        for (b, lower) in field
            .iter()
            .enumerate()
            .skip(a + 1)
            .filter(|(b, _)| !higher.met.contains(b))
        {
            let gap = i128::from(higher.points.abs_diff(lower.points));
            let colour = match (claims[a] * claims[b], claims[a].abs().min(claims[b].abs())) {
                (9, _) => COLOUR_BROKEN,
                (1.., weaker) => COLOUR_CLASH * i128::from(weaker),
                _ => 0,
            };
            // The upper half of a score group meets its lower half. Between groups, neighbours meet.
            let ideal = if gap == 0 { group / 2 } else { 1 };
            let off = (b - a).abs_diff(ideal) as i128;
            costs.push(((a, b), SCORE_GAP * gap * gap + colour + off * off));
        }
        if count % 2 == 1 && !higher.had_free_win {
            let gap = i128::from(higher.points - lowest) + 2;
            // A bye for anybody but the last of their group is worse than any order within it.
            let rank = ((count - a) * count) as i128;
            costs.push(((a, bye), SCORE_GAP * gap * gap + rank));
        }
    }
    Some(costs.into_iter().collect())
}

/// The cheapest way to pair everybody without the `banned` pair.
fn cheapest(costs: &Costs, vertices: usize, banned: Option<(usize, usize)>) -> Option<Matching> {
    let allowed = costs.iter().filter(|&(&pair, _)| Some(pair) != banned);
    let edges = allowed.map(|(&(a, b), cost)| (a as u32, b as u32, FAULTLESS - cost));
    let graph = UnGraph::<(), i128>::from_edges(edges);
    let Ok(matching) = max_weight_matching(
        &graph,
        true,
        |edge| Ok::<_, Infallible>(*edge.weight()),
        false,
    );
    let mut matched: Vec<_> = matching
        .into_iter()
        .map(|(a, b)| (a.min(b), a.max(b)))
        .collect();
    matched.sort_unstable();
    (2 * matched.len() == vertices).then_some(matched)
}

/// Gives each pair its colours.
fn seated(field: &[Candidate], matching: Matching) -> Vec<(usize, Option<usize>)> {
    let claim = |player: usize| field[player].colours.claim();
    let seat = |(board, (higher, lower)): (usize, (usize, usize))| {
        if lower == field.len() {
            return (higher, None);
        }
        // With equal claims, the higher player has theirs met. With none, boards alternate.
        let higher_is_first = match (claim(higher) - claim(lower), claim(higher)) {
            (0, 0) => board % 2 == 0,
            (0, claim) | (claim, _) => claim > 0,
        };
        if higher_is_first {
            (higher, Some(lower))
        } else {
            (lower, Some(higher))
        }
    };
    matching.into_iter().enumerate().map(seat).collect()
}
