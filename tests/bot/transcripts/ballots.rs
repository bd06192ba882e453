//! Openings that are drawn by lot.

use damka::notation::pdn::{self, GameResult};
use damka::rules::Side;

use super::{Club, Member};

on_every_platform![
    a_match_plays_each_opening_with_both_colours,
    a_drawn_opening_cannot_be_taken_back,
    the_second_mover_is_told_of_the_lot_too,
    a_tournaments_two_games_score_as_one,
];

fn opening(member: &Member<'_>) -> String {
    let text = member.latest().text;
    let line = text
        .lines()
        .find_map(|line| line.strip_prefix("🎲 Opening drawn by lot: 1. "));
    line.expect("a drawn opening")
        .split(" · ")
        .next()
        .unwrap()
        .to_owned()
}

/// After three drawn plies of Russian draughts, it is Black's turn.
async fn black_resigns(white: &Member<'_>, black: &Member<'_>) {
    black.taps_any_move().await;
    white.taps_any_move().await;
    black.types("/resign").await;
}

async fn a_match_plays_each_opening_with_both_colours(club: &Club) {
    let [anna, boris] = club.group();
    anna.types("/match 3 ballot").await;
    anna.is_refused("an even number of games").await;
    anna.types("/match 4 ballot").await;
    anna.sees("Drawn opening");
    boris.taps("Accept").await;
    let first = opening(&anna);
    black_resigns(&anna, &boris).await;
    anna.sees("Game 2 of 4");
    assert_eq!(opening(&anna), first);
    black_resigns(&boris, &anna).await;
    anna.sees("Game 3 of 4");
    anna.sees("🎲 Opening drawn by lot: 1. ");
    assert_eq!(club.count("SELECT COUNT(*) FROM rating_changes").await, 4);
}

async fn a_drawn_opening_cannot_be_taken_back(club: &Club) {
    let anna = club.anna();
    anna.types("/play ballot W:Wc3:Be5").await;
    anna.is_refused("contradicts").await;
    anna.types("/play english white ballot").await;
    let first = opening(&anna);
    assert_eq!(first.split(' ').count(), 4, "{first}");
    anna.types("/undo").await;
    anna.is_refused("no move to take back").await;
    anna.types("/resign").await;
    anna.sees("Aborted");
}

async fn the_second_mover_is_told_of_the_lot_too(club: &Club) {
    let anna = club.anna();
    anna.uses_an_app_in("ru");
    anna.types("/play white ballot").await;
    anna.sees("🎲 Дебют выпал по жребию: 1. ");
    anna.sees("\n2… ");
    anna.taps_any_move().await;
    anna.does_not_see("по жребию");
}

async fn a_tournaments_two_games_score_as_one(club: &Club) {
    let ([hers, his], [anna, boris]) = ([club.anna(), club.boris()], club.group());
    hers.types("/start").await;
    his.types("/start").await;
    anna.types("/tournament round-robin").await;
    anna.taps("Ballot").await;
    boris.taps("Join").await;
    anna.taps("Start").await;
    let first = opening(&his);
    black_resigns(&hers, &his).await;
    assert_eq!(opening(&hers), first);
    hers.taps_any_move().await;
    his.taps_any_move().await;
    his.types("/draw").await;
    hers.types("/draw").await;
    anna.sees("🥇 Anna · 2\n🥈 Boris · 0");
    anna.taps_on(&anna.finds("Final standings"), "PDN").await;
    let games = pdn::read(&anna.latest().file.unwrap(), None).unwrap();
    let [Ok(one), Ok(other)] = games.as_slice() else {
        panic!("{games:?}");
    };
    assert_eq!(one.tag("White"), other.tag("Black"));
    assert_eq!(
        [one.result, other.result],
        [Some(GameResult::Win(Side::White)), Some(GameResult::Draw)]
    );
}
