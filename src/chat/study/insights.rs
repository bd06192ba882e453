//! `/insights`: what a person's games say of their play.

use crate::chat::context::Context;
use crate::chat::error::{Handled, Stop};
use crate::chat::input::arguments::Arguments;
use crate::chat::output::view_context::ViewContext;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::{Button, Command, Span, Text, View, say};
use crate::game::PlayerId;
use crate::i18n::insights as wording;
use crate::rules::Variant;
use crate::service::people::players;
use crate::service::study::insights::{self, Advice, queue};
use crate::store::Result;

pub(in crate::chat) async fn command(cx: &mut Context<'_>, words: &str) -> Handled {
    let arguments =
        Arguments::read(words, Command::Insights, cx.language).map_err(Stop::Refused)?;
    queue::ask(&mut cx.tx, &cx.actor).await?;
    let (player, variant) = (cx.player.id, arguments.variant);
    cx.post(&ViewSpec::Insights { player, variant }).await
}

pub(in crate::chat) async fn view(
    cx: &mut ViewContext<'_>,
    player: PlayerId,
    variant: Option<Variant>,
) -> Result<Option<View>> {
    let (language, insights) = (cx.language, insights::of(cx.tx, player, variant).await?);
    let name = language.player(&players::get(cx.tx, player).await?);
    let mut text = Text::titled(say!(language, "insights-title", name = name))
        .lines(wording::basis(&insights, language));
    let variant = insights.variant;
    let mut next = Button::run(say!(language, "button-play"), Command::Play, "");
    if let Some(advice) = insights.advice {
        let (why, label) = wording::advice(advice, language);
        text = text.paragraph(format!("🎯 {why}"));
        next = match advice {
            Advice::Speed => Button::run(label, Command::Puzzle, &format!("{variant} run")),
            Advice::Endings => Button::run(label, Command::Drill, variant.name()),
            Advice::Theme(theme) => {
                Button::run(label, Command::Puzzle, &format!("{variant} {theme}"))
            }
            Advice::Combinations => Button::run(label, Command::Puzzle, variant.name()),
        };
    }
    for section in wording::sections(&insights, language) {
        text = text.paragraph(Span::Bold(section.title));
        text = text.lines(section.rows.into_iter().map(|row| match row.detail {
            Some(detail) => format!("{}: {} · {detail}", row.label, row.figure),
            None => format!("{}: {}", row.label, row.figure),
        }));
    }
    let open = |label, variant: Variant| Button::run(label, Command::Insights, variant.name());
    let again =
        (insights.waiting > 0).then(|| open(say!(language, "button-insights-again"), variant));
    let others = (insights.variants.iter())
        .filter(|(other, _)| *other != variant)
        .map(|&(other, _)| open(language.variant(other), other));
    Ok(Some(
        View::new(text)
            .row([next])
            .rows(2, again.into_iter().chain(others)),
    ))
}
