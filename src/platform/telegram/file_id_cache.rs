//! Pictures for inline messages, which take no upload, only the id of a file that Telegram has.
//!
//! Each picture is first sent to one of the operator's storage chats, for the sake of its id.

use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::io::Cursor;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use image::{GrayImage, ImageFormat, Luma};
use teloxide::payloads::SendPhotoSetters;
use teloxide::requests::Requester;
use teloxide::types::{ChatId, FileId, InputFile};
use tokio::sync::OnceCell;
use tokio::time::{Instant, sleep_until, timeout};

use super::api::Api;
use super::settings::RateLimits;
use crate::blocking::off_thread;
use crate::outbox::Failure;

/// Openings, and the retries of an edit, show the same pictures again.
const CAPACITY: usize = 1024;
/// A minute, with room for uploads that bunch up on their way.
const RATE_WINDOW: Duration = Duration::from_secs(63);
/// How long a board waits for its picture before it goes as text: one turn of a channel's budget.
const UPLOAD_SLOT_TIMEOUT: Duration = Duration::from_millis(3500);
/// Leaves time for the edit itself before the outbox abandons the call.
const UPLOAD_TIMEOUT: Duration = Duration::from_secs(4);

pub(super) enum Uploaded {
    Picture(FileId),
    /// A plain strip. An inline message cannot lose its picture, so this takes an old board's place.
    Placeholder(FileId),
}

pub(super) struct FileIdCache {
    api: Api,
    chats: Vec<(ChatId, Option<DefaultDirectRateLimiter>)>,
    /// By the hash of the picture, newest last.
    known: Mutex<VecDeque<(u64, FileId)>>,
    hasher: RandomState,
    placeholder: OnceCell<FileId>,
}

fn draw_placeholder() -> Vec<u8> {
    let mut png = Cursor::new(Vec::new());
    GrayImage::from_pixel(800, 50, Luma([128]))
        .write_to(&mut png, ImageFormat::Png)
        .expect("a small picture can be written to memory");
    png.into_inner()
}

impl FileIdCache {
    pub(super) fn new(api: Api, chats: &[ChatId], limits: Option<RateLimits>) -> Self {
        let limiter = |chat: ChatId, limits: RateLimits| {
            let rate = match chat.is_user() {
                true => limits.private_per_minute,
                false => limits.group_per_minute,
            };
            Quota::with_period(RATE_WINDOW / rate.get()).map(RateLimiter::direct)
        };
        let limited = |&chat| (chat, limits.and_then(|limits| limiter(chat, limits)));
        Self {
            api,
            chats: chats.iter().map(limited).collect(),
            known: Mutex::default(),
            hasher: RandomState::new(),
            placeholder: OnceCell::new(),
        }
    }

    /// The id of the picture or, if no storage chat takes it soon, of a placeholder. Nothing, if no
    /// storage chat has taken anything since the start.
    pub(super) async fn get(&self, picture: &[u8]) -> Result<Option<Uploaded>, Failure> {
        // The placeholder goes first: it is needed just when uploads fail.
        let placeholder = match self
            .placeholder
            .get_or_try_init(|| self.upload_placeholder())
            .await
        {
            Ok(id) => id,
            Err(Some(passing)) => return Err(passing),
            Err(None) => return Ok(None),
        };
        Ok(Some(match self.file_id(picture).await {
            Some(id) => Uploaded::Picture(id),
            None => Uploaded::Placeholder(placeholder.clone()),
        }))
    }

    async fn file_id(&self, picture: &[u8]) -> Option<FileId> {
        let hash = self.hasher.hash_one(picture);
        if let Some((_, id)) = self.known().iter().find(|(known, _)| *known == hash) {
            return Some(id.clone());
        }
        let chat = self.free_chat().await?;
        let upload = timeout(UPLOAD_TIMEOUT, self.upload(chat, picture));
        let id = upload.await.ok()?.ok()?;
        let mut known = self.known();
        known.push_back((hash, id.clone()));
        if known.len() > CAPACITY {
            known.pop_front();
        }
        Some(id)
    }

    /// The error is a failure that will pass, or nothing if every chat refuses for good.
    async fn upload_placeholder(&self) -> Result<FileId, Option<Failure>> {
        let png = off_thread(draw_placeholder).await;
        let mut passing = None;
        for (chat, _) in &self.chats {
            match self.upload(*chat, &png).await {
                Ok(id) => return Ok(id),
                Err(failure @ (Failure::Wait(_) | Failure::Unavailable(_))) => {
                    passing = Some(failure)
                }
                Err(_) => {}
            }
        }
        Err(passing)
    }

    async fn upload(&self, chat: ChatId, picture: &[u8]) -> Result<FileId, Failure> {
        let file = InputFile::memory(picture.to_vec()).file_name("board.png");
        let upload = self.api.bot.send_photo(chat, file);
        let sent = upload.disable_notification(true).await;
        let message = sent.map_err(|error| self.api.failure(&error)).inspect_err(|cause| {
            if !matches!(cause, Failure::Wait(_) | Failure::Unavailable(_)) {
                tracing::warn!(%cause, %chat, "an inline board goes as text. Let the bot post in TELEGRAM_STORAGE_CHAT");
            }
        })?;
        let sizes = message.photo().unwrap_or_default().iter();
        let largest = sizes.max_by_key(|size| size.width);
        let missing = || Failure::Refused("the upload came back with no photo".to_owned());
        largest.map(|size| size.file.id.clone()).ok_or_else(missing)
    }

    fn known(&self) -> MutexGuard<'_, VecDeque<(u64, FileId)>> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The first chat whose budget has room, now or within [`UPLOAD_SLOT_TIMEOUT`].
    async fn free_chat(&self) -> Option<ChatId> {
        let deadline = Instant::now() + UPLOAD_SLOT_TIMEOUT;
        loop {
            let mut waits = Vec::new();
            for (chat, limiter) in &self.chats {
                let wait = limiter.as_ref().and_then(|limiter| {
                    let refusal = limiter.check().err()?;
                    Some(refusal.wait_time_from(limiter.clock().now()))
                });
                match wait {
                    Some(wait) => waits.push(wait),
                    None => return Some(*chat),
                }
            }
            let soonest = Instant::now() + waits.into_iter().min()?;
            sleep_until(Some(soonest).filter(|&soonest| soonest <= deadline)?).await;
        }
    }
}
