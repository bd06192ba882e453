//! `/drill`: the endings to learn, and how far a pupil has got with them.

use crate::chat::context::Context;
use crate::chat::error::{Handled, Stop};
use crate::chat::input::arguments::Arguments;
use crate::chat::input::callback_data::VariantsFor;
use crate::chat::output::view_context::ViewContext;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::play::game_thread;
use crate::chat::{Button, Command, Text, View, say};
use crate::game::PlayerId;
use crate::rules::Variant;
use crate::service::training::drills::PASSES;
use crate::service::training::{drill_book, drills};
use crate::store::Result;

/// With a number, it sets that drill of the list.
pub(in crate::chat) async fn command(cx: &mut Context<'_>, words: &str) -> Handled {
    let arguments = Arguments::read(words, Command::Drill, cx.language).map_err(Stop::Refused)?;
    let (player, variant) = (
        cx.player.id,
        arguments.variant.unwrap_or(cx.settings.variant),
    );
    let Some(number) = arguments.count else {
        return cx.post(&ViewSpec::Drills { player, variant }).await;
    };
    let index = usize::from(number).checked_sub(1);
    let Some(kind) = index.and_then(|index| drill_book::kinds(variant).nth(index)) else {
        let most = drill_book::kinds(variant).count();
        return Err(Stop::Refused(say!(cx.language, "bad-drill", most = most)));
    };
    cx.make_room().await?;
    let positions = cx.prepare(kind.name, move |service| async move {
        Ok(drills::draw_positions(&service, kind).await?)
    })?;
    let game = drills::start(&mut cx.tx, &cx.actor, kind, &positions).await?;
    game_thread::post_new_game(cx, &game).await
}

pub(in crate::chat) async fn view(
    cx: &mut ViewContext<'_>,
    player: PlayerId,
    variant: Variant,
) -> Result<Option<View>> {
    let (language, results) = (cx.language, drills::results(cx.tx, player).await?);
    let start =
        |label, number: usize| Button::run(label, Command::Drill, &format!("{variant} {number}"));
    let title = say!(language, "drills-title", game = language.game(variant));
    let mut text = Text::titled(title)
        .line(say!(language, "drills-how", passes = PASSES))
        .then("\n");
    let (mut buttons, mut next) = (Vec::new(), None);
    for (kind, number) in drill_book::kinds(variant).zip(1..) {
        text = text.line(format!("{number}. {}", language.drill_kind(kind.name)));
        let result = results.iter().find(|result| result.drill == kind.name);
        if let Some(result) = result {
            text = text.then(format!(" · {}/{}", result.passed, result.tried));
        }
        if result.is_some_and(|result| result.passed >= PASSES) {
            text = text.then(" ✅");
        } else {
            next.get_or_insert(number);
        }
        buttons.push((say!(language, "button-number", number = number), number));
    }
    let buttons = buttons
        .into_iter()
        .map(|(label, number)| match next == Some(number) {
            true => start(format!("▶ {label}"), number),
            false => start(label, number),
        });
    let others = VariantsFor::Drills(player).others(variant, language);
    Ok(Some(View::new(text).rows(5, buttons).row(others)))
}
