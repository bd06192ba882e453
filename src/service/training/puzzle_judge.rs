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
    /// A coach's study may hinge on what a short search cannot see, so there an estimate is not enough.
    needs_proof: bool,
}

#[derive(Clone)]
pub(crate) struct Judgement {
    inquiry: Inquiry,
    /// `None` if the move wins as well.
    pub(super) refuted: Option<Refuted>,
}

impl Inquiry {
    pub(super) fn new(puzzle: &Puzzle, mv: Move) -> Self {
        let start = puzzle.solution.start();
        let is_of_the_book = || puzzle_book::find(start.variant(), &write_fen(&start)).is_some();
        Self {
            played: puzzle.played(),
            mv,
            needs_proof: puzzle.is_homework() && !is_of_the_book(),
        }
    }

    /// Call it outside any transaction. It gives nothing if the engine fails.
    pub(crate) async fn judge(self, service: &GameService) -> Option<Judgement> {
        let search = move |engine: &mut Engine| self.search(engine);
        service.evaluator().run(Priority::Board, search).await?
    }

    fn search(self, engine: &mut Engine) -> Option<Judgement> {
        let judged = engine.judge_move(&self.played, self.mv)?;
        let wins = judged.wins_as_well() && (judged.after.is_decided() || !self.needs_proof);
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
            refuted: (!wins).then_some(refuted),
        })
    }
}

impl Judgement {
    /// Another solver may have moved while the engine was thinking.
    pub(super) fn is_of(&self, puzzle: &Puzzle, mv: Move) -> bool {
        self.inquiry.mv == mv && self.inquiry.played == puzzle.played()
    }
}
