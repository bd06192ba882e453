//! Fills [`Endgames`]: loads each table from the cache, or builds and saves it.

use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use super::cache::{self, Contents, TableFile};
use super::material::{Material, SideMaterial};
use super::table::Table;
use super::{Endgames, retrograde};
use crate::rules::{Position, Variant, with_rules};

/// Larger tables are not built unasked when they would have to stay on the heap.
const PIECES_WITHOUT_CACHE: u32 = 4;
const LOCK_POLL: Duration = Duration::from_millis(20);

impl Endgames {
    /// Loads every table from `dir`, and builds and saves those that are missing or damaged,
    /// smallest first. It blocks; each table can be probed as soon as it is ready. Several
    /// processes may share `dir`, and share the work. Setting `stop` makes it return at once.
    ///
    /// # Errors
    ///
    /// The first failure to save a table. That is not fatal: the tables of up to four pieces have
    /// then been built all the same, and are held in memory.
    pub fn prepare(&self, dir: &Path, stop: &AtomicBool) -> io::Result<()> {
        self.prepare_up_to(&Variant::ALL, u32::MAX, dir, stop)
    }

    /// [`Self::prepare`] for some variants, and at most so many pieces.
    ///
    /// # Errors
    ///
    /// As for [`Self::prepare`].
    pub fn prepare_up_to(
        &self,
        variants: &[Variant],
        pieces: u32,
        dir: &Path,
        stop: &AtomicBool,
    ) -> io::Result<()> {
        cache::remove_outdated(dir);
        let mut preparation = Preparation::new(self, dir, stop);
        for material in Material::up_to(pieces) {
            preparation.provide_for_each(variants, material);
        }
        preparation.finish()
    }

    /// Prepares each variant's tables from its first use, until `stop` is set. It starts with those
    /// that every bot has, and those that `dir` shows were used before.
    #[cfg(feature = "bot")]
    pub(crate) fn prepare_on_use(
        &self,
        pieces: u32,
        dir: &Path,
        stop: &AtomicBool,
        mut warn: impl FnMut(io::Error),
    ) {
        /// How soon a first use is noticed.
        const POLL: Duration = Duration::from_millis(200);
        cache::remove_outdated(dir);
        for variant in Variant::ALL {
            let is_kept = |material| TableFile::new(dir, variant, material).exists();
            if crate::engine::Profile::of(variant).has_tables_at_start
                || Material::up_to(2).into_iter().any(is_kept)
            {
                self.want(variant);
            }
        }
        let wanted = || -> Vec<_> {
            let is_wanted =
                |&variant: &Variant| self.of_variant(variant).is_wanted.load(Ordering::Relaxed);
            Variant::ALL.into_iter().filter(is_wanted).collect()
        };
        let mut ready = Vec::new();
        while !stop.load(Ordering::Relaxed) {
            let variants = wanted();
            if variants == ready {
                thread::sleep(POLL);
                continue;
            }
            let mut preparation = Preparation::new(self, dir, stop);
            // A variant that comes into use gets its small tables before the others get their large.
            let is_whole = Material::up_to(pieces).into_iter().all(|material| {
                preparation.provide_for_each(&variants, material);
                wanted() == variants
            });
            preparation.finish().unwrap_or_else(&mut warn);
            if is_whole {
                ready = variants;
            }
        }
    }

    /// [`Self::prepare`] for no more than it takes to probe `position`.
    ///
    /// # Errors
    ///
    /// The first failure to save a table, which is then held in memory.
    pub fn prepare_for(
        &self,
        position: &Position,
        dir: &Path,
        stop: &AtomicBool,
    ) -> io::Result<()> {
        let mut preparation = Preparation::new(self, dir, stop);
        let (white, black) = SideMaterial::both(&position.board());
        if let Some(material) = Material::new(white, black)
            && material.pieces() <= Self::limit(position.variant())
            && self.table(position.variant(), material).is_none()
        {
            cache::remove_outdated(dir);
            preparation.provide(position.variant(), material);
        }
        preparation.finish()
    }
}

struct Preparation<'a> {
    endgames: &'a Endgames,
    dir: &'a Path,
    stop: &'a AtomicBool,
    failure: Option<io::Error>,
}

impl<'a> Preparation<'a> {
    fn new(endgames: &'a Endgames, dir: &'a Path, stop: &'a AtomicBool) -> Self {
        Self {
            endgames,
            dir,
            stop,
            failure: None,
        }
    }

    fn stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    fn provide_for_each(&mut self, variants: &[Variant], material: Material) {
        for &variant in variants {
            if material.pieces() > Endgames::limit(variant) || self.stopped() {
                continue;
            }
            if self.failure.is_none() || material.pieces() <= PIECES_WITHOUT_CACHE {
                self.provide(variant, material);
            } else {
                self.load(variant, material);
            }
        }
    }

    /// Whether the table is ready, without building it or any other.
    fn load(&self, variant: Variant, material: Material) -> bool {
        let is_ready = |material| self.endgames.table(variant, material).is_some();
        is_ready(material)
            || material.successors().all(is_ready)
                && (TableFile::new(self.dir, variant, material).load())
                    .map(|contents| self.endgames.insert(variant, material, contents))
                    .is_ok()
    }

    /// Makes the table ready, after all that its material can become. `None` if stopped first.
    fn provide(&mut self, variant: Variant, material: Material) -> Option<()> {
        if self.endgames.table(variant, material).is_some() {
            return Some(());
        }
        for successor in material.successors() {
            self.provide(variant, successor)?;
        }
        if self.load(variant, material) {
            return Some(());
        }
        let file = TableFile::new(self.dir, variant, material);
        let lock = loop {
            match file.lock().transpose() {
                Some(lock) => break lock,
                None if self.stopped() => return None,
                None => thread::sleep(LOCK_POLL),
            }
        };
        // Whoever held the lock has probably built it.
        if self.load(variant, material) {
            return Some(());
        }
        let packed = with_rules!(variant, R => {
            let solved = retrograde::solve::<R>(material, self.endgames, self.stop)?;
            Table::pack::<R>(material, &solved)
        });
        let contents = lock.and_then(|lock| lock.save(&packed));
        let contents = contents.unwrap_or_else(|error| {
            self.failure.get_or_insert(error);
            Contents::InMemory(packed)
        });
        self.endgames.insert(variant, material, contents);
        for successor in material.successors() {
            self.endgames.table(variant, successor)?.contents.release();
        }
        Some(())
    }

    fn finish(self) -> io::Result<()> {
        self.failure.map_or(Ok(()), |error| {
            let dir = self.dir.display();
            let cause = format!("cannot save endgame tables in {dir}: {error}");
            Err(io::Error::new(error.kind(), cause))
        })
    }
}
