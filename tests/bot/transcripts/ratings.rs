//! Ratings and `/stats`.

use std::time::Duration;

use super::Club;

on_every_platform![
    a_game_changes_each_rating_once,
    a_game_from_a_set_position_is_unrated_and_says_so,
    a_newcomers_first_loss_to_the_bot_costs_little_and_only_in_practice,
    a_rating_grows_uncertain_without_games,
    rated_and_unrated_games_are_counted_and_listed_apart,
    after_a_loss_the_bot_suggests_a_lower_level,
];

async fn a_game_changes_each_rating_once(club: &Club) {
    let [anna, boris] = club.game_under_way("").await;
    boris.taps("Resign").await;
    let question = boris.latest();
    boris.taps("Yes, resign").await;
    anna.sees("⚪ Anna · 1662?\n⚫ Boris · 1338?");
    boris.taps_on(&question, "Yes, resign").await;
    boris.is_told("This game is over").await;
    anna.types("/stats").await;
    anna.sees("Russian: 1662? · +1 =0 −0");
    anna.sees("Boris: +1 =0 −0");
    assert!(anna.latest().has_picture());
    anna.types("/challenge english").await;
    boris.taps("Accept").await;
    anna.does_not_see("1662");
    let [anna, _] = club.game_under_way("").await;
    anna.types("/resign").await;
    anna.sees("⚪ Anna · 1433? (−229)\n⚫ Boris · 1567? (+229)");
}

async fn a_game_from_a_set_position_is_unrated_and_says_so(club: &Club) {
    let [anna, _] = club.game("W:Wc3:Bd4").await;
    anna.sees("Russian draughts · unrated");
    anna.taps("c3:e5").await;
    anna.sees("Unrated: played from a set position");
    anna.types("/stats").await;
    anna.sees("Russian: unrated +1 =0 −0");
}

async fn after_a_loss_the_bot_suggests_a_lower_level(club: &Club) {
    let anna = club.anna();
    anna.types("/play 5").await;
    anna.taps("c3-d4").await;
    anna.types("/resign").await;
    let finished = anna.latest();
    anna.types("/stats").await;
    anna.sees("should suit you");
    let level: u8 = anna
        .word_after("In Russian draughts, level ")
        .parse()
        .unwrap();
    assert!(level < 5);
    anna.taps_on(&finished, &format!("Try level {level}")).await;
    anna.sees(&format!("(level {level})"));
}

async fn a_newcomers_first_loss_to_the_bot_costs_little_and_only_in_practice(club: &Club) {
    let anna = club.anna();
    anna.types("/play").await;
    anna.taps("c3-d4").await;
    anna.types("/resign").await;
    anna.sees("⚪ Anna · 595?\n⚫ Chick (level 1)");
    assert_eq!(anna.latest().buttons[0].len(), 1, "only the rematch");
    anna.types("/stats").await;
    anna.sees("Russian, practice: 595? · +0 =0 −1");
    anna.sees("level 1 should suit you");
    anna.does_not_see("Russian:");
    anna.types("/top").await;
    anna.does_not_see("Anna");
    let [anna, _] = club.game_under_way("").await;
    anna.types("/resign").await;
    anna.sees("⚪ Anna · 1338?");
}

async fn a_rating_grows_uncertain_without_games(club: &Club) {
    let [anna, _] = club.game_under_way("").await;
    anna.types("/resign").await;
    club.execute("UPDATE ratings SET deviation = 60".to_owned())
        .await;
    for (days, shown) in [(30, "Russian: 1338 ·"), (1000, "Russian: 1338? ·")] {
        club.passes(Duration::from_hours(24 * days)).await;
        anna.types("/stats").await;
        anna.sees(shown);
    }
}

async fn rated_and_unrated_games_are_counted_and_listed_apart(club: &Club) {
    let [anna, _] = club.game_under_way("5+3").await;
    anna.types("/resign").await;
    club.game("W:Wc3:Bd4").await;
    anna.taps("c3:e5").await;
    anna.types("/stats").await;
    anna.sees("Russian: 1338? · +0 =0 −1 · unrated +1 =0 −0");
    anna.types("/games").await;
    anna.sees("Won · Boris\n⚪ Russian · unrated · move 1");
    anna.sees("Lost · Boris\n⚪ Russian · 5+3 · move 1");
}
