//! Who has used the bot in each group chat, when, and in what role.

use crate::game::{Moment, Origin, PlayerId};
use crate::model::{ClubId, Player};
use crate::store::database::columns::Flag;
use crate::store::people::players::player_columns;
use crate::store::{Result, Tx};

#[derive(sqlx::FromRow)]
pub(crate) struct Visit {
    pub club: ClubId,
    pub chat: Origin,
}

query_group!(visits: Visits);

impl Visits<'_> {
    /// Where `is_admin` is not known, the last known role stays, with its date.
    pub(crate) async fn record(
        self,
        player: PlayerId,
        chat: Origin,
        is_admin: Option<bool>,
    ) -> Result<()> {
        let now = self.tx.wall_clock();
        sqlx::query(
            "INSERT INTO visits AS old (player, chat, seen_at, is_admin, vouched_at)
             VALUES ($1, $2, $3, $4, $5) ON CONFLICT (player, chat) DO UPDATE SET seen_at = $3,
                 is_admin = CASE WHEN $5 = 0 THEN old.is_admin ELSE $4 END,
                 vouched_at = CASE WHEN $5 = 0 THEN old.vouched_at ELSE $5 END",
        )
        .bind(player)
        .bind(chat)
        .bind(now)
        .bind(Flag(is_admin == Some(true)))
        .bind(is_admin.map_or(Moment(0), |_| now))
        .execute(self.tx.db())
        .await?;
        Ok(())
    }

    /// Whether the newest word on a player's role, in any of a club's chats, is that they are an
    /// admin, and was given after `since`.
    pub(crate) async fn vouch_for_admin(
        self,
        player: PlayerId,
        club: ClubId,
        since: Moment,
    ) -> Result<bool> {
        let query = sqlx::query_scalar(
            "SELECT is_admin FROM visits JOIN club_chats ON club_chats.chat = visits.chat
             WHERE player = $1 AND club = $2 AND vouched_at > $3
             ORDER BY vouched_at DESC, is_admin LIMIT 1",
        );
        let query = query.bind(player).bind(club).bind(since);
        let newest: Option<Flag> = query.fetch_optional(self.tx.db()).await?;
        Ok(newest.is_some_and(bool::from))
    }

    /// The chats in which a player has been seen after `since`, the latest first.
    pub(crate) async fn of(self, player: PlayerId, since: Moment) -> Result<Vec<Visit>> {
        let query = sqlx::query_as(
            "SELECT club, visits.chat AS chat FROM visits
             JOIN club_chats ON club_chats.chat = visits.chat
             WHERE player = $1 AND seen_at > $2 ORDER BY seen_at DESC",
        );
        let query = query.bind(player).bind(since);
        Ok(query.fetch_all(self.tx.db()).await?)
    }

    /// The last people other than `but` to be seen in a chat.
    pub(crate) async fn latest_in(
        self,
        chat: Origin,
        but: PlayerId,
        most: u32,
    ) -> Result<Vec<Player>> {
        let query = sqlx::query_as(concat!(
            "SELECT ",
            player_columns!(),
            " FROM visits JOIN players ON id = player
             WHERE chat = $1 AND player <> $2 ORDER BY seen_at DESC LIMIT $3"
        ));
        let query = query.bind(chat).bind(but).bind(i64::from(most));
        Ok(query.fetch_all(self.tx.db()).await?)
    }
}
