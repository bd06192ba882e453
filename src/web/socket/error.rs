//! Why a socket is closed.

use crate::service::{self, Refusal};
use crate::store::StoreError;

pub(in crate::web) type Result<T> = std::result::Result<T, Close>;

/// The numbers are WebSocket close codes: 4000 and the HTTP status of the same meaning. The page
/// gives up after 4401 and 4404, and connects again after any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[repr(u16)]
pub(in crate::web) enum Close {
    #[strum(serialize = "the connection was lost or the bot is stopping")]
    Gone = 1001,
    #[strum(serialize = "the message is malformed or too large")]
    Malformed = 4400,
    #[strum(serialize = "the sign-in is missing, wrong or has ended")]
    Unauthorized = 4401,
    /// Also for a private game, so that a stranger cannot tell that it exists.
    #[strum(serialize = "there is no such game for this person")]
    NotFound = 4404,
    #[strum(serialize = "the page did not answer in time")]
    Silent = 4408,
    #[strum(serialize = "this person has too many sockets")]
    TooManySockets = 4409,
    #[strum(serialize = "too many messages")]
    TooFast = 4429,
    #[strum(serialize = "the database is unavailable")]
    Unavailable = 4503,
}

impl From<StoreError> for Close {
    fn from(error: StoreError) -> Self {
        tracing::warn!(%error, "the live board could not use the database");
        Self::Unavailable
    }
}

/// For a refusal that leaves the page nothing to show.
impl From<service::Error> for Close {
    fn from(error: service::Error) -> Self {
        match error {
            service::Error::Refused(Refusal::SignedOut) => Self::Unauthorized,
            service::Error::Refused(_) => Self::NotFound,
            service::Error::Store(error) => error.into(),
        }
    }
}

/// Separates the refusals that the page is told about from the errors that close its socket.
pub(in crate::web) fn refusable<T>(
    outcome: service::Result<T>,
) -> Result<std::result::Result<T, Refusal>> {
    match outcome {
        Ok(value) => Ok(Ok(value)),
        Err(service::Error::Refused(refusal)) if refusal != Refusal::SignedOut => Ok(Err(refusal)),
        Err(error) => Err(error.into()),
    }
}
