//! What a view is made from.

use crate::i18n::Language;
use crate::service::{Reader, Transaction};
use crate::store::messages::Chat;

/// A reader of the store on behalf of one chat.
pub(in crate::chat) struct ViewContext<'a> {
    pub tx: &'a mut Transaction,
    pub chat: &'a Chat,
    /// The chat, as the service knows it.
    pub reader: Reader,
    pub language: Language,
}
