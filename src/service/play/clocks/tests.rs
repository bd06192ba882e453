//! Anna, on Telegram, has White against Boris, on Discord, at 1+0.

use std::sync::Arc;

use super::*;
use crate::game::{Ending, Terms, TimeControl};
use crate::model::{Attendance, Platform, ProcessId};
use crate::rules::{Side, Variant};
use crate::service::actor::Actor;
use crate::service::play::games;
use crate::service::tests::Unobserved;
use crate::service::{self, GameService};
use crate::store::tests::Database;
use crate::store::{Uptime, new_id};

const BOTH: &[Platform] = &[Platform::Telegram, Platform::Discord];
const ONLY_DISCORD: &[Platform] = &[Platform::Discord];
const ANNAS_FLAG: Option<Ending> = Some(Ending::OutOfTime(Side::White));

struct Table {
    service: GameService,
    id: GameId,
    anna: PlayerId,
    database: Database,
}

impl Table {
    /// Both have moved, and Anna's board has not arrived yet.
    async fn new() -> Self {
        let mut database = Database::new();
        database.time = Uptime::scripted();
        let service = GameService::new(database.open().await, Unobserved, None, Arc::default());
        let mut tx = service.begin().await.unwrap();
        let anna = tx
            .db
            .players()
            .upsert(BOTH[0], "1", "Anna")
            .await
            .unwrap()
            .id;
        let boris = tx
            .db
            .players()
            .upsert(BOTH[1], "2", "Boris")
            .await
            .unwrap()
            .id;
        let terms = Terms {
            start: Variant::Russian.start(),
            side: Side::White,
            clock: TimeControl::live(1, 0),
            is_balloted: false,
            is_casual: false,
        };
        let [white, black] = [anna, boris].map(Seat::Player);
        let game = Game::new(crate::store::new_id(), &terms, white, black, tx.now());
        let game = games::create(&mut tx, game, anna).await;
        tx.commit().await.unwrap();
        let table = Self {
            service,
            id: game.unwrap().id,
            anna,
            database,
        };
        table.passes(1, BOTH).await;
        for _ in 0..2 {
            table.moves().await.unwrap();
        }
        table
    }

    /// Does what the workers do, once a second, while these platforms are heard.
    async fn passes(&self, seconds: u32, heard: &[Platform]) {
        let (time, store) = (&self.database.time, self.service.store());
        for _ in 0..seconds {
            time.advance(Duration::from_secs(1));
            let proof = |platform| heard.contains(&platform).then(|| time.system_time());
            store.heartbeat(proof).await.unwrap();
            self.write(async |tx| {
                for id in tx.db.games().overdue(store.now(), 9).await? {
                    enforce_deadline(tx, id).await?;
                }
                Ok(())
            })
            .await;
        }
    }

    async fn write(&self, change: impl AsyncFnOnce(&mut Transaction) -> Result<()>) {
        let mut tx = self.service.begin_unsynced().await.unwrap();
        change(&mut tx).await.unwrap();
        tx.commit().await.unwrap();
    }

    async fn game(&self) -> Game {
        let mut tx = self.service.read().await.unwrap();
        tx.db.games().get(self.id).await.unwrap().unwrap()
    }

    async fn ending(&self) -> Option<Ending> {
        self.game().await.state.ending
    }

    async fn millis_left(&self, side: Side) -> u128 {
        let left = self
            .game()
            .await
            .time_left(side, self.service.store().now());
        left.unwrap().as_millis()
    }

    async fn board_arrives(&self) {
        let revision = self.game().await.revision;
        self.write(async |tx| start(tx, self.id, revision).await)
            .await;
    }

    async fn anna_sees_the_live_board(&self) {
        let revision = self.game().await.revision;
        self.write(async |tx| start_on_live_board(tx, self.id, self.anna, revision).await)
            .await;
    }

    async fn anna_answers_a_ping(&self, at: Moment) {
        self.write(async |tx| heard_on_live_board(tx, self.id, self.anna, at).await)
            .await;
    }

    fn annas_seat(&self) -> Attendance {
        Attendance {
            game: self.id,
            player: self.anna,
        }
    }

    /// She sees the live board through a process, which has renewed its lease after `seconds`.
    async fn anna_thinks_through_a_process(&self, seconds: u32) -> ProcessId {
        let process = new_id();
        self.anna_sees_the_live_board().await;
        self.passes(seconds, BOTH).await;
        presence::renew(&self.service, process).await.unwrap();
        presence::record(&self.service, process, self.annas_seat())
            .await
            .unwrap();
        process
    }

    /// A process that starts now gets her socket.
    async fn anna_returns(&self) {
        let game = self.game().await;
        presence::arrive(&self.service, new_id(), &game, self.anna)
            .await
            .unwrap();
    }

    /// The side to move sends a move through a socket.
    async fn moves_by_socket(&self, lag: Duration) -> service::Result<()> {
        self.plays(Some(lag)).await
    }

    /// The side to move sends a move in a chat.
    async fn moves(&self) -> service::Result<()> {
        self.plays(None).await
    }

    async fn plays(&self, lag: Option<Duration>) -> service::Result<()> {
        let game = self.game().await;
        let mover = game.seat(game.turn()).player().unwrap();
        let mut tx = self.service.begin().await?;
        let mut seated = Seated::lock(&mut tx, self.id, &Actor::of(mover)).await?;
        let mv = game.position().legal_moves()[0];
        match lag {
            Some(lag) => play_on_live_board(&mut tx, &mut seated, mv, lag, false).await?,
            None => seated.play(&mut tx, mv).await?,
        }
        Ok(tx.commit().await?)
    }
}

#[tokio::test]
async fn an_outage_stops_the_clocks_of_its_own_platform_alone() {
    let table = Table::new().await;
    table.board_arrives().await;
    table.passes(50, BOTH).await;
    table.passes(30, ONLY_DISCORD).await;
    table.moves().await.unwrap();
    assert_eq!(table.millis_left(Side::White).await, 10_000);

    table.board_arrives().await;
    table.passes(59, ONLY_DISCORD).await;
    assert_eq!(table.millis_left(Side::Black).await, 1000);
    table.passes(1, ONLY_DISCORD).await;
    assert_eq!(table.ending().await, Some(Ending::OutOfTime(Side::Black)));
}

#[tokio::test]
async fn a_flag_waits_until_the_platform_is_heard_past_the_deadline() {
    let table = Table::new().await;
    table.board_arrives().await;
    table.passes(58, BOTH).await;
    table.passes(6, ONLY_DISCORD).await;
    assert_eq!(table.ending().await, None);
    table.passes(1, BOTH).await;
    assert_eq!(table.ending().await, ANNAS_FLAG);
}

#[tokio::test]
async fn a_move_ahead_of_the_board_is_charged_from_the_opponents_move() {
    let table = Table::new().await;
    table.passes(7, BOTH).await;
    assert_eq!(table.millis_left(Side::White).await, 60_000);
    table.moves().await.unwrap();
    assert_eq!(table.millis_left(Side::White).await, 53_000);
}

#[tokio::test]
async fn on_the_live_board_a_clock_runs_through_an_outage_and_the_socket_drops_the_flag() {
    let table = Table::new().await;
    table.board_arrives().await;
    table.passes(20, ONLY_DISCORD).await;
    table.anna_sees_the_live_board().await;
    table.passes(59, ONLY_DISCORD).await;
    assert_eq!(table.millis_left(Side::White).await, 1000);

    let too_soon = table.service.store().now();
    table.passes(2, ONLY_DISCORD).await;
    table.anna_answers_a_ping(too_soon).await;
    assert_eq!(table.ending().await, None);
    assert!(table.moves().await.is_err());
    table.anna_answers_a_ping(table.service.store().now()).await;
    assert_eq!(table.ending().await, ANNAS_FLAG);
}

#[tokio::test]
async fn a_silent_socket_leaves_the_flag_to_the_platform() {
    let table = Table::new().await;
    table.anna_sees_the_live_board().await;
    table.passes(90, ONLY_DISCORD).await;
    assert_eq!(table.ending().await, None);
    table.passes(2, BOTH).await;
    assert_eq!(table.ending().await, ANNAS_FLAG);
}

#[tokio::test]
async fn whoever_leaves_the_live_board_is_under_their_platforms_outage_again() {
    let table = Table::new().await;
    table.anna_sees_the_live_board().await;
    table.passes(20, ONLY_DISCORD).await;
    presence::leave(&table.service, new_id(), table.annas_seat())
        .await
        .unwrap();
    table.passes(20, ONLY_DISCORD).await;
    assert_eq!(table.millis_left(Side::White).await, 40_000);
}

#[tokio::test]
async fn lag_is_credited_up_to_its_cap() {
    for (lag, left) in [(300, 55_300), (9000, 56_000)] {
        let table = Table::new().await;
        table.anna_sees_the_live_board().await;
        table.passes(5, BOTH).await;
        table
            .moves_by_socket(Duration::from_millis(lag))
            .await
            .unwrap();
        assert_eq!(table.millis_left(Side::White).await, left);
    }
}

#[tokio::test]
async fn a_player_who_stops_answering_at_the_deadline_cannot_move_late() {
    for (silence, closes_socket) in [(1, true), (5, false), (8, false)] {
        let table = Table::new().await;
        table.anna_sees_the_live_board().await;
        table.passes(60 + silence, BOTH).await;
        if closes_socket {
            presence::leave(&table.service, new_id(), table.annas_seat())
                .await
                .unwrap();
        }
        assert!(table.moves_by_socket(Duration::from_secs(1)).await.is_err());
        table.passes(4, BOTH).await;
        assert_eq!(table.ending().await, ANNAS_FLAG);
    }
}

#[tokio::test]
async fn the_wait_for_a_page_after_a_restart_is_refunded_once() {
    let table = Table::new().await;
    table.anna_thinks_through_a_process(58).await;
    table.database.time.advance(Duration::from_mins(1));
    table.passes(4, &[]).await;
    table.anna_returns().await;
    assert_eq!(table.millis_left(Side::White).await, 2000);
    table.passes(1, &[]).await;
    table.anna_returns().await;
    table.moves_by_socket(Duration::ZERO).await.unwrap();
    assert_eq!(table.millis_left(Side::White).await, 1000);
}

#[tokio::test]
async fn a_page_that_never_returns_costs_nothing_until_the_chat_takes_over() {
    let table = Table::new().await;
    let process = table.anna_thinks_through_a_process(50).await;
    table
        .write(async |tx| tx.db.presence().renew(process, 0).await.map(drop))
        .await;
    table.passes(12, BOTH).await;
    presence::clear_lapsed(&table.service).await.unwrap();
    assert_eq!(table.millis_left(Side::White).await, 10_000);
    table.passes(11, BOTH).await;
    assert_eq!(table.ending().await, ANNAS_FLAG);
}
