//! The ways to an analysis board, and posting one.

use std::time::Duration;

use crate::chat::context::Context;
use crate::chat::error::{Handled, Stop};
use crate::chat::input::arguments::Arguments;
use crate::chat::input::keywords::Keyword;
use crate::chat::output::view_spec::{AnalysisButtons, AnalysisPanel, ViewSpec};
use crate::chat::study::{annotations, import, showing};
use crate::chat::{Command, say, target};
use crate::game::{AnalysisId, PuzzleId};
use crate::i18n::review::add_review;
use crate::model::Analysis;
use crate::rules::Line;
use crate::service::Refusal;
use crate::service::play::challenges::is_code;
use crate::service::study::analyses::{self, Edit, Start};
use crate::service::study::studies::Study;
use crate::service::subjects::{self, Board};
use crate::store::messages::from_json;

/// How long a board waits for the engine, so that one edit can carry a move and its evaluation.
const WAIT_FOR_ENGINE: Duration = Duration::from_secs(1);
/// While its owner is on the live board, the message is only a record.
const AT_LEISURE: Duration = Duration::from_secs(15);

pub(in crate::chat) async fn command(cx: &mut Context<'_>, words: &str) -> Handled {
    if Keyword::among(&[Keyword::List], words).is_some() {
        let player = cx.player.id;
        return cx.post(&ViewSpec::Analyses { player, page: 0 }).await;
    }
    if is_code(words) {
        let analysis = analyses::open_by_code(&mut cx.tx, &cx.actor, words).await?;
        return post(cx, &analysis.ok_or(Refusal::UnknownCode)?).await;
    }
    if let Some(subject) = target::reply(cx).await?.filter(|_| words.is_empty()) {
        if let Some(study) = showing::load(cx, subject).await? {
            return of_study(cx, &study, 0, 0).await;
        }
        match subjects::lock(&mut cx.tx, cx.reader, subject).await? {
            Some(Board::Puzzle(puzzle)) => return of_puzzle(cx, puzzle.id).await,
            Some(Board::Analysis(analysis)) => return open(cx, analysis.id).await,
            _ => {}
        }
    }
    let Arguments { variant, fen, .. } =
        Arguments::read(words, Command::Analyse, cx.language).map_err(Stop::Refused)?;
    let line = match fen {
        Some(fen) => import::start_of(cx, &fen, variant).map_err(Stop::Refused)?,
        None => Line::new(variant.unwrap_or(cx.settings.variant).start()),
    };
    create(cx, Start::of(&line)).await
}

/// Begins after `ply` moves of one of a game's lines, with its review if it has one.
pub(in crate::chat) async fn of_study(
    cx: &mut Context<'_>,
    study: &Study,
    line: usize,
    ply: usize,
) -> Handled {
    let analysis = from_study(cx, study, line, ply).await?;
    post(cx, &analysis).await
}

/// The same, not yet posted.
pub(in crate::chat) async fn from_study(
    cx: &mut Context<'_>,
    study: &Study,
    line: usize,
    ply: usize,
) -> Handled<Analysis> {
    analyses::may_analyse(study)?;
    let language = cx.chat_language();
    let game = annotations::prepared(cx, study).await?;
    let cursor = annotations::find(&game.tree, line, ply);
    let made = analyses::of_study(
        &mut cx.tx,
        &cx.actor,
        study,
        (game, cursor),
        |tree, report| add_review(tree, report, language),
    );
    Ok(made.await?)
}

pub(in crate::chat) async fn of_puzzle(cx: &mut Context<'_>, id: PuzzleId) -> Handled {
    let analysis = analyses::of_puzzle(&mut cx.tx, &cx.actor, id).await?;
    post(cx, &analysis).await
}

async fn create(cx: &mut Context<'_>, start: Start) -> Handled {
    let analysis = analyses::create(&mut cx.tx, &cx.actor, start).await?;
    post(cx, &analysis).await
}

/// Posts an analysis of the person's own, or their own copy of another's.
pub(in crate::chat) async fn open(cx: &mut Context<'_>, id: AnalysisId) -> Handled {
    let analysis = analyses::open(&mut cx.tx, &cx.actor, id).await?;
    post(cx, &analysis).await
}

/// `/comment`. A lone dash removes the comment.
pub(in crate::chat) async fn comment(cx: &mut Context<'_>, text: &str) -> Handled {
    let Some(meant) = target::analysis(cx).await?.filter(|_| !text.is_empty()) else {
        return Err(Stop::Refused(say!(cx.language, "comment-how")));
    };
    let mut analysis = analyses::open(&mut cx.tx, &cx.actor, meant.id).await?;
    let text = if matches!(text, "-" | "–" | "—") {
        ""
    } else {
        text
    };
    edit_and_post(cx, &mut analysis, Edit::Comment(text.to_owned())).await
}

pub(in crate::chat) async fn edit_and_post(
    cx: &mut Context<'_>,
    analysis: &mut Analysis,
    edit: Edit,
) -> Handled {
    analyses::edit(&mut cx.tx, &cx.actor, analysis, edit).await?;
    post(cx, analysis).await
}

/// The explorer stays open if it was open under the analysis's last board here.
pub(in crate::chat) async fn post(cx: &mut Context<'_>, analysis: &Analysis) -> Handled {
    let last = cx
        .tx
        .outbox()
        .about_in(analysis.id.into(), cx.chat.id)
        .await?;
    let buttons = match last.map(|board| from_json(&board.spec)).transpose()? {
        Some(ViewSpec::Analysis { panel, .. }) => panel.lasting(),
        _ => AnalysisButtons::default(),
    };
    post_with(cx, analysis, buttons).await
}

pub(super) async fn post_with(
    cx: &mut Context<'_>,
    analysis: &Analysis,
    buttons: AnalysisButtons,
) -> Handled {
    let revision = analysis.state.revision;
    cx.make_room().await?;
    cx.focus_on(analysis.id.into()).await?;
    let spec = ViewSpec::Analysis {
        analysis: analysis.id,
        panel: AnalysisPanel { revision, buttons },
    };
    cx.post_board(analysis.id.into(), &spec, wait_for_engine(analysis))
        .await
}

/// How long to hold back the messages of an analysis that has changed.
pub(in crate::chat) fn delay(analysis: &Analysis) -> Duration {
    match analysis.state.on_live_board {
        true => AT_LEISURE,
        false => wait_for_engine(analysis),
    }
}

fn wait_for_engine(analysis: &Analysis) -> Duration {
    match analysis.state.evaluation {
        Some(_) => Duration::ZERO,
        None => WAIT_FOR_ENGINE,
    }
}
