//! How a chat finds, names and draws a game to look back on.

use crate::chat::context::Context;
use crate::chat::error::Handled;
use crate::chat::{Language, Text, say};
use crate::game::{PlayerId, Subject};
use crate::i18n::names::with_score;
use crate::i18n::tidy;
use crate::model::ImportDetails;
use crate::preferences::Preferences;
use crate::render::{Frame, Theme};
use crate::rules::{Line, Position, Side};
use crate::service::Transaction;
use crate::service::people::players;
use crate::service::study::studies::{Source, Study};
use crate::store::Result;

/// How one person likes to see a study.
#[derive(Clone, Copy)]
pub(in crate::chat) struct Look {
    pub bottom: Side,
    pub theme: Theme,
}

impl Look {
    pub(in crate::chat) fn frame(self, position: Position) -> Frame {
        let mut frame = Frame::new(position);
        (frame.bottom, frame.theme) = (self.bottom, self.theme);
        frame
    }
}

/// Like [`Study::load`], but a very long import is replayed outside the transaction.
pub(in crate::chat) async fn load(
    cx: &mut Context<'_>,
    subject: Subject,
) -> Handled<Option<Study>> {
    if !Study::is_slow_to_load(&mut cx.tx, subject).await? {
        return Ok(Study::load(&mut cx.tx, cx.reader, subject).await?);
    }
    let reader = cx.reader;
    cx.prepare(subject, move |service| async move {
        Ok(Study::load_alone(&service, reader, subject).await?)
    })
}

/// The study behind a button, if it is the person's own or was shown in this chat.
pub(in crate::chat) async fn tapped(cx: &mut Context<'_>, subject: Subject) -> Handled<Study> {
    let study = load(cx, subject).await?.ok_or_else(|| cx.dead_button())?;
    // A board, a review or a viewer that somebody has posted here is for all who see it.
    let board = cx.tx.outbox().about_in(subject, cx.chat.id).await?;
    let tapped = cx.tapped().await?;
    let is_shown = board.is_some() || tapped.is_some_and(|message| message.about == Some(subject));
    study.must_be_open_to(&cx.actor, is_shown)?;
    Ok(study)
}

/// The players' names, by [`Side::index`].
pub(in crate::chat) async fn names(
    study: &Study,
    tx: &mut Transaction,
    language: Language,
) -> Result<[String; 2]> {
    Ok(match &study.source {
        Source::Played(game) => language.names(&players::occupants(tx, game).await?),
        Source::Imported(import) => imported_names(&import.details, language),
    })
}

/// Who played, with what result, and which game.
pub(in crate::chat) async fn heading(
    study: &Study,
    tx: &mut Transaction,
    language: Language,
) -> Result<Text> {
    let variant = study.line().variant();
    let title = match &study.source {
        Source::Played(game) => with_score(
            pairing(&names(study, tx, language).await?, &game.line),
            study.outcome(),
            variant,
        ),
        Source::Imported(import) => imported_title(&import.line, &import.details, language),
    };
    Ok(Text::titled(title).line(language.game(variant)))
}

pub(in crate::chat) async fn look(
    study: &Study,
    tx: &mut Transaction,
    reader: PlayerId,
) -> Result<Look> {
    let bottom = study.bottom_for(reader);
    Ok(Look {
        bottom,
        theme: Preferences::load(tx, reader).await?.theme,
    })
}

pub(in crate::chat) fn imported_title(
    line: &Line,
    details: &ImportDetails,
    language: Language,
) -> String {
    // Problems and studies have a heading where games have players.
    let is_problem = line.is_empty() || details.tag("White").is_none();
    let title = match details.tag("Event").filter(|_| is_problem) {
        Some(event) => tidy(event, 60),
        None if line.is_empty() => say!(language, "position"),
        None => pairing(&imported_names(details, language), line),
    };
    with_score(title, details.outcome, line.variant())
}

fn imported_names(details: &ImportDetails, language: Language) -> [String; 2] {
    [(Side::White, "White"), (Side::Black, "Black")].map(|(side, tag)| {
        let name = details.tag(tag).map(|name| tidy(name, 40));
        name.unwrap_or_else(|| language.side(side))
    })
}

/// "Anna – Boris", the first mover first.
pub(in crate::chat) fn pairing(names: &[String; 2], line: &Line) -> String {
    let first = line.variant().first_mover();
    format!("{} – {}", names[first.index()], names[(!first).index()])
}
