//! `/review`: the engine's account of a finished game.

use std::time::Duration;

use super::showing;
use crate::chat::context::Context;
use crate::chat::error::Handled;
use crate::chat::input::callback_data::{CallbackData, Use};
use crate::chat::output::view_context::ViewContext;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::play::board;
use crate::chat::{Art, Button, Language, Span, Text, View, say};
use crate::game::{PlayerId, Subject};
use crate::i18n::names::{disc, move_number, numbered};
use crate::i18n::{explain, review};
use crate::render::Arrow;
use crate::rules::{Line, Side};
use crate::service::study::reviews::{self, Mistake, Requested};
use crate::service::study::studies::Study;
use crate::store::Result;

/// The move with its mark: `12. c3-d4??`.
fn played(mistake: &Mistake, game: &Line) -> String {
    format!(
        "{}{}",
        numbered(game, mistake.ply..mistake.ply + 1),
        review::mark(mistake)
    )
}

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

/// Page 0 is the chart, and each later page a turning point.
pub(in crate::chat) async fn view(
    cx: &mut ViewContext<'_>,
    subject: Subject,
    page: usize,
    reader: PlayerId,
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
    // Every page has the same last rows, so that no button moves under a finger.
    let points = report.mistakes.iter().zip(1..).map(|(mistake, point)| {
        let mark = if point == page { '✓' } else { circled(point) };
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

    if let Some(mistake) = page
        .checked_sub(1)
        .and_then(|index| report.mistakes.get(index))
    {
        let (ply, better) = (mistake.ply, mistake.better_line(game)?);
        let position = game.positions()[ply];
        let mut frame = look.frame(position);
        frame
            .arrows
            .push(Arrow::mistake(&position, game.moves()[ply]));
        frame.arrows.extend(
            better
                .moves()
                .get(ply)
                .map(|&mv| Arrow::advice(&position, mv)),
        );
        let text = Text::titled(say!(
            language,
            "review-point",
            number = page,
            count = report.mistakes.len()
        ))
        .line(format!(
            "❌ {} {}: {}",
            disc(position.turn()),
            names[position.turn().index()],
            played(mistake, game)
        ))
        .line(review::cost(mistake, language))
        .line(say!(
            language,
            "review-better",
            line = numbered(&better, ply..better.len())
        ));
        let view = View::new(text).art(Art::Board(frame)).row([
            button(say!(language, "button-try-again"), Use::PlayFrom(ply)),
            board::analyse_button(subject, 0, ply, language),
        ]);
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
    let text = match report.mistakes.as_slice() {
        [] => text.paragraph(say!(language, "review-no-points")),
        mistakes => text
            .paragraph(Span::Bold(say!(language, "review-points")))
            .lines(mistakes.iter().zip(1..).map(|(mistake, number)| {
                let better = mistake.better.first().map_or("", String::as_str);
                let mover = disc(game.positions()[mistake.ply].turn());
                let played = format!("{} {mover} {}", circled(number), played(mistake, game));
                say!(
                    language,
                    "review-point-line",
                    played = played,
                    better = better
                )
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
