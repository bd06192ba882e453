//! `damka doctor`: what would keep the bot from working with these settings, and how to mend it.

use std::io::ErrorKind;
use std::net::TcpListener;

use futures_util::future::join4;

use super::backups;
use super::console::print_line;
use super::serve::{self, Settings};
use crate::platform::{Finding, Severity, choose_tls, discord, telegram};
use crate::store::Condition;
use crate::store::inspect;

pub(super) fn run(settings: &Settings) -> anyhow::Result<()> {
    choose_tls();
    // A mistake in it is reported under "Live board".
    let site = settings.public_url.site().unwrap_or_default();
    let (database, board, telegram, discord) = tokio::runtime::Runtime::new()?.block_on(join4(
        database(settings.database.url()),
        settings.public_url.diagnose(),
        telegram::diagnose(&settings.telegram, site.as_deref()),
        discord::diagnose(&settings.discord),
    ));
    let parts = [
        ("Database", vec![database]),
        ("Backups", backups::diagnose(&settings.database)),
        (
            "HTTP",
            vec![address(&settings.http_addr, "HTTP_ADDR", "127.0.0.1:8080")],
        ),
        ("HTTPS", or_off(https(settings), "HTTPS_ADDR")),
        ("Live board", vec![board]),
        ("Telegram", or_off(telegram, "TELEGRAM_TOKEN")),
        ("Discord", or_off(discord, "DISCORD_TOKEN")),
    ];
    let mut broken = 0;
    for (part, findings) in parts {
        for Finding { level, text } in findings {
            print_line(&format!("{level:6}  {part}: {text}"))?;
            broken += usize::from(level == Severity::Broken);
        }
    }
    anyhow::ensure!(broken == 0, "{broken} of the checks failed");
    Ok(())
}

fn or_off(mut findings: Vec<Finding>, setting: &str) -> Vec<Finding> {
    if findings.is_empty() {
        findings.push(Finding {
            level: Severity::Fine,
            text: format!("off. Set {setting} to turn it on"),
        });
    }
    findings
}

async fn database(url: &str) -> Finding {
    let (level, text) = match inspect(url).await {
        Ok(Condition::Current) => (Severity::Fine, "sound and up to date".into()),
        Ok(Condition::Outdated) => (Severity::Fine, "the next start brings it up to date".into()),
        Ok(Condition::Absent) => (
            Severity::Advice,
            "it does not exist, so the next start tries to create it. If there should be games in it, check DATABASE_URL and the current folder".into(),
        ),
        Ok(Condition::Foreign) => (
            Severity::Advice,
            "it holds another program's tables. Set DATABASE_URL to a database of the bot's own".into(),
        ),
        Ok(Condition::Damaged(flaw)) => (Severity::Broken, format!("it cannot be read: {flaw}. Check DATABASE_URL, or restore a backup with damka restore")),
        Err(error) => (Severity::Broken, error.to_string()),
    };
    Finding { level, text }
}

/// Nothing, if HTTPS is off.
pub(super) fn https(settings: &Settings) -> Vec<Finding> {
    match settings.https() {
        Ok(None) => Vec::new(),
        Ok(Some(config)) => vec![
            address(&config.address, "HTTPS_ADDR", "0.0.0.0:443"),
            serve::https::diagnose(&config),
        ],
        // A mistake in PUBLIC_URL alone is reported under "Live board".
        Err(_) if settings.https.address().is_none() => Vec::new(),
        Err(mistake) => vec![Finding {
            level: Severity::Broken,
            text: mistake.to_string(),
        }],
    }
}

fn address(address: &str, setting: &str, example: &str) -> Finding {
    let (level, text) = match TcpListener::bind(address) {
        Ok(_) => (Severity::Fine, format!("{address} is free")),
        Err(error) if error.kind() == ErrorKind::AddrInUse => (
            Severity::Advice,
            format!(
                "{address} is in use. Unless the bot is running there, stop what is, or set {setting} to another port"
            ),
        ),
        Err(error) if error.kind() == ErrorKind::PermissionDenied => (
            Severity::Advice,
            format!(
                "this user may not listen on {address}. The systemd unit gives the bot that right"
            ),
        ),
        Err(error) => (
            Severity::Broken,
            format!(
                "cannot listen on {address}: {error}. Set {setting} to an address such as {example}"
            ),
        ),
    };
    Finding { level, text }
}
