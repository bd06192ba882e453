//! What is coming and what has been: a club's tournaments and seasons, a page at a time.

use super::pages::own_list;
use super::seasons::{LATEST, seasons_of};
use crate::game::{Origin, PlayerId, TournamentId};
use crate::model::{Club, ClubId};
use crate::service::actor::Actor;
use crate::service::clubs::membership;
use crate::service::{Reader, Refusal, Result, Transaction};
use crate::store::{self, Listing, Vantage};
use crate::tournament::{Phase, Season};

const MOST_COMING: u32 = 30;
const MOST_CLUBS: usize = 10;

#[derive(Default)]
pub(crate) struct Agenda {
    /// Running ones first, and then by their starts. Only the first page has them.
    pub coming: Vec<Listing>,
    /// The newest first. Only the first page has them.
    pub seasons: Vec<Season>,
    /// The last to end first.
    pub past: Vec<Listing>,
    /// What the next page starts after, if there is one.
    pub next: Option<TournamentId>,
}

/// Which page of the past tournaments is wanted.
#[derive(Clone, Copy)]
pub(crate) struct Page {
    pub after: Option<TournamentId>,
    pub size: u32,
}

impl Agenda {
    /// `past` has one more than a page holds, if there are more.
    fn finished(mut self, page: Page) -> Self {
        let size = page.size as usize;
        self.next = (self.past.len() > size).then(|| self.past[size - 1].id);
        self.past.truncate(size);
        self.coming.sort_by_key(|one| {
            let start = one.plan.starts_at;
            (one.state.phase == Phase::Open, start.is_none(), start)
        });
        self
    }
}

/// In a group, its club's. In a private chat, the person's own and their clubs' recent ones.
pub(crate) async fn agenda(
    tx: &mut Transaction,
    reader: Reader,
    page: Page,
) -> store::Result<Agenda> {
    match (club_here(tx, reader).await?, reader.person) {
        (Some(from), _) => of_club(tx, from, page).await,
        (None, Some(person)) => of_person(tx, person, page).await,
        (None, None) => Ok(Agenda::default()),
    }
}

/// Refuses a tournament that is not on the reader's [`agenda`]. Says whether it is over.
pub(crate) async fn pick(tx: &mut Transaction, reader: Reader, id: TournamentId) -> Result<bool> {
    let is_listed = match (club_here(tx, reader).await?, reader.person) {
        (Some(from), _) => tx.db.listings().shows(from.chat, id).await?,
        (None, Some(person)) => (own_list(tx, person).await?.iter()).any(|one| one.id == id),
        (None, None) => false,
    };
    let outline = tx.db.tournaments().outline(id).await?;
    let (_, state) = outline.filter(|_| is_listed).ok_or(Refusal::NotFound)?;
    Ok(state.is_over())
}

async fn club_here(tx: &mut Transaction, reader: Reader) -> store::Result<Option<Vantage>> {
    let Some(chat) = reader.chat else {
        return Ok(None);
    };
    Ok(tx.db.clubs().of(chat).await?.map(|club| Vantage {
        club: club.id,
        chat,
        player: reader.person,
    }))
}

/// One of a person's clubs, as the app names it: by the chat in which they were last seen.
pub(crate) struct OwnClub {
    pub chat: Origin,
    pub club: Club,
}

/// The last visited first.
pub(crate) async fn clubs(tx: &mut Transaction, actor: &Actor) -> store::Result<Vec<OwnClub>> {
    let (since, mut clubs) = (membership::counts_since(tx), Vec::<OwnClub>::new());
    for visit in tx.db.visits().of(actor.player, since).await? {
        let is_new = clubs.iter().all(|own| own.club.id != visit.club);
        if is_new && clubs.len() < MOST_CLUBS {
            let (chat, club) = (visit.chat, tx.db.clubs().of(visit.chat).await?);
            clubs.extend(club.map(|club| OwnClub { chat, club }));
        }
    }
    Ok(clubs)
}

pub(crate) struct ClubAgenda {
    pub club: Club,
    pub agenda: Agenda,
    /// Whether the person may open a tournament in it from the app.
    pub is_admin: bool,
}

/// For the app. Refuses a chat that is not one of the person's.
pub(crate) async fn club_agenda(
    tx: &mut Transaction,
    actor: &Actor,
    chat: Origin,
    page: Page,
) -> Result<ClubAgenda> {
    let club = membership::club_of(tx, actor.player, chat).await?;
    let from = Vantage {
        club: club.id,
        chat,
        player: Some(actor.player),
    };
    Ok(ClubAgenda {
        agenda: of_club(tx, from, page).await?,
        is_admin: membership::is_admin(tx, actor.player, club.id).await?,
        club,
    })
}

async fn of_club(tx: &mut Transaction, from: Vantage, page: Page) -> store::Result<Agenda> {
    let mut agenda = Agenda {
        past: tx
            .db
            .listings()
            .past(from, page.after, page.size + 1)
            .await?,
        ..Agenda::default()
    };
    if page.after.is_none() {
        agenda.coming = tx.db.listings().coming(from, MOST_COMING).await?;
        agenda.seasons = seasons_in_sight(tx, from.club, from.chat).await?;
    }
    Ok(agenda.finished(page))
}

async fn seasons_in_sight(
    tx: &mut Transaction,
    club: ClubId,
    chat: Origin,
) -> store::Result<Vec<Season>> {
    let mut seasons = Vec::new();
    for season in tx.db.seasons().of_club(club, LATEST).await? {
        if tx.db.listings().shows_season(chat, season.id).await? {
            seasons.push(season);
        }
    }
    Ok(seasons)
}

async fn of_person(tx: &mut Transaction, person: PlayerId, page: Page) -> store::Result<Agenda> {
    let (mut agenda, listed) = (Agenda::default(), own_list(tx, person).await?);
    if page.after.is_none() {
        agenda.seasons = seasons_of(tx, &listed).await?;
    }
    let is_on_page = |one: &Listing| page.after.is_none_or(|last| one.id.get() < last.get());
    for one in listed {
        match one.state.is_over() {
            true if one.state.pairings_made > 0 && is_on_page(&one) => agenda.past.push(one),
            false if page.after.is_none() => agenda.coming.push(one),
            _ => {}
        }
    }
    Ok(agenda.finished(page))
}
