//! `/stats`: a player's ratings, record, and score against each opponent.

use crate::chat::context::Context;
use crate::chat::error::Handled;
use crate::chat::input::callback_data::CallbackData;
use crate::chat::output::view_context::ViewContext;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::{Art, Button, Command, Language, Span, Text, View, say};
use crate::game::PlayerId;
use crate::i18n::names::points;
use crate::model::Tally;
use crate::preferences::Preferences;
use crate::service::people::players;
use crate::service::play::ratings::ShownRating;
use crate::service::play::stats;
use crate::store::Result;

/// More would fit neither a caption nor the chart.
const VARIANTS_A_PAGE: usize = 3;

pub(in crate::chat) async fn turn_page(
    cx: &mut Context<'_>,
    player: PlayerId,
    page: u16,
) -> Handled {
    cx.must_be(player)?;
    cx.replace(&ViewSpec::Stats { player, page }).await
}

/// The rated record and then the unrated one, each if it has any games: `+5 =1 −3`.
fn records(tally: Tally, language: Language) -> Vec<String> {
    let record = |counts @ [won, drawn, lost]: [i64; 3]| {
        (counts != [0; 3]).then(|| format!("+{won} ={drawn} −{lost}"))
    };
    let unrated = |record: String| say!(language, "stats-unrated", record = record);
    let both = [record(tally.rated), record(tally.unrated).map(unrated)];
    both.into_iter().flatten().collect()
}

pub(in crate::chat) async fn view(
    cx: &mut ViewContext<'_>,
    id: PlayerId,
    page: u16,
) -> Result<Option<View>> {
    let language = cx.language;
    let player = players::get(cx.tx, id).await?;
    let settings = Preferences::of(&player);
    let stats = stats::of(cx.tx, id, page).await?;

    let (mut lines, mut puzzles, mut series) = (Vec::new(), Vec::new(), Vec::new());
    let mut suggestion = None;
    let pages: Vec<_> = stats.variants.chunks(VARIANTS_A_PAGE).collect();
    let has_more = stats.has_more_opponents || usize::from(page) + 1 < pages.len();
    for of in pages
        .get(usize::from(page))
        .or(pages.last())
        .copied()
        .unwrap_or_default()
    {
        let (variant, name) = (of.variant, language.variant(of.variant));
        let practice = say!(language, "stats-practice", variant = &name);
        let mut charted = None;
        for (label, record) in [
            (name.clone(), &of.against_people),
            (practice, &of.against_bot),
        ] {
            let rating = record.rating.and_then(ShownRating::of).map(points);
            if rating.is_some() && !record.history.is_empty() {
                let course = record.history.iter().map(|&points| points as f32);
                // The chart has a colour for each variant, so it shows practice only in place of games.
                charted.get_or_insert((label.clone(), course.collect()));
            }
            let facts: Vec<_> = (rating.into_iter())
                .chain(records(record.tally, language))
                .collect();
            lines.extend((!facts.is_empty()).then(|| format!("{label}: {}", facts.join(" · "))));
        }
        series.extend(charted);
        if let Some(level) = of.suitable_level
            && (suggestion.is_none() || variant == settings.variant)
        {
            suggestion = Some((variant, level.get()));
        }
        puzzles.extend(of.puzzles.map(|rating| {
            say!(
                language,
                "stats-puzzles",
                variant = name,
                game = language.game(variant),
                rating =
                    ShownRating::of(rating).map_or_else(|| format!("{}?", rating.points()), points)
            )
        }));
    }
    lines.append(&mut puzzles);
    let has_provisional = lines.iter().any(|line| line.contains('?'));
    lines.extend(has_provisional.then(|| say!(language, "stats-provisional")));
    lines.extend(lines.is_empty().then(|| say!(language, "no-games-yet")));
    let mut text = Text::titled(say!(
        language,
        "stats-title",
        name = language.player(&player)
    ))
    .lines(lines);

    if !stats.opponents.is_empty() {
        text = text.paragraph(Span::Bold(say!(language, "stats-opponents")));
    }
    for &(ref opponent, tally) in &stats.opponents {
        let name = language.occupant(opponent);
        text = text.line(format!("{name}: {}", records(tally, language).join(" · ")));
    }
    let play = match suggestion {
        Some((variant, level)) => {
            text = text.paragraph(say!(
                language,
                "stats-suggestion",
                level = level,
                game = language.game(variant)
            ));
            Button::run(
                say!(
                    language,
                    "button-try-level",
                    face = language.character(level).face,
                    level = level
                ),
                Command::Play,
                &format!("{variant} {level}"),
            )
        }
        None => Button::run(say!(language, "button-play"), Command::Play, ""),
    };
    let chart = (!series.is_empty()).then_some(Art::Ratings {
        series,
        theme: settings.theme,
    });
    Ok(Some(
        View::new(text)
            .art(chart)
            .pager(page, has_more, |page| CallbackData::Stats(id, page))
            .row([play]),
    ))
}
