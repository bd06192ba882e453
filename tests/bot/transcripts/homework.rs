//! `/homework`.

use super::{Club, Member};

on_every_platform![
    pupils_solve_in_private_and_the_coach_sees_who_solved_what,
    puzzles_are_set_by_difficulty,
    the_engine_solves_a_coachs_fens_or_names_the_one_that_it_cannot,
    what_cannot_be_homework_is_refused_by_its_number,
    the_pupil_takes_the_winners_side_and_the_files_goal,
    an_equal_move_solves_it_and_a_failed_try_does_not,
    a_list_of_positions_sets_each_of_them,
];

const SHOT: &str = "W:Wa3,a5,b4,f4,g3,h2,h4:Bb6,b8,c5,c7,d6,f6,h6";

pub(super) fn problems(count: usize) -> Vec<u8> {
    let problem = format!("[GameType \"25\"]\n[FEN \"{SHOT}\"]\n1. f4-g5 h6:f4 2. g3:g7 *\n\n");
    problem.repeat(count).into_bytes()
}

on_platforms![[browser, telegram]: a_pupil_who_has_never_written_to_the_bot_is_told_how_to_begin];

async fn a_pupil_who_has_never_written_to_the_bot_is_told_how_to_begin(club: &Club) {
    let [anna, boris] = club.group();
    anna.types("/homework 2").await;
    boris.taps("Solve").await;
    boris.is_told("Open a private chat with me").await;
}

async fn pupils_solve_in_private_and_the_coach_sees_who_solved_what(club: &Club) {
    let (coach, pupil, [anna, boris]) = (club.anna(), club.boris(), club.group());
    coach.sends("lesson.pdn", &problems(3)).await;
    anna.types("/homework").await;
    anna.taps("From my last file").await;
    anna.sees("Homework from Anna");
    anna.sees("3 puzzles · Russian");
    boris.taps("Results").await;
    boris.is_told("Only whoever set the homework").await;

    pupil.types("/start").await;
    boris.taps("Solve").await;
    boris.sees_nothing_new();
    pupil.sees("Homework, 1 of 3");
    pupil.taps("f4-g5").await;
    pupil.types("/move g3:g7").await;
    pupil.taps("Continue").await;
    pupil.taps("f4-e5").await;
    pupil.sees("❌ 1. ");
    anna.taps("Results").await;
    coach.sees("Boris ✅⬜⬜ 1/3");

    club.restarts().await;
    pupil.types("/homework").await;
    pupil.taps("1 · ✏️ Solve").await;
    pupil.sees("Homework, 2 of 3");
    pupil.taps("f4-g5").await;
    pupil.types("/move g3:g7").await;
    pupil.taps("Continue").await;
    pupil.taps("Answer").await;
    pupil.taps("Continue").await;
    pupil.sees("Homework finished\n✅☑️❌ 2/3");
    coach.taps("Refresh").await;
    coach.sees("Boris ✅☑️❌ 2/3");
    assert_eq!(club.count("SELECT COUNT(*) FROM rating_changes").await, 0);

    pupil.types("/forget").await;
    pupil.taps("Yes, erase").await;
    coach.taps("Refresh").await;
    coach.sees("Nobody has begun");
    coach.types("/forget").await;
    coach.taps("Yes, erase").await;
    boris.taps("Solve").await;
    boris.is_told("no longer open").await;
}

async fn puzzles_are_set_by_difficulty(club: &Club) {
    let (coach, pupil, [anna, _]) = (club.anna(), club.boris(), club.group());
    coach.types("/homework english 1400 4").await;
    coach.sees("4 puzzles · English");
    let code = coach.word_after("/homework ");
    anna.types(&format!("/homework {code}")).await;
    anna.sees("Homework from Anna");
    pupil.types(&format!("/start {code}")).await;
    pupil.sees("Homework, 1 of 4 · English draughts");
    pupil.taps("Answer").await;
    let answer = pupil.latest().text;
    let book = include_str!("../../../assets/puzzles/english.txt").lines();
    let mut entries = book.map(|entry| entry.split(' ').collect::<Vec<_>>());
    assert!(entries.any(|entry| {
        entry[0].parse::<u32>().unwrap().abs_diff(1400) < 100
            && entry[2..].iter().all(|mv| answer.contains(mv))
    }));
}

async fn the_engine_solves_a_coachs_fens_or_names_the_one_that_it_cannot(club: &Club) {
    let (coach, pupil) = (club.anna(), club.boris());
    coach.types("/homework W:Wc3:Bd4 W:Wa1:Bc3").await;
    coach.sees("In position 2 I find no single winning move");
    coach.types(&format!("/homework {SHOT}")).await;
    coach.sees("1 puzzle · Russian");
    let code = coach.word_after("/homework ");
    pupil.types(&format!("/join {code}")).await;
    pupil.taps("Answer").await;
    pupil.sees("1. f4-g5 h6:f4 2. g3:");

    // It would be advice in a running game.
    club.game(SHOT).await;
    coach.types(&format!("/homework {SHOT}")).await;
    assert_eq!(club.count("SELECT COUNT(*) FROM homework").await, 1);
}

async fn what_cannot_be_homework_is_refused_by_its_number(club: &Club) {
    let coach = club.anna();
    for (arguments, why) in [
        ("file", "Send me a PDN file first"),
        ("21", "from 1 to 20 puzzles"),
        ("W:Wc3:Bd6 W:Wc4:Bd6", "Position 2: "),
        ("soon", "Give a game, a difficulty"),
    ] {
        coach.types(&format!("/homework {arguments}")).await;
        coach.is_refused(why).await;
    }
    let broken = [problems(1), b"[Event \"?\"] 1. c3-c4 *".to_vec()].concat();
    coach.sends("lesson.pdn", &broken).await;
    coach.types("/homework file").await;
    coach.is_refused("Position 2 ").await;
    assert_eq!(club.count("SELECT COUNT(*) FROM homework").await, 0);
}

/// Sets a file as homework, and gives Boris its first puzzle.
async fn set_and_begin<'a>(club: &'a Club, file: &str) -> Member<'a> {
    let (coach, pupil) = (club.anna(), club.boris());
    coach.sends("lesson.pdn", file.as_bytes()).await;
    coach.types("/homework file").await;
    let code = coach.word_after("/homework ");
    pupil.types(&format!("/join {code}")).await;
    pupil
}

async fn the_pupil_takes_the_winners_side_and_the_files_goal(club: &Club) {
    let side = include_str!("../../notation/cases/study/homework-side.pdn");
    let draw = include_str!("../../notation/cases/study/homework-draw.pdn");
    let (unmarked, no_result) = (side.replace('?', ""), side.replace("1-0", "*"));
    let pupil = set_and_begin(club, &[side, &unmarked, &no_result, draw].join("\n")).await;
    for _ in 0..3 {
        pupil.sees("White to play and win");
        pupil.taps("f4-g5").await;
        pupil.types("/move g3:g7").await;
        pupil.taps("Continue").await;
    }
    pupil.sees("White to play and draw");
    pupil.taps("c7-b8").await;
    pupil.sees("Solved");
}

async fn an_equal_move_solves_it_and_a_failed_try_does_not(club: &Club) {
    let equal = include_str!("../../notation/cases/study/homework-equal-move.pdn");
    let tries = "[GameType \"25\"][FEN \"W:Wc3,h2:Ba5\"] 1. h2-g3 (1. c3-b4 a5:c3) 1-0";
    let pupil = set_and_begin(club, &[equal, tries].join("\n")).await;
    pupil.taps("a1:g7").await;
    pupil.sees("Solved\n1. a1:g7");
    pupil.taps("Continue").await;
    pupil.taps("c3-b4").await;
    pupil.sees("❌ 1. ");
    pupil.taps("h2-g3").await;
    pupil.taps("Continue").await;
    pupil.sees("✅☑️ 2/2");
}

async fn a_list_of_positions_sets_each_of_them(club: &Club) {
    let coach = club.anna();
    coach
        .types(&format!("/homework {SHOT}, W:Wc3:Bd4,W:We3:Bf4"))
        .await;
    coach.sees("3 puzzles · Russian");
    coach
        .types("/homework international W:W28:B23 W:W27:B22")
        .await;
    coach.sees("2 puzzles · International");
}
