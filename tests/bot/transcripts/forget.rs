//! `/forget`.

use super::Club;

on_every_platform![
    nothing_is_erased_without_its_owners_confirmation,
    the_person_is_gone_and_their_opponent_keeps_the_game,
    a_refused_tap_stores_nobody,
    no_column_of_any_table_keeps_the_name_or_a_line,
    no_live_board_no_game_against_the_bot_and_no_link_to_the_chat_is_left,
    a_challenge_to_the_person_is_cancelled_and_loses_their_name,
    a_challenge_to_the_persons_username_loses_that_too,
];

async fn nothing_is_erased_without_its_owners_confirmation(club: &Club) {
    let [anna, boris] = club.game("").await;
    anna.types("/forget").await;
    boris.taps("Yes, erase").await;
    boris.is_told("This menu is someone else's").await;
    anna.taps("Cancel").await;
    anna.sees("Nothing was erased");
    anna.taps("c3-d4").await;
    anna.sees("⚪ Anna");
}

async fn the_person_is_gone_and_their_opponent_keeps_the_game(club: &Club) {
    let [anna, boris] = club.game_apart("").await;
    anna.taps("c3-d4").await;
    boris.taps("h6-g5").await;
    anna.types("/settings").await;
    anna.taps("Game").await;
    anna.taps("International draughts").await;
    anna.taps("Erase my data").await;
    anna.taps("Yes, erase").await;
    anna.sees("Your data has been erased");
    boris.sees("⚪ Anonymous\n⚫ Boris · 1662?");
    boris.taps("Rematch").await;
    boris.is_told("Your opponent has left").await;
    boris.types("/games").await;
    boris.sees("Won · Anonymous");
    assert_eq!(club.count("SELECT COUNT(*) FROM ratings").await, 1);
    anna.types("/stats").await;
    anna.sees("No games yet");
    anna.types("/settings").await;
    anna.sees("Game: Russian");
}

async fn a_refused_tap_stores_nobody(club: &Club) {
    let [anna, boris] = club.group();
    anna.types("/forget").await;
    let question = anna.latest();
    anna.taps("Yes, erase").await;
    for member in [anna, boris] {
        member.taps_on(&question, "Yes, erase").await;
        member.is_told("This menu is someone else's").await;
    }
    let known = "SELECT COUNT(*) FROM players WHERE account IS NOT NULL";
    assert_eq!(club.count(known).await, 0);
}

async fn a_challenge_to_the_person_is_cancelled_and_loses_their_name(club: &Club) {
    let [anna, boris] = club.group();
    anna.types("/challenge").await;
    boris.types("/forget").await;
    // As a challenge in reply to Boris stores him. The stages can reply only to the bot.
    club.execute(
        r#"UPDATE challenges SET invitee = (SELECT account FROM players WHERE id <> challenges.host),
            details = REPLACE(details, '"invitee":null',
            '"invitee":{"account":{"name":"Boris","account":"'
            || (SELECT account FROM players WHERE id <> challenges.host) || '"}}')"#
            .to_owned(),
    )
    .await;
    let naming = "SELECT COUNT(*) FROM challenges WHERE details LIKE '%Boris%'";
    assert_eq!(club.count(naming).await, 1);
    boris.taps("Yes, erase").await;
    anna.sees("Challenge cancelled");
    assert_eq!(club.count(naming).await, 0);
}

async fn a_challenge_to_the_persons_username_loses_that_too(club: &Club) {
    let [anna, boris] = club.group();
    anna.types("/challenge").await;
    boris.types("/forget").await;
    // As `/challenge @BORIS` stores him on Telegram. Discord would name his account.
    let named = r#"'"invitee":{"handle":"BORIS"}'"#;
    club.execute(format!(
        r#"UPDATE challenges SET invitee = '@boris', details = REPLACE(details, '"invitee":null', {named})"#
    ))
    .await;
    boris.taps("Yes, erase").await;
    anna.sees("Challenge cancelled");
    let naming = "SELECT COUNT(*) FROM challenges WHERE details LIKE '%BORIS%'";
    assert_eq!(club.count(naming).await, 0);
}

async fn no_live_board_no_game_against_the_bot_and_no_link_to_the_chat_is_left(club: &Club) {
    let [anna, _] = club.game_apart("").await;
    anna.taps("c3-d4").await;
    let [in_group, _] = club.group();
    let mut boards = vec![(&anna, anna.latest())];
    for (member, command) in [(&anna, "/play"), (&anna, "/puzzle"), (&in_group, "/play")] {
        member.types(command).await;
        boards.push((member, member.latest()));
    }
    let links = "SELECT COUNT(*) FROM games JOIN chats ON state LIKE '%' || chats.id || '%'";
    assert_eq!(club.count(links).await, 1);
    anna.types("/forget").await;
    anna.taps("Yes, erase").await;
    for (member, board) in boards {
        // The browser chat keeps its own history, and erases her room with her.
        let Some(now) = member.still_has(&board) else {
            continue;
        };
        assert!(
            now.buttons.is_empty() && !now.text.contains("to move"),
            "{}",
            now.text
        );
    }
    assert_eq!(club.count("SELECT COUNT(*) FROM games").await, 1);
    assert_eq!(club.count(links).await, 0);
    let in_her_chat = "SELECT COUNT(*) FROM posts JOIN chats ON chats.id = chat WHERE kind = 'private' AND owner IS NULL";
    assert_eq!(club.count(in_her_chat).await, 0);
}

async fn no_column_of_any_table_keeps_the_name_or_a_line(club: &Club) {
    let ([in_group, other], [anna, boris]) = (club.group(), club.game_apart("").await);
    anna.taps("c3-d4").await;
    boris.taps("h6-g5").await;
    anna.types("/say see you on Friday").await;
    anna.types("/resign").await;
    let ended = boris.latest();
    for button in ["PDN", "Review", "Analyse"] {
        boris.taps_on(&ended, button).await;
    }
    boris.types("/comment Mine.").await;
    in_group.types("/tournament round-robin 5+3").await;
    other.taps("Join").await;
    in_group.taps("Start").await;
    in_group.types("/top").await;
    in_group.types("/challenge").await;
    club.holds_messages().await;
    anna.types("/say not sent on Friday").await;
    club.execute("UPDATE chats SET ready_at = 0 WHERE kind = 'group'".to_owned())
        .await;
    in_group.types("/forget").await;
    assert_ne!(club.tables_holding("Anna").await, [""; 0]);

    in_group.taps("Yes, erase").await;
    club.lets_messages_go().await;
    for text in ["Anna", "on Friday"] {
        assert_eq!(club.tables_holding(text).await, [""; 0], "{text}");
    }
    boris.taps_on(&boris.finds("Mine."), "Menu").await;
    boris.taps_on(&boris.latest(), "PDN").await;
    assert!(boris.file().contains("[White \"Anonymous\"]"));
}
