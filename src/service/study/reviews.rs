//! Asking for the engine's review of a finished game, and reading it.

use super::insights;
use super::report::{LONGEST, Report};
use super::studies::Study;
use crate::engine::Review;
use crate::game::{Game, GameId, Id, Origin, PlayerId, Subject};
use crate::model::Job;
use crate::rules::{Line, Side};
use crate::service::actor::Actor;
use crate::service::jobs::{self, Task};
use crate::service::people::players::{self, Occupant};
use crate::service::play::fair_play::{self, Question};
use crate::service::play::views;
use crate::service::{Error, JobOutcome, Reader, Refusal, Result, Transaction};
use crate::store::{self, from_json, to_json};

pub(crate) enum Requested {
    /// It has been made before.
    Ready,
    Queued(Id<Job>),
}

/// Where a person's review of a game stands.
pub(crate) enum Status {
    /// Or it has failed.
    NotAsked,
    Working {
        percent: u8,
    },
    Finished(Box<FinishedReview>),
}

pub(crate) struct FinishedReview {
    pub game: Game,
    /// By [`Side::index`].
    pub players: [Occupant; 2],
    /// The side that its reader played.
    pub own_side: Option<Side>,
    pub report: Report,
}

pub(crate) async fn ask(tx: &mut Transaction, actor: &Actor, study: &Study) -> Result<Requested> {
    must_allow(tx, actor, study).await?;
    if tx.db.reviews().get(study.subject).await?.is_some() {
        return Ok(Requested::Ready);
    }
    let (player, task) = (actor.player, Task::Review(study.subject));
    if tx.db.jobs().has(player, &to_json(&task)).await? {
        return Err(Refusal::AlreadyReviewing.into());
    }
    jobs::queue(tx, player, &task).await.map(Requested::Queued)
}

/// Like [`ask`], for somebody who follows it by [`status`], and so may ask for one that is under way.
pub(crate) async fn ask_once(tx: &mut Transaction, actor: &Actor, game: GameId) -> Result<()> {
    let game = views::game(tx, Reader::of(actor), game).await?;
    match ask(tx, actor, &Study::played(game.ok_or(Refusal::NotFound)?)).await {
        Ok(_) | Err(Error::Refused(Refusal::AlreadyReviewing)) => Ok(()),
        Err(error) => Err(error),
    }
}

/// None for a game that the actor may not see.
pub(crate) async fn status(
    tx: &mut Transaction,
    actor: &Actor,
    game: GameId,
) -> Result<Option<Status>> {
    let Some(game) = views::game(tx, Reader::of(actor), game).await? else {
        return Ok(None);
    };
    let study = Study::played(game.clone());
    must_allow(tx, actor, &study).await?;
    // In this order, a job that ends between the two reads is not taken for one that has failed.
    let task = to_json(&Task::Review(study.subject));
    let percent = tx.db.jobs().percent(actor.player, &task).await?;
    Ok(Some(match (report(tx, &study).await?, percent) {
        (Some(report), _) => Status::Finished(Box::new(FinishedReview {
            players: players::occupants(tx, &game).await?,
            own_side: game.side_of(actor.player),
            game,
            report,
        })),
        (None, Some(percent)) => Status::Working { percent },
        (None, None) => Status::NotAsked,
    }))
}

async fn must_allow(tx: &mut Transaction, actor: &Actor, study: &Study) -> Result<()> {
    match (study.running(), study.line().len()) {
        (Some(game), _) if game.bot().is_none() => Err(Refusal::HelpBetweenPeople.into()),
        (Some(_), _) => Err(Refusal::StillRunning.into()),
        (None, 0) => Err(Refusal::NoMoves.into()),
        (None, plies) if plies > LONGEST => {
            let most_moves = LONGEST / 2;
            Err(Refusal::TooLongToReview { most_moves }.into())
        }
        (None, _) => {
            let question = Question::Review(study.line().positions());
            fair_play::must_allow(tx, actor.player, actor.origin, question).await
        }
    }
}

/// A game's review as `reader` may see it now, in front of those who play in `shown_in`. A game
/// that has begun since it was asked for closes it too.
pub(crate) async fn read(
    tx: &mut Transaction,
    reader: PlayerId,
    shown_in: Option<Origin>,
    study: &Study,
) -> store::Result<std::result::Result<Report, Refusal>> {
    let Some(report) = report(tx, study).await? else {
        return Ok(Err(Refusal::NotFound));
    };
    let question = Question::Review(study.line().positions());
    let refusal = fair_play::refusal(tx, reader, shown_in, question).await?;
    Ok(refusal.map_or(Ok(report), Err))
}

pub(crate) async fn report(tx: &mut Transaction, study: &Study) -> store::Result<Option<Report>> {
    tx.db
        .reviews()
        .get(study.subject)
        .await?
        .as_deref()
        .map(from_json)
        .transpose()
}

/// Keeps the engine's review, and ends its job.
pub(crate) async fn finish(
    tx: &mut Transaction,
    job: &Job,
    subject: Subject,
    game: &Line,
    review: &Review,
) -> store::Result<()> {
    let report = Report::of(game, review);
    tx.db.reviews().add(subject, &to_json(&report)).await?;
    insights::queue::reviewed(tx, job.player, subject.as_id(), &report).await?;
    jobs::finish(tx, job, &JobOutcome::Reviewed(subject)).await
}
