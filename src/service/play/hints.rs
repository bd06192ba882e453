//! Hints, in games against the bot. One makes its game unrated. Where the best move has an idea that can
//! be proved, the first hint of a turn gives that, and the second the move.

use super::games::Seated;
use super::{fair_play, waiting};
use crate::game::{Action, Game, Origin, ordered_moves};
use crate::model::Job;
use crate::rules::{Idea, Move};
use crate::service::jobs::{self, Task};
use crate::service::{Change, Result, Transaction};
use crate::store::{self, to_json};

#[derive(Clone, Copy)]
pub(crate) enum Advice {
    Idea(Idea),
    Move(Move),
}

/// The answer is shown in the chat `origin`.
pub(crate) async fn ask(tx: &mut Transaction, seated: &mut Seated, origin: Origin) -> Result<()> {
    let task = allow(tx, seated, Some(origin)).await?;
    jobs::queue(tx, seated.player, &task).await.map(drop)
}

/// The answer is kept with the game for the rest of the turn, so asking again costs no search.
pub(crate) async fn ask_on_live_board(tx: &mut Transaction, seated: &mut Seated) -> Result<()> {
    let task = allow(tx, seated, None).await?;
    if seated.game.state.hint.is_none() && !tx.db.jobs().has(seated.player, &to_json(&task)).await?
    {
        jobs::queue(tx, seated.player, &task).await?;
    }
    Ok(())
}

async fn allow(tx: &mut Transaction, seated: &mut Seated, origin: Option<Origin>) -> Result<Task> {
    seated.act(tx, Action::Hint(seated.side)).await?;
    let game = &seated.game;
    fair_play::must_allow(tx, seated.player, origin, waiting::question(game)).await?;
    Ok(Task::Hint {
        game: game.id,
        revision: game.revision,
        origin,
    })
}

/// Ends a hint's job. Advice is passed on only if the game is still as the engine saw it.
pub(crate) async fn finish(
    tx: &mut Transaction,
    job: &Job,
    advice: Option<(Game, Advice)>,
    asked_in: Option<Origin>,
) -> store::Result<()> {
    if let Some((seen, advice)) = advice
        && let Some(mut game) = tx.db.games().lock(seen.id).await?
        && game.revision == seen.revision
    {
        let advice = match advice {
            Advice::Idea(idea) => {
                game.state.idea = Some(idea);
                None
            }
            Advice::Move(mv) => Some(mv),
        };
        if asked_in.is_none() {
            let mut places = ordered_moves(&game.position()).into_iter().zip(0..);
            game.state.hint = places.find_map(|(mv, place)| (Some(mv) == advice).then_some(place));
        }
        if advice.is_none() || asked_in.is_none() {
            tx.db.games().save(&mut game).await?;
        }
        if let Some(asked_in) = asked_in {
            let game = &game;
            tx.notify(Change::Hint {
                game,
                advice,
                asked_in,
            })
            .await?;
        }
    }
    tx.db.jobs().remove(job).await
}

/// The hint that has been given on the live board in this turn.
pub(crate) fn given(game: &Game) -> Option<Move> {
    let place = usize::from(game.state.hint?);
    ordered_moves(&game.position()).get(place).copied()
}
