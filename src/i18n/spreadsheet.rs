//! Tables as CSV files, in which people's text stays text.

/// What makes a spreadsheet read a cell as a formula. Some also accept the full-width forms.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub(crate) enum Cell {
    /// Text that may have come from a person.
    Text(String),
    /// The bot's own number or date, which a spreadsheet may interpret.
    Plain(String),
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

macro_rules! from_numbers {
    ($($number:ty),+) => {$(
        impl From<$number> for Cell {
            fn from(number: $number) -> Self {
                Self::Plain(number.to_string())
            }
        }
    )+};
}
from_numbers!(i64, u32, u64, usize);

/// The file begins with a byte order mark, without which Excel does not read it as UTF-8.
pub(crate) fn write(rows: impl IntoIterator<Item = Vec<Cell>>) -> String {
    let mut file = csv::WriterBuilder::new()
        .flexible(true)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    for row in rows {
        let fields = row.into_iter().map(|cell| match cell {
            Cell::Text(text) => as_text(&text),
            Cell::Plain(value) => value,
        });
        file.write_record(fields).expect("memory takes any row");
    }
    let bytes = file.into_inner().expect("memory needs no flush");
    String::from_utf8(bytes).expect("every field is UTF-8")
}

/// Puts an apostrophe before whatever a spreadsheet would take for a formula, a number or a date.
fn as_text(text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    // In many countries Excel splits a line at semicolons, so each part can become a cell.
    let parts = text.split(';').map(|part| {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        let is_figures = start.starts_with(|c: char| c.is_ascii_digit())
            && !start.contains(|c: char| c.is_alphabetic() && !matches!(c, 'e' | 'E'));
        match start.starts_with(FORMULA_SIGNS) || is_figures {
            true => format!("'{part}"),
            false => part.to_owned(),
        }
    });
    parts.collect::<Vec<_>>().join(";")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_never_a_formula_a_number_or_two_cells() {
        for (name, written) in [
            ("Анна", "Анна"),
            ("=1+1", "'=1+1"),
            ("\t@SUM(A1)", "' @SUM(A1)"),
            ("a;-b", "a;'-b"),
            ("007", "'007"),
            ("3rd board", "3rd board"),
            ("Smith, \"Jo\"\n", "\"Smith, \"\"Jo\"\" \""),
        ] {
            let file = write([vec![Cell::from(-1_i64), name.into()]]);
            assert_eq!(file, format!("\u{feff}-1,{written}\r\n"));
        }
    }
}
