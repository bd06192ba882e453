//! How values are written into columns and read back.

use std::sync::atomic::{AtomicI64, Ordering};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::game::{Id, Moment, Subject};
use crate::model::Platform;
use crate::notation::{read_fen, read_move, write_move};
use crate::priority::Priority;
use crate::rules::{Line, Move, Position, Variant};
use crate::store::{Result, StoreError};

/// An id is the time in milliseconds above this many random bits.
const RANDOM_BITS: u32 = 20;

pub(crate) fn unix_millis() -> i64 {
    jiff::Timestamp::now().as_millisecond()
}

/// An id above all that this process has made. If another process makes the same one, the primary
/// key turns the second into a [`StoreError::Conflict`].
pub(crate) fn new_id<T>() -> Id<T> {
    static LAST: AtomicI64 = AtomicI64::new(0);
    let fresh = first_id_at(unix_millis()) + fastrand::i64(0..1 << RANDOM_BITS);
    LAST.fetch_max(fresh, Ordering::Relaxed);
    Id::new(LAST.fetch_add(1, Ordering::Relaxed))
}

pub(in crate::store) fn first_id_at(unix_millis: i64) -> i64 {
    unix_millis << RANDOM_BITS
}

impl<T> Id<T> {
    /// When the id was made.
    pub(crate) fn made_at(self) -> jiff::Timestamp {
        jiff::Timestamp::from_millisecond(self.get() >> RANDOM_BITS).unwrap_or_default()
    }
}

pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored values are plain data")
}

pub(crate) fn from_json<T: DeserializeOwned>(column: &str) -> Result<T> {
    serde_json::from_str(column).map_err(StoreError::broken)
}

/// Lets a type be bound to a query and read from a row, by way of a plain column type.
macro_rules! sql_type {
    ([$($generic:ident)?] $name:ty as $plain:ty, $write:expr, $read:expr) => {
        impl$(<$generic>)? sqlx::Type<sqlx::Any> for $name {
            fn type_info() -> sqlx::any::AnyTypeInfo {
                <$plain as sqlx::Type<sqlx::Any>>::type_info()
            }

            fn compatible(found: &sqlx::any::AnyTypeInfo) -> bool {
                <$plain as sqlx::Type<sqlx::Any>>::compatible(found)
            }
        }

        impl$(<$generic>)? sqlx::Encode<'_, sqlx::Any> for $name {
            fn encode_by_ref(
                &self,
                buffer: &mut <sqlx::Any as sqlx::Database>::ArgumentBuffer,
            ) -> std::result::Result<sqlx::encode::IsNull, sqlx::error::BoxDynError> {
                let write: fn(Self) -> $plain = $write;
                sqlx::Encode::<sqlx::Any>::encode(write(*self), buffer)
            }
        }

        impl<'r, $($generic)?> sqlx::Decode<'r, sqlx::Any> for $name {
            fn decode(
                value: sqlx::any::AnyValueRef<'r>,
            ) -> std::result::Result<Self, sqlx::error::BoxDynError> {
                let read: fn($plain) -> std::result::Result<Self, sqlx::error::BoxDynError> = $read;
                read(<$plain as sqlx::Decode<sqlx::Any>>::decode(value)?)
            }
        }
    };
    ($name:ty: by name) => {
        sql_type!([] $name as String, |value| <&str>::from(value).to_owned(), |name| Ok(name.parse()?));
    };
}
pub(in crate::store) use sql_type;

sql_type!(Platform: by name);
sql_type!([T] Id<T> as i64, Id::get, |number| Ok(Id::new(number)));
sql_type!([] Subject as i64, Subject::get, |number| Ok(Subject::new(number)));
sql_type!([] Moment as i64, |moment| moment.0, |millis| Ok(Moment(millis)));
sql_type!([] Priority as i64, |priority| priority as i64, |number| {
    Ok(Priority::from_repr(number.try_into()?).ok_or("no such priority")?)
});
sql_type!([] Flag as i64, |flag| flag.0.into(), |number| Ok(Flag(number != 0)));
sql_type!([] Variant as String, |variant| variant.name().to_owned(), |name| Ok(name.parse()?));

/// A `bool` in a BIGINT column.
#[derive(Clone, Copy)]
pub(in crate::store) struct Flag(pub bool);

impl From<Flag> for bool {
    fn from(flag: Flag) -> Self {
        flag.0
    }
}

/// Moves that are played one after another from a position, as text.
pub(crate) fn move_texts(mut position: Position, moves: &[Move]) -> Vec<String> {
    let write = |&mv: &Move| {
        let text = write_move(&position, mv);
        position = position.play(mv);
        text
    };
    moves.iter().map(write).collect()
}

/// A line with stored moves played at its end.
pub(crate) fn extended(
    mut line: Line,
    moves: impl IntoIterator<Item = impl AsRef<str>>,
) -> Result<Line> {
    for text in moves {
        let mv = read_move(&line.position(), text.as_ref()).map_err(StoreError::broken)?;
        line.push(mv).map_err(StoreError::broken)?;
    }
    Ok(line)
}

pub(in crate::store) fn write_moves(line: &Line) -> String {
    move_texts(line.start(), line.moves()).join(" ")
}

pub(in crate::store) fn read_position(variant: Variant, fen: &str) -> Result<Position> {
    read_fen(variant, fen).map_err(StoreError::broken)
}

pub(in crate::store) fn read_line(variant: Variant, fen: &str, moves: &str) -> Result<Line> {
    let start = Line::new(read_position(variant, fen)?);
    extended(start, moves.split_ascii_whitespace())
}
