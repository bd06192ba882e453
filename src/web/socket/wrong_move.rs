//! Why the squares that a person has touched are not a move.

use super::protocol::Event;
use crate::i18n::{Language, explain};
use crate::notation::{MoveError, read_move};
use crate::rules::Position;

/// `route` is their names, joined by dashes.
pub(in crate::web) fn reason(position: &Position, route: &str, language: Language) -> String {
    // As text a capture may skip some of its squares, which on the board it may not.
    let error = match read_move(position, route) {
        Ok(mv) => MoveError::Unfinished(vec![mv]),
        Err(error) => error,
    };
    explain::bad_move(&error, position, language)
}

/// There is no `position` if the page asked about one that has changed since.
pub(in crate::web) fn explained(
    position: Option<Position>,
    route: &str,
    language: Language,
) -> Event {
    let text = position.map(|position| reason(&position, route, language));
    Event::Explained { text }
}
