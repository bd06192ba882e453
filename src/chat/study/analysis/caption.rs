//! The words under an analysis board, and the moves that its arrows show.

use crate::chat::output::view_context::ViewContext;
use crate::chat::study::annotations;
use crate::chat::{Language, Span, Text, say};
use crate::engine::Outcome;
use crate::game::Ending;
use crate::i18n::names::{colour, numbered};
use crate::i18n::tidy;
use crate::model::{Analysis, Evaluation};
use crate::notation::write_move;
use crate::rules::{Line, Move, Position, Side};
use crate::service::study::endings;
use crate::service::study::opinions::{self, Opinion};
use crate::store::Result;

/// With every move of three flying kings, the caption must still fit Telegram's 1,024 characters.
const LONGEST_COMMENT: usize = 200;
const MOST_CONTINUATIONS: usize = 4;
const PLIES_OF_A_LINE: usize = 4;
const MOST_ARROWS: usize = 3;

/// Where the board stands in the tree.
pub(super) fn place(text: Text, analysis: &Analysis, language: Language) -> Text {
    let (tree, node) = (&analysis.game.tree, analysis.cursor);
    let to_move = say!(
        language,
        "side-to-move",
        side = colour(analysis.position().turn())
    );
    let mut text = match annotations::move_at(tree, node) {
        Some(last) => text.line(Span::Bold(last)).then(format!(" · {to_move}")),
        None => text.line(Span::Bold(to_move)),
    };
    if !tree.is_main(node) {
        text = text.then(format!(" · {}", say!(language, "variation")));
    }
    let comment = Some(tree.comment(node)).filter(|comment| !comment.is_empty());
    let next = tree.children(node).iter().take(MOST_CONTINUATIONS);
    let next: Vec<_> = next
        .filter_map(|&child| annotations::move_at(tree, child))
        .collect();
    text.lines(comment.map(|comment| format!("💬 {}", tidy(comment, LONGEST_COMMENT))))
        .lines((!next.is_empty()).then(|| format!("↪ {}", next.join(" · "))))
}

/// What can be said of the position, line by line, and the best moves.
pub(super) async fn opinion(
    cx: &mut ViewContext<'_>,
    analysis: &Analysis,
    line: &Line,
) -> Result<(Vec<String>, Vec<Move>)> {
    let (language, position) = (cx.language, line.position());
    let only = |sentence| Ok((vec![sentence], Vec::new()));
    let evaluation = analysis.state.evaluation.as_ref();
    match (
        opinions::of(cx.tx, analysis, Some(cx.chat.id), None).await?,
        evaluation,
    ) {
        (Opinion::Over(verdict), _) => {
            let names = Side::BOTH.map(|side| language.side(side));
            only(language.result(Ending::OnTheBoard(verdict), &names))
        }
        (Opinion::Closed(refusal), _) => only(language.engine_closed(refusal)),
        (Opinion::Exact(endings::Exact { outcome, moves }), _) => {
            let best = moves[0].1;
            let rule = evaluation.and_then(|evaluation| evaluation.draw_rule);
            let mut lines = vec![language.exact(position.turn(), outcome)];
            lines.extend(rule.map(|rule| language.draw_rule_first(rule)));
            lines.extend(results(&position, &moves));
            let equals = moves
                .iter()
                .take(MOST_ARROWS)
                .filter(|&&(_, outcome)| outcome == best);
            Ok((lines, equals.map(|&(mv, _)| mv).collect()))
        }
        (Opinion::Open, Some(evaluation)) => Ok(best_lines(line, evaluation, language)),
        (Opinion::Open, None) => only(say!(language, "analysis-thinking")),
    }
}

/// A line each for the moves that win, draw and lose, with the moves left to the end in brackets.
fn results(position: &Position, moves: &[(Move, Outcome)]) -> Vec<String> {
    let sign = |outcome| match outcome {
        Outcome::Win { .. } => "✅",
        Outcome::Draw => "🤝",
        Outcome::Loss { .. } => "❌",
    };
    let of_one_length = |same: &[(Move, Outcome)]| {
        let texts = same.iter().map(|&(mv, _)| write_move(position, mv));
        let texts = texts.collect::<Vec<_>>().join(" ");
        match same[0].1 {
            Outcome::Win { plies } | Outcome::Loss { plies } => {
                format!("{texts} ({})", plies.div_ceil(2))
            }
            Outcome::Draw => texts,
        }
    };
    let of_one_result = |same: &[(Move, Outcome)]| {
        let lengths = same
            .chunk_by(|one, other| one.1 == other.1)
            .map(of_one_length);
        format!(
            "{} {}",
            sign(same[0].1),
            lengths.collect::<Vec<_>>().join(", ")
        )
    };
    let groups = moves.chunk_by(|one, other| sign(one.1) == sign(other.1));
    groups.map(of_one_result).collect()
}

fn best_lines(
    line: &Line,
    evaluation: &Evaluation,
    language: Language,
) -> (Vec<String>, Vec<Move>) {
    let (mut lines, mut firsts) = (Vec::new(), Vec::new());
    for variation in &evaluation.lines {
        let played = variation.after(line, PLIES_OF_A_LINE);
        let moves = numbered(&played, line.len()..played.len());
        lines.push(format!("{} · {moves}", language.score(variation)));
        firsts.extend(played.moves().get(line.len()));
    }
    (lines, firsts)
}
