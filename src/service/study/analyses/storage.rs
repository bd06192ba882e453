//! Saving and removing an analysis, and keeping its evaluation up with its cursor.

use crate::game::{AnalysisId, PlayerId};
use crate::model::{Analysis, Evaluation, Job};
use crate::notation::pdn::AnnotatedGame;
use crate::notation::write_fen;
use crate::rules::Line;
use crate::service::jobs::{self, Task};
use crate::service::{Change, Refusal, Result, Transaction};
use crate::store::{self, move_texts, to_json};

/// Of its PDN, which is read and written for every action.
pub(crate) const MOST_BYTES: usize = 64 << 10;
const PLIES_IN_A_TITLE: usize = 4;

pub(in crate::service::study) const TOO_LARGE: Refusal = Refusal::AnalysisTooLarge {
    most_kilobytes: MOST_BYTES >> 10,
};

pub(super) async fn save(tx: &mut Transaction, analysis: &mut Analysis) -> Result<()> {
    analysis.title = title(&analysis.game);
    if !tx.db.analyses().save(analysis, MOST_BYTES).await? {
        return Err(TOO_LARGE.into());
    }
    ask_engine(tx, analysis).await?;
    Ok(announce(tx, analysis).await?)
}

/// Removes all of a player's analyses.
pub(in crate::service) async fn remove_all(
    tx: &mut Transaction,
    owner: PlayerId,
) -> store::Result<()> {
    for summary in tx.db.analyses().page(owner, 0, u32::MAX).await? {
        discard(tx, summary.id).await?;
    }
    Ok(())
}

pub(super) async fn discard(tx: &mut Transaction, id: AnalysisId) -> store::Result<()> {
    tx.db.analyses().remove(id).await?;
    tx.db.shares().remove(id.into()).await?;
    tx.notify(Change::AnalysisRemoved(id)).await
}

/// Ends the job that evaluated `line`. If the cursor has moved on meanwhile, another takes its place.
pub(crate) async fn finish_evaluation(
    tx: &mut Transaction,
    job: &Job,
    id: AnalysisId,
    line: &Line,
    evaluation: Evaluation,
) -> store::Result<()> {
    let analysis = tx.db.analyses().lock(id).await?;
    tx.db.jobs().remove(job).await?;
    let Some(mut analysis) = analysis else {
        return Ok(());
    };
    if analysis.line() != *line {
        return ask_engine(tx, &analysis).await;
    }
    analysis.state.evaluation = Some(evaluation);
    tx.db.analyses().save(&analysis, usize::MAX).await?;
    announce(tx, &analysis).await
}

/// An analysis has one job at most, which takes whatever position is on the board when it runs.
async fn ask_engine(tx: &mut Transaction, analysis: &Analysis) -> store::Result<()> {
    let task = Task::Evaluate(analysis.id);
    if analysis.state.evaluation.is_none()
        && !tx.db.jobs().has(analysis.owner, &to_json(&task)).await?
    {
        jobs::add(tx, analysis.owner, &task).await?;
    }
    Ok(())
}

async fn announce(tx: &mut Transaction, analysis: &Analysis) -> store::Result<()> {
    tx.notify(Change::Analysis(analysis)).await
}

/// Its players or its event, or else its first moves or its position.
fn title(game: &AnnotatedGame) -> String {
    let tag = |name: &str| {
        let found = game.tags.iter().find(|(tag, _)| tag == name);
        let value = found.map(|(_, value)| value.replace(char::is_control, " "));
        value.filter(|value| value.contains(char::is_alphanumeric))
    };
    let line = game.tree.main_line();
    let (start, first_moves) = (
        line.start(),
        &line.moves()[..line.len().min(PLIES_IN_A_TITLE)],
    );
    let mut players = [tag("White"), tag("Black")];
    players.rotate_left(start.variant().first_mover().index());
    match (players, tag("Event")) {
        ([Some(first), Some(second)], _) => format!("{first} – {second}"),
        (_, Some(event)) => event,
        _ if start != start.variant().start() => write_fen(&start),
        _ => move_texts(start, first_moves).join(" "),
    }
}
