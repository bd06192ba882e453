//! `/review`: the engine's account of a finished game.

use std::time::Duration;

use super::showing;
use super::turning_point::{self, TurningPoint};
use crate::chat::context::Context;
use crate::chat::error::Handled;
use crate::chat::input::callback_data::{CallbackData, Use};
use crate::chat::output::keyboard;
use crate::chat::output::review_stage::ReviewStage;
use crate::chat::output::view_context::ViewContext;
use crate::chat::output::view_spec::ViewSpec;

use crate::chat::{Art, Button, Language, Span, Text, View, say};
use crate::game::{PlayerId, Subject};
use crate::i18n::explain;
use crate::i18n::names::{disc, move_number};
use crate::preferences::Preferences;
use crate::rules::Side;
use crate::service::study::reviews::{self, Requested};
use crate::service::study::studies::Study;
use crate::store::Result;

/// `①` for the first turning point. A plain number would run into the move's.
fn circled(page: usize) -> char {
    ('①'..='⑳').nth(page - 1).unwrap_or('•')
}

pub(in crate::chat) async fn ask(cx: &mut Context<'_>, study: &Study) -> Handled {
    cx.make_room().await?;
    let (subject, reader) = (study.subject, cx.player.id);
    match reviews::ask(&mut cx.tx, &cx.actor, study).await? {
        Requested::Ready => {
            cx.post(&ViewSpec::Review {
                subject,
                page: 0,
                reader,
                stage: ReviewStage::default(),
            })
            .await
        }
        Requested::Queued(job) => {
            cx.post_live(job.into(), &ViewSpec::Reviewing(0), Duration::ZERO)
                .await
        }
    }
}

pub(in crate::chat) async fn turn_page(
    cx: &mut Context<'_>,
    study: &Study,
    page: usize,
) -> Handled {
    reviews::read(&mut cx.tx, cx.player.id, Some(cx.chat.id), study).await??;
    cx.replace(&ViewSpec::Review {
        subject: study.subject,
        page,
        reader: cx.player.id,
        stage: ReviewStage::default(),
    })
    .await
}

pub(in crate::chat) async fn export(cx: &mut Context<'_>, study: &Study) -> Handled {
    reviews::read(&mut cx.tx, cx.player.id, Some(cx.chat.id), study).await??;
    cx.post(&ViewSpec::ReviewPdn(study.subject)).await
}

pub(in crate::chat) fn progress_view(language: Language, percent: u8) -> View {
    let done = usize::from(percent.min(100) / 10);
    View::new(Text::new(say!(language, "reviewing")).line(format!(
        "{}{} {percent}%",
        "▰".repeat(done),
        "▱".repeat(10 - done)
    )))
}

/// Page 0 is the chart, and each later page a turning point, in the order of play. They are listed and
/// numbered with the reader's own mistakes first.
pub(in crate::chat) async fn view(
    cx: &mut ViewContext<'_>,
    subject: Subject,
    page: usize,
    reader: PlayerId,
    stage: ReviewStage,
) -> Result<Option<View>> {
    let Some(study) = Study::load(cx.tx, cx.reader, subject).await? else {
        return Ok(None);
    };
    let (language, game) = (cx.language, study.line());
    let button = |label, with| Button::new(label, &CallbackData::Study(subject, with));
    let report = match reviews::read(cx.tx, reader, Some(cx.chat.id), &study).await? {
        Ok(report) => report,
        Err(refusal) => {
            let again = button(say!(language, "button-review"), Use::Review);
            let why = Text::new(explain::refusal(refusal, language));
            return Ok(Some(View::new(why).row([again])));
        }
    };
    let look = showing::look(&study, cx.tx, reader).await?;
    let own_side = study.game().and_then(|game| game.side_of(reader));
    let listed = report.own_first(game, own_side);
    // Every page has the same last rows, so that no button moves under a finger.
    let points = listed.iter().zip(1..).map(|(&(index, mistake), place)| {
        let point = index + 1;
        let mark = if point == page { '✓' } else { circled(place) };
        let (number, _) = move_number(game, mistake.ply);
        button(
            say!(
                language,
                "button-point",
                mark = mark.to_string(),
                number = number
            ),
            Use::ReviewPage(point),
        )
    });
    let chart = (!report.mistakes.is_empty())
        .then(|| button(say!(language, "button-chart"), Use::ReviewPage(0)));
    let last_row = chart.into_iter().chain([
        button(say!(language, "button-step-through"), Use::Step(0, 0)),
        button(say!(language, "button-pdn"), Use::ReviewPdn),
    ]);
    let names = showing::names(&study, cx.tx, language).await?;

    if let Some(place) = listed.iter().position(|&(index, _)| index + 1 == page) {
        let title = say!(
            language,
            "review-point",
            number = place + 1,
            count = listed.len()
        );
        let point = TurningPoint {
            study: &study,
            mistake: listed[place].1,
            page,
            title,
            names,
            look,
            language,
        };
        let view = match stage {
            ReviewStage::Asking { keyboard, wrong } => {
                let kind = keyboard::available(
                    Preferences::load(cx.tx, reader).await?.keyboard(),
                    cx.chat,
                );
                return point.question(keyboard, kind, wrong).map(Some);
            }
            ReviewStage::Refutation if point.mistake.can_be_asked() => point.refutation()?,
            ReviewStage::Refutation => point.answer(None)?,
            ReviewStage::Answer { found } => point.answer(found)?,
        };
        return Ok(Some(view.rows(3, points).row(last_row)));
    }

    let first = game.variant().first_mover();
    let accuracy = [first, !first].map(|side: Side| {
        let accuracy = report.accuracy[side.index()].round() as u32;
        format!(
            "{} {}",
            disc(side),
            say!(
                language,
                "review-accuracy",
                name = &names[side.index()],
                accuracy = accuracy
            )
        )
    });
    let text = Text::titled(say!(language, "review-title")).lines(accuracy);
    let text = match listed.as_slice() {
        [] => text.paragraph(say!(language, "review-no-points")),
        mistakes => text
            .paragraph(Span::Bold(say!(language, "review-points")))
            .lines(mistakes.iter().zip(1..).map(|(&(_, mistake), place)| {
                let mover = disc(game.positions()[mistake.ply].turn());
                let played = turning_point::played(mistake, game);
                let [before, after] = mistake.percents();
                format!("{} {mover} {played} {before}% → {after}%", circled(place))
            })),
    };
    let marks = report.mistakes.iter().map(|mistake| mistake.ply).collect();
    let chart = Art::Evaluation {
        expectations: report.expectations.clone(),
        marks,
        first: game.start().turn(),
        theme: look.theme,
    };
    Ok(Some(
        View::new(text).art(chart).rows(3, points).row(last_row),
    ))
}
