//! The settings in the current directory's `.env`.

use std::path::Path;

use crate::notation::encoding::decode;

/// Adds them to the environment, which keeps what it already has.
pub(super) fn read() -> anyhow::Result<()> {
    let path = Path::new(".env");
    // Python's virtual environments are folders that go by the same name.
    if !path.exists() || path.is_dir() {
        return Ok(());
    }
    // PowerShell's `>` writes UTF-16.
    let text = decode(&std::fs::read(path)?);
    match dotenvy::from_read(text.as_bytes()) {
        // The error quotes the line, which may hold a token.
        Err(dotenvy::Error::LineParse(line, _)) => {
            let name: String = line
                .chars()
                .take_while(|c| c.is_ascii_uppercase() || *c == '_')
                .collect();
            anyhow::bail!(
                "the line that begins {name:?} is not NAME=value; put a value with spaces in quotes"
            )
        }
        other => Ok(other?),
    }
}
