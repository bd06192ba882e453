//! What every command reads from its user and prints back: lines, and spans of time.

use std::io::{self, BufRead, Read, Write};
use std::time::Duration;

use anyhow::Context;

/// Bounds the memory that one line of input can take. The FEN reader refuses far less.
const LONGEST_LINE: u64 = 1 << 16;

pub(super) fn next_line() -> anyhow::Result<Option<String>> {
    let mut line = Vec::new();
    let length = io::stdin()
        .lock()
        .take(LONGEST_LINE)
        .read_until(b'\n', &mut line)
        .context("cannot read standard input")?;
    Ok((length > 0).then(|| String::from_utf8_lossy(&line).into_owned()))
}

/// Tells whether anyone still listens: a pipe closed by the likes of `head` is no error.
pub(super) fn print_line(line: &str) -> anyhow::Result<bool> {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(false),
        written => written
            .map(|()| true)
            .context("cannot write to standard output"),
    }
}

pub(super) fn seconds(text: &str) -> anyhow::Result<Duration> {
    let seconds = text.trim().replace(',', ".").parse().ok();
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .context("a time is a number of seconds, such as 0.5")
}
