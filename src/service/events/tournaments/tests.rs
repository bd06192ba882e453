//! Tournaments in the store, with nothing that shows them.

use std::sync::Arc;
use std::time::Duration;

use super::*;
use crate::game::{Origin, PlayerId, TimeControl, TournamentId};
use crate::model::Platform;
use crate::notation::read_move;
use crate::rules::{Side, Variant};
use crate::service::GameService;
use crate::service::actor::Actor;
use crate::service::play::games::Seated;
use crate::service::tests::Unobserved;
use crate::store::PAIRINGS_TOUCHED;
use crate::store::tests::Database;
use crate::tournament::{Format, Past, Plan};

struct Hall {
    database: Database,
    service: GameService,
    id: TournamentId,
    players: Vec<PlayerId>,
}

impl Hall {
    /// The host has tapped Start, and no round is paired yet.
    async fn new(format: Format, entrants: usize) -> Self {
        let database = Database::new();
        let service = GameService::new(database.open().await, Unobserved, None, Arc::default());
        let (mut tx, mut players) = (service.begin().await.unwrap(), Vec::new());
        for number in 0..entrants {
            let name = number.to_string();
            let player = tx
                .db
                .players()
                .upsert(Platform::Browser, &name, &name)
                .await;
            players.push(player.unwrap().id);
        }
        let host = Actor::in_chat(players[0], Origin::new(1));
        let plan = Plan {
            format,
            variant: Variant::Russian,
            clock: TimeControl::live(5, 3).unwrap(),
            length: None,
            starts_at: None,
            is_balloted: false,
            is_casual: false,
        };
        let id = open(&mut tx, &host, plan, Details::default())
            .await
            .unwrap();
        for &player in &players {
            join(&mut tx, id, &Actor::in_chat(player, Origin::new(1)))
                .await
                .unwrap();
        }
        start(&mut tx, id, &host).await.unwrap();
        tx.commit().await.unwrap();
        Self {
            database,
            service,
            id,
            players,
        }
    }

    async fn overview(&self) -> Overview {
        let mut tx = self.service.read().await.unwrap();
        Overview::load(&mut tx, self.id).await.unwrap().unwrap()
    }

    /// In every running game, each side moves once and then `loser` resigns.
    async fn finish_games(&self, loser: Side) {
        let tournament = self.overview().await.tournament;
        let mut tx = self.service.begin().await.unwrap();
        for pairing in tournament.running() {
            let players: Vec<_> = pairing.entrants().map(|at| tournament.player(at)).collect();
            let game = pairing.game.unwrap();
            for (&player, text) in players.iter().zip(["c3-d4", "h6-g5"]) {
                let mut seated = Seated::lock(&mut tx, game, &Actor::of(player))
                    .await
                    .unwrap();
                let mv = read_move(&seated.game.position(), text).unwrap();
                seated.play(&mut tx, mv).await.unwrap();
            }
            let loser = Actor::of(players[loser.index()]);
            let seated = Seated::lock(&mut tx, game, &loser).await;
            seated.unwrap().resign(&mut tx).await.unwrap();
        }
        tx.commit().await.unwrap();
    }

    async fn pair_after_the_break(&self) {
        self.database.time.advance(Duration::from_secs(10));
        advance(&self.service, self.id).await.unwrap();
    }
}

#[tokio::test]
async fn an_arenas_result_pairing_and_table_touch_as_many_pairings_at_any_length() {
    let hall = Hall::new(Format::Arena, 4).await;
    hall.pair_after_the_break().await;
    let mut costs = Vec::new();
    for round in 0..25 {
        PAIRINGS_TOUCHED.set(0);
        hall.finish_games(Side::BOTH[round % 3 % 2]).await;
        hall.pair_after_the_break().await;
        let overview = hall.overview().await;
        let mut tx = hall.service.read().await.unwrap();
        let (table, _) = overview.table(&mut tx).await.unwrap();
        costs.push(PAIRINGS_TOUCHED.get());

        // The running totals give the table that the whole list of pairings gives.
        let all = tx
            .db
            .pairings()
            .numbered(hall.id, 0..u32::MAX)
            .await
            .unwrap();
        assert_eq!(all.len(), 2 * (round + 2));
        assert_eq!(table, overview.tournament.standings(&Past::Pairings(all)));
    }
    assert!(
        costs[0] > 0 && costs.iter().all(|&cost| cost == costs[0]),
        "{costs:?}"
    );
}

#[tokio::test]
async fn a_round_is_drawn_while_another_transaction_holds_the_writer() {
    let hall = Hall::new(Format::Swiss, 4).await;
    let mut tx = hall.service.begin().await.unwrap();
    withdraw(
        &mut tx,
        hall.id,
        &Actor::in_chat(hall.players[3], Origin::new(1)),
    )
    .await
    .unwrap();
    let draw = rounds::draw(&hall.service, hall.id).await.unwrap().unwrap();
    tx.commit().await.unwrap();

    // That draw has a player who has left since, so it is dropped and made again.
    rounds::apply(&hall.service, hall.id, draw).await.unwrap();
    assert_eq!(hall.overview().await.tournament.state.round, 0);
    advance(&hall.service, hall.id).await.unwrap();
    let tournament = hall.overview().await.tournament;
    assert_eq!(
        (tournament.entrants.len(), tournament.running().count()),
        (3, 1)
    );
}

#[tokio::test]
async fn an_entrants_final_place_is_read_without_any_pairing() {
    let hall = Hall::new(Format::Swiss, 8).await;
    hall.pair_after_the_break().await;
    while !hall.overview().await.tournament.is_over() {
        hall.finish_games(Side::Black).await;
        hall.pair_after_the_break().await;
    }
    PAIRINGS_TOUCHED.set(0);
    let overview = hall.overview().await;
    assert_eq!(PAIRINGS_TOUCHED.get(), 0);
    let mut tx = hall.service.read().await.unwrap();
    for row in overview.table(&mut tx).await.unwrap().0 {
        assert_eq!(
            overview.tournament.entrants[row.entrant].place,
            Some(row.place)
        );
    }
}

#[tokio::test]
async fn a_corrected_arena_has_the_table_that_its_pairings_give() {
    let hall = Hall::new(Format::Arena, 4).await;
    for round in 0..4 {
        hall.pair_after_the_break().await;
        hall.finish_games(Side::BOTH[round % 2]).await;
    }
    let (host, mut tx) = (
        Actor::of(hall.players[0]),
        hall.service.begin().await.unwrap(),
    );
    // The first pairing ends as it was played, so it needs no note.
    for (number, points) in [(0, [1, 1]), (3, [0, 0]), (5, [1, 1]), (0, [0, 2])] {
        correct(&mut tx, hall.id, &host, number, points)
            .await
            .unwrap();
    }
    let overview = Overview::load(&mut tx, hall.id).await.unwrap().unwrap();
    let noted = overview.tournament.state.corrections.iter();
    assert_eq!(noted.map(|one| one.pairing).collect::<Vec<_>>(), [3, 5]);
    let all = tx
        .db
        .pairings()
        .numbered(hall.id, 0..u32::MAX)
        .await
        .unwrap();
    let table = overview.whole_table(&mut tx).await.unwrap();
    assert_eq!(table.iter().map(|row| row.points).sum::<u32>(), 14);
    assert_eq!(table, overview.tournament.standings(&Past::Pairings(all)));
}

#[tokio::test]
async fn two_workers_open_next_weeks_tournament_once() {
    let hall = Hall::new(Format::Swiss, 2).await;
    let (host, mut tx) = (
        Actor::of(hall.players[0]),
        hall.service.begin().await.unwrap(),
    );
    let start = crate::tournament::Start {
        day: None,
        time: jiff::civil::Time::midnight(),
        zone: None,
    };
    reschedule(&mut tx, hall.id, &host, Some(start))
        .await
        .unwrap();
    set_weekly(&mut tx, hall.id, &host, true).await.unwrap();
    cancel(&mut tx, hall.id, &host).await.unwrap();
    tx.commit().await.unwrap();
    let work = || advance(&hall.service, hall.id);
    tokio::try_join!(work(), work()).unwrap();
    work().await.unwrap();
    let mut tx = hall.service.read().await.unwrap();
    let hosted = tx.db.tournaments().hosted_by(host.player).await.unwrap();
    assert_eq!(hosted.len(), 1);
    assert_ne!(hosted[0], hall.id);
}
