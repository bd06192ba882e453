//! A game to look back on: one played here, or one that somebody sent in.

use std::ops::Range;

use crate::blocking::off_thread;
use crate::game::{Ending, Game, Outcome, PlayerId, Subject, UploadId};
use crate::model::{Analysis, Import, ImportDetails};
use crate::notation::pdn::{AnnotatedGame, GameResult, Record};
use crate::rules::{Line, Side};
use crate::service::GameService;
use crate::service::Transaction;
use crate::service::actor::Actor;
use crate::service::people::sharing;
use crate::service::play::views;
use crate::service::{self, Reader, Refusal, jobs};
use crate::store::Result;

pub(crate) fn game_result(outcome: Outcome) -> GameResult {
    match outcome {
        Outcome::Win(side) => GameResult::Win(side),
        Outcome::Draw => GameResult::Draw,
    }
}

/// A game of an upload with the annotations of its text. One game may fill a whole file, so call
/// it outside write transactions.
pub(in crate::service) async fn annotated_import(
    tx: &mut Transaction,
    upload: UploadId,
    line: Line,
    details: ImportDetails,
) -> Result<AnnotatedGame> {
    let record = Record {
        tags: details.tags,
        line,
        result: details.outcome.map(game_result),
    };
    let Some(bytes) = details.source else {
        return Ok(record.into());
    };
    let text = tx.db.uploads().text(upload, bytes).await?;
    Ok(off_thread(move || AnnotatedGame::of_record(record, &text)).await)
}

#[derive(Clone)]
pub(crate) enum Source {
    Played(Box<Game>),
    Imported(Import),
}

#[derive(Clone)]
pub(crate) struct Study {
    pub subject: Subject,
    pub source: Source,
}

impl Study {
    pub(crate) fn played(game: Game) -> Self {
        Self {
            subject: game.id.into(),
            source: Source::Played(Box::new(game)),
        }
    }

    /// A game that the reader may see, or one from a file that is theirs or has been posted in
    /// their chat.
    pub(crate) async fn load(
        tx: &mut Transaction,
        reader: Reader,
        subject: Subject,
    ) -> Result<Option<Self>> {
        if let Some(game) = views::game(tx, reader, subject.as_id()).await? {
            return Ok(Some(Self::played(game)));
        }
        let Some(import) = tx.db.imports().get(subject.as_id()).await? else {
            return Ok(None);
        };
        let may_see = reader.is(import.owner)
            || reader.chat == Some(import.origin)
            || sharing::is_shown(tx, reader, subject).await?;
        let source = Source::Imported(import);
        Ok(may_see.then_some(Self { subject, source }))
    }

    /// The game whose review an analysis holds.
    pub(crate) async fn reviewed_in(
        tx: &mut Transaction,
        analysis: &Analysis,
    ) -> Result<Option<Self>> {
        match analysis.state.reviewed {
            Some(subject) => Self::load_unchecked(tx, subject).await,
            None => Ok(None),
        }
    }

    /// For the service and its workers, where the right to look has been settled otherwise.
    pub(crate) async fn load_unchecked(
        tx: &mut Transaction,
        subject: Subject,
    ) -> Result<Option<Self>> {
        let source = match tx.db.games().get(subject.as_id()).await? {
            Some(game) => Some(Source::Played(Box::new(game))),
            None => tx
                .db
                .imports()
                .get(subject.as_id())
                .await?
                .map(Source::Imported),
        };
        Ok(source.map(|source| Self { subject, source }))
    }

    /// [`Self::load`] on a connection of its own, outside any transaction.
    pub(crate) async fn load_alone(
        service: &GameService,
        reader: Reader,
        subject: Subject,
    ) -> Result<Option<Self>> {
        Self::load(&mut service.read().await?, reader, subject).await
    }

    /// [`Self::annotated`] on a connection of its own, outside any transaction.
    pub(crate) async fn annotated_alone(&self, service: &GameService) -> Result<AnnotatedGame> {
        self.annotated(&mut service.read().await?).await
    }

    /// Whether [`Self::load`] would replay too many moves for a write transaction.
    pub(crate) async fn is_slow_to_load(tx: &mut Transaction, subject: Subject) -> Result<bool> {
        tx.db.imports().has_long_game(subject.as_id()).await
    }

    pub(crate) fn line(&self) -> &Line {
        match &self.source {
            Source::Played(game) => &game.line,
            Source::Imported(import) => &import.line,
        }
    }

    /// Refuses somebody whose game or file it is not, unless it `is_shown` in their chat.
    pub(crate) fn must_be_open_to(&self, actor: &Actor, is_shown: bool) -> service::Result<()> {
        let is_theirs = match &self.source {
            Source::Played(game) => game.side_of(actor.player).is_some(),
            Source::Imported(import) => {
                import.owner == actor.player || Some(import.origin) == actor.origin
            }
        };
        match is_theirs || is_shown {
            true => Ok(()),
            false => Err(Refusal::NotAPlayer.into()),
        }
    }

    /// Lets the actor's chat look at it, so that a message there can show it.
    pub(crate) async fn quote(&self, tx: &mut Transaction, actor: &Actor) -> Result<()> {
        sharing::quote(tx, actor, self.subject).await
    }

    /// Allows a replay to be drawn, which counts as heavy work.
    pub(crate) fn ask_for_replay(&self, tx: &Transaction, actor: &Actor) -> service::Result<()> {
        match self.line().is_empty() {
            true => Err(Refusal::NoMoves.into()),
            false => jobs::charge(tx, actor.player),
        }
    }

    /// The side that plays up the board for a reader: their own, or else the first to move.
    pub(crate) fn bottom_for(&self, reader: PlayerId) -> Side {
        let own = self.game().and_then(|game| game.side_of(reader));
        own.unwrap_or(self.line().start().turn())
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        match &self.source {
            Source::Played(game) => game.state.ending.and_then(Ending::outcome),
            Source::Imported(import) => import.details.outcome,
        }
    }

    /// The game with the tags, comments and variations of its file, if it came from one. In that
    /// case it parses text, so call it outside write transactions.
    pub(crate) async fn annotated(&self, tx: &mut Transaction) -> Result<AnnotatedGame> {
        match &self.source {
            Source::Played(game) => Ok(AnnotatedGame::from(Record {
                tags: Vec::new(),
                line: game.line.clone(),
                result: self.outcome().map(game_result),
            })),
            Source::Imported(import) => {
                let (line, details) = (import.line.clone(), import.details.clone());
                annotated_import(tx, import.upload, line, details).await
            }
        }
    }

    /// How much text [`Self::annotated`] has to read.
    pub(crate) fn annotated_bytes(&self) -> usize {
        match &self.source {
            Source::Played(_) => 0,
            Source::Imported(import) => import.details.source.as_ref().map_or(0, Range::len),
        }
    }

    /// The game, if it was played here.
    pub(crate) fn game(&self) -> Option<&Game> {
        match &self.source {
            Source::Played(game) => Some(game),
            Source::Imported(_) => None,
        }
    }

    /// The game, if it is still being played.
    pub(crate) fn running(&self) -> Option<&Game> {
        self.game().filter(|game| !game.is_over())
    }
}
