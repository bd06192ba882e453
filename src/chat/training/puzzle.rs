//! `/puzzle`: find the combination.
//! In a group it is a race.

use std::time::Duration;

use crate::chat::context::Context;
use crate::chat::error::{Handled, Stop};
use crate::chat::input::arguments::Arguments;
use crate::chat::input::callback_data::{CallbackData, HomeworkKey, Key, VariantsFor};
use crate::chat::output::keyboard::{self, Entry, Keys, MoveKeyboard};
use crate::chat::output::view_context::ViewContext;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::people::settings;
use crate::chat::play::{board, live_board};
use crate::chat::study::showing::Look;
use crate::chat::{Art, Button, Command, Span, Text, View, say};
use crate::game::{PlayerId, PuzzleId};
use crate::i18n::explain;
use crate::i18n::names::points;
use crate::i18n::names::{disc, numbered};
use crate::model::{Ladder, Puzzle};
use crate::preferences::Preferences;
use crate::render::Arrow;
use crate::rules::Move;
use crate::service::play::ratings;
use crate::service::training::puzzles::{self, Mode};
use crate::service::training::puzzles::{PuzzleView, Solving};
use crate::store::Result;
use crate::store::messages::from_json;

pub(in crate::chat) async fn set(cx: &mut Context<'_>, arguments: &str) -> Handled {
    let arguments =
        Arguments::read(arguments, Command::Puzzle, cx.language).map_err(Stop::Refused)?;
    let variant = arguments.variant.unwrap_or(cx.settings.variant);
    cx.make_room().await?;
    let puzzle = puzzles::set(&mut cx.tx, &cx.actor, variant, arguments.difficulty).await?;
    repost(cx, &puzzle).await
}

fn spec(cx: &Context<'_>, puzzle: &Puzzle, keyboard: MoveKeyboard) -> ViewSpec {
    ViewSpec::Puzzle {
        puzzle: puzzle.id,
        keyboard,
        reader: cx.player.id,
    }
}

pub(in crate::chat) async fn repost(cx: &mut Context<'_>, puzzle: &Puzzle) -> Handled {
    cx.focus_on(puzzle.id.into()).await?;
    cx.post_live(
        puzzle.id.into(),
        &spec(cx, puzzle, MoveKeyboard::default()),
        Duration::ZERO,
    )
    .await
}

pub(in crate::chat) async fn typed(
    cx: &mut Context<'_>,
    mut solving: Solving,
    mv: Move,
) -> Handled {
    let plies = solving.puzzle.progress.plies;
    attempt(cx, &mut solving, mv).await?;
    match solving.puzzle.progress.plies == plies {
        true => Ok(()),
        false => repost(cx, &solving.puzzle).await,
    }
}

pub(in crate::chat) async fn tapped(
    cx: &mut Context<'_>,
    id: PuzzleId,
    plies: usize,
    key: &Key,
) -> Handled {
    let mut solving = Solving::lock(&mut cx.tx, &cx.actor, id).await?;
    solving.may_try_at(&cx.tx, plies)?;
    let message = cx
        .tx
        .outbox()
        .about_in(id.into(), cx.chat.id)
        .await?
        .ok_or_else(|| cx.dead_button())?;
    let shown = match from_json(&message.spec)? {
        ViewSpec::Puzzle { keyboard, .. } => keyboard,
        _ => MoveKeyboard::default(),
    };
    let position = solving.puzzle.position();
    let keyboard = match shown.press(&position, key) {
        Ok(Entry::Move(mv)) => attempt(cx, &mut solving, mv)
            .await
            .map(|()| MoveKeyboard::default())?,
        Ok(Entry::Keyboard(keyboard)) => keyboard,
        Ok(Entry::Switch(keyboard)) => {
            settings::switch_keyboard(cx, keyboard).await?;
            shown
        }
        Err(error) => {
            return Err(Stop::Refused(explain::bad_move(
                &error,
                &position,
                cx.language,
            )));
        }
    };
    cx.focus_on(id.into()).await?;
    if (keyboard, solving.puzzle.progress.plies) != (shown, plies)
        || matches!(key, Key::Arrows | Key::List)
    {
        let spec = spec(cx, &solving.puzzle, keyboard).json();
        cx.tx
            .outbox()
            .rewrite(message.id, message.subject, &spec)
            .await?;
    }
    Ok(())
}

pub(in crate::chat) async fn reveal(cx: &mut Context<'_>, id: PuzzleId) -> Handled {
    let mut solving = Solving::lock(&mut cx.tx, &cx.actor, id).await?;
    solving.reveal(&mut cx.tx).await?;
    cx.focus_on(id.into()).await?;
    Ok(cx.tx.outbox().refresh(id.into(), Duration::ZERO).await?)
}

async fn attempt(cx: &mut Context<'_>, solving: &mut Solving, mv: Move) -> Handled {
    if !solving.attempt(&mut cx.tx, mv).await? {
        cx.tell(cx.language.wrong_move(solving.mode)).await?;
    }
    Ok(())
}

pub(in crate::chat) async fn view(
    cx: &mut ViewContext<'_>,
    id: PuzzleId,
    keyboard: MoveKeyboard,
    reader: PlayerId,
) -> Result<Option<View>> {
    let Some(shown) = PuzzleView::load(cx.tx, cx.reader, id).await? else {
        return Ok(None);
    };
    let (puzzle, homework) = (&shown.puzzle, &shown.homework);
    let (language, settings) = (cx.language, Preferences::load(cx.tx, reader).await?);
    let (solution, progress, position) = (&puzzle.solution, &puzzle.progress, puzzle.position());
    let (variant, side) = (solution.variant(), solution.start().turn());
    let mut frame = Look {
        bottom: side,
        theme: settings.theme,
    }
    .frame(position);
    frame.trails = board::trails(
        solution,
        progress.plies,
        if progress.plies == solution.len() {
            1
        } else {
            2
        },
    );

    let text = Text::titled(language.puzzle(puzzle)).then(format!(" · {}", language.game(variant)));
    let so_far = |plies: usize| (plies > 0).then(|| numbered(solution, 0..plies));
    let next = Button::run(
        say!(language, "button-next-puzzle"),
        Command::Puzzle,
        variant.name(),
    );
    let is_race = shown.mode == Mode::Race;
    if !puzzle.is_over() {
        let kind = keyboard::available(settings.keyboard(), cx.chat);
        let tap = |key| CallbackData::Puzzle(id, progress.plies, key);
        let keys = Keys::lay_out(keyboard, kind, &mut frame, language, tap);
        let task = match progress.plies {
            0 => format!("{} {}", disc(side), language.puzzle_task(puzzle)),
            _ => say!(language, "puzzle-right"),
        };

        let text = text
            .lines(so_far(progress.plies))
            .line(Span::Bold(task))
            .lines(keys.prompt)
            .lines(is_race.then(|| say!(language, "puzzle-race")));
        let mut view = View::new(text).art(Art::Board(frame));
        view.buttons = keys.rows;
        let answer = Button::new(
            say!(language, "button-answer"),
            &CallbackData::PuzzleAnswer(id),
        );
        let next = homework.is_none().then_some(next);
        let view = view.row([answer].into_iter().chain(next));
        return Ok(Some(view.led_by(live_board::button(id.into(), language))));
    }

    let verdict = language.puzzle_verdict(&shown);
    frame.arrows.extend(
        solution
            .moves()
            .get(progress.plies)
            .map(|&mv| Arrow::advice(&position, mv)),
    );
    let rated = match shown
        .winner
        .as_ref()
        .map(|winner| winner.id)
        .or(shown.owner)
    {
        Some(player) => ratings::after(cx.tx, player, Ladder::Puzzles(variant), id.into()).await?,
        None => None,
    };
    let text = text.line(Span::Bold(verdict)).lines(so_far(solution.len()));
    let text =
        text.lines(rated.map(|rated| say!(language, "puzzle-rating", rating = points(rated))));
    if let Some(homework) = homework {
        let on = CallbackData::Homework(homework.code.clone(), HomeworkKey::Solve);
        let on = Button::new(say!(language, "button-homework-next"), &on);
        return Ok(Some(View::new(text).art(Art::Board(frame)).row([on])));
    }
    let others = VariantsFor::Puzzle.others(variant, language);
    Ok(Some(
        View::new(text)
            .art(Art::Board(frame))
            .row([
                next,
                Button::new(
                    say!(language, "button-analyse"),
                    &CallbackData::AnalysePuzzle(id),
                ),
            ])
            .row(others),
    ))
}
