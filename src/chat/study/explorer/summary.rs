//! A position's counts and moves, and the choice of whose games they come from.

use crate::chat::input::callback_data::CallbackData;
use crate::chat::output::view_context::ViewContext;
use crate::chat::{Button, Language, say};
use crate::game::PlayerId;
use crate::i18n::explain;
use crate::model::{GameSource, Results};
use crate::notation::write_move;
use crate::rules::{Line, Position};
use crate::service;
use crate::service::study::explorer::{self, Exploration};
use crate::store::Result;

/// What the chat may be shown of the end of a line, or why it is shown nothing.
pub(in crate::chat) async fn explore(
    cx: &mut ViewContext<'_>,
    asker: PlayerId,
    line: &Line,
    source: Option<GameSource>,
) -> Result<std::result::Result<Exploration, String>> {
    match explorer::explore(cx.tx, cx.reader, asker, line, source).await {
        Ok(found) => Ok(Ok(found)),
        Err(service::Error::Refused(why)) => Ok(Err(explain::refusal(why, cx.language))),
        Err(service::Error::Store(error)) => Err(error),
    }
}

fn outcomes(results: Results) -> String {
    format!(
        "⚪{} 🤝{} ⚫{}",
        results.white, results.drawn, results.black
    )
}

/// How many games there are and how they ended, or why there are none.
pub(in crate::chat) fn totals(found: &Exploration, language: Language) -> Vec<String> {
    let totals = (found.results.games > 0).then(|| {
        let games = say!(language, "explorer-games", count = found.results.games);
        format!("📖 {games} · {}", outcomes(found.results))
    });
    let note = language.exploration_note(found);
    totals.into_iter().chain(note).collect()
}

/// `c3-d4 · 12 · ⚪5 🤝3 ⚫4`, the most played first.
pub(in crate::chat) fn move_lines(
    found: &Exploration,
    position: Position,
) -> impl Iterator<Item = String> {
    found.moves.iter().map(move |&(mv, results)| {
        let text = write_move(&position, mv);
        format!("{text} · {} · {}", results.games, outcomes(results))
    })
}

pub(in crate::chat) fn source_buttons(
    found: &Exploration,
    language: Language,
    tap: impl Fn(GameSource) -> CallbackData,
) -> impl Iterator<Item = Button> {
    found.offers.iter().map(move |offer| {
        let mark = if offer.source == found.source {
            "✓ "
        } else {
            ""
        };
        let label = format!("{mark}{}", language.game_source(offer));
        Button::new(label, &tap(offer.source))
    })
}
