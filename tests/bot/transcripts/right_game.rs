//! What a person types acts on the game that they mean, or on none.

use std::time::Duration;

use super::{Club, Member};

on_every_platform![
    after_a_loss_nothing_lands_in_another_game,
    an_acceptance_does_not_take_the_hosts_typed_move,
    an_accepted_invitation_is_the_game_of_a_host_who_was_waiting,
    a_move_that_fits_only_another_game_is_asked_about,
    a_question_is_its_askers_and_lapses_with_the_position,
    a_newer_puzzle_in_the_group_is_not_passed_over,
    an_export_after_a_puzzle_asks_for_its_game,
    a_move_under_a_reminder_is_not_played_in_another_game,
    an_answer_under_an_offer_is_not_made_in_another_game,
    an_offer_counts_as_seen_before_its_send_is_recorded,
    a_move_that_fits_only_the_newest_board_is_played_there,
];

on_platforms![[browser, telegram]:
    a_reply_to_a_finished_games_old_board_touches_no_other,
    a_reply_to_a_viewer_means_its_file,
    a_reply_to_a_refusal_means_the_same_game,
    a_wrong_reply_to_a_groups_puzzle_is_answered,
];

/// Anna plays Boris from her own chat, and is to move.
async fn with_a_friend(club: &Club) -> [Member<'_>; 2] {
    let [anna, boris] = club.game_apart("").await;
    anna.taps("c3-d4").await;
    boris.taps("b6-a5").await;
    [anna, boris]
}

async fn after_a_loss_nothing_lands_in_another_game(club: &Club) {
    let [anna, boris] = with_a_friend(club).await;
    anna.types("/play W:Wc3:Be5,h8").await;
    anna.taps("c3-d4").await;
    anna.sees("wins");
    for typed in ["/undo", "/hint", "/draw", "/resign", "g3-h4"] {
        anna.types(typed).await;
        anna.sees("That game is over. Did you mean another?\n\n1. Boris · ▶️ Your move");
        boris.sees_nothing_new();
    }
    let question = anna.latest();
    anna.chooses(1).await;
    boris.sees("2. g3-h4");
    assert!(anna.looks_again_at(&question).buttons.is_empty());
}

async fn an_acceptance_does_not_take_the_hosts_typed_move(club: &Club) {
    let (anna, boris) = (club.anna(), club.boris());
    anna.types("/challenge").await;
    let code = anna.word_after("/join ");
    anna.types("/play").await;
    boris.types(&format!("/join {code}")).await;
    anna.types("g3-h4").await;
    anna.sees("Which game do you mean?\n\n1. Boris");
    anna.chooses(2).await;
    anna.sees("Chick (level 1)\n1. g3-h4");
    boris.sees_nothing_new();
}

async fn an_accepted_invitation_is_the_game_of_a_host_who_was_waiting(club: &Club) {
    club.anna().types("/play").await;
    let [anna, boris] = club.game_apart("").await;
    anna.types("g3-h4").await;
    boris.sees("1. g3-h4");
}

async fn a_move_that_fits_only_another_game_is_asked_about(club: &Club) {
    let [anna, boris] = with_a_friend(club).await;
    anna.types("/play international").await;
    anna.types("h2-h4").await;
    anna.is_refused("Pieces move diagonally").await;
    anna.types("g3-h4").await;
    anna.sees("You can't play that in your current game");
    boris.sees_nothing_new();
    anna.chooses(1).await;
    boris.sees("2. g3-h4");
}

async fn a_question_is_its_askers_and_lapses_with_the_position(club: &Club) {
    let [anna, boris] = club.game_under_way("").await;
    let board = anna.latest();
    anna.types("/puzzle").await;
    anna.types("/resign").await;
    anna.sees("You were on a puzzle");
    boris.chooses(1).await;
    boris.is_told("This menu is someone else's").await;
    anna.taps_on(&board, "g3-h4").await;
    anna.chooses(1).await;
    anna.is_told("out of date").await;
}

async fn a_newer_puzzle_in_the_group_is_not_passed_over(club: &Club) {
    let [anna, boris] = club.group();
    anna.types("/puzzle english").await;
    boris.types("/puzzle russian").await;
    let on_the_newer = boris.latest().moves()[0].to_owned();
    anna.types(&format!("/move {on_the_newer}")).await;
    anna.sees("Which game do you mean?\n\n1. Puzzle, rated");
    assert_eq!(club.count("SELECT COUNT(*) FROM rating_changes").await, 0);
}

async fn an_export_after_a_puzzle_asks_for_its_game(club: &Club) {
    let [anna, _] = with_a_friend(club).await;
    anna.types("/puzzle").await;
    anna.types("/pdn").await;
    anna.sees("Which game do you mean?");
    anna.chooses(1).await;
    assert!(
        String::from_utf8(anna.latest().file.unwrap())
            .unwrap()
            .contains("1. c3-d4 b6-a5")
    );
}

async fn a_reply_to_a_finished_games_old_board_touches_no_other(club: &Club) {
    let anna = club.anna();
    anna.types("/play").await;
    let old = anna.latest();
    anna.types("a3-b4").await;
    anna.types("/resign").await;
    let [anna, boris] = with_a_friend(club).await;
    for typed in ["g3-h4", "/draw"] {
        anna.replies_to(&old, typed).await;
        anna.is_refused("This game is over").await;
        boris.sees_nothing_new();
    }
}

async fn a_reply_to_a_viewer_means_its_file(club: &Club) {
    let anna = club.anna();
    anna.sends("a.pdn", b"1. 32-28 19-23 *").await;
    let viewer = anna.latest();
    anna.types("/play").await;
    anna.replies_to(&viewer, "/pdn").await;
    assert!(
        String::from_utf8(anna.latest().file.unwrap())
            .unwrap()
            .contains("1. 32-28 19-23")
    );
    anna.types("/board").await;
    anna.replies_to(&viewer, "/review").await;
    anna.sees("Game review");
}

async fn a_reply_to_a_refusal_means_the_same_game(club: &Club) {
    let [anna, _] = club.game("").await;
    anna.types("/move c3-c4").await;
    anna.replies_to(&anna.latest(), "c3-d4").await;
    anna.sees("1. c3-d4");
}

async fn a_wrong_reply_to_a_groups_puzzle_is_answered(club: &Club) {
    let [anna, boris] = club.group();
    super::puzzles::set_puzzle(&anna, club).await;
    let wrong = super::puzzles::WRONG;
    let old = anna.latest();
    anna.types("/board").await;
    boris.replies_to(&old, wrong).await;
    boris.is_refused("The others may try now").await;
    boris.replies_to(&old, wrong).await;
    boris.is_refused("You have had your try").await;
}

async fn a_move_under_a_reminder_is_not_played_in_another_game(club: &Club) {
    let [anna, boris] = with_a_friend(club).await;
    anna.types("/play").await;
    let against_bot = anna.latest();
    club.passes(Duration::from_hours(25)).await;
    anna.sees("it's your move against Boris");
    anna.types("g3-h4").await;
    anna.sees("Which game do you mean?\n\n1. Boris");
    assert_eq!(anna.looks_again_at(&against_bot), against_bot);
    anna.chooses(1).await;
    boris.sees("2. g3-h4");
}

async fn an_answer_under_an_offer_is_not_made_in_another_game(club: &Club) {
    let [anna, boris] = with_a_friend(club).await;
    let first = boris.latest();
    club.game_apart("english").await;
    for (offer, typed, result) in [
        ("Undo", "/undo", "1. c3-d4 · "),
        ("Draw", "/draw", "Aborted"),
    ] {
        let other = anna.finds("English draughts");
        anna.taps_on(&other, "Resign").await;
        anna.taps("Play on").await;
        boris.taps_on(&boris.looks_again_at(&first), offer).await;
        anna.types(typed).await;
        anna.sees("Which game do you mean?\n\n1. Boris");
        boris.sees_nothing_new();
        anna.chooses(1).await;
        anna.sees(result);
    }
}

async fn an_offer_counts_as_seen_before_its_send_is_recorded(club: &Club) {
    let [anna, boris] = with_a_friend(club).await;
    let first = boris.latest();
    club.game_apart("english").await;
    let other = anna.finds("English draughts");
    anna.taps_on(&other, "Resign").await;
    anna.taps("Play on").await;
    boris.taps_on(&boris.looks_again_at(&first), "Draw").await;
    // As if the platform had shown each chat's last message, and its answer had been lost.
    for sql in [
        "UPDATE posts SET message = NULL, failures = 1
         WHERE id IN (SELECT newest_post FROM chats)
             AND COALESCE(subject, about) = (SELECT MIN(id) FROM games)",
        "UPDATE chats SET newest_post =
             (SELECT MAX(id) FROM posts WHERE chat = chats.id AND message IS NOT NULL)",
    ] {
        club.execute(sql.to_owned()).await;
    }
    anna.types("/draw").await;
    anna.sees("Which game do you mean?\n\n1. Boris");
}

async fn a_move_that_fits_only_the_newest_board_is_played_there(club: &Club) {
    let [anna, boris] = with_a_friend(club).await;
    anna.types("/play international").await;
    club.passes(Duration::from_hours(25)).await;
    anna.types("g3-h4").await;
    boris.sees("2. g3-h4");
}
