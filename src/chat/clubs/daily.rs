//! `/daily`: a puzzle for the group, each day at its chosen time.

use crate::chat::context::Context;
use crate::chat::error::{Handled, Stop};
use crate::chat::input::arguments::Arguments;
use crate::chat::input::callback_data::{CallbackData, ClubKey, VariantsFor};
use crate::chat::input::club_time::write_time;
use crate::chat::input::keywords::{Keyword, take_keyword};
use crate::chat::output::keyboard::MoveKeyboard;
use crate::chat::output::view_context::ViewContext;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::{Button, Command, Language, Text, View, say};
use crate::game::PlayerId;
use crate::i18n::variants::FIRST_VARIANTS;
use crate::model::Puzzle;
use crate::service::Transaction;
use crate::service::clubs::settings as clubs;
use crate::service::clubs::settings::{DailyChanges, USUAL_DIFFICULTY};
use crate::store::Result;
use crate::store::messages::NewMessage;

const HOURS: [i8; 8] = [7, 8, 9, 12, 15, 18, 19, 20];
/// Easy, medium and hard.
pub(in crate::chat) const DIFFICULTIES: [i64; 3] = [900, USUAL_DIFFICULTY, 1700];

pub(in crate::chat) async fn command(cx: &mut Context<'_>, arguments: &str) -> Handled {
    change(cx, arguments).await?;
    cx.post(&ViewSpec::Daily).await
}

pub(in crate::chat) async fn tapped(cx: &mut Context<'_>, words: &str) -> Handled {
    change(cx, words).await?;
    cx.replace(&ViewSpec::Daily).await
}

async fn change(cx: &mut Context<'_>, words: &str) -> Handled {
    let actor = cx.actor.clone();
    clubs::may_manage(&actor)?;
    let changes = read(words.to_owned(), cx.language).map_err(Stop::Refused)?;
    Ok(clubs::change_daily(&mut cx.tx, &actor, changes).await?)
}

fn read(mut words: String, language: Language) -> std::result::Result<DailyChanges, String> {
    let off = take_keyword(&mut words, language, &[Keyword::Off])?;
    let arguments = Arguments::read(&words, Command::Daily, language)?;
    let time = match (arguments.time, off) {
        (Some(_), Some(off)) => return Err(say!(language, "argument-twice", word = off.name())),
        (None, None) => None,
        (time, _) => Some(time),
    };
    Ok(DailyChanges {
        time,
        zone: arguments.zone,
        variant: arguments.variant,
        difficulty: arguments.difficulty,
    })
}

/// Puts the day's puzzle into its chat. Its picture follows the settings of whoever asked for it.
pub(in crate::chat) async fn post(
    tx: &mut Transaction,
    puzzle: &Puzzle,
    topic: Option<&str>,
    reader: PlayerId,
) -> Result<()> {
    let spec = ViewSpec::Puzzle {
        puzzle: puzzle.id,
        keyboard: MoveKeyboard::default(),
        reader,
    };
    let message = NewMessage {
        thread: topic.map(str::to_owned),
        subject: Some(puzzle.id.into()),
        spec: spec.json(),
        ..NewMessage::default()
    };
    tx.outbox().add(puzzle.origin, message).await
}

pub(in crate::chat) async fn view(cx: &mut ViewContext<'_>) -> Result<Option<View>> {
    let Some(club) = clubs::of(cx.tx, cx.chat.id).await? else {
        return Ok(None);
    };
    let (language, daily) = (cx.language, &club.settings.daily);
    let variant = daily.variant.or(club.settings.variant).unwrap_or_default();
    let difficulty = daily.difficulty.unwrap_or(USUAL_DIFFICULTY);
    let (zone, chosen_time) = (club.settings.zone.to_string(), clubs::daily_time(&club));
    let state = match chosen_time.zip(club.daily_at) {
        Some((time, next)) => say!(
            language,
            "daily-on",
            time = write_time(time),
            zone = zone,
            wait = language.span(next.since(cx.tx.wall_clock()))
        ),
        None => say!(language, "daily-off", zone = zone),
    };
    let kind = say!(
        language,
        "daily-kind",
        game = language.game(variant),
        rating = difficulty
    );
    let text = Text::titled(say!(language, "daily-title"))
        .line(state)
        .line(kind)
        .paragraph(say!(language, "daily-how"));

    let button = |label: String, word: &str, is_chosen: bool| {
        let mark = if is_chosen { "✓ " } else { "" };
        Button::new(format!("{mark}{label}"), &CallbackData::Daily(word.into()))
    };
    let times = HOURS.map(|hour| {
        let time = jiff::civil::time(hour, 0, 0, 0);
        button(
            write_time(time),
            &write_time(time),
            chosen_time == Some(time),
        )
    });
    let chosen = button(language.variant(variant), variant.name(), true);
    let mut variants = VariantsFor::Daily.others(variant, language);
    let place = language
        .variants()
        .iter()
        .position(|&one| one == variant)
        .unwrap_or_default();
    variants.insert(place.min(FIRST_VARIANTS), chosen);
    let difficulties = DIFFICULTIES.map(|rating| {
        let label = say!(language, "difficulty", rating = rating);
        button(label, &rating.to_string(), rating == difficulty)
    });
    let off = (daily.minute).map(|_| {
        button(
            say!(language, "button-daily-off"),
            Keyword::Off.name(),
            false,
        )
    });
    let zone = Button::new(
        say!(language, "club-setting", setting = "zone"),
        &CallbackData::Club(ClubKey::Open("zone".to_owned())),
    );
    let view = View::new(text).rows(4, times).row(variants);
    Ok(Some(
        view.row(difficulties).row(off.into_iter().chain([zone])),
    ))
}
