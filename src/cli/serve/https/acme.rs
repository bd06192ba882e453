//! One order of a certificate (RFC 8555), proved on the HTTPS port itself.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow};
use instant_acme::{
    Account, AuthorizationStatus, ChallengeType, Error, Identifier, NewAccount, NewOrder, Order,
    OrderStatus, RetryPolicy,
};
use rcgen::{CertificateParams, CustomExtension, KeyPair};
use rustls::crypto::aws_lc_rs::sign::any_supported_type;
use rustls::pki_types::PrivateKeyDer;
use rustls::sign::CertifiedKey;
use url::Host;

use super::resolver::Resolver;
use super::settings::Config;

const POLLING: RetryPolicy = RetryPolicy::new().timeout(Duration::from_mins(2));
const LONGEST_ORDER: Duration = Duration::from_mins(5);
/// The only profile under which Let's Encrypt certifies an IP address.
const SHORT_LIVED: &str = "shortlived";

/// A new private key and its chain, as PEM. An error says what the operator can mend.
pub(super) async fn order(config: &Config, resolver: &Resolver) -> anyhow::Result<String> {
    let ordered = tokio::time::timeout(LONGEST_ORDER, place(config, resolver)).await;
    resolver.served().challenge = None;
    let error = match ordered.unwrap_or_else(|_| Err(Error::Timeout(None).into())) {
        Ok(pem) => return Ok(pem),
        Err(error) => error,
    };
    let kind = match error.downcast_ref() {
        Some(Error::Api(problem)) => problem.r#type.as_deref(),
        Some(_) => None,
        None => return Err(error),
    };
    let host = &config.host;
    let advice = match kind.and_then(|urn| urn.rsplit(':').next()) {
        None => "Check the network, and ACME_URL and ACME_ROOT if they are set".into(),
        Some("dns") => format!("Point the name {host} at this server"),
        Some("caa") => format!("Allow this authority in the CAA records of {host}"),
        Some("connection" | "tls" | "unauthorized" | "incorrectResponse") => format!(
            "Port 443 of {host} must lead straight to HTTPS_ADDR: check the address, the firewall, and that no proxy stands between"
        ),
        Some("rejectedIdentifier" | "unsupportedIdentifier" | "malformed") => {
            "Set PUBLIC_URL to a public domain or a public IP address".into()
        }
        Some("accountDoesNotExist") => {
            config.storage.save_account(None)?;
            "The next try opens a new account".into()
        }
        Some(_) => "This usually passes by itself".into(),
    };
    Err(anyhow!("{error:#}. {advice}"))
}

async fn place(config: &Config, resolver: &Resolver) -> anyhow::Result<String> {
    let account = account(config).await?;
    let (identifier, name) = match &config.host {
        Host::Domain(name) => (Identifier::Dns(name.clone()), name.clone()),
        &Host::Ipv4(ip) => (Identifier::Ip(ip.into()), ip.to_string()),
        &Host::Ipv6(ip) => (Identifier::Ip(ip.into()), ip.to_string()),
    };
    let is_short_lived = matches!(identifier, Identifier::Ip(_))
        && account
            .profiles()
            .any(|offered| offered.name == SHORT_LIVED);
    let identifiers = [identifier];
    let mut wanted = NewOrder::new(&identifiers);
    if is_short_lived {
        wanted = wanted.profile(SHORT_LIVED);
    }
    let mut order = account.new_order(&wanted).await?;

    let mut authorizations = order.authorizations();
    while let Some(mut authorization) = authorizations.next().await.transpose()? {
        if authorization.status == AuthorizationStatus::Pending {
            let mut challenge = (authorization.challenge(ChallengeType::TlsAlpn01)).context(
                "the authority offers no TLS-ALPN-01 challenge. Choose another ACME_URL",
            )?;
            let digest = challenge.key_authorization().digest().as_ref().to_vec();
            resolver.served().challenge = Some(answer(&name, &digest)?);
            challenge.set_ready().await?;
        }
    }
    if !matches!(order.poll_ready(&POLLING).await, Ok(OrderStatus::Ready)) {
        return Err(refusal(&mut order).await?.into());
    }
    let key = order.finalize().await?;
    Ok(key + &order.poll_certificate(&POLLING).await?)
}

async fn account(config: &Config) -> anyhow::Result<Account> {
    let builder = match &config.root {
        Some(root) => Account::builder_with_root(root)?,
        None => Account::builder()?,
    };
    if let Some(credentials) = config.storage.account()? {
        return Ok(builder.from_credentials(credentials).await?);
    }
    let new = NewAccount {
        contact: &[],
        terms_of_service_agreed: true,
        only_return_existing: false,
    };
    let (account, credentials) = (builder.create(&new, config.directory.to_string(), None)).await?;
    config.storage.save_account(Some(&credentials))?;
    Ok(account)
}

/// The self-signed certificate that shows the authority a challenge's digest.
fn answer(name: &str, digest: &[u8]) -> anyhow::Result<Arc<CertifiedKey>> {
    let key = KeyPair::generate()?;
    let mut params = CertificateParams::new([name.to_owned()])?;
    params.custom_extensions = vec![CustomExtension::new_acme_identifier(digest)];
    let chain = vec![params.self_signed(&key)?.into()];
    let key = any_supported_type(&PrivateKeyDer::Pkcs8(key.serialize_der().into()))?;
    Ok(Arc::new(CertifiedKey::new(chain, key)))
}

/// Why an order is not ready. The cause stands with the challenge that failed, not with the order.
async fn refusal(order: &mut Order) -> Result<Error, Error> {
    let of_the_order = order.state().error.clone();
    let mut authorizations = order.authorizations();
    while let Some(mut authorization) = authorizations.next().await.transpose()? {
        let challenges = &authorization.refresh().await?.challenges;
        if let Some(problem) = challenges.iter().find_map(|one| one.error.clone()) {
            return Ok(problem.into());
        }
    }
    Ok(of_the_order.map_or(Error::Timeout(None), Error::Api))
}
