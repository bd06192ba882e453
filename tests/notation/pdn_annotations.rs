//! Comments, marks and variations, as annotators and their programs write them.

use damka::notation::pdn::{self, AnnotatedGame, Mark, NodeId};

fn read(text: &str) -> AnnotatedGame {
    let mut games = pdn::read_annotated(text.as_bytes(), None).unwrap();
    games.remove(0).unwrap()
}

/// The moves as they are written again, which must read back the same.
fn rewritten(text: &str) -> String {
    let game = read(text);
    let written = pdn::write_annotated(&game);
    assert_eq!(read(&written).tree, game.tree, "{written}");
    let (_, moves) = written.split_once("\n\n").unwrap();
    moves.trim_end().replace('\n', " ")
}

#[test]
fn variations_nest_and_keep_their_order() {
    assert_eq!(
        rewritten("32-28 19-23 (18-23 38-32 (37-32? 23-29! { A\n shot }) 12-18) (17-22) 28x19"),
        "1. 32-28 19-23 (1... 18-23 2. 38-32 (2. 37-32? 23-29! {A shot}) 12-18) (1... 17-22) 2. 28x19 *"
    );
}

#[test]
fn marks_are_read_in_every_spelling() {
    assert_eq!(
        rewritten("1.32-28!? 19-23(?) 2.28x19* $1 14x23 ?? $902 3.37-32!!! +- 10-14! $2"),
        "1. 32-28!? 19-23? 2. 28x19! $7 14x23?? $902 3. 37-32 {!!! +-} 10-14! $2 *"
    );
}

#[test]
fn a_new_mark_replaces_every_old_one_and_keeps_other_glyphs() {
    let mut game = read("1. 32-28! $2 $14");
    let node = game.tree.end(NodeId::ROOT);
    assert_eq!(game.tree.mark(node), Some(Mark::Good));
    game.tree.set_mark(node, None);
    assert!(pdn::write_annotated(&game).ends_with("1. 32-28 $14 *\n"));
}

#[test]
fn comments_are_read_in_every_spelling() {
    assert_eq!(
        rewritten(
            "% One\n[Event \"x\"]\n{Two} 1. c3-d4 ; three\nf6-e5 [four] {five {six}} ({Better} f6-g5) 1-0 {Seven}"
        ),
        "{One Two} 1. c3-d4 {three} f6-e5 {[four] five (six) Seven} ({Better} 1... f6-g5) *"
    );
}

#[test]
fn what_cannot_be_played_is_kept_as_a_comment() {
    assert_eq!(
        rewritten("1. c3-d4 (see game 5) f6-e5 (1... f6-g5 2. a1-h8 (2. g3-f4) wins) 2. d4:f6"),
        "1. c3-d4 {(see game 5)} f6-e5 (1... f6-g5 {2. a1-h8 (2. g3-f4) wins}) 2. d4xf6 *"
    );
}

#[test]
fn a_variation_may_follow_the_move_before_it_but_never_lengthens_the_game() {
    assert_eq!(
        rewritten("1. c3-d4 (1... f6-g5) b6-a5 (2. d4-c5) (1... b6-a5 2. b2-c3)"),
        "1. c3-d4 b6-a5 {(2. d4-c5) 2. b2-c3} (1... f6-g5) *"
    );
}

#[test]
fn a_variation_that_repeats_a_move_branches_where_it_differs() {
    assert_eq!(
        rewritten("1. c3-d4 (1. g3-h4 (1. g3-h4 b6-c5) b6-a5) f6-g5"),
        "1. c3-d4 (1. g3-h4 b6-a5 (1... b6-c5)) f6-g5 *"
    );
}

#[test]
fn a_capture_may_be_split_into_its_jumps() {
    assert_eq!(
        rewritten("[FEN \"W:Wc3,h2:Bd4,f6,g3,a7\"] 1. c3:e5 e5:g7! (1. c3:e5 {on} e5:g7) a7-b6"),
        "1. c3xg7! {on} a7-b6 *"
    );
}

#[test]
fn the_variations_of_an_upside_down_english_game_are_turned_with_it() {
    assert_eq!(
        rewritten("[GameType \"21\"] 1. c3-d4 {Old Faithful} d6-e5 (1... f6-g5 2. b2-c3)"),
        "1. 11-15 {Old Faithful} 23-18 (1... 22-17 2. 8-11) *"
    );
}

#[test]
fn each_game_of_a_file_keeps_its_own_notes_and_unknown_tags() {
    let text = "Title\n\n[Annotator \"Ann\"]\n1. c3-d4 {one} *\n{after}\n\n[Opening \"Kol\"]\n1. c3-b4 {two} White resigns";
    let games = pdn::read_annotated(text.as_bytes(), None).unwrap();
    let [Ok(first), Ok(second)] = &games[..] else {
        panic!("{games:?}")
    };
    let last = |game: &AnnotatedGame| game.tree.comment(game.tree.end(NodeId::ROOT)).to_owned();
    assert_eq!([last(first), last(second)], ["one after", "two"]);
    assert_eq!(read(&pdn::write_annotated(second)), *second);
    assert_eq!(second.tag("opening"), Some("Kol"));
}

#[test]
fn a_comment_cannot_add_moves_tags_or_a_position() {
    let mut game = read("1. c3-d4");
    let node = game.tree.end(NodeId::ROOT);
    game.tree.set_comment(NodeId::ROOT, "W:Wc3:Bh8");
    game.tree
        .set_comment(node, "} f6-e5 1-0\n\n[Event \"x\"] :)");
    assert_eq!(game.tree.comment(node), ") f6-e5 1-0 [Event \"x\"] :)");
    let text = pdn::write_annotated(&game);
    assert!(text.ends_with("{） f6-e5 1-0\u{2060} [Event \"x\"] :）} *\n"));
    assert_eq!(read(&text), game);
}
