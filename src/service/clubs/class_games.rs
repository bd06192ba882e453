//! A class's games: pairing everybody who is present, and the boards for the coach to watch.

use super::class_pairing::{self, Past};
use super::class_refusal::ClassRefusal;
use super::classes::{self, MOST_PUPILS, Taught};
use crate::game::{Game, PlayerId, Seat, Terms};
use crate::model::{ClassId, Pupil};
use crate::rules::Side;
use crate::service::actor::Actor;
use crate::service::play::{ballots, new_games};
use crate::service::{Change, Result, Transaction};
use crate::store::{self, ClassGame};

/// How many past games the pairs are chosen by: ten rounds of the largest class.
const REMEMBERED: u32 = 5 * MOST_PUPILS as u32;

/// Starts an unrated game for each two pupils who are present and free.
pub(crate) async fn pair(tx: &mut Transaction, actor: &Actor, id: ClassId) -> Result<()> {
    let (settings, now) = (
        classes::lock_own(tx, actor, id).await?.settings,
        tx.wall_clock(),
    );
    let first = settings.variant.first_mover();
    let free = tx.db.class_games().lock_free_pupils(id, now).await?;
    let earlier = tx.db.class_games().latest(id, REMEMBERED).await?;
    let blocks = tx.db.class_games().blocks(id).await?;
    let in_turn = |game: &ClassGame| match first {
        Side::White => [game.white, game.black],
        Side::Black => [game.black, game.white],
    };
    let past = Past {
        games: earlier.iter().rev().map(in_turn).collect(),
        blocked: blocks
            .iter()
            .map(|block| [block.player, block.other])
            .collect(),
    };
    let pairs = class_pairing::pairs(free, &past, &mut fastrand::Rng::new());
    if pairs.is_empty() {
        return Err(ClassRefusal::NobodyToPair.into());
    }
    let terms = Terms {
        start: settings.variant.start(),
        side: first,
        clock: Some(settings.clock),
        is_balloted: false,
        is_casual: true,
    };
    for pair in pairs {
        let [one, other] = pair.map(Seat::Player);
        let mut game = ballots::new_game(&terms, one, other, tx.now());
        game.state.hides_ratings = true;
        new_games::add_to_event(tx, &mut game).await?;
        tx.db.class_games().add(id, game.id, now).await?;
        tx.notify(Change::ClassGame(&game)).await?;
    }
    Ok(())
}

/// The games that are running, and the others of the last pairing.
pub(crate) struct Boards {
    /// Oldest first.
    pub games: Vec<Game>,
    pub pupils: Vec<Pupil>,
    /// Those who are present, and have no running game in the class.
    pub waiting: Vec<PlayerId>,
}

pub(crate) async fn boards(tx: &mut Transaction, taught: Taught<'_>) -> store::Result<Boards> {
    let (pupils, now) = (taught.pupils(tx).await?, tx.wall_clock());
    let mut shown = tx
        .db
        .class_games()
        .latest(taught.class().id, 2 * MOST_PUPILS as u32)
        .await?;
    let last = shown.first().map(|game| game.began_at);
    let is_in = |player| pupils.iter().any(|pupil| pupil.player.id == player);
    shown.retain(|game| {
        (game.is_running() || Some(game.began_at) == last)
            && (is_in(game.white) || is_in(game.black))
    });
    let plays = |player: &PlayerId| {
        shown
            .iter()
            .any(|game| game.is_running() && [game.white, game.black].contains(player))
    };
    let present = pupils.iter().filter(|pupil| pupil.is_present(now));
    let waiting = present
        .map(|pupil| pupil.player.id)
        .filter(|id| !plays(id))
        .collect();
    let ids: Vec<_> = shown.iter().map(|game| game.id).collect();
    let mut games = tx.db.history().games(&ids).await?;
    games.reverse();
    Ok(Boards {
        games,
        pupils,
        waiting,
    })
}
