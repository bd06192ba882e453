//! `/puzzle`: find the combination.
//! In a group it is a race.

use std::time::Duration;

use crate::chat::context::Context;
use crate::chat::error::{Handled, Stop};
use crate::chat::input::arguments::Arguments;
use crate::chat::input::callback_data::{CallbackData, HomeworkKey, Key};
use crate::chat::output::keyboard::{self, Entry, Keys, MoveKeyboard};
use crate::chat::output::view_context::ViewContext;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::people::settings;
use crate::chat::play::{board, live_board};
use crate::chat::study::showing::Look;
use crate::chat::{Art, Button, Command, Span, Text, View, say};
use crate::game::{PlayerId, PuzzleId};
use crate::i18n::names::{disc, numbered};
use crate::i18n::{explain, rating_after};
use crate::model::{Ladder, Purpose, Puzzle};
use crate::preferences::Preferences;
use crate::render::Arrow;
use crate::rules::{Move, Variant};
use crate::service::Refusal;
use crate::service::training::puzzles::{self, Mode};
use crate::store::{Result, from_json};

fn mode(cx: &Context<'_>) -> Mode {
    if cx.is_private() {
        Mode::Alone
    } else {
        Mode::Race
    }
}

pub(in crate::chat) async fn set(cx: &mut Context<'_>, arguments: &str) -> Handled {
    let arguments =
        Arguments::read(arguments, Command::Puzzle, cx.language).map_err(Stop::Refused)?;
    let variant = arguments.variant.unwrap_or(cx.settings.variant);
    cx.make_room().await?;
    let puzzle = puzzles::set(
        &mut cx.tx,
        cx.player.id,
        cx.chat.id,
        variant,
        arguments.difficulty,
    )
    .await?;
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

pub(in crate::chat) fn may_try(cx: &Context<'_>, puzzle: &Puzzle) -> Handled {
    Ok(puzzles::may_try(&cx.tx, cx.player.id, puzzle, mode(cx))?)
}

pub(in crate::chat) async fn typed(cx: &mut Context<'_>, mut puzzle: Puzzle, mv: Move) -> Handled {
    let plies = puzzle.progress.plies;
    attempt(cx, &mut puzzle, mv).await?;
    if puzzle.progress.plies == plies {
        Ok(())
    } else {
        repost(cx, &puzzle).await
    }
}

async fn behind_button(cx: &mut Context<'_>, id: PuzzleId) -> Handled<Puzzle> {
    let puzzle = puzzles::lock_open(&mut cx.tx, id, cx.chat.id).await?;
    Ok(puzzle.ok_or(Refusal::PuzzleOver)?)
}

pub(in crate::chat) async fn tapped(
    cx: &mut Context<'_>,
    id: PuzzleId,
    plies: usize,
    key: &Key,
) -> Handled {
    let mut puzzle = behind_button(cx, id).await?;
    may_try(cx, &puzzle)?;
    if puzzle.progress.plies != plies {
        return Err(Refusal::Stale.into());
    }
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
    let position = puzzle.position();
    let keyboard = match shown.press(&position, key) {
        Ok(Entry::Move(mv)) => attempt(cx, &mut puzzle, mv)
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
    if (keyboard, puzzle.progress.plies) != (shown, plies) || matches!(key, Key::Arrows | Key::List)
    {
        let spec = spec(cx, &puzzle, keyboard).json();
        cx.tx
            .outbox()
            .rewrite(message.id, message.subject, &spec)
            .await?;
    }
    Ok(())
}

pub(in crate::chat) async fn reveal(cx: &mut Context<'_>, id: PuzzleId) -> Handled {
    let mut puzzle = behind_button(cx, id).await?;
    cx.focus_on(id.into()).await?;
    let mode = mode(cx);
    puzzles::reveal(&mut cx.tx, cx.player.id, &mut puzzle, mode).await?;
    Ok(cx.tx.outbox().refresh(id.into(), Duration::ZERO).await?)
}

async fn attempt(cx: &mut Context<'_>, puzzle: &mut Puzzle, mv: Move) -> Handled {
    let mode = mode(cx);
    if !puzzles::attempt(&mut cx.tx, cx.player.id, puzzle, mv, mode).await? {
        let notice = match mode {
            Mode::Alone => say!(cx.language, "puzzle-wrong"),
            Mode::Race => say!(cx.language, "puzzle-wrong-in-group"),
        };
        cx.tell(notice).await?;
    }
    Ok(())
}

pub(in crate::chat) async fn view(
    cx: &mut ViewContext<'_>,
    id: PuzzleId,
    keyboard: MoveKeyboard,
    reader: PlayerId,
) -> Result<Option<View>> {
    let Some(puzzle) = cx.tx.puzzles().lock(id).await? else {
        return Ok(None);
    };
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

    let text =
        Text::titled(language.puzzle(&puzzle)).then(format!(" · {}", language.game(variant)));
    let so_far = |plies: usize| (plies > 0).then(|| numbered(solution, 0..plies));
    let next = Button::run(
        say!(language, "button-next-puzzle"),
        Command::Puzzle,
        variant.name(),
    );
    let homework = match progress.purpose {
        Some(Purpose::Homework { id, .. }) => cx.tx.homework().get(id).await?,
        _ => None,
    };
    let is_race = cx.chat.owner.is_none();
    if !puzzle.is_over() {
        let kind = keyboard::available(settings.keyboard(), cx.chat);
        let tap = |key| CallbackData::Puzzle(id, progress.plies, key);
        let keys = Keys::lay_out(keyboard, kind, &mut frame, language, tap);
        let task = match progress.plies {
            0 => format!("{} {}", disc(side), language.puzzle_task(&puzzle)),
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
        return Ok(Some(view.row([live_board::button(id.into(), language)])));
    }

    let winner = progress
        .solver
        .filter(|_| !progress.revealed)
        .map(|(solver, _)| solver);
    let verdict = match winner {
        Some(_) if !is_race => say!(language, "puzzle-solved"),
        Some(winner) => say!(
            language,
            "puzzle-won",
            name = language.player(&cx.tx.players().get(winner).await?)
        ),
        None => say!(language, "puzzle-answer"),
    };
    frame.arrows.extend(
        solution
            .moves()
            .get(progress.plies)
            .map(|&mv| Arrow::advice(&position, mv)),
    );
    let rated = match winner.or(cx.chat.owner) {
        Some(player) => rating_after(cx.tx, player, Ladder::Puzzles(variant), id.into()).await?,
        None => None,
    };
    let text = text.line(Span::Bold(verdict)).lines(so_far(solution.len()));
    let text = text.lines(rated.map(|rated| say!(language, "puzzle-rating", rating = rated)));
    if let Some(homework) = homework {
        let on = CallbackData::Homework(homework.code, HomeworkKey::Solve);
        let on = Button::new(say!(language, "button-homework-next"), &on);
        return Ok(Some(View::new(text).art(Art::Board(frame)).row([on])));
    }
    let others = Variant::ALL.into_iter().filter(|&other| other != variant);
    let others =
        others.map(|other| Button::run(language.variant(other), Command::Puzzle, other.name()));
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
