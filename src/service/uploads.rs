//! Games and positions that people send in.

use std::ops::Range;

use super::jobs::{self, Task};
use super::{Opened, Refusal, Result, Transaction};
use crate::game::{Id, Origin, Outcome, PlayerId, UploadId};
use crate::notation::pdn::{self, FileError, GameError, GameResult, Record};
use crate::rules::{Line, Position};
use crate::store::{self, Entry, Import, ImportDetails, Job, Part, Tx};

/// A person's older uploads make way for new ones.
const UPLOADS_KEPT: u32 = 20;
/// A game's tags are loaded with it, so those that do not fit in this stay only in its source.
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
    player: PlayerId,
    origin: Origin,
    handle: &str,
) -> Result<Id<Job>> {
    let handle = handle.to_owned();
    jobs::queue(tx, player, &Task::ReadFile { handle, origin }).await
}

/// Stores what was typed, which a platform keeps short enough for one transaction.
pub(crate) async fn paste(
    tx: &mut Tx,
    contents: Contents,
    owner: PlayerId,
    origin: Origin,
) -> store::Result<Opened> {
    let mut upload = Upload::begin(tx, contents, origin, None).await?;
    while upload.store_part(tx).await? {}
    upload.finish(tx, owner).await
}

/// A game of a file that was sent to `origin`, by its number. It is the same import every time.
pub(crate) async fn open_game(
    tx: &mut Tx,
    upload: UploadId,
    number: usize,
    origin: Origin,
) -> Result<Id<Import>> {
    let header = tx.uploads().lock(upload).await?;
    header
        .filter(|header| header.origin == origin && (1..=header.games).contains(&number))
        .ok_or(Refusal::NotFound)?;
    if let Some(opened) = tx.imports().find(upload, number).await? {
        return Ok(opened);
    }
    let entry = tx
        .uploads()
        .entries(upload, number..number + 1)
        .await?
        .pop();
    let Entry { game, details } = entry.ok_or(Refusal::NotFound)?;
    let line = game.or(Err(Refusal::NotFound))?;
    Ok(tx.imports().add(upload, &line, &details).await?)
}

/// A file or a paste, read and made ready to store. Reading a large file takes seconds.
pub(crate) struct Contents {
    games: usize,
    /// A lone game is opened at once, and needs no catalogue.
    only: Option<Entry>,
    parts: Vec<Part>,
}

impl Contents {
    pub(crate) fn position(position: Position) -> Self {
        let details = ImportDetails {
            number: 1,
            ..ImportDetails::default()
        };
        let game = Ok(Line::new(position));
        Self {
            games: 1,
            only: Some(Entry { game, details }),
            parts: Vec::new(),
        }
    }

    /// Every game of a file, the broken ones included.
    pub(crate) fn read(bytes: &[u8]) -> std::result::Result<Self, FileError> {
        let (text, games) = pdn::read_with_sources(bytes, None)?;
        let count = games.len();
        let mut entries = (games.into_iter().zip(1..))
            .map(|((game, source), number)| entry(number, source, game));
        let only = if count == 1 { entries.next() } else { None };
        let mut parts = Part::of_catalogue(entries);
        if only.as_ref().is_none_or(|only| only.game.is_ok()) {
            parts.extend(Part::of_text(&text));
        }
        Ok(Self {
            games: count,
            only,
            parts,
        })
    }
}

fn entry(
    number: usize,
    source: Range<usize>,
    game: std::result::Result<Record, GameError>,
) -> Entry {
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
    Entry { game, details }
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
        tx: &mut Tx,
        contents: Contents,
        origin: Origin,
        job: Option<&Job>,
    ) -> store::Result<Self> {
        let id = tx.uploads().begin(origin, contents.games, job).await?;
        Ok(Self { id, contents })
    }

    /// Stores the next part, and says whether any is left.
    pub(crate) async fn store_part(&mut self, tx: &mut Tx) -> store::Result<bool> {
        if let Some(part) = self.contents.parts.pop() {
            tx.uploads().add_part(self.id, &part).await?;
        }
        Ok(!self.contents.parts.is_empty())
    }

    /// Gives the upload to its owner, unless all that it holds is one broken game.
    pub(crate) async fn finish(self, tx: &mut Tx, owner: PlayerId) -> store::Result<Opened> {
        let opened = match self.contents.only {
            None => Opened::Games(self.id),
            Some(Entry { game, details }) => match game {
                Ok(line) => Opened::Game(tx.imports().add(self.id, &line, &details).await?),
                Err(cause) => return Ok(Opened::BrokenGame(cause)),
            },
        };
        tx.uploads().publish(self.id, owner).await?;
        tx.uploads().trim(owner, UPLOADS_KEPT).await?;
        Ok(opened)
    }
}
