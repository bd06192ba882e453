//! A unit of work on the database.

use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, Transaction};

use super::{Dialect, Result, Signal, Store};
use crate::game::Moment;

/// A transaction, or a connection for reading. Dropping it undoes what it wrote.
pub(crate) struct Tx {
    pub(super) store: Store,
    connection: Connection,
    signals: Vec<Signal>,
}

enum Connection {
    Writing(Transaction<'static, Any>),
    Reading(PoolConnection<Any>),
}

impl Store {
    pub(crate) async fn begin(&self) -> Result<Tx> {
        let transaction = match self.dialect {
            // A deferred transaction that reads first can fail to get the write lock at all.
            Dialect::Sqlite => self.writer.begin_with("BEGIN IMMEDIATE").await?,
            Dialect::Postgres => self.writer.begin().await?,
        };
        Ok(self.tx(Connection::Writing(transaction)))
    }

    /// A connection that sees what has been committed, and waits for no writer.
    pub(crate) async fn read(&self) -> Result<Tx> {
        Ok(self.tx(Connection::Reading(self.reader.acquire().await?)))
    }

    fn tx(&self, connection: Connection) -> Tx {
        Tx {
            store: self.clone(),
            connection,
            signals: Vec::new(),
        }
    }
}

impl Tx {
    /// Makes the changes durable, then wakes the workers that they concern, in every process.
    pub(crate) async fn commit(mut self) -> Result<()> {
        let signals = std::mem::take(&mut self.signals);
        self.announce(&signals).await?;
        if let Connection::Writing(transaction) = self.connection {
            transaction.commit().await?;
        }
        signals
            .into_iter()
            .for_each(|signal| self.store.signals.raise(signal));
        Ok(())
    }

    pub(crate) fn now(&self) -> Moment {
        self.store.now()
    }

    pub(super) fn signal(&mut self, signal: Signal) {
        if !self.signals.contains(&signal) {
            self.signals.push(signal);
        }
    }

    pub(super) fn db(&mut self) -> &mut AnyConnection {
        match &mut self.connection {
            Connection::Writing(transaction) => transaction,
            Connection::Reading(connection) => connection,
        }
    }
}
