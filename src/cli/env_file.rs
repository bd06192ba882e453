//! Settings from the environment, and from the current directory's `.env`.

use std::collections::{BTreeMap, HashSet};
use std::env;
use std::path::Path;

use anyhow::{anyhow, bail, ensure};
use clap::error::{ContextKind, ContextValue};

use super::private_file;

const PATH: &str = ".env";

/// The environment variables that a command and its subcommands read.
pub(super) fn setting_names(command: &clap::Command) -> Vec<String> {
    let own = command
        .get_arguments()
        .filter_map(|flag| Some(flag.get_env()?.to_str()?.to_owned()));
    let others = command.get_subcommands().flat_map(setting_names);
    own.chain(others).chain(["RUST_LOG".to_owned()]).collect()
}

/// Unsets the settings that are empty, and then fills those that are unset from `.env`.
///
/// # Safety
///
/// It changes the environment, so no other thread may be running.
pub(super) unsafe fn load(settings: &[String]) -> anyhow::Result<()> {
    for name in settings {
        if env::var(name).is_ok_and(|value| value.trim().is_empty()) {
            // SAFETY: the caller's promise.
            unsafe { env::remove_var(name) };
        }
    }
    let text = read()?.unwrap_or_default() + "\n";
    for (name, value) in parse(&text, settings)? {
        if env::var_os(&name).is_none() {
            // SAFETY: the caller's promise.
            unsafe { env::set_var(name, value) };
        }
    }
    Ok(())
}

fn read() -> anyhow::Result<Option<String>> {
    let path = Path::new(PATH);
    // Python's virtual environments are folders that go by the same name.
    if !path.exists() || path.is_dir() {
        return Ok(None);
    }
    let bytes = std::fs::read(path)?;
    // This follows a byte order mark, which PowerShell's `>` writes before its UTF-16.
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok(Some(text.replace("\r\n", "\n").replace('\r', "\n")))
}

/// Gives these settings new values, and keeps the rest of the file. A new file begins as the example.
pub(super) fn update(values: &BTreeMap<&str, String>) -> anyhow::Result<()> {
    let text = read()?.unwrap_or_else(|| include_str!("../../.env.example").into());
    let mut lines: Vec<_> = text.lines().map(String::from).collect();
    for (name, value) in values {
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_.:/[]".contains(c);
        let setting = match value.chars().all(is_plain) {
            true => format!("{name}={value}"),
            false => format!("{name}='{}'", value.replace('\'', r"'\''")),
        };
        let sets = |line: &str| {
            let left = line.split_once('=').map_or("", |(left, _)| left);
            left.split_whitespace().last() == Some(name)
        };
        let place = lines.iter().position(|line| sets(line));
        lines.retain(|line| line.starts_with('#') || !sets(line));
        lines.insert(place.unwrap_or(lines.len()), setting);
    }
    private_file::write(&Path::new(".").join(PATH), &(lines.join("\n") + "\n"))
}

/// The first value of each name that is not empty.
fn parse(text: &str, settings: &[String]) -> anyhow::Result<BTreeMap<String, String>> {
    let mut values = BTreeMap::new();
    for pair in dotenvy::from_read_iter(text.as_bytes()) {
        let (name, value) = pair.map_err(|error| describe(error, text, settings))?;
        let capitals = name.to_uppercase();
        let is_setting = settings.contains(&capitals);
        let is_garbled =
            value.contains('\0') || is_setting && value.contains(char::REPLACEMENT_CHARACTER);
        ensure!(
            !is_garbled,
            "{name} is not UTF-8 text: save the file as UTF-8"
        );
        if value.trim().is_empty() {
            continue;
        }
        if is_setting && name != capitals {
            eprintln!("warning: .env has {name}, which is not read: write it as {capitals}");
        }
        if *values.entry(name.clone()).or_insert_with(|| value.clone()) != value {
            eprintln!("warning: .env sets {name} twice, and the first value counts");
        }
    }
    if let Some(name) = uses_unset_variable(text, settings) {
        bail!(
            "the value of {name} has a $ that names no variable; for a plain $, put the value in single quotes"
        );
    }
    Ok(values)
}

/// The first setting in which dotenvy would replace an unset variable with nothing, and so turn the
/// password `pa$word` into `pa`.
fn uses_unset_variable(text: &str, settings: &[String]) -> Option<String> {
    const MARKER: char = '\u{e000}';
    let mut defined = HashSet::new();
    let pairs = dotenvy::from_read_iter(text.as_bytes()).flatten();
    for (index, (name, _)) in pairs.enumerate() {
        // dotenvy alone knows which `$` is quoted, so each one that names nothing is made to name a
        // marker, and the file is read again.
        let mut pieces = text.split('$');
        let mut marked = format!("DAMKA_MARKER={MARKER}\n{}", pieces.next()?);
        for piece in pieces {
            let variable = match piece.strip_prefix('{') {
                Some(braced) => braced.split('}').next()?,
                None => piece.split(|c: char| !c.is_alphanumeric()).next()?,
            };
            let is_set = defined.contains(variable) || env::var_os(variable).is_some();
            marked += if is_set { "$" } else { "${DAMKA_MARKER}" };
            marked += piece;
        }
        let (_, value) = dotenvy::from_read_iter(marked.as_bytes())
            .flatten()
            .nth(index + 1)?;
        // sqlx reads PostgreSQL's own variables, such as PGPASSWORD.
        if value.contains(MARKER) && (settings.contains(&name) || name.starts_with("PG")) {
            return Some(name);
        }
        defined.insert(name);
    }
    None
}

/// dotenvy's error quotes the line or only its value, either of which may hold a token.
fn describe(error: dotenvy::Error, text: &str, settings: &[String]) -> anyhow::Error {
    let dotenvy::Error::LineParse(quoted, _) = error else {
        return error.into();
    };
    let quoted = quoted.lines().next().unwrap_or_default().trim();
    let is_broken = |line: &str| {
        dotenvy::from_read_iter(format!("{line}\n").as_bytes()).any(|pair| pair.is_err())
    };
    let Some((line, number)) = text
        .lines()
        .zip(1..)
        .find(|(line, _)| line.contains(quoted) && is_broken(line))
    else {
        return anyhow!("a quote is never closed");
    };
    let line = line.trim_start().trim_start_matches("export ").trim_start();
    let is_in_name = |c: char| c.is_ascii_uppercase() || c.is_ascii_digit() || c == '_';
    let (name, rest) = line.split_at(line.find(|c| !is_in_name(c)).unwrap_or(line.len()));
    if !name.is_empty() && rest.trim_start().starts_with('=') {
        anyhow!(
            "line {number}: cannot read the value of {name}; put one with spaces, quotes or backslashes in single quotes"
        )
    } else if settings.iter().any(|setting| setting == name) {
        anyhow!("line {number}: write {name}=value")
    } else {
        anyhow!("line {number} is not NAME=value; begin a comment with #")
    }
}

/// clap blames the flag for a bad value, even one that came from its environment variable.
pub(super) fn blame_variable(mut error: clap::Error) -> clap::Error {
    if let Some(ContextValue::String(flag)) = error.get(ContextKind::InvalidArg)
        && let Some(ContextValue::String(value)) = error.get(ContextKind::InvalidValue)
        && let Some(long) = flag.trim_start_matches('-').split(' ').next()
    {
        let name = long.to_uppercase().replace('-', "_");
        if env::var(&name).as_ref() == Ok(value) {
            error.insert(ContextKind::InvalidArg, ContextValue::String(name));
        }
    }
    error
}
