//! What a button means, and the text that carries it there and back.
//!
//! Buttons stay in chats for years: a spelling, once released, is never given another meaning.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::chat::Command;
use crate::chat::input::lesson_tap::LessonTap;
use crate::game::{
    AnalysisId, ChallengeId, GameId, Id, PlayerId, PuzzleId, Subject, TournamentId, UploadId,
};
use crate::model::{GameSource, TalkLine};
use crate::rules::Variant;
use crate::tournament::{SeasonId, Team};

#[derive(Debug, PartialEq, Eq)]
pub(in crate::chat) struct UnknownButton;

/// Declares an enum whose values are written as a tag and their fields, between colons. Only the
/// last field may itself hold a colon.
macro_rules! callback_enum {
    ($(#[$about:meta])* enum $name:ident {
        $($(#[$doc:meta])* $tag:literal => $variant:ident $(($($field:ident: $kind:ty),+))?,)+
    }) => {
        $(#[$about])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub(in crate::chat) enum $name {
            $($(#[$doc])* $variant $(($($kind),+))?,)+
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    $(Self::$variant $(($($field),+))? => {
                        f.write_str($tag)?;
                        $($(write!(f, ":{}", $field)?;)+)?
                    })+
                }
                Ok(())
            }
        }

        impl FromStr for $name {
            type Err = UnknownButton;

            fn from_str(data: &str) -> Result<Self, UnknownButton> {
                match data.split(':').next() {
                    $(Some($tag) => {
                        $(let mut parts = data.splitn([$tag, $(stringify!($field)),+].len(), ':').skip(1);)?
                        Ok(Self::$variant $(($(field::<$kind>(&mut parts)?),+))?)
                    })+
                    _ => Err(UnknownButton),
                }
            }
        }
    };
}

fn field<'a, T: FromStr>(parts: &mut impl Iterator<Item = &'a str>) -> Result<T, UnknownButton> {
    parts
        .next()
        .and_then(|part| part.parse().ok())
        .ok_or(UnknownButton)
}

callback_enum! {
    enum CallbackData {
        "b" => Board(game: GameId, revision: u32, press: Press),
        /// Blocks the opponent in a game.
        "bl" => Block(game: GameId),
        "mu" => Mute(game: GameId),
        "rep" => Report(what: Reported),
        /// The answer to "whom is this line for?".
        "sy" => Say(draft: Id<TalkLine>, game: GameId),
        "an" => Analysis(analysis: AnalysisId, revision: u32, key: AnalysisKey),
        "al" => Analyses(player: PlayerId, page: u16),
        "ao" => OpenAnalysis(player: PlayerId, analysis: AnalysisId),
        "ap" => AnalysePuzzle(puzzle: PuzzleId),
        "dr" => Drills(player: PlayerId, variant: Variant),
        "c" => Challenge(challenge: ChallengeId, reply: Reply),
        "cl" => Club(key: ClubKey),
        /// With what `/daily` would be given.
        "da" => Daily(words: String),
        "hw" => Homework(code: String, key: HomeworkKey),
        /// With what `/homework` would be given. `slot` tells apart two buttons with the same words.
        "hs" => HomeworkSheet(slot: u8, page: SheetPage, words: String),
        "kl" => Class(code: String, key: ClassKey),
        "cs" => CancelSeek(player: PlayerId),
        "e" => Tournament(tournament: TournamentId, step: Step),
        "ex" => Explorer(key: ExplorerKey),
        "ev" => Events(key: EventsKey),
        "f" => Forget(player: PlayerId, sure: bool),
        "g" => Games(player: PlayerId, page: u16),
        /// A game of a file, by its number.
        "lg" => LibraryGame(upload: UploadId, number: usize),
        "ls" => LibraryStep(upload: UploadId, from: u16, by: i16),
        /// A newcomer's first step from a menu, which also gives them the arrows keyboard.
        "n" => Begin(command: Command, arguments: String),
        /// With how many plies of the solution the button was sent.
        "p" => Puzzle(puzzle: PuzzleId, plies: usize, key: Key),
        "pa" => PuzzleAnswer(puzzle: PuzzleId),
        "ph" => PuzzleHint(puzzle: PuzzleId, plies: usize, has_idea: bool),
        /// Turns a page of the puzzles' menu. With what `/puzzle` would be given.
        "pz" => Puzzles(words: String),
        "r" => Rules(variant: Variant, page: u8),
        "s" => Settings(player: PlayerId, choice: Choice),
        "st" => Stats(player: PlayerId, page: u16),
        "t" => Top(variant: Variant),
        /// An account's answer to the offer of a guest's games.
        "tg" => Transfer(code: String, is_wanted: bool),
        "ta" => TopOfAll(variant: Variant),
        /// Whether the person wants to be on the leaderboard of all chats.
        "tl" => Listed(variant: Variant, is_listed: bool),
        /// Something to do with a game or an import.
        "u" => Study(subject: Subject, with: Use),
        /// The answer to "which game?", for a game at a revision or a puzzle at a ply.
        "w" => Chosen(player: PlayerId, subject: Subject, revision: u32, request: Request),
        /// A game or a puzzle.
        "v" => LiveBoard(subject: Subject),
        /// Opens the page with every variant.
        "vm" => Variants(current: Variant, purpose: VariantsFor),
        "x" => Run(command: Command, arguments: String),
        /// A game against the bot, on the person's usual terms and at the level that fits them.
        "q" => QuickGame,
        "m" => Menu(menu: Menu),
        /// The app's Home.
        "ho" => App,
        "le" => Learn,
        "lv" => LearnVariant(variant: Variant),
        "ln" => Lesson(learner: PlayerId, tap: LessonTap),
        /// Opens the person's usual terms.
        "so" => SetUp(opponent: Opponent),
        /// With the words that the opponent's command would be given.
        "z" => Setup(player: PlayerId, opponent: Opponent, step: SetupStep, words: String),
        /// Cancels an invitation, and opens its terms.
        "cc" => ChangeChallenge(challenge: ChallengeId),
        /// Passes on the invitation with this code.
        "sh" => Share(code: String),
    }
}

callback_enum! {
    /// A page of the main menu.
    enum Menu {
        "f" => First,
        "m" => More,
    }
}

callback_enum! {
    /// Whom the terms that are being chosen are for.
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    enum Opponent {
        "b" => Bot,
        "f" => Friend,
        /// A friend, for several games.
        "m" => Match,
        "s" => Stranger,
    }
}

callback_enum! {
    /// A page of the terms that are being chosen, or what to do with them.
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    enum SetupStep {
        "s" => Summary,
        /// The summary too. No two buttons of a message may have the same data.
        "b" => Back,
        "v" => Variants,
        "o" => OtherVariants,
        "l" => Levels,
        "c" => Colours,
        "t" => Clocks,
        "n" => Games,
        "g" => Start,
        /// Ends a seek, and posts its terms.
        "r" => Reopen,
    }
}

callback_enum! {
    /// A button under a game's board.
    enum Press {
        "k" => Key(key: Key),
        "d" => Draw,
        "u" => TakeBack,
        "n" => Decline,
        "h" => Hint,
        "r" => Resign,
        "ry" => ResignForSure,
        "rn" => PlayOn,
        "a" => Rematch,
        /// A failed drill, from the same position.
        "ad" => RetryDrill,
        "p" => Private,
    }
}

callback_enum! {
    /// A button for entering a move. Squares go by their numbers.
    enum Key {
        /// By its place among the legal moves, in the order of `ordered_moves`.
        "m" => Move(index: usize),
        "p" => Pick(square: u8),
        "g" => Page(page: usize),
        "b" => Back,
        "a" => Arrows,
        "t" => List,
        /// A dark square of the tap grid.
        "c" => Cell(square: u8),
        /// A light one, by its place in the grid.
        "l" => Light(place: u8),
    }
}

callback_enum! {
    /// What a typed command asks of a game or a puzzle.
    enum Request {
        /// By its place in `ordered_moves`.
        "m" => Move(index: usize),
        "d" => Draw,
        "u" => Undo,
        "r" => Resign,
        "q" => AskToResign,
        "h" => Hint,
        "b" => Board,
    }
}

callback_enum! {
    /// A button under a tournament's message.
    enum Step {
        "j" => Join,
        "l" => Leave,
        "s" => Start,
        "f" => Format,
        "v" => Variant,
        "vs" => SetVariant(variant: Variant),
        "t" => Clock,
        "b" => Ballot,
        "u" => Casual(is_casual: bool),
        "c" => Cancel,
        "cy" => CancelForSure,
        /// Posts the list from which to pick an entrant to remove.
        "e" => Entrants,
        "ep" => EntrantsPage(page: u16),
        "x" => Remove(entrant: PlayerId),
        "xy" => RemoveForSure(entrant: PlayerId),
        "m" => Team(key: TeamKey),
        "ct" => Table,
        "p" => Pdn,
        "w" => Watch(game: GameId),
        "r" => Refresh,
        /// Posts the organiser's menu, at a page.
        "o" => Organise(page: OrganiserPage),
        "ot" => Turn(page: OrganiserPage),
        "oa" => Amend(change: Amendment),
        "pa" => Pause(is_paused: bool),
        /// Cancels a weekly tournament, and ends its series.
        "cs" => CancelSeries,
        "sv" => Csv,
        "ic" => Calendar,
    }
}

callback_enum! {
    /// A page of a tournament's menu for its organisers. Days are counted from 1970.
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    enum OrganiserPage {
        "m" => Menu,
        "d" => Days(page: u16),
        "t" => Times(day: u16),
        "n" => Name,
        "s" => Seasons,
        /// Those who could be entered.
        "e" => Candidates(page: u16),
        /// Those whose results could be corrected.
        "p" => Players(page: u16),
        "r" => Results(entrant: usize, page: u16),
        /// By the number of its pairing.
        "c" => Result(number: u32),
    }
}

callback_enum! {
    /// A change that is made in that menu.
    enum Amendment {
        "t" => Start(day: u16, hour: i8, minute: i8),
        "tn" => NoStart,
        "w" => Weekly(is_weekly: bool),
        "p" => Pause(is_paused: bool),
        "e" => Enrol(player: PlayerId),
        "c" => Correct(number: u32, first: u8, second: u8),
        "s" => Season(season: SeasonId),
        "sa" => NewSeason,
        "sn" => NoSeason,
    }
}

callback_enum! {
    /// A button that only a team match has.
    enum TeamKey {
        "b" => Boards,
        "bp" => BoardsPage(page: u16),
        /// Posts the list on which a captain sets the boards.
        "l" => Lineup(team: Team),
        "lp" => LineupPage(team: Team, page: u16),
        /// Gives a player the next board.
        "p" => Place(team: Team, player: PlayerId),
        "r" => ByRating(team: Team),
    }
}

callback_enum! {
    /// A button under the list of events, or under a season's table.
    enum EventsKey {
        "l" => Latest,
        /// The club's record in team matches.
        "m" => Matches,
        "a" => After(last: TournamentId),
        "o" => Open(tournament: TournamentId),
        "s" => Season(season: SeasonId),
        "sv" => SeasonFile(season: SeasonId),
        "e" => EndSeason(season: SeasonId),
        "ey" => EndSeasonForSure(season: SeasonId),
    }
}

callback_enum! {
    /// What a variant is being chosen for.
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    enum VariantsFor {
        "r" => Rules(page: u8),
        "t" => Top,
        "a" => TopOfAll,
        "d" => Drills(player: PlayerId),
        "l" => Lessons,
        "y" => Daily,
        "p" => Puzzle,
        "pm" => PuzzleMenu,
        "e" => Tournament(tournament: TournamentId),
        "i" => Import(subject: Subject),
    }
}

callback_enum! {
    enum Reply {
        "a" => Accept,
        "d" => Decline,
        "c" => Cancel,
    }
}

callback_enum! {
    enum Choice {
        "m" => Menu,
        "o" => Open(setting: String),
        "s" => Set(setting: String, value: String),
    }
}

callback_enum! {
    enum Use {
        /// Reads a game of a file again, under other rules.
        "as" => ReadAs(variant: Variant),
        "o" => Open,
        "s" => Step(ply: usize, by: isize),
        "p" => PlayFrom(ply: usize),
        "r" => Review,
        "t" => ReviewPage(page: usize),
        /// Enters a better move at a turning point.
        "k" => Guess(page: usize, key: Key),
        "w" => ShowBetter(page: usize),
        "g" => Replay,
        "f" => Pdn,
        "n" => ReviewPdn,
        /// A line of an annotated game goes by the number of its first node, and the main line by 0.
        "b" => Branch(line: usize, ply: usize, by: isize),
        "a" => Analyse(line: usize, ply: usize),
        "c" => Comment(line: usize, ply: usize),
        /// A page of the move numbers to jump to.
        "j" => Jump(ply: usize, page: u16),
    }
}

callback_enum! {
    /// A button under an analysis board.
    enum AnalysisKey {
        "k" => Key(key: Key),
        "s" => Start,
        "b" => Back,
        "f" => Forward,
        "e" => End,
        "m" => Menu,
        "x" => CloseMenu,
        "u" => Promote,
        "d" => Delete,
        "dy" => DeleteForSure,
        "c" => Comment,
        /// By its place in `Mark::ALL`.
        "n" => Mark(index: usize),
        "t" => Flip,
        "g" => Play,
        "p" => Pdn,
        "h" => Share,
        "o" => Explore,
        "os" => ExploreIn(source: GameSource),
        "og" => Games(source: GameSource),
    }
}

callback_enum! {
    /// A button under the list of the games that reach a position.
    #[derive(Copy)]
    enum ExplorerKey {
        "s" => Source(source: GameSource),
        "p" => Page(source: GameSource, page: u16),
        /// Opens a game after so many plies.
        "g" => Played(game: GameId, ply: usize),
        "u" => Sent(upload: UploadId, number: usize, ply: usize),
    }
}

callback_enum! {
    enum Reported {
        "p" => Name(player: PlayerId),
        "l" => Line(line: Id<TalkLine>),
        "m" => Lists,
        "i" => List(page: u16, list: NameList),
    }
}

callback_enum! {
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    enum NameList {
        "g" => Games,
        "l" => Top,
        "a" => TopOfAll,
        "t" => Tournament(id: TournamentId),
        "s" => Season(id: SeasonId),
        "c" => Class(code: String),
    }
}

callback_enum! {
    enum ClubKey {
        "b" => Bars(page: u16),
        "br" => Bar(player: PlayerId, is_barred: bool, page: u16),
        "m" => Menu,
        "o" => Open(setting: String),
        /// With what `/club` would be given.
        "s" => Set(words: String),
        "l" => Games(page: u16),
        "g" => Game(game: GameId),
    }
}

callback_enum! {
    enum HomeworkKey {
        "s" => Solve,
        /// Plays out the position with this number.
        "o" => Play(number: usize),
        "r" => Results,
        "p" => Page(page: u16),
        "c" => Csv,
        /// One of the most missed positions, from 0.
        "m" => Missed(rank: u8),
        "e" => Edit(is_deleting: bool),
        /// With 0, it has no deadline.
        "d" => Due(days: u16),
        "x" => Delete,
    }
}

callback_enum! {
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    enum SheetPage {
        "m" => Main,
        "v" => Variants,
        "t" => Themes,
        "d" => Deadline,
    }
}

callback_enum! {
    enum ClassKey {
        "j" => Join,
        /// From its card, in any chat.
        "o" => Open,
        "c" => Card,
        "v" => Show(page: ClassPage),
        "h" => Here(is_present: bool),
        "s" => Share(shares: bool),
        /// From the pupil's page of the roster.
        "pr" => Present(pupil: PlayerId, weeks_ago: u8, is_present: bool),
        "r" => Remove(pupil: PlayerId),
        "g" => Pair,
        "sv" => SetVariant(variant: Variant),
        "sc" => SetClock(minutes: u16, increment: u16),
        "so" => SetOpen(is_open: bool),
        "x" => Delete,
    }
}

callback_enum! {
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    enum ClassPage {
        "m" => Main(page: u16),
        "r" => Roster(weeks_ago: u8, page: u16),
        "p" => Pupil(pupil: PlayerId, weeks_ago: u8),
        "b" => Boards(page: u16),
        "s" => Settings,
        "v" => Variants,
        "l" => Removing(pupil: PlayerId),
        "x" => Deleting,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn released_spellings_keep_their_meaning() {
        let id = 0x1a2b_3c4d_5e6f_7081;
        for (data, tap) in [
            (
                "b:1a2b3c4d5e6f7081:12:k:m:3",
                CallbackData::Board(Id::new(id), 12, Press::Key(Key::Move(3))),
            ),
            (
                "b:1a2b3c4d5e6f7081:0:a",
                CallbackData::Board(Id::new(id), 0, Press::Rematch),
            ),
            (
                "c:1a2b3c4d5e6f7081:a",
                CallbackData::Challenge(Id::new(id), Reply::Accept),
            ),
            (
                "u:1a2b3c4d5e6f7081:s:7:-10",
                CallbackData::Study(Id::<()>::new(id).into(), Use::Step(7, -10)),
            ),
            (
                "x:play:english 3",
                CallbackData::Run(Command::Play, "english 3".to_owned()),
            ),
            ("x:help:", CallbackData::Run(Command::Help, String::new())),
        ] {
            assert_eq!(tap.to_string(), data);
            assert_eq!(data.parse(), Ok(tap));
        }
    }

    #[test]
    fn an_id_has_no_sign() {
        assert_eq!("pa:-1".parse::<CallbackData>(), Err(UnknownButton));
    }

    #[test]
    fn mangled_data_is_refused_or_reads_as_a_tap_that_writes_itself_back() {
        let parts = "b c f g l p pa r s st t u x k m a o 0 7 -1 ff 99999999999999999999 true russian play ё \0 ";
        let parts: Vec<_> = parts.split(' ').collect();
        let mut rng = fastrand::Rng::with_seed(1);
        let mut read = 0;
        for _ in 0..50_000 {
            let data: Vec<_> = (0..rng.usize(..7))
                .map(|_| parts[rng.usize(..parts.len())])
                .collect();
            if let Ok(tap) = data.join(":").parse::<CallbackData>() {
                assert_eq!(tap.to_string().parse(), Ok(tap));
                read += 1;
            }
        }
        assert!(read > 100, "only {read} samples reached past the tag");
    }
}
