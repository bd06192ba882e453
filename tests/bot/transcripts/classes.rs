//! `/class`, and the homework that a class is set.

use std::time::Duration;

use super::homework::problems;
use super::lessons::solve;
use super::{Club, Member};

on_every_platform![
    a_class_is_made_joined_set_homework_and_left,
    a_book_is_set_in_parts_or_whole_by_buttons,
    positions_with_a_result_but_no_solution_are_played_out,
    those_who_are_here_are_paired_once_and_their_ratings_are_not_shown,
];
on_platforms![[telegram]:
    practice_outside_the_class_is_seen_only_while_it_is_shared,
    lessons_and_drills_count_once_the_homework_is_begun,
    an_untagged_file_is_set_in_the_game_that_is_named,
];

const DAY: Duration = Duration::from_hours(24);

/// Anna's class, with Boris in it. Each has its page open. Gives its code too.
async fn class(club: &Club) -> (Member<'_>, Member<'_>, String) {
    let (coach, pupil) = (club.anna(), club.boris());
    coach.types("/class \"Juniors\"").await;
    let code = coach.word_after("/class ");
    pupil.types(&format!("/join {code}")).await;
    pupil.sees("The coach sees your name");
    pupil.taps("Join the class").await;
    coach.taps("Open the class").await;
    (coach, pupil, code)
}

async fn a_class_is_made_joined_set_homework_and_left(club: &Club) {
    let (coach, pupil, code) = class(club).await;
    coach.sees("Pupils: 1");
    coach.sends("shots.pdn", &problems(2)).await;
    coach
        .types(&format!("/homework file \"=Shots\" 1d {code}"))
        .await;
    pupil.sees("Juniors\n=Shots");
    pupil.sees("Last day: ");
    coach.taps("Results").await;
    coach.sees("Boris — not begun");

    pupil.taps("Solve").await;
    pupil.taps("f4-e5").await;
    pupil.taps("f4-g5").await;
    pupil.types("/move g3:g7").await;
    coach.taps("Refresh").await;
    coach.sees("Boris ☑️⬜ 1/2\n   ✗ #1: 1. f4-e5");
    coach.sees("#1: missed by 1 of 1");
    club.passes(3 * DAY).await;
    pupil.taps("Continue").await;
    pupil.taps("Answer").await;
    coach.taps("Refresh").await;
    coach.sees("Boris ☑️❌ 1/2 ⏰");
    let results = coach.latest();
    coach.taps_on(&results, "🔍 #1").await;
    coach.sees("Tried: 1. f4-e5 ×1\nSolution: 1. f4-g5");
    coach.taps_on(&results, "CSV").await;
    let file = coach.file();
    assert!(
        file.ends_with("Boris,1,2,1,Solved after a mistake,1. f4-e5,Answer seen,"),
        "{file}"
    );

    pupil.types(&format!("/homework {code} 3")).await;
    pupil.is_refused("Only the class's coach").await;
    pupil.types(&format!("/class {code}")).await;
    pupil.taps("Leave the class").await;
    pupil.taps("Leave the class").await;
    coach.taps_on(&results, "Refresh").await;
    assert!(!coach.looks_again_at(&results).text.contains("Boris"));

    coach.types("/forget").await;
    coach.taps("Yes, erase").await;
    assert_eq!(club.count("SELECT COUNT(*) FROM classes").await, 0);
    assert_eq!(club.count("SELECT COUNT(*) FROM homework").await, 0);
}

async fn a_book_is_set_in_parts_or_whole_by_buttons(club: &Club) {
    let (coach, pupil, code) = class(club).await;
    let broken = b"[Event \"?\"] 1. c3-c4 *\n\n".to_vec();
    coach
        .sends("book.pdn", &[problems(21), broken, problems(240)].concat())
        .await;
    coach.types(&format!("/class {code}")).await;
    for label in ["Set homework", "Book", "+20"] {
        coach.taps(label).await;
    }
    coach.sees("Positions 21 to 40, of the 262");
    for label in ["To 40", "Next: the deadline", "7 days"] {
        coach.taps(label).await;
    }
    coach.sees("241 puzzles · Russian · #21–262");
    coach.sees("Left out, as unreadable or with no usable solution (1): 22");
    pupil.sees("Homework 1");

    coach.types("/homework file").await;
    coach.sees("261 puzzles");
    coach.types("/homework file 250-263").await;
    coach.is_refused("from 1 to 262").await;
    coach.types("/homework file 3-7 61d").await;
    coach.is_refused("60 days").await;
}

async fn positions_with_a_result_but_no_solution_are_played_out(club: &Club) {
    club.has_tables(2).await;
    let (coach, pupil, code) = class(club).await;
    // In both, Black has to play a5-b4 and loses the man. So the second result is a misprint.
    let [won, drawn] = [("a1,c3", "1-0"), ("c3", "1/2-1/2")].map(|(white, result)| {
        format!("[GameType \"25\"]\n[FEN \"B:W{white}:Ba5\"]\n{result}\n\n").into_bytes()
    });
    coach
        .sends("book.pdn", &[won, problems(1), drawn].concat())
        .await;
    coach.types(&format!("/homework file {code}")).await;
    coach.sees("3 puzzles · Russian · #1–3");
    coach.sees("for want of a single solution (2).");
    coach.sees("theirs is used (1): 3");

    for label in ["Solve", "Answer", "Continue"] {
        pupil.taps(label).await;
    }
    let list = pupil.latest();
    // The second time, it is the same game.
    for _ in 0..2 {
        club.passes(Duration::from_mins(1)).await;
        pupil.taps_on(&list, "#3").await;
        pupil.sees("Homework · #3");
        pupil.sees("Play and win.");
    }
    assert_eq!(club.count("SELECT COUNT(*) FROM games").await, 1);
    pupil.taps("c3:a5").await;
    coach.taps("Results").await;
    coach.sees("Boris ⬜❌✅ 1/3");

    pupil.taps("Another").await;
    pupil.sees("Homework · #1");
    pupil.taps("c3:a5").await;
    pupil.taps("Another").await;
    pupil.is_told("played out every position").await;
    coach.taps("CSV").await;
    let file = coach.file();
    assert!(
        file.ends_with("Boris,2,3,0,Solved,,Answer seen,,Solved,"),
        "{file}"
    );
    coach.types(&format!("/class {code}")).await;
    coach.taps("Open the class").await;
    coach.sees("Finished: 1 of 1");
}

async fn those_who_are_here_are_paired_once_and_their_ratings_are_not_shown(club: &Club) {
    let (coach, pupil, _) = class(club).await;
    coach.taps("Pair everyone here").await;
    coach.is_told("No two pupils").await;
    // The stages have two people, so the coach stands in for a second pupil.
    let enrol = "INSERT INTO class_pupils SELECT id, coach, 0, 0, 0 FROM classes";
    club.execute(enrol.to_owned()).await;
    club.execute("UPDATE class_pupils SET present_until = 9000000000000".to_owned())
        .await;
    let rate = "INSERT INTO ratings (player, ladder, rating, deviation, volatility)
        SELECT player, 'russian', 1777, 50, 0.06 FROM class_pupils";
    club.execute(rate.to_owned()).await;
    club.passes(Duration::from_mins(1)).await;
    let page = coach.finds("Pupils: 1");
    coach.taps_on(&page, "Pair everyone here").await;
    pupil.sees("10+5");
    let board = pupil.latest().text;
    assert!(!board.contains("1777"), "{board}");
    let boards = coach.looks_again_at(&page);
    assert!(
        boards.text.contains("Boris") && boards.text.contains('⏳'),
        "{}",
        boards.text
    );
    club.passes(Duration::from_secs(10)).await;
    coach.taps_on(&boards, "Pair everyone here").await;
    coach.is_told("No two pupils").await;
    pupil.types("/stats").await;
    pupil.sees("1777");
}

/// What the roster says of Boris.
async fn week(coach: &Member<'_>, code: &str) -> String {
    coach.types(&format!("/class {code}")).await;
    coach.taps("Roster").await;
    coach.taps("#1").await;
    let this_week = coach.latest().text;
    // A week may have ended since the test began.
    if coach.latest().button("Earlier week").is_none() {
        return this_week;
    }
    coach.taps("Earlier week").await;
    this_week + &coach.latest().text
}

async fn practice_outside_the_class_is_seen_only_while_it_is_shared(club: &Club) {
    let (coach, pupil, code) = class(club).await;
    let page = pupil.finds("No homework yet");
    pupil.types("/puzzle sacrifice").await;
    pupil.taps("Answer").await;
    assert!(!week(&coach, &code).await.contains("Sacrifice"));
    pupil
        .taps_on(&page, "Share my other lessons and puzzles")
        .await;
    assert!(week(&coach, &code).await.contains("Sacrifice 0/1"));
    pupil
        .taps_on(
            &pupil.looks_again_at(&page),
            "Share my other lessons and puzzles",
        )
        .await;
    assert!(!week(&coach, &code).await.contains("Sacrifice"));

    coach
        .types(&format!("/homework breakthrough 2 {code}"))
        .await;
    pupil.taps("Solve").await;
    pupil.taps("Answer").await;
    let seen = week(&coach, &code).await;
    assert!(
        seen.contains("Breakthrough 0/1") && seen.contains("Homework done: 1 of 2"),
        "{seen}"
    );
}

async fn lessons_and_drills_count_once_the_homework_is_begun(club: &Club) {
    let (coach, pupil, code) = class(club).await;
    coach
        .types(&format!("/homework english lessons 1-2 {code}"))
        .await;
    pupil.sees("2 lessons");
    coach.taps("Results").await;
    pupil.taps("Solve").await;
    pupil.taps("#1").await;
    solve(&pupil).await;
    pupil.taps("Next ▶").await;
    solve(&pupil).await;
    coach.taps("Refresh").await;
    coach.sees("Boris ✅⬜ 1/2");

    club.has_tables(2).await;
    coach.types(&format!("/homework drills 1 {code}")).await;
    coach.taps("Results").await;
    pupil.taps("Solve").await;
    pupil.taps("#1").await;
    let board = pupil.latest();
    pupil.taps_on(&board, board.labels()[0]).await;
    // The drill is lost either by that move, or by this.
    pupil.types("/resign").await;
    coach.taps("Refresh").await;
    coach.sees("missed by 1 of 1");
}

async fn an_untagged_file_is_set_in_the_game_that_is_named(club: &Club) {
    let coach = club.anna();
    coach
        .sends(
            "give.pdn",
            "[FEN \"W:Wd4:Bd6\"] 1. d4-c5 *\n\n".repeat(2).as_bytes(),
        )
        .await;
    coach.types("/homework file giveaway").await;
    coach.sees("2 puzzles · Giveaway");
    coach.types("/homework file").await;
    coach.sees("2 puzzles · Russian");
}
