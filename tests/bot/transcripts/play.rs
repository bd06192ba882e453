//! `/play`: games against the bot.

use damka::notation::pdn;
use damka::render::Frame;
use damka::rules::{Side, Variant};

use super::Club;

on_every_platform![
    each_variant_is_played_to_its_end_on_one_message,
    the_details_come_in_any_order_and_either_language,
    the_players_side_is_at_the_bottom,
    a_finished_game_says_who_won_and_why,
    a_wrong_detail_is_named,
];

async fn each_variant_is_played_to_its_end_on_one_message(club: &Club) {
    let anna = club.anna();
    for variant in Variant::ALL {
        anna.types(&format!("/play {variant} 3")).await;
        let message = anna.latest().id;
        while anna.latest().button("Rematch").is_none() {
            if anna.latest().moves().is_empty() {
                anna.taps(anna.latest().labels()[0]).await;
            }
            anna.taps_any_move().await;
            assert_eq!(anna.latest().id, message);
        }
        assert!(anna.latest().moves().is_empty());
        anna.types("/pdn").await;
        let record = pdn::read(&anna.latest().file.unwrap(), None)
            .unwrap()
            .remove(0)
            .unwrap();
        assert_eq!(record.line.variant(), variant);
        assert!(record.line.verdict().is_some() && record.result.is_some());
    }
}

async fn the_details_come_in_any_order_and_either_language(club: &Club) {
    let anna = club.anna();
    for command in [
        "/play 5+3 black 2 international",
        "/play международные 2 чёрными 5+3",
    ] {
        anna.types(command).await;
        anna.sees("International draughts · 5+3\n⚪ Bunny (level 2)\n⚫ Anna · ⏱ 5:00");
        anna.sees("Anna to move");
    }
}

async fn the_players_side_is_at_the_bottom(club: &Club) {
    let anna = club.anna();
    anna.types("/play english").await;
    let mut frame = Frame::new(Variant::English.start());
    frame.bottom = Side::Black;
    assert!(anna.latest().file == Some(frame.png()));
}

async fn a_finished_game_says_who_won_and_why(club: &Club) {
    let anna = club.anna();
    anna.types("/play W:Wc3:Bd4").await;
    anna.sees("Capturing is compulsory");
    assert_eq!(anna.latest().moves(), ["c3:e5"]);
    anna.taps("c3:e5").await;
    anna.sees("Anna wins: Black has no pieces left");
    anna.types("/play W:Wa1,g1:Bh2").await;
    anna.taps("a1-b2").await;
    anna.sees("Anna wins: Black has no move");
}

async fn a_wrong_detail_is_named(club: &Club) {
    let anna = club.anna();
    anna.types("/play 0+5").await;
    anna.is_refused("A clock is 5+3").await;
    anna.types("/play W:Wc3,a2:Bd4").await;
    anna.is_refused("There is no dark square “a2”").await;
    anna.types("/play W:Wc3:B").await;
    anna.is_refused("There is nothing to play in that position")
        .await;
}
