//! The leaderboards that a person may see in the app: those that `/top` would show them in their
//! own chat and in their clubs, and that of all who have asked to be listed.

use super::leaderboards;
use super::membership;
use crate::game::{Origin, Rating};
use crate::model::{Field, Player, Standing};
use crate::rules::Variant;
use crate::service::actor::Actor;
use crate::service::{Refusal, Result, Transaction};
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
    if let Field::Around(chat) = field {
        let since = membership::counts_since(tx);
        let visits = tx.db.visits().of(actor.player, since).await?;
        if visits.iter().all(|visit| visit.chat != chat)
            && tx.chats().private(actor.player).await? != Some(chat)
        {
            return Err(Refusal::NotFound.into());
        }
    }
    let board = leaderboards::of(tx, field, variant).await?;
    Ok(Ranking {
        placed: named(tx, board.placed).await?,
        unsettled: named(tx, board.unsettled).await?,
        is_listed: tx.db.leaderboards().lists(actor.player).await?,
    })
}

async fn named(tx: &mut Transaction, rows: Vec<Standing>) -> store::Result<Vec<(Player, Rating)>> {
    let mut named = Vec::new();
    for Standing { player, rating } in rows {
        named.push((tx.db.players().get(player).await?, rating));
    }
    Ok(named)
}
