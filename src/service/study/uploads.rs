//! Games and positions that people send in.

use std::ops::Range;

use crate::blocking::off_thread;
use crate::game::{Id, Origin, Outcome, PlayerId, UploadId};
use crate::model::Job;
use crate::model::{Entry, Fault, ImportDetails};
use crate::notation::pdn::{self, Cause, FileError, GameError, GameResult, Record};
use crate::notation::write_start;
use crate::rules::{Line, Variant};
use crate::service::actor::Actor;
use crate::service::jobs::{self, Task};
use crate::service::study::studies::{Source, Study};
use crate::service::{GameService, Opened, Refusal, Result, Transaction};
use crate::store::{self, NewImport, Part};

/// A person's older uploads make way for new ones.
const UPLOADS_KEPT: u32 = 20;
/// A game's tags are loaded every time it is, so tags past this size are not kept with it.
const MOST_TAG_BYTES: usize = 8 << 10;

/// Where the files that people have sent can be fetched.
#[async_trait::async_trait]
pub(crate) trait FileSource: Send + Sync {
    /// Stops once it has more than [`pdn::MAX_BYTES`].
    async fn download(
        &self,
        origin: Origin,
        handle: &str,
    ) -> std::result::Result<Vec<u8>, DownloadError>;
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum DownloadError {
    #[error("the platform did not hand over the file: {0}")]
    Platform(String),
    #[error("the platform did not hand over the file in time")]
    TimedOut,
    #[error("the file's platform is turned off")]
    PlatformOff,
    #[error(transparent)]
    Store(#[from] store::StoreError),
}

/// Queues a file to be downloaded and read.
pub(crate) async fn queue_file(
    tx: &mut Transaction,
    actor: &Actor,
    handle: &str,
) -> Result<Id<Job>> {
    let (player, origin) = (actor.player, actor.chat()?);
    let handle = handle.to_owned();
    jobs::queue(tx, player, &Task::ReadFile { handle, origin }).await
}

/// Stores what was typed, which a platform keeps short enough for one transaction.
pub(crate) async fn paste(
    tx: &mut Transaction,
    contents: Contents,
    actor: &Actor,
) -> Result<Opened> {
    let (owner, origin) = (actor.player, actor.chat()?);
    let mut upload = Upload::begin(tx, contents, origin, None).await?;
    while upload.store_part(tx).await? {}
    Ok(upload.finish(tx, owner).await?)
}

/// A game that was sent in, read from its own text under other rules, or why it cannot be. Call it
/// outside any transaction.
pub(crate) async fn reread(
    service: &GameService,
    study: &Study,
    variant: Variant,
) -> Result<std::result::Result<Contents, Cause>> {
    let Source::Imported(import) = &study.source else {
        return Err(Refusal::NotFound.into());
    };
    let text = match import.details.source.clone() {
        Some(bytes) => {
            service
                .read()
                .await?
                .db
                .uploads()
                .text(import.upload, bytes)
                .await?
        }
        None => write_start(&import.line),
    };
    let read = off_thread(move || Some(Contents::of_one(pdn::read_as(&text, variant)?, &text)));
    Ok(read.await.ok_or(Refusal::NotFound)?)
}

/// Stores what [`reread`] gave, beside the first reading.
pub(crate) async fn keep_reread(
    tx: &mut Transaction,
    contents: Contents,
    actor: &Actor,
) -> Result<Opened> {
    jobs::charge(tx, actor.player)?;
    paste(tx, contents, actor).await
}

/// A file or a paste, parsed and made ready to store. Parsing a large file takes seconds.
#[derive(Clone)]
pub(crate) struct Contents {
    games: usize,
    has_play: bool,
    /// A lone game is opened at once, and needs no catalogue.
    only: Option<std::result::Result<NewImport, Cause>>,
    parts: Vec<Part>,
}

impl Contents {
    /// `start` has no moves.
    pub(crate) fn position(start: &Line) -> Self {
        let details = ImportDetails {
            number: 1,
            ..ImportDetails::default()
        };
        Self {
            games: 1,
            has_play: false,
            only: Some(Ok(NewImport::new(start, details))),
            parts: Vec::new(),
        }
    }

    fn of_one(
        game: std::result::Result<Record, GameError>,
        text: &str,
    ) -> std::result::Result<Self, Cause> {
        let (line, details) = with_details(game, 1, 0..text.len());
        let line = line?;
        Ok(Self {
            games: 1,
            has_play: line.len() > 1,
            only: Some(Ok(NewImport::new(&line, details))),
            parts: Part::of_text(text).into_iter().collect(),
        })
    }

    /// Every game of a file, the broken ones included.
    pub(crate) fn read(bytes: &[u8]) -> std::result::Result<Self, FileError> {
        Self::read_as(bytes, None)
    }

    /// The same, with a variant for the games that name none.
    pub(crate) fn read_as(
        bytes: &[u8],
        fallback: Option<Variant>,
    ) -> std::result::Result<Self, FileError> {
        let (text, games) = pdn::read_with_sources(bytes, fallback)?;
        let count = games.len();
        let mut records = games.iter().filter_map(|(game, _)| game.as_ref().ok());
        let has_play = records.any(|record| record.line.len() > 1);
        let mut games = (games.into_iter().zip(1..))
            .map(|((game, source), number)| with_details(game, number, source));
        let only = (count == 1).then(|| games.next()).flatten();
        let only = only.map(|(game, details)| game.map(|line| NewImport::new(&line, details)));
        let mut parts = Part::of_catalogue(games.map(|(game, details)| Entry {
            game: game.map_err(Fault::Cause),
            details,
        }));
        if !matches!(only, Some(Err(_))) {
            parts.extend(Part::of_text(&text));
        }
        Ok(Self {
            games: count,
            has_play,
            only,
            parts,
        })
    }

    /// Whether any of its games has a move by each side.
    pub(crate) fn has_play(&self) -> bool {
        self.has_play
    }

    /// Whether it is more than one position: several, or one with moves.
    pub(crate) fn is_more_than_a_position(&self) -> bool {
        self.games > 1 || matches!(&self.only, Some(Ok(game)) if game.plies() > 0)
    }
}

fn with_details(
    game: std::result::Result<Record, GameError>,
    number: usize,
    source: Range<usize>,
) -> (std::result::Result<Line, Cause>, ImportDetails) {
    let mut details = ImportDetails {
        number,
        source: Some(source),
        ..ImportDetails::default()
    };
    let game = game.map_err(|broken| broken.cause).map(|record| {
        let mut room = MOST_TAG_BYTES;
        let fits = |(name, value): &(String, String)| {
            let left = room.checked_sub(name.len() + value.len());
            left.inspect(|&left| room = left).is_some()
        };
        details.tags = record.tags.into_iter().filter(fits).collect();
        details.outcome = record.result.map(|result| match result {
            GameResult::Win(side) => Outcome::Win(side),
            GameResult::Draw => Outcome::Draw,
        });
        record.line
    });
    (game, details)
}

/// An upload on its way into the store. Nobody sees it until it is finished, and if it never is,
/// clean-up removes its rows.
pub(crate) struct Upload {
    id: UploadId,
    contents: Contents,
}

impl Upload {
    /// With a job, the upload may go on in later transactions.
    pub(crate) async fn begin(
        tx: &mut Transaction,
        contents: Contents,
        origin: Origin,
        job: Option<&Job>,
    ) -> store::Result<Self> {
        let id = tx.db.uploads().begin(origin, contents.games, job).await?;
        Ok(Self { id, contents })
    }

    /// Stores the next part, and says whether any is left.
    pub(crate) async fn store_part(&mut self, tx: &mut Transaction) -> store::Result<bool> {
        if let Some(part) = self.contents.parts.pop() {
            tx.db.uploads().add_part(self.id, &part).await?;
        }
        Ok(!self.contents.parts.is_empty())
    }

    /// Gives the upload to its owner, unless all that it holds is one broken game.
    pub(crate) async fn finish(
        self,
        tx: &mut Transaction,
        owner: PlayerId,
    ) -> store::Result<Opened> {
        let opened = match self.contents.only {
            None => Opened::Games(self.id),
            Some(Ok(game)) => Opened::Game(tx.db.imports().add(self.id, &game).await?),
            Some(Err(cause)) => return Ok(Opened::BrokenGame(cause)),
        };
        tx.db.uploads().publish(self.id, owner).await?;
        tx.db.uploads().trim(owner, UPLOADS_KEPT).await?;
        Ok(opened)
    }
}
