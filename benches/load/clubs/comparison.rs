//! How fast a large match, class and club answer, beside small ones on the same bot.
//!
//! The two take turns at each question. Rate limits are off, or they would set every wait.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use super::script::{Client, Script};
use super::{Class, OldClub, TeamMatch};
use crate::dataset::Dataset;
use crate::report::{percentile, print_row};
use crate::telegram::Telegram;

#[derive(Clone, Copy)]
pub struct Sizes {
    pub boards: usize,
    pub pupils: usize,
    pub events: usize,
}

/// Enough to fill a page of the roster and two of the events.
const SMALL: Sizes = Sizes {
    boards: 2,
    pupils: 10,
    events: 10,
};
const TRIES: usize = 25;
/// Each two of these need a new small match, which takes a second to start.
const GAMES_ENDED: usize = 14;

/// The waits for each question, in the large one and in the small one.
struct Waits {
    title: String,
    rows: Vec<(&'static str, [Vec<Duration>; 2])>,
}

impl Waits {
    fn new(title: String, questions: &[&'static str]) -> Self {
        let rows = questions.iter().map(|&name| (name, Default::default()));
        let rows = rows.collect();
        Self { title, rows }
    }

    /// `waits` are for the questions from `first` on. `size` is 0 for the large one.
    fn add(&mut self, size: usize, first: usize, waits: &[Duration]) {
        for ((_, both), &wait) in self.rows[first..].iter_mut().zip(waits) {
            both[size].push(wait);
        }
    }

    fn print(&self) {
        println!("\n{} Medians, ms.", self.title);
        for (name, [large, small]) in &self.rows {
            print_row(name, percentile(large, 50), percentile(small, 50));
        }
    }
}

async fn matches(mut client: Client, boards: usize) -> Result<Waits> {
    let client = &mut client;
    let title = format!("A match of {boards} boards. Baseline: {}.", SMALL.boards);
    let mut waits = Waits::new(title, &["entering", "all boards", "ending a game"]);
    let mut both = [
        TeamMatch::gather(client, boards).await?,
        TeamMatch::gather(client, SMALL.boards).await?,
    ];
    for _ in 0..TRIES {
        for (size, one) in both.iter().enumerate() {
            waits.add(size, 0, &[one.enter(client).await?]);
        }
    }
    for one in &mut both {
        one.start(client).await?;
    }
    for _ in 0..TRIES {
        for (size, one) in both.iter().enumerate() {
            waits.add(size, 1, &[one.list_boards(client).await?]);
        }
    }
    // Small matches follow each other, so that both sizes end as many games.
    for _ in 0..GAMES_ENDED.min(boards) {
        if both[1].movers.is_empty() {
            both[1] = TeamMatch::gather(client, SMALL.boards).await?;
            both[1].start(client).await?;
        }
        for (size, one) in both.iter_mut().enumerate() {
            if let Some(player) = one.movers.pop() {
                let ended = client.ask(player, player, "/resign", "resigned").await?;
                waits.add(size, 2, &[ended.wait]);
            }
        }
    }
    both[0].finish(client).await?;
    Ok(waits)
}

async fn classes(mut client: Client, pupils: usize) -> Result<Waits> {
    let client = &mut client;
    let title = format!("A class of {pupils}. Baseline: {}.", SMALL.pupils);
    let questions = [
        "a pupil's page",
        "the coach's page",
        "the roster",
        "homework results",
        "the boards",
    ];
    let mut waits = Waits::new(title, &questions);
    let both = [
        Class::hold_a_lesson(client, pupils).await?,
        Class::hold_a_lesson(client, SMALL.pupils).await?,
    ];
    for _ in 0..TRIES {
        for (size, class) in both.iter().enumerate() {
            waits.add(size, 0, &class.look_around(client).await?);
        }
    }
    Ok(waits)
}

async fn clubs(mut client: Client, both: [OldClub; 2], events: usize) -> Result<Waits> {
    let title = format!(
        "A club with {events} past events. Baseline: {}.",
        SMALL.events
    );
    let questions = [
        "its events",
        "older events",
        "its record",
        "a member's own events",
    ];
    let mut waits = Waits::new(title, &questions);
    for _ in 0..TRIES {
        for (size, club) in both.iter().enumerate() {
            waits.add(size, 0, &club.look_around(&mut client).await?);
        }
    }
    Ok(waits)
}

pub async fn compare(binary: &Path, server: Option<&str>, large: Sizes) -> Result<()> {
    let (dataset, telegram) = (
        Dataset::empty(binary, server)?,
        &mut Telegram::start().await?,
    );
    let bot = dataset.start(telegram, &[])?;
    Script::alone(telegram, |client| matches(client, large.boards))
        .await?
        .print();
    Script::alone(telegram, |client| classes(client, large.pupils))
        .await?
        .print();
    let both = [
        OldClub::found(telegram, &dataset, large.events).await?,
        OldClub::found(telegram, &dataset, SMALL.events).await?,
    ];
    Script::alone(telegram, |client| clubs(client, both, large.events))
        .await?
        .print();
    drop(bot);
    dataset.remove().await.map(drop)
}
