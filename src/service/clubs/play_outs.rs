//! A book's positions that have a result but no single solution. A pupil plays them out against the
//! bot, as drills.

use std::time::Duration;

use super::class_refusal::ClassRefusal;
use super::{homework, homework_tasks};
use crate::engine::{self, Endgames};
use crate::game::{Game, Outcome};
use crate::model::{Exercise, Homework};
use crate::rules::{Line, Side};
use crate::service::actor::Actor;
use crate::service::study::endings::draw_rule_first;
use crate::service::training::drills;
use crate::service::{Refusal, Result, Transaction};
use crate::store;

/// Fewer problems than this say nothing of how their file writes a score.
const FEWEST_TO_TELL: usize = 3;

/// The result that each exercise's file states.
///
/// Checkers programs disagree on whose win `1-0` is. A problem is usually won by the side to move,
/// so where most would be lost by it, the file has its scores the other way round.
pub(crate) fn stated_results(exercises: &[Exercise]) -> store::Result<Vec<Option<Outcome>>> {
    let (mut won, mut lost) = (0, 0);
    let is_checkers = |one: &Exercise| one.variant.first_mover() == Side::Black;
    for exercise in exercises.iter().filter(|one| is_checkers(one)) {
        match exercise.stated {
            Some(Outcome::Win(side)) if side == exercise.line()?.start().turn() => won += 1,
            Some(Outcome::Win(_)) => lost += 1,
            _ => {}
        }
    }
    let is_reversed = lost > won && lost >= FEWEST_TO_TELL;
    let stated = |one: &Exercise| match one.stated {
        Some(Outcome::Win(side)) if is_reversed && is_checkers(one) => Some(Outcome::Win(!side)),
        other => other,
    };
    Ok(exercises.iter().map(stated).collect())
}

/// What best play comes to, if the endgame tables know. Call it off the async threads.
pub(crate) fn proven_result(endgames: &Endgames, line: &Line) -> Option<Outcome> {
    let mover = line.position().turn();
    Some(match endgames.probe(&line.position())? {
        engine::Outcome::Draw => Outcome::Draw,
        _ if draw_rule_first(endgames, line, Duration::MAX).is_some() => Outcome::Draw,
        engine::Outcome::Win { .. } => Outcome::Win(mover),
        engine::Outcome::Loss { .. } => Outcome::Win(!mover),
    })
}

/// Starts the game from a homework's position with this number, or gives the one that is running.
pub(crate) async fn play(
    tx: &mut Transaction,
    pupil: &Actor,
    given: &Homework,
    number: usize,
) -> Result<Game> {
    if homework::is_outsider(tx, given, pupil.player).await? {
        return Err(ClassRefusal::NotAPupil.into());
    }
    let task = given.position(number).ok_or(Refusal::NotFound)?;
    let game = homework_tasks::new_game(tx, pupil.player, given, task).await?;
    let source = |game: &Game| game.state.drill.as_ref()?.homework;
    for id in tx.db.games().running(pupil.player).await? {
        let running = tx.db.games().lock(id).await?;
        if let Some(same) = running.filter(|running| source(running) == source(&game)) {
            return Ok(same);
        }
    }
    drills::begin(tx, pupil, game).await
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Goal;
    use crate::rules::Variant;

    /// The winners, when so many problems are said to be won by the side to move, and then so many
    /// by the other.
    fn movers_win(variant: Variant, won: usize, lost: usize) -> Vec<bool> {
        let mover = variant.first_mover();
        let problem = |winner| Exercise {
            stated: Some(Outcome::Win(winner)),
            ..Exercise::new(&Line::new(variant.start()), Goal::Win, &[])
        };
        let book = [vec![problem(mover); won], vec![problem(!mover); lost]].concat();
        let results = stated_results(&book).unwrap().into_iter();
        results
            .map(|one| one == Some(Outcome::Win(mover)))
            .collect()
    }

    #[test]
    fn a_checkers_book_whose_movers_mostly_lose_has_its_scores_reversed() {
        assert_eq!(
            movers_win(Variant::English, 1, 3),
            [false, true, true, true]
        );
        assert_eq!(
            movers_win(Variant::English, 3, 1),
            [true, true, true, false]
        );
        assert_eq!(movers_win(Variant::English, 0, 2), [false; 2]);
        assert_eq!(movers_win(Variant::Russian, 0, 3), [false; 3]);
    }
}
