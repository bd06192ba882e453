//! Who is sent to first, and what becomes of slow sends.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use tokio::sync::{mpsc, oneshot};
use tokio_util::sync::CancellationToken;

use super::capacity::Capacity;
use super::delivery::Delivery;
use super::selection::{EVENT_OVERDUE_AFTER, OVERDUE_AFTER, Selector};
use super::*;
use crate::chat::{ChatKind, ChatObserver, Platform};
use crate::game::{Action, Game, Seat, Terms, TimeControl};
use crate::priority::Priority;
use crate::rules::{Side, Variant};
use crate::service::GameService;
use crate::store::messages::NewMessage;
use crate::store::tests::Database;
use crate::store::{Chat, Due, Lease, Settlement, Tx, new_id, unix_millis};

const PLATFORM: Platform = Platform::Telegram;

async fn add(tx: &mut Tx, address: &str, message: NewMessage) {
    let known = tx.chats().find(PLATFORM, address).await.unwrap();
    let chat = known.unwrap_or_else(|| Chat {
        id: new_id(),
        platform: PLATFORM,
        address: address.to_owned(),
        kind: ChatKind::Group,
        owner: None,
        language: "en".to_owned(),
        closed: false,
    });
    tx.chats().save(&chat).await.unwrap();
    tx.outbox().add(chat.id, message).await.unwrap();
}

fn notice(priority: Priority) -> NewMessage {
    NewMessage {
        spec: r#"{"notice":"Hello"}"#.to_owned(),
        priority,
        ..NewMessage::default()
    }
}

async fn play(tx: &mut Tx, game: &mut Game) {
    let action = Action::Move(game.turn(), game.position().legal_moves()[0]);
    game.act(action, tx.now()).unwrap();
    tx.games().save(game).await.unwrap();
}

async fn game(tx: &mut Tx, clock: Option<TimeControl>) -> Game {
    let player = tx.players().upsert(PLATFORM, "1", "Anna").await.unwrap().id;
    let terms = Terms {
        start: Variant::Russian.start(),
        side: Side::White,
        clock,
        is_balloted: false,
        is_casual: false,
    };
    let (host, bot) = (Seat::Player(player), Seat::Bot { level: 1 });
    let mut game = Game::new(new_id(), &terms, host, bot, tx.now());
    tx.games().add(&mut game).await.unwrap();
    tx.shares().add_for_all(game.id).await.unwrap();
    play(tx, &mut game).await;
    game
}

async fn add_board(tx: &mut Tx, address: &str, clock: Option<TimeControl>) {
    let subject = Some(game(tx, clock).await.id.into());
    let board = NewMessage {
        subject,
        ..NewMessage::default()
    };
    add(tx, address, board).await;
}

fn replay(game: &Game) -> NewMessage {
    let (subject, reader) = (game.id.get(), game.players().next().unwrap().get());
    NewMessage {
        spec: format!(r#"{{"replay":{{"subject":{subject},"reader":{reader}}}}}"#),
        priority: Priority::Replay,
        ..NewMessage::default()
    }
}

fn selector(budgets: Option<Budgets>) -> Selector {
    Selector {
        messenger: Arc::new(Scripted(mpsc::unbounded_channel().0)),
        budgets,
        rng: fastrand::Rng::with_seed(1),
    }
}

/// Telegram's thirty sends a second, of which `burst` may go at once.
fn paced(burst: u32) -> Selector {
    let budget = Budget::new(30, Duration::from_secs(1), burst);
    selector(Some(Budgets {
        overall: budget,
        private: budget,
        group: budget,
    }))
}

async fn claim(selector: &mut Selector, tx: &mut Tx, now: i64) -> Vec<(Due, Lease)> {
    let selection = selector.claim(tx, now, Capacity::default()).await;
    selection.unwrap().claimed
}

fn addresses(claimed: &[(Due, Lease)]) -> Vec<&str> {
    claimed.iter().map(|(due, _)| &*due.chat.address).collect()
}

async fn settle(tx: &mut Tx, (due, lease): &(Due, Lease), settlement: &Settlement, now: i64) {
    let settled = tx.deliveries().settle(due, *lease, settlement, now);
    settled.await.unwrap();
}

#[tokio::test]
async fn timed_boards_go_first_then_events_boards_answers_the_rest_and_one_replay() {
    let database = Database::new();
    let tx = &mut database.open().await.begin().await.unwrap();
    add(tx, "replay", notice(Priority::Replay)).await;
    add(tx, "second replay", notice(Priority::Replay)).await;
    add(tx, "reminder", notice(Priority::Background)).await;
    add(tx, "answer", notice(Priority::Answer)).await;
    add_board(tx, "daily", TimeControl::daily(1)).await;
    add_board(tx, "untimed", None).await;
    add(tx, "event", notice(Priority::EventBoard)).await;
    add_board(tx, "timed", TimeControl::live(3, 2)).await;
    assert_eq!(
        addresses(&claim(&mut selector(None), tx, unix_millis()).await),
        [
            "timed", "event", "daily", "untimed", "answer", "reminder", "replay"
        ]
    );
}

#[tokio::test]
async fn a_board_does_not_wait_while_a_crowd_takes_all_the_sends_that_it_can() {
    let database = Database::new();
    let tx = &mut database.open().await.begin().await.unwrap();
    for newcomer in 0..300 {
        add(tx, &newcomer.to_string(), notice(Priority::Answer)).await;
    }
    let (selector, now) = (&mut paced(3), unix_millis() + 5000);
    assert_eq!(claim(selector, tx, now).await.len(), 1);
    assert!(claim(selector, tx, now).await.is_empty());
    add_board(tx, "board", None).await;
    assert_eq!(addresses(&claim(selector, tx, now).await), ["board"]);
}

#[tokio::test]
async fn a_large_event_leaves_most_of_the_burst_to_other_peoples_games() {
    let database = Database::new();
    let tx = &mut database.open().await.begin().await.unwrap();
    for player in 0..100 {
        add(
            tx,
            &format!("player {player}"),
            notice(Priority::EventBoard),
        )
        .await;
    }
    let (selector, now) = (&mut paced(10), unix_millis() + 60_000);
    assert_eq!(claim(selector, tx, now).await.len(), 2);
    for game in 0..10 {
        add_board(tx, &game.to_string(), TimeControl::live(3, 2)).await;
    }
    let mut sent = 0;
    while let count @ 1.. = claim(selector, tx, now).await.len() {
        sent += count;
    }
    assert_eq!(sent, 8);
}

#[tokio::test]
async fn an_event_goes_on_while_other_games_want_every_send() {
    let database = Database::new();
    let tx = &mut database.open().await.begin().await.unwrap();
    add(tx, "event", notice(Priority::EventBoard)).await;
    for address in ["one", "other"] {
        add_board(tx, address, TimeControl::live(3, 2)).await;
    }
    let (selector, mut turns) = (&mut paced(1), 0);
    let start = unix_millis() + EVENT_OVERDUE_AFTER;
    for now in (start..).step_by(50).take(100) {
        let claimed = claim(selector, tx, now).await.remove(0);
        turns += usize::from(claimed.0.priority == Priority::EventBoard);
        settle(tx, &claimed, &Settlement::Again(None), now).await;
    }
    assert!((15..=60).contains(&turns), "{turns} of 100 turns");
}

#[tokio::test]
async fn stalled_answers_leave_room_for_boards() {
    let database = Database::new();
    let tx = &mut database.open().await.begin().await.unwrap();
    let mut capacity = Capacity::default();
    while capacity.lowest() >= Some(Priority::Answer) {
        capacity.take(Priority::Answer);
    }
    add(tx, "answer", notice(Priority::Answer)).await;
    add_board(tx, "board", None).await;
    let selection = selector(None).claim(tx, unix_millis(), capacity).await;
    let selection = selection.unwrap();
    assert_eq!(addresses(&selection.claimed), ["board"]);
    assert_eq!(selection.next, None, "it would spin on the answer");
}

#[tokio::test]
async fn within_a_class_chats_take_turns() {
    let database = Database::new();
    let tx = &mut database.open().await.begin().await.unwrap();
    for address in ["greedy", "greedy", "greedy", "second", "third"] {
        add(tx, address, notice(Priority::Replay)).await;
    }
    let (selector, mut order) = (&mut selector(None), Vec::new());
    for now in (unix_millis() + 1..).take(5) {
        order.extend(claim(selector, tx, now).await);
        settle(tx, order.last().unwrap(), &Settlement::Done(None), now).await;
    }
    assert_eq!(
        addresses(&order),
        ["greedy", "second", "third", "greedy", "greedy"]
    );
}

#[tokio::test]
async fn neither_a_busy_game_nor_a_flood_of_answers_silences_the_other() {
    let database = Database::new();
    let tx = &mut database.open().await.begin().await.unwrap();
    add_board(tx, "group", None).await;
    for _ in 0..100 {
        add(tx, "group", notice(Priority::Answer)).await;
    }
    let (selector, mut answers) = (&mut paced(1), 0);
    for now in (unix_millis() + OVERDUE_AFTER..).step_by(100).take(100) {
        let claimed = claim(selector, tx, now).await.remove(0);
        let is_board = claimed.0.priority.is_board();
        answers += usize::from(!is_board);
        let settlement = match is_board {
            true => Settlement::Again(None),
            false => Settlement::Done(None),
        };
        settle(tx, &claimed, &settlement, now).await;
    }
    assert!((15..=35).contains(&answers), "{answers} of 100 turns");
}

/// A new message, which the platform answers when the test says so.
struct Call {
    address: String,
    message: Message,
    answer: oneshot::Sender<Result<String, Failure>>,
}

struct Scripted(mpsc::UnboundedSender<Call>);

#[async_trait]
impl Messenger for Scripted {
    fn platform(&self) -> Platform {
        PLATFORM
    }

    fn budgets(&self) -> Option<Budgets> {
        None
    }

    async fn post(&self, to: Destination<'_>, message: Message) -> Result<String, Failure> {
        let (answer, answered) = oneshot::channel();
        let address = to.address.to_owned();
        let _ = self.0.send(Call {
            address,
            message,
            answer,
        });
        answered.await.unwrap_or(Err(Failure::ChatClosed))
    }

    async fn edit(&self, _: Destination<'_>, _: &str, _: Message) -> Result<(), Failure> {
        Err(Failure::MessageGone)
    }

    async fn strip(&self, _: Destination<'_>, _: &str) -> Result<(), Failure> {
        Err(Failure::MessageGone)
    }

    async fn fetch(&self, _: &str, _: usize) -> Result<Vec<u8>, Failure> {
        Err(Failure::MessageGone)
    }
}

async fn service(database: &Database) -> GameService {
    GameService::new(database.open().await, ChatObserver, None, Arc::default())
}

/// Starts a scheduler, and gives a way to wait for its next call.
fn schedule(service: &GameService) -> impl AsyncFnMut() -> Call + use<> {
    let (calls, mut called) = mpsc::unbounded_channel();
    let messenger = Arc::new(Scripted(calls));
    let (pool, metrics) = (Arc::default(), Arc::default());
    let scheduler = Scheduler::new(service.clone(), messenger, pool, metrics, false);
    tokio::spawn(scheduler.run(CancellationToken::new()));
    // Sooner than any call is given up. The limit only ends a test that has already failed.
    async move || {
        let call = tokio::time::timeout(Duration::from_secs(25), called.recv()).await;
        call.expect("no call").unwrap()
    }
}

#[tokio::test]
async fn replays_go_on_being_drawn_while_earlier_ones_are_on_their_way() {
    let database = Database::new();
    let service = service(&database).await;
    let mut tx = service.store().begin().await.unwrap();
    let game = game(&mut tx, None).await;
    for address in ["1", "2", "3"] {
        add(&mut tx, address, replay(&game)).await;
    }
    tx.commit().await.unwrap();
    let mut next_call = schedule(&service);
    let unanswered = [next_call().await, next_call().await, next_call().await];
    assert_eq!(unanswered.map(|call| call.address), ["1", "2", "3"]);
}

#[tokio::test]
async fn a_replay_is_not_drawn_again_for_another_try() {
    let database = Database::new();
    let service = service(&database).await;
    let mut tx = service.store().begin().await.unwrap();
    let mut game = game(&mut tx, None).await;
    add(&mut tx, "1", replay(&game)).await;
    tx.commit().await.unwrap();
    let mut next_call = schedule(&service);
    let first = next_call().await;

    // A new drawing would show this move.
    let mut tx = service.store().begin().await.unwrap();
    play(&mut tx, &mut game).await;
    tx.commit().await.unwrap();
    let failure = Failure::Wait(Duration::ZERO);
    first.answer.send(Err(failure)).unwrap();
    let bytes = |message: Message| message.attachment.unwrap().bytes;
    assert!(bytes(next_call().await.message) == bytes(first.message));
}

#[tokio::test]
async fn a_send_that_is_never_answered_is_given_up_and_one_that_fails_at_once_is_not() {
    let database = Database::new();
    let delivery = Delivery {
        service: service(&database).await,
        messenger: Arc::new(Scripted(mpsc::unbounded_channel().0)),
        metrics: Arc::default(),
        render_pool: Arc::default(),
    };
    for (priority, seconds, expected) in [
        (Priority::Replay, 10, 2),
        (Priority::Answer, 10, 3),
        (Priority::Board, 10, 14),
        (Priority::Answer, 0, 20),
    ] {
        let tx = &mut delivery.service.store().begin().await.unwrap();
        add(tx, &format!("{expected}"), notice(priority)).await;
        let mut sends = 0;
        for now in (unix_millis()..).step_by(3_600_000).take(20) {
            for claimed in claim(&mut selector(None), tx, now).await {
                sends += 1;
                let failure = Failure::Unavailable("no answer".to_owned());
                let took = Duration::from_secs(seconds);
                let settlement = delivery.settle_failure(&claimed.0, failure, took);
                settle(tx, &claimed, &settlement, now).await;
            }
        }
        assert_eq!(sends, expected, "{priority:?}");
    }
}
