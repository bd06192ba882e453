//! `/top`.

use super::{Club, Member};

on_every_platform![
    a_place_takes_a_settled_rating_against_several_opponents,
    the_board_of_all_chats_lists_only_those_who_ask,
];

/// Anna beats Boris.
async fn win(club: &Club) -> [Member<'_>; 2] {
    let [anna, boris] = club.game_under_way("").await;
    boris.types("/resign").await;
    [anna, boris]
}

/// Anna wins once more, and her last two wins become wins over two other people.
async fn meet_others(club: &Club) {
    let others = "INSERT INTO players (id, platform, account, name, settings)
        VALUES (7, 'telegram', 'vera', 'Vera', '{}'), (8, 'telegram', 'gleb', 'Gleb', '{}');
        UPDATE games SET black = 7 WHERE id = (SELECT MAX(id) FROM games)";
    club.execute(others.to_owned()).await;
    win(club).await;
    club.execute("UPDATE games SET black = 8 WHERE id = (SELECT MAX(id) FROM games)".to_owned())
        .await;
}

/// As many games would.
async fn set_deviation(club: &Club, deviation: u32) {
    club.execute(format!("UPDATE ratings SET deviation = {deviation}"))
        .await;
}

async fn a_place_takes_a_settled_rating_against_several_opponents(club: &Club) {
    win(club).await;
    let [anna, _] = win(club).await;
    set_deviation(club, 60).await;
    anna.types("/top").await;
    anna.sees("Nobody here has a place yet");
    anna.sees("No place yet\nAnna · 1720?\nBoris · 1280?");
    anna.sees("against at least 3 people");

    meet_others(club).await;
    set_deviation(club, 60).await;
    anna.types("/top").await;
    anna.sees("Russian draughts\n🥇 Anna · ");
    anna.sees("No place yet\nBoris · ");
    anna.taps("English 8×8").await;
    anna.sees("Nobody here");
    let elsewhere = club.boris();
    elsewhere.types("/top").await;
    elsewhere.sees("Nobody here");

    set_deviation(club, 200).await;
    anna.types("/top").await;
    anna.sees("Nobody here");
}

async fn the_board_of_all_chats_lists_only_those_who_ask(club: &Club) {
    win(club).await;
    let [anna, _] = win(club).await;
    meet_others(club).await;
    set_deviation(club, 60).await;
    anna.types("/top").await;
    anna.taps("All chats").await;
    anna.sees("Best in all chats");
    anna.does_not_see("Anna");
    anna.taps("List me").await;
    anna.sees("🥇 Anna");

    let stranger = club.boris();
    stranger.types("/top all").await;
    stranger.sees("🥇 Anna");
    anna.types("/top leave").await;
    anna.is_refused("You are not on the leaderboard").await;
    stranger.types("/top all").await;
    stranger.does_not_see("Anna");

    anna.types("/top join").await;
    let listed = "SELECT COUNT(*) FROM listed_players";
    assert_eq!(club.count(listed).await, 1);
    anna.types("/forget").await;
    anna.taps("Yes, erase").await;
    assert_eq!(club.count(listed).await, 0);
}
