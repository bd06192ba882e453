//! The one way that a move is written.

use crate::rules::{Move, Position};

/// A legal move as players write it: `c3-d4`, `c3:e5`, `28x19`.
///
/// A capture shows its full route only where another has the same start and end.
pub fn write_move(position: &Position, mv: Move) -> String {
    let variant = position.variant();
    let sign = variant.description().capture_sign;
    let is_twin = |&other: &Move| other != mv && other.from() == mv.from() && other.to() == mv.to();
    if mv.is_capture() && position.move_list().iter().any(is_twin) {
        let names: Vec<String> = position
            .route(mv)
            .iter()
            .map(|square| square.name(variant))
            .collect();
        return names.join(sign);
    }
    let sign = if mv.is_capture() { sign } else { "-" };
    format!("{}{sign}{}", mv.from().name(variant), mv.to().name(variant))
}
