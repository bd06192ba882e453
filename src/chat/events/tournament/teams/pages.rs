//! What a team match's card leads to: all its boards, a team's board order, and the club's record.

use std::cmp::Ordering;

use super::card::{BOARDS_ON_A_PAGE, LONGEST_NAME, watch_button, with_boards};
use crate::chat::events::tournament::names;
use crate::chat::events::tournament::view::{button, heading};
use crate::chat::input::callback_data::{CallbackData, Step, TeamKey};
use crate::chat::output::view_context::ViewContext;
use crate::chat::{Button, Command, Span, Text, View, say};
use crate::game::TournamentId;
use crate::service::events::tournaments::{ClubMatches, Overview, TeamResult};
use crate::store::Result;
use crate::tournament::{Format, Phase, Team};

/// Three rows, which leaves one for turning the page and one for starting again.
const PLAYERS_ON_A_PAGE: usize = 9;
/// A long line-up is shown around the board that is being given out.
const LINES_EACH_WAY: usize = 15;

pub(in crate::chat) async fn boards_view(
    cx: &mut ViewContext<'_>,
    id: TournamentId,
    page: u16,
) -> Result<Option<View>> {
    let Some(overview) = Overview::load(cx.tx, id).await? else {
        return Ok(None);
    };
    let (language, tournament) = (cx.language, &overview.tournament);
    let (names, boards) = (
        language.entrants(&overview.players),
        overview.boards(cx.tx).await?,
    );
    let mut pages = boards.chunks(BOARDS_ON_A_PAGE).skip(page.into());
    let (shown, has_more) = (pages.next().unwrap_or_default(), pages.next().is_some());
    let text = with_boards(heading(tournament, language), &overview, shown, language);
    let watch = (shown.iter()).filter_map(|board| watch_button(tournament, &names, board));
    let turn = |page| CallbackData::Tournament(id, Step::Team(TeamKey::BoardsPage(page)));
    Ok(Some(
        View::new(text).rows(3, watch).pager(page, has_more, turn),
    ))
}

pub(in crate::chat) async fn lineup_view(
    cx: &mut ViewContext<'_>,
    id: TournamentId,
    team: Team,
    page: u16,
) -> Result<Option<View>> {
    let Some(overview) = Overview::load(cx.tx, id).await? else {
        return Ok(None);
    };
    let (language, tournament) = (cx.language, &overview.tournament);
    let (names, lineup) = (
        language.entrants(&overview.players),
        tournament.lineup(team),
    );
    let name = |entrant: usize| names::short(&names[entrant], LONGEST_NAME);
    let placed = lineup.partition_point(|&entrant| tournament.is_placed(entrant));
    let lines = (lineup.iter().enumerate())
        .filter(|(index, _)| index.abs_diff(placed) <= LINES_EACH_WAY)
        .map(|(index, &entrant)| {
            let pin = if index < placed { " 📌" } else { "" };
            format!("{}. {}{pin}", index + 1, name(entrant))
        });
    let title = format!("📋 {}", language.teams(&overview)[team.index()]);
    let text = Text::titled(title).lines(lines);
    if tournament.state.phase != Phase::Open {
        return Ok(Some(View::new(text)));
    }
    let text = text.paragraph(match lineup.len() {
        0 => say!(language, "live-team-nobody"),
        all if all == placed => say!(language, "team-all-placed"),
        _ => say!(language, "team-whose-board", board = placed + 1),
    });
    let key = |label, key| button(id, label, Step::Team(key));
    let mut pages = lineup[placed..].chunks(PLAYERS_ON_A_PAGE).skip(page.into());
    let (shown, has_more) = (pages.next().unwrap_or_default(), pages.next().is_some());
    let players =
        (shown.iter()).map(|&at| key(name(at), TeamKey::Place(team, tournament.player(at))));
    let turn = |page| CallbackData::Tournament(id, Step::Team(TeamKey::LineupPage(team, page)));
    let by_rating = key(
        say!(language, "live-team-by-rating"),
        TeamKey::ByRating(team),
    );
    let view = View::new(text).rows(3, players).pager(page, has_more, turn);
    Ok(Some(view.row((placed > 0).then_some(by_rating))))
}

pub(in crate::chat) async fn record_view(cx: &mut ViewContext<'_>) -> Result<Option<View>> {
    let language = cx.language;
    let Some(matches) = ClubMatches::here(cx.tx, cx.reader).await? else {
        return Ok(Some(View::new(Text::new(say!(
            language,
            "team-only-admins"
        )))));
    };
    let line = |result: &TeamResult| {
        let mark = match result.points.cmp(&result.conceded) {
            Ordering::Greater => "🥇",
            Ordering::Equal => "🤝",
            Ordering::Less => "🥈",
        };
        let opponents = language.club(result.opponents.as_deref());
        format!("{mark} {}–{} · {opponents}", result.points, result.conceded)
    };
    let text = Text::titled(format!("🏟 {}", say!(language, "live-team-matches")))
        .paragraph(Span::Bold(language.club(matches.club.name.as_deref())))
        .line(language.team_record(matches.record))
        .lines(matches.results.iter().map(line));
    let label = say!(language, "live-team-new");
    let new = Button::run(label, Command::Tournament, Format::Team.into());
    Ok(Some(View::new(text).row([new])))
}
