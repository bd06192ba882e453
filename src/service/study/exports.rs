//! What PDN files say of the games that were played here, and how a large export is split.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::game::{Ending, Game, Moment, Outcome, Seat, TimeControl, TournamentId, Zone};
use crate::rules::Line;
use crate::service::Transaction;
use crate::service::people::players::{Occupant, occupants};
use crate::store::Result;
use crate::tournament::{Format, Plan, State};

/// About two megabytes, which every platform accepts.
pub(in crate::service) const GAMES_IN_A_PART: u32 = 2000;

/// One file of an export. Stored as JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Part {
    /// From 0.
    pub index: u32,
    pub count: u32,
}

impl Part {
    /// There is always at least one.
    pub(in crate::service) fn covering(items: u32, size: u32) -> Vec<Self> {
        let count = items.div_ceil(size).max(1);
        (0..count).map(|index| Self { index, count }).collect()
    }

    pub(in crate::service) fn slice(self, size: u32) -> Range<u32> {
        self.index * size..(self.index + 1) * size
    }
}

/// What tells one tournament from another in a file.
#[derive(Clone, Debug)]
pub(crate) struct Event {
    pub name: Option<String>,
    pub format: Format,
    pub began: Moment,
    pub zone: Zone,
}

impl Event {
    pub(in crate::service) fn of(id: TournamentId, plan: &Plan, state: &State) -> Self {
        Self {
            name: state.name.clone(),
            format: plan.format,
            began: (plan.starts_at).unwrap_or(Moment(id.made_at().as_millisecond())),
            zone: state.zone.clone().unwrap_or_default(),
        }
    }
}

/// All that a PDN file says of one game.
#[derive(Clone, Debug)]
pub(crate) struct Scoresheet {
    /// Its tournament and its round.
    pub event: Option<(Event, u32)>,
    pub began: Moment,
    /// By [`crate::rules::Side::index`]. A bye has an empty seat.
    pub seats: [Option<Seat>; 2],
    pub clock: Option<TimeControl>,
    pub line: Line,
    pub outcome: Option<Outcome>,
    /// Whether the result was given without play.
    pub is_forfeit: bool,
    /// The points that an organiser has given instead, the first mover's first.
    pub corrected: Option<[u8; 2]>,
}

impl Scoresheet {
    pub(in crate::service) fn of(game: Game, event: Option<Event>) -> Self {
        Self {
            event: event.zip(game.state.fixture.map(|fixture| fixture.round)),
            began: Moment(game.id.made_at().as_millisecond()),
            seats: game.seats.map(Some),
            clock: game.state.clock.map(|clock| clock.control),
            outcome: game.outcome(),
            is_forfeit: matches!(game.state.ending, Some(Ending::Forfeited(_))),
            corrected: None,
            line: game.line,
        }
    }
}

/// A game that was played here, with its players as they are named now.
#[derive(Clone, Debug)]
pub(crate) struct PlayedGame {
    pub sheet: Scoresheet,
    /// By [`crate::rules::Side::index`].
    pub players: [Occupant; 2],
}

pub(crate) async fn played_game(tx: &mut Transaction, game: Game) -> Result<PlayedGame> {
    Ok(PlayedGame {
        players: occupants(tx, &game).await?,
        sheet: scoresheets(tx, vec![game]).await?.remove(0),
    })
}

/// Looks up the tournament of each game that has one.
pub(in crate::service) async fn scoresheets(
    tx: &mut Transaction,
    games: Vec<Game>,
) -> Result<Vec<Scoresheet>> {
    let (mut events, mut sheets) = (HashMap::new(), Vec::new());
    for game in games {
        let id = game.state.fixture.map(|fixture| fixture.tournament);
        if let Some(id) = id
            && let Entry::Vacant(unknown) = events.entry(id)
            && let Some((plan, state)) = tx.db.tournaments().outline(id).await?
        {
            unknown.insert(Event::of(id, &plan, &state));
        }
        let event = id.and_then(|id| events.get(&id)).cloned();
        sheets.push(Scoresheet::of(game, event));
    }
    Ok(sheets)
}
