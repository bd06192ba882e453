//! The service is told who is asking.

use super::{Source, sources};

/// A function that is given one of these could fetch anybody's things.
const IDS: [&str; 9] = [
    "Subject",
    "GameId",
    "AnalysisId",
    "PuzzleId",
    "UploadId",
    "HomeworkId",
    "ChallengeId",
    "TournamentId",
    "Id<",
];
/// A job stands for the person who queued it, and an origin for a chat.
const ASKERS: [&str; 6] = ["Actor", "Reader", "SignIn", "Job", "Origin", "PlayerId"];

/// The functions that `chat` and `web` may call with an id alone, and why. Sorted.
const EXCEPTIONS: &[(&str, &str)] = &[
    (
        "GameView::for_room",
        "sockets share it, and each is let in by `sharing::may_watch`",
    ),
    (
        "Open::lock",
        "it gives nothing to read, and each of its methods takes an actor",
    ),
    (
        "Overview::load",
        "a tournament is public to whoever has its card or its address",
    ),
    (
        "Study::is_slow_to_load",
        "it only chooses where `Study::load` runs",
    ),
    ("Table::load", "it is a tournament's, and so is public too"),
    ("analyses::parse", "it only fills a cache"),
    (
        "homework::get",
        "a set's card is for whoever has its code, and its marks are checked",
    ),
    (
        "tournaments::game_to_watch",
        "anybody may watch a tournament's games",
    ),
    (
        "tournaments::pairings",
        "they are as public as an `Overview`",
    ),
    ("tournaments::running_games", "anybody may watch them"),
    (
        "tournaments::version",
        "it only says that a `Table` is stale",
    ),
];

/// A function of the service that uses the store.
struct Function {
    /// As a caller writes it: `views::game`, or `Study::load`.
    path: String,
    parameters: String,
}

impl Function {
    fn takes_an_id_alone(&self) -> bool {
        let takes = |types: &[&str]| types.iter().any(|name| self.parameters.contains(name));
        takes(&IDS) && !takes(&ASKERS)
    }
}

/// Methods are left out: whoever has their value has been given it by another function.
fn functions(source: &Source) -> Vec<Function> {
    // The files in a folder of a feature, such as `events/tournaments`, are called by its name.
    let module = source.module().into_iter().take(3).next_back().unwrap();
    let mut found = Vec::new();
    for (at, start) in source.code.match_indices("pub(crate) async fn ") {
        let (before, after) = (&source.code[..at], &source.code[at + start.len()..]);
        let (name, rest) = after.split_once('(').unwrap();
        let parameters = rest.split('{').next().unwrap().split("->").next().unwrap();
        let owner = match before.ends_with(' ') {
            true => before
                .rsplit("\nimpl ")
                .next()
                .unwrap()
                .split([' ', '<'])
                .next()
                .unwrap(),
            false => &module,
        };
        if !parameters
            .trim_start()
            .trim_start_matches("&mut ")
            .trim_start_matches('&')
            .starts_with("self")
        {
            found.push(Function {
                path: format!("{owner}::{name}"),
                parameters: parameters.to_owned(),
            });
        }
    }
    found
}

#[test]
fn the_chat_and_the_web_say_who_is_asking_whenever_they_pass_an_id() {
    let sources = sources();
    let within = |folder: &'static str| {
        sources
            .iter()
            .filter(move |one| one.path.starts_with(folder))
    };
    let is_called = |function: &Function| {
        let call = format!("{}(", function.path);
        within("chat")
            .chain(within("web"))
            .any(|caller| caller.code.contains(&call))
    };
    let all = within("service").flat_map(functions);
    let unchecked = all.filter(|function| function.takes_an_id_alone() && is_called(function));
    let mut unchecked: Vec<_> = unchecked.map(|function| function.path).collect();
    unchecked.sort();
    let excused: Vec<_> = EXCEPTIONS.iter().map(|(path, _)| *path).collect();
    assert_eq!(
        unchecked, excused,
        "take an `Actor` or a `Reader`, and check it"
    );
}

#[test]
fn a_read_by_id_alone_is_caught() {
    let code = "pub(crate) async fn bare(tx: &mut Transaction, id: GameId) -> Result<Actor> {}
pub(crate) async fn checked(tx: &mut Transaction, reader: Reader, id: GameId) {}
impl View {
    pub(crate) async fn load(
        subject: Subject,
    ) {}
    pub(crate) async fn more(&self, id: GameId) {}
}";
    let mut found = functions(&Source::new("service/play/views.rs", code));
    found.retain(Function::takes_an_id_alone);
    let paths: Vec<_> = found.iter().map(|function| &function.path).collect();
    assert_eq!(paths, ["views::bare", "View::load"]);
}
