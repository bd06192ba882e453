//! Taking a person out of the browser chat's history. The other platforms keep their own.

use serde_json::Value;

use crate::game::{Id, PlayerId};
use crate::model::Platform;
use crate::store::{Result, Tx, from_json, to_json};

/// Stands where the name stood.
const ERASED: &str = "…";

#[derive(sqlx::FromRow)]
struct Row {
    id: i64,
    room: String,
    content: String,
}

query_group!(browser_erasure: BrowserErasure);

impl BrowserErasure<'_> {
    /// Removes a player's own room, what they wrote and what they said, and their name from all
    /// other messages. Call it before the player is erased.
    pub(crate) async fn forget(self, player: PlayerId) -> Result<()> {
        let rows: Vec<Row> = sqlx::query_as("SELECT id, room, content FROM browser_messages")
            .fetch_all(self.tx.db())
            .await?;
        if rows.is_empty() {
            return Ok(());
        }
        let person = self.tx.players().get(player).await?;
        let account = (person.account).filter(|_| person.platform == Platform::Browser);
        let said = self
            .tx
            .browser_erasure()
            .showing(
                "card IN (
            SELECT '{\"line\":' || CAST(id AS TEXT) || '}' FROM lines WHERE author = $2)",
                player,
            )
            .await?;
        let boards = self
            .tx
            .browser_erasure()
            .showing(
                "COALESCE(subject, about) IN (
            SELECT id FROM games WHERE white = $2 OR black = $2)",
                player,
            )
            .await?;
        for Row { id, room, content } in rows {
            let mut entry: Value = from_json(&content)?;
            let is_theirs = account
                .as_ref()
                .is_some_and(|account| room == *account || entry["author"]["user"] == **account);
            let sent_as = Id::<()>::new(id).to_string();
            if is_theirs || said.contains(&sent_as) {
                self.tx.browser().remove(Id::new(id)).await?;
                continue;
            }
            let is_named = redact(&mut entry["text"], &person.name)
                | redact(&mut entry["buttons"], &person.name);
            // A file of games or a table may hold the name too. A picture of a board does not.
            let keeps_file = match entry["file"]["kind"].as_str() {
                Some("document") => entry["author"].is_object(),
                _ => !is_named || boards.contains(&sent_as),
            };
            if !keeps_file {
                entry["file"] = Value::Null;
                let sql = "UPDATE browser_messages SET file = NULL, file_id = NULL WHERE id = $1";
                sqlx::query(sql).bind(id).execute(self.tx.db()).await?;
            }
            if is_named || !keeps_file {
                let (browser, content) = (self.tx.browser(), to_json(&entry));
                browser.save(&room, Id::new(id), &content).await?;
            }
        }
        Ok(())
    }

    /// The browser chat's ids for the outbox messages that meet a condition on the player `$2`.
    async fn showing(self, condition: &'static str, player: PlayerId) -> Result<Vec<String>> {
        let sql = format!(
            "SELECT message FROM posts WHERE message IS NOT NULL
             AND chat IN (SELECT id FROM chats WHERE platform = $1) AND {condition}"
        );
        let query = sqlx::query_scalar(sqlx::AssertSqlSafe(sql));
        let query = query.bind(Platform::Browser).bind(player);
        Ok(query.fetch_all(self.tx.db()).await?)
    }
}

/// Replaces a name in the spans and labels under a value, and says whether it was there.
fn redact(value: &mut Value, name: &str) -> bool {
    match value {
        Value::String(text) => {
            let redacted = without(text, name);
            std::mem::replace(text, redacted) != *text
        }
        Value::Array(items) => (items.iter_mut()).fold(false, |was, item| redact(item, name) | was),
        Value::Object(fields) => (fields.iter_mut())
            .filter(|(key, _)| matches!(key.as_str(), "text" | "label"))
            .fold(false, |was, (_, item)| redact(item, name) | was),
        _ => false,
    }
}

/// The text with the name replaced wherever it is a whole word.
fn without(text: &str, name: &str) -> String {
    let (mut redacted, mut copied) = (String::new(), 0);
    for (at, _) in text.match_indices(name).filter(|_| !name.is_empty()) {
        let (before, after) = (&text[..at], &text[at + name.len()..]);
        if !before.ends_with(char::is_alphanumeric) && !after.starts_with(char::is_alphanumeric) {
            redacted += &text[copied..at];
            redacted += ERASED;
            copied = at + name.len();
        }
    }
    redacted + &text[copied..]
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_whole_name_is_replaced() {
        let text = super::without("Anna – Annabel, Anna", "Anna");
        assert_eq!(text, "… – Annabel, …");
    }
}
