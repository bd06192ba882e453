//! The one door to the engine and the endgame tables: whether their answer would be help in a
//! running game between people.
//!
//! While somebody has a live-clock game against a person, the answer is always no. Slower games
//! last for days, so they close only the positions that are near their own. That check compares
//! bitboards and never searches, so it may run inside a transaction.

use crate::game::{Origin, PlayerId};
use crate::rules::{Line, Position, Side};
use crate::service::Transaction;
use crate::service::{Refusal, Result};
use crate::store;

/// Everybody passes through the same first few positions.
const COMMON_PLIES: usize = 6;
/// A running game closes every review that passes through one of its last few positions. To go
/// further back would close every past game with the same opening.
const RECENT_POSITIONS: usize = 7;
/// A position is near another if at most this many pieces stand elsewhere, or have come or gone.
/// Two moves by each side move four.
const NEAR: u32 = 4;
/// In the opening all games look alike, so "near" starts at two pieces and widens at this pace.
const PLIES_TO_WIDEN: usize = 8;

/// What the engine or the tables are asked. Each holds the positions of a line from its start.
#[derive(Clone, Copy)]
pub(crate) enum Question<'a> {
    /// Anything about a position that the person did not choose, as in a drill.
    Exercise,
    /// The best move in the last position: the bot's own move, a hint, or a homework's solution.
    Move(&'a [Position]),
    /// The best lines in the last position.
    Analysis(&'a [Position]),
    /// A judgement of every position.
    Review(&'a [Position]),
}

/// Why the engine may not answer, if it may not. The answer is for `asker`, and is also seen by
/// those who play in `shown_in`.
pub(crate) async fn refusal(
    tx: &mut Transaction,
    asker: PlayerId,
    shown_in: Option<Origin>,
    question: Question<'_>,
) -> store::Result<Option<Refusal>> {
    let mut running = tx.db.games().running_against_people(asker).await?;
    if running.iter().any(|game| game.is_live_between_people()) {
        return Ok(Some(Refusal::HelpInLiveGame));
    }
    if let Some(origin) = shown_in {
        running.extend(tx.db.games().running_in(origin).await?);
    }
    let is_help = running.iter().any(|game| reveals(question, &game.line));
    Ok(is_help.then_some(Refusal::HelpBetweenPeople))
}

/// The same, as an error.
pub(crate) async fn must_allow(
    tx: &mut Transaction,
    asker: PlayerId,
    shown_in: Option<Origin>,
    question: Question<'_>,
) -> Result<()> {
    let refusal = refusal(tx, asker, shown_in, question).await?;
    refusal.map_or(Ok(()), |refusal| Err(refusal.into()))
}

/// Whether the answer to a question would say something about a running game.
fn reveals(question: Question<'_>, running: &Line) -> bool {
    let (common, radius) = match (is_set(running.positions()), question) {
        (true, _) => (0, NEAR),
        (false, question) => {
            // An analysis can wait for the game to move on, so it is closed in the opening too.
            let common = match question {
                Question::Analysis(_) => COMMON_PLIES.min(running.len()),
                _ => COMMON_PLIES,
            };
            let widened = (running.len() / PLIES_TO_WIDEN) as u32;
            (common, NEAR.min(2 + widened))
        }
    };
    let own = running.positions().get(common..).unwrap_or_default();
    let (now, recent) = (last(own, 1), last(own, RECENT_POSITIONS));
    match question {
        Question::Exercise => false,
        // A game from the first position cannot be disguised. It is a relay only if it has reached
        // the running game, or has just guessed that game's next move.
        Question::Move(line) if !is_set(line) => meet(last(line, 2), now, 0),
        Question::Move(line) => meet(last(line, 1), own, 0) || meet(last(line, 1), now, radius),
        Question::Analysis(line) => {
            meet(last(line, 1), own, 0)
                || meet(last(line, 1), now, radius)
                || meet(last(line, NEAR as usize + 1), now, 0)
        }
        Question::Review(line) => {
            meet(last(line, 1), own, 0)
                || meet(line, recent, 0)
                || is_set(line) && meet(line, now, radius)
        }
    }
}

/// Whether a line begins at a position that somebody has set up.
fn is_set(line: &[Position]) -> bool {
    line.first()
        .is_some_and(|start| *start != start.variant().start())
}

fn last(line: &[Position], count: usize) -> &[Position] {
    &line[line.len().saturating_sub(count)..]
}

/// Whether any of the asked positions is within `radius` pieces of any of the known ones.
fn meet(asked: &[Position], known: &[Position], radius: u32) -> bool {
    let mut views = known.iter().flat_map(Pieces::views);
    views.any(|view| (asked.iter()).any(|asked| view.is_within(radius, Pieces::of(asked))))
}

/// A position less its turn and its rules, neither of which would hide it from a player.
#[derive(Clone, Copy)]
struct Pieces {
    size: u8,
    /// White's men and kings, then Black's.
    kinds: [u64; 4],
}

impl Pieces {
    fn of(position: &Position) -> Self {
        let board = position.board();
        let [white, black] = Side::BOTH.map(|side| board.pieces(side));
        let kings = board.kings;
        Self {
            size: position.variant().size(),
            kinds: [white & !kings, white & kings, black & !kings, black & kings],
        }
    }

    /// As it stands, and from the other end with the colours swapped.
    fn views(position: &Position) -> [Self; 2] {
        let (pieces, squares) = (Self::of(position), position.variant().squares().bits());
        let mut kinds = (pieces.kinds).map(|bits| bits.reverse_bits() >> squares.leading_zeros());
        kinds.rotate_left(2);
        [pieces, Self { kinds, ..pieces }]
    }

    fn is_within(self, radius: u32, other: Self) -> bool {
        let only_in = |one: Self, other: Self| -> u32 {
            let kinds = one.kinds.into_iter().zip(other.kinds);
            kinds.map(|(one, other)| (one & !other).count_ones()).sum()
        };
        self.size == other.size && only_in(self, other).max(only_in(other, self)) <= radius
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::{read_fen, read_move};
    use crate::rules::Variant;

    const OPENING: &str = "a3-b4 b6-a5 b2-a3 h6-g5 a1-b2 g7-h6 g3-h4 h8-g7";

    fn played(moves: &str) -> Line {
        let mut line = Line::new(Variant::Russian.start());
        for text in moves.split_whitespace() {
            line.push(read_move(&line.position(), text).unwrap())
                .unwrap();
        }
        line
    }

    fn set(fen: &str) -> [Position; 1] {
        [read_fen(Variant::Russian, fen).unwrap()]
    }

    fn is_closed(variant: Variant, fen: &str) -> bool {
        let running = Line::new(set("W:Wa1,c3,g3:Bb8,h8,a7")[0]);
        let asked = [read_fen(variant, fen).unwrap()];
        reveals(Question::Analysis(&asked), &running)
    }

    #[test]
    fn a_running_game_is_known_in_disguise() {
        for (disguise, fen) in [
            ("none", "W:Wa1,c3,g3:Bb8,h8,a7"),
            ("the other side to move", "B:Wa1,c3,g3:Bb8,h8,a7"),
            ("mirrored", "B:Wg1,a1,h2:Bh8,f6,b6"),
            ("a move on", "W:Wa1,d4,g3:Bb8,g7,a7"),
            ("two moves on", "W:Wb2,d4,g3:Bc7,g7,a7"),
            ("mirrored and a ply on", "W:Wg1,a1,h2:Bh8,e5,b6"),
            ("a back-row man removed", "W:Wc3,g3:Bb8,h8,a7"),
            ("a man added", "W:Wa1,c1,c3,g3:Bb8,h8,a7"),
        ] {
            assert!(is_closed(Variant::Russian, fen), "{disguise}");
        }
        assert!(is_closed(Variant::English, "W:W29,22,24:B1,4,5"));
    }

    #[test]
    fn other_positions_stay_open() {
        for fen in ["B:Wb2,d4,h4:Bc7,g7,a7", "W:We3,f2:Bd6,f8", "W:WKa1:BKh8"] {
            assert!(!is_closed(Variant::Russian, fen), "{fen}");
        }
    }

    #[test]
    fn the_bot_does_not_move_in_a_relayed_game_or_one_set_up_beside_it() {
        let running = played(OPENING);
        let guessed = played(&format!("{OPENING} h2-g3"));
        let less_a_man =
            set("W:Wb4,a3,b2,c3,e3,h4,d2,f2,h2,c1,e1:Ba5,d6,f6,g5,h6,a7,c7,e7,g7,b8,d8,f8");
        let a_ply_back = &running.positions()[7..8];
        for asked in [
            running.positions(),
            guessed.positions(),
            &less_a_man,
            a_ply_back,
        ] {
            assert!(reveals(Question::Move(asked), &running));
        }
    }

    #[test]
    fn the_bot_plays_on_in_a_game_that_only_began_the_same_way() {
        let parted = played("a3-b4 b6-a5 b2-a3 h6-g5 a1-b2 g7-h6 g3-f4 h8-g7");
        for plies in 0..=parted.len() {
            let asked = &parted.positions()[..=plies];
            assert!(!reveals(Question::Move(asked), &played(OPENING)), "{plies}");
        }
    }
}
