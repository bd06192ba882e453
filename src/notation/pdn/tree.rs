//! The moves of a game with their variations, comments and marks.

use super::{MAX_NESTING, MAX_PLIES, Mark, comment};
use crate::rules::{Line, Move, Position};

/// A position in one [`Tree`], with the move that led to it. It stays valid when that tree is
/// edited or cloned. To find a node again in a tree that was written and read, use its [`Tree::path`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(usize);

impl NodeId {
    /// The start, before any move.
    pub const ROOT: NodeId = NodeId(0);
}

/// Why a tree refuses a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TreeError {
    /// The move is not legal at that node.
    #[error("the move is not legal in this position")]
    IllegalMove,
    /// Variations would nest deeper than [`MAX_NESTING`].
    #[error("variations are nested too deep: the limit is {MAX_NESTING} levels")]
    TooDeep,
    /// A line would be longer than [`MAX_PLIES`].
    #[error("the line is too long: the limit is {MAX_PLIES} plies")]
    TooLong,
    /// The node has been deleted.
    #[error("the move has been deleted")]
    Deleted,
}

/// A start position and the legal lines played from it.
///
/// Two trees are equal when they hold the same moves in the same order, with the same notes. A method
/// that is given a node of another tree may panic.
///
/// ```
/// use damka::notation::pdn::{Mark, NodeId, Tree};
/// use damka::notation::read_move;
/// use damka::rules::Variant;
///
/// let start = Variant::Russian.start();
/// let mut tree = Tree::new(start);
/// tree.play(NodeId::ROOT, read_move(&start, "c3-d4")?)?;
/// let other = tree.play(NodeId::ROOT, read_move(&start, "g3-h4")?)?;
/// tree.set_mark(other, Some(Mark::Dubious));
/// assert_eq!(tree.path(other), [1]);
///
/// tree.promote(other)?;
/// assert_eq!(tree.main_line(), tree.line(other));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tree {
    /// A parent always comes before its children. Deleted nodes stay, so that no id is used twice.
    nodes: Vec<Node>,
    len: usize,
    first_number: u16,
}

#[derive(Clone, Debug)]
struct Node {
    /// The parent, and the move from it.
    origin: Option<(NodeId, Move)>,
    position: Position,
    children: Vec<NodeId>,
    ply: usize,
    /// How many parentheses stand around it when written. `None` once it is deleted.
    nesting: Option<usize>,
    notes: Notes,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Notes {
    comment: String,
    /// How many bytes of the comment are written before the move. It is 0 unless the move opens a
    /// variation: anywhere else, PDN cannot tell such text from the comment on the previous move.
    preface_len: usize,
    /// What programs embed in comments, such as `[%clock 0:04:58]`.
    commands: Vec<String>,
    mark: Option<Mark>,
    nags: Vec<u16>,
}

impl Tree {
    /// A tree with no moves yet.
    pub fn new(start: Position) -> Tree {
        let root = Node {
            origin: None,
            position: start,
            children: Vec::new(),
            ply: 0,
            nesting: Some(0),
            notes: Notes::default(),
        };
        Tree {
            nodes: vec![root],
            len: 0,
            first_number: 1,
        }
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        self.position(NodeId::ROOT)
    }

    /// The number of the first move, as in [`Line::first_number`].
    pub fn first_number(&self) -> u16 {
        self.first_number
    }

    /// The number of moves, in all lines together.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether it has no move.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The moves played from a node: its main continuation, then the variations.
    pub fn children(&self, node: NodeId) -> &[NodeId] {
        &self.nodes[node.0].children
    }

    /// The node one move back. The root has none.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.nodes[node.0].origin.map(|(parent, _)| parent)
    }

    /// The move that led to a node. The root has none.
    pub fn mv(&self, node: NodeId) -> Option<Move> {
        self.nodes[node.0].origin.map(|(_, mv)| mv)
    }

    /// The position after a node's move.
    pub fn position(&self, node: NodeId) -> Position {
        self.nodes[node.0].position
    }

    /// How many moves lead to a node.
    pub fn ply(&self, node: NodeId) -> usize {
        self.nodes[node.0].ply
    }

    /// Whether a node is on the main line.
    pub fn is_main(&self, node: NodeId) -> bool {
        self.nodes[node.0].nesting == Some(0)
    }

    /// The moves from the start to a node.
    pub fn line(&self, node: NodeId) -> Line {
        let mut line = Line::new(self.start()).numbered_from(self.first_number);
        let moves = self.steps(node).into_iter().filter_map(|at| self.mv(at));
        moves.for_each(|mv| line.play(mv));
        line
    }

    /// The game without its variations.
    pub fn main_line(&self) -> Line {
        self.line(self.end(NodeId::ROOT))
    }

    /// Where the main continuations from a node lead.
    pub fn end(&self, mut node: NodeId) -> NodeId {
        while let Some(&next) = self.children(node).first() {
            node = next;
        }
        node
    }

    /// Every node, from the root: each is followed by all that follows it, its main continuation first.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> + '_ {
        let mut stack = vec![NodeId::ROOT];
        std::iter::from_fn(move || {
            let node = stack.pop()?;
            stack.extend(self.children(node).iter().rev());
            Some(node)
        })
    }

    /// Which child to take at each move to reach a node. For a deleted node, the path leads to
    /// its nearest ancestor that is left.
    pub fn path(&self, node: NodeId) -> Vec<usize> {
        let steps = self.steps(node).into_iter();
        steps.map_while(|at| self.index(at)).collect()
    }

    /// The node that a [`path`](Tree::path) leads to.
    pub fn find(&self, path: &[usize]) -> Option<NodeId> {
        let child = |node, &index: &usize| self.children(node).get(index).copied();
        path.iter().try_fold(NodeId::ROOT, child)
    }

    /// The child that a move leads to, if it has been played.
    pub fn child(&self, node: NodeId, mv: Move) -> Option<NodeId> {
        let mut children = self.children(node).iter().copied();
        children.find(|&child| self.mv(child) == Some(mv))
    }

    /// Plays a move at a node, as its last variation if it has a continuation. A move that is there
    /// already is not added twice.
    pub fn play(&mut self, node: NodeId, mv: Move) -> Result<NodeId, TreeError> {
        let parent = &self.nodes[node.0];
        let nesting = parent.nesting.ok_or(TreeError::Deleted)?;
        if let Some(child) = self.child(node, mv) {
            Ok(child)
        } else if !parent.position.move_list().contains(&mv) {
            Err(TreeError::IllegalMove)
        } else if parent.ply >= MAX_PLIES {
            Err(TreeError::TooLong)
        } else if nesting == MAX_NESTING && !parent.children.is_empty() {
            Err(TreeError::TooDeep)
        } else {
            Ok(self.add(node, mv))
        }
    }

    /// Makes the line through a node the main line. The old one becomes a variation, which is refused
    /// if its own variations would then nest too deep.
    pub fn promote(&mut self, node: NodeId) -> Result<(), TreeError> {
        self.nodes[node.0].nesting.ok_or(TreeError::Deleted)?;
        let place = |at| Some((self.parent(at)?, self.index(at)?));
        let places: Vec<_> = self.steps(node).into_iter().filter_map(place).collect();
        for &(parent, index) in &places {
            self.nodes[parent.0].children[..=index].rotate_right(1);
        }
        if self.recount() <= MAX_NESTING {
            for (parent, _) in places {
                self.lift_preface(parent);
            }
            return Ok(());
        }
        for &(parent, index) in &places {
            self.nodes[parent.0].children[..=index].rotate_left(1);
        }
        self.recount();
        Err(TreeError::TooDeep)
    }

    /// Removes a node's move and all that follows it. On the root, removes every move.
    pub fn delete(&mut self, node: NodeId) {
        match self.parent(node) {
            Some(parent) => {
                self.nodes[parent.0].children.retain(|&child| child != node);
                self.lift_preface(parent);
            }
            None => self.nodes[node.0].children.clear(),
        }
        self.recount();
    }

    /// The comment on a node's move or, on the root, before the first move. Empty if there is none.
    /// It leaves out the [commands](Tree::commands).
    pub fn comment(&self, node: NodeId) -> &str {
        &self.nodes[node.0].notes.comment
    }

    /// The [`comment`](Tree::comment) in two parts: what is written before the move, and what after
    /// it. Only the first move of a variation can have a part before it.
    pub fn comment_parts(&self, node: NodeId) -> (&str, &str) {
        let notes = &self.nodes[node.0].notes;
        let (before, after) = notes.comment.split_at(notes.preface_len);
        (before, after.trim_start())
    }

    /// The commands for programs that a file had in a node's comments, such as `[%clock 0:04:58]`.
    pub fn commands(&self, node: NodeId) -> &[String] {
        &self.nodes[node.0].notes.commands
    }

    /// Replaces a comment. Any text is safe: it is put on one line, and its braces become parentheses.
    pub fn set_comment(&mut self, node: NodeId, text: &str) {
        let notes = &mut self.nodes[node.0].notes;
        (notes.comment, notes.preface_len) = (String::new(), 0);
        comment::append(&mut notes.comment, text);
    }

    /// The mark of a node's move.
    pub fn mark(&self, node: NodeId) -> Option<Mark> {
        self.nodes[node.0].notes.mark
    }

    /// Replaces the mark of a node's move. The root has no move, and takes none.
    pub fn set_mark(&mut self, node: NodeId, mark: Option<Mark>) {
        if node != NodeId::ROOT {
            let notes = &mut self.nodes[node.0].notes;
            notes.nags.retain(|&nag| Mark::of_nag(nag).is_none());
            notes.mark = mark;
        }
    }

    /// The numeric annotation glyphs that a file gave a node, apart from its mark: 14 for `$14`.
    pub fn nags(&self, node: NodeId) -> &[u16] {
        &self.nodes[node.0].notes.nags
    }

    pub(super) fn add_comment(&mut self, node: NodeId, text: &str) {
        let prose = self.take_commands(node, text);
        comment::append(&mut self.nodes[node.0].notes.comment, &prose);
    }

    /// Adds a comment that is written before a node's move.
    pub(super) fn add_preface(&mut self, node: NodeId, text: &str) {
        let prose = self.take_commands(node, text);
        let notes = &mut self.nodes[node.0].notes;
        let after = notes.comment.split_off(notes.preface_len);
        comment::append(&mut notes.comment, &prose);
        notes.preface_len = notes.comment.len();
        if !notes.comment.is_empty() && !after.is_empty() {
            notes.comment.push(' ');
        }
        notes.comment += after.trim_start();
        if let Some(parent) = self.parent(node) {
            self.lift_preface(parent);
        }
    }

    /// Gives a node the commands in `text`, and returns the rest of it.
    fn take_commands(&mut self, node: NodeId, text: &str) -> String {
        let (prose, commands) = comment::split_commands(text);
        self.nodes[node.0].notes.commands.extend(commands);
        prose
    }

    /// If the main continuation of `parent` has a comment before its move, moves that to `parent`.
    fn lift_preface(&mut self, parent: NodeId) {
        let Some(&main) = self.children(parent).first() else {
            return;
        };
        let notes = &mut self.nodes[main.0].notes;
        if notes.preface_len > 0 {
            let before = notes.comment[..notes.preface_len].to_owned();
            notes.comment = notes.comment[before.len()..].trim_start().to_owned();
            notes.preface_len = 0;
            comment::append(&mut self.nodes[parent.0].notes.comment, &before);
        }
    }

    pub(super) fn add_nag(&mut self, node: NodeId, nag: u16) {
        let notes = &mut self.nodes[node.0].notes;
        match Mark::of_nag(nag) {
            Some(mark) if node != NodeId::ROOT && notes.mark.is_none_or(|own| own == mark) => {
                notes.mark = Some(mark);
            }
            _ => notes.nags.push(nag),
        }
    }

    fn add(&mut self, node: NodeId, mv: Move) -> NodeId {
        let id = NodeId(self.nodes.len());
        let parent = &mut self.nodes[node.0];
        let is_variation = !parent.children.is_empty();
        parent.children.push(id);
        let child = Node {
            origin: Some((node, mv)),
            position: parent.position.play(mv),
            children: Vec::new(),
            ply: parent.ply + 1,
            nesting: parent.nesting.map(|own| own + usize::from(is_variation)),
            notes: Notes::default(),
        };
        self.nodes.push(child);
        self.len += 1;
        id
    }

    /// The nodes from the first move to this one.
    fn steps(&self, node: NodeId) -> Vec<NodeId> {
        let back = std::iter::successors(Some(node), |&at| self.parent(at));
        let mut steps: Vec<_> = back.take(self.ply(node)).collect();
        steps.reverse();
        steps
    }

    /// Its place among its parent's children.
    fn index(&self, node: NodeId) -> Option<usize> {
        let siblings = self.children(self.parent(node)?);
        siblings.iter().position(|&sibling| sibling == node)
    }

    /// Brings the length and each node's nesting up to date, and gives the deepest nesting.
    fn recount(&mut self) -> usize {
        let mut deepest = 0;
        self.len = 0;
        for node in (1..self.nodes.len()).map(NodeId) {
            let outer = self.parent(node).and_then(|at| self.nodes[at.0].nesting);
            let nesting = (outer.zip(self.index(node))).map(|(outer, index)| outer + index.min(1));
            self.nodes[node.0].nesting = nesting;
            self.len += usize::from(nesting.is_some());
            deepest = deepest.max(nesting.unwrap_or(0));
        }
        deepest
    }
}

impl From<&Line> for Tree {
    fn from(line: &Line) -> Tree {
        let mut tree = Tree::new(line.start());
        tree.first_number = line.first_number();
        let moves = line.moves().iter();
        moves.fold(NodeId::ROOT, |node, &mv| tree.add(node, mv));
        tree
    }
}

impl PartialEq for Tree {
    fn eq(&self, other: &Tree) -> bool {
        fn shape(tree: &Tree) -> impl Iterator<Item = (Option<Move>, usize, &Notes)> {
            tree.nodes()
                .map(|at| (tree.mv(at), tree.ply(at), &tree.nodes[at.0].notes))
        }
        (self.start(), self.first_number) == (other.start(), other.first_number)
            && shape(self).eq(shape(other))
    }
}

impl Eq for Tree {}
