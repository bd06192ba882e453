//! `/puzzle`.

use std::time::Duration;

use damka::notation::read_fen;
use damka::render::Frame;
use damka::rules::Variant;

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

/// Asks for puzzles until one begins with a choice among buttons, and looks it up in the book by
/// its picture. Gives the solver's moves, and a wrong first move.
pub async fn set_puzzle(member: &Member<'_>) -> (Vec<&'static str>, String) {
    member.types("/puzzle english").await;
    while member.latest().moves().len() < 2 {
        member.taps("Next puzzle").await;
    }
    let (shown, rating) = (member.latest(), member.word_after("Puzzle, rated "));
    let book = include_str!("../../../assets/puzzles/english.txt").lines();
    let mut entries = book.map(|entry| entry.split(' ').collect::<Vec<_>>());
    let is_shown = |fen| {
        let mut frame = Frame::new(read_fen(Variant::English, fen).unwrap());
        frame.bottom = frame.position.turn();
        shown.file == Some(frame.png())
    };
    let entry = entries
        .find(|entry| entry[0] == rating && is_shown(entry[1]))
        .unwrap();
    let wrong = shown.moves().into_iter().find(|&mv| mv != entry[2]);
    (
        entry.into_iter().skip(2).step_by(2).collect(),
        wrong.unwrap().to_owned(),
    )
}

fn puzzle_rating(member: &Member<'_>) -> u32 {
    let rating = member.word_after("Puzzle rating: ");
    rating.trim_end_matches('?').parse().unwrap()
}

async fn solve(member: &Member<'_>, moves: &[&str]) {
    for mv in moves {
        member.types(&format!("/move {mv}")).await;
    }
}

async fn each_move_is_checked_and_solving_raises_the_rating(club: &Club) {
    let anna = club.anna();
    let (solution, _) = set_puzzle(&anna).await;
    anna.taps(solution[0]).await;
    anna.sees("Right. Keep going");
    solve(&anna, &solution[1..]).await;
    anna.sees("✅ Solved");
    assert!(puzzle_rating(&anna) > 1500);
    anna.taps("International 10×10").await;
    anna.sees("International draughts");
    anna.types("/stats").await;
    anna.sees("English puzzles: ");
}

async fn alone_one_may_try_again_but_the_first_try_counts(club: &Club) {
    let anna = club.anna();
    let (solution, wrong) = set_puzzle(&anna).await;
    anna.taps(&wrong).await;
    anna.is_told("That's not it. Try again").await;
    anna.types("/board").await;
    anna.sees("to play and win");
    solve(&anna, &solution).await;
    anna.sees("✅ Solved");
    assert!(puzzle_rating(&anna) < 1500);
}

async fn the_answer_ends_a_puzzle(club: &Club) {
    let anna = club.anna();
    let (solution, _) = set_puzzle(&anna).await;
    let puzzle = anna.latest();
    anna.taps("Answer").await;
    anna.sees("The answer");
    solution.iter().for_each(|mv| anna.sees(mv));
    anna.taps_on(&puzzle, solution[0]).await;
    anna.is_told("This puzzle is finished").await;
}

async fn in_a_group_each_has_one_try_and_the_first_to_solve_wins(club: &Club) {
    let [anna, boris] = club.group();
    let (solution, wrong) = set_puzzle(&anna).await;
    anna.taps(&wrong).await;
    anna.is_told("The others may try now").await;
    anna.taps(solution[0]).await;
    anna.is_told("You have had your try").await;
    solve(&boris, &solution).await;
    anna.sees("Solved by Boris");
}

async fn a_right_move_keeps_others_off_for_a_minute(club: &Club) {
    let [anna, boris] = club.group();
    let (solution, _) = set_puzzle(&anna).await;
    anna.taps(solution[0]).await;
    boris.taps("Answer").await;
    boris.is_told("Someone else found the first move").await;
    club.passes(Duration::from_secs(61)).await;
    solve(&boris, &solution[1..]).await;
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
