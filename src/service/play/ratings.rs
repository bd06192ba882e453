//! Where a rating changes: at the end of a game, and at a person's first result on a puzzle.
//!
//! Games against the bot have a practice rating of their own. A hint or a take-back makes such a
//! game unrated at will, so it must not count beside games between people.

use crate::engine::Level;
use crate::game::Subject;
use crate::game::{Ending, Game, Outcome, PlayerId, Rating, Seat};
use crate::model::{Ladder, Puzzle};
use crate::notation::write_fen;
use crate::rules::{Side, Variant};
use crate::service::Transaction;
use crate::store::{Result, StoreError};

/// A rating that says enough to be shown.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ShownRating {
    pub points: i64,
    pub is_provisional: bool,
    /// What a game or a puzzle added to it.
    pub change: Option<i64>,
}

impl ShownRating {
    /// `None` for a mere guess.
    pub(crate) fn of(rating: Rating) -> Option<Self> {
        (!rating.is_guess()).then(|| Self {
            points: rating.points(),
            is_provisional: rating.is_provisional(),
            change: None,
        })
    }
}

pub(crate) async fn current(
    tx: &mut Transaction,
    player: PlayerId,
    ladder: Ladder,
) -> Result<Option<ShownRating>> {
    Ok(tx
        .db
        .ratings()
        .get(player, ladder)
        .await?
        .and_then(ShownRating::of))
}

/// A player's rating after a game or a puzzle, if that counted.
pub(crate) async fn after(
    tx: &mut Transaction,
    player: PlayerId,
    ladder: Ladder,
    subject: Subject,
) -> Result<Option<ShownRating>> {
    let Some(change) = tx.db.ratings().change_for(player, subject).await? else {
        return Ok(None);
    };
    let rating = tx.db.ratings().get(player, ladder).await?;
    if matches!(ladder, Ladder::Games(_)) && rating.is_some_and(Rating::is_guess) {
        return Ok(None);
    }
    let is_provisional = rating.is_some_and(Rating::is_provisional);
    // A newcomer has never seen the figure that they started from.
    let is_first = is_provisional && change.old == ladder.start().points();
    Ok(Some(ShownRating {
        points: change.new,
        is_provisional,
        change: (!is_first).then_some(change.new - change.old),
    }))
}

pub(crate) fn level(number: u8) -> Result<Level> {
    Level::new(number).ok_or_else(|| StoreError::broken("an unknown level"))
}

/// The level nearest to a player's strength. An unsettled rating swings widely, so their last game
/// against the bot has its say: a loss leads no higher, and a win no lower and at most two up.
pub(crate) async fn suitable_level(
    tx: &mut Transaction,
    player: PlayerId,
    variant: Variant,
) -> Result<Option<Level>> {
    let Some(rating) = tx
        .db
        .ratings()
        .get(player, Ladder::Practice(variant))
        .await?
    else {
        return Ok(None);
    };
    let last = tx.db.ratings().last_practice(player, variant).await?;
    let allowed = last.map(|last| match last.won {
        true => last.level..=last.level + 2,
        false => 1..=last.level,
    });
    let distance = |level: &Level| (level.rating(variant) - rating.0.rating).abs();
    Ok(Level::all()
        .filter(|level| {
            allowed
                .as_ref()
                .is_none_or(|allowed| allowed.contains(&level.get()))
        })
        .min_by(|a, b| distance(a).total_cmp(&distance(b))))
}

pub(in crate::service) async fn rate_game(tx: &mut Transaction, game: &Game) -> Result<()> {
    let Some(outcome) = game
        .state
        .ending
        .and_then(Ending::outcome)
        .filter(|_| game.state.unrated.is_none())
    else {
        return Ok(());
    };
    let variant = game.line.variant();
    let ladder = Ladder::of(game);
    let mut before = [Rating::default(); 2];
    for side in Side::BOTH {
        before[side.index()] = match game.seat(side) {
            Seat::Player(player) => tx.db.ratings().lock(player, ladder).await?,
            Seat::Bot { level: number } => Rating::fixed(level(number)?.rating(variant)),
        };
    }
    for side in Side::BOTH {
        if let Seat::Player(player) = game.seat(side) {
            let old = before[side.index()];
            let new = old.after(side, before[(!side).index()], outcome);
            tx.db
                .ratings()
                .change(player, ladder, game.id.into(), [old, new])
                .await?;
        }
    }
    Ok(())
}

/// Only a person's first result on a puzzle counts, wherever they meet it again. If it
/// `is_telling` and their rating is settled, it corrects the puzzle's rating too.
pub(in crate::service) async fn rate_puzzle(
    tx: &mut Transaction,
    player: PlayerId,
    puzzle: &Puzzle,
    solved: bool,
    is_telling: bool,
) -> Result<()> {
    let subject = puzzle.id.into();
    if !tx.db.puzzles().record_meeting(player, puzzle, true).await? || !puzzle.is_rated() {
        return Ok(());
    }
    let ladder = Ladder::Puzzles(puzzle.solution.variant());
    let old = tx.db.ratings().lock(player, ladder).await?;
    let solver = puzzle.solution.start().turn();
    let outcome = Outcome::Win(if solved { solver } else { !solver });
    let new = old.after(solver, Rating::fixed(puzzle.rating as f64), outcome);
    if is_telling && !old.is_provisional() {
        let (variant, fen) = (
            puzzle.solution.variant(),
            write_fen(&puzzle.solution.start()),
        );
        let estimate = Rating::estimated(puzzle.rating as f64);
        let known = tx.db.puzzle_ratings().lock(variant, &fen, estimate).await?;
        let learnt = known.after(!solver, old, outcome);
        tx.db.puzzle_ratings().set(variant, &fen, learnt).await?;
    }
    tx.db
        .ratings()
        .change(player, ladder, subject, [old, new])
        .await
}
