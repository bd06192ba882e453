//! A socket on a puzzle.

use std::time::Duration;

use axum::extract::ws::Utf8Bytes;

use super::puzzle_state;
use crate::game::{self, PuzzleId};
use crate::notation::read_move;
use crate::priority::Priority;
use crate::rules::Side;
use crate::service::clubs::homework;
use crate::service::training::puzzle_view::{Mode, PuzzleView};
use crate::service::training::puzzles::{Attempt, Solving};
use crate::service::{self, Reader, Refusal};
use crate::web::context::Context;
use crate::web::people::auth::Viewer;
use crate::web::people::idle_session;
use crate::web::socket::connection::{Connection, Input};
use crate::web::socket::error::{Close, Result, refusable};
use crate::web::socket::protocol::{Action, Event};
use crate::web::socket::{position, wrong_move};

/// How long a puzzle of a run stays after its last move, so that the move and its verdict are seen.
const PAUSE_IN_A_RUN: Duration = Duration::from_millis(600);

struct Session<'a> {
    cx: &'a Context,
    viewer: &'a Viewer,
    id: PuzzleId,
}

pub(in crate::web) async fn run(
    cx: &Context,
    viewer: &Viewer,
    socket: &mut Connection,
    id: PuzzleId,
) -> Result<()> {
    let (session, side) = Session::open(cx, viewer, id).await?;
    socket.send(viewer.welcome(Some(side))).await?;
    let mut sent = Utf8Bytes::default();
    loop {
        // Puzzles are not announced, so what others have done shows at the next ping.
        let (shown, state) = session.state().await?;
        if state != sent {
            sent = state.clone();
            socket.send(state).await?;
        }
        if let Some(next) = shown.puzzle.progress.successor {
            tokio::time::sleep(PAUSE_IN_A_RUN).await;
            let code = cx.signer.code(next.into());
            socket.send(Event::Open { code }.encode()).await?;
            return idle_session::run(socket).await;
        }
        if let Some(left) = shown.time_left(cx.service.now()) {
            socket.ping_within(left);
        }
        match socket.next().await? {
            Input::PingDue => {
                let clocks = puzzle_state::clocks(&shown, cx.service.now());
                socket.ping(clocks).await?;
            }
            Input::Pong => {}
            Input::News => socket.send_news().await?,
            Input::Analyse(_) => return Err(Close::Malformed),
            Input::Act { revision, action } => {
                match refusable(session.act(revision, &action).await)? {
                    Ok(None) => {}
                    // This puzzle is left behind, so a repeated request sets no further one.
                    Ok(Some(event @ Event::Open { .. })) => {
                        socket.send(event.encode()).await?;
                        return idle_session::run(socket).await;
                    }
                    Ok(Some(event)) => socket.send(event.encode()).await?,
                    Err(why) => socket.send(viewer.refused(why)).await?,
                }
            }
        }
    }
}

impl<'a> Session<'a> {
    /// Also gives the side that the solver plays.
    async fn open(cx: &'a Context, viewer: &'a Viewer, id: PuzzleId) -> Result<(Self, Side)> {
        let mut tx = cx.service.read().await?;
        let shown = PuzzleView::load(&mut tx, Reader::on_page(viewer.player), id).await?;
        let side = shown.ok_or(Close::NotFound)?.puzzle.solution.start().turn();
        Ok((Self { cx, viewer, id }, side))
    }

    async fn act(&self, revision: u32, action: &Action) -> service::Result<Option<Event>> {
        if let Action::Move(text) = action {
            return self.attempt(revision as usize, text).await;
        }
        let (mut tx, actor) = self.viewer.begin(self.cx, Priority::TimedBoard).await?;
        let mut solving = Solving::lock(&mut tx, &actor, self.id).await?;
        let event = match action {
            Action::NextPuzzle => Some(
                match homework::finished_with(&mut tx, &actor, &solving.puzzle).await? {
                    Some(id) => Event::Homework {
                        code: self.cx.signer.code(id.into()),
                    },
                    None => Event::Open {
                        code: self.cx.signer.code(solving.next(&mut tx).await?.id.into()),
                    },
                },
            ),
            Action::Hint => {
                solving.must_be_at(revision as usize)?;
                solving.hint(&mut tx).await.map(|()| None)?
            }
            Action::Explain(route) => {
                let puzzle = &solving.puzzle;
                let position =
                    (revision as usize == puzzle.progress.plies).then(|| puzzle.position());
                Some(wrong_move::explained(position, route, self.viewer.language))
            }
            Action::ShowAnswer => solving.reveal(&mut tx).await.map(|()| None)?,
            _ => return Err(Refusal::NotFound.into()),
        };
        tx.commit().await?;
        Ok(event)
    }

    async fn attempt(&self, plies: usize, text: &str) -> service::Result<Option<Event>> {
        let (mut tx, actor) = self.viewer.read(self.cx).await?;
        let solving = Solving::lock(&mut tx, &actor, self.id).await?;
        solving.may_try_at(&tx, plies)?;
        let mv = read_move(&solving.puzzle.position(), text);
        let mv = mv.map_err(|_| game::Refusal::IllegalMove)?;
        let inquiry = solving.inquiry(&mut tx, mv).await?;
        drop(tx);
        let judgement = match inquiry {
            Some(inquiry) => inquiry.judge(&self.cx.service).await,
            None => None,
        };

        let (mut tx, actor) = self.viewer.begin(self.cx, Priority::TimedBoard).await?;
        let mut solving = Solving::lock(&mut tx, &actor, self.id).await?;
        solving.may_try_at(&tx, plies)?;
        let attempt = solving.attempt(&mut tx, mv, judgement).await?;
        tx.commit().await?;
        let (puzzle, mode) = (&solving.puzzle, solving.mode);
        Ok(match attempt {
            Attempt::Right => None,
            Attempt::Wrong(_) if puzzle.is_over() => None,
            Attempt::Wrong(refuted) if mode == Mode::Alone => Some(Event::Refuted {
                plies: position::played(&refuted.line, refuted.ply..refuted.line.len()),
            }),
            Attempt::Wrong(refuted) => Some(Event::Refused {
                text: self.viewer.language.wrong_move(puzzle, mode, &refuted),
            }),
        })
    }

    async fn state(&self) -> Result<(PuzzleView, Utf8Bytes)> {
        let mut tx = self.cx.service.read().await?;
        let shown = PuzzleView::load(&mut tx, Reader::on_page(self.viewer.player), self.id).await?;
        let shown = shown.ok_or(Close::NotFound)?;
        let state = puzzle_state::of(&mut tx, self.viewer, &shown).await?;
        Ok((shown, Event::State(Box::new(state)).encode()))
    }
}
