//! What a change in a tournament means for the chats.

use std::time::Duration;

use super::view::{button, heading, progress};
use crate::chat::View;
use crate::chat::events::spec::EventSpec;
use crate::chat::input::callback_data::Step;
use crate::chat::output::view_context::ViewContext;
use crate::chat::output::view_spec::ViewSpec;
use crate::chat::play::board::messages;
use crate::game::{Game, PlayerId, Subject, TournamentId};
use crate::i18n::{Language, say};
use crate::service::TournamentReport;
use crate::service::Transaction;
use crate::service::events::tournaments::{self, Overview};
use crate::service::people::focus;
use crate::store::Result;
use crate::store::messages::{ChatId, NewMessage};
use crate::tournament::{LONGEST_WAIT, News, Phase, Tournament};

/// Results that come close together share one edit of the standings.
const GATHER_RESULTS: Duration = Duration::from_secs(2);

pub(in crate::chat) async fn changed(
    tx: &mut Transaction,
    report: TournamentReport<'_>,
) -> Result<()> {
    let tournament = report.tournament;
    if report.is_unannounced {
        return announce(tx, report).await;
    }
    for game in report.games {
        for player in game.players() {
            seat(tx, report, game, player).await?;
        }
    }
    add_members(tx, report).await?;
    for &(player, news) in &tournament.news {
        tell(tx, tournament, player, news).await?;
    }
    // The groups' cards and the host's show every change. Doing that for each entrant's own card
    // would use up the sends that their boards need.
    let mut main_chats = report.places.to_vec();
    main_chats.extend(tx.chats().private(tournament.host).await?);
    if report.was_over {
        return show_amended(tx, tournament.id).await;
    } else if tournament.is_over() {
        return conclude(tx, tournament, &main_chats).await;
    }
    let delay = match report.is_milestone || tournament.state.phase == Phase::Open {
        true => Duration::ZERO,
        false => GATHER_RESULTS,
    };
    for card in tx.outbox().about(tournament.id.into()).await? {
        if report.is_milestone || main_chats.contains(&card.chat) {
            tx.outbox().refresh_one(card.id, delay).await?;
        }
    }
    Ok(())
}

/// Posts the card of a tournament that was opened in the app or by its series. One that belongs to
/// no group goes to its host.
async fn announce(tx: &mut Transaction, report: TournamentReport<'_>) -> Result<()> {
    let (tournament, mut chats) = (report.tournament, report.places.to_vec());
    if chats.is_empty() {
        chats.extend(tx.chats().open_private(tournament.host).await?);
    }
    for chat in chats {
        post_card_in(tx, tournament.id, chat, tournament.state.topic.as_deref()).await?;
    }
    Ok(())
}

pub(in crate::chat) async fn post_card_in(
    tx: &mut Transaction,
    id: TournamentId,
    chat: ChatId,
    topic: Option<&str>,
) -> Result<()> {
    let card = NewMessage {
        thread: topic.map(str::to_owned),
        subject: Some(id.into()),
        spec: ViewSpec::Tournament(id).json(),
        ..NewMessage::default()
    };
    tx.outbox().add(chat, card).await
}

/// Edits the final tables that have been sent, so that none goes on showing a wrong winner.
async fn show_amended(tx: &mut Transaction, id: TournamentId) -> Result<()> {
    for kind in ["tournament", "final_place"] {
        for table in tx.outbox().telling_of(id.into(), kind).await? {
            tx.outbox().refresh_one(table.id, Duration::ZERO).await?;
        }
    }
    Ok(())
}

/// Posts a new game in a player's own chat. Their typed moves go to it, unless they have turned to
/// something other than this tournament.
async fn seat(
    tx: &mut Transaction,
    report: TournamentReport<'_>,
    game: &Game,
    player: PlayerId,
) -> Result<()> {
    let tournament = report.tournament;
    if let Some(chat) = tx.chats().private(player).await? {
        messages::post_with_round(tx, game, chat).await?;
    }
    let pairing = tournament
        .running()
        .find(|pairing| pairing.game == Some(game.id));
    let last_game = pairing
        .and_then(|pairing| pairing.earlier_game)
        .or_else(|| {
            tournament.entrants[tournament.entrant(player)?]
                .form
                .last_game
        });
    for awaited in [tournament.id.into()]
        .into_iter()
        .chain(last_game.map(Subject::from))
    {
        focus::advance(tx, player, awaited, game.id.into()).await?;
    }
    Ok(())
}

/// Counts the players of new games among the members of the groups in which those are played. In a
/// team match, that is only their own club's.
async fn add_members(tx: &mut Transaction, report: TournamentReport<'_>) -> Result<()> {
    if report.games.is_empty() {
        return Ok(());
    }
    let tournament = report.tournament;
    for &chat in report.places {
        let team = tournaments::team_in(tx, tournament, chat).await?;
        let players = report.games.iter().flat_map(Game::players);
        let members: Vec<_> = players
            .filter(|&one| tournament.team_of(one) == team)
            .collect();
        for player in members {
            tx.chats().add_member(chat, player).await?;
        }
    }
    Ok(())
}

async fn tell(
    tx: &mut Transaction,
    tournament: &Tournament,
    player: PlayerId,
    news: News,
) -> Result<()> {
    let Some(chat) = tx.chats().open_private(player).await? else {
        return Ok(());
    };
    let language = Language::of(&tx.chats().get(chat).await?.language);
    let (round, time) = (tournament.state.round, language.span(LONGEST_WAIT));
    let text = match news {
        News::NoShow => return post(tx, chat, None, &ViewSpec::NoShow(tournament.id)).await,
        News::Reminder => {
            let reminder = ViewSpec::Event(EventSpec::Reminder(tournament.id));
            return post(tx, chat, None, &reminder).await;
        }
        News::Enrolled => {
            let entry = ViewSpec::Event(EventSpec::Enrolled(tournament.id));
            return post(tx, chat, None, &entry).await;
        }
        News::Paused => say!(language, "tournament-is-paused", round = round),
        News::Corrected { round, points } => say!(
            language,
            "tournament-result-corrected",
            name = language.tournament(&tournament.plan, &tournament.state),
            round = round,
            points = points
        ),
        News::FreeRound { points } => {
            say!(
                language,
                "tournament-free-round",
                round = round,
                points = points
            )
        }
        News::GameWaits { for_them: true } => {
            say!(
                language,
                "tournament-waits-for-you",
                round = round,
                time = time
            )
        }
        News::GameWaits { for_them: false } => {
            say!(
                language,
                "tournament-waits-for-opponent",
                round = round,
                time = time
            )
        }
        News::MissedRound => say!(language, "tournament-missed-round", round = round),
        News::Reserve => say!(language, "team-reserve"),
        News::Removed => say!(language, "tournament-you-are-removed"),
    };
    post(tx, chat, None, &ViewSpec::Notice(text)).await
}

/// Tells an entrant that the start is near or that they have been entered, and lets them leave.
pub(in crate::chat) async fn entry_view(
    cx: &mut ViewContext<'_>,
    id: TournamentId,
    news: String,
) -> Result<Option<View>> {
    let Some(Overview { tournament, .. }) = Overview::load(cx.tx, id).await? else {
        return Ok(None);
    };
    let language = cx.language;
    let text = heading(&tournament, language).line(progress(cx, &tournament).await?);
    let own = cx.chat.owner.and_then(|owner| tournament.entrant(owner));
    let (news, choice) = match own.is_some_and(|own| !tournament.entrants[own].withdrawn) {
        _ if tournament.is_over() => return Ok(Some(View::new(text))),
        true => (
            news,
            button(id, say!(language, "button-leave"), Step::Leave),
        ),
        false => (
            say!(language, "tournament-not-entered"),
            button(id, say!(language, "button-join"), Step::Join),
        ),
    };
    Ok(Some(View::new(text.paragraph(news)).row([choice])))
}

/// Tells somebody who did not begin their game that they are out, and how to come back.
pub(in crate::chat) async fn no_show_view(
    cx: &mut ViewContext<'_>,
    id: TournamentId,
) -> Result<Option<View>> {
    let Some(Overview { tournament, .. }) = Overview::load(cx.tx, id).await? else {
        return Ok(None);
    };
    let language = cx.language;
    let text = heading(&tournament, language).paragraph(say!(language, "tournament-no-show"));
    let own = cx.chat.owner.and_then(|owner| tournament.entrant(owner));
    if own.is_some_and(|own| !tournament.entrants[own].withdrawn) {
        let back = say!(language, "tournament-entered");
        return Ok(Some(View::new(
            heading(&tournament, language).paragraph(back),
        )));
    }
    if tournament.is_over() || tournament.is_due_to_end(cx.tx.wall_clock()) {
        return Ok(Some(View::new(text)));
    }
    let text = text.line(say!(language, "tournament-come-back"));
    Ok(Some(View::new(text).row([button(
        id,
        say!(language, "button-join"),
        Step::Join,
    )])))
}

/// The final table is a new message, so that people notice it. The main chats get the crosstable.
/// Each entrant who played to the end gets the leaders and their own place, which needs no drawing.
async fn conclude(
    tx: &mut Transaction,
    tournament: &Tournament,
    main_chats: &[ChatId],
) -> Result<()> {
    let (id, is_finished) = (tournament.id, tournament.state.phase == Phase::Finished);
    let (card, mut told) = (ViewSpec::Tournament(id), Vec::new());
    for old in tx.outbox().about(id.into()).await? {
        let last = if is_finished {
            &ViewSpec::Stripped
        } else {
            &card
        };
        tx.outbox().rewrite(old.id, None, &last.json()).await?;
        if main_chats.contains(&old.chat) {
            if is_finished {
                post(tx, old.chat, old.thread, &card).await?;
            }
            told.push(old.chat);
        }
    }
    let own = ViewSpec::FinalPlace(id);
    for entrant in tournament.entrants.iter().filter(|one| !one.withdrawn) {
        let chat = tx.chats().open_private(entrant.player).await?;
        if let Some(chat) = chat.filter(|chat| !told.contains(chat)) {
            post(tx, chat, None, &own).await?;
        }
    }
    Ok(())
}

async fn post(
    tx: &mut Transaction,
    chat: ChatId,
    thread: Option<String>,
    spec: &ViewSpec,
) -> Result<()> {
    let message = NewMessage {
        thread,
        spec: spec.json(),
        about: spec.about(),
        ..NewMessage::default()
    };
    tx.outbox().add(chat, message).await
}
