//! `damka puzzles`: fills a puzzle file, a line for each: `RATING FEN MOVE MOVE ...`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use anyhow::{Context, bail};
use indicatif::{ProgressBar, ProgressStyle};

use crate::cli::endgames::EndgameArgs;
use crate::engine::puzzle::{Miner, Puzzle};
use crate::engine::{Engine, atomic_file};
use crate::notation::{read_fen, read_move, write_fen, write_move};
use crate::rules::{Line, Move, Position, Variant};

/// Easy puzzles are far the commonest, so each band of ratings has a quota.
const BAND: u32 = 200;
/// The fewest bands that can fill a file.
const BANDS: usize = 6;
/// Three in twenty of a file's puzzles are rated this or more.
const HARD: u32 = 1800;
/// How many new puzzles a stopped run can lose.
const SAVE_EVERY: usize = 10;
pub(super) const COUNT: usize = 320;
/// With fewer, a search does not confirm a step.
pub(super) const FEWEST_NODES: u64 = 100_000;

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct Args {
    /// The game, such as russian, english or international
    #[arg(long, default_value_t)]
    variant: Variant,
    /// The file. Puzzles already in it are kept, so a stopped run can be started again
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    mining: Mining,
    #[command(flatten)]
    endgames: EndgameArgs,
}

#[derive(Debug, clap::Args)]
pub(super) struct Mining {
    /// How many puzzles the file should hold
    #[arg(long, default_value_t = COUNT)]
    pub count: usize,
    /// Picks the games
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
    /// Nodes for each of the searches that confirm a first move. Later moves get a quarter
    #[arg(long, default_value_t = 200_000, value_parser = clap::value_parser!(u64).range(FEWEST_NODES..))]
    pub nodes: u64,
    /// First confirm and rate the file's puzzles again, and drop those that fail
    #[arg(long)]
    pub recheck: bool,
}

impl Args {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let engine = Engine::new(Arc::new(self.endgames.load(self.variant)));
        self.mining.fill(engine, self.variant, &self.output)
    }
}

impl Mining {
    pub(super) fn fill(
        &self,
        engine: Engine,
        variant: Variant,
        output: &Path,
    ) -> anyhow::Result<()> {
        let path = output.display();
        let text = match fs::read_to_string(output) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => String::new(),
            text => text.with_context(|| format!("cannot read {path}"))?,
        };
        let kept = read(variant, &text).with_context(|| format!("cannot read {path}"))?;
        let seed = self.seed ^ (kept.len() as u64) << 32;
        let mut miner = Miner::new(engine, variant, seed);
        let style = ProgressStyle::with_template("{bar:30} {pos}/{len} puzzles")?;
        let progress = ProgressBar::new(self.count as u64).with_style(style);
        let mut collection = Collection::default();
        let mut dropped = 0;
        let count = self.count.max(kept.len());
        for mut puzzle in kept {
            if self.recheck {
                puzzle.rating = miner.rating(&puzzle.solution);
                if !collection.has_room_for(&puzzle, count) || !miner.confirms(&puzzle, self.nodes)
                {
                    dropped += 1;
                    continue;
                }
            }
            collection.add(puzzle);
            progress.inc(1);
        }
        collection.save(output)?;
        while collection.puzzles.len() < self.count {
            let puzzle = miner.next_candidate(|puzzle| {
                collection.has_room_for(puzzle, self.count) && collection.is_new(puzzle)
            });
            if miner.confirms(&puzzle, self.nodes) {
                collection.add(puzzle);
                progress.inc(1);
                if collection.puzzles.len() % SAVE_EVERY == 0 {
                    collection.save(output)?;
                }
            }
        }
        collection.save(output)?;
        progress.finish_and_clear();
        let all = collection.puzzles.len();
        println!(
            "{all} puzzles, {} combinations, {} rated {HARD} or more, {dropped} dropped",
            all - collection.unforced,
            all - collection.rated_under(HARD),
        );
        Ok(())
    }
}

#[derive(Default)]
struct Collection {
    /// By rating.
    puzzles: Vec<Puzzle>,
    positions: HashSet<Position>,
    /// The same shot among other bystanders is the same puzzle.
    solutions: HashSet<Vec<Move>>,
    /// How many leave the defender a choice.
    unforced: usize,
    /// How many do not begin with a sacrifice.
    plain: usize,
}

impl Collection {
    /// Whether a file of `count` puzzles wants another of this kind.
    fn has_room_for(&self, puzzle: &Puzzle, count: usize) -> bool {
        let floor = puzzle.rating - (puzzle.rating - Puzzle::EASIEST) % BAND;
        let alike = self.rated_under(floor + BAND) - self.rated_under(floor);
        // Easy puzzles come first, and must leave some of each allowance to the hard ones.
        let thirds = if puzzle.rating >= HARD { 3 } else { 2 };
        alike < count.div_ceil(BANDS)
            && (puzzle.rating >= HARD || self.rated_under(HARD) < count - count * 3 / 20)
            && (self.unforced < count / 5 * thirds / 3 || puzzle.is_combination())
            && (self.plain < count / 4 * thirds / 3 || puzzle.begins_with_sacrifice())
            && !puzzle.is_squeeze()
    }

    fn rated_under(&self, rating: u32) -> usize {
        self.puzzles.partition_point(|other| other.rating < rating)
    }

    fn is_new(&self, puzzle: &Puzzle) -> bool {
        let mut positions = puzzle.solution.positions().iter();
        !self.solutions.contains(puzzle.solution.moves())
            && positions.all(|position| !self.positions.contains(position))
    }

    fn add(&mut self, puzzle: Puzzle) {
        self.positions.extend(puzzle.solution.positions());
        self.solutions.insert(puzzle.solution.moves().to_vec());
        self.unforced += usize::from(!puzzle.is_combination());
        self.plain += usize::from(!puzzle.begins_with_sacrifice());
        self.puzzles
            .insert(self.rated_under(puzzle.rating.saturating_add(1)), puzzle);
    }

    fn save(&self, path: &Path) -> anyhow::Result<()> {
        let text: String = self.puzzles.iter().map(write).collect();
        atomic_file::write(path, &[text.as_bytes()])
            .with_context(|| format!("cannot write {}", path.display()))
    }
}

fn write(Puzzle { rating, solution }: &Puzzle) -> String {
    let played = solution.positions().iter().zip(solution.moves());
    let moves: Vec<_> = played
        .map(|(position, &mv)| write_move(position, mv))
        .collect();
    format!(
        "{rating} {} {}\n",
        write_fen(&solution.start()),
        moves.join(" ")
    )
}

fn read(variant: Variant, text: &str) -> anyhow::Result<Vec<Puzzle>> {
    let puzzle = |line: &str| {
        let [rating, fen, moves @ ..] = &line.split_whitespace().collect::<Vec<_>>()[..] else {
            bail!("a puzzle is a rating, a FEN and moves");
        };
        let mut solution = Line::new(read_fen(variant, fen)?);
        for text in moves {
            solution.push(read_move(&solution.position(), text)?)?;
        }
        if solution.len().is_multiple_of(2) {
            bail!("the solver must move first and last");
        }
        let rating = rating.parse::<u32>()?.max(Puzzle::EASIEST);
        Ok(Puzzle { rating, solution })
    };
    let lines = text.trim_start_matches('\u{feff}').lines().zip(1..);
    lines
        .filter(|(line, _)| !line.trim().is_empty())
        .map(|(line, number)| puzzle(line).with_context(|| format!("line {number}")))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Profile;

    #[test]
    fn each_variant_has_legal_and_distinct_puzzles_that_mostly_begin_with_a_sacrifice() {
        for variant in Variant::ALL {
            let text = Profile::of(variant).puzzles;
            let puzzles = read(variant, text).unwrap();
            let sacrifices = puzzles
                .iter()
                .filter(|puzzle| puzzle.begins_with_sacrifice());
            assert!(puzzles.len() >= 300, "{variant}");
            assert!(2 * sacrifices.count() > puzzles.len());
            assert!(
                puzzles
                    .iter()
                    .map(write)
                    .collect::<String>()
                    .lines()
                    .eq(text.lines())
            );
            let mut collection = Collection::default();
            for puzzle in puzzles {
                let (line, solution) = (write(&puzzle), &puzzle.solution);
                assert!(solution.len() >= 3 && solution.len() % 2 == 1, "{line}");
                assert!(solution.start().legal_moves().len() > 1, "{line}");
                assert!(collection.is_new(&puzzle), "{line}");
                collection.add(puzzle);
            }
        }
    }

    #[test]
    fn each_main_game_has_2000_puzzles_with_300_hard_ones_and_four_fifths_combinations() {
        for variant in [Variant::Russian, Variant::English, Variant::International] {
            let puzzles = read(variant, Profile::of(variant).puzzles).unwrap();
            let count = |fits: fn(&Puzzle) -> bool| puzzles.iter().filter(|one| fits(one)).count();
            assert!(puzzles.len() >= 2000, "{variant}");
            assert!(count(|puzzle| puzzle.rating >= HARD) >= 300, "{variant}");
            assert!(
                5 * count(Puzzle::is_combination) >= 4 * puzzles.len(),
                "{variant}"
            );
            assert_eq!(count(Puzzle::is_squeeze), 0, "{variant}");
        }
    }

    #[test]
    fn a_bad_line_is_named() {
        let error = read(Variant::Russian, "\n900 W:Wc3:Bh8 c3-c4").unwrap_err();
        assert_eq!(error.to_string(), "line 2");
    }
}
