//! People's text stays text, and button data is not trusted.

use damka::notation::pdn;

use super::Club;

on_every_platform![
    names_are_shown_as_they_are_written,
    forged_buttons_change_nothing,
    a_private_game_cannot_be_opened_by_a_stranger,
];

async fn names_are_shown_as_they_are_written(club: &Club) {
    let anna = club.anna();
    let (white, black) = (
        "<b>A & _b*</b> `c` @everyone",
        "'); DROP TABLE games; { $x } \"\\",
    );
    let file = format!(
        "[White \"{white}\"]\n[Black \"{}\"]\n1. c3-d4 *",
        black.replace('\\', "\\\\").replace('"', "\\\"")
    );
    anna.sends("names.pdn", file.as_bytes()).await;
    anna.sees(&format!("{white} – {black}\n"));
    anna.taps("PDN").await;
    let record = pdn::read(&anna.latest().file.unwrap(), None)
        .unwrap()
        .remove(0)
        .unwrap();
    assert_eq!(
        [record.tag("White"), record.tag("Black")],
        [Some(white), Some(&*black.replace('"', "“"))]
    );

    let long = format!("[White \"\u{202e}{}\"]\n1. c3-d4 *", "W".repeat(2000));
    anna.sends("long.pdn", long.as_bytes()).await;
    anna.sees(&format!("{}… – Black", "W".repeat(39)));
    anna.does_not_see("\u{202e}");
}

async fn forged_buttons_change_nothing(club: &Club) {
    let [anna, boris] = club.game("").await;
    let board = anna.latest();
    let real = &board.button("c3-d4").unwrap().data;
    let game = real.split(':').nth(1).unwrap();
    for (forged, answer) in [
        ("nonsense".to_owned(), "no longer works"),
        ("b:7:0:d".to_owned(), "no longer works"),
        (format!("b:{game}:0:k:m:99"), "not legal"),
        (format!("b:{game}:0:k:p:200"), "not legal"),
        (
            format!("b:{game}:0:ry"),
            "That question is for your opponent",
        ),
        (format!("b:{game}:0:h"), "No hints"),
        (format!("b:{game}:0:a"), "no longer works"),
        (format!("u:{game}:p:99"), "no longer works"),
        (format!("u:{game}:t:1"), "no longer works"),
        (format!("c:{game}:a"), "no longer open"),
        (format!("f:{game}:true"), "someone else's"),
        ("r:russian:1".to_owned(), "no longer works"),
    ] {
        anna.presses(&board, &forged).await;
        anna.is_told(answer).await;
    }
    anna.presses(&board, real).await;
    boris.sees("Boris to move");
}

async fn a_private_game_cannot_be_opened_by_a_stranger(club: &Club) {
    let (anna, boris) = (club.anna(), club.boris());
    anna.types("/play W:Wc3:Bd4").await;
    anna.taps("c3:e5").await;
    let hers = anna.latest().button("PDN").unwrap().data.clone();
    boris.types("/start").await;
    boris.presses(&boris.latest(), &hers).await;
    boris.is_told("That button no longer works").await;
}
