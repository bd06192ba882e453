//! The flags that every command with an engine shares.

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use crate::engine::Endgames;
use crate::rules::Variant;

/// Where the endgame tables are, and how many to have.
#[derive(Clone, Debug, clap::Args)]
pub(super) struct EndgameArgs {
    /// The folder for endgame tables [default: damka/endgames in the user's cache folder]
    #[arg(long, env = "ENDGAME_DIR", value_name = "DIR")]
    endgame_dir: Option<PathBuf>,
    /// The most pieces in an endgame table: 5 takes 95 MB of disk at first, 4 takes 13 MB, 0 is none
    #[arg(long, env = "ENDGAME_PIECES", value_name = "N", default_value_t = 5)]
    #[arg(value_parser = clap::value_parser!(u32).range(0..=5))]
    endgame_pieces: u32,
}

impl EndgameArgs {
    pub(super) fn dir(&self) -> PathBuf {
        (self.endgame_dir.clone()).unwrap_or_else(Endgames::default_dir)
    }

    pub(super) fn pieces(&self) -> u32 {
        self.endgame_pieces
    }

    /// One variant's tables, built now if they are missing.
    pub(super) fn load(&self, variant: Variant) -> Endgames {
        let (endgames, never) = (Endgames::empty(), AtomicBool::new(false));
        if let Err(error) = endgames.prepare_up_to(&[variant], self.pieces(), &self.dir(), &never) {
            eprintln!("warning: {error}");
        }
        endgames
    }
}
