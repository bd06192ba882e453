//! A team match's card: first the two line-ups, then the score and the top boards. It has no
//! picture, so that a result costs each group one small edit.

use crate::chat::events::tournament::names;
use crate::chat::events::tournament::view::{
    button, corrections, date_row, heading, organiser_button, plan_buttons, progress, records_row,
};
use crate::chat::input::callback_data::{CallbackData, EventsKey, Step, TeamKey};
use crate::chat::output::view_context::ViewContext;
use crate::chat::{Button, Language, Span, Text, View, say};
use crate::i18n::teams::home_side;
use crate::i18n::tournaments::score;
use crate::rules::Side;
use crate::service::events::tournaments::{self, Overview};
use crate::store::Result;
use crate::tournament::{Board, Phase, Team, Tournament};

/// Two line-ups of this length still fit Discord's 2,000 characters.
const MOST_IN_A_LINEUP: usize = 15;
pub(super) const BOARDS_ON_A_PAGE: usize = 12;
const MOST_TO_WATCH: usize = 6;
pub(super) const LONGEST_NAME: usize = 20;

pub(in crate::chat::events) async fn view(
    cx: &mut ViewContext<'_>,
    overview: &Overview,
) -> Result<View> {
    let tournament = &overview.tournament;
    let text = heading(tournament, cx.language).line(progress(cx, tournament).await?);
    match tournament.state.phase {
        Phase::Open => open(cx, overview, text).await,
        Phase::Running | Phase::Finished => played(cx, overview, text).await,
        Phase::Cancelled => Ok(View::new(text)),
    }
}

/// The team of the club whose chat this is or, in a private chat, the one that its owner captains.
async fn team_here(cx: &mut ViewContext<'_>, overview: &Overview) -> Result<Option<Team>> {
    let tournament = &overview.tournament;
    let Some(owner) = cx.chat.owner else {
        return tournaments::team_in(cx.tx, tournament, cx.chat.id).await;
    };
    let is_theirs = |&team: &Team| tournament.captain(team) == Some(owner);
    Ok(Team::BOTH.into_iter().find(is_theirs))
}

async fn open(cx: &mut ViewContext<'_>, overview: &Overview, mut text: Text) -> Result<View> {
    let (language, tournament) = (cx.language, &overview.tournament);
    let (names, teams) = (
        language.entrants(&overview.players),
        language.teams(overview),
    );
    for profile in overview.profiles(cx.tx).await? {
        let (lineup, captain) = (
            tournament.lineup(profile.team),
            language.player(&profile.captain),
        );
        text = (text.paragraph(Span::Bold(teams[profile.team.index()].clone())))
            .line(language.team_record(profile.record))
            .line(say!(language, "team-captain", name = captain))
            .lines(
                lineup
                    .is_empty()
                    .then(|| say!(language, "live-team-nobody")),
            );
        for (board, &entrant) in (1..).zip(lineup.iter().take(MOST_IN_A_LINEUP)) {
            let player = tournament.player(entrant);
            let is_reachable = tournaments::can_reach(cx.tx, tournament.id, player).await?;
            let mark = if is_reachable { "" } else { "✉️ " };
            let name = names::short(&names[entrant], LONGEST_NAME);
            text = text.line(format!("{board}. {mark}{name}"));
        }
        text = text.lines(more(lineup.len(), MOST_IN_A_LINEUP, language));
    }
    text = (text.paragraph(say!(language, "live-team-rule")))
        .paragraph(say!(language, "team-how-to-play"))
        .line(Span::Invitation(tournament.code.clone()));
    if tournament.captain(Team::Away).is_none() {
        text = (text.paragraph(say!(language, "team-how-to-accept")))
            .line(Span::Code(format!("/join {}", tournament.code)));
    }

    let button = |label, step| button(tournament.id, label, step);
    let here = team_here(cx, overview).await?;
    let entering = [
        button(say!(language, "button-join"), Step::Join),
        button(say!(language, "button-leave"), Step::Leave),
    ];
    let order = here.map(|team| {
        let label = say!(language, "button-set-boards");
        button(label, Step::Team(TeamKey::Lineup(team)))
    });
    let managing = [
        button(say!(language, "button-start"), Step::Start),
        button(say!(language, "button-cancel"), Step::Cancel),
        button(say!(language, "button-entrants"), Step::Entrants),
    ];
    let view = View::new(text).row(
        entering
            .into_iter()
            .chain(order)
            .chain(refresh(cx, tournament)),
    );
    Ok(match here {
        Some(Team::Home) => (view.row(managing))
            .rows(3, plan_buttons(tournament, language))
            .row(date_row(tournament, language)),
        Some(Team::Away) => view.row(managing).row(date_row(tournament, language)),
        None => view,
    })
}

/// A card in a private chat does not follow every change.
fn refresh(cx: &ViewContext<'_>, tournament: &Tournament) -> Option<Button> {
    (cx.chat.owner).map(|_| button(tournament.id, "🔄".to_owned(), Step::Refresh))
}

fn more(count: usize, shown: usize, language: Language) -> Option<String> {
    (count > shown).then(|| say!(language, "team-more", count = count - shown))
}

async fn played(cx: &mut ViewContext<'_>, overview: &Overview, text: Text) -> Result<View> {
    let (language, tournament) = (cx.language, &overview.tournament);
    let (names, boards) = (
        language.entrants(&overview.players),
        overview.boards(cx.tx).await?,
    );
    let is_over = tournament.is_over();
    let top = &boards[..boards.len().min(BOARDS_ON_A_PAGE)];
    let text = with_boards(text, overview, top, language)
        .lines(more(boards.len(), BOARDS_ON_A_PAGE, language))
        .lines(corrections(tournament, &names, language));
    let all = say!(language, "button-all-boards");
    let all = button(tournament.id, all, Step::Team(TeamKey::Boards));
    if is_over {
        let in_a_group = [
            Button::new(
                say!(language, "live-team-matches"),
                &CallbackData::Events(EventsKey::Matches),
            ),
            organiser_button(tournament.id, language),
        ];
        return Ok(View::new(text.paragraph(language.team_verdict(overview)))
            .row(records_row(tournament, language).into_iter().chain([all]))
            .row(in_a_group.into_iter().filter(|_| cx.chat.owner.is_none())));
    }
    let running = boards.iter().filter(|board| board.points.is_none());
    let watch = running.filter_map(|board| watch_button(tournament, &names, board));
    let pdn = button(tournament.id, say!(language, "button-pdn"), Step::Pdn);
    let others = [all, pdn, organiser_button(tournament.id, language)];
    Ok(View::new(text)
        .rows(3, watch.take(MOST_TO_WATCH))
        .row(others.into_iter().chain(refresh(cx, tournament))))
}

/// The score, and a line for each of these boards with the home team's player on the left.
pub(super) fn with_boards(
    text: Text,
    overview: &Overview,
    boards: &[Board],
    language: Language,
) -> Text {
    let (tournament, names) = (&overview.tournament, language.entrants(&overview.players));
    let ([home, away], [points, conceded]) = (language.teams(overview), tournament.team_points());
    let line = |board: &Board| {
        let [home, away] = board
            .entrants
            .map(|at| names::short(&names[at], LONGEST_NAME));
        let colour = match home_side(tournament, board) {
            Side::White => "⚪",
            Side::Black => "⚫",
        };
        let result = board.points.map_or_else(|| "…".to_owned(), score);
        let star = if is_unplayed(board) { "*" } else { "" };
        format!(
            "{}. {colour} {home} {result}{star} {away}",
            board.pairing.number + 1
        )
    };
    let has_stars = boards.iter().any(is_unplayed);
    (text.paragraph(Span::Bold(format!("{home} {points}–{conceded} {away}"))))
        .lines(boards.iter().map(line))
        .lines(has_stars.then(|| say!(language, "live-tour-unplayed")))
}

fn is_unplayed(board: &Board) -> bool {
    board.pairing.score.is_some_and(|score| !score.played)
}

pub(super) fn watch_button(
    tournament: &Tournament,
    names: &[String],
    board: &Board,
) -> Option<Button> {
    let name = names::short(&names[board.entrants[0]], 10);
    let label = format!("👁 {}. {name}", board.pairing.number + 1);
    Some(button(
        tournament.id,
        label,
        Step::Watch(board.pairing.game?),
    ))
}
