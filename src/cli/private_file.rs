//! Files that hold a secret.

use std::io::Write;
use std::path::Path;

use anyhow::Context;
use tempfile::NamedTempFile;

/// Replaces a file, all at once, with one that only its owner may read.
pub(super) fn write(path: &Path, text: &str) -> anyhow::Result<()> {
    let replace = || {
        let folder = path.parent().unwrap_or(path);
        std::fs::create_dir_all(folder)?;
        let mut file = NamedTempFile::new_in(folder)?;
        file.write_all(text.as_bytes())?;
        file.as_file().sync_all()?;
        file.persist(path)?;
        std::io::Result::Ok(())
    };
    replace().with_context(|| format!("cannot write {}", path.display()))
}
