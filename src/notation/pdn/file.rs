//! Reads all the games of a file.

use super::{
    FileError, GameError, MAX_BYTES, MAX_GAMES, Record, parser::Scoresheets, reading,
    scoresheet::Scoresheet, second_reading, vote::Majority,
};
use crate::{notation::encoding::decode, rules::Variant};

type Game = Result<Record, GameError>;

pub(super) fn text(bytes: &[u8]) -> Result<String, FileError> {
    if bytes.len() > MAX_BYTES {
        return Err(FileError::TooLarge);
    }
    decode(bytes).ok_or(FileError::Encoding)
}

/// Each game, with the part of its scoresheet that `keep` takes. The rest is dropped at once, to
/// save memory: no game can be returned before the whole file has voted on the variant.
pub(super) fn read<'a, T, Keep: Fn(Scoresheet<'a>) -> T>(
    text: &'a str,
    fallback: Option<Variant>,
    keep: Keep,
) -> Result<impl Iterator<Item = (Game, T)> + use<T, Keep>, FileError> {
    let (mut readings, mut kept) = (Vec::new(), Vec::new());
    for mut sheet in Scoresheets::new(text) {
        if readings.len() == MAX_GAMES {
            return Err(FileError::TooManyGames);
        }
        readings.push(reading::read(&mut sheet, fallback));
        kept.push(keep(sheet));
    }
    if readings.is_empty() {
        return Err(FileError::NoGames);
    }
    second_reading::revise(text, &mut readings);
    let majority = Majority::of(&readings);
    let games = readings.into_iter().zip(1..).map(move |(reading, game)| {
        let record = majority.settle(reading);
        record.map_err(|cause| GameError { game, cause })
    });
    Ok(games.zip(kept))
}

/// Like [`read`](super::read), but also gives the file's text and each game's bytes of it, from
/// which its annotations can be read later.
#[cfg(feature = "bot")]
#[expect(clippy::type_complexity)]
pub(crate) fn read_with_sources(
    bytes: &[u8],
    fallback: Option<Variant>,
) -> Result<(String, Vec<(Game, std::ops::Range<usize>)>), FileError> {
    let text = text(bytes)?;
    let games = read(&text, fallback, |sheet| sheet.source)?.collect();
    Ok((text, games))
}

/// The first game of `text` under the rules of `variant`, whatever its tags say.
#[cfg(feature = "bot")]
pub(crate) fn read_as(text: &str, variant: Variant) -> Option<Game> {
    let mut sheet = Scoresheets::new(text).next()?;
    (sheet.tags).retain(|(name, _)| !super::record::is_one_of(name, &["GameType", "Variant"]));
    Some(match reading::read(&mut sheet, Some(variant)) {
        Ok(reading) => Ok(reading.into_record(0)),
        Err(refusal) => Err(GameError {
            game: 1,
            cause: refusal.cause,
        }),
    })
}
