//! `/rules`: four illustrated pages for each variant.

use crate::chat::context::Context;
use crate::chat::error::{Handled, Stop};
use crate::chat::input::arguments::Arguments;
use crate::chat::input::callback_data::{CallbackData, VariantsFor};
use crate::chat::output::view_context::ViewContext;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::people::learn;
use crate::chat::study::showing::Look;
use crate::chat::{Art, Button, Command, Text, View, say};
use crate::game::PlayerId;
use crate::i18n::rule_texts;
use crate::preferences::Preferences;
use crate::render::Arrow;
use crate::rules::Variant;
use crate::service::training::rulebook::{PAGES, diagram};
use crate::store::Result;

pub(in crate::chat) async fn open(cx: &mut Context<'_>, arguments: &str) -> Handled {
    let variant = Arguments::read(arguments, Command::Rules, cx.language)
        .map_err(Stop::Refused)?
        .variant;
    let variant = variant.unwrap_or(cx.settings.variant);
    cx.post(&ViewSpec::Rules {
        variant,
        page: 0,
        reader: cx.player.id,
    })
    .await
}

pub(in crate::chat) async fn view(
    cx: &mut ViewContext<'_>,
    variant: Variant,
    page: u8,
    reader: PlayerId,
) -> Result<Option<View>> {
    let language = cx.language;
    let page = usize::from(page) % PAGES.len();
    let (position, mv) = diagram(variant, page);
    let theme = Preferences::load(cx.tx, reader).await?.theme;
    let mut frame = Look {
        bottom: position.turn(),
        theme,
    }
    .frame(position);
    frame.arrows.push(Arrow::advice(&position, mv));

    let heading = |page: usize| say!(language, "rules-heading", page = PAGES[page]);
    let text = Text::titled(format!("{} · {}", language.game(variant), heading(page)));
    let text = text.lines(rule_texts::page(variant, page, language));
    let pages = (0..PAGES.len()).map(|other| {
        let mark = if other == page { "✓ " } else { "" };
        Button::new(
            format!("{mark}{}", heading(other)),
            &CallbackData::Rules(variant, other as u8),
        )
    });
    let view = View::new(text)
        .art(Art::Board(frame))
        .row(pages)
        .row(VariantsFor::Rules(page as u8).others(variant, language))
        .row([
            Button::run(say!(language, "button-play"), Command::Play, variant.name()),
            learn::button(Some(variant), language),
        ]);
    Ok(Some(view))
}
