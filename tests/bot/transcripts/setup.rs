//! Choosing a game's terms by buttons, and the ladder of the bot's levels.

use super::Club;

on_every_platform![
    a_friend_is_invited_only_once_the_terms_have_been_seen,
    an_invitation_can_be_changed_and_its_old_code_then_lapses,
    a_stranger_is_sought_only_once_the_terms_have_been_seen,
    a_match_is_set_up_in_a_group_by_its_host_alone,
    the_terms_and_the_ladder_are_in_russian_too,
    a_rated_win_climbs_the_ladder_and_another_does_not,
];

const CHALLENGES: &str = "SELECT COUNT(*) FROM challenges";
const SEEKS: &str = "SELECT COUNT(*) FROM seeks";

async fn a_friend_is_invited_only_once_the_terms_have_been_seen(club: &Club) {
    let (anna, boris) = (club.anna(), club.boris());
    anna.types("/start").await;
    anna.taps("With a friend").await;
    anna.sees("Game: Russian draughts\nMy colour: White\nClock: No clock\nRated");
    for (term, value) in [
        ("Game", "English draughts"),
        ("My colour", "White"),
        ("Clock", "10+5"),
    ] {
        anna.taps(term).await;
        anna.taps(value).await;
        anna.sees(&format!("{term}: {value}"));
    }
    anna.taps("Clock").await;
    anna.taps("Back").await;
    anna.taps("Make it casual").await;
    assert_eq!(club.count(CHALLENGES).await, 0);

    let terms = anna.latest();
    anna.taps("Get an invitation").await;
    anna.sees("English draughts · 10+5 · unrated\n⚪ Anna plays White");
    let (invitation, code) = (anna.latest(), anna.word_after("/join "));
    assert!(anna.looks_again_at(&terms).buttons.is_empty());
    anna.taps_on(&terms, "Get an invitation").await;
    assert_eq!(club.count(CHALLENGES).await, 1, "a double tap");

    let share = &invitation.button("Share").unwrap().data;
    match share.strip_prefix("url ") {
        Some(link) => {
            assert!(link.starts_with("https://t.me/share/url?url=https%3A%2F%2Ft.me%2F"));
            assert!(link.contains(&format!("start%3D{code}&text=")), "{link}");
        }
        None => {
            anna.taps("Share").await;
            anna.is_told(&code).await;
        }
    }
    boris.types(&format!("/join {code}")).await;
    boris.sees("English draughts · 10+5 · unrated");
}

async fn an_invitation_can_be_changed_and_its_old_code_then_lapses(club: &Club) {
    let (anna, boris) = (club.anna(), club.boris());
    anna.types("/match 6 english 5+3 casual").await;
    let old = anna.word_after("/join ");
    anna.taps("Change").await;
    anna.sees("Challenge cancelled");
    anna.sees("Game: English draughts\nMy colour: Black\nClock: 5+3\nCasual");
    anna.taps("Make it rated").await;
    anna.taps("Get an invitation").await;
    anna.sees("6 games");
    anna.does_not_see("unrated");
    boris.types(&format!("/join {old}")).await;
    boris.is_refused("no longer open").await;
}

async fn a_stranger_is_sought_only_once_the_terms_have_been_seen(club: &Club) {
    let anna = club.anna();
    anna.types("/start").await;
    anna.taps("More…").await;
    anna.taps("Opponent").await;
    anna.taps("Clock").await;
    anna.taps("5+3").await;
    assert_eq!(club.count(SEEKS).await, 0);
    anna.taps("Start looking").await;
    anna.sees("Looking for an opponent…\nRussian draughts · 5+3");
    anna.taps("Change").await;
    anna.sees("Clock: 5+3");
    assert_eq!(club.count(SEEKS).await, 0);
}

async fn a_match_is_set_up_in_a_group_by_its_host_alone(club: &Club) {
    let [anna, boris] = club.group();
    anna.types("/start").await;
    anna.taps("More…").await;
    anna.taps("Match").await;
    boris.taps("Post the challenge").await;
    boris.is_told("This menu is someone else's").await;
    anna.taps("Length").await;
    anna.taps("2 games").await;
    anna.taps("Post the challenge").await;
    boris.taps("Accept").await;
    boris.sees("Game 1 of 2");
}

async fn the_terms_and_the_ladder_are_in_russian_too(club: &Club) {
    let anna = club.anna();
    anna.uses_an_app_in("ru");
    anna.types("/start").await;
    anna.taps("Игра и уровень").await;
    anna.taps("Уровень").await;
    anna.sees("🐣 1 · Цыплёнок, первые шаги · 👈 ваш черёд");
    anna.taps("3 · Ёжик").await;
    anna.sees("Оставите шашку без присмотра");
    anna.taps("Вид шашек").await;
    anna.taps("Международные шашки").await;
    anna.taps("Выключить рейтинг").await;
    anna.taps("Играть").await;
    anna.sees("Международные шашки · без рейтинга\n⚪ Anna\n⚫ Ёжик (ур. 3)");
}

async fn a_rated_win_climbs_the_ladder_and_another_does_not(club: &Club) {
    let anna = club.anna();
    anna.types("/play 7 white W:Wc3:Bd4").await;
    anna.taps("c3:e5").await;
    anna.types("/start").await;
    anna.taps("Play").await;
    anna.sees("Chick (level 1)");
    anna.sees("🐣 “I only learned the moves yesterday.”");

    // No transcript can count on beating the engine, so a won position is made to count.
    anna.types("/play 3 white W:Wc3:Bd4").await;
    let rated =
        r#"UPDATE games SET state = REPLACE(state, '"set_position"', 'null') WHERE level = 3"#;
    club.execute(rated.to_owned()).await;
    anna.taps("c3:e5").await;
    assert!(anna.latest().button("Try level 4").is_some());
    anna.types("/start").await;
    anna.taps("Game and level").await;
    anna.sees("Level: 🐱 4 · Cat, amateur");
    anna.taps("Level").await;
    anna.sees("master\n🐺 6");
    anna.sees("amateur · 👈 your next\n🦔 3 · Hedgehog, improver · ✅ beaten");
    anna.taps("Play").await;
    anna.sees("Cat (level 4)");
}
