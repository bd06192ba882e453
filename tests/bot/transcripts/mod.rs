//! What the bot does and says: a file for each feature, and each transcript played on every platform.
//!
//! No transcript depends on which move the engine picks, on its scores, or on a particular puzzle.

/// Makes a test of each transcript for each of some platforms.
macro_rules! on_platforms {
    ($platforms:tt: $($transcript:ident),+ $(,)?) => {
        $(on_platforms!(@each $transcript $platforms);)+
    };
    (@each $transcript:ident [$($platform:ident),+]) => {
        mod $transcript {$(
            #[test]
            fn $platform() {
                use crate::transcripts::{play, stages};
                play(stages::$platform, |club| Box::pin(super::$transcript(club)));
            }
        )+}
    };
}

macro_rules! on_every_platform {
    ($($transcript:ident),+ $(,)?) => {
        on_platforms![[browser, telegram, discord]: $($transcript),+];
    };
}

mod club;
mod member;
mod stages;

mod accidents;
mod alerts;
mod analysis;
mod annotated;
mod arrows;
mod ballots;
mod casual;
mod challenges;
mod classes;
mod clocks;
mod club_settings;
mod crowds;
mod daily;
mod drills;
mod explorer;
mod exports;
mod fair_play;
mod forget;
mod hints;
mod homework;
mod hostile;
mod imports;
mod in_viewer;
mod insights;
mod invited;
mod languages;
mod leaderboards;
mod lessons;
mod many_games;
mod matches;
mod moderation;
mod moves;
mod offers;
mod plain_words;
mod play;
mod puzzles;
mod ratings;
mod replies;
mod restart;
mod review;
mod right_game;
mod seasons;
mod settings;
mod setup;
mod stored_data;
mod strangers;
mod talk;
mod tournaments;
mod training;
mod variants;
mod welcome;

use futures_util::future::LocalBoxFuture;

use self::club::Club;
use self::member::Member;
use self::stages::NewStage;

type Transcript = for<'a> fn(&'a Club) -> LocalBoxFuture<'a, ()>;

fn play(stage: fn() -> NewStage, transcript: Transcript) {
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    runtime.enable_all().build().unwrap().block_on(async {
        let club = Club::open(stage().await).await;
        transcript(&club).await;
        club.close();
    });
}
