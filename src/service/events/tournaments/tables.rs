//! Reading a tournament: its entrants, its table, and its games.

use std::collections::HashMap;

use crate::game::{Game, GameId, Moment, Outcome, Seat, TournamentId};
use crate::model::Player;
use crate::rules::Line;
use crate::service::actor::Actor;
use crate::service::study::exports::{Event, GAMES_IN_A_PART, Part, Scoresheet};
use crate::service::{Refusal, Result, Transaction, jobs};
use crate::store::{self, TeamClub};
use crate::tournament::{Format, Pairing, Past, Season, Standing, State, Tournament};

/// How many rows of a table are shown. More would be too small to read on a phone.
pub(crate) const TABLE_ROWS: usize = 32;
/// A pairing has two games at most.
const PAIRINGS_IN_A_PART: u32 = GAMES_IN_A_PART / 2;

/// A tournament, with the people in it as they are called now.
pub(crate) struct Overview {
    pub tournament: Tournament,
    /// By entrant.
    pub players: Vec<Player>,
    pub season: Option<Season>,
    /// In a team match, the home club and, once one has accepted, the away club.
    pub clubs: Vec<TeamClub>,
}

impl Overview {
    pub(crate) async fn load(
        tx: &mut Transaction,
        id: TournamentId,
    ) -> store::Result<Option<Self>> {
        let Some(tournament) = tx.db.tournaments().get(id).await? else {
            return Ok(None);
        };
        let entered = tx.db.entrants().players(id).await?.into_iter();
        let mut entered: HashMap<_, _> = entered.map(|player| (player.id, player)).collect();
        let mut players = Vec::new();
        for entrant in &tournament.entrants {
            players.push(match entered.remove(&entrant.player) {
                Some(player) => player,
                // They have left between the two statements.
                None => tx.db.players().get(entrant.player).await?,
            });
        }
        let season = match tournament.state.season {
            Some(season) => tx.db.seasons().get(season).await?,
            None => None,
        };
        let clubs = match tournament.is_team_match() {
            true => tx.db.teams().clubs(id).await?,
            false => Vec::new(),
        };
        Ok(Some(Self {
            clubs,
            tournament,
            players,
            season,
        }))
    }

    /// The standings, best first, and the past games behind them. In an arena, only the first
    /// [`TABLE_ROWS`] rows have all their tie-breaks.
    pub(crate) async fn table(&self, tx: &mut Transaction) -> store::Result<(Vec<Standing>, Past)> {
        let past = past(tx, &self.tournament, TABLE_ROWS).await?;
        Ok((self.tournament.standings(&past), past))
    }

    /// The standings with every tie-break, however many rows there are.
    pub(crate) async fn whole_table(&self, tx: &mut Transaction) -> store::Result<Vec<Standing>> {
        let past = past(tx, &self.tournament, usize::MAX).await?;
        Ok(self.tournament.standings(&past))
    }
}

/// What the tie-breaks of a table's first `rows` rows need.
pub(super) async fn past(
    tx: &mut Transaction,
    tournament: &Tournament,
    rows: usize,
) -> store::Result<Past> {
    let (id, entrants) = (tournament.id, &tournament.entrants);
    if tournament.plan.format != Format::Arena {
        let all = 0..tournament.state.pairings_made;
        return tx.db.pairings().numbered(id, all).await.map(Past::Pairings);
    }
    let mut points: Vec<_> = entrants.iter().map(|entrant| entrant.points).collect();
    points.sort_unstable();
    let least = points.iter().rev().take(rows).min().copied().unwrap_or(0);
    let scores = tx.db.pairings().sonneborn_berger(id, entrants.len(), least);
    scores.await.map(Past::SonnebornBerger)
}

/// One of a tournament's games, for anybody who is shown the tournament.
pub(crate) async fn game_to_watch(
    tx: &mut Transaction,
    id: TournamentId,
    game: GameId,
) -> Result<Game> {
    let is_its_own = |game: &Game| game.state.fixture.is_some_and(|at| at.tournament == id);
    let game = tx.db.games().get(game).await?.filter(is_its_own);
    Ok(game.ok_or(Refusal::NotFound)?)
}

/// Allows an export of a tournament's games, and gives the parts that it will have.
pub(crate) async fn ask_for_export(
    tx: &mut Transaction,
    id: TournamentId,
    actor: &Actor,
) -> Result<Vec<Part>> {
    let (_, state) = tx
        .db
        .tournaments()
        .outline(id)
        .await?
        .ok_or(Refusal::NotFound)?;
    jobs::charge(tx, actor.player)?;
    Ok(parts(&state))
}

pub(in crate::service) fn parts(state: &State) -> Vec<Part> {
    Part::covering(state.pairings_made, PAIRINGS_IN_A_PART)
}

/// The games of one part, oldest first. `tx` must be a reader, because they are all replayed.
///
/// Points that were given with no game appear as a game with no moves, so that the table follows
/// from the file. For the same reason, a game whose result was corrected carries the new points.
pub(crate) async fn export(
    tx: &mut Transaction,
    tournament: &Tournament,
    part: Part,
) -> store::Result<Vec<Scoresheet>> {
    let (id, numbers) = (tournament.id, part.slice(PAIRINGS_IN_A_PART));
    let event = Event::of(id, &tournament.plan, &tournament.state);
    let pairings = tx.db.pairings().numbered(id, numbers.clone()).await?;
    let games = tx.db.pairings().games(id, numbers).await?.into_iter();
    let mut games: HashMap<_, _> = games.map(|game| (game.id, game)).collect();
    let mut sheets = Vec::<Scoresheet>::new();
    for pairing in pairings.iter().filter(|pairing| pairing.score.is_some()) {
        let played = pairing.games().filter_map(|game| games.remove(&game));
        let correction = tournament.state.correction_of(pairing);
        sheets.extend(played.map(|game| {
            let is_reversed = game.side_of(tournament.player(pairing.first))
                != Some(tournament.plan.variant.first_mover());
            let mut corrected = correction.map(|correction| correction.now);
            if let Some(points) = corrected.as_mut().filter(|_| is_reversed) {
                points.reverse();
            }
            let sheet = Scoresheet::of(game, Some(event.clone()));
            Scoresheet { corrected, ..sheet }
        }));
        let began = sheets.last().map_or(event.began, |last| last.began);
        sheets.extend(without_a_game(tournament, pairing, &event, began));
    }
    Ok(sheets)
}

fn without_a_game(
    tournament: &Tournament,
    pairing: &Pairing,
    event: &Event,
    began: Moment,
) -> Option<Scoresheet> {
    let score = pairing.score.filter(|_| pairing.game.is_none())?;
    let variant = tournament.plan.variant;
    let sides = [variant.first_mover(), !variant.first_mover()];
    let outcome = match score.points {
        [2, _] => Some(Outcome::Win(sides[0])),
        [_, 2] => Some(Outcome::Win(sides[1])),
        [1, 1] => Some(Outcome::Draw),
        // A round-robin's free round is no game. When both players forfeit, nobody has won.
        _ => pairing.second.map(|_| None)?,
    };
    let mut seats = [None; 2];
    for (side, entrant) in sides.into_iter().zip(pairing.entrants()) {
        seats[side.index()] = Some(Seat::Player(tournament.player(entrant)));
    }
    Some(Scoresheet {
        event: Some((event.clone(), pairing.round)),
        began,
        seats,
        clock: None,
        line: Line::new(variant.start()),
        outcome,
        is_forfeit: true,
        corrected: tournament.state.correction_of(pairing).map(|one| one.now),
    })
}
