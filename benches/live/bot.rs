//! The real binary, with its live board on.

use std::net::{SocketAddr, TcpListener};
use std::path::Path;
use std::process::{Child, Command};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tokio::net::TcpStream;

use crate::database::Database;
use crate::telegram::{TOKEN, Telegram};

/// Dropping it kills it.
pub struct Bot {
    child: Child,
    pub address: SocketAddr,
}

impl Bot {
    pub async fn start(binary: &Path, telegram: &Telegram, database: &Database) -> Result<Self> {
        let address = TcpListener::bind("127.0.0.1:0")?.local_addr()?;
        let child = Command::new(binary)
            .current_dir(&database.dir)
            .env_clear()
            .envs([
                ("TELEGRAM_TOKEN", TOKEN),
                ("TELEGRAM_API_URL", &telegram.url),
                ("DATABASE_URL", &database.url),
                ("HTTP_ADDR", &address.to_string()),
                ("PUBLIC_URL", &format!("http://{address}")),
                ("MAX_SOCKETS", "1000000"),
                ("RATE_LIMITS", "off"),
                ("ENDGAME_PIECES", "0"),
                ("RUST_LOG", "warn"),
            ])
            .spawn()?;
        let mut bot = Self { child, address };
        while TcpStream::connect(address).await.is_err() {
            ensure!(bot.child.try_wait()?.is_none(), "the bot did not start");
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        // Its workers start after it listens, and their memory is not the sockets'.
        tokio::time::sleep(Duration::from_secs(1)).await;
        Ok(bot)
    }

    pub fn resident_bytes(&self) -> Result<u64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id()))?;
        let (_, rest) = status.split_once("VmRSS:").context("no VmRSS")?;
        let kibibytes: u64 = rest.split_whitespace().next().unwrap_or_default().parse()?;
        Ok(kibibytes * 1024)
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
