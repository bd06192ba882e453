//! A small text file, worded and ready to be sent to a chat or downloaded in the app.

pub(crate) struct Document {
    /// ASCII, with its extension. It stands in an address and in an HTTP header as it is.
    pub name: String,
    pub text: String,
}
