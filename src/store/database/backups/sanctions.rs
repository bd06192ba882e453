//! Carries the bans and bars of a store into the backup that is about to replace it.
//!
//! It only adds. The replaced store may be a new and empty one, so what it lacks proves nothing.

use std::path::Path;

use sqlx::{AnyConnection, Connection};

use crate::game::PlayerId;
use crate::model::ClubId;
use crate::store::database::location::{file_url, read_only_url};
use crate::store::{Result, StoreError};

/// Somebody who is banned or barred.
#[derive(sqlx::FromRow)]
struct Person {
    id: PlayerId,
    platform: String,
    account: Option<String>,
    name: String,
    settings: String,
    /// If they have erased their data, with the key that made it.
    account_hash: Option<String>,
    secret: Option<String>,
    /// If they are banned.
    reason: Option<String>,
    banned_at: Option<i64>,
}

#[derive(sqlx::FromRow)]
struct Bar {
    player: PlayerId,
    club: ClubId,
}

/// Changes nothing if it fails.
pub(super) async fn carry(from: &Path, to: &Path) -> Result<()> {
    let url = read_only_url(from).map_err(StoreError::broken)?;
    let mut replaced = AnyConnection::connect(&url).await?;
    let found = read(&mut replaced).await;
    replaced.close().await?;
    let (people, bars) = found?;

    let mut restored = AnyConnection::connect(&file_url(to).map_err(StoreError::broken)?).await?;
    let written = write(&mut restored, &people, &bars).await;
    restored.close().await?;
    written
}

async fn read(db: &mut AnyConnection) -> Result<(Vec<Person>, Vec<Bar>)> {
    let people = sqlx::query_as(
        "SELECT id, platform, account, name, settings, account_hash, reason, banned_at,
             (SELECT secret FROM account_hash_key) AS secret
         FROM players LEFT JOIN bans ON bans.player = id
         LEFT JOIN erased_accounts AS erased ON erased.player = id
         WHERE id IN (SELECT player FROM bans UNION SELECT player FROM bars)",
    );
    let people = people.fetch_all(&mut *db).await?;
    let bars = sqlx::query_as("SELECT player, club FROM bars");
    Ok((people, bars.fetch_all(db).await?))
}

async fn write(db: &mut AnyConnection, people: &[Person], bars: &[Bar]) -> Result<()> {
    let mut tx = db.begin().await?;
    for person in people {
        let player = find_or_add(&mut tx, person).await?;
        // The backup may have games of theirs that are still running.
        let ban = sqlx::query(
            "INSERT OR IGNORE INTO bans (player, reason, banned_at, is_enforced)
             SELECT $1, $2, $3, 0 WHERE $3 IS NOT NULL",
        );
        let ban = ban.bind(player).bind(&person.reason).bind(person.banned_at);
        ban.execute(&mut *tx).await?;
        for bar in bars.iter().filter(|bar| bar.player == person.id) {
            let sql =
                "INSERT OR IGNORE INTO bars (player, club) SELECT $1, id FROM clubs WHERE id = $2";
            let query = sqlx::query(sql).bind(player).bind(bar.club);
            query.execute(&mut *tx).await?;
        }
    }
    Ok(tx.commit().await?)
}

/// Their id in the backup. It is another one if they have erased their data and come back since.
async fn find_or_add(db: &mut AnyConnection, person: &Person) -> Result<PlayerId> {
    let known = sqlx::query_scalar(
        "SELECT id FROM players WHERE id = $1 OR (platform = $2 AND account = $3)
         ORDER BY account IS NULL",
    );
    let known = (known.bind(person.id).bind(&person.platform)).bind(&person.account);
    if let Some(id) = known.fetch_optional(&mut *db).await? {
        return Ok(id);
    }
    sqlx::query(
        "INSERT INTO players (id, platform, account, name, settings) VALUES ($1, $2, $3, $4, $5)",
    )
    .bind(person.id)
    .bind(&person.platform)
    .bind(&person.account)
    .bind(&person.name)
    .bind(&person.settings)
    .execute(&mut *db)
    .await?;
    if let (Some(hash), Some(secret)) = (&person.account_hash, &person.secret) {
        let key = sqlx::query("INSERT OR IGNORE INTO account_hash_key VALUES (1, $1)");
        key.bind(secret).execute(&mut *db).await?;
        let sql = "INSERT OR IGNORE INTO erased_accounts (account_hash, player) VALUES ($1, $2)";
        sqlx::query(sql)
            .bind(hash)
            .bind(person.id)
            .execute(db)
            .await?;
    }
    Ok(person.id)
}
