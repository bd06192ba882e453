//! The calls that only team matches have. Opening, starting and reading one are a tournament's.

use serde::{Deserialize, Serialize};

use super::plan::TournamentForm;
use crate::preferences::Preferences;
use crate::priority::Priority;
use crate::service::events::tournaments::{self, ClubMatches, TeamResult};
use crate::tournament::Team;
use crate::web::api::{Call, Result, read_id};
use crate::web::context::Context;
use crate::web::people::auth::Viewer;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GetClubMatches {
    club: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct MatchList {
    name: String,
    zone: String,
    record: String,
    /// Newest first.
    results: Vec<ListedMatch>,
    /// It is there if they may arrange a match for the club.
    form: Option<TournamentForm>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ListedMatch {
    code: String,
    opponents: String,
    /// The club's own first.
    points: [i64; 2],
}

impl Call for GetClubMatches {
    const NAME: &str = "club_matches";
    type Reply = MatchList;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<MatchList> {
        let ((mut tx, actor), language) = (viewer.read(cx).await?, viewer.language);
        let chat = read_id(cx, &self.club)?;
        let (matches, is_admin) = ClubMatches::of_own_club(&mut tx, &actor, chat).await?;
        let mut usual = Preferences::load(&mut tx, actor.player).await?;
        usual.follow(&matches.club.settings);
        let listed = |result: &TeamResult| ListedMatch {
            code: cx.signer.code(result.id.into()),
            opponents: language.club(result.opponents.as_deref()),
            points: [result.points, result.conceded],
        };
        Ok(MatchList {
            name: language.club(matches.club.name.as_deref()),
            zone: matches.club.settings.zone.to_string(),
            record: language.team_record(matches.record),
            results: matches.results.iter().map(listed).collect(),
            form: is_admin.then(|| TournamentForm::usual(usual.variant, usual.clock, language)),
        })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct AcceptMatch {
    club: String,
    /// The short code, alone or after the command with which it is passed on.
    challenge: String,
}

impl Call for AcceptMatch {
    const NAME: &str = "accept_match";
    /// The code of its page.
    type Reply = String;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<String> {
        let (chat, typed) = (read_id(cx, &self.club)?, self.challenge.trim());
        let code = typed.strip_prefix("/join").unwrap_or(typed).trim();
        let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
        let id = tournaments::accept_in_club(&mut tx, &actor, chat, code).await?;
        tx.commit().await?;
        Ok(cx.signer.code(id.into()))
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ChangeTeam {
    code: String,
    #[cfg_attr(test, ts(type = r#""home" | "away""#))]
    team: Team,
    action: TeamAction,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum TeamAction {
    Join,
    /// Gives the next board to the player with this code.
    Place(String),
    ByRating,
}

impl Call for ChangeTeam {
    const NAME: &str = "change_team";
    type Reply = ();

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<()> {
        let (id, team) = (read_id(cx, &self.code)?, self.team);
        let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
        match self.action {
            TeamAction::Join => tournaments::join_listed(&mut tx, id, &actor, Some(team)).await?,
            TeamAction::Place(player) => {
                let player = Some(read_id(cx, &player)?);
                tournaments::set_next_board(&mut tx, id, &actor, team, player).await?;
            }
            TeamAction::ByRating => {
                tournaments::set_next_board(&mut tx, id, &actor, team, None).await?;
            }
        }
        Ok(tx.commit().await?)
    }
}
