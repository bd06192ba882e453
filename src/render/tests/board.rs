use std::collections::HashSet;

use super::*;
use crate::render::{board, canvas::QUICK};

fn look(frame: &Frame) -> (Picture, Layout) {
    (
        Picture::decode(&frame.png()),
        Layout::new(frame.position.variant(), frame.bottom),
    )
}

#[test]
fn every_piece_stands_on_its_square_in_every_variant_and_theme() {
    for (seed, variant) in (0..).zip(Variant::ALL) {
        let line = random_game(variant.start(), 20, seed);
        for (theme, bottom) in Theme::ALL.into_iter().zip(Side::BOTH.into_iter().cycle()) {
            let frame = Frame {
                theme,
                bottom,
                ..frame_at(&line, 20)
            };
            let (picture, layout) = look(&frame);
            assert_eq!(picture.0.dimensions(), (800, 800));
            for square in variant.squares() {
                let side = frame.position.piece_at(square).map(|piece| piece.side);
                assert_eq!(
                    picture.side_on(layout, theme, square),
                    side,
                    "{variant} {theme} {square:?}"
                );
            }
        }
    }
}

#[test]
fn a1_is_at_the_bottom_left_for_white_and_the_top_right_for_black() {
    let mut frame = Frame::new(russian("a1", "h8"));
    let [white, black] = frame
        .theme
        .colours()
        .pieces
        .each_ref()
        .map(|look| look.face);
    let corners = |frame: &Frame| [(78, 718), (722, 74)].map(|at| look(frame).0.at(at));
    assert_eq!(corners(&frame), [white, black]);
    frame.bottom = Side::Black;
    assert_eq!(corners(&frame), [black, white]);
}

#[test]
fn a_king_wears_a_crown_and_a_man_does_not() {
    for theme in Theme::ALL {
        let (picture, layout) = look(&Frame {
            theme,
            ..Frame::new(russian("A1 c1", "H8 f8"))
        });
        for (side, king, man) in [(Side::White, "a1", "c1"), (Side::Black, "h8", "f8")] {
            let crown = |name| {
                let (x, y) = layout.centre(square(name));
                picture
                    .find(
                        theme.colours().pieces[side.index()].crown,
                        (x - 20, y - 20),
                        40,
                        40,
                    )
                    .len()
            };
            assert!(crown(king) > 500, "{theme} {side:?}");
            assert_eq!(crown(man), 0, "{theme} {side:?}");
        }
    }
}

#[test]
fn each_square_has_a_number_of_its_own_that_no_piece_hides() {
    for variant in [Variant::English, Variant::International] {
        let start = Frame::new(variant.start());
        let turned = Frame {
            bottom: Side::Black,
            ..frame_at(&random_game(variant.start(), 40, 1), 40)
        };
        let turned = Frame {
            trails: Vec::new(),
            must_capture: Squares::default(),
            ..turned
        };
        let [before, after] = [start, turned].map(|frame| {
            let (picture, layout) = look(&frame);
            let number = |square| {
                let (left, top) = layout.corner(square);
                let ink = picture.find(frame.theme.colours().lettering, (left, top), 34, 24);
                ink.into_iter()
                    .map(|(x, y)| (x - left, y - top))
                    .collect::<Vec<_>>()
            };
            variant
                .squares()
                .into_iter()
                .map(number)
                .collect::<Vec<_>>()
        });
        assert!(
            before == after,
            "a number changed with the pieces or the view"
        );
        assert_eq!(
            before.iter().collect::<HashSet<_>>().len(),
            variant.squares().len()
        );
        assert!(
            before
                .iter()
                .all(|ink| ink[ink.len() - 1].1 - ink[0].1 >= 13)
        );
    }
}

#[test]
fn russian_coordinates_turn_with_the_board() {
    let labels = |bottom| {
        let frame = Frame {
            bottom,
            ..Frame::new(Variant::Russian.start())
        };
        let picture = look(&frame).0;
        let ink = |at, width, height| {
            picture
                .find(frame.theme.colours().lettering, at, width, height)
                .len()
        };
        let label = |line| {
            (
                ink((32 + 92 * line, 768), 92, 27),
                ink((0, 32 + 92 * line), 32, 92),
            )
        };
        (0..8).map(label).collect::<Vec<_>>()
    };
    let (white, mut black) = (labels(Side::White), labels(Side::Black));
    assert!(
        white
            .iter()
            .all(|&(letter, digit)| letter > 30 && digit > 30)
    );
    assert_ne!(white, black);
    black.reverse();
    assert_eq!(white, black);
}

#[test]
fn a_trail_follows_the_route_and_crosses_out_what_it_took() {
    let before = russian("c1", "d2 d4 h8");
    let capture = legal(&before, "c1", "c5");
    let mut frame = Frame::new(before.play(capture));
    frame.trails.push(Trail::new(&before, capture));
    let ((picture, layout), colours) = (look(&frame), frame.theme.colours());
    let centre = |name| picture.at(layout.centre(square(name)));
    assert_eq!(["c1", "e3"].map(centre), [colours.trail; 2]);
    assert_eq!(["d2", "d4"].map(centre), [colours.mistake; 2]);
    assert_eq!(centre("c3"), colours.dark);
    for end in ["c1", "c5"] {
        assert_eq!(picture.ground(layout, square(end)), colours.trail_square);
    }
}

#[test]
fn of_three_trails_the_newest_is_boldest_and_the_oldest_is_not_drawn() {
    let mut frame = Frame::new(Variant::Russian.start());
    for (from, to) in [("a3", "b4"), ("h6", "g5"), ("e3", "d4")] {
        let mv = legal(&frame.position, from, to);
        frame.trails.push(Trail::new(&frame.position, mv));
        frame.position = frame.position.play(mv);
    }
    let ((picture, layout), colours) = (look(&frame), frame.theme.colours());
    let grounds = ["a3", "h6", "e3"].map(|name| picture.ground(layout, square(name)));
    assert_eq!(
        grounds,
        [colours.dark, colours.old_trail_square, colours.trail_square]
    );
    let older = picture.count(layout, square("h6"), colours.old_trail);
    assert!(older > 100 && picture.count(layout, square("e3"), colours.trail) > older * 3 / 2);
}

#[test]
fn only_the_pieces_that_must_capture_are_ringed() {
    let frame = Frame::new(russian("c3 g3", "d4 h8"));
    let ((picture, layout), colours) = (look(&frame), frame.theme.colours());
    assert_eq!(
        picture.ground(layout, square("c3")),
        colours.must_capture_square
    );
    assert!(picture.count(layout, square("c3"), colours.must_capture) > 400);
    assert_eq!(picture.count(layout, square("g3"), colours.must_capture), 0);
}

#[test]
fn a_picked_piece_shows_its_targets() {
    let mut frame = Frame::new(Variant::Russian.start());
    frame.picked = Some(square("c3"));
    frame.targets = ["b4", "d4"].map(square).into_iter().collect();
    let ((picture, layout), colours) = (look(&frame), frame.theme.colours());
    assert_eq!(picture.ground(layout, square("c3")), colours.picked);
    let centres = ["b4", "d4", "f4"].map(|name| picture.at(layout.centre(square(name))));
    assert_eq!(centres, [colours.picked, colours.picked, colours.dark]);
}

#[test]
fn arrows_bend_with_a_capture_and_have_a_head_at_the_end() {
    let position = russian("c1 g5", "d2 d4 f6");
    let mut frame = Frame::new(position);
    frame.arrows = vec![
        Arrow::advice(&position, legal(&position, "c1", "c5")),
        Arrow::mistake(&position, legal(&position, "g5", "e7")),
    ];
    let ((picture, layout), colours) = (look(&frame), frame.theme.colours());
    let centre = |name| picture.at(layout.centre(square(name)));
    assert_eq!(["d2", "e3", "d4", "c5"].map(centre), [colours.advice; 4]);
    assert_eq!(["f6", "e7"].map(centre), [colours.mistake; 2]);
    assert_eq!(centre("c3"), colours.dark);
    let ink = |name| picture.count(layout, square(name), colours.advice);
    assert!(ink("c5") > 2 * ink("c1"));
}

#[test]
fn arrows_that_share_their_way_or_their_end_are_both_seen() {
    for (white, better, played) in [
        ("A1", ["a1", "f6"], ["a1", "d4"]),
        ("c3 e3", ["c3", "d4"], ["e3", "d4"]),
    ] {
        let position = russian(white, "b8");
        let advice = Arrow::advice(&position, legal(&position, better[0], better[1]));
        let mistake = Arrow::mistake(&position, legal(&position, played[0], played[1]));
        let red = |arrows| {
            let mut frame = Frame::new(position);
            frame.arrows = arrows;
            let (picture, layout) = look(&frame);
            let (colour, side) = (frame.theme.colours().mistake, 5 * layout.cell);
            picture
                .find(colour, layout.corner(square("a5")), side, side)
                .len()
        };
        let (alone, beside) = (red(vec![mistake.clone()]), red(vec![advice, mistake]));
        assert!(10 * beside > 9 * alone, "{white}: {beside} of {alone}");
    }
}

#[test]
fn an_alternative_is_paler_and_thinner_than_the_best_move() {
    let position = russian("a1 g1", "b8");
    let mut frame = Frame::new(position);
    frame.arrows = vec![
        Arrow::advice(&position, legal(&position, "a1", "b2")),
        Arrow::alternative(&position, legal(&position, "g1", "h2")),
    ];
    let ((picture, layout), colours) = (look(&frame), frame.theme.colours());
    let ink = |name, colour| picture.count(layout, square(name), colour);
    assert_eq!(ink("h2", colours.advice), 0);
    assert!((50..ink("b2", colours.advice)).contains(&ink("h2", colours.light)));
}

#[test]
fn a_straight_arrow_marks_where_the_piece_lands_between_jumps() {
    let position = russian("a1", "b2 d4");
    let mut frame = Frame::new(position);
    frame.arrows = vec![Arrow::advice(&position, legal(&position, "a1", "e5"))];
    let ((picture, layout), colours) = (look(&frame), frame.theme.colours());
    let ink = |name| picture.count(layout, square(name), colours.advice);
    assert!(ink("c3") > ink("b2") + 50);
}

#[test]
fn different_frames_give_different_bytes_and_one_frame_always_the_same() {
    let line = random_game(Variant::International.start(), 24, 2);
    let mut frames: Vec<_> = (0..=24).map(|ply| frame_at(&line, ply)).collect();
    let start = line.start();
    let pieces = start
        .variant()
        .squares()
        .into_iter()
        .filter_map(|at| Some((at, start.piece_at(at)?)));
    frames.push(Frame::new(
        Position::new(start.variant(), Side::Black, pieces).unwrap(),
    ));
    let pictures: Vec<_> = frames.iter().map(Frame::png).collect();
    assert_eq!(pictures.iter().collect::<HashSet<_>>().len(), frames.len());
    for ply in [24, 7, 0] {
        assert!(frames[ply].png() == pictures[ply]);
    }
}

/// Forty men and kings scattered over a 10×10 board, up to two moves on, with every mark at once.
fn crowded(seed: u64) -> Frame {
    let (variant, mut random) = (Variant::International, fastrand::Rng::with_seed(seed));
    let mut squares: Vec<_> = variant.squares().into_iter().collect();
    random.shuffle(&mut squares);
    let pieces = squares
        .iter()
        .zip(Side::BOTH.into_iter().cycle())
        .take(40)
        .map(|(&square, side)| {
            let is_king = random.bool() || square.row() % 9 == 0;
            (
                square,
                Piece {
                    side,
                    rank: if is_king { Rank::King } else { Rank::Man },
                },
            )
        });
    let start = Position::new(variant, Side::White, pieces).unwrap();
    let line = random_game(start, seed as usize % 3, seed);
    let mut frame = frame_at(&line, line.len());
    let moves = frame.position.legal_moves();
    frame.picked = moves.first().map(|mv| mv.from());
    let picked = moves.iter().filter(|mv| Some(mv.from()) == frame.picked);
    frame.targets = picked.map(|mv| mv.to()).collect();
    frame
        .arrows
        .extend(moves.first().map(|&mv| Arrow::advice(&frame.position, mv)));
    frame
        .arrows
        .extend(moves.last().map(|&mv| Arrow::mistake(&frame.position, mv)));
    frame
}

#[test]
fn the_most_crowded_boards_stay_under_50_kb_at_the_first_try() {
    for theme in Theme::ALL {
        for seed in 0..12 {
            let mut canvas = board::canvas(Variant::International, theme);
            board::draw(
                &mut canvas,
                &Frame {
                    theme,
                    ..crowded(seed)
                },
                None,
            );
            let size = canvas.encode(QUICK).unwrap().len();
            assert!(size <= 48_000, "{theme}, seed {seed}: {size} bytes");
        }
    }
}

#[test]
fn a_board_heaped_with_arrows_is_compressed_harder() {
    let mut frame = Frame {
        theme: Theme::Contrast,
        ..crowded(0)
    };
    frame
        .arrows
        .extend((1..12).flat_map(|seed| crowded(seed).arrows));
    let mut canvas = board::canvas(Variant::International, frame.theme);
    board::draw(&mut canvas, &frame, None);
    assert!(canvas.encode(QUICK).unwrap().len() > 50_000);
    assert!(frame.png().len() <= 50_000);
}
