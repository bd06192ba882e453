//! `damka serve`: the bot as a process.

mod http;
pub(super) mod https;
mod monitoring;
mod open_files;
mod public_url;
mod service;
mod settings;

use std::io::IsTerminal;

use anyhow::Context;
use tracing_subscriber::EnvFilter;
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::prelude::*;

pub use self::service::Service;
pub(super) use self::settings::{DatabaseArgs, Settings};
use crate::store::Uptime;

pub(super) fn run(settings: &Settings) -> anyhow::Result<()> {
    start_logging();
    let runtime = tokio::runtime::Runtime::new()?;
    let served = runtime.block_on(async {
        let told_to_stop = termination().context("cannot listen for signals")?;
        Service::open(settings, Uptime::running())
            .await?
            .run_until(told_to_stop)
            .await
    });
    runtime.shutdown_background();
    served
}

fn start_logging() {
    let wanted = EnvFilter::try_from_default_env().unwrap_or_else(|error| {
        if std::env::var_os(EnvFilter::DEFAULT_ENV).is_some() {
            eprintln!("warning: RUST_LOG is not read: {error}");
        }
        "info".into()
    });
    // HTTP clients log URLs, and Telegram's hold the token: whatever RUST_LOG says, only this crate logs.
    let own = filter_fn(|metadata| metadata.target().starts_with("damka"));
    let lines = tracing_subscriber::fmt::layer()
        .with_target(false)
        .with_writer(std::io::stderr);
    let lines = lines.with_ansi(std::io::stderr().is_terminal());
    tracing_subscriber::registry()
        .with(wanted)
        .with(own)
        .with(lines)
        .init();
}

/// Resolves on Ctrl-C or SIGTERM.
#[cfg(unix)]
fn termination() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (
        signal(SignalKind::interrupt())?,
        signal(SignalKind::terminate())?,
    );
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn termination() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
