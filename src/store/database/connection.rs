//! Connections on which nothing waits for ever.
//!
//! A connection to PostgreSQL can die with no packet to say so, as in a failover or when a NAT
//! forgets it. sqlx puts no deadline on a query, nor on the ping with which it takes a connection
//! back into its pool.

use std::io;
use std::time::Duration;

use futures_util::future::BoxFuture;
use futures_util::stream::{self, BoxStream};
use futures_util::{FutureExt, StreamExt, TryStreamExt};
use sqlx::any::{AnyQueryResult, AnyRow, AnyStatement, AnyTypeInfo};
use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, Describe, Either, Execute, Executor, SqlStr};

/// Longer than the server's own `statement_timeout`, so that it ends only a wait on a dead line.
pub(in crate::store) const STATEMENT_TIMEOUT: Duration = Duration::from_secs(10);
/// A connection that takes longer to go back into the pool is closed.
const RELEASE_TIMEOUT: Duration = Duration::from_secs(2);

/// Gives up on an answer that takes longer than `limit`.
pub(in crate::store) async fn within<T>(
    limit: Duration,
    answer: impl Future<Output = sqlx::Result<T>>,
) -> sqlx::Result<T> {
    let silence = |_| io::Error::new(io::ErrorKind::TimedOut, "the server does not answer");
    tokio::time::timeout(limit, answer).await.map_err(silence)?
}

/// Runs one statement, within a time limit if it has one.
#[derive(Debug)]
pub(in crate::store) struct Timed<'c> {
    /// A draft has none, and each of its statements fails.
    pub connection: Option<&'c mut AnyConnection>,
    pub limit: Option<Duration>,
}

fn no_connection() -> sqlx::Error {
    sqlx::Error::InvalidArgument("a draft cannot run a statement".to_owned())
}

impl<'c> Timed<'c> {
    fn ask<'e, T: 'e>(
        self,
        call: impl FnOnce(&'c mut AnyConnection) -> BoxFuture<'e, sqlx::Result<T>>,
    ) -> BoxFuture<'e, sqlx::Result<T>> {
        match (self.connection.map(call), self.limit) {
            (Some(answer), Some(limit)) => within(limit, answer).boxed(),
            (Some(answer), None) => answer,
            (None, _) => async { Err(no_connection()) }.boxed(),
        }
    }
}

impl<'c> Executor<'c> for Timed<'c> {
    type Database = Any;

    fn fetch_many<'e, 'q: 'e, E: 'q + Execute<'q, Any>>(
        self,
        query: E,
    ) -> BoxStream<'e, sqlx::Result<Either<AnyQueryResult, AnyRow>>>
    where
        'c: 'e,
    {
        let Some(connection) = self.connection else {
            return stream::iter([Err(no_connection())]).boxed();
        };
        let rows = connection.fetch_many(query);
        let Some(limit) = self.limit else {
            return rows;
        };
        stream::try_unfold(rows, move |mut rows| async move {
            let row = within(limit, rows.try_next()).await?;
            Ok(row.map(|row| (row, rows)))
        })
        .boxed()
    }

    fn fetch_optional<'e, 'q: 'e, E: 'q + Execute<'q, Any>>(
        self,
        query: E,
    ) -> BoxFuture<'e, sqlx::Result<Option<AnyRow>>>
    where
        'c: 'e,
    {
        self.ask(|connection| connection.fetch_optional(query))
    }

    fn prepare_with<'e>(
        self,
        sql: SqlStr,
        parameters: &'e [AnyTypeInfo],
    ) -> BoxFuture<'e, sqlx::Result<AnyStatement>>
    where
        'c: 'e,
    {
        self.ask(|connection| connection.prepare_with(sql, parameters))
    }

    fn describe<'e>(self, sql: SqlStr) -> BoxFuture<'e, sqlx::Result<Describe<Any>>>
    where
        'c: 'e,
    {
        self.ask(|connection| connection.describe(sql))
    }
}

/// A connection from the PostgreSQL pool. Dropping it rolls back its transaction and gives it
/// back, or closes it if the server does not answer.
pub(in crate::store) struct Pooled {
    connection: Option<PoolConnection<Any>>,
    in_transaction: bool,
}

impl Pooled {
    pub(in crate::store) async fn acquire(pool: &sqlx::AnyPool) -> sqlx::Result<Self> {
        Ok(Self {
            connection: Some(pool.acquire().await?),
            in_transaction: false,
        })
    }

    pub(in crate::store) async fn begin(mut self, statement: &'static str) -> sqlx::Result<Self> {
        self.in_transaction = true;
        self.timed().execute(statement).await?;
        Ok(self)
    }

    pub(in crate::store) async fn commit(mut self) -> sqlx::Result<()> {
        if self.in_transaction {
            self.timed().execute("COMMIT").await?;
            self.in_transaction = false;
        }
        Ok(())
    }

    pub(in crate::store) fn timed(&mut self) -> Timed<'_> {
        Timed {
            connection: self.connection.as_deref_mut(),
            limit: Some(STATEMENT_TIMEOUT),
        }
    }
}

impl Drop for Pooled {
    fn drop(&mut self) {
        if let Some(connection) = self.connection.take() {
            tokio::spawn(release(connection, self.in_transaction));
        }
    }
}

async fn release(mut connection: PoolConnection<Any>, in_transaction: bool) {
    if in_transaction && (within(RELEASE_TIMEOUT, connection.execute("ROLLBACK")).await).is_err() {
        drop(connection.detach());
    } else {
        // Cut short, it closes the connection and frees its place in the pool.
        let _ = tokio::time::timeout(RELEASE_TIMEOUT, connection.return_to_pool()).await;
    }
}
