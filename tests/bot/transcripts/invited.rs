//! A newcomer who comes by an invitation.

use super::Club;

// Discord has no links that start a chat.
on_platforms![[browser, telegram]:
    a_link_gives_a_newcomer_a_welcome_the_arrows_and_a_way_to_learn,
    a_lapsed_link_leads_a_newcomer_to_the_menu,
    whoever_has_played_gets_only_the_board,
];

on_platforms![[discord]: a_newcomers_join_is_welcomed_and_keeps_the_list];

async fn a_link_gives_a_newcomer_a_welcome_the_arrows_and_a_way_to_learn(club: &Club) {
    let (anna, boris) = (club.anna(), club.boris());
    boris.uses_an_app_in("ru");
    anna.types("/challenge international black").await;
    boris
        .types(&format!("/start {}", anna.word_after("/join ")))
        .await;
    let [greeting, board] = &boris.news()[..] else {
        panic!("{:?}", boris.news().len());
    };
    assert!(greeting.text.contains("Если можно бить, бить обязательно"));
    assert_eq!(board.labels()[0], "1 ↖");
    boris.taps("Научиться").await;
    boris.taps("Правила").await;
    boris.sees("Международные шашки · Ходы");
}

async fn a_lapsed_link_leads_a_newcomer_to_the_menu(club: &Club) {
    let (anna, boris) = (club.anna(), club.boris());
    anna.types("/challenge").await;
    let code = anna.word_after("/join ");
    anna.taps("Cancel").await;
    boris.types(&format!("/start {code}")).await;
    boris.sees("This challenge is no longer open.\n\nDamka");
    boris.taps("Play").await;
    boris.sees("Boris to move");
}

async fn whoever_has_played_gets_only_the_board(club: &Club) {
    let (anna, boris) = (club.anna(), club.boris());
    boris.types("/play").await;
    anna.types("/challenge black").await;
    boris
        .types(&format!("/start {}", anna.word_after("/join ")))
        .await;
    assert_eq!(boris.news().len(), 1);
    assert_eq!(boris.latest().moves().len(), 7);
}

async fn a_newcomers_join_is_welcomed_and_keeps_the_list(club: &Club) {
    let [_, boris] = club.game_apart("black").await;
    boris.sees("If you can capture, you must");
    assert!(boris.news()[0].button("Learn").is_some());
    assert_eq!(boris.latest().moves().len(), 7);
}
