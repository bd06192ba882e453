//! Talk between a game's players, and muting or blocking the opponent.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::i18n::Language;
use crate::model::{Block, Phrase};
use crate::priority::Priority;
use crate::service::play::talk::{self, Conversation, LONGEST_LINE, Words};
use crate::web::api::{Call, Result, read_id};
use crate::web::context::Context;
use crate::web::people::auth::Viewer;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GetTalk {
    code: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Say {
    code: String,
    words: Words,
}

/// Asks for the lines that wait for the person, in any game. Their chat then does not get them.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct TakeLines {}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct LimitOpponent {
    code: String,
    limit: Option<Limit>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum Limit {
    Muted,
    Blocked,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Talk {
    opponent: String,
    /// Oldest first.
    lines: Vec<SpokenLine>,
    limit: Option<Limit>,
    phrases: Vec<(Phrase, String)>,
    longest_line: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SpokenLine {
    text: String,
    is_own: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct NewLine {
    /// Its game's.
    code: String,
    author: String,
    text: String,
}

fn shown(conversation: Conversation, language: Language) -> Talk {
    let lines = conversation.lines.iter().map(|line| SpokenLine {
        text: language.words(&line.words),
        is_own: line.is_own,
    });
    let phrase = |&phrase: &Phrase| (phrase, language.words(&Words::Phrase(phrase)));
    Talk {
        opponent: language.player(&conversation.opponent),
        lines: lines.collect(),
        limit: conversation.block.map(|block| match block {
            Block::Muted => Limit::Muted,
            Block::Blocked => Limit::Blocked,
        }),
        phrases: Phrase::VARIANTS.iter().map(phrase).collect(),
        longest_line: LONGEST_LINE,
    }
}

impl Call for GetTalk {
    const NAME: &str = "talk";
    type Reply = Talk;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<Talk> {
        let (mut tx, actor) = viewer.read(cx).await?;
        let conversation = talk::conversation(&mut tx, &actor, read_id(cx, &self.code)?).await?;
        Ok(shown(conversation, viewer.language))
    }
}

impl Call for Say {
    const NAME: &str = "say";
    type Reply = Talk;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<Talk> {
        let game = read_id(cx, &self.code)?;
        let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
        talk::send(&mut tx, &actor, game, self.words).await?;
        let conversation = talk::conversation(&mut tx, &actor, game).await?;
        tx.commit().await?;
        Ok(shown(conversation, viewer.language))
    }
}

impl Call for TakeLines {
    const NAME: &str = "take_lines";
    type Reply = Vec<NewLine>;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<Vec<NewLine>> {
        // Mostly there are none, and finding that out should not wait for the writer.
        match viewer.player {
            Some(player) if talk::has_news(&mut cx.service.read().await?, player).await? => {}
            _ => return Ok(Vec::new()),
        }
        let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
        let taken = talk::take_news(&mut tx, &actor).await?;
        tx.commit().await?;
        let lines = taken.into_iter().map(|said| NewLine {
            code: cx.signer.code(said.game.into()),
            author: viewer.language.player(&said.author),
            text: viewer.language.words(&said.words),
        });
        Ok(lines.collect())
    }
}

impl Call for LimitOpponent {
    const NAME: &str = "limit_opponent";
    type Reply = ();

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<()> {
        let block = self.limit.map(|limit| match limit {
            Limit::Muted => Block::Muted,
            Limit::Blocked => Block::Blocked,
        });
        let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
        talk::limit(&mut tx, &actor, read_id(cx, &self.code)?, block).await?;
        Ok(tx.commit().await?)
    }
}
