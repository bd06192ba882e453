//! The endings that drills teach, and drawing a fresh position of one from the tables.

use std::time::Duration;

use crate::engine::{Endgames, Level, Outcome};
use crate::game::{Drill, Game, Goal, PlayerId, Seat, Terms};
use crate::notation::read_fen;
use crate::rules::Variant::{
    Antidraughts, Brazilian, Czech, English, Frisian, Giveaway, International, Italian, Pool,
    Russian, Spanish,
};
use crate::rules::{Line, Piece, Position, Rank, Side, Square, Variant};
use crate::service::study::endings::{draw_rule_first, exact};
use crate::service::{Refusal, Result, Transaction};
use crate::store::{StoreError, new_id};

/// Random placings to try. The rarest kind needs a few hundred.
const MOST_TRIES: usize = 50_000;

/// The pupil has White, and moves first.
pub(crate) struct Kind {
    /// Stored with a pupil's results. One like `czech:ru-trap` has the title of the part after the colon.
    pub name: &'static str,
    pub variant: Variant,
    /// `K` for a king and `m` for a man: the pupil's, then the bot's.
    pieces: [&'static str; 2],
    /// Pieces that may stand only on certain squares: each piece's index in `pieces`, counting both
    /// sides together, and the numbers of its squares.
    confined: &'static [(usize, &'static [u8])],
    /// How long the shortest win must take, or `None` where the pupil has to draw.
    least_plies: Option<u8>,
}

const fn win(variant: Variant, name: &'static str, pieces: [&'static str; 2], plies: u8) -> Kind {
    Kind {
        least_plies: Some(plies),
        ..draw(variant, name, pieces)
    }
}

const fn draw(variant: Variant, name: &'static str, pieces: [&'static str; 2]) -> Kind {
    Kind {
        name,
        variant,
        pieces,
        confined: &[],
        least_plies: None,
    }
}

const LONG_DIAGONAL: &[u8] = &[4, 8, 11, 15, 18, 22, 25, 29];

/// Within each variant, the easiest comes first.
static KINDS: &[Kind] = &[
    win(Russian, "ru-opposition", ["m", "m"], 5),
    win(Russian, "ru-king-two-men", ["K", "mm"], 9),
    win(Russian, "ru-two-two", ["mm", "mm"], 11),
    win(Russian, "ru-king-three-men", ["K", "mmm"], 11),
    win(Russian, "ru-trap", ["KK", "K"], 3),
    draw(Russian, "ru-save-men", ["mm", "mmm"]),
    draw(Russian, "ru-long-diagonal", ["K", "KKK"]).with(&[(0, LONG_DIAGONAL)]),
    win(Russian, "ru-four-kings", ["KKKK", "K"], 9).with(&[(4, LONG_DIAGONAL)]),
    win(Russian, "ru-petrov", ["KKK", "K"], 13),
    win(Russian, "ru-king-two-men-king", ["Kmm", "K"], 13),
    win(English, "en-opposition", ["K", "K"], 5),
    draw(English, "en-double-corner", ["K", "K"]),
    win(English, "en-two-kings", ["KK", "K"], 17),
    win(English, "en-two-two", ["mm", "mm"], 15),
    win(English, "en-three-two-men", ["mmm", "mm"], 21),
    win(English, "en-three-kings", ["KKK", "KK"], 25),
    win(English, "en-first-position", ["KK", "Km"], 35)
        .with(&[(2, &[28, 32]), (3, &[3, 4, 8, 12])]),
    win(English, "en-third-position", ["KKm", "KK"], 35).with(&[(2, &[28])]),
    draw(English, "en-payne", ["KK", "KKm"]).with(&[(4, &[13])]),
    win(International, "int-opposition", ["m", "m"], 5),
    win(International, "int-king-two-men", ["K", "mm"], 9),
    win(International, "int-two-one", ["mm", "m"], 9),
    win(International, "int-two-two", ["mm", "mm"], 11),
    win(International, "int-king-three-men", ["K", "mmm"], 11),
    win(International, "int-trap", ["KK", "K"], 3),
    draw(International, "int-lone-king", ["K", "KKK"]),
    draw(International, "int-save-men", ["mm", "Km"]),
    win(International, "int-three-kings", ["KKK", "K"], 5),
    win(Brazilian, "brazilian:ru-opposition", ["m", "m"], 5),
    win(Brazilian, "brazilian:ru-king-two-men", ["K", "mm"], 9),
    win(Brazilian, "brazilian:ru-two-two", ["mm", "mm"], 11),
    win(Brazilian, "brazilian:ru-king-three-men", ["K", "mmm"], 11),
    win(Brazilian, "brazilian:ru-trap", ["KK", "K"], 3),
    draw(Brazilian, "brazilian:ru-long-diagonal", ["K", "KKK"]).with(&[(0, LONG_DIAGONAL)]),
    win(Brazilian, "brazilian:ru-petrov", ["KKK", "K"], 13),
    win(Pool, "pool:ru-opposition", ["m", "m"], 5),
    win(Pool, "pool:ru-king-two-men", ["K", "mm"], 9),
    win(Pool, "pool:ru-two-two", ["mm", "mm"], 11),
    win(Pool, "pool:ru-king-three-men", ["K", "mmm"], 11),
    win(Pool, "pool:ru-trap", ["KK", "K"], 3),
    draw(Pool, "pool:ru-long-diagonal", ["K", "KKK"]).with(&[(0, LONG_DIAGONAL)]),
    win(Pool, "pool:ru-petrov", ["KKK", "K"], 13),
    win(Italian, "italian:en-opposition", ["K", "K"], 5),
    draw(Italian, "italian:en-double-corner", ["K", "K"]),
    win(Italian, "italian:ru-king-two-men", ["K", "mm"], 9),
    win(Italian, "italian:en-two-kings", ["KK", "K"], 17),
    win(Italian, "italian:en-two-two", ["mm", "mm"], 15),
    win(Spanish, "spanish:ru-opposition", ["m", "m"], 5),
    win(Spanish, "spanish:ru-king-two-men", ["K", "mm"], 9),
    win(Spanish, "spanish:ru-two-two", ["mm", "mm"], 11),
    win(Spanish, "spanish:ru-king-three-men", ["K", "mmm"], 11),
    win(Spanish, "spanish:ru-trap", ["KK", "K"], 3),
    draw(Spanish, "spanish:int-lone-king", ["K", "KKK"]),
    win(Spanish, "spanish:int-three-kings", ["KKK", "K"], 13),
    win(Czech, "czech:ru-opposition", ["m", "m"], 5),
    win(Czech, "czech:ru-king-two-men", ["K", "mm"], 9),
    win(Czech, "czech:ru-two-two", ["mm", "mm"], 11),
    win(Czech, "czech:ru-king-three-men", ["K", "mmm"], 11),
    win(Czech, "czech:ru-trap", ["KK", "K"], 3),
    draw(Czech, "czech:ru-long-diagonal", ["K", "KKK"]).with(&[(0, LONG_DIAGONAL)]),
    win(Czech, "czech:ru-petrov", ["KKK", "K"], 13),
    win(Giveaway, "giveaway:ru-opposition", ["m", "m"], 4),
    win(Giveaway, "giveaway:int-two-one", ["mm", "m"], 6),
    win(Giveaway, "giveaway:ru-two-two", ["mm", "mm"], 8),
    win(Giveaway, "giveaway:ru-king-two-men", ["K", "mm"], 6),
    win(Antidraughts, "antidraughts:int-opposition", ["m", "m"], 4),
    win(Antidraughts, "antidraughts:int-two-one", ["mm", "m"], 6),
    win(Antidraughts, "antidraughts:int-two-two", ["mm", "mm"], 8),
    win(
        Antidraughts,
        "antidraughts:int-king-two-men",
        ["K", "mm"],
        6,
    ),
    win(Frisian, "frisian:int-opposition", ["m", "m"], 5),
    win(Frisian, "frisian:int-king-two-men", ["K", "mm"], 9),
    win(Frisian, "frisian:int-two-one", ["mm", "m"], 9),
    win(Frisian, "frisian:en-two-kings", ["KK", "K"], 7),
];

pub(crate) fn kinds(variant: Variant) -> impl Iterator<Item = &'static Kind> {
    KINDS.iter().filter(move |kind| kind.variant == variant)
}

pub(crate) fn find(name: &str) -> Result<&'static Kind> {
    let kind = KINDS.iter().find(|kind| kind.name == name);
    Ok(kind.ok_or(Refusal::NotFound)?)
}

/// The drill that follows `last`, not yet stored. Unless it is given a `start`, it takes a spare
/// position, or the same one again if the pupil has skipped them all without a move.
pub(in crate::service) fn another(
    tx: &Transaction,
    pupil: PlayerId,
    last: &Game,
    drill: &Drill,
    start: Option<Position>,
) -> Result<Game> {
    let (kind, mut spares) = (find(&drill.kind)?, drill.spare_positions.clone());
    let start = match spares.pop_if(|_| start.is_none()) {
        Some(fen) => read_fen(kind.variant, &fen).map_err(StoreError::broken)?,
        None => start.unwrap_or(last.line.start()),
    };
    tx.endgames().probe(&start).ok_or(Refusal::NoTables)?;
    Ok(kind.new_game(tx, pupil, start, spares))
}

/// The game of a drill, not yet stored. The pupil moves first.
pub(in crate::service) fn game_of(
    tx: &Transaction,
    pupil: PlayerId,
    start: Position,
    drill: Drill,
) -> Game {
    let (terms, level) = (Terms::untimed(start, start.turn()), Level::MAX.get());
    let (pupil, bot) = (Seat::Player(pupil), Seat::Bot { level });
    let mut game = Game::new(new_id(), &terms, pupil, bot, tx.now());
    game.state.drill = Some(drill);
    game
}

impl Kind {
    const fn with(self, confined: &'static [(usize, &'static [u8])]) -> Self {
        Self { confined, ..self }
    }

    pub(crate) fn goal(&self) -> Goal {
        self.least_plies.map_or(Goal::Draw, |_| Goal::Win)
    }

    /// A drill of this kind, not yet stored.
    pub(in crate::service) fn new_game(
        &self,
        tx: &Transaction,
        pupil: PlayerId,
        start: Position,
        spare_positions: Vec<String>,
    ) -> Game {
        let drill = Drill {
            kind: self.name.to_owned(),
            goal: self.goal(),
            spare_positions,
            ..Drill::default()
        };
        game_of(tx, pupil, start, drill)
    }

    /// Draws positions at random, or none if the table is not ready. It searches, so call it off
    /// the async threads and outside any transaction.
    pub(in crate::service) fn positions(&self, endgames: &Endgames, count: usize) -> Vec<Position> {
        let rng = &mut fastrand::Rng::new();
        let drawn = std::iter::from_fn(|| self.position(endgames, rng));
        drawn.take(count).collect()
    }

    /// `None` if its table is not ready.
    fn position(&self, endgames: &Endgames, rng: &mut fastrand::Rng) -> Option<Position> {
        (0..MOST_TRIES)
            .filter_map(|_| self.place(rng))
            .map_while(|position| Some((position, endgames.probe(&position)?)))
            .find(|&(position, outcome)| self.suits(endgames, position, outcome))
            .map(|(position, _)| position)
    }

    fn place(&self, rng: &mut fastrand::Rng) -> Option<Position> {
        let sides = [Side::White, Side::Black].into_iter().zip(self.pieces);
        let pieces = sides.flat_map(|(side, letters)| {
            let rank = |letter| if letter == 'K' { Rank::King } else { Rank::Man };
            letters
                .chars()
                .map(rank)
                .map(move |rank| Piece { side, rank })
        });
        let placed = pieces.enumerate().map(|(index, piece)| {
            let number = match self
                .confined
                .iter()
                .find(|(confined, _)| *confined == index)
            {
                Some((_, squares)) => *rng.choice(*squares)?,
                None => rng.u8(1..=self.variant.squares().len() as u8),
            };
            Some((Square::from_number(self.variant, number)?, piece))
        });
        Position::new(
            self.variant,
            Side::White,
            placed.collect::<Option<Vec<_>>>()?,
        )
        .ok()
    }

    /// Neither side may have a capture. A win must be long enough, and possible within the draw
    /// rules. In a draw, at least half of the moves must lose.
    fn suits(&self, endgames: &Endgames, position: Position, outcome: Outcome) -> bool {
        let is_quiet = |position: Position| {
            position
                .move_list()
                .first()
                .is_some_and(|mv| !mv.is_capture())
        };
        let is_of_the_kind = || match (outcome, self.least_plies) {
            (Outcome::Win { plies }, Some(least)) if plies >= least => {
                draw_rule_first(endgames, &Line::new(position), Duration::ZERO).is_none()
            }
            (Outcome::Draw, None) => {
                exact(endgames, &Line::new(position), None).is_some_and(|exact| {
                    let moves = exact.moves;
                    let losing = moves.iter().filter(|&&(_, after)| after < Outcome::Draw);
                    2 * losing.count() >= moves.len()
                })
            }
            _ => false,
        };
        is_quiet(position) && is_quiet(position.passed()) && is_of_the_kind()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::path::Path;
    use std::sync::atomic::AtomicBool;

    use super::*;

    /// Checks the kinds of up to so many pieces.
    fn each_kind_has_fresh_positions_that_best_play_passes(pieces: usize, dir: &Path) {
        let (endgames, never) = (Endgames::empty(), AtomicBool::new(false));
        let mut rng = fastrand::Rng::with_seed(1);
        for kind in KINDS
            .iter()
            .filter(|kind| kind.pieces.concat().len() <= pieces)
        {
            let example = std::iter::repeat_with(|| kind.place(&mut rng))
                .flatten()
                .next();
            (endgames.prepare_for(&example.unwrap(), dir, &never)).unwrap();
            let drawn = (0..20).map(|_| kind.position(&endgames, &mut rng).expect(kind.name));
            let drawn: HashSet<_> = drawn.collect();
            assert!(drawn.len() >= 8, "{}: {}", kind.name, drawn.len());
            for position in drawn {
                let mut line = Line::new(position);
                while let (None, Some((mv, _))) = (line.verdict(), endgames.best_move(&line)) {
                    line.play(mv);
                }
                let is_won = matches!(
                    line.verdict(),
                    Some(crate::rules::Verdict::Win {
                        winner: Side::White,
                        ..
                    })
                );
                assert_eq!(is_won, kind.goal() == Goal::Win, "{}", kind.name);
            }
        }
    }

    #[test]
    fn small_drills_can_be_passed() {
        each_kind_has_fresh_positions_that_best_play_passes(2, tempfile::tempdir().unwrap().path());
        assert!(
            Variant::ALL
                .iter()
                .all(|&variant| kinds(variant).count() >= 4)
        );
    }

    #[test]
    #[ignore = "builds every table: run with --release"]
    fn every_drill_can_be_passed() {
        each_kind_has_fresh_positions_that_best_play_passes(5, &Endgames::default_dir());
    }
}
