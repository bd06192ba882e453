//! Discord's JSON, with only the fields that the bot reads.
//!
//! twilight's models refuse a whole object for one part that is partial, null or new: a guild, a
//! team, an avatar's decoration.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::Value;
use twilight_model::channel::ChannelType;
use twilight_model::channel::message::MessageFlags;
use twilight_model::guild::Permissions;
use twilight_model::id::Id;
use twilight_model::id::marker::{
    ApplicationMarker, ChannelMarker, GenericMarker, GuildMarker, InteractionMarker, MessageMarker,
    RoleMarker, UserMarker,
};

/// The kinds of interaction.
pub(super) mod interaction_type {
    pub const PING: u8 = 1;
    pub const COMMAND: u8 = 2;
    pub const BUTTON: u8 = 3;
    pub const AUTOCOMPLETE: u8 = 4;
}

#[derive(Deserialize)]
pub(super) struct Application {
    pub id: Id<ApplicationMarker>,
    pub name: String,
    #[serde(default)]
    pub description: String,
    pub verify_key: String,
    #[serde(default)]
    pub bot_require_code_grant: bool,
    interactions_endpoint_url: Option<String>,
}

impl Application {
    pub(super) fn endpoint_url(&self) -> Option<&str> {
        let url = self.interactions_endpoint_url.as_deref();
        url.filter(|url| !url.is_empty())
    }
}

#[derive(Deserialize)]
pub(super) struct Interaction {
    pub id: Id<InteractionMarker>,
    pub application_id: Id<ApplicationMarker>,
    #[serde(rename = "type")]
    pub kind: u8,
    pub token: String,
    pub locale: Option<String>,
    pub app_permissions: Option<Permissions>,
    pub channel: Option<Channel>,
    pub guild_id: Option<Id<GuildMarker>>,
    pub guild: Option<Guild>,
    member: Option<Member>,
    user: Option<User>,
    /// The message whose button was tapped.
    pub message: Option<Message>,
    #[serde(default)]
    pub data: Data,
}

impl Interaction {
    pub(super) fn author(&self) -> Option<&User> {
        let member = self.member.as_ref().map(|member| &member.user);
        member.or(self.user.as_ref())
    }

    pub(super) fn is_from_admin(&self) -> bool {
        let granted = self.member.as_ref().and_then(|member| member.permissions);
        granted.is_some_and(|granted| {
            granted.intersects(Permissions::ADMINISTRATOR | Permissions::MANAGE_GUILD)
        })
    }

    pub(super) fn is_in_guild(&self) -> bool {
        self.member.is_some()
    }
}

#[derive(Deserialize)]
pub(super) struct Channel {
    pub id: Id<ChannelMarker>,
    #[serde(rename = "type")]
    pub kind: ChannelType,
    pub name: Option<String>,
    /// A thread's channel, or a channel's category.
    pub parent_id: Option<Id<ChannelMarker>>,
}

#[derive(Deserialize)]
pub(super) struct Guild {
    pub id: Id<GuildMarker>,
}

/// The parts of a fetched channel that say who can see it.
#[derive(Deserialize)]
pub(super) struct ChannelAccess {
    pub permission_overwrites: Vec<Overwrite>,
    #[serde(default)]
    pub nsfw: bool,
}

#[derive(Deserialize)]
pub(super) struct Overwrite {
    /// A role or a member.
    pub id: Id<GenericMarker>,
    pub allow: Permissions,
    pub deny: Permissions,
}

#[derive(Deserialize)]
pub(super) struct Role {
    pub id: Id<RoleMarker>,
    pub permissions: Permissions,
}

#[derive(Deserialize)]
struct Member {
    user: User,
    permissions: Option<Permissions>,
}

#[derive(Deserialize)]
pub(super) struct User {
    pub id: Id<UserMarker>,
    pub username: String,
    pub global_name: Option<String>,
    #[serde(default)]
    pub bot: bool,
}

#[derive(Deserialize)]
pub(super) struct Message {
    pub id: Id<MessageMarker>,
    flags: Option<MessageFlags>,
}

impl Message {
    pub(super) fn is_ephemeral(&self) -> bool {
        self.flags
            .is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL))
    }
}

/// A command's name and options, or a button's id.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Data {
    pub name: String,
    pub options: Vec<CommandOption>,
    pub resolved: Option<Resolved>,
    pub custom_id: String,
}

#[derive(Deserialize)]
pub(super) struct CommandOption {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: u8,
    #[serde(default)]
    pub value: Value,
}

/// The users and files that options name, by id.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Resolved {
    pub users: HashMap<String, User>,
    pub attachments: HashMap<String, Attachment>,
}

#[derive(Deserialize)]
pub(super) struct Attachment {
    pub filename: String,
    pub size: u64,
    pub url: String,
}
