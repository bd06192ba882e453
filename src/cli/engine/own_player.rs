//! Games between engines within this process.

use std::time::Instant;

use anyhow::Context;
use indicatif::ProgressBar;

use super::matches::referee::{Game, Player, Referee, Turn};
use crate::engine::{Engine, Limits};
use crate::rules::{Line, Side};

pub(super) struct OwnPlayer {
    pub engine: Engine,
    /// `None` moves at random.
    pub limits: Option<Limits>,
    pub random: fastrand::Rng,
}

impl Player for OwnPlayer {
    fn new_game(&mut self) -> anyhow::Result<()> {
        self.engine.forget();
        Ok(())
    }

    fn think(&mut self, game: &Line) -> anyhow::Result<Turn> {
        let started = Instant::now();
        let mv = match &mut self.limits {
            None => self.random.choice(game.position().legal_moves()),
            Some(limits) => {
                limits.seed = self.random.u64(..);
                self.engine.choose(game, limits).map(|choice| choice.mv)
            }
        };
        Ok(Turn {
            mv: mv.context("a game that goes on has a move")?,
            score: None,
            nodes: 0,
            seconds: started.elapsed().as_secs_f64(),
        })
    }
}

/// Plays each opening with each colour, to the end: a weak player does not win every won game.
pub(super) fn play_pairs(
    players: &mut [OwnPlayer; 2],
    openings: &[Line],
) -> anyhow::Result<Vec<Game>> {
    let total = 2 * openings.len();
    let progress = ProgressBar::new(total as u64);
    let play = |number: usize| {
        Referee::new(None).play(&openings[number / 2], players, Side::BOTH[number % 2])
    };
    let games = progress.wrap_iter(0..total).map(play).collect();
    progress.finish_and_clear();
    games
}
