//! What clubs and their team matches are called, in the chat and in the app.

use super::spreadsheet::{self, Cell};
use super::{Language, say};
use crate::rules::Side;
use crate::service::events::tournaments::{Overview, TeamRecord};
use crate::tournament::{Board, Team, TeamRefusal, Tournament};

/// The colour that the home team has on a board.
pub(crate) fn home_side(tournament: &Tournament, board: &Board) -> Side {
    let first = tournament.plan.variant.first_mover();
    match board.moves_first {
        Team::Home => first,
        Team::Away => !first,
    }
}

impl Language {
    pub(crate) fn club(self, name: Option<&str>) -> String {
        name.map_or_else(|| say!(self, "club-unnamed"), str::to_owned)
    }

    /// By [`Team::index`]. A club with no name, or with the other's, goes by its part in the match.
    pub(crate) fn teams(self, overview: &Overview) -> [String; 2] {
        let name = |team: Team| overview.clubs.get(team.index())?.name.clone();
        Team::BOTH.map(|team| {
            let own =
                name(team).filter(|own| team == Team::Home || Some(own) != name(!team).as_ref());
            own.unwrap_or_else(|| say!(self, "team-unnamed", team = team.to_string()))
        })
    }

    pub(crate) fn team_record(self, TeamRecord { won, drawn, lost }: TeamRecord) -> String {
        match won + drawn + lost {
            0 => say!(self, "team-no-record"),
            _ => say!(self, "team-record", won = won, drawn = drawn, lost = lost),
        }
    }

    /// Who has won a finished match.
    pub(crate) fn team_verdict(self, overview: &Overview) -> String {
        match overview.tournament.leaders() {
            Some(team) => say!(self, "team-won", club = &self.teams(overview)[team.index()]),
            None => say!(self, "team-drawn"),
        }
    }

    /// A CSV row for each player, team by team.
    pub(super) fn team_table(self, overview: &Overview) -> String {
        let (tournament, teams) = (&overview.tournament, self.teams(overview));
        let names = self.entrants(&overview.players);
        let heading = ["board", "club"].map(|name| say!(self, "team-column", name = name).into());
        let rest = self.columns(["player", "points", "notes"]);
        let mut rows = vec![heading.into_iter().chain(rest).collect()];
        for team in Team::BOTH {
            for (board, entrant) in (1_usize..).zip(tournament.lineup(team)) {
                let notes: Vec<_> = (tournament.state.corrections.iter())
                    .filter(|one| one.entrants.contains(&entrant))
                    .map(|one| self.correction(one, |at| names[at].clone()))
                    .collect();
                rows.push(vec![
                    Cell::from(board),
                    (*teams[team.index()]).into(),
                    (*names[entrant]).into(),
                    tournament.entrants[entrant].points.into(),
                    notes.join(" ").into(),
                ]);
            }
        }
        spreadsheet::write(rows)
    }
}

pub(super) fn refusal(refusal: TeamRefusal, language: Language) -> String {
    match refusal {
        TeamRefusal::Taken => say!(language, "team-taken"),
        TeamRefusal::OwnClub => say!(language, "team-own-club"),
        TeamRefusal::NoOpponents => say!(language, "team-no-opponents"),
        TeamRefusal::EmptyTeam => say!(language, "team-empty"),
        TeamRefusal::InTheOtherTeam => say!(language, "team-in-the-other"),
        TeamRefusal::Full { most } => say!(language, "team-full", most = most),
        TeamRefusal::InNeitherClub => say!(language, "team-in-neither-club"),
        TeamRefusal::InBothClubs => say!(language, "team-in-both-clubs"),
        TeamRefusal::NotTheirPlayer => say!(language, "team-not-your-player"),
        TeamRefusal::OwnFavour => say!(language, "team-own-favour"),
        TeamRefusal::UnknownCode => say!(language, "team-unknown-code"),
        TeamRefusal::NotForTeams => say!(language, "team-is-one-round"),
    }
}
