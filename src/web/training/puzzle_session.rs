//! A socket on a puzzle.

use axum::extract::ws::Utf8Bytes;

use crate::game::{self, PuzzleId};
use crate::i18n::names::points;
use crate::i18n::{rating_after, say};
use crate::model::{Ladder, Puzzle};
use crate::notation::read_move;
use crate::priority::Priority;
use crate::rules::Side;
use crate::service::Transaction;
use crate::service::training::live;
use crate::service::training::puzzles::{self, Mode};
use crate::service::{self, Refusal};
use crate::store::{self, ChatKind};
use crate::web::context::Context;
use crate::web::people::auth::Viewer;
use crate::web::play::game_list;
use crate::web::socket::connection::{Connection, Input};
use crate::web::socket::error::{Close, Result, refusable};
use crate::web::socket::position;
use crate::web::socket::protocol::{Action, Event, Kind, Outcome, SeatLabel, State};

struct Session<'a> {
    cx: &'a Context,
    viewer: &'a Viewer,
    id: PuzzleId,
    mode: Mode,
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
            Input::Games => game_list::send(cx, viewer, socket).await?,
            Input::Analyse(_) => return Err(Close::Malformed),
            Input::Act { revision, action } => {
                match refusable(session.act(revision, &action).await)? {
                    Ok(None) => {}
                    // This puzzle is left behind, so a repeated request sets no further one.
                    Ok(Some(event @ Event::Open { .. })) => {
                        socket.send(event.encode()).await?;
                        return game_list::serve(cx, viewer, socket).await;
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
        let puzzle = tx.puzzles().lock(id).await?.ok_or(Close::NotFound)?;
        let chat = tx.chats().get(puzzle.origin).await?;
        let mode = match chat.kind {
            ChatKind::Group | ChatKind::Inline => Mode::Race,
            ChatKind::Private if chat.owner.is_some() && chat.owner == viewer.player => Mode::Alone,
            ChatKind::Private => return Err(Close::NotFound),
        };
        Ok((
            Self {
                cx,
                viewer,
                id,
                mode,
            },
            puzzle.solution.start().turn(),
        ))
    }

    async fn act(&self, revision: u32, action: &Action) -> service::Result<Option<Event>> {
        let asker = self.viewer.signed_in()?;
        let (mut tx, player) = asker.begin(&self.cx.service, Priority::TimedBoard).await?;
        let mut puzzle = tx.puzzles().lock(self.id).await?.ok_or(Refusal::NotFound)?;
        let language = self.viewer.language;
        let event = match action {
            Action::NextPuzzle if self.mode == Mode::Alone => {
                let next = live::next_puzzle(&mut tx, player, &puzzle).await?;
                let code = self.cx.signer.code(next.id.into());
                Some(Event::Open { code })
            }
            _ if puzzle.is_over() => return Err(Refusal::PuzzleOver.into()),
            _ if revision as usize != puzzle.progress.plies => return Err(Refusal::Stale.into()),
            Action::Move(text) => {
                let mv = read_move(&puzzle.position(), text);
                let mv = mv.map_err(|_| game::Refusal::IllegalMove)?;
                let is_right =
                    puzzles::attempt(&mut tx, player, &mut puzzle, mv, self.mode).await?;
                if revision as usize != puzzle.progress.plies {
                    live::puzzle_changed(&mut tx, player, &puzzle).await?;
                }
                let text = match self.mode {
                    Mode::Alone => say!(language, "puzzle-wrong"),
                    Mode::Race => say!(language, "puzzle-wrong-in-group"),
                };
                (!is_right).then_some(Event::Refused { text })
            }
            Action::ShowAnswer => {
                puzzles::reveal(&mut tx, player, &mut puzzle, self.mode).await?;
                live::puzzle_changed(&mut tx, player, &puzzle).await?;
                None
            }
            _ => return Err(Refusal::NotFound.into()),
        };
        tx.commit().await?;
        Ok(event)
    }

    async fn state(&self) -> Result<Utf8Bytes> {
        let mut tx = self.cx.service.read().await?;
        let puzzle = tx.puzzles().lock(self.id).await?.ok_or(Close::NotFound)?;
        let (language, line) = (self.viewer.language, &puzzle.solution);
        let (solver, plies) = (line.start().turn(), puzzle.progress.plies);
        let rating = self.rating(&mut tx, &puzzle).await?;
        let name = &self.viewer.signed_in()?.name;
        let seats = Side::BOTH.map(|side| match side == solver {
            true => SeatLabel {
                name: name.clone(),
                rating: rating.clone(),
            },
            false => SeatLabel {
                name: language.puzzle(&puzzle),
                rating: None,
            },
        });
        let kind = match self.mode {
            Mode::Alone => Kind::Puzzle,
            Mode::Race => Kind::Race,
        };
        let task = match plies {
            0 => language.puzzle_task(&puzzle),
            _ => say!(language, "puzzle-right"),
        };
        // The rest of the solution stays on the server until the puzzle is over.
        let (known, legal, result) = match puzzle.is_over() {
            true => (
                line.len(),
                Vec::new(),
                Some(self.outcome(&mut tx, &puzzle).await?),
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
        match rating_after(tx, player, ladder, self.id.into()).await? {
            Some(changed) => Ok(Some(changed)),
            None => Ok(tx.ratings().get(player, ladder).await?.and_then(points)),
        }
    }

    async fn outcome(&self, tx: &mut Transaction, puzzle: &Puzzle) -> store::Result<Outcome> {
        let (language, progress) = (self.viewer.language, &puzzle.progress);
        let solver = progress.solver.filter(|_| !progress.revealed);
        let text = match solver {
            None => say!(language, "puzzle-answer"),
            Some(_) if self.mode == Mode::Alone => say!(language, "puzzle-solved"),
            Some((player, _)) => {
                let name = language.player(&tx.players().get(player).await?);
                say!(language, "puzzle-won", name = name)
            }
        };
        Ok(Outcome {
            text,
            winner: solver.map(|_| puzzle.solution.start().turn()),
            rematch: None,
        })
    }
}
