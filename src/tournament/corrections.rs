//! Results that the host or an admin has changed.
//!
//! A correction changes the table. The game and the ratings stay as they were played, and so do
//! the pairings that have been made since.

use super::{Correction, Entrant, News, Pairing, Phase, Refusal, State, Tournament};

/// A win for the first mover, a draw, a win for the other, and a loss for both.
pub(crate) const RESULTS: [[u8; 2]; 4] = [[2, 0], [1, 1], [0, 2], [0, 0]];
/// They are loaded with every result, so their number has a limit.
pub(crate) const MOST_CORRECTIONS: usize = 50;

impl Tournament {
    /// Gives a scored pairing other points, and returns it as it is then. `histories` are all the
    /// scored pairings of each of its two entrants, oldest first.
    pub(crate) fn correct(
        &mut self,
        mut pairing: Pairing,
        points: [u8; 2],
        histories: [&[Pairing]; 2],
    ) -> Result<Pairing, Refusal> {
        if self.state.phase == Phase::Cancelled {
            return Err(Refusal::Over);
        }
        let scored = pairing.score.as_mut().zip(pairing.second);
        let (score, second) = scored
            .filter(|_| RESULTS.contains(&points))
            .ok_or(Refusal::NoResult)?;
        if score.points == points {
            return Ok(pairing);
        }
        let corrections = &mut self.state.corrections;
        let earlier = (corrections.iter()).position(|one| one.pairing == pairing.number);
        let was = match earlier {
            Some(earlier) => corrections.remove(earlier).was,
            None if corrections.len() >= MOST_CORRECTIONS => {
                return Err(Refusal::TooManyCorrections);
            }
            None => score.points,
        };
        let entrants = [pairing.first, second];
        corrections.extend((was != points).then_some(Correction {
            pairing: pairing.number,
            round: pairing.round,
            entrants,
            was,
            now: points,
        }));
        score.points = points;
        for (seat, (entrant, history)) in entrants.into_iter().zip(histories).enumerate() {
            self.recount(entrant, history, &pairing);
            let (round, points) = (pairing.round, points[seat]);
            self.tell(entrant, News::Corrected { round, points });
        }
        Ok(pairing)
    }

    fn recount(&mut self, at: usize, history: &[Pairing], corrected: &Pairing) {
        let entrant = &mut self.entrants[at];
        let mut fresh = Entrant::new(entrant.player, entrant.rating);
        for pairing in history {
            let is_corrected = pairing.number == corrected.number;
            let pairing = if is_corrected { corrected } else { pairing };
            if let Some(seat) = pairing.seat_of(at) {
                fresh.count(pairing, seat);
            }
        }
        fresh.form.has_moved = entrant.form.has_moved;
        (entrant.points, entrant.form) = (fresh.points, fresh.form);
    }
}

impl State {
    pub(crate) fn correction_of(&self, pairing: &Pairing) -> Option<&Correction> {
        (self.corrections.iter()).find(|one| one.pairing == pairing.number)
    }
}
