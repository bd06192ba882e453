//! Builds a game's tree from its main line and the comments, marks and variations of its scoresheet.

use super::{
    MAX_PLIES, Mark, NodeId, Tree, orientation,
    replay::replay_from,
    scoresheet::{Entry, Moves, NoteKind, Variation},
};
use crate::{
    notation::spelling::plain,
    rules::{Line, Move},
};

/// The glyph for a forced move, which PDN 3.0 also writes as a `*` after the move.
const FORCED_MOVE: u16 = 7;

/// `line` is what the entries of `main` were played as, and `text` is what they were parsed from.
/// Whatever cannot be played is kept as a comment.
pub(super) fn tree(line: &Line, main: &Moves, text: &str) -> Tree {
    let tree = Tree::from(line);
    let written = main.entries.first().and_then(|entry| entry.typed.as_ref());
    let is_turned = (written.zip(line.moves().first()))
        .is_some_and(|(written, &mv)| !written.has_ends_of(line.variant(), mv));
    let nodes: Vec<NodeId> = tree.nodes().collect();
    let mut builder = Builder {
        tree,
        text,
        is_turned,
        last: nodes[line.len()],
    };
    builder.annotate(&nodes[1..], main, Some(NodeId::ROOT), usize::MAX);
    builder.tree
}

struct Builder<'a> {
    tree: Tree,
    text: &'a str,
    /// Whether the text has the board upside down. See [`orientation`].
    is_turned: bool,
    /// The end of the main line, which no variation may lengthen.
    last: NodeId,
}

impl Builder<'_> {
    /// Adds the notes of `moves` that stand before the offset `end`. `nodes` are its entries, as far
    /// as they could be played. A note before the first move goes to `start`, which only the main
    /// line has. In a variation, it goes in front of the first move.
    fn annotate(&mut self, nodes: &[NodeId], moves: &Moves, start: Option<NodeId>, end: usize) {
        let played = &moves.entries[..nodes.len()];
        for (&node, entry) in nodes.iter().zip(played) {
            self.add_suffix(node, &entry.text);
        }
        for note in moves.notes.iter().filter(|note| note.at < end) {
            let moves_before = played.partition_point(|entry| entry.at <= note.at);
            let after = moves_before
                .checked_sub(1)
                .map(|last| nodes[last])
                .or(start);
            let node = after.unwrap_or_else(|| nodes[0]);
            match &note.kind {
                NoteKind::Comment(text) if after.is_none() => self.tree.add_preface(node, text),
                NoteKind::Comment(text) => self.tree.add_comment(node, text),
                NoteKind::Nag(text) => match text[1..].parse() {
                    Ok(nag) => self.tree.add_nag(node, nag),
                    Err(_) => self.tree.add_comment(node, text),
                },
                NoteKind::Symbols(text) => self.add_symbols(node, text.trim_matches(['.', '…'])),
                NoteKind::Variation(variation) => self.add_variation(node, variation),
            }
        }
    }

    /// Adds a variation that is written after the move of `node`.
    fn add_variation(&mut self, node: NodeId, variation: &Variation) {
        let (entries, span) = (&variation.moves.entries, &variation.span);
        // A variation replaces the move before it, but some annotators mean it to follow that move.
        let mut origins = self.tree.parent(node).into_iter().chain([node]);
        let played = origins.find_map(|origin| {
            let nodes = self.play(origin, entries);
            (!nodes.is_empty()).then_some(nodes)
        });
        let Some(nodes) = played else {
            let whole = format!("({})", &self.text[span.clone()]);
            return self.tree.add_comment(node, &whole);
        };
        let unplayed = entries.get(nodes.len()).map(|entry| entry.number_at);
        let rest = unplayed.or(variation.prose_at).unwrap_or(span.end);
        self.annotate(&nodes, &variation.moves, None, rest);
        let last = nodes[nodes.len() - 1];
        self.tree.add_comment(last, &self.text[rest..span.end]);
    }

    /// Adds the marks at the end of a move's own word.
    fn add_suffix(&mut self, node: NodeId, word: &str) {
        let bare = word.trim_end_matches(|c: char| !c.is_alphanumeric());
        let is_punctuation = |c| matches!(plain(c), None | Some('.' | ',' | ';' | '"' | '\''));
        self.add_symbols(node, word[bare.len()..].trim_matches(is_punctuation));
    }

    /// Symbols that are not a mark, such as `+-`, are kept as a comment.
    fn add_symbols(&mut self, node: NodeId, symbols: &str) {
        let unforced = symbols.trim_matches('*');
        if unforced.len() < symbols.len() {
            self.tree.add_nag(node, FORCED_MOVE);
        }
        let spelled: String = unforced.chars().filter_map(plain).collect();
        match spelled.parse::<Mark>() {
            Ok(mark) => self.tree.add_nag(node, mark.nag()),
            Err(_) => self.tree.add_comment(node, unforced),
        }
    }

    /// Plays as many of the entries as it can.
    fn play(&mut self, origin: NodeId, entries: &[Entry]) -> Vec<NodeId> {
        let moves = self.resolve(origin, entries).into_iter();
        let step = |at: &mut NodeId, mv| {
            if *at == self.last {
                return None;
            }
            *at = self.tree.play(*at, mv).ok()?;
            Some(*at)
        };
        moves.scan(origin, step).collect()
    }

    fn resolve(&self, origin: NodeId, entries: &[Entry]) -> Vec<Move> {
        let mut start = self.tree.position(origin);
        if self.is_turned {
            start = orientation::turned_position(&start);
        }
        let mut count = entries.len().min(MAX_PLIES);
        loop {
            match replay_from(start, &entries[..count]) {
                Ok(line) if self.is_turned => {
                    return orientation::turn_round(&line).moves().to_vec();
                }
                Ok(line) => return line.moves().to_vec(),
                Err(stop) => count = stop.plies.unwrap_or(0),
            }
        }
    }
}
