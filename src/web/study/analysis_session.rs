//! A socket on an analysis.

use std::sync::Arc;

use super::deepening::Deepening;
use super::move_tree::{self, Reviewed};
use super::{analysis_request, analysis_view};
use crate::blocking::off_thread;
use crate::model::{Analysis, Evaluation};
use crate::service::study::opinions::{self, Opinion};
use crate::service::study::studies::Study;
use crate::service::study::{analyses, reviews};
use crate::service::{self, Reader, Refusal};
use crate::web::context::Context;
use crate::web::people::auth::Viewer;
use crate::web::people::idle_session;
use crate::web::socket::analysis_protocol::{AnalysisEvent, AnalysisState, MoveTree, Reply};
use crate::web::socket::connection::{Connection, Input};
use crate::web::socket::error::{Close, Result};

struct Session<'a> {
    cx: &'a Context,
    viewer: &'a Viewer,
    /// As it was last loaded.
    analysis: Arc<Analysis>,
    /// The game whose review it began from.
    reviewed: Option<Study>,
    /// What the page has.
    shown: Option<(MoveTree, AnalysisState)>,
    /// None where the engine has nothing to say, or may not say it.
    engine: Option<Deepening<'a>>,
}

pub(in crate::web) async fn run(
    cx: &Context,
    viewer: &Viewer,
    socket: &mut Connection,
    analysis: Analysis,
) -> Result<()> {
    if viewer.player != Some(analysis.owner) {
        let copy = analyses::open_signed_in(&cx.service, viewer.signed_in()?, analysis.id).await;
        if matches!(copy, Err(service::Error::Refused(Refusal::NotFound))) {
            return Err(Close::NotFound);
        }
        let event = viewer.sent_to(copy.map(|id| cx.signer.code(id.into())))?;
        socket.send(viewer.welcome(None)).await?;
        socket.send(event).await?;
        return idle_session::run(socket).await;
    }
    socket.send(viewer.welcome(None)).await?;
    let mut session = Session::new(cx, viewer, analysis).await?;
    session.refresh(socket, None).await?;
    loop {
        let input = tokio::select! {
            biased;
            input = socket.next() => input?,
            evaluation = session.evaluation() => {
                session.send_evaluation(socket, &evaluation).await?;
                continue;
            }
        };
        match input {
            // Analyses are not announced, so what is done in the chat shows at the next ping.
            Input::PingDue => {
                socket.ping(None).await?;
                session.refresh(socket, None).await?;
            }
            Input::Pong => {}
            Input::News => socket.send_news().await?,
            Input::Analyse(request) => {
                let analysis = Arc::clone(&session.analysis);
                let reply = analysis_request::carry_out(cx, viewer, analysis, request).await?;
                session.refresh(socket, Some(&reply)).await?;
            }
            Input::Act { .. } => return Err(Close::Malformed),
        }
    }
}

impl<'a> Session<'a> {
    async fn new(cx: &'a Context, viewer: &'a Viewer, analysis: Analysis) -> Result<Self> {
        let mut tx = cx.service.read().await?;
        let reviewed = Study::reviewed_in(&mut tx, &analysis).await?;
        Ok(Self {
            cx,
            viewer,
            analysis: Arc::new(analysis),
            reviewed,
            shown: None,
            engine: None,
        })
    }

    /// Sends the analysis as it is stored, if that is news or answers a request.
    async fn refresh(&mut self, socket: &mut Connection, reply: Option<&Reply>) -> Result<()> {
        let service = &self.cx.service;
        let mut tx = service.read().await?;
        let reader = Reader::on_page(self.viewer.player);
        let analysis = analyses::read(&mut tx, reader, self.analysis.id).await?;
        let analysis = analysis.ok_or(Close::NotFound)?;
        let played = analyses::played_game(&mut tx, &analysis).await?;
        let analysis = Arc::new(self.viewer.language.labelled(analysis, played));
        self.analysis = Arc::clone(&analysis);
        let line = analysis.line();
        let engine = self.engine.as_ref().filter(|engine| engine.line == line);
        let evaluation = engine.and_then(|engine| engine.best.clone());
        let opinion = opinions::of(&mut tx, &analysis, None, evaluation).await?;
        let is_silent = matches!(opinion, Opinion::Over(_) | Opinion::Closed(_));
        let mut review = None;
        if let Some(study) = &self.reviewed
            && let Ok(report) = reviews::read(&mut tx, analysis.owner, None, study).await?
        {
            let game = study.line().clone();
            review = Some(Reviewed { game, report });
        }
        drop(tx);
        let (language, level) = (self.viewer.language, self.viewer.level);
        let (tree, state) = off_thread(move || {
            let tree = move_tree::of(&analysis, review.as_ref(), language, level);
            (tree, analysis_view::state(&analysis, opinion, language))
        })
        .await;

        let (old_tree, old_state) = self.shown.take().unzip();
        let is_exact = state.exact.is_some();
        let was_exact = old_state.as_ref().is_some_and(|old| old.exact.is_some());
        let is_same = |engine: &Deepening| engine.line == line && is_exact == was_exact;
        if is_silent {
            self.engine = None;
        } else if !self.engine.as_ref().is_some_and(is_same) {
            self.engine = Some(Deepening::new(service, line, is_exact));
        }

        let new_tree = Some(&tree).filter(|&tree| Some(tree) != old_tree.as_ref());
        if new_tree.is_some() || reply.is_some() || Some(&state) != old_state.as_ref() {
            let event = AnalysisEvent::Analysis {
                tree: new_tree,
                state: &state,
                reply,
            };
            socket.send(event.encode()).await?;
        }
        self.shown = Some((tree, state));
        Ok(())
    }

    async fn evaluation(&mut self) -> Evaluation {
        match &mut self.engine {
            Some(engine) => engine.next().await,
            None => std::future::pending().await,
        }
    }

    async fn send_evaluation(
        &mut self,
        socket: &mut Connection,
        evaluation: &Evaluation,
    ) -> Result<()> {
        let Some(line) = self.engine.as_ref().map(|engine| engine.line.clone()) else {
            return Ok(());
        };
        // A game may have reached this position while the engine was at it.
        let mut tx = self.cx.service.read().await?;
        let refusal = opinions::engine_refusal(&mut tx, &self.analysis, None).await?;
        drop(tx);
        if refusal.is_some() {
            return self.refresh(socket, None).await;
        }
        // These moves are listed as wins or losses until the state is sent again.
        if !evaluation.drawn_moves.is_empty() {
            self.refresh(socket, None).await?;
            if self
                .engine
                .as_ref()
                .is_none_or(|engine| engine.line != line)
            {
                return Ok(());
            }
        }
        match analysis_view::evaluation(&line, evaluation, self.viewer.language) {
            Some(event) => socket.send(event).await,
            None => Ok(()),
        }
    }
}
