//! The position on an analysis board, and what the rules, the tables and the engine say of it.

use axum::extract::ws::Utf8Bytes;

use crate::engine::Outcome;
use crate::game::Ending;
use crate::i18n::names::numbered;
use crate::i18n::{Language, say};
use crate::model::{Analysis, Evaluation, Variation};
use crate::notation::write_move;
use crate::rules::{Line, Move, Position, Side, Verdict};
use crate::service::study::endings::Exact;
use crate::service::study::nodes;
use crate::service::study::opinions::Opinion;
use crate::web::socket::analysis_protocol::{AnalysisEvent, AnalysisState, Candidate, Judgement};
use crate::web::socket::position;

pub(in crate::web) fn state(
    analysis: &Analysis,
    opinion: Opinion,
    language: Language,
) -> AnalysisState {
    let (tree, position) = (&analysis.game.tree, analysis.position());
    let mut nodes = tree.nodes();
    let mut state = AnalysisState {
        version: nodes::version(tree),
        cursor: nodes.position(|node| node == analysis.cursor).unwrap_or(0),
        bottom: analysis.state.bottom,
        turn: position.turn(),
        legal: position::legal(&position),
        is_closed: matches!(opinion, Opinion::Closed(_)),
        note: None,
        judgement: None,
        exact: None,
    };
    match opinion {
        Opinion::Over(verdict) => {
            let names = Side::BOTH.map(|side| language.side(side));
            state.note = Some(language.result(Ending::OnTheBoard(verdict), &names));
            let winner = match verdict {
                Verdict::Win { winner, .. } => Some(winner),
                Verdict::Draw(_) => None,
            };
            state.judgement = Some(certain(say!(language, "live-game-over"), winner));
        }
        Opinion::Closed(refusal) => state.note = Some(language.engine_closed(refusal)),
        Opinion::Open => {}
        Opinion::Exact(Exact { outcome, moves }) => {
            let (turn, best) = (position.turn(), outcome);
            let winner = match best {
                Outcome::Win { .. } => Some(turn),
                Outcome::Draw => None,
                Outcome::Loss { .. } => Some(!turn),
            };
            state.judgement = Some(certain(language.exact(turn, best), winner));
            let candidate = |(mv, outcome)| exact(&position, mv, outcome, language);
            state.exact = Some(moves.into_iter().map(candidate).collect());
        }
    }
    state
}

fn certain(text: String, winner: Option<Side>) -> Judgement {
    let share = winner.map_or(0.5, |winner| f32::from(winner == Side::White));
    Judgement { text, share }
}

fn exact(position: &Position, mv: Move, outcome: Outcome, language: Language) -> Candidate {
    let (name, plies) = match outcome {
        Outcome::Win { plies } => ("win", plies),
        Outcome::Draw => ("draw", 0),
        Outcome::Loss { plies } => ("loss", plies),
    };
    let moves = plies.div_ceil(2);
    Candidate {
        ply: position::spelled(position, mv),
        text: write_move(position, mv),
        score: say!(language, "live-exact", outcome = name, moves = moves),
        outcome: Some(name),
    }
}

/// Nothing if the engine found no line.
pub(in crate::web) fn evaluation(
    line: &Line,
    evaluation: &Evaluation,
    language: Language,
) -> Option<Utf8Bytes> {
    let best = evaluation.lines.first()?;
    let candidate = |variation: &Variation| {
        let whole = variation.after(line, usize::MAX);
        Some(Candidate {
            ply: position::spelled(&line.position(), *whole.moves().get(line.len())?),
            text: numbered(&whole, line.len()..whole.len()),
            score: language.score(variation),
            outcome: None,
        })
    };
    let event = AnalysisEvent::Evaluation {
        judgement: Judgement {
            text: language.score(best),
            share: best.expectation,
        },
        depth: say!(language, "live-depth", depth = evaluation.depth),
        lines: evaluation.lines.iter().filter_map(candidate).collect(),
        note: (evaluation.draw_rule).map(|rule| language.draw_rule_first(rule)),
    };
    Some(event.encode())
}
