//! What a team match adds to a tournament's page.

use serde::Serialize;

use crate::game::Moment;
use crate::i18n::teams::home_side;
use crate::i18n::{Language, say};
use crate::rules::Side;
use crate::service::events::tournaments::{Table, TeamProfile, Visitor};
use crate::service::people::links::Signer;
use crate::tournament::{Board, Phase, Team};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct MatchPart {
    /// The home team and, once a club has accepted, the away team.
    teams: Vec<ShownTeam>,
    boards: Vec<ShownBoard>,
    /// What the other club sends to accept, until one has. Only the home club's members get it.
    challenge: Option<String>,
    verdict: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ShownTeam {
    #[cfg_attr(test, ts(type = r#""home" | "away""#))]
    team: Team,
    name: String,
    captain: String,
    record: String,
    points: u32,
    /// From the first board down. It is empty once the match has begun.
    lineup: Vec<ShownMember>,
    /// The label of the button that enters them for this team, if they may enter.
    join: Option<String>,
    may_set_boards: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ShownMember {
    name: String,
    is_own: bool,
    is_placed: bool,
    /// What names them in a request to give them a board. Only those who may do that get it.
    code: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ShownBoard {
    /// The home team's first, as in the points.
    names: [String; 2],
    home_side: Side,
    points: Option<[u8; 2]>,
    /// False for points that were given without play.
    is_played: bool,
    game: Option<String>,
    is_own: bool,
}

impl MatchPart {
    /// None for a tournament between single players.
    pub(super) fn of(
        table: &Table,
        visitor: Option<&Visitor>,
        (language, signer): (Language, &Signer),
        now: Moment,
    ) -> Option<Self> {
        let overview = &table.overview;
        let tournament = Some(&overview.tournament).filter(|one| one.is_team_match())?;
        let (names, clubs) = (
            language.entrants(&overview.players),
            language.teams(overview),
        );
        let own = visitor.map(|visitor| visitor.actor.player);
        let is_open = tournament.state.phase == Phase::Open;
        let team = |&TeamProfile {
                        team,
                        ref captain,
                        record,
                    }: &TeamProfile| {
            let may_set_boards = is_open && visitor.is_some_and(|one| one.leads.contains(&team));
            let member = |entrant: usize| ShownMember {
                name: names[entrant].clone(),
                is_own: Some(tournament.player(entrant)) == own,
                is_placed: tournament.is_placed(entrant),
                code: may_set_boards.then(|| signer.code(tournament.player(entrant).into())),
            };
            let (name, lineup) = (&clubs[team.index()], tournament.lineup(team).into_iter());
            let may_join = visitor.is_some_and(|visitor| table.may_join_team(visitor, team, now));
            ShownTeam {
                team,
                name: name.clone(),
                captain: say!(language, "team-captain", name = language.player(captain)),
                record: language.team_record(record),
                points: tournament.team_points()[team.index()],
                lineup: lineup.filter(|_| is_open).map(member).collect(),
                join: may_join.then(|| say!(language, "app-team-join", club = name)),
                may_set_boards,
            }
        };
        let board = |board: &Board| ShownBoard {
            names: board.entrants.map(|at| names[at].clone()),
            home_side: home_side(tournament, board),
            points: board.points,
            is_played: board.pairing.score.is_none_or(|score| score.played),
            game: board.pairing.game.map(|game| signer.code(game.into())),
            is_own: (board.entrants.iter()).any(|&at| Some(tournament.player(at)) == own),
        };
        let code = visitor.and_then(|visitor| table.challenge_code(visitor));
        let is_finished = tournament.state.phase == Phase::Finished;
        Some(Self {
            teams: table.teams.iter().map(team).collect(),
            boards: table.boards.iter().map(board).collect(),
            challenge: code.map(|code| format!("/join {code}")),
            verdict: is_finished.then(|| language.team_verdict(overview)),
        })
    }
}
