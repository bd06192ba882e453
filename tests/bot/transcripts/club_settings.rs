//! `/club`. Anna is the group's admin.

use damka::notation::pdn;

use super::Club;

on_every_platform![
    only_an_admin_of_the_group_changes_its_settings,
    the_clubs_game_and_clock_are_the_default_there_and_nowhere_else,
    an_admins_choice_of_language_stands,
    the_clubs_games_are_a_list_and_one_file,
    a_large_club_gets_all_its_games_in_parts,
];

async fn only_an_admin_of_the_group_changes_its_settings(club: &Club) {
    let [anna, boris] = club.group();
    boris.types("/club english").await;
    boris.is_refused("Only the admins").await;
    anna.types("/club").await;
    anna.sees("Game: Each player's own");
    anna.taps("Tournaments").await;
    boris.taps("Admins only").await;
    boris.is_told("Only the admins").await;
    anna.taps("Admins only").await;
    anna.sees("Tournaments: Admins only");
    boris.types("/homework 3").await;
    boris.is_refused("only admins start tournaments").await;

    anna.types("/club english utc+15").await;
    anna.is_refused("“utc+15”").await;
    anna.types("/club utc+5:30").await;
    anna.sees("Game: Each player's own");
    anna.taps("Time zone").await;
    anna.taps("UTC+5:45").await;
    anna.sees("Time zone: UTC+5:45");
    anna.taps("Europe/Berlin").await;
    anna.sees("Time zone: Europe/Berlin");
    let alone = club.anna();
    alone.types("/club").await;
    alone.is_refused("Add me to your group").await;
}

async fn the_clubs_game_and_clock_are_the_default_there_and_nowhere_else(club: &Club) {
    let [anna, boris] = club.group();
    anna.types("/club international").await;
    anna.taps("Clock").await;
    anna.taps("10+5").await;
    boris.types("/challenge").await;
    boris.sees("International draughts · 10+5");
    boris.types("/challenge english 3+2").await;
    boris.sees("English draughts · 3+2");
    let alone = club.boris();
    alone.types("/challenge").await;
    alone.sees("Russian draughts\n");
    anna.types("/club owngame untimed").await;
    boris.types("/challenge").await;
    boris.sees("Russian draughts\n");
}

async fn an_admins_choice_of_language_stands(club: &Club) {
    let [anna, boris] = club.group();
    anna.types("/club").await;
    anna.taps("Language").await;
    anna.taps("Русский").await;
    anna.sees("Настройки клуба");
    boris.types("/settings").await;
    boris.taps("Язык группы").await;
    boris.taps("English").await;
    boris.is_told("Only the admins").await;
    anna.types("/club английские админы").await;
    anna.sees("Вид шашек: Английские");
    anna.sees("Турниры: Только админы");
}

async fn the_clubs_games_are_a_list_and_one_file(club: &Club) {
    let [anna, boris] = club.game_under_way("").await;
    anna.types("/club pdn").await;
    anna.is_refused("No game has been finished").await;
    boris.types("/resign").await;
    club.game("W:Wc3:Bd4").await;
    anna.taps("c3:e5").await;
    club.game("english").await;
    let alone = club.boris();
    alone.types("/play international").await;

    anna.types("/club").await;
    anna.taps("The club's games").await;
    anna.sees("1. Anna – Boris · English · being played\n2. Anna – Boris · 1–0 · Russian");
    anna.does_not_see("International");
    anna.taps("#3").await;
    anna.sees("h6-g5");
    anna.taps("All as PDN").await;
    let games = pdn::read(&anna.latest().file.unwrap(), None).unwrap();
    let plies = games.into_iter().map(|game| game.unwrap().line.len());
    assert_eq!(plies.collect::<Vec<_>>(), [2, 1]);
}

async fn a_large_club_gets_all_its_games_in_parts(club: &Club) {
    let [anna, boris] = club.game_under_way("").await;
    boris.types("/resign").await;
    let copies = "
        INSERT INTO games (id, variant, start, moves, white, black, revision, state, result)
            WITH RECURSIVE numbers (number) AS (SELECT 1 UNION ALL SELECT number + 1 FROM numbers WHERE number < 2100)
            SELECT number, variant, start, moves, white, black, revision, state, result FROM numbers, games;
        INSERT INTO places SELECT chat, id FROM places, games WHERE id <> subject";
    club.execute(copies.to_owned()).await;
    anna.types("/club pdn").await;
    anna.sees("Part 2 of 2");
    let files = anna.news().into_iter().filter_map(|shown| shown.file);
    let sizes = files.map(|file| pdn::read(&file, None).unwrap().len());
    assert_eq!(sizes.collect::<Vec<_>>(), [2000, 101]);
}
