//! Positions as PDN FEN: `W:W31-50:B1-20`, `W:Wa1,c3,Kd4:Bb8,Kh8`.

use super::spelling::{SquareName, excerpt, plain};
use crate::rules::{Line, Piece, Position, PositionError, Rank, Side, Square, Variant};

/// Several times the longest real FEN.
const MAX_BYTES: usize = 1000;

/// Why text is not a position. A `String` quotes the text, shortened if it is long.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FenError {
    /// It does not begin with the side to move and a colon.
    #[error("a FEN begins with the side to move, as in W:W31-50:B1-20")]
    NoTurn,
    /// It does not list this side's pieces exactly once.
    #[error("a FEN lists {0:?}'s pieces once, as in W:W31-50:B1-20")]
    NoList(Side),
    /// This part is no square, range or list of them.
    #[error("cannot read {0:?} as a square")]
    Unreadable(String),
    /// This square is light, or off the variant's board.
    #[error("the board has no dark square {0}")]
    NoSuchSquare(String),
    /// This square is named twice.
    #[error("two pieces stand on {0}")]
    SharedSquare(String),
    /// A man stands on this square, which crowns it.
    #[error("the man on {0} would have been crowned: write K{0}")]
    Uncrowned(String),
    /// A side has more pieces than it starts with.
    #[error("{side:?} has more than {most} pieces")]
    TooManyPieces {
        /// Which side.
        side: Side,
        /// How many it starts with.
        most: usize,
    },
    /// There is no piece at all.
    #[error("the board is empty")]
    Empty,
    /// It counts the moves of a king on this square, where there is none whose moves are limited.
    #[error("no king on {0} can have made that many moves running")]
    NoSuchStreak(String),
    /// The text is far longer than any position.
    #[error("a FEN is at most {MAX_BYTES} bytes long")]
    TooLong,
}

/// The FEN of a position, with each square named as the variant's players name it.
///
/// A Frisian position in which a king's moves are being counted ends as at lidraughts: `:+0+228` says
/// that Black has no such king, and that White's on 28 has made two plain moves running.
pub fn write_fen(position: &Position) -> String {
    write_pieces(position) + &write_streaks(position)
}

/// The order in which lidraughts lists the kings' streaks.
const STREAK_ORDER: [Side; 2] = [Side::Black, Side::White];

fn write_streaks(position: &Position) -> String {
    let streaks = STREAK_ORDER.map(|side| position.king_streak(side));
    if streaks == [None; 2] {
        return String::new();
    }
    let [first, second] = streaks.map(|streak| match streak {
        Some((king, moves)) => format!("{moves}{:02}", king.number(position.variant())),
        None => "0".to_owned(),
    });
    format!(":+{first}+{second}")
}

fn write_pieces(position: &Position) -> String {
    let variant = position.variant();
    let list = |side| {
        let mut squares: Vec<Square> = position.pieces(side).into_iter().collect();
        squares.sort_by_key(|square| square.name_order(variant));
        let crown = |square| {
            if position.kings().contains(square) {
                "K"
            } else {
                ""
            }
        };
        let names: Vec<String> = squares
            .iter()
            .map(|&square| format!("{}{}", crown(square), square.name(variant)))
            .collect();
        names.join(",")
    };
    let turn = if position.turn() == Side::White {
        'W'
    } else {
        'B'
    };
    format!("{turn}:W{}:B{}", list(Side::White), list(Side::Black))
}

/// Reads a FEN, bare or as a `[FEN "…"]` tag, in either case and either style of squares.
///
/// With `?` for the side to move, it is the side that opens the game.
pub fn read_fen(variant: Variant, text: &str) -> Result<Position, FenError> {
    Setup::read(text)?.position(variant)
}

/// Like [`read_fen`], but gives a line with no moves yet, which keeps the move number of a FEN that
/// ends in one, such as `:F17`.
pub fn read_start(variant: Variant, text: &str) -> Result<Line, FenError> {
    let setup = Setup::read(text)?;
    Ok(Line::new(setup.position(variant)?).numbered_from(setup.move_number))
}

/// The FEN of a line's start, followed by the number of its first move if that is not 1.
pub fn write_start(line: &Line) -> String {
    let start = line.start();
    match line.first_number() {
        1 => write_fen(&start),
        number => format!(
            "{}:H0:F{number}{}",
            write_pieces(&start),
            write_streaks(&start)
        ),
    }
}

/// The [main](Variant::MAIN) variants in which `text` is a position, the likeliest first. If it is
/// none of theirs, any other variant that it is plainly meant for.
pub fn fen_variants(text: &str) -> Vec<Variant> {
    let Ok(setup) = Setup::read(text) else {
        return Vec::new();
    };
    let mut variants = setup.likeliest_variants().to_vec();
    variants.retain(|&variant| setup.position(variant).is_ok());
    if variants.is_empty() {
        variants.extend(
            Variant::ALL
                .into_iter()
                .filter(|&variant| setup.is_peculiar_to(variant)),
        );
    }
    variants
}

/// The variant in which to read a FEN that names none, for somebody who usually plays `usual`.
///
/// It is `usual` if the FEN is a position of that game and names squares as its players do.
pub fn fen_variant(text: &str, usual: Variant) -> Variant {
    let likeliest = fen_variants(text).first().copied().unwrap_or(usual);
    let is_habit = Setup::read(text).is_ok_and(|setup| {
        let opens = |variant: Variant| setup.position(variant) == Ok(variant.start());
        // White's start in numbers is Russian draughts, even to somebody who plays English.
        let opens_another = likeliest.has_letters() && opens(likeliest) && !opens(usual);
        setup.position(usual).is_ok()
            && setup.is_algebraic() == usual.has_letters()
            && !opens_another
    });
    if is_habit { usual } else { likeliest }
}

/// A FEN that has been read, but not yet put on a board.
#[derive(Clone, Debug)]
pub(super) struct Setup {
    pub(super) turn: Option<Side>,
    pub(super) move_number: u16,
    pieces: Vec<(SquareName, Piece)>,
    /// A side, its king, and the plain moves that this king has made running.
    streaks: Vec<(Side, SquareName, u8)>,
}

impl Setup {
    pub(super) fn read(typed: &str) -> Result<Setup, FenError> {
        if typed.trim().len() > MAX_BYTES {
            return Err(FenError::TooLong);
        }
        let text: String = typed.chars().filter_map(plain).collect();
        let text = text.trim_matches([' ', '[', ']', '"', '\'', '`', '.', ',', ';']);
        let text = text
            .strip_prefix("fen")
            .unwrap_or(text)
            .trim_start_matches([' ', '"', ':']);
        let (turn, lists) = text.split_once(':').ok_or(FenError::NoTurn)?;
        let turn = match turn.trim() {
            "w" => Some(Side::White),
            "b" => Some(Side::Black),
            "?" => None,
            _ => return Err(FenError::NoTurn),
        };
        let mut setup = Setup {
            turn,
            move_number: 1,
            pieces: Vec::new(),
            streaks: Vec::new(),
        };
        let mut lists_of = [0; 2];
        for list in lists
            .split(':')
            .map(str::trim)
            .filter(|list| !list.is_empty())
        {
            let side = match list.as_bytes() {
                [b'w', ..] => Side::White,
                [b'b', ..] => Side::Black,
                // Lidraughts appends a draw counter and the move number, as in `:H0:F17`.
                [b'h', digits @ ..] if digits.iter().all(u8::is_ascii_digit) => continue,
                [b'f', digits @ ..] if digits.iter().all(u8::is_ascii_digit) => {
                    setup.move_number = list[1..].parse().unwrap_or(1);
                    continue;
                }
                [b'+', ..] => {
                    setup.streaks =
                        read_streaks(list).ok_or_else(|| FenError::Unreadable(excerpt(list)))?;
                    continue;
                }
                _ => return Err(FenError::Unreadable(excerpt(list))),
            };
            lists_of[side.index()] += 1;
            for item in list[1..]
                .split([',', ';'])
                .map(str::trim)
                .filter(|item| !item.is_empty())
            {
                setup
                    .add(side, item)
                    .ok_or_else(|| FenError::Unreadable(excerpt(item)))?;
            }
        }
        match Side::BOTH
            .into_iter()
            .find(|side| lists_of[side.index()] != 1)
        {
            Some(side) => Err(FenError::NoList(side)),
            None => Ok(setup),
        }
    }

    /// Adds one square, or a range of numbered ones.
    fn add(&mut self, side: Side, item: &str) -> Option<()> {
        let (rank, item) = item
            .strip_prefix('k')
            .map_or((Rank::Man, item), |rest| (Rank::King, rest));
        let piece = Piece { side, rank };
        match SquareName::split(item.trim_start())? {
            (name, "") => self.pieces.push((name, piece)),
            (SquareName::Number(first), rest) => {
                let last = rest.trim_start().strip_prefix('-')?.trim_start();
                match SquareName::split(last)? {
                    (SquareName::Number(last), "") if first <= last => {
                        self.pieces.extend(
                            (first..=last).map(|number| (SquareName::Number(number), piece)),
                        );
                    }
                    _ => return None,
                }
            }
            _ => return None,
        }
        Some(())
    }

    pub(super) fn position(&self, variant: Variant) -> Result<Position, FenError> {
        let mut position = self.placed(variant)?;
        for &(side, king, moves) in &self.streaks {
            position = (king.on(variant))
                .and_then(|king| position.with_king_streak(side, king, moves))
                .ok_or_else(|| FenError::NoSuchStreak(king.to_string()))?;
        }
        Ok(position)
    }

    fn placed(&self, variant: Variant) -> Result<Position, FenError> {
        let place = |&(name, piece): &(SquareName, Piece)| match name.on(variant) {
            Some(square) => Ok((square, piece)),
            None => Err(FenError::NoSuchSquare(name.to_string())),
        };
        let pieces: Vec<_> = self.pieces.iter().map(place).collect::<Result<_, _>>()?;
        let as_typed = |square: Square| {
            let typed = self
                .pieces
                .iter()
                .find(|(name, _)| name.on(variant) == Some(square));
            typed.map_or_else(|| square.name(variant), |(name, _)| name.to_string())
        };
        Position::new(variant, self.turn.unwrap_or(variant.first_mover()), pieces).map_err(
            |error| match error {
                PositionError::OffBoard(square) => FenError::NoSuchSquare(as_typed(square)),
                PositionError::SharedSquare(square) => FenError::SharedSquare(as_typed(square)),
                PositionError::Uncrowned(square) => FenError::Uncrowned(as_typed(square)),
                PositionError::TooManyPieces(side) => FenError::TooManyPieces {
                    side,
                    most: variant.men(),
                },
                PositionError::Empty => FenError::Empty,
            },
        )
    }

    /// Letters suggest Russian draughts, numbers up to 32 English, and higher numbers International.
    pub(super) fn likeliest_variants(&self) -> [Variant; 3] {
        use Variant::{English, International, Russian};
        let needs_large_board = |(name, _): &(SquareName, _)| {
            name.on(English).is_none() && name.on(International).is_some()
        };
        if self.pieces.iter().any(needs_large_board) {
            [International, Russian, English]
        } else if self.is_algebraic() || self.position(Russian) == Ok(Russian.start()) {
            [Russian, English, International]
        } else {
            [English, Russian, International]
        }
    }

    /// Whether it is the variant's start, or counts a king's moves as only that variant does.
    pub(super) fn is_peculiar_to(&self, variant: Variant) -> bool {
        (self.position(variant))
            .is_ok_and(|position| position == variant.start() || !self.streaks.is_empty())
    }

    pub(super) fn is_algebraic(&self) -> bool {
        self.pieces
            .iter()
            .any(|(name, _)| matches!(name, SquareName::Algebraic { .. }))
    }
}

/// Reads `+0+228`: for each side, a count and then its king's square.
fn read_streaks(field: &str) -> Option<Vec<(Side, SquareName, u8)>> {
    let (first, second) = field.strip_prefix('+')?.split_once('+')?;
    let mut streaks = Vec::new();
    for (side, streak) in STREAK_ORDER.into_iter().zip([first, second]) {
        let (moves, king) = streak.split_at_checked(1)?;
        match (moves.parse().ok()?, SquareName::split(king)) {
            (0, _) => {}
            (moves, Some((king, ""))) => streaks.push((side, king, moves)),
            _ => return None,
        }
    }
    Some(streaks)
}
