//! The calls of an invitation's page, and of a guest's own page.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::game::Moment;
use crate::i18n::names::colour;
use crate::i18n::{Language, say, tidy};
use crate::priority::Priority;
use crate::service::people::forgetting;
use crate::service::people::guests::{KEPT_FOR_DAYS, LONGEST_NAME};
use crate::service::people::invitations::{self, Occasion, Place, Prospect, Visitor};
use crate::service::people::players;
use crate::service::people::transfers::{self, STEP_MINUTES, Stage};
use crate::service::{GuestRefusal, Refusal, Transaction};
use crate::web::api::{Call, Result};
use crate::web::context::Context;
use crate::web::people::auth::Viewer;

/// A place in the app, as the query of its address.
type Address = BTreeMap<&'static str, String>;

fn address(cx: &Context, place: Place) -> Address {
    let (screen, subject) = match place {
        Place::Game(id) => return [("game", cx.signer.code(id.into()))].into(),
        Place::Tournament(id) => ("tournament", id.into()),
        Place::Class(id) => ("class", id.into()),
        Place::Homework(id) => ("homework", id.into()),
    };
    [
        ("screen", screen.to_owned()),
        ("code", cx.signer.code(subject)),
    ]
    .into()
}

/// Reads an invitation. It changes nothing.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct ReadInvitation {
    code: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct InvitationPage {
    icon: &'static str,
    /// Who invites to what.
    heading: String,
    terms: Vec<String>,
    /// The label of the button that accepts it.
    action: String,
    /// The name that the person would take part under. With none, they are asked for one.
    name: Option<String>,
    longest_name: usize,
    /// Where they belong, if they take part already.
    place: Option<Address>,
    /// Why they cannot take part.
    refusal: Option<String>,
    /// Whether it is their own challenge, which they may pass on.
    is_own: bool,
    /// What to send the bot instead, for somebody who is not signed in.
    in_a_chat: Option<InAChat>,
}

/// A code for the bot's chat.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct InAChat {
    command: String,
    /// A link that sends it in Telegram.
    telegram: Option<String>,
}

impl InAChat {
    fn new(tx: &Transaction, code: &str) -> Self {
        Self {
            command: format!("/join {code}"),
            telegram: invitations::in_telegram(tx, code),
        }
    }
}

impl Call for ReadInvitation {
    const NAME: &str = "invitation";
    type Reply = InvitationPage;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<InvitationPage> {
        let (language, sign_in) = (viewer.language, viewer.sign_in.as_ref());
        let visitor = sign_in.map_or(Visitor::Unknown, |_| Visitor::SignedIn(viewer.player));
        let mut tx = cx.service.read().await?;
        let invitation = invitations::read(&mut tx, &self.code, visitor).await?;
        let (place, refusal) = match invitation.prospect {
            Prospect::Open => (None, None),
            Prospect::TakesPart(place) => (Some(address(cx, place)), None),
            Prospect::Refused(why) => (None, Some(why)),
        };
        let is_open_to_members = matches!(refusal, None | Some(Refusal::Guest(_)));
        let chat_code = invitation.occasion.chat_code();
        let host = language.player(&invitation.inviter);
        let (icon, heading, terms, action) =
            describe(&invitation.occasion, &host, language, tx.wall_clock());
        Ok(InvitationPage {
            icon,
            heading,
            terms,
            action,
            name: viewer.name(),
            longest_name: LONGEST_NAME,
            place,
            refusal: refusal.map(|why| viewer.explain(why)),
            is_own: refusal == Some(Refusal::AcceptsOwnChallenge),
            in_a_chat: chat_code
                .filter(|_| is_open_to_members && sign_in.is_none())
                .map(|code| InAChat::new(&tx, code)),
        })
    }
}

/// The icon, heading, terms and action of an [`InvitationPage`].
fn describe(
    occasion: &Occasion,
    host: &str,
    language: Language,
    now: Moment,
) -> (&'static str, String, Vec<String>, String) {
    match occasion {
        Occasion::Challenge(challenge) => {
            let terms = challenge.terms;
            let plays = say!(
                language,
                "challenge-colour",
                host = host,
                side = colour(terms.side)
            );
            let lines = [
                Some(language.terms(terms.start.variant(), terms.clock)),
                (challenge.games).map(|games| say!(language, "match-length", games = games)),
                terms.is_balloted.then(|| say!(language, "ballot")),
                Some(plays),
            ];
            let heading = say!(language, "invites-to-a-game", host = host);
            let lines = lines.into_iter().flatten().collect();
            ("🤝", heading, lines, say!(language, "invitation-accept"))
        }
        Occasion::Tournament(tournament) => {
            let plan = tournament.plan;
            let entered = tournament
                .entrants
                .iter()
                .filter(|one| !one.withdrawn)
                .count();
            let lines = vec![
                language.tournament(&plan, &tournament.state),
                language.terms(plan.variant, Some(plan.clock)),
                language.progress((&plan, &tournament.state), None, now),
                say!(language, "invitation-entrants", count = entered),
            ];
            let heading = say!(language, "invites-to-a-tournament", host = host);
            ("🏟", heading, lines, say!(language, "invitation-join"))
        }
        Occasion::Class(class) => {
            let heading = say!(language, "invites-to-a-class", host = host);
            let lines = vec![class.settings.name.clone(), say!(language, "class-notice")];
            ("🎓", heading, lines, say!(language, "button-class-join"))
        }
        Occasion::Homework(given) => {
            let heading = say!(language, "invites-to-homework", host = host);
            let lines = [
                given.details.name.clone(),
                Some(language.homework(given)),
                language.deadline(given),
                Some(say!(language, "invitation-coach-sees")),
            ];
            let lines = lines.into_iter().flatten().collect();
            ("📚", heading, lines, say!(language, "invitation-begin"))
        }
    }
}

/// Takes up an invitation, and gives the place to go to.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct AcceptInvitation {
    code: String,
    /// It is ignored for somebody who is signed in.
    guest: Option<NewGuest>,
}

/// It has no `Debug`, so that it cannot reach a log.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct NewGuest {
    name: String,
    /// The browser makes it up, and signs in with it from then on.
    secret: String,
}

impl Call for AcceptInvitation {
    const NAME: &str = "accept_invitation";
    type Reply = Address;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<Address> {
        if let Some(NewGuest { name, secret }) = self.guest.filter(|_| viewer.sign_in.is_none()) {
            let (name, own_game) = (tidy(&name, usize::MAX), viewer.language.own_game());
            let place =
                invitations::accept_as_guest(&cx.service, &self.code, &name, &secret, own_game);
            return Ok(address(cx, place.await?));
        }
        let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
        let place = invitations::accept(&mut tx, &actor, &self.code).await?;
        tx.commit().await?;
        Ok(address(cx, place))
    }
}

/// Reads a guest's own page.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct ReadGuest {}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(in crate::web) struct GuestPage {
    name: String,
    /// Where and for how long they are remembered.
    remembered: String,
    /// How long their data outlives its erasure.
    in_backups: String,
    transfer: Option<TransferStage>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "stage", rename_all = "snake_case")]
pub(in crate::web) enum TransferStage {
    Offered {
        text: String,
        code: InAChat,
    },
    /// `account` is to be sent back with the answer.
    Requested {
        text: String,
        account: String,
    },
}

impl Call for ReadGuest {
    const NAME: &str = "guest";
    type Reply = GuestPage;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<GuestPage> {
        let (language, (mut tx, actor)) = (viewer.language, viewer.read(cx).await?);
        let transfer = match transfers::stage(&mut tx, &actor).await? {
            Stage::NotBegun => None,
            Stage::Offered(code) => Some(TransferStage::Offered {
                text: say!(language, "transfer-send-this", minutes = STEP_MINUTES),
                code: InAChat::new(&tx, &code),
            }),
            Stage::Requested(account) => Some(TransferStage::Requested {
                text: say!(
                    language,
                    "transfer-confirm",
                    name = language.player(&account),
                    platform = account.platform.name()
                ),
                account: cx.signer.code(account.id.into()),
            }),
        };
        Ok(GuestPage {
            name: language.player(&players::get(&mut tx, actor.player).await?),
            remembered: say!(language, "guest-remembered", days = KEPT_FOR_DAYS),
            in_backups: language.stays_in_backups(forgetting::days_in_backups(&tx)),
            transfer,
        })
    }
}

/// A guest's step in moving their games to an account.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "step", rename_all = "snake_case")]
pub(in crate::web) enum Transfer {
    Begin,
    Cancel,
    Finish { account: String },
}

impl Call for Transfer {
    const NAME: &str = "transfer";
    type Reply = ();

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<()> {
        let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
        match self {
            Self::Begin => transfers::begin(&mut tx, &actor).await?,
            Self::Cancel => transfers::cancel(&mut tx, &actor).await?,
            Self::Finish { account } => {
                let account = cx.signer.read_code(&account);
                let account = account.ok_or(Refusal::Guest(GuestRefusal::TransferLapsed))?;
                transfers::finish(&mut tx, &actor, account.as_id()).await?;
            }
        }
        Ok(tx.commit().await?)
    }
}
