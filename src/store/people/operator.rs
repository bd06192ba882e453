//! Reports and bans, from the operator's command line.
//!
//! It has a connection of its own, takes no lock on the store and migrates nothing. Each write is
//! one short statement, so the bot may be running.

use std::path::PathBuf;
use std::time::Duration;

use sqlx::{AnyConnection, Connection, FromRow, Row};

use super::players::player_columns;
use crate::game::PlayerId;
use crate::model::{Ban, Platform, Player, Report};
use crate::store::database::connection::within;
use crate::store::database::location::{Location, file_url};
use crate::store::database::open::MIGRATIONS;
use crate::store::{OpenError, Result, unix_millis};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);

#[derive(Debug, thiserror::Error)]
pub(crate) enum OperatorError {
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error("there is no store at {0}. Set DATABASE_URL as it is set for the bot")]
    NoStore(PathBuf),
    #[error(
        "this release of damka has not run on that database. Check DATABASE_URL, or start the bot once"
    )]
    OtherRelease,
}

pub(crate) struct Operator(AnyConnection);

impl Operator {
    pub(crate) async fn connect(url: &str) -> std::result::Result<Self, OperatorError> {
        let mut connection = match Location::of(url)? {
            Location::File(path) if !path.is_file() => return Err(OperatorError::NoStore(path)),
            Location::File(path) => {
                let connection = AnyConnection::connect(&file_url(&path)?).await;
                connection.map_err(OpenError::unwritable(&path))?
            }
            Location::Server(url) => within(CONNECT_TIMEOUT, AnyConnection::connect(&url))
                .await
                .map_err(OpenError::connecting)?,
        };
        let query = sqlx::query_scalar::<_, i64>("SELECT MAX(version) FROM _sqlx_migrations");
        let version = query.fetch_one(&mut connection).await.ok();
        match version == MIGRATIONS.iter().map(|known| known.version).max() {
            true => Ok(Self(connection)),
            false => Err(OperatorError::OtherRelease),
        }
    }

    pub(crate) async fn close(self) -> Result<()> {
        Ok(self.0.close().await?)
    }

    pub(crate) async fn player(&mut self, id: PlayerId) -> Result<Option<Player>> {
        let query = sqlx::query_as(concat!(
            "SELECT ",
            player_columns!(),
            " FROM players WHERE id = $1"
        ));
        Ok(query.bind(id).fetch_optional(&mut self.0).await?)
    }

    pub(crate) async fn account(
        &mut self,
        platform: Platform,
        account: &str,
    ) -> Result<Option<Player>> {
        let query = sqlx::query_as(concat!(
            "SELECT ",
            player_columns!(),
            " FROM players WHERE platform = $1 AND account = $2"
        ));
        let query = query.bind(platform).bind(account);
        Ok(query.fetch_optional(&mut self.0).await?)
    }

    /// The newest, oldest first.
    pub(crate) async fn reports(&mut self, most: u32) -> Result<Vec<Report>> {
        let query = sqlx::query_as(
            "SELECT * FROM (SELECT id, reporter, player, name, said FROM reports ORDER BY id DESC LIMIT $1)
             AS newest ORDER BY id",
        );
        Ok(query.bind(i64::from(most)).fetch_all(&mut self.0).await?)
    }

    /// Oldest first.
    pub(crate) async fn bans(&mut self) -> Result<Vec<Ban>> {
        let query = sqlx::query(concat!(
            "SELECT reason, banned_at, ",
            player_columns!(),
            " FROM bans JOIN players ON id = player ORDER BY banned_at"
        ));
        let read = |row| {
            Ok(Ban {
                player: Player::from_row(row)?,
                reason: row.try_get("reason")?,
                banned_at: row.try_get("banned_at")?,
            })
        };
        let rows = query.fetch_all(&mut self.0).await?;
        rows.iter().map(read).collect()
    }

    /// False if they were banned already.
    pub(crate) async fn ban(&mut self, player: PlayerId, reason: &str) -> Result<bool> {
        let query = sqlx::query(
            "INSERT INTO bans (player, reason, banned_at, is_enforced) VALUES ($1, $2, $3, 0)
             ON CONFLICT DO NOTHING",
        );
        let query = query.bind(player).bind(reason).bind(unix_millis());
        Ok(query.execute(&mut self.0).await?.rows_affected() == 1)
    }

    /// False if they were not banned.
    pub(crate) async fn unban(&mut self, player: PlayerId) -> Result<bool> {
        let query = sqlx::query("DELETE FROM bans WHERE player = $1").bind(player);
        Ok(query.execute(&mut self.0).await?.rows_affected() == 1)
    }
}
