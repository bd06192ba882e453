//! What a job is to do. Stored as JSON.

use serde::{Deserialize, Serialize};

use super::card::Card;
use super::{Language, say};
use crate::game::GameId;
use crate::store::{ChatId, Job, Queue, Result, Subject, Tx};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Task {
    Hint {
        game: GameId,
        revision: u32,
        chat: ChatId,
    },
    Review(Subject),
    ReadFile {
        handle: String,
        chat: ChatId,
    },
}

impl Task {
    /// Ends a job, and turns the message that showed its progress into its result.
    pub(super) async fn conclude(
        tx: &mut Tx,
        job: &Job,
        result: impl Fn(Language) -> Card,
    ) -> Result<()> {
        for post in tx.posts_about(job.id.into()).await? {
            let language = Language::of(&tx.chat(post.chat).await?.language);
            tx.rewrite_post(post.id, None, &result(language).json())
                .await?;
        }
        tx.drop_job(job).await
    }

    /// Ends a job that could not be done, with an apology.
    pub(crate) async fn give_up(tx: &mut Tx, job: &Job) -> Result<()> {
        Self::conclude(tx, job, |language| {
            Card::Notice(say!(language, "job-failed"))
        })
        .await
    }

    pub(super) fn queue(&self) -> Queue {
        match self {
            Self::Hint { .. } => Queue::Hints,
            Self::Review(_) => Queue::Reviews,
            Self::ReadFile { .. } => Queue::Files,
        }
    }
}
