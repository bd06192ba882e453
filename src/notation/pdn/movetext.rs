//! Writes a tree's moves with their numbers, marks, comments and variations.

use super::{NodeId, Tree, comment};
use crate::{notation::write_move, rules::Side};

const LINE_WIDTH: usize = 80;

enum Step {
    /// A node's main continuation, the variations on it, and all that follows.
    After(NodeId),
    Open(NodeId),
    Close,
}

/// Starts with a line end, and ends in `*`.
pub(super) fn write(tree: &Tree) -> String {
    let mut words = Vec::new();
    add_notes(&mut words, tree, NodeId::ROOT);
    let mut stack = vec![Step::After(NodeId::ROOT)];
    while let Some(step) = stack.pop() {
        match step {
            Step::After(node) => {
                if let [main, others @ ..] = tree.children(node) {
                    words.push(numbered(tree, node, *main, node == NodeId::ROOT));
                    add_notes(&mut words, tree, *main);
                    stack.push(Step::After(*main));
                    stack.extend(others.iter().rev().copied().map(Step::Open));
                }
            }
            Step::Open(node) => {
                let parent = tree.parent(node).expect("a variation has a parent");
                let first = words.len();
                add_comment(&mut words, tree.comment_parts(node).0);
                words.push(numbered(tree, parent, node, true));
                words[first].insert(0, '(');
                add_notes(&mut words, tree, node);
                stack.extend([Step::Close, Step::After(node)]);
            }
            Step::Close => words.last_mut().expect("a variation has a move").push(')'),
        }
    }
    words.push("*".to_owned());
    wrap(&words)
}

/// The second player's move gets a number only where it opens a line, because pydraughts loses moves
/// when a number is repeated in the main line.
fn numbered(tree: &Tree, parent: NodeId, node: NodeId, opens_line: bool) -> String {
    // After a FEN, readers take `1.` for White's move and `1...` for Black's, in English draughts too.
    let start = tree.start();
    let is_set_up = start != start.variant().start();
    let ply = tree.ply(parent) + usize::from(is_set_up && start.turn() == Side::Black);
    let mv = tree.mv(node).expect("a child has a move");
    // The standard's table gives Russian captures a colon, but its grammar for writers allows only `x`,
    // and pydraughts plays only that.
    let mut text = write_move(&tree.position(parent), mv).replace(':', "x");
    text.extend(tree.mark(node).map(|mark| mark.to_string()));
    let number = usize::from(tree.first_number()) + ply / 2;
    match ply % 2 {
        0 => format!("{number}. {text}"),
        _ if opens_line => format!("{number}... {text}"),
        _ => text,
    }
}

fn add_notes(words: &mut Vec<String>, tree: &Tree, node: NodeId) {
    words.extend(tree.nags(node).iter().map(|nag| format!("${nag}")));
    add_comment(words, tree.comment_parts(node).1);
    // A command is one word, so that no line ends inside it.
    words.extend(tree.commands(node).iter().map(|text| comment::spell(text)));
}

fn add_comment(words: &mut Vec<String>, text: &str) {
    if !text.is_empty() {
        let spelled = comment::spell_prose(text);
        words.extend(spelled.split(' ').map(str::to_owned));
    }
}

fn wrap(words: &[String]) -> String {
    let (mut text, mut width) = (String::new(), LINE_WIDTH);
    for word in words {
        let length = word.chars().count();
        // At the start of a line, other programs take these for a tag or a line comment.
        let fits = width + 1 + length <= LINE_WIDTH || word.starts_with(['[', '%', ';']);
        width = if fits { width + 1 + length } else { length };
        text.push(if fits { ' ' } else { '\n' });
        text += word;
    }
    text + "\n"
}
