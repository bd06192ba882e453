//! A person's finished games, searched by opponent, variant and result.

use super::ratings;
use super::views::OwnGame;
use crate::blocking::off_thread;
use crate::game::{GameId, Seat};
use crate::model::{Ladder, Tally};
use crate::service::Transaction;
use crate::service::actor::Actor;
use crate::service::people::players::{self, Occupant};
use crate::store::Result;
pub(crate) use crate::store::{Filter, Fortune};

const A_PAGE: usize = 20;
const OPPONENTS_FOUND: usize = 8;
/// How many opponents' names a search holds in memory at a time.
const NAMES_AT_A_TIME: u32 = 500;

pub(crate) struct Page {
    /// Newest first, each with what it added to the person's rating if it was rated.
    pub games: Vec<(OwnGame, Option<i64>)>,
    /// What to pass as `before` for the next page, if there is one.
    pub next: Option<GameId>,
}

/// The games that fit, among those that began before the game `before`. `tx` must be a reader.
pub(crate) async fn page(
    tx: &mut Transaction,
    actor: &Actor,
    filter: Filter,
    before: Option<GameId>,
) -> Result<Page> {
    let (player, most) = (actor.player, A_PAGE as u32 + 1);
    let mut ids = tx.db.history().search(player, filter, before, most).await?;
    let next = (ids.len() > A_PAGE).then(|| ids[A_PAGE - 1]);
    ids.truncate(A_PAGE);
    let mut games = Vec::new();
    for game in tx.db.history().games(&ids).await? {
        let Some(side) = game.side_of(player) else {
            continue;
        };
        let opponent = players::occupant(tx, game.seat(!side)).await?;
        let rating = ratings::after(tx, player, Ladder::of(&game), game.id.into()).await?;
        let own = OwnGame {
            game,
            side,
            opponent,
        };
        games.push((own, rating.and_then(|rating| rating.change)));
    }
    Ok(Page { games, next })
}

/// The first few of a person's opponents who fit, the last played first.
pub(crate) async fn opponents(
    tx: &mut Transaction,
    actor: &Actor,
    fits: impl Fn(&Occupant) -> bool + Clone + Send + 'static,
) -> Result<Vec<(Occupant, Tally)>> {
    let (mut found, mut before) = (Vec::new(), None);
    while found.len() < OPPONENTS_FOUND {
        let rivals = tx
            .db
            .history()
            .rivals(actor.player, before, NAMES_AT_A_TIME);
        let (rivals, fits) = (rivals.await?, fits.clone());
        let Some(last) = rivals.last() else { break };
        before = Some(last.last_game);
        let named = rivals.into_iter().filter_map(|rival| {
            let opponent = match rival.seat {
                Seat::Bot { level } => Occupant::Bot { level },
                Seat::Player(_) => Occupant::Person(rival.person?),
            };
            Some((opponent, rival.tally))
        });
        let fitting = move || named.filter(|(one, _)| fits(one)).collect::<Vec<_>>();
        found.extend(off_thread(fitting).await);
    }
    found.truncate(OPPONENTS_FOUND);
    Ok(found)
}
