//! The roster: what each pupil of a class has done in one week. It takes the same seven queries
//! whatever the size of the class.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::Range;

use jiff::ToSpan;
use jiff::civil::{Date, Time};

use super::classes::Taught;
use crate::engine::Theme;
use crate::game::{Moment, Zone};
use crate::model::{Homework, Pupil};
use crate::service::Transaction;
use crate::store::Result;

/// How far back it goes. Homework is not kept for longer.
pub(crate) const WEEKS: u8 = 12;
/// Of a class's newest sets, this many are looked at.
const MOST_SETS: u32 = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Count {
    pub done: usize,
    pub of: usize,
}

impl Count {
    fn add(&mut self, done: i64, of: i64) {
        self.done += done as usize;
        self.of += of as usize;
    }
}

#[derive(Default)]
pub(crate) struct Work {
    pub lessons: usize,
    /// Those solved at the first try.
    pub puzzles: Count,
    /// The same by theme, the most tried first.
    pub themes: Vec<(Theme, Count)>,
    /// The exercises finished by now, of the homework that was open in that week.
    pub homework: Count,
    /// Class games lost, drawn and won.
    pub games: [usize; 3],
}

pub(crate) struct Roster {
    pub monday: Date,
    /// Whether there is a week before this one.
    pub has_earlier: bool,
    /// By name.
    pub rows: Vec<(Pupil, Work)>,
}

pub(crate) async fn of_week(
    tx: &mut Transaction,
    taught: Taught<'_>,
    weeks_ago: u8,
) -> Result<Roster> {
    let (id, weeks_ago) = (taught.class().id, weeks_ago.min(WEEKS - 1));
    let (monday, span) = week(&taught.class().settings.zone, tx.wall_clock(), weeks_ago);
    let mut work: HashMap<_, Work> = HashMap::new();

    for count in tx.db.roster().lessons(id, span.clone()).await? {
        work.entry(count.player).or_default().lessons = count.finished as usize;
    }
    for count in tx.db.roster().puzzles(id, span.clone()).await? {
        let own = work.entry(count.player).or_default();
        own.puzzles.add(count.solved, count.tried);
        for theme in count
            .themes
            .split(' ')
            .filter_map(|name| name.parse::<Theme>().ok())
        {
            let at = own.themes.iter().position(|&(known, _)| known == theme);
            let at = at.unwrap_or_else(|| {
                own.themes.push((theme, Count::default()));
                own.themes.len() - 1
            });
            own.themes[at].1.add(count.solved, count.tried);
        }
    }
    let mut sets = tx.db.homework().of_class(id, 0, MOST_SETS).await?;
    sets.retain(|set| was_open(set, &span));
    let ids: Vec<_> = sets.iter().map(|set| set.id).collect();
    for finished in tx.db.homework_answers().finished(&ids).await? {
        work.entry(finished.pupil)
            .or_default()
            .homework
            .add(finished.count, 0);
    }
    for game in tx.db.class_games().within(id, span.clone()).await? {
        for (player, points) in [game.white, game.black]
            .into_iter()
            .zip(game.points().into_iter().flatten())
        {
            work.entry(player).or_default().games[points] += 1;
        }
    }

    let exercises = sets.iter().map(Homework::size).sum();
    let row = |pupil: Pupil| {
        let mut own = work.remove(&pupil.player.id).unwrap_or_default();
        own.homework.of = exercises;
        own.themes
            .sort_by_key(|&(theme, count)| (Reverse(count.of), theme.name()));
        (pupil, own)
    };
    Ok(Roster {
        monday,
        has_earlier: weeks_ago + 1 < WEEKS && id.made_at().as_millisecond() < span.start.0,
        rows: taught.pupils(tx).await?.into_iter().map(row).collect(),
    })
}

/// A week's Monday, and its span by the wall clock.
fn week(zone: &Zone, now: Moment, weeks_ago: u8) -> (Date, Range<Moment>) {
    let today = zone.at(now).date();
    let days = i64::from(today.weekday().to_monday_zero_offset()) + 7 * i64::from(weeks_ago);
    let monday = today.saturating_sub(days.days());
    let midnight = |date| zone.moment(date, Time::midnight());
    (
        monday,
        midnight(monday)..midnight(monday.saturating_add(7.days())),
    )
}

/// Homework with no deadline belongs to the week in which it was set.
fn was_open(set: &Homework, week: &Range<Moment>) -> bool {
    set.details
        .set_at
        .is_some_and(|set_at| match set.details.due {
            Some(due) => set_at < week.end && week.start < due,
            None => week.contains(&set_at),
        })
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn a_week_runs_from_the_zones_monday_even_when_the_clocks_change() {
        let berlin = Zone::named("Europe/Berlin").unwrap();
        // It is still Sunday in UTC.
        let now = berlin.moment(date(2027, 3, 29), Time::midnight());
        assert_eq!(week(&berlin, now, 0).0, date(2027, 3, 29));
        let (monday, span) = week(&berlin, now, 1);
        assert_eq!((monday, span.end), (date(2027, 3, 22), now));
        assert_eq!(span.end.since(span.start).as_secs(), (7 * 24 - 1) * 3600);
    }
}
