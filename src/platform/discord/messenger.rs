//! Messages as calls: through the interaction behind them while it lasts, and else to the channel.

use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use backon::Retryable;
use twilight_http::request::{Request, TryIntoRequest};
use twilight_model::channel::message::component::ButtonStyle;
use twilight_model::channel::message::{Component, MessageFlags};
use twilight_model::http::attachment::Attachment as Upload;
use twilight_model::id::Id;
use twilight_model::id::marker::MessageMarker;
use twilight_util::builder::message::{ActionRowBuilder, ButtonBuilder};

use super::api::{Api, ApiError, code, read};
use super::markdown::Markdown;
use super::ticket::{PendingResponses, Slot, Ticket};
use super::wire::{Channel, Message as Sent};
use crate::chat::{Button, Platform};
use crate::outbox::{Attachment, Budgets, Destination, Failure, Message, Messenger};
use crate::platform::BACKOFF;

const LONGEST_LABEL: usize = 80;
const MOST_ROWS: usize = 5;
const LONGEST_ROW: usize = 5;
const LONGEST_THREAD_NAME: usize = 100;
/// Discord does not say how long to wait when direct messages are opened too fast.
const DIRECT_MESSAGE_PAUSE: Duration = Duration::from_secs(15);

pub(super) struct DiscordMessenger {
    pub api: Arc<Api>,
    pub pending: Arc<PendingResponses>,
    /// Whether interactions come by HTTP, so that another process may be answering one.
    pub is_by_http: bool,
    pub budgets: Budgets,
    pub has_live_board: bool,
}

/// A message in Discord's terms.
struct Draft {
    text: Markdown,
    rows: Vec<Component>,
    files: Vec<Upload>,
}

/// Puts a draft into any of twilight's requests that write a message, which share no trait. With a
/// file, the request lists it as the only attachment, so an edit replaces the old picture.
macro_rules! write_draft {
    ($draft:expr, $request:expr) => {
        $request
            .content($draft.text.content.as_str().into())
            .allowed_mentions(Some(&$draft.text.mentions))
            .components($draft.rows.as_slice().into())
            .attachments(&$draft.files)
    };
}

impl DiscordMessenger {
    /// Writes through a destination's ticket. `None` means that the channel must be used instead.
    async fn write_with_ticket(
        &self,
        to: Destination<'_>,
        request: impl Fn(&Ticket, Slot) -> Result<Request, twilight_http::Error>,
    ) -> Result<Option<Id<MessageMarker>>, Failure> {
        let Some(ticket) = self.usable_ticket(to).await else {
            return Ok(None);
        };
        // If the original went to a note that the store is slow, the message is a follow-up.
        let slots: &[_] = match ticket.slot {
            Slot::Original => &[Slot::Original, Slot::FollowUp],
            Slot::FollowUp => &[Slot::FollowUp],
        };
        let may_be_early = |error: &ApiError| {
            self.is_by_http && ticket.is_new() && error.code() == Some(code::UNKNOWN_WEBHOOK)
        };
        for &slot in slots {
            let send = || async { read::<Sent>(&self.api.send(request(&ticket, slot)?).await?) };
            match send.retry(BACKOFF).when(may_be_early).await {
                // The original was the private "slow to save" note, which is about to be deleted.
                Ok(sent) if sent.is_ephemeral() && !ticket.is_ephemeral => {}
                Ok(sent) => return Ok(Some(sent.id)),
                Err(error) => match error.code() {
                    Some(code::UNKNOWN_MESSAGE) => {}
                    Some(code::UNKNOWN_WEBHOOK | code::INVALID_WEBHOOK_TOKEN) => {
                        self.pending.mark_expired(&ticket.token);
                        break;
                    }
                    Some(_) => break,
                    None => return Err(error.into()),
                },
            }
        }
        Ok(None)
    }

    /// The destination's ticket, once its interaction has been answered, unless it has expired.
    async fn usable_ticket(&self, to: Destination<'_>) -> Option<Ticket> {
        let ticket = to.ticket.and_then(Ticket::read)?;
        self.pending.wait_for(&ticket).await;
        (!self.pending.is_expired(&ticket.token)).then_some(ticket)
    }
}

#[async_trait]
impl Messenger for DiscordMessenger {
    fn platform(&self) -> Platform {
        Platform::Discord
    }

    fn budgets(&self) -> Option<Budgets> {
        Some(self.budgets)
    }

    fn is_live_ticket(&self, ticket: &str) -> bool {
        Ticket::read(ticket).is_some_and(|ticket| !self.pending.is_expired(&ticket.token))
    }

    async fn post(&self, to: Destination<'_>, message: Message) -> Result<String, Failure> {
        let (draft, twilight) = (Draft::of(message, self.has_live_board), &self.api.twilight);
        let answer = |ticket: &Ticket, slot| {
            let (client, token) = (twilight.interaction(ticket.application), &ticket.token);
            match slot {
                Slot::Original => {
                    write_draft!(draft, client.update_response(token)).try_into_request()
                }
                Slot::FollowUp => {
                    let mut flags = MessageFlags::empty();
                    flags.set(MessageFlags::EPHEMERAL, ticket.is_ephemeral);
                    write_draft!(draft, client.create_followup(token).flags(flags))
                        .try_into_request()
                }
            }
        };
        if let Some(id) = self.write_with_ticket(to, answer).await? {
            return Ok(id.to_string());
        } else if is_ephemeral(to) {
            return Err(Failure::Refused(
                "a personal menu's interaction has expired".to_owned(),
            ));
        }
        let request = write_draft!(draft, twilight.create_message(id(to.address)?));
        let Sent { id, .. } = self.api.fetch(request).await?;
        Ok(id.to_string())
    }

    async fn edit(&self, to: Destination<'_>, old: &str, message: Message) -> Result<(), Failure> {
        let (draft, twilight, old) = (
            Draft::of(message, self.has_live_board),
            &self.api.twilight,
            id(old)?,
        );
        let update = |ticket: &Ticket, slot| {
            let (client, token) = (twilight.interaction(ticket.application), &ticket.token);
            match slot {
                Slot::Original => {
                    write_draft!(draft, client.update_response(token)).try_into_request()
                }
                Slot::FollowUp => {
                    write_draft!(draft, client.update_followup(token, old)).try_into_request()
                }
            }
        };
        if self.write_with_ticket(to, update).await? != Some(old) && !is_ephemeral(to) {
            let request = write_draft!(draft, twilight.update_message(id(to.address)?, old));
            self.api.call(request).await?;
        }
        Ok(())
    }

    async fn strip(&self, to: Destination<'_>, old: &str) -> Result<(), Failure> {
        let (twilight, old) = (&self.api.twilight, id(old)?);
        let update = |ticket: &Ticket, slot| {
            let (client, token) = (twilight.interaction(ticket.application), &ticket.token);
            match slot {
                Slot::Original => client
                    .update_response(token)
                    .components(Some(&[]))
                    .try_into_request(),
                Slot::FollowUp => client
                    .update_followup(token, old)
                    .components(Some(&[]))
                    .try_into_request(),
            }
        };
        if self.write_with_ticket(to, update).await? == Some(old) || is_ephemeral(to) {
            return Ok(());
        }
        let request = twilight.update_message(id(to.address)?, old);
        match self.api.call(request.components(Some(&[]))).await {
            // In a private thread only interactions work. Old buttons do no harm there.
            Err(error) if error.code() != Some(code::MISSING_ACCESS) => Err(error.into()),
            _ => Ok(()),
        }
    }

    /// Takes down the "thinking…" placeholder, which would stay until its token expired.
    async fn withdraw(&self, to: Destination<'_>) {
        let ticket = self.usable_ticket(to).await;
        if let Some(ticket) = ticket.filter(|ticket| ticket.slot == Slot::Original) {
            let client = self.api.twilight.interaction(ticket.application);
            let _ = self.api.call(client.delete_response(&ticket.token)).await;
        }
    }

    /// A thread has the id of the message that it was opened under.
    async fn open_thread(&self, channel: &str, under: &str, name: &str) -> Result<String, Failure> {
        let name: String = name.chars().take(LONGEST_THREAD_NAME).collect();
        let request = self
            .api
            .twilight
            .create_thread_from_message(id(channel)?, id(under)?, &name);
        match self.api.call(request).await {
            Err(error) if error.code() != Some(code::THREAD_EXISTS) => Err(error.into()),
            _ => Ok(under.to_owned()),
        }
    }

    async fn open_private_chat(&self, account: &str) -> Result<String, Failure> {
        let request = self.api.twilight.create_private_channel(id(account)?);
        let Channel { id, .. } = self.api.fetch(request).await?;
        Ok(id.to_string())
    }

    async fn fetch(&self, handle: &str, most: usize) -> Result<Vec<u8>, Failure> {
        Ok(self.api.download(handle, most).await?)
    }
}

impl From<ApiError> for Failure {
    fn from(error: ApiError) -> Self {
        match error {
            ApiError::Limited(pause) => Self::Wait(pause),
            ApiError::Unavailable(cause) => Self::Unavailable(cause),
            ApiError::Refused { code, .. } => match code {
                // A new message also wakes an archived thread.
                code::UNKNOWN_MESSAGE | code::OLD_MESSAGE_EDITS_SPENT | code::THREAD_ARCHIVED => {
                    Self::MessageGone
                }
                code::UNKNOWN_CHANNEL
                | code::MISSING_ACCESS
                | code::MISSING_PERMISSIONS
                | code::BLOCKED_BY_USER
                | code::NO_SERVER_IN_COMMON
                | code::THREAD_LOCKED => Self::ChatClosed,
                code::OPENING_DIRECT_MESSAGES_TOO_FAST => Self::Wait(DIRECT_MESSAGE_PAUSE),
                _ => Self::Refused(error.to_string()),
            },
        }
    }
}

impl Draft {
    fn of(message: Message, has_live_board: bool) -> Self {
        Self {
            text: Markdown::of(&message.text),
            rows: joined(fitted(message.buttons, has_live_board))
                .into_iter()
                .map(row)
                .collect(),
            files: message.attachment.into_iter().map(upload).collect(),
        }
    }
}

/// The live board's button has a row beyond the five that Discord allows. It then shares the rows
/// of the moves or, if they are full, the last row that has room.
fn fitted(mut rows: Vec<Vec<Button>>, has_live_board: bool) -> Vec<Vec<Button>> {
    let opens_app = |button: &Button| button.live_board().is_some() || button.opens_home();
    let is_live = |row: &Vec<Button>| row.iter().all(opens_app);
    let Some(at) = rows.iter().position(is_live) else {
        return rows;
    };
    if has_live_board && rows.len() <= MOST_ROWS {
        return rows;
    }
    let live = rows.remove(at);
    if !has_live_board {
        return rows;
    }
    let shared = [&live[..], &rows[..MOST_ROWS - 1].concat()].concat();
    let width = shared.len().div_ceil(MOST_ROWS - 1);
    if at == 0 && width <= LONGEST_ROW {
        rows.splice(..MOST_ROWS - 1, shared.chunks(width).map(<[_]>::to_vec));
    } else if let Some(row) = rows.iter_mut().rfind(|row| row.len() < LONGEST_ROW) {
        row.extend(live);
    }
    rows
}

/// Discord would refuse a whole message with too many rows, so the last ones that fit share a row.
fn joined(mut rows: Vec<Vec<Button>>) -> Vec<Vec<Button>> {
    while rows.len() > MOST_ROWS
        && let Some(at) =
            (1..rows.len()).rfind(|&at| rows[at - 1].len() + rows[at].len() <= LONGEST_ROW)
    {
        let row = rows.remove(at);
        rows[at - 1].extend(row);
    }
    rows
}

/// Whether the message is for one person alone. The channel's routes cannot edit such a message,
/// and posting it through them would show it to everybody.
fn is_ephemeral(to: Destination<'_>) -> bool {
    to.ticket.is_some_and(Ticket::was_ephemeral)
}

fn row(buttons: Vec<Button>) -> Component {
    let buttons = buttons.into_iter().map(|Button { label, data }| {
        ButtonBuilder::new(ButtonStyle::Secondary)
            .label(label.chars().take(LONGEST_LABEL).collect::<String>())
            .custom_id(data)
            .build()
    });
    let row = buttons.fold(ActionRowBuilder::new(), ActionRowBuilder::component);
    row.build().into()
}

fn upload(Attachment { name, bytes, .. }: Attachment) -> Upload {
    let is_odd = |letter: char| !letter.is_ascii_alphanumeric() && !".-".contains(letter);
    Upload::from_bytes(name.replace(is_odd, "_"), bytes, 0)
}

fn id<T>(text: &str) -> Result<Id<T>, Failure> {
    Id::from_str(text).map_err(|_| Failure::Refused(format!("{text:?} is not a Discord id")))
}
