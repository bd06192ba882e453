//! The menu of `/club`.

use crate::chat::input::callback_data::{CallbackData, ClubKey};
use crate::chat::input::club_time::time_at;
use crate::chat::input::keywords::Keyword;
use crate::chat::output::view_context::ViewContext;
use crate::chat::permissions::place_name;
use crate::chat::{Button, Command, Language, Span, Text, View, say};
use crate::game::{Moment, TimeControl, Zone};
use crate::model::{ClubClock, ClubSettings};
use crate::service::clubs::settings as clubs;
use crate::store::Result;

const SETTINGS: [&str; 7] = [
    "language",
    "variant",
    "clock",
    "zone",
    "place",
    "organisers",
    "threads",
];

/// Those that have a button. Any other can be typed.
const NAMED_ZONES: [&str; 6] = [
    "Europe/London",
    "Europe/Berlin",
    "Europe/Kyiv",
    "Europe/Moscow",
    "America/New_York",
    "America/Sao_Paulo",
];

/// One value of a setting.
struct Choice {
    label: String,
    /// The word that sets it when typed after `/club`.
    word: String,
}

fn choice(label: String, word: impl ToString) -> Choice {
    let word = word.to_string();
    Choice { label, word }
}

fn keyword(keyword: Keyword, language: Language) -> Choice {
    let name = keyword.name();
    choice(say!(language, "club-choice", choice = name), name)
}

fn clock(clock: ClubClock, language: Language) -> Choice {
    match clock {
        ClubClock::PlayersOwn => keyword(Keyword::OwnClock, language),
        ClubClock::Untimed => choice(say!(language, "no-clock"), "untimed"),
        ClubClock::Timed(control) => choice(language.control(control), control),
    }
}

fn chosen(setting: &str, settings: &ClubSettings, language: Language) -> String {
    let label = |chosen| keyword(chosen, language).label;
    match setting {
        "language" => say!(language, "language-name"),
        "variant" => match settings.variant {
            Some(variant) => language.variant(variant),
            None => label(Keyword::OwnGame),
        },
        "clock" => clock(settings.clock, language).label,
        "zone" => settings.zone.to_string(),
        "place" => match &settings.games_place {
            Some(place) => place_name(place, language),
            None => label(Keyword::Anywhere),
        },
        "organisers" if settings.admins_organise => label(Keyword::Admins),
        "organisers" => label(Keyword::Anyone),
        _ if settings.thread_per_game => label(Keyword::Threads),
        _ => label(Keyword::NoThreads),
    }
}

fn choices(setting: &str, settings: &ClubSettings, now: Moment, language: Language) -> Vec<Choice> {
    let pair = |both: [Keyword; 2]| Vec::from(both.map(|one| keyword(one, language)));
    match setting {
        "language" => Language::ALL
            .map(|spoken| choice(say!(spoken, "language-name"), spoken.code()))
            .into(),
        "variant" => (language.variants().into_iter())
            .map(|variant| choice(language.variant(variant), variant.name()))
            .chain([keyword(Keyword::OwnGame, language)])
            .collect(),
        "clock" => [(3, 2), (5, 3), (10, 5), (15, 10), (30, 20)]
            .into_iter()
            .filter_map(|(minutes, increment)| TimeControl::live(minutes, increment))
            .chain(TimeControl::daily(1))
            .map(ClubClock::Timed)
            .chain([ClubClock::Untimed, ClubClock::PlayersOwn])
            .map(|one| clock(one, language))
            .collect(),
        "zone" => {
            let offset = settings.zone.at(now).offset().seconds() / 60;
            let nearby = [-15, -60, -180, 15, 60, 180].map(|step| offset + step);
            let nearby = nearby
                .into_iter()
                .filter(|near| Zone::OFFSETS.contains(near));
            (nearby.map(|near| Zone::Fixed(near).to_string()))
                .chain(NAMED_ZONES.map(str::to_owned))
                .map(|zone| choice(zone.clone(), zone))
                .collect()
        }
        "place" => pair([Keyword::Here, Keyword::Anywhere]),
        "organisers" => pair([Keyword::Anyone, Keyword::Admins]),
        _ => pair([Keyword::Threads, Keyword::NoThreads]),
    }
}

pub(in crate::chat) async fn view(
    cx: &mut ViewContext<'_>,
    open: Option<&str>,
) -> Result<Option<View>> {
    let Some(club) = clubs::of(cx.tx, cx.chat.id).await? else {
        return Ok(None);
    };
    let (language, settings) = (cx.language, &club.settings);
    let title = |setting: &str| say!(language, "club-setting", setting = setting);
    let button = |label, key| Button::new(label, &CallbackData::Club(key));
    let shown: Vec<_> = (SETTINGS.into_iter())
        .filter(|&setting| setting != "threads" || club.is_server)
        .collect();
    let mut text = Text::titled(say!(language, "club-title"));
    for setting in &shown {
        let value = Span::Bold(chosen(setting, settings, language));
        text = text.line(title(setting) + ": ").then(value);
    }

    let Some(setting) = open.filter(|open| shown.contains(open)) else {
        let pages =
            (shown.iter()).map(|&setting| button(title(setting), ClubKey::Open(setting.into())));
        let games = button(say!(language, "button-club-games"), ClubKey::Games(0));
        let run = |label, command| Button::run(label, command, "");
        let more = [
            games,
            button(say!(language, "button-bars"), ClubKey::Bars(0)),
            run(say!(language, "button-daily"), Command::Daily),
            run(say!(language, "button-homework"), Command::Homework),
        ];
        let buttons: Vec<_> = pages.chain(more).collect();
        // A message has at most five rows.
        let width = buttons.len().div_ceil(5);
        return Ok(Some(View::new(text).rows(width, buttons)));
    };
    let time = time_at(cx.tx.wall_clock(), &settings.zone);
    let about = say!(language, "club-about", setting = setting, time = time);
    let now = chosen(setting, settings, language);
    let values = choices(setting, settings, cx.tx.wall_clock(), language).into_iter();
    let values = values.map(|Choice { label, word }| match label == now {
        true => button(format!("✓ {label}"), ClubKey::Set(word)),
        false => button(label, ClubKey::Set(word)),
    });
    let back = button(say!(language, "button-back"), ClubKey::Menu);
    let width = if matches!(setting, "zone" | "variant" | "language") {
        3
    } else {
        2
    };
    let view = View::new(text.paragraph(about)).rows(width, values);
    Ok(Some(view.row([back])))
}
