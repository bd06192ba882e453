//! Signing short texts, so that the bot knows its own when they come back.

use std::fmt::Display;

use aws_lc_rs::hmac;
use subtle::ConstantTimeEq;

/// Half of the hash, so that a code fits the 64 characters of a Telegram deep link.
const SIGNATURE_BYTES: usize = 16;

#[derive(Clone)]
pub(crate) struct Signer(hmac::Key);

impl Signer {
    pub(super) fn new(secret: &str) -> Self {
        Self(hmac::Key::new(hmac::HMAC_SHA256, secret.as_bytes()))
    }

    /// The purpose is signed too, so that one kind of text cannot pass for another.
    pub(in crate::service) fn sign(&self, purpose: &str, claim: impl Display) -> String {
        let tag = hmac::sign(&self.0, format!("{purpose}:{claim}").as_bytes());
        format!("{claim}-{}", hex::encode(&tag.as_ref()[..SIGNATURE_BYTES]))
    }

    pub(in crate::service) fn verify<'a>(&self, purpose: &str, signed: &'a str) -> Option<&'a str> {
        let (claim, _) = signed.rsplit_once('-')?;
        let expected = self.sign(purpose, claim);
        bool::from(expected.as_bytes().ct_eq(signed.as_bytes())).then_some(claim)
    }
}
