//! A training run on disk: `samples`, which only grows, and `state`, which is replaced whole.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use super::Plan;
use super::sample::Sample;
use super::start::first_weights;
use crate::engine::atomic_file;
use crate::engine::evaluation::weights::{Shape, Weights};

/// How far a run has come.
pub(super) struct Progress {
    /// What the run started from. The program that resumes it may have been built with others.
    pub first_weights: Weights<i16>,
    pub weights: Weights<i16>,
    pub samples: Vec<Sample>,
}

pub(super) struct Checkpoint {
    samples: File,
    state: PathBuf,
    /// The state opens with this. The number of samples, the first weights and the latest follow.
    plan: Vec<u8>,
}

impl Checkpoint {
    /// A folder that holds no run starts one.
    pub(super) fn open(dir: &Path, plan: Plan) -> io::Result<(Self, Progress)> {
        fs::create_dir_all(dir)?;
        let mut options = File::options();
        options.read(true).write(true).create(true).truncate(false);
        let mut checkpoint = Self {
            samples: options.open(dir.join("samples"))?,
            state: dir.join("state"),
            plan: serde_json::to_vec(&plan)?,
        };
        let mut progress = Progress {
            first_weights: first_weights(plan),
            weights: first_weights(plan),
            samples: Vec::new(),
        };
        let state = match fs::read(&checkpoint.state) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                return Ok((checkpoint, progress));
            }
            state => state?,
        };
        let parts = || {
            let (count, weights) = state
                .strip_prefix(&checkpoint.plan[..])?
                .split_first_chunk()?;
            let (first, latest) = weights.split_at(weights.len() / 2);
            let read = |bytes| Weights::from_bytes(plan.variant, bytes);
            Some((count, read(first)?, read(latest)?))
        };
        let count;
        (count, progress.first_weights, progress.weights) =
            parts().ok_or_else(|| io::Error::other("it holds a run with other settings"))?;
        let count = u64::from_le_bytes(*count);
        if count > checkpoint.samples.metadata()?.len() / size_of::<Sample>() as u64 {
            return Err(io::Error::other("its samples are cut short"));
        }
        progress.samples = bytemuck::zeroed_vec(count as usize);
        (checkpoint.samples).read_exact(bytemuck::cast_slice_mut(&mut progress.samples))?;
        Ok((checkpoint, progress))
    }

    /// The first `saved` samples are on disk already.
    pub(super) fn save(&mut self, progress: &Progress, saved: usize) -> io::Result<()> {
        let (old, new) = progress.samples.split_at(saved);
        (self.samples).seek(io::SeekFrom::Start(size_of_val(old) as u64))?;
        self.samples.write_all(bytemuck::cast_slice(new))?;
        let count = (progress.samples.len() as u64).to_le_bytes();
        let [first, latest] = [&progress.first_weights, &progress.weights]
            .map(|weights| weights.to_bytes_as(Shape::FULL));
        atomic_file::write(&self.state, &[&self.plan, &count, &first, &latest])
    }
}
