//! What the bot does and says: a file for each feature, and each transcript played on every platform.
//!
//! No transcript depends on which move the engine picks, on its scores, or on a particular puzzle.

/// Makes a test for each platform out of each transcript.
macro_rules! on_every_platform {
    ($($transcript:ident),+ $(,)?) => {$(
        mod $transcript {
            use crate::transcripts::{Platform, Transcript};

            const TRANSCRIPT: Transcript = |club| Box::pin(super::$transcript(club));

            #[test]
            fn browser() {
                Platform::Browser.play(TRANSCRIPT);
            }

            #[test]
            fn telegram() {
                Platform::Telegram.play(TRANSCRIPT);
            }
        }
    )+};
}

mod club;
mod member;

mod challenges;
mod clocks;
mod exports;
mod forget;
mod hints;
mod hostile;
mod imports;
mod languages;
mod many_games;
mod moves;
mod offers;
mod play;
mod puzzles;
mod ratings;
mod restart;
mod review;
mod settings;
mod welcome;

use futures_util::future::LocalBoxFuture;

use self::club::Club;
use self::member::Member;
use crate::browser::Browser;
use crate::stage::Stage;
use crate::telegram::TelegramStage;

type Transcript = for<'a> fn(&'a Club) -> LocalBoxFuture<'a, ()>;

#[derive(Clone, Copy)]
enum Platform {
    Browser,
    Telegram,
}

impl Platform {
    async fn stage(self) -> Box<dyn Stage> {
        match self {
            Self::Browser => Box::new(Browser::default()),
            Self::Telegram => Box::new(TelegramStage::new().await),
        }
    }

    fn play(self, transcript: Transcript) {
        let mut runtime = tokio::runtime::Builder::new_current_thread();
        runtime.enable_all().build().unwrap().block_on(async {
            let club = Club::open(self.stage().await).await;
            transcript(&club).await;
            club.close().await;
        });
    }
}
