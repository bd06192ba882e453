//! Chooses the certificate for a handshake: the site's, or the answer to the authority's challenge.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustls::ServerConfig;
use rustls::crypto::aws_lc_rs::default_provider;
use rustls::server::{ClientHello, ResolvesServerCert};
use rustls::sign::CertifiedKey;
use tokio_rustls::TlsAcceptor;

use super::certificate::Certificate;

/// What the authority asks for in a TLS-ALPN-01 challenge (RFC 8737).
const ACME_PROTOCOL: &[u8] = b"acme-tls/1";

#[derive(Debug, Default)]
pub(in crate::cli::serve) struct Resolver(Mutex<Served>);

#[derive(Debug, Default)]
pub(super) struct Served {
    pub site: Option<Certificate>,
    pub challenge: Option<Arc<CertifiedKey>>,
}

impl Resolver {
    pub(super) fn served(&self) -> MutexGuard<'_, Served> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(in crate::cli::serve) fn certificate(&self) -> Option<Certificate> {
        self.served().site.clone()
    }

    pub(super) fn acceptor(self: Arc<Self>) -> TlsAcceptor {
        let mut config = ServerConfig::builder_with_provider(default_provider().into())
            .with_safe_default_protocol_versions()
            .expect("the provider has every version")
            .with_no_client_auth()
            .with_cert_resolver(self);
        config.alpn_protocols = vec![b"http/1.1".into(), ACME_PROTOCOL.into()];
        Arc::new(config).into()
    }
}

impl ResolvesServerCert for Resolver {
    fn resolve(&self, hello: ClientHello<'_>) -> Option<Arc<CertifiedKey>> {
        let served = self.served();
        match hello.alpn().is_some_and(|all| all.eq([ACME_PROTOCOL])) {
            true => served.challenge.clone(),
            false => served.site.as_ref().map(|site| Arc::clone(&site.key)),
        }
    }
}
