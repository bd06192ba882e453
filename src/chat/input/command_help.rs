//! What each command does, in a few words.

use crate::chat::Command;
use crate::i18n::{Language, say};

impl Command {
    /// A few words for a command menu.
    pub(crate) fn describe(self, language: Language) -> String {
        say!(language, "command", name = self.name())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_command_has_its_own_name_and_description() {
        for command in Command::all() {
            assert_eq!(
                Command::named(&command.name().to_uppercase()),
                Some(command)
            );
        }
        for language in Language::ALL {
            let described: HashSet<_> = Command::all()
                .map(|command| command.describe(language))
                .collect();
            assert_eq!(described.len(), Command::all().count());
        }
    }
}
