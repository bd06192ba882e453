//! The Discord adapter.

use super::{Adapter, Secret, Wiring};

#[derive(Clone, Debug, clap::Args)]
#[group(skip)]
pub(crate) struct Settings {
    /// Turns Discord on
    #[arg(long, env, hide_env_values = true, value_name = "TOKEN")]
    discord_token: Option<Secret>,
}

/// The adapter, if the settings turn it on.
pub(crate) fn adapter(settings: &Settings, _: &Wiring) -> anyhow::Result<Option<Adapter>> {
    anyhow::ensure!(
        settings.discord_token.is_none(),
        "this build has no Discord adapter"
    );
    Ok(None)
}
