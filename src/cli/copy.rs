//! `damka backup`, `damka restore` and `damka transfer`.

use std::path::PathBuf;

use super::backups;
use super::console::print_line;
use super::serve::DatabaseArgs;
use crate::platform::{Secret, choose_tls};
use crate::store;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Copy a SQLite store to a new file, while the bot runs
    Backup {
        file: PathBuf,
        #[command(flatten)]
        from: DatabaseArgs,
    },
    /// Put a backup in place of the SQLite store, which is kept. Stop the bot first
    Restore {
        /// With none, the backups are listed
        file: Option<PathBuf>,
        #[command(flatten)]
        to: DatabaseArgs,
    },
    /// Copy a SQLite store, whole, into a new PostgreSQL database. Stop the bot first
    Transfer {
        /// postgres://USER@HOST/DATABASE, with the password in it or in PGPASSWORD
        target: Secret,
        #[command(flatten)]
        from: DatabaseArgs,
    },
}

impl Command {
    pub(super) fn run(self) -> anyhow::Result<()> {
        choose_tls();
        let runtime = tokio::runtime::Runtime::new()?;
        match self {
            Self::Backup { file, from } => Ok(runtime.block_on(store::back_up(from.url(), &file))?),
            Self::Restore { file, to } => runtime.block_on(backups::restore(&to, file.as_deref())),
            Self::Transfer { target, from } => {
                let tables = runtime.block_on(store::transfer(
                    from.url(),
                    target.reveal(),
                    &from.backups(),
                ))?;
                for (table, rows) in tables {
                    print_line(&format!("{rows:>10} {table}"))?;
                }
                print_line("Done. Set DATABASE_URL to the target, and start the bot.").map(drop)
            }
        }
    }
}
