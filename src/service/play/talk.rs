//! Lines that a player sends to an opponent. A line goes to the opponent alone, never to a group.
//!
//! It is announced in one place. For somebody who is signed in to the app it is held for a few
//! seconds, in which a page that is in sight takes it. Otherwise their chat posts it. With no chat,
//! it is held until they open the app.

use std::time::Duration;

use serde::Deserialize;

use crate::game::{Game, GameId, Id, PlayerId};
use crate::model::{Block, LineStatus, Phrase, Player, TalkLine};
use crate::service::actor::Actor;
use crate::service::people::blocks;
use crate::service::{Change, Reader, Refusal, Result, Transaction};
use crate::store::{self, new_id, unix_millis};

/// In characters.
pub(crate) const LONGEST_LINE: usize = 200;
/// Of a longer conversation, only the end is shown.
pub(in crate::service) const LINES_SHOWN: u32 = 100;
const HELD_FOR_THE_APP: Duration = Duration::from_secs(3);
/// The chat waits this much longer, so that a take made at the last moment has been committed.
const TIME_TO_COMMIT: Duration = Duration::from_secs(1);

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Words {
    Text(String),
    Phrase(Phrase),
}

impl From<TalkLine> for Words {
    fn from(line: TalkLine) -> Self {
        line.phrase.map_or(Self::Text(line.text), Self::Phrase)
    }
}

/// The games whose opponents a player may mean: their running games against people or, with none,
/// the last that they finished.
pub(crate) async fn games(tx: &mut Transaction, actor: &Actor) -> store::Result<Vec<Game>> {
    let player = actor.player;
    let running = tx.db.games().running_against_people(player).await?;
    match running.is_empty() {
        true => Ok(Vec::from_iter(
            tx.db.games().last_against_person(player).await?,
        )),
        false => Ok(running),
    }
}

pub(crate) fn must_fit(text: &str) -> Result<()> {
    match (1..=LONGEST_LINE).contains(&text.trim().chars().count()) {
        true => Ok(()),
        false => Err(Refusal::LineLength { most: LONGEST_LINE }.into()),
    }
}

pub(crate) async fn say(
    tx: &mut Transaction,
    actor: &Actor,
    game: GameId,
    text: &str,
) -> Result<()> {
    send(tx, actor, game, Words::Text(text.to_owned())).await
}

pub(crate) async fn send(
    tx: &mut Transaction,
    actor: &Actor,
    game: GameId,
    words: Words,
) -> Result<()> {
    let author = actor.player;
    if let Words::Text(text) = &words {
        must_fit(text)?;
    }
    let to = blocks::opponent(tx.db.games().get(game).await?.as_ref(), author)?;
    if tx.db.players().get(to).await?.account.is_none() {
        return Err(Refusal::OpponentGone.into());
    } else if !tx.can_reach(to).await? && !tx.db.presence().may_be_in_app(to).await? {
        return Err(Refusal::OpponentOutOfReach.into());
    } else if !tx.admits_line(author) {
        return Err(Refusal::TooManyLines.into());
    }
    // The author is not told of a mute, which would only invite another way round it.
    if tx.db.blocks().get(to, author).await?.is_some() {
        add(tx, author, Some(game), words, LineStatus::Muted).await?;
        return Ok(());
    }
    let line = add(tx, author, Some(game), words, LineStatus::Sent).await?;
    tx.db.lines().hold(line, to, i64::MAX).await?;
    Ok(tx.notify(Change::Said { line, game, to }).await?)
}

/// The reader's chat is going to post a new line, unless their app takes it first. Gives the time
/// that the chat has to wait.
pub(crate) async fn pass_to_chat(
    tx: &mut Transaction,
    line: Id<TalkLine>,
    reader: PlayerId,
) -> store::Result<Duration> {
    let (until, wait) = match tx.db.presence().may_be_in_app(reader).await? {
        true => (
            unix_millis() + HELD_FOR_THE_APP.as_millis() as i64,
            HELD_FOR_THE_APP + TIME_TO_COMMIT,
        ),
        false => (0, Duration::ZERO),
    };
    tx.db.lines().hold(line, reader, until).await?;
    Ok(wait)
}

/// Whether [`take_news`] would give anything.
pub(crate) async fn has_news(tx: &mut Transaction, reader: PlayerId) -> store::Result<bool> {
    tx.db.lines().any_held_for(reader).await
}

/// The lines that are held for a person's app, oldest first. Each is given once.
pub(crate) async fn take_news(tx: &mut Transaction, actor: &Actor) -> store::Result<Vec<Said>> {
    let mut lines = tx.db.lines().take_held_for(actor.player).await?;
    lines.sort_by_key(|line| line.id.get());
    let mut news = Vec::new();
    for line in lines {
        news.extend(said(tx, line).await?);
    }
    Ok(news)
}

/// A game's talk, as one of its players sees it.
pub(crate) struct Conversation {
    pub opponent: Player,
    /// Oldest first.
    pub lines: Vec<Spoken>,
    /// What the player has set against the opponent.
    pub block: Option<Block>,
}

pub(crate) struct Spoken {
    pub is_own: bool,
    pub words: Words,
}

pub(crate) async fn conversation(
    tx: &mut Transaction,
    actor: &Actor,
    game: GameId,
) -> Result<Conversation> {
    let reader = actor.player;
    let opponent = blocks::opponent(tx.db.games().get(game).await?.as_ref(), reader)?;
    let lines = tx.db.lines().last_of(game, reader, LINES_SHOWN).await?;
    let spoken = lines.into_iter().rev().map(|line| Spoken {
        is_own: line.author == reader,
        words: line.into(),
    });
    Ok(Conversation {
        opponent: tx.db.players().get(opponent).await?,
        lines: spoken.collect(),
        block: tx.db.blocks().get(reader, opponent).await?,
    })
}

/// Mutes or blocks the opponent in a game, or lifts both. Asking twice is the same as asking once.
pub(crate) async fn limit(
    tx: &mut Transaction,
    actor: &Actor,
    game: GameId,
    wanted: Option<Block>,
) -> Result<()> {
    let opponent = blocks::opponent(tx.db.games().get(game).await?.as_ref(), actor.player)?;
    let standing = tx.db.blocks().get(actor.player, opponent).await?;
    for block in standing.into_iter().chain(wanted) {
        blocks::toggle(tx, actor, game, block).await?;
    }
    Ok(())
}

/// Keeps a line while its author is asked whom it is for.
pub(crate) async fn draft(tx: &mut Transaction, actor: &Actor, text: &str) -> Result<Id<TalkLine>> {
    must_fit(text)?;
    let words = Words::Text(text.to_owned());
    Ok(add(tx, actor.player, None, words, LineStatus::Sent).await?)
}

/// The text of a kept line. It is given once, so a double tap sends it once.
pub(crate) async fn take_draft(
    tx: &mut Transaction,
    actor: &Actor,
    draft: Id<TalkLine>,
) -> Result<String> {
    let text = tx.db.lines().take_draft(draft, actor.player).await?;
    Ok(text.ok_or(Refusal::NotFound)?)
}

/// A line as its reader sees it.
pub(crate) struct Said {
    pub game: GameId,
    pub author: Player,
    pub words: Words,
}

/// A line for a chat to post. Only the two players read it. There is none once its reader's app has
/// taken it, or its author has erased their data.
pub(crate) async fn read(
    tx: &mut Transaction,
    reader: Reader,
    line: Id<TalkLine>,
) -> store::Result<Option<Said>> {
    let line = tx.db.lines().get(line).await?;
    let Some(line) = line.filter(|line| line.status == LineStatus::Sent) else {
        return Ok(None);
    };
    let Some(said) = said(tx, line).await? else {
        return Ok(None);
    };
    let played = tx.db.games().get(said.game).await?;
    Ok(played.filter(|game| reader.plays_in(game)).map(|_| said))
}

/// None for a draft.
async fn said(tx: &mut Transaction, line: TalkLine) -> store::Result<Option<Said>> {
    let Some(game) = line.game else {
        return Ok(None);
    };
    Ok(Some(Said {
        game,
        author: tx.db.players().get(line.author).await?,
        words: line.into(),
    }))
}

async fn add(
    tx: &mut Transaction,
    author: PlayerId,
    game: Option<GameId>,
    words: Words,
    status: LineStatus,
) -> store::Result<Id<TalkLine>> {
    let (text, phrase) = match words {
        // PostgreSQL cannot store a NUL.
        Words::Text(text) => (text.trim().replace(char::is_control, " "), None),
        Words::Phrase(phrase) => (String::new(), Some(phrase)),
    };
    let line = TalkLine {
        id: new_id(),
        author,
        game,
        text,
        phrase,
        status,
    };
    tx.db.lines().add(&line).await?;
    Ok(line.id)
}
