//! A socket on a puzzle.

use axum::extract::ws::Utf8Bytes;

use crate::game::{self, PuzzleId};
use crate::i18n::names::points;
use crate::i18n::say;
use crate::model::{Ladder, Puzzle};
use crate::notation::read_move;
use crate::priority::Priority;
use crate::rules::Side;
use crate::service::Transaction;
use crate::service::clubs::homework;
use crate::service::play::ratings;
use crate::service::training::puzzles::Mode;
use crate::service::training::puzzles::{PuzzleView, Solving};
use crate::service::{self, Reader, Refusal};
use crate::store;
use crate::web::context::Context;
use crate::web::people::auth::Viewer;
use crate::web::people::idle_session;
use crate::web::socket::connection::{Connection, Input};
use crate::web::socket::error::{Close, Result, refusable};
use crate::web::socket::protocol::{Action, Event, Kind, Outcome, SeatLabel, State};
use crate::web::socket::{position, wrong_move};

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
    let mut shown = Utf8Bytes::default();
    loop {
        // Puzzles are not announced, so what others have done shows at the next ping.
        let state = session.state().await?;
        if state != shown {
            shown = state.clone();
            socket.send(state).await?;
        }
        match socket.next().await? {
            Input::PingDue => socket.ping(None).await?,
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
            Action::Move(text) => {
                solving.may_try_at(&tx, revision as usize)?;
                let mv = read_move(&solving.puzzle.position(), text);
                let mv = mv.map_err(|_| game::Refusal::IllegalMove)?;
                let text = self.viewer.language.wrong_move(solving.mode);
                (!solving.attempt(&mut tx, mv).await?).then_some(Event::Refused { text })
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

    async fn state(&self) -> Result<Utf8Bytes> {
        let mut tx = self.cx.service.read().await?;
        let shown = PuzzleView::load(&mut tx, Reader::on_page(self.viewer.player), self.id)
            .await?
            .ok_or(Close::NotFound)?;
        let puzzle = &shown.puzzle;
        let (language, line) = (self.viewer.language, &puzzle.solution);
        let (solver, plies) = (line.start().turn(), puzzle.progress.plies);
        let rating = self.rating(&mut tx, puzzle).await?;
        let name = self.viewer.name().ok_or(Close::Unauthorized)?;
        let seats = Side::BOTH.map(|side| match side == solver {
            true => SeatLabel {
                name: name.clone(),
                rating: rating.clone(),
            },
            false => SeatLabel {
                name: language.puzzle(puzzle),
                rating: None,
            },
        });
        let kind = match shown.mode {
            Mode::Alone => Kind::Puzzle,
            Mode::Race => Kind::Race,
        };
        let task = match plies {
            0 => language.puzzle_task(puzzle),
            _ => say!(language, "puzzle-right"),
        };
        // The rest of the solution stays on the server until the puzzle is over.
        let (known, legal, result) = match puzzle.is_over() {
            true => (
                line.len(),
                Vec::new(),
                Some(Outcome {
                    text: language.puzzle_verdict(&shown),
                    winner: shown.winner.as_ref().map(|_| solver),
                    rematch: None,
                }),
            ),
            false => (plies, position::legal(&puzzle.position()), None),
        };
        let state = State {
            setup: Some(position::setup(
                line,
                kind,
                language.game(line.variant()),
                seats,
            )),
            plies: position::played(line, 0..known),
            revision: known as u32,
            turn: solver,
            legal,
            clocks: None,
            offer: None,
            hint: None,
            details: None,
            remark: result.is_none().then_some(task),
            result,
        };
        Ok(Event::State(Box::new(state)).encode())
    }

    async fn rating(&self, tx: &mut Transaction, puzzle: &Puzzle) -> store::Result<Option<String>> {
        let Some(player) = self.viewer.player else {
            return Ok(None);
        };
        let ladder = Ladder::Puzzles(puzzle.solution.variant());
        let rating = match ratings::after(tx, player, ladder, self.id.into()).await? {
            None => ratings::current(tx, player, ladder).await?,
            changed => changed,
        };
        Ok(rating.map(points))
    }
}
