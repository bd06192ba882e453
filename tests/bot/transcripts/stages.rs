//! The platforms on which transcripts are played.

use futures_util::future::LocalBoxFuture;

use crate::browser::Browser;
use crate::discord::Discord;
use crate::stage::Stage;
use crate::telegram::TelegramStage;

pub type NewStage = LocalBoxFuture<'static, Box<dyn Stage>>;

pub fn browser() -> NewStage {
    Box::pin(async { Box::new(Browser::default()) as _ })
}

pub fn telegram() -> NewStage {
    Box::pin(async { Box::new(TelegramStage::new().await) as _ })
}

pub fn discord() -> NewStage {
    Box::pin(async { Box::new(Discord::start().await) as _ })
}
