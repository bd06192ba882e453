//! An upload, cut into parts that each take one short write.
//!
//! A part is deflated, so that the catalogue of many tiny games is not much larger than their file. It is stored in
//! Base64, since the schema has no binary type and PostgreSQL's text cannot hold every character.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::bufread::{ZlibDecoder, ZlibEncoder};

use super::catalogue;
use crate::model::Entry;
use crate::store::database::columns::sql_type;
use crate::store::{Result, StoreError};

/// Before compression. A part of a catalogue ends with the first game that reaches this.
const PART_BYTES: usize = 64 << 10;

#[derive(Clone, Copy, Debug, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(in crate::store) enum PartKind {
    Text,
    Catalogue,
}

sql_type!(PartKind: by name);

#[derive(Clone)]
pub(crate) struct Part {
    pub(in crate::store) kind: PartKind,
    /// The offset of its first byte, or the number of its first game.
    pub(in crate::store) start: usize,
    pub(in crate::store) content: String,
}

impl Part {
    pub(crate) fn of_text(text: &str) -> Vec<Self> {
        let chunks = text.as_bytes().chunks(PART_BYTES).enumerate();
        chunks
            .map(|(index, chunk)| Self::pack(PartKind::Text, index * PART_BYTES, chunk))
            .collect()
    }

    /// The entries are consecutive games of a file.
    pub(crate) fn of_catalogue(entries: impl Iterator<Item = Entry>) -> Vec<Self> {
        let (mut parts, mut lines, mut first) = (Vec::new(), String::new(), None);
        let mut entries = entries.peekable();
        while let Some(entry) = entries.next() {
            let start = *first.get_or_insert(entry.details.number);
            lines.extend([&catalogue::write(entry), "\n"]);
            if lines.len() >= PART_BYTES || entries.peek().is_none() {
                parts.push(Self::pack(PartKind::Catalogue, start, lines.as_bytes()));
                (lines, first) = (String::new(), None);
            }
        }
        parts
    }

    fn pack(kind: PartKind, start: usize, bytes: &[u8]) -> Self {
        let mut deflated = Vec::new();
        ZlibEncoder::new(bytes, Compression::default())
            .read_to_end(&mut deflated)
            .expect("memory can be read and written");
        Self {
            kind,
            start,
            content: BASE64_STANDARD.encode(deflated),
        }
    }
}

pub(in crate::store) fn unpack(content: &str) -> Result<Vec<u8>> {
    let deflated = BASE64_STANDARD
        .decode(content)
        .map_err(StoreError::broken)?;
    let mut bytes = Vec::new();
    ZlibDecoder::new(&*deflated)
        .read_to_end(&mut bytes)
        .map_err(StoreError::broken)?;
    Ok(bytes)
}
