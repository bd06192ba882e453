//! Challenging a friend by a link, and answering a challenge.

use serde::{Deserialize, Serialize};

use super::terms::ChosenTerms;
use crate::game::Challenge;
use crate::i18n::names::colour;
use crate::i18n::{Language, say};
use crate::priority::Priority;
use crate::service::Refusal;
use crate::service::people::invitations;
use crate::service::play::challenges::{self, Audience, Open};
use crate::web::api::{Call, Result};
use crate::web::context::Context;
use crate::web::people::auth::Viewer;

/// "Russian draughts · 5+3 · Match of 4 games".
pub(super) fn summary(challenge: &Challenge, language: Language) -> String {
    let terms = challenge.terms;
    let offered = language.offered(terms.start.variant(), terms.clock, terms.is_casual);
    match challenge.games {
        Some(games) => format!(
            "{offered} · {}",
            say!(language, "match-length", games = games)
        ),
        None => offered,
    }
}

/// It is answered with the challenge's code.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct IssueChallenge {
    terms: ChosenTerms,
    /// How many games, if it is to a match.
    games: Option<u8>,
}

impl Call for IssueChallenge {
    const NAME: &str = "issue_challenge";
    type Reply = String;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<String> {
        let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
        let terms = self.terms.adopt(&mut tx, &actor, viewer.language).await?;
        let issued = challenges::issue(&mut tx, &actor, terms, self.games, Audience::CodeHolder);
        let id = issued.await?.id;
        tx.commit().await?;
        Ok(cx.signer.code(id.into()))
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GetChallenge {
    code: String,
}

/// A challenge as its host or its invitee sees it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ShownChallenge {
    is_own: bool,
    /// Who challenges whom.
    heading: String,
    terms: String,
    colour: String,
    /// How long it stays open, or what became of it.
    status: String,
    is_open: bool,
    invitation: Option<Invitation>,
}

/// What the host passes on.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ChallengeInvitation"))]
struct Invitation {
    url: String,
    words: String,
    /// What a friend can send to the bot in place of opening the link.
    command: String,
}

impl Call for GetChallenge {
    const NAME: &str = "challenge";
    type Reply = ShownChallenge;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<ShownChallenge> {
        let id = cx.signer.read_code(&self.code).ok_or(Refusal::NotFound)?;
        let ((mut tx, actor), language) = (viewer.read(cx).await?, viewer.language);
        let shown = challenges::view_own(&mut tx, &actor, id.as_id()).await?;
        let (challenge, host) = (&shown.challenge, language.player(&shown.host));
        let (fate, terms) = (challenge.fate_at(tx.now()), summary(challenge, language));
        let link = invitations::to_challenge(&tx, challenge).filter(|_| fate.is_none());
        let invitation = link
            .zip(challenge.code.as_ref())
            .map(|(link, code)| Invitation {
                url: link.url,
                words: say!(language, "app-invitation", terms = terms.clone()),
                command: format!("/join {code}"),
            });
        let side = colour(challenge.terms.side);
        Ok(ShownChallenge {
            is_own: challenge.host == actor.player,
            heading: language.challenge_heading(challenge, &host),
            terms,
            colour: say!(language, "challenge-colour", host = host, side = side),
            status: match fate {
                Some(fate) => language.fate(fate, shown.accepted_by.as_ref()),
                None => language.challenge_lifetime(challenge, tx.now()),
            },
            is_open: fate.is_none(),
            invitation,
        })
    }
}

/// If it accepts, it is answered with the new game's code.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct AnswerChallenge {
    code: String,
    answer: ChallengeAnswer,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum ChallengeAnswer {
    Accept,
    Decline,
    Cancel,
}

impl Call for AnswerChallenge {
    const NAME: &str = "answer_challenge";
    type Reply = Option<String>;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<Option<String>> {
        let id = cx.signer.read_code(&self.code).ok_or(Refusal::NotFound)?;
        let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
        let open = Open::lock_own(&mut tx, &actor, id.as_id()).await?;
        let mut game = None;
        match self.answer {
            ChallengeAnswer::Accept => game = Some(open.accept(&mut tx, &actor).await?),
            ChallengeAnswer::Decline => open.decline(&mut tx, &actor).await?,
            ChallengeAnswer::Cancel => open.cancel(&mut tx, &actor).await?,
        }
        tx.commit().await?;
        Ok(game.map(|game| cx.signer.code(game.id.into())))
    }
}
