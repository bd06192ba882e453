//! `/learn`: the course, in one message that each tap changes.
//!
//! Moves are entered by arrows, whatever keyboard the person has chosen, so that nobody meets
//! notation. Each button carries the moves so far, so an old or a doubled tap does no harm.

use crate::chat::context::Context;
use crate::chat::error::{Handled, Stop};
use crate::chat::input::arguments::Arguments;
use crate::chat::input::callback_data::{CallbackData, Key};
use crate::chat::input::lesson_tap::LessonTap;
use crate::chat::output::keyboard::{Keys, MoveKeyboard};
use crate::chat::output::view_context::ViewContext;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::people::settings;
use crate::chat::play::board;
use crate::chat::study::showing::Look;
use crate::chat::{Art, Button, Command, Language, Span, Text, View, say};
use crate::game::{PlayerId, ordered_moves};
use crate::i18n::names::disc;
use crate::model::Lesson;
use crate::preferences::{Keyboard, Preferences};
use crate::render::Arrow;
use crate::service::training::lessons::{self, Attempt};
use crate::service::{self, Refusal};
use crate::store::Result;

/// With a number, it opens that lesson.
pub(in crate::chat) async fn command(cx: &mut Context<'_>, words: &str) -> Handled {
    let arguments = Arguments::read(words, Command::Learn, cx.language).map_err(Stop::Refused)?;
    let variant = arguments.variant.unwrap_or(cx.settings.variant);
    let lesson = (arguments.count).map(|number| Lesson::numbered(number.into()));
    if lesson == Some(None) {
        let most = Lesson::ALL.len();
        return Err(Stop::Refused(say!(cx.language, "bad-lesson", most = most)));
    }
    let step = lessons::open(&mut cx.tx, &cx.actor, variant, lesson.flatten()).await?;
    // Their first game is then played with the buttons that they have learnt.
    settings::welcome_newcomer(cx).await?;
    cx.post(&ViewSpec::Lesson(cx.player.id, LessonTap::at(step)))
        .await
}

pub(in crate::chat) async fn tapped(
    cx: &mut Context<'_>,
    learner: PlayerId,
    tap: LessonTap,
) -> Handled {
    cx.must_be(learner)?;
    let played = tap.clone();
    let attempt = cx.compute(tap.clone(), move || Ok(replay(&played)?))?;
    lessons::record(&mut cx.tx, &cx.actor, &attempt).await?;
    cx.replace(&ViewSpec::Lesson(learner, tap)).await
}

fn replay(tap: &LessonTap) -> service::Result<Attempt> {
    let mut attempt = Attempt::new(tap.step)?;
    for &index in &tap.moves {
        let moves = ordered_moves(&attempt.line.position());
        attempt.play(*moves.get(index).ok_or(Refusal::NotFound)?)?;
    }
    Ok(attempt)
}

pub(in crate::chat) async fn view(
    cx: &mut ViewContext<'_>,
    learner: PlayerId,
    tap: &LessonTap,
) -> Result<Option<View>> {
    let Ok(attempt) = replay(tap) else {
        return Ok(None);
    };
    let (language, step, line) = (cx.language, attempt.step, &attempt.line);
    let (position, bottom) = (line.position(), line.start().turn());
    let theme = Preferences::load(cx.tx, learner).await?.theme;
    let mut frame = Look { bottom, theme }.frame(position);
    frame.trails = board::trails(line, line.len(), 2 - line.len() % 2);

    let text = Text::titled(format!("🎓 {}", language.lesson_heading(&attempt)))
        .line(language.lesson_idea(&attempt.exercise))
        .then("\n")
        .lines(language.lesson_remark(&attempt));
    let (task, list) = (
        language.lesson_task(&attempt),
        CallbackData::LearnVariant(step.variant),
    );
    let list = Button::new(say!(language, "button-lessons"), &list);
    if attempt.is_solved() {
        let view = View::new(text.line(Span::Bold(task))).art(Art::Board(frame));
        return Ok(Some(
            view.rows(1, ways_on(&attempt, learner, language))
                .row([list]),
        ));
    }

    let right = &tap.moves[..line.len() / 2];
    let data = |mv: Option<usize>| {
        let (moves, shows_hint) = (right.iter().copied().chain(mv).collect(), mv.is_none());
        CallbackData::Lesson(
            learner,
            LessonTap {
                step,
                moves,
                shows_hint,
            },
        )
    };
    let key = |key| match key {
        Key::Move(index) => data(Some(index)),
        _ => data(None),
    };
    let mut keys = Keys::lay_out(
        MoveKeyboard::default(),
        Keyboard::Arrows,
        &mut frame,
        language,
        key,
    );
    let hint = Button::new(say!(language, "button-hint"), &data(None));
    // The one key that is no move would switch to notation.
    for row in &mut keys.rows {
        row.retain(|button| button.data != hint.data);
    }
    let advice = tap.shows_hint.then(|| attempt.advice()).flatten();
    frame
        .arrows
        .extend(advice.map(|mv| Arrow::advice(&position, mv)));
    frame
        .arrows
        .extend(attempt.mistake.map(|(mv, _)| Arrow::mistake(&position, mv)));
    let text = text
        .line(Span::Bold(format!("{} {task}", disc(bottom))))
        .lines((step.lesson == Lesson::Move).then_some(keys.how_to))
        .lines((!frame.labels.is_empty()).then(|| say!(language, "lesson-letters")));
    let view = keys.rows.into_iter().fold(View::new(text), View::row);
    Ok(Some(view.art(Art::Board(frame)).row([hint, list])))
}

/// What may follow a solved exercise.
fn ways_on(attempt: &Attempt, learner: PlayerId, language: Language) -> Vec<Button> {
    let variant = attempt.step.variant;
    let Some(next) = attempt.next() else {
        return vec![
            Button::run(
                say!(language, "button-puzzle"),
                Command::Puzzle,
                variant.name(),
            ),
            Button::run(
                say!(language, "button-drills"),
                Command::Drill,
                variant.name(),
            ),
        ];
    };
    let next = CallbackData::Lesson(learner, LessonTap::at(next));
    let game = attempt.ends_the_rules().then(|| {
        let terms = format!("{variant} 1 untimed");
        Button::run(say!(language, "button-first-game"), Command::Play, &terms)
    });
    let next = Button::new(say!(language, "button-lesson-next"), &next);
    game.into_iter().chain([next]).collect()
}
