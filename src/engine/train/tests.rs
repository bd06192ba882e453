use super::*;
use crate::engine::Score;
use crate::rules::processor::Portable;
use crate::rules::{Russian, Variant};

const PLAN: Plan = Plan {
    variant: Variant::Russian,
    from: None,
    samples: 100,
    nodes: 20,
    seed: 7,
};

#[test]
fn a_resumed_run_gives_the_weights_of_an_unbroken_one() {
    let (whole, broken) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let mut unbroken = Training::open(PLAN, whole.path()).unwrap();
    for round in 0..2 {
        unbroken.step(&Endgames::empty()).unwrap();
        let mut resumed = Training::open(PLAN, broken.path()).unwrap();
        assert_eq!(resumed.samples_done(), round * PLAN.samples);
        resumed.step(&Endgames::empty()).unwrap();
        assert!(resumed.progress.weights == unbroken.progress.weights);
    }
    assert!(unbroken.weights() != Weights::of(PLAN.variant));

    let other = Training::open(Plan { seed: 8, ..PLAN }, whole.path());
    assert_eq!(
        other.err().unwrap().to_string(),
        "it holds a run with other settings"
    );
}

#[test]
fn a_run_gives_the_mean_of_its_first_and_last_weights() {
    let dir = tempfile::tempdir().unwrap();
    let mut training = Training::open(PLAN, dir.path()).unwrap();
    assert!(training.weights() == Weights::of(PLAN.variant));
    let first = training.progress.weights.0[0].0[0];
    training.progress.weights.0[0].0[0] += 10;
    assert_eq!(training.weights().0[0].0[0], first + 5);
}

#[test]
fn a_run_keeps_its_first_weights_when_the_program_has_others() {
    let dir = tempfile::tempdir().unwrap();
    let mut training = Training::open(PLAN, dir.path()).unwrap();
    training.progress.first_weights.0[0].0[0] += 10;
    training.step(&Endgames::empty()).unwrap();
    assert!(Training::open(PLAN, dir.path()).unwrap().weights() == training.weights());
}

#[test]
fn the_quantised_network_comes_to_expect_what_it_is_taught() {
    let board = Variant::Russian.start().board();
    let mut optimizer = Optimizer::new(
        Variant::Russian,
        &Weights::of_levels(Variant::Russian),
        Shape::NARROW,
    );
    for _ in 0..80 {
        optimizer.learn(&[Sample::new(board, 0.8)], 2e-3);
    }
    let network = Network::new(Variant::Russian, &optimizer.quantised());
    let score = Score(network.evaluate::<Russian>(Portable, &board));
    assert!((0.75..0.85).contains(&score.expectation()), "{score}");
}

#[test]
fn a_random_start_is_seeded_and_makes_a_narrow_network_and_one_for_the_levels() {
    let run = |seed| {
        let plan = Plan {
            variant: Variant::Giveaway,
            from: Some(Start::Random),
            seed,
            ..PLAN
        };
        let dir = tempfile::tempdir().unwrap();
        let mut training = Training::open(plan, dir.path()).unwrap();
        training.step(&Endgames::empty()).unwrap();
        training
    };
    let training = run(1);
    assert_eq!(training.weights().shape(), Shape::NARROW);
    assert_eq!(training.weights_for_levels().shape(), Shape::LEVELS);
    assert!(training.weights() == run(1).weights());
    assert!(training.weights() != run(2).weights());
}

#[test]
fn a_run_from_a_relative_starts_with_its_weights() {
    let plan = Plan {
        variant: Variant::Czech,
        from: Some(Start::Relative(Variant::English)),
        ..PLAN
    };
    let dir = tempfile::tempdir().unwrap();
    assert!(Training::open(plan, dir.path()).unwrap().weights() == Weights::of(Variant::English));
}
