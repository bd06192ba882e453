//! HTTPS with no proxy: Damka gets, keeps and renews its own certificate by ACME.

mod acme;
mod certificate;
mod doctor;
mod renewal;
mod resolver;
mod server;
mod settings;
mod storage;

pub(in crate::cli) use self::doctor::diagnose;
pub(super) use self::resolver::Resolver;
pub(super) use self::server::{listen, serve};
pub(super) use self::settings::{Config, HttpsArgs};
