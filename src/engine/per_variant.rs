//! A value for each variant, made when it is first needed.

use std::sync::OnceLock;

use crate::rules::Variant;

pub(super) struct PerVariant<T>([OnceLock<T>; Variant::ALL.len()]);

impl<T> PerVariant<T> {
    pub(super) const fn new() -> Self {
        Self([const { OnceLock::new() }; _])
    }

    pub(super) fn get_or_init(&self, variant: Variant, make: impl FnOnce() -> T) -> &T {
        self.0[variant as usize].get_or_init(make)
    }
}
