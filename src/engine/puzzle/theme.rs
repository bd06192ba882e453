//! What a puzzle is about. A theme follows from the solution alone, so none is stored in the files.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::engine::{Facts, Motif};
use crate::rules::{Line, Position};

/// In the order of a menu. The names are stored, and typed.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Theme {
    /// The solver gives before taking.
    Sacrifice,
    /// The solver gives, and gets through to a king.
    Breakthrough,
    Endgame,
    /// A move that neither captures nor offers anything is needed.
    Quiet,
    Fork,
    KingTrap,
    Majority,
    Turkish,
    RoundTrip,
    Opposition,
}

impl Theme {
    pub(crate) const ALL: &[Self] = Self::VARIANTS;

    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    /// The themes of a line in which the solver moves first, in the order of [`ALL`](Self::ALL).
    pub(crate) fn of(solution: &Line) -> Vec<Self> {
        let facts = Facts::of_solution(solution);
        let shows = |motif| facts.motifs.contains(&motif);
        let fits = |theme: &Self| match theme {
            Self::Sacrifice => facts.is_sacrifice,
            Self::Breakthrough => shows(Motif::Breakthrough),
            Self::Endgame => is_endgame(&solution.start()),
            Self::Quiet => (solution.moves().chunks_exact(2))
                .any(|turn| turn.iter().all(|mv| !mv.is_capture())),
            Self::Fork => shows(Motif::Fork),
            Self::KingTrap => shows(Motif::KingTrap),
            Self::Majority => shows(Motif::MajorityRule),
            Self::Turkish => shows(Motif::TurkishStrike),
            Self::RoundTrip => shows(Motif::RoundTrip),
            Self::Opposition => shows(Motif::Opposition),
        };
        Self::ALL.iter().copied().filter(fits).collect()
    }
}

/// Whether two thirds of the pieces are gone.
pub(crate) fn is_endgame(position: &Position) -> bool {
    3 * position.piece_count() <= 2 * position.variant().men()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::{read_fen, read_move};
    use crate::rules::Variant;

    fn themes(fen: &str, moves: &str) -> Vec<Theme> {
        let mut line = Line::new(read_fen(Variant::Russian, fen).unwrap());
        for text in moves.split(' ') {
            line.push(read_move(&line.position(), text).unwrap())
                .unwrap();
        }
        Theme::of(&line)
    }

    #[test]
    fn a_shot_that_crowns_is_a_breakthrough_and_one_among_few_pieces_an_endgame() {
        let crowning = "W:Wb4,c3,d4,e3,h2,h4:Ba5,d6,d8,e5,f6,g7";
        assert_eq!(
            themes(crowning, "h4-g5 f6:h4 d4:h8"),
            [Theme::Sacrifice, Theme::Breakthrough]
        );
        assert_eq!(
            themes("B:Wa5,b4,d4,h2:Ba7,f4,g5,h6", "f4-g3 h2:f4 g5:a3"),
            [Theme::Sacrifice, Theme::Endgame]
        );
    }
}
