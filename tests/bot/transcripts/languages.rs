//! Who is spoken to in which language.

use super::Club;

on_every_platform![
    a_private_chat_follows_the_app_until_a_language_is_chosen,
    a_group_has_one_language_but_a_notice_is_in_ones_own,
    friends_apart_each_read_their_own_language,
    a_newcomer_starts_with_the_game_of_their_language,
    every_language_fits_the_platform_and_reads_its_own_words,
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

async fn a_newcomer_starts_with_the_game_of_their_language(club: &Club) {
    let (anna, boris) = (club.anna(), club.boris());
    anna.uses_an_app_in("it");
    anna.types("/play").await;
    anna.sees("Dama italiana");
    boris.types("/play").await;
    boris.uses_an_app_in("it");
    boris.types("/settings").await;
    boris.sees("Dama russa");
}

/// The platform's fake refuses any caption, button or row that is too long.
async fn every_language_fits_the_platform_and_reads_its_own_words(club: &Club) {
    let anna = club.anna();
    for (locale, own_name, terms, mv) in [
        ("kk", "Русский", "международные белыми", "с 32 на 28"),
        ("uk", "Українська", "міжнародні білими", "з 32 на 28"),
        ("uz", "Oʻzbekcha", "xalqaro oq", "32 dan 28 ga"),
        (
            "pt-BR",
            "Português",
            "internacionais brancas",
            "de 32 para 28",
        ),
        ("es-419", "Español", "internacionales blancas", "de 32 a 28"),
        ("it", "Italiano", "internazionale bianco", "da 32 a 28"),
        ("nl", "Nederlands", "internationaal wit", "van 32 naar 28"),
        ("fr", "Français", "internationales blancs", "de 32 à 28"),
    ] {
        anna.uses_an_app_in(locale);
        for command in ["/help", "/rules", "/puzzle", "/learn", "/drill", "/stats"] {
            anna.types(command).await;
        }
        anna.types("/settings").await;
        let menu = anna.latest();
        assert!(!menu.text.contains("Settings"), "{own_name}: {}", menu.text);
        anna.taps(menu.labels()[0]).await;
        anna.latest().button(own_name).expect(own_name);

        anna.types(&format!("/play 1 {terms}")).await;
        anna.types(mv).await;
        anna.types("/resign").await;
        anna.types("/pdn").await;
        assert!(anna.file().contains("1. 32-28"), "{own_name}");
    }
}
