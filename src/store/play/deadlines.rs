//! Which timeline a game's turn is timed on, and which games have reached a deadline on theirs.

use crate::game::{Game, GameId, Moment};
use crate::model::Platform;
use crate::store::time::timelines::{Bound, Timelines};
use crate::store::{Result, Tx};

impl Tx {
    /// Gives a turn its timeline, if it has none yet, and says which. That is its player's platform,
    /// or plain game time (stored as the browser's) while they are on the live board, or a guest.
    pub(in crate::store) async fn choose_timeline(
        &mut self,
        game: &mut Game,
    ) -> Result<Option<Platform>> {
        if game.timeline.is_some() {
            return Ok(None);
        }
        let mover = game.seat(game.turn()).player();
        let mover = mover.filter(|_| !game.is_over() && !game.state.on_live_board);
        let platform = match (mover, self.prefetched_for(game.id)) {
            (Some(_), Some(read)) => read.platforms[game.turn().index()],
            (Some(player), None) => {
                let query = sqlx::query_scalar("SELECT platform FROM players WHERE id = $1");
                query.bind(player).fetch_optional(self.db()).await?
            }
            (None, _) => None,
        };
        let platform = platform.filter(|platform| Timelines::PLATFORMS.contains(platform));
        let platform = platform.unwrap_or(Platform::Browser);
        game.join_timeline(self.store.uptime.read(platform, Bound::Latest));
        Ok(Some(platform))
    }

    /// Up to `most` games of each timeline, so that one platform's games never hold up another's.
    pub(in crate::store) async fn overdue_games(
        &mut self,
        now: Moment,
        most: u32,
    ) -> Result<Vec<GameId>> {
        let mut overdue = Vec::new();
        for platform in Timelines::PLATFORMS.into_iter().chain([Platform::Browser]) {
            let reading = self.store.uptime.read(platform, Bound::Earliest);
            let query = sqlx::query_scalar::<_, GameId>(
                "SELECT id FROM games WHERE timeline = CAST($1 AS TEXT) AND deadline <= $2
                 AND (forfeits = 0 OR deadline <= $3) ORDER BY deadline LIMIT $4 + 0",
            )
            .bind(platform)
            .bind(now.0 - reading.behind)
            .bind(reading.heard.unwrap_or(now).0 - reading.behind)
            .bind(i64::from(most));
            overdue.extend(query.fetch_all(self.db()).await?);
        }
        Ok(overdue)
    }
}
