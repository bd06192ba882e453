//! Answers every interaction within Discord's three seconds, and confirms none before it is stored.

use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use backon::{ConstantBuilder, Retryable};
use futures_util::FutureExt;
use tokio::sync::oneshot;
use tokio::time::timeout;
use tokio_util::task::TaskTracker;
use twilight_http::request::TryIntoRequest;
use twilight_model::application::command::{CommandOptionChoice, CommandOptionChoiceValue};
use twilight_model::channel::message::component::ButtonStyle;
use twilight_model::channel::message::{Component, MessageFlags};
use twilight_model::http::interaction::{
    InteractionResponse, InteractionResponseData, InteractionResponseType,
};
use twilight_util::builder::interaction_response::{AutocompleteBuilder, ChannelMessageBuilder};
use twilight_util::builder::message::{ActionRowBuilder, ButtonBuilder};

use super::api::{Api, ApiError, code};
use super::in_flight::InFlight;
use super::interaction::{
    self, language, missing_permissions, needs_no_permissions, posts_ephemerally,
};
use super::markdown::Markdown;
use super::server_name;
use super::ticket::PendingResponses;
use super::visibility::VisibilityCache;
use super::wire::{Interaction, interaction_type};
use crate::chat::{Answer, Dispatcher, Event, EventKind, Language, Text, say};
use crate::platform::AdapterContext;
use crate::service::people::links::BoardLinks;
use crate::service::people::sign_ins::LINK_MINUTES;
use crate::store::{self, unix_millis};

/// The store's share of the three seconds. The rest is for the network, both ways.
const STORE_TIMEOUT: Duration = Duration::from_secs(2);
/// The time for an answer in an HTTP response to reach Discord, before the calls that depend on it.
const RESPONSE_DELAY: Duration = Duration::from_millis(50);
const MAX_CONCURRENT: usize = 4096;
const MOST_COMPLETIONS: usize = 25;
const RETRIES: usize = 2;
const RETRY_DELAY: Duration = Duration::from_millis(200);

/// How an interaction's first answer travels.
pub(super) enum Responder {
    Callback,
    /// In the response to the HTTP request that brought it.
    Http(oneshot::Sender<InteractionResponse>),
}

pub(super) struct InteractionHandler {
    dispatcher: Arc<Dispatcher>,
    board_links: Option<BoardLinks>,
    api: Arc<Api>,
    pending: Arc<PendingResponses>,
    visibility: VisibilityCache,
    tasks: TaskTracker,
    pub in_flight: InFlight,
    /// Unix milliseconds, or zero before the first interaction.
    last_arrival: AtomicI64,
}

impl InteractionHandler {
    pub(super) fn new(
        context: &AdapterContext,
        api: &Arc<Api>,
        pending: &Arc<PendingResponses>,
    ) -> Arc<Self> {
        Arc::new(Self {
            dispatcher: Arc::clone(&context.dispatcher),
            board_links: context.board_links.clone(),
            api: Arc::clone(api),
            pending: Arc::clone(pending),
            visibility: VisibilityCache::default(),
            tasks: TaskTracker::new(),
            in_flight: InFlight::default(),
            last_arrival: AtomicI64::new(0),
        })
    }

    /// Starts on an interaction, and returns at once.
    pub(super) fn spawn(self: &Arc<Self>, interaction: Interaction, responder: Responder) {
        self.last_arrival
            .fetch_max(unix_millis(), Ordering::Relaxed);
        if self.tasks.len() >= MAX_CONCURRENT {
            drop(self.in_flight.begin());
            return tracing::warn!("too many Discord interactions at once; one was dropped");
        }
        let handler = Arc::clone(self);
        let mut serving = Box::pin(async move { handler.serve(&interaction, responder).await });
        // Its first step queues it for its chat. Spawned tasks might take that step out of order.
        if serving.as_mut().now_or_never().is_none() {
            self.tasks.spawn(serving);
        }
    }

    pub(super) fn last_arrival(&self) -> Option<i64> {
        Some(self.last_arrival.load(Ordering::Relaxed)).filter(|&arrival| arrival > 0)
    }

    /// Waits for the interactions that are being handled.
    pub(super) async fn finish(&self) {
        self.tasks.close();
        self.tasks.wait().await;
    }

    async fn serve(&self, interaction: &Interaction, responder: Responder) {
        let Some(_pending) = self.pending.begin(&interaction.token) else {
            return;
        };
        let event = interaction::event(interaction);
        let refusal = match (event, missing_permissions(interaction)) {
            (event, _) if interaction.kind == interaction_type::AUTOCOMPLETE => {
                let completions = self.complete(event).await;
                return self.respond(interaction, responder, completions).await;
            }
            (Some(event), missing)
                if missing.is_none() || needs_no_permissions(interaction, &event.kind) =>
            {
                return self.handle(interaction, responder, &event).await;
            }
            (_, Some(refusal)) => refusal,
            (_, None) => say!(language(interaction), "discord-unknown"),
        };
        self.respond(interaction, responder, ephemeral(refusal))
            .await;
    }

    async fn handle(&self, interaction: &Interaction, responder: Responder, event: &Event) {
        let in_flight = self.in_flight.begin();
        let mut stored = pin!(self.dispatch(interaction, event).map(|handled| {
            handled
                .inspect(|_| in_flight.stored())
                .unwrap_or_else(|error| {
                    tracing::warn!(%error, "a Discord interaction could not be stored");
                    Answer::Notice(Dispatcher::try_again(&event.from))
                })
        }));
        let language = language(interaction);
        let answer = match timeout(STORE_TIMEOUT, &mut stored).await {
            // After any other kind of response, the token's `@original` would be that response, and
            // the tapped message could no longer be edited with it.
            Ok(answer) if matches!(event.kind, EventKind::Tap(_)) => {
                let seen = bare(InteractionResponseType::DeferredUpdateMessage);
                self.respond(interaction, responder, seen).await;
                answer
            }
            Ok(answer) => {
                let response = match answer {
                    Answer::Posted => thinking(posts_ephemerally(interaction, &event.kind)),
                    Answer::Notice(text) | Answer::ToPassOn(text) => ephemeral(text),
                    Answer::LiveBoard { .. }
                    | Answer::App { .. }
                    | Answer::Nothing
                    | Answer::RoleNeeded => ephemeral(say!(language, "discord-done")),
                };
                return self.respond(interaction, responder, response).await;
            }
            Err(_late) => {
                let waiting = ephemeral(say!(language, "discord-slow"));
                let ((), answer) = futures_util::future::join(
                    self.respond(interaction, responder, waiting),
                    stored,
                )
                .await;
                // With the original gone, the messenger sends a follow-up, or writes to the channel.
                let client = self.api.twilight.interaction(interaction.application_id);
                self.send(interaction, || client.delete_response(&interaction.token))
                    .await;
                answer
            }
        };
        if let Some((text, rows)) = self.private_answer(answer) {
            let Markdown { content, mentions } = Markdown::of(&Text::new(text));
            let client = self.api.twilight.interaction(interaction.application_id);
            let follow_up = || {
                client
                    .create_followup(&interaction.token)
                    .content(&content)
                    .components(&rows)
                    .allowed_mentions(Some(&mentions))
                    .flags(MessageFlags::EPHEMERAL)
            };
            self.send(interaction, follow_up).await;
        }
    }

    async fn dispatch(&self, interaction: &Interaction, event: &Event) -> store::Result<Answer> {
        let priority = Dispatcher::priority(event);
        let (visibility, title) = futures_util::future::join(
            self.visibility.get(&self.api, interaction, priority),
            server_name::look_up(&self.api, interaction, event),
        )
        .await;
        let mut event = event.clone();
        event.venue.title = title;
        event.venue.is_public = visibility.is_public;
        self.dispatcher.handle(&event).await
    }

    fn private_answer(&self, answer: Answer) -> Option<(String, Vec<Component>)> {
        let personal =
            |language: Language| say!(language, "live-personal-link", minutes = LINK_MINUTES);
        let (text, label, url) = match (answer, &self.board_links) {
            (Answer::Notice(text) | Answer::ToPassOn(text), _) => return Some((text, Vec::new())),
            (Answer::Posted | Answer::RoleNeeded | Answer::Nothing, _) => return None,
            (Answer::LiveBoard { language, .. } | Answer::App { language, .. }, None) => {
                return Some((say!(language, "dead-button"), Vec::new()));
            }
            (Answer::App { token, language }, Some(links)) => (
                personal(language),
                say!(language, "button-app"),
                links.home_link(&token, language.code()),
            ),
            (
                Answer::LiveBoard {
                    subject,
                    token,
                    language,
                },
                Some(links),
            ) => (
                match token {
                    Some(_) => personal(language),
                    None => say!(language, "live-watching-link"),
                },
                say!(language, "button-live-board"),
                links.link(subject, token.as_ref(), language.code()),
            ),
        };
        let link = ButtonBuilder::new(ButtonStyle::Link).label(label).url(url);
        let row = ActionRowBuilder::new().component(link.build()).build();
        Some((text, vec![row.into()]))
    }

    async fn complete(&self, event: Option<Event>) -> InteractionResponse {
        let mut moves = Vec::new();
        if let Some(event) = event
            && let EventKind::Command { arguments, .. } = &event.kind
            && let search = self
                .dispatcher
                .complete_move(&event.place, &event.from, arguments)
            && let Ok(Ok(found)) = timeout(STORE_TIMEOUT, search).await
        {
            moves = found;
        }
        let choices = moves.into_iter().map(|name| CommandOptionChoice {
            value: CommandOptionChoiceValue::String(name.clone()),
            name,
            name_localizations: None,
        });
        AutocompleteBuilder::new(choices.take(MOST_COMPLETIONS)).build()
    }

    async fn respond(
        &self,
        interaction: &Interaction,
        responder: Responder,
        response: InteractionResponse,
    ) {
        match responder {
            Responder::Callback => {
                let client = self.api.twilight.interaction(interaction.application_id);
                self.send(interaction, || {
                    client.create_response(interaction.id, &interaction.token, &response)
                })
                .await;
            }
            Responder::Http(respond) => {
                if respond.send(response).is_ok() {
                    tokio::time::sleep(RESPONSE_DELAY).await;
                } else {
                    // Discord has hung up.
                    self.pending.mark_expired(&interaction.token);
                }
            }
        }
    }

    /// Makes a call that answers an interaction. It is retried only briefly, as a late answer is useless.
    async fn send<R: TryIntoRequest>(&self, interaction: &Interaction, request: impl Fn() -> R) {
        if self.pending.is_expired(&interaction.token) {
            return;
        }
        let backoff = ConstantBuilder::new()
            .with_delay(RETRY_DELAY)
            .with_max_times(RETRIES);
        let sent =
            (|| self.api.call(request()))
                .retry(backoff)
                .adjust(|error, delay| match error {
                    ApiError::Limited(pause) if *pause < STORE_TIMEOUT => delay.and(Some(*pause)),
                    ApiError::Unavailable(_) => delay,
                    _ => delay.filter(|_| error.code() == Some(code::UNKNOWN_WEBHOOK)),
                });
        if let Err(error) = sent.await
            && error.code() != Some(code::ALREADY_ANSWERED)
        {
            if let Some(code::UNKNOWN_INTERACTION | code::UNKNOWN_WEBHOOK) = error.code() {
                self.pending.mark_expired(&interaction.token);
            }
            tracing::warn!(cause = ?error.to_string(), "a Discord interaction was not answered");
        }
    }
}

fn bare(kind: InteractionResponseType) -> InteractionResponse {
    InteractionResponse { kind, data: None }
}

/// A placeholder for the message that is on its way. It settles who will see that message.
fn thinking(is_ephemeral: bool) -> InteractionResponse {
    let data = InteractionResponseData {
        flags: Some(MessageFlags::EPHEMERAL),
        ..InteractionResponseData::default()
    };
    InteractionResponse {
        kind: InteractionResponseType::DeferredChannelMessageWithSource,
        data: is_ephemeral.then_some(data),
    }
}

/// An answer that only its person sees.
fn ephemeral(text: String) -> InteractionResponse {
    let Markdown { content, mentions } = Markdown::of(&Text::new(text));
    ChannelMessageBuilder::new()
        .content(content)
        .allowed_mentions(mentions)
        .flags(MessageFlags::EPHEMERAL)
        .build()
}
