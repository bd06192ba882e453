//! Everything that follows from a change to a game: its row, its ratings and its boards. People,
//! the bot and the clock-keeper all come through here.

use std::time::Duration;

use super::ChatKind;
use super::board::Panel;
use super::card::Card;
use crate::engine::Level;
use crate::game::{Action, Ending, Game, Rating, Refusal, Seat, Unrated};
use crate::rules::{Side, Variant};
use crate::store::{Chat, ChatId, Ladder, NewPost, Post, Result, StoreError, Tx};

/// How long a board waits for the bot, so that one edit can carry both moves.
const MOMENT: Duration = Duration::from_millis(500);
pub(super) const WAIT_FOR_HINT: Duration = Duration::from_secs(1);
/// Whoever has waited this long has put the phone down.
const LONG_WAIT: Duration = Duration::from_mins(2);

/// Applies an action to a game that this transaction has locked.
pub(crate) async fn apply(
    tx: &mut Tx,
    game: &mut Game,
    action: Action,
) -> Result<std::result::Result<(), Refusal>> {
    let (read_at, was_over) = (game.revision, game.is_over());
    let was_quiet = !was_over && tx.now().since(game.state.turn_since) >= LONG_WAIT;
    if let Err(refusal) = game.act(action, tx.now()) {
        return Ok(Err(refusal));
    }
    if action == Action::Tick && game.is_over() && is_shut_out(tx, game).await? {
        game.state.unrated.get_or_insert(Unrated::ShutOut);
    }
    tx.save_game(game, read_at).await?;
    if game.is_over() && !was_over {
        rate(tx, game).await?;
    }
    match action {
        Action::Delivered => {}
        Action::Tick if !game.is_over() => remind(tx, game).await?,
        Action::Hint(_) => tx.touch(game.id.into(), WAIT_FOR_HINT).await?,
        _ => {
            if was_quiet && game.bot().is_none() {
                call_back(tx, game, action.side()).await?;
                // A mere offer must not move a shared board from under the mover's finger.
                if game.revision != read_at {
                    post_anew(tx, game, |chat| chat.kind == ChatKind::Group).await?;
                }
            }
            tx.touch(game.id.into(), delay(game)).await?;
        }
    }
    Ok(Ok(()))
}

/// Whether every board that the side to move could use is in a group that is closed to the bot.
/// That may be their opponent's doing, which a block in their own chat cannot be.
async fn is_shut_out(tx: &mut Tx, game: &Game) -> Result<bool> {
    let mover = game.seat(game.turn()).player();
    let mut is_shut_out = false;
    for post in tx.posts_about(game.id.into()).await? {
        let chat = tx.chat(post.chat).await?;
        match chat.owner {
            None if chat.closed => is_shut_out = true,
            Some(owner) if Some(owner) != mover => {}
            _ => return Ok(false),
        }
    }
    Ok(is_shut_out)
}

/// Posts the board anew in the private chats of all but `actor`, since an edit makes no sound.
pub(super) async fn call_back(tx: &mut Tx, game: &Game, actor: Option<Side>) -> Result<()> {
    let actor = actor.and_then(|side| game.seat(side).player());
    post_anew(tx, game, |chat| chat.owner.is_some() && chat.owner != actor).await
}

async fn post_anew(tx: &mut Tx, game: &Game, wanted_in: impl Fn(&Chat) -> bool) -> Result<()> {
    for post in tx.posts_about(game.id.into()).await? {
        if wanted_in(&tx.chat(post.chat).await?) {
            post_beside(tx, game, &post).await?;
            tx.rewrite_post(post.id, None, &Card::Stripped.json())
                .await?;
        }
    }
    Ok(())
}

/// How long to hold back a game's board.
pub(super) fn delay(game: &Game) -> Duration {
    if game.awaits_bot() {
        MOMENT
    } else {
        Duration::ZERO
    }
}

pub(super) fn board_card(game: &Game) -> Card {
    Card::Board {
        game: game.id,
        panel: Panel::default(),
    }
}

/// Counts a game's players among those who play in a chat.
pub(super) async fn enrol(tx: &mut Tx, game: &Game, chat: ChatId) -> Result<()> {
    for player in game.players() {
        tx.add_member(chat, player).await?;
    }
    Ok(())
}

/// Posts a game's board in the chat and topic of another post.
pub(super) async fn post_beside(tx: &mut Tx, game: &Game, beside: &Post) -> Result<()> {
    let post = NewPost {
        thread: beside.thread.clone(),
        subject: Some(game.id.into()),
        card: board_card(game).json(),
        delay: delay(game),
        ..NewPost::default()
    };
    tx.add_post(beside.chat, post).await
}

pub(crate) fn level(number: u8) -> Result<Level> {
    Level::new(number).ok_or_else(|| StoreError::broken("an unknown level"))
}

/// The level nearest to a player's strength.
pub(super) fn suitable_level(rating: Rating, variant: Variant) -> Level {
    let distance = |level: &Level| (level.rating(variant) - rating.cautious()).abs();
    Level::all()
        .min_by(|a, b| distance(a).total_cmp(&distance(b)))
        .unwrap_or(Level::MIN)
}

async fn rate(tx: &mut Tx, game: &Game) -> Result<()> {
    let Some(outcome) = game
        .state
        .ending
        .and_then(Ending::outcome)
        .filter(|_| game.state.unrated.is_none())
    else {
        return Ok(());
    };
    let variant = game.line.variant();
    let ladder = Ladder::Games(variant);
    let mut before = [Rating::default(); 2];
    for side in Side::BOTH {
        before[side.index()] = match game.seat(side) {
            Seat::Player(player) => tx.lock_rating(player, ladder).await?,
            Seat::Bot { level: number } => Rating::fixed(level(number)?.rating(variant)),
        };
    }
    for side in Side::BOTH {
        if let Seat::Player(player) = game.seat(side) {
            let old = before[side.index()];
            let new = old.after(side, before[(!side).index()], outcome);
            tx.change_rating(player, ladder, game.id.into(), [old, new])
                .await?;
        }
    }
    Ok(())
}

/// Reminds the side to move, once: beside their own board if they have one, else in the group.
async fn remind(tx: &mut Tx, game: &Game) -> Result<()> {
    let Some(player) = game.seat(game.turn()).player() else {
        return Ok(());
    };
    let own = tx.private_chat(player).await?;
    let mut place = own.map(|chat| (chat, None));
    for post in tx.posts_about(game.id.into()).await? {
        if Some(post.chat) == own {
            place = Some((post.chat, Some(post)));
            break;
        }
        if tx.chat(post.chat).await?.kind == ChatKind::Group {
            place = Some((post.chat, Some(post)));
        }
    }
    let Some((chat, board)) = place else {
        return Ok(());
    };
    let (thread, reply_to) = board
        .map(|board| (board.thread, board.message))
        .unwrap_or_default();
    tx.add_post(
        chat,
        NewPost {
            thread,
            reply_to,
            card: Card::Reminder(game.id).json(),
            ..NewPost::default()
        },
    )
    .await
}
