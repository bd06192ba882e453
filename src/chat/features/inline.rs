//! Inline mode: a challenge that a person posts in any chat, and that is played in that message.

use super::challenge;
use super::settings::Settings;
use crate::chat::arguments::Arguments;
use crate::chat::names::colour;
use crate::chat::{Button, Caps, Person, Platform, Text, say};
use crate::game::Challenge;
use crate::rules::Variant;
use crate::store::{Result, Tx, new_id};

/// Each keystroke is a query, and each set of terms is a row. A person's oldest row is not reused
/// for other terms, as it may have been posted, so past this many they get no new ones.
const MOST_OPEN: usize = 60;

/// A message that a person may choose to post.
pub(crate) struct InlineOffer {
    pub id: String,
    pub title: String,
    pub description: String,
    pub text: Text,
    pub accept: Button,
}

pub(in crate::chat) async fn offers(
    tx: &mut Tx,
    caps: Option<&Caps>,
    platform: Platform,
    person: &Person,
    query: &str,
) -> Result<Vec<InlineOffer>> {
    let host = tx
        .meet(platform, &person.account, &person.tidy_name())
        .await?;
    if caps.is_some_and(|caps| !caps.admits_event(host.id)) {
        return Ok(Vec::new());
    }
    let settings = Settings::of(&host);
    let language = settings.language.unwrap_or(person.language());
    // A half-typed word is no mistake: offer the usual games until it makes sense.
    let mut arguments = Arguments::read(query, language).unwrap_or_default();
    let mut variants = Variant::ALL.map(Some).to_vec();
    variants.sort_by_key(|&variant| variant != Some(settings.variant));
    if arguments.variant.is_some() || arguments.fen.is_some() {
        variants = vec![arguments.variant];
    }

    let open = tx.open_challenges(host.id).await?;
    let mut offers = Vec::new();
    for variant in variants {
        arguments.variant = variant;
        let Ok(terms) = arguments.terms(&settings, language) else {
            continue;
        };
        let id = match open
            .iter()
            .find(|challenge| challenge.inline && challenge.terms == terms)
        {
            Some(same) => same.id,
            None if open.len() < MOST_OPEN => new_id(),
            None => continue,
        };
        let expires = tx.now() + Challenge::lifetime(&terms, false);
        let challenge = Challenge {
            id,
            host: host.id,
            terms,
            invitee: None,
            code: None,
            inline: true,
            expires,
            fate: None,
        };
        tx.save_challenge(&challenge).await?;
        offers.push(InlineOffer {
            id: id.to_string(),
            title: language.terms(terms.start.variant(), terms.clock),
            description: say!(language, "inline-description", side = colour(terms.side)),
            text: challenge::announcement(&challenge, &language.player(&host), language),
            accept: challenge::accept_button(&challenge, language),
        });
    }
    Ok(offers)
}
