//! Whom each club has barred from its events.

use sqlx::{FromRow, Row};

use crate::game::PlayerId;
use crate::model::{ClubId, Player};
use crate::store::database::columns::Flag;
use crate::store::people::players::player_columns;
use crate::store::{Result, Tx};

/// Those whom the club `$1` has barred, who have used the bot in its chats, or who have entered one
/// of its last 20 tournaments.
macro_rules! known_to_the_club {
    () => {
        "(SELECT player FROM bars WHERE club = $1
          UNION SELECT player FROM visits JOIN club_chats ON club_chats.chat = visits.chat WHERE club = $1
          UNION SELECT player FROM entrants WHERE tournament IN (
              SELECT id FROM tournaments WHERE club = $1 ORDER BY id DESC LIMIT 20))"
    };
}

query_group!(bars: Bars);

impl Bars<'_> {
    pub(crate) async fn include(self, club: ClubId, player: PlayerId) -> Result<bool> {
        let query = sqlx::query("SELECT club FROM bars WHERE club = $1 AND player = $2");
        let query = query.bind(club).bind(player);
        Ok(query.fetch_optional(self.tx.db()).await?.is_some())
    }

    pub(crate) async fn set(self, club: ClubId, player: PlayerId, is_barred: bool) -> Result<()> {
        let query = sqlx::query(match is_barred {
            true => "INSERT INTO bars (club, player) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            false => "DELETE FROM bars WHERE club = $1 AND player = $2",
        });
        query.bind(club).bind(player).execute(self.tx.db()).await?;
        Ok(())
    }

    pub(crate) async fn club_knows(self, club: ClubId, player: PlayerId) -> Result<bool> {
        let query = sqlx::query(concat!(
            "SELECT id FROM players WHERE id = $2 AND id IN ",
            known_to_the_club!()
        ));
        let query = query.bind(club).bind(player);
        Ok(query.fetch_optional(self.tx.db()).await?.is_some())
    }

    /// The club's people by name, each with whether they are barred.
    pub(crate) async fn people(
        self,
        club: ClubId,
        skip: u32,
        most: u32,
    ) -> Result<Vec<(Player, bool)>> {
        let query = sqlx::query(concat!(
            "SELECT (SELECT COUNT(*) FROM bars WHERE club = $1 AND player = players.id) AS is_barred, ",
            player_columns!(),
            " FROM players WHERE account IS NOT NULL AND id IN ",
            known_to_the_club!(),
            " ORDER BY LOWER(name), id LIMIT $2 OFFSET $3"
        ));
        let query = query.bind(club).bind(i64::from(most)).bind(i64::from(skip));
        let rows = query.fetch_all(self.tx.db()).await?;
        let read = |row| {
            Ok((
                Player::from_row(row)?,
                row.try_get::<Flag, _>("is_barred")?.into(),
            ))
        };
        rows.iter().map(read).collect()
    }
}
