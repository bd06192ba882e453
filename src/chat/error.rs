//! Why a handler did not finish.

use std::any::Any;

use futures_util::future::BoxFuture;

use super::output::view_spec::ViewSpec;
use super::{Answer, Event};
use crate::i18n::{Language, explain};
use crate::service::{self, ClubRefusal, GameService, Refusal};
use crate::store::StoreError;

pub(super) type Handled<T = ()> = Result<T, Stop>;

/// The result of a [`Preparation`].
pub(super) type Prepared = Box<dyn Any + Send + Sync>;
/// Slow work that a handler needs done while no transaction is open.
pub(super) type Preparation =
    Box<dyn FnOnce(GameService) -> BoxFuture<'static, Handled<Prepared>> + Send + Sync>;

/// Whatever the handler had written is undone.
pub(super) enum Stop {
    /// The person's mistake, explained.
    Refused(String),
    /// A limit was reached. It is explained once, not for every message.
    Limited(String),
    /// The service's refusal, not yet put into words.
    Service(Refusal),
    /// It is unclear what the person means, so this question is posted.
    Unclear(Box<ViewSpec>),
    /// Not meant for the bot.
    Ignored,
    /// The platform has first to be asked whether the person is an admin.
    RoleNeeded,
    /// The handler is run again once this has been done.
    Unprepared(Preparation),
    /// The bot's mistake.
    Fault,
    Store(StoreError),
}

impl Stop {
    pub(super) fn worded(self, language: Language) -> Self {
        match self {
            Self::Service(Refusal::Club(ClubRefusal::RoleNeeded)) => Self::RoleNeeded,
            Self::Service(limit) if limit.is_limit() => {
                Self::Limited(explain::refusal(limit, language))
            }
            Self::Service(refusal) => Self::Refused(explain::refusal(refusal, language)),
            other => other,
        }
    }

    /// The whole answer, if it needs no message in the chat.
    pub(super) fn private_answer(&self, event: &Event) -> Option<Answer> {
        match self {
            Self::Refused(why) if event.answers_privately => Some(Answer::Notice(why.clone())),
            Self::Ignored => Some(Answer::Nothing),
            _ => None,
        }
    }
}

impl From<StoreError> for Stop {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Self {
        Self::Service(refusal)
    }
}

impl From<service::Error> for Stop {
    fn from(error: service::Error) -> Self {
        match error {
            service::Error::Refused(refusal) => Self::Service(refusal),
            service::Error::Store(error) => Self::Store(error),
        }
    }
}
