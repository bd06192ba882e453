//! Fetching the files that people send, from the platform of their chat.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;

use super::Messenger;
use crate::game::Origin;
use crate::notation::pdn;
use crate::service::study::uploads::{DownloadError, FileSource};
use crate::store::Store;

const DOWNLOAD_TIMEOUT: Duration = Duration::from_secs(20);

pub(crate) struct Downloads {
    pub store: Store,
    pub messengers: Vec<Arc<dyn Messenger>>,
}

#[async_trait]
impl FileSource for Downloads {
    async fn download(&self, origin: Origin, handle: &str) -> Result<Vec<u8>, DownloadError> {
        let chat = self.store.read().await?.chats().get(origin).await?;
        let mut messengers = self.messengers.iter();
        let messenger = messengers.find(|messenger| messenger.platform() == chat.platform);
        let fetch = messenger
            .ok_or(DownloadError::PlatformOff)?
            .fetch(handle, pdn::MAX_BYTES);
        tokio::time::timeout(DOWNLOAD_TIMEOUT, fetch)
            .await
            .or(Err(DownloadError::TimedOut))?
            .map_err(|failure| DownloadError::Platform(failure.to_string()))
    }
}
