//! What one message should show, as plain data.

use crate::chat::input::callback_data::CallbackData;
use crate::chat::{Command, Language, Text, say};
use crate::game::{GameId, Subject};
use crate::i18n::Document;
use crate::render::{Frame, Theme};
use crate::rules::{Line, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Button {
    pub label: String,
    /// ASCII, at most 64 bytes, and unique within its message.
    pub data: String,
}

impl Button {
    pub(in crate::chat) fn new(label: impl Into<String>, tap: &CallbackData) -> Self {
        Self {
            label: label.into(),
            data: tap.to_string(),
        }
    }

    /// What it opens on the live board, if it is that button. It has a row to itself, beyond the
    /// five, and a platform with no live board leaves it out.
    pub(crate) fn live_board(&self) -> Option<Subject> {
        match self.data.parse() {
            Ok(CallbackData::LiveBoard(subject)) => Some(subject),
            _ => None,
        }
    }

    /// The way to the app's Home. It has a row to itself, which a platform with no app leaves out.
    pub(crate) fn app(language: Language) -> Self {
        Self::new(say!(language, "button-app"), &CallbackData::App)
    }

    pub(crate) fn opens_home(&self) -> bool {
        self.data.parse() == Ok(CallbackData::App)
    }

    /// The code of the invitation that it passes on, if it is the Share button.
    pub(crate) fn shares(&self) -> Option<String> {
        match self.data.parse() {
            Ok(CallbackData::Share(code)) => Some(code),
            _ => None,
        }
    }

    /// A button that does what typing a command does.
    pub(in crate::chat) fn run(label: String, command: Command, arguments: &str) -> Self {
        Self::new(label, &CallbackData::Run(command, arguments.to_owned()))
    }
}

/// A picture or a file, not yet drawn.
pub(crate) enum Art {
    Board(Frame),
    Replay {
        line: Line,
        bottom: Side,
        theme: Theme,
    },
    Evaluation {
        expectations: Vec<f32>,
        marks: Vec<usize>,
        first: Side,
        theme: Theme,
    },
    Ratings {
        series: Vec<(String, Vec<f32>)>,
        theme: Theme,
    },
    /// The first row is the heading.
    Table {
        rows: Vec<Vec<String>>,
        theme: Theme,
    },
    Document {
        name: String,
        text: String,
    },
}

impl From<Document> for Art {
    fn from(Document { name, text }: Document) -> Self {
        Self::Document { name, text }
    }
}

/// A thread to be opened under a message, for a game's board.
pub(crate) struct NewThread {
    pub game: GameId,
    pub name: String,
}

/// A message may gain a picture in an edit, but never loses one.
pub(crate) struct View {
    pub text: Text,
    pub art: Option<Art>,
    /// At most five rows of five, apart from the tap grid, which only Telegram gets.
    pub buttons: Vec<Vec<Button>>,
    /// The game, at a revision, whose clock starts once this has been delivered.
    pub starts_clock: Option<(GameId, u32)>,
    pub opens_thread: Option<NewThread>,
}

impl View {
    pub(in crate::chat) fn new(text: Text) -> Self {
        Self {
            text,
            art: None,
            buttons: Vec::new(),
            starts_clock: None,
            opens_thread: None,
        }
    }

    pub(in crate::chat) fn art(mut self, art: impl Into<Option<Art>>) -> Self {
        self.art = art.into();
        self
    }

    /// Adds a row of buttons, unless it is empty.
    pub(in crate::chat) fn row(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let row: Vec<_> = buttons.into_iter().collect();
        self.buttons.extend((!row.is_empty()).then_some(row));
        self
    }

    /// Puts a button above all the others.
    pub(in crate::chat) fn led_by(mut self, button: Button) -> Self {
        self.buttons.insert(0, vec![button]);
        self
    }

    /// Adds buttons in rows of `width`.
    pub(in crate::chat) fn rows(
        mut self,
        width: usize,
        buttons: impl IntoIterator<Item = Button>,
    ) -> Self {
        self.buttons.extend(
            buttons
                .into_iter()
                .collect::<Vec<_>>()
                .chunks(width)
                .map(<[_]>::to_vec),
        );
        self
    }

    /// Adds the buttons that turn the pages of a list. Both are on every page, so that neither
    /// moves under a finger.
    pub(in crate::chat) fn pager(
        self,
        page: u16,
        has_more: bool,
        to: impl Fn(u16) -> CallbackData,
    ) -> Self {
        let (back, on) = (page.saturating_sub(1), page.saturating_add(has_more.into()));
        let buttons = [Button::new("◀", &to(back)), Button::new("▶", &to(on))];
        self.row(buttons.into_iter().filter(|_| back != on))
    }
}
