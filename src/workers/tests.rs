//! One person's jobs hold up nobody else's.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use tokio::sync::{Semaphore, mpsc};

use super::WorkerContext;
use super::jobs::Runner;
use crate::service::Transaction;
use crate::service::actor::Actor;

use crate::game::{Game, Origin, PlayerId};
use crate::model::Platform;
use crate::service::study::reviews;
use crate::service::study::studies::Study;
use crate::service::study::uploads::{self, Contents, DownloadError, FileSource};
use crate::service::{Change, GameService, JobOutcome, Observer, Opened};
use crate::store::tests::Database;
use crate::store::{Queue, Result, new_id};

/// Tells whose job has succeeded.
struct Successes(mpsc::UnboundedSender<PlayerId>);

#[async_trait]
impl Observer for Successes {
    async fn changed(&self, _: &mut Transaction, change: Change<'_>) -> Result<()> {
        if let Change::JobEnded {
            job,
            outcome: JobOutcome::Opened(_) | JobOutcome::Reviewed(_),
        } = change
        {
            let _ = self.0.send(job.player);
        }
        Ok(())
    }

    async fn is_shut_out(&self, _: &mut Transaction, _: &Game) -> Result<bool> {
        Ok(false)
    }
}

/// A file called "slow" comes only with a permit.
struct Files(Semaphore);

#[async_trait]
impl FileSource for Files {
    async fn download(
        &self,
        _: Origin,
        handle: &str,
    ) -> std::result::Result<Vec<u8>, DownloadError> {
        if handle == "slow" {
            self.0.acquire().await.unwrap().forget();
        }
        Ok(b"1. c3-d4 *\n".repeat(2000))
    }
}

struct Rig {
    context: WorkerContext,
    files: Arc<Files>,
    successes: mpsc::UnboundedReceiver<PlayerId>,
    people: [PlayerId; 2],
    _database: Database,
}

impl Rig {
    async fn new() -> Self {
        let database = Database::new();
        let (observer, successes) = mpsc::unbounded_channel();
        let store = database.open().await;
        let mut tx = store.begin().await.unwrap();
        let mut person = async |name| {
            let player = tx.players().upsert(Platform::Browser, name, name).await;
            player.unwrap().id
        };
        let people = [person("Anna").await, person("Boris").await];
        tx.commit().await.unwrap();
        let files = Arc::new(Files(Semaphore::new(0)));
        let context = WorkerContext {
            bot_pauses: false,
            service: GameService::new(store, Successes(observer), None, Arc::default()),
            health: Arc::default(),
            metrics: Arc::default(),

            files: files.clone(),
            threads: 1,
            stop: Arc::default(),
        };
        Self {
            context,
            files,
            successes,
            people,
            _database: database,
        }
    }

    /// The limit only ends a test that has already failed.
    async fn next_success(&mut self) -> PlayerId {
        let next = tokio::time::timeout(Duration::from_mins(2), self.successes.recv()).await;
        next.expect("no job has ended").unwrap()
    }
}

#[tokio::test]
async fn slow_downloads_hold_up_only_their_owner() {
    let mut rig = Rig::new().await;
    let [anna, boris] = rig.people;
    let mut tx = rig.context.service.begin().await.unwrap();
    for (who, file) in [(boris, "slow"); 40].into_iter().chain([(anna, "quick")]) {
        let queued = uploads::queue_file(&mut tx, &Actor::in_chat(who, new_id()), file).await;
        queued.unwrap();
    }
    tx.commit().await.unwrap();
    tokio::spawn(Runner::new(&rig.context).run(Queue::Files));
    assert_eq!(rig.next_success().await, anna);
    rig.files.0.add_permits(1);
    assert_eq!(rig.next_success().await, boris);
}

#[tokio::test]
async fn a_short_review_does_not_wait_for_the_end_of_a_long_one() {
    let mut rig = Rig::new().await;
    let [anna, boris] = rig.people;
    let long = "[FEN \"W:WK46,K47,K48,K49:BK1,K2,K3,K4\"]\n".to_owned();
    let long = long + &"49-44 1-6 44-49 6-1 ".repeat(125);
    let mut tx = rig.context.service.begin().await.unwrap();
    for (who, game) in [(boris, &*long), (anna, "1. c3-d4 *")] {
        let contents = Contents::read(game.as_bytes()).unwrap();
        let pasted = uploads::paste(&mut tx, contents, &Actor::in_chat(who, new_id())).await;
        let Ok(Opened::Game(import)) = pasted else {
            panic!("no game in {game}");
        };
        let study = Study::load_unchecked(&mut tx, import.into())
            .await
            .unwrap()
            .unwrap();
        assert!(
            reviews::ask(&mut tx, &Actor::in_chat(who, new_id()), &study)
                .await
                .is_ok()
        );
    }
    tx.commit().await.unwrap();
    tokio::spawn(Runner::new(&rig.context).run(Queue::Reviews));
    assert_eq!(rig.next_success().await, anna);
}
