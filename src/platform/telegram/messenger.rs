//! Messages, as Telegram's calls.

use std::str::FromStr;

use async_trait::async_trait;
use futures_util::StreamExt;
use teloxide::RequestError;
use teloxide::net::Download;
use teloxide::prelude::*;
use teloxide::types::{
    FileId, InlineKeyboardMarkup, InputFile, InputMedia, InputMediaAnimation, InputMediaDocument,
    InputMediaPhoto, Me, MessageId, ReplyParameters, ThreadId,
};

use super::api::{Api, error_contains, is_media_forbidden};
use super::file_id_cache::{FileIdCache, Uploaded};
use super::layout::{LONGEST_CAPTION, LONGEST_TEXT, Layout, NO_PREVIEW, keyboard};
use crate::chat::{ChatKind, Platform};
use crate::outbox::{Attachment, Budgets, Destination, Failure, Media, Message, Messenger};
use crate::service::people::links::BoardLinks;

pub(super) struct TelegramMessenger {
    pub api: Api,
    pub file_ids: FileIdCache,
    pub budgets: Budgets,
    pub board_links: Option<BoardLinks>,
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

/// A message in Telegram's form.
#[derive(Clone)]
struct Draft {
    layout: Layout,
    attachment: Option<Attachment>,
    buttons: InlineKeyboardMarkup,
}

impl Draft {
    fn new(message: Message, me: &Me, links: Option<&BoardLinks>, kind: ChatKind) -> Self {
        let buttons = keyboard(&message, me, links, kind);
        Self {
            layout: Layout::new(&message.text, me),
            attachment: message.attachment,
            buttons,
        }
    }

    /// Gives up the attachment. A board stays, as text.
    fn replace_file_with_text(&mut self) {
        if let Some(board) = self.attachment.take().and_then(|file| file.as_text) {
            self.layout.put_below(&board);
        }
    }

    /// Whether an error comes from a group whose admins allow no pictures, or no files.
    fn is_file_forbidden(&self, error: &RequestError) -> bool {
        self.attachment.is_some() && is_media_forbidden(error)
    }
}

impl TelegramMessenger {
    async fn draft(&self, message: Message, kind: ChatKind) -> Result<Draft, Failure> {
        match self.api.me().await {
            Ok(me) => Ok(Draft::new(message, me, self.board_links.as_ref(), kind)),
            Err(error) => Err(Failure::Unavailable(self.api.cause(&error))),
        }
    }

    fn edited<T>(&self, result: Result<T, RequestError>) -> Result<(), Failure> {
        match result {
            Err(error) if !error_contains(&error, "message is not modified") => {
                Err(self.api.failure(&error))
            }
            _ => Ok(()),
        }
    }

    async fn send(
        &self,
        chat: ChatId,
        thread: Option<ThreadId>,
        reply_to: Option<MessageId>,
        draft: Draft,
    ) -> Result<MessageId, RequestError> {
        let (bot, layout) = (&self.api.bot, draft.layout);
        // teloxide's requests share these fields, but no trait.
        macro_rules! placed {
            ($request:expr) => {{
                let mut request = $request;
                request.message_thread_id = thread;
                request.reply_parameters =
                    reply_to.map(|id| ReplyParameters::new(id).allow_sending_without_reply());
                request.reply_markup =
                    (!draft.buttons.inline_keyboard.is_empty()).then(|| draft.buttons.into());
                request.await.map(|sent| sent.id)
            }};
        }
        let Some(attachment) = draft.attachment else {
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

    async fn rewrite(&self, chat: ChatId, id: MessageId, draft: Draft) -> Result<(), RequestError> {
        let bot = &self.api.bot;
        let Some(attachment) = draft.attachment else {
            let Layout { text, entities } = draft.layout.within(LONGEST_TEXT);
            let edit = bot.edit_message_text(chat, id, text).entities(entities);
            let edit = edit.link_preview_options(NO_PREVIEW);
            return edit.reply_markup(draft.buttons).await.map(drop);
        };
        let media = captioned(attachment.media, upload(attachment), draft.layout);
        let edit = bot.edit_message_media(chat, id, media);
        edit.reply_markup(draft.buttons).await.map(drop)
    }

    async fn edit_inline(&self, id: &str, mut draft: Draft) -> Result<(), Failure> {
        let bot = &self.api.bot;
        let uploaded = match &draft.attachment {
            Some(picture) => self.file_ids.get(&picture.bytes).await?,
            None => None,
        };
        if !matches!(uploaded, Some(Uploaded::Picture(_))) {
            draft.replace_file_with_text();
        }
        // An edit of the text alone would leave an old picture standing, with no error.
        if let Some(Uploaded::Picture(file) | Uploaded::Placeholder(file)) = uploaded {
            let media = captioned(Media::Picture, InputFile::file_id(file), draft.layout);
            let edit = bot.edit_message_media_inline(id, media);
            return self.edited(edit.reply_markup(draft.buttons).await);
        }
        let Layout { text, entities } = draft.layout.within(LONGEST_TEXT);
        let edit = bot.edit_message_text_inline(id, text).entities(entities);
        let edit = edit.disable_web_page_preview(true);
        self.edited(edit.reply_markup(draft.buttons).await)
    }
}

#[async_trait]
impl Messenger for TelegramMessenger {
    fn platform(&self) -> Platform {
        Platform::Telegram
    }

    fn budgets(&self) -> Option<Budgets> {
        Some(self.budgets)
    }

    async fn post(&self, to: Destination<'_>, message: Message) -> Result<String, Failure> {
        let chat = ChatId(number(to.address)?);
        let mut thread = to.thread.map(message_id).transpose()?.map(ThreadId);
        let reply_to = to.reply_to.map(message_id).transpose()?;
        let mut draft = self.draft(message, to.kind).await?;
        loop {
            let error = match self.send(chat, thread, reply_to, draft.clone()).await {
                Ok(id) => return Ok(id.to_string()),
                Err(error) => error,
            };
            let lost_its_topic = error_contains(&error, "thread not found")
                || error_contains(&error, "topic_deleted");
            if thread.is_some() && lost_its_topic {
                // A game goes on in the forum's general topic.
                thread = None;
            } else if draft.is_file_forbidden(&error) {
                draft.replace_file_with_text();
            } else {
                return Err(self.api.failure(&error));
            }
        }
    }

    async fn edit(&self, to: Destination<'_>, id: &str, message: Message) -> Result<(), Failure> {
        let mut draft = self.draft(message, to.kind).await?;
        if to.kind == ChatKind::Inline {
            // It cannot be posted anew, and Telegram sometimes disowns one for a moment.
            return self
                .edit_inline(id, draft)
                .await
                .map_err(|failure| match failure {
                    Failure::MessageGone => {
                        Failure::Refused("the inline message is not found".to_owned())
                    }
                    other => other,
                });
        }
        let (chat, id) = (ChatId(number(to.address)?), message_id(id)?);
        match self.rewrite(chat, id, draft.clone()).await {
            Err(error) if draft.is_file_forbidden(&error) => {
                draft.replace_file_with_text();
                self.edited(self.rewrite(chat, id, draft).await)
            }
            result => self.edited(result),
        }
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
