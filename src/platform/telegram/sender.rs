//! Messages, as Telegram's calls.

use std::str::FromStr;

use async_trait::async_trait;
use futures_util::StreamExt;
use teloxide::RequestError;
use teloxide::net::Download;
use teloxide::prelude::*;
use teloxide::types::{
    FileId, InputFile, InputMedia, InputMediaAnimation, InputMediaDocument, InputMediaPhoto, Me,
    MessageId, ReplyParameters, ThreadId,
};

use super::api::{Api, says};
use super::darkroom::Darkroom;
use super::layout::{LONGEST_CAPTION, LONGEST_TEXT, Layout, NO_PREVIEW, keyboard};
use crate::chat::{ChatKind, Platform};
use crate::outbox::{Attachment, Budgets, Destination, Failure, Media, Message, Messenger};

pub(super) struct Sender {
    pub api: Api,
    pub darkroom: Darkroom,
    pub budgets: Budgets,
}

fn number<T: FromStr>(id: &str) -> Result<T, Failure> {
    let refused = |_| Failure::Refused(format!("{id:?} is not one of Telegram's ids"));
    id.parse().map_err(refused)
}

fn message_id(id: &str) -> Result<MessageId, Failure> {
    number(id).map(MessageId)
}

fn upload(attachment: Attachment) -> InputFile {
    InputFile::memory(attachment.bytes).file_name(attachment.name)
}

fn captioned(media: Media, file: InputFile, layout: Layout) -> InputMedia {
    let Layout { text, entities } = layout.within(LONGEST_CAPTION);
    macro_rules! build {
        ($kind:ident) => {
            $kind::new(file).caption(text).caption_entities(entities)
        };
    }
    match media {
        Media::Picture => InputMedia::Photo(build!(InputMediaPhoto)),
        Media::Animation => InputMedia::Animation(build!(InputMediaAnimation)),
        Media::Document => InputMedia::Document(build!(InputMediaDocument)),
    }
}

impl Sender {
    async fn me(&self) -> Result<&Me, Failure> {
        let me = self.api.me().await;
        me.map_err(|error| Failure::Unavailable(self.api.cause(&error)))
    }

    fn edited<T>(&self, result: Result<T, RequestError>) -> Result<(), Failure> {
        match result {
            Err(error) if !says(&error, "message is not modified") => Err(self.api.failure(&error)),
            _ => Ok(()),
        }
    }

    async fn send(
        &self,
        chat: ChatId,
        thread: Option<ThreadId>,
        reply_to: Option<MessageId>,
        layout: Layout,
        message: Message,
    ) -> Result<MessageId, RequestError> {
        let bot = &self.api.bot;
        // teloxide's requests share these fields, but no trait.
        macro_rules! placed {
            ($request:expr) => {{
                let mut request = $request;
                request.message_thread_id = thread;
                request.reply_parameters =
                    reply_to.map(|id| ReplyParameters::new(id).allow_sending_without_reply());
                request.reply_markup =
                    (!message.buttons.is_empty()).then(|| keyboard(&message.buttons).into());
                request.await.map(|sent| sent.id)
            }};
        }
        let Some(attachment) = message.attachment else {
            let Layout { text, entities } = layout.within(LONGEST_TEXT);
            let request = bot.send_message(chat, text).entities(entities);
            return placed!(request.link_preview_options(NO_PREVIEW));
        };
        let Layout { text, entities } = layout.within(LONGEST_CAPTION);
        macro_rules! with_caption {
            ($request:expr) => {
                placed!($request.caption(text).caption_entities(entities))
            };
        }
        match attachment.media {
            Media::Picture => with_caption!(bot.send_photo(chat, upload(attachment))),
            Media::Animation => with_caption!(bot.send_animation(chat, upload(attachment))),
            Media::Document => with_caption!(bot.send_document(chat, upload(attachment))),
        }
    }

    async fn edit_inline(&self, id: &str, message: Message) -> Result<(), Failure> {
        let (bot, me) = (&self.api.bot, self.me().await?);
        let buttons = keyboard(&message.buttons);
        let mut layout = Layout::default();
        if let Some(attachment) = message.attachment {
            if let Some(file) = self.darkroom.develop(attachment.bytes).await? {
                let layout = layout.write(&message.text, me);
                let media = captioned(Media::Picture, InputFile::file_id(file), layout);
                let edit = bot.edit_message_media_inline(id, media);
                return self.edited(edit.reply_markup(buttons).await);
            }
            layout = attachment.as_text.as_deref().map_or(layout, Layout::below);
        }
        let layout = layout.write(&message.text, me);
        let Layout { text, entities } = layout.clone().within(LONGEST_TEXT);
        let edit = bot.edit_message_text_inline(id, text).entities(entities);
        let edit = edit.disable_web_page_preview(true);
        match edit.reply_markup(buttons.clone()).await {
            // It got a picture while a storage chat worked, and cannot be posted anew.
            Err(error) if says(&error, "no text in the message") => {
                let Layout { text, entities } = layout.within(LONGEST_CAPTION);
                let edit = bot.edit_message_caption_inline(id).caption(text);
                self.edited(edit.caption_entities(entities).reply_markup(buttons).await)
            }
            result => self.edited(result),
        }
    }
}

#[async_trait]
impl Messenger for Sender {
    fn platform(&self) -> Platform {
        Platform::Telegram
    }

    fn budgets(&self) -> Option<Budgets> {
        Some(self.budgets)
    }

    async fn post(&self, to: Destination<'_>, message: Message) -> Result<String, Failure> {
        let chat = ChatId(number(to.address)?);
        let thread = to.thread.map(message_id).transpose()?.map(ThreadId);
        let reply_to = to.reply_to.map(message_id).transpose()?;
        let layout = Layout::default().write(&message.text, self.me().await?);
        let spare = thread.map(|_| (layout.clone(), message.clone()));
        let sent = match (
            self.send(chat, thread, reply_to, layout, message).await,
            spare,
        ) {
            // A game outlives its topic, in the forum's general one.
            (Err(error), Some((layout, message)))
                if says(&error, "thread not found") || says(&error, "topic_deleted") =>
            {
                self.send(chat, None, None, layout, message).await
            }
            (sent, _) => sent,
        };
        sent.map(|id| id.to_string())
            .map_err(|error| self.api.failure(&error))
    }

    async fn edit(&self, to: Destination<'_>, id: &str, message: Message) -> Result<(), Failure> {
        if to.kind == ChatKind::Inline {
            return self.edit_inline(id, message).await;
        }
        let (bot, chat, id) = (&self.api.bot, ChatId(number(to.address)?), message_id(id)?);
        let layout = Layout::default().write(&message.text, self.me().await?);
        let buttons = keyboard(&message.buttons);
        self.edited(match message.attachment {
            Some(attachment) => {
                let media = captioned(attachment.media, upload(attachment), layout);
                let edit = bot.edit_message_media(chat, id, media);
                edit.reply_markup(buttons).await
            }
            None => {
                let Layout { text, entities } = layout.within(LONGEST_TEXT);
                let edit = bot.edit_message_text(chat, id, text).entities(entities);
                let edit = edit.link_preview_options(NO_PREVIEW);
                edit.reply_markup(buttons).await
            }
        })
    }

    async fn strip(&self, to: Destination<'_>, id: &str) -> Result<(), Failure> {
        let bot = &self.api.bot;
        if to.kind == ChatKind::Inline {
            return self.edited(bot.edit_message_reply_markup_inline(id).await);
        }
        let (chat, id) = (ChatId(number(to.address)?), message_id(id)?);
        self.edited(bot.edit_message_reply_markup(chat, id).await)
    }

    async fn fetch(&self, handle: &str, most: usize) -> Result<Vec<u8>, Failure> {
        let file = self.api.bot.get_file(FileId(handle.to_owned())).await;
        let file = file.map_err(|error| self.api.failure(&error))?;
        let mut chunks = self.api.bot.download_file_stream(&file.path);
        let mut bytes = Vec::new();
        while bytes.len() <= most
            && let Some(chunk) = chunks.next().await
        {
            bytes.extend_from_slice(&chunk.map_err(|error| self.api.failure(&error.into()))?);
        }
        Ok(bytes)
    }
}
