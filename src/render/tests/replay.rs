use super::*;
use crate::render::replay;

/// Plays a GIF, showing `watch` the screen and the delay of each frame.
fn play(gif: &[u8], mut watch: impl FnMut(&Picture, u16)) {
    let mut decoder = gif::DecodeOptions::new().read_info(gif).unwrap();
    let palette = decoder
        .global_palette()
        .unwrap()
        .as_chunks::<3>()
        .0
        .to_vec();
    let mut screen = Picture(RgbImage::new(
        decoder.width().into(),
        decoder.height().into(),
    ));
    while let Some(patch) = decoder.read_next_frame().unwrap() {
        for (y, row) in (u32::from(patch.top)..).zip(patch.buffer.chunks(patch.width.into())) {
            for (x, &index) in (u32::from(patch.left)..).zip(row) {
                if Some(index) != patch.transparent {
                    screen.0.put_pixel(x, y, palette[usize::from(index)].into());
                }
            }
        }
        watch(&screen, patch.delay);
    }
}

/// The delay of each frame, without decoding its pixels.
fn delays(gif: &[u8]) -> Vec<u16> {
    let mut options = gif::DecodeOptions::new();
    options.skip_frame_decoding(true);
    options
        .read_info(gif)
        .unwrap()
        .into_iter()
        .map(|patch| patch.unwrap().delay)
        .collect()
}

#[test]
fn a_capture_is_shown_jump_by_jump() {
    let line = random_game(russian("c1", "d2 d4 h8"), 1, 0);
    let layout = Layout::new(Variant::Russian, Side::Black);
    let mut rests = Vec::new();
    play(
        &replay(&line, Side::Black, Theme::Meadow),
        |screen, delay| {
            let occupied =
                |&square: &Square| screen.side_on(layout, Theme::Meadow, square).is_some();
            let squares = Variant::Russian.squares().into_iter().filter(occupied);
            let names: Vec<_> = squares
                .map(|square| square.name(Variant::Russian))
                .collect();
            if delay >= 20 {
                rests.push(names.join(" "));
            }
        },
    );
    assert_eq!(rests, ["h8 d4 d2 c1", "h8 d4 e3", "h8 c5"]);
}

#[test]
fn a_replay_rests_on_every_position_in_turn() {
    let variant = Variant::International;
    let line = random_game(variant.start(), 12, 3);
    let layout = Layout::new(variant, Side::White);
    let mut positions = line.positions().iter();
    play(&replay(&line, Side::White, Theme::Wood), |screen, delay| {
        if delay >= 50 {
            let position = positions.next().expect("no more rests than positions");
            for square in variant.squares() {
                let side = position.piece_at(square).map(|piece| piece.side);
                assert_eq!(screen.side_on(layout, Theme::Wood, square), side);
            }
        }
    });
    assert_eq!(positions.len(), 0);
}

#[test]
fn a_game_with_no_moves_is_one_frame() {
    let line = Line::new(Variant::English.start());
    assert_eq!(delays(&replay(&line, Side::White, Theme::Wood)).len(), 1);
}

/// Two kings that fly as far as they can without being taken: the largest changes of the picture.
fn long_flights(plies: usize) -> Line {
    let line = game(russian("A1", "G1"), plies, |position, moves| {
        let safe = |&mv: &Move| !position.play(mv).legal_moves()[0].is_capture();
        moves
            .into_iter()
            .filter(safe)
            .max_by_key(|mv| mv.from().row().abs_diff(mv.to().row()))
    });
    assert_eq!(line.len(), plies);
    line
}

#[test]
fn a_hundred_plies_of_the_longest_flights_stay_under_a_megabyte() {
    let size = replay(&long_flights(100), Side::White, Theme::Contrast).len();
    assert!(size <= 1_000_000, "{size} bytes");
}

#[test]
fn a_very_long_game_shows_its_last_400_plies() {
    let mut back = [None, None];
    let shuffle = |position: &Position, moves: Vec<Move>| {
        let back = &mut back[position.turn().index()];
        let step = |mv: &&Move| mv.from().row().abs_diff(mv.to().row()) == 1;
        let mv = *moves
            .iter()
            .filter(step)
            .find(|mv| back.is_none_or(|to| mv.to() == to))?;
        *back = Some(mv.from());
        Some(mv)
    };
    let line = game(russian("A1", "B8"), 3000, shuffle);
    assert_eq!(line.len(), 3000);
    let gif = replay(&line, Side::White, Theme::Wood);
    assert_eq!(
        delays(&gif).iter().filter(|&&delay| delay >= 50).count(),
        401
    );
    assert!(gif.len() < 2_000_000, "{} bytes", gif.len());
}
