//! `/settings`.

use damka::render::{Frame, Theme};
use damka::rules::Variant;

use super::Club;

on_every_platform![
    a_new_game_follows_the_settings,
    a_new_theme_repaints_a_running_game,
    a_menu_in_a_group_is_its_owners,
];

async fn a_new_game_follows_the_settings(club: &Club) {
    let anna = club.anna();
    anna.types("/settings").await;
    for (setting, value) in [
        ("Game", "English draughts"),
        ("Bot level", "1 · Chick"),
        ("My colour", "White"),
        ("Clock", "3+2"),
    ] {
        anna.taps(setting).await;
        anna.taps(value).await;
        anna.sees(&format!("{setting}: "));
        anna.sees(value);
    }
    anna.taps("Play").await;
    anna.sees("English draughts · 3+2\n⚫ Chick (level 1)\n⚪ Anna · ⏱ 3:00");
    anna.taps("With a friend").await;
    anna.taps("Get an invitation").await;
    anna.sees("English draughts · 3+2\n⚪ Anna plays White");
    anna.types("/play russian 2").await;
    anna.sees("Russian draughts · 3+2\n⚪ Anna · ⏱ 3:00\n⚫ Bunny (level 2)");
}

async fn a_new_theme_repaints_a_running_game(club: &Club) {
    let anna = club.anna();
    anna.types("/play").await;
    let board = anna.latest();
    anna.types("/settings").await;
    anna.taps("Board").await;
    anna.taps("High contrast").await;
    let mut frame = Frame::new(Variant::Russian.start());
    frame.theme = Theme::Contrast;
    assert!(anna.looks_again_at(&board).file == Some(frame.png()));
}

async fn a_menu_in_a_group_is_its_owners(club: &Club) {
    let [anna, boris] = club.group();
    anna.types("/settings").await;
    boris.taps("Bot level").await;
    boris.is_told("This menu is someone else's").await;
}
