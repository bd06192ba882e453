//! The buttons that only a team match has.

use crate::chat::context::Context;
use crate::chat::error::Handled;
use crate::chat::events::spec::EventSpec;
use crate::chat::input::callback_data::TeamKey;
use crate::chat::output::view_spec::ViewSpec;
use crate::game::TournamentId;
use crate::service::events::tournaments;

pub(in crate::chat::events) async fn tapped(
    cx: &mut Context<'_>,
    id: TournamentId,
    key: &TeamKey,
) -> Handled {
    let (tx, actor) = (&mut cx.tx, &cx.actor);
    let page = match *key {
        TeamKey::Boards => EventSpec::Boards(id, 0),
        TeamKey::BoardsPage(page) => EventSpec::Boards(id, page),
        TeamKey::Lineup(team) => {
            tournaments::may_set_boards(tx, id, actor, team).await?;
            EventSpec::Lineup(id, team, 0)
        }
        TeamKey::LineupPage(team, page) => {
            tournaments::may_set_boards(tx, id, actor, team).await?;
            EventSpec::Lineup(id, team, page)
        }
        TeamKey::Place(team, player) => {
            tournaments::set_next_board(tx, id, actor, team, Some(player)).await?;
            EventSpec::Lineup(id, team, 0)
        }
        TeamKey::ByRating(team) => {
            tournaments::set_next_board(tx, id, actor, team, None).await?;
            EventSpec::Lineup(id, team, 0)
        }
    };
    match key {
        TeamKey::Boards | TeamKey::Lineup(_) => cx.post(&ViewSpec::Event(page)).await,
        _ => cx.replace(&ViewSpec::Event(page)).await,
    }
}
