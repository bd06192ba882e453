//! Clubs: a group, or all the channels of a Discord server, and what its admins have chosen.

use crate::game::Moment;
use crate::model::{Club, ClubId, Platform};
use crate::store::database::columns::Flag;
use crate::store::messages::chats::chat_columns;
use crate::store::{Chat, ChatId, Result, Tx, from_json, new_id, to_json};

/// One of a club's chats.
pub(crate) struct ClubChat {
    pub chat: Chat,
    pub club: Club,
    /// Whether every member of the club could see it at its last event.
    pub is_public: bool,
}

#[derive(sqlx::FromRow)]
struct Row {
    id: ClubId,
    name: Option<String>,
    server: Option<String>,
    settings: String,
    daily_chat: Option<ChatId>,
    daily_at: Option<Moment>,
}

#[derive(sqlx::FromRow)]
struct GroupRow {
    #[sqlx(flatten)]
    chat: Chat,
    #[sqlx(flatten)]
    club: Row,
    #[sqlx(try_from = "Flag")]
    is_public: bool,
}

fn club(row: Row) -> Result<Club> {
    Ok(Club {
        id: row.id,
        name: row.name,
        is_server: row.server.is_some(),
        settings: from_json(&row.settings)?,
        daily_chat: row.daily_chat,
        daily_at: row.daily_at,
    })
}

macro_rules! club_columns {
    () => {
        "clubs.id AS id, name, server, settings, daily_chat, daily_at"
    };
}

macro_rules! clubs {
    ($rest:literal) => {
        concat!("SELECT ", club_columns!(), " FROM clubs ", $rest)
    };
}

query_group!(clubs: Clubs);

impl Clubs<'_> {
    pub(crate) async fn of(self, chat: ChatId) -> Result<Option<Club>> {
        let sql = clubs!("WHERE id = (SELECT club FROM club_chats WHERE chat = $1)");
        let query = sqlx::query_as(sql).bind(chat);
        let row = query.fetch_optional(self.tx.db()).await?;
        row.map(club).transpose()
    }

    /// A group and its club in one statement, if it is known and has one.
    pub(crate) async fn at(self, platform: Platform, address: &str) -> Result<Option<ClubChat>> {
        let query = sqlx::query_as::<_, GroupRow>(concat!(
            "SELECT ",
            club_columns!(),
            ", ",
            chat_columns!(),
            ", is_public FROM chats JOIN club_chats ON chat = chats.id JOIN clubs ON clubs.id = club
             WHERE platform = CAST($1 AS TEXT) AND address = CAST($2 AS TEXT)"
        ));
        let query = query.bind(platform).bind(address);
        let row = query.fetch_optional(self.tx.db()).await?;
        let club_chat = |row: GroupRow| {
            Ok(ClubChat {
                chat: row.chat,
                club: club(row.club)?,
                is_public: row.is_public,
            })
        };
        row.map(club_chat).transpose()
    }

    pub(crate) async fn name(self, id: ClubId) -> Result<Option<String>> {
        let query = sqlx::query_scalar("SELECT name FROM clubs WHERE id = $1");
        Ok(query.bind(id).fetch_one(self.tx.db()).await?)
    }

    pub(crate) async fn rename(self, id: ClubId, name: &str) -> Result<()> {
        let query = sqlx::query("UPDATE clubs SET name = $2 WHERE id = $1");
        query.bind(id).bind(name).execute(self.tx.db()).await?;
        Ok(())
    }

    pub(crate) async fn set_public(self, chat: ChatId, is_public: bool) -> Result<()> {
        let query = sqlx::query("UPDATE club_chats SET is_public = $2 WHERE chat = $1");
        let query = query.bind(chat).bind(Flag(is_public));
        query.execute(self.tx.db()).await?;
        Ok(())
    }

    /// A group's club. A group that has none is added to its server's club, or to a new one.
    pub(crate) async fn find_or_add(self, chat: ChatId, server: Option<&str>) -> Result<Club> {
        if let Some(known) = self.tx.clubs().of(chat).await? {
            return Ok(known);
        }
        let row = sqlx::query_as(
            "INSERT INTO clubs (id, server, settings) VALUES ($1, $2, '{}')
             ON CONFLICT (server) DO UPDATE SET server = $2
             RETURNING id, name, server, settings, daily_chat, daily_at",
        )
        .bind(new_id::<Club>())
        .bind(server.map(str::to_owned))
        .fetch_one(self.tx.db())
        .await?;
        let joined = club(row)?;
        self.add_chat(joined.id, chat).await?;
        Ok(joined)
    }

    pub(crate) async fn add_chat(self, club: ClubId, chat: ChatId) -> Result<()> {
        let query = sqlx::query("INSERT INTO club_chats (chat, club) VALUES ($1, $2)");
        query.bind(chat).bind(club).execute(self.tx.db()).await?;
        Ok(())
    }

    /// The club, held against other writers until this transaction ends.
    pub(crate) async fn lock(self, id: ClubId) -> Result<Club> {
        let sql = locking!(self.tx, clubs!("WHERE id = $1"), "FOR UPDATE");
        club(sqlx::query_as(sql).bind(id).fetch_one(self.tx.db()).await?)
    }

    pub(crate) async fn save(self, club: &Club) -> Result<()> {
        sqlx::query("UPDATE clubs SET settings = $2, daily_chat = $3, daily_at = $4 WHERE id = $1")
            .bind(club.id)
            .bind(to_json(&club.settings))
            .bind(club.daily_chat)
            .bind(club.daily_at)
            .execute(self.tx.db())
            .await?;
        Ok(())
    }

    /// Gives every chat of a club one language.
    pub(crate) async fn spread_language(self, club: ClubId, language: &str) -> Result<()> {
        sqlx::query(
            "UPDATE chats SET language = $2 WHERE id IN (SELECT chat FROM club_chats WHERE club = $1)",
        )
        .bind(club)
        .bind(language)
        .execute(self.tx.db())
        .await?;
        Ok(())
    }

    /// The clubs whose daily puzzle is due.
    pub(crate) async fn awaiting_puzzle(self, most: u32) -> Result<Vec<ClubId>> {
        let sql = "SELECT id FROM clubs WHERE daily_at <= $1 ORDER BY daily_at LIMIT $2";
        let query = sqlx::query_scalar(sql).bind(self.tx.wall_clock());
        Ok(query.bind(i64::from(most)).fetch_all(self.tx.db()).await?)
    }
}
