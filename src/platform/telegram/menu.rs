//! The command menu, in each language.

use backon::Retryable;
use teloxide::RequestError;
use teloxide::requests::Requester;
use teloxide::types::BotCommand;

use super::api::Api;
use crate::chat::{Command, Language};
use crate::outbox::Failure;
use crate::platform::BACKOFF;

/// Tries until Telegram has taken the menus, or refused them. Games do not wait for it.
pub(super) async fn publish(api: &Api) {
    let published = (|| async { set(api).await.map_err(|error| api.failure(&error)) })
        .retry(BACKOFF)
        .adjust(|failure, backoff| match failure {
            Failure::Wait(pause) => Some(*pause),
            Failure::Unavailable(_) => backoff,
            _ => None,
        });
    if let Err(refusal) = published.await {
        tracing::warn!(%refusal, "Telegram has no command menu");
    }
}

async fn set(api: &Api) -> Result<(), RequestError> {
    for language in Language::ALL {
        let entry = |command: Command| BotCommand::new(command.name(), command.describe(language));
        let mut request = api.bot.set_my_commands(Command::offered().map(entry));
        request.language_code = language_code(language).map(String::from);
        request.await?;
    }
    Ok(())
}

/// Telegram shows a text with no language code to users whose language has none of its own.
pub(super) fn language_code(language: Language) -> Option<&'static str> {
    (language != Language::default()).then(|| language.code())
}
