//! Files, pasted games and positions.

use damka::notation::{pdn, read_fen};
use damka::render::Frame;
use damka::rules::Variant;

use super::Club;

on_every_platform![
    a_pasted_game_is_stepped_through_reviewed_and_played_on,
    a_messy_file_reads_the_same_as_a_clean_one,
    a_broken_game_is_named_and_the_others_still_load,
    a_file_past_a_limit_is_refused,
    a_pasted_position_is_a_diagram,
    a_pasted_list_of_positions_gives_each_of_them,
    an_extract_is_shown_as_its_author_wrote_it,
    a_very_long_game_is_stepped_through_and_analysed,
];

// On Discord a paste is the argument of `/open`, which says that it is a game.
on_platforms![[browser, telegram]: words_that_only_look_like_moves_are_no_game];

const CLEAN: &str = r#"[White "Иванова"]
[Black "Петров"]
[GameType "25"]
1. c3-d4 f6-e5 2. d4:f6 g7:e5 1-0
"#;

const MESSY: &str = r#"Первенство клуба, первый тур

[White "Иванова"]
[Black "Петров"]
[Result "2-0"]
1. 22-18! {начало} 11-15?! (1... 9-13 (1... 12-16) 2. 24-20) 2. 18x11 $1 8x15 2-0
"#;

async fn a_pasted_game_is_stepped_through_reviewed_and_played_on(club: &Club) {
    let anna = club.anna();
    anna.types("1. 32-28 19-23 2. 28x19 14x23").await;
    anna.sees("International draughts\nWhite to move · 0/4");
    anna.taps("▶").await;
    anna.sees("1. 32-28 · 1/4");
    anna.taps("⏭").await;
    anna.taps("◀").await;
    anna.sees("2. 28x19 · 3/4");
    anna.taps("Review").await;
    anna.sees("Game review");
    anna.taps("Play from here").await;
    anna.sees("⚫ Anna to move");
    assert_eq!(anna.latest().moves(), ["13x24", "14x23"]);
}

async fn a_messy_file_reads_the_same_as_a_clean_one(club: &Club) {
    let anna = club.anna();
    let windows = MESSY.replace('\n', "\r\n");
    let utf_16 = format!("\u{feff}{windows}");
    let mut endings = Vec::new();
    for file in [
        CLEAN.as_bytes().to_vec(),
        encoding_rs::WINDOWS_1251.encode(&windows).0.into_owned(),
        utf_16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        anna.sends("тур 1.pdn", &file).await;
        anna.taps("⏭").await;
        anna.sees("Иванова – Петров · 1–0\nRussian draughts\n2… g7:e5 · 4/4");
        endings.push(anna.latest().file);
    }
    assert!(endings.iter().all(|ending| *ending == endings[0]));
}

async fn a_broken_game_is_named_and_the_others_still_load(club: &Club) {
    let [anna, boris] = club.group();
    let broken = CLEAN.replace("d4:f6", "a3-b4");
    let file = [CLEAN, &broken, &CLEAN.repeat(7)].concat();
    anna.sends("club.pdn", file.as_bytes()).await;
    anna.sees("9 games in this file");
    anna.sees("2. ⚠️ Move 2 (a3-b4). You must capture: d4:f6\n3. Иванова – Петров");
    boris.taps("▶").await;
    boris.taps("#9").await;
    boris.sees("White to move · 0/4");
    boris.types("/open 1. c3-d4 f6-e5 2. a3-b4").await;
    boris.is_refused("d4:f6 (no variant fits)").await;
}

async fn a_file_past_a_limit_is_refused(club: &Club) {
    let anna = club.anna();
    anna.sends("huge.pdn", &vec![b' '; pdn::MAX_BYTES + 1])
        .await;
    anna.is_refused("The limit is 5 MB").await;
    let deep = format!("1. c3-d4 {}{}", "(1. a3-b4 ".repeat(65), ")".repeat(65));
    anna.sends("deep.pdn", deep.as_bytes()).await;
    anna.is_refused("deeper than 64 levels").await;
    anna.sends("list.pdn", b"milk, bread").await;
    anna.is_refused("I found no draughts game there").await;
}

async fn a_pasted_position_is_a_diagram(club: &Club) {
    let anna = club.anna();
    let fen = "W:Wa1,c3,Kd4:Bb8,Kh8";
    anna.types(fen).await;
    anna.sees("Russian draughts · White to move");
    let position = read_fen(Variant::Russian, fen).unwrap();
    assert!(anna.latest().file == Some(Frame::new(position).png()));
    anna.taps("Play from here").await;
    anna.sees("Anna to move");
    anna.types("/open russian W:W22:B4").await;
    anna.sees("Russian draughts · White to move\nW:Wc3:Bh8");
    anna.types("/open W:Wc3:Bc3").await;
    anna.is_refused("Two pieces stand on c3").await;
}

async fn a_pasted_list_of_positions_gives_each_of_them(club: &Club) {
    let anna = club.anna();
    let list = include_str!("../../notation/cases/study/fen-list.txt");
    for text in [list.to_owned(), list.trim().replace('\n', ", ")] {
        anna.types(&text).await;
        anna.sees("3 games in this file");
        anna.taps("#2").await;
        anna.sees("W:Wc3,e3,g3:Bb6,d6,h6");
    }
    anna.types("/open russian W:W22:B4 W:W21:B4").await;
    anna.taps("#2").await;
    anna.sees("W:Wa3:Bh8");
}

async fn an_extract_is_shown_as_its_author_wrote_it(club: &Club) {
    let anna = club.anna();
    anna.types(include_str!("../../notation/cases/study/move-numbers.pdn"))
        .await;
    anna.taps("▶").await;
    anna.sees("17. c3-d4 · 1/3\n💬 Move 18 is the point.");
    anna.types("/pdn").await;
    assert!(anna.file().ends_with("b6-a5 18. g3-f4 *"));

    anna.types("W:Wc3,e3,g3:Bb6,d6,h6:F17").await;
    anna.taps("Analyse").await;
    anna.taps("c3-d4").await;
    anna.sees("17. c3-d4");

    anna.types(include_str!(
        "../../notation/cases/study/clock-commands.pdn"
    ))
    .await;
    anna.taps("▶").await;
    assert!(anna.latest().text.ends_with("💬 The centre."));

    anna.types(include_str!(
        "../../notation/cases/study/comment-before-move.pdn"
    ))
    .await;
    anna.taps("▶").await;
    anna.taps("1… 18-23").await;
    anna.sees("💬 A calmer answer is 1… 18-23 and nothing hangs.");
}

async fn words_that_only_look_like_moves_are_no_game(club: &Club) {
    let anna = club.anna();
    anna.types("Look at this. 32-28 19-23").await;
    anna.sees("International draughts");
    anna.types("Open 10-12 and 14-18").await;
    assert_eq!(club.count("SELECT COUNT(*) FROM uploads").await, 1);
}

async fn a_very_long_game_is_stepped_through_and_analysed(club: &Club) {
    let anna = club.anna();
    let moves = "c1-d2 h4-g3 d2-c1 g3-h4 ".repeat(100);
    let game = format!("[FEN \"W:WKc1:BKh4\"]\n{moves} {{The end.}}\n");
    anna.sends("long.pdn", game.repeat(2).as_bytes()).await;
    for label in ["#2", "⏭"] {
        anna.taps(label).await;
    }
    anna.sees("200… g3-h4 · 400/400");
    anna.taps("Analyse").await;
    anna.sees("💬 The end.");
}
