//! `/settings`.

use std::time::Duration;

use crate::chat::clubs::club;
use crate::chat::context::Context;
use crate::chat::error::Handled;
use crate::chat::input::callback_data::{CallbackData, Choice, Opponent};
use crate::chat::output::keyboard::has_grid;
use crate::chat::output::view_context::ViewContext;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::study::showing::Look;
use crate::chat::{Art, Button, ChatKind, Command, Language, Span, Text, View, say};
use crate::engine::Level;
use crate::game::{PlayerId, TimeControl};
use crate::i18n::variants::FIRST_VARIANTS;
use crate::preferences::{Colour, Keyboard, Preferences};
use crate::render::Theme;
use crate::rules::Side;
use crate::service::people::players;
use crate::service::play::views;
use crate::store::Result;
use crate::store::messages::Chat;

/// The second page of variants. They go by their full names, since "English" and "Russian" alone
/// read as languages, and those do not fit one page.
const MORE_VARIANTS: &str = "more-variants";

/// All that the menu can change: a person's settings, and the language of their group.
#[derive(Clone, Copy, PartialEq)]
struct Choices {
    own: Preferences,
    group: Language,
    has_grid: bool,
}

impl Choices {
    fn of(own: Preferences, chat: &Chat) -> Self {
        Self {
            own,
            group: Language::of(&chat.language),
            has_grid: has_grid(chat),
        }
    }

    /// Each value of a setting: its name on a button's data, its label, and the choices with it.
    fn values(self, setting: &str, language: Language) -> Vec<(String, String, Self)> {
        let with = |own| Self { own, ..self };
        let own = self.own;
        let tongue = |tongue: Language| say!(tongue, "language-name");
        match setting {
            "language" => {
                let spoken = Language::ALL.map(|l| {
                    (
                        l.code().into(),
                        tongue(l),
                        with(Preferences {
                            language: Some(l),
                            ..own
                        }),
                    )
                });
                let auto = (
                    "auto".into(),
                    say!(language, "language-auto"),
                    with(Preferences {
                        language: None,
                        ..own
                    }),
                );
                spoken.into_iter().chain([auto]).collect()
            }
            "group" => Language::ALL
                .map(|group| (group.code().into(), tongue(group), Self { group, ..self }))
                .into(),
            "variant" => language
                .variants()
                .map(|v| {
                    (
                        v.to_string(),
                        language.game(v),
                        with(Preferences { variant: v, ..own }),
                    )
                })
                .into(),
            "level" => Level::all()
                .map(|level| {
                    (
                        level.to_string(),
                        language.level(level.get()),
                        with(Preferences { level, ..own }),
                    )
                })
                .collect(),
            "colour" => [
                ("first", say!(language, "colour-first"), Colour::First),
                ("random", say!(language, "colour-random"), Colour::Random),
                ("white", language.side(Side::White), Colour::White),
                ("black", language.side(Side::Black), Colour::Black),
            ]
            .map(|(name, label, colour)| (name.into(), label, with(Preferences { colour, ..own })))
            .into(),
            "clock" => usual_clocks()
                .map(|clock| {
                    (
                        clock.map_or("none".into(), |clock| clock.to_string()),
                        language.clock(clock),
                        with(Preferences { clock, ..own }),
                    )
                })
                .collect(),
            "theme" => Theme::ALL
                .map(|theme| {
                    (
                        theme.name().into(),
                        say!(language, "theme", theme = theme.name()),
                        with(Preferences { theme, ..own }),
                    )
                })
                .into(),
            "keyboard" => [Keyboard::Arrows, Keyboard::Moves, Keyboard::Grid]
                .into_iter()
                .filter(|&keyboard| keyboard != Keyboard::Grid || self.has_grid)
                .map(|keyboard| {
                    let name = <&str>::from(keyboard);
                    // Not to have chosen is the same as to have chosen the list.
                    let chosen = if keyboard == own.keyboard() {
                        own
                    } else {
                        Preferences {
                            keyboard: Some(keyboard),
                            ..own
                        }
                    };
                    (
                        name.into(),
                        say!(language, "keyboard", keyboard = name),
                        with(chosen),
                    )
                })
                .collect(),
            _ => Vec::new(),
        }
    }
}

/// The clocks that a menu offers.
pub(in crate::chat) fn usual_clocks() -> impl Iterator<Item = Option<TimeControl>> {
    let live = [(3, 2), (5, 3), (10, 5), (15, 10), (30, 20)]
        .map(|(minutes, increment)| TimeControl::live(minutes, increment));
    [None]
        .into_iter()
        .chain(live)
        .chain([1, 3].map(TimeControl::daily))
}

fn settings_in(chat: &Chat) -> impl Iterator<Item = &'static str> {
    [
        "language", "variant", "level", "colour", "clock", "theme", "keyboard",
    ]
    .into_iter()
    .chain((chat.kind == ChatKind::Group).then_some("group"))
}

pub(in crate::chat) async fn choose(
    cx: &mut Context<'_>,
    player: PlayerId,
    choice: Choice,
) -> Handled {
    cx.must_be(player)?;
    let open = match choice {
        Choice::Menu => None,
        Choice::Open(setting) => Some(setting),
        Choice::Set(setting, value) => {
            set(cx, &setting, &value).await?;
            // A theme is chosen by looking, so its list stays open.
            Some(setting).filter(|setting| setting == "theme")
        }
    };
    cx.replace(&ViewSpec::Settings { player, open }).await
}

async fn set(cx: &mut Context<'_>, setting: &str, value: &str) -> Handled {
    let old = Choices::of(Preferences::lock(&mut cx.tx, &cx.actor).await?, &cx.chat);
    let offered = settings_in(&cx.chat).any(|known| known == setting);
    let found = old
        .values(setting, cx.language)
        .into_iter()
        .find(|(name, ..)| offered && name == value);
    let (.., new) = found.ok_or_else(|| cx.dead_button())?;
    new.own.save(&mut cx.tx, &cx.actor).await?;

    let own_language = new.own.language.unwrap_or(cx.event.from.language());
    let language = if cx.is_private() {
        own_language
    } else {
        new.group
    };
    if language != old.group {
        club::guard_language(cx, language).await?;
        cx.chat.language = language.code().to_owned();
        cx.tx.chats().save(&cx.chat).await?;
        cx.tx.outbox().refresh_live(cx.chat.id).await?;
    }
    if (new.own.theme, new.own.keyboard()) != (old.own.theme, old.own.keyboard()) {
        // Behind the menu's own edit, and once however many themes are tried meanwhile.
        redraw_games(cx, Duration::from_millis(500)).await?;
    }
    Ok(())
}

async fn redraw_games(cx: &mut Context<'_>, delay: Duration) -> Handled {
    for game in views::running(&mut cx.tx, cx.player.id).await? {
        cx.tx.outbox().refresh(game.into(), delay).await?;
    }
    Ok(())
}

async fn set_keyboard(cx: &mut Context<'_>, keyboard: Keyboard) -> Handled {
    cx.settings = Preferences::lock(&mut cx.tx, &cx.actor).await?;
    cx.settings.keyboard = Some(keyboard);
    Ok(cx.settings.save(&mut cx.tx, &cx.actor).await?)
}

/// The button on a board that changes the keyboard.
pub(in crate::chat) async fn switch_keyboard(cx: &mut Context<'_>, keyboard: Keyboard) -> Handled {
    set_keyboard(cx, keyboard).await?;
    redraw_games(cx, Duration::ZERO).await
}

/// Gives the arrows to somebody who has neither played nor chosen a keyboard.
pub(in crate::chat) async fn welcome_newcomer(cx: &mut Context<'_>) -> Handled {
    let (player, has_chosen) = (cx.player.id, cx.settings.keyboard.is_some());
    if !has_chosen && players::is_newcomer(&mut cx.tx, player).await? {
        set_keyboard(cx, Keyboard::Arrows).await?;
    }
    Ok(())
}

pub(in crate::chat) async fn view(
    cx: &mut ViewContext<'_>,
    id: PlayerId,
    open: Option<&str>,
) -> Result<Option<View>> {
    let language = cx.language;
    let player = players::get(cx.tx, id).await?;
    let now = Choices::of(Preferences::of(&player), cx.chat);
    let title = |setting: &str| say!(language, "setting", setting = setting);
    let button = |label, choice| Button::new(label, &CallbackData::Settings(id, choice));

    let mut text = Text::titled(say!(
        language,
        "settings-title",
        name = language.player(&player)
    ));
    for setting in settings_in(cx.chat) {
        let chosen = now
            .values(setting, language)
            .into_iter()
            .find(|(.., with)| *with == now);
        let chosen = chosen.map(|(_, label, _)| label).unwrap_or_default();
        text = text.line(title(setting) + ": ").then(Span::Bold(chosen));
    }
    let start = now.own.variant.start();
    let view = View::new(text).art(Art::Board(
        Look {
            bottom: start.turn(),
            theme: now.own.theme,
        }
        .frame(start),
    ));
    Ok(Some(match open {
        None => {
            let settings = settings_in(cx.chat)
                .map(|setting| button(title(setting), Choice::Open(setting.to_owned())));
            let open = |label, command| Button::run(label, command, "");
            view.rows(3, settings)
                .row([
                    open(say!(language, "button-play"), Command::Play),
                    Button::new(
                        say!(language, "button-friend"),
                        &CallbackData::SetUp(Opponent::Friend),
                    ),
                ])
                .row(
                    (cx.chat.kind == ChatKind::Group)
                        .then(|| open(say!(language, "button-club"), Command::Club))
                        .into_iter()
                        .chain([open(say!(language, "button-forget"), Command::Forget)]),
                )
        }
        Some(page) => {
            let setting = if page == MORE_VARIANTS {
                "variant"
            } else {
                page
            };
            let mut values = now.values(setting, language);
            let mut more = None;
            if setting == "variant" {
                let others = values.split_off(FIRST_VARIANTS);
                if page == MORE_VARIANTS {
                    values = others;
                } else if !others.is_empty() {
                    let next_page = Choice::Open(MORE_VARIANTS.to_owned());
                    more = Some(button(say!(language, "button-more"), next_page));
                }
            }
            let values = values.into_iter().map(|(name, label, with)| {
                button(
                    if with == now {
                        format!("✓ {label}")
                    } else {
                        label
                    },
                    Choice::Set(setting.to_owned(), name),
                )
            });
            let back = button(say!(language, "button-back"), Choice::Menu);
            let width = match page {
                "variant" => 1,
                "language" | "group" => 3,
                _ => 2,
            };
            view.rows(width, values).row([back].into_iter().chain(more))
        }
    }))
}
