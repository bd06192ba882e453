//! A turning point of a review: its refutation, the search for a better move, and the answer.

use super::showing::Look;
use crate::chat::context::Context;
use crate::chat::error::{Handled, Stop};
use crate::chat::input::callback_data::{CallbackData, Key, Use};
use crate::chat::output::keyboard::{Entry, Keys, MoveKeyboard};
use crate::chat::output::review_stage::ReviewStage;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::people::settings;
use crate::chat::play::board;
use crate::chat::{Art, Button, Language, Text, View, say};
use crate::game::ordered_moves;
use crate::i18n::names::{disc, numbered};
use crate::i18n::{explain, review};
use crate::notation::{MoveError, read_move, write_move};
use crate::preferences::Keyboard;
use crate::render::{Arrow, Frame};
use crate::rules::{Line, Move, Position};
use crate::service::study::report::Mistake;
use crate::service::study::reviews;
use crate::service::study::studies::Study;
use crate::store::Result;
use crate::store::messages::from_json;

/// The move with its mark: `12. c3-d4??`.
pub(super) fn played(mistake: &Mistake, game: &Line) -> String {
    let text = numbered(game, mistake.ply..mistake.ply + 1);
    format!("{text}{}", review::mark(mistake))
}

/// A key of the keyboard on which a better move is entered.
pub(in crate::chat) async fn tapped(
    cx: &mut Context<'_>,
    study: &Study,
    page: usize,
    key: &Key,
) -> Handled {
    let mistake = open(cx, study, page).await?;
    let position = study.line().positions()[mistake.ply];
    let spec = cx.tapped().await?.map(|message| from_json(&message.spec));
    let keyboard = match spec.transpose()? {
        Some(ViewSpec::Review {
            stage: ReviewStage::Asking { keyboard, .. },
            ..
        }) => keyboard,
        _ => MoveKeyboard::default(),
    };
    let asking = |keyboard| ReviewStage::Asking {
        keyboard,
        wrong: None,
    };
    let entry = keyboard.press(&position, key);
    let stage = match entry.map_err(|error| bad_move(cx, &error, &position))? {
        Entry::Move(mv) => after_guess(&mistake, study.line(), mv),
        Entry::Keyboard(keyboard) => asking(keyboard),
        Entry::Switch(kind) => {
            settings::switch_keyboard(cx, kind).await?;
            asking(MoveKeyboard::default())
        }
    };
    cx.replace(&spec_of(cx, study, page, stage)).await
}

pub(super) async fn typed(cx: &mut Context<'_>, study: &Study, page: usize, text: &str) -> Handled {
    let mistake = open(cx, study, page).await?;
    let position = study.line().positions()[mistake.ply];
    let mv = read_move(&position, text).map_err(|error| bad_move(cx, &error, &position))?;
    cx.focus_on(study.subject).await?;
    let stage = after_guess(&mistake, study.line(), mv);
    cx.post(&spec_of(cx, study, page, stage)).await
}

pub(in crate::chat) async fn reveal(cx: &mut Context<'_>, study: &Study, page: usize) -> Handled {
    open(cx, study, page).await?;
    let stage = ReviewStage::Answer { found: None };
    cx.replace(&spec_of(cx, study, page, stage)).await
}

async fn open(cx: &mut Context<'_>, study: &Study, page: usize) -> Handled<Mistake> {
    let report = reviews::read(&mut cx.tx, cx.player.id, Some(cx.chat.id), study).await??;
    let mistake = (page.checked_sub(1)).and_then(|index| report.mistakes.into_iter().nth(index));
    mistake
        .filter(Mistake::can_be_asked)
        .ok_or_else(|| cx.dead_button())
}

fn bad_move(cx: &Context<'_>, error: &MoveError, position: &Position) -> Stop {
    Stop::Refused(explain::bad_move(error, position, cx.language))
}

fn spec_of(cx: &Context<'_>, study: &Study, page: usize, stage: ReviewStage) -> ViewSpec {
    ViewSpec::Review {
        subject: study.subject,
        page,
        reader: cx.player.id,
        stage,
    }
}

fn after_guess(mistake: &Mistake, game: &Line, mv: Move) -> ReviewStage {
    let moves = ordered_moves(&game.positions()[mistake.ply]);
    let place = moves.iter().position(|&legal| legal == mv);
    match mistake.guess(game, mv).is_right() {
        true => ReviewStage::Answer { found: place },
        false => ReviewStage::Asking {
            keyboard: MoveKeyboard::default(),
            wrong: place,
        },
    }
}

/// What the views of one turning point share.
pub(super) struct TurningPoint<'a> {
    pub study: &'a Study,
    pub mistake: &'a Mistake,
    pub page: usize,
    pub title: String,
    pub names: [String; 2],
    pub look: Look,
    pub language: Language,
}

impl TurningPoint<'_> {
    /// The mistake and the best answer to it, played on the board.
    pub(super) fn refutation(&self) -> Result<View> {
        let (ply, refuted) = (
            self.mistake.ply,
            self.mistake.refuted_line(self.study.line())?,
        );
        let mut line = Line::new(self.position());
        refuted.moves()[ply..].iter().for_each(|&mv| line.play(mv));
        let text = (self.heading()?).line(format!("▶ {}", numbered(&refuted, ply..refuted.len())));
        let art = Art::Replay {
            line,
            bottom: self.look.bottom,
            theme: self.look.theme,
        };
        let find = say!(self.language, "button-find-better");
        let find = self.button(find, Use::Guess(self.page, Key::Back));
        Ok(View::new(text)
            .art(art)
            .row([find, self.show_button()])
            .row(self.ways_on()))
    }

    pub(super) fn question(
        &self,
        keyboard: MoveKeyboard,
        kind: Keyboard,
        wrong: Option<usize>,
    ) -> Result<View> {
        let mut frame = self.frame();
        let tap = |key| CallbackData::Study(self.study.subject, Use::Guess(self.page, key));
        let keys = Keys::lay_out(keyboard, kind, &mut frame, self.language, tap);
        let ask = (self.tried(wrong)).unwrap_or_else(|| say!(self.language, "review-ask"));
        let mut view = View::new(self.heading()?.paragraph(ask).lines(keys.prompt));
        view.buttons = keys.rows;
        let back = self.button(say!(self.language, "button-chart"), Use::ReviewPage(0));
        Ok(view.art(Art::Board(frame)).row([self.show_button(), back]))
    }

    pub(super) fn answer(&self, found: Option<usize>) -> Result<View> {
        let (game, ply) = (self.study.line(), self.mistake.ply);
        let (better, mut frame) = (self.mistake.better_line(game)?, self.frame());
        let best = better.moves().get(ply);
        (frame.arrows).extend(best.map(|&mv| Arrow::advice(&self.position(), mv)));
        let line = numbered(&better, ply..better.len());
        // A missed idea belongs under its line here, not above it.
        let text = match self.mistake.allowed(game)? {
            Some(_) => self.heading()?,
            None => self.mistake_and_cost(),
        };
        let text = text
            .lines(self.tried(found).map(|verdict| format!("\n{verdict}")))
            .line(say!(self.language, "review-better", line = line))
            .lines(review::idea(self.mistake, game, self.language)?);
        Ok(View::new(text).art(Art::Board(frame)).row(self.ways_on()))
    }

    fn position(&self) -> Position {
        self.study.line().positions()[self.mistake.ply]
    }

    /// The position before the mistake, with its arrow.
    fn frame(&self) -> Frame {
        let (mut frame, mv) = (
            self.look.frame(self.position()),
            self.study.line().moves()[self.mistake.ply],
        );
        frame.arrows.push(Arrow::mistake(&self.position(), mv));
        frame
    }

    fn mistake_and_cost(&self) -> Text {
        let mover = self.position().turn();
        let (name, played) = (
            &self.names[mover.index()],
            played(self.mistake, self.study.line()),
        );
        Text::titled(self.title.clone())
            .line(format!("❌ {} {name}: {played}", disc(mover)))
            .line(review::cost(self.mistake, self.language))
    }

    fn heading(&self) -> Result<Text> {
        let reason = review::reason(self.mistake, self.study.line(), self.language)?;
        Ok(self.mistake_and_cost().lines(reason))
    }

    /// The reader's move with the verdict on it.
    fn tried(&self, place: Option<usize>) -> Option<String> {
        let mv = *ordered_moves(&self.position()).get(place?)?;
        let verdict = review::verdict(self.mistake.guess(self.study.line(), mv), self.language);
        Some(format!("{} · {verdict}", write_move(&self.position(), mv)))
    }

    fn button(&self, label: String, with: Use) -> Button {
        Button::new(label, &CallbackData::Study(self.study.subject, with))
    }

    fn show_button(&self) -> Button {
        self.button(
            say!(self.language, "button-show-better"),
            Use::ShowBetter(self.page),
        )
    }

    fn ways_on(&self) -> [Button; 2] {
        let ply = self.mistake.ply;
        [
            self.button(say!(self.language, "button-try-again"), Use::PlayFrom(ply)),
            board::analyse_button(self.study.subject, 0, ply, self.language),
        ]
    }
}
