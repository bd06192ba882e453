//! The sheet on which homework is put together by buttons.

use std::ops::RangeInclusive;

use super::daily::DIFFICULTIES;
use super::homework_order::{Order, USUAL_COUNT};
use crate::chat::context::Context;
use crate::chat::error::{Handled, Stop};
use crate::chat::input::callback_data::{CallbackData, SheetPage};
use crate::chat::input::keywords::Keyword;
use crate::chat::output::view_context::ViewContext;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::{Button, Command, Language, Text, View, say};
use crate::model::HomeworkTask;
use crate::rules::Variant;
use crate::service::clubs::assignments::{self, Due};
use crate::service::clubs::books::{self, MOST_EXERCISES};
use crate::service::clubs::classes;
use crate::service::clubs::settings::USUAL_DIFFICULTY;
use crate::store::Result;

/// The deadlines on offer, in days.
pub(super) const DEADLINES: [u16; 4] = [1, 3, 7, 14];
const COUNTS: [usize; 3] = [USUAL_COUNT, 10, MOST_EXERCISES];
/// Four rows of themes, over the way back.
const MOST_THEMES: usize = 20;

pub(super) fn opener(label: String, words: String) -> Button {
    Button::new(
        label,
        &CallbackData::HomeworkSheet(0, SheetPage::Main, words),
    )
}

pub(super) fn ticked(label: String, is_chosen: bool) -> String {
    match is_chosen {
        true => format!("✓ {label}"),
        false => label,
    }
}

pub(in crate::chat) async fn tapped(cx: &mut Context<'_>, page: SheetPage, words: &str) -> Handled {
    let mut order = Order::read(words, cx.language).map_err(Stop::Refused)?;
    let mut positions = 0;
    if order.source == Some(Keyword::File) {
        positions = books::find(&mut cx.tx, &cx.actor, None).await?.positions;
        if positions > MOST_EXERCISES {
            order.part.get_or_insert(1..=MOST_EXERCISES);
        }
    } else if order.variant.is_none() {
        let code = order.label.code.as_deref().unwrap_or_default();
        let class = classes::with_code(&mut cx.tx, code).await?;
        order.variant = Some(class.map_or(cx.settings.variant, |class| class.settings.variant));
    }
    let words = order.to_string();
    cx.replace(&ViewSpec::HomeworkSheet {
        words,
        page,
        positions,
    })
    .await
}

/// `positions` is the length of the file, if the words choose one.
pub(in crate::chat) async fn view(
    cx: &mut ViewContext<'_>,
    words: &str,
    page: SheetPage,
    positions: usize,
) -> Result<Option<View>> {
    let language = cx.language;
    let Ok(order) = Order::read(words, language) else {
        return Ok(None);
    };
    let code = order.label.code.as_deref().unwrap_or_default();
    let class = classes::with_code(cx.tx, code).await?;
    let variant = order.variant.unwrap_or(Variant::Russian);
    let tasks = match order.source {
        Some(Keyword::Lessons) => assignments::lessons(variant),
        Some(Keyword::Drills) => assignments::drills(variant),
        _ => Vec::new(),
    };
    let last = positions.max(tasks.len()).max(1);
    let mut sheet = Sheet {
        order,
        variant,
        tasks,
        last,
        language,
        buttons: 0,
    };
    let text = Text::titled(say!(language, "live-homework-set"))
        .lines(class.map(|class| class.settings.name))
        .then("\n")
        .lines(sheet.lines());
    Ok(Some(sheet.with_buttons(View::new(text), &page)))
}

struct Sheet {
    order: Order,
    variant: Variant,
    tasks: Vec<HomeworkTask>,
    /// The highest number that a part can have.
    last: usize,
    language: Language,
    /// How many have been made. It tells apart two that lead to the same words.
    buttons: u8,
}

impl Sheet {
    fn part(&self) -> RangeInclusive<usize> {
        self.order.part.clone().unwrap_or(1..=self.last)
    }

    fn lines(&self) -> Vec<String> {
        let (language, order, part) = (self.language, &self.order, self.part());
        let mut lines = vec![self.game(), source(order.source, language)];
        match order.source {
            None => lines.push(self.theme()),
            Some(Keyword::File) => {
                let (first, last) = part.into_inner();
                lines.push(say!(
                    language,
                    "homework-part",
                    first = first,
                    last = last,
                    of = self.last
                ));
            }
            Some(_) => {
                let chosen = self
                    .tasks
                    .iter()
                    .zip(1..)
                    .filter(|(_, number)| part.contains(number));
                lines.extend(
                    chosen.map(|(task, number)| format!("{number}. {}", language.task(task))),
                );
            }
        }
        lines
    }

    fn game(&self) -> String {
        match self.order.variant {
            Some(variant) => self.language.game(variant),
            None => say!(self.language, "live-homework-files-game"),
        }
    }

    fn theme(&self) -> String {
        match self.order.theme {
            Some(theme) => self.language.theme(theme),
            None => say!(self.language, "live-homework-any-theme"),
        }
    }

    fn to(
        &mut self,
        label: impl Into<String>,
        page: SheetPage,
        edit: impl FnOnce(&mut Order),
    ) -> Button {
        let mut order = self.order.clone();
        edit(&mut order);
        self.buttons += 1;
        Button::new(
            label,
            &CallbackData::HomeworkSheet(self.buttons, page, order.to_string()),
        )
    }

    fn choice(&mut self, label: String, is_chosen: bool, edit: impl FnOnce(&mut Order)) -> Button {
        self.to(ticked(label, is_chosen), SheetPage::Main, edit)
    }

    fn with_buttons(&mut self, view: View, page: &SheetPage) -> View {
        let (language, order) = (self.language, self.order.clone());
        match page {
            SheetPage::Main => self.main(view),
            SheetPage::Variants => {
                let variants = language.variants().map(|variant| {
                    self.choice(
                        language.variant(variant),
                        order.variant == Some(variant),
                        |order| {
                            (order.variant, order.theme) = (Some(variant), None);
                            order.part.take_if(|_| order.source != Some(Keyword::File));
                        },
                    )
                });
                view.rows(3, variants).row([self.choice(
                    say!(language, "button-back"),
                    false,
                    |_| {},
                )])
            }
            SheetPage::Themes => {
                let themes = assignments::themes(self.variant);
                let width = themes.len().div_ceil(4).clamp(2, 5);
                let themes = themes.into_iter().take(MOST_THEMES).map(|theme| {
                    self.choice(language.theme(theme), order.theme == Some(theme), |order| {
                        order.theme = Some(theme)
                    })
                });
                let any = say!(language, "live-homework-any-theme");
                view.rows(width, themes)
                    .row([self.choice(any, order.theme.is_none(), |order| order.theme = None)])
            }
            SheetPage::Deadline => {
                let set = |label, due| {
                    let mut order = order.clone();
                    order.label.due = due;
                    Button::run(label, Command::Homework, &order.to_string())
                };
                let days = DEADLINES
                    .map(|days| set(say!(language, "days", days = days), Some(Due::InDays(days))));
                View::new(
                    view.text
                        .paragraph(say!(language, "homework-choose-deadline")),
                )
                .row(days)
                .row([set(say!(language, "homework-no-deadline"), None)])
                .row([self.choice(say!(language, "button-back"), false, |_| {})])
            }
        }
    }

    fn main(&mut self, view: View) -> View {
        let (language, order) = (self.language, self.order.clone());
        let sources = [None]
            .into_iter()
            .chain(Order::SOURCES.map(Some))
            .map(|other| {
                let label = source(other, language);
                self.choice(label, other == order.source, |order| {
                    *order = Order {
                        label: order.label.clone(),
                        source: other,
                        // A file says itself which game it is of.
                        variant: order.variant.filter(|_| other != Some(Keyword::File)),
                        ..Order::default()
                    }
                })
            });
        let mut view = view.row(sources);
        let mut pages = vec![self.to(self.game() + " ▾", SheetPage::Variants, |_| {})];
        if order.source.is_none() {
            pages.push(self.to(self.theme() + " ▾", SheetPage::Themes, |_| {}));
            let difficulties = DIFFICULTIES.map(|rating| {
                let is_chosen = order.difficulty.unwrap_or(USUAL_DIFFICULTY) == rating;
                let label = say!(language, "difficulty", rating = rating);
                self.choice(label, is_chosen, |order| order.difficulty = Some(rating))
            });
            let counts = COUNTS.map(|count| {
                let is_chosen = order.count.unwrap_or(USUAL_COUNT) == count;
                let label = say!(language, "homework-count", count = count);
                self.choice(label, is_chosen, |order| order.count = Some(count))
            });
            view = view.row(difficulties).row(counts);
        } else {
            view = view.row(self.stepper(true)).row(self.stepper(false));
        }
        view.row(pages).row([self.to(
            say!(language, "button-homework-on"),
            SheetPage::Deadline,
            |_| {},
        )])
    }

    /// Moves the part's first or its last number. The other is pushed along, so a part is never empty.
    fn stepper(&mut self, is_first: bool) -> Vec<Button> {
        let (language, most, (first, last)) = (self.language, self.last, self.part().into_inner());
        let (label, number) = match is_first {
            true => (
                say!(language, "button-homework-from", number = first),
                first,
            ),
            false => (say!(language, "button-homework-to", number = last), last),
        };
        let moved = |to: usize| match to.clamp(1, most) {
            to if is_first && to > last => Some(to..=most.min(to + last.saturating_sub(first))),
            to if is_first => Some(to..=last),
            to => Some(first.min(to)..=to),
        };
        let stride = if most > MOST_EXERCISES {
            MOST_EXERCISES as isize
        } else {
            5
        };
        let button = |step: isize| match step {
            // The number itself leads back to the start, or on to the end.
            0 => self.to(label.clone(), SheetPage::Main, |order| {
                order.part = moved(if is_first { 1 } else { most });
            }),
            _ => self.to(
                format!("{step:+}").replace('-', "−"),
                SheetPage::Main,
                |order| {
                    order.part = moved(number.saturating_add_signed(step));
                },
            ),
        };
        [-stride, -1, 0, 1, stride].map(button).to_vec()
    }
}

fn source(source: Option<Keyword>, language: Language) -> String {
    match source {
        None => say!(language, "live-homework-puzzles"),
        Some(Keyword::Lessons) => say!(language, "live-homework-lessons"),
        Some(Keyword::Drills) => say!(language, "live-homework-drills"),
        Some(_) => say!(language, "live-homework-book"),
    }
}
