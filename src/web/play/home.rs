//! Home: what a game in one tap would be, the person's games, and what waits for them.

use serde::{Deserialize, Serialize};

use super::against_bot::Usual;
use super::agenda::RunningGame;
use super::snapshot::title;
use super::{challenges, seeks};
use crate::game::Subject;
use crate::i18n::say;
use crate::model::Mark;
use crate::service::clubs::homework;
use crate::service::events::tournaments;
use crate::service::play::challenges::own;
use crate::service::play::{lobby, views};
use crate::tournament::Phase;
use crate::web::api::{Call, Result};
use crate::web::context::Context;
use crate::web::people::auth::Viewer;

/// An offer of a rematch is looked for in this many of the person's last games.
const LAST_GAMES: u32 = 5;
/// Unfinished homework is looked for in this many of their last sets.
const LAST_SETS: u32 = 3;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GetHome {}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Home {
    usual: Usual,
    games: Vec<RunningGame>,
    waiting: Vec<Waiting>,
    /// How many strangers' seeks the person could accept.
    seekers: usize,
    is_guest: bool,
}

/// Something other than a running game that the person is part of.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Waiting {
    kind: WaitingKind,
    code: String,
    title: String,
    detail: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum WaitingKind {
    Rematch,
    Challenge,
    OwnChallenge,
    Seek,
    Tournament,
    Homework,
}

impl Call for GetHome {
    const NAME: &str = "home";
    type Reply = Home;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<Home> {
        let ((mut tx, actor), language) = (viewer.read(cx).await?, viewer.language);
        let (mut games, mut waiting, mut seekers) = (Vec::new(), Vec::new(), 0);
        let mut add = |kind, subject: Subject, title, detail| {
            let code = cx.signer.code(subject);
            waiting.push(Waiting {
                kind,
                code,
                title,
                detail,
            });
        };
        for own in views::agenda(&mut tx, &actor, LAST_GAMES).await? {
            if own.game.is_over() {
                let name = language.occupant(&own.opponent);
                let heading = say!(language, "app-rematch-offer", name = name);
                add(
                    WaitingKind::Rematch,
                    own.game.id.into(),
                    heading,
                    title(&own.game, language),
                );
            } else {
                games.push(RunningGame::new(&own, cx, viewer));
            }
        }
        for shown in own(&mut tx, &actor).await? {
            let (kind, heading) = match shown.host.id == actor.player {
                true => (
                    WaitingKind::OwnChallenge,
                    say!(language, "app-own-challenge"),
                ),
                false => (WaitingKind::Challenge, language.player(&shown.host)),
            };
            let terms = challenges::summary(&shown.challenge, language);
            add(kind, shown.challenge.id.into(), heading, terms);
        }
        for listed in tournaments::list(&mut tx, &actor).await? {
            let (plan, phase) = (&listed.plan, listed.state.phase);
            if listed.is_own && matches!(phase, Phase::Open | Phase::Running) {
                let terms = language.offered(plan.variant, Some(plan.clock), plan.is_casual);
                add(
                    WaitingKind::Tournament,
                    listed.id.into(),
                    language.tournament(plan, &listed.state),
                    terms,
                );
            }
        }
        for given in homework::of(&mut tx, actor.player, LAST_SETS).await? {
            let marks = homework::marks(&mut tx, &given, actor.player).await?;
            if given.coach != actor.player && marks.contains(&Mark::Unsolved) {
                let heading =
                    (given.details.name.clone()).unwrap_or_else(|| say!(language, "app-homework"));
                add(
                    WaitingKind::Homework,
                    given.id.into(),
                    heading,
                    language
                        .deadline(&given)
                        .unwrap_or_else(|| language.homework(&given)),
                );
            }
        }
        if !actor.is_guest() {
            let lobby = lobby::of(&mut tx, &actor).await?;
            seekers = lobby.others.len();
            if let Some(seek) = lobby.own {
                let heading = say!(language, "app-own-seek");
                add(
                    WaitingKind::Seek,
                    seek.id.into(),
                    heading,
                    seeks::summary(&seek, language),
                );
            }
        }
        Ok(Home {
            usual: Usual::of(&mut tx, &actor, language).await?,
            games,
            waiting,
            seekers,
            is_guest: actor.is_guest(),
        })
    }
}
