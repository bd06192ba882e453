//! What puzzles teach and remember: refutations, hints, themes, repetition, the streak and the run.

use std::time::{Duration, SystemTime};

use super::puzzles::{SOLUTION, WRONG, make_it_the_known_one, set_puzzle, solve};
use super::{Club, Member};

on_every_platform![a_run_goes_from_puzzle_to_puzzle_until_its_time_is_up];

on_platforms![[telegram]:
    a_move_that_wins_as_well_is_accepted,
    a_hint_gives_the_idea_before_the_move_and_costs_no_rating,
    a_move_that_cannot_be_judged_during_a_live_game_counts_for_nothing,
    a_move_as_good_as_the_combination_of_ones_own_game_is_accepted,
    a_theme_with_no_new_puzzles_says_so,
    a_theme_is_chosen_by_buttons_or_typed_and_the_next_puzzle_keeps_it,
    a_puzzle_learns_its_rating_from_settled_solvers,
    a_missed_puzzle_comes_back_at_growing_intervals,
    a_puzzle_from_ones_own_game_closes_while_a_game_is_near_it,
    the_daily_puzzle_builds_a_streak_and_reminds_only_when_asked,
    a_daily_puzzle_counts_only_on_its_day,
    a_damaged_run_or_reminder_is_put_aside,
];

const HOUR: Duration = Duration::from_hours(1);
const DAY: Duration = Duration::from_hours(24);

async fn a_move_that_wins_as_well_is_accepted(club: &Club) {
    let anna = club.anna();
    anna.types("/puzzle russian").await;
    let either = "UPDATE puzzles SET start = 'W:Wc3,e3:Bd4', moves = 'c3:e5'";
    club.execute(either.to_owned()).await;
    anna.types("/move e3:c5").await;
    anna.sees("that wins too");
    anna.sees("own solution: 1. c3:e5");
    assert_eq!(club.count("SELECT solved FROM puzzle_tries").await, 1);
}

async fn a_hint_gives_the_idea_before_the_move_and_costs_no_rating(club: &Club) {
    let anna = club.anna();
    set_puzzle(&anna, club).await;
    let plain = anna.latest();
    anna.taps("Hint").await;
    anna.sees("💡");
    anna.does_not_see(SOLUTION[0]);
    anna.taps_on(&plain, "Hint").await;
    anna.sees_nothing_new();
    anna.types("/hint").await;
    anna.sees(&format!("Play {}", SOLUTION[0]));
    solve(&anna, &SOLUTION).await;
    anna.sees("comes back tomorrow");
    assert_eq!(club.count("SELECT COUNT(*) FROM rating_changes").await, 0);

    let [racer, _] = club.group();
    racer.types("/puzzle").await;
    racer.types("/hint").await;
    racer.is_refused("no hints").await;
}

async fn a_move_that_cannot_be_judged_during_a_live_game_counts_for_nothing(club: &Club) {
    let anna = club.anna();
    anna.types("/puzzle english run").await;
    make_it_the_known_one(&anna, club).await;
    let [_, opponent] = club.game_under_way("5+3").await;
    for label in [WRONG, SOLUTION[0]] {
        anna.taps(label).await;
        anna.is_told("Finish your live game").await;
    }
    assert_eq!(club.count("SELECT COUNT(*) FROM puzzle_tries").await, 0);
    opponent.types("/resign").await;
    anna.taps(SOLUTION[0]).await;
    anna.taps(SOLUTION[1]).await;
    anna.sees("Solved: 1 · Missed: 0 of 3");

    club.game_under_way("5+3").await;
    anna.types("/puzzle run").await;
    anna.is_refused("Finish your live game").await;
    set_puzzle(&anna, club).await;
    anna.taps("Hint").await;
    anna.is_told("Finish your live game").await;
}

async fn a_move_as_good_as_the_combination_of_ones_own_game_is_accepted(club: &Club) {
    let anna = club.anna();
    anna.types("/puzzle mine").await;
    // Either capture leaves three men against three.
    let (fen, source) = (
        "W:Wa1,c3,e3:Bd4,b8,f8,h8",
        r#"{"game":1,"mistake":"missed"}"#,
    );
    club.execute(format!(
        "INSERT INTO repetitions SELECT id, 'russian', '{fen}', 'c3:e5', '{source}', 0, 0 FROM players"
    ))
    .await;
    anna.types("/puzzle mine").await;
    anna.sees("Find the combination");
    anna.taps("e3:c5").await;
    anna.sees("comes back in 3 days");
    anna.does_not_see("wins");
}

async fn a_theme_with_no_new_puzzles_says_so(club: &Club) {
    let anna = club.anna();
    // The Turkish strike needs a flying king.
    anna.types("/puzzle italian turkish").await;
    anna.sees("Italian");
    anna.sees("no puzzles on that theme");
    anna.taps("Sacrifice").await;
    anna.does_not_see("comes again");
    let book = include_str!("../../../assets/puzzles/italian.txt").lines();
    let fens = book.map(|entry| format!("('{}')", entry.split(' ').nth(1).unwrap()));
    let fens = fens.collect::<Vec<_>>().join(",");
    club.execute(format!(
        "WITH book (fen) AS (VALUES {fens}) INSERT INTO puzzles_met (player, variant, start, rated)
         SELECT id, 'italian', fen, 0 FROM players, book WHERE true ON CONFLICT DO NOTHING"
    ))
    .await;
    anna.taps("Next puzzle").await;
    anna.sees("this one comes again");
}

async fn a_theme_is_chosen_by_buttons_or_typed_and_the_next_puzzle_keeps_it(club: &Club) {
    let anna = club.anna();
    anna.types("/puzzle menu").await;
    anna.taps("By theme").await;
    anna.taps("Easy").await;
    anna.taps("Endgame").await;
    anna.taps("Answer").await;
    anna.taps("Next puzzle").await;
    anna.taps("Answer").await;
    anna.types("/puzzle ENDGAME english 1200").await;
    anna.taps("Answer").await;
    let of_the_theme = "SELECT COUNT(*) FROM puzzle_tries WHERE themes LIKE '%endgame%'";
    assert_eq!(club.count(of_the_theme).await, 3);
    for (typed, word) in [
        ("/puzzle sacrifice endgame", "“endgame”"),
        ("/puzzle run 1400", "“1400”"),
        ("/puzzle daily sacrifice", "“sacrifice”"),
    ] {
        anna.types(typed).await;
        anna.is_refused(word).await;
    }
}

async fn a_puzzle_learns_its_rating_from_settled_solvers(club: &Club) {
    let (anna, boris) = (club.anna(), club.boris());
    set_puzzle(&anna, club).await;
    anna.taps("Answer").await;
    assert_eq!(club.count("SELECT COUNT(*) FROM puzzle_ratings").await, 0);

    boris.types("/puzzle english 2000").await;
    boris.taps("Answer").await;
    club.execute("UPDATE ratings SET deviation = 80".to_owned())
        .await;
    set_puzzle(&boris, club).await;
    boris.taps("Answer").await;
    let risen = "SELECT COUNT(*) FROM puzzle_ratings WHERE rating > 1050";
    assert_eq!(club.count(risen).await, 1);

    // It is now set to those who ask for its new rating, however far that is from the book's.
    club.execute("DELETE FROM puzzle_ratings".to_owned()).await;
    let book = include_str!("../../../assets/puzzles/russian.txt").lines();
    for entry in book.take(40) {
        let fen = entry.split(' ').find(|word| word.contains(":W")).unwrap();
        let row = format!("INSERT INTO puzzle_ratings VALUES ('russian', '{fen}', 2999, 60, 0.06)");
        club.execute(row).await;
    }
    anna.types("/puzzle russian 3000").await;
    anna.sees("rated 2999");
}

async fn a_missed_puzzle_comes_back_at_growing_intervals(club: &Club) {
    let anna = club.anna();
    set_puzzle(&anna, club).await;
    anna.taps("Answer").await;
    for (wait, next) in [(1, "in 3 days"), (3, "in 7 days")] {
        club.passes(DAY * wait - HOUR * 6).await;
        anna.types("/puzzle mine").await;
        anna.is_refused("Nothing is due").await;
        club.passes(HOUR * 6).await;
        anna.types("/puzzle mine").await;
        anna.sees("A puzzle to repeat");
        solve(&anna, &SOLUTION).await;
        anna.sees(next);
    }
    club.passes(DAY * 7).await;
    anna.types("/puzzle menu").await;
    anna.taps("Repeat (1)").await;
    anna.taps("Answer").await;
    anna.sees("comes back tomorrow");
    assert_eq!(club.count("SELECT COUNT(*) FROM rating_changes").await, 1);

    let [in_the_group, _] = club.group();
    in_the_group.types("/puzzle mine").await;
    in_the_group.is_refused("private chat").await;
}

async fn a_puzzle_from_ones_own_game_closes_while_a_game_is_near_it(club: &Club) {
    let (anna, fen) = (club.anna(), "W:Wa3,a5,b4,f4,g3,h2,h4:Bb6,b8,c5,c7,d6,f6,h6");
    anna.types("/puzzle mine").await;
    let source = r#"{"game":1,"mistake":"allowed"}"#;
    club.execute(format!(
        "INSERT INTO repetitions SELECT id, 'russian', '{fen}', 'f4-g5 h6:f4 g3:g7', '{source}', 0, 0 FROM players"
    ))
    .await;
    anna.types("/puzzle mine").await;
    anna.sees("You gave your opponent this chance");

    let [_, opponent] = club.game(fen).await;
    for label in ["Answer", "Hint", "f4-g5"] {
        anna.taps(label).await;
        anna.is_told("between people").await;
    }
    anna.types("/puzzle mine").await;
    anna.is_refused("between people").await;
    opponent.types("/resign").await;
    anna.taps("f4-g5").await;
    anna.taps("g3:g7").await;
    anna.sees("comes back in 3 days");
}

/// Chooses a zone in which it is now about noon, so that no midnight falls within a step.
async fn move_to_noon(member: &Member<'_>) {
    let hour = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() / 3600 % 24;
    let zone = format!("/daily utc{:+}", 12 - hour as i64);
    member.types(&zone).await;
}

async fn a_daily_puzzle_counts_only_on_its_day(club: &Club) {
    let anna = club.anna();
    move_to_noon(&anna).await;
    anna.types("/daily").await;
    make_it_the_known_one(&anna, club).await;
    club.passes(DAY).await;
    solve(&anna, &SOLUTION).await;
    anna.sees("an earlier day's puzzle");
    anna.types("/daily").await;
    make_it_the_known_one(&anna, club).await;
    solve(&anna, &SOLUTION).await;
    anna.sees("1 day in a row. Your best is 1");
}

async fn a_damaged_run_or_reminder_is_put_aside(club: &Club) {
    let anna = club.anna();
    move_to_noon(&anna).await;
    anna.types("/daily 14:00").await;
    // More of each than the worker takes at a time, and all due before hers.
    for id in (1..=12).map(|n| i64::MAX - n) {
        for damaged in [
            format!("INSERT INTO streaks VALUES ({id}, '?', 0)"),
            format!("INSERT INTO puzzles VALUES ({id}, {id}, 'russian', '?', '', 0, '?')"),
            format!("INSERT INTO runs VALUES ({id}, 'russian', 0, {id}, 0)"),
        ] {
            club.execute(damaged).await;
        }
    }
    anna.types("/puzzle run").await;
    club.passes(Duration::from_secs(181)).await;
    anna.sees("The run is over");
    club.passes(HOUR * 5 / 2).await;
    anna.sees("I remind you at 14:00");
}

async fn the_daily_puzzle_builds_a_streak_and_reminds_only_when_asked(club: &Club) {
    let anna = club.anna();
    move_to_noon(&anna).await;
    anna.sees("I send no reminders");
    let solve_todays = async || {
        anna.types("/puzzle daily").await;
        make_it_the_known_one(&anna, club).await;
        solve(&anna, &SOLUTION).await;
    };
    solve_todays().await;
    anna.sees("1 day in a row");
    anna.types("/daily").await;
    anna.sees("✅ Solved");
    club.passes(DAY).await;
    anna.sees_nothing_new();
    solve_todays().await;
    anna.sees("2 days in a row");

    anna.types("/daily 16:00").await;
    club.passes(HOUR * 9 / 2).await;
    anna.sees_nothing_new();
    club.restarts().await;
    club.passes(DAY).await;
    anna.sees("2 days in a row");
    anna.taps("No reminders").await;
    club.passes(DAY).await;
    anna.sees_nothing_new();
    solve_todays().await;
    anna.sees("1 day in a row. Your best is 2");
    club.passes(DAY).await;
    anna.types("/daily").await;
    anna.taps("Answer").await;
    anna.sees("to build a streak");
}

async fn a_run_goes_from_puzzle_to_puzzle_until_its_time_is_up(club: &Club) {
    let anna = club.anna();
    anna.types("/puzzle english run").await;
    make_it_the_known_one(&anna, club).await;
    anna.taps(SOLUTION[0]).await;
    anna.taps(SOLUTION[1]).await;
    anna.sees("Solved: 1 · Missed: 0 of 3");
    make_it_the_known_one(&anna, club).await;
    solve(&anna, &[WRONG]).await;
    anna.sees("Solved: 1 · Missed: 1 of 3");
    club.passes(Duration::from_secs(181)).await;
    anna.sees("The run is over. Solved: 1");
    anna.sees("your new best");

    anna.taps("Run again").await;
    for _ in 0..3 {
        anna.taps("Skip").await;
    }
    anna.sees("The run is over. Solved: 0");
    anna.sees("Your best run: 1");
    assert_eq!(club.count("SELECT COUNT(*) FROM rating_changes").await, 0);
}
