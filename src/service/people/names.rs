//! The names that a person is shown in one place, so that they can pick one to report.

use std::collections::HashSet;

use crate::game::{GameId, TournamentId};
use crate::model::{ClassId, Field, Player};
use crate::rules::Variant;
use crate::service::clubs::classes::ClassView;
use crate::service::clubs::rankings;
use crate::service::events::tournaments::{self, Overview};
use crate::service::play::views;
use crate::service::{Error, Reader, Transaction};
use crate::store::Result;
use crate::tournament::{SeasonId, Team};

/// How many of a chat's latest games are looked at.
const LATEST_GAMES: u32 = 50;

#[derive(Clone, Copy)]
pub(crate) enum ShownIn {
    Game(GameId),
    /// The latest games of the reader's chat.
    Chat,
    Tournament(TournamentId),
    Season(SeasonId),
    Class(ClassId),
    /// Of any variant.
    Leaderboard(Field),
}

/// By name, without the reader or anybody erased. There are none where the reader may not look.
pub(crate) async fn shown(
    tx: &mut Transaction,
    reader: Reader,
    place: ShownIn,
) -> Result<Vec<Player>> {
    let (mut players, mut seen) = (all(tx, reader, place).await?, HashSet::new());
    players.retain(|one| one.account.is_some() && !reader.is(one.id) && seen.insert(one.id));
    players.sort_by_cached_key(|one| (one.name.to_lowercase(), one.id.get()));
    Ok(players)
}

async fn all(tx: &mut Transaction, reader: Reader, place: ShownIn) -> Result<Vec<Player>> {
    let mut players = Vec::new();
    match place {
        ShownIn::Game(id) => {
            let game = views::game(tx, reader, id).await?;
            let seated: Vec<_> = game.iter().flat_map(|game| game.players()).collect();
            for player in seated {
                players.push(tx.db.players().get(player).await?);
            }
        }
        ShownIn::Chat => {
            if let Some(chat) = reader.chat {
                players = tx.db.reports().players_in(chat, LATEST_GAMES).await?;
            }
        }
        ShownIn::Tournament(id) if sees_tournament(tx, reader, id).await? => {
            if let Some(overview) = Overview::load(tx, id).await? {
                players = overview.players;
                let tournament = overview.tournament;
                let captains = Team::BOTH.map(|team| tournament.captain(team));
                for leader in captains.into_iter().flatten().chain([tournament.host]) {
                    players.push(tx.db.players().get(leader).await?);
                }
            }
        }
        ShownIn::Season(id) => {
            let table = tournaments::season(tx, reader, id).await?;
            players.extend(table.into_iter().flat_map(|table| table.players));
        }
        ShownIn::Class(id) => {
            if let Some(view) = ClassView::of_member(tx, reader, id).await? {
                if let Some(taught) = view.taught() {
                    players.extend(taught.pupils(tx).await?.into_iter().map(|one| one.player));
                }
                players.push(view.coach);
            }
        }
        ShownIn::Leaderboard(field) if rankings::may_see(tx, reader, field).await? => {
            for variant in Variant::ALL {
                players.extend(rankings::players(tx, field, variant).await?);
            }
        }
        ShownIn::Tournament(_) | ShownIn::Leaderboard(_) => {}
    }
    Ok(players)
}

/// In the app, a tournament is for whoever has its address.
async fn sees_tournament(tx: &mut Transaction, reader: Reader, id: TournamentId) -> Result<bool> {
    if reader.chat.is_none() {
        return Ok(true);
    }
    match tournaments::pick(tx, reader, id).await {
        Ok(_) => Ok(true),
        Err(Error::Store(fault)) => Err(fault),
        Err(_) => Ok(false),
    }
}
