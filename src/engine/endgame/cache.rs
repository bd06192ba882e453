//! A table's file: its contents, then a CRC-32 of its name and its contents.
//!
//! A file is written under another name and renamed, so no process ever sees half of one, and it is
//! never changed in place. One that fails its checksum counts as missing.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::ops::Deref;
use std::path::{Path, PathBuf};

use memmap2::{Mmap, MmapOptions};

use super::material::Material;
use crate::engine::atomic_file;
use crate::rules::Variant;

/// Raise it with any change to the layout, the entries or the moves: old files are then deleted.
const FORMAT: u32 = 2;
const CHECKSUM_BYTES: usize = 4;

/// A table's compressed entries.
pub(super) enum Contents {
    /// Shared among processes, and given back to the system when memory is short.
    Mapped(Mmap),
    /// For a table that could not be saved.
    InMemory(Vec<u8>),
}

impl Contents {
    /// Takes a mapped table out of the process's resident memory until it is next read.
    pub(super) fn release(&self) {
        #[cfg(unix)]
        if let Self::Mapped(map) = self {
            // SAFETY: the map is shared and read-only, so the same bytes come back from the file.
            #[allow(unsafe_code)]
            unsafe { map.unchecked_advise(memmap2::UncheckedAdvice::DontNeed) }.ok();
        }
    }
}

impl Deref for Contents {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        match self {
            Self::Mapped(map) => map,
            Self::InMemory(contents) => contents,
        }
    }
}

pub(super) struct TableFile {
    name: String,
    path: PathBuf,
}

/// The sole right to write a table's file. It ends with the process, however that ends.
pub(super) struct WriteLock<'a> {
    table: &'a TableFile,
    _lock: File,
}

impl TableFile {
    pub(super) fn new(dir: &Path, variant: Variant, material: Material) -> Self {
        let name = format!("{variant}-{material}-v{FORMAT}.table");
        Self {
            path: dir.join(&name),
            name,
        }
    }

    #[cfg(feature = "bot")]
    pub(super) fn exists(&self) -> bool {
        self.path.exists()
    }

    /// The contents, if the file is there and sound.
    pub(super) fn load(&self) -> io::Result<Contents> {
        // The length is tested before opening, which would block on a pipe.
        let len = (fs::metadata(&self.path)?.len() as usize).saturating_sub(CHECKSUM_BYTES);
        if len == 0 {
            return Err(io::Error::new(io::ErrorKind::InvalidData, "too short"));
        }
        // Read, not mapped, so that the check leaves nothing resident.
        let mut file = File::open(&self.path)?;
        let mut checksum = self.checksum();
        let mut buffer = vec![0; 1 << 16];
        for start in (0..len).step_by(buffer.len()) {
            let block = buffer.len().min(len - start);
            file.read_exact(&mut buffer[..block])?;
            checksum.update(&buffer[..block]);
        }
        let mut stored = [0; CHECKSUM_BYTES];
        file.read_exact(&mut stored)?;
        if stored != checksum.finalize().to_le_bytes() {
            return Err(io::Error::new(io::ErrorKind::InvalidData, "wrong checksum"));
        }
        // SAFETY: a table's file is only ever replaced by a rename, which leaves mapped bytes alone.
        #[allow(unsafe_code)]
        let map = unsafe { MmapOptions::new().len(len).map(&file)? };
        Ok(Contents::Mapped(map))
    }

    /// `None` while another process or thread is building this table.
    pub(super) fn lock(&self) -> io::Result<Option<WriteLock<'_>>> {
        if let Some(dir) = self.path.parent() {
            fs::create_dir_all(dir)?;
        }
        let lock = File::create(self.path.with_extension("lock"))?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(WriteLock {
                table: self,
                _lock: lock,
            })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    /// The name is part of the sum, so that one table cannot pass for another.
    fn checksum(&self) -> crc32fast::Hasher {
        let mut checksum = crc32fast::Hasher::new();
        checksum.update(self.name.as_bytes());
        checksum
    }
}

impl WriteLock<'_> {
    /// Nothing is synced to disk: the checksum catches what a power cut leaves.
    pub(super) fn save(self, contents: &[u8]) -> io::Result<Contents> {
        let mut checksum = self.table.checksum();
        checksum.update(contents);
        atomic_file::write(
            &self.table.path,
            &[contents, &checksum.finalize().to_le_bytes()],
        )?;
        self.table.load()
    }
}

/// Deletes the files of earlier formats, as far as the folder allows. No other file is touched.
pub(super) fn remove_outdated(dir: &Path) {
    for entry in fs::read_dir(dir).into_iter().flatten().flatten() {
        if entry
            .file_name()
            .to_str()
            .and_then(format_of)
            .is_some_and(|format| format < FORMAT)
        {
            fs::remove_file(entry.path()).ok();
        }
    }
}

/// The format that a name gives, if it is that of a table, of its lock, or of half of one.
fn format_of(name: &str) -> Option<u32> {
    let [variant, white, black, format, "table" | "lock" | "part"] =
        name.split(['-', '.']).collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let is_side = |side: &str| !side.is_empty() && side.trim_matches(['k', 'm']).is_empty();
    let is_ours =
        Variant::ALL.map(Variant::name).contains(&variant) && is_side(white) && is_side(black);
    format.strip_prefix('v').filter(|_| is_ours)?.parse().ok()
}
