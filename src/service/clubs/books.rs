//! Reading a coach's file, or a part of it, as exercises.

use std::ops::RangeInclusive;

use super::class_refusal::ClassRefusal;
use super::exercises;
use crate::blocking::off_thread;
use crate::game::{Outcome, UploadId};
use crate::model::{Entry, Exercise};
use crate::notation::pdn::{self, AnnotatedGame, GameResult, Record};
use crate::rules::Variant;
use crate::service::actor::Actor;
use crate::service::{GameService, Refusal, Result, Transaction};
use crate::store;

/// The most exercises of a paste, or from the collection. A longer file is a book.
pub(crate) const MOST_EXERCISES: usize = 20;
/// The most positions of a book in one set.
const MOST_FROM_A_BOOK: usize = 500;
/// How many of a coach's latest files can be chosen from.
const LISTED: u32 = 6;

/// A file or a paste that a coach has sent.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Book {
    upload: UploadId,
    pub positions: usize,
}

impl Book {
    pub(crate) fn upload(self) -> UploadId {
        self.upload
    }

    /// The `Event` of its first position. Call it outside a write transaction.
    pub(crate) async fn title(self, tx: &mut Transaction) -> store::Result<Option<String>> {
        let first = tx.db.uploads().entries(self.upload, 1..2).await?.pop();
        Ok(first.and_then(|first| first.details.tag("Event").map(str::to_owned)))
    }
}

/// A coach's own exercises.
#[derive(Clone, Default)]
pub(crate) struct Selection {
    pub(super) exercises: Vec<Exercise>,
    pub(super) left_out: Vec<usize>,
}

/// A coach's latest files, newest first.
pub(crate) async fn of(tx: &mut Transaction, actor: &Actor) -> store::Result<Vec<Book>> {
    let mut books = Vec::new();
    for upload in tx.db.homework().uploads(actor.player, LISTED).await? {
        let header = tx.db.uploads().get(upload).await?;
        books.extend(header.map(|header| Book {
            upload,
            positions: header.games,
        }));
    }
    Ok(books)
}

/// The file with this id among them or, with none, the last.
pub(crate) async fn find(
    tx: &mut Transaction,
    actor: &Actor,
    upload: Option<UploadId>,
) -> Result<Book> {
    let mut books = of(tx, actor).await?.into_iter();
    let found = books.find(|book| upload.is_none_or(|upload| upload == book.upload));
    Ok(found.ok_or(Refusal::NoFileSent)?)
}

/// The exercises that pasted games set. Call it off the async threads.
pub(crate) fn pasted(games: &[AnnotatedGame]) -> Result<Selection> {
    must_be_a_count(games.len())?;
    let exercise = |(game, number)| exercises::of(game).ok_or(Refusal::ExerciseTooLong { number });
    let exercises = games.iter().zip(1..).map(exercise);
    Ok(Selection {
        exercises: exercises.collect::<std::result::Result<_, _>>()?,
        left_out: Vec::new(),
    })
}

/// The exercises that a file sets, read under the rules of `variant` if one is named. Call it
/// outside any transaction.
///
/// A short file that is set whole is refused for one bad position, which its coach can mend. Of a
/// book, or of a chosen part, such positions are left out, and the others keep their numbers.
pub(crate) async fn read(
    service: &GameService,
    book: Book,
    part: Option<RangeInclusive<usize>>,
    variant: Option<Variant>,
) -> Result<Selection> {
    let is_a_book = part.is_some() || book.positions > MOST_EXERCISES;
    let (first, last) = part_of(part, book.positions)?.into_inner();
    if last - first >= MOST_FROM_A_BOOK {
        return Err(ClassRefusal::PartTooLarge {
            most: MOST_FROM_A_BOOK,
        }
        .into());
    }
    let mut tx = service.read().await?;
    let entries = tx
        .db
        .uploads()
        .entries(book.upload, first..last + 1)
        .await?;
    let sources = entries
        .iter()
        .filter_map(|entry| entry.details.source.clone());
    let span = sources.reduce(|all, one| all.start.min(one.start)..all.end.max(one.end));
    let (offset, text) = match span {
        Some(span) => (span.start, tx.db.uploads().text(book.upload, span).await?),
        None => (0, String::new()),
    };
    drop(tx);
    off_thread(move || {
        let mut selection = Selection::default();
        for entry in entries {
            let number = entry.details.number;
            let source = entry.details.source.as_ref();
            let source =
                source.and_then(|bytes| text.get(bytes.start - offset..bytes.end - offset));
            let game = game(entry, source, variant).ok_or(Refusal::ExerciseBroken { number });
            match game
                .and_then(|game| exercises::of(&game).ok_or(Refusal::ExerciseTooLong { number }))
            {
                Ok(exercise) => selection.exercises.push(Exercise {
                    number: is_a_book.then_some(number),
                    ..exercise
                }),
                Err(_) if is_a_book => selection.left_out.push(number),
                Err(why) => return Err(why.into()),
            }
        }
        match selection.exercises.is_empty() {
            true => Err(ClassRefusal::NothingUsable.into()),
            false => Ok(selection),
        }
    })
    .await
}

/// `None` if it cannot be read.
fn game(entry: Entry, source: Option<&str>, variant: Option<Variant>) -> Option<AnnotatedGame> {
    let as_uploaded = entry.game.ok().map(|line| Record {
        line,
        tags: entry.details.tags,
        result: entry.details.outcome.map(|outcome| match outcome {
            Outcome::Win(side) => GameResult::Win(side),
            Outcome::Draw => GameResult::Draw,
        }),
    });
    let record = match (variant, source) {
        (None, _) => as_uploaded?,
        (Some(variant), Some(text)) => pdn::read_as(text, variant)?.ok()?,
        (Some(variant), None) => pdn::read_as(&pdn::write(&as_uploaded?), variant)?.ok()?,
    };
    Some(match source {
        Some(text) => AnnotatedGame::of_record(record, text),
        None => record.into(),
    })
}

/// A part of a list that is numbered from 1 to `last`. With none, it is the whole.
pub(super) fn part_of(
    part: Option<RangeInclusive<usize>>,
    last: usize,
) -> Result<RangeInclusive<usize>> {
    let part = part.unwrap_or(1..=last);
    match !part.is_empty() && *part.start() >= 1 && *part.end() <= last {
        true => Ok(part),
        false => Err(ClassRefusal::NoSuchPart { last }.into()),
    }
}

pub(super) fn must_be_a_count(count: usize) -> Result<()> {
    match (1..=MOST_EXERCISES).contains(&count) {
        true => Ok(()),
        false => Err(Refusal::HomeworkSize.into()),
    }
}
