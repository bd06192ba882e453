//! The review of a finished game, which the page asks for until it is ready.

use serde::{Deserialize, Serialize};

use crate::game::Subject;
use crate::i18n::names::numbered;
use crate::i18n::{Language, review, say};
use crate::notation::pdn::Mark;
use crate::notation::read_move;
use crate::priority::Priority;
use crate::rules::{Line, Side};
use crate::service::study::report::Mistake;
use crate::service::study::reviews::{self, FinishedReview, Status};
use crate::store;
use crate::web::api::{Call, Error, Result};
use crate::web::context::Context;
use crate::web::people::auth::Viewer;
use crate::web::socket::error::Close;
use crate::web::socket::position;
use crate::web::socket::protocol::{Layout, Ply};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GetReview {
    /// The game's.
    code: String,
    /// Whether the page has asked before. A review that has failed is then not begun again.
    is_waiting: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum ReviewState {
    Working { percent: u8 },
    Ready(Box<GameReview>),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GameReview {
    #[serde(flatten)]
    layout: Layout,
    bottom: Side,
    /// Whether the person played in it.
    is_own: bool,
    names: [String; 2],
    result: String,
    /// In per cent.
    accuracy: [u8; 2],
    plies: Vec<Ply>,
    /// Each ply with its move's number.
    labels: Vec<String>,
    /// White's expected share of the point in each position.
    shares: Vec<f32>,
    /// The person's own come first.
    points: Vec<TurningPoint>,
    /// "Find a better move."
    question: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TurningPoint {
    /// How many plies came before it.
    ply: usize,
    mover: String,
    side: Side,
    is_own: bool,
    /// With its number and its mark.
    played: String,
    is_blunder: bool,
    /// The share of the point that it gave away, in per cent.
    loss: u8,
    /// The same in a sentence.
    cost: String,
    /// The better move, and the play expected after it.
    better: Vec<Ply>,
    /// What the move allows or misses, if that can be proved.
    reason: Option<String>,
    /// What the better line achieves, likewise.
    idea: Option<String>,
    /// The move, and the best answer to it. A review from an earlier release has none.
    refutation: Vec<Ply>,
    /// The moves among which to find a better one. None, likewise.
    choices: Vec<ReviewChoice>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ReviewChoice {
    ply: Ply,
    is_right: bool,
    verdict: String,
}

impl Call for GetReview {
    const NAME: &str = "review";
    type Reply = ReviewState;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<ReviewState> {
        let subject = cx.signer.read_code(&self.code).ok_or(Close::NotFound)?;
        let mut found = status(cx, viewer, subject).await?;
        if matches!(found, Status::NotAsked) && !self.is_waiting {
            let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
            reviews::ask_once(&mut tx, &actor, subject.as_id()).await?;
            tx.commit().await?;
            found = status(cx, viewer, subject).await?;
        }
        match found {
            Status::NotAsked => Err(Error::Unreadable(say!(viewer.language, "job-failed"))),
            Status::Working { percent } => Ok(ReviewState::Working { percent }),
            Status::Finished(review) => {
                let shown = shown(&review, viewer.language)?;
                Ok(ReviewState::Ready(Box::new(shown)))
            }
        }
    }
}

async fn status(cx: &Context, viewer: &Viewer, subject: Subject) -> Result<Status> {
    let (mut tx, actor) = viewer.read(cx).await?;
    let status = reviews::status(&mut tx, &actor, subject.as_id()).await?;
    Ok(status.ok_or(Close::NotFound)?)
}

fn shown(review: &FinishedReview, language: Language) -> store::Result<GameReview> {
    let (game, report) = (&review.game, &review.report);
    let (line, names) = (&game.line, language.names(&review.players));
    let point = |(_, mistake)| turning_point(mistake, line, review.own_side, &names, language);
    let mistakes = report.own_first(line, review.own_side).into_iter();
    let points = mistakes.map(point).collect::<store::Result<_>>()?;
    Ok(GameReview {
        layout: position::layout(&line.start()),
        bottom: review.own_side.unwrap_or(line.start().turn()),
        is_own: review.own_side.is_some(),
        result: language.game_result(game, &names).unwrap_or_default(),
        accuracy: report.accuracy.map(|accuracy| accuracy.round() as u8),
        plies: position::played(line, 0..line.len()),
        labels: (0..line.len())
            .map(|ply| numbered(line, ply..ply + 1))
            .collect(),
        shares: report.expectations.clone(),
        question: say!(language, "review-ask"),
        names,
        points,
    })
}

fn turning_point(
    mistake: &Mistake,
    game: &Line,
    own_side: Option<Side>,
    names: &[String; 2],
    language: Language,
) -> store::Result<TurningPoint> {
    let (ply, better, mark) = (
        mistake.ply,
        mistake.better_line(game)?,
        review::mark(mistake),
    );
    let mover = game.positions()[ply].turn();
    let refuted = mistake.refuted_line(game)?;
    let [before, after] = mistake.percents();
    Ok(TurningPoint {
        ply,
        mover: names[mover.index()].clone(),
        side: mover,
        is_own: own_side == Some(mover),
        played: format!("{}{mark}", numbered(game, ply..ply + 1)),
        is_blunder: mark == Mark::Blunder,
        loss: before.saturating_sub(after),
        cost: review::cost(mistake, language),
        better: position::played(&better, ply..better.len()),
        reason: review::reason(mistake, game, language)?,
        idea: review::idea(mistake, game, language)?,
        refutation: position::played(&refuted, ply..refuted.len()),
        choices: choices(mistake, game, language),
    })
}

fn choices(mistake: &Mistake, game: &Line, language: Language) -> Vec<ReviewChoice> {
    if !mistake.can_be_asked() {
        return Vec::new();
    }
    let before = game.positions()[mistake.ply];
    let choice = |ply: Ply| {
        let guess = mistake.guess(game, read_move(&before, &ply.text).ok()?);
        let (is_right, verdict) = (guess.is_right(), review::verdict(guess, language));
        Some(ReviewChoice {
            ply,
            is_right,
            verdict,
        })
    };
    position::legal(&before)
        .into_iter()
        .filter_map(choice)
        .collect()
}
