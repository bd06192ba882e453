//! `/pdn` and `/replay`: a game to take away.

use super::{annotations, showing};
use crate::blocking::off_thread;
use crate::chat::context::Context;
use crate::chat::error::{Handled, Stop};
use crate::chat::output::view_context::ViewContext;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::{Art, View, say};
use crate::game::{PlayerId, Subject};
use crate::i18n::review;
use crate::notation::pdn::{self, AnnotatedGame};
use crate::priority::Priority;
use crate::service::study::reviews;
use crate::service::study::studies::Study;
use crate::store::Result;

/// A minute or two of drawing. Whoever would wait longer is told so at once.
const MOST_WAITING_REPLAYS: i64 = 500;

pub(in crate::chat) async fn replay(cx: &mut Context<'_>, study: &Study) -> Handled {
    if cx.tx.outbox().count_waiting(Priority::Replay).await? >= MOST_WAITING_REPLAYS {
        return Err(Stop::Refused(say!(cx.language, "replays-busy")));
    }
    study.ask_for_replay(&cx.tx, &cx.actor)?;
    cx.post(&ViewSpec::Replay {
        subject: study.subject,
        reader: cx.player.id,
    })
    .await
}

pub(in crate::chat) async fn replay_view(
    cx: &mut ViewContext<'_>,
    subject: Subject,
    reader: PlayerId,
) -> Result<Option<View>> {
    let Some(study) = Study::load(cx.tx, cx.reader, subject).await? else {
        return Ok(None);
    };
    let look = showing::look(&study, cx.tx, reader).await?;
    let art = Art::Replay {
        line: study.line().clone(),
        bottom: look.bottom,
        theme: look.theme,
    };
    Ok(Some(
        View::new(showing::heading(&study, cx.tx, cx.language).await?).art(art),
    ))
}

pub(in crate::chat) async fn pdn_view(
    cx: &mut ViewContext<'_>,
    subject: Subject,
    with_review: bool,
) -> Result<Option<View>> {
    let Some(study) = Study::load(cx.tx, cx.reader, subject).await? else {
        return Ok(None);
    };
    let mut game = annotations::of(&study, cx.tx, cx.language).await?;
    if with_review && let Some(report) = reviews::report(cx.tx, &study).await? {
        review::add_review(&mut game.tree, &report, cx.language)?;
    }
    let heading = showing::heading(&study, cx.tx, cx.language).await?;
    // One game with its annotations may be megabytes long.
    let document = off_thread(move || document(subject, &game)).await;
    Ok(Some(View::new(heading).art(document)))
}

/// A file that is named for the time at which its subject was made.
pub(in crate::chat) fn document(subject: Subject, game: &AnnotatedGame) -> Art {
    let made = subject.as_id::<Subject>().made_at();
    Art::Document {
        name: made.strftime("damka-%Y-%m-%d-%H%M.pdn").to_string(),
        text: pdn::write_annotated(game),
    }
}
