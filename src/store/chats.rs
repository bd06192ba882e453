//! The places in which the bot talks.

use super::{Result, Signal, StoreError, Tx, new_id, unix_millis};
use crate::game::{Id, PlayerId};

pub(crate) type ChatId = Id<Chat>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Platform {
    Telegram,
    Discord,
    Browser,
}

impl Platform {
    const ALL: [Self; 3] = [Self::Telegram, Self::Discord, Self::Browser];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Telegram => "telegram",
            Self::Discord => "discord",
            Self::Browser => "browser",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ChatKind {
    Private,
    Group,
    /// One message that somebody posted through the bot. It can be edited, but never followed.
    Inline,
}

impl ChatKind {
    const ALL: [Self; 3] = [Self::Private, Self::Group, Self::Inline];

    fn name(self) -> &'static str {
        match self {
            Self::Private => "private",
            Self::Group => "group",
            Self::Inline => "inline",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Chat {
    pub id: ChatId,
    pub platform: Platform,
    /// The platform's id for it.
    pub address: String,
    pub kind: ChatKind,
    /// Whose private chat it is.
    pub owner: Option<PlayerId>,
    pub language: String,
    /// The bot has been blocked or kicked, and has not heard from the chat since.
    pub closed: bool,
}

#[derive(sqlx::FromRow)]
pub(super) struct ChatRow {
    chat_id: i64,
    platform: String,
    address: String,
    kind: String,
    owner: Option<i64>,
    language: String,
    closed: i64,
}

macro_rules! chat_columns {
    () => {
        "chats.id AS chat_id, platform, address, kind, owner, language, closed"
    };
}
pub(super) use chat_columns;

impl TryFrom<ChatRow> for Chat {
    type Error = StoreError;

    fn try_from(row: ChatRow) -> Result<Self> {
        let platform = Platform::ALL
            .into_iter()
            .find(|platform| platform.name() == row.platform);
        let kind = ChatKind::ALL
            .into_iter()
            .find(|kind| kind.name() == row.kind);
        let (platform, kind) = platform
            .zip(kind)
            .ok_or_else(|| StoreError::broken("an unknown kind of chat"))?;
        Ok(Self {
            id: Id::new(row.chat_id),
            platform,
            address: row.address,
            kind,
            owner: row.owner.map(Id::new),
            language: row.language,
            closed: row.closed != 0,
        })
    }
}

impl Tx {
    pub(crate) async fn chat(&mut self, id: ChatId) -> Result<Chat> {
        let sql = concat!("SELECT ", chat_columns!(), " FROM chats WHERE id = $1");
        sqlx::query_as::<_, ChatRow>(sql)
            .bind(id.get())
            .fetch_one(self.db())
            .await?
            .try_into()
    }

    pub(crate) async fn find_chat(
        &mut self,
        platform: Platform,
        address: &str,
    ) -> Result<Option<Chat>> {
        let sql = concat!(
            "SELECT ",
            chat_columns!(),
            " FROM chats WHERE platform = $1 AND address = $2"
        );
        let query = sqlx::query_as::<_, ChatRow>(sql)
            .bind(platform.name())
            .bind(address);
        query
            .fetch_optional(self.db())
            .await?
            .map(Chat::try_from)
            .transpose()
    }

    pub(crate) async fn private_chat(&mut self, owner: PlayerId) -> Result<Option<ChatId>> {
        let query = sqlx::query_scalar("SELECT id FROM chats WHERE owner = $1").bind(owner.get());
        Ok(query.fetch_optional(self.db()).await?.map(Id::new))
    }

    /// Adds a chat, or changes its owner, language and whether it is closed.
    pub(crate) async fn save_chat(&mut self, chat: &Chat) -> Result<()> {
        sqlx::query(
            "INSERT INTO chats (id, platform, address, kind, owner, language, closed)
             VALUES ($1, $2, $3, $4, $5, $6, $7)
             ON CONFLICT (id) DO UPDATE SET owner = $5, language = $6, closed = $7",
        )
        .bind(chat.id.get())
        .bind(chat.platform.name())
        .bind(&chat.address)
        .bind(chat.kind.name())
        .bind(chat.owner.map(Id::get))
        .bind(&chat.language)
        .bind(i64::from(chat.closed))
        .execute(self.db())
        .await?;
        Ok(())
    }

    pub(crate) async fn add_member(&mut self, chat: ChatId, player: PlayerId) -> Result<()> {
        sqlx::query("INSERT INTO members (chat, player) VALUES ($1, $2) ON CONFLICT DO NOTHING")
            .bind(chat.get())
            .bind(player.get())
            .execute(self.db())
            .await?;
        Ok(())
    }

    /// Follows a group to its new address. Its old messages stay behind, so its running games and
    /// open challenges are posted again.
    pub(crate) async fn move_chat(
        &mut self,
        platform: Platform,
        from: &str,
        to: &str,
    ) -> Result<()> {
        let Some(old) = self.find_chat(platform, from).await?.filter(|_| from != to) else {
            return Ok(());
        };
        // A message from the new address may have arrived first.
        let id = self
            .find_chat(platform, to)
            .await?
            .map_or_else(new_id, |known| known.id);
        self.save_chat(&Chat {
            id,
            address: to.to_owned(),
            closed: false,
            ..old.clone()
        })
        .await?;
        for statement in [
            "UPDATE posts SET chat = $2, message = NULL, reply_to = NULL WHERE chat = $1",
            "UPDATE puzzles SET chat = $2 WHERE chat = $1",
            "UPDATE imports SET chat = $2 WHERE chat = $1",
            "UPDATE members SET chat = $2
             WHERE chat = $1 AND player NOT IN (SELECT player FROM members WHERE chat = $2)",
        ] {
            sqlx::query(statement)
                .bind(old.id.get())
                .bind(id.get())
                .execute(self.db())
                .await?;
        }
        for statement in [
            "DELETE FROM members WHERE chat = $1",
            "DELETE FROM chats WHERE id = $1",
        ] {
            sqlx::query(statement)
                .bind(old.id.get())
                .execute(self.db())
                .await?;
        }
        self.touch_live_posts(id).await
    }

    /// Has the running games and open challenges of a chat shown afresh.
    pub(crate) async fn touch_live_posts(&mut self, chat: ChatId) -> Result<()> {
        sqlx::query(
            "UPDATE posts SET wanted = wanted + 1, due_at = COALESCE(due_at, $2) WHERE chat = $1 AND (
                 EXISTS (SELECT 1 FROM games WHERE id = posts.subject AND result IS NULL)
                 OR EXISTS (SELECT 1 FROM challenges WHERE id = posts.subject AND fate IS NULL))",
        )
        .bind(chat.get())
        .bind(unix_millis())
        .execute(self.db())
        .await?;
        self.signal(Signal::PostBehind);
        Ok(())
    }
}
