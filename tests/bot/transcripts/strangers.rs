//! `/seek`, `/say`, and playing in private.

use std::time::Duration;

use super::Club;

on_every_platform![
    two_who_seek_the_same_game_get_a_board_each,
    a_wide_gap_in_rating_waits_and_a_seek_expires,
    a_blocked_player_is_not_paired_again,
    a_line_reaches_the_opponent_until_it_is_muted,
    a_game_moves_to_private_chats_and_the_group_gets_its_result,
    a_board_that_waited_for_the_groups_budget_suggests_private_play,
];

on_platforms![[browser, telegram]: private_play_needs_both_to_have_written_to_the_bot];

async fn two_who_seek_the_same_game_get_a_board_each(club: &Club) {
    let (anna, boris) = (club.anna(), club.boris());
    anna.types("/seek english 5+3").await;
    assert!(anna.latest().button("Play me meanwhile").is_some());
    boris.types("/seek english 3+2").await;
    anna.sees_nothing_new();
    boris.types("/seek english 5+3").await;
    anna.sees("An opponent has been found");
    for (member, other) in [(&anna, "Boris"), (&boris, "Anna")] {
        member.sees(other);
        assert!(member.finds("English draughts · 5+3").has_picture());
    }
    assert_eq!(club.count("SELECT COUNT(*) FROM seeks").await, 0);
}

async fn a_wide_gap_in_rating_waits_and_a_seek_expires(club: &Club) {
    let [anna, _] = club.game_under_way("").await;
    anna.types("/resign").await;
    let (anna, boris) = (club.anna(), club.boris());
    // 1338 and 1662.
    anna.types("/seek").await;
    boris.types("/seek").await;
    club.passes(Duration::from_secs(6)).await;
    anna.sees_nothing_new();
    club.passes(Duration::from_secs(10)).await;
    anna.sees("An opponent has been found");

    anna.types("/seek 5+3").await;
    anna.taps("Cancel").await;
    anna.sees("No longer looking");
    boris.types("/seek 5+3").await;
    club.passes(Duration::from_mins(16)).await;
    boris.sees("Nobody came");
}

async fn a_blocked_player_is_not_paired_again(club: &Club) {
    let (anna, boris) = (club.anna(), club.boris());
    anna.types("/seek").await;
    boris.types("/seek").await;
    anna.types("/resign").await;
    anna.taps("Block").await;
    anna.is_told("/seek will not pair you").await;
    anna.types("/seek").await;
    boris.types("/seek").await;
    anna.sees_nothing_new();
    assert_eq!(club.count("SELECT COUNT(*) FROM seeks").await, 2);
}

async fn a_line_reaches_the_opponent_until_it_is_muted(club: &Club) {
    let [anna, boris] = club.game_apart("").await;
    anna.types("/say <b>good</b> luck, @everyone").await;
    boris.sees("Anna: <b>good</b> luck, @everyone");
    anna.types(&format!("/say {}", "a".repeat(201))).await;
    anna.is_refused("up to 200 characters").await;
    boris.taps("Mute").await;
    anna.types("/say hello?").await;
    boris.sees_nothing_new();

    let [anna, _] = club.game("").await;
    anna.types("/say hello").await;
    anna.is_refused("write to them here").await;
}

async fn private_play_needs_both_to_have_written_to_the_bot(club: &Club) {
    club.anna().types("/start").await;
    let [anna, _] = club.game_under_way("").await;
    anna.taps("Private").await;
    anna.is_told("I can't write to Boris yet").await;
}

async fn a_game_moves_to_private_chats_and_the_group_gets_its_result(club: &Club) {
    let (hers, his) = (club.anna(), club.boris());
    hers.types("/start").await;
    his.types("/start").await;
    let [anna, _] = club.game_under_way("").await;
    anna.taps("Private").await;
    anna.sees("1. c3-d4 h6-g5\n🔒 Played in private chats");
    let line = anna.latest();
    hers.taps("g3-h4").await;
    his.sees("2. g3-h4");
    anna.sees_nothing_new();
    his.types("/resign").await;
    anna.sees("Anna wins: Black resigned");
    assert_ne!(anna.latest().id, line.id, "an edit would go unnoticed");
}

async fn a_board_that_waited_for_the_groups_budget_suggests_private_play(club: &Club) {
    const SUGGESTION: &str = "Tap Private";
    let [anna, boris] = club.game("").await;
    club.holds_messages().await;
    anna.taps("c3-d4").await;
    club.execute("UPDATE posts SET due_at = due_at - 5000".to_owned())
        .await;
    club.lets_messages_go().await;
    boris.sees(SUGGESTION);
    boris.taps("h6-g5").await;
    anna.sees("Anna to move");
    anna.does_not_see(SUGGESTION);
}
