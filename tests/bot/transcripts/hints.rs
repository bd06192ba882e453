//! `/hint`.

use super::Club;

on_every_platform![
    a_hint_is_an_arrow_and_makes_the_game_unrated,
    a_hint_gives_the_idea_before_the_move,
    a_running_game_between_people_gets_no_help,
    a_hint_meant_for_a_puzzle_leaves_a_game_rated,
    a_set_position_gets_no_help_from_its_first_move,
];

async fn a_hint_is_an_arrow_and_makes_the_game_unrated(club: &Club) {
    let anna = club.anna();
    anna.types("/play 1").await;
    let plain = anna.latest();
    anna.taps("Hint").await;
    anna.sees("Russian draughts · unrated");
    assert!(anna.latest().file != plain.file);
    anna.taps(&anna.word_after("💡 Try ")).await;
    anna.does_not_see("💡");
    anna.types("/hint").await;
    anna.sees("💡 Try");
    anna.types("/resign").await;
    anna.sees("⚪ Anna\n");
    anna.sees("Unrated: a hint was used");
}

async fn a_hint_gives_the_idea_before_the_move(club: &Club) {
    let anna = club.anna();
    anna.types("/play 1 white W:Wb4,c3,d4,e3,h2,h4:Ba5,d6,d8,e5,f6,g7")
        .await;
    anna.taps("Hint").await;
    anna.sees("💡 Look for a combination: give first, then take.");
    anna.does_not_see("Try");
    anna.types("/hint").await;
    anna.sees("💡 Try h4-g5");
    anna.taps("h4-g5").await;
    anna.does_not_see("💡");
}

async fn a_running_game_between_people_gets_no_help(club: &Club) {
    let [anna, boris] = club.game_under_way("").await;
    assert!(anna.latest().button("Hint").is_none());
    for command in ["/hint", "/review"] {
        anna.types(command).await;
        anna.is_refused("No hints or analysis").await;
    }
    for (hers, his) in [("b2-c3", "g7-h6"), ("a1-b2", "h8-g7")] {
        anna.taps(hers).await;
        boris.taps(his).await;
    }
    let on_the_side = club.anna();
    on_the_side
        .types("1. c3-d4 h6-g5 2. b2-c3 g7-h6 3. a1-b2 h8-g7")
        .await;
    on_the_side.taps("⏭").await;
    let copy_is_closed = async || {
        for button in ["Review", "Play from here"] {
            on_the_side.taps(button).await;
            on_the_side.is_told("No hints or analysis").await;
        }
    };
    copy_is_closed().await;
    // However far the game has left the copy behind.
    let plies = "g3-h4 b6-a5 h2-g3 a7-b6 g1-h2 b8-a7 a3-b4 d6-e5".split(' ');
    for (mover, ply) in [&anna, &boris].into_iter().cycle().zip(plies) {
        mover.taps(ply).await;
        copy_is_closed().await;
    }
}

async fn a_hint_meant_for_a_puzzle_leaves_a_game_rated(club: &Club) {
    let anna = club.anna();
    anna.types("/play").await;
    let game = anna.latest();
    anna.types("/puzzle").await;
    anna.types("/hint").await;
    anna.sees("💡");
    anna.taps_on(&game, game.moves()[0]).await;
    anna.does_not_see("unrated");
}

async fn a_set_position_gets_no_help_from_its_first_move(club: &Club) {
    club.game("W:Wa1,c1:Bf8,h8").await;
    let anna = club.anna();
    anna.types("/play W:Wa1,c1:Bf8,h8").await;
    anna.is_refused("No hints or analysis").await;
}
