//! Working on a puzzle in a chat: moves, hints and the answer. In a group it is a race.

use std::time::Duration;

use crate::chat::context::Context;
use crate::chat::error::{Handled, Stop};
use crate::chat::input::callback_data::Key;
use crate::chat::output::keyboard::{Entry, MoveKeyboard};
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::people::settings;
use crate::game::PuzzleId;
use crate::i18n::explain;
use crate::model::{Puzzle, Refuted};
use crate::rules::Move;
use crate::service::training::puzzle_view::Mode;
use crate::service::training::puzzles::{Attempt, Solving};
use crate::store::messages::from_json;

fn spec(cx: &Context<'_>, puzzle: PuzzleId, keyboard: MoveKeyboard) -> ViewSpec {
    ViewSpec::Puzzle {
        puzzle,
        keyboard,
        reader: cx.player.id,
    }
}

pub(in crate::chat) async fn repost(cx: &mut Context<'_>, puzzle: &Puzzle) -> Handled {
    post(cx, puzzle.id).await
}

async fn post(cx: &mut Context<'_>, id: PuzzleId) -> Handled {
    cx.focus_on(id.into()).await?;
    let spec = spec(cx, id, MoveKeyboard::default());
    cx.post_live(id.into(), &spec, Duration::ZERO).await
}

pub(in crate::chat) async fn typed(
    cx: &mut Context<'_>,
    mut solving: Solving,
    mv: Move,
) -> Handled {
    let plies = solving.puzzle.progress.plies;
    let attempt = attempt(cx, &mut solving, mv).await?;
    let is_refuted = is_refuted(&solving, &attempt);
    if !is_refuted && let Attempt::Wrong(refuted) = &attempt {
        tell_wrong(cx, &solving, refuted).await?;
    }
    match is_refuted || has_moved(&solving, plies) {
        true => post(cx, solving.current()).await,
        false => Ok(()),
    }
}

pub(in crate::chat) async fn tapped(
    cx: &mut Context<'_>,
    id: PuzzleId,
    plies: usize,
    key: &Key,
) -> Handled {
    let mut solving = Solving::lock(&mut cx.tx, &cx.actor, id).await?;
    solving.may_try_at(&cx.tx, plies)?;
    let message = cx
        .tx
        .outbox()
        .about_in(id.into(), cx.chat.id)
        .await?
        .ok_or_else(|| cx.dead_button())?;
    let shown = match from_json(&message.spec)? {
        ViewSpec::Puzzle { keyboard, .. } => keyboard,
        _ => MoveKeyboard::default(),
    };
    let position = solving.puzzle.position();
    let mut is_changed = matches!(key, Key::Arrows | Key::List);
    let keyboard = match shown.press(&position, key) {
        Ok(Entry::Move(mv)) => {
            let attempt = attempt(cx, &mut solving, mv).await?;
            if let Attempt::Wrong(refuted) = &attempt {
                tell_wrong(cx, &solving, refuted).await?;
            }
            is_changed = is_refuted(&solving, &attempt) || has_moved(&solving, plies);
            MoveKeyboard::default()
        }
        Ok(Entry::Keyboard(keyboard)) => keyboard,
        Ok(Entry::Switch(keyboard)) => {
            settings::switch_keyboard(cx, keyboard).await?;
            shown
        }
        Err(error) => {
            return Err(Stop::Refused(explain::bad_move(
                &error,
                &position,
                cx.language,
            )));
        }
    };
    let current = solving.current();
    cx.focus_on(current.into()).await?;
    if is_changed || keyboard != shown {
        let spec = spec(cx, current, keyboard).json();
        let outbox = cx.tx.outbox();
        (outbox.rewrite(message.id, Some(current.into()), &spec)).await?;
    }
    Ok(())
}

pub(in crate::chat) async fn typed_hint(cx: &mut Context<'_>, mut solving: Solving) -> Handled {
    solving.hint(&mut cx.tx).await?;
    cx.make_room().await?;
    post(cx, solving.puzzle.id).await
}

/// `has_idea` is whether the idea had been given when the button was sent.
pub(in crate::chat) async fn tapped_hint(
    cx: &mut Context<'_>,
    id: PuzzleId,
    plies: usize,
    has_idea: bool,
) -> Handled {
    let mut solving = Solving::lock(&mut cx.tx, &cx.actor, id).await?;
    solving.may_try_at(&cx.tx, plies)?;
    // A double tap must not go on to give the move away.
    if solving.puzzle.progress.hint.is_some() != has_idea {
        return Err(Stop::Ignored);
    }
    solving.hint(&mut cx.tx).await?;
    refresh(cx, id).await
}

pub(in crate::chat) async fn reveal(cx: &mut Context<'_>, id: PuzzleId) -> Handled {
    let mut solving = Solving::lock(&mut cx.tx, &cx.actor, id).await?;
    solving.reveal(&mut cx.tx).await?;
    refresh(cx, solving.current()).await
}

async fn refresh(cx: &mut Context<'_>, id: PuzzleId) -> Handled {
    cx.focus_on(id.into()).await?;
    Ok(cx.tx.outbox().refresh(id.into(), Duration::ZERO).await?)
}

async fn attempt(cx: &mut Context<'_>, solving: &mut Solving, mv: Move) -> Handled<Attempt> {
    let judgement = match solving.inquiry(&mut cx.tx, mv).await? {
        Some(inquiry) => cx.prepare(inquiry.clone(), |service| async move {
            Ok(inquiry.judge(&service).await)
        })?,
        None => None,
    };
    Ok(solving.attempt(&mut cx.tx, mv, judgement).await?)
}

/// Whether the board now shows a wrong move's refutation.
fn is_refuted(solving: &Solving, attempt: &Attempt) -> bool {
    solving.mode == Mode::Alone && matches!(attempt, Attempt::Wrong(_))
}

fn has_moved(solving: &Solving, plies_before: usize) -> bool {
    solving.puzzle.progress.plies != plies_before || solving.puzzle.is_over()
}

async fn tell_wrong(cx: &mut Context<'_>, solving: &Solving, refuted: &Refuted) -> Handled {
    let text = (cx.language).wrong_move(&solving.puzzle, solving.mode, refuted);
    Ok(cx.tell(text).await?)
}
