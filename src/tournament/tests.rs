use std::collections::{HashMap, HashSet};
use std::time::Duration;

use super::*;
use crate::game::{Id, Moment, PlayerId, TimeControl};
use crate::rules::Variant;

const HOST: PlayerId = Id::new(0);
const WIN: Score = Score {
    points: [2, 0],
    played: true,
};

/// A tournament that keeps all its pairings in memory, with its wall clock and who is away.
struct Evening {
    tournament: Tournament,
    now: Moment,
    absences: HashMap<PlayerId, Absence>,
}

impl Evening {
    /// Player 0 is the host and has the best rating.
    fn open(format: Format, players: i64, length: Option<u16>) -> Self {
        let clock = TimeControl::live(5, 3).unwrap();
        let plan = Plan {
            format,
            variant: Variant::Russian,
            clock,
            length,
            starts_at: None,
            is_balloted: false,
            is_casual: false,
        };
        let now = Moment(1_000_000);
        let mut tournament = Tournament::open(Id::new(1), HOST, String::new(), plan, now).unwrap();
        for player in 0..players {
            tournament
                .join(Id::new(player), 2000 - player, now)
                .unwrap();
        }
        let absences = HashMap::new();
        Self {
            tournament,
            now,
            absences,
        }
    }

    fn started(format: Format, players: i64, length: Option<u16>) -> Self {
        let mut evening = Self::open(format, players, length);
        evening.tournament.start(HOST, 2, evening.now).unwrap();
        evening.wait(0);
        evening
    }

    fn wait(&mut self, seconds: u64) {
        self.now = self.now + Duration::from_secs(seconds);
        while self.tournament.is_due(self.now) {
            let draw = self.draw();
            for index in self.tournament.advance(draw, &self.absences).unwrap() {
                self.tournament.pairings[index].game = Some(Id::new(index as i64));
            }
        }
    }

    fn draw(&self) -> Draw {
        (self.tournament.clone()).draw(&self.absences, &self.past(), self.now)
    }

    fn past(&self) -> Past {
        Past::Pairings(self.tournament.pairings.clone())
    }

    fn standings(&self) -> Vec<Standing> {
        self.tournament.standings(&self.past())
    }

    fn points(&self) -> Vec<u32> {
        self.tournament
            .entrants
            .iter()
            .map(|one| one.points)
            .collect()
    }

    /// What has been told since the last call, by player.
    fn news(&mut self) -> Vec<(i64, News)> {
        let news = self.tournament.news.drain(..);
        news.map(|(player, news)| (player.get(), news)).collect()
    }

    /// The pairs whose games are being played.
    fn running(&self) -> Vec<(usize, usize)> {
        self.tournament
            .running()
            .filter(|pairing| pairing.game.is_some())
            .map(|game| (game.first, game.second.unwrap()))
            .collect()
    }

    fn finish(&mut self, entrant: usize, score: Score) {
        let tournament = &mut self.tournament;
        let pairing = *tournament
            .running()
            .find(|one| one.seat_of(entrant).is_some())
            .unwrap();
        let losers = pairing.entrants().zip(score.points);
        let mut no_shows = losers.filter(|&(_, points)| !score.played && points == 0);
        let no_show = no_shows
            .next()
            .map(|(entrant, _)| tournament.player(entrant));
        let index = tournament.pairing_of(pairing.game.unwrap()).unwrap();
        tournament.record(index, score, no_show, self.now);
    }

    fn play_round(&mut self, mut points_of_first: impl FnMut(usize, usize) -> u8) {
        for (first, second) in self.running() {
            let points = points_of_first(first, second);
            self.finish(
                first,
                Score {
                    points: [points, 2 - points],
                    played: true,
                },
            );
        }
        self.wait(10);
    }
}

#[test]
fn six_players_get_the_published_berger_table() {
    let table = [
        "1-6 2-5 3-4",
        "6-4 5-3 1-2",
        "2-6 3-1 4-5",
        "6-5 1-4 2-3",
        "3-6 4-2 5-1",
    ];
    for (round, expected) in table.into_iter().enumerate() {
        let pairs = berger::pairs(6, round).into_iter();
        let written: Vec<_> = pairs
            .map(|(a, b)| format!("{}-{}", a + 1, b.unwrap() + 1))
            .collect();
        assert_eq!(written.join(" "), expected);
    }
}

#[test]
fn in_a_round_robin_of_any_size_all_meet_once() {
    for players in 2..=11 {
        let mut evening = Evening::started(Format::RoundRobin, players, None);
        let mut met = HashSet::new();
        while !evening.tournament.is_over() {
            evening.play_round(|a, b| {
                assert!(met.insert((a.min(b), a.max(b))));
                1
            });
        }
        assert_eq!(met.len() as i64, players * (players - 1) / 2);
        let table = evening.standings();
        assert!(
            table
                .iter()
                .all(|row| (row.place, i64::from(row.points)) == (1, players - 1))
        );
    }
}

#[test]
fn a_thousand_swiss_tournaments_keep_the_absolute_criteria() {
    for seed in 0..1000 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let players = rng.i64(8..=20);
        let rounds = rng.u16(3..=(players as u16 / 2).min(7));
        let mut evening = Evening::started(Format::Swiss, players, Some(rounds));
        while !evening.tournament.is_over() {
            match evening.tournament.state.round {
                1 if rng.bool() => evening
                    .tournament
                    .join(Id::new(99), 1990, evening.now)
                    .unwrap(),
                2 if rng.bool() => evening
                    .tournament
                    .withdraw(Id::new(rng.i64(0..players)))
                    .unwrap(),
                _ => {}
            }
            evening.play_round(|_, _| rng.u8(..=2));
        }
        assert_eq!(
            evening.tournament.state.round,
            u32::from(rounds),
            "seed {seed}"
        );
        let (past, entrants) = (evening.past(), evening.tournament.entrants.len());
        for (entrant, history) in past.by_entrant(entrants).into_iter().enumerate() {
            let opponents: HashSet<_> = history
                .iter()
                .map(|game| game.opponent_of(entrant))
                .collect();
            assert_eq!(
                opponents.len(),
                history.len(),
                "seed {seed}: a repeat, or a second bye"
            );
            let games = history.iter().filter(|game| game.second.is_some());
            let colours: Vec<_> = games.map(|game| game.first == entrant).collect();
            let firsts = colours.iter().filter(|&&first| first).count();
            let has_three_alike = colours
                .windows(3)
                .any(|run| run[0] == run[1] && run[1] == run[2]);
            assert!(
                (2 * firsts).abs_diff(colours.len()) <= 2 && !has_three_alike,
                "seed {seed}: {colours:?}"
            );
        }
    }
}

#[test]
fn a_swiss_pairs_the_upper_half_with_the_lower_and_then_equal_scores() {
    let mut evening = Evening::started(Format::Swiss, 9, None);
    assert_eq!(evening.running(), [(0, 4), (5, 1), (2, 6), (7, 3)]);
    assert_eq!(evening.points()[8], 2, "the last has the bye");
    let mut evening_of_eight = Evening::started(Format::Swiss, 8, None);
    evening_of_eight.play_round(|a, b| if a < b { 2 } else { 0 });
    assert_eq!(evening_of_eight.running(), [(3, 0), (1, 2), (4, 7), (6, 5)]);
    evening.wait(3600);
    assert_eq!(
        evening.tournament.state.round, 1,
        "a round waits for all its games"
    );
}

#[test]
fn a_swiss_ends_when_nobody_is_left_to_meet() {
    let mut evening = Evening::started(Format::Swiss, 2, Some(5));
    assert_eq!(evening.tournament.state.cut_short_at, Some(1));
    evening.play_round(|_, _| 2);
    assert_eq!(evening.tournament.state.cut_short_at, Some(1));
    assert_eq!(
        (
            evening.tournament.state.phase,
            evening.tournament.state.round
        ),
        (Phase::Finished, 1)
    );
}

#[test]
fn ties_are_broken_by_wins_and_then_by_the_game_between_them() {
    let mut evening = Evening::started(Format::RoundRobin, 4, None);
    // Rows are the winners. Players 0 and 1 each win two games, and 1 has beaten 0.
    let beats = [[0, 0, 2, 2], [2, 0, 0, 2], [0, 2, 0, 1], [0, 0, 1, 0]];
    while !evening.tournament.is_over() {
        evening.play_round(|a, b| beats[a][b]);
    }
    let table = evening.standings();
    let rows: Vec<_> = table
        .iter()
        .map(|row| (row.entrant, row.points, &row.tie_breaks[..]))
        .collect();
    assert_eq!(
        rows,
        [
            (1, 4, &[2, 2, 10][..]),
            (0, 4, &[2, 0, 8]),
            (2, 3, &[1, 0, 9]),
            (3, 1, &[0, 0, 3])
        ]
    );
}

#[test]
fn a_no_show_is_withdrawn_and_forfeits_the_rest_of_a_round_robin_at_once() {
    let mut evening = Evening::started(Format::RoundRobin, 3, None);
    assert_eq!(evening.running(), [(1, 2)]);
    evening.finish(1, Score::unplayed([2, 0]));
    assert!(evening.news().contains(&(2, News::NoShow)));
    evening.wait(10);
    assert_eq!(evening.running(), [(0, 1)]);
    evening.play_round(|_, _| 1);
    assert_eq!(evening.tournament.state.phase, Phase::Finished);
    assert_eq!(evening.points(), [3, 3, 0]);
}

#[test]
fn an_arena_pairs_the_free_and_counts_the_games_that_outlast_it() {
    let mut evening = Evening::started(Format::Arena, 4, Some(5));
    assert_eq!(evening.running(), [(0, 1), (2, 3)]);
    evening.finish(0, WIN);
    evening.wait(10);
    assert_eq!(
        evening.running(),
        [(2, 3)],
        "the same two do not play again"
    );
    evening
        .tournament
        .join(Id::new(9), 1000, evening.now)
        .unwrap();
    evening.wait(0);
    assert_eq!(evening.running(), [(2, 3), (1, 4)]);
    evening.wait(300);
    evening.finish(2, WIN);
    evening.wait(10);
    assert_eq!(evening.running(), [(1, 4)]);
    evening.finish(1, WIN);
    evening.wait(0);
    assert_eq!(evening.tournament.state.phase, Phase::Finished);
    assert_eq!(evening.points(), [2, 2, 2, 0, 0]);
}

#[test]
fn a_tournament_outlives_its_host_but_not_an_empty_field() {
    let mut evening = Evening::open(Format::Swiss, 3, None);
    let (tournament, now) = (&mut evening.tournament, evening.now);
    let (second, third) = (Id::new(1), Id::new(2));
    assert_eq!(tournament.start(third, 3, now), Err(Refusal::NotTheHost));
    let later = now + Duration::from_mins(30);
    assert_eq!(tournament.clone().start(third, 3, later), Ok(()));
    tournament.withdraw(HOST).unwrap();
    tournament.replace_host(|_| true);
    assert_eq!(tournament.host, second);
    tournament.expel(third).unwrap();
    assert_eq!(tournament.join(third, 1500, now), Err(Refusal::Barred));
    assert_eq!(
        tournament.start(second, 1, now),
        Err(Refusal::TooFewPlayers)
    );
    evening.wait(7 * 24 * 3600);
    assert_eq!(evening.tournament.state.phase, Phase::Cancelled);
}

#[test]
fn a_swiss_plays_every_announced_round_that_its_field_allows() {
    for players in 3..=12_i64 {
        let most = berger::rounds(players as usize) as u16;
        for (rounds, seed) in [most - 1, most]
            .into_iter()
            .flat_map(|n| [(n, 0), (n, 1), (n, 2)])
        {
            let mut rng = fastrand::Rng::with_seed(seed);
            let mut evening = Evening::started(Format::Swiss, players, Some(rounds));
            let mut met = HashSet::new();
            while !evening.tournament.is_over() {
                assert_eq!(evening.tournament.state.cut_short_at, None);
                evening.play_round(|a, b| {
                    assert!(met.insert((a.min(b), a.max(b))));
                    // With seed 0, every game is drawn.
                    if seed == 0 { 1 } else { rng.u8(..=2) }
                });
            }
            let played = evening.tournament.state.round;
            assert_eq!(played, u32::from(rounds), "{players} players, seed {seed}");
        }
    }
}

#[test]
fn a_winner_by_forfeit_gets_no_bye() {
    let mut evening = Evening::started(Format::Swiss, 4, Some(2));
    assert_eq!(evening.running(), [(0, 2), (3, 1)]);
    evening.finish(3, Score::unplayed([2, 0]));
    evening.finish(0, WIN);
    // Three are left, level on points, and the winner by forfeit has the lowest rating.
    evening.tournament.withdraw(Id::new(2)).unwrap();
    evening
        .tournament
        .join(Id::new(9), 2500, evening.now)
        .unwrap();
    evening.tournament.entrants[4].points = 2;
    evening.wait(10);
    let bye = evening
        .tournament
        .pairings
        .iter()
        .find(|one| one.second.is_none());
    assert_ne!(
        bye.unwrap().first,
        3,
        "the last in the table would otherwise have it"
    );
}

#[test]
fn an_arena_passes_over_somebody_who_is_in_another_live_game() {
    let mut evening = Evening::open(Format::Arena, 3, None);
    evening.absences.insert(HOST, Absence::InAnotherGame);
    evening.tournament.start(HOST, 3, evening.now).unwrap();
    evening.wait(0);
    assert_eq!(evening.running(), [(1, 2)]);
    evening.finish(1, WIN);
    evening.wait(10);
    assert_eq!(evening.running(), []);
    evening.absences.clear();
    evening.wait(5);
    assert_eq!(evening.running(), [(0, 1)]);
}

#[test]
fn a_rounds_game_waits_for_another_live_game_but_not_for_ever() {
    let mut evening = Evening::open(Format::RoundRobin, 4, None);
    evening.absences = [0, 1]
        .map(|player| (Id::new(player), Absence::InAnotherGame))
        .into();
    evening.tournament.start(HOST, 4, evening.now).unwrap();
    evening.wait(0);
    assert_eq!(evening.running(), []);
    let waits = |player, for_them| (player, News::GameWaits { for_them });
    let told = [
        waits(0, true),
        waits(3, false),
        waits(1, true),
        waits(2, false),
    ];
    assert_eq!(evening.news(), told);

    evening.absences.remove(&Id::new(1));
    evening.wait(5);
    assert_eq!((evening.running(), evening.news()), (vec![(1, 2)], vec![]));
    evening.wait(LONGEST_WAIT.as_secs());
    let told = [(0, News::MissedRound), (3, News::FreeRound { points: 2 })];
    assert_eq!(evening.news(), told);
    assert!(!evening.tournament.entrants[0].withdrawn);
}

#[test]
fn a_draw_is_not_applied_to_a_field_that_has_changed() {
    let mut evening = Evening::open(Format::Swiss, 4, None);
    evening.tournament.start(HOST, 4, evening.now).unwrap();
    let draw = evening.draw();
    let mut smaller = evening.tournament.clone();
    smaller.withdraw(Id::new(2)).unwrap();
    assert_eq!(smaller.advance(draw.clone(), &evening.absences), None);

    let mut advance = || evening.tournament.advance(draw.clone(), &evening.absences);
    assert_eq!([advance(), advance()], [Some(vec![0, 1]), None]);
}

#[test]
fn a_pause_holds_back_the_next_round_for_a_week_at_most() {
    let mut evening = Evening::started(Format::RoundRobin, 4, None);
    evening.tournament.pause(evening.now).unwrap();
    evening.play_round(|_, _| 2);
    evening.wait(3600);
    assert_eq!(evening.running(), []);
    evening.tournament.resume(evening.now).unwrap();
    evening.wait(10);
    evening.tournament.pause(evening.now).unwrap();
    evening.play_round(|_, _| 2);
    assert_eq!(evening.tournament.state.round, 2);
    evening.wait(7 * 24 * 3600);
    assert_eq!(evening.tournament.state.round, 3);
    assert_eq!(
        evening.tournament.pause(evening.now),
        Err(Refusal::NoNextRound)
    );
}

#[test]
fn a_winner_who_has_played_no_game_gets_no_medal() {
    let mut evening = Evening::started(Format::Swiss, 2, None);
    evening.finish(0, Score::unplayed([0, 2]));
    evening.wait(0);
    let entrants = &evening.tournament.entrants;
    assert!(entrants.iter().any(|one| one.place == Some(1)));
    assert!(entrants.iter().all(|one| one.medal().is_none()));
}
