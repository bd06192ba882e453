//! The messages of `/homework` that only its coach sees.

use super::homework_sheet::DEADLINES;
use super::homework_views::button;
use crate::blocking::off_thread;
use crate::chat::input::callback_data::HomeworkKey;
use crate::chat::output::view_context::ViewContext;
use crate::chat::{Art, Span, Text, View, say};
use crate::game::HomeworkId;
use crate::i18n::Document;
use crate::model::Homework;
use crate::preferences::Preferences;
use crate::render::Frame;
use crate::service::clubs::homework;
use crate::service::clubs::homework_results::{self, Results};
use crate::store::Result;

/// These keep a page within Discord's 2,000 characters.
const PUPILS_A_PAGE: u32 = 8;
const WRONG_MOVES_A_PUPIL: usize = 3;
const MISSES_A_PAGE: usize = 3;

async fn load(
    cx: &mut ViewContext<'_>,
    id: HomeworkId,
    pupils: std::ops::Range<u32>,
) -> Result<Option<(Homework, Results)>> {
    let Some(given) = homework::get(cx.tx, id).await? else {
        return Ok(None);
    };
    let results = homework_results::read(cx.tx, cx.reader, &given, pupils).await?;
    Ok(results.map(|results| (given, results)))
}

pub(in crate::chat) async fn page(
    cx: &mut ViewContext<'_>,
    id: HomeworkId,
    page: u16,
) -> Result<Option<View>> {
    let (language, skip) = (cx.language, u32::from(page) * PUPILS_A_PAGE);
    let Some((given, results)) = load(cx, id, skip..skip + PUPILS_A_PAGE).await? else {
        return Ok(None);
    };
    let mut text = Text::titled(say!(language, "homework-results"))
        .line(language.homework_name(&given))
        .line(language.homework(&given))
        .lines(language.deadline(&given))
        .then("\n");
    for result in &results.pupils {
        text = text.line(format!(
            "{} {}",
            language.player(&result.pupil),
            language.pupils_score(&given, result)
        ));
        let mut wrong = language.wrong_moves(&given, result);
        if wrong.len() > WRONG_MOVES_A_PUPIL {
            wrong.splice(WRONG_MOVES_A_PUPIL.., ["…".to_owned()]);
        }
        text = text.lines((!wrong.is_empty()).then(|| format!("   ✗ {}", wrong.join(", "))));
    }
    text = match results.pupils.is_empty() {
        true => text.line(say!(language, "homework-nobody-yet")),
        false => text
            .paragraph(say!(language, "homework-legend"))
            .line(say!(language, "homework-legend-coach")),
    };
    let mut boards = Vec::new();
    for (miss, rank) in results.most_missed.iter().take(MISSES_A_PAGE).zip(0..) {
        if rank == 0 {
            text = text.paragraph(Span::Bold(say!(language, "live-homework-most-missed")));
        }
        text = text.line(language.miss(&given, miss).0);
        let label = format!("🔍 {}", language.homework_item(&given, miss.index));
        boards.push(button(label, &given, HomeworkKey::Missed(rank)));
    }
    let has_more = ((skip + PUPILS_A_PAGE) as usize) < results.count;
    let to = |label: &str, page| button(label, &given, HomeworkKey::Page(page));
    let pager = [
        page.checked_sub(1).map(|page| to("◀", page)),
        Some(to(&say!(language, "button-refresh"), page)),
        (page.checked_add(1).filter(|_| has_more)).map(|page| to("▶", page)),
    ];
    Ok(Some(
        View::new(text)
            .row(pager.into_iter().flatten())
            .row(boards)
            .row([
                button("📄 CSV", &given, HomeworkKey::Csv),
                button(
                    say!(language, "live-homework-edit"),
                    &given,
                    HomeworkKey::Edit(false),
                ),
            ]),
    ))
}

/// One of the most missed positions, with what the pupils tried and what was right.
pub(in crate::chat) async fn missed(
    cx: &mut ViewContext<'_>,
    id: HomeworkId,
    rank: u8,
) -> Result<Option<View>> {
    let Some((given, results)) = load(cx, id, 0..0).await? else {
        return Ok(None);
    };
    let Some(miss) = results.most_missed.get(usize::from(rank)) else {
        return Ok(None);
    };
    let (heading, tried) = cx.language.miss(&given, miss);
    let solution = cx.language.homework_solution(&given, miss.index)?;
    let view = View::new(Text::titled(heading).lines(tried).lines(solution));
    let Some(start) = given.start(miss.index)? else {
        return Ok(Some(view));
    };
    let mut frame = Frame::new(start);
    (frame.bottom, frame.theme) = (
        start.turn(),
        Preferences::load(cx.tx, given.coach).await?.theme,
    );
    Ok(Some(view.art(Art::Board(frame))))
}

pub(in crate::chat) async fn file(
    cx: &mut ViewContext<'_>,
    id: HomeworkId,
) -> Result<Option<View>> {
    let Some((given, results)) = load(cx, id, 0..u32::MAX).await? else {
        return Ok(None);
    };
    let language = cx.language;
    let view = View::new(
        Text::titled(say!(language, "homework-results")).line(language.homework_name(&given)),
    );
    let Document { name, text } =
        off_thread(move || language.homework_file(&given, &results.pupils)).await;
    Ok(Some(view.art(Art::Document { name, text })))
}

pub(in crate::chat) async fn edit(
    cx: &mut ViewContext<'_>,
    id: HomeworkId,
    is_deleting: bool,
) -> Result<Option<View>> {
    let Some(given) = homework::get(cx.tx, id).await? else {
        return Ok(None);
    };
    let language = cx.language;
    let text = Text::titled(language.homework_name(&given)).lines(language.deadline(&given));
    let back = button(say!(language, "button-back"), &given, HomeworkKey::Page(0));
    let delete = |key| button(say!(language, "live-delete"), &given, key);
    if is_deleting {
        let text = text.paragraph(say!(language, "live-homework-really-delete"));
        return Ok(Some(
            View::new(text).row([delete(HomeworkKey::Delete), back]),
        ));
    }
    let example = format!(
        "/homework {} {}",
        given.code,
        say!(language, "homework-edit-example")
    );
    let text = text
        .paragraph(say!(language, "homework-edit-how"))
        .line(Span::Code(example));
    let days = DEADLINES.map(|days| {
        button(
            say!(language, "days", days = days),
            &given,
            HomeworkKey::Due(days),
        )
    });
    let never = button(
        say!(language, "homework-no-deadline"),
        &given,
        HomeworkKey::Due(0),
    );
    Ok(Some(
        View::new(text)
            .row(days)
            .row([never])
            .row([back, delete(HomeworkKey::Edit(true))]),
    ))
}
