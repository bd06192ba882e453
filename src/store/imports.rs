//! Games and positions that people sent in, and the reviews of those and of played games.

use serde::{Deserialize, Serialize};

use super::columns::{read_line, write_moves};
use super::{ChatId, Result, Subject, Tx, from_json, to_json};
use crate::game::{Id, PlayerId};
use crate::notation::write_fen;
use crate::rules::Line;

/// Marks the id of one file or paste.
pub(crate) enum Upload {}

#[derive(Clone, Debug)]
pub(crate) struct Import {
    pub id: Id<Import>,
    pub upload: Id<Upload>,
    pub owner: PlayerId,
    pub chat: ChatId,
    pub line: Line,
    pub details: ImportDetails,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ImportDetails {
    /// Its place in the file, from 1.
    pub number: usize,
    pub tags: Vec<(String, String)>,
    pub outcome: Option<crate::game::Outcome>,
    /// Why the game could not be read, in the sender's language. Its line is then empty.
    pub error: Option<String>,
}

type Row = (i64, i64, i64, i64, String, String, String, String);

macro_rules! imports {
    ($rest:literal) => {
        concat!(
            "SELECT id, upload, owner, chat, variant, start, moves, details FROM imports ",
            $rest
        )
    };
}

fn import((id, upload, owner, chat, variant, start, moves, details): Row) -> Result<Import> {
    Ok(Import {
        id: Id::new(id),
        upload: Id::new(upload),
        owner: Id::new(owner),
        chat: Id::new(chat),
        line: read_line(&variant, &start, &moves)?,
        details: from_json(&details)?,
    })
}

impl Tx {
    pub(crate) async fn add_import(&mut self, import: &Import) -> Result<()> {
        sqlx::query(
            "INSERT INTO imports (id, upload, owner, chat, variant, start, moves, details)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
        )
        .bind(import.id.get())
        .bind(import.upload.get())
        .bind(import.owner.get())
        .bind(import.chat.get())
        .bind(import.line.variant().name())
        .bind(write_fen(&import.line.start()))
        .bind(write_moves(&import.line))
        .bind(to_json(&import.details))
        .execute(self.db())
        .await?;
        Ok(())
    }

    pub(crate) async fn import(&mut self, id: Id<Import>) -> Result<Option<Import>> {
        let query = sqlx::query_as(imports!("WHERE id = $1")).bind(id.get());
        query
            .fetch_optional(self.db())
            .await?
            .map(import)
            .transpose()
    }

    pub(crate) async fn imports_in(
        &mut self,
        upload: Id<Upload>,
        skip: u32,
        take: u32,
    ) -> Result<Vec<Import>> {
        let query = sqlx::query_as(imports!("WHERE upload = $1 ORDER BY id LIMIT $2 OFFSET $3"));
        let query = query
            .bind(upload.get())
            .bind(i64::from(take))
            .bind(i64::from(skip));
        query
            .fetch_all(self.db())
            .await?
            .into_iter()
            .map(import)
            .collect()
    }

    pub(crate) async fn upload_size(&mut self, upload: Id<Upload>) -> Result<i64> {
        let query = sqlx::query_scalar("SELECT COUNT(*) FROM imports WHERE upload = $1");
        Ok(query.bind(upload.get()).fetch_one(self.db()).await?)
    }

    pub(crate) async fn drop_upload(&mut self, upload: Id<Upload>) -> Result<()> {
        sqlx::query("DELETE FROM imports WHERE upload = $1")
            .bind(upload.get())
            .execute(self.db())
            .await?;
        Ok(())
    }

    /// Keeps only a player's newest uploads.
    pub(crate) async fn trim_uploads(&mut self, owner: PlayerId, keep: u32) -> Result<()> {
        macro_rules! surplus {
            () => {
                "FROM imports WHERE owner = $1 AND upload <= (
                     SELECT DISTINCT upload FROM imports WHERE owner = $1
                     ORDER BY upload DESC LIMIT 1 OFFSET $2)"
            };
        }
        for statement in [
            concat!(
                "DELETE FROM reviews WHERE subject IN (SELECT id ",
                surplus!(),
                ")"
            ),
            concat!("DELETE ", surplus!()),
        ] {
            let query = sqlx::query(statement)
                .bind(owner.get())
                .bind(i64::from(keep));
            query.execute(self.db()).await?;
        }
        Ok(())
    }

    /// The review of a game or an import, as JSON.
    pub(crate) async fn review(&mut self, subject: Subject) -> Result<Option<String>> {
        let query = sqlx::query_scalar("SELECT report FROM reviews WHERE subject = $1");
        Ok(query.bind(subject.0).fetch_optional(self.db()).await?)
    }

    pub(crate) async fn add_review(&mut self, subject: Subject, report: &str) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO reviews (subject, report) VALUES ($1, $2) ON CONFLICT DO NOTHING",
        );
        query
            .bind(subject.0)
            .bind(report)
            .execute(self.db())
            .await?;
        Ok(())
    }
}

impl ImportDetails {
    /// A tag's value, unless it is blank or a placeholder.
    pub(crate) fn tag(&self, name: &str) -> Option<&str> {
        let (_, value) = self
            .tags
            .iter()
            .find(|(tag, _)| tag.eq_ignore_ascii_case(name))?;
        value.contains(char::is_alphanumeric).then_some(value)
    }
}
