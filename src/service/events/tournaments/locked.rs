//! A tournament while a transaction changes it.

use std::ops::{Deref, DerefMut};

use crate::game::{Game, TournamentId};
use crate::service::{Change, TournamentReport, Transaction};
use crate::store::Result;
use crate::tournament::{Format, Tournament};

/// A tournament, held against other writers.
pub(in crate::service) struct Locked {
    tournament: Tournament,
    as_stored: Tournament,
}

impl Locked {
    /// Gives nothing for a tournament that is over.
    pub(in crate::service) async fn new(
        tx: &mut Transaction,
        id: TournamentId,
    ) -> Result<Option<Self>> {
        let found = Self::even_if_over(tx, id).await?;
        Ok(found.filter(|found| !found.is_over()))
    }

    pub(super) async fn even_if_over(
        tx: &mut Transaction,
        id: TournamentId,
    ) -> Result<Option<Self>> {
        let found = tx.db.tournaments().lock(id).await?;
        Ok(found.map(|tournament| Self {
            as_stored: tournament.clone(),
            tournament,
        }))
    }

    /// Tells the observer of a new tournament that nobody has asked for in a chat.
    pub(super) async fn announce(tx: &mut Transaction, tournament: &Tournament) -> Result<()> {
        let places = tx.db.places().of(tournament.id.into()).await?;
        tx.notify(Change::Tournament(TournamentReport {
            tournament,
            places: &places,
            games: &[],
            is_milestone: true,
            is_unannounced: true,
            was_over: false,
        }))
        .await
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
            is_milestone: is_new_round || headlines(tournament) != headlines(old),
            is_unannounced: false,
            was_over: old.is_over(),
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

/// What every entrant should see at once when it changes.
fn headlines(Tournament { plan, state, .. }: &Tournament) -> impl PartialEq {
    let calendar = (&state.name, state.weekly, state.reminder_at, state.season);
    (
        plan,
        state.phase,
        calendar,
        state.paused_until,
        &state.corrections,
    )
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
