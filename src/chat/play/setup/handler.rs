//! Opening the terms, changing them, and offering the game.

use crate::chat::context::Context;
use crate::chat::error::{Handled, Stop};
use crate::chat::input::arguments::Arguments;
use crate::chat::input::callback_data::{Opponent, SetupStep};
use crate::chat::output::terms_sheet::{Draft, Sheet};
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::people::settings;
use crate::chat::play::{against_bot, challenge, seek};
use crate::game::{ChallengeId, PlayerId};
use crate::service::play::ladder;

/// Posts the person's usual terms, at the level that fits them.
pub(in crate::chat) async fn open(cx: &mut Context<'_>, opponent: Opponent) -> Handled {
    let progress = ladder::of(&mut cx.tx, &cx.actor).await?;
    let usual = Arguments {
        level: Some(progress.fitting(cx.settings.level)),
        ..Arguments::default()
    };
    let spec = sheet(cx, opponent, &usual, SetupStep::Summary).await?;
    cx.post(&spec).await
}

/// Cancels an invitation, and posts its terms to be changed.
pub(in crate::chat) async fn change_challenge(cx: &mut Context<'_>, id: ChallengeId) -> Handled {
    let cancelled = challenge::cancel(cx, id).await?;
    let opponent = match cancelled.count {
        Some(_) => Opponent::Match,
        None => Opponent::Friend,
    };
    let spec = sheet(cx, opponent, &cancelled, SetupStep::Summary).await?;
    cx.post(&spec).await
}

pub(in crate::chat) async fn tapped(
    cx: &mut Context<'_>,
    player: PlayerId,
    opponent: Opponent,
    step: SetupStep,
    words: &str,
) -> Handled {
    cx.must_be(player)?;
    let command = opponent.command();
    let arguments = Arguments::read(words, command, cx.language).map_err(Stop::Refused)?;
    match step {
        SetupStep::Start => {
            settings::welcome_newcomer(cx).await?;
            match opponent {
                Opponent::Bot => against_bot::against_bot(cx, &arguments).await?,
                Opponent::Stranger => seek::command(cx, words).await?,
                Opponent::Friend | Opponent::Match => {
                    challenge::issue(cx, command, words, None).await?
                }
            }
            cx.replace(&ViewSpec::Stripped).await
        }
        SetupStep::Reopen => {
            seek::cancel(cx, player).await?;
            let spec = sheet(cx, opponent, &arguments, SetupStep::Summary).await?;
            cx.post(&spec).await
        }
        page => {
            let spec = sheet(cx, opponent, &arguments, page).await?;
            cx.replace(&spec).await
        }
    }
}

async fn sheet(
    cx: &mut Context<'_>,
    opponent: Opponent,
    arguments: &Arguments,
    page: SetupStep,
) -> Handled<ViewSpec> {
    let ladder::Progress { beaten, next } = ladder::of(&mut cx.tx, &cx.actor).await?;
    Ok(ViewSpec::Setup(Sheet {
        draft: Draft::new(cx.player.id, opponent, arguments, &cx.settings),
        page,
        beaten,
        next,
    }))
}
