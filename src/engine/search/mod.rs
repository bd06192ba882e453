//! Alpha-beta search: iterative deepening at the [`root`], [`pvs`] below it, and Lazy SMP threads that
//! share a transposition [`table`].

mod budget;
mod cache;
mod order;
mod pace;
mod pruning;
mod pvs;
mod root;
mod table;
#[cfg(test)]
mod tests;
mod thread;
mod tuning;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Instant;

pub(crate) use self::budget::{Budget, Report};
use self::order::History;
use self::table::Table;
use self::thread::{SearchThread, SharedState, ThreadData};
pub(super) use self::tuning::Pruning;
use super::Endgames;
use super::evaluation::Network;
use crate::rules::processor::{Avx2, Portable};
use crate::rules::{Line, with_rules};

/// What gives a position its score without a search.
#[derive(Clone, Copy)]
pub(super) struct Evaluator<'a> {
    pub network: &'a Network,
    pub endgames: Option<&'a Endgames>,
}

/// The memory that one search leaves to the next. Its size is fixed. For each variant it must
/// always be given the same network.
#[derive(Debug)]
pub(super) struct Searcher {
    table: Table,
    pruning: Pruning,
    data: ThreadData,
    avx2: Option<Avx2>,
}

impl Searcher {
    pub(super) fn new(table_bytes: usize, pruning: Pruning) -> Self {
        Self {
            table: Table::new(table_bytes),
            pruning,
            data: ThreadData::new(History::new(pruning)),
            avx2: Avx2::detect(),
        }
    }

    pub(super) fn forget(&mut self) {
        self.table.clear();
        self.data.history.clear();
    }

    /// Searches the game's last position, with a report after each depth. `None` if no move is left
    /// to search.
    pub(super) fn run(
        &mut self,
        evaluator: Evaluator<'_>,
        game: &Line,
        budget: &Budget,
        report: &mut dyn FnMut(&Report),
    ) -> Option<Report> {
        self.table.next_generation();
        let search = SharedState {
            game,
            budget,
            network: evaluator.network,
            endgames: evaluator.endgames,
            table: &self.table,
            tuning: self.pruning.tuning(game.variant()),
            started: Instant::now(),
            nodes: AtomicU64::new(0),
            is_over: AtomicBool::new(false),
        };
        let avx2 = self.avx2;
        if budget.threads <= 1 {
            return run_thread(avx2, &search, &mut self.data, 0, report);
        }
        // Lazy SMP: the other threads search the same tree, and help only by filling the table.
        std::thread::scope(|scope| {
            for index in 1..budget.threads {
                let (search, mut data) = (&search, ThreadData::new(self.data.history.clone()));
                let help = move || run_thread(avx2, search, &mut data, index, &mut |_| {});
                // If the system has no thread to give, the search is only slower.
                drop(std::thread::Builder::new().spawn_scoped(scope, help));
            }
            let found = run_thread(avx2, &search, &mut self.data, 0, report);
            search.is_over.store(true, Ordering::Relaxed);
            found
        })
    }
}

fn run_thread(
    avx2: Option<Avx2>,
    search: &SharedState<'_>,
    data: &mut ThreadData,
    index: usize,
    report: &mut dyn FnMut(&Report),
) -> Option<Report> {
    with_rules!(search.game.variant(), R => match avx2 {
        Some(avx2) => SearchThread::<R, _>::deepen(avx2, search, data, index, report),
        None => SearchThread::<R, _>::deepen(Portable, search, data, index, report),
    })
}
