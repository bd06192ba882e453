//! Positions as text.

use damka::{
    notation::{fen_variants, read_fen, write_fen},
    rules::Variant::{English, International, Russian},
};

#[test]
fn ranges_give_the_start_positions() {
    assert_eq!(
        read_fen(International, "W:W31-50:B1-20"),
        Ok(International.start())
    );
    assert_eq!(read_fen(English, "B:W21-32:B1-12"), Ok(English.start()));
    assert_eq!(read_fen(English, "?:W21-32:B1-12"), Ok(English.start()));
    assert_eq!(read_fen(Russian, "W:W21-32:B1-12"), Ok(Russian.start()));
}

#[test]
fn a_fen_typed_another_way_reads_the_same() {
    let clean = "W:Wa1,c3,Kd4:Bb8,Kh8";
    for typed in [
        clean,
        "w:wkd4,c3,a1:bb8,kh8",
        "W:BKh8,b8:WA1,C3,KD4.",
        " W : W a1, c3, K d4 : B b8, Kh8, \r\n",
        "[FEN \"W:Wa1,c3,Kd4:Bb8,Kh8\"]",
        "FEN: “W:Wa1,c3,Kd4:Bb8,Kh8”",
        "\u{feff}W:W29,22,K18:B01,K4:H0:F1",
        "W:Wа1,с3,Кd4:Вb8,Кh8",
    ] {
        assert_eq!(
            read_fen(Russian, typed)
                .map(|position| write_fen(&position))
                .as_deref(),
            Ok(clean),
            "{typed:?}"
        );
    }
}

#[test]
fn a_bad_fen_names_its_cause() {
    for (fen, cause) in [
        (
            "",
            "a FEN begins with the side to move, as in W:W31-50:B1-20",
        ),
        (
            "W21:B1",
            "a FEN begins with the side to move, as in W:W31-50:B1-20",
        ),
        (
            "W:W21",
            "a FEN lists Black's pieces once, as in W:W31-50:B1-20",
        ),
        (
            "W:W21:W22:B1",
            "a FEN lists White's pieces once, as in W:W31-50:B1-20",
        ),
        ("W:W21,q:B1", "cannot read \"q\" as a square"),
        ("W:W32-21:B1", "cannot read \"32-21\" as a square"),
        (
            "W:W21-99999999999:B1",
            "cannot read \"21-99999999999\" as a square",
        ),
        ("W:W33:B1", "the board has no dark square 33"),
        ("W:Wa2:B1", "the board has no dark square a2"),
        ("W:W21:B21", "two pieces stand on 21"),
        ("W:W2:B9", "the man on 2 would have been crowned: write K2"),
        ("W:W20-32:B1", "White has more than 12 pieces"),
        ("W:W:B", "the board is empty"),
        (&"W:W1,".repeat(1000), "a FEN is at most 1000 bytes long"),
    ] {
        assert_eq!(read_fen(English, fen).unwrap_err().to_string(), cause);
    }
}

#[test]
fn the_squares_of_a_fen_suggest_its_variant() {
    assert_eq!(fen_variants("W:W31-50:B1-20"), [International]);
    assert_eq!(fen_variants("W:Wc3:Bf6")[0], Russian);
    assert_eq!(fen_variants("B:W21-32:B1-12")[0], English);
    assert_eq!(fen_variants("W:W21-32:B1-12")[0], Russian);
    assert_eq!(fen_variants("W:W22:B11"), [English, Russian, International]);
    assert_eq!(fen_variants("W: well played"), []);
}
