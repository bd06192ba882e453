//! The facts of a line, in sentences. Each function gives nothing for a line that proves nothing.

use super::{Language, say};
use crate::engine::{Count, Facts, Idea, Motif, Point};
use crate::rules::{Rank, Side, WinBy};

/// With more free moves for the defender than this, a line's exchanges are not one combination, so
/// only their balance is told.
const ONE_BLOW: usize = 1;

/// Which sentence tells a line's point.
enum Deed {
    Win(&'static str),
    /// Pieces for nothing.
    Take,
    Trade,
    /// A king, and nothing else.
    Catch,
    Crown,
    /// Pieces for nothing but a king of one's own.
    BreakThrough,
}

impl Deed {
    fn of(facts: &Facts) -> Option<Self> {
        Some(
            match (facts.point()?, facts.given.total(), facts.won.total()) {
                (Point::Win(WinBy::NoPieces), ..) => Self::Win("take"),
                (Point::Win(WinBy::NoMoves), ..) => Self::Win("block"),
                (Point::Win(WinBy::AllGiven), ..) => Self::Win("give"),
                (Point::Win(WinBy::Blocked), ..) => Self::Win("stuck"),
                (Point::King, _, 1) => Self::Catch,
                (Point::Crown, given, won) if given == won && (given == 0 || is_slow(facts)) => {
                    Self::Crown
                }
                (Point::Material, ..) if is_slow(facts) => Self::Take,
                (_, _, 0) => Self::BreakThrough,
                (_, 0, _) => Self::Take,
                _ => Self::Trade,
            },
        )
    }
}

/// Whether the line is a slow fight among men, in which what was exchanged on the way is beside the point.
fn is_slow(facts: &Facts) -> bool {
    facts.free_moves > ONE_BLOW && facts.given.kings + facts.won.kings == 0
}

/// What a mistake allows: "This lets Black give one man and take three, and crown."
pub(crate) fn lets(facts: &Facts, language: Language) -> Option<String> {
    let side = match facts.side {
        Side::White => say!(language, "why-white"),
        Side::Black => say!(language, "why-black"),
    };
    let Values {
        given,
        won,
        taken,
        crowns,
    } = Values::of(facts, language);
    let sentence = match Deed::of(facts)? {
        Deed::Win(how) => say!(language, "why-lets-win", side = side, how = how),
        Deed::Take => say!(
            language,
            "why-lets-take",
            side = side,
            won = won,
            crowns = crowns
        ),
        Deed::Trade => say!(
            language,
            "why-lets-trade",
            side = side,
            given = given,
            taken = taken,
            crowns = crowns
        ),
        Deed::Catch => say!(
            language,
            "why-lets-catch",
            side = side,
            given = given,
            count = facts.given.total()
        ),
        Deed::Crown => say!(language, "why-lets-crown", side = side),
        Deed::BreakThrough => say!(language, "why-lets-break", side = side, given = given),
    };
    Some(with_remark(sentence, facts, language))
}

/// What a good line achieves: "The idea is to give one man and take three."
pub(crate) fn idea(facts: &Facts, language: Language) -> Option<String> {
    let Values {
        given,
        won,
        taken,
        crowns,
    } = Values::of(facts, language);
    let sentence = match Deed::of(facts)? {
        Deed::Win(how) => say!(language, "why-idea-win", how = how),
        Deed::Take => say!(language, "why-idea-take", won = won, crowns = crowns),
        Deed::Trade => say!(
            language,
            "why-idea-trade",
            given = given,
            taken = taken,
            crowns = crowns
        ),
        Deed::Catch => say!(
            language,
            "why-idea-catch",
            given = given,
            count = facts.given.total()
        ),
        Deed::Crown => say!(language, "why-idea-crown"),
        Deed::BreakThrough => say!(language, "why-idea-break", given = given),
    };
    Some(with_remark(sentence, facts, language))
}

/// What to look for, with no square or move named.
pub(crate) fn hint(facts: &Facts, language: Language) -> Option<String> {
    facts.idea().map(|idea| look_for(idea, language))
}

pub(crate) fn look_for(idea: Idea, language: Language) -> String {
    let idea = match idea {
        Idea::GiveAll => "give",
        Idea::GetStuck => "stuck",
        Idea::Opposition => "opposition",
        Idea::Block => "block",
        Idea::TakeAll => "finish",
        Idea::CatchKing => "king",
        Idea::Breakthrough => "breakthrough",
        Idea::Crown => "crown",
        Idea::Combination => "combination",
        Idea::Fork => "fork",
        Idea::WinPiece => "piece",
    };
    say!(language, "why-hint", idea = idea)
}

/// The first of a game's two hints.
pub(crate) fn first_hint(idea: Idea, language: Language) -> String {
    say!(language, "why-first-hint", idea = look_for(idea, language))
}

struct Values {
    /// "two men".
    given: String,
    /// The men won less the men given, and the kings won.
    won: String,
    /// The number won, with no noun: "three".
    taken: String,
    crowns: &'static str,
}

impl Values {
    fn of(facts: &Facts, language: Language) -> Self {
        let pieces = |pieces: Count, has_kings: bool| {
            let count = pieces.total();
            let number = say!(language, "why-number", count = count);
            match has_kings {
                true => say!(language, "why-pieces", count = count, number = number),
                false => say!(language, "why-men", count = count, number = number),
            }
        };
        let balance = Count {
            men: facts.won.men.saturating_sub(facts.given.men),
            ..facts.won
        };
        // In "give one man and take three" the noun serves both numbers.
        let is_shared = !matches!(Deed::of(facts), Some(Deed::Catch));
        let gives_pieces = facts.given.kings > 0 || is_shared && facts.won.kings > 0;
        Self {
            given: pieces(facts.given, gives_pieces),
            won: pieces(balance, facts.won.kings > 0),
            taken: say!(language, "why-number", count = facts.won.total()),
            crowns: if facts.crowns { "yes" } else { "no" },
        }
    }
}

/// Adds the one most telling thing that the sentence has not said.
fn with_remark(sentence: String, facts: &Facts, language: Language) -> String {
    let named = facts.motifs.iter().find_map(|motif| match motif {
        Motif::TurkishStrike => Some("turkish"),
        Motif::RoundTrip => Some("round"),
        Motif::Opposition => Some("opposition"),
        Motif::MajorityRule => Some("majority"),
        Motif::KingTrap => Some("trap"),
        Motif::Fork => Some("fork"),
        Motif::Breakthrough => None,
    });
    let remark = match (named, facts.point(), facts.trapped) {
        (Some(motif), ..) => say!(language, "why-motif", motif = motif),
        (None, Some(Point::King), _) if facts.won.total() > 1 => say!(language, "why-king-too"),
        (None, Some(Point::Material), Some((square, Rank::Man))) => {
            say!(language, "why-trapped", square = square.name(facts.variant))
        }
        _ => return sentence,
    };
    format!("{sentence} {remark}")
}
