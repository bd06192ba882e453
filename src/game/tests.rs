use std::time::Duration;

use super::*;
use crate::rules::Side::{Black, White};
use crate::rules::{Side, Variant};

const ANNA: Seat = Seat::Player(Id::new(1));
const BORIS: Seat = Seat::Player(Id::new(2));
const BOT: Seat = Seat::Bot { level: 3 };
const HOUR: i64 = 3600;

fn at(seconds: i64) -> Moment {
    Moment(seconds * 1000)
}

/// Anna has White, and `plies` moves have been made.
fn game(guest: Seat, clock: Option<TimeControl>, plies: usize) -> Game {
    let terms = Terms {
        start: Variant::International.start(),
        side: White,
        clock,
        is_balloted: false,
        is_casual: false,
    };
    let mut game = Game::new(Id::new(9), &terms, ANNA, guest, at(0));
    for _ in 0..plies {
        play(&mut game, 0).unwrap();
    }
    game
}

fn play(game: &mut Game, second: i64) -> Result<(), Refusal> {
    let mv = game.position().legal_moves()[0];
    game.act(Action::Move(game.turn(), mv), at(second))
}

#[test]
fn a_refused_action_changes_nothing() {
    let mut game = game(BORIS, None, 0);
    let before = game.clone();
    let mv = game.position().legal_moves()[0];
    for (action, refusal) in [
        (Action::Move(Black, mv), Refusal::NotYourTurn),
        (
            Action::Propose(White, Proposal::TakeBack),
            Refusal::NothingToTakeBack,
        ),
        (Action::Propose(White, Proposal::Rematch), Refusal::NotOver),
        (Action::Decline(White), Refusal::NoOffer),
        (Action::Hint(White), Refusal::NoHintsBetweenPeople),
        (Action::Delivered, Refusal::NotDue),
        (Action::Tick, Refusal::NotDue),
    ] {
        assert_eq!(game.act(action, at(1)), Err(refusal));
        assert_eq!(game, before);
    }
}

#[test]
fn a_draw_offer_outlasts_its_makers_move_but_not_the_reply() {
    let mut game = game(BORIS, None, 2);
    game.act(Action::Propose(White, Proposal::Draw), at(0))
        .unwrap();
    play(&mut game, 0).unwrap();
    assert_eq!(
        game.state.offer,
        Some(Offer {
            by: White,
            of: Proposal::Draw
        })
    );
    play(&mut game, 0).unwrap();
    assert_eq!(game.state.offer, None);
}

#[test]
fn a_declined_offer_cannot_be_repeated_before_the_next_move() {
    let mut game = game(BORIS, None, 2);
    let offer = Action::Propose(White, Proposal::Draw);
    game.act(offer, at(0)).unwrap();
    assert_eq!(
        game.act(Action::Decline(White), at(0)),
        Err(Refusal::NoOffer)
    );
    game.act(Action::Decline(Black), at(0)).unwrap();
    assert_eq!(game.act(offer, at(0)), Err(Refusal::AlreadyDeclined));
    play(&mut game, 0).unwrap();
    assert_eq!(game.act(offer, at(0)), Ok(()));
}

#[test]
fn a_take_back_returns_the_turn_to_who_asked_and_raises_the_revision() {
    for (asker, length) in [(White, 2), (Black, 1)] {
        let mut game = game(BORIS, None, 3);
        game.act(Action::Propose(asker, Proposal::TakeBack), at(0))
            .unwrap();
        assert_eq!(game.line.len(), 3);
        game.act(Action::Propose(!asker, Proposal::TakeBack), at(0))
            .unwrap();
        assert_eq!(
            (game.line.len(), game.turn(), game.revision),
            (length, asker, 4)
        );
        assert_eq!(game.state.unrated, Some(Unrated::TakeBack));
    }
}

#[test]
fn the_bot_grants_a_take_back_at_once_and_thinks_about_a_draw() {
    let mut game = game(BOT, None, 4);
    game.act(Action::Propose(White, Proposal::TakeBack), at(0))
        .unwrap();
    assert_eq!((game.line.len(), game.awaits_bot()), (2, false));
    game.act(Action::Propose(White, Proposal::Draw), at(0))
        .unwrap();
    assert!(game.awaits_bot() && !game.is_over());
}

#[test]
fn the_bot_hears_no_draw_offer_early_in_a_rated_game() {
    let offer = Action::Propose(White, Proposal::Draw);
    let last_early = 2 * MOVES_BEFORE_A_DRAW - 1;
    assert_eq!(
        game(BOT, None, last_early).act(offer, at(0)),
        Err(Refusal::TooEarlyForADraw)
    );
    assert_eq!(game(BOT, None, last_early + 1).act(offer, at(0)), Ok(()));
    assert_eq!(game(BORIS, None, 2).act(offer, at(0)), Ok(()));
}

#[test]
fn a_game_given_up_before_both_have_moved_is_aborted() {
    for (plies, ending) in [
        (0, Ending::Aborted),
        (1, Ending::Aborted),
        (2, Ending::Resigned(Black)),
    ] {
        let mut game = game(BORIS, None, plies);
        game.act(Action::Resign(Black), at(0)).unwrap();
        assert_eq!(game.state.ending, Some(ending));
    }
}

#[test]
fn a_clock_runs_from_the_delivery_of_the_board() {
    let mut game = game(BORIS, TimeControl::live(5, 3), 0);
    assert_eq!(
        game.time_left(White, at(1000)),
        Some(Duration::from_secs(300))
    );
    game.act(Action::Delivered, at(1000)).unwrap();
    assert_eq!(game.act(Action::Delivered, at(1005)), Err(Refusal::NotDue));
    assert_eq!(game.expiry(), Some(at(1300)));
    play(&mut game, 1010).unwrap();
    assert_eq!(
        game.time_left(White, at(2000)),
        Some(Duration::from_secs(293))
    );
    assert_eq!(
        game.time_left(Black, at(2000)),
        Some(Duration::from_secs(300))
    );
}

#[test]
fn a_move_after_the_flag_is_refused_and_the_game_is_lost() {
    let mut game = game(BORIS, TimeControl::live(1, 0), 2);
    game.act(Action::Delivered, at(0)).unwrap();
    game.act(Action::Tick, at(40)).unwrap();
    assert_eq!(game.act(Action::Tick, at(59)), Err(Refusal::NotDue));
    assert_eq!(play(&mut game, 60), Err(Refusal::OutOfTime));
    game.act(Action::Tick, at(60)).unwrap();
    assert_eq!(
        (game.state.ending, game.deadline()),
        (Some(Ending::OutOfTime(White)), None)
    );
}

#[test]
fn a_slow_game_reminds_once_and_each_move_gets_its_full_time() {
    let mut game = game(BORIS, TimeControl::daily(1), 2);
    game.act(Action::Delivered, at(0)).unwrap();
    assert_eq!(game.deadline(), Some(at(600)), "its board is looked after");
    game.act(Action::Tick, at(600)).unwrap();
    assert_eq!(game.deadline(), Some(at(18 * HOUR)));
    game.act(Action::Tick, at(18 * HOUR)).unwrap();
    assert_eq!(game.deadline(), Some(at(24 * HOUR)));
    assert_eq!(game.act(Action::Tick, at(23 * HOUR)), Err(Refusal::NotDue));
    play(&mut game, 23 * HOUR).unwrap();
    assert_eq!(
        game.time_left(White, at(30 * HOUR)),
        Some(Duration::from_hours(24))
    );
}

#[test]
fn a_game_without_a_clock_is_abandoned_after_a_week_but_never_by_the_bot() {
    let mut waiting = game(BOT, None, 2);
    waiting.act(Action::Tick, at(7 * 24 * HOUR)).unwrap();
    assert_eq!(waiting.state.ending, Some(Ending::Abandoned(White)));
    assert_eq!(game(BOT, None, 3).deadline(), None);
}

#[test]
fn a_win_moves_two_equal_ratings_apart_by_the_same_amount() {
    let new = Rating::default();
    let [winner, loser] = Side::BOTH.map(|side| new.after(side, new, Outcome::Win(White)));
    assert_eq!((winner.points(), loser.points()), (1662, 1338));
    assert_eq!(new.after(White, new, Outcome::Draw).points(), 1500);
}

fn seconds_left(game: &Game, now: i64) -> [u64; 2] {
    Side::BOTH.map(|side| game.time_left(side, at(now)).unwrap().as_secs())
}

#[test]
fn a_take_back_restores_both_clocks_however_often_it_is_repeated() {
    let mut game = game(BORIS, TimeControl::live(5, 3), 0);
    let mut before = Vec::new();
    for ply in 0..4 {
        let now = 100 * ply;
        before.push(seconds_left(&game, now));
        game.act(Action::Delivered, at(now)).unwrap();
        let mv = game.position().legal_moves()[0];
        game.act(Action::Move(game.turn(), mv), at(now + 10 + ply))
            .unwrap();
    }
    game.act(Action::Delivered, at(400)).unwrap();
    for (asker, length) in [(White, 2), (Black, 1), (White, 0)] {
        for side in [asker, !asker] {
            game.act(Action::Propose(side, Proposal::TakeBack), at(450))
                .unwrap();
        }
        assert_eq!(
            (game.line.len(), seconds_left(&game, 450)),
            (length, before[length])
        );
    }
}

#[test]
fn an_offer_does_not_replace_the_other_sides() {
    let mut game = game(BORIS, None, 2);
    game.act(Action::Propose(White, Proposal::Draw), at(0))
        .unwrap();
    let other = game.act(Action::Propose(Black, Proposal::TakeBack), at(0));
    assert_eq!(other, Err(Refusal::AnswerFirst));
    assert_eq!(game.state.offer.map(|offer| offer.by), Some(White));
}

#[test]
fn a_low_clock_earns_a_reminder_only_while_it_can_help_somebody_who_is_away() {
    for (minutes, left, reminder) in [
        (1, 60, Some(40)),
        (5, 300, Some(240)),
        (30, 1800, Some(1680)),
        (5, 50, Some(25)),
        (5, 19, None),
    ] {
        let mut game = game(BORIS, TimeControl::live(minutes, 0), 0);
        game.state.clock.as_mut().unwrap().left[0] = Duration::from_secs(left);
        game.act(Action::Delivered, at(0)).unwrap();
        assert_eq!(
            game.reminder(),
            reminder.map(at),
            "{left} s of {minutes} min"
        );
    }
}

#[test]
fn a_deviation_grows_as_in_that_many_empty_periods_of_glicko_2() {
    let settled = Rating::fixed(1700.0);
    let days = |count: u64| Duration::from_hours(24 * count);
    let expected = (0..73).fold(settled.0, |rating, _| {
        skillratings::glicko2::decay_deviation(&rating)
    });
    assert!((settled.aged(days(365)).0.deviation - expected.deviation).abs() < 1e-6);
    assert_eq!(settled.aged(days(4)), settled);
    assert_eq!(settled.aged(days(36_500)).0.deviation, 350.0);
}
