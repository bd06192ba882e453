//! `/homework`: setting it, and handing each pupil their puzzles in private.

use std::time::Duration;

use super::homework_order::{Label, Order, USUAL_COUNT};
use super::in_private::{self, post_in_private};
use crate::chat::context::Context;
use crate::chat::error::{Handled, Stop};
use crate::chat::input::callback_data::HomeworkKey;
use crate::chat::input::keywords::Keyword;
use crate::chat::output::keyboard::MoveKeyboard;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::play::game_thread;
use crate::chat::study::import;
use crate::chat::training::puzzle;
use crate::chat::{Language, say};
use crate::game::HomeworkId;
use crate::i18n::explain;
use crate::model::{Class, Homework};
use crate::notation::pdn;
use crate::rules::Variant;
use crate::service::Refusal;
use crate::service::clubs::assignments::{self, Due, Heading, Material, Prepared};
use crate::service::clubs::books::{self, Selection};
use crate::service::clubs::settings::USUAL_DIFFICULTY;
use crate::service::clubs::{classes, homework, play_outs};
use crate::store::messages::NewMessage;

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
        Prepared::Solving(job, _) => {
            let wait = ViewSpec::Notice(say!(cx.chat_language(), "homework-solving"));
            cx.post_live(job.into(), &wait, QUICK).await
        }
    }
}

async fn prepare(cx: &mut Context<'_>, arguments: &str) -> Handled<Prepared> {
    let language = cx.language;
    if arguments.contains("\"]") || import::holds_a_fen(arguments) {
        let (label, text) = labelled(arguments, language).map_err(Stop::Refused)?;
        let (class, variant) = (
            class_of(cx, &label).await?,
            import::variant_of_fens(cx, &text),
        );
        let own = cx.compute((), move || pasted(&text, variant(&text), language))?;
        return set(cx, label, class, Material::Own(own)).await;
    }
    let order = Order::read(arguments, language).map_err(Stop::Refused)?;
    let label = order.label.clone();
    if order
        == (Order {
            label: label.clone(),
            ..Order::default()
        })
        && let Some(code) = &label.code
        && let Some(given) = homework::with_code(&mut cx.tx, code).await?
    {
        let (id, name, due) = (given.id, label.name.map(Some), label.due.map(Some));
        assignments::change(&mut cx.tx, &cx.actor, given, name, due).await?;
        return Ok(Prepared::Set(id));
    }
    let class = class_of(cx, &label).await?;
    let usual = class
        .as_ref()
        .map_or(cx.settings.variant, |class| class.settings.variant);
    let variant = order.variant.unwrap_or(usual);
    let material = match order.source {
        None => Material::Puzzles {
            variant,
            theme: order.theme,
            difficulty: order.difficulty.unwrap_or(USUAL_DIFFICULTY),
            count: order.count.unwrap_or(USUAL_COUNT),
        },
        Some(Keyword::Lessons) => Material::Lessons(variant, order.part),
        Some(Keyword::Drills) => Material::Drills(variant, order.part),
        Some(_) => {
            let book = books::find(&mut cx.tx, &cx.actor, None).await?;
            Material::Own(cx.prepare(book, move |service| async move {
                Ok(books::read(&service, book, order.part, order.variant).await?)
            })?)
        }
    };
    set(cx, label, class, material).await
}

async fn class_of(cx: &mut Context<'_>, label: &Label) -> Handled<Option<Class>> {
    let Some(code) = &label.code else {
        return Ok(None);
    };
    let class = classes::with_code(&mut cx.tx, code).await?;
    Ok(Some(class.ok_or_else(|| {
        Stop::Refused(say!(cx.language, "homework-usage"))
    })?))
}

async fn set(
    cx: &mut Context<'_>,
    label: Label,
    class: Option<Class>,
    material: Material,
) -> Handled<Prepared> {
    let heading = Heading {
        class: class.map(|class| class.id),
        name: label.name,
        due: label.due,
        zone: None,
    };
    Ok(assignments::set(&mut cx.tx, &cx.actor, heading, material).await?)
}

/// Parts pasted positions from the words before them. Quotes and dates further on are the paste's own.
fn labelled(arguments: &str, language: Language) -> Result<(Label, String), String> {
    let mut words = arguments.split_whitespace();
    let first = words.find(|word| word.starts_with(['[', '{']) || import::holds_a_fen(word));
    let (head, paste) =
        arguments.split_at(first.and_then(|first| arguments.find(first)).unwrap_or(0));
    let mut head = head.to_owned();
    Ok(match Label::take(&mut head, language)? {
        label if label == Label::default() => (label, arguments.to_owned()),
        label => (label, format!("{head} {paste}").trim_start().to_owned()),
    })
}

fn pasted(text: &str, variant: Option<Variant>, language: Language) -> Handled<Selection> {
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
    Ok(books::pasted(&games)?)
}

pub(in crate::chat) async fn tapped(
    cx: &mut Context<'_>,
    code: &str,
    key: &HomeworkKey,
) -> Handled {
    let given = homework::with_code(&mut cx.tx, code).await?;
    let given = given.ok_or(Refusal::HomeworkGone)?;
    if !matches!(key, HomeworkKey::Solve | HomeworkKey::Play(_)) {
        homework::may_see_results(&cx.actor, &given)?;
    }
    let homework = given.id;
    match *key {
        HomeworkKey::Solve => solve(cx, &given).await,
        HomeworkKey::Results => post_in_private(cx, code, &results(homework, 0)).await,
        _ if !cx.is_private() => Err(cx.dead_button()),
        HomeworkKey::Play(number) => {
            cx.make_room().await?;
            let game = play_outs::play(&mut cx.tx, &cx.actor, &given, number).await?;
            game_thread::post_new_game(cx, &game).await
        }
        HomeworkKey::Page(page) => cx.replace(&results(homework, page)).await,
        HomeworkKey::Csv => cx.post(&ViewSpec::HomeworkCsv(homework)).await,
        HomeworkKey::Missed(rank) => cx.post(&ViewSpec::HomeworkMissed { homework, rank }).await,
        HomeworkKey::Edit(is_deleting) => {
            cx.replace(&ViewSpec::HomeworkEdit {
                homework,
                is_deleting,
            })
            .await
        }
        HomeworkKey::Due(days) => {
            let due = (days > 0).then_some(Due::InDays(days));
            assignments::change(&mut cx.tx, &cx.actor, given, None, Some(due)).await?;
            cx.replace(&results(homework, 0)).await
        }
        HomeworkKey::Delete => {
            assignments::delete(&mut cx.tx, &cx.actor, &given).await?;
            cx.replace(&ViewSpec::Notice(say!(cx.language, "homework-deleted")))
                .await
        }
    }
}

fn results(homework: HomeworkId, page: u16) -> ViewSpec {
    ViewSpec::HomeworkResults { homework, page }
}

/// Gives a pupil their next puzzle or, once none is left, their marks with any tasks.
/// Somebody who is not in its class is first invited to join.
pub(in crate::chat) async fn solve(cx: &mut Context<'_>, given: &Homework) -> Handled {
    let (pupil, chat) = (cx.player.id, in_private::chat(cx, &given.code).await?);
    if homework::is_outsider(&mut cx.tx, given, pupil).await?
        && let Some(class) = homework::class_of(&mut cx.tx, given).await?
    {
        return post_in_private(cx, &given.code, &ViewSpec::ClassCard(class.code)).await;
    }
    let Some(next) = homework::solve(&mut cx.tx, &cx.actor, given, chat).await? else {
        let homework = given.id;
        return post_in_private(cx, &given.code, &ViewSpec::HomeworkDone { homework, pupil }).await;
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
