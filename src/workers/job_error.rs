//! Why a job ends without its result.

use crate::service::study::uploads::DownloadError;
use crate::store::StoreError;

/// A job that has brought down this many workers is given up.
pub(super) const MOST_ATTEMPTS: i64 = 3;

#[derive(Debug, thiserror::Error)]
pub(super) enum JobError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Download(DownloadError),
    #[error("it has been removed, or another worker has taken it over")]
    NotOurs,
    #[error("its game no longer exists")]
    GameGone,
    #[error("its work panicked")]
    Panicked,
    #[error("it has been started {MOST_ATTEMPTS} times")]
    TooManyAttempts,
}

impl From<DownloadError> for JobError {
    fn from(error: DownloadError) -> Self {
        match error {
            DownloadError::Store(error) => Self::Store(error),
            other => Self::Download(other),
        }
    }
}
