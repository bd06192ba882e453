//! Imports go one way.

mod askers;
mod circles;
mod graph;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// Each module, and those that it may import. All of them stand above it.
const LAYERS: &[(&str, &str)] = &[
    ("rules", ""),
    ("metrics", ""),
    ("health", ""),
    ("blocking", ""),
    ("priority", "blocking"),
    ("notation", "rules"),
    ("engine", "rules"),
    ("render", "rules"),
    ("game", "rules"),
    ("tournament", "rules game"),
    ("model", "rules notation game"),
    (
        "store",
        "blocking rules metrics notation priority game tournament model",
    ),
    (
        "service",
        "blocking rules metrics notation engine render priority game tournament model store",
    ),
    (
        "workers",
        "blocking rules health metrics notation engine priority game model store service",
    ),
    (
        "i18n",
        "rules notation engine game tournament model store service",
    ),
    (
        "preferences",
        "rules engine render game model store service i18n",
    ),
    (
        "web",
        "blocking rules health metrics priority notation engine render game tournament model store service i18n preferences",
    ),
    (
        "chat",
        "blocking rules metrics notation engine render priority game tournament model store service i18n preferences",
    ),
    (
        "outbox",
        "blocking metrics notation render priority game model store service i18n chat",
    ),
    (
        "platform",
        "blocking rules health notation engine priority game tournament model store service i18n chat outbox",
    ),
    (
        "cli",
        "rules health metrics notation engine render priority game tournament model store service web chat outbox workers platform",
    ),
];

/// Crates that only one folder may name.
const CONFINED: [(&str, &str); 3] = [
    ("sqlx", "store"),
    ("teloxide", "platform/telegram"),
    ("twilight_", "platform/discord"),
];

struct Source {
    /// Within `src`.
    path: PathBuf,
    text: String,
    code: String,
}

impl Source {
    /// Leaves out comments and the unit tests at the end, which may use any notation for a position.
    fn new(path: impl Into<PathBuf>, text: &str) -> Self {
        let lines = text.lines().take_while(|line| *line != "mod tests {");
        let code = lines.filter(|line| !line.trim_start().starts_with("//"));
        Self {
            path: path.into(),
            text: text.to_owned(),
            code: code.collect::<Vec<_>>().join("\n"),
        }
    }

    /// Its module's path, such as `["chat", "blocking board"]`.
    fn module(&self) -> Vec<String> {
        let bare = self.path.with_extension("");
        let parts = bare.iter().map(|part| part.to_string_lossy().into_owned());
        parts.filter(|part| part != "mod").collect()
    }

    /// The names that it reaches inside the module `depth` levels below the root, by way of `prefix`
    /// or of enough `super`s.
    fn reaches(&self, prefix: &str, depth: usize) -> BTreeSet<&str> {
        let climb = "super::".repeat(self.module().len() - depth);
        let paths =
            [prefix, &climb].map(|start| self.code.split(start).skip(1).collect::<Vec<_>>());
        paths.into_iter().flatten().flat_map(first_names).collect()
    }
}

/// `a` for `a::b`, and `a` and `d` for `{a::{b, c}, d}`.
fn first_names(path: &str) -> Vec<&str> {
    let name = |text| {
        str::trim_start(text)
            .split(|c: char| !c.is_alphanumeric() && c != '_')
            .next()
    };
    if !path.starts_with('{') {
        return name(path).into_iter().collect();
    }
    let (mut names, mut depth) = (Vec::new(), 0);
    for (at, mark) in path.match_indices(['{', '}', ',']) {
        depth += i32::from(mark == "{") - i32::from(mark == "}");
        match depth {
            0 => break,
            1 if mark != "}" => names.extend(name(&path[at + 1..])),
            _ => {}
        }
    }
    names
}

fn sources() -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut sources, mut paths) = (Vec::new(), vec![root.clone()]);
    while let Some(path) = paths.pop() {
        if path.ends_with("tests") || path.ends_with("tests.rs") {
            continue;
        } else if path.is_dir() {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = std::fs::read_to_string(&path).unwrap();
            sources.push(Source::new(path.strip_prefix(&root).unwrap(), &text));
        }
    }
    sources.retain(|source| !["lib", "main"].contains(&&*source.module()[0]));
    sources
}

fn forbidden_imports(source: &Source) -> Vec<&str> {
    let own = &source.module()[0];
    let layer = LAYERS.iter().find(|(module, _)| module == own);
    let (_, allowed) = layer.unwrap_or_else(|| panic!("give `{own}` a place in LAYERS"));
    let is_module = |name: &&str| LAYERS.iter().any(|(module, _)| module == name);
    let is_forbidden = |name: &&str| name != own && !allowed.split(' ').any(|one| one == *name);
    let reached = source.reaches("crate::", 0).into_iter();
    reached.filter(is_module).filter(is_forbidden).collect()
}

#[test]
fn the_layers_have_no_cycle() {
    for (index, (module, allowed)) in LAYERS.iter().enumerate() {
        for import in allowed.split_whitespace() {
            let is_above = LAYERS[..index].iter().any(|(above, _)| *above == import);
            assert!(is_above, "`{import}` must stand above `{module}`");
        }
    }
}

#[test]
fn each_module_imports_only_what_its_layer_allows() {
    let sources = sources();
    assert!(
        sources
            .iter()
            .any(|source| source.path.starts_with("store"))
    );
    for source in &sources {
        assert_eq!(forbidden_imports(source), [""; 0], "in {:?}", source.path);
    }
}

/// What a file names in the store, besides its error type and what is `allowed`.
fn store_imports<'a>(source: &'a Source, allowed: &[&str]) -> Vec<&'a str> {
    let is_allowed =
        |name: &&str| ["self", "Result", "StoreError", ""].contains(name) || allowed.contains(name);
    let mut names: Vec<_> = source
        .code
        .split("store::")
        .skip(1)
        .flat_map(first_names)
        .collect();
    names.retain(|name| !is_allowed(name));
    names.extend(
        source
            .code
            .contains(".store()")
            .then_some("the store's handle"),
    );
    names
}

#[test]
fn the_chat_and_the_web_reach_the_store_only_through_the_service() {
    for source in &sources() {
        let allowed: &[_] = match &*source.module()[0] {
            "chat" => &["messages"],
            "web" | "i18n" | "preferences" => &[],
            _ => continue,
        };
        assert_eq!(
            store_imports(source, allowed),
            [""; 0],
            "in {:?}",
            source.path
        );
    }
    for code in ["use crate::store::{Result, Tx};", "service.store().read()"] {
        assert_eq!(
            store_imports(&Source::new("chat/a.rs", code), &["messages"]).len(),
            1,
            "{code}"
        );
    }
}

#[test]
fn no_adapter_imports_another() {
    let mut adapters = sources();
    adapters.retain(|source| source.path.starts_with("platform") && source.module().len() > 1);
    let names: BTreeSet<_> = adapters.iter().map(|s| s.module().remove(1)).collect();
    assert!(names.contains("discord"), "{names:?}");
    for source in &adapters {
        let mut others = source.reaches("platform::", 1);
        others.retain(|name| names.contains(*name) && *name != source.module()[1]);
        assert!(others.is_empty(), "{:?} imports {others:?}", source.path);
    }
}

#[test]
fn sql_and_wire_types_stay_in_their_folders() {
    let sources = sources();
    for (name, folder) in CONFINED {
        let users = sources.iter().filter(|source| source.code.contains(name));
        let (inside, outside): (Vec<_>, Vec<_>) =
            (users.map(|source| &source.path)).partition(|path| path.starts_with(folder));
        assert!(
            !inside.is_empty() && outside.is_empty(),
            "{name} is used in {outside:?}"
        );
    }
}

#[test]
fn an_upward_import_is_caught_however_it_is_written() {
    for code in [
        "use crate::chat::Dispatcher;",
        "use crate::{rules::{Side, store}, chat};",
        "fn f(dispatcher: super::super::chat::Dispatcher) {}",
    ] {
        assert_eq!(
            forbidden_imports(&Source::new("game/clock.rs", code)),
            ["chat"],
            "{code}"
        );
    }
}
