//! The organiser's menu of a tournament, and its pages.

use jiff::ToSpan;
use jiff::civil::{Date, date};

use super::names;
use super::view::{button, corrections, heading, progress};
use crate::chat::input::callback_data::{Amendment, CallbackData, OrganiserPage as Page, Step};
use crate::chat::output::view_context::ViewContext;
use crate::chat::{Button, Command, Language, Span, Text, View, say};
use crate::game::{Moment, TournamentId, Zone};
use crate::i18n::tidy;
use crate::i18n::tournaments::score;
use crate::service::events::tournaments::{self, Overview};
use crate::store::Result;
use crate::tournament::{Pairing, Phase, RESULTS, Tournament};

/// Three rows, which leaves one for turning the page and one for going back.
const A_PAGE: usize = 9;
const RESULTS_ON_A_PAGE: usize = 6;
const MOST_SEASONS: usize = 6;
/// The times that have a button. Any other can be typed with the command, or set in the app.
const HOURS: [i8; 15] = [8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22];
const HALF_HOURS: [i8; 5] = [17, 18, 19, 20, 21];

/// A button counts days from here.
const DAY_ZERO: Date = date(1970, 1, 1);

pub(super) fn date_of(day: u16) -> Option<Date> {
    DAY_ZERO.checked_add(i32::from(day).days()).ok()
}

struct Menu<'a> {
    overview: &'a Overview,
    tournament: &'a Tournament,
    /// By entrant.
    names: Vec<String>,
    language: Language,
    now: Moment,
    /// The tournament's name and progress, with which every page begins.
    text: Text,
}

pub(in crate::chat) async fn organiser_view(
    cx: &mut ViewContext<'_>,
    id: TournamentId,
    page: &Page,
) -> Result<Option<View>> {
    let Some(overview) = Overview::load(cx.tx, id).await? else {
        return Ok(None);
    };
    let (language, tournament) = (cx.language, &overview.tournament);
    let menu = Menu {
        overview: &overview,
        tournament,
        names: language.entrants(&overview.players),
        language,
        now: cx.tx.wall_clock(),
        text: heading(tournament, language).line(progress(cx, tournament).await?),
    };
    let view = match *page {
        Page::Menu => return Ok(Some(menu.first_page())),
        Page::Days(page) => menu.days(page, &tournaments::zone(cx.tx, tournament).await?),
        Page::Times(day) => menu.times(day, &tournaments::zone(cx.tx, tournament).await?),
        Page::Name => menu.name(),
        Page::Seasons => menu.seasons(cx).await?,
        Page::Candidates(page) => menu.candidates(cx, page).await?,
        Page::Players(page) => menu.players(page),
        Page::Results(entrant, page) => menu.results(cx, entrant, page).await?,
        Page::Result(number) => menu.result(overview.pairing(cx.tx, number).await?),
    };
    Ok(Some(view.row([
        menu.turn(say!(language, "button-back"), Page::Menu),
    ])))
}

impl Menu<'_> {
    fn turn(&self, label: String, page: Page) -> Button {
        button(self.tournament.id, label, Step::Turn(page))
    }

    fn amend(&self, label: String, change: Amendment) -> Button {
        button(self.tournament.id, label, Step::Amend(change))
    }

    fn asking(&self, question: String) -> View {
        View::new(self.text.clone().paragraph(question))
    }

    /// One page of `buttons`, `size` to a page and in three rows.
    fn paged(
        &self,
        view: View,
        (buttons, size): (Vec<Button>, usize),
        page: u16,
        to: impl Fn(u16) -> Page,
    ) -> View {
        let skipped = usize::from(page) * size;
        let has_more = buttons.len() > skipped + size;
        let turn = |page| CallbackData::Tournament(self.tournament.id, Step::Turn(to(page)));
        (view.rows(size / 3, buttons.into_iter().skip(skipped).take(size)))
            .pager(page, has_more, turn)
    }

    fn first_page(&self) -> View {
        let (language, tournament, state) =
            (self.language, self.tournament, &self.tournament.state);
        let season = self.overview.season.as_ref();
        let text = (self.text.clone().lines(language.repeat(state)))
            .lines(season.map(|season| language.counts_towards(season)))
            .lines(corrections(tournament, &self.names, language));
        let mut buttons = Vec::new();
        if state.phase == Phase::Open {
            buttons.push(self.turn(say!(language, "button-when"), Page::Days(0)));
        }
        if !tournament.is_over() {
            buttons.push(self.turn(say!(language, "button-name"), Page::Name));
        }
        if !tournament.is_over() && !tournament.is_team_match() {
            buttons.push(self.turn(say!(language, "button-enrol"), Page::Candidates(0)));
            if state.weekly.is_some() {
                let label = say!(language, "button-end-series");
                buttons.push(self.amend(label, Amendment::Weekly(false)));
            } else if state.phase == Phase::Open {
                buttons.push(self.amend(say!(language, "button-weekly"), Amendment::Weekly(true)));
            }
        }
        if tournament.has_next_round(self.now) {
            buttons.push(match state.is_paused(self.now) {
                true => self.amend(say!(language, "button-resume"), Amendment::Pause(false)),
                false => self.amend(say!(language, "button-pause"), Amendment::Pause(true)),
            });
        }
        if state.phase != Phase::Cancelled {
            if state.pairings_made > 0 {
                buttons.push(self.turn(say!(language, "button-correct"), Page::Players(0)));
            }
            if !tournament.is_team_match() {
                buttons.push(self.turn(say!(language, "button-choose-season"), Page::Seasons));
            }
        }
        buttons.push(Button::run(
            say!(language, "button-events"),
            Command::Events,
            "",
        ));
        View::new(text).rows(2, buttons)
    }

    fn days(&self, page: u16, zone: &Zone) -> View {
        let today = zone.at(self.now).date().duration_since(DAY_ZERO).as_hours() / 24;
        let days = (today..today + 366).filter_map(|day| {
            let day = u16::try_from(day).ok()?;
            Some(self.turn(self.language.short_day(date_of(day)?), Page::Times(day)))
        });
        let view = self.asking(say!(self.language, "tournament-which-day"));
        let mut view = self.paged(view, (days.collect(), A_PAGE), page, Page::Days);
        let by_hand = self.amend(say!(self.language, "button-no-date"), Amendment::NoStart);
        if let Some(pager) = view.buttons.last_mut() {
            pager.insert(1, by_hand);
        }
        view
    }

    fn times(&self, day: u16, zone: &Zone) -> View {
        let date = date_of(day).unwrap_or(DAY_ZERO);
        let mut times = Vec::from(HOURS.map(|hour| jiff::civil::time(hour, 0, 0, 0)));
        times.extend(HALF_HOURS.map(|hour| jiff::civil::time(hour, 30, 0, 0)));
        times.retain(|&time| zone.moment(date, time) > self.now);
        times.sort_unstable();
        let buttons = times.into_iter().map(|time| {
            let change = Amendment::Start(day, time.hour(), time.minute());
            self.amend(time.strftime("%H:%M").to_string(), change)
        });
        let (day, zone) = (self.language.day(date), zone.to_string());
        let question = say!(
            self.language,
            "tournament-which-time",
            day = day,
            zone = zone
        );
        self.asking(question).rows(5, buttons)
    }

    fn name(&self) -> View {
        let text = self
            .text
            .clone()
            .paragraph(say!(self.language, "tournament-how-to-name"));
        View::new(text.line(Span::Code(say!(self.language, "tournament-name-example"))))
    }

    async fn seasons(&self, cx: &mut ViewContext<'_>) -> Result<View> {
        let (language, tournament) = (self.language, self.tournament);
        let seasons = tournaments::seasons_for(cx.tx, tournament.id, tournament.host).await?;
        let known = seasons.iter().take(MOST_SEASONS).map(|season| {
            let mark = if tournament.state.season == Some(season.id) {
                "✓ "
            } else {
                ""
            };
            let label = format!("{mark}{}", tidy(&language.season(season), 40));
            self.amend(label, Amendment::Season(season.id))
        });
        let others = [
            self.amend(say!(language, "live-season-new"), Amendment::NewSeason),
            self.amend(say!(language, "live-season-none"), Amendment::NoSeason),
        ];
        let view = self.asking(say!(language, "live-season-about"));
        Ok(view.rows(2, known).row(others))
    }

    async fn candidates(&self, cx: &mut ViewContext<'_>, page: u16) -> Result<View> {
        let (language, people) = (
            self.language,
            tournaments::candidates(cx.tx, self.tournament).await?,
        );
        let buttons = people.iter().zip(language.entrants(&people));
        let buttons = buttons
            .map(|(player, name)| self.amend(names::short(&name, 24), Amendment::Enrol(player.id)));
        let view = self.asking(match people.is_empty() {
            true => say!(language, "live-tour-nobody-to-enrol"),
            false => say!(language, "live-tour-about-enrolling"),
        });
        Ok(self.paged(view, (buttons.collect(), A_PAGE), page, Page::Candidates))
    }

    fn players(&self, page: u16) -> View {
        let mut entrants: Vec<_> = self.names.iter().enumerate().collect();
        entrants.sort_by_cached_key(|(_, name)| name.to_lowercase());
        let buttons = (entrants.into_iter())
            .map(|(entrant, name)| self.turn(names::short(name, 24), Page::Results(entrant, 0)));
        let view = self.asking(say!(self.language, "tournament-whose-result"));
        self.paged(view, (buttons.collect(), A_PAGE), page, Page::Players)
    }

    async fn results(&self, cx: &mut ViewContext<'_>, entrant: usize, page: u16) -> Result<View> {
        let results = self.overview.results_of(cx.tx, entrant).await?;
        let buttons = (results.iter())
            .filter_map(|one| Some(self.turn(self.pairing(one, 10)?, Page::Result(one.number))));
        let view = self.asking(match results.is_empty() {
            true => say!(self.language, "tournament-no-result"),
            false => say!(self.language, "tournament-which-result"),
        });
        let buttons = (buttons.collect(), RESULTS_ON_A_PAGE);
        Ok(self.paged(view, buttons, page, |page| Page::Results(entrant, page)))
    }

    /// "3. Anna 2–0 Boris".
    fn pairing(&self, pairing: &Pairing, longest_name: usize) -> Option<String> {
        let [first, second] =
            [pairing.first, pairing.second?].map(|at| names::short(&self.names[at], longest_name));
        let points = score(pairing.score?.points);
        Some(format!("{}. {first} {points} {second}", pairing.round))
    }

    fn result(&self, pairing: Option<Pairing>) -> View {
        let language = self.language;
        let Some((pairing, line)) = pairing.and_then(|one| Some((one, self.pairing(&one, 32)?)))
        else {
            return self.asking(say!(language, "tournament-no-result"));
        };
        let text = (self.text.clone().paragraph(Span::Bold(line)))
            .line(say!(language, "live-tour-about-correcting"));
        let others = RESULTS.into_iter();
        let others = others.filter(|&points| pairing.score.is_some_and(|old| old.points != points));
        View::new(text).row(others.map(|points @ [first, second]| {
            let label = format!("✏️ {}", score(points));
            self.amend(label, Amendment::Correct(pairing.number, first, second))
        }))
    }
}
