//! The browser chat.

use super::{Adapter, Wiring};

pub(crate) fn adapter(_: &Wiring) -> anyhow::Result<Adapter> {
    anyhow::bail!("this build has no browser chat")
}
