//! Pictures for inline messages, which take no upload, only the id of a file that Telegram has.
//!
//! Each picture is first sent to one of the operator's storage chats, for the sake of its id.

use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use teloxide::payloads::SendPhotoSetters;
use teloxide::requests::Requester;
use teloxide::types::{ChatId, FileId, InputFile};

use super::api::Api;
use super::settings::Pace;
use crate::outbox::Failure;

/// Openings, and the retries of an edit, show the same pictures again.
const REMEMBERED: usize = 1024;
/// A minute, with room for uploads that bunch up on their way.
const LONG_MINUTE: Duration = Duration::from_secs(63);

pub(super) struct Darkroom {
    api: Api,
    chats: Vec<(ChatId, Option<DefaultDirectRateLimiter>)>,
    /// By the hash of the picture, newest last.
    known: Mutex<VecDeque<(u64, FileId)>>,
    hasher: RandomState,
}

impl Darkroom {
    pub(super) fn new(api: Api, chats: &[ChatId], pace: Option<Pace>) -> Self {
        let limiter = |chat: ChatId, pace: Pace| {
            let rate = match chat.is_user() {
                true => pace.private_per_minute,
                false => pace.group_per_minute,
            };
            Quota::with_period(LONG_MINUTE / rate.get()).map(RateLimiter::direct)
        };
        let paced = |&chat| (chat, pace.and_then(|pace| limiter(chat, pace)));
        Self {
            api,
            chats: chats.iter().map(paced).collect(),
            known: Mutex::default(),
            hasher: RandomState::new(),
        }
    }

    /// The picture's id, or nothing if no storage chat is set or the one whose turn it is refuses.
    pub(super) async fn develop(&self, picture: &[u8]) -> Result<Option<FileId>, Failure> {
        let hash = self.hasher.hash_one(picture);
        if let Some((_, id)) = self.known().iter().find(|(known, _)| *known == hash) {
            return Ok(Some(id.clone()));
        }
        let Some(chat) = self.free_chat()? else {
            return Ok(None);
        };
        let file = InputFile::memory(picture.to_vec()).file_name("board.png");
        let upload = self.api.bot.send_photo(chat, file);
        let sent = upload.disable_notification(true).await;
        let message = match sent.map_err(|error| self.api.failure(&error)) {
            Ok(message) => message,
            Err(passing @ (Failure::Wait(_) | Failure::Unavailable(_))) => return Err(passing),
            Err(cause) => {
                tracing::warn!(%cause, %chat, "an inline board goes as text. Let the bot post in TELEGRAM_STORAGE_CHAT");
                return Ok(None);
            }
        };
        let sizes = message.photo().unwrap_or_default().iter();
        let largest = sizes.max_by_key(|size| size.width);
        let id = largest.map(|size| size.file.id.clone());
        let mut known = self.known();
        known.extend(id.clone().map(|id| (hash, id)));
        if known.len() > REMEMBERED {
            known.pop_front();
        }
        Ok(id)
    }

    fn known(&self) -> MutexGuard<'_, VecDeque<(u64, FileId)>> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The first chat whose budget has room.
    fn free_chat(&self) -> Result<Option<ChatId>, Failure> {
        let mut waits = Vec::new();
        for (chat, limiter) in &self.chats {
            let wait = limiter.as_ref().and_then(|limiter| {
                let refusal = limiter.check().err()?;
                Some(refusal.wait_time_from(limiter.clock().now()))
            });
            match wait {
                Some(wait) => waits.push(wait),
                None => return Ok(Some(*chat)),
            }
        }
        let soonest = waits.into_iter().min();
        soonest.map_or(Ok(None), |wait| Err(Failure::Wait(wait)))
    }
}
