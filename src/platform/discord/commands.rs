//! The chat commands, declared as slash commands.
//!
//! A command keeps its English name everywhere, as the bot's own sentences use it. Descriptions,
//! options and choices are translated.

use std::collections::HashMap;

use strum::VariantArray;
use twilight_model::application::command::{
    Command as SlashCommand, CommandOption, CommandOptionChoice, CommandOptionChoiceValue as Value,
    CommandOptionType as Kind, CommandType,
};
use twilight_model::application::interaction::InteractionContextType as Context;
use twilight_model::oauth::ApplicationIntegrationType;
use twilight_util::builder::command::{CommandBuilder, StringBuilder};

use crate::chat::{Command, Language, say};
use crate::engine::{Level, Theme};
use crate::rules::{Side, Variant};
use crate::tournament::Format;

pub(super) fn all() -> Vec<SlashCommand> {
    Command::all()
        .map(|command| {
            let description = command.describe(Language::English);
            let slash = CommandBuilder::new(command.name(), description, CommandType::ChatInput)
                .description_localizations(translations(|language| command.describe(language)))
                .contexts([Context::Guild, Context::BotDm])
                .integration_types([ApplicationIntegrationType::GuildInstall]);
            SlashCommand {
                options: options(command),
                ..slash.build()
            }
        })
        .collect()
}

fn options(command: Command) -> Vec<CommandOption> {
    let text = |name| option(name, Kind::String);
    let required = |name| CommandOption {
        required: Some(true),
        ..text(name)
    };
    match command {
        Command::Play => vec![
            variant(),
            level(),
            colour(),
            text("time"),
            text("position"),
            mode(),
            opening(),
        ],
        Command::Challenge => vec![
            option("opponent", Kind::User),
            variant(),
            colour(),
            text("time"),
            text("position"),
            mode(),
            opening(),
        ],
        Command::Analyse => vec![variant(), text("analysis")],
        Command::Learn => vec![variant(), option("lesson", Kind::Integer)],
        Command::Drill => vec![variant(), option("drill", Kind::Integer)],
        Command::Comment => vec![required("comment")],
        Command::Find => vec![required("words")],
        Command::Puzzle => vec![
            variant(),
            option("difficulty", Kind::Integer),
            theme(),
            puzzle_kind(),
        ],
        Command::Rules | Command::Insights => vec![variant()],
        Command::Move => vec![CommandOption {
            autocomplete: Some(true),
            ..required("move")
        }],
        Command::Open => vec![option("file", Kind::Attachment), text("text")],
        Command::Top => vec![variant(), board()],
        Command::Club => vec![text("settings")],
        Command::Daily => vec![variant(), text("when")],
        Command::Class => vec![text("name"), variant(), text("class")],
        Command::Homework => vec![variant(), text("puzzles")],
        Command::Seek => vec![variant(), text("time"), mode()],
        Command::Match => vec![
            option("opponent", Kind::User),
            option("games", Kind::Integer),
            variant(),
            colour(),
            text("time"),
            mode(),
            opening(),
        ],
        Command::Tournament => vec![
            format(),
            variant(),
            text("time"),
            option("length", Kind::Integer),
            text("name"),
            text("season"),
            repeat(),
            management(),
            text("start"),
            mode(),
            opening(),
        ],
        Command::Say => vec![required("message")],
        Command::Join => vec![required("code")],
        _ => Vec::new(),
    }
}

fn option(name: &str, kind: Kind) -> CommandOption {
    let description = |language: Language| say!(language, "discord-option", option = name);
    let option = StringBuilder::new(name, description(Language::English))
        .description_localizations(translations(description))
        .name_localizations(translations(|language| {
            say!(language, "discord-option-name", option = name)
        }));
    CommandOption {
        kind,
        ..option.build()
    }
}

fn variant() -> CommandOption {
    let choices =
        Variant::ALL.map(|variant| choice(word(variant.name()), |language| language.game(variant)));
    CommandOption {
        choices: Some(choices.into()),
        ..option("variant", Kind::String)
    }
}

fn theme() -> CommandOption {
    let choices = Theme::ALL
        .iter()
        .map(|&theme| choice(word(theme.name()), |language| language.theme(theme)));
    CommandOption {
        choices: Some(choices.collect()),
        ..option("theme", Kind::String)
    }
}

fn puzzle_kind() -> CommandOption {
    let choices = vec![
        choice(word("daily"), |language| {
            say!(language, "live-puzzles-daily")
        }),
        choice(word("run"), |language| say!(language, "live-puzzles-run")),
        choice(word("mine"), |language| {
            say!(language, "live-puzzles-repeat")
        }),
        choice(word("menu"), |language| {
            say!(language, "button-puzzle-menu")
        }),
    ];
    CommandOption {
        choices: Some(choices),
        ..option("kind", Kind::String)
    }
}

fn format() -> CommandOption {
    let choices = Format::VARIANTS.iter().map(|&format| {
        let name = <&str>::from(format);
        choice(word(name), |language| {
            say!(language, "tournament-title", format = name)
        })
    });
    CommandOption {
        choices: Some(choices.collect()),
        ..option("format", Kind::String)
    }
}

fn repeat() -> CommandOption {
    let weekly = choice(word("weekly"), |language| say!(language, "button-weekly"));
    CommandOption {
        choices: Some(vec![weekly]),
        ..option("repeat", Kind::String)
    }
}

fn management() -> CommandOption {
    let choices = vec![
        choice(word("name"), |language| say!(language, "button-name")),
        choice(word("enter"), |language| say!(language, "button-enrol")),
        choice(word("remove"), |language| say!(language, "button-entrants")),
        choice(word("correct"), |language| say!(language, "button-correct")),
        choice(word("pause"), |language| say!(language, "button-pause")),
        choice(word("resume"), |language| say!(language, "button-resume")),
        choice(word("off"), |language| say!(language, "button-end-series")),
        choice(word("cancel"), |language| say!(language, "button-cancel")),
    ];
    CommandOption {
        choices: Some(choices),
        ..option("manage", Kind::String)
    }
}

fn level() -> CommandOption {
    let choices = Level::all().map(Level::get).map(|level| {
        choice(Value::Integer(level.into()), |language| {
            language.ranked_level(level)
        })
    });
    CommandOption {
        choices: Some(choices.collect()),
        ..option("level", Kind::Integer)
    }
}

fn colour() -> CommandOption {
    let choices = vec![
        choice(word("white"), |language| language.side(Side::White)),
        choice(word("black"), |language| language.side(Side::Black)),
        choice(word("random"), |language| say!(language, "colour-random")),
    ];
    CommandOption {
        choices: Some(choices),
        ..option("colour", Kind::String)
    }
}

fn mode() -> CommandOption {
    let choices = vec![
        choice(word("rated"), |language| say!(language, "mode-rated")),
        choice(word("casual"), |language| say!(language, "mode-casual")),
    ];
    CommandOption {
        choices: Some(choices),
        ..option("mode", Kind::String)
    }
}

fn opening() -> CommandOption {
    let drawn = choice(word("ballot"), |language| say!(language, "ballot"));
    CommandOption {
        choices: Some(vec![drawn]),
        ..option("opening", Kind::String)
    }
}

fn board() -> CommandOption {
    let choices = vec![
        choice(word("all"), |language| say!(language, "button-top-all")),
        choice(word("join"), |language| say!(language, "button-top-join")),
        choice(word("leave"), |language| say!(language, "button-top-leave")),
    ];
    CommandOption {
        choices: Some(choices),
        ..option("board", Kind::String)
    }
}

fn word(text: &str) -> Value {
    Value::String(text.to_owned())
}

fn choice(value: Value, name: impl Fn(Language) -> String) -> CommandOptionChoice {
    CommandOptionChoice {
        name: name(Language::English),
        name_localizations: Some(translations(name)),
        value,
    }
}

/// Discord's own codes for a language. English is its default, and it has no Uzbek.
fn locales(language: Language) -> Vec<&'static str> {
    match language {
        Language::English | Language::Uzbek => Vec::new(),
        Language::Portuguese => vec!["pt-BR"],
        Language::Spanish => vec!["es-ES", "es-419"],
        _ => vec![language.code()],
    }
}

fn translations(sentence: impl Fn(Language) -> String) -> HashMap<String, String> {
    let mut all = HashMap::new();
    for language in Language::ALL {
        all.extend(
            (locales(language).into_iter()).map(|code| (code.to_owned(), sentence(language))),
        );
    }
    all
}
