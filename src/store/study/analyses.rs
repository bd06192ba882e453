//! Analysis boards. A tree of moves is kept as the PDN that it exports as.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::blocking::off_thread;
use crate::game::{AnalysisId, GameId, PlayerId};
use crate::model::{Analysis, AnalysisState, AnalysisSummary};
use crate::notation::pdn::{self, AnnotatedGame, NodeId};
use crate::rules::Variant;
use crate::store::database::columns::Flag;
use crate::store::{Result, StoreError, Tx, from_json, to_json, unix_millis};

#[derive(Serialize, Deserialize)]
struct StoredState {
    cursor: Vec<usize>,
    #[serde(flatten)]
    state: AnalysisState,
}

#[derive(sqlx::FromRow)]
struct Row {
    id: AnalysisId,
    owner: PlayerId,
    code: String,
    variant: Variant,
    title: String,
    name: Option<String>,
    pdn: String,
    played: Option<GameId>,
    state: String,
    is_edited: Flag,
}

macro_rules! by_id {
    () => {
        "SELECT id, owner, code, variant, title, name, pdn, played, state, is_edited FROM analyses WHERE id = $1"
    };
}

fn parse(text: &str, variant: Variant) -> Result<AnnotatedGame> {
    let games = pdn::read_annotated(text.as_bytes(), Some(variant));
    let game = games.map_err(StoreError::broken)?.swap_remove(0);
    game.map_err(StoreError::broken)
}

fn analysis(row: Row, game: AnnotatedGame) -> Result<Analysis> {
    let StoredState { cursor, state } = from_json(&row.state)?;
    Ok(Analysis {
        id: row.id,
        owner: row.owner,
        code: row.code,
        title: row.title,
        name: row.name,
        cursor: game.tree.find(&cursor).unwrap_or(NodeId::ROOT),
        game,
        played: row.played,
        is_edited: row.is_edited.into(),
        state,
    })
}

from_row!(AnalysisSummary: id, variant, title, name, played);

query_group!(analyses: Analyses);

impl Analyses<'_> {
    pub(crate) async fn get(self, id: AnalysisId) -> Result<Option<Analysis>> {
        self.fetch(by_id!(), id).await
    }

    /// The same, held against other writers until this transaction ends.
    pub(crate) async fn lock(self, id: AnalysisId) -> Result<Option<Analysis>> {
        let sql = locking!(self.tx, by_id!(), "FOR UPDATE");
        self.fetch(sql, id).await
    }

    async fn fetch(self, sql: &'static str, id: AnalysisId) -> Result<Option<Analysis>> {
        let row = sqlx::query_as(sql).bind(id).fetch_optional(self.tx.db());
        let Some(row): Option<Row> = row.await? else {
            return Ok(None);
        };
        let game = match self.tx.store.trees.get(&row.pdn) {
            Some(game) => game,
            None if self.tx.is_writing() => return Err(StoreError::NotParsed(id)),
            None => {
                let (text, variant) = (row.pdn.clone(), row.variant);
                let game = Arc::new(off_thread(move || parse(&text, variant)).await?);
                (self.tx.store.trees).insert(row.pdn.clone(), Arc::clone(&game));
                game
            }
        };
        analysis(row, Arc::unwrap_or_clone(game)).map(Some)
    }

    pub(crate) async fn with_code(self, code: &str) -> Result<Option<AnalysisId>> {
        let query = sqlx::query_scalar("SELECT id FROM analyses WHERE code = $1").bind(code);
        Ok(query.fetch_optional(self.tx.db()).await?)
    }

    /// A page of a player's analyses, the last used first.
    pub(crate) async fn page(
        self,
        owner: PlayerId,
        skip: u32,
        take: u32,
    ) -> Result<Vec<AnalysisSummary>> {
        let query = sqlx::query_as(
            "SELECT id, variant, title, name, played FROM analyses WHERE owner = $1
             ORDER BY changed_at DESC, id DESC LIMIT $2 OFFSET $3",
        );
        let query = query.bind(owner).bind(i64::from(take));
        Ok(query.bind(i64::from(skip)).fetch_all(self.tx.db()).await?)
    }

    /// A player's analyses of a game: those with work of theirs first, and then the last used.
    pub(crate) async fn of_game(self, owner: PlayerId, game: GameId) -> Result<Vec<AnalysisId>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM analyses WHERE owner = $1 AND played = $2
             ORDER BY is_edited DESC, changed_at DESC, id DESC",
        );
        Ok(query.bind(owner).bind(game).fetch_all(self.tx.db()).await?)
    }

    pub(crate) async fn owner(self, id: AnalysisId) -> Result<Option<PlayerId>> {
        let query = sqlx::query_scalar("SELECT owner FROM analyses WHERE id = $1");
        Ok(query.bind(id).fetch_optional(self.tx.db()).await?)
    }

    /// A name counts as work of its owner's.
    pub(crate) async fn rename(self, id: AnalysisId, name: Option<&str>) -> Result<()> {
        let sql = "UPDATE analyses SET name = $2, is_edited = is_edited | $3 WHERE id = $1";
        let query = sqlx::query(sql).bind(id).bind(name);
        query
            .bind(Flag(name.is_some()))
            .execute(self.tx.db())
            .await?;
        Ok(())
    }

    pub(crate) async fn count_for(self, owner: PlayerId) -> Result<i64> {
        let query = sqlx::query_scalar("SELECT COUNT(*) FROM analyses WHERE owner = $1");
        Ok(query.bind(owner).fetch_one(self.tx.db()).await?)
    }

    /// A player's analyses that hold no work of theirs, but for the last `keep` used.
    pub(crate) async fn spare(self, owner: PlayerId, keep: u32) -> Result<Vec<AnalysisId>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM analyses WHERE owner = $1 AND is_edited = 0
             ORDER BY changed_at DESC, id DESC LIMIT $2 OFFSET $2",
        );
        let query = query.bind(owner).bind(i64::from(keep));
        Ok(query.fetch_all(self.tx.db()).await?)
    }

    /// Adds an analysis or changes it, and says whether its PDN is within `most_bytes`. If it is
    /// not, nothing is written.
    pub(crate) async fn save(self, analysis: &Analysis, most_bytes: usize) -> Result<bool> {
        let (tree, text) = (&analysis.game.tree, pdn::write_annotated(&analysis.game));
        if text.len() > most_bytes {
            return Ok(false);
        }
        (self.tx.store.trees).insert(text.clone(), Arc::new(analysis.game.clone()));
        let state = StoredState {
            cursor: tree.path(analysis.cursor),
            state: analysis.state.clone(),
        };
        sqlx::query(
            "INSERT INTO analyses (id, owner, code, variant, title, pdn, state, is_edited, changed_at, played)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) ON CONFLICT (id) DO UPDATE
             SET title = $5, pdn = $6, state = $7, is_edited = $8, changed_at = $9",
        )
        .bind(analysis.id)
        .bind(analysis.owner)
        .bind(&analysis.code)
        .bind(tree.start().variant())
        .bind(&analysis.title)
        .bind(text)
        .bind(to_json(&state))
        .bind(Flag(analysis.is_edited))
        .bind(unix_millis())
        .bind(analysis.played)
        .execute(self.tx.db())
        .await?;
        Ok(true)
    }

    pub(crate) async fn remove(self, id: AnalysisId) -> Result<()> {
        let query = sqlx::query("DELETE FROM analyses WHERE id = $1").bind(id);
        query.execute(self.tx.db()).await?;
        Ok(())
    }
}
