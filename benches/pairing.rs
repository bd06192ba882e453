//! Pairing one Swiss round of 256 players, beside a bare matching of the same size. And small
//! fields that play as many rounds as they can, where each round must leave room for the rest.

#[path = "../src/tournament/schedule.rs"]
mod schedule;
#[path = "../src/tournament/swiss.rs"]
mod swiss;

use std::cmp::Reverse;
use std::convert::Infallible;
use std::time::Instant;

use rustworkx_core::max_weight_matching::max_weight_matching;
use rustworkx_core::petgraph::graph::UnGraph;

use self::swiss::Candidate;

const PLAYERS: usize = 256;
const ROUNDS: usize = 11;

/// Seconds for a matching of the complete graph, with random weights.
fn baseline(rng: &mut fastrand::Rng) -> f64 {
    let pairs = (0..PLAYERS as u32).flat_map(|a| (0..a).map(move |b| (a, b)));
    let graph = UnGraph::<(), i128>::from_edges(pairs.map(|(a, b)| (a, b, rng.i128(1..1000))));
    let started = Instant::now();
    let Ok(matching) = max_weight_matching(
        &graph,
        true,
        |edge| Ok::<_, Infallible>(*edge.weight()),
        false,
    );
    assert_eq!(matching.len(), PLAYERS / 2);
    started.elapsed().as_secs_f64()
}

/// Plays a tournament with random results, and gives the seconds that its slowest round took to pair.
fn slowest_round(count: usize, rounds: usize, rng: &mut fastrand::Rng) -> f64 {
    // Here `met` holds players' own numbers, and for each round it is turned into places.
    let mut players = vec![Candidate::default(); count];
    let mut slowest = 0.0_f64;
    for rounds_left in (1..=rounds).rev() {
        let mut order: Vec<_> = (0..count).collect();
        order.sort_by_key(|&player| Reverse(players[player].points));
        let place = |&player: &usize| order.iter().position(|&other| other == player);
        let candidate = |&player: &usize| Candidate {
            seed: player,
            met: players[player].met.iter().filter_map(place).collect(),
            ..players[player].clone()
        };
        let field: Vec<_> = order.iter().map(candidate).collect();

        let started = Instant::now();
        let round =
            swiss::pair(&field, rounds_left).expect("the last round left room for this one");
        slowest = slowest.max(started.elapsed().as_secs_f64());
        assert_eq!(round.rounds_possible, rounds_left);

        for (first, second) in round.pairs {
            let (pair, won) = (
                [order[first], order[second.expect("the field is even")]],
                rng.u32(..=2),
            );
            for (seat, points) in [(0, won), (1, 2 - won)] {
                let player = &mut players[pair[seat]];
                player.points += points;
                player.met.push(pair[1 - seat]);
                player.colours.add(seat == 0);
            }
        }
    }
    slowest
}

fn main() {
    let mut rng = fastrand::Rng::with_seed(1);
    let slowest = slowest_round(PLAYERS, ROUNDS, &mut rng);
    let baseline = baseline(&mut rng);
    println!(
        "The slowest of {ROUNDS} rounds of {PLAYERS} players: {slowest:.3} s, {:.1}× a matching with random weights ({baseline:.3} s)",
        slowest / baseline
    );
    for (players, rounds) in [(6, 5), (12, 11), (16, 15), (24, 15)] {
        let slowest = slowest_round(players, rounds, &mut rng);
        println!("The slowest of {rounds} rounds of {players} players: {slowest:.4} s");
    }
}
