//! Challenges, open and recently closed.

use serde::{Deserialize, Serialize};

use crate::game::{Challenge, ChallengeId, Invitee, Moment, PlayerId, Terms, TimeControl};
use crate::model::Platform;
use crate::notation::write_fen;
use crate::rules::{Side, Variant};
use crate::store::database::columns::read_position;
use crate::store::{Result, Tx, from_json, to_json};

#[derive(Serialize, Deserialize)]
struct Details {
    side: Side,
    clock: Option<TimeControl>,
    invitee: Option<Invitee>,
    inline: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    games: Option<u8>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_balloted: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_casual: bool,
}

#[derive(sqlx::FromRow)]
struct Row {
    id: ChallengeId,
    host: PlayerId,
    variant: Variant,
    start: String,
    details: String,
    code: Option<String>,
    expires: Moment,
    fate: Option<String>,
}

macro_rules! challenges {
    ($rest:literal) => {
        concat!(
            "SELECT id, host, variant, start, details, code, expires, fate FROM challenges ",
            $rest
        )
    };
}

/// The invitee of a challenge that is older than the column is `?`.
pub(in crate::store) const INVITING: &str = challenges!(
    "WHERE invitee IN ($2, $3, '?')
     AND EXISTS (SELECT 1 FROM players WHERE players.id = host AND platform = $1)"
);

fn handle_key(handle: &str) -> String {
    format!("@{}", handle.to_ascii_lowercase())
}

/// What an invitee is looked up by.
fn invitee_key(invitee: &Invitee) -> String {
    match invitee {
        Invitee::Account { account, .. } => account.clone(),
        Invitee::Handle(handle) => handle_key(handle),
    }
}

fn challenge(row: Row) -> Result<Challenge> {
    let Details {
        side,
        clock,
        invitee,
        inline,
        games,
        is_balloted,
        is_casual,
    } = from_json(&row.details)?;
    Ok(Challenge {
        id: row.id,
        host: row.host,
        terms: Terms {
            start: read_position(row.variant, &row.start)?,
            side,
            clock,
            is_balloted,
            is_casual,
        },
        invitee,
        code: row.code,
        games,
        inline,
        expires: row.expires,
        fate: row.fate.as_deref().map(from_json).transpose()?,
    })
}

query_group!(challenges: Challenges);

impl Challenges<'_> {
    /// The challenge, held against other writers until this transaction ends.
    pub(crate) async fn lock(self, id: ChallengeId) -> Result<Option<Challenge>> {
        let sql = locking!(self.tx, challenges!("WHERE id = $1"), "FOR UPDATE");
        sqlx::query_as(sql)
            .bind(id)
            .fetch_optional(self.tx.db())
            .await?
            .map(challenge)
            .transpose()
    }

    pub(crate) async fn lock_by_code(self, code: &str) -> Result<Option<Challenge>> {
        let sql = locking!(self.tx, challenges!("WHERE code = $1"), "FOR UPDATE");
        sqlx::query_as(sql)
            .bind(code)
            .fetch_optional(self.tx.db())
            .await?
            .map(challenge)
            .transpose()
    }

    pub(crate) async fn open_by(self, host: PlayerId) -> Result<Vec<Challenge>> {
        let sql = challenges!("WHERE host = $1 AND fate IS NULL AND expires > $2");
        let query = sqlx::query_as(sql).bind(host).bind(self.tx.now());
        query
            .fetch_all(self.tx.db())
            .await?
            .into_iter()
            .map(challenge)
            .collect()
    }

    /// The challenges, open or closed, whose invitee is this person.
    pub(crate) async fn inviting(
        self,
        platform: Platform,
        account: &str,
        handle: Option<&str>,
    ) -> Result<Vec<Challenge>> {
        let query = sqlx::query_as(INVITING)
            .bind(platform)
            .bind(account)
            .bind(handle.map(handle_key));
        let rows = query.fetch_all(self.tx.db()).await?;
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
    pub(crate) async fn overdue(self, most: u32) -> Result<Vec<ChallengeId>> {
        let sql = "SELECT id FROM challenges WHERE expires <= $1 AND fate IS NULL LIMIT $2";
        let query = sqlx::query_scalar(sql)
            .bind(self.tx.now())
            .bind(i64::from(most));
        Ok(query.fetch_all(self.tx.db()).await?)
    }

    /// Adds a challenge, or changes its invitee, expiry and fate.
    pub(crate) async fn save(self, challenge: &Challenge) -> Result<()> {
        let Terms {
            start,
            side,
            clock,
            is_balloted,
            is_casual,
        } = challenge.terms;
        let details = Details {
            side,
            clock,
            invitee: challenge.invitee.clone(),
            inline: challenge.inline,
            games: challenge.games,
            is_balloted,
            is_casual,
        };
        sqlx::query(
            "INSERT INTO challenges (id, host, variant, start, details, code, expires, fate, invitee)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
             ON CONFLICT (id) DO UPDATE SET details = $5, expires = $7, fate = $8, invitee = $9",
        )
        .bind(challenge.id)
        .bind(challenge.host)
        .bind(start.variant())
        .bind(write_fen(&start))
        .bind(to_json(&details))
        .bind(challenge.code.as_deref())
        .bind(challenge.expires)
        .bind(challenge.fate.as_ref().map(to_json))
        .bind(challenge.invitee.as_ref().map(invitee_key))
        .execute(self.tx.db())
        .await?;
        Ok(())
    }
}
