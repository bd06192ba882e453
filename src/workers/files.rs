//! The work behind an uploaded file: it is downloaded, read, and stored a part at a time.

use std::time::Instant;

use super::WorkerContext;
use super::job_error::JobError;
use crate::game::Origin;
use crate::model::Job;
use crate::priority::{Priority, ThreadPool};
use crate::service::study::uploads::{Contents, Upload};
use crate::service::{JobOutcome, jobs};

/// Files up to this size have a thread of their own, so that they never wait for a large file.
const SMALL_FILE: usize = 128 << 10;

pub(super) struct FileReader {
    context: WorkerContext,
    small: ThreadPool,
    large: ThreadPool,
}

impl FileReader {
    pub(super) fn new(context: &WorkerContext) -> Self {
        Self {
            context: context.clone(),
            small: ThreadPool::in_background("small files"),
            large: ThreadPool::in_background("large files"),
        }
    }

    pub(super) async fn read(
        &self,
        job: &Job,
        handle: &str,
        origin: Origin,
    ) -> Result<(), JobError> {
        let service = &self.context.service;
        let bytes = self.context.files.download(origin, handle).await?;
        let thread = if bytes.len() <= SMALL_FILE {
            &self.small
        } else {
            &self.large
        };
        let reading = thread.run(Priority::Answer, move || {
            let started = Instant::now();
            (Contents::read(&bytes), started.elapsed())
        });
        let (read, took) = reading.await.ok_or(JobError::Panicked)?;
        self.context.metrics.engine_worked("file", took);

        let resume = async || jobs::resume(service, job).await?.ok_or(JobError::NotOurs);
        let mut tx = resume().await?;
        let outcome = match read {
            Err(error) => JobOutcome::Unreadable(error),
            Ok(contents) => {
                let mut upload = Upload::begin(&mut tx, contents, origin, Some(job)).await?;
                while upload.store_part(&mut tx).await? {
                    tx.commit().await?;
                    let next = jobs::resume_at(service, job, Priority::Background).await?;
                    tx = next.ok_or(JobError::NotOurs)?;
                }
                JobOutcome::Opened(upload.finish(&mut tx, job.player).await?)
            }
        };
        jobs::finish(&mut tx, job, &outcome).await?;
        Ok(tx.commit().await?)
    }
}
