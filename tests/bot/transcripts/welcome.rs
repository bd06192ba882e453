//! The first minutes: `/start`, `/help`, `/rules`, and talk that is not for the bot.

use super::Club;

on_every_platform![
    a_newcomer_has_a_board_in_two_taps,
    the_menu_leads_everywhere,
    the_rules_are_pages_with_pictures,
    talk_in_a_group_gets_no_reply,
    a_command_with_nothing_to_work_on_says_what_to_do,
];

async fn a_newcomer_has_a_board_in_two_taps(club: &Club) {
    let anna = club.anna();
    anna.types("/start").await;
    assert_eq!(
        anna.latest().labels(),
        [
            "▶ Play",
            "👥 With a friend",
            "🎓 Learn",
            "Game and level",
            "More…"
        ]
    );
    anna.taps("Play").await;
    anna.sees("Russian draughts");
    anna.sees("Anna to move");
    assert!(anna.latest().has_picture());
    anna.taps("1 ↗").await;
    anna.sees("1. a3-b4");
}

async fn the_menu_leads_everywhere(club: &Club) {
    let anna = club.anna();
    anna.types("/start").await;
    anna.taps("More…").await;
    let menu = anna.latest();
    for (button, answer) in [
        ("My games", "No games yet"),
        ("My stats", "Stats · Anna"),
        ("Leaderboard", "Nobody here has a place yet"),
        ("Tournament", "Host: Anna"),
        ("Settings", "Settings · Anna"),
        ("Help", "/challenge — Challenge a friend"),
    ] {
        anna.taps_on(&menu, button).await;
        anna.sees(answer);
    }
    anna.sees("you lose after 7 days without a move");
    for command in ["say", "find", "comment", "resign"] {
        anna.sees(&format!("/{command} — "));
    }
    anna.taps_on(&menu, "Back").await;
    anna.sees("Play me");
    anna.taps("Learn").await;
    let learn = anna.latest();
    for (button, answer) in [
        ("Rules", "Russian draughts · Moves"),
        ("Puzzle", "to play and win"),
        ("Analyse", "Analysis"),
    ] {
        anna.taps_on(&learn, button).await;
        anna.sees(answer);
    }
}

async fn the_rules_are_pages_with_pictures(club: &Club) {
    let anna = club.anna();
    anna.types("/rules english").await;
    anna.sees("Black moves first");
    let first = anna.latest();
    anna.taps("Captures").await;
    anna.sees("A man captures only forward");
    assert_eq!(anna.latest().id, first.id);
    assert!(first.has_picture() && anna.latest().file != first.file);
    anna.taps("Result").await;
    anna.sees("for the third time, or after:\n• 40 moves");
    anna.taps("International 10×10").await;
    anna.sees("or after:\n• 25 moves");
    anna.taps("Play").await;
    anna.sees("Anna to move");
}

async fn talk_in_a_group_gets_no_reply(club: &Club) {
    let [anna, boris] = club.game("").await;
    boris.chats("good luck!").await;
    anna.chats("c3-d4").await;
    anna.chats("W:Wc3:Bd4").await;
    anna.types("/top").await;
    anna.sees("Nobody here has a place yet");
    assert_eq!(anna.news().len(), 1);
}

async fn a_command_with_nothing_to_work_on_says_what_to_do(club: &Club) {
    let anna = club.anna();
    for command in [
        "/move c3-d4",
        "/board",
        "/draw",
        "/undo",
        "/resign",
        "/hint",
    ] {
        anna.types(command).await;
        anna.is_refused("You have no game running here").await;
    }
    for command in ["/pdn", "/replay", "/review"] {
        anna.types(command).await;
        anna.is_refused("No games yet").await;
    }
}
