//! The rows in which working processes keep game time and the platforms' timelines running.

use super::timelines::{Beat, Timeline, Timelines};
use crate::model::Platform;
use crate::store::{Result, Store, Tx};

#[derive(sqlx::FromRow)]
struct Row {
    platform: Platform,
    settled_at: i64,
    lost: i64,
    in_outage: i64,
}

impl Store {
    /// Records that the bot is up, and up to which instant this process has heard each platform.
    pub(crate) async fn heartbeat(&self, heard: impl Fn(Platform) -> Option<i64>) -> Result<()> {
        let mut tx = self.begin_unsynced().await?;
        // This row's lock guards the timelines too.
        let sql = locking!(
            tx,
            "SELECT beat_at, lost FROM uptime WHERE id = 1",
            "FOR UPDATE"
        );
        let beat = sqlx::query_as(sql).fetch_optional(tx.db()).await?;
        let stored = stored_timelines(&mut tx).await?;
        let now = self.uptime.system_time();
        let beat = beat.unwrap_or(Beat { at: now, lost: 0 });
        let platforms = stored.map(|timeline| timeline.unwrap_or(Timeline::branching_from(beat)));
        let next = Timelines { beat, platforms }.next(now, heard);

        sqlx::query(
            "INSERT INTO uptime (id, beat_at, lost) VALUES (1, $1, $2)
             ON CONFLICT (id) DO UPDATE SET beat_at = $1, lost = $2",
        )
        .bind(next.beat.at)
        .bind(next.beat.lost)
        .execute(tx.db())
        .await?;
        for (index, platform) in Timelines::PLATFORMS.into_iter().enumerate() {
            if stored[index] != Some(next.platforms[index]) {
                save_timeline(&mut tx, platform, next.platforms[index]).await?;
            }
        }
        tx.commit().await?;
        self.uptime.follow(next);
        Ok(())
    }
}

async fn stored_timelines(tx: &mut Tx) -> Result<[Option<Timeline>; 2]> {
    let query = sqlx::query_as("SELECT platform, settled_at, lost, in_outage FROM timelines");
    let rows: Vec<Row> = query.fetch_all(tx.db()).await?;
    Ok(Timelines::PLATFORMS.map(|platform| {
        let row = rows.iter().find(|row| row.platform == platform)?;
        Some(Timeline {
            settled_at: row.settled_at,
            lost: row.lost,
            in_outage: row.in_outage != 0,
        })
    }))
}

async fn save_timeline(tx: &mut Tx, platform: Platform, timeline: Timeline) -> Result<()> {
    sqlx::query(
        "INSERT INTO timelines (platform, settled_at, lost, in_outage) VALUES ($1, $2, $3, $4)
         ON CONFLICT (platform) DO UPDATE SET settled_at = $2, lost = $3, in_outage = $4",
    )
    .bind(platform)
    .bind(timeline.settled_at)
    .bind(timeline.lost)
    .bind(i64::from(timeline.in_outage))
    .execute(tx.db())
    .await?;
    Ok(())
}
