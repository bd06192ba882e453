//! `/puzzle` and its menu: themes, the daily puzzle, the run, and what is due to be repeated.

use super::puzzle_request::{Kind, PuzzleRequest, REMIND, words_of};
use super::{puzzle, puzzle_board};
use crate::chat::context::Context;
use crate::chat::error::{Handled, Stop};
use crate::chat::input::callback_data::{CallbackData, VariantsFor};
use crate::chat::input::club_time::write_time;
use crate::chat::input::keywords::Keyword;
use crate::chat::output::puzzle_page::PuzzlePage;
use crate::chat::output::view_context::ViewContext;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::{Button, Command, Language, Text, View, say};
use crate::game::PlayerId;
use crate::i18n::names::points;
use crate::model::Ladder;
use crate::rules::Variant;
use crate::service::play::ratings;
use crate::service::training::puzzle_choice::{self, DIFFICULTIES, Wish};
use crate::service::training::{repetition, runs, streaks};
use crate::service::{self, Refusal, Transaction};
use crate::store::Result;
use crate::store::messages::NewMessage;

pub(in crate::chat) async fn command(cx: &mut Context<'_>, words: &str) -> Handled {
    match perform(cx, words).await? {
        Some(page) => cx.post(&ViewSpec::Puzzles(page)).await,
        None => Ok(()),
    }
}

/// `/daily` in a private chat.
pub(in crate::chat) async fn daily(cx: &mut Context<'_>, words: &str) -> Handled {
    command(cx, &format!("{} {words}", Kind::Daily.name())).await
}

pub(in crate::chat) async fn tapped(cx: &mut Context<'_>, words: &str) -> Handled {
    match perform(cx, words).await? {
        Some(page) => cx.replace(&ViewSpec::Puzzles(page)).await,
        None => Ok(()),
    }
}

/// Posts the puzzle that is asked for, or else gives the page to show.
async fn perform(cx: &mut Context<'_>, words: &str) -> Handled<Option<PuzzlePage>> {
    let asked = PuzzleRequest::read(words, cx.language).map_err(Stop::Refused)?;
    let variant = asked.variant.unwrap_or(cx.settings.variant);
    let (tx, actor) = (&mut cx.tx, &cx.actor);
    let puzzle = match asked.kind {
        Some(Kind::Menu) => return Ok(Some(PuzzlePage::Menu(variant))),
        Some(Kind::Themes) => return Ok(Some(PuzzlePage::Themes(variant, asked.difficulty))),
        Some(Kind::Daily) if asked.zone.is_some() || asked.reminder.is_some() => {
            if let Some(named) = asked.variant {
                let (command, word) = (Command::Daily.name(), named.name());
                let why = say!(
                    cx.language,
                    "argument-unused",
                    command = command,
                    word = word
                );
                return Err(Stop::Refused(why));
            }
            if let Some(zone) = asked.zone {
                streaks::set_zone(tx, actor, zone).await?;
            }
            if let Some(reminder) = asked.reminder {
                streaks::set_reminder(tx, actor, reminder).await?;
            }
            return Ok(Some(PuzzlePage::Daily));
        }
        Some(Kind::Daily) => streaks::today(tx, actor, variant).await?,
        Some(Kind::Run) => runs::start(tx, actor, variant).await?,
        Some(Kind::Mine) => repetition::set(tx, actor, asked.variant).await?,
        None => {
            let wish = Wish {
                variant,
                difficulty: asked.difficulty,
                theme: asked.theme,
            };
            match puzzle_choice::set(tx, actor, wish).await {
                Err(service::Error::Refused(Refusal::NoPuzzleOfTheme)) => {
                    return Ok(Some(PuzzlePage::OtherThemes(variant, asked.difficulty)));
                }
                set => set?,
            }
        }
    };
    cx.make_room().await?;
    if (asked.variant).is_some_and(|named| named != puzzle.solution.variant()) {
        cx.tell(say!(cx.language, "streak-already-set")).await?;
    }
    puzzle::repost(cx, &puzzle).await?;
    Ok(None)
}

pub(in crate::chat) async fn remind(tx: &mut Transaction, player: PlayerId) -> Result<()> {
    let Some(chat) = tx.chats().open_private(player).await? else {
        return Ok(());
    };
    let message = NewMessage {
        spec: ViewSpec::Puzzles(PuzzlePage::Daily).json(),
        ..NewMessage::default()
    };
    tx.outbox().add(chat, message).await
}

pub(in crate::chat) async fn view(
    cx: &mut ViewContext<'_>,
    page: PuzzlePage,
) -> Result<Option<View>> {
    Ok(match (page, cx.chat.owner) {
        (PuzzlePage::Menu(variant), Some(owner)) => Some(menu(cx, owner, variant).await?),
        // All else in the menu is for one person.
        (PuzzlePage::Menu(variant), None) => Some(themes(cx.language, variant, None)),
        (PuzzlePage::Themes(variant, rating), _) => Some(themes(cx.language, variant, rating)),
        (PuzzlePage::OtherThemes(variant, rating), _) => {
            let mut view = themes(cx.language, variant, rating);
            let none = say!(cx.language, "puzzle-none-of-theme");
            let how = say!(cx.language, "puzzle-themes-how");
            view.text = title(cx.language, variant).line(none).line(how);
            Some(view)
        }
        (PuzzlePage::Daily, Some(owner)) => Some(streak(cx, owner).await?),
        (PuzzlePage::Daily, None) => None,
    })
}

fn title(language: Language, variant: Variant) -> Text {
    Text::titled(say!(language, "live-puzzles-title"))
        .then(format!(" · {}", language.game(variant)))
}

/// A button that posts a puzzle.
fn setting(label: String, words: &str) -> Button {
    Button::run(label, Command::Puzzle, words)
}

/// A button that turns this page into another.
fn turning(label: String, words: String) -> Button {
    Button::new(label, &CallbackData::Puzzles(words))
}

async fn menu(cx: &mut ViewContext<'_>, owner: PlayerId, variant: Variant) -> Result<View> {
    let language = cx.language;
    let rating = ratings::current(cx.tx, owner, Ladder::Puzzles(variant)).await?;
    let streak = streaks::view(cx.tx, owner).await?;
    let best = runs::best(cx.tx, owner, variant).await?;
    let due = repetition::count_due(cx.tx, owner).await?;
    let text = title(language, variant)
        .lines(rating.map(|rating| say!(language, "puzzle-rating", rating = points(rating))))
        .paragraph(language.streak(&streak))
        .line(format!("⏱ {}", language.best_run(best)))
        .line(say!(language, "puzzle-due", count = due));
    let words = |kind: Kind| format!("{variant} {}", kind.name());
    Ok(View::new(text)
        .row([
            setting(say!(language, "button-puzzle"), variant.name()),
            turning(say!(language, "button-puzzle-themes"), words(Kind::Themes)),
        ])
        .row([
            setting(say!(language, "button-puzzle-daily"), &words(Kind::Daily)),
            puzzle_board::due_button(due, language),
        ])
        .row([setting(
            say!(language, "button-puzzle-run"),
            &words(Kind::Run),
        )])
        .row(VariantsFor::PuzzleMenu.others(variant, language)))
}

fn themes(language: Language, variant: Variant, difficulty: Option<i64>) -> View {
    let wish = |difficulty, theme| {
        words_of(Wish {
            variant,
            difficulty,
            theme,
        })
    };
    let labels = [
        say!(language, "live-puzzles-fitting"),
        say!(language, "live-puzzles-easy"),
        say!(language, "live-puzzles-medium"),
        say!(language, "live-puzzles-hard"),
    ];
    let ratings = [None].into_iter().chain(DIFFICULTIES.map(Some));
    let difficulties = labels.into_iter().zip(ratings).map(|(label, rating)| {
        let mark = if rating == difficulty { "✓ " } else { "" };
        let words = format!("{} {}", wish(rating, None), Kind::Themes.name());
        turning(format!("{mark}{label}"), words)
    });
    let themes = puzzle_choice::themes(variant).into_iter();
    let mut buttons: Vec<_> = themes
        .map(|theme| setting(language.theme(theme), &wish(difficulty, Some(theme))))
        .collect();
    buttons.push(setting(
        say!(language, "live-puzzles-any-theme"),
        &wish(difficulty, None),
    ));
    // A message has five rows, and the difficulties take one.
    let width = buttons.len().div_ceil(4).max(2);
    View::new(title(language, variant).line(say!(language, "puzzle-themes-how")))
        .row(difficulties)
        .rows(width, buttons)
}

async fn streak(cx: &mut ViewContext<'_>, owner: PlayerId) -> Result<View> {
    let (language, streak) = (cx.language, streaks::view(cx.tx, owner).await?);
    let daily = Kind::Daily.name();
    let (reminder, switch) = match streak.reminder {
        Some(time) => (
            say!(
                language,
                "streak-reminder-on",
                time = write_time(time),
                zone = streak.zone.to_string()
            ),
            turning(
                say!(language, "button-streak-no-reminders"),
                format!("{daily} {}", Keyword::Off.name()),
            ),
        ),
        None => (
            say!(language, "streak-reminder-off"),
            turning(
                say!(language, "button-streak-remind"),
                format!("{daily} {REMIND}"),
            ),
        ),
    };
    let wait = language.span(streak.until_tomorrow);
    let text = Text::titled(say!(language, "live-puzzles-daily"))
        .line(language.streak(&streak))
        .lines((streak.is_solved_today).then(|| say!(language, "streak-done", wait = wait)))
        .paragraph(reminder)
        .line(say!(language, "streak-reminder-how"));
    let solve = setting(say!(language, "button-puzzle-daily"), daily);
    Ok(View::new(text)
        .row((!streak.is_solved_today).then_some(solve))
        .row([switch]))
}
