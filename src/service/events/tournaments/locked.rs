//! A tournament while a transaction changes it.

use std::ops::{Deref, DerefMut};

use crate::game::{Game, TournamentId};
use crate::service::{Change, TournamentReport, Transaction};
use crate::store::Result;
use crate::tournament::{Format, Tournament};

/// A tournament that is not over, held against other writers.
pub(in crate::service) struct Locked {
    tournament: Tournament,
    as_stored: Tournament,
}

impl Locked {
    pub(in crate::service) async fn new(
        tx: &mut Transaction,
        id: TournamentId,
    ) -> Result<Option<Self>> {
        let found = tx.db.tournaments().lock(id).await?;
        Ok(found
            .filter(|found| !found.is_over())
            .map(|tournament| Self {
                as_stored: tournament.clone(),
                tournament,
            }))
    }

    /// Stores the changes, and tells the observer of them and of the new `games`.
    pub(in crate::service) async fn save(self, tx: &mut Transaction, games: &[Game]) -> Result<()> {
        self.save_quietly(tx).await?;
        let (tournament, old) = (&self.tournament, &self.as_stored);
        let is_new_round =
            tournament.plan.format != Format::Arena && tournament.state.round != old.state.round;
        let places = tx.db.places().of(tournament.id.into()).await?;
        tx.notify(Change::Tournament(TournamentReport {
            tournament,
            places: &places,
            games,
            is_milestone: is_new_round
                || (tournament.plan, tournament.state.phase) != (old.plan, old.state.phase),
        }))
        .await
    }

    /// Stores changes that no message shows.
    pub(super) async fn save_quietly(&self, tx: &mut Transaction) -> Result<()> {
        tx.db
            .tournaments()
            .save(&self.tournament, &self.as_stored)
            .await
    }

    /// Whether anything has changed but the time of the next step.
    pub(super) fn has_changed(&self) -> bool {
        let (new, old) = (&self.tournament, &self.as_stored);
        new.pairings != old.pairings || new.state.phase != old.state.phase
    }
}

impl Deref for Locked {
    type Target = Tournament;

    fn deref(&self) -> &Tournament {
        &self.tournament
    }
}

impl DerefMut for Locked {
    fn deref_mut(&mut self) -> &mut Tournament {
        &mut self.tournament
    }
}
