//! Reads a move in any spelling, then finds it among a position's legal moves.

use std::str::FromStr;

use arrayvec::{ArrayString, ArrayVec};

use super::{
    MoveError,
    refusal::{self, passes},
    spelling::{SquareName, file_of, plain},
};
use crate::rules::{Move, Position, Square, Squares, Variant};

/// The most squares in a route: the start, and a landing after each of up to 20 captured pieces.
const LONGEST_ROUTE: usize = 21;
const LONGEST_TEXT: usize = 160;

/// Text that has the shape of a move, not yet checked against a position.
///
/// ```
/// use damka::notation::{TypedMove, write_move};
/// use damka::rules::Variant;
///
/// assert!("good luck!".parse::<TypedMove>().is_err());
///
/// let start = Variant::Russian.start();
/// let typed: TypedMove = "cd4".parse()?;
/// assert_eq!(write_move(&start, typed.resolve(&start)?), "c3-d4");
/// # Ok::<(), damka::notation::MoveError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypedMove(Spelling);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Spelling {
    /// Two squares or more: `c3-d4`, `28x19x10`.
    Route(ArrayVec<SquareName, LONGEST_ROUTE>),
    /// Only the file of the start: `cd4`.
    FromFile(u8, SquareName),
    /// Two numbers run together, with every way to split them: `115` is 1-15 or 11-5.
    RunTogether(ArrayVec<[u8; 2], 2>),
}

/// The legal move that `text` means, in any spelling that [`TypedMove`] reads.
pub fn read_move(position: &Position, text: &str) -> Result<Move, MoveError> {
    text.parse::<TypedMove>()?.resolve(position)
}

impl FromStr for TypedMove {
    type Err = MoveError;

    /// Fails only with [`MoveError::Unreadable`]: the text is no move at all.
    fn from_str(typed: &str) -> Result<TypedMove, MoveError> {
        let mut text = ArrayString::<LONGEST_TEXT>::new();
        let typed = typed.trim();
        // Cyrillic «х» is the capture sign in `28х19` and `с3хе5`, but the file h in `г3-х4`.
        let is_kha = |c| matches!(c, 'х' | 'Х');
        let names_files = typed.starts_with(is_kha)
            || typed
                .chars()
                .filter_map(plain)
                .any(|c| matches!(c, 'a'..='h'));
        let read = |(at, c): (usize, char)| {
            let has_rank = typed[at + c.len_utf8()..].starts_with(|c: char| c.is_ascii_digit());
            if is_kha(c) && names_files && (has_rank || at == 0) {
                Some('h')
            } else {
                plain(c)
            }
        };
        for c in typed.char_indices().filter_map(read) {
            text.try_push(c).map_err(|_| MoveError::Unreadable)?;
        }
        let text = text.trim_start_matches([' ', '"', '\'', '`']);
        let text = text.trim_end_matches([' ', '"', '\'', '`', '!', '?', '.', ',', ';', '+', '*']);
        let spelling = if text.bytes().all(|b| b.is_ascii_digit()) {
            run_together(text)
        } else {
            let text = without_move_number(text);
            route(text).or_else(|| from_file(text))
        };
        spelling.map(TypedMove).ok_or(MoveError::Unreadable)
    }
}

fn without_move_number(text: &str) -> &str {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.len() < text.len() && rest.starts_with('.') {
        rest.trim_start_matches(['.', ' '])
    } else {
        text
    }
}

fn is_separator(c: char) -> bool {
    matches!(c, '-' | ':' | 'x' | '*' | '>' | ' ')
}

fn route(text: &str) -> Option<Spelling> {
    let (start, mut rest) = SquareName::split(text)?;
    let mut names = ArrayVec::from_iter([start]);
    while !rest.is_empty() {
        let name;
        (name, rest) = SquareName::split(rest.trim_start_matches(is_separator))?;
        if std::mem::discriminant(&name) != std::mem::discriminant(&start) {
            return None;
        }
        names.try_push(name).ok()?;
    }
    (names.len() > 1).then_some(Spelling::Route(names))
}

fn from_file(text: &str) -> Option<Spelling> {
    let file = file_of(text.bytes().next()?)?;
    // A space is not allowed here, because "a b4" and "в с3" are more likely chat than moves.
    match SquareName::split(text[1..].trim_start_matches(|c| c != ' ' && is_separator(c)))? {
        (to @ SquareName::Algebraic { .. }, "") => Some(Spelling::FromFile(file, to)),
        _ => None,
    }
}

fn run_together(digits: &str) -> Option<Spelling> {
    let number = |digits: &str| {
        digits
            .parse()
            .ok()
            .filter(|n| digits.len() <= 2 && (1..=50).contains(n))
    };
    let part = |at| {
        let (from, to) = digits.split_at_checked(at)?;
        Some([number(from)?, number(to)?])
    };
    let pairs: ArrayVec<_, 2> = [2, 1].into_iter().filter_map(part).collect();
    (!pairs.is_empty()).then_some(Spelling::RunTogether(pairs))
}

impl TypedMove {
    /// The one legal move that the text means, or what a player would say is wrong with it.
    ///
    /// Whether it was written with a dash or a capture sign does not matter.
    pub fn resolve(&self, position: &Position) -> Result<Move, MoveError> {
        let square = |name: SquareName| {
            name.on(position.variant())
                .ok_or_else(|| MoveError::NoSuchSquare(name.to_string()))
        };
        match &self.0 {
            Spelling::Route(names) => {
                let route: Result<ArrayVec<_, LONGEST_ROUTE>, _> =
                    names.iter().copied().map(square).collect();
                by_route(position, &route?)
            }
            Spelling::FromFile(file, to) => by_file(position, *file, square(*to)?),
            Spelling::RunTogether(pairs) => {
                let reading = |pair: &[u8; 2]| {
                    let [from, to] = pair.map(SquareName::Number);
                    by_route(position, &[square(from)?, square(to)?])
                };
                pairs
                    .iter()
                    .map(reading)
                    .reduce(likelier)
                    .unwrap_or(Err(MoveError::Unreadable))
            }
        }
    }

    /// Adds `next` to the route, if it starts where this ends.
    pub(super) fn extend(&mut self, next: &TypedMove) -> bool {
        match (&mut self.0, &next.0) {
            (Spelling::Route(route), Spelling::Route(more)) if route.last() == more.first() => {
                route.try_extend_from_slice(&more[1..]).is_ok()
            }
            _ => false,
        }
    }

    /// Whether it names a landing between its start and its end.
    pub(super) fn has_landings(&self) -> bool {
        matches!(&self.0, Spelling::Route(names) if names.len() > 2)
    }

    /// Whether `mv` starts and ends as written, by whatever route.
    pub(super) fn has_ends_of(&self, variant: Variant, mv: Move) -> bool {
        let names = |name: SquareName, square| name.on(variant) == Some(square);
        let fits = |from, to| names(from, mv.from()) && names(to, mv.to());
        match &self.0 {
            Spelling::Route(route) => fits(route[0], route[route.len() - 1]),
            &Spelling::FromFile(file, to) => {
                mv.from().column(variant) == file && names(to, mv.to())
            }
            Spelling::RunTogether(pairs) => (pairs.iter())
                .any(|&[from, to]| fits(SquareName::Number(from), SquareName::Number(to))),
        }
    }

    /// Whether the squares were written as `c3`, not as numbers.
    pub(super) fn is_algebraic(&self) -> bool {
        match &self.0 {
            Spelling::Route(names) => matches!(names[0], SquareName::Algebraic { .. }),
            Spelling::FromFile(..) => true,
            Spelling::RunTogether(_) => false,
        }
    }
}

fn likelier(
    one: Result<Move, MoveError>,
    other: Result<Move, MoveError>,
) -> Result<Move, MoveError> {
    use MoveError::{Ambiguous, NoPiece, NoSuchSquare, NotYours};
    let fitting = |reading: &Result<Move, MoveError>| match reading {
        Ok(mv) => vec![*mv],
        Err(Ambiguous(moves)) => moves.clone(),
        Err(_) => Vec::new(),
    };
    let mut moves = [fitting(&one), fitting(&other)].concat();
    moves.dedup();
    the_only(&moves).unwrap_or(match one {
        Err(NoSuchSquare(_) | NoPiece(_) | NotYours(_)) => other,
        _ => one,
    })
}

fn the_only(moves: &[Move]) -> Option<Result<Move, MoveError>> {
    match moves {
        [] => None,
        [only] => Some(Ok(*only)),
        several => Some(Err(MoveError::Ambiguous(several.to_vec()))),
    }
}

fn by_route(position: &Position, typed: &[Square]) -> Result<Move, MoveError> {
    let (from, via, to) = (typed[0], &typed[1..typed.len() - 1], typed[typed.len() - 1]);
    let legal = position.move_list();
    let same_ends = || {
        legal
            .iter()
            .copied()
            .filter(|mv| mv.from() == from && mv.to() == to)
    };
    if via.is_empty()
        && let Some(only) = same_ends().next()
        && same_ends().count() == 1
    {
        return Ok(only);
    }
    // An exact route is tried first. Otherwise a single jump would be ambiguous whenever a longer
    // capture has the same ends.
    if let Some(exact) =
        same_ends().find(|&mv| position.route_where(mv, |route| route == typed).is_some())
    {
        return Ok(exact);
    }
    let fitting: Vec<Move> = same_ends()
        .filter(|&mv| {
            let names_victims = via.iter().all(|&square| mv.captured().contains(square));
            names_victims
                || position
                    .route_where(mv, |route| passes(&route[1..route.len() - 1], via))
                    .is_some()
        })
        .collect();
    the_only(&fitting).unwrap_or_else(|| Err(refusal::reason(position, typed)))
}

fn by_file(position: &Position, file: u8, to: Square) -> Result<Move, MoveError> {
    let variant = position.variant();
    let mut moves = position.legal_moves();
    moves.retain(|mv| mv.from().column(variant) == file && mv.to() == to);
    the_only(&moves).unwrap_or_else(|| {
        let on_file: Squares = variant
            .squares()
            .into_iter()
            .filter(|s| s.column(variant) == file)
            .collect();
        let own = position.pieces(position.turn());
        let distance = |from: Square| from.row().abs_diff(to.row());
        let unlikeliness = |&from: &Square| {
            (
                distance(from) != file.abs_diff(to.column(variant)),
                !own.contains(from),
                distance(from),
            )
        };
        match on_file.into_iter().min_by_key(unlikeliness) {
            Some(from) => Err(refusal::reason(position, &[from, to])),
            None => Err(MoveError::NoSuchSquare(char::from(b'a' + file).to_string())),
        }
    })
}
