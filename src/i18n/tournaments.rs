//! What a tournament and its entrants are called, and how far it has come, in the chat and in the app.

use std::collections::HashSet;
use std::time::Duration;

use super::{Language, say, teams, tidy};
use crate::game::{Moment, Zone};
use crate::model::Player;
use crate::service::events::tournaments::SeasonTable;
use crate::tournament::{
    Correction, Format, LONGEST_NAME, MOST_CORRECTIONS, MOST_EMPTY_WEEKS, MOST_IN_A_SEASON, Phase,
    Plan, Refusal, Season, State,
};

/// The medal for a place, from 1 to 3.
pub(crate) fn medal(place: usize) -> &'static str {
    ["🥇", "🥈", "🥉"][place - 1]
}

/// "2–0".
pub(crate) fn score([first, second]: [u8; 2]) -> String {
    format!("{first}–{second}")
}

impl Language {
    /// Its name, or else its format.
    pub(crate) fn tournament(self, plan: &Plan, state: &State) -> String {
        match &state.name {
            Some(name) => tidy(name, LONGEST_NAME),
            None => self.format(plan.format),
        }
    }

    /// The same, short enough for a phone's header.
    pub(crate) fn short_title(self, plan: &Plan, state: &State) -> String {
        match state.name {
            Some(_) => self.tournament(plan, state),
            None => self.short_format(plan.format),
        }
    }

    fn short_format(self, format: Format) -> String {
        say!(self, "app-tour-title", format = <&str>::from(format))
    }

    pub(crate) fn format(self, format: Format) -> String {
        say!(self, "tournament-title", format = <&str>::from(format))
    }

    /// "Russian draughts · 5+3 · 5 rounds". A tournament with a name has its format here.
    pub(crate) fn tournament_terms(self, plan: &Plan, state: &State) -> String {
        let format = state.name.as_ref().map(|_| self.short_format(plan.format));
        let game = self.offered(plan.variant, Some(plan.clock), plan.is_casual);
        let parts = [format, Some(game), self.planned_length(plan)];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    pub(crate) fn planned_length(self, plan: &Plan) -> Option<String> {
        match plan.format {
            Format::Arena => Some(self.length(plan.arena_minutes())),
            _ => (plan.length).map(|rounds| say!(self, "rounds", rounds = rounds)),
        }
    }

    /// How far a tournament has come. A starting time is in the zone in which it was given, and
    /// also in the reader's if their clocks show another.
    pub(crate) fn progress(
        self,
        (plan, state): (&Plan, &State),
        readers_zone: Option<&Zone>,
        now: Moment,
    ) -> String {
        let (round, rounds) = (state.round, state.rounds);
        let is_match = plan.format == Format::Team;
        match (state.phase, plan.starts_at, state.ends_at) {
            (Phase::Open, None, _) if is_match => say!(self, "team-captain-starts"),
            (Phase::Running, ..) if is_match => say!(self, "tournament-under-way"),
            (Phase::Finished, ..) if is_match => say!(self, "team-final-score"),
            (Phase::Open, None, _) => say!(self, "tournament-host-starts"),
            (Phase::Open, Some(start), _) => {
                let zone = state
                    .zone
                    .as_ref()
                    .or(readers_zone)
                    .cloned()
                    .unwrap_or_default();
                let clock = |zone: &Zone| zone.at(start).strftime("%H:%M").to_string();
                let time = match readers_zone.filter(|here| clock(here) != clock(&zone)) {
                    Some(here) => format!("{} {zone} ({} {here})", clock(&zone), clock(here)),
                    None => format!("{} {zone}", clock(&zone)),
                };
                let day = self.day(zone.at(start).date());
                say!(self, "tournament-starts-at", time = time, day = day)
            }
            (Phase::Running, _, Some(end)) if end <= now => say!(self, "tournament-last-games"),
            (Phase::Running, _, Some(_)) => say!(self, "tournament-under-way"),
            (Phase::Running, _, None) if state.is_paused(now) => {
                say!(self, "tournament-paused", round = round, rounds = rounds)
            }
            (Phase::Running, _, None) => {
                say!(self, "tournament-round", round = round, rounds = rounds)
            }
            (Phase::Finished, ..) => say!(self, "tournament-finished"),
            (Phase::Cancelled, ..) => say!(self, "tournament-cancelled"),
        }
    }

    /// Says that a tournament repeats, or why its series has ended.
    pub(crate) fn repeat(self, state: &State) -> Option<String> {
        if state.has_lapsed {
            return Some(say!(self, "tournament-lapsed", weeks = MOST_EMPTY_WEEKS));
        }
        (state.weekly.filter(|_| !state.is_over())).map(|_| say!(self, "tournament-weekly"))
    }

    /// `name` gives what each entrant is called.
    pub(crate) fn correction(self, one: &Correction, name: impl Fn(usize) -> String) -> String {
        let [first, second] = one.entrants.map(name);
        say!(
            self,
            "tournament-corrected",
            round = one.round,
            first = first,
            second = second,
            now = score(one.now),
            was = score(one.was)
        )
    }

    pub(crate) fn counts_towards(self, season: &Season) -> String {
        say!(self, "season-counts", season = self.season(season))
    }

    pub(crate) fn season_progress(self, table: &SeasonTable) -> String {
        let listed = table.tournaments.iter();
        let count = listed
            .filter(|one| one.state.phase == Phase::Finished)
            .count();
        match table.season.ended_at {
            Some(_) => say!(self, "season-final", count = count),
            None => say!(self, "season-so-far", count = count),
        }
    }

    /// Its name and the month in which it began, which tells it from the last of that name.
    pub(crate) fn season(self, season: &Season) -> String {
        let began = Zone::default()
            .at(season.began_at)
            .strftime("%m.%Y")
            .to_string();
        match &season.name {
            Some(name) => say!(
                self,
                "season-named",
                name = tidy(name, LONGEST_NAME),
                began = began
            ),
            None => say!(self, "season-unnamed", began = began),
        }
    }

    /// The second of two namesakes is `Anna (2)`.
    pub(crate) fn entrants(self, players: &[Player]) -> Vec<String> {
        let mut taken = HashSet::new();
        let unique = |player| {
            let name = self.player(player);
            let (mut shown, mut number) = (name.clone(), 1);
            while !taken.insert(shown.clone()) {
                number += 1;
                shown = format!("{name} ({number})");
            }
            shown
        };
        players.iter().map(unique).collect()
    }

    /// A length that somebody has chosen. Unlike [`Language::span`], it is never rounded.
    pub(crate) fn length(self, minutes: u16) -> String {
        let is_round = match minutes / 60 {
            0..2 => true,
            2..48 => minutes.is_multiple_of(60),
            _ => minutes.is_multiple_of(24 * 60),
        };
        match is_round {
            true => self.span(Duration::from_mins(minutes.into())),
            false => say!(self, "minutes", minutes = minutes),
        }
    }

    /// Says why a Swiss has fewer rounds than were announced.
    pub(crate) fn shortfall(self, state: &State) -> Option<String> {
        let (round, rounds) = (state.cut_short_at?, state.rounds);
        match state.phase {
            Phase::Running => Some(say!(self, "tournament-will-end-early", round = round)),
            Phase::Finished => Some(say!(
                self,
                "tournament-ended-early",
                round = round,
                rounds = rounds
            )),
            Phase::Open | Phase::Cancelled => None,
        }
    }
}

pub(super) fn refusal(refusal: Refusal, language: Language) -> String {
    match refusal {
        Refusal::Over => say!(language, "tournament-over"),
        Refusal::Started => say!(language, "tournament-started"),
        Refusal::Full { most } => say!(language, "tournament-full", most = most),
        Refusal::NotEntered => say!(language, "tournament-not-entered"),
        Refusal::NotTheHost => say!(language, "tournament-not-host"),
        Refusal::Barred => say!(language, "tournament-barred"),
        Refusal::TooFewPlayers => say!(language, "tournament-too-few"),
        Refusal::BadLength { least, most } => {
            say!(
                language,
                "tournament-bad-length",
                least = least,
                most = most
            )
        }
        Refusal::Team(refusal) => teams::refusal(refusal, language),
        Refusal::LongName => say!(language, "tournament-long-name", most = LONGEST_NAME),
        Refusal::InThePast => say!(language, "tournament-in-the-past"),
        Refusal::TooFarAhead => say!(language, "tournament-too-far-ahead"),
        Refusal::NoStartingTime => say!(language, "tournament-needs-time"),
        Refusal::NoNextRound => say!(language, "tournament-no-next-round"),
        Refusal::NoResult => say!(language, "tournament-no-result"),
        Refusal::TooManyCorrections => {
            say!(
                language,
                "tournament-too-many-corrections",
                most = MOST_CORRECTIONS
            )
        }
        Refusal::MustEnterThemselves => say!(language, "tournament-must-enter-themselves"),
        Refusal::SeasonOver => say!(language, "season-over"),
        Refusal::SeasonFull => say!(language, "season-full", most = MOST_IN_A_SEASON),
        Refusal::NotTheirSeason => say!(language, "season-not-theirs"),
    }
}
