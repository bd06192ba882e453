//! Classes, and who is in them.

use crate::game::{Moment, Origin, PlayerId};
use crate::model::{Class, ClassId, Player, Pupil};
use crate::store::database::columns::Flag;
use crate::store::people::players::player_columns;
use crate::store::{Result, Tx, from_json, to_json};

#[derive(sqlx::FromRow)]
struct Row {
    id: ClassId,
    coach: PlayerId,
    code: String,
    settings: String,
}

impl Row {
    fn read(self) -> Result<Class> {
        Ok(Class {
            id: self.id,
            coach: self.coach,
            code: self.code,
            settings: from_json(&self.settings)?,
        })
    }
}

#[derive(sqlx::FromRow)]
struct PupilRow {
    #[sqlx(flatten)]
    player: Player,
    shares: Flag,
    present_until: Moment,
}

impl From<PupilRow> for Pupil {
    fn from(row: PupilRow) -> Self {
        Self {
            player: row.player,
            shares: row.shares.into(),
            present_until: row.present_until,
        }
    }
}

#[derive(Clone, Copy, sqlx::FromRow)]
pub(crate) struct Headcount {
    pub pupils: i64,
    pub present: i64,
}

macro_rules! classes {
    ($rest:literal) => {
        concat!("SELECT id, coach, code, settings FROM classes ", $rest)
    };
}

macro_rules! pupils {
    ($rest:literal) => {
        concat!(
            "SELECT shares, present_until, ",
            player_columns!(),
            " FROM class_pupils JOIN players ON id = player WHERE class = $1 ",
            $rest
        )
    };
}

query_group!(classes: Classes);

impl Classes<'_> {
    /// Adds a class, or changes its settings.
    pub(crate) async fn save(self, class: &Class) -> Result<()> {
        sqlx::query(
            "INSERT INTO classes (id, coach, code, settings) VALUES ($1, $2, $3, $4)
             ON CONFLICT (id) DO UPDATE SET settings = $4",
        )
        .bind(class.id)
        .bind(class.coach)
        .bind(&class.code)
        .bind(to_json(&class.settings))
        .execute(self.tx.db())
        .await?;
        Ok(())
    }

    pub(crate) async fn get(self, id: ClassId) -> Result<Option<Class>> {
        let query = sqlx::query_as(classes!("WHERE id = $1")).bind(id);
        query
            .fetch_optional(self.tx.db())
            .await?
            .map(Row::read)
            .transpose()
    }

    /// The same, held against other writers until this transaction ends.
    pub(crate) async fn lock(self, id: ClassId) -> Result<Option<Class>> {
        let sql = locking!(self.tx, classes!("WHERE id = $1"), "FOR UPDATE");
        let query = sqlx::query_as(sql).bind(id);
        query
            .fetch_optional(self.tx.db())
            .await?
            .map(Row::read)
            .transpose()
    }

    pub(crate) async fn with_code(self, code: &str) -> Result<Option<Class>> {
        let query = sqlx::query_as(classes!("WHERE code = $1")).bind(code);
        query
            .fetch_optional(self.tx.db())
            .await?
            .map(Row::read)
            .transpose()
    }

    /// Those that a person teaches or attends, oldest first.
    pub(crate) async fn of(self, player: PlayerId) -> Result<Vec<Class>> {
        let sql = classes!(
            "WHERE id IN (SELECT id FROM classes WHERE coach = $1
                          UNION SELECT class FROM class_pupils WHERE player = $1) ORDER BY id"
        );
        let rows = sqlx::query_as(sql)
            .bind(player)
            .fetch_all(self.tx.db())
            .await?;
        rows.into_iter().map(Row::read).collect()
    }

    /// Removes a class with its homework. Its games stay their players'.
    pub(crate) async fn remove(self, id: ClassId) -> Result<()> {
        for sql in [
            "DELETE FROM homework_attempts WHERE homework IN (SELECT id FROM homework WHERE class = $1)",
            "DELETE FROM homework_tasks WHERE homework IN (SELECT id FROM homework WHERE class = $1)",
            "DELETE FROM homework WHERE class = $1",
            "DELETE FROM class_games WHERE class = $1",
            "DELETE FROM class_pupils WHERE class = $1",
            "DELETE FROM classes WHERE id = $1",
        ] {
            sqlx::query(sql).bind(id).execute(self.tx.db()).await?;
        }
        Ok(())
    }

    /// By name.
    pub(crate) async fn pupils(self, class: ClassId) -> Result<Vec<Pupil>> {
        let query = sqlx::query_as(pupils!("ORDER BY LOWER(name), id")).bind(class);
        let rows: Vec<PupilRow> = query.fetch_all(self.tx.db()).await?;
        Ok(rows.into_iter().map(Pupil::from).collect())
    }

    pub(crate) async fn pupil(self, class: ClassId, player: PlayerId) -> Result<Option<Pupil>> {
        let query = sqlx::query_as(pupils!("AND player = $2"))
            .bind(class)
            .bind(player);
        let row: Option<PupilRow> = query.fetch_optional(self.tx.db()).await?;
        Ok(row.map(Pupil::from))
    }

    pub(crate) async fn headcount(self, class: ClassId, now: Moment) -> Result<Headcount> {
        let query = sqlx::query_as(
            "SELECT COUNT(*) AS pupils, COUNT(*) FILTER (WHERE present_until > $2) AS present
             FROM class_pupils WHERE class = $1",
        );
        Ok(query.bind(class).bind(now).fetch_one(self.tx.db()).await?)
    }

    /// The pupils' private chats that the bot can write to.
    pub(crate) async fn chats(self, class: ClassId) -> Result<Vec<Origin>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM class_pupils JOIN chats ON owner = player WHERE class = $1 AND closed = 0",
        );
        Ok(query.bind(class).fetch_all(self.tx.db()).await?)
    }

    pub(crate) async fn add_pupil(
        self,
        class: ClassId,
        player: PlayerId,
        now: Moment,
    ) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO class_pupils (class, player, joined_at, shares, present_until)
             VALUES ($1, $2, $3, 0, 0)",
        );
        query
            .bind(class)
            .bind(player)
            .bind(now)
            .execute(self.tx.db())
            .await?;
        Ok(())
    }

    /// This and the next two say whether there was such a pupil.
    pub(crate) async fn remove_pupil(self, class: ClassId, player: PlayerId) -> Result<bool> {
        let query = sqlx::query("DELETE FROM class_pupils WHERE class = $1 AND player = $2");
        let done = query.bind(class).bind(player).execute(self.tx.db()).await?;
        Ok(done.rows_affected() > 0)
    }

    pub(crate) async fn set_shares(
        self,
        class: ClassId,
        player: PlayerId,
        shares: bool,
    ) -> Result<bool> {
        let query =
            sqlx::query("UPDATE class_pupils SET shares = $3 WHERE class = $1 AND player = $2");
        let query = query.bind(class).bind(player).bind(Flag(shares));
        Ok(query.execute(self.tx.db()).await?.rows_affected() > 0)
    }

    pub(crate) async fn set_present(
        self,
        class: ClassId,
        player: PlayerId,
        until: Moment,
    ) -> Result<bool> {
        let sql = "UPDATE class_pupils SET present_until = $3 WHERE class = $1 AND player = $2";
        let query = sqlx::query(sql).bind(class).bind(player).bind(until);
        Ok(query.execute(self.tx.db()).await?.rows_affected() > 0)
    }
}
