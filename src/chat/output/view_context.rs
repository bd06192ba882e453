//! What a view is made from.

use crate::i18n::Language;
use crate::service::Transaction;
use crate::store::messages::Chat;

/// A reader of the store on behalf of one chat.
pub(in crate::chat) struct ViewContext<'a> {
    pub tx: &'a mut Transaction,
    pub chat: &'a Chat,
    pub language: Language,
}
