//! Exact endgame tables: who wins, and in how many plies, with few pieces on the board.
//!
//! There is one [`table`] for each [`Material`]. It is worked out on the user's machine
//! ([`retrograde`]), kept in a file ([`cache`]), and usable from the moment that it is ready.

mod cache;
mod compression;
mod convert;
mod layout;
mod material;
mod outcome;
mod prepare;
mod retrograde;
mod table;
#[cfg(test)]
mod tests;

use std::fmt;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use crate::rules::{Board, MoveList, Position, Rules, Variant, with_rules};
use material::{Material, SideMaterial};
pub use outcome::Outcome;
use table::Table;

/// The endgame tables of every variant. Share one among engines in an `Arc`: it can be
/// probed from any thread while another fills it.
///
/// ```
/// use std::sync::atomic::AtomicBool;
/// use damka::engine::{Endgames, Outcome};
/// use damka::notation::read_fen;
/// use damka::rules::Variant;
///
/// let position = read_fen(Variant::Russian, "W:WKa1:BKh8")?;
/// let endgames = Endgames::empty();
/// assert_eq!(endgames.probe(&position), None);
///
/// let dir = tempfile::tempdir()?;
/// endgames.prepare_for(&position, dir.path(), &AtomicBool::new(false))?;
/// assert_eq!(endgames.probe(&position), Some(Outcome::Loss { plies: 2 }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Endgames {
    variants: [VariantTables; Variant::ALL.len()],
}

/// One variant's tables, by [`Material::slot`].
struct VariantTables {
    tables: Box<[OnceLock<Table>]>,
    most_pieces: AtomicU32,
    is_wanted: AtomicBool,
}

impl Endgames {
    /// No tables yet: every probe gives `None` until they are prepared.
    pub fn empty() -> Self {
        Self {
            variants: std::array::from_fn(|_| VariantTables {
                tables: (0..Material::SLOTS).map(|_| OnceLock::new()).collect(),
                most_pieces: AtomicU32::new(0),
                is_wanted: AtomicBool::new(false),
            }),
        }
    }

    /// Where the tables are kept unless the user says otherwise: `damka/endgames` in the user's
    /// cache folder, or `damka-endgames` in the working directory if there is none.
    pub fn default_dir() -> PathBuf {
        dirs::cache_dir().map_or_else(
            || PathBuf::from("damka-endgames"),
            |cache| cache.join("damka").join("endgames"),
        )
    }

    /// The most pieces, of both sides together, for which `variant` can have tables.
    pub fn limit(variant: Variant) -> u32 {
        material::most_pieces(variant)
    }

    /// The value of `position` under best play, ignoring the move-count draws; `None` if its
    /// table is not ready, or there are too many pieces.
    pub fn probe(&self, position: &Position) -> Option<Outcome> {
        self.want(position.variant());
        with_rules!(position.variant(), R => self.probe_board::<R>(&position.board()))
    }

    /// Notes that the variant is in use, as every probe does, and tells whether that is news.
    pub(crate) fn want(&self, variant: Variant) -> bool {
        let is_wanted = &self.of_variant(variant).is_wanted;
        !is_wanted.load(Ordering::Relaxed) && !is_wanted.swap(true, Ordering::Relaxed)
    }

    /// The most pieces in any table that is ready. A search need not probe above it.
    #[inline]
    pub(crate) fn pieces(&self, variant: Variant) -> u32 {
        self.of_variant(variant).most_pieces.load(Ordering::Relaxed)
    }

    /// [`Self::probe`] for the search: no lock, no allocation.
    #[inline]
    pub(crate) fn probe_board<R: Rules>(&self, board: &Board) -> Option<Outcome> {
        if board.pieces(board.turn) == 0 {
            return Some(Outcome::with_no_move(R::VARIANT));
        }
        let (white, black) = SideMaterial::both(board);
        if white.pieces() + black.pieces() > self.pieces(R::VARIANT) {
            return None;
        }
        let table = self.table(R::VARIANT, Material::new(white, black)?)?;
        let stored = if white >= black {
            table.get::<R>(board)
        } else {
            table.get::<R>(&layout::turned::<R>(board))
        };
        stored.or_else(|| self.probe_moves::<R>(board))
    }

    /// The value of a position that its table leaves out: that of its best move.
    #[inline(never)]
    fn probe_moves<R: Rules>(&self, board: &Board) -> Option<Outcome> {
        let mut moves = MoveList::new();
        board.generate::<R>(&mut moves);
        if moves.is_empty() {
            return Some(Outcome::with_no_move(R::VARIANT));
        }
        moves
            .iter()
            .try_fold(Outcome::Loss { plies: 0 }, |best, &mv| {
                Some(best.max(self.probe_board::<R>(&board.play::<R>(mv))?.earlier()))
            })
    }

    #[inline]
    fn of_variant(&self, variant: Variant) -> &VariantTables {
        &self.variants[variant as usize]
    }

    #[inline]
    fn table(&self, variant: Variant, material: Material) -> Option<&Table> {
        self.of_variant(variant).tables[material.slot()].get()
    }

    /// All that the material can become must be ready first, since a probe may need it.
    fn insert(&self, variant: Variant, material: Material, contents: cache::Contents) {
        let ready = self.of_variant(variant);
        ready.tables[material.slot()].get_or_init(|| Table::new(variant, material, contents));
        ready
            .most_pieces
            .fetch_max(material.pieces(), Ordering::Relaxed);
    }
}

impl fmt::Debug for Endgames {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pieces = Variant::ALL.map(|variant| (variant, self.pieces(variant)));
        f.debug_struct("Endgames").field("pieces", &pieces).finish()
    }
}
