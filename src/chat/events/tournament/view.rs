//! A tournament's card: first who has entered, then the standings and the games to watch.

use std::time::Duration;

use super::{crosstable, names};
use crate::chat::input::callback_data::{
    CallbackData, EventsKey, OrganiserPage, Step, VariantsFor,
};
use crate::chat::output::view_context::ViewContext;
use crate::chat::people::guests;
use crate::chat::{Art, Button, Language, Span, Text, View, say};
use crate::game::{Moment, TournamentId};
use crate::i18n::tournaments::medal;
use crate::render::Theme;
use crate::service::clubs::settings as clubs;
use crate::service::events::tournaments::{self, Overview};
use crate::service::people::{invitations, players};
use crate::store::Result;
use crate::tournament::{Format, Phase, Tournament};

/// Lines of names in the text, which must fit a picture's caption.
const MOST_LINES: usize = 12;
const LONGEST_NAME: usize = 32;
const MOST_TO_WATCH: usize = 6;
/// The latest ones. The file and the app have them all.
const MOST_CORRECTIONS: usize = 3;
/// A card is seldom edited before its start, so a longer wait would soon be wrong.
const LONGEST_WAIT_SHOWN: Duration = Duration::from_hours(24);

pub(super) fn button(id: TournamentId, label: String, step: Step) -> Button {
    Button::new(label, &CallbackData::Tournament(id, step))
}

pub(super) fn heading(tournament: &Tournament, language: Language) -> Text {
    let (plan, state) = (&tournament.plan, &tournament.state);
    Text::titled(format!("🏟 {}", language.tournament(plan, state)))
        .lines(state.name.as_ref().map(|_| language.format(plan.format)))
        .line(language.offered(plan.variant, Some(plan.clock), plan.is_casual))
        .lines((plan.is_balloted).then(|| say!(language, "ballot-in-tournament")))
}

/// How far it has come. A message cannot count down, so it also says how long is left.
pub(super) async fn progress(cx: &mut ViewContext<'_>, tournament: &Tournament) -> Result<String> {
    let (plan, state) = (&tournament.plan, &tournament.state);
    let (language, now, is_open) = (cx.language, cx.tx.wall_clock(), state.phase == Phase::Open);
    let club = match is_open {
        true => clubs::of(cx.tx, cx.chat.id).await?,
        false => None,
    };
    let wait = state.countdown(plan, now).and_then(|wait| {
        let time = language.span(wait);
        match is_open {
            true => {
                (wait <= LONGEST_WAIT_SHOWN).then(|| say!(language, "tournament-in", time = time))
            }
            false => Some(say!(language, "tournament-time-left", time = time)),
        }
    });
    let zone_here = club.as_ref().map(|club| &club.settings.zone);
    let parts = [
        language.planned_length(plan).filter(|_| is_open),
        Some(language.progress((plan, state), zone_here, now)),
        wait,
    ];
    Ok(parts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
}

pub(super) fn corrections(
    tournament: &Tournament,
    names: &[String],
    language: Language,
) -> Vec<String> {
    let all = &tournament.state.corrections;
    let earlier = all.len().saturating_sub(MOST_CORRECTIONS);
    let latest = (all[earlier..].iter()).map(|one| {
        format!(
            "✏️ {}",
            language.correction(one, |at| names::short(&names[at], 14))
        )
    });
    let more =
        (earlier > 0).then(|| say!(language, "tournament-more-corrections", count = earlier));
    latest.chain(more).collect()
}

/// The buttons that change the terms before the start.
pub(super) fn plan_buttons(tournament: &Tournament, language: Language) -> Vec<Button> {
    let (id, plan) = (tournament.id, tournament.plan);
    let every_variant = CallbackData::Variants(plan.variant, VariantsFor::Tournament(id));
    let more_variants = Button::new(say!(language, "button-more-variants"), &every_variant);
    let choices = [
        (say!(language, "button-format"), Step::Format),
        (
            say!(language, "setting", setting = "variant"),
            Step::Variant,
        ),
        (say!(language, "setting", setting = "clock"), Step::Clock),
        (say!(language, "button-ballot"), Step::Ballot),
        match plan.is_casual {
            true => (say!(language, "button-make-rated"), Step::Casual(false)),
            false => (say!(language, "button-make-casual"), Step::Casual(true)),
        },
    ];
    let choices = (choices.into_iter())
        .filter(|(_, step)| *step != Step::Format || !tournament.is_team_match())
        .map(|(label, step)| button(id, label, step));
    choices.chain([more_variants]).collect()
}

/// The last row before the start.
pub(super) fn date_row(tournament: &Tournament, language: Language) -> Vec<Button> {
    let id = tournament.id;
    let when = button(
        id,
        say!(language, "button-when"),
        Step::Organise(OrganiserPage::Days(0)),
    );
    let calendar = (tournament.plan.starts_at)
        .map(|_| button(id, say!(language, "button-calendar"), Step::Calendar));
    let row = [Some(when), calendar, Some(organiser_button(id, language))];
    row.into_iter().flatten().collect()
}

pub(super) fn organiser_button(id: TournamentId, language: Language) -> Button {
    button(
        id,
        say!(language, "button-organiser"),
        Step::Organise(OrganiserPage::Menu),
    )
}

/// For the host and the admins, until it is over.
pub(super) fn managing_row(
    tournament: &Tournament,
    now: Moment,
    language: Language,
) -> Vec<Button> {
    let button = |label, step| button(tournament.id, label, step);
    let mut row = vec![
        button(say!(language, "button-cancel"), Step::Cancel),
        button(say!(language, "button-entrants"), Step::Entrants),
    ];
    if tournament.has_next_round(now) {
        row.push(match tournament.state.is_paused(now) {
            true => button(say!(language, "button-resume"), Step::Pause(false)),
            false => button(say!(language, "button-pause"), Step::Pause(true)),
        });
    }
    if tournament.state.phase == Phase::Running {
        row.push(organiser_button(tournament.id, language));
    }
    row
}

/// The files and the season of a tournament that is over.
pub(super) fn records_row(tournament: &Tournament, language: Language) -> Vec<Button> {
    let season = tournament.state.season.map(|season| {
        let key = CallbackData::Events(EventsKey::Season(season));
        Button::new(say!(language, "button-season"), &key)
    });
    let files = [
        button(tournament.id, say!(language, "button-pdn"), Step::Pdn),
        button(tournament.id, say!(language, "button-csv"), Step::Csv),
    ];
    files.into_iter().chain(season).collect()
}

pub(super) async fn card(cx: &mut ViewContext<'_>, overview: &Overview) -> Result<View> {
    let id = overview.tournament.id;
    let (language, tournament) = (cx.language, &overview.tournament);
    let (plan, names) = (tournament.plan, language.entrants(&overview.players));
    let button = |label, step| button(id, label, step);
    let text = heading(tournament, language)
        .line(progress(cx, tournament).await?)
        .lines(language.repeat(&tournament.state))
        .lines(language.shortfall(&tournament.state));
    let entering = [
        button(say!(language, "button-join"), Step::Join),
        button(say!(language, "button-leave"), Step::Leave),
    ];
    let managing = managing_row(tournament, cx.tx.wall_clock(), language);
    let refresh = (cx.chat.owner).map(|_| button("🔄".to_owned(), Step::Refresh));

    if tournament.state.phase == Phase::Open {
        let season = overview.season.as_ref();
        let text = text.lines(season.map(|season| language.counts_towards(season)));
        let text = entry_list(cx, tournament, &names, text).await?;
        let start = button(say!(language, "button-start"), Step::Start);
        let view = View::new(text)
            .row(entering.into_iter().chain(refresh))
            .row([start].into_iter().chain(managing))
            .rows(3, plan_buttons(tournament, language))
            .row(date_row(tournament, language));
        return Ok(view);
    }
    if tournament.is_over() && tournament.state.pairings_made == 0 {
        return Ok(View::new(text));
    }

    let corrections = corrections(tournament, &names, language);
    // A name and each correction take about two lines' worth of the caption.
    let extras = corrections.len() + usize::from(tournament.state.name.is_some());
    let (table, past) = overview.table(cx.tx).await?;
    let lines = (table.iter().take(MOST_LINES - 2 * extras.min(4)))
        .map(|row| standing(tournament, &names, row.entrant, row.place));
    let tie_breaks = plan.format.tie_breaks().iter().map(|&tie_break| {
        let name = <&str>::from(tie_break);
        format!(
            "{} ({})",
            say!(language, "tie-break", name = name),
            say!(language, "tie-break-short", name = name)
        )
    });
    let list = tie_breaks.collect::<Vec<_>>().join(", ");
    let text = text
        .then("\n")
        .lines(lines)
        .lines(corrections)
        .paragraph(say!(language, "tie-breaks", list = list));
    let art = Art::Table {
        rows: crosstable::cells(tournament, &table, &past, &names, language),
        theme: Theme::default(),
    };
    if tournament.is_over() {
        let is_finished = tournament.state.phase == Phase::Finished;
        let view = View::new(text)
            .art(art)
            .row(records_row(tournament, language));
        return Ok(view.row(is_finished.then(|| organiser_button(id, language))));
    }
    let pdn = button(say!(language, "button-pdn"), Step::Pdn);
    let watch = tournament.running().filter_map(|pairing| {
        let [first, second] =
            [pairing.first, pairing.second?].map(|at| names::short(&names[at], 10));
        Some(button(
            format!("👁 {first} – {second}"),
            Step::Watch(pairing.game?),
        ))
    });
    let text = match plan.format {
        Format::RoundRobin | Format::Team => text,
        Format::Swiss | Format::Arena => {
            let text = text.line(Span::Invitation(tournament.code.clone()));
            guests::with_link(text, invitations::to_tournament(cx.tx, id), language)
        }
    };
    let view = View::new(text)
        .art(art)
        .row(entering.into_iter().chain([pdn]).chain(refresh))
        .row(managing)
        .rows(2, watch.take(MOST_TO_WATCH));
    Ok(view)
}

/// What an entrant gets in their own chat when the tournament is over. Up to 256 of these are made
/// at once, so it uses the stored places and has no picture.
pub(super) async fn final_place(cx: &mut ViewContext<'_>, overview: &Overview) -> Result<View> {
    let id = overview.tournament.id;
    let (language, tournament) = (cx.language, &overview.tournament);
    let text = heading(tournament, language)
        .line(progress(cx, tournament).await?)
        .lines(language.shortfall(&tournament.state));
    let mut table: Vec<_> = (tournament.entrants.iter().enumerate())
        .filter_map(|(at, entrant)| Some((entrant.place?, at)))
        .collect();
    table.sort_unstable();
    let names = language.entrants(&overview.players);
    let leaders = (table.iter().take(MOST_LINES))
        .map(|&(place, entrant)| standing(tournament, &names, entrant, place));
    let own = (table.iter()).find(|&&(_, at)| Some(tournament.player(at)) == cx.chat.owner);
    let text = match own {
        Some(&(place, entrant)) => text
            .then("\n")
            .lines(leaders)
            .lines(corrections(tournament, &names, language))
            .paragraph(say!(
                language,
                "tournament-your-place",
                place = place,
                count = table.len(),
                points = tournament.entrants[entrant].points
            )),
        None => text,
    };
    let crosstable = button(id, say!(language, "button-crosstable"), Step::Table);
    let buttons = [crosstable]
        .into_iter()
        .chain(records_row(tournament, language));
    let has_games = tournament.state.pairings_made > 0;
    Ok(View::new(text).rows(2, buttons.filter(|_| has_games)))
}

/// One line of the standings.
fn standing(tournament: &Tournament, names: &[String], entrant: usize, place: usize) -> String {
    let won = tournament.entrants[entrant].medal().map(medal);
    let place = won.map_or_else(|| format!("{place}."), str::to_owned);
    let (name, entrant) = (
        names::short(&names[entrant], LONGEST_NAME),
        &tournament.entrants[entrant],
    );
    let gone = if entrant.withdrawn { " 🚪" } else { "" };
    format!("{place} {name} · {}{gone}", entrant.points)
}

/// Who has entered, with a mark on those whom the bot cannot write to, and how to enter.
async fn entry_list(
    cx: &mut ViewContext<'_>,
    tournament: &Tournament,
    names: &[String],
    text: Text,
) -> Result<Text> {
    let language = cx.language;
    let mut entries = Vec::new();
    for (entrant, name) in tournament.entrants.iter().zip(names) {
        let is_reachable = tournaments::can_reach(cx.tx, tournament.id, entrant.player).await?;
        entries.push((is_reachable, names::short(name, LONGEST_NAME)));
    }
    // Those who still have to write to the bot come first, so that a long list still shows them.
    entries.sort_by_key(|&(is_reachable, _)| is_reachable);
    let all_are_reachable = entries
        .first()
        .is_none_or(|&(is_reachable, _)| is_reachable);
    let shown = entries
        .iter()
        .take(2 * MOST_LINES)
        .map(|(is_reachable, name)| format!("{}{name}", if *is_reachable { "" } else { "✉️ " }));
    let more = (entries.len() > 2 * MOST_LINES).then(|| "…".to_owned());
    let list = shown.chain(more).collect::<Vec<_>>().join(", ");
    let host = language.player(&players::get(cx.tx, tournament.host).await?);
    let how = match all_are_reachable {
        true => say!(language, "tournament-link"),
        false => say!(language, "tournament-link-for-unreachable"),
    };
    let text = text
        .line(say!(language, "tournament-host", host = host))
        .paragraph(say!(
            language,
            "tournament-players",
            count = entries.len(),
            list = list
        ))
        .paragraph(how)
        .line(Span::Invitation(tournament.code.clone()))
        .line(say!(language, "tournament-other-platform") + " ")
        .then(Span::Code(format!("/join {}", tournament.code)));
    Ok(guests::with_link(
        text,
        invitations::to_tournament(cx.tx, tournament.id),
        language,
    ))
}
