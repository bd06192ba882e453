//! Text and buttons in Telegram's form.
//!
//! Formatting goes as entities beside the text, not as markup in it, so there is nothing to escape.

use teloxide::types::{
    InlineKeyboardButton, InlineKeyboardMarkup, LinkPreviewOptions, Me, MessageEntity,
    MessageEntityKind, WebAppInfo,
};
use url::Url;

use crate::chat::{Button, ChatKind, Span, Text};
use crate::game::Subject;
use crate::outbox::Message;
use crate::service::people::links::{BoardLinks, START_PREFIX};

// Telegram counts in UTF-16 units.
pub(super) const LONGEST_TEXT: usize = 4096;
pub(super) const LONGEST_CAPTION: usize = 1024;

/// A name that looks like an address must not unfold into a page.
pub(super) const NO_PREVIEW: LinkPreviewOptions = LinkPreviewOptions {
    is_disabled: true,
    url: None,
    prefer_small_media: false,
    prefer_large_media: false,
    show_above_text: false,
};

#[derive(Clone, Debug, Default)]
pub(super) struct Layout {
    pub text: String,
    pub entities: Vec<MessageEntity>,
}

fn units(text: &str) -> usize {
    text.encode_utf16().count()
}

/// The text, or as much of it as fits with an ellipsis.
pub(super) fn clip(text: &str, most: usize) -> String {
    if units(text) <= most {
        return text.to_owned();
    }
    let mut used = 0;
    let fits = |letter: &char| {
        used += letter.len_utf16();
        used < most
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

impl Layout {
    pub(super) fn new(text: &Text, me: &Me) -> Self {
        let mut layout = Self::default();
        for span in &text.0 {
            match span {
                Span::Plain(text) => layout.push(text, None),
                Span::Bold(text) => layout.push(text, Some(MessageEntityKind::Bold)),
                Span::Code(text) => layout.push(text, Some(MessageEntityKind::Code)),
                Span::Mention { name, account } => {
                    let url = Url::parse_with_params("tg://user", [("id", account)]).ok();
                    layout.push(name, url.map(|url| MessageEntityKind::TextLink { url }));
                }
                // As code, a tap copies it. As plain text, a tap would send it with no arguments.
                Span::Command(command) => {
                    layout.push(
                        &format!("{command}{}", me.mention()),
                        Some(MessageEntityKind::Code),
                    );
                }
                Span::Invitation(code) => layout.push(&invitation(code, me), None),
            }
        }
        layout
    }

    /// Makes the text the caption of a board in monospace.
    pub(super) fn put_below(&mut self, board: &str) {
        let length = units(board);
        for entity in &mut self.entities {
            entity.offset += length + 1;
        }
        self.entities.insert(0, MessageEntity::pre(None, 0, length));
        self.text = format!("{board}\n{}", self.text);
    }

    pub(super) fn within(mut self, most: usize) -> Self {
        self.text = clip(&self.text, most);
        let end = units(&self.text);
        self.entities.retain_mut(|entity| {
            entity.length = entity.length.min(end.saturating_sub(entity.offset));
            entity.length > 0
        });
        self
    }

    fn push(&mut self, text: &str, kind: Option<MessageEntityKind>) {
        let entity = kind.map(|kind| MessageEntity::new(kind, units(&self.text), units(text)));
        self.entities.extend(entity);
        self.text.push_str(text);
    }
}

/// A button that cannot work here is left out, and so is a row that this empties.
pub(super) fn keyboard(
    message: &Message,
    me: &Me,
    links: Option<&BoardLinks>,
    kind: ChatKind,
) -> InlineKeyboardMarkup {
    let key = |button: &Button| {
        if let Some(subject) = button.live_board() {
            live_board_key(button, subject, links?, me, kind)
        } else if button.opens_home() {
            home_key(button, links?, me, kind)
        } else if let Some(code) = button.shares() {
            share_key(button, &code, &message.text, me)
        } else {
            Some(callback_key(button))
        }
    };
    let rows = (message.buttons.iter()).map(|row| row.iter().filter_map(key).collect::<Vec<_>>());
    InlineKeyboardMarkup::new(rows.filter(|row| !row.is_empty()))
}

pub(super) fn callback_key(button: &Button) -> InlineKeyboardButton {
    InlineKeyboardButton::callback(&button.label, &button.data)
}

fn invitation(code: &str, me: &Me) -> String {
    format!("{}?start={code}", me.tme_url())
}

/// Opens Telegram's list of chats, to send an invitation with the first paragraph of its message.
fn share_key(button: &Button, code: &str, text: &Text, me: &Me) -> Option<InlineKeyboardButton> {
    let whole = Layout::new(text, me).text;
    let terms = whole.split("\n\n").next().unwrap_or_default();
    let fields = [("url", &*invitation(code, me)), ("text", terms)];
    let mut url = Url::parse_with_params("https://t.me/share/url", fields).ok()?;
    // Some of Telegram's apps do not read a plus as a space.
    let query = url.query()?.replace('+', "%20");
    url.set_query(Some(&query));
    Some(InlineKeyboardButton::url(&button.label, url))
}

/// Only a private chat takes a `web_app` button. From any other, a link opens the bot's main Mini
/// App or, if it has none, the private chat.
fn live_board_key(
    button: &Button,
    subject: Subject,
    links: &BoardLinks,
    me: &Me,
    kind: ChatKind,
) -> Option<InlineKeyboardButton> {
    if kind == ChatKind::Private {
        let url = links.page(subject).parse().ok()?;
        return Some(InlineKeyboardButton::web_app(
            &button.label,
            WebAppInfo { url },
        ));
    }
    let (mut url, code) = (me.tme_url(), links.signer.code(subject));
    url.set_query(Some(&match me.has_main_web_app {
        true => format!("startapp={code}"),
        false => format!("start={START_PREFIX}{code}"),
    }));
    Some(InlineKeyboardButton::url(&button.label, url))
}

/// From a group, only the bot's main Mini App can be opened.
fn home_key(
    button: &Button,
    links: &BoardLinks,
    me: &Me,
    kind: ChatKind,
) -> Option<InlineKeyboardButton> {
    if kind == ChatKind::Private {
        let url = links.home().parse().ok()?;
        return Some(InlineKeyboardButton::web_app(
            &button.label,
            WebAppInfo { url },
        ));
    }
    let mut url = me.tme_url();
    url.set_query(Some("startapp"));
    (me.has_main_web_app).then(|| InlineKeyboardButton::url(&button.label, url))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_text_is_cut_between_letters_and_keeps_its_entities_inside() {
        let mut layout = Layout::default();
        for part in ["🏆я", "😀😀😀", "cut off"] {
            layout.push(part, Some(MessageEntityKind::Bold));
        }
        let layout = layout.within(7);
        assert_eq!(layout.text, "🏆я😀…");
        assert_eq!(
            layout.entities,
            [MessageEntity::bold(0, 3), MessageEntity::bold(3, 3)]
        );
    }
}
