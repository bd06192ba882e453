//! An analysis board with the explorer open: the moves that were played, in place of the engine's.

use crate::chat::input::callback_data::{AnalysisKey, CallbackData, Key};
use crate::chat::output::view_context::ViewContext;
use crate::chat::study::explorer;
use crate::chat::{Button, View, say};
use crate::game::ordered_moves;
use crate::model::{Analysis, GameSource};
use crate::notation::write_move;
use crate::store::Result;

/// Two rows of buttons.
const MOST_MOVES: usize = 8;

/// Adds its lines and its buttons to a board.
pub(super) async fn add_to(
    cx: &mut ViewContext<'_>,
    mut view: View,
    analysis: &Analysis,
    source: Option<GameSource>,
) -> Result<View> {
    let (language, line) = (cx.language, analysis.line());
    let tap = |key| CallbackData::Analysis(analysis.id, analysis.state.revision, key);
    let close = Button::new(say!(language, "button-back"), &tap(AnalysisKey::CloseMenu));
    let found = match explorer::explore(cx, analysis.owner, &line, source).await? {
        Ok(found) => found,
        Err(why) => {
            view.text = view.text.line(why);
            return Ok(view.row([close]));
        }
    };
    let position = line.position();
    view.text = (view.text.lines(explorer::totals(&found, language)))
        .lines(explorer::move_lines(&found, position).take(MOST_MOVES));
    let offered = ordered_moves(&position);
    let moves = found.moves.iter().take(MOST_MOVES).filter_map(|&(mv, _)| {
        let key = Key::Move(offered.iter().position(|&one| one == mv)?);
        Some(Button::new(
            write_move(&position, mv),
            &tap(AnalysisKey::Key(key)),
        ))
    });
    let search_in = |source| tap(AnalysisKey::ExploreIn(source));
    let games = (found.listed() > 0).then(|| {
        let label = say!(language, "button-explorer-games");
        Button::new(label, &tap(AnalysisKey::Games(found.source)))
    });
    Ok(view
        .rows(4, moves)
        .row(explorer::source_buttons(&found, language, search_in))
        .row(games.into_iter().chain([close])))
}
