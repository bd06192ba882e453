//! `/play`: a game against the bot.

use super::board::messages;
use super::game_thread;
use crate::chat::context::Context;
use crate::chat::error::{Handled, Stop};
use crate::chat::input::arguments::Arguments;
use crate::chat::{Command, Target, say};
use crate::engine::Level;
use crate::game::Terms;
use crate::rules::Position;
use crate::service::play::{games, ladder};
use crate::service::study::studies::Study;

pub(in crate::chat) async fn command(
    cx: &mut Context<'_>,
    arguments: &str,
    target: Option<&Target>,
) -> Handled {
    let arguments =
        Arguments::read(arguments, Command::Play, cx.language).map_err(Stop::Refused)?;
    if arguments.handle.is_some()
        || matches!(target, Some(Target::Person(person)) if person.account != cx.event.from.account)
    {
        return Err(Stop::Refused(say!(cx.language, "play-is-for-the-bot")));
    }
    against_bot(cx, &arguments).await
}

pub(in crate::chat) async fn against_bot(cx: &mut Context<'_>, arguments: &Arguments) -> Handled {
    let terms = arguments
        .terms(&cx.settings, cx.language)
        .map_err(Stop::Refused)?;
    start(cx, &terms, arguments.level).await
}

/// A game on the person's usual terms, at the level that fits them.
pub(in crate::chat) async fn quick_game(cx: &mut Context<'_>) -> Handled {
    let progress = ladder::of(&mut cx.tx, &cx.actor).await?;
    let arguments = Arguments {
        level: Some(progress.fitting(cx.settings.level)),
        ..Arguments::default()
    };
    against_bot(cx, &arguments).await
}

/// "Play from here": a game from a position of a study. From a game of their own, the person
/// keeps their colour and the bot its level. Otherwise they take the side to move.
pub(in crate::chat) async fn from_study(
    cx: &mut Context<'_>,
    study: &Study,
    ply: usize,
) -> Handled {
    let start_at = *study
        .line()
        .positions()
        .get(ply)
        .ok_or_else(|| cx.dead_button())?;
    let own = study
        .game()
        .and_then(|game| Some((game, game.side_of(cx.player.id)?)));
    let level = own.and_then(|(game, _)| Level::new(game.bot()?.1));
    let side = own.map_or(start_at.turn(), |(_, side)| side);
    start(cx, &Terms::untimed(start_at, side), level).await
}

/// The person takes the side to move.
pub(in crate::chat) async fn from_position(cx: &mut Context<'_>, position: Position) -> Handled {
    start(cx, &Terms::untimed(position, position.turn()), None).await
}

async fn start(cx: &mut Context<'_>, terms: &Terms, level: Option<Level>) -> Handled {
    cx.make_room().await?;
    let level = level.unwrap_or(cx.settings.level);
    let game = games::start_against_bot(&mut cx.tx, &cx.actor, terms, level).await?;
    messages::enrol(&mut cx.tx, &game, cx.chat.id).await?;
    game_thread::post_new_game(cx, &game).await
}
