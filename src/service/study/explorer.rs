//! The explorer: the moves that were played from a position, and the games that reached it.
//!
//! A person searches their own games, those of the clubs that they belong to, and their uploads. A
//! group searches only its club's games and the files that were sent to it, whoever is asking.

use std::cmp::Reverse;
use std::ops::Range;

use super::analyses::{self, MOST_BYTES, Start};
use super::libraries::Library;
use super::studies::annotated_import;
use crate::game::{AnalysisId, GameId, Outcome, PlayerId, UploadId};
use crate::model::{Entry, GameAddress, GameSource, ImportDetails, Results};
use crate::notation::pdn::{AnnotatedGame, NodeId};
use crate::rules::{Line, Move, Position};
use crate::service::actor::Actor;
use crate::service::clubs::membership;
use crate::service::people::players::{self, Occupant};
use crate::service::play::fair_play::{self, Question};
use crate::service::play::views;
use crate::service::{Reader, Refusal, Result, Transaction};
pub(crate) use crate::store::INDEXED_PLIES;
use crate::store::{self, Collection, Hit, Matches};

/// Of a person's clubs, the last visited.
const MOST_CLUBS: usize = 3;

/// A source that the reader may search.
pub(crate) struct Offer {
    pub source: GameSource,
    pub club_name: Option<String>,
    /// How many of its games reach the position.
    pub games: usize,
}

/// What one source holds of a position.
pub(crate) struct Exploration {
    pub offers: Vec<Offer>,
    pub source: GameSource,
    pub results: Results,
    /// The most played first.
    pub moves: Vec<(Move, Results)>,
    /// Whether some games have yet to be indexed.
    pub is_incomplete: bool,
    reader: Reader,
    position: Position,
    hits: Vec<Hit>,
}

/// A game that reaches the position.
pub(crate) struct FoundGame {
    pub address: GameAddress,
    pub line: Line,
    /// How many of its plies lead there.
    pub ply: usize,
    pub outcome: Option<Outcome>,
    pub origin: Provenance,
}

pub(crate) enum Provenance {
    Played(GameId, [Occupant; 2]),
    Sent(ImportDetails),
}

/// What was played from the end of a line is as much help in a running game as the engine's opinion.
pub(crate) async fn must_allow(
    tx: &mut Transaction,
    reader: Reader,
    asker: PlayerId,
    line: &Line,
) -> Result<()> {
    fair_play::must_allow(tx, asker, reader.chat, Question::Analysis(line.positions())).await
}

/// Looks up the end of a line. Unless a source that the reader may search is `wanted`, it takes the
/// one with the most games there.
pub(crate) async fn explore(
    tx: &mut Transaction,
    reader: Reader,
    asker: PlayerId,
    line: &Line,
    wanted: Option<GameSource>,
) -> Result<Exploration> {
    must_allow(tx, reader, asker, line).await?;
    let (position, mut offers, mut found) = (line.position(), Vec::new(), Vec::new());
    for (source, collection) in collections(tx, reader).await? {
        let matches = tx.db.explorer().look_up(collection, &position).await?;
        let club_name = match source {
            GameSource::Club(club) => tx.db.clubs().name(club).await?,
            GameSource::Own | GameSource::Uploads => None,
        };
        offers.push(Offer {
            source,
            club_name,
            games: matches.results.games,
        });
        found.push((source, matches));
    }
    let rank = |(source, matches): &(GameSource, Matches)| {
        let is_wanted = Some(*source) == wanted;
        Reverse((is_wanted, matches.results.games, matches.is_incomplete))
    };
    let (source, matches) = found
        .into_iter()
        .min_by_key(rank)
        .ok_or(Refusal::NotFound)?;
    Ok(Exploration {
        offers,
        source,
        results: matches.results,
        moves: matches.moves,
        is_incomplete: matches.is_incomplete,
        reader,
        position,
        hits: matches.hits,
    })
}

async fn collections(
    tx: &mut Transaction,
    reader: Reader,
) -> store::Result<Vec<(GameSource, Collection)>> {
    if let Some(chat) = reader.chat
        && let Some(club) = tx.db.clubs().of(chat).await?
    {
        return Ok(vec![
            (
                GameSource::Club(club.id),
                Collection::Club(club.id, Some(chat)),
            ),
            (GameSource::Uploads, Collection::UploadsIn(chat)),
        ]);
    }
    let Some(person) = reader.person else {
        return Ok(Vec::new());
    };
    let mut collections = vec![(GameSource::Own, Collection::Player(person))];
    let since = membership::counts_since(tx);
    for visit in tx.db.visits().of(person, since).await? {
        let source = GameSource::Club(visit.club);
        if collections.len() <= MOST_CLUBS && collections.iter().all(|(one, _)| *one != source) {
            collections.push((source, Collection::Club(visit.club, None)));
        }
    }
    collections.push((GameSource::Uploads, Collection::UploadsBy(person)));
    Ok(collections)
}

impl Exploration {
    /// How many of its games can be listed. Of very many, those are the latest.
    pub(crate) fn listed(&self) -> usize {
        self.hits.len()
    }

    /// Some of the listed games, the latest first. `tx` must be a reader, because they are replayed.
    pub(crate) async fn games(
        &self,
        tx: &mut Transaction,
        places: Range<usize>,
    ) -> store::Result<Vec<FoundGame>> {
        let mut games = Vec::new();
        for &hit in self.hits.iter().take(places.end).skip(places.start) {
            if let Some(address) = tx.db.explorer().address(hit).await? {
                games.extend(self.game(tx, address).await?);
            }
        }
        Ok(games)
    }

    /// The index knows only a hash of the position, so the game itself has the last word.
    async fn game(
        &self,
        tx: &mut Transaction,
        address: GameAddress,
    ) -> store::Result<Option<FoundGame>> {
        let (line, outcome, origin) = match address {
            GameAddress::Played(id) => {
                let Some(game) = views::game(tx, self.reader, id).await? else {
                    return Ok(None);
                };
                let origin = Provenance::Played(id, players::occupants(tx, &game).await?);
                let outcome = game.outcome();
                (game.line, outcome, origin)
            }
            GameAddress::Sent(upload, number) => {
                let mut entries = tx.db.uploads().entries(upload, number..number + 1).await?;
                let Some(Entry {
                    game: Ok(line),
                    details,
                }) = entries.pop()
                else {
                    return Ok(None);
                };
                (line, details.outcome, Provenance::Sent(details))
            }
        };
        let ply = line
            .positions()
            .iter()
            .position(|&one| one == self.position);
        Ok(ply.map(|ply| FoundGame {
            address,
            line,
            ply,
            outcome,
            origin,
        }))
    }
}

/// A game of one of the reader's files, with its notes. `tx` must be a reader, because it is parsed.
pub(crate) async fn sent_game(
    tx: &mut Transaction,
    reader: Reader,
    upload: UploadId,
    number: usize,
) -> Result<AnnotatedGame> {
    let library = Library::load_own(tx, reader, upload).await?;
    let library = library.filter(|library| (1..=library.games).contains(&number));
    let entries = library
        .ok_or(Refusal::NotFound)?
        .entries(tx, number..number + 1);
    let Entry { game, details } = entries.await?.pop().ok_or(Refusal::NotFound)?;
    if details
        .source
        .as_ref()
        .is_some_and(|text| text.len() > MOST_BYTES)
    {
        return Err(analyses::TOO_LARGE.into());
    }
    let line = game.map_err(|_| Refusal::NotFound)?;
    Ok(annotated_import(tx, upload, line, details).await?)
}

/// Starts an analysis of what [`sent_game`] gave, after `ply` of its moves.
pub(crate) async fn analyse(
    tx: &mut Transaction,
    actor: &Actor,
    game: AnnotatedGame,
    ply: usize,
) -> Result<AnalysisId> {
    let cursor = game.tree.find(&vec![0; ply.min(INDEXED_PLIES)]);
    let start = Start {
        cursor: cursor.unwrap_or(NodeId::ROOT),
        ..Start::of(&Line::new(game.tree.start()))
    };
    Ok(analyses::create(tx, actor, Start { game, ..start })
        .await?
        .id)
}
