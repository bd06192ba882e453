//! A certificate with its key, and the span for which it is valid.

use std::sync::Arc;

use jiff::Timestamp;
use rustls::crypto::aws_lc_rs::default_provider;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::sign::CertifiedKey;

#[derive(Clone, Debug)]
pub(in crate::cli::serve) struct Certificate {
    pub(super) key: Arc<CertifiedKey>,
    pub issued: Timestamp,
    pub expires: Timestamp,
}

impl Certificate {
    /// From a private key and its chain, in one text.
    pub(super) fn from_pem(pem: &str) -> anyhow::Result<Self> {
        let chain = CertificateDer::pem_slice_iter(pem.as_bytes()).collect::<Result<_, _>>()?;
        let key = PrivateKeyDer::from_pem_slice(pem.as_bytes())?;
        let key = Arc::new(CertifiedKey::from_der(chain, key, &default_provider())?);
        let (_, parsed) = x509_parser::parse_x509_certificate(key.end_entity_cert()?)?;
        let validity = parsed.validity();
        Ok(Self {
            issued: Timestamp::from_second(validity.not_before.timestamp())?,
            expires: Timestamp::from_second(validity.not_after.timestamp())?,
            key,
        })
    }

    /// With a third of its life left: 30 days of a domain's 90, or two days of an IP address's six.
    pub(super) fn renewal(&self) -> Timestamp {
        self.expires - self.expires.duration_since(self.issued) / 3
    }
}
