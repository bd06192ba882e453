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
];

on_platforms![[browser, telegram]: a_tournament_starts_at_its_time];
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

    assert_eq!(club.count("SELECT COUNT(*) FROM club_games").await, 1);
    anna.taps_on(&anna.finds("Final standings"), "PDN").await;
    let games = pdn::read(&anna.latest().file.unwrap(), None).unwrap();
    let [Ok(game)] = games.as_slice() else {
        panic!("{games:?}");
    };
    assert_eq!(
        [game.tag("Event"), game.tag("Round")],
        [Some("Damka: Round-robin tournament"), Some("1")]
    );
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
    let ([anna, _], [hers, _]) = entered(club, "swiss 1+0").await;
    anna.taps("Start").await;
    hers.taps("c3-d4").await;
    club.passes(Duration::from_secs(61)).await;
    anna.sees("🥇 Anna · 2\n🥈 Boris · 0 🚪");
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
    his.sees_nothing_new();
    club.passes(Duration::from_mins(3)).await;
    his.sees("1 day a move · round 1");
}
