//! `/say`, muting and blocking.

use std::time::Duration;

use super::Club;

on_every_platform![
    a_line_goes_to_the_present_opponent_after_a_look_at_an_old_game,
    a_line_is_kept_while_the_bot_asks_whom_it_is_for,
    a_line_never_goes_to_a_group,
    muting_leaves_a_block_alone_and_a_double_tap_does_not_lift_it,
    a_blocked_person_gets_no_rematch_and_cannot_accept_a_challenge,
    a_block_holds_after_the_blocked_person_has_erased_their_data,
];

/// Boris's newest game gets another opponent than Anna.
async fn vera_takes_annas_place(club: &Club) {
    let vera = "INSERT INTO players (id, platform, account, name, settings)
                VALUES (7, 'telegram', 'vera', 'Vera', '{}');
                UPDATE games SET white = 7 WHERE id = (SELECT MAX(id) FROM games)";
    club.execute(vera.to_owned()).await;
}

async fn a_line_goes_to_the_present_opponent_after_a_look_at_an_old_game(club: &Club) {
    let [anna, boris] = club.game_apart("").await;
    anna.taps("c3-d4").await;
    boris.taps("h6-g5").await;
    boris.types("/resign").await;
    let old = boris.latest();
    vera_takes_annas_place(club).await;
    anna.types("/seek").await;
    boris.types("/seek").await;
    club.passes(Duration::from_secs(20)).await;
    boris.taps_on(&old, "PDN").await;
    boris.types("/say good luck").await;
    boris.sees("Whom is that line for?\n\n1. Anna");
    boris.chooses(1).await;
    anna.sees("Boris: good luck");
}

async fn a_line_is_kept_while_the_bot_asks_whom_it_is_for(club: &Club) {
    club.game_apart("english").await;
    let [anna, boris] = club.game_apart("").await;
    anna.types("/help").await;
    anna.types("/say at seven?").await;
    boris.sees_nothing_new();
    let question = anna.latest();
    let choice = &question.buttons[0][1].data;
    club.restarts().await;
    anna.presses(&question, choice).await;
    boris.sees("Anna: at seven?");
    anna.presses(&question, choice).await;
    boris.sees_nothing_new();
}

async fn a_line_never_goes_to_a_group(club: &Club) {
    let ([_, in_group], anna, boris) = (club.group(), club.anna(), club.boris());
    boris.types("/start").await;
    in_group.types("/seek").await;
    anna.types("/seek").await;
    anna.types("/say hello").await;
    in_group.sees_nothing_new();
    boris.sees("Anna: hello");
    club.execute("UPDATE chats SET closed = 1 WHERE kind = 'private'".to_owned())
        .await;
    anna.types("/say again").await;
    anna.is_refused("Not sent").await;
    in_group.sees_nothing_new();
}

async fn muting_leaves_a_block_alone_and_a_double_tap_does_not_lift_it(club: &Club) {
    let [anna, boris] = club.game_apart("").await;
    anna.types("/say hello").await;
    let blocks = "SELECT COUNT(*) FROM blocks WHERE kind = 'blocked'";
    for (button, is_answered) in [("Block", true), ("Block", false), ("Mute", true)] {
        boris.taps(button).await;
        if is_answered {
            boris.is_told("Blocked").await;
        }
        assert_eq!(club.count(blocks).await, 1, "{button}");
    }
    club.passes(Duration::from_secs(3)).await;
    boris.taps("Block").await;
    boris.is_told("no longer muted or blocked").await;
}

async fn a_blocked_person_gets_no_rematch_and_cannot_accept_a_challenge(club: &Club) {
    let [anna, boris] = club.game_apart("").await;
    anna.types("/say hello").await;
    boris.taps("Block").await;
    boris.types("/resign").await;
    anna.taps("Rematch").await;
    anna.is_told("Your opponent has left").await;
    boris.sees_nothing_new();
    let [anna, boris] = club.group();
    boris.types("/challenge").await;
    anna.taps("Accept").await;
    anna.is_told("This challenge is for someone else").await;
}

async fn a_block_holds_after_the_blocked_person_has_erased_their_data(club: &Club) {
    let [anna, boris] = club.game_apart("").await;
    anna.types("/say hello").await;
    boris.taps("Block").await;
    anna.types("/forget").await;
    anna.sees("a keyed hash of your account");
    anna.taps("Yes, erase").await;
    assert_eq!(club.count("SELECT COUNT(*) FROM blocks").await, 0);
    anna.types("/seek").await;
    boris.types("/seek").await;
    assert_eq!(club.count("SELECT COUNT(*) FROM seeks").await, 2);
    assert_eq!(club.count("SELECT COUNT(*) FROM erased_blocks").await, 0);
}
