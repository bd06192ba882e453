//! The search: [`root`] deepens, [`tree`] walks, and threads share what they find in a [`table`].

mod order;
mod root;
mod table;
#[cfg(test)]
mod tests;
mod tree;
mod walker;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::{Duration, Instant};

use self::order::History;
use self::table::Table;
use self::walker::{Variation, Walker};
use super::evaluation::{Network, Sums};
use super::{Endgames, Score};
use crate::rules::{Board, Line, Move, processor, with_rules};

const MOST_PLIES: usize = 100;

/// What one search may spend, and which moves it may choose. The default is endless.
#[derive(Clone, Debug)]
pub(crate) struct Budget {
    pub depth: u8,
    /// No play is followed past this many plies, not even a capture.
    pub sight: u8,
    pub nodes: u64,
    /// A hard ceiling.
    pub time: Duration,
    /// The time to aim at: no new depth starts that is likely to end far past it.
    pub pace: Option<Duration>,
    pub threads: usize,
    pub stop: Arc<AtomicBool>,
    /// First moves to leave out.
    pub excluded: Vec<Move>,
    /// Each first move is misjudged by up to this many hundredths of a man, as `seed` decides.
    pub blur: i32,
    pub seed: u64,
}

impl Default for Budget {
    fn default() -> Self {
        Self {
            depth: u8::MAX,
            sight: u8::MAX,
            nodes: u64::MAX,
            time: Duration::MAX,
            pace: None,
            threads: 1,
            stop: Arc::default(),
            excluded: Vec::new(),
            blur: 0,
            seed: 0,
        }
    }
}

/// What a search has found so far.
#[derive(Clone, Debug)]
pub(crate) struct Report {
    pub depth: u8,
    pub score: Score,
    pub nodes: u64,
    pub elapsed: Duration,
    /// The best move and the play expected after it. Never empty.
    pub line: Vec<Move>,
}

/// What the engine knows before it searches.
#[derive(Clone, Copy)]
pub(super) struct Knowledge<'a> {
    pub network: &'a Network,
    pub endgames: Option<&'a Endgames>,
}

/// The memory that one search leaves to the next. Its size is fixed.
#[derive(Debug)]
pub(super) struct Searcher {
    table: Table,
    scratch: Scratch,
    /// Whether to use vector and bit instructions.
    is_fast: bool,
}

/// One thread's own memory.
#[derive(Debug)]
struct Scratch {
    history: History,
    lines: Vec<Variation>,
    sums: Vec<Sums>,
    path: Vec<Board>,
}

impl Scratch {
    fn new(history: History) -> Self {
        Self {
            history,
            lines: vec![Variation::new(); MOST_PLIES],
            sums: Vec::new(),
            path: Vec::new(),
        }
    }
}

/// What the threads of one search share.
struct Search<'a> {
    game: &'a Line,
    budget: &'a Budget,
    network: &'a Network,
    endgames: Option<&'a Endgames>,
    table: &'a Table,
    is_fast: bool,
    started: Instant,
    nodes: AtomicU64,
    is_over: AtomicBool,
}

impl Searcher {
    pub(super) fn new(table_bytes: usize) -> Self {
        Self {
            table: Table::new(table_bytes),
            scratch: Scratch::new(History::new()),
            is_fast: processor::is_fast(),
        }
    }

    pub(super) fn forget(&mut self) {
        self.table.clear();
        self.scratch.history.clear();
    }

    /// Searches the game's last position, with a report after each depth. `None` if no move is left
    /// to search.
    pub(super) fn run(
        &mut self,
        knowledge: Knowledge<'_>,
        game: &Line,
        budget: &Budget,
        report: &mut dyn FnMut(&Report),
    ) -> Option<Report> {
        self.table.grow_older();
        let search = Search {
            game,
            budget,
            network: knowledge.network,
            endgames: knowledge.endgames,
            table: &self.table,
            is_fast: self.is_fast,
            started: Instant::now(),
            nodes: AtomicU64::new(0),
            is_over: AtomicBool::new(false),
        };
        if budget.threads <= 1 {
            return search.walk(&mut self.scratch, 0, report);
        }
        // The other threads search the same tree, and help only by filling the table.
        std::thread::scope(|scope| {
            for thread in 1..budget.threads {
                let (search, mut scratch) = (&search, Scratch::new(self.scratch.history.clone()));
                let help = move || search.walk(&mut scratch, thread, &mut |_| {});
                // If the system has no thread to give, the search is only slower.
                drop(std::thread::Builder::new().spawn_scoped(scope, help));
            }
            let found = search.walk(&mut self.scratch, 0, report);
            search.is_over.store(true, Ordering::Relaxed);
            found
        })
    }
}

impl Search<'_> {
    fn walk(
        &self,
        scratch: &mut Scratch,
        thread: usize,
        report: &mut dyn FnMut(&Report),
    ) -> Option<Report> {
        with_rules!(self.game.variant(), R => match self.is_fast {
            true => Walker::<R, true>::deepen(self, scratch, thread, report),
            false => Walker::<R, false>::deepen(self, scratch, thread, report),
        })
    }
}
