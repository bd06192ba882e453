//! Takes names and lines of talk out of the outbox, where store formats 1 and 2 kept them in view specs.

use serde::Deserialize;

use crate::game::{GameId, PlayerId};
use crate::model::{LineStatus, TalkLine};
use crate::store::{Result, Store, from_json, new_id};

const BATCH: usize = 200;

#[derive(Deserialize)]
struct Spec {
    said: Said,
}

#[derive(Deserialize)]
struct Said {
    game: GameId,
    name: String,
    text: String,
}

/// A line becomes a row of its author's. One whose author has been erased, or renamed, is dropped.
pub(super) async fn run(store: &Store) -> Result<()> {
    let sql = r#"SELECT id FROM posts WHERE card LIKE '{"said":%'"#;
    let ids: Vec<i64> = sqlx::query_scalar(sql)
        .fetch_all(store.read().await?.db())
        .await?;
    for batch in ids.chunks(BATCH) {
        let mut tx = store.begin().await?;
        for id in batch {
            let sql = locking!(
                tx,
                r#"SELECT card FROM posts WHERE id = $1 AND card LIKE '{"said":%'"#,
                "FOR UPDATE"
            );
            let card: Option<String> = sqlx::query_scalar(sql)
                .bind(id)
                .fetch_optional(tx.db())
                .await?;
            let Some(card) = card else { continue };
            let Said { game, name, text } = from_json::<Spec>(&card)?.said;
            let author: Option<PlayerId> = sqlx::query_scalar(
                "SELECT players.id FROM games JOIN players ON players.id IN (white, black)
                 WHERE games.id = $1 AND name = $2 AND players.id <> COALESCE((
                     SELECT owner FROM chats WHERE id = (SELECT chat FROM posts WHERE id = $3)), 0)",
            )
            .bind(game)
            .bind(name)
            .bind(id)
            .fetch_optional(tx.db())
            .await?;
            let mut card = r#""stripped""#.to_owned();
            if let Some(author) = author {
                let (id, game) = (new_id(), Some(game));
                tx.lines()
                    .add(&TalkLine {
                        id,
                        author,
                        game,
                        text,
                        phrase: None,
                        status: LineStatus::Sent,
                    })
                    .await?;
                card = format!(r#"{{"line":{}}}"#, id.get());
            }
            let rewrite = sqlx::query("UPDATE posts SET card = $2 WHERE id = $1");
            rewrite.bind(id).bind(card).execute(tx.db()).await?;
        }
        tx.commit().await?;
    }
    Ok(())
}
