//! Words that are no command: a line for the opponent, a call for help, a greeting.

use super::Club;

// Discord passes a bot nothing but commands.
on_platforms![[browser, telegram]:
    words_in_a_game_are_offered_to_the_opponent_and_sent_by_a_tap,
    with_two_opponents_the_bot_asks_whom_they_are_for,
    a_question_about_how_to_play_gets_help_even_in_a_game,
    with_no_opponent_a_greeting_is_returned_and_nothing_is_kept,
];

async fn words_in_a_game_are_offered_to_the_opponent_and_sent_by_a_tap(club: &Club) {
    club.boris().uses_an_app_in("ru");
    let [anna, boris] = club.game_apart("").await;
    anna.types("good luck!").await;
    boris.sees_nothing_new();
    let offer = anna.latest();
    anna.taps("Send to Boris").await;
    boris.sees("Anna: good luck!");
    anna.taps_on(&offer, "Send to Boris").await;
    boris.sees_nothing_new();
    anna.types("c3-d4").await;
    boris.types("f6-e5").await;
    boris.types("/resign").await;
    boris.types("спасибо за игру").await;
    boris.sees("Передать это сопернику?");
    let offer = boris.latest();
    boris.presses(&offer, &offer.buttons[0][0].data).await;
    anna.sees("Boris: спасибо за игру");
}

async fn with_two_opponents_the_bot_asks_whom_they_are_for(club: &Club) {
    club.game_apart("english").await;
    let [anna, boris] = club.game_apart("").await;
    anna.types("/help").await;
    anna.types("back in five").await;
    anna.sees("Whom is that line for?");
    anna.chooses(1).await;
    boris.sees("Anna: back in five");
}

async fn a_question_about_how_to_play_gets_help_even_in_a_game(club: &Club) {
    let [anna, boris] = club.game_apart("").await;
    for question in [
        "how do I play?",
        "Help!",
        "А как тут играть?",
        "what are the rules",
    ] {
        anna.types(question).await;
        anna.sees("Tap a move under the board");
        assert!(anna.latest().button("Learn").is_some());
        boris.sees_nothing_new();
    }
    for line in ["that hint didn't help me", "как хорошо ты играешь"] {
        anna.types(line).await;
        anna.sees("Send that to your opponent?");
    }
}

async fn with_no_opponent_a_greeting_is_returned_and_nothing_is_kept(club: &Club) {
    let anna = club.anna();
    anna.types("/play").await;
    anna.types("Good luck!").await;
    anna.is_refused("The same to you").await;
    anna.types("what a day").await;
    anna.is_refused("I didn't get that").await;
    assert_eq!(club.count("SELECT COUNT(*) FROM lines").await, 0);
}
