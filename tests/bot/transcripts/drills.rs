//! `/drill`.

use damka::notation::pdn;

use super::{Club, Member};

on_every_platform![
    a_slip_is_named_at_once_and_a_pass_is_counted,
    a_drill_needs_its_tables,
    a_drill_that_ends_by_repetition_says_so_and_analysis_agrees,
];

/// The moves that keep the result of a drill's position and those that do not, by Boris's analysis.
async fn right_and_wrong(club: &Club, pupil: &Member<'_>) -> [Vec<String>; 2] {
    pupil.types("/pdn").await;
    let record = pdn::read(&pupil.latest().file.unwrap(), None)
        .unwrap()
        .remove(0);
    let fen = damka::notation::write_fen(&record.unwrap().line.position());
    let coach = club.boris();
    coach.types(&format!("/analyse english {fen}")).await;
    let text = coach.latest().text;
    ["🤝 ", "❌ "].map(|sign| {
        let moves = text.lines().filter_map(|line| line.strip_prefix(sign));
        let moves = moves
            .flat_map(|line| line.split(' '))
            .filter(|word| !word.starts_with('('));
        moves.map(str::to_owned).collect()
    })
}

async fn a_slip_is_named_at_once_and_a_pass_is_counted(club: &Club) {
    club.has_tables(2).await;
    let anna = club.anna();
    anna.types("/drill english").await;
    anna.sees("7. First Position");
    anna.taps("#2").await;
    anna.sees("Reaching the double corner\nHold the draw for 10 moves");
    anna.types("/draw").await;
    anna.is_refused("A drill has no draw offers").await;
    let [right, wrong] = right_and_wrong(club, &anna).await;
    anna.taps(&wrong[0]).await;
    anna.sees(&format!("That loses. Right was {}.", right[0]));

    let failed = anna.latest();
    anna.taps("Try again").await;
    assert_eq!(right_and_wrong(club, &anna).await, [right, wrong.clone()]);
    anna.taps_on(&failed, "Try again").await;
    anna.taps(&wrong[0]).await;

    anna.taps("Another").await;
    while anna.latest().button("Another").is_none() {
        let [right, _] = right_and_wrong(club, &anna).await;
        anna.taps(&right[0]).await;
    }
    anna.sees("Drill passed");
    assert!(anna.latest().button("Try again").is_none());
    club.restarts().await;
    anna.taps("Drills").await;
    anna.sees("2. Reaching the double corner · 1/3\n");
    assert_eq!(club.count("SELECT COUNT(*) FROM rating_changes").await, 0);
}

async fn a_drill_needs_its_tables(club: &Club) {
    let anna = club.anna();
    anna.types("/drill 1").await;
    anna.is_refused("I don't have the endgame tables").await;
    anna.types("/drill 11").await;
    anna.is_refused("from 1 to 10").await;
}

async fn a_drill_that_ends_by_repetition_says_so_and_analysis_agrees(club: &Club) {
    club.has_tables(3).await;
    let anna = club.anna();
    anna.types("/drill english 3").await;
    let shuffled = "UPDATE games SET start = 'W:WK14,K15:BK1',
        moves = '15-19 1-5 19-15 5-1 15-19 1-5'";
    club.execute(shuffled.to_owned()).await;
    anna.types("19-15").await;
    anna.sees("That lets the win go: a draw rule now comes before it.");
    anna.sees("Right was");
    anna.taps("Analyse").await;
    anna.taps("⏭").await;
    anna.sees("🤝 5-1");
    anna.taps("◀").await;
    anna.sees("\n🤝 14-9 19-15");
}
