//! The terms as a whole, and a page of choices for each.

use crate::chat::input::callback_data::{Opponent, SetupStep};
use crate::chat::output::terms_sheet::{Draft, Sheet};
use crate::chat::people::settings;
use crate::chat::{Button, ChatKind, Language, Span, Text, View, say};
use crate::engine::Level;
use crate::i18n::variants::FIRST_VARIANTS;
use crate::preferences::Colour;
use crate::rules::{Side, Variant};
use crate::store::messages::Chat;

const MATCH_LENGTHS: [u16; 4] = [2, 4, 6, 10];

pub(in crate::chat) fn view(sheet: &Sheet, language: Language, chat: &Chat) -> View {
    let draft = &sheet.draft;
    let with = |change: &dyn Fn(&mut Draft)| {
        let mut changed = draft.clone();
        change(&mut changed);
        changed
    };
    let all_variants = language.variants();
    let (main, others) = all_variants.split_at(FIRST_VARIANTS);
    let (text, width, choices): (_, _, Vec<_>) = match sheet.page {
        SetupStep::Summary | SetupStep::Back | SetupStep::Start | SetupStep::Reopen => {
            return summary(draft, language, chat);
        }
        SetupStep::Variants | SetupStep::OtherVariants => {
            let is_main = sheet.page == SetupStep::Variants;
            let (listed, width) = if is_main { (main, 1) } else { (others, 2) };
            let choice = |&variant| (language.game(variant), with(&|new| new.variant = variant));
            (
                variants(listed, language),
                width,
                listed.iter().map(choice).collect(),
            )
        }
        SetupStep::Levels => {
            let choice =
                |level: Level| (language.level(level.get()), with(&|new| new.level = level));
            (
                ladder(sheet, language),
                2,
                Level::all().map(choice).collect(),
            )
        }
        SetupStep::Colours => {
            let choice = |one| {
                (
                    colour(one, draft.variant, language),
                    with(&|new| new.colour = one),
                )
            };
            let choices = [Colour::White, Colour::Black, Colour::Random].map(choice);
            (
                Text::titled(say!(language, "setting", setting = "colour")),
                3,
                choices.into(),
            )
        }
        SetupStep::Clocks => {
            let choice = |clock| (language.clock(clock), with(&|new| new.clock = clock));
            let text = Text::titled(say!(language, "setting", setting = "clock"))
                .line(say!(language, "setup-clocks"));
            (text, 3, settings::usual_clocks().map(choice).collect())
        }
        SetupStep::Games => {
            let choice = |games: u16| {
                (
                    say!(language, "setup-games", games = games),
                    with(&|new| new.games = games),
                )
            };
            (
                Text::titled(say!(language, "button-match-length")),
                2,
                MATCH_LENGTHS.map(choice).into(),
            )
        }
    };
    let buttons = choices.into_iter().map(|(label, changed)| {
        let mark = if changed == *draft { "✓ " } else { "" };
        Button::new(format!("{mark}{label}"), &changed.tap(SetupStep::Summary))
    });
    let back = Button::new(say!(language, "button-back"), &draft.tap(SetupStep::Back));
    let more = (sheet.page == SetupStep::Variants && !others.is_empty()).then(|| {
        Button::new(
            say!(language, "button-more"),
            &draft.tap(SetupStep::OtherVariants),
        )
    });
    View::new(text)
        .rows(width, buttons)
        .row([back].into_iter().chain(more))
}

fn summary(draft: &Draft, language: Language, chat: &Chat) -> View {
    let invite = || match chat.kind {
        ChatKind::Private => say!(language, "button-invite"),
        _ => say!(language, "button-post-challenge"),
    };
    let (title, start) = match draft.opponent {
        Opponent::Bot => (say!(language, "setup-bot"), say!(language, "button-play")),
        Opponent::Friend => (say!(language, "setup-friend"), invite()),
        Opponent::Match => (
            say!(language, "match-length", games = draft.games),
            invite(),
        ),
        Opponent::Stranger => (
            say!(language, "setup-stranger"),
            say!(language, "button-start-looking"),
        ),
    };
    let mut text = Text::titled(title).then("\n");
    let mut pages = Vec::new();
    let mut term = |name: String, value: String, page| {
        text = std::mem::take(&mut text)
            .line(format!("{name}: "))
            .then(Span::Bold(value));
        pages.push(Button::new(name, &draft.tap(page)));
    };
    let setting = |setting: &str| say!(language, "setting", setting = setting);
    if draft.opponent == Opponent::Bot {
        term(
            say!(language, "setup-level"),
            language.ranked_level(draft.level.get()),
            SetupStep::Levels,
        );
    }
    term(
        setting("variant"),
        language.game(draft.variant),
        SetupStep::Variants,
    );
    if draft.has_colour() {
        term(
            setting("colour"),
            colour(draft.colour, draft.variant, language),
            SetupStep::Colours,
        );
    }
    term(
        setting("clock"),
        language.clock(draft.clock),
        SetupStep::Clocks,
    );

    let (mode, switch) = match draft.is_casual {
        true => (
            say!(language, "setup-casual"),
            say!(language, "button-make-rated"),
        ),
        false => (
            say!(language, "setup-rated"),
            say!(language, "button-make-casual"),
        ),
    };
    let switched = Draft {
        is_casual: !draft.is_casual,
        ..draft.clone()
    };
    if draft.opponent == Opponent::Match {
        pages.push(Button::new(
            say!(language, "button-match-length"),
            &draft.tap(SetupStep::Games),
        ));
    }
    pages.push(Button::new(switch, &switched.tap(SetupStep::Summary)));
    let mut text = text.line(mode);
    if draft.opponent == Opponent::Bot {
        text = text.paragraph(language.greeting_of(draft.level.get()));
    }
    View::new(text)
        .row([Button::new(start, &draft.tap(SetupStep::Start))])
        .rows(2, pages)
}

fn colour(colour: Colour, variant: Variant, language: Language) -> String {
    match colour {
        Colour::First => language.side(variant.first_mover()),
        Colour::White => language.side(Side::White),
        Colour::Black => language.side(Side::Black),
        Colour::Random => say!(language, "colour-random"),
    }
}

fn variants(listed: &[Variant], language: Language) -> Text {
    let title = Text::titled(say!(language, "setup-which-variant")).then("\n");
    listed.iter().fold(title, |text, &variant| {
        let about = say!(language, "variant-in-brief", variant = variant.name());
        text.line(Span::Bold(language.game(variant)))
            .then(format!(": {about}"))
    })
}

/// The top of the ladder comes first.
fn ladder(sheet: &Sheet, language: Language) -> Text {
    let step = |level: Level| {
        let mark = match (sheet.beaten.contains(&level), level == sheet.next) {
            (true, _) => format!(" · {}", say!(language, "ladder-beaten")),
            (false, true) => format!(" · {}", say!(language, "ladder-next")),
            (false, false) => String::new(),
        };
        language.ranked_level(level.get()) + &mark
    };
    Text::titled(say!(language, "ladder-title"))
        .then("\n")
        .lines(Level::all().rev().map(step))
        .paragraph(say!(language, "ladder-how"))
}
