//! Text as Discord's Markdown, in which nothing that a person wrote is markup or a ping.

use twilight_model::channel::message::AllowedMentions;

use crate::chat::{Span, Text};

const LONGEST: usize = 2000;

pub(super) struct Markdown {
    pub content: String,
    pub mentions: AllowedMentions,
}

impl Markdown {
    /// Cuts a text that is too long, but never inside an escape or a pair of marks.
    pub(super) fn of(text: &Text) -> Self {
        let mut letters = LONGEST;
        loop {
            let markdown = Self::of_first(letters, text);
            match markdown.content.encode_utf16().count().checked_sub(LONGEST) {
                None | Some(0) => return markdown,
                Some(excess) => letters = letters.saturating_sub(excess.div_ceil(4)),
            }
        }
    }

    fn of_first(mut letters: usize, text: &Text) -> Self {
        let (mut content, mut mentions) = (String::new(), AllowedMentions::default());
        for span in &text.0 {
            let (Span::Plain(whole)
            | Span::Bold(whole)
            | Span::Code(whole)
            | Span::Command(whole)
            | Span::Invitation(whole)
            | Span::Mention { name: whole, .. }) = span;
            let part: String = whole.chars().take(letters).collect();
            letters -= part.chars().count();
            match span {
                _ if part.is_empty() => {}
                Span::Plain(_) | Span::Command(_) => escape(&part, &mut content),
                Span::Bold(_) => {
                    content.push_str("**");
                    escape(&part, &mut content);
                    content.push_str("**");
                }
                // Nothing can be escaped inside code.
                Span::Code(_) => content.extend(["`", &part.replace('`', "'"), "`"]),
                // Pasted into Discord's message box, this form fills in the option.
                Span::Invitation(_) => content.extend(["`/join code:", &part, "`"]),
                Span::Mention { account, .. } => match account.parse() {
                    Ok(user) => {
                        content.extend(["<@", account, ">"]);
                        mentions.users.push(user);
                    }
                    Err(_) => escape(&part, &mut content),
                },
            }
            if part.len() < whole.len() {
                content.push('…');
                break;
            }
        }
        Self { content, mentions }
    }
}

fn escape(text: &str, content: &mut String) {
    for letter in text.chars() {
        let line = || content.rsplit('\n').next().unwrap_or("").trim_start();
        let is_markup = match letter {
            '\\' | '*' | '_' | '~' | '`' | '|' | '[' | ']' | '<' | '>' | '@' => true,
            // Headings and lists, also where the line begins in bold.
            '#' | '-' | '+' => matches!(line(), "" | "**"),
            '.' => !line().is_empty() && line().bytes().all(|byte| byte.is_ascii_digit()),
            // Links and server invitations, but not the name of a command.
            '/' => content.ends_with(|last: char| !last.is_whitespace()),
            _ => false,
        };
        if is_markup {
            content.push('\\');
        }
        content.push(letter);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn content(spans: impl Into<Vec<Span>>) -> String {
        Markdown::of(&Text(spans.into())).content
    }

    #[test]
    fn markup_links_and_pings_stay_text() {
        for (written, sent) in [
            ("**a** _b_ ||c||", r"\*\*a\*\* \_b\_ \|\|c\|\|"),
            ("<@1> @everyone", r"\<\@1\> \@everyone"),
            ("[a](https://b.c/d)", r"\[a\](https:\/\/b.c\/d)"),
            ("# a\n -# b\n12. c", "\\# a\n \\-# b\n12\\. c"),
            ("Try /move c3-d4 or c3:e5.", "Try /move c3-d4 or c3:e5."),
        ] {
            assert_eq!(content([written.into()]), sent);
        }
        let spans = [Span::Bold("a\\".into()), Span::Code("`b".into())];
        assert_eq!(content(spans), r"**a\\**`'b`");
    }

    #[test]
    fn only_a_mention_may_ping() {
        let (name, account) = ("Anna".to_owned(), "17".to_owned());
        let text = Text(vec!["<@18> ".into(), Span::Mention { name, account }]);
        let Markdown { content, mentions } = Markdown::of(&text);
        assert_eq!(content, r"\<\@18\> <@17>");
        assert_eq!(mentions.users, [twilight_model::id::Id::new(17)]);
        assert!(mentions.parse.is_empty());
    }

    #[test]
    fn a_long_text_is_cut_with_its_marks_whole() {
        assert_eq!(content(["я".repeat(2000).into()]), "я".repeat(2000));
        let cut = content([Span::Bold("*".repeat(1500)), "more".into()]);
        assert_eq!(cut, format!("**{}**…", r"\*".repeat(997)));
    }
}
