//! The words after `/puzzle`. The menu's buttons carry the same words.

use crate::chat::input::arguments::Arguments;
use crate::chat::input::keywords::{Keyword, take_keyword, take_one};
use crate::chat::{Command, Language, say};
use crate::engine::Theme;
use crate::game::Zone;
use crate::i18n::read_theme;
use crate::i18n::vocabulary::{is_among, words};
use crate::rules::Variant;
use crate::service::training::puzzle_choice::{DIFFICULTIES, Wish};
use crate::service::training::streaks::Reminder;

#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Kind {
    Daily,
    Run,
    /// What is due to be repeated.
    Mine,
    Menu,
    Themes,
}

impl Kind {
    const ALL: [Self; 5] = [Self::Daily, Self::Run, Self::Mine, Self::Menu, Self::Themes];

    pub(super) fn name(self) -> &'static str {
        self.into()
    }
}

pub(super) const REMIND: &str = "remind";

pub(super) struct PuzzleRequest {
    /// With none, a puzzle of the book.
    pub kind: Option<Kind>,
    pub variant: Option<Variant>,
    pub difficulty: Option<i64>,
    pub theme: Option<Theme>,
    pub reminder: Option<Reminder>,
    pub zone: Option<Zone>,
}

impl PuzzleRequest {
    /// # Errors
    ///
    /// What is wrong with a word, in `language`.
    pub(super) fn read(text: &str, language: Language) -> Result<Self, String> {
        let mut words = text.to_owned();
        let kind = take_one(&mut words, language, |word| {
            (Kind::ALL.into_iter()).find(|kind| is_keyword(word, kind.name()))
        })?;
        let takes_a_difficulty = matches!(kind, None | Some(Kind::Themes));
        let (mut theme, mut named, mut reminder) = (None, None, None);
        if takes_a_difficulty {
            theme = take_one(&mut words, language, read_theme)?;
            named = take_one(&mut words, language, named_difficulty)?;
        }
        let mut command = Command::Puzzle;
        if kind == Some(Kind::Daily) {
            reminder = take_reminder(&mut words, language)?;
            command = Command::Daily;
        }
        let arguments = Arguments::read(&words, command, language)?;
        let twice = |word: String| Err(say!(language, "argument-twice", word = word));
        match (arguments.difficulty, named) {
            (Some(rating), _) if !takes_a_difficulty => {
                let (command, word) = (command.name(), rating.to_string());
                return Err(say!(
                    language,
                    "argument-unused",
                    command = command,
                    word = word
                ));
            }
            (Some(rating), Some(named)) if rating != named => return twice(rating.to_string()),
            _ => {}
        }
        if arguments.time.is_some() && matches!(reminder, Some(Reminder::Off)) {
            return twice(Keyword::Off.name().to_owned());
        }
        Ok(Self {
            // "Theme sacrifice" asks for a puzzle, not for the list.
            kind: kind.filter(|_| theme.is_none()),
            variant: arguments.variant,
            difficulty: arguments.difficulty.or(named),
            theme,
            reminder: arguments.time.map(Reminder::At).or(reminder),
            zone: arguments.zone,
        })
    }
}

/// The words that ask for such a puzzle.
pub(super) fn words_of(wish: Wish) -> String {
    let difficulty = wish.difficulty.map(|rating| rating.to_string());
    let words = [
        Some(wish.variant.name()),
        difficulty.as_deref(),
        wish.theme.map(Theme::name),
    ];
    words.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn is_keyword(word: &str, keyword: &'static str) -> bool {
    is_among(word, words!("keyword-puzzle", keyword = keyword))
}

fn named_difficulty(word: &str) -> Option<i64> {
    let mut named = ["easy", "medium", "hard"].into_iter().zip(DIFFICULTIES);
    named.find_map(|(name, rating)| is_keyword(word, name).then_some(rating))
}

/// "Reminder off" turns it off.
fn take_reminder(words: &mut String, language: Language) -> Result<Option<Reminder>, String> {
    let off = take_keyword(words, language, &[Keyword::Off])?;
    let on = take_one(words, language, |word| {
        is_keyword(word, REMIND).then_some(())
    })?;
    Ok((off.map(|_| Reminder::Off)).or(on.map(|()| Reminder::AtThisTime)))
}
