//! Writes a game within the restrictions of PDN 3.0.

use super::{
    AnnotatedGame, NodeId, Record, game_type, movetext,
    record::{is_derived_tag, is_one_of},
    result,
    token::fen_in,
};
use crate::{
    notation::{write_fen, write_start},
    rules::Side,
};

/// One game as PDN 3.0, which ends every game with `*` and keeps the result in its tag.
///
/// Any text is safe as a tag's value. A tag's name is cut down to what PDN allows. Straight
/// quotes in a player's name become curly ones: PDN wants a backslash before them, which pydraughts
/// takes for part of the name.
pub fn write(record: &Record) -> String {
    write_annotated(&record.clone().into())
}

/// One game as [`write`](write()) gives it, with its comments, variations and marks.
pub fn write_annotated(game: &AnnotatedGame) -> String {
    let mut text = String::new();
    for (name, value) in tags(game) {
        let is_player = name == "White" || name == "Black";
        let value = if is_player {
            curl_quotes(&value)
        } else {
            value
        };
        text += &format!("[{name} \"{}\"]\n", escape(&value));
    }
    text + &movetext::write(&game.tree)
}

fn tags(game: &AnnotatedGame) -> Vec<(String, String)> {
    let start = game.tree.start();
    let variant = start.variant();
    let label = game_type::variant_tag(variant);
    let mut tags: Vec<(String, String)> = game
        .tags
        .iter()
        .filter_map(|(name, value)| Some((identifier(name)?, value.clone())))
        .filter(|(name, _)| !is_derived_tag(name))
        // A `Variant` tag that names another game would be believed when the file is read again.
        .filter(|(name, value)| {
            !is_one_of(name, &["Variant"]) || game_type::agrees(value, variant) && label.is_none()
        })
        .collect();
    let place = |name| tags.iter().position(|(other, _)| other == name);
    // The players stand in the order of their points in the result.
    if let (Some(white), Some(black)) = (place("White"), place("Black"))
        && (white < black) != (variant.first_mover() == Side::White)
    {
        tags.swap(white, black);
    }
    let mut add = |name: &str, value: &str| tags.push((name.to_owned(), value.to_owned()));
    add("Result", result::write(game.result, variant));
    add("GameType", game_type::write(variant));
    if let Some(label) = &label {
        add("Variant", label);
    }
    // With no tag, a position in the first comment would be taken for the start.
    let tree = &game.tree;
    let commands = tree.commands(NodeId::ROOT).iter().map(String::as_str);
    let mut first_comments = commands.chain([tree.comment(NodeId::ROOT)]);
    let has_fen_comment = first_comments.any(|text| fen_in(text).is_some());
    if start != variant.start() || tree.first_number() != 1 || has_fen_comment {
        add("SetUp", "1");
        // Not every program reads a move number in a FEN, so it is left out where the moves show it.
        match tree.is_empty() {
            true => add("FEN", &write_start(&tree.main_line())),
            false => add("FEN", &write_fen(&start)),
        }
    }
    tags
}

fn identifier(name: &str) -> Option<String> {
    let name = name.trim_start_matches(|c: char| !c.is_ascii_alphabetic());
    let mut name: String = name
        .chars()
        .filter(|&c| c.is_ascii_alphanumeric() || c == '_')
        .collect();
    name.get_mut(..1)?.make_ascii_uppercase();
    Some(name)
}

fn curl_quotes(name: &str) -> String {
    let before = [' '].into_iter().chain(name.chars());
    let curl = |(before, c): (char, char)| match c {
        '"' if before.is_whitespace() || "([".contains(before) => '“',
        '"' => '”',
        other => other,
    };
    before.zip(name.chars()).map(curl).collect()
}

fn escape(value: &str) -> String {
    let breaks_line = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    value
        .replace('\\', "\\\\")
        .replace('"', "\\\"")
        .replace(breaks_line, " ")
}
