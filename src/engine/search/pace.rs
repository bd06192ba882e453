//! Time management: how much of its soft limit a move deserves.

use super::tuning::Pace;

/// From this score on, either way, a game is all but won.
const LOPSIDED: i32 = 110;
/// The part of the nodes that the moves other than the best usually take.
const USUAL_RIVALRY: f32 = 0.35;

/// How a search stands after a depth.
#[derive(Clone, Copy)]
pub(super) struct Progress {
    /// For how many depths the best move has stayed the same.
    pub steady_depths: u8,
    pub score: i32,
    pub earlier_score: i32,
    /// The part of the nodes that went to the other moves, once the search is deep enough to tell.
    pub rivalry: Option<f32>,
}

impl Progress {
    /// The share of the soft limit after which no new depth starts: more while the best move keeps
    /// changing, its score is falling, or the others are hard to refute.
    pub(super) fn share_of_soft_time(self, pace: &Pace) -> f32 {
        let doubt = pace.doubt.0 - pace.doubt.1 * f32::from(self.steady_depths.min(7));
        let fall = 1.0 + (self.earlier_score - self.score).clamp(0, 20) as f32 / 20.0;
        let rivalry = pace.rivalry * (self.rivalry.unwrap_or(USUAL_RIVALRY) - USUAL_RIVALRY);
        let is_lopsided = self.score.abs() > LOPSIDED;
        doubt * fall * rivalry.exp() * if is_lopsided { pace.lopsided } else { 1.0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::search::Pruning;
    use crate::rules::Variant;

    #[test]
    fn a_doubtful_move_gets_more_time_and_a_clear_one_less() {
        let pace = &Pruning::Full.tuning(Variant::English).pace;
        let usual = Progress {
            steady_depths: 4,
            score: 10,
            earlier_score: 10,
            rivalry: None,
        };
        let factor = |change: fn(&mut Progress)| {
            let mut changed = usual;
            change(&mut changed);
            changed.share_of_soft_time(pace) / usual.share_of_soft_time(pace)
        };
        assert!(factor(|it| it.steady_depths = 0) > 1.2);
        assert!(factor(|it| it.score = -5) > 1.2);
        assert!(factor(|it| it.rivalry = Some(0.7)) > 1.2);
        assert!(factor(|it| it.rivalry = Some(0.05)) < 0.8);
        assert!(factor(|it| it.score = 200) < 0.8);
    }
}
