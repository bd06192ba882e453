//! `damka restore`, and what `damka doctor` says of the backups.

use std::path::Path;
use std::time::Duration;

use anyhow::Context;
use jiff::Timestamp;

use super::console::print_line;
use super::serve::DatabaseArgs;
use crate::platform::{Finding, Severity};
use crate::store::{Backup, BackupError, Backups};

/// A running bot's latest backup is never this old.
const OVERDUE: Duration = Duration::from_hours(26);

/// With no file, it only lists those that there are.
pub(super) async fn restore(database: &DatabaseArgs, file: Option<&Path>) -> anyhow::Result<()> {
    let backups = Backups::of(database.url(), &database.backups())?.context(
        "DATABASE_URL must name a SQLite store. Restore a PostgreSQL one with pg_restore",
    )?;
    let Some(file) = file else {
        return list(&backups);
    };
    if let Some(replaced) = backups.restore(file).await? {
        print_line(&format!(
            "The store that was there is kept as {}.",
            replaced.kept_as.display()
        ))?;
        if let Some(cause) = replaced.lost_bans {
            print_line(&format!(
                "Bans and bars that are newer than the backup have to be made again: {cause}"
            ))?;
        }
    }
    print_line(&format!("Restored {}. Start the bot.", file.display())).map(drop)
}

fn list(backups: &Backups) -> anyhow::Result<()> {
    let (all, dir) = (backups.list()?, backups.dir.display());
    anyhow::ensure!(
        !all.is_empty(),
        "there is no backup in {dir}. Set DATABASE_URL and BACKUP_DIR as they are set for the bot, or name a file"
    );
    for backup in &all {
        print_line(&format!("{:>14}  {}", age(backup), backup.path.display()))?;
    }
    print_line("Nothing was changed. Stop the bot, and run damka restore with one of these files.")
        .map(drop)
}

fn age(backup: &Backup) -> String {
    match backup.age(Timestamp::now()).as_secs() / 60 {
        minutes @ ..120 => format!("{minutes} min old"),
        minutes @ ..2880 => format!("{} hours old", minutes / 60),
        minutes => format!("{} days old", minutes / (24 * 60)),
    }
}

/// Nothing if `DATABASE_URL` is wrong, which is reported under "Database".
pub(super) fn diagnose(database: &DatabaseArgs) -> Vec<Finding> {
    let finding = |level, text: &str| Finding {
        level,
        text: text.to_owned(),
    };
    let backups = match Backups::of(database.url(), &database.backups()) {
        Err(_) => return Vec::new(),
        Ok(None) => {
            let text = "the bot makes none of PostgreSQL. Use pg_dump";
            return vec![finding(Severity::Fine, text)];
        }
        Ok(Some(backups)) if !backups.are_on() => {
            let text = "off, even before an upgrade. Unset BACKUP_DAYS to turn them on";
            return vec![finding(Severity::Advice, text)];
        }
        Ok(Some(backups)) => backups,
    };
    let (now, dir, days) = (Timestamp::now(), backups.dir.display(), backups.days);
    let latest = backups.latest(now).ok().map(|latest| match latest {
        None => {
            let text =
                format!("none yet in {dir}. The bot makes one a day, once somebody has used it");
            finding(Severity::Fine, &text)
        }
        Some(latest) if latest.age(now) < OVERDUE => {
            let text = format!(
                "the last is {}. Each is kept for {days} days, in {dir}",
                age(&latest)
            );
            finding(Severity::Fine, &text)
        }
        Some(latest) => {
            let text = format!(
                "the last is {}. If the bot has been running, its log says why",
                age(&latest)
            );
            finding(Severity::Advice, &text)
        }
    });
    let broken = |error: BackupError| finding(Severity::Broken, &error.to_string());
    latest
        .into_iter()
        .chain(backups.check(now).err().map(broken))
        .collect()
}
