//! `/challenge` and `/join`.

use std::time::Duration;

use super::Club;

on_every_platform![
    a_live_challenge_waits_while_its_host_plays_another_live_game,
    anybody_but_its_host_may_take_an_open_challenge,
    a_named_challenge_is_declined_or_accepted_by_that_person,
    only_its_host_cancels_a_challenge,
    a_challenge_expires,
    with_an_invitation_each_plays_in_their_own_chat,
    after_a_long_wait_the_board_comes_as_a_new_message,
    in_a_group_a_late_move_brings_a_new_board_but_an_offer_does_not,
];

async fn anybody_but_its_host_may_take_an_open_challenge(club: &Club) {
    let [anna, boris] = club.group();
    anna.types("/challenge english white").await;
    anna.sees("Anna is looking for an opponent\nEnglish draughts\n⚪ Anna plays White");
    let challenge = anna.latest();
    assert!(challenge.labels()[0].contains("Accept"));
    anna.taps("Accept").await;
    anna.is_told("This is your own challenge").await;
    boris.taps("Accept").await;
    boris.sees("Accepted by Boris");
    boris.sees("⚫ Boris to move");
    boris.taps_on(&challenge, "Accept").await;
    boris.is_told("already been accepted").await;
}

async fn a_named_challenge_is_declined_or_accepted_by_that_person(club: &Club) {
    let [anna, boris] = club.group();
    anna.types("/challenge @anna").await;
    anna.is_refused("You can't challenge yourself").await;
    anna.types("/challenge @boris").await;
    anna.sees("Anna challenges");
    anna.taps("Decline").await;
    anna.is_told("This challenge is for someone else").await;
    boris.taps("Decline").await;
    anna.sees("Anna · Russian draughts\nChallenge declined");
    assert!(anna.latest().buttons.is_empty());
    anna.types("/challenge @boris black").await;
    boris.taps("Accept").await;
    boris.sees("⚪ Boris to move");
}

async fn only_its_host_cancels_a_challenge(club: &Club) {
    let [anna, boris] = club.group();
    anna.types("/challenge").await;
    let challenge = anna.latest();
    boris.taps("Cancel").await;
    boris.is_told("Only the challenger can cancel").await;
    anna.taps("Cancel").await;
    boris.sees("Challenge cancelled");
    boris.taps_on(&challenge, "Accept").await;
    boris.is_told("no longer open").await;
}

async fn a_challenge_expires(club: &Club) {
    let [anna, boris] = club.group();
    anna.types("/challenge 5+3").await;
    anna.sees("Open for 15 minutes");
    let challenge = anna.latest();
    club.passes(Duration::from_mins(14)).await;
    anna.sees_nothing_new();
    club.passes(Duration::from_mins(2)).await;
    anna.sees("Nobody accepted in time");
    boris.taps_on(&challenge, "Accept").await;
    boris.is_told("no longer open").await;
}

async fn with_an_invitation_each_plays_in_their_own_chat(club: &Club) {
    let (anna, boris) = (club.anna(), club.boris());
    anna.types("/challenge").await;
    let code = anna.word_after("/join ");
    boris.types("/join DDDDDDDDD").await;
    boris.is_refused("I know no challenge with that code").await;
    boris.types(&format!("/join {}", code.to_lowercase())).await;
    boris.sees("Anna to move");
    assert!(boris.latest().moves().is_empty());
    assert!(
        anna.latest().file != boris.latest().file,
        "each has their own side at the bottom"
    );
    anna.taps("c3-d4").await;
    boris.taps("f6-g5").await;
    anna.sees("1. c3-d4 f6-g5");
    boris.types(&format!("/join {code}")).await;
    boris.is_refused("already been accepted").await;
}

async fn after_a_long_wait_the_board_comes_as_a_new_message(club: &Club) {
    let [anna, boris] = club.game_apart("").await;
    let first = boris.latest();
    anna.taps("c3-d4").await;
    assert_eq!(boris.latest().id, first.id);
    boris.taps("h6-g5").await;
    club.passes(Duration::from_hours(1)).await;
    anna.taps("g3-h4").await;
    let second = boris.latest();
    assert!(second.id != first.id && boris.looks_again_at(&first).buttons.is_empty());
    club.passes(Duration::from_hours(1)).await;
    anna.types("/resign").await;
    boris.sees("Boris wins");
    assert_ne!(boris.latest().id, second.id);
}

async fn in_a_group_a_late_move_brings_a_new_board_but_an_offer_does_not(club: &Club) {
    let [anna, boris] = club.game_under_way("").await;
    let first = anna.latest();
    club.passes(Duration::from_hours(1)).await;
    boris.taps("Draw").await;
    assert_eq!(anna.looks_again_at(&first).moves(), first.moves());
    anna.taps("g3-h4").await;
    boris.sees("Boris to move");
    assert!(boris.latest().id != first.id && boris.looks_again_at(&first).buttons.is_empty());
}

async fn a_live_challenge_waits_while_its_host_plays_another_live_game(club: &Club) {
    let [anna, boris] = club.group();
    anna.types("/challenge english 5+3").await;
    let left_open = anna.latest();
    let [hers, _] = club.game_apart("3+2").await;
    boris.taps_on(&left_open, "Accept").await;
    boris.is_told("playing another live game").await;
    hers.types("/resign").await;
    boris.taps_on(&left_open, "Accept").await;
    boris.sees("Accepted by Boris");
}
