//! Timed games on two platforms that fail at random, played on a paused clock through the real
//! timelines and the real game. Each table keeps its own account of the time that may be charged.

mod live_table;
mod network;
mod table;

use fastrand::Rng;

use self::live_table::{LiveTable, LiveTally};
use self::network::{Flaw, Network, STEP, Simulated};
use self::table::{Table, Tally};

const TABLES_A_CLUB: usize = 50;

/// Plays clubs that each have their own outages. Gives the first unfairness, if there is one.
fn simulate<T: Simulated>(games: usize, flaw: Option<Flaw>) -> Result<T::Tally, String> {
    let mut tally = T::Tally::default();
    for seed in 0..games / TABLES_A_CLUB {
        let rng = &mut Rng::with_seed(seed as u64);
        let mut network = Network::new(flaw);
        let mut tables: Vec<_> = (0..TABLES_A_CLUB).map(|_| T::new(&network, rng)).collect();
        while !tables.is_empty() {
            network.step(rng);
            for table in &mut tables {
                let stepped = table.step(&network, rng, &mut tally);
                stepped.map_err(|fault| format!("seed {seed}, {} ms: {fault}", network.now))?;
            }
            tables.retain(|table| !table.is_over());
            assert!(
                network.now < 100_000 * STEP,
                "seed {seed}: a game never ends"
            );
        }
    }
    Ok(tally)
}

#[test]
fn on_the_live_board_a_restart_costs_no_time_and_silence_gains_none() {
    let tally = simulate::<LiveTable>(10_000, None).unwrap();
    println!("{tally:?}");
    let LiveTally {
        flags,
        exact_moves,
        saved_moves,
        refused_moves,
    } = tally;
    for cases in [flags, exact_moves, saved_moves, refused_moves] {
        assert!(cases > 200, "a kind of case hardly occurs: {tally:?}");
    }
}

#[test]
fn the_simulation_of_the_live_board_notices_each_flaw() {
    for (flaw, symptom) in [
        (Flaw::ClocksRunBeforePagesAreBack, "unfair"),
        (Flaw::LeavingTheLiveBoardHidesLateness, "lenient"),
    ] {
        let fault = simulate::<LiveTable>(10_000, Some(flaw)).expect_err(&format!("{flaw:?}"));
        assert!(fault.contains(symptom), "{flaw:?}: {fault}");
    }
}

#[test]
fn ten_thousand_games_flag_nobody_who_moved_in_time_and_let_nobody_play_on_who_did_not() {
    let tally = simulate::<Table>(10_000, None).unwrap();
    println!("{tally:?}");
    let Tally {
        games,
        flags,
        exact_moves,
        saved_moves,
        late_moves,
        refused_moves,
        moves_ahead_of_the_board,
    } = tally;
    assert_eq!(games, 10_000);
    for cases in [
        flags,
        exact_moves,
        saved_moves,
        late_moves,
        refused_moves,
        moves_ahead_of_the_board,
    ] {
        assert!(cases > 200, "a kind of case hardly occurs: {tally:?}");
    }
}

#[test]
fn the_simulation_notices_each_flaw() {
    for (flaw, symptom) in [
        (Flaw::SilenceIsTakenForProof, "unfair"),
        (Flaw::FlagsDoNotWaitForProof, "unfair"),
        (Flaw::AnOutageStopsEveryPlatform, "lenient"),
        (Flaw::MovesAheadOfTheBoardAreFree, "lenient"),
        (Flaw::EveryLateMoveCounts, "lenient"),
    ] {
        let fault = simulate::<Table>(10_000, Some(flaw)).expect_err(&format!("{flaw:?}"));
        assert!(fault.contains(symptom), "{flaw:?}: {fault}");
    }
}
