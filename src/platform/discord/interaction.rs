//! An interaction, read as an event.

use serde_json::Value;
use twilight_model::application::command::CommandOptionType;
use twilight_model::channel::ChannelType;
use twilight_model::guild::Permissions;

use super::ticket::{Slot, Ticket};
use super::wire::{Channel, Data, Interaction, Message, User, interaction_type};
use crate::chat::{
    ChatKind, Command, Event, EventKind, Language, Person, Place, Platform, Role, Target, Venue,
    say,
};

/// `None` for what the bot never offered, such as the command of another release.
pub(super) fn event(interaction: &Interaction) -> Option<Event> {
    let data = &interaction.data;
    let kind = match interaction.kind {
        interaction_type::COMMAND | interaction_type::AUTOCOMPLETE => command(interaction, data)?,
        interaction_type::BUTTON => EventKind::Tap(data.custom_id.clone()),
        _ => return None,
    };
    let ticket =
        |slot, is_ephemeral| Some(Ticket::new(interaction, slot, is_ephemeral).to_string());
    let is_personal = posts_ephemerally(interaction, &kind);
    let (post_ticket, edit_ticket) = match kind {
        EventKind::Tap(_) => (
            ticket(Slot::FollowUp, is_personal),
            ticket(Slot::Original, is_on_ephemeral_message(interaction)),
        ),
        _ => (ticket(Slot::Original, is_personal), None),
    };
    let channel = interaction.channel.as_ref()?;
    Some(Event {
        key: interaction.id.to_string(),
        place: Place {
            platform: Platform::Discord,
            address: channel.id.to_string(),
            kind: match channel.kind {
                ChannelType::Private => ChatKind::Private,
                _ => ChatKind::Group,
            },
            // A thread is a channel of its own.
            thread: None,
        },
        from: person(interaction.author()?, interaction.locale.clone()),
        role: if interaction.is_from_admin() {
            Role::Admin
        } else {
            Role::Member
        },
        venue: venue(interaction, channel),
        kind,
        message: interaction.message.as_ref().map(|m| m.id.to_string()),
        reply_to: None,
        answers_privately: true,
        post_ticket,
        edit_ticket,
    })
}

fn venue(interaction: &Interaction, channel: &Channel) -> Venue {
    let parent = channel.parent_id.filter(|_| channel.kind.is_thread());
    let granted = interaction.app_permissions.unwrap_or(Permissions::empty());
    let needed = Permissions::CREATE_PUBLIC_THREADS | Permissions::SEND_MESSAGES_IN_THREADS;
    Venue {
        server: interaction.guild_id.map(|id| id.to_string()),
        parent: parent.map(|id| id.to_string()),
        label: match parent {
            None => channel.name.as_ref().map(|name| format!("#{name}")),
            // A thread does not bring its channel's name.
            Some(parent) => interaction
                .guild_id
                .map(|server| format!("https://discord.com/channels/{server}/{parent}")),
        },
        may_open_threads: channel.kind == ChannelType::GuildText
            && (granted.contains(needed) || granted.contains(Permissions::ADMINISTRATOR)),
        // The handler fills these in, since they take calls to Discord.
        title: None,
        is_public: false,
    }
}

/// Whether the message that an interaction asks for is shown to its person alone.
pub(super) fn posts_ephemerally(interaction: &Interaction, kind: &EventKind) -> bool {
    interaction.is_in_guild() && kind.command().is_some_and(Command::is_personal)
}

/// Whether the interaction can be served by its own responses alone, which need no permissions.
pub(super) fn needs_no_permissions(interaction: &Interaction, kind: &EventKind) -> bool {
    match kind.command() {
        Some(command) => command == Command::Help || command.is_personal(),
        None => is_on_ephemeral_message(interaction),
    }
}

fn is_on_ephemeral_message(interaction: &Interaction) -> bool {
    interaction
        .message
        .as_ref()
        .is_some_and(Message::is_ephemeral)
}

pub(super) fn language(interaction: &Interaction) -> Language {
    interaction
        .locale
        .as_deref()
        .map(Language::of)
        .unwrap_or_default()
}

/// Names the permissions without which a game here would stall once its interaction has expired.
pub(super) fn missing_permissions(interaction: &Interaction) -> Option<String> {
    let granted = interaction.app_permissions.filter(|granted| {
        interaction.is_in_guild() && !granted.contains(Permissions::ADMINISTRATOR)
    })?;
    let send = if interaction.channel.as_ref()?.kind.is_thread() {
        (Permissions::SEND_MESSAGES_IN_THREADS, "threads")
    } else {
        (Permissions::SEND_MESSAGES, "send")
    };
    let needed = [
        (Permissions::VIEW_CHANNEL, "view"),
        send,
        (Permissions::ATTACH_FILES, "attach"),
    ];
    let language = language(interaction);
    let missing: Vec<_> = needed
        .into_iter()
        .filter(|&(permission, _)| !granted.contains(permission))
        .map(|(_, name)| say!(language, "discord-permission", permission = name))
        .collect();
    let names = missing.join(", ");
    (!missing.is_empty()).then(|| say!(language, "discord-permissions-missing", names = names))
}

/// The options become the words that a person would have typed after the command.
fn command(interaction: &Interaction, data: &Data) -> Option<EventKind> {
    let (mut words, mut target) = (Vec::new(), None);
    for option in &data.options {
        let is = |kind: CommandOptionType| option.kind == kind as u8;
        match &option.value {
            Value::String(id) if is(CommandOptionType::User) => {
                let user = data.resolved.as_ref()?.users.get(id)?;
                target = Some(match user.bot {
                    true if user.id.cast() == interaction.application_id => Target::ThisBot,
                    true => Target::OtherBot,
                    false => Target::Person(person(user, None)),
                });
            }
            Value::String(id) if is(CommandOptionType::Attachment) => {
                let file = data.resolved.as_ref()?.attachments.get(id)?;
                return Some(EventKind::File {
                    // Handed to /open, it is meant as a game whatever its name, even in a group.
                    name: format!("{}.pdn", file.filename.trim_end_matches(".pdn")),
                    size: file.size,
                    handle: file.url.clone(),
                });
            }
            Value::String(text) if option.name == "time" => words.push(clock(text)),
            Value::String(text) if option.name == "name" => words.push(quoted(text)),
            Value::String(text) if option.name == "season" => {
                words.push(format!("season {}", quoted(text)));
            }
            Value::String(text) => words.push(text.clone()),
            Value::Number(number) => words.push(number.to_string()),
            _ => return None,
        }
    }
    Some(EventKind::Command {
        command: Command::named(&data.name)?,
        arguments: words.join(" "),
        target,
    })
}

/// Writes the `time` option as one word that can only be a clock: a bare `5` would be read as a level,
/// and `10 min` as the length of an arena.
fn clock(text: &str) -> String {
    let minutes = text.split(['m', 'м']).next().unwrap_or_default();
    match minutes.trim().parse::<u32>() {
        Ok(minutes) if !text.contains('+') => format!("{minutes}+0"),
        _ => text.split_whitespace().collect(),
    }
}

/// Takes the account's name and not a server's nickname, as a player's name is shown in all their chats.
/// A name as it would be typed. Quotes inside it would end it early.
fn quoted(name: &str) -> String {
    let name = name.trim_matches(['"', '“', '”']).replace(['"', '”'], "'");
    format!("\"{name}\"")
}

fn person(user: &User, locale: Option<String>) -> Person {
    Person {
        account: user.id.to_string(),
        name: user.global_name.as_ref().unwrap_or(&user.username).clone(),
        handle: Some(user.username.clone()),
        locale,
        is_anonymous: false,
    }
}
