//! Inline mode: a challenge that a person posts in any chat, and that is played in that message.

use super::challenge;
use crate::chat::input::arguments::Arguments;
use crate::chat::{Button, Command, Person, Platform, RateLimits, Text, say};
use crate::i18n::names::colour;
use crate::i18n::variants::FIRST_VARIANTS;
use crate::preferences::Preferences;
use crate::service::Transaction;
use crate::service::actor::Actor;
use crate::service::people::{bans, players};
use crate::service::play::challenges;
use crate::store::Result;

/// A message that a person may choose to post.
pub(crate) struct InlineOffer {
    pub id: String,
    pub title: String,
    pub description: String,
    pub text: Text,
    pub accept: Button,
}

pub(in crate::chat) async fn offers(
    tx: &mut Transaction,
    limits: Option<&RateLimits>,
    platform: Platform,
    person: &Person,
    query: &str,
) -> Result<Vec<InlineOffer>> {
    let (name, own_game) = (person.tidy_name(), person.language().own_game());
    let host = players::register(tx, platform, &person.account, &name, own_game).await?;
    if limits.is_some_and(|limits| !limits.admits_event(host.id))
        || bans::is_banned(tx, host.id).await?
    {
        return Ok(Vec::new());
    }
    let settings = Preferences::of(&host);
    let language = settings.language.unwrap_or(person.language());
    // A half-typed word is no mistake: offer the usual games until it makes sense.
    let mut arguments = Arguments::read(query, Command::Challenge, language).unwrap_or_default();
    let mut variants = language.variants().map(Some).to_vec();
    variants.sort_by_key(|&variant| variant != Some(settings.variant));
    variants.truncate(FIRST_VARIANTS);
    if arguments.variant.is_some() || arguments.fen.is_some() {
        variants = vec![arguments.variant];
    }

    let terms = variants.into_iter().filter_map(|variant| {
        arguments.variant = variant;
        arguments.terms(&settings, language).ok()
    });
    let actor = Actor::new(host.id, platform, &person.account);
    let issued = challenges::issue_reusable(tx, &actor, &terms.collect::<Vec<_>>()).await?;
    let offers = issued.iter().map(|challenge| InlineOffer {
        id: challenge.id.to_string(),
        title: challenge::summary(&challenge.terms, language),
        description: say!(
            language,
            "inline-description",
            side = colour(challenge.terms.side)
        ),
        text: challenge::announcement(challenge, &language.player(&host), language),
        accept: challenge::accept_button(challenge, language),
    });
    Ok(offers.collect())
}
