//! The places in which the bot talks.

use crate::game::{Origin, PlayerId};
use crate::model::Platform;
use crate::store::database::columns::{Flag, sql_type};
use crate::store::{Result, Tx, new_id};

/// To the service, a chat is the origin of a request.
pub(crate) type ChatId = Origin;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum ChatKind {
    Private,
    Group,
    /// One message that somebody posted through the bot. It can be edited, but never followed.
    Inline,
}

sql_type!(ChatKind: by name);

#[derive(Clone, Debug, PartialEq, Eq, sqlx::FromRow)]
pub(crate) struct Chat {
    #[sqlx(rename = "chat_id")]
    pub id: ChatId,
    pub platform: Platform,
    /// The platform's id for it, unless it [`is_unopened`](Self::is_unopened).
    pub address: String,
    pub kind: ChatKind,
    /// Whose private chat it is.
    pub owner: Option<PlayerId>,
    pub language: String,
    /// The bot has been blocked or kicked, and has not heard from the chat since.
    #[sqlx(try_from = "Flag")]
    pub closed: bool,
}

/// Begins the placeholder address of an unopened chat. The id of its owner follows.
const UNOPENED: &str = "unopened:";

impl Chat {
    /// Whether it is a private chat that does not exist on its platform yet. The outbox opens it
    /// when it has a first message to send there.
    pub(crate) fn is_unopened(&self) -> bool {
        self.address.starts_with(UNOPENED)
    }
}

macro_rules! chat_columns {
    () => {
        "chats.id AS chat_id, platform, address, kind, owner, language, closed"
    };
}
pub(in crate::store) use chat_columns;

query_group!(chats: Chats);

impl Chats<'_> {
    pub(crate) async fn get(self, id: ChatId) -> Result<Chat> {
        let sql = concat!("SELECT ", chat_columns!(), " FROM chats WHERE id = $1");
        Ok(sqlx::query_as(sql).bind(id).fetch_one(self.tx.db()).await?)
    }

    pub(crate) async fn find(self, platform: Platform, address: &str) -> Result<Option<Chat>> {
        let sql = concat!(
            "SELECT ",
            chat_columns!(),
            " FROM chats WHERE platform = $1 AND address = $2"
        );
        let query = sqlx::query_as(sql).bind(platform).bind(address);
        Ok(query.fetch_optional(self.tx.db()).await?)
    }

    pub(crate) async fn private(self, owner: PlayerId) -> Result<Option<ChatId>> {
        let query = sqlx::query_scalar("SELECT id FROM chats WHERE owner = $1").bind(owner);
        Ok(query.fetch_optional(self.tx.db()).await?)
    }

    /// A player's own chat, if the bot may write there.
    pub(crate) async fn open_private(self, owner: PlayerId) -> Result<Option<ChatId>> {
        let query = sqlx::query_scalar("SELECT id FROM chats WHERE owner = $1 AND closed = 0");
        Ok(query.bind(owner).fetch_optional(self.tx.db()).await?)
    }

    /// Adds a chat, or changes its owner, language and whether it is closed.
    pub(crate) async fn save(self, chat: &Chat) -> Result<()> {
        sqlx::query(
            "INSERT INTO chats (id, platform, address, kind, owner, language, closed)
             VALUES ($1, $2, $3, $4, $5, $6, $7)
             ON CONFLICT (id) DO UPDATE SET owner = $5, language = $6, closed = $7",
        )
        .bind(chat.id)
        .bind(chat.platform)
        .bind(&chat.address)
        .bind(chat.kind)
        .bind(chat.owner)
        .bind(&chat.language)
        .bind(Flag(chat.closed))
        .execute(self.tx.db())
        .await?;
        Ok(())
    }

    /// Gives a player an unopened private chat, unless they have a private chat already.
    pub(crate) async fn add_unopened(
        self,
        platform: Platform,
        owner: PlayerId,
        language: &str,
    ) -> Result<()> {
        sqlx::query(
            "INSERT INTO chats (id, platform, address, kind, owner, language)
             SELECT $1, $2, $3, $4, $5, $6 WHERE NOT EXISTS (SELECT 1 FROM chats WHERE owner = $5)
             ON CONFLICT DO NOTHING",
        )
        .bind::<ChatId>(new_id())
        .bind(platform)
        .bind(format!("{UNOPENED}{owner}"))
        .bind(ChatKind::Private)
        .bind(owner)
        .bind(language)
        .execute(self.tx.db())
        .await?;
        Ok(())
    }

    /// Gives a player's unopened chat, if they have one, its real address.
    pub(crate) async fn mark_opened(
        self,
        platform: Platform,
        owner: PlayerId,
        address: &str,
    ) -> Result<()> {
        let placeholder = format!("{UNOPENED}{owner}");
        // Somebody who was forgotten and has come back may have left a chat at that address.
        if self.tx.chats().find(platform, address).await?.is_some() {
            return self.change_address(platform, &placeholder, address).await;
        }
        let query =
            sqlx::query("UPDATE chats SET address = $3 WHERE platform = $1 AND address = $2");
        let query = query.bind(platform).bind(placeholder).bind(address);
        query.execute(self.tx.db()).await?;
        Ok(())
    }

    /// Counts a line of people's talk, which pushes the bot's messages up the screen.
    pub(crate) async fn count_talk(self, platform: Platform, address: &str) -> Result<()> {
        let query = sqlx::query(
            "UPDATE chats SET traffic = traffic + 1 WHERE platform = $1 AND address = $2",
        );
        query
            .bind(platform)
            .bind(address)
            .execute(self.tx.db())
            .await?;
        Ok(())
    }

    pub(crate) async fn add_member(self, chat: ChatId, player: PlayerId) -> Result<()> {
        sqlx::query("INSERT INTO members (chat, player) VALUES ($1, $2) ON CONFLICT DO NOTHING")
            .bind(chat)
            .bind(player)
            .execute(self.tx.db())
            .await?;
        Ok(())
    }

    /// Follows a group to its new address. Its old messages stay behind, so its running games and
    /// open challenges are posted again.
    pub(crate) async fn change_address(
        self,
        platform: Platform,
        from: &str,
        to: &str,
    ) -> Result<()> {
        let Some(old) = self
            .tx
            .chats()
            .find(platform, from)
            .await?
            .filter(|_| from != to)
        else {
            return Ok(());
        };
        // A message from the new address may have arrived first.
        let id = self
            .tx
            .chats()
            .find(platform, to)
            .await?
            .map_or_else(new_id, |known| known.id);
        self.tx
            .chats()
            .save(&Chat {
                id,
                address: to.to_owned(),
                closed: false,
                ..old.clone()
            })
            .await?;
        for statement in [
            "DELETE FROM posts WHERE chat = $1 AND chat <> $2 AND subject IS NULL AND due_at IS NULL",
            "UPDATE posts SET chat = $2, message = NULL, reply_to = NULL WHERE chat = $1",
            "UPDATE puzzles SET chat = $2 WHERE chat = $1",
            "DELETE FROM club_chats WHERE chat = $2 AND EXISTS (SELECT 1 FROM club_chats WHERE chat = $1)",
            "UPDATE club_chats SET chat = $2 WHERE chat = $1",
            "UPDATE clubs SET daily_chat = $2
             WHERE daily_chat = $1 AND id = (SELECT club FROM club_chats WHERE chat = $2)",
            "UPDATE places SET chat = $2
             WHERE chat = $1 AND subject NOT IN (SELECT subject FROM places WHERE chat = $2)",
            "UPDATE shares SET chat = $2
             WHERE chat = $1 AND subject NOT IN (SELECT subject FROM shares WHERE chat = $2)",
            "UPDATE seeks SET chat = $2 WHERE chat = $1",
            "UPDATE visits SET chat = $2
             WHERE chat = $1 AND player NOT IN (SELECT player FROM visits WHERE chat = $2)",
            "UPDATE uploads SET chat = $2 WHERE chat = $1",
            "UPDATE explorer_segments SET owner = $2, version = version + 1 WHERE owner = $1",
            "UPDATE members SET chat = $2
             WHERE chat = $1 AND player NOT IN (SELECT player FROM members WHERE chat = $2)",
        ] {
            sqlx::query(statement)
                .bind(old.id)
                .bind(id)
                .execute(self.tx.db())
                .await?;
        }
        for statement in [
            "DELETE FROM members WHERE chat = $1",
            "DELETE FROM places WHERE chat = $1",
            "DELETE FROM visits WHERE chat = $1",
            "DELETE FROM chats WHERE id = $1",
        ] {
            sqlx::query(statement)
                .bind(old.id)
                .execute(self.tx.db())
                .await?;
        }
        self.tx.outbox().refresh_live(id).await
    }
}
