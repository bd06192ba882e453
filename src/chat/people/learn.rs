//! The Learn button: the list of lessons, and all else that teaches the game.

use crate::chat::context::Context;
use crate::chat::error::Handled;
use crate::chat::input::callback_data::{CallbackData, VariantsFor};
use crate::chat::output::view_context::ViewContext;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::{Button, Command, Language, Text, View, say};
use crate::model::Lesson;
use crate::rules::Variant;
use crate::service::training::lessons::Course;
use crate::store::Result;

/// With no variant, it teaches the person's usual one.
pub(in crate::chat) fn button(variant: Option<Variant>, language: Language) -> Button {
    let tap = variant.map_or(CallbackData::Learn, CallbackData::LearnVariant);
    Button::new(say!(language, "button-learn"), &tap)
}

pub(in crate::chat) async fn open(cx: &mut Context<'_>, variant: Option<Variant>) -> Handled {
    cx.post(&ViewSpec::Learn(variant.unwrap_or(cx.settings.variant)))
        .await
}

/// In a private chat, it shows how far its owner has got.
pub(in crate::chat) async fn view(cx: &mut ViewContext<'_>, variant: Variant) -> Result<View> {
    let language = cx.language;
    let course = match cx.chat.owner {
        Some(owner) => Course::of(cx.tx, owner, variant).await?,
        None => Course::default(),
    };
    let begin =
        |label, command| Button::new(label, &CallbackData::Begin(command, variant.to_string()));
    let line = |&lesson: &Lesson| {
        let star = if course.has_finished(lesson) {
            " ⭐"
        } else {
            ""
        };
        format!(
            "{}. {}{star}",
            lesson.number(),
            language.lesson(lesson, variant)
        )
    };
    let open = |lesson: &Lesson| {
        let number = lesson.number();
        let label = say!(language, "button-number", number = number);
        Button::run(label, Command::Learn, &format!("{variant} {number}"))
    };
    let go_on = course.next().map(|_| match course.is_begun() {
        true => say!(language, "button-course-continue"),
        false => say!(language, "button-course-begin"),
    });
    let title = say!(language, "learn-title", game = language.game(variant));
    let text = Text::titled(title).line(say!(language, "learn")).then(
        "
",
    );
    let others = CallbackData::Variants(variant, VariantsFor::Lessons);
    Ok(View::new(text.lines(Lesson::ALL.iter().map(line)))
        .row(go_on.map(|label| begin(label, Command::Learn)))
        .rows(5, Lesson::ALL.iter().map(open))
        .row([
            begin(say!(language, "button-puzzle"), Command::Puzzle),
            begin(say!(language, "button-drills"), Command::Drill),
            begin(say!(language, "button-analyse"), Command::Analyse),
        ])
        .row([
            begin(say!(language, "button-rules"), Command::Rules),
            Button::new(say!(language, "button-other-game"), &others),
        ]))
}
