//! Formatted text with no markup in it. Each platform escapes it in its own way, so that nothing
//! a person wrote can become formatting.

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Span {
    Plain(String),
    Bold(String),
    /// Something to copy: a FEN, a command.
    Code(String),
    /// A name that should get its owner's attention, where that is allowed.
    Mention {
        name: String,
        account: String,
    },
    /// The platform's easiest way to join the challenge with this code, such as a link.
    Invitation(String),
    /// A command such as `/move`, in the form that is sure to reach this bot and no other.
    Command(String),
}

impl From<String> for Span {
    fn from(text: String) -> Self {
        Self::Plain(text)
    }
}

impl From<&str> for Span {
    fn from(text: &str) -> Self {
        Self::Plain(text.to_owned())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Text(pub Vec<Span>);

impl Text {
    pub(crate) fn new(span: impl Into<Span>) -> Self {
        Self(vec![span.into()])
    }

    pub(in crate::chat) fn titled(title: String) -> Self {
        Self::new(Span::Bold(title))
    }

    /// Continues the line.
    pub(in crate::chat) fn then(mut self, span: impl Into<Span>) -> Self {
        self.0.push(span.into());
        self
    }

    pub(in crate::chat) fn line(self, span: impl Into<Span>) -> Self {
        self.then("\n").then(span)
    }

    pub(in crate::chat) fn lines<S: Into<Span>>(self, spans: impl IntoIterator<Item = S>) -> Self {
        spans.into_iter().fold(self, Self::line)
    }

    pub(in crate::chat) fn paragraph(self, span: impl Into<Span>) -> Self {
        self.then("\n").line(span)
    }
}
