//! A tournament's card: first who has entered, then the standings and the games to watch.

use super::{crosstable, names};
use crate::chat::input::callback_data::{CallbackData, Step, VariantsFor};
use crate::chat::input::club_time::time_at;
use crate::chat::output::view_context::ViewContext;
use crate::chat::people::guests;
use crate::chat::{Art, Button, Language, Span, Text, View, say};
use crate::game::{Moment, TournamentId, Zone};
use crate::render::Theme;
use crate::service::clubs::settings as clubs;
use crate::service::events::tournaments::{self, Overview};
use crate::service::people::{invitations, players};
use crate::store::Result;
use crate::tournament::{Format, Phase, Plan, Tournament};

/// Lines of names in the text, which must fit a picture's caption.
const MOST_LINES: usize = 12;
const LONGEST_NAME: usize = 32;
const MOST_TO_WATCH: usize = 6;

pub(super) fn button(id: TournamentId, label: String, step: Step) -> Button {
    Button::new(label, &CallbackData::Tournament(id, step))
}

pub(super) fn heading(plan: &Plan, language: Language) -> Text {
    Text::titled(format!("🏟 {}", language.tournament(plan)))
        .line(language.offered(plan.variant, Some(plan.clock), plan.is_casual))
        .lines((plan.is_balloted).then(|| say!(language, "ballot-in-tournament")))
}

pub(in crate::chat) async fn view(
    cx: &mut ViewContext<'_>,
    id: TournamentId,
) -> Result<Option<View>> {
    let Some(overview) = Overview::load(cx.tx, id).await? else {
        return Ok(None);
    };
    let (language, tournament) = (cx.language, &overview.tournament);
    let (plan, names) = (tournament.plan, language.entrants(&overview.players));
    let button = |label, step| button(id, label, step);
    let zone_here = clubs::of(cx.tx, cx.chat.id)
        .await?
        .map(|club| club.settings.zone);
    let text = heading(&plan, language)
        .line(progress(
            tournament,
            zone_here,
            cx.tx.wall_clock(),
            language,
        ))
        .lines(language.shortfall(&tournament.state));
    let entering = [
        button(say!(language, "button-join"), Step::Join),
        button(say!(language, "button-leave"), Step::Leave),
    ];
    let managing = [
        button(say!(language, "button-cancel"), Step::Cancel),
        button(say!(language, "button-entrants"), Step::Entrants),
    ];
    let refresh = (cx.chat.owner).map(|_| button("🔄".to_owned(), Step::Refresh));

    if tournament.state.phase == Phase::Open {
        let text = entry_list(cx, tournament, &names, text).await?;
        let start = button(say!(language, "button-start"), Step::Start);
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
        let view = View::new(text)
            .row(entering.into_iter().chain(refresh))
            .row([start].into_iter().chain(managing))
            .rows(
                3,
                choices
                    .map(|(label, step)| button(label, step))
                    .into_iter()
                    .chain([more_variants]),
            );
        return Ok(Some(view));
    }
    if tournament.is_over() && tournament.state.pairings_made == 0 {
        return Ok(Some(View::new(text)));
    }

    let (table, past) = overview.table(cx.tx).await?;
    let lines = (table.iter().take(MOST_LINES))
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
        .paragraph(say!(language, "tie-breaks", list = list));
    let art = Art::Table {
        rows: crosstable::cells(tournament, &table, &past, &names, language),
        theme: Theme::default(),
    };
    let pdn = button(say!(language, "button-pdn"), Step::Pdn);
    if tournament.is_over() {
        return Ok(Some(View::new(text).art(art).row([pdn])));
    }
    let watch = tournament.running().filter_map(|pairing| {
        let [first, second] =
            [pairing.first, pairing.second?].map(|at| names::short(&names[at], 10));
        Some(button(
            format!("👁 {first} – {second}"),
            Step::Watch(pairing.game?),
        ))
    });
    let text = match plan.format {
        Format::RoundRobin => text,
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
    Ok(Some(view))
}

/// What an entrant gets in their own chat when the tournament is over. Up to 256 of these are made
/// at once, so it uses the stored places and has no picture.
pub(in crate::chat) async fn final_place_view(
    cx: &mut ViewContext<'_>,
    id: TournamentId,
) -> Result<Option<View>> {
    let Some(overview) = Overview::load(cx.tx, id).await? else {
        return Ok(None);
    };
    let (language, tournament) = (cx.language, &overview.tournament);
    let text = heading(&tournament.plan, language)
        .line(progress(tournament, None, cx.tx.wall_clock(), language))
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
        Some(&(place, entrant)) => text.then("\n").lines(leaders).paragraph(say!(
            language,
            "tournament-your-place",
            place = place,
            count = table.len(),
            points = tournament.entrants[entrant].points
        )),
        None => text,
    };
    let buttons = [
        button(id, say!(language, "button-crosstable"), Step::Table),
        button(id, say!(language, "button-pdn"), Step::Pdn),
    ];
    let has_games = tournament.state.pairings_made > 0;
    Ok(Some(
        View::new(text).row(buttons.into_iter().filter(|_| has_games)),
    ))
}

/// One line of the standings.
fn standing(tournament: &Tournament, names: &[String], entrant: usize, place: usize) -> String {
    let medal = ["🥇", "🥈", "🥉"].get(place - 1);
    let medal = medal.filter(|_| tournament.state.phase == Phase::Finished);
    let place = medal.map_or_else(|| format!("{place}."), |&medal| medal.to_owned());
    let (name, entrant) = (
        names::short(&names[entrant], LONGEST_NAME),
        &tournament.entrants[entrant],
    );
    let gone = if entrant.withdrawn { " 🚪" } else { "" };
    format!("{place} {name} · {}{gone}", entrant.points)
}

/// `zone_here` is that of the club in which the card is shown.
fn progress(
    tournament: &Tournament,
    zone_here: Option<Zone>,
    now: Moment,
    language: Language,
) -> String {
    let (plan, state) = (&tournament.plan, &tournament.state);
    match (state.phase, state.ends_at) {
        (Phase::Open, _) => {
            let length = match plan.format {
                Format::Arena => Some(language.length(plan.arena_minutes())),
                _ => (plan.length).map(|rounds| say!(language, "rounds", rounds = rounds)),
            };
            let start = match plan.starts_at {
                Some(at) => say!(
                    language,
                    "tournament-starts-at",
                    time = starting_time(at, state.zone.clone(), zone_here),
                    wait = language.span(at.since(now))
                ),
                None => say!(language, "tournament-host-starts"),
            };
            let parts: Vec<_> = length.into_iter().chain([start]).collect();
            parts.join(" · ")
        }
        (Phase::Running, Some(end)) if end <= now => say!(language, "tournament-last-games"),
        (Phase::Running, Some(end)) => {
            say!(
                language,
                "tournament-time-left",
                time = language.span(end.since(now))
            )
        }
        (Phase::Running, None) => {
            say!(
                language,
                "tournament-round",
                round = state.round,
                rounds = state.rounds
            )
        }
        (Phase::Finished, _) => say!(language, "tournament-finished"),
        (Phase::Cancelled, _) => say!(language, "tournament-cancelled"),
    }
}

/// The time in the zone in which it was given, and in this club's if its clocks show another.
fn starting_time(at: Moment, given_in: Option<Zone>, zone_here: Option<Zone>) -> String {
    let zone = given_in.or(zone_here.clone()).unwrap_or_default();
    let time = time_at(at, &zone);
    match zone_here.map(|here| (time_at(at, &here), here)) {
        Some((local, here)) if local != time => format!("{time} {zone} ({local} {here})"),
        _ => format!("{time} {zone}"),
    }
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
