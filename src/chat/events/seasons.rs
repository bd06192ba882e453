//! A season's table, its file, and the question whether to end it.

use crate::chat::input::callback_data::{CallbackData, EventsKey};
use crate::chat::output::view_context::ViewContext;
use crate::chat::{Art, Button, Language, Text, View, say};
use crate::i18n::tournaments::medal;
use crate::service::events::tournaments::{self, SeasonTable};
use crate::store::Result;
use crate::tournament::{SeasonId, SeasonRow};

/// The rest are in the file, and in the app.
const MOST_LINES: usize = 25;

fn button(label: String, key: EventsKey) -> Button {
    Button::new(label, &CallbackData::Events(key))
}

fn heading(table: &SeasonTable, language: Language) -> Text {
    Text::titled(format!("🏆 {}", language.season(&table.season)))
        .line(language.season_progress(table))
}

pub(super) async fn view(cx: &mut ViewContext<'_>, id: SeasonId) -> Result<Option<View>> {
    let Some(table) = tournaments::season(cx.tx, cx.reader, id).await? else {
        return Ok(None);
    };
    let language = cx.language;
    let line = |(row, name): (&SeasonRow, String)| {
        let place = table.season.medal(row).map(medal);
        let place = place.map_or_else(|| format!("{}.", row.place), str::to_owned);
        format!("{place} {name} · {} ({})", row.points, row.played)
    };
    let rows = table.rows.iter().zip(language.entrants(&table.players));
    let mut text = heading(&table, language);
    let mut buttons = Vec::new();
    if !table.rows.is_empty() {
        let more = (table.rows.len() > MOST_LINES).then_some("…");
        text = (text
            .then("\n")
            .lines(rows.take(MOST_LINES).map(line))
            .lines(more))
        .paragraph(say!(language, "season-legend"));
        buttons.push(button(
            say!(language, "button-csv"),
            EventsKey::SeasonFile(id),
        ));
    }
    if table.season.ended_at.is_none() {
        buttons.push(button(
            say!(language, "button-end-season"),
            EventsKey::EndSeason(id),
        ));
    }
    Ok(Some(View::new(text).row(buttons)))
}

pub(super) async fn ending_view(cx: &mut ViewContext<'_>, id: SeasonId) -> Result<Option<View>> {
    let (table, language) = (
        tournaments::season(cx.tx, cx.reader, id).await?,
        cx.language,
    );
    Ok(table.map(|table| {
        let question = say!(language, "live-season-really-end");
        let text = (heading(&table, language).paragraph(question))
            .line(say!(language, "live-season-about-ending"));
        let yes = say!(language, "live-season-end-yes");
        View::new(text).row([button(yes, EventsKey::EndSeasonForSure(id))])
    }))
}

pub(super) async fn file_view(cx: &mut ViewContext<'_>, id: SeasonId) -> Result<Option<View>> {
    let (table, language) = (
        tournaments::season(cx.tx, cx.reader, id).await?,
        cx.language,
    );
    Ok(table.map(|table| {
        View::new(heading(&table, language)).art(Art::from(language.season_file(&table)))
    }))
}
