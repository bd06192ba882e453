//! Which feature an event is for.

use super::card::Card;
use super::features::{
    challenge, export, forget, games, hint, import, library, moves, offers, play, puzzle, review,
    rulebook, settings, stats, top, viewer,
};
use super::study::Study;
use super::tap::{Press, Tap, Use};
use super::visit::{Handled, Stop, Visit};
use super::{ChatKind, Command, Deed, Event, Target, board, say};
use crate::game::Proposal;
use crate::notation::TypedMove;

/// Whether an event is people talking among themselves, which the bot neither answers nor stores.
pub(super) fn is_small_talk(event: &Event) -> bool {
    let to_the_bot = event.reply_to.is_some();
    event.place.kind != ChatKind::Private
        && match &event.deed {
            Deed::Text(text) => {
                !(to_the_bot
                    && (text.parse::<TypedMove>().is_ok() || import::looks_like_a_game(text)))
            }
            Deed::File { name, .. } => !name.to_lowercase().ends_with(".pdn"),
            Deed::Command { .. } | Deed::Tap(_) => false,
        }
}

pub(super) async fn event(visit: &mut Visit<'_>) -> Handled {
    let event = visit.event;
    let only_reads = matches!(
        event.deed,
        Deed::Command {
            command: Command::Start | Command::Help | Command::Rules | Command::Top,
            ..
        }
    );
    if event.from.is_crowd && !only_reads {
        return Err(Stop::Refused(say!(visit.language, "crowd")));
    }
    match &event.deed {
        Deed::Command {
            command: name,
            arguments,
            target,
        } => command(visit, *name, arguments.trim(), target.as_ref()).await,
        Deed::Tap(data) => tap(visit, data.parse().map_err(|_| visit.dead_button())?).await,
        Deed::File { size, handle, .. } => import::file(visit, *size, handle).await,
        Deed::Text(text) if text.parse::<TypedMove>().is_ok() => moves::typed(visit, text).await,
        Deed::Text(text) if import::looks_like_a_game(text) => import::pasted(visit, text).await,
        Deed::Text(text) if challenge::is_code(text) => challenge::join(visit, text).await,
        Deed::Text(_) => Err(Stop::Refused(say!(visit.language, "not-understood"))),
    }
}

async fn command(
    visit: &mut Visit<'_>,
    command: Command,
    arguments: &str,
    target: Option<&Target>,
) -> Handled {
    let player = visit.player.id;
    match command {
        Command::Start if challenge::is_code(arguments) && !visit.event.from.is_crowd => {
            challenge::join(visit, arguments).await
        }
        Command::Start => visit.post(&Card::Welcome).await,
        Command::Help => visit.post(&Card::Help).await,
        Command::Rules => rulebook::open(visit, arguments).await,
        Command::Play => play::command(visit, arguments).await,
        Command::Challenge => challenge::issue(visit, arguments, target).await,
        Command::Join => challenge::join(visit, arguments).await,
        Command::Move => moves::typed(visit, arguments).await,
        Command::Board => board::command(visit).await,
        Command::Draw => offers::typed(visit, Proposal::Draw).await,
        Command::Undo => offers::typed(visit, Proposal::TakeBack).await,
        Command::Resign => offers::resign(visit).await,
        Command::Hint => hint::command(visit).await,
        Command::Games => visit.post(&Card::Games { player, page: 0 }).await,
        Command::Stats => visit.post(&Card::Stats { player, page: 0 }).await,
        Command::Top => top::open(visit, arguments).await,
        Command::Settings => visit.post(&Card::Settings { player, open: None }).await,
        Command::Forget => visit.post(&Card::Forget(player)).await,
        Command::Puzzle => puzzle::set(visit, arguments).await,
        Command::Open => import::pasted(visit, arguments).await,
        Command::Pdn => current_study(visit, Use::Pdn).await,
        Command::Replay => current_study(visit, Use::Replay).await,
        Command::Review => current_study(visit, Use::Review).await,
    }
}

async fn tap(visit: &mut Visit<'_>, tap: Tap) -> Handled {
    match tap {
        Tap::Board(game, revision, press) => {
            let seated = &mut board::tapped(visit, game, revision).await?;
            match press {
                Press::Key(key) => moves::tapped(visit, seated, &key).await,
                Press::Draw => offers::propose(visit, seated, Proposal::Draw).await,
                Press::TakeBack => offers::propose(visit, seated, Proposal::TakeBack).await,
                Press::Decline => offers::decline(visit, seated).await,
                Press::Resign => offers::ask_to_confirm(visit, seated).await,
                Press::ResignForSure => offers::confirm(visit, seated, true).await,
                Press::PlayOn => offers::confirm(visit, seated, false).await,
                Press::Hint => hint::ask(visit, seated).await,
                Press::Rematch => offers::rematch(visit, seated).await,
            }
        }
        Tap::Challenge(id, reply) => challenge::reply(visit, id, &reply).await,
        Tap::Forget(player, sure) => forget::confirm(visit, player, sure).await,
        Tap::Games(player, page) => games::turn_page(visit, player, page).await,
        Tap::Library(upload, page) => library::turn_page(visit, upload, page).await,
        Tap::Puzzle(id, plies, key) => puzzle::tapped(visit, id, plies, &key).await,
        Tap::PuzzleAnswer(id) => puzzle::reveal(visit, id).await,
        Tap::Rules(variant, page) => {
            visit
                .replace(&Card::Rules {
                    variant,
                    page,
                    reader: visit.player.id,
                })
                .await
        }
        Tap::Settings(player, choice) => settings::choose(visit, player, choice).await,
        Tap::Stats(player, page) => stats::turn_page(visit, player, page).await,
        Tap::Top(variant) => visit.replace(&Card::Top(variant)).await,
        Tap::Study(subject, with) => {
            let found = Study::tapped(visit, subject).await?;
            study(visit, &found, with).await
        }
        Tap::Run(name, arguments) => command(visit, name, &arguments, None).await,
    }
}

async fn current_study(visit: &mut Visit<'_>, with: Use) -> Handled {
    let current = Study::current(visit).await?;
    study(visit, &current, with).await
}

async fn study(visit: &mut Visit<'_>, study: &Study, with: Use) -> Handled {
    match with {
        Use::Open => viewer::open(visit, study).await,
        Use::Step(ply, by) => viewer::step(visit, study, ply, by).await,
        Use::PlayFrom(ply) => play::from_study(visit, study, ply).await,
        Use::Review => review::ask(visit, study).await,
        Use::ReviewPage(page) => review::turn_page(visit, study, page).await,
        Use::Replay => export::replay(visit, study).await,
        Use::Pdn => visit.post(&Card::Pdn(study.subject)).await,
    }
}
