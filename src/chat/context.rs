//! One event while it is being handled: its transaction, its person, its chat, and the ways to
//! answer it.

use std::time::Duration;

use super::error::{Handled, Prepared, Stop};
use super::input::callback_data::CallbackData;
use super::output::view_spec::ViewSpec;
use super::permissions;
use super::rate_limits::MOST_WAITING_MESSAGES;
use super::{Answer, Event, EventKind, RateLimits};
use crate::blocking::off_thread;
use crate::game::{GameId, PlayerId, Subject};
use crate::i18n::{Language, say};
use crate::model::Player;
use crate::preferences::Preferences;
use crate::service::actor::Actor;
use crate::service::clubs::settings as clubs;
use crate::service::events::tournaments;
use crate::service::people::{focus, players, sharing};
use crate::service::play::games::Seated;
use crate::service::{GameService, Reader, Refusal, Transaction};
use crate::store;
use crate::store::messages::{Chat, ChatKind, NewMessage, OutboxMessage, new_id};

pub(super) struct Context<'a> {
    pub tx: Transaction,
    pub event: &'a Event,
    pub player: Player,
    /// The person's own, under the defaults of the club.
    pub settings: Preferences,
    pub chat: Chat,
    pub actor: Actor,
    /// The actor, for what they only look at.
    pub reader: Reader,
    /// The language of notices: the person's own if only they will see them, else the chat's.
    pub language: Language,

    /// The game or puzzle that the event turned out to be about. A reply to a notice means it too.
    pub meant: Option<Subject>,
    /// The results of [`Self::prepare`] in this event's earlier attempts.
    pub prepared: &'a [Prepared],
    limits: Option<&'a RateLimits>,
    answer: Answer,
}

impl<'a> Context<'a> {
    pub(super) async fn open(
        mut tx: Transaction,
        event: &'a Event,
        limits: Option<&'a RateLimits>,
    ) -> store::Result<Self> {
        let Event { place, from, .. } = event;
        let (name, own_game) = (from.tidy_name(), from.language().own_game());
        let player =
            players::register(&mut tx, place.platform, &from.account, &name, own_game).await?;
        let owner = (place.kind == ChatKind::Private).then_some(player.id);

        let writes_first = place.platform.lets_the_bot_write_first();
        if writes_first && owner.is_some() {
            let chats = tx.chats();
            chats
                .mark_opened(place.platform, player.id, &place.address)
                .await?;
        }

        let (id, known, club) = if place.kind == ChatKind::Group {
            let (address, venue) = ((place.platform, &*place.address), &event.venue);
            let group = clubs::of_group(&mut tx, address, venue.server.as_deref(), venue.is_public);
            let mut group = group.await?;
            if let Some(title) = venue.tidy_title() {
                clubs::follow_title(&mut tx, &mut group.club, title).await?;
            }
            (group.id, group.chat, Some(group.club))
        } else {
            let known = tx.chats().find(place.platform, &place.address).await?;
            (
                known.as_ref().map_or_else(new_id, |chat| chat.id),
                known,
                None,
            )
        };
        let mut settings = Preferences::of(&player);
        let spoken = club
            .as_ref()
            .and_then(|club| club.settings.language.as_deref());
        let spoken = spoken
            .or(known.as_ref().map(|chat| &*chat.language))
            .map(Language::of);
        // Platforms leave the app's language out of some events.
        let app = from.locale.as_deref().map(Language::of);
        let own = settings.language.or(app).or(spoken).unwrap_or_default();
        let language = spoken.filter(|_| owner.is_none()).unwrap_or(own);
        let chat = Chat {
            id,
            platform: place.platform,
            address: place.address.clone(),
            kind: place.kind,
            owner,
            language: language.code().to_owned(),
            closed: false,
        };
        if known.as_ref() != Some(&chat) {
            tx.chats().save(&chat).await?;
        }
        if writes_first && owner.is_none() {
            let chats = tx.chats();
            chats
                .add_unopened(place.platform, player.id, own.code())
                .await?;
        }
        if owner.is_some() && known.as_ref().is_none_or(|known| known.closed) {
            tournaments::became_reachable(&mut tx, player.id).await?;
        }
        if known.is_some_and(|known| known.closed) {
            tx.outbox().refresh_live(chat.id).await?;
        }
        let language = if event.answers_privately {
            own
        } else {
            language
        };
        let actor = permissions::actor(event, player.id, chat.id, club);
        if let Some(club) = &actor.club {
            settings.follow(&club.settings);
        }
        Ok(Self {
            tx,
            event,
            reader: Reader::of(&actor),
            actor,
            player,
            settings,
            chat,
            language,

            meant: None,
            prepared: &[],
            limits,
            answer: Answer::Nothing,
        })
    }

    pub(super) async fn close(mut self) -> store::Result<Answer> {
        if let Some((message, ticket)) = self
            .event
            .message
            .as_ref()
            .zip(self.event.edit_ticket.as_ref())
        {
            self.tx
                .outbox()
                .set_ticket(self.chat.id, message, ticket)
                .await?;
        }
        self.tx.commit().await?;
        Ok(self.answer)
    }

    /// Gives the result of work that is too slow for a transaction, such as parsing a game.
    ///
    /// The first call stops the handler. The dispatcher rolls the transaction back, does the work,
    /// and runs the handler again, and then a call with the same `key` finds the result. So the key
    /// must name whatever the work depends on that could change in between. Unless the work is
    /// quick, the platform is told, so that other chats do not wait for it.
    pub(super) fn prepare<K, T, F>(
        &self,
        key: K,
        work: impl FnOnce(GameService) -> F + Send + Sync + 'static,
    ) -> Handled<T>
    where
        K: PartialEq + Send + Sync + 'static,
        T: Clone + Send + Sync + 'static,
        F: Future<Output = Handled<T>> + Send,
    {
        let mut done = (self.prepared.iter()).filter_map(|done| done.downcast_ref::<(K, T)>());
        if let Some((_, result)) = done.find(|(done, _)| *done == key) {
            return Ok(result.clone());
        }
        let language = self.language;
        Err(Stop::Unprepared(Box::new(move |service| {
            Box::pin(async move {
                let result = work(service).await.map_err(|stop| stop.worded(language))?;
                Ok(Box::new((key, result)) as Prepared)
            })
        })))
    }

    /// Like [`Self::prepare`], for work that only computes. It runs off the async threads.
    pub(super) fn compute<K, T>(
        &self,
        key: K,
        work: impl FnOnce() -> Handled<T> + Send + Sync + 'static,
    ) -> Handled<T>
    where
        K: PartialEq + Send + Sync + 'static,
        T: Clone + Send + Sync + 'static,
    {
        self.prepare(key, |_| off_thread(work))
    }

    pub(super) fn chat_language(&self) -> Language {
        Language::of(&self.chat.language)
    }

    pub(super) fn is_private(&self) -> bool {
        self.chat.kind == ChatKind::Private
    }

    /// Locks a game in which the person plays.
    pub(super) async fn seated(&mut self, game: GameId) -> Handled<Seated> {
        Ok(Seated::lock(&mut self.tx, game, &self.actor).await?)
    }

    /// The refusal for a button that leads nowhere: forged, or from something long gone.
    pub(super) fn dead_button(&self) -> Stop {
        Refusal::NotFound.into()
    }

    /// Refuses anybody but the person for whom a menu was opened.
    pub(super) fn must_be(&self, player: PlayerId) -> Handled {
        if self.player.id == player {
            Ok(())
        } else {
            Err(Stop::Refused(say!(self.language, "not-your-menu")))
        }
    }

    /// The outbox's row for the message whose button was tapped.
    pub(super) async fn tapped(&mut self) -> store::Result<Option<OutboxMessage>> {
        match &self.event.message {
            Some(tapped) => self.tx.outbox().sent_as(self.chat.id, tapped).await,
            None => Ok(None),
        }
    }

    /// Ignores a tap that only repeats the person's last, for a button whose every tap makes something new.
    pub(super) async fn once(&mut self, tap: &CallbackData) -> Handled {
        let pressed = format!(
            "{} {tap}",
            self.event.message.as_deref().unwrap_or_default()
        );
        match focus::is_double_tap(&mut self.tx, &self.actor, &pressed).await? {
            true => Err(Stop::Ignored),
            false => Ok(()),
        }
    }

    pub(super) fn answer_with(&mut self, answer: Answer) {
        self.answer = answer;
    }

    /// Explains something to the person, privately where the platform can.
    pub(super) async fn tell(&mut self, text: String) -> store::Result<()> {
        if self.event.answers_privately {
            self.answer = Answer::Notice(text);
        } else if !self.is_backed_up(2).await? {
            let reply_to = self.event.message.clone().filter(|_| !self.is_private());
            self.add(NewMessage {
                spec: ViewSpec::Notice(text).json(),
                about: self.meant,
                reply_to,
                ..NewMessage::default()
            })
            .await?;
        }
        Ok(())
    }

    pub(super) async fn tell_once(&mut self, text: String) -> store::Result<()> {
        let is_free = self.event.answers_privately;
        if is_free
            || self
                .limits
                .is_none_or(|limits| limits.may_post_refusal(self.player.id))
        {
            self.tell(text).await?;
        }
        Ok(())
    }

    /// Posts a message that follows nothing.
    pub(super) async fn post(&mut self, spec: &ViewSpec) -> Handled {
        self.make_room().await?;
        Ok(self
            .add(NewMessage {
                spec: spec.json(),
                priority: spec.priority(),
                about: spec.about(),
                ..NewMessage::default()
            })
            .await?)
    }

    /// Posts the live message of a subject at the bottom of the chat, and retires the old one.
    pub(super) async fn post_live(
        &mut self,
        subject: Subject,
        spec: &ViewSpec,
        delay: Duration,
    ) -> Handled {
        if self.chat.kind == ChatKind::Inline {
            return Err(self.dead_button());
        }
        let old = self.tx.outbox().about_in(subject, self.chat.id).await?;
        self.add(NewMessage {
            subject: Some(subject),
            spec: spec.json(),
            delay,
            ..NewMessage::default()
        })
        .await?;
        if let Some(old) = old {
            let stripped = ViewSpec::Stripped.json();
            self.tx.outbox().supersede(old.id, &stripped).await?;
        }
        Ok(())
    }

    /// Like [`Self::post_live`], for a game or an analysis. In a group, anybody may then watch it.
    pub(super) async fn post_board(
        &mut self,
        subject: Subject,
        spec: &ViewSpec,
        delay: Duration,
    ) -> Handled {
        if !self.is_private() {
            sharing::show(&mut self.tx, &self.actor, subject).await?;
        }
        self.post_live(subject, spec, delay).await
    }

    /// Turns the message whose button was tapped into another.
    pub(super) async fn replace(&mut self, spec: &ViewSpec) -> Handled {
        let tapped = self
            .event
            .message
            .clone()
            .filter(|_| matches!(self.event.kind, EventKind::Tap(_)));
        let message = tapped
            .filter(|_| self.chat.kind != ChatKind::Inline)
            .ok_or_else(|| self.dead_button())?;
        match self
            .tx
            .outbox()
            .lock_sent_as(self.chat.id, &message)
            .await?
        {
            // Only forged data asks to paint over a live board.
            Some(row) if row.subject.is_some() => return Err(self.dead_button()),
            Some(row) => self.tx.outbox().rewrite(row.id, None, &spec.json()).await?,
            None => {
                let thread = self.event.place.thread.clone();
                let row = NewMessage {
                    spec: spec.json(),
                    sent_as: Some(message),
                    about: spec.about(),
                    thread,
                    ..NewMessage::default()
                };
                self.tx.outbox().add(self.chat.id, row).await?;
            }
        }
        Ok(())
    }

    /// Records what the person has acted on, which their typed commands then mean.
    pub(super) async fn focus_on(&mut self, subject: Subject) -> store::Result<()> {
        if self.player.focus.replace(subject) != Some(subject) {
            focus::set(&mut self.tx, &self.actor, subject).await?;
        }
        Ok(())
    }

    /// Refuses to add to a chat that already waits for many messages.
    pub(super) async fn make_room(&mut self) -> Handled {
        if self.chat.kind == ChatKind::Inline {
            return Err(self.dead_button());
        }
        if self.is_backed_up(1).await? {
            Err(Stop::Limited(say!(self.language, "chat-busy")))
        } else {
            Ok(())
        }
    }

    /// Whether the messages waiting for this chat have reached a multiple of their limit.
    async fn is_backed_up(&mut self, times: i64) -> store::Result<bool> {
        if self.limits.is_none() {
            return Ok(false);
        }
        Ok(self.tx.outbox().count_unsent(self.chat.id).await? >= times * MOST_WAITING_MESSAGES)
    }

    async fn add(&mut self, mut message: NewMessage) -> store::Result<()> {
        message.thread.clone_from(&self.event.place.thread);
        if self.answer == Answer::Nothing {
            self.answer = Answer::Posted;
            message.ticket.clone_from(&self.event.post_ticket);
        }
        self.tx.outbox().add(self.chat.id, message).await
    }
}
