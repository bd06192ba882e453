//! The messages of `/homework`: its menu, a set as the class sees it, and the marks.

use super::daily::DIFFICULTIES;
use super::homework::USUAL_COUNT;
use crate::chat::input::callback_data::{CallbackData, HomeworkKey};
use crate::chat::input::keywords::Keyword;
use crate::chat::output::view_context::ViewContext;
use crate::chat::people::guests;
use crate::chat::{Button, Command, Span, Text, View, say};
use crate::game::{HomeworkId, PlayerId};
use crate::i18n::homework::score;
use crate::model::Homework;
use crate::rules::Variant;
use crate::service::clubs::homework;
use crate::service::people::{invitations, players};
use crate::store::Result;

const LISTED_SETS: u32 = 6;
const PUPILS_A_PAGE: u32 = 15;

fn button(label: impl Into<String>, given: &Homework, key: HomeworkKey) -> Button {
    Button::new(label, &CallbackData::Homework(given.code.clone(), key))
}

/// How to set homework and, in a private chat, what its owner has set or begun.
pub(in crate::chat) async fn menu(
    cx: &mut ViewContext<'_>,
    variant: Variant,
) -> Result<Option<View>> {
    let language = cx.language;
    let how = say!(
        language,
        "homework-how",
        count = USUAL_COUNT,
        game = language.game(variant)
    );
    let mut text = Text::titled(say!(language, "homework-title")).line(how);
    let mut buttons = Vec::new();
    if let Some(owner) = cx.chat.owner {
        let sets = homework::of(cx.tx, owner, LISTED_SETS).await?;
        for (given, number) in sets.iter().zip(1..) {
            text = text.paragraph(format!("{number}. {}", language.homework(given)));
            let (label, key) = if given.coach == owner {
                (
                    say!(language, "button-homework-results"),
                    HomeworkKey::Results,
                )
            } else {
                text = text.line(score(&homework::marks(cx.tx, given, owner).await?));
                (say!(language, "button-homework-solve"), HomeworkKey::Solve)
            };
            buttons.push(button(format!("{number} · {label}"), given, key));
        }
    }
    let set = |label, words: &str| Button::run(label, Command::Homework, words);
    let from_book = DIFFICULTIES.map(|rating| {
        let label = say!(language, "difficulty", rating = rating);
        set(label, &format!("{} {rating}", variant.name()))
    });
    let from_file = set(say!(language, "button-homework-file"), Keyword::File.name());
    let view = View::new(text).row(from_book).row([from_file]);
    Ok(Some(view.rows(2, buttons)))
}

pub(in crate::chat) async fn card(
    cx: &mut ViewContext<'_>,
    id: HomeworkId,
) -> Result<Option<View>> {
    let Some(given) = homework::get(cx.tx, id).await? else {
        return Ok(None);
    };
    let language = cx.language;
    let coach = language.player(&players::get(cx.tx, given.coach).await?);
    let mut text = Text::titled(say!(language, "homework-from", coach = coach))
        .line(language.homework(&given))
        .paragraph(say!(language, "homework-invitation"))
        .line(Span::Invitation(given.code.clone()));
    text = guests::with_link(text, invitations::to_homework(cx.tx, id), language);
    if cx.chat.owner.is_some() {
        text = text
            .paragraph(say!(language, "homework-to-a-group") + " ")
            .then(Span::Code(format!("/homework {}", given.code)));
    }
    Ok(Some(View::new(text).row([
        button(
            say!(language, "button-homework-solve"),
            &given,
            HomeworkKey::Solve,
        ),
        button(
            say!(language, "button-homework-results"),
            &given,
            HomeworkKey::Results,
        ),
    ])))
}

pub(in crate::chat) async fn results(
    cx: &mut ViewContext<'_>,
    id: HomeworkId,
    page: u16,
) -> Result<Option<View>> {
    let Some(given) = homework::get(cx.tx, id).await? else {
        return Ok(None);
    };
    let (language, skip) = (cx.language, u32::from(page) * PUPILS_A_PAGE);
    let pupils = homework::results(cx.tx, cx.reader, &given, skip, PUPILS_A_PAGE + 1).await?;
    let mut text = Text::titled(say!(language, "homework-results"))
        .line(language.homework(&given))
        .then("\n");
    for (pupil, marks) in pupils.iter().take(PUPILS_A_PAGE as usize) {
        text = text.line(format!("{} {}", language.player(pupil), score(marks)));
    }
    text = match pupils.is_empty() {
        true => text.line(say!(language, "homework-nobody-yet")),
        false => text.paragraph(say!(language, "homework-legend")),
    };
    let has_more = pupils.len() > PUPILS_A_PAGE as usize;
    let to = |label: &str, page| button(label, &given, HomeworkKey::Page(page));
    let buttons = [
        page.checked_sub(1).map(|page| to("◀", page)),
        Some(to(&say!(language, "button-refresh"), page)),
        (page.checked_add(1).filter(|_| has_more)).map(|page| to("▶", page)),
    ];
    Ok(Some(View::new(text).row(buttons.into_iter().flatten())))
}

pub(in crate::chat) async fn done(
    cx: &mut ViewContext<'_>,
    id: HomeworkId,
    pupil: PlayerId,
) -> Result<Option<View>> {
    let Some(given) = homework::get(cx.tx, id).await? else {
        return Ok(None);
    };
    let language = cx.language;
    let text = Text::titled(say!(language, "homework-done"))
        .line(score(&homework::marks(cx.tx, &given, pupil).await?))
        .paragraph(say!(language, "homework-legend"));
    let more = Button::run(say!(language, "button-puzzle"), Command::Puzzle, "");
    Ok(Some(View::new(text).row([more])))
}
