//! What is typed while a viewer or a turning point is open. It means the position that is shown.

use super::{analysis, annotations, showing, turning_point};
use crate::chat::EventKind;
use crate::chat::context::Context;
use crate::chat::error::{Handled, Stop};
use crate::chat::output::review_stage::ReviewStage;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::play::requests;
use crate::chat::question::{self, Ask, Doubt, Playable};
use crate::i18n::explain;
use crate::notation::read_move;
use crate::service::play::views;
use crate::service::study::analyses::Edit;
use crate::service::study::studies::Study;
use crate::store::Result;
use crate::store::messages::{OutboxMessage, from_json};

pub(in crate::chat) struct Viewer {
    pub study: Study,
    line: usize,
    ply: usize,
    /// Whether this person was the last to step through it.
    is_own: bool,
}

/// The viewer that the person replies to, or else the one that they last acted on, if the bot's
/// newest message here is about the same game.
pub(in crate::chat) async fn open(cx: &mut Context<'_>) -> Handled<Option<Viewer>> {
    let spec = in_sight(cx, "viewer")
        .await?
        .map(|message| from_json(&message.spec));
    let Some(ViewSpec::Viewer {
        subject,
        line,
        ply,
        reader,
        ..
    }) = spec.transpose()?
    else {
        return Ok(None);
    };
    let is_own = reader == cx.player.id;
    let study = showing::load(cx, subject).await?;
    Ok(study.map(|study| Viewer {
        study,
        line,
        ply,
        is_own,
    }))
}

/// The message that the person replies to, or else the newest of this kind of spec that they last acted on.
async fn in_sight(cx: &mut Context<'_>, kind: &str) -> Result<Option<OutboxMessage>> {
    match &cx.event.reply_to {
        _ if matches!(cx.event.kind, EventKind::Tap(_)) => Ok(None),
        Some(replied) => cx.tx.outbox().sent_as(cx.chat.id, replied).await,
        None => last_acted_on(cx, kind).await,
    }
}

/// The turning point that is asking for a better move, with its page. In a group, it asks whoever
/// turned to it, and anybody who types a command.
async fn open_question(cx: &mut Context<'_>) -> Handled<Option<(Study, usize)>> {
    let Some(message) = in_sight(cx, "review").await? else {
        return Ok(None);
    };
    let ViewSpec::Review {
        subject,
        page: page @ 1..,
        reader,
        stage: ReviewStage::Refutation | ReviewStage::Asking { .. },
    } = from_json(&message.spec)?
    else {
        return Ok(None);
    };
    let viewer = in_sight(cx, "viewer").await?;
    let is_covered = viewer.is_some_and(|viewer| viewer.id.get() > message.id.get());
    let is_asked = reader == cx.player.id || matches!(cx.event.kind, EventKind::Command { .. });
    if is_covered || !is_asked {
        return Ok(None);
    }
    Ok(showing::load(cx, subject).await?.map(|study| (study, page)))
}

async fn last_acted_on(cx: &mut Context<'_>, kind: &str) -> Result<Option<OutboxMessage>> {
    let (Some(focus), chat) = (cx.player.focus, cx.chat.id) else {
        return Ok(None);
    };
    let viewers = cx.tx.outbox().telling_of(focus, kind).await?;
    let Some(viewer) = viewers.into_iter().rfind(|viewer| viewer.chat == chat) else {
        return Ok(None);
    };
    let board = cx.tx.outbox().about_in(focus, chat).await?;
    let is_in_sight = cx.tx.outbox().newest_subject(chat).await? == Some(focus)
        && board.is_none_or(|board| board.id.get() < viewer.id.get());
    Ok(is_in_sight.then_some(viewer))
}

/// A bare `/analyse` begins at the viewer's position.
pub(in crate::chat) async fn analyse(cx: &mut Context<'_>, words: &str) -> Handled {
    match open(cx).await?.filter(|_| words.is_empty()) {
        Some(viewer) => analysis::of_study(cx, &viewer.study, viewer.line, viewer.ply).await,
        None => analysis::command(cx, words).await,
    }
}

/// A move that the game has steps the viewer on, and any other legal move opens an analysis with
/// it. If it also fits a game that the person is playing here, they are asked.
pub(in crate::chat) async fn typed_move(cx: &mut Context<'_>, text: &str) -> Handled {
    if let Some((study, page)) = open_question(cx).await? {
        must_fit_no_game(cx, text).await?;
        cx.meant = Some(study.subject);
        return turning_point::typed(cx, &study, page, text).await;
    }
    // In a group, an onlooker's "c3-d4!" is talk.
    let is_command = matches!(cx.event.kind, EventKind::Command { .. });
    let viewer = open(cx).await?;
    let Some(viewer) =
        viewer.filter(|viewer| (viewer.is_own || is_command) && viewer.study.running().is_none())
    else {
        return requests::typed_move(cx, text).await;
    };
    let subject = viewer.study.subject;
    must_fit_no_game(cx, text).await?;
    cx.meant = Some(subject);
    let tree = annotations::prepared(cx, &viewer.study).await?.tree;
    let node = annotations::find(&tree, viewer.line, viewer.ply);
    let so_far = tree.line(node);
    let (position, ply) = (so_far.position(), so_far.len() + 1);
    let mv = read_move(&position, text)
        .map_err(|error| Stop::Refused(explain::bad_move(&error, &position, cx.language)))?;
    let mut children = tree.children(node).iter().copied();
    let Some(child) = children.find(|&child| tree.line(child).moves().last() == Some(&mv)) else {
        let mut made = analysis::from_study(cx, &viewer.study, viewer.line, viewer.ply).await?;
        return analysis::edit_and_post(cx, &mut made, Edit::Play(mv)).await;
    };
    cx.focus_on(subject).await?;
    cx.post(&ViewSpec::Viewer {
        subject,
        line: annotations::line_through(&tree, child),
        ply,
        jump: None,
        reader: cx.player.id,
    })
    .await
}

/// Asks which was meant if a move that is no reply also fits a game that the person is playing here.
async fn must_fit_no_game(cx: &mut Context<'_>, text: &str) -> Handled {
    if cx.event.reply_to.is_some() {
        return Ok(());
    }
    let (ask, mut games) = (Ask::Move(text), games_here(cx).await?);
    games.retain(|game| game.fits(ask));
    if games.is_empty() {
        return Ok(());
    }
    Err(question::which(cx, ask, Doubt::File, games).await?)
}

async fn games_here(cx: &mut Context<'_>) -> Handled<Vec<Playable>> {
    let mut here = Vec::new();
    for game in views::running(&mut cx.tx, cx.player.id).await? {
        if cx
            .tx
            .outbox()
            .about_in(game.into(), cx.chat.id)
            .await?
            .is_some()
        {
            here.push(Playable::lock(cx, game.into()).await?);
        }
    }
    Ok(here)
}
