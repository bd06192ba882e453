//! A puzzle's message: its picture, caption and buttons.

use super::puzzle_request::{Kind, REMIND, words_of};
use crate::chat::input::callback_data::{CallbackData, HomeworkKey, Use, VariantsFor};
use crate::chat::output::keyboard::{self, Keys, MoveKeyboard};
use crate::chat::output::view_context::ViewContext;
use crate::chat::play::{board, live_board};
use crate::chat::study::showing::Look;
use crate::chat::{Art, Button, Command, Language, Span, Text, View, say};
use crate::game::{PlayerId, PuzzleId};
use crate::i18n::names::{disc, minutes_and_seconds, numbered, points};
use crate::model::{Ladder, Purpose, Puzzle, Refuted};
use crate::notation::write_move;
use crate::preferences::Preferences;
use crate::render::{Arrow, Frame};
use crate::service::play::ratings;
use crate::service::training::puzzle_choice::Wish;
use crate::service::training::puzzle_view::{Aftermath, Mode, PuzzleView};
use crate::store::Result;

pub(in crate::chat) async fn view(
    cx: &mut ViewContext<'_>,
    id: PuzzleId,
    keyboard: MoveKeyboard,
    reader: PlayerId,
) -> Result<Option<View>> {
    let Some(shown) = PuzzleView::load(cx.tx, cx.reader, id).await? else {
        return Ok(None);
    };
    let settings = Preferences::load(cx.tx, reader).await?;
    let (solution, plies) = (&shown.puzzle.solution, shown.puzzle.progress.plies);
    let look = Look {
        bottom: solution.start().turn(),
        theme: settings.theme,
    };
    let mut frame = look.frame(shown.puzzle.position());
    let last_moves = if plies == solution.len() { 1 } else { 2 };
    frame.trails = board::trails(solution, plies, last_moves);
    let game = cx.language.game(solution.variant());
    let title = Text::titled(cx.language.puzzle(&shown.puzzle)).then(format!(" · {game}"));
    if shown.puzzle.is_over() {
        return finished(cx, &shown, title, frame).await.map(Some);
    }
    let kind = keyboard::available(settings.keyboard(), cx.chat);
    let tap = |key| CallbackData::Puzzle(id, plies, key);
    let keys = Keys::lay_out(keyboard, kind, &mut frame, cx.language, tap);
    open(cx, &shown, title, frame, keys).map(Some)
}

fn open(
    cx: &ViewContext<'_>,
    shown: &PuzzleView,
    title: Text,
    mut frame: Frame,
    keys: Keys,
) -> Result<View> {
    let (language, puzzle) = (cx.language, &shown.puzzle);
    let (position, plies) = (puzzle.position(), puzzle.progress.plies);
    let task = match plies {
        0 => format!("{} {}", disc(position.turn()), language.puzzle_task(puzzle)),
        _ => language.puzzle_task(puzzle),
    };
    let time_left = (shown.time_left(cx.tx.now()))
        .map(|left| say!(language, "run-time-left", time = minutes_and_seconds(left)));
    let mut text = title
        .lines(language.puzzle_context(puzzle))
        .lines(time_left)
        .lines((plies > 0).then(|| numbered(&puzzle.solution, 0..plies)))
        .line(Span::Bold(task));
    for refuted in shown.refutations()? {
        let tail = refuted.tail();
        let shown = tail.positions().iter().zip(tail.moves()).take(2);
        (frame.arrows).extend(shown.map(|(position, &mv)| Arrow::mistake(position, mv)));
        text = text.line(refutation(&refuted, language));
    }
    text = text.lines(language.puzzle_hint(puzzle));
    if let Some(mv) = shown.hinted_move() {
        frame.arrows.push(Arrow::advice(&position, mv));
        let mv = write_move(&position, mv);
        text = text.line(say!(language, "puzzle-hint-move", advice = mv));
    }
    let is_race = shown.mode == Mode::Race;
    let text = (text.lines(keys.prompt)).lines(is_race.then(|| say!(language, "puzzle-race")));

    let has_idea = puzzle.progress.hint.is_some();
    let hint = shown.offers_hint().then(|| {
        let label = match has_idea {
            false => say!(language, "button-puzzle-hint"),
            true => say!(language, "button-puzzle-move"),
        };
        Button::new(label, &CallbackData::PuzzleHint(puzzle.id, plies, has_idea))
    });
    let answer = match puzzle.run() {
        Some(_) => say!(language, "button-puzzle-skip"),
        None => say!(language, "button-answer"),
    };
    let answer = Button::new(answer, &CallbackData::PuzzleAnswer(puzzle.id));
    let next = match puzzle.progress.purpose {
        None | Some(Purpose::Daily) => Some(next_button(puzzle, language)),
        Some(_) => None,
    };
    let mut view = View::new(text).art(Art::Board(frame));
    view.buttons = keys.rows;
    let view = view.row(hint.into_iter().chain([answer]).chain(next));
    Ok(view.led_by(live_board::button(puzzle.id.into(), language)))
}

async fn finished(
    cx: &mut ViewContext<'_>,
    shown: &PuzzleView,
    title: Text,
    mut frame: Frame,
) -> Result<View> {
    let (language, puzzle) = (cx.language, &shown.puzzle);
    let solution = &puzzle.solution;
    let unplayed = solution.moves().get(puzzle.progress.plies);
    (frame.arrows).extend(unplayed.map(|&mv| Arrow::advice(&puzzle.position(), mv)));
    let solver = shown.winner.as_ref().map(|winner| winner.id);
    let ladder = Ladder::Puzzles(solution.variant());
    let rated = match solver.or(shown.owner) {
        Some(player) => ratings::after(cx.tx, player, ladder, puzzle.id.into()).await?,
        None => None,
    };
    let (after, refutations) = (shown.aftermath(cx.tx).await?, shown.refutations()?);
    let text = title
        .line(Span::Bold(language.puzzle_verdict(shown)))
        .line(numbered(solution, 0..solution.len()))
        .lines(language.puzzle_notes(puzzle, &after)?)
        .lines((refutations.iter()).map(|refuted| refutation(refuted, language)))
        .lines(rated.map(|rated| say!(language, "puzzle-rating", rating = points(rated))));
    let view = View::new(text).art(Art::Board(frame));
    Ok(match &shown.homework {
        Some(homework) => {
            let on = CallbackData::Homework(homework.code.clone(), HomeworkKey::Solve);
            view.row([Button::new(say!(language, "button-homework-next"), &on)])
        }
        None => with_ways_on(view, puzzle, &after, language),
    })
}

fn with_ways_on(view: View, puzzle: &Puzzle, after: &Aftermath, language: Language) -> View {
    let variant = puzzle.solution.variant();
    let run = |label, words: String| Button::run(label, Command::Puzzle, &words);
    let words = |kind: Kind| format!("{variant} {}", kind.name());
    let next = match puzzle.run() {
        Some(_) => run(say!(language, "live-puzzles-run-again"), words(Kind::Run)),
        None => next_button(puzzle, language),
    };
    let analyse = CallbackData::AnalysePuzzle(puzzle.id);
    let analyse = Button::new(say!(language, "button-analyse"), &analyse);
    let game = puzzle.own_game().map(|own| {
        let open = CallbackData::Study(own.game.into(), Use::Open);
        Button::new(say!(language, "button-puzzle-game"), &open)
    });
    let due = (after.due > 0).then(|| due_button(after.due, language));
    let menu = run(say!(language, "button-puzzle-menu"), words(Kind::Menu));
    let is_unreminded = (after.streak.as_ref()).is_some_and(|streak| streak.reminder.is_none());
    let remind = is_unreminded.then(|| {
        let words = format!("{} {REMIND}", Kind::Daily.name());
        run(say!(language, "button-streak-remind"), words)
    });
    view.row([next, analyse].into_iter().chain(game))
        .row(due.into_iter().chain([menu]))
        .row(remind)
        .row(VariantsFor::Puzzle.others(variant, language))
}

fn next_button(puzzle: &Puzzle, language: Language) -> Button {
    let label = say!(language, "button-next-puzzle");
    Button::run(label, Command::Puzzle, &words_of(Wish::like(puzzle)))
}

pub(super) fn due_button(count: i64, language: Language) -> Button {
    let label = say!(language, "button-puzzle-due", count = count);
    Button::run(label, Command::Puzzle, Kind::Mine.name())
}

fn refutation(refuted: &Refuted, language: Language) -> String {
    let moves = numbered(&refuted.line, refuted.ply..refuted.line.len());
    match language.refutation(refuted) {
        Some(why) => format!("❌ {moves}\n{why}"),
        None => format!("❌ {moves}"),
    }
}
