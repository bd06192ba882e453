//! A tournament's standings and a season's table as CSV, and a tournament's date for a calendar.

use std::time::Duration;

use icalendar::{Calendar, Component, Event};

use super::spreadsheet::{self, Cell};
use super::{Document, Language, say};
use crate::game::{Moment, Zone};
use crate::service::events::tournaments::{Overview, SeasonTable};
use crate::tournament::{Format, Standing, Tournament};

/// How many weeks of a series a calendar file holds. Each is an event of its own, in UTC, which
/// every calendar program reads alike whatever the clocks do.
const WEEKS: usize = 8;
/// Only an arena knows when it will end.
const USUAL_LENGTH: Duration = Duration::from_hours(2);

/// What a tournament's files are called, without the extension.
pub(crate) fn stem(tournament: &Tournament) -> String {
    let zone = tournament.state.zone.clone().unwrap_or_default();
    let began = tournament.plan.starts_at.unwrap_or(tournament.opened_at);
    let began = zone.at(began);
    began.strftime("damka-tournament-%Y-%m-%d-%H%M").to_string()
}

impl Language {
    pub(crate) fn standings_file(self, overview: &Overview, table: &[Standing]) -> Document {
        if overview.tournament.is_team_match() {
            return Document {
                name: stem(&overview.tournament) + ".csv",
                text: self.team_table(overview),
            };
        }
        let (tournament, names) = (&overview.tournament, self.entrants(&overview.players));
        let tie_breaks = tournament.plan.format.tie_breaks().iter();
        let tie_breaks = tie_breaks.map(|&one| say!(self, "tie-break", name = <&str>::from(one)));
        let heading = self.columns(["place", "player", "points"]).into_iter();
        let heading = (heading.chain(tie_breaks.map(Cell::from))).chain(self.columns(["notes"]));
        let row = |row: &Standing| {
            let corrections = tournament.state.corrections.iter();
            let notes: Vec<_> = corrections
                .filter(|one| one.entrants.contains(&row.entrant))
                .map(|one| self.correction(one, |entrant| names[entrant].clone()))
                .collect();
            let mut cells = vec![
                row.place.into(),
                (*names[row.entrant]).into(),
                row.points.into(),
            ];
            cells.extend(row.tie_breaks.iter().map(|&value| Cell::from(value)));
            cells.push(notes.join(" ").into());
            cells
        };
        Document {
            name: stem(tournament) + ".csv",
            text: spreadsheet::write([heading.collect()].into_iter().chain(table.iter().map(row))),
        }
    }

    pub(crate) fn season_file(self, table: &SeasonTable) -> Document {
        let heading = self.columns(["place", "player", "points", "firsts", "wins", "played"]);
        let rows = table.rows.iter().zip(self.entrants(&table.players));
        let rows = rows.map(|(row, name)| {
            let counts = [row.points, row.first_places, row.wins, row.played].map(Cell::from);
            [row.place.into(), name.into()]
                .into_iter()
                .chain(counts)
                .collect()
        });
        let began = Zone::default().at(table.season.began_at);
        Document {
            name: began.strftime("damka-season-%Y-%m-%d.csv").to_string(),
            text: spreadsheet::write([heading].into_iter().chain(rows)),
        }
    }

    pub(super) fn columns<const N: usize>(self, names: [&str; N]) -> Vec<Cell> {
        let title = |name: &str| say!(self, "table-column", name = name).into();
        names.map(title).into()
    }

    /// There is none for a tournament that has no starting time.
    pub(crate) fn calendar_file(self, tournament: &Tournament, now: Moment) -> Option<Document> {
        let (plan, state) = (&tournament.plan, &tournament.state);
        let length = match plan.format {
            Format::Arena => Duration::from_mins(plan.arena_minutes().into()),
            _ => USUAL_LENGTH,
        };
        let utc = |moment| {
            let time = Zone::default().at(moment);
            time.strftime("%Y%m%dT%H%M%SZ").to_string()
        };
        let mut calendar = Calendar::new();
        for start in [plan.starts_at?]
            .into_iter()
            .chain(state.later_starts())
            .take(WEEKS)
        {
            // The weeks of a series have no ids yet. Naming them by their starts lets a later
            // week's file replace these entries instead of doubling them.
            let uid = match state.weekly {
                Some(_) => format!("{}-{}@damka", tournament.host, utc(start)),
                None => format!("{}@damka", tournament.id),
            };
            calendar.push(
                Event::new()
                    .uid(&uid)
                    .summary(&self.tournament(plan, state))
                    .description(&self.tournament_terms(plan, state))
                    .add_property("DTSTAMP", utc(now))
                    .add_property("DTSTART", utc(start))
                    .add_property("DTEND", utc(start + length))
                    .done(),
            );
        }
        Some(Document {
            name: stem(tournament) + ".ics",
            text: calendar.to_string(),
        })
    }
}
