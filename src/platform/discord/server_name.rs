//! The name of a server. An interaction does not carry it, so it is fetched, but only for the few
//! commands after which a club is named to other people.

use std::time::Duration;

use serde::Deserialize;
use tokio::time::timeout;

use super::api::Api;
use super::wire::Interaction;
use crate::chat::{Command, Event};

/// Leaves the store half of the time in which an interaction must be answered.
const LOOKUP_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Deserialize)]
struct Server {
    name: String,
}

/// Nothing if the event does not need it, or Discord does not answer in time.
pub(super) async fn look_up(api: &Api, interaction: &Interaction, event: &Event) -> Option<String> {
    let names_the_club = matches!(
        event.kind.command(),
        Some(Command::Club | Command::Tournament | Command::Join)
    );
    let server =
        (interaction.guild_id).filter(|_| names_the_club && interaction.is_from_admin())?;
    let found = timeout(
        LOOKUP_TIMEOUT,
        api.fetch::<Server>(api.twilight.guild(server)),
    )
    .await;
    Some(found.ok()?.ok()?.name)
}
