//! A class's lesson: its pupils join, try their homework, and are paired.

use std::time::Duration;

use anyhow::Result;

use super::script::{Answer, Client, open_games};
use crate::crowds::stranger;

pub struct Class {
    coach: i64,
    /// The command that opens it.
    command: String,
    pupils: Vec<i64>,
}

impl Class {
    /// It ends with every game under way, and the coach looking at each page once.
    pub async fn hold_a_lesson(client: &mut Client, size: usize) -> Result<Self> {
        let coach = stranger();
        let card = client.ask(coach, coach, "/class \"Juniors\" 60+0", "/class ");
        let code = card.await?.shown.word_after("/class ")?;
        let class = Self {
            coach,
            command: format!("/class {code}"),
            pupils: (0..size).map(|_| stranger()).collect(),
        };
        for &pupil in &class.pupils {
            client.say(pupil, pupil, &class.command).await;
        }
        class.all_tap(client, "Join the class").await?;
        // Whoever has just joined is here.
        for &pupil in &class.pupils {
            client.next_with(pupil, "✅ I'm here").await?;
        }

        client
            .say(coach, coach, &format!("/homework {code} 5"))
            .await;
        class.all_tap(client, "Solve").await?;
        for &pupil in &class.pupils {
            let puzzle = client.next(pupil, |shown| shown.has_picture).await?;
            client.make_a_move(&puzzle).await;
        }

        class.page(client, "Pair everyone", "Refresh").await?;
        open_games(client, &class.pupils).await?;
        class.look_around(client).await?;
        Ok(class)
    }

    async fn all_tap(&self, client: &mut Client, label: &str) -> Result<()> {
        for &pupil in &self.pupils {
            let message = client
                .next(pupil, |shown| shown.button(label).is_ok())
                .await?;
            client.tap(pupil, &message, label).await?;
        }
        Ok(())
    }

    async fn open(&self, client: &mut Client, who: i64, awaited: &str) -> Result<Answer> {
        client.ask(who, who, &self.command, awaited).await
    }

    async fn page(&self, client: &mut Client, label: &str, awaited: &str) -> Result<Duration> {
        let first = self.open(client, self.coach, "Roster").await?.shown;
        Ok(client.press(self.coach, &first, label, awaited).await?.wait)
    }

    /// The waits for a pupil's page, and for the coach's first page, roster, results and boards.
    pub async fn look_around(&self, client: &mut Client) -> Result<[Duration; 5]> {
        Ok([
            self.open(client, self.pupils[0], "I'm here").await?.wait,
            self.open(client, self.coach, "Roster").await?.wait,
            self.page(client, "Roster", "here now").await?,
            self.page(client, "📋 1", "CSV").await?,
            self.page(client, "Boards", "Refresh").await?,
        ])
    }
}
