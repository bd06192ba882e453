//! Any text, in any position, is a legal move or a refusal that can be explained.
#![no_main]

use damka::{
    notation::{read_move, write_move},
    rules::{Piece, Position, Rank, Side, Variant},
};

libfuzzer_sys::fuzz_target!(|input: (u8, [u8; 50], &str)| {
    let (choice, cells, text) = input;
    let variant = Variant::ALL[usize::from(choice) % Variant::ALL.len()];
    let pieces = variant
        .squares()
        .into_iter()
        .zip(cells)
        .filter_map(|(square, cell)| {
            let side = *Side::BOTH.get(usize::from(cell % 5))?;
            let is_king = cell >= 128 || variant.crowning_row(side).contains(square);
            Some((
                square,
                Piece {
                    side,
                    rank: if is_king { Rank::King } else { Rank::Man },
                },
            ))
        });
    let Ok(position) = Position::new(variant, Side::BOTH[usize::from(choice % 2)], pieces) else {
        return;
    };
    let legal = position.legal_moves();
    match read_move(&position, text) {
        Ok(mv) => assert!(legal.contains(&mv)),
        Err(refusal) => assert!(!refusal.explain(&position).ends_with(' ')),
    }
    for mv in legal.into_iter().filter(|mv| mv.is_capture()) {
        assert_eq!(position.route(mv).len(), mv.captured().len() + 1);
        assert_eq!(read_move(&position, &write_move(&position, mv)), Ok(mv));
    }
});
