//! Checks each move of a drill's pupil against the endgame tables and the draw rules.
//!
//! That takes a search, so the move only queues a job. The bot's reply waits for the result.

use std::time::Duration;

use crate::engine::{self, Endgames};
use crate::game::{Drill, Ending, Game, Goal, Outcome};
use crate::notation::write_move;
use crate::rules::{DrawRule, Line, Move, Verdict};
use crate::service::Transaction;
use crate::service::jobs::{self, Task};
use crate::service::study::endings::{self, draw_rule_first};
use crate::store;

/// How a drill ends.
pub(in crate::service) struct Judgement {
    pub ending: Ending,
    pub right_move: Option<String>,
    pub draw_rule: Option<DrawRule>,
}

/// Queues the judging of the move just made, if it is a pupil's and its result is still open.
pub(in crate::service) async fn ask(tx: &mut Transaction, game: &mut Game) -> store::Result<()> {
    let mover = game.seat(!game.turn()).player();
    let Some(pupil) = mover.filter(|_| !game.has_met_its_goal()) else {
        return Ok(());
    };
    if let Some(drill) = &mut game.state.drill {
        // If the move has drawn by rule, the judge ends the drill, and adds the right move.
        (drill.awaits_judge, game.state.ending) = (true, None);
        jobs::add(tx, pupil, &Task::JudgeDrill(game.id)).await?;
    }
    Ok(())
}

/// `None` if the drill goes on after the pupil's move at the end of `line`. The proofs are limited
/// by their size and not by time, so the load on the machine cannot change the answer.
pub(in crate::service) fn judge(endgames: &Endgames, line: &Line, goal: Goal) -> Option<Judgement> {
    let (pupil, &played) = (line.start().turn(), line.moves().last()?);
    let mut before = line.clone();
    before.truncate(line.len() - 1);
    let is_drawn_by_rule =
        || !(endgames.drawn_by_rule(&before, &[played], Duration::MAX)).is_empty();
    let (outcome, draw_rule) = match (line.verdict(), endgames.probe(&line.position())) {
        (Some(Verdict::Draw(rule)), _) => (Outcome::Draw, Some(rule)),
        // In a giveaway game the pupil's own move can lose.
        (Some(Verdict::Win { winner, .. }), _) if winner != pupil => (Outcome::Win(winner), None),
        (Some(Verdict::Win { .. }), _) | (None, None) => return None,
        (None, Some(engine::Outcome::Draw)) => (Outcome::Draw, None),
        _ if is_drawn_by_rule() => (
            Outcome::Draw,
            draw_rule_first(endgames, line, Duration::MAX),
        ),
        (None, Some(engine::Outcome::Loss { .. })) => (Outcome::Win(pupil), None),
        (None, Some(engine::Outcome::Win { .. })) => (Outcome::Win(!pupil), None),
    };
    if outcome == Outcome::Win(!pupil) || outcome == Outcome::Draw && goal == Goal::Win {
        // A coach's position may have gone wrong earlier, while it had too many pieces to be judged.
        let was_in_reach = match endgames.probe(&before.position()) {
            Some(engine::Outcome::Win { .. }) => true,
            Some(engine::Outcome::Draw) => goal == Goal::Draw,
            Some(engine::Outcome::Loss { .. }) | None => false,
        };
        let right = right_move(endgames, &before).filter(|&mv| was_in_reach && mv != played);
        return Some(Judgement {
            ending: Ending::Slipped(outcome),
            right_move: right.map(|mv| write_move(&before.position(), mv)),
            draw_rule,
        });
    }
    let is_held = goal == Goal::Draw && line.len().div_ceil(2) >= Drill::MOVES_TO_HOLD;
    is_held.then_some(Judgement {
        ending: Ending::Held,
        right_move: None,
        draw_rule: None,
    })
}

fn right_move(endgames: &Endgames, line: &Line) -> Option<Move> {
    match endgames.best_move(line) {
        Some((mv, _)) => Some(mv),
        None => Some(endings::exact(endgames, line, None)?.moves[0].0),
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use super::*;
    use crate::model::Evaluation;
    use crate::notation::pdn;

    /// Two kings against one, which is a win in English draughts.
    fn with_tables(moves: &str) -> (Endgames, Line) {
        let text = format!("[GameType \"21\"][FEN \"W:WK14,K15:BK1\"] {moves}");
        let line = pdn::read(text.as_bytes(), None)
            .unwrap()
            .remove(0)
            .unwrap()
            .line;
        let (endgames, dir) = (Endgames::empty(), tempfile::tempdir().unwrap());
        (endgames.prepare_for(&line.start(), dir.path(), &AtomicBool::new(false))).unwrap();
        (endgames, line)
    }

    #[test]
    fn a_giveaway_move_that_blocks_the_defender_is_a_slip() {
        let text = "[Variant \"giveaway\"][FEN \"W:Wa1,c1:Ba3\"] a1-b2";
        let game = pdn::read(text.as_bytes(), None).unwrap().remove(0).unwrap();
        let judgement = judge(&Endgames::empty(), &game.line, Goal::Win).unwrap();
        let winner = crate::rules::Side::Black;
        assert_eq!(judgement.ending, Ending::Slipped(Outcome::Win(winner)));
    }

    const SHUFFLE: &str = "15-19 1-5 19-15 5-1 15-19 1-5";

    #[test]
    fn a_win_that_is_only_delayed_goes_on() {
        let (endgames, line) = with_tables("15-19 1-5 19-15");
        assert!(judge(&endgames, &line, Goal::Win).is_none());
    }

    #[test]
    fn a_move_that_lets_the_defender_repeat_ends_the_drill_and_is_marked_as_a_draw() {
        let (endgames, mut line) = with_tables(&format!("{SHUFFLE} 19-15"));
        let judgement = judge(&endgames, &line, Goal::Win).unwrap();
        assert_eq!(judgement.ending, Ending::Slipped(Outcome::Draw));
        assert_eq!(judgement.draw_rule, Some(DrawRule::Repetition));
        let right = judgement.right_move.unwrap();

        line.truncate(line.len() - 1);
        let evaluation = Evaluation {
            drawn_moves: endings::drawn_moves(&endgames, &line, Duration::MAX),
            ..Evaluation::default()
        };
        let marks = endings::exact(&endgames, &line, Some(&evaluation))
            .unwrap()
            .moves;
        let mark = |text: &str| {
            let is_it = |&&(mv, _): &&(Move, _)| write_move(&line.position(), mv) == text;
            marks.iter().find(is_it).unwrap().1
        };
        assert_eq!(mark("19-15"), engine::Outcome::Draw);
        assert!(mark(&right) > engine::Outcome::Draw);
    }

    #[test]
    fn a_move_that_repeats_a_third_time_is_marked_as_a_draw_with_no_search() {
        let (endgames, line) = with_tables(&format!("{SHUFFLE} 19-15"));
        let exact = endings::exact(&endgames, &line, None).unwrap();
        let (best, outcome) = exact.moves[0];
        assert_eq!(write_move(&line.position(), best), "5-1");
        assert_eq!([outcome, exact.outcome], [engine::Outcome::Draw; 2]);
    }
}
