//! The real binary, and what Linux says that it uses.

use std::path::Path;
use std::process::{Child, Command};
use std::time::Duration;

use anyhow::Result;

use crate::telegram::{TOKEN, Telegram};

/// `/proc` counts time in hundredths of a second.
const TICK: Duration = Duration::from_millis(10);

/// Dropping it kills it, so every start is a start after a crash.
pub struct Bot(Child);

impl Bot {
    pub fn start(
        binary: &Path,
        telegram: &Telegram,
        database: &str,
        dir: &Path,
        settings: &[(&str, &str)],
    ) -> Result<Self> {
        let child = Command::new(binary)
            .current_dir(dir)
            .env_clear()
            .envs([
                ("TELEGRAM_TOKEN", TOKEN),
                ("TELEGRAM_API_URL", &telegram.url),
                ("DATABASE_URL", database),
                ("HTTP_ADDR", "127.0.0.1:0"),
                ("RATE_LIMITS", "off"),
                ("ENDGAME_PIECES", "0"),
                ("BACKUP_DAYS", "0"),
                ("RUST_LOG", "warn"),
            ])
            .envs(settings.iter().copied())
            .spawn()?;
        Ok(Self(child))
    }

    fn about(&self, file: &str) -> Option<String> {
        std::fs::read_to_string(format!("/proc/{}/{file}", self.0.id())).ok()
    }

    pub fn processor_time(&self) -> Option<Duration> {
        let stat = self.about("stat")?;
        let user_and_system = stat.rsplit(')').next()?.split_whitespace().skip(11).take(2);
        let ticks: Option<u32> = user_and_system.map(|n| n.parse::<u32>().ok()).sum();
        Some(TICK * ticks?)
    }

    /// The most that has been resident at once.
    pub fn megabytes(&self) -> Option<f64> {
        let status = self.about("status")?;
        let kibibytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
        Some(kibibytes.parse::<f64>().ok()? * 1024.0 / 1e6)
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
