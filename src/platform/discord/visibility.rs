//! Whether everyone in a server can see a channel.
//!
//! An interaction carries neither its channel's permission overwrites nor the server's roles, so
//! they are fetched, and the answer is cached for a few seconds. In doubt, a channel is private.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use tokio::sync::OwnedMutexGuard;
use tokio::time::{Instant, timeout};
use twilight_model::channel::ChannelType;
use twilight_model::guild::Permissions;
use twilight_model::id::Id;
use twilight_model::id::marker::{ChannelMarker, GuildMarker};

use super::api::Api;
use super::wire::{ChannelAccess, Interaction, Role};
use crate::priority::Priority;

const FRESH_FOR: Duration = Duration::from_secs(10);
/// A move takes an older answer and refreshes it in the background, so as to cost no clock time.
const KEPT_FOR: Duration = Duration::from_hours(1);
/// Leaves the store half of the time in which an interaction must be answered.
const LOOKUP_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
struct Lookup {
    at: Instant,
    is_public: bool,
}

impl Lookup {
    async fn make(api: &Api, guild: Id<GuildMarker>, channel: Id<ChannelMarker>) -> Self {
        let is_public = look_up(api, guild, channel).await;
        let at = Instant::now();
        Self { at, is_public }
    }
}

type Entry = Arc<tokio::sync::Mutex<Option<Lookup>>>;

#[derive(Default)]
pub(super) struct VisibilityCache(Mutex<HashMap<Id<ChannelMarker>, Entry>>);

/// Until this is dropped, the channel's later interactions wait. Otherwise one that finds a cached
/// answer could overtake the one that fetched it.
pub(super) struct Visibility {
    pub is_public: bool,
    _turn: Option<OwnedMutexGuard<Option<Lookup>>>,
}

impl VisibilityCache {
    pub(super) async fn get(
        &self,
        api: &Arc<Api>,
        interaction: &Interaction,
        priority: Option<Priority>,
    ) -> Visibility {
        let Some((guild, channel)) = deciding_channel(interaction) else {
            return Visibility {
                is_public: false,
                _turn: None,
            };
        };
        let entry = self.entry(channel);
        let mut cached = Arc::clone(&entry).lock_owned().await;
        let is_move = priority.is_some_and(Priority::is_board);
        let is_public = match *cached {
            Some(lookup) if lookup.at.elapsed() < FRESH_FOR => lookup.is_public,
            Some(lookup) if is_move && lookup.at.elapsed() < KEPT_FOR => {
                let api = Arc::clone(api);
                tokio::spawn(async move {
                    let fresh = Lookup::make(&api, guild, channel).await;
                    *entry.lock().await = Some(fresh);
                });
                lookup.is_public
            }
            _ => {
                let fresh = Lookup::make(api, guild, channel).await;
                cached.insert(fresh).is_public
            }
        };
        Visibility {
            is_public,
            _turn: Some(cached),
        }
    }

    fn entry(&self, channel: Id<ChannelMarker>) -> Entry {
        let mut entries = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if !entries.contains_key(&channel) {
            let is_recent = |lookup: Lookup| lookup.at.elapsed() < KEPT_FOR;
            entries.retain(|_, entry| {
                Arc::strong_count(entry) > 1
                    || entry
                        .try_lock()
                        .is_ok_and(|held| held.is_some_and(is_recent))
            });
        }
        Arc::clone(entries.entry(channel).or_default())
    }
}

/// The channel whose permissions apply: a public thread has those of its parent. `None` outside a
/// server, in a private thread, and where Discord would refuse to show the bot the channel.
fn deciding_channel(interaction: &Interaction) -> Option<(Id<GuildMarker>, Id<ChannelMarker>)> {
    let (guild, channel) = (interaction.guild.as_ref()?, interaction.channel.as_ref()?);
    let may_look = Permissions::VIEW_CHANNEL | Permissions::ADMINISTRATOR;
    if !interaction.app_permissions?.intersects(may_look) {
        return None;
    }
    match channel.kind {
        ChannelType::PrivateThread => None,
        kind if kind.is_thread() => Some((guild.id, channel.parent_id?)),
        _ => Some((guild.id, channel.id)),
    }
}

async fn look_up(api: &Api, guild: Id<GuildMarker>, channel: Id<ChannelMarker>) -> bool {
    // The `@everyone` role has the id of its server.
    let everyone = api.fetch::<Role>(api.twilight.role(guild, guild.cast()));
    let access = api.fetch::<ChannelAccess>(api.twilight.channel(channel));
    let both = futures_util::future::try_join(everyone, access);
    let cause = match timeout(LOOKUP_TIMEOUT, both).await {
        Ok(Ok((everyone, access))) => return everyone_can_see(&everyone, &access),
        Ok(Err(error)) => error.to_string(),
        Err(_) => "no answer in time".to_owned(),
    };
    tracing::debug!(?cause, "a channel of unknown visibility counts as private");
    false
}

/// `@everyone` must be let in, and no role, member or age limit may shut anybody out.
fn everyone_can_see(everyone: &Role, channel: &ChannelAccess) -> bool {
    let view = |permissions: Permissions| permissions.contains(Permissions::VIEW_CHANNEL);
    let mut overwrites = channel.permission_overwrites.iter();
    let is_let_in = view(everyone.permissions)
        || (overwrites.clone()).any(|rule| rule.id == everyone.id.cast() && view(rule.allow));
    is_let_in && !channel.nsfw && !overwrites.any(|rule| view(rule.deny))
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    const VIEW: &str = "1024";
    const SEND: &str = "2048";

    fn is_public(granted: &str, channel: Value) -> bool {
        let everyone = json!({"id": "1", "permissions": granted});
        everyone_can_see(
            &serde_json::from_value(everyone).unwrap(),
            &serde_json::from_value(channel).unwrap(),
        )
    }

    fn with_overwrite(id: &str, allow: &str, deny: &str) -> Value {
        json!({"permission_overwrites": [{"id": id, "allow": allow, "deny": deny}]})
    }

    #[test]
    fn a_channel_is_public_if_the_server_or_the_channel_lets_everyone_in() {
        assert!(is_public(VIEW, json!({"permission_overwrites": []})));
        assert!(is_public(VIEW, with_overwrite("1", "0", SEND)));
        assert!(is_public("0", with_overwrite("1", VIEW, "0")));
    }

    #[test]
    fn a_channel_that_anybody_cannot_see_is_private() {
        assert!(!is_public(VIEW, with_overwrite("1", "0", VIEW)));
        assert!(!is_public(VIEW, with_overwrite("2", "0", VIEW)));
        assert!(!is_public(SEND, with_overwrite("2", VIEW, "0")));
        let for_adults = json!({"permission_overwrites": [], "nsfw": true});
        assert!(!is_public(VIEW, for_adults));
    }
}
