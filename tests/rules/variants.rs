//! What sets each of the eight relatives apart from the main games.

use damka::{
    notation::{read_fen, read_move},
    rules::{
        DrawRule, Line, Side,
        Variant::{self, *},
        Verdict, WinBy,
    },
};

use crate::diagram::{assert_moves, crowns, white_to_move};

fn played(variant: Variant, fen: &str, moves: &str) -> Line {
    let mut line = Line::new(read_fen(variant, fen).unwrap());
    for text in moves.split_whitespace() {
        line.push(read_move(&line.position(), text).unwrap())
            .unwrap();
    }
    line
}

/// Plays seeded plain moves of kings that offer no capture and repeat no position, to the verdict.
fn wander(variant: Variant, fen: &str) -> (usize, Verdict) {
    let attempt = |seed| {
        let (mut line, mut rng) = (played(variant, fen, ""), fastrand::Rng::with_seed(seed));
        while line.verdict().is_none() {
            let position = line.position();
            let mut moves = position.legal_moves();
            moves.retain(|&mv| {
                let next = position.play(mv);
                position.kings().contains(mv.from())
                    && !line.positions().contains(&next)
                    && next
                        .legal_moves()
                        .first()
                        .is_some_and(|reply| !reply.is_capture())
            });
            line.push(rng.choice(moves)?).unwrap();
        }
        Some((line.len(), line.verdict()?))
    };
    (0..1000).find_map(attempt).unwrap()
}

#[test]
fn a_man_that_passes_the_last_row_is_crowned_in_russian_but_not_in_pool_or_brazilian() {
    let diagram = "
          .   .   .   .
        .   b   b   .
          w   .   .   .
        .   .   .   .
          .   .   .   .
        .   .   .   .
          .   .   .   .
        .   .   .   .";
    assert!(crowns(white_to_move(Russian, diagram), "b6:f6"));
    assert!(!crowns(white_to_move(Pool, diagram), "b6xf6"));
    assert!(!crowns(white_to_move(Brazilian, diagram), "b6xf6"));
    assert_moves(white_to_move(Czech, diagram), "b6xd8");
}

#[test]
fn a_frisian_piece_is_taken_along_the_rim() {
    let position = white_to_move(
        Frisian,
        "
          .   b   .   b   .
        b   .   .   .   .
          .   .   .   .   b
        .   .   .   .   .
          .   .   .   .   .
        .   .   .   .   .
          .   .   .   .   b
        .   .   .   .   .
          .   .   .   .   W
        .   .   .   .   .",
    );
    assert_moves(position, "45x1");
    assert_eq!(position.legal_moves()[0].captured().len(), 4);
}

#[test]
fn a_frisian_king_rests_after_three_plain_moves_while_its_side_has_men() {
    let shuffle = "46-41 1-7 41-46 7-12 46-41 12-17";
    assert_moves(
        played(Frisian, "W:WK46,50:B1", shuffle).position(),
        "50-44 50-45",
    );
    let rested = played(Frisian, "W:WK46,50:B1", &format!("{shuffle} 50-45 17-22"));
    assert!(read_move(&rested.position(), "41-46").is_ok());
    let no_men = played(Frisian, "W:WK46:B1", shuffle);
    assert!(read_move(&no_men.position(), "41-46").is_ok());
}

#[test]
fn whoever_has_no_piece_or_no_move_wins_a_giveaway_game() {
    let win = |by| {
        Some(Verdict::Win {
            winner: Side::White,
            by,
        })
    };
    assert_eq!(
        played(Giveaway, "W:Wc3:Be5", "c3-d4 e5:c3").verdict(),
        win(WinBy::AllGiven)
    );
    assert_eq!(
        played(Antidraughts, "W:W36:B27,31", "").verdict(),
        win(WinBy::Blocked)
    );
}

#[test]
fn each_game_counts_its_own_moves_to_a_draw() {
    let progress = |moves| DrawRule::NoProgress { moves };
    for (variant, fen, plies, rule) in [
        (Brazilian, "W:WKc1,Ke1:BKb8,Kd8", 30, progress(15)),
        (Pool, "W:WK30:BK1", 10, DrawRule::SameBalance { moves: 5 }),
        (Italian, "W:WK29,K30:BK3,K4", 80, progress(40)),
        (Spanish, "W:WK2:BK29", 40, progress(20)),
        (
            Spanish,
            "W:WK1,K2,K3:BK25",
            24,
            DrawRule::ThreeKings { moves: 12 },
        ),
        (Czech, "W:WKc1:BKb8", 30, progress(15)),
        (Giveaway, "W:WKc1:BKb8", 30, progress(15)),
        (Frisian, "W:WK46:BK2", 4, DrawRule::LoneKing { moves: 2 }),
        (
            Frisian,
            "W:WK46,K50:BK2",
            14,
            DrawRule::LoneKing { moves: 7 },
        ),
    ] {
        assert_eq!(
            wander(variant, fen),
            (plies, Verdict::Draw(rule)),
            "{variant} {fen}"
        );
    }
}

#[test]
fn antidraughts_is_drawn_by_repetition_alone() {
    let there_and_back = "47-41 1-6 41-47 6-1 ";
    let line = played(Antidraughts, "W:WK47:BK1", &there_and_back.repeat(2));
    assert_eq!(line.verdict(), Some(Verdict::Draw(DrawRule::Repetition)));
}
