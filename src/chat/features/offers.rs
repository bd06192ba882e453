//! Draws, take-backs, resignation and rematches.

use super::play;
use crate::chat::board::{self, Panel, Seated};
use crate::chat::visit::{Handled, Stop, Visit};
use crate::chat::{ChatKind, say, table};
use crate::game::{Action, Proposal};

/// `/draw` and `/undo`.
pub(in crate::chat) async fn typed(visit: &mut Visit<'_>, proposal: Proposal) -> Handled {
    let seated = &mut board::current(visit, |_| false).await?;
    propose(visit, seated, proposal).await?;
    board::repost(visit, &seated.game).await
}

pub(in crate::chat) async fn propose(
    visit: &mut Visit<'_>,
    seated: &mut Seated,
    proposal: Proposal,
) -> Handled {
    seated
        .act(visit, Action::Propose(seated.side, proposal))
        .await
}

pub(in crate::chat) async fn decline(visit: &mut Visit<'_>, seated: &mut Seated) -> Handled {
    seated.act(visit, Action::Decline(seated.side)).await
}

/// `/resign`.
pub(in crate::chat) async fn resign(visit: &mut Visit<'_>) -> Handled {
    let seated = &mut board::current(visit, |_| false).await?;
    // The game that they meant may have ended just now. Another must not go in its place.
    if let Some(focus) = visit
        .player
        .focus
        .filter(|&focus| focus != seated.game.id.into())
        && visit.replied_subject().await? != Some(seated.game.id.into())
        && visit.tx.post_about(focus, visit.chat.id).await?.is_some()
    {
        return Err(Stop::Refused(say!(visit.language, "which-game")));
    }
    seated.act(visit, Action::Resign(seated.side)).await?;
    board::repost(visit, &seated.game).await
}

pub(in crate::chat) async fn ask_to_confirm(visit: &mut Visit<'_>, seated: &mut Seated) -> Handled {
    let (post, panel) = seated.panel(visit).await?;
    Ok(Panel {
        resigning: Some(seated.side),
        ..panel
    }
    .show(&mut visit.tx, &seated.game, &post)
    .await?)
}

pub(in crate::chat) async fn confirm(
    visit: &mut Visit<'_>,
    seated: &mut Seated,
    resigns: bool,
) -> Handled {
    let (post, panel) = seated.panel(visit).await?;
    match (resigns, panel.resigning == Some(seated.side)) {
        (true, true) => seated.act(visit, Action::Resign(seated.side)).await,
        (true, false) => Err(Stop::Refused(say!(visit.language, "not-your-question"))),
        // The opponent may dismiss it too, or it could hide their own buttons for good.
        (false, _) => Ok(Panel {
            resigning: None,
            ..panel
        }
        .show(&mut visit.tx, &seated.game, &post)
        .await?),
    }
}

pub(in crate::chat) async fn rematch(visit: &mut Visit<'_>, seated: &mut Seated) -> Handled {
    if let Some(opponent) = seated.game.seat(!seated.side).player()
        && visit.tx.player(opponent).await?.account.is_none()
    {
        return Err(Stop::Refused(say!(visit.language, "opponent-gone")));
    }
    propose(visit, seated, Proposal::Rematch).await?;
    let Seated { game: old, side } = &*seated;
    if old.state.offer.is_some() {
        return Ok(table::call_back(&mut visit.tx, old, Some(*side)).await?);
    }
    let game = play::seat(
        visit,
        &old.rematch_terms(*side),
        old.seat(*side),
        old.seat(!*side),
    )
    .await?;
    for post in visit.tx.posts_about(old.id.into()).await? {
        if visit.tx.chat(post.chat).await?.kind == ChatKind::Inline {
            visit
                .tx
                .rewrite_post(
                    post.id,
                    Some(game.id.into()),
                    &table::board_card(&game).json(),
                )
                .await?;
        } else if post.chat == visit.chat.id {
            board::repost(visit, &game).await?;
        } else if game.bot().is_none() {
            table::post_beside(&mut visit.tx, &game, &post).await?;
        }
    }
    Ok(())
}
