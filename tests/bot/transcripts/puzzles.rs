//! `/puzzle`.

use std::time::Duration;

use super::{Club, Member};

on_every_platform![
    each_move_is_checked_and_solving_raises_the_rating,
    alone_one_may_try_again_but_the_first_try_counts,
    the_answer_ends_a_puzzle,
    a_puzzle_is_neither_set_nor_rated_twice_across_chats,
    in_a_group_each_has_one_try_and_the_first_to_solve_wins,
    a_right_move_keeps_others_off_for_a_minute,
    in_a_group_the_answer_waits_for_the_others,
];

/// The solver's moves in the known puzzle.
pub const SOLUTION: [&str; 2] = ["19-24", "16x32"];
/// A first move in it that gives a man away.
pub const WRONG: &str = "19-23";

/// Turns the latest puzzle into the known one, and shows it.
pub async fn make_it_the_known_one(member: &Member<'_>, club: &Club) {
    let known = "UPDATE puzzles SET variant = 'english', rating = 1000,
        start = 'B:W14,15,22,27,28,31:B5,12,13,16,19,20', moves = '19-24 28x19 16x32'
        WHERE id = (SELECT MAX(id) FROM puzzles)";
    club.execute(known.to_owned()).await;
    member.types("/board").await;
}

pub async fn set_puzzle(member: &Member<'_>, club: &Club) {
    member.types("/puzzle english 2000").await;
    make_it_the_known_one(member, club).await;
}

fn puzzle_rating(member: &Member<'_>) -> u32 {
    let rating = member.word_after("Puzzle rating: ");
    rating.trim_end_matches('?').parse().unwrap()
}

pub async fn solve(member: &Member<'_>, moves: &[&str]) {
    for mv in moves {
        member.types(&format!("/move {mv}")).await;
    }
}

async fn each_move_is_checked_and_solving_raises_the_rating(club: &Club) {
    let anna = club.anna();
    set_puzzle(&anna, club).await;
    anna.taps(SOLUTION[0]).await;
    anna.sees("Right. Keep going");
    solve(&anna, &SOLUTION[1..]).await;
    anna.sees("✅ Solved");
    anna.sees("The idea");
    assert!(puzzle_rating(&anna) > 1500);
    anna.taps("International 10×10").await;
    anna.sees("International draughts");
    anna.types("/stats").await;
    anna.sees("English puzzles: ");
}

async fn alone_one_may_try_again_but_the_first_try_counts(club: &Club) {
    let anna = club.anna();
    set_puzzle(&anna, club).await;
    anna.taps(WRONG).await;
    anna.sees("❌ 1. 19-23 27x18");
    anna.sees("This lets White");
    anna.types("/board").await;
    anna.sees("to play and win");
    solve(&anna, &SOLUTION).await;
    anna.sees("✅ Solved");
    assert!(puzzle_rating(&anna) < 1500);
}

async fn the_answer_ends_a_puzzle(club: &Club) {
    let anna = club.anna();
    set_puzzle(&anna, club).await;
    let puzzle = anna.latest();
    anna.taps("Answer").await;
    anna.sees("The answer");
    SOLUTION.iter().for_each(|mv| anna.sees(mv));
    anna.taps_on(&puzzle, SOLUTION[0]).await;
    anna.is_told("This puzzle is finished").await;
}

async fn in_a_group_each_has_one_try_and_the_first_to_solve_wins(club: &Club) {
    let [anna, boris] = club.group();
    set_puzzle(&anna, club).await;
    anna.taps(WRONG).await;
    anna.is_told("The others may try now").await;
    anna.taps(SOLUTION[0]).await;
    anna.is_told("You have had your try").await;
    solve(&boris, &SOLUTION).await;
    anna.sees("Solved by Boris");
    anna.sees("❌ 1. 19-23 27x18");
}

async fn a_right_move_keeps_others_off_for_a_minute(club: &Club) {
    let [anna, boris] = club.group();
    set_puzzle(&anna, club).await;
    anna.taps(SOLUTION[0]).await;
    boris.taps("Answer").await;
    boris.is_told("Someone else found the first move").await;
    club.passes(Duration::from_secs(61)).await;
    solve(&boris, &SOLUTION[1..]).await;
    anna.sees("Solved by Boris");
}

async fn in_a_group_the_answer_waits_for_the_others(club: &Club) {
    let [anna, boris] = club.group();
    anna.types("/puzzle").await;
    boris.taps("Answer").await;
    boris.is_told("The answer opens in 2 minutes").await;
    club.passes(Duration::from_secs(121)).await;
    boris.taps("Answer").await;
    anna.sees("The answer");
}

async fn a_puzzle_is_neither_set_nor_rated_twice_across_chats(club: &Club) {
    let (alone, [anna, boris]) = (club.anna(), club.group());
    for member in [&alone, &anna].repeat(8) {
        member.types("/puzzle").await;
    }
    assert_eq!(
        club.count("SELECT COUNT(DISTINCT start) FROM puzzles")
            .await,
        16
    );

    // Somebody else sets the group the very puzzle whose answer she has just seen.
    alone.taps("Answer").await;
    boris.types("/puzzle").await;
    let seen = |column| {
        format!("(SELECT {column} FROM puzzles WHERE id IN (SELECT subject FROM rating_changes))")
    };
    let (start, moves) = (seen("start"), seen("moves"));
    club.execute(format!("UPDATE puzzles SET start = {start}, moves = {moves} WHERE id = (SELECT MAX(id) FROM puzzles)")).await;
    club.passes(Duration::from_secs(121)).await;
    anna.taps("Answer").await;
    anna.sees("The answer");
    assert_eq!(club.count("SELECT COUNT(*) FROM rating_changes").await, 1);
}
