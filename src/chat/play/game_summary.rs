//! A game in a few words that tell it from a player's others.

use crate::game::{Ending, Game, Outcome};
use crate::i18n::names::{disc, move_number};
use crate::i18n::{Language, say};
use crate::rules::Side;

/// Whose turn it is, or how it went for `side`.
pub(in crate::chat) fn state(game: &Game, side: Side, language: Language) -> String {
    let state = match game.state.ending.and_then(Ending::outcome) {
        None if game.state.waits.is_some() => "paused",
        None if game.turn() == side => "turn",
        None => "waiting",
        Some(Outcome::Win(winner)) if winner == side => "won",
        Some(Outcome::Win(_)) => "lost",
        Some(Outcome::Draw) => "drawn",
    };
    say!(language, "games-state", state = state)
}

/// `⚪ Russian · 5+3 · unrated · move 12`.
pub(in crate::chat) fn details(game: &Game, side: Side, language: Language) -> String {
    let last_ply = game.line.len().saturating_sub(usize::from(game.is_over()));
    let details = [
        Some(format!(
            "{} {}",
            disc(side),
            language.variant(game.line.variant())
        )),
        game.state
            .clock
            .map(|clock| language.control(clock.control)),
        game.state.unrated.map(|_| say!(language, "unrated-mark")),
        Some(say!(
            language,
            "games-move",
            number = move_number(&game.line, last_ply).0
        )),
    ];
    details
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" · ")
}
