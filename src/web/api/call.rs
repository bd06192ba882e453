//! What a call is.

use serde::Serialize;
use serde::de::DeserializeOwned;
#[cfg(test)]
use ts_rs::TS as Typed;

use super::error::Result;
use crate::web::context::Context;
use crate::web::people::auth::Viewer;

/// One thing that a screen may ask for. The type's fields are its arguments.
pub(in crate::web) trait Call: DeserializeOwned + Typed + Send + 'static {
    const NAME: &str;
    type Reply: Serialize + Typed + 'static;

    fn answer(
        self,
        cx: &Context,
        viewer: &Viewer,
    ) -> impl Future<Output = Result<Self::Reply>> + Send;
}

/// Takes the list of all calls, to make their routes or the page's types.
pub(in crate::web) trait Api {
    fn add<C: Call>(&mut self);
}

/// In tests, a type that has a TypeScript declaration.
#[cfg(not(test))]
pub(in crate::web) trait Typed {}

#[cfg(not(test))]
impl<T> Typed for T {}
