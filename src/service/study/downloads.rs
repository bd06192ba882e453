//! Files of many games for the app: all of a person's, or all of a tournament's.
//!
//! Telegram's app fetches a file by itself, so the permission is a signed ticket in its address. A
//! file is read a batch at a time, and so takes the same memory whatever its length.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::time::Duration;

use super::exports::{self, Part, Scoresheet};
use crate::game::{GameId, Moment, PlayerId, Subject, TournamentId};
use crate::model::Player;
use crate::service::actor::Actor;
use crate::service::events::tournaments;
use crate::service::people::links::Signer;
use crate::service::people::sign_ins::{SignIn, SignInId};
use crate::service::{GameService, Refusal, Result, Transaction, jobs};
use crate::store::{self, Filter};

const PURPOSE: &str = "games";
/// Long enough to answer Telegram's question whether to download the file.
const TICKET_LIFETIME: Duration = Duration::from_mins(5);
const GAMES_IN_A_BATCH: u32 = 200;

/// Allows a download of a tournament's games or, with none, of all the asker's own.
pub(crate) fn ticket(
    tx: &Transaction,
    signer: &Signer,
    (actor, sign_in): (&Actor, &SignIn),
    tournament: Option<TournamentId>,
) -> Result<String> {
    jobs::charge(tx, actor.player)?;
    let subject = tournament.map_or(actor.player.into(), Subject::from);
    let expires = (tx.wall_clock() + TICKET_LIFETIME).0;
    Ok(signer.sign(PURPOSE, format_args!("{subject}-{}-{expires}", sign_in.id)))
}

fn read_ticket(signer: &Signer, ticket: &str, now: Moment) -> Option<(Subject, SignInId)> {
    let mut fields = signer.verify(PURPOSE, ticket)?.split('-');
    let claim = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
    (now.0 < fields.next()?.parse().ok()?).then_some(claim)
}

/// The part of a file that is still to be read.
pub(crate) enum Download {
    /// Newest first, so that a game which ends meanwhile shifts nothing.
    Own {
        player: PlayerId,
        before: Option<GameId>,
    },
    Tournament {
        tournament: Box<crate::tournament::Tournament>,
        parts: std::vec::IntoIter<Part>,
    },
}

pub(crate) struct Batch {
    pub games: Vec<Scoresheet>,
    /// Everybody who sits in those games.
    pub players: HashMap<PlayerId, Player>,
}

impl Download {
    /// Refuses a ticket that is wrong or old, or whose sign-in has ended.
    pub(crate) async fn begin(
        service: &GameService,
        signer: &Signer,
        ticket: &str,
    ) -> Result<Self> {
        let mut tx = service.read().await?;
        let claim = read_ticket(signer, ticket, tx.wall_clock());
        let (subject, sign_in) = claim.ok_or(Refusal::NotFound)?;
        let asker = tx.db.sign_ins().get(sign_in).await?;
        let player = asker.and_then(|row| row.player).ok_or(Refusal::SignedOut)?;
        if subject == player.into() {
            let before = None;
            return Ok(Self::Own { player, before });
        }
        let tournament = tx.db.tournaments().get(subject.as_id()).await?;
        let tournament = Box::new(tournament.ok_or(Refusal::NotFound)?);
        let parts = tournaments::parts(&tournament.state).into_iter();
        Ok(Self::Tournament { tournament, parts })
    }

    /// `None` at the end of the file.
    pub(crate) async fn next(&mut self, service: &GameService) -> store::Result<Option<Batch>> {
        let tx = &mut service.read().await?;
        let games = match self {
            Self::Own { player, before } => {
                let history = tx.db.history();
                let ids = history.search(*player, Filter::default(), *before, GAMES_IN_A_BATCH);
                let ids = ids.await?;
                let Some(&last) = ids.last() else {
                    return Ok(None);
                };
                *before = Some(last);
                let games = tx.db.history().games(&ids).await?;
                exports::scoresheets(tx, games).await?
            }
            Self::Tournament { tournament, parts } => match parts.next() {
                Some(part) => tournaments::export(tx, tournament, part).await?,
                None => return Ok(None),
            },
        };
        let mut players = HashMap::new();
        let seats: Vec<_> = games.iter().flat_map(|game| game.seats).collect();
        for id in seats.into_iter().filter_map(|seat| seat?.player()) {
            if let Entry::Vacant(unknown) = players.entry(id) {
                unknown.insert(tx.db.players().get(id).await?);
            }
        }
        Ok(Some(Batch { games, players }))
    }
}
