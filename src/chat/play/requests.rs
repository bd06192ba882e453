//! What is typed to a game, a puzzle or an analysis: a move, `/draw`, `/undo`, `/resign`, `/hint` and `/board`.

use super::board::messages;
use crate::chat::context::Context;
use crate::chat::error::{Handled, Stop};
use crate::chat::input::callback_data::Request;
use crate::chat::output::view_spec::{Panel, ViewSpec};
use crate::chat::question::{Ask, Playable};
use crate::chat::study::analysis;
use crate::chat::target;
use crate::chat::training::puzzle;
use crate::game::{PlayerId, Subject, ordered_moves};
use crate::i18n::explain;
use crate::notation::read_move;
use crate::rules::{Move, Position};
use crate::service::Refusal;
use crate::service::play::games::Seated;
use crate::service::play::hints;
use crate::service::play::views;
use crate::service::study::analyses::Edit;

pub(in crate::chat) async fn typed(cx: &mut Context<'_>, request: &Request) -> Handled {
    let ask = Ask::Request(request);
    let playable = target::playable(cx, ask).await?;
    perform(cx, playable, ask).await
}

pub(in crate::chat) async fn typed_move(cx: &mut Context<'_>, text: &str) -> Handled {
    let ask = Ask::Move(text);
    let playable = target::playable(cx, ask).await?;
    perform(cx, playable, ask).await
}

/// The answer to the question of which game was meant.
pub(in crate::chat) async fn chosen(
    cx: &mut Context<'_>,
    player: PlayerId,
    subject: Subject,
    revision: u32,
    request: &Request,
) -> Handled {
    cx.must_be(player)?;
    let playable = Playable::lock(cx, subject).await?;
    if *request != Request::Board {
        playable.must_be_at(revision)?;
    }
    perform(cx, playable, Ask::Request(request)).await?;
    cx.replace(&ViewSpec::Stripped).await
}

async fn perform(cx: &mut Context<'_>, playable: Playable, ask: Ask<'_>) -> Handled {
    cx.focus_on(playable.subject()).await?;
    match (playable, ask) {
        (Playable::Game(seated), _) => in_game(cx, *seated, ask).await,
        (Playable::Analysis(own), Ask::Request(Request::Board | Request::Hint)) => {
            analysis::post(cx, &own).await
        }
        (Playable::Analysis(mut own), Ask::Request(Request::Undo)) => {
            let back = own
                .game
                .tree
                .parent(own.cursor)
                .ok_or(Refusal::AtTheStart)?;
            analysis::edit_and_post(cx, &mut own, Edit::Go(back)).await
        }
        (Playable::Analysis(mut own), _) => {
            let mv = the_move(cx, &own.position(), ask)?;
            analysis::edit_and_post(cx, &mut own, Edit::Play(mv)).await
        }
        (Playable::Puzzle(solving), Ask::Request(Request::Board)) => {
            cx.make_room().await?;
            puzzle::repost(cx, &solving.puzzle).await
        }
        (Playable::Puzzle(solving), Ask::Request(Request::Hint)) => {
            puzzle::typed_hint(cx, *solving).await
        }
        (Playable::Puzzle(solving), _) => {
            solving.may_try(&cx.tx)?;
            let mv = the_move(cx, &solving.puzzle.position(), ask)?;
            puzzle::typed(cx, *solving, mv).await
        }
    }
}

async fn in_game(cx: &mut Context<'_>, mut seated: Seated, ask: Ask<'_>) -> Handled {
    let (mut panel, mut wait) = (Panel::default(), None);
    let was_over = seated.game.is_over();
    match ask {
        Ask::Move(_) | Ask::Request(Request::Move(_)) => {
            seated.must_have_the_turn()?;
            let mv = the_move(cx, &seated.game.position(), ask)?;
            seated.play(&mut cx.tx, mv).await?;
        }
        Ask::Request(Request::Draw) => seated.draw(&mut cx.tx).await?,
        Ask::Request(Request::Undo) => seated.take_back(&mut cx.tx).await?,
        Ask::Request(Request::Resign) => seated.resign(&mut cx.tx).await?,
        Ask::Request(Request::AskToResign) => {
            seated.must_be_running()?;
            cx.make_room().await?;
            panel = panel.at(seated.game.revision);
            panel.resigning = Some(seated.side);
        }
        Ask::Request(Request::Hint) => {
            hints::ask(&mut cx.tx, &mut seated, cx.chat.id).await?;
            wait = Some(messages::WAIT_FOR_HINT);
        }
        Ask::Request(Request::Board) => cx.make_room().await?,
    }
    let (game, wait) = (
        seated.game.id,
        wait.unwrap_or(messages::delay(&seated.game)),
    );
    cx.post_board(game.into(), &ViewSpec::Board { game, panel }, wait)
        .await?;
    // A match's next game belongs below the board of the one that has just ended.
    if let Some(next) = seated.game.state.rematch.filter(|_| !was_over)
        && let Some(next) = views::game(&mut cx.tx, cx.reader, next).await?
    {
        messages::post(cx, &next).await?;
    }
    Ok(())
}

fn the_move(cx: &Context<'_>, position: &Position, ask: Ask<'_>) -> Handled<Move> {
    match ask {
        Ask::Move(text) => read_move(position, text)
            .map_err(|error| Stop::Refused(explain::bad_move(&error, position, cx.language))),
        Ask::Request(&Request::Move(index)) => ordered_moves(position)
            .get(index)
            .copied()
            .ok_or_else(|| cx.dead_button()),
        Ask::Request(_) => Err(cx.dead_button()),
    }
}
