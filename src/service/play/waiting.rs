//! Games against the bot that wait, because the bot's moves could help in a game between people.

use super::fair_play::{self, Question};
use crate::game::{Action, Game, GameId, Wait};
use crate::service::{Before, Change, Refusal, Transaction};
use crate::store::Result;

/// What the bot's play in a game asks of the engine.
pub(in crate::service) fn question(game: &Game) -> Question<'_> {
    match game.state.drill {
        Some(_) => Question::Exercise,
        None => Question::Move(game.line.positions()),
    }
}

/// Why a running game against the bot has to wait now, if it has to.
pub(crate) async fn reason(tx: &mut Transaction, game: &Game) -> Result<Option<Wait>> {
    let Some(player) = game.players().next() else {
        return Ok(None);
    };
    Ok(
        match fair_play::refusal(tx, player, None, question(game)).await? {
            Some(Refusal::HelpInLiveGame) => Some(Wait::LiveGame),
            Some(_) if game.is_bots_turn() => Some(Wait::NearGame),
            _ => None,
        },
    )
}

/// Stops a game against the bot, or lets it go on, as its player's other games now demand.
pub(crate) async fn reconsider(tx: &mut Transaction, id: GameId) -> Result<()> {
    let Some(mut game) = tx.db.games().lock(id).await? else {
        return Ok(());
    };
    let (before, action) = (Before::of(&game), Action::Wait(reason(tx, &game).await?));
    if game.act(action, tx.now()).is_err() {
        return Ok(());
    }
    tx.db.games().save(&mut game).await?;
    let game = &game;
    tx.notify(Change::Game {
        game,
        action,
        before,
    })
    .await
}

/// Stops its players' games against the bot, if a new game is a live one between people.
pub(in crate::service) async fn game_began(tx: &mut Transaction, game: &Game) -> Result<()> {
    match game.is_live_between_people() {
        true => reconsider_those_of(tx, game, false).await,
        false => Ok(()),
    }
}

/// Lets the games go on that were waiting for this one to move on or to end.
pub(in crate::service) async fn game_changed(
    tx: &mut Transaction,
    game: &Game,
    before: Before,
) -> Result<()> {
    let has_moved_on = game.revision != before.revision && !before.was_over;
    let still_holds = game.is_live_between_people() && !game.is_over();
    match game.bot().is_none() && has_moved_on && !still_holds {
        true => reconsider_those_of(tx, game, true).await,
        false => Ok(()),
    }
}

async fn reconsider_those_of(tx: &mut Transaction, game: &Game, only_waiting: bool) -> Result<()> {
    for other in tx.db.games().lock_against_bot(game.seats).await? {
        if other.is_waiting || !only_waiting {
            reconsider(tx, other.id).await?;
        }
    }
    Ok(())
}
