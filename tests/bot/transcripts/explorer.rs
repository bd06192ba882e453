//! The explorer on an analysis board, and `/find` by position.

use super::Club;
use crate::bot::eventually;

on_every_platform![
    find_lists_a_files_games_by_any_move_order_and_opens_one_there,
    the_analysis_board_follows_the_moves_that_were_played,
];
on_platforms![[telegram]:
    a_group_sees_only_its_own_games_and_files,
    fair_play_closes_the_explorer,
    erased_games_and_discarded_files_leave_the_index,
];

const CUP: &[u8] = b"[White \"Ivanova\"][Black \"Petrov\"][Event \"Cup 2005\"]
1. c3-d4 b6-a5 2. g3-h4 h6-g5 3. b2-c3 2-0
[White \"Orlov\"][Black \"Belova\"]
1. g3-h4 h6-g5 2. c3-d4 b6-a5 3. d4-c5 0-2
[White \"Kozlov\"][Black \"Zaitsev\"]
1. c3-d4 f6-g5 1-1";

impl Club {
    async fn has_indexed(&self) {
        let unfinished = "SELECT (SELECT COUNT(*) FROM explorer_segments WHERE state <> 'ready')
            + (SELECT COUNT(*) FROM games WHERE is_listed = 1 AND is_indexed = 0)
            + (SELECT COUNT(*) FROM uploads WHERE owner IS NULL OR is_indexed = 0)";
        let is_done = async || (self.count(unfinished).await == 0).then_some(());
        eventually("index", is_done).await;
    }
}

async fn find_lists_a_files_games_by_any_move_order_and_opens_one_there(club: &Club) {
    let anna = club.anna();
    anna.sends("cup.pdn", CUP).await;
    club.has_indexed().await;
    for position in [
        "1. g3-h4 b6-a5 2. c3-d4 h6-g5",
        "1.c3-d4 b6-a5 2.g3-h4 h6-g5 2-0",
        "W:Wd4,h4,a3,e3,b2,d2,f2,h2,a1,c1,e1,g1:Ba5,g5,d6,f6,a7,c7,e7,g7,b8,d8,f8,h8",
    ] {
        anna.types(&format!("/find {position}")).await;
        anna.sees("2 games · ⚪1 🤝0 ⚫1");
        anna.sees("d4-c5 · 1 · ⚪0 🤝0 ⚫1");
        anna.sees("1. Orlov – Belova");
        anna.sees("2. Ivanova – Petrov");
    }
    anna.taps("Mine · 0").await;
    anna.sees("No game reaches this position in its first 30 moves");
    anna.taps("Files · 2").await;
    anna.taps("#2").await;
    anna.sees("2… h6-g5 · 4/5");

    anna.types("/find c3-d4 brazilian").await;
    anna.sees("No game reaches");
    anna.types("/find c3-d4 b6-b5").await;
    anna.is_refused("I can't play b6-b5").await;
    anna.types("/find c3-d4 Petrov").await;
    anna.is_refused("I can't play Petrov").await;
    anna.types("/find 2005").await;
    anna.sees("1 of 3 games");
}

async fn the_analysis_board_follows_the_moves_that_were_played(club: &Club) {
    let anna = club.anna();
    anna.sends("cup.pdn", CUP).await;
    club.has_indexed().await;
    anna.types("/analyse russian").await;
    anna.taps("Menu").await;
    anna.taps("Explorer").await;
    anna.sees("c3-d4 · 2 · ⚪1 🤝1 ⚫0");
    assert_eq!(anna.latest().moves(), ["c3-d4", "g3-h4"]);
    anna.taps("c3-d4").await;
    anna.sees("f6-g5 · 1 · ⚪0 🤝1 ⚫0");
    anna.types("/move f6-g5").await;
    anna.sees("1 game · ⚪0 🤝1 ⚫0");
    anna.taps("Games").await;
    anna.sees("Kozlov – Zaitsev");
}

async fn a_group_sees_only_its_own_games_and_files(club: &Club) {
    let [in_group, _] = club.game_under_way("").await;
    in_group.types("/resign").await;
    let [anna, boris] = club.game_apart("").await;
    anna.taps("c3-d4").await;
    boris.taps("b6-a5").await;
    anna.types("/resign").await;
    anna.sends("cup.pdn", CUP).await;
    club.has_indexed().await;

    anna.types("/find c3-d4").await;
    anna.sees("b6-a5 · 1");
    anna.taps("Files · 2").await;
    let private = anna.latest().button("#1").unwrap().data.clone();

    in_group.types("/find c3-d4").await;
    let list = in_group.latest();
    in_group.sees("1. Anna – Boris");
    in_group.does_not_see("b6-a5");
    assert!(list.button("Files · 0").is_some(), "{:?}", list.labels());
    in_group.presses(&list, "ex:s:own").await;
    assert_eq!(in_group.looks_again_at(&list).text, list.text);
    in_group.presses(&list, &private).await;
    in_group.sees_nothing_new();
    in_group.taps_on(&list, "#1").await;
    in_group.sees("1. c3-d4 · 1/2");
}

async fn fair_play_closes_the_explorer(club: &Club) {
    let anna = club.anna();
    anna.sends("cup.pdn", CUP).await;
    club.has_indexed().await;
    anna.types("/find c3-d4").await;
    let list = anna.latest();
    anna.types("/analyse russian").await;
    anna.taps("Menu").await;
    let menu = anna.latest();

    club.game("5+3").await;
    anna.types("/find c3-d4").await;
    anna.is_refused("Finish your live game first").await;
    anna.taps_on(&list, "Mine · 0").await;
    anna.is_told("Finish your live game first").await;
    anna.taps_on(&menu, "Explorer").await;
    anna.sees("Finish your live game first");
    assert_eq!(anna.latest().moves(), [""; 0]);
}

async fn erased_games_and_discarded_files_leave_the_index(club: &Club) {
    let [anna, boris] = club.game_under_way("").await;
    anna.types("/resign").await;
    anna.types("/play white").await;
    anna.taps("c3-d4").await;
    anna.taps_any_move().await;
    anna.types("/resign").await;
    anna.sends("cup.pdn", CUP).await;
    club.has_indexed().await;
    boris.types("/find c3-d4").await;
    boris.sees("2 games · ⚪0 🤝0 ⚫2");
    assert!(boris.latest().button("Files · 2").is_some());

    anna.types("/forget").await;
    anna.taps("Yes, erase").await;
    club.has_indexed().await;
    boris.types("/find c3-d4").await;
    boris.sees("1 game · ⚪0 🤝0 ⚫1");
    boris.sees("Anonymous – Boris");
    assert!(boris.latest().button("Files · 0").is_some());
    let owners = "SELECT COUNT(DISTINCT owner) FROM explorer_segments";
    assert_eq!(club.count(owners).await, 2, "Boris and the group");
}
