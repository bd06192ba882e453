//! The new messages that get a player's attention, which an edit does not: a reminder of their
//! move, the opponent's offer, and the end of the game.

use super::messages;
use crate::chat::input::callback_data::{CallbackData, Use};
use crate::chat::output::view_context::ViewContext;
use crate::chat::output::view_spec::{OfferFate, ViewSpec};
use crate::chat::{Button, Language, Span, Text, View, say};
use crate::game::{Action, Ending, Game, GameId, Offer, Proposal, TimeControl};
use crate::i18n::names::minutes_and_seconds;
use crate::priority::Priority;
use crate::rules::Side;
use crate::service::Transaction;
use crate::service::play::views::GameView;
use crate::store::Result;
use crate::store::messages::{Chat, ChatId, ChatKind, NewMessage, OutboxMessage};

/// Where a player is told about a game.
enum Reach {
    OwnBoard(OutboxMessage),
    GroupBoard(OutboxMessage),
    /// Their private chat, for a game that has no board where the bot can add a message.
    PrivateChat(ChatId),
}

async fn reach(tx: &mut Transaction, game: &Game, side: Side) -> Result<Option<Reach>> {
    let Some(player) = game.seat(side).player() else {
        return Ok(None);
    };
    let mut in_group = None;
    let messages = tx.outbox().about(game.id.into()).await?;
    for board in messages
        .into_iter()
        .filter(|message| !messages::only_follows(message))
    {
        let Chat {
            id,
            owner,
            kind,
            closed,
            ..
        } = tx.chats().get(board.chat).await?;
        let is_theirs = game.state.acted_in[side.index()] == Some(id);
        if owner == Some(player) {
            return Ok(Some(Reach::OwnBoard(board)));
        } else if kind == ChatKind::Group && !closed && (is_theirs || in_group.is_none()) {
            in_group = Some(Reach::GroupBoard(board));
        }
    }
    match in_group {
        Some(in_group) => Ok(Some(in_group)),
        None => Ok(tx.chats().private(player).await?.map(Reach::PrivateChat)),
    }
}

impl Reach {
    fn chat(&self) -> ChatId {
        match self {
            Self::OwnBoard(board) | Self::GroupBoard(board) => board.chat,
            Self::PrivateChat(chat) => *chat,
        }
    }

    /// It is as urgent as the game's boards, so that it keeps its place among them.
    async fn send(self, tx: &mut Transaction, game: &Game, spec: &ViewSpec) -> Result<()> {
        let chat = self.chat();
        let (thread, reply_to) = match self {
            Self::OwnBoard(board) | Self::GroupBoard(board) => (board.thread, board.sent_as),
            Self::PrivateChat(_) => (None, None),
        };
        let (spec, about) = (spec.json(), spec.about());
        tx.outbox()
            .add(
                chat,
                NewMessage {
                    thread,
                    reply_to,
                    spec,
                    about,
                    priority: Priority::of_board(game.is_live()),
                    ..NewMessage::default()
                },
            )
            .await
    }
}

/// Reminds the side to move.
pub(in crate::chat) async fn remind(tx: &mut Transaction, game: &Game) -> Result<()> {
    match reach(tx, game, game.turn()).await? {
        Some(reach) => reach.send(tx, game, &ViewSpec::Reminder(game.id)).await,
        None => Ok(()),
    }
}

/// Tells some sides of the game's offer or result, by one new message in each chat. In a private
/// chat that is the board itself.
pub(in crate::chat) async fn tell(tx: &mut Transaction, game: &Game, sides: &[Side]) -> Result<()> {
    let spec = match game.state.offer {
        Some(_) => ViewSpec::Offer(game.id),
        None => ViewSpec::Alert(game.id),
    };
    let mut told = Vec::new();
    for &side in sides {
        let Some(reach) = reach(tx, game, side)
            .await?
            .filter(|reach| !told.contains(&reach.chat()))
        else {
            continue;
        };
        told.push(reach.chat());
        match reach {
            Reach::OwnBoard(board) => messages::move_down(tx, game, &board).await?,
            elsewhere => elsewhere.send(tx, game, &spec).await?,
        }
    }
    Ok(())
}

/// Withdraws the messages that told of an offer, which `action` has ended.
pub(in crate::chat) async fn withdraw(
    tx: &mut Transaction,
    game: &Game,
    offer: Offer,
    action: Action,
) -> Result<()> {
    let fate = match action {
        Action::Propose(..) => OfferFate::Accepted,
        Action::Decline(_) => OfferFate::Declined,
        _ => OfferFate::Lapsed,
    };
    let closed = ViewSpec::OfferClosed(offer.of, fate).json();
    for message in tx.outbox().telling_of(game.id.into(), "offer").await? {
        tx.outbox().rewrite(message.id, None, &closed).await?;
    }
    Ok(())
}

pub(in crate::chat) fn closed_offer(of: Proposal, fate: OfferFate, language: Language) -> View {
    let (of, fate) = (<&str>::from(of), <&str>::from(fate));
    View::new(Text::new(say!(
        language,
        "offer-closed",
        of = of,
        fate = fate
    )))
}

/// Moves the board of the side to move to the bottom of its chat, if it has been buried.
pub(in crate::chat) async fn unbury(tx: &mut Transaction, game: &Game) -> Result<()> {
    if let Some(Reach::OwnBoard(board) | Reach::GroupBoard(board)) =
        reach(tx, game, game.turn()).await?
        && tx.outbox().buried(board.id).await?
    {
        messages::move_down(tx, game, &board).await?;
    }
    Ok(())
}

/// The bot has no mention.
fn mention(cx: &ViewContext<'_>, shown: &GameView, side: Side) -> Option<Span> {
    let player = shown.person(side)?;
    let name = cx.language.player(player);
    let account = player.account.clone();
    Some(
        match account.filter(|_| player.platform == cx.chat.platform) {
            Some(account) => Span::Mention { name, account },
            None => Span::Plain(name),
        },
    )
}

fn with_board_button(cx: &ViewContext<'_>, game: GameId, text: Text) -> Option<View> {
    let show = CallbackData::Study(game.into(), Use::Open);
    Some(View::new(text).row([Button::new(say!(cx.language, "button-show-board"), &show)]))
}

/// There is none if the move has been made meanwhile.
pub(in crate::chat) async fn reminder(
    cx: &mut ViewContext<'_>,
    id: GameId,
) -> Result<Option<View>> {
    let shown = GameView::load(cx.tx, cx.reader, id).await?;
    let Some(shown) = shown.filter(|shown| shown.game.state.reminded) else {
        return Ok(None);
    };
    let (game, side, language) = (&shown.game, shown.game.turn(), cx.language);
    let Some((player, expiry)) = mention(cx, &shown, side).zip(game.expiry()) else {
        return Ok(None);
    };
    let left = expiry.since(cx.tx.now());
    let time = match game.state.clock.map(|clock| clock.control) {
        Some(TimeControl::Live { .. }) => minutes_and_seconds(left),
        _ => language.span(left),
    };
    let opponent = language.occupant(&shown.players[(!side).index()]);
    let text = Text::new("⏰ ").then(player);
    let text = text.then(say!(language, "reminder", opponent = opponent, time = time));
    Ok(with_board_button(cx, id, text))
}

/// There is none if the offer has been answered meanwhile.
pub(in crate::chat) async fn alert(cx: &mut ViewContext<'_>, id: GameId) -> Result<Option<View>> {
    let Some(shown) = GameView::load(cx.tx, cx.reader, id).await? else {
        return Ok(None);
    };
    let (game, language) = (&shown.game, cx.language);
    let names = language.names(&shown.players);
    let (sides, news) = match (game.state.offer, game.state.ending) {
        (Some(offer), _) => {
            let (name, of) = (&names[offer.by.index()], <&str>::from(offer.of));
            (
                vec![!offer.by],
                say!(language, "offer", name = name, of = of),
            )
        }
        (None, Some(ending)) => {
            let sides = match ending {
                Ending::Resigned(loser) => vec![!loser],
                Ending::OnTheBoard(_) => vec![game.turn()],
                _ => Side::BOTH.to_vec(),
            };
            (sides, language.result(ending, &names))
        }
        (None, None) => return Ok(None),
    };
    let mut text = Text::new(news).then("\n");
    let players = sides
        .into_iter()
        .filter_map(|side| mention(cx, &shown, side));
    for (index, player) in players.enumerate() {
        text = text
            .then(if index == 0 { "🔔 " } else { ", " })
            .then(player);
    }
    Ok(with_board_button(cx, id, text))
}
