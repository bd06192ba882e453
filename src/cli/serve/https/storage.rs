//! The files under `CERTIFICATE_DIR`. Each authority has a folder, so a trial one's are never used
//! for the real one.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::Context;
use instant_acme::AccountCredentials;
use serde::{Deserialize, Serialize};
use url::Host;

use super::certificate::Certificate;
use crate::cli::private_file;

pub(super) struct Storage {
    account: PathBuf,
    certificate: PathBuf,
    attempts: PathBuf,
}

/// It is kept on disk so that a bot that restarts in a loop stays within the authority's limits.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Attempts {
    /// When the latest orders began, oldest first, in Unix seconds.
    pub times: Vec<i64>,
    /// Why the last one failed, if it did.
    pub failure: Option<String>,
}

impl Storage {
    pub(super) fn new(dir: &Path, authority: &Host, host: &Host) -> Self {
        // Windows allows no colon in a name, and an IPv6 address has several.
        let name = |host: &Host| host.to_string().replace(':', "_");
        let folder = dir.join(name(authority));
        Self {
            account: folder.join("account.json"),
            certificate: folder.join(name(host) + ".pem"),
            attempts: folder.join(name(host) + ".attempts.json"),
        }
    }

    pub(super) fn account(&self) -> anyhow::Result<Option<AccountCredentials>> {
        read(&self.account, |text| Ok(serde_json::from_str(text)?))
    }

    /// `None` forgets the account, so that the next order opens a new one.
    pub(super) fn save_account(&self, account: Option<&AccountCredentials>) -> anyhow::Result<()> {
        match account {
            Some(account) => private_file::write(&self.account, &serde_json::to_string(account)?),
            None => Ok(std::fs::remove_file(&self.account)?),
        }
    }

    pub(super) fn certificate(&self) -> anyhow::Result<Option<Certificate>> {
        read(&self.certificate, Certificate::from_pem)
    }

    pub(super) fn save_certificate(&self, pem: &str) -> anyhow::Result<()> {
        private_file::write(&self.certificate, pem)
    }

    pub(super) fn attempts(&self) -> anyhow::Result<Attempts> {
        let attempts = read(&self.attempts, |text| Ok(serde_json::from_str(text)?))?;
        Ok(attempts.unwrap_or_default())
    }

    pub(super) fn save_attempts(&self, attempts: &Attempts) -> anyhow::Result<()> {
        private_file::write(&self.attempts, &serde_json::to_string(attempts)?)
            .context("set CERTIFICATE_DIR to a folder that this user may write")
    }
}

fn read<T>(path: &Path, parse: impl Fn(&str) -> anyhow::Result<T>) -> anyhow::Result<Option<T>> {
    let name = path.display();
    let text = match std::fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        text => text.with_context(|| format!("cannot read {name}. Check CERTIFICATE_DIR"))?,
    };
    let value = parse(&text).with_context(|| format!("{name} is damaged. Delete it"))?;
    Ok(Some(value))
}
