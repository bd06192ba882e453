//! `/club`: changing a group's or a server's settings.

use super::{bars, club_games};
use crate::chat::context::Context;
use crate::chat::error::{Handled, Stop};
use crate::chat::input::arguments::Arguments;
use crate::chat::input::callback_data::ClubKey;
use crate::chat::input::keywords::{Keyword, take_keyword, take_one};
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::{Command, Language};
use crate::game::Zone;
use crate::model::ClubClock;
use crate::service::clubs::settings as clubs;
use crate::service::clubs::settings::Changes;

pub(in crate::chat) async fn command(cx: &mut Context<'_>, arguments: &str) -> Handled {
    clubs::may_manage(&cx.actor.clone())?;
    match Keyword::among(&[Keyword::Bar, Keyword::Games, Keyword::Pdn], arguments) {
        Some(Keyword::Bar) => cx.post(&ViewSpec::Bars(0)).await,
        Some(Keyword::Games) => cx.post(&ViewSpec::ClubGames(0)).await,
        Some(_) => club_games::export(cx).await,
        None => {
            let changes = read(arguments, cx.language).map_err(Stop::Refused)?;
            change(cx, changes).await?;
            cx.post(&ViewSpec::Club(None)).await
        }
    }
}

pub(in crate::chat) async fn tapped(cx: &mut Context<'_>, key: ClubKey) -> Handled {
    clubs::may_manage(&cx.actor.clone())?;
    match key {
        ClubKey::Menu => cx.replace(&ViewSpec::Club(None)).await,
        ClubKey::Open(setting) => cx.replace(&ViewSpec::Club(Some(setting))).await,
        ClubKey::Set(words) => {
            let changes = read(&words, cx.language).map_err(Stop::Refused)?;
            // An offset may take several taps to reach, so its page stays open.
            let open = matches!(changes.zone, Some(Zone::Fixed(_))).then(|| "zone".to_owned());
            change(cx, changes).await?;
            cx.replace(&ViewSpec::Club(open)).await
        }
        ClubKey::Bars(page) => cx.replace(&ViewSpec::Bars(page)).await,
        ClubKey::Bar(player, is_barred, page) => bars::set(cx, player, is_barred, page).await,
        ClubKey::Games(page) => cx.replace(&ViewSpec::ClubGames(page)).await,
        ClubKey::Game(game) => club_games::open(cx, game).await,
    }
}

/// Lets the club have its say when somebody chooses the group's language in `/settings`.
pub(in crate::chat) async fn guard_language(cx: &mut Context<'_>, language: Language) -> Handled {
    let actor = cx.actor.clone();
    if clubs::choose_language(&mut cx.tx, &actor, language.code()).await? {
        cx.tx.outbox().refresh_live(cx.chat.id).await?;
    }
    Ok(())
}

async fn change(cx: &mut Context<'_>, changes: Changes) -> Handled {
    let actor = cx.actor.clone();
    let has_new_language = clubs::change(&mut cx.tx, &actor, changes).await?;
    if has_new_language {
        cx.tx.outbox().refresh_live(cx.chat.id).await?;
    }
    Ok(())
}

fn read(words: &str, language: Language) -> Result<Changes, String> {
    let words = &mut words.to_owned();
    let spoken = take_one(words, language, |word| {
        let mut codes = Language::ALL.into_iter().map(Language::code);
        codes.find(|code| code.eq_ignore_ascii_case(word))
    })?;
    let mut choice = |yes: Keyword, no: Keyword| {
        let chosen = take_keyword(words, language, &[yes, no])?;
        Ok::<_, String>(chosen.map(|chosen| chosen == yes))
    };
    let games_only_here = choice(Keyword::Here, Keyword::Anywhere)?;
    let admins_organise = choice(Keyword::Admins, Keyword::Anyone)?;
    let thread_per_game = choice(Keyword::Threads, Keyword::NoThreads)?;
    let own_game = take_keyword(words, language, &[Keyword::OwnGame])?;
    let own_clock = take_keyword(words, language, &[Keyword::OwnClock])?;
    let terms = Arguments::read(words, Command::Club, language)?;
    let clock = (terms.clock).map(|clock| clock.map_or(ClubClock::Untimed, ClubClock::Timed));
    Ok(Changes {
        language: spoken,
        variant: terms.variant.map(Some).or(own_game.map(|_| None)),
        clock: clock.or(own_clock.map(|_| ClubClock::PlayersOwn)),
        zone: terms.zone,
        games_only_here,
        admins_organise,
        thread_per_game,
    })
}
