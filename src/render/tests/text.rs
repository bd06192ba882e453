use super::*;

#[test]
fn a_russian_board_has_letters_digits_and_the_last_move() {
    let before = russian("c1 G1", "d2 d4 f6 B8");
    let capture = legal(&before, "c1", "c5");
    let mut frame = Frame::new(before.play(capture));
    frame.trails.push(Trail::new(&before, capture));
    let expected = [
        "8    [B]    .     .     .",
        "7  .     .     .     .",
        "6     .     .    (b)    .",
        "5  .    (w)    .     .",
        "4     .     x     .     .",
        "3  .     .     .     .",
        "2     .     x     .     .",
        "1  .     *     .    [W]",
        "   a  b  c  d  e  f  g  h",
    ];
    assert_eq!(frame.text(), expected.join("\n"));
    frame.bottom = Side::Black;
    assert!(frame.text().starts_with("1    [W]    .     *     .\n"));
    assert!(frame.text().ends_with("\n   h  g  f  e  d  c  b  a"));
}

#[test]
fn a_numbered_board_fits_a_phone_and_has_each_number_under_its_piece() {
    for variant in Variant::ALL
        .into_iter()
        .filter(|variant| !variant.has_letters())
    {
        let text = Frame::new(variant.start()).text();
        let lines: Vec<_> = text.lines().collect();
        assert!(text.is_ascii() && lines.iter().all(|line| line.len() <= 30));
        for square in variant.squares() {
            let cell = |line: usize| {
                let letters = lines[2 * usize::from(square.row()) + line].chars();
                letters
                    .skip(3 * usize::from(square.column(variant)))
                    .take(3)
                    .collect::<String>()
            };
            let piece = variant.start().piece_at(square);
            assert_eq!(
                cell(0).trim(),
                piece.map_or("", |piece| ["(w)", "(b)"][piece.side.index()])
            );
            assert_eq!(cell(1).trim(), square.name(variant));
        }
    }
}
