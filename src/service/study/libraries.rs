//! The list of the games in a file, which only the chat that the file was sent to can read.

use std::ops::Range;

use crate::game::{Id, Subject, UploadId};
use crate::model::{Entry, Import, ImportDetails, UploadHeader};
use crate::service::actor::Actor;
use crate::service::{GameService, Reader, Refusal, Result, Transaction, jobs};
use crate::store::{self, NewImport};

#[derive(Clone, Copy)]
pub(crate) struct Library {
    id: UploadId,
    pub games: usize,
}

impl Library {
    /// There is none once the file has made way for newer ones.
    pub(crate) async fn load(
        tx: &mut Transaction,
        reader: Reader,
        id: UploadId,
    ) -> store::Result<Option<Self>> {
        let header = tx.db.uploads().get(id).await?;
        let header = header.filter(|header| reader.chat == Some(header.origin));
        Ok(header.map(|UploadHeader { games, .. }| Self { id, games }))
    }

    /// The same, or a file that the reader has sent anywhere.
    pub(crate) async fn load_own(
        tx: &mut Transaction,
        reader: Reader,
        id: UploadId,
    ) -> store::Result<Option<Self>> {
        let header = tx.db.uploads().get(id).await?;
        let header = header.filter(|one| reader.is(one.owner) || reader.chat == Some(one.origin));
        Ok(header.map(|UploadHeader { games, .. }| Self { id, games }))
    }

    /// The file that a subject is, or that holds it.
    pub(crate) async fn holding(
        tx: &mut Transaction,
        reader: Reader,
        subject: Subject,
    ) -> store::Result<Option<Self>> {
        let upload = tx.db.imports().upload_of(subject.as_id()).await?;
        Self::load(tx, reader, upload.unwrap_or(subject.as_id())).await
    }

    /// The newest file of several games that somebody has sent in the chat that they are in.
    pub(crate) async fn latest(tx: &mut Transaction, actor: &Actor) -> store::Result<Option<Self>> {
        let Some(chat) = actor.origin else {
            return Ok(None);
        };
        match tx.db.uploads().latest(actor.player, chat).await? {
            Some(id) => Self::load(tx, Reader::of(actor), id).await,
            None => Ok(None),
        }
    }

    pub(crate) fn id(self) -> UploadId {
        self.id
    }

    /// The games with these numbers, which count from 1.
    pub(crate) async fn entries(
        self,
        tx: &mut Transaction,
        numbers: Range<usize>,
    ) -> store::Result<Vec<Entry>> {
        tx.db.uploads().entries(self.id, numbers).await
    }

    /// Allows a search, which counts as heavy work.
    pub(crate) fn ask_to_search(tx: &Transaction, actor: &Actor) -> Result<()> {
        jobs::charge(tx, actor.player)
    }

    /// The numbers of the games that fit.
    pub(crate) async fn search(
        self,
        tx: &mut Transaction,
        fits: impl Fn(&ImportDetails) -> bool + Send + Sync + 'static,
    ) -> store::Result<Vec<usize>> {
        tx.db.uploads().search(self.id, fits).await
    }

    /// One of its games, if it has been opened before. It locks the file, so that two people
    /// cannot both [`open_game`](Self::open_game) it.
    pub(crate) async fn find_opened(
        self,
        tx: &mut Transaction,
        number: usize,
    ) -> Result<Option<Id<Import>>> {
        let header = tx.db.uploads().lock(self.id).await?;
        header
            .filter(|header| (1..=header.games).contains(&number))
            .ok_or(Refusal::NotFound)?;
        Ok(tx.db.imports().find(self.id, number).await?)
    }

    /// Unpacks a game that [`Self::find_opened`] did not find. Call it outside any transaction.
    pub(crate) async fn unpack_game(
        self,
        service: &GameService,
        number: usize,
    ) -> Result<NewImport> {
        let mut tx = service.read().await?;
        let game = tx.db.uploads().new_import(self.id, number).await?;
        Ok(game.ok_or(Refusal::NotFound)?)
    }

    pub(crate) async fn open_game(
        self,
        tx: &mut Transaction,
        game: &NewImport,
    ) -> store::Result<Id<Import>> {
        tx.db.imports().add(self.id, game).await
    }
}
