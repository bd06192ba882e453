//! What no bot can do without: a picture drawn and sent, and a write synced to the disk.

use std::io::{Seek, Write};
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use damka::render::{Frame, Trail};
use damka::rules::Variant;
use teloxide::prelude::*;
use teloxide::types::{InputFile, InputMedia, InputMediaPhoto, MessageId};
use tokio::task::JoinSet;

use crate::telegram::{TOKEN, Telegram};

/// Boards like those of the stores: each variant, up to 40 plies in.
fn frames() -> Vec<Frame> {
    let (mut rng, mut frames) = (fastrand::Rng::with_seed(1), Vec::new());
    for variant in Variant::MAIN {
        let mut position = variant.start();
        for _ in 0..40 {
            let Some(mv) = rng.choice(position.legal_moves()) else {
                break;
            };
            let mut frame = Frame::new(position.play(mv));
            frame.trails.push(Trail::new(&position, mv));
            position = frame.position;
            frames.push(frame);
        }
    }
    rng.shuffle(&mut frames);
    frames
}

/// The time of each picture, when `senders` draw and send them with the bot's own libraries.
pub async fn pictures(senders: usize, span: Duration) -> Result<Vec<Duration>> {
    let mut telegram = Telegram::start().await?;
    let client = teloxide::net::default_reqwest_settings()
        .no_proxy()
        .build()?;
    let bot = Bot::with_client(TOKEN, client).set_api_url(telegram.url.parse()?);
    let frames = Arc::new(frames());
    let send_all = async move {
        let (mut tasks, end) = (JoinSet::new(), Instant::now() + span);
        for _ in 0..senders {
            tasks.spawn(send_until(bot.clone(), Arc::clone(&frames), end));
        }
        let times: Result<Vec<_>> = tasks.join_all().await.into_iter().collect();
        Ok(times?.concat())
    };
    // On threads of their own, as the bot's are.
    let mut sending =
        tokio::task::spawn_blocking(|| tokio::runtime::Runtime::new()?.block_on(send_all));
    loop {
        tokio::select! {
            times = &mut sending => return times?,
            shown = telegram.next() => drop(shown?),
        }
    }
}

async fn send_until(bot: Bot, frames: Arc<Vec<Frame>>, end: Instant) -> Result<Vec<Duration>> {
    let mut times = Vec::new();
    for frame in frames.iter().cycle().take_while(|_| Instant::now() < end) {
        let started = Instant::now();
        let picture = InputMediaPhoto::new(InputFile::memory(frame.png()).file_name("board.png"));
        (bot.edit_message_media(ChatId(1), MessageId(1), InputMedia::Photo(picture))).await?;
        times.push(started.elapsed());
    }
    Ok(times)
}

/// The times of a page written and synced, again and again.
pub fn syncs(dir: &Path) -> Result<Vec<Duration>> {
    let mut file = tempfile::tempfile_in(dir)?;
    let sync = |_| {
        let started = Instant::now();
        file.rewind()?;
        file.write_all(&[1; 4096])?;
        file.sync_all()?;
        Ok(started.elapsed())
    };
    (0..200).map(sync).collect()
}
