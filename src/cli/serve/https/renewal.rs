//! When a certificate is ordered: at once if there is none, before it expires, and after a failure.

use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBuilder};
use jiff::{SignedDuration, Timestamp};

use super::acme;
use super::certificate::Certificate;
use super::resolver::Resolver;
use super::settings::Config;
use super::storage::Attempts;

/// Let's Encrypt allows a name five failed orders in an hour.
const ORDERS_AN_HOUR: usize = 4;
const HOUR: i64 = 60 * 60;
const BACKOFF: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_mins(1))
    .with_factor(4.0)
    .with_max_delay(Duration::from_hours(6))
    .without_max_times();

/// Never ends: the chat goes on whatever becomes of the certificate.
pub(super) async fn keep_valid(config: Config, resolver: &Resolver) {
    let host = &config.host;
    match config.storage.certificate() {
        Ok(stored) => resolver.served().site = stored,
        Err(error) => tracing::warn!("ordering a new certificate, since {error:#}"),
    }
    loop {
        if let Some(certificate) = resolver.certificate() {
            let expires = certificate.expires;
            tracing::info!("the certificate for {host} is valid until {expires}");
            sleep_until(certificate.renewal()).await;
        }
        for pause in BACKOFF.build() {
            let Err(error) = renew(&config, resolver).await else {
                break;
            };
            let minutes = pause.as_secs() / 60;
            tracing::error!("no new certificate for {host}: {error:#}. Next try in {minutes} min");
            tokio::time::sleep(pause).await;
        }
    }
}

async fn renew(config: &Config, resolver: &Resolver) -> anyhow::Result<()> {
    let mut attempts = config.storage.attempts()?;
    if let Some(allowed) = held_until(&attempts, Timestamp::now()) {
        tracing::warn!(
            "the next order of a certificate waits until {allowed}, to stay within the authority's limits"
        );
        sleep_until(allowed).await;
    }
    attempts.times.push(Timestamp::now().as_second());
    let outdated = attempts.times.len().saturating_sub(ORDERS_AN_HOUR);
    attempts.times.drain(..outdated);
    // This also shows, before the authority spends one, that a certificate can be stored.
    config.storage.save_attempts(&attempts)?;

    let ordered = acme::order(config, resolver).await;
    attempts.failure = ordered.as_ref().err().map(|error| format!("{error:#}"));
    if let Ok(pem) = &ordered {
        resolver.served().site = Some(Certificate::from_pem(pem)?);
        config.storage.save_certificate(pem)?;
    }
    config.storage.save_attempts(&attempts)?;
    ordered.map(drop)
}

/// When the next order may begin, if not now.
fn held_until(attempts: &Attempts, now: Timestamp) -> Option<Timestamp> {
    let oldest = attempts.times.iter().nth_back(ORDERS_AN_HOUR - 1)?;
    // A time in the future was written by a clock that has since been put back.
    let free = Timestamp::from_second(now.as_second().min(*oldest) + HOUR).ok()?;
    (free > now).then_some(free)
}

/// Looks at the system's clock every hour, since a timer stands still while a machine is suspended.
async fn sleep_until(time: Timestamp) {
    loop {
        let left = (time.duration_since(Timestamp::now())).min(SignedDuration::from_secs(HOUR));
        match Duration::try_from(left) {
            Ok(left) => tokio::time::sleep(left).await,
            Err(_) => return,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fifth_order_waits_until_the_first_is_an_hour_old() {
        let held = |times: &[i64], now| {
            let attempts = Attempts {
                times: times.into(),
                failure: None,
            };
            held_until(&attempts, Timestamp::from_second(now).unwrap()).map(Timestamp::as_second)
        };
        assert_eq!(held(&[100, 110, 120], 130), None);
        assert_eq!(held(&[100, 110, 120, 130], 140), Some(3700));
        assert_eq!(held(&[100, 110, 120, 130], 3700), None);
        assert_eq!(held(&[90_000; 4], 140), Some(3740));
    }
}
