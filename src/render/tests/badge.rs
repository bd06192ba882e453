use std::collections::HashSet;

use super::*;

const BLACK: Rgb = Rgb(0x000000);
const GOLD: Rgb = Rgb(0xffd21f);

/// The height of the tallest black mark on a square's middle, in pixels of a picture 300 wide.
fn height_on_a_phone(picture: &Picture, layout: Layout, square: Square) -> (i32, Vec<(i32, i32)>) {
    let (x, y) = layout.centre(square);
    let ink = picture.find(BLACK, (x - 18, y - 20), 36, 40);
    let height = ink[ink.len() - 1].1 - ink[0].1 + 1;
    let shape = ink.iter().map(|pixel| (pixel.0 - x, pixel.1 - y));
    (height * 300 / 800, shape.collect())
}

#[test]
fn each_badge_and_label_is_distinct_and_at_least_ten_pixels_tall_on_a_phone() {
    for variant in Variant::ALL {
        let mut frame = Frame::new(variant.start());
        let pieces = frame.position.pieces(Side::White).into_iter();
        let empty = |&square: &Square| variant.start().piece_at(square).is_none();
        frame.badges = pieces.zip(1..).collect();
        frame.labels = variant
            .squares()
            .into_iter()
            .filter(empty)
            .zip('A'..)
            .collect();
        let (picture, layout) = (
            Picture::decode(&frame.png()),
            Layout::new(variant, Side::White),
        );
        let mut shapes = HashSet::new();
        let marked = frame.badges.iter().map(|badge| badge.0);
        for square in marked.chain(frame.labels.iter().map(|label| label.0)) {
            let (height, shape) = height_on_a_phone(&picture, layout, square);
            assert!(
                height >= 10 && shapes.insert(shape),
                "{variant} {square:?}: {height}"
            );
        }
    }
}

#[test]
fn a_king_with_a_badge_still_wears_a_crown() {
    for theme in Theme::ALL {
        let mut frame = Frame::new(russian("C3 e3", "D6 f6"));
        frame.theme = theme;
        frame.badges = ["c3", "e3", "d6", "f6"]
            .map(square)
            .into_iter()
            .zip(9..)
            .collect();
        frame.labels = vec![(square("c3"), 'A')];
        let (picture, layout) = (
            Picture::decode(&frame.png()),
            Layout::new(Variant::Russian, Side::White),
        );
        let gold =
            ["c3", "e3", "d6", "f6"].map(|name| picture.count(layout, square(name), GOLD) > 400);
        assert_eq!(gold, [true, false, true, false], "{theme}");
    }
}

#[test]
fn a_badge_with_no_piece_or_out_of_range_is_not_shown() {
    let plain = Frame::new(russian("c3 e3", "d6"));
    let mut frame = plain.clone();
    frame.badges = vec![(square("c3"), 0), (square("e3"), 21), (square("a1"), 1)];
    assert!(frame.png() == plain.png());
    assert_eq!(frame.text(), plain.text());
}

#[test]
fn text_shows_badges_and_labels() {
    let mut frame = Frame::new(russian("a1 C1", "h8"));
    frame.badges = vec![(square("a1"), 2), (square("c1"), 12)];
    frame.labels = vec![
        (square("b2"), 'A'),
        (square("d2"), 'b'),
        (square("d2"), 'c'),
    ];
    let text = frame.text();
    assert_eq!(
        text.lines().skip(6).take(2).collect::<Vec<_>>(),
        ["2    <A>   bc     .     .", "1 w2    W12    .     ."]
    );
}
