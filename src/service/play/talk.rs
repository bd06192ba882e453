//! Lines that a player sends to an opponent. A line goes to the opponent alone, never to a group.

use crate::game::{Game, GameId, Id, PlayerId};
use crate::model::{Player, TalkLine};
use crate::service::actor::Actor;
use crate::service::people::blocks;
use crate::service::{Change, Reader, Refusal, Result, Transaction};
use crate::store::{self, new_id};

/// In characters.
pub(crate) const LONGEST_LINE: usize = 200;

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
    match (1..=LONGEST_LINE).contains(&text.chars().count()) {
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
    let author = actor.player;
    must_fit(text)?;
    let to = blocks::opponent(tx.db.games().get(game).await?.as_ref(), author)?;
    if tx.db.players().get(to).await?.account.is_none() {
        return Err(Refusal::OpponentGone.into());
    } else if !tx.can_reach(to).await? {
        return Err(Refusal::OpponentOutOfReach.into());
    } else if !tx.admits_line(author) {
        return Err(Refusal::TooManyLines.into());
    }
    // The author is not told of a mute, which would only invite another way round it.
    if tx.db.blocks().get(to, author).await?.is_none() {
        let line = add(tx, author, Some(game), text).await?;
        tx.notify(Change::Said { line, game, to }).await?;
    }
    Ok(())
}

/// Keeps a line while its author is asked whom it is for.
pub(crate) async fn draft(tx: &mut Transaction, actor: &Actor, text: &str) -> Result<Id<TalkLine>> {
    must_fit(text)?;
    Ok(add(tx, actor.player, None, text).await?)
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
    pub text: String,
}

/// Only the two players read a line. There is none once its author has erased their data.
pub(crate) async fn read(
    tx: &mut Transaction,
    reader: Reader,
    line: Id<TalkLine>,
) -> store::Result<Option<Said>> {
    let Some(TalkLine {
        author,
        game: Some(game),
        text,
        ..
    }) = tx.db.lines().get(line).await?
    else {
        return Ok(None);
    };
    let played = tx.db.games().get(game).await?;
    if !played.is_some_and(|played| reader.plays_in(&played)) {
        return Ok(None);
    }
    let author = tx.db.players().get(author).await?;
    Ok(Some(Said { game, author, text }))
}

async fn add(
    tx: &mut Transaction,
    author: PlayerId,
    game: Option<GameId>,
    text: &str,
) -> store::Result<Id<TalkLine>> {
    let line = TalkLine {
        id: new_id(),
        author,
        game,
        // PostgreSQL cannot store a NUL.
        text: text.replace(char::is_control, " "),
    };
    tx.db.lines().add(&line).await?;
    Ok(line.id)
}
