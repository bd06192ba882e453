//! A keyboard's rows of buttons, with the marks on the picture and the words that go with them.

use super::{MoveKeyboard, arrows, grid};
use crate::chat::Button;
use crate::chat::input::callback_data::{CallbackData, Key};
use crate::game::ordered_moves;
use crate::i18n::{Language, say};
use crate::model::Platform;
use crate::notation::write_move;
use crate::preferences::Keyboard;
use crate::render::Frame;
use crate::rules::Move;
use crate::store::messages::Chat;

/// Discord allows five rows of five, and the last row is for offers.
const MOST_ROWS: usize = 4;
const MOST_IN_A_ROW: usize = 5;
const MOST_BUTTONS: usize = MOST_ROWS * MOST_IN_A_ROW;
/// Leaves a row for the way back and the next page.
const MOVES_A_PAGE: usize = MOST_BUTTONS - MOST_IN_A_ROW;

/// Only Telegram takes the 64 buttons of a tap grid.
pub(in crate::chat) fn has_grid(chat: &Chat) -> bool {
    chat.platform == Platform::Telegram
}

/// The keyboard that a chat can show for the one that a person has chosen.
pub(in crate::chat) fn available(chosen: Keyboard, chat: &Chat) -> Keyboard {
    match chosen {
        Keyboard::Grid if !has_grid(chat) => Keyboard::Moves,
        chosen => chosen,
    }
}

pub(in crate::chat) struct Keys {
    pub rows: Vec<Vec<Button>>,
    /// What the caption must say, when the buttons are pieces and not moves.
    pub prompt: Option<String>,
    /// How a move is made, for a first board.
    pub how_to: String,
}

impl Keys {
    /// The keys for the position of a frame, whose marks are added to it.
    pub(in crate::chat) fn lay_out(
        state: MoveKeyboard,
        kind: Keyboard,
        frame: &mut Frame,
        language: Language,
        tap: impl Fn(Key) -> CallbackData,
    ) -> Self {
        let (position, variant) = (frame.position, frame.position.variant());
        let mut moves: Vec<_> = ordered_moves(&position).into_iter().enumerate().collect();
        let is_picked = |mv: Move| Some(mv.from()) == state.picked(variant);
        frame.picked = state.picked(variant);
        frame.targets = moves
            .iter()
            .filter(|(_, mv)| is_picked(*mv))
            .map(|(_, mv)| mv.to())
            .collect();

        let fits_a_grid = variant.size() == 8 && state.page.is_none();
        let shown = if kind == Keyboard::Grid && !fits_a_grid {
            Keyboard::Moves
        } else {
            kind
        };
        let how_to = say!(language, "how-to-move", keyboard = <&str>::from(shown));
        match shown {
            Keyboard::Grid => {
                return Self {
                    rows: grid::rows(frame, tap),
                    prompt: None,
                    how_to,
                };
            }
            Keyboard::Arrows => {
                arrows::sort(frame, &mut moves);
                arrows::number_pieces(frame, &moves);
            }
            Keyboard::Moves => {}
        }
        let button = |label: String, key| Button::new(label, &tap(key));
        let move_buttons = |frame: &mut Frame, moves: &[(usize, Move)]| -> Vec<_> {
            let labels = match shown {
                Keyboard::Arrows => arrows::labels(frame, moves),
                _ => moves
                    .iter()
                    .map(|&(_, mv)| write_move(&position, mv))
                    .collect(),
            };
            let labelled = labels.into_iter().zip(moves);
            labelled
                .map(|(label, &(index, _))| button(label, Key::Move(index)))
                .collect()
        };

        if frame.picked.is_some() {
            moves.retain(|&(_, mv)| is_picked(mv));
            let pages: Vec<_> = moves.chunks(MOVES_A_PAGE).collect();
            let page = state.page.unwrap_or(0) % pages.len().max(1);
            let on_page = move_buttons(frame, pages.get(page).copied().unwrap_or_default());
            let mut rows = in_rows(&on_page, shown, MOST_ROWS - 1);
            let back = button(say!(language, "button-back"), Key::Back);
            let more = (pages.len() > 1)
                .then(|| button(say!(language, "button-more"), Key::Page(page + 1)));
            rows.push([back].into_iter().chain(more).collect());
            return Self {
                rows,
                prompt: None,
                how_to,
            };
        }
        let asks_for_a_piece = moves.len() > MOST_BUTTONS;
        let mut buttons = if asks_for_a_piece {
            moves.dedup_by_key(|(_, mv)| mv.from());
            let piece = |&(_, mv): &(usize, Move)| {
                let label = match shown {
                    Keyboard::Arrows => arrows::piece_label(frame, mv.from()),
                    _ => mv.from().name(variant),
                };
                button(label, Key::Pick(mv.from().number(variant)))
            };
            moves.iter().map(piece).collect()
        } else {
            move_buttons(frame, &moves)
        };
        let switch = match kind {
            Keyboard::Arrows => Some(button(say!(language, "button-list"), Key::List)),
            Keyboard::Moves => Some(button(say!(language, "button-arrows"), Key::Arrows)),
            Keyboard::Grid => None,
        };
        buttons.extend(switch.filter(|_| buttons.len() < MOST_BUTTONS));
        Self {
            rows: in_rows(&buttons, shown, MOST_ROWS),
            prompt: asks_for_a_piece.then(|| say!(language, "pick-a-piece")),
            how_to,
        }
    }
}

/// A phone cuts long labels short, so they get wider buttons where there is room.
fn in_rows(buttons: &[Button], kind: Keyboard, most_rows: usize) -> Vec<Vec<Button>> {
    let longest = buttons
        .iter()
        .map(|button| button.label.chars().count())
        .max();
    let comfortable = match longest.unwrap_or(0) {
        ..=5 if kind == Keyboard::Arrows => MOST_IN_A_ROW,
        ..=8 => 4,
        _ => 2,
    };
    let rows = buttons.len().div_ceil(comfortable).clamp(1, most_rows);
    buttons
        .chunks(buttons.len().div_ceil(rows).max(1))
        .map(<[_]>::to_vec)
        .collect()
}
