//! A person's daily puzzle, their streak of solved ones, and the reminder that they may ask for.

use std::time::Duration;

use jiff::civil::{Date, Time, date};

use super::puzzle_choice::{self, Wish};
use crate::game::{Moment, PlayerId, Zone};
use crate::model::{Purpose, Puzzle, Streak};
use crate::rules::Variant;
use crate::service::actor::Actor;
use crate::service::{Change, Refusal, Result, Transaction};
use crate::store;

const DAY_ZERO: Date = date(1970, 1, 1);
/// A reminder that the bot was down for is dropped after this long, or it might come at night.
const LATEST: Duration = Duration::from_hours(2);

/// A streak as it is shown.
pub(crate) struct StreakView {
    pub today: i64,
    /// It lasts until a whole day has gone unsolved.
    pub days: i64,
    pub best: i64,
    pub is_solved_today: bool,
    pub until_tomorrow: Duration,
    pub reminder: Option<Time>,
    pub zone: Zone,
}

/// What is asked of the reminder.
#[derive(Clone, Copy)]
pub(crate) enum Reminder {
    Off,
    At(Time),
    /// At the present time of day, which needs no time zone.
    AtThisTime,
}

impl Streak {
    fn zone(&self) -> Zone {
        self.zone.clone().unwrap_or_default()
    }

    /// A change of zone cannot bring back a day that has had its puzzle.
    fn today(&self, now: Moment) -> i64 {
        let today = self.zone().at(now).date().duration_since(DAY_ZERO);
        (today.as_hours() / 24).max(self.puzzle.map_or(0, |(_, day)| day))
    }

    fn reminder_time(&self) -> Option<Time> {
        let (hour, minute) = self.reminder?;
        Time::new(hour, minute, 0, 0).ok()
    }

    fn set_reminder(&mut self, time: Option<Time>, now: Moment) {
        self.reminder = time.map(|time| (time.hour(), time.minute()));
        let soonest = now + Duration::from_millis(1);
        self.remind_at = (self.reminder_time()).map(|time| self.zone().next(time, soonest));
    }

    /// The next reminder stays at its moment, whatever the new zone's clocks show then.
    fn move_to(&mut self, zone: Zone, now: Moment) {
        let time = self.remind_at.map(|due| zone.at(due).time());
        self.zone = Some(zone);
        self.set_reminder(time, now);
    }

    /// Takes in a run of `days` solved days that ends with `last_day`.
    fn add(&mut self, last_day: i64, days: i64) {
        let mut runs = [(self.last_day, self.days), (last_day, days)];
        runs.sort_unstable();
        let [(earlier_end, earlier_days), (end, days)] = runs;
        let joined = match end - days <= earlier_end {
            true => end - earlier_end + earlier_days,
            false => 0,
        };
        (self.last_day, self.days) = (end, days.max(joined));
        self.best = self.best.max(self.days);
    }
}

pub(crate) async fn view(tx: &mut Transaction, player: PlayerId) -> store::Result<StreakView> {
    let (streak, now) = (tx.db.streaks().get(player).await?, tx.wall_clock());
    let (today, zone) = (streak.today(now), streak.zone());
    let is_alive = streak.last_day + 1 >= today;
    Ok(StreakView {
        today,
        days: if is_alive { streak.days } else { 0 },
        best: streak.best,
        is_solved_today: streak.last_day >= today,
        until_tomorrow: zone.next(Time::midnight(), now).since(now),
        reminder: streak.reminder_time(),
        zone,
    })
}

/// Today's puzzle, finished or not. It is set in `variant` if this is the day's first request.
pub(crate) async fn today(tx: &mut Transaction, actor: &Actor, variant: Variant) -> Result<Puzzle> {
    let (player, origin) = (actor.player, puzzle_choice::private_origin_of(actor)?);
    // Whoever solves it locks the puzzle and then the streak, so the same order is kept here.
    if let Some((latest, _)) = tx.db.streaks().get(player).await?.puzzle {
        tx.db.puzzles().lock(latest).await?;
    }
    let mut streak = tx.db.streaks().lock(player).await?;
    let day = streak.today(tx.wall_clock());
    if let Some((id, _)) = streak.puzzle.filter(|&(_, its_day)| its_day == day)
        && let Some(mut puzzle) = tx.db.puzzles().lock(id).await?
    {
        // The app shows a private chat's puzzle where it is, but a chat shows only its own.
        if actor.origin.is_some() && puzzle.origin != origin {
            puzzle.origin = origin;
            tx.db.puzzles().move_to(id, origin).await?;
        }
        return Ok(puzzle);
    }
    let purpose = Some(Purpose::OwnDaily { day });
    let puzzle = puzzle_choice::set_in(tx, player, origin, Wish::any(variant), purpose).await?;
    streak.puzzle = Some((puzzle.id, day));
    tx.db.streaks().save(player, &streak).await?;
    Ok(puzzle)
}

/// A puzzle counts only on its own day, or a missed day could be made up for later.
pub(super) async fn count_solved(
    tx: &mut Transaction,
    player: PlayerId,
    day: i64,
) -> store::Result<()> {
    let mut streak = tx.db.streaks().lock(player).await?;
    if day == streak.today(tx.wall_clock()) {
        streak.add(day, 1);
    }
    tx.db.streaks().save(player, &streak).await
}

/// The day's puzzle has been given up, so nothing can save the streak.
pub(super) async fn count_given_up(
    tx: &mut Transaction,
    player: PlayerId,
    day: i64,
) -> store::Result<()> {
    let mut streak = tx.db.streaks().lock(player).await?;
    if day > streak.last_day {
        streak.days = 0;
    }
    tx.db.streaks().save(player, &streak).await
}

pub(crate) async fn set_zone(tx: &mut Transaction, actor: &Actor, zone: Zone) -> Result<()> {
    puzzle_choice::private_origin_of(actor)?;
    let mut streak = tx.db.streaks().lock(actor.player).await?;
    streak.move_to(zone, tx.wall_clock());
    Ok(tx.db.streaks().save(actor.player, &streak).await?)
}

/// Takes a device's zone, unless the person's is known.
pub(crate) async fn suggest_zone(tx: &mut Transaction, actor: &Actor, zone: Zone) -> Result<()> {
    match tx.db.streaks().get(actor.player).await?.zone {
        Some(_) => Ok(()),
        None => set_zone(tx, actor, zone).await,
    }
}

/// A reminder is a message, so it needs a private chat.
pub(crate) async fn can_be_reminded(tx: &mut Transaction, actor: &Actor) -> store::Result<bool> {
    tx.can_reach(actor.player).await
}

pub(crate) async fn set_reminder(
    tx: &mut Transaction,
    actor: &Actor,
    wish: Reminder,
) -> Result<()> {
    puzzle_choice::private_origin_of(actor)?;
    let (mut streak, now) = (tx.db.streaks().lock(actor.player).await?, tx.wall_clock());
    let time = match wish {
        Reminder::Off => None,
        Reminder::At(time) => Some(time),
        Reminder::AtThisTime => Some(streak.zone().at(now).time()),
    };
    if time.is_some() && !can_be_reminded(tx, actor).await? {
        return Err(Refusal::PuzzleIsPrivate.into());
    }
    streak.set_reminder(time, now);
    Ok(tx.db.streaks().save(actor.player, &streak).await?)
}

/// Sends a reminder that is due, unless the day's puzzle is done with.
pub(crate) async fn remind(tx: &mut Transaction, player: PlayerId) -> store::Result<()> {
    let now = tx.wall_clock();
    let latest = tx.db.streaks().get(player).await?;
    let is_done = match latest.puzzle.filter(|&(_, day)| day == latest.today(now)) {
        Some((id, _)) => (tx.db.puzzles().lock(id).await?).is_some_and(|puzzle| puzzle.is_over()),
        None => false,
    };
    let mut streak = tx.db.streaks().lock(player).await?;
    let Some(due) = streak.remind_at.filter(|&due| due <= now) else {
        return Ok(());
    };
    streak.set_reminder(streak.reminder_time(), now);
    tx.db.streaks().save(player, &streak).await?;
    if !is_done && now.since(due) <= LATEST {
        tx.notify(Change::PuzzleReminder(player)).await?;
    }
    Ok(())
}

/// Gives up for today on a reminder that [`remind`] cannot read.
pub(crate) async fn skip_reminder(tx: &mut Transaction, player: PlayerId) -> store::Result<()> {
    let day = Duration::from_hours(24);
    tx.db.streaks().postpone_reminder(player, day).await
}

/// Joins a guest's streak to that of the account that they move to.
pub(in crate::service) async fn transfer(
    tx: &mut Transaction,
    guest: PlayerId,
    account: PlayerId,
) -> store::Result<()> {
    let brought = tx.db.streaks().get(guest).await?;
    let mut streak = tx.db.streaks().lock(account).await?;
    streak.add(brought.last_day, brought.days);
    streak.best = streak.best.max(brought.best);
    let puzzles = brought.puzzle.into_iter().chain(streak.puzzle);
    streak.puzzle = puzzles.max_by_key(|&(_, day)| day);
    if let Some(zone) = brought.zone.filter(|_| streak.zone.is_none()) {
        streak.move_to(zone, tx.wall_clock());
    }
    tx.db.streaks().save(account, &streak).await
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_that_touch_are_one_streak_and_a_gap_begins_another() {
        let mut streak = Streak::default();
        for (last_day, days, expected) in [
            (100, 1, 1),
            (101, 1, 2),
            (101, 1, 2),
            (103, 1, 1),
            (102, 3, 4),
            (90, 2, 4),
        ] {
            streak.add(last_day, days);
            assert_eq!(streak.days, expected, "after {days} up to {last_day}");
        }
        assert_eq!((streak.last_day, streak.best), (103, 4));
    }
}
