//! A club that has played a team match every week for years. One is played through the bot, and its
//! rows are then copied.

use std::time::Duration;

use anyhow::Result;

use super::script::{Client, Script};
use super::team_match::TeamMatch;
use crate::crowds::stranger;
use crate::dataset::Dataset;
use crate::telegram::Telegram;

const BOARDS: usize = 4;
const WEEK: i64 = 7 * 24 * 3_600_000;
/// An id is a time in milliseconds above this many bits.
const ID_SHIFT: u32 = 20;

#[derive(Clone, Copy)]
pub struct OldClub {
    group: i64,
    /// They have played in all its events.
    veteran: i64,
}

impl OldClub {
    pub async fn found(telegram: &mut Telegram, dataset: &Dataset, events: usize) -> Result<Self> {
        let play = |mut client: Client| async move { TeamMatch::play(&mut client, BOARDS).await };
        let first = Script::alone(telegram, play).await?;
        let (group, veteran) = (first.home_group(), first.players[0]);
        dataset.add(copying(group, events - 1)).await?;
        Ok(Self { group, veteran })
    }

    /// The waits for the club's list, its next page, its record, and a member's own list.
    pub async fn look_around(self, client: &mut Client) -> Result<[Duration; 4]> {
        let Self { group, veteran } = self;
        let list = client.ask(group, veteran, "/events", "Older").await?;
        let record = client
            .press(veteran, &list.shown, "Team matches", "Matches ")
            .await?;
        let older = client
            .press(veteran, &list.shown, "Older", "Latest")
            .await?;
        let own = client.ask(veteran, veteran, "/events", "Older").await?;
        Ok([list.wait, older.wait, record.wait, own.wait])
    }

    /// Members ask for the list one after another, and then for the record.
    pub async fn browse(self, client: &mut Client, members: usize) -> Result<()> {
        for member in (0..members).map(|_| stranger()) {
            let list = client.ask(self.group, member, "/events", "Older").await?;
            client
                .press(member, &list.shown, "Team matches", "Matches ")
                .await?;
        }
        Ok(())
    }
}

fn copying(group: i64, copies: usize) -> String {
    let id_step = WEEK << ID_SHIFT;
    format!(
        "CREATE TEMPORARY TABLE copies AS
             WITH RECURSIVE numbers (n) AS (
                 SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < {copies})
             SELECT n, subject AS original, subject - n * {id_step} AS copy FROM numbers, places
             WHERE chat = (SELECT id FROM chats WHERE address = '{group}')
             AND subject IN (SELECT id FROM tournaments);
         BEGIN;
         INSERT INTO tournaments (id, host, code, opened_at, plan, state, club, closed_at,
                 away_club, home_points, away_points)
             SELECT copy, host, code || CAST(n AS TEXT), opened_at - n * {WEEK}, plan, state, club,
                 closed_at - n * {WEEK}, away_club, home_points, away_points
             FROM copies JOIN tournaments ON id = original;
         INSERT INTO entrants (tournament, number, player, rating, withdrawn, free_since, points,
                 place, form, team)
             SELECT copy, number, player, rating, withdrawn, free_since, points, place, form, team
             FROM copies JOIN entrants ON tournament = original;
         INSERT INTO pairings (tournament, number, round, first_entrant, second_entrant, game, score)
             SELECT copy, number, round, first_entrant, second_entrant, game, score
             FROM copies JOIN pairings ON tournament = original;
         INSERT INTO places (chat, subject)
             SELECT chat, copy FROM copies JOIN places ON subject = original;
         COMMIT"
    )
}
