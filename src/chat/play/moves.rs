//! Making a move, by a tap, and completing one that is being typed.

use super::board::messages::Shown;
use crate::chat::context::Context;
use crate::chat::error::{Handled, Stop};
use crate::chat::input::callback_data::Key;
use crate::chat::output::keyboard::Entry;
use crate::chat::people::settings;
use crate::chat::{Person, Place, target};
use crate::game::ordered_moves;
use crate::i18n::explain;
use crate::notation::{read_move, write_move};
use crate::service::Transaction;
use crate::service::people::players;
use crate::service::play::games::Seated;
use crate::store::Result;

pub(in crate::chat) async fn tapped(
    cx: &mut Context<'_>,
    seated: &mut Seated,
    key: &Key,
) -> Handled {
    seated.must_have_the_turn()?;
    let position = seated.game.position();
    let shown = match key {
        Key::Move(_) => None,
        _ => Some(Shown::here(cx, &seated.game).await?),
    };
    let keyboard = shown
        .as_ref()
        .map(|shown| shown.panel.keyboard)
        .unwrap_or_default();
    let entry = keyboard
        .press(&position, key)
        .map_err(|error| Stop::Refused(explain::bad_move(&error, &position, cx.language)))?;
    match (entry, shown) {
        (Entry::Move(mv), _) => Ok(seated.play(&mut cx.tx, mv).await?),
        (Entry::Keyboard(keyboard), Some(mut shown)) => {
            shown.panel.keyboard = keyboard;
            Ok(shown.save(&mut cx.tx, &seated.game).await?)
        }
        (Entry::Switch(keyboard), _) => settings::switch_keyboard(cx, keyboard).await,
        (Entry::Keyboard(_), None) => Err(cx.dead_button()),
    }
}

pub(in crate::chat) async fn complete(
    tx: &mut Transaction,
    place: &Place,
    person: &Person,
    typed: &str,
) -> Result<Vec<String>> {
    let player = players::find(tx, place.platform, &person.account).await?;
    let Some((player, chat)) = player.zip(tx.chats().find(place.platform, &place.address).await?)
    else {
        return Ok(Vec::new());
    };
    let Some(position) = target::position(tx, &player, chat.id).await? else {
        return Ok(Vec::new());
    };
    let squares = |text: &str| {
        text.to_lowercase()
            .replace(|c: char| c == 'x' || !c.is_alphanumeric(), "")
    };
    let (start, whole) = (squares(typed), read_move(&position, typed).ok());
    let moves = ordered_moves(&position)
        .into_iter()
        .map(|mv| (mv, write_move(&position, mv)));
    Ok(moves
        .filter(|(mv, text)| whole == Some(*mv) || squares(text).starts_with(&start))
        .map(|(_, text)| text)
        .collect())
}
