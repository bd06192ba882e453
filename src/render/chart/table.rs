//! A table of text, such as a tournament's crosstable.

use std::collections::{HashMap, HashSet};

use super::plot::{TEXT, WIDTH};
use crate::render::Theme;
use crate::render::canvas::Canvas;
use crate::render::lettering::{self, Align};
use crate::render::palette::{Palette, Rgb};

const LINE: i32 = 46;
const MARGIN: f32 = 10.0;
/// The column of names, which is set flush left and takes the width that is left over.
const NAMES: usize = 1;
const LONGEST_NAME: f32 = 280.0;

/// A PNG of rows of cells, of which the first is the heading. The second column holds names.
pub(crate) fn table(rows: &[Vec<String>], theme: Theme) -> Vec<u8> {
    let rows = with_drawable_names(rows);
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widest = |column: usize| {
        let cells = rows.iter().filter_map(|row| row.get(column));
        cells
            .map(|cell| lettering::width(cell, TEXT))
            .fold(TEXT, f32::max)
            + 2.0 * MARGIN
    };
    let mut widths: Vec<_> = (0..columns).map(widest).collect();
    let needed: f32 = widths.iter().sum();
    if let Some(names) = widths.get_mut(NAMES) {
        *names += (WIDTH as f32 - needed).max(0.0);
    }

    let colours = theme.colours();
    let (paper, ink) = (colours.light.mix(Rgb::WHITE, 65), colours.border);
    let width = WIDTH.max(needed.ceil() as i32);
    let mut canvas = Canvas::new(
        width as usize,
        rows.len().max(1) * LINE as usize,
        Palette::default(),
        paper,
    );
    // Most cells of a crosstable repeat, and tracing their letters is most of the work.
    let mut stencils = HashMap::new();
    for (line, row) in (0..).zip(&rows) {
        let (stripe, letters) = match line {
            0 => (ink, paper),
            _ => (paper.mix(ink, if line % 2 == 0 { 8 } else { 0 }), ink),
        };
        canvas.rectangle((0, line * LINE), width, LINE, stripe);
        let mut left = 0.0;
        for (column, (cell, width)) in row.iter().zip(&widths).enumerate() {
            let (x, align) = match column {
                NAMES => (left + MARGIN, Align::Left),
                _ => (left + width / 2.0, Align::Centre),
            };
            let stencil = (stencils.entry((cell, column == NAMES)))
                .or_insert_with(|| lettering::stencil(cell, TEXT, align));
            canvas.paint(stencil, (x as i32, line * LINE + LINE / 2), letters);
            left += width;
        }
    }
    canvas.png()
}

/// Makes each name below the heading fit its column, with none blank and no two alike.
fn with_drawable_names(rows: &[Vec<String>]) -> Vec<Vec<String>> {
    let (mut rows, mut taken) = (rows.to_vec(), HashSet::new());
    for name in rows.iter_mut().skip(1).filter_map(|row| row.get_mut(NAMES)) {
        let whole = drawable(name);
        let mut number = 1;
        *name = fitted(&whole, "");
        while !taken.insert(name.clone()) {
            number += 1;
            *name = fitted(&whole, &format!(" ({number})"));
        }
    }
    rows
}

/// A name in letters that the font has. Other letters are written in Latin ones. Symbols that it
/// lacks are left out, unless the name has nothing else: then they are spelled out.
fn drawable(name: &str) -> String {
    let written = |spell_symbols: bool| {
        let mut text = String::new();
        for letter in name.chars().take(64) {
            if lettering::has(letter) {
                text.push(letter);
            } else if letter.is_alphanumeric() || spell_symbols {
                text += deunicode::deunicode_char(letter).unwrap_or_default();
            }
        }
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    };
    let is_visible = |text: &String| lettering::outline(text, TEXT, Align::Left).is_some();
    let readable = [false, true].into_iter().map(written).find(is_visible);
    readable.unwrap_or_else(|| "?".to_owned())
}

/// A name and a mark after it, within the widest column. A long name is cut in the middle, because
/// its end is often what tells it from another.
fn fitted(name: &str, mark: &str) -> String {
    let letters: Vec<_> = name.chars().collect();
    let cut = |kept: usize| {
        let (head, tail) = (
            &letters[..kept - kept / 2],
            &letters[letters.len() - kept / 2..],
        );
        String::from_iter(head.iter().chain(&['…']).chain(tail))
    };
    let shorter = (1..letters.len()).rev().map(cut);
    let mut choices = [name.to_owned()]
        .into_iter()
        .chain(shorter)
        .map(|text| text + mark);
    let fits = choices.find(|text| lettering::width(text, TEXT) <= LONGEST_NAME);
    fits.unwrap_or_else(|| format!("…{mark}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(names: &[&str]) -> Vec<String> {
        let row = |name: &&str| vec![String::new(), (*name).to_owned()];
        let rows: Vec<_> = [""].iter().chain(names).map(row).collect();
        let rows = with_drawable_names(&rows).into_iter().skip(1);
        rows.map(|mut row| row.remove(NAMES)).collect()
    }

    #[test]
    fn a_name_that_the_font_lacks_is_written_in_latin_letters() {
        let names = drawn(&["李小龙", "Анна 🦄", "🦄", "\u{200b}\u{2800}"]);
        assert_eq!(names, ["Li Xiao Long", "Анна", "unicorn", "?"]);
        assert!(drawn(&["محمد"])[0].is_ascii());
    }

    #[test]
    fn no_two_rows_have_the_same_name() {
        let long = |middle, end| format!("Maximiliana Wilhelmina {middle} von Hohenzollern-{end}");
        let (a, b, c) = (long("A", "Nord"), long("A", "Süd"), long("B", "Süd"));
        let names = drawn(&[&a, &b, &c, "Anna", "Anna 🦄"]);
        assert!(names[0].ends_with("Nord") && names[1].ends_with("Süd"));
        assert_eq!(names.iter().collect::<HashSet<_>>().len(), 5, "{names:?}");
        assert!(
            names
                .iter()
                .all(|name| lettering::width(name, TEXT) <= LONGEST_NAME)
        );
    }
}
