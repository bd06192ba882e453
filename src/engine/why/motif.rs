//! The ideas that have names, each with an exact test.

use crate::rules::{Line, Move, Position, Priority, Rank, Side, Square, Verdict};

/// A named idea of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Motif {
    /// The defender's capture ends only because the pieces that it has jumped are still on the board,
    /// and the capturing king is then taken.
    TurkishStrike,
    /// A capture ends on the square where it began.
    RoundTrip,
    /// With only men left, each of the defender's is faced by one two rows ahead, the defender has to
    /// move, and loses the game.
    Opposition,
    /// The defender has a smaller capture, but the rules demand the larger.
    MajorityRule,
    /// A king is taken after it has been made to capture, or when no move would have saved it.
    KingTrap,
    /// A quiet move attacks two pieces at once, and the same piece then takes one of them.
    Fork,
    /// The side gives pieces and makes a king, and the defender makes none.
    Breakthrough,
}

/// A move of the defender's, and the answer to it.
struct Exchange {
    ply: usize,
    /// The defender is to move.
    position: Position,
    /// The move that led here. A line that the defender begins has none.
    cause: Option<Move>,
    reply: Move,
    answer: Move,
}

fn exchanges(line: &Line, side: Side) -> impl Iterator<Item = Exchange> {
    let pairs = line.moves().windows(2).enumerate();
    pairs
        .map(|(ply, pair)| Exchange {
            ply,
            position: line.positions()[ply],
            cause: ply.checked_sub(1).map(|before| line.moves()[before]),
            reply: pair[0],
            answer: pair[1],
        })
        .filter(move |exchange| exchange.position.turn() != side)
}

/// The motifs of a line that gains something for `side`, rarest first.
pub(super) fn find(line: &Line, side: Side, is_breakthrough: bool) -> Vec<Motif> {
    let any = |test: fn(&Exchange) -> bool| exchanges(line, side).any(|exchange| test(&exchange));
    let is_round_trip = (line.positions().iter().zip(line.moves()))
        .any(|(position, mv)| position.turn() == side && mv.from() == mv.to());
    let wins = matches!(line.verdict(), Some(Verdict::Win { winner, .. }) if winner == side);
    let is_opposed = |position: &Position| position.turn() != side && is_in_opposition(position);
    let tests = [
        (Motif::TurkishStrike, any(Exchange::is_turkish_strike)),
        (Motif::RoundTrip, is_round_trip),
        (
            Motif::Opposition,
            wins && line.positions().iter().any(is_opposed),
        ),
        (Motif::MajorityRule, any(Exchange::obeys_the_majority_rule)),
        (Motif::KingTrap, any(Exchange::traps_a_king)),
        (Motif::Fork, any(Exchange::is_fork)),
        (Motif::Breakthrough, is_breakthrough),
    ];
    (tests.into_iter())
        .filter_map(|(motif, holds)| holds.then_some(motif))
        .collect()
}

/// The first of the defender's pieces that cannot get out of reach and is taken.
pub(super) fn trapped(line: &Line, side: Side) -> Option<(Square, Rank)> {
    let first_turn = usize::from(line.start().turn() != side);
    exchanges(line, side).find_map(|exchange| {
        let since = line.moves().get(first_turn..exchange.ply)?;
        // A square that the piece reaches only later would mean nothing to whoever sees the start.
        (exchange.trapped()).filter(|&(square, _)| since.iter().all(|mv| mv.to() != square))
    })
}

impl Exchange {
    fn is_turkish_strike(&self) -> bool {
        let (position, reply) = (&self.position, self.reply);
        let is_flying = position.variant().kings_fly()
            && (position.kings().contains(reply.from())
                || reply.crowns() && position.variant().description().crowns_mid_capture);
        if !is_flying || reply.captured().len() < 2 || !self.answer.captured().contains(reply.to())
        {
            return false;
        }
        let route = position.route(reply);
        let back = direction(reply.to(), route[route.len() - 2]);
        let after = position.play(reply);
        [(-1, -1), (-1, 1), (1, -1), (1, 1)]
            .into_iter()
            .any(|way| way != back && king_could_take(&after, reply.to(), way))
    }

    fn obeys_the_majority_rule(&self) -> bool {
        let most = self.reply.captured().len();
        let is_smaller = |mv: &Move| mv.captured().len() < most;
        // Where a king must capture first, the larger capture may be demanded for another reason.
        self.cause.is_some()
            && self.position.variant().description().priority != Priority::KingFirst
            && self.position.lesser_captures().iter().any(is_smaller)
    }

    fn traps_a_king(&self) -> bool {
        let is_lured = self.cause.is_some()
            && self.reply.is_capture()
            && self.position.kings().contains(self.reply.from())
            && self.answer.captured().contains(self.reply.to());
        is_lured || matches!(self.trapped(), Some((_, Rank::King)))
    }

    fn is_fork(&self) -> bool {
        let Some(cause) = self.cause.filter(|cause| !cause.is_capture()) else {
            return false;
        };
        if self.reply.is_capture() || self.answer.from() != cause.to() {
            return false;
        }
        let again = self.position.passed();
        let mut threats = again.legal_moves();
        threats.extend(again.lesser_captures());
        threats.retain(|threat| threat.is_capture() && threat.from() == cause.to());
        let share = |one: &Move, other: &Move| !(one.captured() & other.captured()).is_empty();
        threats
            .iter()
            .any(|one| share(one, &self.answer) && threats.iter().any(|other| !share(one, other)))
    }

    fn trapped(&self) -> Option<(Square, Rank)> {
        // A piece that is dragged to its fate by a capture is not trapped.
        if self.cause.is_none() || self.reply.is_capture() {
            return None;
        }
        let is_taken = |square: Square, reply: Move, answer: Move| {
            let now_on = if reply.from() == square {
                reply.to()
            } else {
                square
            };
            answer.captured().contains(now_on)
        };
        let replies = self.position.legal_moves();
        let cannot_escape = |square| {
            replies.iter().all(|&reply| {
                let answers = self.position.play(reply).legal_moves();
                answers
                    .iter()
                    .any(|&answer| is_taken(square, reply, answer))
            })
        };
        let mut pieces = self.position.pieces(self.position.turn()).into_iter();
        let square = pieces
            .find(|&square| is_taken(square, self.reply, self.answer) && cannot_escape(square))?;
        Some((square, self.position.piece_at(square)?.rank))
    }
}

/// The step in rows and files that leads from one square toward another.
fn direction(from: Square, to: Square) -> (i8, i8) {
    (
        to.row().cmp(&from.row()) as i8,
        to.file().cmp(&from.file()) as i8,
    )
}

/// Whether a flying king on `from`, which has just moved, has a piece to jump in this direction.
fn king_could_take(position: &Position, from: Square, (rows, files): (i8, i8)) -> bool {
    let step = |square: &Square| {
        let row = square.row().checked_add_signed(rows)?;
        Square::at(
            position.variant(),
            row,
            square.file().checked_add_signed(files)?,
        )
    };
    let ray = std::iter::successors(step(&from), step);
    let mut met = ray
        .map(|square| position.piece_at(square))
        .skip_while(Option::is_none);
    met.next()
        .flatten()
        .is_some_and(|piece| piece.side == position.turn())
        && met.next() == Some(None)
}

/// Whether the sides have equally many men and no king, and each man of the mover's is faced.
fn is_in_opposition(position: &Position) -> bool {
    let (mover, variant) = (position.turn(), position.variant());
    let (own, others) = (position.pieces(mover), position.pieces(!mover));
    let ahead = if mover == Side::White { -2 } else { 2 };
    let is_faced = |man: Square| {
        // A man on the edge has one way forward, so it is also faced from two files in.
        let is_on_edge = man.file() == 0 || man.file() == variant.size() - 1;
        others.into_iter().any(|other| {
            let files = other.file().abs_diff(man.file());
            man.row().checked_add_signed(ahead) == Some(other.row())
                && (files == 0 || is_on_edge && files == 2)
        })
    };
    position.kings().is_empty() && own.len() == others.len() && own.into_iter().all(is_faced)
}
