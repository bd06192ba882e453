//! What the rules, the tables and the engine may say of the position on an analysis board.

use std::sync::Arc;

use super::endings::{self, Exact};
use crate::blocking::off_thread;
use crate::game::Origin;
use crate::model::{Analysis, Evaluation};
use crate::rules::Verdict;
use crate::service::play::fair_play::{self, Question};
use crate::service::{Refusal, Transaction};
use crate::store;

/// What can be said of the position on an analysis board. The first that applies is given.
pub(crate) enum Opinion {
    Over(Verdict),
    /// It would be help in a running game.
    Closed(Refusal),
    Exact(Exact),
    /// Only the engine's evaluation can say anything.
    Open,
}

/// It is for the owner, and is also seen by those who play in `shown_in`. An `evaluation` of the
/// position may know of draw rules that the tables do not.
pub(crate) async fn of(
    tx: &mut Transaction,
    analysis: &Analysis,
    shown_in: Option<Origin>,
    evaluation: Option<Evaluation>,
) -> store::Result<Opinion> {
    let (line, endgames) = (analysis.line(), Arc::clone(tx.endgames()));
    if let Some(verdict) = line.verdict() {
        return Ok(Opinion::Over(verdict));
    } else if let Some(refusal) = engine_refusal(tx, analysis, shown_in).await? {
        return Ok(Opinion::Closed(refusal));
    }
    let evaluation = evaluation.or_else(|| analysis.state.evaluation.clone());
    let exact = off_thread(move || endings::exact(&endgames, &line, evaluation.as_ref()));
    Ok(exact.await.map_or(Opinion::Open, Opinion::Exact))
}

/// Why the engine and the tables must not speak of the position on the board, if they must not.
pub(crate) async fn engine_refusal(
    tx: &mut Transaction,
    analysis: &Analysis,
    shown_in: Option<Origin>,
) -> store::Result<Option<Refusal>> {
    let line = analysis.line();
    fair_play::refusal(
        tx,
        analysis.owner,
        shown_in,
        Question::Analysis(line.positions()),
    )
    .await
}
