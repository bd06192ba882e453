//! Reviews: the engine's account of a finished game.

use serde::{Deserialize, Serialize};

use super::insights;
use super::studies::Study;
use crate::engine::{Explanation, Review};
use crate::game::{Game, GameId, Id, Origin, PlayerId, Subject};
use crate::model::Job;
use crate::notation::write_move;
use crate::rules::{Line, Move, Side};
use crate::service::actor::Actor;
use crate::service::jobs::{self, Task};
use crate::service::people::players::{self, Occupant};
use crate::service::play::fair_play::{self, Question};
use crate::service::play::views;
use crate::service::{Error, JobOutcome, Reader, Refusal, Result, Transaction};
use crate::store::{self, extended, from_json, move_texts, to_json};

/// The longest game that is reviewed, in plies. It bounds the engine's time.
pub(super) const LONGEST: usize = 500;

/// A review as it is stored, in JSON.
#[derive(Serialize, Deserialize)]
pub(crate) struct Report {
    pub expectations: Vec<f32>,
    pub accuracy: [f32; 2],
    pub mistakes: Vec<Mistake>,
}

impl Report {
    pub(super) fn of(game: &Line, review: &Review) -> Self {
        let mistakes = review.turning_points.iter().map(|point| {
            let position = game.positions()[point.ply];
            let good = point.good.iter().map(|&mv| write_move(&position, mv));
            Mistake {
                ply: point.ply,
                better: move_texts(position, &point.better),
                before: point.before,
                after: point.after,
                refutation: move_texts(position, point.allowed.line.moves()),
                good: good.collect(),
                allows_a_gain: point.allowed.facts.is_some(),
                misses_a_gain: point.missed.facts.is_some(),
            }
        });
        Self {
            expectations: review.expectations.clone(),
            accuracy: review.accuracy,
            mistakes: mistakes.collect(),
        }
    }

    /// The mistakes with their places in the report, those of `own_side` first.
    pub(crate) fn own_first(&self, game: &Line, own_side: Option<Side>) -> Vec<(usize, &Mistake)> {
        let mut mistakes: Vec<_> = self.mistakes.iter().enumerate().collect();
        mistakes.sort_by_key(|(_, mistake)| Some(game.positions()[mistake.ply].turn()) != own_side);
        mistakes
    }
}

/// A review that an earlier release stored has only the first four fields.
#[derive(Serialize, Deserialize)]
pub(crate) struct Mistake {
    pub ply: usize,
    /// The better move and its line.
    pub better: Vec<String>,
    pub before: f32,
    pub after: f32,
    /// The move that was played, and the best answer to it.
    #[serde(default)]
    refutation: Vec<String>,
    /// The better move, and every other that is about as good.
    #[serde(default)]
    good: Vec<String>,
    /// Whether the engine stands behind the facts of the refutation.
    #[serde(default)]
    allows_a_gain: bool,
    /// The same for the better line.
    #[serde(default)]
    misses_a_gain: bool,
}

/// What a move is worth as an answer to "find a better move".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guess {
    Best,
    AsGood,
    /// The mistake itself.
    Played,
    Worse,
}

impl Guess {
    pub(crate) fn is_right(self) -> bool {
        matches!(self, Self::Best | Self::AsGood)
    }
}

impl Mistake {
    /// The mover's chances with the better move and with the one that was played, in per cent.
    pub(crate) fn percents(&self) -> [u8; 2] {
        [self.before, self.after].map(|share| (share * 100.0).round() as u8)
    }

    /// The game as it could have gone.
    pub(crate) fn better_line(&self, game: &Line) -> store::Result<Line> {
        let mut line = game.clone();
        line.truncate(self.ply);
        extended(line, &self.better)
    }

    /// The game with the mistake and the best answer to it.
    pub(crate) fn refuted_line(&self, game: &Line) -> store::Result<Line> {
        let mut line = game.clone();
        line.truncate(self.ply);
        extended(line, &self.refutation)
    }

    /// Whether the review has a refutation, and can judge a [`guess`](Self::guess).
    pub(crate) fn can_be_asked(&self) -> bool {
        !self.good.is_empty()
    }

    /// Judges a move that is legal in the position before the mistake.
    pub(crate) fn guess(&self, game: &Line, mv: Move) -> Guess {
        let text = write_move(&game.positions()[self.ply], mv);
        match self.good.iter().position(|good| *good == text) {
            Some(0) => Guess::Best,
            Some(_) => Guess::AsGood,
            None if mv == game.moves()[self.ply] => Guess::Played,
            None => Guess::Worse,
        }
    }

    /// The refutation with the opponent's facts, if it proves something. It begins with the mistake.
    pub(crate) fn allowed(&self, game: &Line) -> store::Result<Option<Explanation>> {
        let position = game.positions()[self.ply];
        let line = self
            .allows_a_gain
            .then(|| extended(Line::new(position), &self.refutation));
        Ok(line
            .transpose()?
            .map(|line| Explanation::of_cut(line, !position.turn())))
    }

    /// The better line with the mover's facts, if it proves something.
    pub(crate) fn missed(&self, game: &Line) -> store::Result<Option<Explanation>> {
        let position = game.positions()[self.ply];
        let line = self
            .misses_a_gain
            .then(|| extended(Line::new(position), &self.better));
        Ok(line
            .transpose()?
            .map(|line| Explanation::of_cut(line, position.turn())))
    }
}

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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Variant;

    #[test]
    fn a_review_with_no_refutations_is_still_read_and_claims_nothing() {
        let game = extended(Line::new(Variant::Russian.start()), ["c3-d4"]).unwrap();
        let stored = r#"{"expectations":[0.5,0.3],"accuracy":[25,100],
            "mistakes":[{"ply":0,"better":["c3-b4","b6-a5"],"before":0.5,"after":0.3}]}"#;
        let report: Report = from_json(stored).unwrap();
        let mistake = &report.mistakes[0];
        assert_eq!(mistake.better_line(&game).unwrap().len(), 2);
        assert!(!mistake.can_be_asked() && mistake.refuted_line(&game).unwrap().is_empty());
        assert_eq!(
            (
                mistake.allowed(&game).unwrap(),
                mistake.missed(&game).unwrap()
            ),
            (None, None)
        );
    }
}
