//! Games as they are shown.

use super::ratings::{self, ShownRating};
use crate::game::{Game, GameId, PlayerId, Seat};
use crate::model::{GameVersion, Ladder, Player, ProcessId};
use crate::rules::Side;
use crate::service::actor::Actor;
use crate::service::people::players::{self, Occupant};
use crate::service::{Reader, Transaction};
use crate::store::{Result, StoreError};

const MOST_ON_AGENDA: usize = 50;

/// A game and its players. Both arrays are by [`Side::index`].
pub(crate) struct GameView {
    pub game: Game,
    pub players: [Occupant; 2],
    /// Each player's rating or, once the game is over, what the game did to it.
    pub ratings: [Option<ShownRating>; 2],
}

impl GameView {
    pub(crate) async fn load(
        tx: &mut Transaction,
        reader: Reader,
        id: GameId,
    ) -> Result<Option<Self>> {
        match game(tx, reader, id).await? {
            Some(game) => Self::of(tx, game).await.map(Some),
            None => Ok(None),
        }
    }

    /// The copy that all the sockets on a game share. Each of them must be a player's, or pass
    /// [`may_watch`](crate::service::people::sharing::may_watch).
    pub(crate) async fn for_room(tx: &mut Transaction, id: GameId) -> Result<Option<Self>> {
        match tx.db.games().get(id).await? {
            Some(game) => Self::of(tx, game).await.map(Some),
            None => Ok(None),
        }
    }

    pub(crate) async fn of(tx: &mut Transaction, game: Game) -> Result<Self> {
        let (ladder, mut shown) = (Ladder::of(&game), [None; 2]);
        let people = tx.db.ratings().with_players(game.seats, ladder).await?;
        let mut occupant = |side: Side| match game.seat(side) {
            Seat::Bot { level } => Ok(Occupant::Bot { level }),
            Seat::Player(id) => {
                let found = people.iter().find(|(player, _)| player.id == id);
                let (player, rating) =
                    found.ok_or_else(|| StoreError::broken("a missing player"))?;
                shown[side.index()] = rating.and_then(ShownRating::of);
                Result::Ok(Occupant::Person(player.clone()))
            }
        };
        let [first, second] = Side::BOTH;
        let players = [occupant(first)?, occupant(second)?];
        for side in Side::BOTH {
            if let Some(player) = game.seat(side).player().filter(|_| game.is_over()) {
                shown[side.index()] = ratings::after(tx, player, ladder, game.id.into()).await?;
            }
        }
        Ok(Self {
            players,
            ratings: shown.map(|rating| rating.filter(|_| !game.state.hides_ratings)),
            game,
        })
    }

    pub(crate) fn person(&self, side: Side) -> Option<&Player> {
        match &self.players[side.index()] {
            Occupant::Person(player) => Some(player),
            Occupant::Bot { .. } => None,
        }
    }
}

/// A game as one of its players lists it.
pub(crate) struct OwnGame {
    pub game: Game,
    pub side: Side,
    pub opponent: Occupant,
}

impl OwnGame {
    pub(crate) fn is_their_turn(&self) -> bool {
        self.game.may_move(self.side).is_ok()
    }

    /// Whether an offer waits for their answer.
    pub(crate) fn has_offer(&self) -> bool {
        (self.game.state.offer).is_some_and(|offer| offer.by != self.side)
    }
}

/// A person's running games, and those of their last `finished` ones in which they are offered a
/// rematch. The games that wait for them come first.
pub(crate) async fn agenda(
    tx: &mut Transaction,
    actor: &Actor,
    finished: u32,
) -> Result<Vec<OwnGame>> {
    let running = running(tx, actor.player).await?.len().min(MOST_ON_AGENDA) as u32;
    let mut games = history(tx, actor.player, 0, running + finished).await?;
    games.retain(|own| !own.game.is_over() || (finished > 0 && own.has_offer()));
    games.sort_by_key(|own| !(own.is_their_turn() || own.has_offer()));
    Ok(games)
}

/// A game in which the reader plays, or that they may watch, or that has been posted in their chat.
pub(crate) async fn game(tx: &mut Transaction, reader: Reader, id: GameId) -> Result<Option<Game>> {
    let found = tx.db.games().get_with_sharing(id, reader.chat).await?;
    Ok(found.and_then(|(game, is_shown)| (is_shown || reader.plays_in(&game)).then_some(game)))
}

/// A game that the caller has already been given, as it stands now.
pub(crate) async fn latest(tx: &mut Transaction, game: &Game) -> Result<Option<Game>> {
    tx.db.games().get(game.id).await
}

/// A game in which the bot has to answer.
pub(crate) async fn for_bot(tx: &mut Transaction, id: GameId) -> Result<Option<Game>> {
    tx.db.games().get(id).await
}

/// A player's running games, newest first.
pub(crate) async fn running(tx: &mut Transaction, player: PlayerId) -> Result<Vec<GameId>> {
    tx.db.games().running(player).await
}

/// A page of a player's games: the running ones, then the rest, each newest first.
pub(crate) async fn history(
    tx: &mut Transaction,
    player: PlayerId,
    skip: u32,
    take: u32,
) -> Result<Vec<OwnGame>> {
    let mut listed = Vec::new();
    for game in tx.db.games().page(player, skip, take).await? {
        if let Some(side) = game.side_of(player) {
            let opponent = players::occupant(tx, game.seat(!side)).await?;
            listed.push(OwnGame {
                game,
                side,
                opponent,
            });
        }
    }
    Ok(listed)
}

/// The stored versions of the games whose players have a socket in a process.
pub(crate) async fn versions(tx: &mut Transaction, process: ProcessId) -> Result<Vec<GameVersion>> {
    tx.db.presence().versions(process).await
}
