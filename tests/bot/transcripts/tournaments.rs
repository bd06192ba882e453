//! `/tournament`.

use std::time::Duration;

use damka::notation::pdn::{self, GameResult};
use damka::rules::Side;

use super::{Club, Member};

on_every_platform![
    a_tournament_runs_from_its_message_to_its_file_through_a_restart,
    only_the_host_changes_starts_or_cancels,
    a_no_show_forfeits_and_is_withdrawn,
    an_arena_pairs_again_until_its_time_is_up,
    a_forgotten_host_hands_over,
    a_tap_counts_before_its_message_is_recorded_as_sent,
    a_forfeit_has_one_result_everywhere_and_a_draw_needs_a_game,
    a_forfeited_second_game_counts_like_a_lost_one,
    an_admin_removes_an_entrant_and_cancels_a_members_tournament,
    a_code_brings_a_card_only_where_its_sender_may_organise,
    an_arena_pairs_somebody_as_soon_as_they_write,
    a_rounds_game_waits_for_a_running_live_game,
    a_swiss_says_why_it_ends_early,
    a_seek_never_starts_a_second_live_game,
];

on_platforms![[browser, telegram]: a_tournament_starts_at_its_time, a_starting_time_is_in_the_clubs_zone];
on_platforms![[browser, telegram]: somebody_whom_the_bot_cannot_write_to_is_led_there_first];

const BREAK: Duration = Duration::from_secs(11);

/// Anna has opened a tournament in the group, and Boris has joined. Gives the two in the group,
/// and then in their own chats.
async fn entered<'a>(club: &'a Club, details: &str) -> ([Member<'a>; 2], [Member<'a>; 2]) {
    let (alone, [anna, boris]) = ([club.anna(), club.boris()], club.group());
    for member in &alone {
        member.types("/start").await;
    }
    anna.types(&format!("/tournament {details}")).await;
    assert_eq!(anna.latest().labels()[0], "✅ Join");
    boris.taps("Join").await;
    ([anna, boris], alone)
}

async fn a_tournament_runs_from_its_message_to_its_file_through_a_restart(club: &Club) {
    let ([anna, _], [hers, his]) = entered(club, "round-robin russian 5+3").await;
    anna.sees("Players (2): Anna, Boris");
    anna.taps("Start").await;
    anna.sees("Round 1 of 1");
    assert!(anna.latest().has_picture());
    his.sees("5+3 · round 1\n⚪ Anna");
    let watch = anna.latest().buttons.pop().unwrap().remove(0);
    anna.presses(&anna.latest(), &watch.data).await;
    anna.sees("⚪ Anna – ⚫ Boris\n🔒 Played in private chats");

    hers.types("c3-d4").await;
    his.taps("h6-g5").await;
    assert!(his.latest().button("Undo").is_none());
    his.types("/undo").await;
    his.is_refused("no take-backs in a tournament").await;
    club.restarts().await;
    hers.types("/resign").await;
    for member in [&anna, &hers, &his] {
        member.sees("Final standings\n\n🥇 Boris · 2\n🥈 Anna · 0");
    }
    anna.sees("Boris wins: White resigned");
    his.sees("Your place: 1 of 2. Points: 2.");
    assert!(
        !his.latest().has_picture(),
        "the crosstable is drawn once, not for each entrant"
    );
    his.taps("Crosstable").await;
    assert!(his.latest().has_picture());

    assert_eq!(
        club.count("SELECT COUNT(*) FROM places JOIN games ON id = subject")
            .await,
        1
    );
    anna.taps_on(&anna.finds("Final standings"), "PDN").await;
    let games = pdn::read(&anna.latest().file.unwrap(), None).unwrap();
    let [Ok(game)] = games.as_slice() else {
        panic!("{games:?}");
    };
    assert!(
        game.tag("Event")
            .unwrap()
            .starts_with("Damka: Round-robin tournament, 20")
    );
    assert_eq!(game.tag("Round"), Some("1"));
    assert_eq!(
        (game.line.len(), game.result),
        (2, Some(GameResult::Win(Side::Black)))
    );
}

async fn somebody_whom_the_bot_cannot_write_to_is_led_there_first(club: &Club) {
    let [anna, boris] = club.group();
    club.anna().types("/start").await;
    anna.types("/tournament").await;
    boris.taps("Join").await;
    anna.sees("✉️ Boris, Anna");
    let code = anna.word_after("/join ");
    anna.taps("Start").await;
    anna.is_told("two players whom I can write to").await;
    let his = club.boris();
    his.types(&format!("/join {code}")).await;
    anna.sees("Players (2): Anna, Boris");
    anna.taps("Start").await;
    his.sees("round 1");
}

async fn only_the_host_changes_starts_or_cancels(club: &Club) {
    let ([anna, boris], _) = entered(club, "swiss").await;
    for button in ["Start", "Format", "Clock", "Cancel"] {
        boris.taps(button).await;
        boris.is_told("Only the host").await;
    }
    for button in ["Format", "Game", "Clock"] {
        anna.taps(button).await;
    }
    anna.sees("Arena tournament\nEnglish draughts · 10+5\n60 minutes");
    anna.taps("Cancel").await;
    anna.taps("Yes, cancel it").await;
    anna.sees("Cancelled");
    assert!(anna.finds("Cancelled").buttons.is_empty());
}

async fn a_no_show_forfeits_and_is_withdrawn(club: &Club) {
    let ([anna, _], [hers, his]) = entered(club, "swiss 1+0").await;
    anna.taps("Start").await;
    hers.taps("c3-d4").await;
    club.passes(Duration::from_secs(61)).await;
    anna.sees("🥇 Anna · 2\n2. Boris · 0 🚪");
    his.sees("Anna wins by forfeit");
    his.sees("you lose it by forfeit and are out of the tournament");
    assert_eq!(club.count("SELECT COUNT(*) FROM rating_changes").await, 0);
}

async fn an_arena_pairs_again_until_its_time_is_up(club: &Club) {
    let ([anna, _], [hers, his]) = entered(club, "arena 10+0 2").await;
    anna.taps("Start").await;
    for (first, second, wait) in [(&hers, &his, BREAK), (&his, &hers, Duration::from_mins(2))] {
        first.types("c3-d4").await;
        second.types("h6-g5").await;
        if wait == BREAK {
            second.types("/resign").await;
        }
        club.passes(wait).await;
    }
    anna.sees("The last games still count");
    his.types("/resign").await;
    anna.sees("🥇 Anna · 4\n🥈 Boris · 0");
}

async fn a_tap_counts_before_its_message_is_recorded_as_sent(club: &Club) {
    let [anna, boris] = club.group();
    anna.types("/tournament").await;
    club.execute("UPDATE posts SET message = NULL".to_owned())
        .await;
    boris.taps("Join").await;
    boris.sees("Players (2)");
}

async fn a_forgotten_host_hands_over(club: &Club) {
    let ([_, boris], [hers, _]) = entered(club, "swiss").await;
    hers.types("/forget").await;
    hers.taps("Yes, erase").await;
    boris.sees("Host: Boris\n\nPlayers (1): Boris");
}

async fn a_tournament_starts_at_its_time(club: &Club) {
    let soon = jiff::Timestamp::now() + Duration::from_hours(2);
    let ([anna, _], [_, his]) = entered(club, &soon.strftime("1d %H:%M").to_string()).await;
    anna.sees(&soon.strftime("Begins at %H:%M UTC").to_string());
    club.passes(Duration::from_mins(118)).await;
    his.sees("Reminder");
    his.does_not_see("round 1");
    club.passes(Duration::from_mins(3)).await;
    his.sees("1 day a move · round 1");
}

async fn a_starting_time_is_in_the_clubs_zone(club: &Club) {
    let [anna, _] = club.group();
    anna.types("/club asia/tokyo").await;
    anna.sees("Time zone: Asia/Tokyo");
    anna.types("/tournament arena 150 minutes 7.30 pm").await;
    anna.sees("5+3\n150 minutes · Begins at 19:30 Asia/Tokyo");
    anna.types("/tournament 19:30 utc+3").await;
    anna.sees("Begins at 19:30 UTC+3 (01:30 Asia/Tokyo)");
}

/// The result of each game in the file that a member has just been sent, and whether it was a forfeit.
fn results(member: &Member<'_>) -> Vec<(Option<GameResult>, bool)> {
    let games = pdn::read(&member.latest().file.unwrap(), None).unwrap();
    let games = games.into_iter().map(Result::unwrap);
    games
        .map(|game| (game.result, game.tag("Termination") == Some("forfeit")))
        .collect()
}

async fn a_forfeit_has_one_result_everywhere_and_a_draw_needs_a_game(club: &Club) {
    let ([anna, _], [hers, his]) = entered(club, "arena").await;
    anna.taps("Start").await;
    hers.types("c3-d4").await;
    his.types("/draw").await;
    his.is_refused("only once both sides have moved").await;
    his.types("/resign").await;
    hers.sees("Anna wins by forfeit");
    anna.sees("1. Anna · 2\n2. Boris · 0 🚪");
    his.sees("To play on, tap Join");
    let forfeit = [(Some(GameResult::Win(Side::White)), true)];
    anna.taps("PDN").await;
    assert_eq!(results(&anna), forfeit);
    anna.types("/club pdn").await;
    assert_eq!(results(&anna), forfeit);
    assert!(anna.file().contains("[Event \"Damka: Arena tournament, "));
    assert!(anna.file().contains("[Round \"1\"]"));

    his.taps("Join").await;
    club.passes(BREAK).await;
    his.sees("round 2");
}

async fn a_forfeited_second_game_counts_like_a_lost_one(club: &Club) {
    let ([anna, _], [hers, his]) = entered(club, "round-robin ballot").await;
    anna.taps("Start").await;
    his.taps_any_move().await;
    hers.taps_any_move().await;
    his.types("/resign").await;
    hers.types("/resign").await;
    his.sees("Match over: Boris 2–2 Anna");
    anna.sees("🥇 Anna · 1 🚪\n🥇 Boris · 1");
    anna.taps_on(&anna.finds("Final standings"), "PDN").await;
    let white_wins = Some(GameResult::Win(Side::White));
    assert_eq!(results(&anna), [(white_wins, false), (white_wins, true)]);
}

async fn an_admin_removes_an_entrant_and_cancels_a_members_tournament(club: &Club) {
    let ([anna, boris], his) = (club.group(), club.boris());
    his.types("/start").await;
    anna.types("/tournament arena").await;
    boris.taps("Join").await;
    boris.types("/tournament remove").await;
    boris.is_refused("Only the host").await;
    anna.taps("Remove…").await;
    let list = anna.latest();
    anna.presses(&list, &list.buttons[0][1].data).await;
    boris.taps("Yes, remove").await;
    boris.is_told("Only the host").await;
    anna.taps("Yes, remove").await;
    anna.sees("Boris has been removed");
    anna.sees("Players (1)");
    his.sees("has removed you");
    boris.taps("Join").await;
    boris.is_told("You have been removed").await;
    anna.types("/tournament cancel").await;
    anna.taps("Yes, cancel it").await;

    boris.types("/tournament").await;
    anna.taps("Cancel").await;
    anna.taps("Yes, cancel it").await;
    anna.sees("Swiss tournament\nRussian draughts · 5+3\nCancelled");
}

async fn a_code_brings_a_card_only_where_its_sender_may_organise(club: &Club) {
    let ([anna, boris], his) = (club.group(), club.boris());
    anna.types("/club admins").await;
    his.types("/tournament").await;
    let join = format!("/join {}", his.word_after("/join "));
    boris.types(&join).await;
    boris.is_refused("You are in").await;

    anna.types(&join).await;
    anna.sees("Players (2)");
    his.taps("Leave").await;
    anna.sees("Players (1)");
    // It was not opened in this club, so this club's admin has no say in it.
    anna.taps("Cancel").await;
    anna.is_told("Only the host").await;
}

async fn an_arena_pairs_somebody_as_soon_as_they_write(club: &Club) {
    let ([anna, _], [hers, his]) = entered(club, "arena").await;
    anna.taps("Start").await;
    hers.types("c3-d4").await;
    his.types("h6-g5").await;
    his.types("/resign").await;
    let blocks = "UPDATE chats SET closed = 1 WHERE owner = (SELECT black FROM games)";
    club.execute(blocks.to_owned()).await;
    club.passes(BREAK).await;
    hers.sees_nothing_new();
    his.types("/start").await;
    hers.sees("round 2");
}

async fn a_rounds_game_waits_for_a_running_live_game(club: &Club) {
    let ([anna, _], [hers, his]) = entered(club, "swiss").await;
    let card = anna.latest();
    let [_, boris] = club.game_under_way("30+0").await;
    anna.taps_on(&card, "Start").await;
    his.sees("Your game starts when your present live game ends");
    assert_eq!(club.count("SELECT COUNT(*) FROM games").await, 1);
    boris.types("/resign").await;
    club.passes(BREAK).await;
    hers.sees("5+3 · round 1");
}

async fn a_swiss_says_why_it_ends_early(club: &Club) {
    let ([anna, _], [hers, his]) = entered(club, "swiss 3").await;
    anna.taps("Start").await;
    anna.sees("only up to round 1");
    hers.types("c3-d4").await;
    his.types("h6-g5").await;
    his.types("/resign").await;
    club.passes(BREAK).await;
    anna.sees("It ended after round 1 of 3");
}

async fn a_seek_never_starts_a_second_live_game(club: &Club) {
    let (hers, his) = (club.anna(), club.boris());
    hers.types("/seek 5+3").await;
    club.game_under_way("30+0").await;
    his.types("/seek 5+3").await;
    his.is_refused("You are playing a live game").await;
    club.passes(BREAK).await;
    hers.finds("I have stopped looking");
    his.types("/seek 1d").await;
    his.sees("Looking for an opponent");
    assert_eq!(club.count("SELECT COUNT(*) FROM games").await, 1);
}
