//! What a person asks for on an analysis board, and opening one from a finished game.
//!
//! A request is first read against the analysis that the page was shown, on a thread of its own.
//! A transaction begins only after that, and only if there is something to store.

use std::sync::Arc;

use super::download;
use crate::blocking::off_thread;
use crate::engine::Level;
use crate::game::{self, AnalysisId, GameId, Subject, Terms};
use crate::i18n::review::add_review;
use crate::i18n::{Language, explain};
use crate::model::Analysis;
use crate::notation::pdn::{self, NodeId};
use crate::notation::{read_fen, read_move};
use crate::priority::Priority;
use crate::rules::Position;
use crate::service::people::links::Download;
use crate::service::play::{games, views};
use crate::service::study::analyses::{self, Edit};
use crate::service::study::nodes::{self, Place};
use crate::service::study::studies::Study;
use crate::service::{self, Reader, Refusal};
use crate::store::StoreError;
use crate::web::context::Context;
use crate::web::people::auth::Viewer;
use crate::web::socket::analysis_protocol::{EditorPosition, ExportedFile, Reply};
use crate::web::socket::error::{Result, refusable};
use crate::web::socket::protocol::{AnalysisAction, AnalysisRequest};
use crate::web::socket::{position, wrong_move};

/// A request whose text has been read.
enum Task {
    Edit(Place, Edit),
    Play(Position, Level),
    SetUp(Position),
    Export(String),
    Answer(Reply),
}

pub(in crate::web) async fn carry_out(
    cx: &Context,
    viewer: &Viewer,
    shown: Arc<Analysis>,
    request: AnalysisRequest,
) -> Result<Reply> {
    let (id, language) = (shown.id, viewer.language);
    let outcome = async {
        let task = off_thread(move || read(&shown, request, language)).await?;
        perform(cx, viewer, id, task).await
    };
    Ok(refusable(outcome.await)?.unwrap_or_else(|why| refused(viewer.explain(why))))
}

fn refused(text: String) -> Reply {
    Reply {
        refusal: Some(text),
        ..Reply::default()
    }
}

fn read(shown: &Analysis, request: AnalysisRequest, language: Language) -> service::Result<Task> {
    let place = Place {
        version: request.version,
        node: request.node,
    };
    let node = place.find(&shown.game.tree)?;
    let position = shown.game.tree.position(node);
    let edit = |edit| Task::Edit(place, edit);
    let with_fen = |fen: &str, task: fn(Position) -> Task| match read_fen(position.variant(), fen) {
        Ok(position) => task(position),
        Err(error) => Task::Answer(refused(explain::fen(&error, language))),
    };
    Ok(match request.action {
        AnalysisAction::Go => edit(Edit::Go(node)),
        AnalysisAction::Flip => edit(Edit::Flip),
        AnalysisAction::Promote => edit(Edit::Promote),
        AnalysisAction::Delete => edit(Edit::Delete),
        AnalysisAction::Comment(text) => edit(Edit::Comment(text)),
        AnalysisAction::Mark(mark) => edit(Edit::Mark(mark)),
        AnalysisAction::Move(text) => {
            let mv = read_move(&position, &text).map_err(|_| game::Refusal::IllegalMove)?;
            edit(Edit::Play(mv))
        }
        AnalysisAction::Play(level) => {
            Task::Play(position, Level::new(level).ok_or(Refusal::NotFound)?)
        }
        AnalysisAction::SetUp(fen) => with_fen(&fen, Task::SetUp),
        AnalysisAction::ReadFen(fen) => with_fen(&fen, |read| {
            let (pieces, turn) = (position::pieces(&read), read.turn());
            Task::Answer(Reply {
                position: Some(EditorPosition { pieces, turn }),
                ..Reply::default()
            })
        }),
        AnalysisAction::Explain(route) => {
            Task::Answer(refused(wrong_move::reason(&position, &route, language)))
        }
        AnalysisAction::Export => Task::Export(pdn::write_annotated(&shown.game)),
    })
}

async fn perform(
    cx: &Context,
    viewer: &Viewer,
    id: AnalysisId,
    task: Task,
) -> service::Result<Reply> {
    let asker = viewer.signed_in()?;
    let begin = || viewer.begin(cx, Priority::Answer);
    let (tx, made): (_, Option<Subject>) = match task {
        Task::Answer(reply) => return asker.check(&cx.service).await.map(|_| reply),
        Task::Export(pdn) => {
            asker.check(&cx.service).await?;
            let (analysis, sign_in) = (id, asker.id);
            let address = download::address(cx, Download { analysis, sign_in });
            return Ok(Reply {
                file: Some(ExportedFile { pdn, address }),
                ..Reply::default()
            });
        }
        Task::Edit(place, edit) => {
            // The chat may have changed the tree since this page was shown it.
            analyses::parse(&cx.service, id).await?;
            let (mut tx, actor) = begin().await?;
            nodes::edit_at(&mut tx, &actor, id, place, edit).await?;
            (tx, None)
        }
        Task::Play(start, level) => {
            let terms = Terms::untimed(start, start.turn());
            let (mut tx, actor) = begin().await?;
            let game = games::start_against_bot(&mut tx, &actor, &terms, level).await?;
            (tx, Some(game.id.into()))
        }
        Task::SetUp(start) => {
            let (mut tx, actor) = begin().await?;
            let analysis = analyses::set_up(&mut tx, &actor, start).await?;
            (tx, Some(analysis.into()))
        }
    };
    tx.commit().await?;
    Ok(Reply {
        code: made.map(|subject| cx.signer.code(subject)),
        ..Reply::default()
    })
}

/// The code of the person's analysis of a game that they may see, after `ply` of its moves.
pub(in crate::web) async fn of_game(
    cx: &Context,
    viewer: &Viewer,
    game: GameId,
    ply: usize,
) -> service::Result<String> {
    let attempt = || async {
        let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
        let found = views::game(&mut tx, Reader::of(&actor), game).await?;
        let study = Study::played(found.ok_or(Refusal::NotFound)?);
        let annotated = study.annotated(&mut tx).await?;
        let path = vec![0; ply.min(study.line().len())];
        let cursor = annotated.tree.find(&path).unwrap_or(NodeId::ROOT);
        let made = analyses::of_study(
            &mut tx,
            &actor,
            &study,
            (annotated, cursor),
            |tree, report| add_review(tree, report, viewer.language),
        );
        let analysis = made.await?;
        tx.commit().await?;
        Ok(cx.signer.code(analysis.id.into()))
    };
    match attempt().await {
        Err(service::Error::Store(StoreError::NotParsed(notes))) => {
            analyses::parse(&cx.service, notes).await?;
            attempt().await
        }
        made => made,
    }
}
