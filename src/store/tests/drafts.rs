use futures_util::future::join_all;
use sqlx::Row;

use super::*;
use crate::game::{Moment, TimeControl};
use crate::store::play::drafts::{WRITE_GAMES, WRITE_MESSAGES};

const AT_LEISURE: Duration = Duration::from_mins(1);

/// A timed game with both players on the live board, and its board already shown in a group.
#[derive(Clone)]
struct Table {
    store: Store,
    game: Game,
    sign_in: SignInId,
    process: ProcessId,
}

impl Table {
    async fn open(store: &Store, name: &str) -> Self {
        let mut tx = store.begin().await.unwrap();
        let white = tx.somebody(&format!("{name} white")).await;
        let black = tx.somebody(&format!("{name} black")).await;
        let terms = Terms {
            start: Variant::Russian.start(),
            side: Side::White,
            clock: TimeControl::live(5, 2),
            is_balloted: false,
            is_casual: false,
        };
        let (host, guest) = (Seat::Player(white), Seat::Player(black));
        let mut game = Game::new(new_id(), &terms, host, guest, tx.now());
        tx.games().add(&mut game).await.unwrap();
        let process = new_id();
        tx.presence().renew(process, in_an_hour()).await.unwrap();
        for player in [white, black] {
            let at = Attendance {
                game: game.id,
                player,
            };
            tx.presence().add(process, at).await.unwrap();
        }
        let expires_at = tx.wall_clock() + Duration::from_hours(1);
        tx.sign_ins()
            .add(name, Some(white), expires_at)
            .await
            .unwrap();
        let sign_in = tx.sign_ins().find(name).await.unwrap().unwrap().id;
        let chat = tx.somewhere(name, None).await;
        tx.post(&chat, Some(game.id.into()), "board").await;
        let shown = sqlx::query("UPDATE posts SET shown = wanted, due_at = NULL WHERE chat = $1");
        shown.bind(chat.id).execute(tx.db()).await.unwrap();
        tx.commit().await.unwrap();
        Self {
            store: store.clone(),
            game,
            sign_in,
            process,
        }
    }

    fn player(&self, side: Side) -> PlayerId {
        self.game.seat(side).player().unwrap()
    }

    fn draft(&self) -> Tx {
        let draft = self
            .store
            .draft(&self.game, self.player(Side::White), self.sign_in);
        draft.unwrap()
    }

    /// Makes a move as the live board does, and leaves `tx` to be committed.
    async fn play_in(&mut self, mut tx: Tx) -> Tx {
        let (game, now) = (&mut self.game, tx.now());
        let mv = game.position().legal_moves()[0];
        game.act(Action::Move(game.turn(), mv), now).unwrap();
        game.act(Action::Delivered, now).unwrap();
        assert!(game.set_on_live_board(true, now));
        tx.games().save(game).await.unwrap();
        assert_eq!(tx.presence().players(game.id).await.unwrap().len(), 2);
        tx.outbox()
            .refresh(game.id.into(), AT_LEISURE)
            .await
            .unwrap();
        tx
    }

    async fn drafted(&mut self) -> Tx {
        self.play_in(self.draft()).await
    }

    /// Every column of the game's row that a move may change.
    async fn row(&self) -> String {
        let query = sqlx::query_scalar(
            "SELECT json_array(moves, revision, version, state, result, deadline, bot_due_at,
                 lease_until, timeline, behind, forfeits, priority, is_listed) FROM games WHERE id = $1",
        );
        let mut tx = self.store.read().await.unwrap();
        query.bind(self.game.id).fetch_one(tx.db()).await.unwrap()
    }

    /// How many changes the board has yet to show, and when it is due.
    async fn board(&self) -> (i64, Option<i64>) {
        let query = sqlx::query_as("SELECT wanted - shown, due_at FROM posts WHERE subject = $1");
        let mut tx = self.store.read().await.unwrap();
        query.bind(self.game.id).fetch_one(tx.db()).await.unwrap()
    }
}

#[tokio::test]
async fn a_draft_writes_what_a_transaction_would_and_is_announced_once_committed() {
    let database = Database::sqlite();
    let store = &database.open().await;
    let (mut drafted, mut locked) = (Table::open(store, "a").await, Table::open(store, "b").await);
    for _ in 0..4 {
        database.time.advance(Duration::from_secs(3));
        let (before, mut heard) = (drafted.row().await, store.announcements());
        let draft = drafted.drafted().await;
        assert!(drafted.row().await == before && heard.is_empty());
        draft.commit().await.unwrap();
        let (game, version) = (drafted.game.id, drafted.game.version);
        assert_eq!(
            heard.try_recv(),
            Ok(Announcement::Changed(GameVersion { game, version }))
        );

        let tx = locked.play_in(store.begin().await.unwrap()).await;
        tx.commit().await.unwrap();
        assert_eq!(drafted.row().await, locked.row().await);
        let stored = store.read().await.unwrap().games().get(game).await.unwrap();
        assert_eq!(stored.as_ref(), Some(&drafted.game));
    }
}

#[tokio::test]
async fn a_draft_whose_grounds_have_gone_writes_nothing_and_spoils_no_other() {
    let database = Database::sqlite();
    let store = &database.open().await;
    let (mut tables, mut drafts) = (Vec::new(), Vec::new());
    for case in 0..8 {
        let mut table = Table::open(store, &case.to_string()).await;
        let (mut game, process) = (table.game.clone(), table.process);
        let [white, black] = [Side::White, Side::Black].map(|side| table.player(side));
        let at = |player| Attendance {
            game: table.game.id,
            player,
        };
        let mut tx = store.begin().await.unwrap();
        match case {
            0 => {}
            1 => tx.games().save(&mut game).await.unwrap(),
            2 => tx.sign_ins().end_all(white).await.unwrap(),
            3 => tx
                .sign_ins()
                .claim(table.sign_in, "", Moment(0))
                .await
                .unwrap(),
            4 => tx
                .sign_ins()
                .set_player(table.sign_in, black)
                .await
                .unwrap(),
            5 => tx.presence().remove(process, at(white)).await.unwrap(),
            6 => tx.presence().remove(process, at(black)).await.unwrap(),
            _ => drop(tx.presence().renew(process, 0).await.unwrap()),
        }
        tx.commit().await.unwrap();
        drafts.push(table.drafted().await);
        tables.push((table.row().await, table));
    }
    let heard = store.announcements();
    let outcomes = join_all(drafts.into_iter().map(Tx::commit)).await;
    for (case, (before, table)) in tables.iter().enumerate() {
        let effects = [
            outcomes[case].is_ok(),
            table.row().await != *before,
            table.board().await != (0, None),
        ];
        assert_eq!(effects, [case == 0; 3], "{case}");
    }
    assert_eq!(heard.len(), 1);
}

#[tokio::test]
async fn of_two_drafts_on_one_version_only_one_is_written() {
    let database = Database::sqlite();
    let mut table = Table::open(&database.open().await, "a").await;
    let drafts = [table.clone().drafted().await, table.drafted().await];
    let outcomes = join_all(drafts.map(Tx::commit)).await;
    assert!(matches!(outcomes[..], [Ok(()), Err(StoreError::Conflict)]));
}

#[tokio::test]
async fn a_draft_that_has_tried_a_statement_or_waited_long_is_not_written() {
    let database = Database::sqlite();
    let table = Table::open(&database.open().await, "a").await;
    let before = table.row().await;

    let mut draft = table.clone().drafted().await;
    assert!(draft.games().get(table.game.id).await.is_err());
    assert!(draft.commit().await.is_err());

    let draft = table.clone().drafted().await;
    database.time.advance(Duration::from_millis(101));
    assert!(draft.commit().await.is_err());
    assert_eq!(table.row().await, before);
}

#[tokio::test]
async fn a_batch_that_fails_half_way_leaves_no_trace() {
    let database = Database::sqlite();
    let store = &database.open().await;
    let table = Table::open(store, "a").await;
    let run = async |sql: &'static str| {
        let mut tx = store.begin().await.unwrap();
        sqlx::raw_sql(sql).execute(tx.db()).await.unwrap();
        tx.commit().await.unwrap();
    };
    let before = table.row().await;
    run("CREATE TRIGGER fail BEFORE UPDATE ON posts BEGIN SELECT RAISE(ABORT, 'no'); END").await;
    assert!(table.clone().drafted().await.commit().await.is_err());
    run("DROP TRIGGER fail").await;
    assert_eq!(table.row().await, before);
    table.clone().drafted().await.commit().await.unwrap();
}

#[tokio::test]
async fn a_board_that_is_being_sent_is_shown_again_after_a_draft() {
    let database = Database::sqlite();
    let store = &database.open().await;
    let mut table = Table::open(store, "a").await;
    table.drafted().await.commit().await.unwrap();
    let held_back = table.board().await;
    assert!(matches!(held_back, (1, Some(due_at)) if due_at > unix_millis()));
    table.drafted().await.commit().await.unwrap();
    assert_eq!(table.board().await, held_back);

    let mut tx = store.begin().await.unwrap();
    tx.presence().release_messages(table.game.id).await.unwrap();
    let (due, lease) = tx.claim().await;
    tx.commit().await.unwrap();
    table.drafted().await.commit().await.unwrap();
    let mut tx = store.begin().await.unwrap();
    let settled = tx
        .deliveries()
        .settle(&due, lease, &Settlement::Done(None), unix_millis());
    settled.await.unwrap();
    tx.commit().await.unwrap();
    assert!(matches!(table.board().await, (1, Some(_))));
}

#[tokio::test]
async fn drafts_that_wait_together_share_a_transaction_that_scans_no_table() {
    let (database, metrics) = (Database::sqlite(), std::sync::Arc::default());
    let store = &database.open().await;
    let mut drafts = Vec::new();
    for name in 0..20 {
        drafts.push(Table::open(store, &name.to_string()).await.drafted().await);
    }
    store.report_to(&metrics);
    let outcomes = join_all(drafts.into_iter().map(Tx::commit)).await;
    assert!(outcomes.iter().all(Result::is_ok));
    assert!(
        metrics
            .encode()
            .contains("damka_transaction_seconds_count 1\n")
    );

    let mut tx = store.begin().await.unwrap();
    for statement in [WRITE_GAMES, WRITE_MESSAGES] {
        let plan = sqlx::AssertSqlSafe(format!("EXPLAIN QUERY PLAN {statement}"));
        for step in sqlx::query(plan).fetch_all(tx.db()).await.unwrap() {
            let step: String = step.get("detail");
            let scans_the_batch = step.contains("drafts") || step.contains("json_each");
            let reads_a_table = step.starts_with("SCAN") || step.starts_with("SEARCH");
            assert!(
                !reads_a_table || scans_the_batch || step.contains("=?"),
                "{step}"
            );
        }
    }
}
