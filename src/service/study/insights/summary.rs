//! What one game's review says of one player.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::engine::{Explanation, HOPELESS, MISTAKE, Theme, is_endgame};
use crate::game::{Game, TimeControl};
use crate::model::OwnMistake;
use crate::rules::{Line, Side};
use crate::service::study::report::Report;
use crate::store::Result;

/// Time trouble begins with less than this part of the clock's first time.
const TIME_TROUBLE: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Phase {
    Opening,
    Middlegame,
    Endgame,
}

impl Phase {
    pub(super) const ALL: [Self; 3] = [Self::Opening, Self::Middlegame, Self::Endgame];

    fn at(line: &Line, ply: usize) -> Self {
        let variant = line.variant();
        // Eight moves each on the small board, and thirteen on the large.
        let is_early = line.start() == variant.start() && ply < variant.men() * 4 / 3;
        match (is_endgame(&line.positions()[ply]), is_early) {
            (true, _) => Self::Endgame,
            (false, true) => Self::Opening,
            (false, false) => Self::Middlegame,
        }
    }
}

/// Forced moves are not counted, nor those of a game that was already lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Mistakes {
    pub moves: u32,
    pub mistakes: u32,
}

impl Mistakes {
    pub(super) fn plus(self, other: Self) -> Self {
        Self {
            moves: self.moves + other.moves,
            mistakes: self.mistakes + other.mistakes,
        }
    }

    pub(crate) fn percent(self) -> u32 {
        (100 * self.mistakes + self.moves / 2) / self.moves.max(1)
    }
}

/// Stored as JSON.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Summary {
    /// By [`Phase`].
    pub phases: [Mistakes; 3],
    /// These two are counted only under a clock of minutes.
    pub calm: Mistakes,
    pub hurried: Mistakes,
    /// Those of each combination that was missed or allowed.
    pub themes: Vec<Theme>,
}

/// A combination of the game, with its solver to move.
pub(super) struct Combination {
    pub solution: Line,
    pub mistake: OwnMistake,
}

impl Summary {
    pub(super) fn new(
        game: &Game,
        side: Side,
        expectations: &[f32],
        overlooked: &[Combination],
    ) -> Self {
        let themes = overlooked.iter().flat_map(|one| Theme::of(&one.solution));
        let mut summary = Self {
            themes: themes.collect(),
            ..Self::default()
        };
        let line = &game.line;
        let own = |share: f32| {
            if side == Side::White {
                share
            } else {
                1.0 - share
            }
        };
        let drawn_by_lot = line.len() - game.own_plies();
        for (ply, shares) in expectations.windows(2).enumerate().skip(drawn_by_lot) {
            let (position, before, after) = (line.positions()[ply], own(shares[0]), own(shares[1]));
            if position.turn() != side || position.legal_moves().len() < 2 || before < HOPELESS {
                continue;
            }
            let judged = Mistakes {
                moves: 1,
                mistakes: u32::from(before - after >= MISTAKE),
            };
            let by_clock = match is_time_trouble(game, ply) {
                Some(true) => Some(&mut summary.hurried),
                Some(false) => Some(&mut summary.calm),
                None => None,
            };
            for count in by_clock
                .into_iter()
                .chain([&mut summary.phases[Phase::at(line, ply) as usize]])
            {
                *count = count.plus(judged);
            }
        }
        summary
    }

    pub(super) fn has_moves(&self) -> bool {
        self.phases.iter().any(|phase| phase.moves > 0)
    }
}

/// None if the move was not made under a clock of minutes.
fn is_time_trouble(game: &Game, ply: usize) -> Option<bool> {
    let TimeControl::Live { minutes, .. } = game.state.clock?.control else {
        return None;
    };
    // The times are those of the latest plies.
    let millis = game
        .state
        .time_before
        .iter()
        .rev()
        .nth(game.line.len() - 1 - ply)?;
    let left = Duration::from_millis((*millis).into());
    Some(left < Duration::from_mins(minutes.into()) / TIME_TROUBLE)
}

/// The combinations that `side` missed or allowed.
pub(super) fn overlooked(game: &Line, side: Side, report: &Report) -> Result<Vec<Combination>> {
    let mut found = Vec::new();
    for point in &report.mistakes {
        if game.positions()[point.ply].turn() == side {
            let missed = point
                .missed(game)?
                .and_then(|shown| combination(&shown, OwnMistake::Missed));
            let allowed = point
                .allowed(game)?
                .and_then(|shown| combination(&shown, OwnMistake::Allowed));
            found.extend(missed.into_iter().chain(allowed));
        }
    }
    Ok(found)
}

/// None unless the line is a forced sacrifice whose first move has to be found.
fn combination(shown: &Explanation, mistake: OwnMistake) -> Option<Combination> {
    // The line of what a move allowed begins with that move.
    let skipped = usize::from(mistake == OwnMistake::Allowed);
    let mut solution = Line::new(*shown.line.positions().get(skipped)?);
    for &mv in &shown.line.moves()[skipped..] {
        solution.push(mv).ok()?;
    }
    let has_choice = solution.start().legal_moves().len() > 1;
    (shown.facts.as_ref()?.is_combination() && has_choice && solution.len() >= 3)
        .then_some(Combination { solution, mistake })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Action, Id, Moment, Seat, Terms};
    use crate::rules::Variant;

    #[test]
    fn a_mistake_is_counted_for_its_mover_under_its_phase_and_its_clock() {
        let terms = Terms {
            start: Variant::Russian.start(),
            side: Side::White,
            clock: TimeControl::live(5, 0),
            is_balloted: false,
            is_casual: false,
        };
        let [white, black] = [1, 2].map(|id| Seat::Player(Id::new(id)));
        let mut game = Game::new(Id::new(3), &terms, white, black, Moment(0));
        for text in ["a3-b4", "h6-g5", "b2-a3", "g7-h6"] {
            let mv = crate::notation::read_move(&game.position(), text).unwrap();
            game.act(Action::Move(game.turn(), mv), Moment(0)).unwrap();
        }
        game.state.time_before = vec![300_000, 300_000, 59_000, 61_000];
        let of = |side| Summary::new(&game, side, &[0.5, 0.45, 0.45, 0.2, 0.2], &[]);
        let counts = |moves, mistakes| Mistakes { moves, mistakes };
        let (white, black) = (of(Side::White), of(Side::Black));
        assert_eq!(white.phases, [counts(2, 1), counts(0, 0), counts(0, 0)]);
        assert_eq!([white.calm, white.hurried], [counts(1, 0), counts(1, 1)]);
        assert_eq!([black.calm, black.hurried], [counts(2, 0), counts(0, 0)]);
    }
}
