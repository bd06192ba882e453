//! `/class`, its buttons, and what a class sends to its pupils.

use super::homework_order::{take_code, take_name};
use super::in_private::post_in_private;
use crate::chat::context::Context;
use crate::chat::error::{Handled, Stop};
use crate::chat::input::arguments::Arguments;
use crate::chat::input::callback_data::{ClassKey, ClassPage};
use crate::chat::input::keywords::{Keyword, take_keyword};
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::play::board::messages;
use crate::chat::{Command, say};
use crate::game::{Game, HomeworkId, Origin, TimeControl};
use crate::model::ClassSettings;
use crate::service::Refusal;
use crate::service::Transaction;
use crate::service::clubs::class_refusal::ClassRefusal;
use crate::service::clubs::classes::{self, ClassView, PRESENT_HOURS};
use crate::service::clubs::{class_games, homework};
use crate::store::Result;
use crate::store::messages::NewMessage;

const MAIN: ClassPage = ClassPage::Main(0);

pub(in crate::chat) async fn command(cx: &mut Context<'_>, arguments: &str) -> Handled {
    if arguments.is_empty() {
        return cx.post(&ViewSpec::Classes).await;
    }
    let (language, words) = (cx.language, &mut arguments.to_owned());
    let name = take_name(words, language).map_err(Stop::Refused)?;
    let code = take_code(words, language).map_err(Stop::Refused)?;
    let is_new = take_keyword(words, language, &[Keyword::New])
        .map_err(Stop::Refused)?
        .is_some();
    let usage = || Stop::Refused(say!(language, "class-usage"));
    let terms = Arguments::read(words, Command::Club, language).map_err(|_| usage())?;
    let has_changes = name.is_some() || terms != Arguments::default();
    let clock = terms
        .clock
        .map(|clock| clock.ok_or(Refusal::Class(ClassRefusal::SlowClock)))
        .transpose()?;
    let class = match code {
        Some(_) if is_new => return Err(usage()),
        Some(code) if !has_changes => return open(cx, &code).await,
        Some(code) => find(cx, &code).await?.class,
        None if is_new || name.is_some() => {
            let number = classes::of(&mut cx.tx, cx.player.id).await?.len() + 1;
            let usual = say!(cx.chat_language(), "class-numbered", number = number);
            classes::create(&mut cx.tx, &cx.actor, usual, cx.settings.variant, None).await?
        }
        None => return Err(usage()),
    };
    let edit = |settings: &mut ClassSettings| {
        settings.name = name.unwrap_or(settings.name.clone());
        settings.variant = terms.variant.unwrap_or(settings.variant);
        settings.clock = clock.unwrap_or(settings.clock);
        settings.zone = terms.zone.unwrap_or(settings.zone.clone());
    };
    classes::change(&mut cx.tx, &cx.actor, class.id, edit).await?;
    cx.post(&ViewSpec::ClassCard(class.code)).await
}

async fn find(cx: &mut Context<'_>, code: &str) -> Handled<ClassView> {
    let view = ClassView::with_code(&mut cx.tx, cx.reader, code).await?;
    Ok(view.ok_or(Refusal::Class(ClassRefusal::Gone))?)
}

/// Shows a class to those who are in it, and its card to anybody else. It never joins anybody, since
/// the card must first say what the coach will see.
pub(in crate::chat) async fn open(cx: &mut Context<'_>, code: &str) -> Handled {
    let view = find(cx, code).await?;
    if !cx.is_private() {
        homework::may_hand_out(&cx.actor)?;
        return cx.post(&ViewSpec::ClassCard(view.class.code)).await;
    }
    cx.post(&ViewSpec::Class(view.class.code, MAIN)).await
}

pub(in crate::chat) async fn tapped(cx: &mut Context<'_>, code: &str, key: ClassKey) -> Handled {
    let view = find(cx, code).await?;
    let (id, player, language) = (view.class.id, cx.player.id, cx.language);
    let (is_private, tx, actor) = (cx.is_private(), &mut cx.tx, &cx.actor);
    let page = match key {
        ClassKey::Open => {
            return post_in_private(cx, code, &ViewSpec::Class(view.class.code, MAIN)).await;
        }
        ClassKey::Join => {
            classes::join(tx, actor, &view.class).await?;
            if !is_private {
                return Ok(cx.tell(say!(language, "class-joined")).await?);
            }
            MAIN
        }
        ClassKey::Here(is_present) => {
            classes::set_present(tx, actor, id, player, is_present).await?;
            if !is_private {
                return Ok(cx
                    .tell(say!(language, "class-you-are-here", hours = PRESENT_HOURS))
                    .await?);
            }
            MAIN
        }
        _ if !is_private => return Err(cx.dead_button()),
        ClassKey::Card => return cx.post(&ViewSpec::ClassCard(view.class.code)).await,
        ClassKey::Show(page) => page,
        ClassKey::Share(shares) => {
            classes::set_shares(tx, actor, id, shares).await?;
            MAIN
        }
        ClassKey::Present(pupil, weeks_ago, is_present) => {
            classes::set_present(tx, actor, id, pupil, is_present).await?;
            ClassPage::Pupil(pupil, weeks_ago)
        }
        ClassKey::Remove(pupil) => {
            classes::remove_pupil(tx, actor, id, pupil).await?;
            if pupil == player {
                return cx
                    .replace(&ViewSpec::Notice(say!(language, "class-left")))
                    .await;
            }
            ClassPage::Roster(0, 0)
        }
        ClassKey::Pair => {
            class_games::pair(tx, actor, id).await?;
            ClassPage::Boards(0)
        }
        ClassKey::SetVariant(variant) => {
            classes::change(tx, actor, id, |settings| settings.variant = variant).await?;
            ClassPage::Settings
        }
        ClassKey::SetClock(minutes, increment) => {
            let clock = TimeControl::live(minutes, increment).ok_or(Refusal::NotFound)?;
            classes::change(tx, actor, id, |settings| settings.clock = clock).await?;
            ClassPage::Settings
        }
        ClassKey::SetOpen(is_open) => {
            classes::change(tx, actor, id, |settings| settings.is_open = is_open).await?;
            ClassPage::Settings
        }
        ClassKey::Delete => {
            classes::delete(tx, actor, id).await?;
            return cx.replace(&ViewSpec::Classes).await;
        }
    };
    cx.replace(&ViewSpec::Class(view.class.code, page)).await
}

/// Posts a class's new homework in its pupils' private chats.
pub(in crate::chat) async fn hand_out(
    tx: &mut Transaction,
    homework: HomeworkId,
    chats: &[Origin],
) -> Result<()> {
    for &chat in chats {
        let card = NewMessage {
            spec: ViewSpec::Homework(homework).json(),
            ..NewMessage::default()
        };
        tx.outbox().add(chat, card).await?;
    }
    Ok(())
}

/// Posts a class's new game in its players' private chats.
pub(in crate::chat) async fn seat(tx: &mut Transaction, game: &Game) -> Result<()> {
    for player in game.players() {
        if let Some(chat) = tx.chats().open_private(player).await? {
            messages::post_with_round(tx, game, chat).await?;
        }
    }
    Ok(())
}
