//! The leaderboards that a person may see in the app: those that `/top` would show them in their
//! own chat and in their clubs, and that of all who have asked to be listed.

use super::leaderboards;
use super::membership;
use crate::game::{Origin, Rating};
use crate::model::{Field, Player, Standing};
use crate::rules::Variant;
use crate::service::actor::Actor;
use crate::service::{Reader, Refusal, Result, Transaction};
use crate::store;

const MOST_CLUBS: usize = 10;
/// A club that has no name is known by this many of its people.
const NAMES_FOR_A_CLUB: u32 = 2;

/// A chat that has a leaderboard.
pub(crate) struct Circle {
    pub chat: Origin,
    pub club_name: Option<String>,
    /// `None` for the person's own chat, whose leaderboard is of their opponents.
    pub club_mates: Option<Vec<Player>>,
}

pub(crate) struct Ranking {
    pub placed: Vec<(Player, Rating)>,
    pub unsettled: Vec<(Player, Rating)>,
    /// Whether the person has asked to be on the leaderboard of all chats.
    pub is_listed: bool,
}

/// The clubs come first, the last visited before the others.
pub(crate) async fn circles(tx: &mut Transaction, actor: &Actor) -> store::Result<Vec<Circle>> {
    let (player, since) = (actor.player, membership::counts_since(tx));
    let (mut circles, mut clubs) = (Vec::new(), Vec::new());
    for visit in tx.db.visits().of(player, since).await? {
        if clubs.len() < MOST_CLUBS && !clubs.contains(&visit.club) {
            clubs.push(visit.club);
            let club_name = tx.db.clubs().name(visit.club).await?;
            let mates = tx
                .db
                .visits()
                .latest_in(visit.chat, player, NAMES_FOR_A_CLUB);
            circles.push(Circle {
                chat: visit.chat,
                club_name,
                club_mates: Some(mates.await?),
            });
        }
    }
    circles.extend(tx.chats().private(player).await?.map(|chat| Circle {
        chat,
        club_name: None,
        club_mates: None,
    }));
    Ok(circles)
}

/// Refuses the leaderboard of a chat that is not one of the person's.
pub(crate) async fn of(
    tx: &mut Transaction,
    actor: &Actor,
    field: Field,
    variant: Variant,
) -> Result<Ranking> {
    actor.must_be_member()?;
    if !may_see(tx, Reader::of(actor), field).await? {
        return Err(Refusal::NotFound.into());
    }
    let board = leaderboards::of(tx, field, variant).await?;
    Ok(Ranking {
        placed: named(tx, board.placed).await?,
        unsettled: named(tx, board.unsettled).await?,
        is_listed: tx.db.leaderboards().lists(actor.player).await?,
    })
}

pub(in crate::service) async fn may_see(
    tx: &mut Transaction,
    reader: Reader,
    field: Field,
) -> store::Result<bool> {
    let chat = match field {
        Field::Around(chat) if reader.chat != Some(chat) => chat,
        _ => return Ok(true),
    };
    let Some(person) = reader.person else {
        return Ok(false);
    };
    let since = membership::counts_since(tx);
    let visits = tx.db.visits().of(person, since).await?;
    Ok(visits.iter().any(|visit| visit.chat == chat)
        || tx.chats().private(person).await? == Some(chat))
}

/// Everybody whom a leaderboard names.
pub(in crate::service) async fn players(
    tx: &mut Transaction,
    field: Field,
    variant: Variant,
) -> store::Result<Vec<Player>> {
    let board = leaderboards::of(tx, field, variant).await?;
    let named = named(tx, [board.placed, board.unsettled].concat()).await?;
    Ok(named.into_iter().map(|(player, _)| player).collect())
}

async fn named(tx: &mut Transaction, rows: Vec<Standing>) -> store::Result<Vec<(Player, Rating)>> {
    let mut named = Vec::new();
    for Standing { player, rating } in rows {
        named.push((tx.db.players().get(player).await?, rating));
    }
    Ok(named)
}
