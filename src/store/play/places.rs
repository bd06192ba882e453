//! The group chats in which games and tournaments are played.
//!
//! A club's games are those with a place that all its members can see.

use std::ops::Range;

use super::games::{self, game_columns};
use crate::game::{Game, GameId, Subject};
use crate::model::ClubId;
use crate::store::{ChatId, Result, Tx};

/// The public places of the club `$1`.
macro_rules! of_the_club {
    () => {
        " FROM places WHERE chat IN (SELECT chat FROM club_chats WHERE club = $1 AND is_public = 1) "
    };
}

query_group!(places: Places);

impl Places<'_> {
    /// Does nothing for a chat that is not a group's.
    pub(crate) async fn add(self, subject: Subject, chat: ChatId) -> Result<()> {
        let sql = "INSERT INTO places (chat, subject)
                   SELECT id, $1 FROM chats WHERE id = $2 AND kind = 'group' ON CONFLICT DO NOTHING";
        let query = sqlx::query(sql).bind(subject).bind(chat);
        query.execute(self.tx.db()).await?;
        Ok(())
    }

    /// Gives a game the places of its tournament, or of the game that it follows.
    pub(crate) async fn inherit(self, game: GameId, from: Subject) -> Result<()> {
        let sql = "INSERT INTO places (chat, subject)
                   SELECT chat, $1 FROM places WHERE subject = $2 ON CONFLICT DO NOTHING";
        let query = sqlx::query(sql).bind(game).bind(from);
        query.execute(self.tx.db()).await?;
        Ok(())
    }

    pub(crate) async fn of(self, subject: Subject) -> Result<Vec<ChatId>> {
        let query = sqlx::query_scalar("SELECT chat FROM places WHERE subject = $1");
        Ok(query.bind(subject).fetch_all(self.tx.db()).await?)
    }

    /// A page of a club's games, newest first.
    pub(crate) async fn page(self, club: ClubId, skip: u32, take: u32) -> Result<Vec<GameId>> {
        let sql = concat!(
            "SELECT DISTINCT subject",
            of_the_club!(),
            "AND EXISTS (SELECT 1 FROM games WHERE id = subject AND COALESCE(result, '') <> 'aborted')
             ORDER BY subject DESC LIMIT $2 OFFSET $3"
        );
        let query = sqlx::query_scalar(sql).bind(club);
        let query = query.bind(i64::from(take)).bind(i64::from(skip));
        Ok(query.fetch_all(self.tx.db()).await?)
    }

    /// Whether a club has finished this game, or with `None` any game.
    pub(crate) async fn has_finished(self, club: ClubId, game: Option<GameId>) -> Result<bool> {
        let sql = concat!(
            "SELECT subject",
            of_the_club!(),
            "AND subject BETWEEN $2 AND $3
             AND EXISTS (SELECT 1 FROM games WHERE id = subject AND result <> 'aborted') LIMIT 1"
        );
        let (least, most) = game.map_or((i64::MIN, i64::MAX), |id| (id.get(), id.get()));
        let query = sqlx::query(sql).bind(club).bind(least).bind(most);
        Ok(query.fetch_optional(self.tx.db()).await?.is_some())
    }

    /// How many games and tournaments a club has had. It reads only an index.
    pub(crate) async fn count(self, club: ClubId) -> Result<i64> {
        let sql = concat!("SELECT COUNT(DISTINCT subject)", of_the_club!());
        let query = sqlx::query_scalar(sql).bind(club);
        Ok(query.fetch_one(self.tx.db()).await?)
    }

    /// The finished games in a slice of those that [`Self::count`] counts, oldest first. The slice
    /// is taken before unfinished games are left out, so a game that ends does not shift it.
    pub(crate) async fn finished(self, club: ClubId, slice: Range<u32>) -> Result<Vec<Game>> {
        let rows = sqlx::query_as(concat!(
            "SELECT ",
            game_columns!(),
            " FROM games WHERE result <> 'aborted' AND id IN (SELECT DISTINCT subject",
            of_the_club!(),
            "ORDER BY subject LIMIT $2 OFFSET $3) ORDER BY id"
        ))
        .bind(club)
        .bind(slice.len() as i64)
        .bind(i64::from(slice.start))
        .fetch_all(self.tx.db())
        .await?;
        games::replay_many(self.tx, rows).await
    }
}
