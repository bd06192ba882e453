//! Who is spoken to in which language.

use super::Club;

on_every_platform![
    a_private_chat_follows_the_app_until_a_language_is_chosen,
    a_group_has_one_language_but_a_notice_is_in_ones_own,
    friends_apart_each_read_their_own_language,
];

async fn a_private_chat_follows_the_app_until_a_language_is_chosen(club: &Club) {
    let (anna, boris) = (club.anna(), club.boris());
    anna.uses_an_app_in("ru");
    boris.uses_an_app_in("de");
    boris.types("/start").await;
    boris.sees("Play me");
    anna.types("/start").await;
    anna.sees("Сыграйте со мной");
    anna.taps("Играть").await;
    anna.sees("Ходит Anna");
    anna.types("c3-e5").await;
    anna.is_refused("Эта шашка ходит только на одно поле").await;
    anna.types("/settings").await;
    anna.taps("Язык").await;
    anna.taps("English").await;
    anna.sees("Settings · Anna");
    anna.sees("Anna to move");
}

async fn a_group_has_one_language_but_a_notice_is_in_ones_own(club: &Club) {
    let [anna, boris] = club.group();
    anna.uses_an_app_in("ru");
    anna.types("/challenge 2д").await;
    anna.sees("Anna ищет соперника\nРусские шашки · 2 дня на ход");
    boris.taps("Принять").await;
    boris.sees("Ходит Anna");
    boris.taps("c3-d4").await;
    boris.is_told("It's not your turn").await;
    boris.types("/settings").await;
    boris.taps("Язык группы").await;
    boris.taps("English").await;
    anna.sees("Anna to move");
}

async fn friends_apart_each_read_their_own_language(club: &Club) {
    club.boris().uses_an_app_in("ru");
    let [anna, boris] = club.game_apart("").await;
    anna.taps("c3-d4").await;
    boris.taps("h6-g5").await;
    anna.types("/resign").await;
    anna.sees("Boris wins: White resigned");
    boris.sees("Побеждает Boris: белые сдались");
}
