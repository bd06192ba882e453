//! The pages of the rules, and each variant's diagram for them.

use crate::notation::{read_fen, read_move};
use crate::rules::{Move, Position, Variant};

pub(crate) const PAGES: [&str; 4] = ["moves", "captures", "kings", "endings"];

/// A page's position, and the move that it illustrates.
pub(crate) fn diagram(variant: Variant, page: usize) -> (Position, Move) {
    let (fen, mv) = match variant {
        Variant::Russian => [
            ("", "c3-d4"),
            ("W:Wa1,c3:Bd4,f4,b8", "c3:g3"),
            ("W:Wb6,c1:Bc7,f6,h8", "b6:h4"),
            ("W:WKa1:BKc1,Kh4,Kf8", "a1-h8"),
        ],
        Variant::English => [
            ("", "11-15"),
            ("B:W14,23,30:B1,9", "9x27"),
            ("B:W18,19,32:BK22,1", "22x24"),
            ("B:WK32:BK19", "19-23"),
        ],
        Variant::International => [
            ("", "32-28"),
            ("W:W32,35,48:B27,28,19,3", "32x14"),
            ("W:WK46,50:B28,13,5", "46x2"),
            ("W:WK46:BK1,K6,K15", "46-5"),
        ],
        Variant::Brazilian => [
            ("", "c3-d4"),
            ("W:Wc3,h2:Bd4,d6,g3,h8", "c3xc7"),
            ("W:WKa1,h2:Bd4,d6,h8", "a1xb8"),
            ("W:WKa1:BKc1,Kh4,Kf8", "a1-h8"),
        ],
        Variant::Pool => [
            ("", "11-15"),
            ("B:W14,15,30:B1,9", "9x11"),
            ("B:W18,26,28:BK4,1", "4x31"),
            ("B:WK3,K20,K30:BK29", "29-4"),
        ],
        Variant::Italian => [
            ("", "22-19"),
            ("W:W22,24:B4,11,19,K20", "22x6"),
            ("W:WK10,32:B1,14,15", "10x12"),
            ("W:WK14:BK1", "14-10"),
        ],
        Variant::Spanish => [
            ("", "10-14"),
            ("W:W8,10:B12,14,22,32", "10x26"),
            ("W:WK1,8:B14,22,32", "1x29"),
            ("W:WK1,K2,K3:BK25", "1-32"),
        ],
        Variant::Czech => [
            ("", "c3-d4"),
            ("W:Wa1,c3:Bd4,f6,b8", "c3xg7"),
            ("W:WKa1,h2:Bd4,d6,g3,h8", "a1xb8"),
            ("W:WKa1:BKc1", "a1-h8"),
        ],
        Variant::Giveaway => [
            ("", "c3-d4"),
            ("W:Wa1,c3:Bd4,f4,b8", "c3:g3"),
            ("W:Wb6,c1:Bc7,f6,h8", "b6:h4"),
            ("W:Wc3:Be5,h8", "c3-d4"),
        ],
        Variant::Antidraughts => [
            ("", "32-28"),
            ("W:W32,35,48:B27,28,19,3", "32x14"),
            ("W:WK46,50:B28,13,5", "46x2"),
            ("W:W32:B5,23", "32-28"),
        ],
        Variant::Frisian => [
            ("", "32-28"),
            ("W:W38,48:B5,19,28", "38x20"),
            ("W:WK46,50:B5,9,26", "46x10"),
            ("W:WK46,K50:BK2", "46-5"),
        ],
    }[page];
    let position = if fen.is_empty() {
        variant.start()
    } else {
        read_fen(variant, fen).expect("a tested diagram")
    };
    (
        position,
        read_move(&position, mv).expect("a tested diagram"),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pages_on_captures_and_kings_show_a_double_capture_and_the_others_a_step() {
        for variant in Variant::ALL {
            let taken = [0, 1, 2, 3].map(|page| diagram(variant, page).1.captured().len());
            assert_eq!(taken, [0, 2, 2, 0], "{variant}");
        }
    }
}
