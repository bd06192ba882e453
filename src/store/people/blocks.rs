//! Whom each player has muted or blocked.
//!
//! A block outlasts the erasure of the blocked person's data, under a keyed hash of their account.

use aws_lc_rs::{hmac, rand};
use sqlx::{FromRow, Row};

use super::players::player_columns;
use crate::game::PlayerId;
use crate::model::{Block, Platform, Player};
use crate::store::database::columns::sql_type;
use crate::store::{Result, Tx};

sql_type!(Block: by name);

query_group!(blocks: Blocks);

impl Blocks<'_> {
    pub(crate) async fn get(self, player: PlayerId, other: PlayerId) -> Result<Option<Block>> {
        let query = sqlx::query_scalar("SELECT kind FROM blocks WHERE player = $1 AND other = $2");
        Ok(query
            .bind(player)
            .bind(other)
            .fetch_optional(self.tx.db())
            .await?)
    }

    /// Those whom a player has muted or blocked, by name.
    pub(crate) async fn by(self, player: PlayerId) -> Result<Vec<(Player, Block)>> {
        let query = sqlx::query(concat!(
            "SELECT kind, ",
            player_columns!(),
            " FROM blocks JOIN players ON id = other WHERE player = $1 ORDER BY name, id"
        ));
        let rows = query.bind(player).fetch_all(self.tx.db()).await?;
        let read = |row| Ok((Player::from_row(row)?, row.try_get("kind")?));
        rows.iter().map(read).collect()
    }

    pub(crate) async fn set(
        self,
        player: PlayerId,
        other: PlayerId,
        block: Option<Block>,
    ) -> Result<()> {
        let query = match block {
            Some(block) => sqlx::query(
                "INSERT INTO blocks (player, other, kind) VALUES ($1, $2, $3)
                 ON CONFLICT (player, other) DO UPDATE SET kind = $3",
            )
            .bind(player)
            .bind(other)
            .bind(block),
            None => sqlx::query("DELETE FROM blocks WHERE player = $1 AND other = $2")
                .bind(player)
                .bind(other),
        };
        query.execute(self.tx.db()).await?;
        Ok(())
    }

    /// Files the blocks against a player who is being erased under the hash of their account.
    pub(crate) async fn keep_for_return(
        self,
        erased: PlayerId,
        platform: Platform,
        account: &str,
    ) -> Result<()> {
        let mut fresh = [0; 32];
        rand::fill(&mut fresh).expect("the system gives random bytes");
        sqlx::query("INSERT INTO account_hash_key VALUES (1, $1) ON CONFLICT DO NOTHING")
            .bind(hex::encode(fresh))
            .execute(self.tx.db())
            .await?;
        let hash = self.tx.blocks().account_hash(platform, account).await?;
        sqlx::query(
            "INSERT INTO erased_blocks (account_hash, player, kind)
             SELECT $2, player, kind FROM blocks WHERE other = $1 ON CONFLICT DO NOTHING",
        )
        .bind(erased)
        .bind(hash)
        .execute(self.tx.db())
        .await?;
        Ok(())
    }

    /// Gives a new player the blocks, and all else, that were kept against their account.
    pub(in crate::store) async fn restore(
        self,
        player: PlayerId,
        platform: Platform,
        account: &str,
    ) -> Result<()> {
        let Some(hash) = self.tx.blocks().account_hash(platform, account).await? else {
            return Ok(());
        };
        sqlx::query(
            "INSERT INTO blocks (player, other, kind)
             SELECT player, $2, kind FROM erased_blocks WHERE account_hash = $1 ON CONFLICT DO NOTHING",
        )
        .bind(&hash)
        .bind(player)
        .execute(self.tx.db())
        .await?;
        self.tx.erased_accounts().restore(player, &hash).await?;
        let used = sqlx::query("DELETE FROM erased_blocks WHERE account_hash = $1");
        used.bind(hash).execute(self.tx.db()).await?;
        Ok(())
    }

    /// `None` until somebody has been erased.
    pub(super) async fn account_hash(
        self,
        platform: Platform,
        account: &str,
    ) -> Result<Option<String>> {
        let secret: Option<String> = sqlx::query_scalar("SELECT secret FROM account_hash_key")
            .fetch_optional(self.tx.db())
            .await?;
        Ok(secret.map(|secret| {
            let key = hmac::Key::new(hmac::HMAC_SHA256, secret.as_bytes());
            let account = format!("{}:{account}", platform.name());
            hex::encode(hmac::sign(&key, account.as_bytes()))
        }))
    }
}
