//! Challenges, open and recently closed.

use serde::{Deserialize, Serialize};

use super::columns::read_position;
use super::{Platform, Result, Tx, from_json, to_json};
use crate::game::{Challenge, Id, Invitee, Moment, PlayerId, Terms, TimeControl};
use crate::notation::write_fen;
use crate::rules::Side;

#[derive(Serialize, Deserialize)]
struct Details {
    side: Side,
    clock: Option<TimeControl>,
    invitee: Option<Invitee>,
    inline: bool,
}

type Row = (
    i64,
    i64,
    String,
    String,
    String,
    Option<String>,
    i64,
    Option<String>,
);

macro_rules! challenges {
    ($rest:literal) => {
        concat!(
            "SELECT id, host, variant, start, details, code, expires, fate FROM challenges ",
            $rest
        )
    };
}

fn challenge((id, host, variant, start, details, code, expires, fate): Row) -> Result<Challenge> {
    let Details {
        side,
        clock,
        invitee,
        inline,
    } = from_json(&details)?;
    Ok(Challenge {
        id: Id::new(id),
        host: Id::new(host),
        terms: Terms {
            start: read_position(&variant, &start)?,
            side,
            clock,
        },
        invitee,
        code,
        inline,
        expires: Moment(expires),
        fate: fate.as_deref().map(from_json).transpose()?,
    })
}

impl Tx {
    /// The challenge, held against other writers until this transaction ends.
    pub(crate) async fn lock_challenge(&mut self, id: Id<Challenge>) -> Result<Option<Challenge>> {
        let sql = locking!(self, challenges!("WHERE id = $1"), "FOR UPDATE");
        sqlx::query_as(sql)
            .bind(id.get())
            .fetch_optional(self.db())
            .await?
            .map(challenge)
            .transpose()
    }

    pub(crate) async fn lock_challenge_by_code(&mut self, code: &str) -> Result<Option<Challenge>> {
        let sql = locking!(self, challenges!("WHERE code = $1"), "FOR UPDATE");
        sqlx::query_as(sql)
            .bind(code)
            .fetch_optional(self.db())
            .await?
            .map(challenge)
            .transpose()
    }

    pub(crate) async fn open_challenges(&mut self, host: PlayerId) -> Result<Vec<Challenge>> {
        let sql = challenges!("WHERE host = $1 AND fate IS NULL AND expires > $2");
        let query = sqlx::query_as(sql).bind(host.get()).bind(self.now().0);
        query
            .fetch_all(self.db())
            .await?
            .into_iter()
            .map(challenge)
            .collect()
    }

    /// The challenges, open or closed, whose invitee is this person.
    pub(crate) async fn challenges_inviting(
        &mut self,
        platform: Platform,
        account: &str,
        handle: Option<&str>,
    ) -> Result<Vec<Challenge>> {
        // The patterns only narrow the search, so a name's own `_` or `%` does no harm.
        let sql = challenges!(
            "WHERE (details LIKE $2 OR LOWER(details) LIKE $3)
             AND EXISTS (SELECT 1 FROM players WHERE players.id = host AND platform = $1)"
        );
        let quoted = |name: &str| format!("%\"{name}\"%");
        let query = sqlx::query_as(sql)
            .bind(platform.name())
            .bind(quoted(account))
            .bind(handle.map(|handle| quoted(&handle.to_ascii_lowercase())));
        let rows = query.fetch_all(self.db()).await?;
        let mut named = rows
            .into_iter()
            .map(challenge)
            .collect::<Result<Vec<_>>>()?;
        named.retain(|named| {
            let invitee = named.invitee.as_ref();
            invitee.is_some_and(|invitee| invitee.is(account, handle))
        });
        Ok(named)
    }

    /// Challenges whose time is up and that do not say so yet.
    pub(crate) async fn overdue_challenges(&mut self, most: u32) -> Result<Vec<Id<Challenge>>> {
        let sql = "SELECT id FROM challenges WHERE expires <= $1 AND fate IS NULL LIMIT $2";
        let query = sqlx::query_scalar(sql)
            .bind(self.now().0)
            .bind(i64::from(most));
        Ok(query
            .fetch_all(self.db())
            .await?
            .into_iter()
            .map(Id::new)
            .collect())
    }

    /// Adds a challenge, or changes its invitee, expiry and fate.
    pub(crate) async fn save_challenge(&mut self, challenge: &Challenge) -> Result<()> {
        let Terms { start, side, clock } = challenge.terms;
        let details = Details {
            side,
            clock,
            invitee: challenge.invitee.clone(),
            inline: challenge.inline,
        };
        sqlx::query(
            "INSERT INTO challenges (id, host, variant, start, details, code, expires, fate)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
             ON CONFLICT (id) DO UPDATE SET details = $5, expires = $7, fate = $8",
        )
        .bind(challenge.id.get())
        .bind(challenge.host.get())
        .bind(start.variant().name())
        .bind(write_fen(&start))
        .bind(to_json(&details))
        .bind(challenge.code.as_deref())
        .bind(challenge.expires.0)
        .bind(challenge.fate.as_ref().map(to_json))
        .execute(self.db())
        .await?;
        Ok(())
    }
}
