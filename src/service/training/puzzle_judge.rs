//! The engine's word on a move that is not the solution's: it wins as well, or it is refuted.

use super::puzzle_book;
use crate::engine::Engine;
use crate::model::{Puzzle, Refuted};
use crate::notation::write_fen;
use crate::priority::Priority;
use crate::rules::{Line, Move};
use crate::service::GameService;

/// A question for the engine that fair play has allowed.
#[derive(Clone, PartialEq)]
pub(crate) struct Inquiry {
    /// From the puzzle's start, up to the move.
    played: Line,
    mv: Move,
    standard: Standard,
}

/// What a move must do to be accepted.
#[derive(Clone, Copy, PartialEq)]
enum Standard {
    Wins,
    /// A coach's study may hinge on what a short search cannot see, so an estimate is not enough.
    ProvedWin,
    /// It wins, or does as well as this move of the solution. A combination from a game may only
    /// have saved it.
    WinsOrEquals(Move),
}

#[derive(Clone)]
pub(crate) struct Judgement {
    inquiry: Inquiry,
    /// `None` if the move is accepted.
    pub(super) refuted: Option<Refuted>,
}

impl Inquiry {
    pub(super) fn new(puzzle: &Puzzle, mv: Move) -> Self {
        let start = puzzle.solution.start();
        let is_of_the_book = || puzzle_book::find(start.variant(), &write_fen(&start)).is_some();
        let standard = if puzzle.own_game().is_some() {
            Standard::WinsOrEquals(puzzle.solution.moves()[puzzle.progress.plies])
        } else if puzzle.is_homework() && !is_of_the_book() {
            Standard::ProvedWin
        } else {
            Standard::Wins
        };
        Self {
            played: puzzle.played(),
            mv,
            standard,
        }
    }

    /// Call it outside any transaction. It gives nothing if the engine fails.
    pub(crate) async fn judge(self, service: &GameService) -> Option<Judgement> {
        let search = move |engine: &mut Engine| self.search(engine);
        service.evaluator().run(Priority::Board, search).await?
    }

    fn search(self, engine: &mut Engine) -> Option<Judgement> {
        let mut judged = engine.judge_move(&self.played, self.mv)?;
        let is_accepted = match self.standard {
            Standard::Wins => judged.wins_as_well(),
            Standard::ProvedWin => judged.wins_as_well() && judged.after.is_decided(),
            Standard::WinsOrEquals(own) => {
                judged.before = engine.judge_move(&self.played, own)?.after;
                judged.wins_as_well() || judged.is_about_as_good()
            }
        };
        let is_proved = judged.refutation.facts.is_some();
        let mut line = self.played.clone();
        for (ply, &mv) in judged.refutation.line.moves().iter().enumerate() {
            // Where the win has merely been let go, quiet play after the reply would teach nothing.
            if !is_proved && ply >= 2 && !mv.is_capture() {
                break;
            }
            line.push(mv).ok()?;
        }
        let refuted = Refuted {
            line,
            ply: self.played.len(),
            is_proved,
        };
        Some(Judgement {
            inquiry: self,
            refuted: (!is_accepted).then_some(refuted),
        })
    }
}

impl Judgement {
    /// Another solver may have moved while the engine was thinking.
    pub(super) fn is_of(&self, puzzle: &Puzzle, mv: Move) -> bool {
        self.inquiry.mv == mv && self.inquiry.played == puzzle.played()
    }
}
