//! Who is at a socket.

use axum::extract::ws::Utf8Bytes;
use jiff::Timestamp;

use crate::engine::Level;
use crate::game::PlayerId;
use crate::i18n::{Language, explain, say, tidy};
use crate::model::Platform;
use crate::preferences::Preferences;
use crate::priority::Priority;
use crate::render::Theme;
use crate::rules::Side;
use crate::service::Transaction;
use crate::service::actor::Actor;
use crate::service::people::guests;
use crate::service::people::sign_ins::{self, Launch, SignIn};
use crate::service::{self, Refusal};
use crate::web::context::Context;
use crate::web::socket::error::{Close, Result, refusable};
use crate::web::socket::protocol::{Credential, Event, Hello};

const LONGEST_NAME: usize = 40;

pub(in crate::web) struct Viewer {
    /// None for somebody who has come by an address for watching.
    pub sign_in: Option<SignIn>,
    /// None also for somebody who has never used the bot. To watch, they need not be stored.
    pub player: Option<PlayerId>,
    pub language: Language,
    pub theme: Theme,
    pub level: Level,
}

pub(in crate::web) async fn identify(cx: &Context, hello: &Hello) -> Result<Viewer> {
    let (sign_in, player, locale) = match &hello.credential {
        None => (None, None, None),
        Some(Credential::Link { token, browser }) => {
            let (sign_in, player) = sign_ins::by_link(&cx.service, token, browser).await?;
            (Some(sign_in), Some(player), None)
        }
        // A browser whose guest has been erased is like any other, so a new invitation works in it.
        Some(Credential::Guest(secret)) => {
            let (sign_in, player) = guests::sign_in(&cx.service, secret).await?.unzip();
            (sign_in, player, None)
        }
        Some(Credential::Telegram(data)) => {
            let key = cx.launch_key.as_ref().ok_or(Close::Unauthorized)?;
            let data = (key.verify(data, Timestamp::now())).ok_or(Close::Unauthorized)?;
            let locale = data.user.language_code;
            let launch = Launch {
                own_game: Language::of(locale.as_deref().unwrap_or(&hello.locale)).own_game(),
                account: (Platform::Telegram, data.user.id.to_string()),
                name: tidy(&data.user.first_name, LONGEST_NAME),
                handle: data.user.username,
                signature: data.signature,
                time_left: data.time_left,
            };
            let (sign_in, player) = sign_ins::by_launch(&cx.service, launch).await?;
            (Some(sign_in), player, locale)
        }
    };
    let preferences = player.as_ref().map(Preferences::of).unwrap_or_default();
    let app_language = Language::of(locale.as_deref().unwrap_or(&hello.locale));
    Ok(Viewer {
        sign_in,
        player: player.map(|player| player.id),
        language: preferences.language.unwrap_or(app_language),
        theme: preferences.theme,
        level: preferences.level,
    })
}

impl Viewer {
    pub(in crate::web) fn is_guest(&self) -> bool {
        (self.sign_in.as_ref()).is_some_and(|who| who.account.0 == Platform::Guest)
    }

    /// Their name as others see it, if they are signed in.
    pub(in crate::web) fn name(&self) -> Option<String> {
        let name = &self.sign_in.as_ref()?.name;
        Some(match self.is_guest() {
            true => self.language.guest(name),
            false => name.clone(),
        })
    }

    /// Refuses somebody who may only watch.
    pub(in crate::web) fn signed_in(&self) -> service::Result<&SignIn> {
        Ok(self.sign_in.as_ref().ok_or(Refusal::SignedOut)?)
    }

    /// Begins a transaction on the person's behalf, if their sign-in still holds.
    pub(in crate::web) async fn begin(
        &self,
        cx: &Context,
        priority: Priority,
    ) -> service::Result<(Transaction, Actor)> {
        self.signed_in()?.begin(&cx.service, priority).await
    }

    /// The same for a read.
    pub(in crate::web) async fn read(&self, cx: &Context) -> service::Result<(Transaction, Actor)> {
        self.signed_in()?.read(&cx.service).await
    }

    pub(in crate::web) fn welcome(&self, side: Option<Side>) -> Utf8Bytes {
        Event::Welcome {
            language: self.language,
            theme: self.theme,
            side,
            is_signed_in: self.sign_in.is_some(),
        }
        .encode()
    }

    pub(in crate::web) fn refused(&self, refusal: Refusal) -> Utf8Bytes {
        let text = self.explain(refusal);
        Event::Refused { text }.encode()
    }

    /// Sends the page to the code of what has just been made, or says why it was not.
    pub(in crate::web) fn sent_to(&self, made: service::Result<String>) -> Result<Utf8Bytes> {
        Ok(match refusable(made)? {
            Ok(code) => Event::Open { code }.encode(),
            Err(why) => self.refused(why),
        })
    }

    pub(in crate::web) fn explain(&self, refusal: Refusal) -> String {
        match refusal {
            Refusal::Stale => say!(self.language, "live-stale"),
            _ => explain::refusal(refusal, self.language),
        }
    }
}
