//! Generates the page's types, `assets/board/protocol.d.ts`, from those of the protocol.

use std::collections::BTreeMap;
use std::fs;

use ts_rs::{Config, TS, TypeVisitor};

use super::api::{Api, Call};
use super::events::tournament_session::TournamentEvent;
use super::socket::analysis_protocol::AnalysisEvent;
use super::socket::protocol::{Event, Hello, Request};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/board/protocol.d.ts");
const HEADER: &str = "// Generated from the types in src/web. Do not edit it: run\n\
                      // `UPDATE_TYPES=1 cargo test --lib web::typescript`.\n";

/// Collects the declarations of a type and of all that it uses, by name.
struct Declarations {
    config: Config,
    found: BTreeMap<String, String>,
    /// Each call's arguments and reply, by its name.
    calls: BTreeMap<&'static str, String>,
}

impl Api for Declarations {
    fn add<C: Call>(&mut self) {
        self.visit::<C>();
        self.visit::<C::Reply>();
        C::Reply::visit_generics(self);
        let [arguments, reply] = [C::name(&self.config), C::Reply::name(&self.config)];
        let line = format!("  \"{}\": [{arguments}, {reply}];\n", C::NAME);
        self.calls.insert(C::NAME, line);
    }
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only derived types have a path. The others are TypeScript's own.
        if T::output_path().is_none() {
            return;
        }
        let docs = T::docs().unwrap_or_default();
        let text = format!("\n{docs}export {}\n", T::decl(&self.config));
        match self.found.insert(T::ident(&self.config), text.clone()) {
            None => T::visit_dependencies(self),
            Some(other) => assert_eq!(text, other, "two types have one name"),
        }
    }
}

fn generate() -> String {
    let mut declarations = Declarations {
        config: Config::new().with_large_int("number"),
        found: BTreeMap::new(),
        calls: BTreeMap::new(),
    };
    super::calls(&mut declarations);
    declarations.visit::<Hello>();
    declarations.visit::<Request>();
    declarations.visit::<Event>();
    declarations.visit::<AnalysisEvent>();
    declarations.visit::<TournamentEvent>();
    let calls: String = declarations.calls.into_values().collect();
    let types: String = declarations.found.into_values().collect();
    let text = format!("\nexport type Calls = {{\n{calls}}};\n{types}");
    let lines = text.lines().map(|line| format!("{}\n", line.trim_end()));
    HEADER.to_owned() + &lines.collect::<String>()
}

#[test]
fn the_pages_types_are_up_to_date() {
    let types = generate();
    if std::env::var_os("UPDATE_TYPES").is_some() {
        fs::write(PATH, &types).unwrap();
    }
    let stored = fs::read_to_string(PATH).unwrap();
    assert!(
        stored.lines().eq(types.lines()),
        "{PATH} is stale. Its first lines say how to update it."
    );
}
