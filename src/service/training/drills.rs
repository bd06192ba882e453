//! Endgame drills. A drill is an unrated game against the bot's top level, which
//! [`drill_judge`](super::drill_judge) ends at the pupil's first slip.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use super::drill_book::{self, Kind};
use super::drill_judge;
use crate::blocking::off_thread;
use crate::engine::Profile;
use crate::game::{Action, Game, GameId, PlayerId};
use crate::model::DrillResult;
use crate::model::Job;
use crate::notation::write_fen;
use crate::rules::Position;
use crate::service::actor::Actor;
use crate::service::play::games;
use crate::service::{GameService, Refusal, Result, Transaction, jobs};
use crate::store;

/// How many passes make an ending learnt.
pub(crate) const PASSES: i64 = 3;
/// How many positions a drill holds ready for its rematches. Judging a move tops them up.
const SPARE_POSITIONS: usize = 3;
/// Time for a variant's smallest tables to be built, if a drill is the first to ask for them.
const FIRST_USE_WAIT: Duration = Duration::from_millis(1500);

/// Draws the positions that [`start`] needs. Call it outside any transaction.
pub(crate) async fn draw_positions(
    service: &GameService,
    kind: &'static Kind,
) -> store::Result<Vec<Position>> {
    let draw = || {
        let endgames = Arc::clone(service.endgames());
        off_thread(move || kind.positions(&endgames, 1 + SPARE_POSITIONS))
    };
    let is_first_use =
        service.endgames().want(kind.variant) && !Profile::of(kind.variant).has_tables_at_start;
    let mut positions = draw().await;
    if is_first_use && positions.is_empty() {
        tokio::time::sleep(FIRST_USE_WAIT).await;
        positions = draw().await;
    }
    Ok(positions)
}

/// Starts a drill from the first of the positions.
pub(crate) async fn start(
    tx: &mut Transaction,
    actor: &Actor,
    kind: &Kind,
    positions: &[Position],
) -> Result<Game> {
    let (&start, spares) = positions.split_first().ok_or(Refusal::NoTables)?;
    let game = kind.new_game(
        tx,
        actor.player,
        start,
        spares.iter().map(write_fen).collect(),
    );
    begin(tx, actor, game).await
}

/// Stores a new drill, and resigns any other that the pupil has running.
pub(in crate::service) async fn begin(
    tx: &mut Transaction,
    actor: &Actor,
    game: Game,
) -> Result<Game> {
    let pupil = actor.player;
    actor.must_be_in_games_place()?;
    for id in tx.db.games().running(pupil).await? {
        if let Some(mut old) = tx.db.games().lock(id).await?
            && old.state.drill.is_some()
        {
            let side = old.line.start().turn();
            // A refusal means that it has just ended.
            let _ = games::apply(tx, &mut old, Action::Resign(side)).await?;
        }
    }
    games::create(tx, game, pupil).await
}

/// Does the job of judging a pupil's move: it ends the drill, or lets the bot reply.
pub(crate) async fn judge(service: &GameService, job: &Job, id: GameId) -> store::Result<()> {
    let seen = service.read().await?.db.games().get(id).await?;
    let endgames = Arc::clone(service.endgames());
    let work = move || {
        let game = seen.filter(Game::awaits_judge)?;
        let drill = game.state.drill?;
        let missing = SPARE_POSITIONS.saturating_sub(drill.spare_positions.len());
        let spares = drill_book::find(&drill.kind).map(|kind| kind.positions(&endgames, missing));
        let judgement = drill_judge::judge(&endgames, &game.line, drill.goal);
        Some((judgement, spares.unwrap_or_default()))
    };
    // After a panic the drill goes on unjudged, which is better than a bot that never replies.
    let judged = off_thread(|| catch_unwind(AssertUnwindSafe(work)))
        .await
        .ok()
        .flatten();
    let (judgement, spares) = judged.unwrap_or_default();

    let Some(mut tx) = jobs::resume(service, job).await? else {
        return Ok(());
    };
    tx.db.jobs().remove(job).await?;
    // Nobody can have moved meanwhile, but the pupil may have resigned.
    if let Some(mut game) = tx.db.games().lock(id).await?.filter(Game::awaits_judge)
        && let Some(drill) = &mut game.state.drill
    {
        drill.awaits_judge = false;
        drill.spare_positions.extend(spares.iter().map(write_fen));
        match judgement {
            Some(judgement) => {
                (drill.right_move, drill.draw_rule) = (judgement.right_move, judgement.draw_rule);
                let end = Action::EndDrill(game.line.start().turn(), judgement.ending);
                // Only a game that is over refuses it.
                let _ = games::apply(&mut tx, &mut game, end).await?;
            }
            None => tx.db.games().save(&mut game).await?,
        }
    }
    tx.commit().await
}

/// A pupil's tries and passes in each kind of drill that they have tried.
pub(crate) async fn results(
    tx: &mut Transaction,
    pupil: PlayerId,
) -> store::Result<Vec<DrillResult>> {
    tx.db.drill_results().of(pupil).await
}
