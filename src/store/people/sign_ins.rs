//! Who has been let into the live board, and until when. Times are on the wall clock.

use sqlx::AssertSqlSafe;

use crate::game::{Id, Moment, PlayerId};
use crate::store::{Result, Tx, new_id};

/// How many sign-ins one statement asks about.
const BATCH: usize = 500;

pub(crate) type SignInId = Id<SignInRow>;

#[derive(Clone, Debug, sqlx::FromRow)]
pub(crate) struct SignInRow {
    pub id: SignInId,
    /// None for somebody who has never used the bot.
    pub player: Option<PlayerId>,
    /// The hash of the secret of the browser that opened the link, once one has.
    pub browser: Option<String>,
}

/// The rows that hold at the time `$1`. A sign-in that was added while its player was being
/// forgotten was never ended, so the player's account is checked too. None holds during a ban.
macro_rules! valid {
    ($columns:literal, $rest:literal) => {
        concat!(
            "SELECT ",
            $columns,
            " FROM sign_ins WHERE is_ended = 0 AND expires_at > $1
             AND NOT EXISTS (SELECT 1 FROM players WHERE players.id = player AND account IS NULL)
             AND NOT EXISTS (SELECT 1 FROM bans WHERE bans.player = sign_ins.player)
             AND ",
            $rest
        )
    };
}
pub(in crate::store) use valid;

query_group!(sign_ins: SignIns);

impl SignIns<'_> {
    /// Changes nothing if the proof is known already, even if its sign-in has ended.
    pub(crate) async fn add(
        self,
        proof: &str,
        player: Option<PlayerId>,
        expires_at: Moment,
    ) -> Result<()> {
        sqlx::query(
            "INSERT INTO sign_ins (id, proof, player, expires_at, is_ended) VALUES ($1, $2, $3, $4, 0)
             ON CONFLICT (proof) DO NOTHING",
        )
        .bind(new_id::<SignInRow>())
        .bind(proof)
        .bind(player)
        .bind(expires_at)
        .execute(self.tx.db())
        .await?;
        Ok(())
    }

    /// The sign-in, if it still holds.
    pub(crate) async fn get(self, id: SignInId) -> Result<Option<SignInRow>> {
        let query = sqlx::query_as(valid!("id, player, browser", "id = $2"));
        let query = query.bind(self.tx.wall_clock()).bind(id);
        Ok(query.fetch_optional(self.tx.db()).await?)
    }

    /// The sign-in with this proof, if it still holds.
    pub(crate) async fn find(self, proof: &str) -> Result<Option<SignInRow>> {
        let query = sqlx::query_as(valid!("id, player, browser", "proof = $2"));
        let query = query.bind(self.tx.wall_clock()).bind(proof);
        Ok(query.fetch_optional(self.tx.db()).await?)
    }

    /// Those among `ids` that still hold.
    pub(crate) async fn valid_among(self, ids: &[SignInId]) -> Result<Vec<SignInId>> {
        let mut valid = Vec::new();
        for batch in ids.chunks(BATCH) {
            let numbers: Vec<_> = batch.iter().map(|id| id.get().to_string()).collect();
            let sql = format!("{} ({})", valid!("id", "id IN"), numbers.join(","));
            let query = sqlx::query_scalar::<_, SignInId>(AssertSqlSafe(sql)).persistent(false);
            let query = query.bind(self.tx.wall_clock());
            valid.extend(query.fetch_all(self.tx.db()).await?);
        }
        Ok(valid)
    }

    /// Gives a link to a browser, unless another has had it first.
    pub(crate) async fn claim(self, id: SignInId, browser: &str, expires_at: Moment) -> Result<()> {
        sqlx::query(
            "UPDATE sign_ins SET browser = $2, expires_at = $3
             WHERE id = $1 AND browser IS NULL AND is_ended = 0",
        )
        .bind(id)
        .bind(browser)
        .bind(expires_at)
        .execute(self.tx.db())
        .await?;
        Ok(())
    }

    /// Makes all of a player's sign-ins last until then.
    pub(crate) async fn extend(self, player: PlayerId, expires_at: Moment) -> Result<()> {
        let query = sqlx::query("UPDATE sign_ins SET expires_at = $2 WHERE player = $1");
        let query = query.bind(player).bind(expires_at);
        query.execute(self.tx.db()).await?;
        Ok(())
    }

    pub(crate) async fn set_player(self, id: SignInId, player: PlayerId) -> Result<()> {
        let query = sqlx::query("UPDATE sign_ins SET player = $2 WHERE id = $1 AND is_ended = 0");
        query.bind(id).bind(player).execute(self.tx.db()).await?;
        Ok(())
    }

    /// Signs a player out everywhere. What is left of the rows names nobody.
    pub(crate) async fn end_all(self, player: PlayerId) -> Result<()> {
        let query = sqlx::query(
            "UPDATE sign_ins SET is_ended = 1, player = NULL, browser = NULL WHERE player = $1",
        );
        query.bind(player).execute(self.tx.db()).await?;
        Ok(())
    }
}
