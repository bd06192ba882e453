//! Reporting a name, or an opponent's line, to the operator.

use crate::game::{GameId, Id, PlayerId};
use crate::model::{LineStatus, Player, Report, TalkLine};
use crate::service::actor::Actor;
use crate::service::people::blocks;
use crate::service::play::talk::LINES_SHOWN;
use crate::service::{ModerationRefusal, Refusal, Result, Transaction};
use crate::store::{new_id, unix_millis};

const MOST_A_DAY: usize = 10;
const DAY_IN_MILLISECONDS: i64 = 24 * 60 * 60 * 1000;

/// The lines that somebody has been sent in a game, the newest first. A watcher has none.
pub(crate) async fn lines(
    tx: &mut Transaction,
    actor: &Actor,
    game: GameId,
) -> Result<Vec<TalkLine>> {
    let found = tx.db.games().get(game).await?;
    let Ok(opponent) = blocks::opponent(found.as_ref(), actor.player) else {
        return Ok(Vec::new());
    };
    let lines = tx.db.lines().last_of(game, actor.player, LINES_SHOWN);
    let mut lines = lines.await?;
    lines.retain(|line| line.author == opponent);
    Ok(lines)
}

/// Where the name was seen is not checked, since a report tells its sender nothing.
pub(crate) async fn name(tx: &mut Transaction, actor: &Actor, player: PlayerId) -> Result<()> {
    if !tx.db.players().has_account(player).await? {
        return Err(Refusal::NotFound.into());
    }
    let player = tx.db.players().get(player).await?;
    add(tx, actor, player, None).await
}

/// Only the person to whom a line was shown can report it.
pub(crate) async fn line(tx: &mut Transaction, actor: &Actor, id: Id<TalkLine>) -> Result<()> {
    let line = tx.db.lines().get(id).await?.ok_or(Refusal::NotFound)?;
    let opponent = opponent(tx, actor, line.game.ok_or(Refusal::NotFound)?).await?;
    if line.author != opponent.id || line.status == LineStatus::Muted {
        return Err(Refusal::NotFound.into());
    }
    let said = line
        .phrase
        .map_or(line.text, |phrase| <&str>::from(phrase).to_owned());
    add(tx, actor, opponent, Some(said)).await
}

async fn opponent(tx: &mut Transaction, actor: &Actor, game: GameId) -> Result<Player> {
    let id = blocks::opponent(tx.db.games().get(game).await?.as_ref(), actor.player)?;
    let opponent = tx.db.players().get(id).await?;
    match opponent.account {
        Some(_) => Ok(opponent),
        None => Err(Refusal::OpponentGone.into()),
    }
}

/// A repeat on the same day changes nothing.
async fn add(
    tx: &mut Transaction,
    actor: &Actor,
    player: Player,
    said: Option<String>,
) -> Result<()> {
    // Held, so that reports made at once are counted one after another.
    tx.db.players().lock(actor.player).await?;
    let since = unix_millis() - DAY_IN_MILLISECONDS;
    let recent = tx.db.reports().by(actor.player, since).await?;
    let is_same =
        |old: &Report| (old.player, &old.name, &old.said) == (player.id, &player.name, &said);
    if recent.iter().any(is_same) {
        return Ok(());
    } else if recent.len() >= MOST_A_DAY {
        return Err(ModerationRefusal::TooManyReports { most: MOST_A_DAY }.into());
    }
    let report = Report {
        id: new_id(),
        reporter: Some(actor.player),
        player: player.id,
        name: player.name,
        said,
    };
    Ok(tx.db.reports().add(&report).await?)
}
