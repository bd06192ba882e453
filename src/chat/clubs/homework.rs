//! `/homework`: setting it, and handing each pupil their puzzles in private.

use std::time::Duration;

use crate::chat::context::Context;
use crate::chat::error::{Handled, Stop};
use crate::chat::input::arguments::Arguments;
use crate::chat::input::callback_data::HomeworkKey;
use crate::chat::input::keywords::{Keyword, take_one};
use crate::chat::output::keyboard::MoveKeyboard;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::study::import;
use crate::chat::training::puzzle;
use crate::chat::{Command, Language, say};
use crate::game::HomeworkId;
use crate::i18n::explain;
use crate::model::{Exercise, Homework};
use crate::notation::pdn;
use crate::rules::Variant;
use crate::service::Refusal;
use crate::service::clubs::homework::{self, Prepared};
use crate::service::clubs::settings::USUAL_DIFFICULTY;
use crate::store::messages::{ChatId, NewMessage};

pub(in crate::chat) const USUAL_COUNT: usize = 5;
/// The "Solving your positions…" notice waits this long, since most are solved sooner.
const QUICK: Duration = Duration::from_secs(1);

pub(in crate::chat) async fn command(cx: &mut Context<'_>, arguments: &str) -> Handled {
    if arguments.is_empty() {
        let variant = cx.settings.variant;
        return cx.post(&ViewSpec::HomeworkMenu(variant)).await;
    }
    if let Some(given) = homework::with_code(&mut cx.tx, arguments).await? {
        if cx.is_private() {
            return solve(cx, &given).await;
        }
        homework::may_hand_out(&cx.actor)?;
        return cx.post(&ViewSpec::Homework(given.id)).await;
    }
    cx.make_room().await?;
    match prepare(cx, arguments).await? {
        Prepared::Set(id) => cx.post(&ViewSpec::Homework(id)).await,
        Prepared::Solving(job) => {
            let wait = ViewSpec::Notice(say!(cx.chat_language(), "homework-solving"));
            cx.post_live(job.into(), &wait, QUICK).await
        }
    }
}

async fn prepare(cx: &mut Context<'_>, arguments: &str) -> Handled<Prepared> {
    let language = cx.language;
    if Keyword::among(&[Keyword::File], arguments).is_some() {
        let upload = homework::latest_file(&mut cx.tx, &cx.actor).await?;
        let exercises = cx.prepare(upload, move |service| async move {
            Ok(homework::read_file(&service, upload).await?)
        })?;
        return Ok(homework::set_own(&mut cx.tx, &cx.actor, exercises).await?);
    }
    if arguments.contains("\"]") || import::holds_a_fen(arguments) {
        let (text, variant) = (arguments.to_owned(), import::variant_of_fens(cx, arguments));
        let exercises = cx.compute((), move || pasted(&text, variant(&text), language))?;
        return Ok(homework::set_own(&mut cx.tx, &cx.actor, exercises).await?);
    }
    let mut words = arguments.to_owned();
    let small = |word: &str| word.parse::<u8>().ok().map(usize::from);
    let count = take_one(&mut words, language, small).map_err(Stop::Refused)?;
    let named = Arguments::read(&words, Command::Puzzle, language);
    let named = named.map_err(|_| Stop::Refused(say!(language, "homework-usage")))?;
    let variant = named.variant.unwrap_or(cx.settings.variant);
    let difficulty = named.difficulty.unwrap_or(USUAL_DIFFICULTY);
    let count = count.unwrap_or(USUAL_COUNT);
    Ok(homework::set_from_book(&mut cx.tx, &cx.actor, variant, difficulty, count).await?)
}

fn pasted(text: &str, variant: Option<Variant>, language: Language) -> Handled<Vec<Exercise>> {
    let games = pdn::read_annotated(text.as_bytes(), variant);
    let games = games.map_err(|error| Stop::Refused(explain::file(error, language)))?;
    let games = games.into_iter().collect::<Result<Vec<_>, _>>();
    let games = games.map_err(|broken| {
        let cause = explain::broken_game(&broken.cause, language);
        let number = broken.game;
        Stop::Refused(say!(
            language,
            "homework-unreadable",
            number = number,
            cause = cause
        ))
    })?;
    Ok(homework::exercises_of(&games)?)
}

pub(in crate::chat) async fn tapped(
    cx: &mut Context<'_>,
    code: &str,
    key: &HomeworkKey,
) -> Handled {
    let given = homework::with_code(&mut cx.tx, code).await?;
    let given = given.ok_or(Refusal::HomeworkGone)?;
    if *key != HomeworkKey::Solve {
        homework::may_see_results(&cx.actor, &given)?;
    }
    match *key {
        HomeworkKey::Solve => solve(cx, &given).await,
        HomeworkKey::Results => in_private(cx, &given, &results(given.id, 0)).await,
        HomeworkKey::Page(page) if cx.is_private() => cx.replace(&results(given.id, page)).await,
        HomeworkKey::Page(_) => Err(cx.dead_button()),
    }
}

fn results(homework: HomeworkId, page: u16) -> ViewSpec {
    ViewSpec::HomeworkResults { homework, page }
}

/// Gives a pupil their next puzzle, or their marks once none is left.
pub(in crate::chat) async fn solve(cx: &mut Context<'_>, given: &Homework) -> Handled {
    let (pupil, chat) = (cx.player.id, private_chat(cx, given).await?);
    let Some(next) = homework::solve(&mut cx.tx, &cx.actor, given, chat).await? else {
        let homework = given.id;
        return in_private(cx, given, &ViewSpec::HomeworkDone { homework, pupil }).await;
    };
    if cx.is_private() {
        cx.make_room().await?;
        return puzzle::repost(cx, &next).await;
    }
    cx.focus_on(next.id.into()).await?;
    let old = cx.tx.outbox().about_in(next.id.into(), chat).await?;
    let spec = ViewSpec::Puzzle {
        puzzle: next.id,
        keyboard: MoveKeyboard::default(),
        reader: pupil,
    };
    let message = NewMessage {
        subject: Some(next.id.into()),
        spec: spec.json(),
        ..NewMessage::default()
    };
    cx.tx.outbox().add(chat, message).await?;
    if let Some(old) = old {
        let stripped = ViewSpec::Stripped.json();
        cx.tx.outbox().supersede(old.id, &stripped).await?;
    }
    Ok(cx.tell(say!(cx.language, "homework-sent")).await?)
}

/// The person's chat with the bot. On Telegram only they can open it.
async fn private_chat(cx: &mut Context<'_>, given: &Homework) -> Handled<ChatId> {
    if let Some(chat) = cx.tx.chats().private(cx.player.id).await?
        && !cx.tx.chats().get(chat).await?.closed
    {
        return Ok(chat);
    }
    let code = given.code.clone();
    Err(Stop::Refused(say!(
        cx.language,
        "homework-write-to-me",
        code = code
    )))
}

async fn in_private(cx: &mut Context<'_>, given: &Homework, spec: &ViewSpec) -> Handled {
    if cx.is_private() {
        return cx.post(spec).await;
    }
    let chat = private_chat(cx, given).await?;
    let message = NewMessage {
        spec: spec.json(),
        ..NewMessage::default()
    };
    cx.tx.outbox().add(chat, message).await?;
    Ok(cx.tell(say!(cx.language, "homework-sent")).await?)
}
