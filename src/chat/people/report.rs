//! `/report`, and the buttons that report a name or an opponent's line.

use crate::chat::context::Context;
use crate::chat::error::{Handled, Stop};
use crate::chat::input::callback_data::{CallbackData, NameList, Reported};
use crate::chat::output::view_context::ViewContext;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::{Button, Text, View, say, target};
use crate::game::{Game, PlayerId};
use crate::i18n::tidy;
use crate::model::Field;
use crate::service::Refusal;
use crate::service::clubs::classes;
use crate::service::events::tournaments::{self, Page};
use crate::service::people::names::{self, ShownIn};
use crate::service::people::{players, reports};
use crate::store::Result;

/// These keep the menu within Discord's five rows.
const MOST_AT_HAND: usize = 4;
const MOST_OF_A_KIND: usize = 3;
const NAMES_ON_A_PAGE: usize = 12;

fn button(sign: &str, label: &str, what: Reported) -> Button {
    let label = format!("{sign} {}", tidy(label, 24));
    Button::new(label, &CallbackData::Report(what))
}

/// Offers the players of the games that `/say` could be for, and the lists that have other names.
pub(in crate::chat) async fn command(cx: &mut Context<'_>) -> Handled {
    let games = match target::listeners(cx).await {
        Err(Stop::Service(Refusal::NobodyToTalkTo)) => Vec::new(),
        games => games?,
    };
    let others = games.iter().flat_map(Game::players);
    let others = others.filter(|&player| player != cx.player.id);
    cx.post(&ViewSpec::Report(others.take(MOST_AT_HAND).collect()))
        .await
}

pub(in crate::chat) async fn tapped(cx: &mut Context<'_>, what: &Reported) -> Handled {
    match what.clone() {
        Reported::Name(player) => reports::name(&mut cx.tx, &cx.actor, player).await?,
        Reported::Line(line) => reports::line(&mut cx.tx, &cx.actor, line).await?,
        Reported::Lists => return cx.replace(&ViewSpec::Report(Vec::new())).await,
        Reported::List(page, list) => return cx.replace(&ViewSpec::Names { list, page }).await,
    }
    Ok(cx.tell(say!(cx.language, "live-reported")).await?)
}

pub(in crate::chat) async fn view(
    cx: &mut ViewContext<'_>,
    at_hand: &[PlayerId],
) -> Result<Option<View>> {
    let (language, mut buttons) = (cx.language, Vec::new());
    for &player in at_hand {
        let name = language.player(&players::get(cx.tx, player).await?);
        buttons.push(button("⚠️", &name, Reported::Name(player)));
    }
    let mut add = |sign, label: &str, list| {
        buttons.push(button(sign, label, Reported::List(0, list)));
    };
    add("⚔️", &say!(language, "report-games"), NameList::Games);
    add("🏅", "/top", NameList::Top);
    add("🏅", "/top all", NameList::TopOfAll);
    let (after, size) = (None, MOST_OF_A_KIND as u32);
    let agenda = tournaments::agenda(cx.tx, cx.reader, Page { after, size }).await?;
    for one in agenda
        .coming
        .iter()
        .take(MOST_OF_A_KIND)
        .chain(&agenda.past)
    {
        let title = language.short_title(&one.plan, &one.state);
        add("🏟", &title, NameList::Tournament(one.id));
    }
    for season in agenda.seasons.iter().take(MOST_OF_A_KIND) {
        add("🏆", &language.season(season), NameList::Season(season.id));
    }
    if let Some(owner) = cx.chat.owner {
        let newest_first = classes::of(cx.tx, owner).await?.into_iter().rev();
        for class in newest_first.take(MOST_OF_A_KIND) {
            add("🎓", &class.settings.name, NameList::Class(class.code));
        }
    }
    let text = Text::new(say!(language, "report-which"));
    Ok(Some(View::new(text).rows(2, buttons)))
}

pub(in crate::chat) async fn list(
    cx: &mut ViewContext<'_>,
    list: &NameList,
    page: u16,
) -> Result<Option<View>> {
    let place = match list {
        NameList::Games => ShownIn::Chat,
        NameList::Top => ShownIn::Leaderboard(Field::Around(cx.chat.id)),
        NameList::TopOfAll => ShownIn::Leaderboard(Field::Listed),
        &NameList::Tournament(id) => ShownIn::Tournament(id),
        &NameList::Season(id) => ShownIn::Season(id),
        NameList::Class(code) => match classes::with_code(cx.tx, code).await? {
            Some(class) => ShownIn::Class(class.id),
            None => return Ok(None),
        },
    };
    let (language, players) = (cx.language, names::shown(cx.tx, cx.reader, place).await?);
    let skip = usize::from(page) * NAMES_ON_A_PAGE;
    let named = players.iter().zip(language.entrants(&players));
    let buttons = (named.skip(skip).take(NAMES_ON_A_PAGE))
        .map(|(player, name)| button("⚠️", &name, Reported::Name(player.id)));
    let to = |sign, page| {
        Button::new(
            sign,
            &CallbackData::Report(Reported::List(page, list.clone())),
        )
    };
    let back = CallbackData::Report(Reported::Lists);
    let pager = [
        page.checked_sub(1).map(|page| to("◀", page)),
        Some(Button::new(say!(language, "button-back"), &back)),
        (skip + NAMES_ON_A_PAGE < players.len()).then(|| to("▶", page + 1)),
    ];
    let text = Text::new(match players.is_empty() {
        true => say!(language, "live-report-nobody"),
        false => say!(language, "live-report-how"),
    });
    let view = View::new(text).rows(2, buttons);
    Ok(Some(view.row(pager.into_iter().flatten())))
}
