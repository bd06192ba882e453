//! Text as shapes, set in DejaVu Sans Condensed Bold (see `assets/FONT-LICENSE`).

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, OutlineCurve, Point};
use tiny_skia::{Path, PathBuilder, Transform};

use super::stencil::Stencil;

static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::try_from_slice(dejavu::sans_condensed::bold()).expect("the built-in font is valid")
});

const UNITS_PER_EM: f32 = 2048.0;
// A digit's size, in ems.
pub(super) const DIGIT_WIDTH: f32 = 0.63;
pub(super) const DIGIT_HEIGHT: f32 = 0.73;

/// Which part of the text lies at the origin. Vertically, it is always the middle of a digit.
#[derive(Clone, Copy)]
pub(super) enum Align {
    Left,
    Centre,
    #[cfg(feature = "bot")]
    Right,
}

/// Whether a letter can be drawn. Text is set left to right with no shaping, so the font's Hebrew
/// and Arabic letters are of no use.
#[cfg(feature = "bot")]
pub(super) fn has(letter: char) -> bool {
    let is_right_to_left =
        matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{feff}');
    FONT.glyph_id(letter).0 != 0 && !is_right_to_left
}

pub(super) fn width(text: &str, size: f32) -> f32 {
    let advance = |letter| FONT.h_advance_unscaled(FONT.glyph_id(letter));
    text.chars().map(advance).sum::<f32>() * size / UNITS_PER_EM
}

/// `size` is the em, in pixels.
pub(super) fn stencil(text: &str, size: f32, align: Align) -> Stencil {
    Stencil::fill(outline(text, size, align).as_ref())
}

pub(super) fn outline(text: &str, size: f32, align: Align) -> Option<Path> {
    let mut path = PathBuilder::new();
    let mut pen = 0.0;
    for glyph in text.chars().map(|letter| FONT.glyph_id(letter)) {
        if let Some(outline) = FONT.outline(glyph) {
            trace(&mut path, &outline.curves, pen);
        }
        pen += FONT.h_advance_unscaled(glyph);
    }
    let scale = size / UNITS_PER_EM;
    let left = match align {
        Align::Left => 0.0,
        Align::Centre => -pen * scale / 2.0,
        #[cfg(feature = "bot")]
        Align::Right => -pen * scale,
    };
    let baseline = (size * DIGIT_HEIGHT / 2.0).round();
    let place = Transform::from_row(scale, 0.0, 0.0, -scale, left.round(), baseline);
    path.finish()?.transform(place)
}

fn trace(path: &mut PathBuilder, curves: &[OutlineCurve], pen: f32) {
    use OutlineCurve::{Cubic, Line, Quad};
    let mut last: Option<Point> = None;
    for curve in curves {
        let (Line(from, to) | Quad(from, _, to) | Cubic(from, _, _, to)) = *curve;
        if last != Some(from) {
            path.move_to(pen + from.x, from.y);
        }
        match *curve {
            Line(..) => path.line_to(pen + to.x, to.y),
            Quad(_, a, _) => path.quad_to(pen + a.x, a.y, pen + to.x, to.y),
            Cubic(_, a, b, _) => path.cubic_to(pen + a.x, a.y, pen + b.x, b.y, pen + to.x, to.y),
        }
        last = Some(to);
    }
}

#[cfg(all(test, feature = "bot"))]
mod tests {
    #[test]
    fn the_font_has_every_letter_of_the_bots_languages() {
        let letters = "ёъыэ ґєіїʼ’ oʻgʻ áâãàçéêíóôõúüñ¿¡ ìòù ëïĳ îûœÿæ«»";
        for letter in letters.chars().chain(letters.to_uppercase().chars()) {
            assert!(super::has(letter), "{letter}");
        }
    }
}
