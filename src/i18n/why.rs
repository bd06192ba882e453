//! The facts of a line, in sentences. Each function gives nothing for a line that proves nothing.

use super::{Language, say};
use crate::engine::{Count, Facts, Motif, Point};
use crate::rules::{Idea, Rank, Side, WinBy};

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
                (Point::Crown, given, won)
                    if given == won && (given == 0 || is_slow_among_men(facts)) =>
                {
                    Self::Crown
                }
                (Point::Material, ..) if is_slow_among_men(facts) => Self::Take,
                (_, _, 0) => Self::BreakThrough,
                (_, 0, _) => Self::Take,
                _ => Self::Trade,
            },
        )
    }
}

/// Whether the line is a slow fight among men, in which what was exchanged on the way is beside the point.
fn is_slow_among_men(facts: &Facts) -> bool {
    facts.is_slow() && facts.given.kings + facts.won.kings == 0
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
    Some(with_remarks(sentence, facts, language))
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
    Some(with_remarks(sentence, facts, language))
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
        let number = |pieces: Count, has_kings: bool| {
            let noun = if has_kings { "pieces" } else { "men" };
            say!(language, "why-number", count = pieces.total(), noun = noun)
        };
        let pieces = |pieces: Count, has_kings: bool| {
            let (count, number) = (pieces.total(), number(pieces, has_kings));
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
            taken: number(facts.won, gives_pieces),
            crowns: if facts.crowns { "yes" } else { "no" },
        }
    }
}

/// Adds what the sentence has not said: that a king is won, and the rarest motif or a trapped man.
fn with_remarks(sentence: String, facts: &Facts, language: Language) -> String {
    let named = facts.motifs.iter().find_map(|motif| match motif {
        Motif::TurkishStrike => Some("turkish"),
        Motif::RoundTrip => Some("round"),
        Motif::Opposition => Some("opposition"),
        Motif::MajorityRule => Some("majority"),
        Motif::KingTrap => Some("trap"),
        Motif::Fork => Some("fork"),
        Motif::Breakthrough => None,
    });
    let hides_a_king = facts.point() == Some(Point::King)
        && facts.won.total() > 1
        && !matches!(named, Some("turkish" | "trap"));
    let king = hides_a_king.then(|| say!(language, "why-king-too"));
    let how = match (named, facts.point(), facts.trapped) {
        (Some(motif), ..) => Some(say!(language, "why-motif", motif = motif)),
        (None, Some(Point::Material), Some((square, Rank::Man))) => Some(say!(
            language,
            "why-trapped",
            square = square.name(facts.variant)
        )),
        _ => None,
    };
    let sentences: Vec<_> = [Some(sentence), king, how].into_iter().flatten().collect();
    sentences.join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::{read_fen, read_move};
    use crate::rules::Line;

    /// `entry` is a variant, a position and its moves.
    fn line(entry: &str) -> Line {
        let mut words = entry.split(' ');
        let variant = words.next().unwrap().parse().unwrap();
        let mut line = Line::new(read_fen(variant, words.next().unwrap()).unwrap());
        for text in words {
            line.push(read_move(&line.position(), text).unwrap())
                .unwrap();
        }
        line
    }

    #[test]
    fn a_solution_names_its_point_and_its_motif() {
        for (entry, expected) in [
            (
                "pool B:W7,13,21,28:B1,4,5,26 5-9 13x6 1x3",
                "to give one man and take two.",
            ),
            (
                "spanish B:W4,9,14,19:B8,12,17,27 12-7 4x11 8-4",
                "one man to break through and crown.",
            ),
            (
                "pool W:W14,22,27,32:B6,12,15,20 14-10 6-9 10x19",
                "one man. One piece attacks two at once.",
            ),
            (
                "english B:W14,15,19,30:B3,5,6,7 6-9 14-10 7x14",
                "The man on 14 cannot get away.",
            ),
            (
                "english W:WK3,11,13,14:B2,6,K16,K28 14-9 16x7 3x1",
                "one piece and take two. A king is caught",
            ),
            (
                "international W:W15,24,K25,35:B4,K5,36,42 15-10 5x30 25x37",
                "A king is among those taken. It works because",
            ),
            (
                "russian B:Wa3,c3,c5,e3:Bc7,d8,f6,h6 c7-d6 c5:g5 h6:b4 a3:c5 d8-c7 c5-b6 c7:a5",
                "The opposition decides",
            ),
            (
                "russian W:Wc1,c3,f4,g5:Ba3,a5,e7,g7 c1-b2 a3:c1 c3-b4 a5:c3 g5-h6 c1:g5 h6:h6",
                "ends where it began.",
            ),
            (
                "giveaway B:WKa7,f4:Bb4,c7,d8 c7-b6 a7:a3 d8-e7",
                "to give away every piece.",
            ),
            (
                "giveaway B:Wb4,c3,d4,e1,g1:Bf6,h2,h6 f6-e5 d4:f6 h6-g5",
                "to run out of moves, which wins.",
            ),
        ] {
            let said = idea(&Facts::of_solution(&line(entry)), Language::English).unwrap();
            assert!(said.contains(expected), "{entry}: {said}");
        }
    }

    #[test]
    fn a_king_that_is_stopped_by_its_own_victim_is_a_turkish_strike() {
        let said = |entry| lets(&Facts::of(&line(entry), Side::White), Language::English).unwrap();
        assert!(said("russian B:Wa5,c5,c7,d4,e7:BKa1 a1:b6 a5:c7").contains("Turkish strike"));
        assert!(!said("russian B:Wa5,c7,d4,e7:BKa1 a1:b6 a5:c7").contains("Turkish strike"));
    }

    #[test]
    fn nothing_is_said_while_a_capture_is_due_or_of_material_in_giveaway() {
        for entry in [
            "russian W:Wa1,c3:Bd4,f6,g7 c3:e5",
            "giveaway W:Wa1,c3:Bd4,h8 c3:e5",
        ] {
            assert_eq!(
                idea(&Facts::of(&line(entry), Side::White), Language::English),
                None
            );
        }
    }

    #[test]
    fn the_number_taken_agrees_with_the_noun_that_it_shares() {
        let said = |entry, language| lets(&Facts::of(&line(entry), Side::White), language).unwrap();
        let men = "russian B:Wb6,g3:Bc7,h4 h4:f2 b6:d8";
        let pieces = "russian B:Wb6,Kg3:BKc7,h4 h4:f2 b6:d8";
        assert!(said(men, Language::Italian).contains("cedere una pedina, prenderne una e"));
        assert!(said(pieces, Language::Italian).contains("cedere un pezzo, prenderne uno e"));
        assert!(said(men, Language::French).contains("donner un pion, d’en prendre un et"));
        assert!(said(pieces, Language::French).contains("donner une pièce, d’en prendre une et"));
    }

    #[test]
    fn a_mistake_is_told_in_each_language() {
        let line = line("russian B:Wb4,c3,d4,e3,h2,h4:Ba5,c7,d8,e5,f6,g7 c7-d6 h4-g5 f6:h4 d4:h8");
        let said = |language| lets(&Facts::of(&line, Side::White), language).unwrap();
        assert_eq!(
            said(Language::English),
            "This lets White give one man and take two, and crown."
        );
        assert_eq!(
            said(Language::Russian),
            "Это позволяет белым отдать одну шашку, забрать две и пройти в дамки."
        );
    }
}
