//! What `damka doctor` says about HTTPS. It reads the stored files, and asks the authority nothing.

use std::net::ToSocketAddrs;

use jiff::Timestamp;
use url::Host;

use super::settings::Config;
use crate::platform::Finding;
use crate::platform::Severity::{Advice, Broken, Fine};

pub(in crate::cli) fn diagnose(config: &Config) -> Finding {
    examine(config).unwrap_or_else(|error| Finding {
        level: Broken,
        text: format!("{error:#}"),
    })
}

fn examine(config: &Config) -> anyhow::Result<Finding> {
    let (host, now) = (&config.host, Timestamp::now());
    if let Host::Domain(name) = host {
        anyhow::ensure!(
            (name.as_str(), 0).to_socket_addrs().is_ok(),
            "the name {name} leads nowhere. Point it at this server, or put the server's public IP address in PUBLIC_URL"
        );
    }
    let certificate = config.storage.certificate()?;
    let state = match &certificate {
        None => format!("there is no certificate for {host} yet"),
        Some(certificate) => format!(
            "the certificate for {host} is {} days old, and valid until {}",
            now.duration_since(certificate.issued).as_hours() / 24,
            certificate.expires
        ),
    };
    let is_fresh = certificate.is_some_and(|certificate| now < certificate.renewal());
    let (level, text) = match config.storage.attempts()?.failure {
        _ if is_fresh => (Fine, state),
        Some(failure) => (Broken, format!("{state}. The last order failed: {failure}")),
        None => (Advice, format!("{state}. The running bot orders one")),
    };
    Ok(Finding { level, text })
}
