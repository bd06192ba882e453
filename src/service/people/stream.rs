//! Each person's stream: whatever concerns them, from any process, once it has been committed.
//!
//! An event is a hint of what to read again. It is not stored, and a listener that has missed some
//! is told so.

use tokio::sync::broadcast::Receiver;

use crate::game::{Action, Game, PlayerId, Subject};
use crate::model::{PersonalEvent, Topic};
use crate::service::Change;

pub(crate) struct Stream(pub(in crate::service) Receiver<Option<PersonalEvent>>);

impl Stream {
    /// `None` if events have been missed, so that anything may have changed.
    pub(crate) async fn next(&mut self) -> Option<PersonalEvent> {
        self.0.recv().await.ok().flatten()
    }
}

fn events(
    players: impl IntoIterator<Item = PlayerId>,
    topic: Topic,
    subject: Subject,
) -> Vec<PersonalEvent> {
    let event = |player| PersonalEvent {
        player,
        topic,
        subject,
    };
    players.into_iter().map(event).collect()
}

pub(in crate::service) fn of_new_game(game: &Game) -> Vec<PersonalEvent> {
    events(game.players(), Topic::NewGame, game.id.into())
}

pub(in crate::service) fn of_offer(players: Vec<PlayerId>, offer: Subject) -> Vec<PersonalEvent> {
    events(players, Topic::Offer, offer)
}

/// Whom a change concerns.
pub(in crate::service) fn of_change(change: &Change<'_>) -> Vec<PersonalEvent> {
    match *change {
        Change::Game { game, before, .. } if game.is_over() && !before.was_over => {
            events(game.players(), Topic::GameOver, game.id.into())
        }
        Change::Game { game, before, .. }
            if game.revision != before.revision && !game.is_over() =>
        {
            events(game.players(), Topic::Turn, game.id.into())
        }
        Change::Game {
            game,
            action: Action::Propose(side, _) | Action::Decline(side),
            ..
        } => events(game.seat(!side).player(), Topic::Offer, game.id.into()),
        Change::SeekEnded { seek, .. } => of_offer(vec![seek.player], seek.id.into()),
        Change::Said { game, to, .. } => events([to], Topic::Line, game.into()),
        Change::Tournament(ref report) if report.is_milestone => {
            let entrants = report
                .tournament
                .entrants
                .iter()
                .filter(|entrant| !entrant.withdrawn);
            events(
                entrants.map(|entrant| entrant.player),
                Topic::Tournament,
                report.tournament.id.into(),
            )
        }
        _ => Vec::new(),
    }
}
