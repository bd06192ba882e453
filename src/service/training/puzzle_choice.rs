//! Choosing a puzzle of the book for a person, and setting it.

use super::puzzle_book;
use crate::engine::Theme;
use crate::game::{Origin, PlayerId, Rating};
use crate::model::{Ladder, Progress, Purpose, Puzzle};
use crate::notation::write_fen;
use crate::rules::{Line, Variant};
use crate::service::actor::Actor;
use crate::service::{Refusal, Result, Transaction};
use crate::store::new_id;

/// Easy, medium and hard.
pub(crate) const DIFFICULTIES: [i64; 3] = [900, 1400, 1900];
/// How many of an origin's latest puzzles are not set again.
const REMEMBERED: u32 = 1000;

/// What kind of puzzle is asked for.
#[derive(Clone, Copy)]
pub(crate) struct Wish {
    pub variant: Variant,
    /// With none, the person's own strength.
    pub difficulty: Option<i64>,
    pub theme: Option<Theme>,
}

impl Wish {
    pub(crate) fn any(variant: Variant) -> Self {
        Self {
            variant,
            difficulty: None,
            theme: None,
        }
    }

    /// For another puzzle like this one.
    pub(crate) fn like(puzzle: &Puzzle) -> Self {
        let theme = puzzle.progress.theme.as_deref();
        Self {
            variant: puzzle.solution.variant(),
            difficulty: puzzle.progress.difficulty,
            theme: theme.and_then(|name| name.parse().ok()),
        }
    }
}

/// The themes of which a variant has puzzles.
pub(crate) fn themes(variant: Variant) -> Vec<Theme> {
    let counted = puzzle_book::themes(variant).into_iter();
    counted.map(|(theme, _)| theme).collect()
}

/// Sets a puzzle that is new to the person and to their chat.
pub(crate) async fn set(tx: &mut Transaction, actor: &Actor, wish: Wish) -> Result<Puzzle> {
    set_in(tx, actor.player, origin_of(actor), wish, None).await
}

/// Where somebody's puzzles are kept: under their chat or, in the app, under their own id. No two
/// things share an id, so that is no chat's.
pub(super) fn origin_of(actor: &Actor) -> Origin {
    actor.origin.unwrap_or(Origin::new(actor.player.get()))
}

/// The same, for a puzzle that is one person's own. In a group it would be a race.
pub(super) fn private_origin_of(actor: &Actor) -> Result<Origin> {
    match actor.club {
        Some(_) => Err(Refusal::PuzzleIsPrivate.into()),
        None => Ok(origin_of(actor)),
    }
}

pub(super) async fn set_in(
    tx: &mut Transaction,
    player: PlayerId,
    origin: Origin,
    wish: Wish,
    purpose: Option<Purpose>,
) -> Result<Puzzle> {
    let ladder = Ladder::Puzzles(wish.variant);
    let rating = tx.db.ratings().get(player, ladder).await?;
    let strength = rating.map_or(Rating::default().cautious() as i64, Rating::points);
    let met = tx.db.puzzles().met_by(player).await?.into_iter();
    let met = met.filter(|met| met.variant == wish.variant);
    let mut seen = recent(tx, origin, REMEMBERED).await?;
    seen.extend(met.map(|met| met.start));
    let (rating, solution) = pick(tx, wish, strength, &seen).await?;
    let progress = Progress {
        purpose,
        is_met_again: seen.contains(&write_fen(&solution.start())),
        difficulty: wish.difficulty,
        theme: wish.theme.map(|theme| theme.name().to_owned()),
        ..Progress::default()
    };
    add(tx, player, origin, (rating, solution), progress).await
}

/// The FENs of an origin's latest puzzles.
pub(super) async fn recent(tx: &mut Transaction, origin: Origin, most: u32) -> Result<Vec<String>> {
    let recent = tx.db.puzzles().recent(origin, most).await?;
    Ok(recent.into_iter().map(|past| past.start).collect())
}

/// A puzzle's rating and solution. It goes by the ratings that people's tries have corrected.
pub(super) async fn pick(
    tx: &mut Transaction,
    wish: Wish,
    strength: i64,
    seen: &[String],
) -> Result<(i64, Line)> {
    let learnt = tx.db.puzzle_ratings().points(wish.variant).await?;
    let rating =
        |entry: &puzzle_book::Entry| learnt.get(entry.fen).map_or(entry.rating, |&own| own);
    let strength = wish.difficulty.unwrap_or(strength);
    let distance = |entry: &puzzle_book::Entry| rating(entry) - strength;
    let rng = &mut fastrand::Rng::new();
    let entry = puzzle_book::pick_nearest(wish.variant, distance, wish.theme, seen, rng);
    let entry = entry.ok_or(Refusal::NoPuzzleOfTheme)?;
    Ok((rating(entry), entry.solution.clone()))
}

pub(super) async fn add(
    tx: &mut Transaction,
    player: PlayerId,
    origin: Origin,
    (rating, solution): (i64, Line),
    progress: Progress,
) -> Result<Puzzle> {
    let puzzle = Puzzle {
        id: new_id(),
        origin,
        solution,
        rating,
        progress: Progress {
            changed: tx.now(),
            ..progress
        },
    };
    tx.db.puzzles().save(&puzzle).await?;
    let puzzles = tx.db.puzzles();
    puzzles.record_meeting(player, &puzzle, false).await?;
    Ok(puzzle)
}
