//! `HTTPS_ADDR`, and the settings of the certificate's authority.

use std::path::PathBuf;

use anyhow::{Context, ensure};
use url::{Host, Url};

use super::storage::Storage;

#[derive(Clone, Debug, clap::Args)]
#[group(skip)]
pub(in crate::cli) struct HttpsArgs {
    /// Serves the app and the webhooks here, usually 0.0.0.0:443, with a certificate for PUBLIC_URL. Setting it accepts the authority's terms
    #[arg(long, env, value_name = "HOST:PORT")]
    https_addr: Option<String>,
    /// The directory of the certificate's authority
    #[arg(
        long,
        env,
        value_name = "URL",
        default_value = "https://acme-v02.api.letsencrypt.org/directory"
    )]
    acme_url: Url,
    /// A PEM certificate to trust for ACME_URL, in place of the system's
    #[arg(long, env, value_name = "FILE")]
    acme_root: Option<PathBuf>,
    /// Where the certificate and its keys are kept
    #[arg(long, env, value_name = "DIR", default_value = "certificates")]
    certificate_dir: PathBuf,
}

pub(in crate::cli) struct Config {
    pub(in crate::cli) address: String,
    /// What the certificate is for.
    pub(super) host: Host,
    pub(super) directory: Url,
    pub(super) root: Option<PathBuf>,
    pub(super) storage: Storage,
}

impl HttpsArgs {
    pub(in crate::cli) fn address(&self) -> Option<&str> {
        self.https_addr.as_deref().filter(|text| !text.is_empty())
    }

    /// Nothing, if HTTPS is left to a proxy.
    pub(in crate::cli::serve) fn config(
        &self,
        site: Option<Url>,
    ) -> anyhow::Result<Option<Config>> {
        let Some(address) = self.address().map(String::from) else {
            return Ok(None);
        };
        let site = site.filter(|url| url.scheme() == "https").context(
            "HTTPS_ADDR needs PUBLIC_URL, such as https://damka.example.com or https://203.0.113.7",
        )?;
        ensure!(
            site.path() == "/",
            "with HTTPS_ADDR, PUBLIC_URL must have no path after its host"
        );
        let authority = (self.acme_url.host()).filter(|_| self.acme_url.scheme() == "https");
        let authority = authority.context("ACME_URL must begin with https://")?;
        let host = site.host().expect("an https address has a host").to_owned();
        Ok(Some(Config {
            address,
            storage: Storage::new(&self.certificate_dir, &authority.to_owned(), &host),
            host,
            directory: self.acme_url.clone(),
            root: self.acme_root.clone(),
        }))
    }
}
