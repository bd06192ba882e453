//! What a player asks for in a game: one write, and the result shown to the room.

use std::time::Duration;

use super::rooms::Room;
use crate::game::{self, Game};
use crate::model::Attendance;
use crate::notation::read_move;
use crate::priority::Priority;
use crate::service::people::sign_ins::SignIn;
use crate::service::play::games::Seated;
use crate::service::play::{clocks, hints, ladder, presence};
use crate::service::{self, Refusal, Transaction};
use crate::store::StoreError;
use crate::web::context::Context;
use crate::web::people::auth::Viewer;
use crate::web::socket::error::{Result, refusable};
use crate::web::socket::protocol::Action;

/// How often an action is tried when it collides with another transaction.
const TRIES: usize = 3;

pub(in crate::web) struct GameRequest<'a> {
    pub asker: &'a SignIn,
    pub at: Attendance,
    pub revision: u32,
    pub action: Action,
    pub lag: Duration,
}

impl GameRequest<'_> {
    /// Gives the reason, if it was refused.
    pub(in crate::web) async fn carry_out(
        &self,
        cx: &Context,
        room: &Room,
    ) -> Result<Option<Refusal>> {
        let mut tries = 1..TRIES;
        loop {
            let updating = room.updating.lock().await;
            let outcome = match self.commit(cx, &room.snapshot().game).await {
                Err(service::Error::Store(StoreError::Conflict)) if tries.next().is_some() => {
                    continue;
                }
                outcome => refusable(outcome)?,
            };
            return match outcome {
                Ok(game) => Ok(room.publish(game).await.map(|()| None)?),
                Err(refusal) => {
                    // The page may have been out of date because the room was.
                    drop(updating);
                    room.resync().await?;
                    Ok(Some(refusal))
                }
            };
        }
    }

    async fn commit(&self, cx: &Context, seen: &Game) -> service::Result<Game> {
        if matches!(self.action, Action::Move(_))
            && let Some((tx, seated)) =
                clocks::draft_move(&cx.service, self.asker, self.at.player, seen)
            && let Ok(game) = self.act(cx, tx, seated).await
        {
            return Ok(game);
        }
        let (mut tx, actor) = self.asker.begin(&cx.service, Priority::TimedBoard).await?;
        let seated = Seated::lock(&mut tx, self.at.game, &actor).await?;
        self.act(cx, tx, seated).await
    }

    async fn act(
        &self,
        cx: &Context,
        mut tx: Transaction,
        mut seated: Seated,
    ) -> service::Result<Game> {
        presence::acts_on_live_board(&mut seated);
        // A resignation counts even if the opponent has moved meanwhile.
        if !matches!(self.action, Action::Resign) {
            seated.must_be_at(self.revision)?;
        }
        match &self.action {
            Action::Move(text) => {
                seated.must_have_the_turn()?;
                let mv = read_move(&seated.game.position(), text);
                let mv = mv.map_err(|_| game::Refusal::IllegalMove)?;
                let opponent = seated.game.seat(!seated.side).player();
                let is_here = opponent
                    .is_some_and(|player| cx.presence.has(Attendance { player, ..self.at }));
                clocks::play_on_live_board(&mut tx, &mut seated, mv, self.lag, is_here).await?;
            }
            Action::Draw => seated.draw(&mut tx).await?,
            Action::TakeBack => seated.take_back(&mut tx).await?,
            Action::Decline => seated.decline(&mut tx).await?,
            Action::Resign => seated.resign(&mut tx).await?,
            Action::Rematch => drop(seated.rematch(&mut tx).await?),
            Action::RetryDrill => drop(seated.retry_drill(&mut tx).await?),
            Action::Hint => hints::ask_on_live_board(&mut tx, &mut seated).await?,
            Action::ShowAnswer
            | Action::NextPuzzle
            | Action::Analyse
            | Action::NextLevel
            | Action::Explain(_) => {
                return Err(Refusal::NotFound.into());
            }
        }
        tx.commit().await?;
        Ok(seated.game)
    }
}

/// Starts a game against the level that a finished game offers, and gives its code.
pub(super) async fn next_level(
    cx: &Context,
    viewer: &Viewer,
    last: &Game,
) -> service::Result<String> {
    let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
    let game = ladder::go_on(&mut tx, &actor, last).await?;
    tx.commit().await?;
    Ok(cx.signer.code(game.id.into()))
}
