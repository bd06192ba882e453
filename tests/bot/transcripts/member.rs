//! One person in one room: what they do, and what the last step has shown them.

use std::cell::Cell;

use damka::notation::TypedMove;

use super::Club;
use crate::bot::eventually;
use crate::stage::{Button, Room, Shown, Who};

pub struct Member<'a> {
    club: &'a Club,
    room: Room,
    who: Who,
    /// How many notices they had before their last action.
    old_notices: Cell<usize>,
}

impl Shown {
    /// Without the buttons that lead to the app, which only some stages have.
    pub fn labels(&self) -> Vec<&str> {
        let buttons = self.buttons.iter().flatten();
        let labels = buttons.map(|button| button.label.as_str());
        labels
            .filter(|label| !label.starts_with(['✋', '📱']))
            .collect()
    }

    /// The labels that read as moves.
    pub fn moves(&self) -> Vec<&str> {
        let mut labels = self.labels();
        labels
            .retain(|label| label.contains(['-', ':', 'x']) && label.parse::<TypedMove>().is_ok());
        labels
    }

    /// The button with this label, whatever symbol stands before it.
    pub fn button(&self, label: &str) -> Option<&Button> {
        let fits = |button: &&Button| {
            let symbol = button.label.strip_suffix(label);
            symbol.is_some_and(|symbol| {
                !symbol.contains(|c: char| c.is_alphabetic() || c.is_ascii_digit())
            })
        };
        self.buttons.iter().flatten().find(fits)
    }

    pub fn has_picture(&self) -> bool {
        self.file
            .as_ref()
            .is_some_and(|file| file.starts_with(b"\x89PNG"))
    }
}

/// What they do.
impl<'a> Member<'a> {
    pub fn new(club: &'a Club, room: Room, who: Who) -> Self {
        Self {
            club,
            room,
            who,
            old_notices: Cell::new(0),
        }
    }

    pub fn uses_an_app_in(&self, language: &str) {
        self.club.stage.set_locale(self.who, language);
    }

    pub async fn types(&self, text: &str) {
        let events = self.begin().await;
        self.club.stage.say(self.room, self.who, text).await;
        self.club.rest(events + 1).await;
    }

    pub async fn replies_to(&self, message: &Shown, text: &str) {
        let events = self.begin().await;
        self.club
            .stage
            .reply_to(self.room, self.who, message, text)
            .await;
        self.club.rest(events + 1).await;
    }

    /// Says something that is not for the bot, so there is nothing to wait for.
    pub async fn chats(&self, text: &str) {
        self.club.stage.say(self.room, self.who, text).await;
    }

    pub async fn sends(&self, name: &str, bytes: &[u8]) {
        let events = self.begin().await;
        self.club
            .stage
            .upload(self.room, self.who, name, bytes)
            .await;
        self.club.rest(events + 1).await;
    }

    /// Taps the lowest button in the room with this label.
    pub async fn taps(&self, label: &str) {
        let messages = self.club.screen(self.room).after;
        let message = messages.iter().rfind(|shown| shown.button(label).is_some());
        let message =
            message.unwrap_or_else(|| panic!("no “{label}” in:{}", self.quote(&messages)));
        self.taps_on(message, label).await;
    }

    /// Answers the room's last question of which game was meant.
    pub async fn chooses(&self, number: u8) {
        let is_it = |button: &&Button| button.label.starts_with(&format!("{number} · "));
        let messages = self.club.screen(self.room).after;
        let mut choices = messages
            .iter()
            .rev()
            .filter_map(|shown| Some((shown, shown.buttons.iter().flatten().find(is_it)?)));
        let (question, button) = choices.next().expect("a question");
        self.presses(question, &button.data).await;
    }

    /// Taps a button of a message as it once was.
    pub async fn taps_on(&self, message: &Shown, label: &str) {
        let button = message.button(label);
        let button = button.unwrap_or_else(|| panic!("no “{label}” in {:?}", message.labels()));
        self.presses(message, &button.data).await;
    }

    /// Sends button data, which no button need hold.
    pub async fn presses(&self, message: &Shown, data: &str) {
        let events = self.begin().await;
        self.club
            .stage
            .tap(self.room, self.who, message, data)
            .await;
        self.club.rest(events + 1).await;
    }

    pub async fn taps_any_move(&self) {
        let board = self.latest();
        self.taps_on(&board, board.moves()[0]).await;
    }

    async fn begin(&self) -> i64 {
        self.old_notices
            .set(self.club.stage.notices(self.who).await.len());
        self.club.events().await
    }
}

/// What the last step has shown them.
impl Member<'_> {
    /// The messages that it posted or edited, oldest first.
    pub fn news(&self) -> Vec<Shown> {
        let mut screen = self.club.screen(self.room);
        screen.after.retain(|shown| !screen.before.contains(shown));
        screen.after
    }

    /// The newest of those.
    #[track_caller]
    pub fn latest(&self) -> Shown {
        self.news().pop().expect("the room has not changed")
    }

    /// The text of the file that it posted.
    #[track_caller]
    pub fn file(&self) -> String {
        let text = String::from_utf8(self.latest().file.unwrap()).unwrap();
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// The lowest message in the room that says this, whenever it came.
    #[track_caller]
    pub fn finds(&self, text: &str) -> Shown {
        let messages = self.club.screen(self.room).after;
        let found = messages
            .iter()
            .rfind(|shown| self.plain(&shown.text).contains(text));
        found
            .unwrap_or_else(|| panic!("no “{text}” in:{}", self.quote(&messages)))
            .clone()
    }

    /// A message as it is now.
    pub fn looks_again_at(&self, message: &Shown) -> Shown {
        self.still_has(message).unwrap()
    }

    /// The same, unless it has been removed.
    pub fn still_has(&self, message: &Shown) -> Option<Shown> {
        let mut messages = self.club.screen(self.room).after.into_iter();
        messages.find(|shown| shown.id == message.id)
    }

    #[track_caller]
    pub fn sees(&self, text: &str) {
        let news = self.news();
        let is_seen = news
            .iter()
            .any(|shown| self.plain(&shown.text).contains(text));
        assert!(is_seen, "no “{text}” in:{}", self.quote(&news));
    }

    #[track_caller]
    pub fn does_not_see(&self, text: &str) {
        let latest = self.plain(&self.latest().text);
        assert!(!latest.contains(text), "“{text}” in:\n{latest}");
    }

    #[track_caller]
    pub fn sees_nothing_new(&self) {
        let news = self.news();
        assert!(news.is_empty(), "news:{}", self.quote(&news));
    }

    #[track_caller]
    pub fn word_after(&self, start: &str) -> String {
        self.sees(start);
        let text = self.plain(&self.latest().text);
        let mut words = text.rsplit(start).next().unwrap().split_whitespace();
        words.next().unwrap().to_owned()
    }

    /// They alone are told this, and the room stays as it was.
    pub async fn is_told(&self, text: &str) {
        self.sees_nothing_new();
        let notice = eventually(&format!("notice “{text}”"), async || {
            self.notice().await
        })
        .await;
        assert!(notice.contains(text), "no “{text}” in:\n{notice}");
    }

    /// The same, except that some platforms have to answer typed text in the room.
    pub async fn is_refused(&self, text: &str) {
        match self.news().as_slice() {
            [] => self.is_told(text).await,
            [answer] if answer.buttons.is_empty() && answer.file.is_none() => self.sees(text),
            news => panic!("more than a refusal:{}", self.quote(news)),
        }
    }

    async fn notice(&self) -> Option<String> {
        let notices = self.club.stage.notices(self.who).await;
        Some(self.plain(notices[self.old_notices.get()..].last()?))
    }

    /// Each platform has its own names for the two, which must come through exactly as written.
    fn plain(&self, text: &str) -> String {
        let stage = &self.club.stage;
        text.replace(&stage.name(Who::Anna), "Anna")
            .replace(&stage.name(Who::Boris), "Boris")
    }

    fn quote(&self, messages: &[Shown]) -> String {
        let quote =
            |shown: &Shown| format!("\n---\n{}\n{:?}", self.plain(&shown.text), shown.labels());
        messages.iter().map(quote).collect()
    }
}
