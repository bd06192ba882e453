//! The web links of challenges, tournaments, classes and homework, and taking part by one.
//!
//! Reading an invitation changes nothing, so a link preview or a reload cannot use it up.

use super::guests::{self, Entrance};
use super::sign_ins;
use crate::game::{Challenge, Fate, GameId, HomeworkId, PlayerId, Subject, TournamentId};
use crate::model::{Class, ClassId, Homework, Player};
use crate::priority::Priority;
use crate::rules::Variant;
use crate::service::actor::Actor;
use crate::service::clubs::{classes, homework};
use crate::service::events::tournaments;
use crate::service::play::challenges::Open;
use crate::service::{Error, GameService, GuestRefusal, Refusal, Result, Transaction};
use crate::tournament::Tournament;

/// An invitation's code lets its holder take part. It is signed apart from the code of a game or a
/// tournament's page, which only lets its holder look.
const PURPOSE: &str = "invitation";

/// Whoever has it may take part.
pub(crate) struct Link {
    /// It has no scheme or host in the browser chat, unless `PUBLIC_URL` is set.
    pub url: String,
    /// If not, it is of use only to somebody who is signed in.
    pub admits_guests: bool,
}

/// There is none without a live board.
fn link(tx: &Transaction, subject: Subject) -> Option<Link> {
    let site = tx.site()?;
    let code = site.signer.sign(PURPOSE, subject);
    Some(Link {
        url: format!("{}/board/?screen=join&code={code}", site.url),
        admits_guests: site.guests.is_some(),
    })
}

/// Only a challenge for whoever has its code has a link. Any other is for the people in its chat.
pub(crate) fn to_challenge(tx: &Transaction, challenge: &Challenge) -> Option<Link> {
    challenge.code.as_ref()?;
    link(tx, challenge.id.into())
}

pub(crate) fn to_tournament(tx: &Transaction, id: TournamentId) -> Option<Link> {
    link(tx, id.into())
}

/// A class's homework has no link but the class's own, which says what its coach will see.
pub(crate) fn to_homework(tx: &Transaction, given: &Homework) -> Option<Link> {
    link(tx, given.id.into()).filter(|_| given.class.is_none())
}

pub(crate) fn to_class(tx: &Transaction, class: &Class) -> Option<Link> {
    link(tx, class.id.into())
}

/// The link that sends the bot a short code in Telegram, once the bot has connected there.
pub(crate) fn in_telegram(tx: &Transaction, code: &str) -> Option<String> {
    let bot = tx.site()?.telegram_bot.get()?;
    Some(format!("{bot}?start={code}"))
}

/// What a link invites to.
pub(crate) enum Occasion {
    Challenge(Box<Challenge>),
    Tournament(Box<Tournament>),
    Class(Class),
    Homework(Box<Homework>),
}

impl Occasion {
    pub(in crate::service) async fn of(tx: &mut Transaction, code: &str) -> Result<Self> {
        let subject = tx
            .site()
            .and_then(|site| site.signer.verify(PURPOSE, code)?.parse::<Subject>().ok());
        let subject = subject.ok_or(GuestRefusal::DeadLink)?;
        if let Some(challenge) = tx.db.challenges().lock(subject.as_id()).await? {
            return Ok(Self::Challenge(challenge.into()));
        }
        if let Some(tournament) = tx.db.tournaments().get(subject.as_id()).await? {
            return Ok(Self::Tournament(tournament.into()));
        }
        if let Some(class) = tx.db.classes().get(subject.as_id()).await? {
            return Ok(Self::Class(class));
        }
        let given = homework::get(tx, subject.as_id()).await?;
        Ok(Self::Homework(given.ok_or(GuestRefusal::DeadLink)?.into()))
    }

    /// The short code with which it is taken up in a chat.
    pub(crate) fn chat_code(&self) -> Option<&str> {
        match self {
            Self::Challenge(challenge) => challenge.code.as_deref(),
            Self::Tournament(tournament) => Some(&tournament.code),
            Self::Class(class) => Some(&class.code),
            Self::Homework(given) => Some(&given.code),
        }
    }

    fn entrance(&self) -> Entrance {
        let (link, inviter) = match self {
            Self::Challenge(challenge) => (challenge.id.into(), challenge.host),
            Self::Tournament(tournament) => (tournament.id.into(), tournament.host),
            Self::Class(class) => (class.id.into(), class.coach),
            Self::Homework(given) => (given.id.into(), given.coach),
        };
        Entrance { link, inviter }
    }

    /// Where a player belongs who has taken part already.
    async fn place_of(&self, tx: &mut Transaction, player: PlayerId) -> Result<Option<Place>> {
        Ok(match self {
            Self::Challenge(challenge) => match challenge.fate {
                Some(Fate::Accepted(taker)) if [taker, challenge.host].contains(&player) => {
                    let game = tx.db.guests().last_game(taker, challenge.host).await?;
                    game.map(Place::Game)
                }
                _ => None,
            },
            Self::Tournament(tournament) => {
                let entrant = tournament.entrant(player);
                let stays =
                    |&at: &usize| !tournament.entrants[at].withdrawn || tournament.is_over();
                entrant
                    .filter(stays)
                    .map(|_| Place::Tournament(tournament.id))
            }
            Self::Class(class) => {
                let has_part = classes::has_part_in(tx, class, player).await?;
                has_part.then_some(Place::Class(class.id))
            }
            Self::Homework(given) => {
                let has_part = homework::has_part_in(tx, given, player).await?;
                has_part.then_some(Place::Homework(given.id))
            }
        })
    }

    /// Refuses what can no longer be taken up. `player` is none for a new guest.
    async fn must_be_open(&self, tx: &mut Transaction, player: Option<PlayerId>) -> Result<()> {
        match self {
            Self::Challenge(challenge) => match challenge.fate_at(tx.now()) {
                None if Some(challenge.host) == player => Err(Refusal::AcceptsOwnChallenge.into()),
                None => Ok(()),
                Some(Fate::Accepted(_)) => Err(Refusal::ChallengeTaken.into()),
                Some(_) => Err(Refusal::ChallengeClosed.into()),
            },
            Self::Tournament(tournament) => {
                // Entering a copy asks the very rules that would decide.
                let player = player.unwrap_or(PlayerId::new(0));
                Ok(tournament.clone().join(player, 0, tx.wall_clock())?)
            }
            Self::Class(class) => classes::must_admit(tx, class).await,
            Self::Homework(_) => Ok(()),
        }
    }

    async fn take_up(&self, tx: &mut Transaction, actor: &Actor) -> Result<Place> {
        if let Some(place) = self.place_of(tx, actor.player).await? {
            return Ok(place);
        }
        Ok(match self {
            Self::Challenge(challenge) => {
                let open = Open::lock(tx, challenge.id).await?;
                Place::Game(open.accept(tx, actor).await?.id)
            }
            Self::Tournament(tournament) => {
                tournaments::join(tx, tournament.id, actor).await?;
                Place::Tournament(tournament.id)
            }
            Self::Class(class) => {
                classes::join(tx, actor, class).await?;
                Place::Class(class.id)
            }
            Self::Homework(given) => {
                homework::solve_in_app(tx, actor, given).await?;
                Place::Homework(given.id)
            }
        })
    }
}

/// Where somebody goes once they take part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Game(GameId),
    Tournament(TournamentId),
    Class(ClassId),
    Homework(HomeworkId),
}

/// What an invitation holds for the person who has opened it.
pub(crate) enum Prospect {
    Open,
    TakesPart(Place),
    Refused(Refusal),
}

pub(crate) struct Invitation {
    pub inviter: Player,
    pub occasion: Occasion,
    pub prospect: Prospect,
}

/// Who has opened a link.
#[derive(Clone, Copy)]
pub(crate) enum Visitor {
    /// They would have to become a guest.
    Unknown,
    /// Somebody who has never used the bot is not a player yet.
    SignedIn(Option<PlayerId>),
}

pub(crate) async fn read(tx: &mut Transaction, code: &str, visitor: Visitor) -> Result<Invitation> {
    let occasion = Occasion::of(tx, code).await?;
    let prospect = match prospect(tx, &occasion, visitor).await {
        Err(Error::Refused(why)) => Prospect::Refused(why),
        prospect => prospect?,
    };
    Ok(Invitation {
        inviter: tx.db.players().get(occasion.entrance().inviter).await?,
        occasion,
        prospect,
    })
}

async fn prospect(tx: &mut Transaction, occasion: &Occasion, visitor: Visitor) -> Result<Prospect> {
    match visitor {
        Visitor::Unknown => {
            occasion.must_be_open(tx, None).await?;
            guests::must_have_room(tx, occasion.entrance()).await?;
        }
        Visitor::SignedIn(player) => {
            if let Some(player) = player
                && let Some(place) = occasion.place_of(tx, player).await?
            {
                return Ok(Prospect::TakesPart(place));
            }
            occasion.must_be_open(tx, player).await?;
        }
    }
    Ok(Prospect::Open)
}

/// Takes up an invitation. Doing so again changes nothing, and leads to the same place.
pub(crate) async fn accept(tx: &mut Transaction, actor: &Actor, code: &str) -> Result<Place> {
    Occasion::of(tx, code).await?.take_up(tx, actor).await
}

/// Takes up an invitation as a new guest, whose browser has made up `secret`. If it is refused, no
/// guest is made.
pub(crate) async fn accept_as_guest(
    service: &GameService,
    code: &str,
    name: &str,
    secret: &str,
    own_game: Option<Variant>,
) -> Result<Place> {
    guests::must_be_a_name(name)?;
    // Anybody can ask this, so a refusal must not cost a turn of the writer.
    let mut tx = service.read().await?;
    let occasion = Occasion::of(&mut tx, code).await?;
    if sign_ins::find_guest(&mut tx, secret).await?.is_none() {
        prospect(&mut tx, &occasion, Visitor::Unknown).await?;
    }
    drop(tx);
    let mut tx = service.begin_at(Priority::Answer).await?;
    let guest = guests::admit(&mut tx, occasion.entrance(), name, secret, own_game).await?;
    let place = accept(&mut tx, &guest, code).await?;
    tx.commit().await?;
    Ok(place)
}
