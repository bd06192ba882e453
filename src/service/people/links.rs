//! Addresses of the live board, and the signed codes in them.
//!
//! A *code* names a game, a puzzle or an analysis. It cannot be guessed, and it signs nobody in.
//! A personal link is a code together with a token from [`sign_ins`](super::sign_ins).

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use aws_lc_rs::rand;
use jiff::Timestamp;

use super::sign_ins::{LinkToken, SignInId};
pub(crate) use super::signer::Signer;
use super::site::{GuestLimits, Site};
use crate::game::{AnalysisId, Subject};
use crate::service::Transaction;
use crate::store::Result;

/// Long enough to answer Telegram's question whether to download the file.
const DOWNLOAD_LIFETIME: Duration = Duration::from_mins(5);
/// What precedes a code in the argument of `/start`.
pub(crate) const START_PREFIX: &str = "live-";

/// An analysis, and the sign-in under which its file was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Download {
    pub analysis: AnalysisId,
    pub sign_in: SignInId,
}

impl Signer {
    pub(crate) async fn load(tx: &mut Transaction) -> Result<Self> {
        let mut fresh = [0; 32];
        rand::fill(&mut fresh).expect("the system gives random bytes");
        let secret = tx
            .db
            .signing_key()
            .get_or_insert(&hex::encode(fresh))
            .await?;
        Ok(Self::new(&secret))
    }

    pub(crate) fn code(&self, subject: Subject) -> String {
        self.sign("code", subject)
    }

    pub(crate) fn read_code(&self, code: &str) -> Option<Subject> {
        self.verify("code", code)?.parse().ok()
    }

    /// Lets its holder download one analysis for a few minutes. Telegram's app fetches the file
    /// itself, so the address has to carry the permission.
    pub(crate) fn ticket(&self, download: Download, now: Timestamp) -> String {
        let Download { analysis, sign_in } = download;
        let expires = (now + DOWNLOAD_LIFETIME).as_second();
        self.sign("download", format_args!("{analysis}-{sign_in}-{expires}"))
    }

    pub(crate) fn read_ticket(&self, ticket: &str, now: Timestamp) -> Option<Download> {
        let mut fields = self.verify("download", ticket)?.split('-');
        let download = Download {
            analysis: fields.next()?.parse().ok()?,
            sign_in: fields.next()?.parse().ok()?,
        };
        (now.as_second() < fields.next()?.parse().ok()?).then_some(download)
    }
}

/// Makes the addresses of the live board.
#[derive(Clone)]
pub(crate) struct BoardLinks {
    /// With no slash at its end. Empty for the browser chat, which is on the same site.
    pub site: String,
    pub signer: Signer,
    /// The bot's `t.me` address. Telegram's adapter sets it when it has connected.
    pub telegram_bot: Arc<OnceLock<String>>,
}

impl BoardLinks {
    /// For a Mini App, to which Telegram adds who has opened it.
    pub(crate) fn page(&self, subject: Subject) -> String {
        format!("{}/board/?game={}", self.site, self.signer.code(subject))
    }

    /// The app's Home, for a Mini App.
    pub(crate) fn home(&self) -> String {
        format!("{}/board/", self.site)
    }

    /// A personal link to Home.
    pub(crate) fn home_link(&self, token: &LinkToken, locale: &str) -> String {
        format!("{}#token={}&locale={locale}", self.home(), token.expose())
    }

    /// What the service needs to make invitations.
    pub(crate) fn with_guests(self, guests: Option<GuestLimits>) -> Site {
        Site {
            url: self.site,
            signer: self.signer,
            telegram_bot: self.telegram_bot,
            guests,
        }
    }

    /// A personal link or, with no token, an address for watching. The token is in the fragment,
    /// which a browser sends to no server or proxy.
    pub(crate) fn link(&self, subject: Subject, token: Option<&LinkToken>, locale: &str) -> String {
        let page = self.page(subject);
        match token {
            Some(token) => format!("{page}#token={}&locale={locale}", token.expose()),
            None => format!("{page}#locale={locale}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Id;

    const NOON: Timestamp = Timestamp::constant(1_800_000_000, 0);

    const DOWNLOAD: Download = Download {
        analysis: Id::new(0xabc),
        sign_in: Id::new(7),
    };

    #[test]
    fn a_ticket_names_its_download_until_it_expires() {
        let signer = Signer::new("key");
        let (ticket, end) = (signer.ticket(DOWNLOAD, NOON), NOON + DOWNLOAD_LIFETIME);
        let just_before = end - Duration::from_secs(1);
        assert_eq!(signer.read_ticket(&ticket, just_before), Some(DOWNLOAD));
        assert_eq!(signer.read_ticket(&ticket, end), None);
        assert_eq!(Signer::new("other").read_ticket(&ticket, NOON), None);
    }

    #[test]
    fn no_character_of_a_code_or_a_ticket_can_be_changed() {
        let (signer, subject) = (Signer::new("key"), Subject::new(i64::MAX));
        let (code, ticket) = (signer.code(subject), signer.ticket(DOWNLOAD, NOON));
        assert_eq!(signer.read_code(&code), Some(subject));
        assert!(START_PREFIX.len() + code.len() <= 64);
        for text in [&code, &ticket] {
            for (at, old) in text.char_indices() {
                let new = if old == '1' { '2' } else { '1' };
                let changed = format!("{}{new}{}", &text[..at], &text[at + 1..]);
                assert_eq!(signer.read_code(&changed), None);
                assert_eq!(signer.read_ticket(&changed, NOON), None);
            }
        }
        assert_eq!(signer.read_code(&subject.to_string()), None);
        assert_eq!(signer.read_code(&ticket), None);
    }
}
