//! Hints, in games against the bot. One makes its game unrated.

use super::games::Seated;
use super::{fair_play, waiting};
use crate::game::{Action, Game, Origin};
use crate::model::Job;
use crate::rules::Move;
use crate::service::jobs::{self, Task};
use crate::service::{Change, Result, Transaction};
use crate::store;

pub(crate) async fn ask(tx: &mut Transaction, seated: &mut Seated, origin: Origin) -> Result<()> {
    seated.act(tx, Action::Hint(seated.side)).await?;
    let game = &seated.game;
    fair_play::must_allow(tx, seated.player, Some(origin), waiting::question(game)).await?;
    let task = Task::Hint {
        game: game.id,
        revision: game.revision,
        origin,
    };
    jobs::queue(tx, seated.player, &task).await.map(drop)
}

/// Ends a hint's job. Advice is passed on only if the game is still as the engine saw it.
pub(crate) async fn finish(
    tx: &mut Transaction,
    job: &Job,
    advice: Option<(Game, Move)>,
    asked_in: Origin,
) -> store::Result<()> {
    if let Some((game, advice)) = advice
        && tx.db.games().lock_revision(game.id).await? == Some(game.revision)
    {
        tx.notify(Change::Hint {
            game: &game,
            advice,
            asked_in,
        })
        .await?;
    }
    tx.db.jobs().remove(job).await
}
