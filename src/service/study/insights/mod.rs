//! Insights: what a person's latest games say of their play, and what to practise next.
//!
//! Results are counted from the games themselves. Mistakes come from a [`summary`] of each game's
//! review, which the [`queue`] has made in the background.

mod advice;
mod figures;
pub(crate) mod queue;
mod summary;

use std::cmp::Reverse;
use std::collections::BTreeMap;

pub(crate) use self::figures::{Advice, Insights, Opening, Results};
use self::summary::Summary;
pub(crate) use self::summary::{Mistakes, Phase};
use crate::game::{Ending, Game, Outcome, PlayerId};
use crate::notation::write_move;
use crate::rules::{Side, Variant};
use crate::service::Transaction;
use crate::store::{Result, from_json};

/// Nothing is said of fewer games than this, or of fewer moves, or of a theme met less often.
pub(crate) const FEWEST_GAMES: u32 = 5;
const FEWEST_MOVES: u32 = 30;
const FEWEST_COMBINATIONS: u32 = 2;
/// The most openings, and the most themes, that are listed.
const MOST_ROWS: usize = 4;

/// A person's insights into a variant, or else into the one that they play most. The transaction
/// must be a reader.
pub(crate) async fn of(
    tx: &mut Transaction,
    player: PlayerId,
    variant: Option<Variant>,
) -> Result<Insights> {
    let ids = queue::latest(tx, player).await?;
    let games = tx.db.history().games(&ids).await?;
    let mut played: Vec<_> = (games.iter())
        .filter_map(|game| Some((game, game.side_of(player)?)))
        .collect();
    let mut variants = results_by(&played, |game, _| Some(game.line.variant()));
    let variant = variant.or(variants.first().map(|&(variant, _)| variant));
    let variant = variant.unwrap_or_default();
    variants.retain(has_enough_games);
    played.retain(|(game, _)| game.line.variant() == variant);

    let mut colours = results_by(&played, |_, side| Some(side));
    colours.retain(has_enough_games);
    colours.sort_by_key(|(side, _)| side.index());
    let mut openings = results_by(&played, opening);
    openings.retain(has_enough_games);
    openings.truncate(MOST_ROWS);
    let flagged =
        (played.iter()).filter(|(game, side)| game.state.ending == Some(Ending::OutOfTime(*side)));
    let mut insights = Insights {
        variants,
        variant,
        games: played.len() as u32,
        colours,
        openings,
        waiting: 0,
        phases: Vec::new(),
        themes: Vec::new(),
        by_clock: None,
        lost_on_time: 0,
        advice: None,
    };
    let Some((oldest, _)) = played.last().filter(|_| insights.games >= FEWEST_GAMES) else {
        return Ok(insights);
    };
    insights.lost_on_time = flagged.filter(|(game, _)| game.is_live()).count() as u32;

    let mut rows = tx.db.insights().of(player, oldest.id).await?;
    rows.retain(|row| played.iter().any(|(game, _)| game.id == row.game));
    let summaries = rows.iter().filter_map(|row| row.summary.as_deref());
    let mut summaries = summaries.map(from_json).collect::<Result<Vec<Summary>>>()?;
    if queue::is_on(tx) {
        insights.waiting = (rows.len() - summaries.len()) as u32;
    }
    summaries.retain(Summary::has_moves);
    if summaries.len() >= FEWEST_GAMES as usize {
        insights.add_mistakes(&summaries);
    }
    insights.advice = advice::choose(&insights);
    Ok(insights)
}

impl Insights {
    fn add_mistakes(&mut self, summaries: &[Summary]) {
        let sum = |part: &dyn Fn(&Summary) -> Mistakes| {
            let sum = summaries
                .iter()
                .map(part)
                .fold(Mistakes::default(), Mistakes::plus);
            (sum.moves >= FEWEST_MOVES).then_some(sum)
        };
        let in_phase = |phase| Some((phase, sum(&|game| game.phases[phase as usize])?));
        self.phases = Phase::ALL.into_iter().filter_map(in_phase).collect();
        self.by_clock = (sum(&|game| game.calm).zip(sum(&|game| game.hurried))).map(Into::into);

        let mut themes = BTreeMap::new();
        for &theme in summaries.iter().flat_map(|game| &game.themes) {
            *themes.entry(theme).or_default() += 1;
        }
        self.themes = themes.into_iter().collect();
        self.themes
            .retain(|&(_, count)| count >= FEWEST_COMBINATIONS);
        self.themes.sort_by_key(|&(_, count)| Reverse(count));
        self.themes.truncate(MOST_ROWS);
    }
}

fn has_enough_games<Key>((_, results): &(Key, Results)) -> bool {
    results.games() >= FEWEST_GAMES
}

/// The results of the games that share each key, the largest group first.
fn results_by<Key: PartialEq>(
    played: &[(&Game, Side)],
    key: impl Fn(&Game, Side) -> Option<Key>,
) -> Vec<(Key, Results)> {
    let mut groups: Vec<(Key, Results)> = Vec::new();
    for &(game, side) in played {
        let (Some(key), Some(outcome)) = (key(game, side), game.outcome()) else {
            continue;
        };
        let place = groups.iter().position(|(known, _)| *known == key);
        let place = place.unwrap_or_else(|| {
            groups.push((key, Results::default()));
            groups.len() - 1
        });
        let results = &mut groups[place].1;
        match outcome {
            Outcome::Win(winner) if winner == side => results.won += 1,
            Outcome::Win(_) => results.lost += 1,
            Outcome::Draw => results.drawn += 1,
        }
    }
    groups.sort_by_key(|(_, results)| Reverse(results.games()));
    groups
}

/// None where nobody chose it: in a set position, or by ballot.
fn opening(game: &Game, side: Side) -> Option<Opening> {
    let (start, &first) = (game.line.start(), game.line.moves().first()?);
    (start == start.variant().start() && game.state.ballot.is_none()).then(|| Opening {
        first_move: write_move(&start, first),
        is_own: start.turn() == side,
    })
}
