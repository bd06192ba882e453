//! `damka reports`, `damka ban`, `damka unban` and `damka bans`.

use std::fmt::Write;

use anyhow::{Context, ensure};
use jiff::Timestamp;

use super::console::print_line;
use super::serve::DatabaseArgs;
use crate::model::Player;
use crate::platform::choose_tls;
use crate::store::Operator;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// List the names and lines that people have reported, the newest last
    Reports {
        /// How many of the newest to list
        #[arg(long, default_value_t = 50)]
        last: u32,
        #[command(flatten)]
        database: DatabaseArgs,
    },
    /// Ban an account, while the bot runs
    Ban {
        /// An id from `damka reports`, or an account such as telegram:123456
        player: String,
        /// A note for `damka bans`. The player is not shown it
        #[arg(long, default_value = "", hide_default_value = true)]
        reason: String,
        #[command(flatten)]
        database: DatabaseArgs,
    },
    /// Lift a ban
    Unban {
        /// An id from `damka bans`, or an account such as telegram:123456
        player: String,
        #[command(flatten)]
        database: DatabaseArgs,
    },
    /// List the banned accounts
    Bans {
        #[command(flatten)]
        database: DatabaseArgs,
    },
}

impl Command {
    pub(super) fn run(self) -> anyhow::Result<()> {
        choose_tls();
        let (Self::Reports { database, .. }
        | Self::Ban { database, .. }
        | Self::Unban { database, .. }
        | Self::Bans { database }) = &self;
        let answer = tokio::runtime::Runtime::new()?.block_on(async {
            let mut store = Operator::connect(database.url()).await?;
            let answer = self.answer(&mut store).await;
            store.close().await?;
            answer
        })?;
        print_line(answer.trim_end()).map(drop)
    }

    async fn answer(&self, store: &mut Operator) -> anyhow::Result<String> {
        match self {
            Self::Reports { last, .. } => reports(store, *last).await,
            Self::Bans { .. } => bans(store).await,
            Self::Ban { player, reason, .. } => {
                let player = find(store, player).await?;
                Ok(match store.ban(player.id, reason).await? {
                    true => format!("Banned {}.", described(&player)),
                    false => format!("{} is banned already.", described(&player)),
                })
            }
            Self::Unban { player, .. } => {
                let player = find(store, player).await?;
                ensure!(
                    store.unban(player.id).await?,
                    "{} is not banned",
                    described(&player)
                );
                Ok(format!("Lifted the ban of {}.", described(&player)))
            }
        }
    }
}

async fn find(store: &mut Operator, text: &str) -> anyhow::Result<Player> {
    let unreadable = || {
        format!(
            "{} is neither an id nor an account such as telegram:123456",
            quoted(text)
        )
    };
    let found = match text.split_once(':') {
        Some((platform, account)) => {
            let platform = platform.parse().ok().with_context(unreadable)?;
            store.account(platform, account).await?
        }
        None => {
            store
                .player(text.parse().ok().with_context(unreadable)?)
                .await?
        }
    };
    found.with_context(|| {
        let text = quoted(text);
        format!("no player is known as {text}. `damka reports` and `damka bans` list their ids")
    })
}

async fn reports(store: &mut Operator, last: u32) -> anyhow::Result<String> {
    let (bans, mut text) = (store.bans().await?, String::new());
    for report in store.reports(last).await? {
        let player = store.player(report.player).await?;
        let player = player.context("a report names nobody")?;
        let is_banned = bans.iter().any(|ban| ban.player.id == player.id);
        let mark = if is_banned { " (banned)" } else { "" };
        writeln!(
            text,
            "{}  {}{mark}",
            time(report.id.made_at()),
            described(&player)
        )?;
        match &report.said {
            Some(said) => writeln!(text, "    said {}", quoted(said))?,
            None => writeln!(text, "    was named {}", quoted(&report.name))?,
        }
        if let Some(id) = report.reporter
            && let Some(reporter) = store.player(id).await?
        {
            writeln!(text, "    reported by {}", described(&reporter))?;
        }
    }
    Ok(or_none(text, "There are no reports."))
}

async fn bans(store: &mut Operator) -> anyhow::Result<String> {
    let mut text = String::new();
    for ban in store.bans().await? {
        let at = Timestamp::from_millisecond(ban.banned_at.0)?;
        writeln!(text, "{}  {}", time(at), described(&ban.player))?;
        if !ban.reason.is_empty() {
            writeln!(text, "    for {}", quoted(&ban.reason))?;
        }
    }
    Ok(or_none(text, "Nobody is banned."))
}

fn or_none(text: String, none: &str) -> String {
    if text.is_empty() {
        none.to_owned()
    } else {
        text
    }
}

fn time(at: Timestamp) -> String {
    at.strftime("%F %R UTC").to_string()
}

fn described(player: &Player) -> String {
    let (id, platform) = (player.id, player.platform.name());
    match &player.account {
        Some(account) => format!(
            "{id} {platform}:{} {}",
            account.escape_debug(),
            quoted(&player.name)
        ),
        None => format!("{id} (has erased their data)"),
    }
}

/// Somebody's text, with all that could steer a terminal or fake a line escaped.
fn quoted(text: &str) -> String {
    format!("{text:?}")
}
