use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use sqlx::{AnyConnection, Connection};

use super::*;
use crate::game::{Id, UploadId};
use crate::notation::pdn;
use crate::rules::Line;
use crate::service::actor::Actor;
use crate::service::study::libraries::Library;
use crate::service::study::uploads::{self, Contents, Upload};
use crate::service::tests::Unobserved;
use crate::service::{GameService, Opened, Transaction};

const ORIGIN: ChatId = Id::new(7);

fn random_games(count: usize) -> String {
    let rng = &mut fastrand::Rng::with_seed(1);
    let game = |_| {
        let mut line = Line::new(Variant::ALL[rng.usize(..3)].start());
        while let Some(mv) = rng.choice(line.position().legal_moves())
            && line.len() < 40
        {
            line.push(mv).unwrap();
        }
        let (tags, result) = (Vec::new(), None);
        pdn::write(&pdn::Record { tags, line, result })
    };
    (0..count).map(game).collect()
}

/// The store's queries and the service's functions, in one transaction.
struct Both(Transaction);

impl Deref for Both {
    type Target = Tx;

    fn deref(&self) -> &Tx {
        self.0.as_ref()
    }
}

impl DerefMut for Both {
    fn deref_mut(&mut self) -> &mut Tx {
        self.0.as_mut()
    }
}

impl Both {
    async fn begin(database: &Database) -> Self {
        let service = GameService::new(database.open().await, Unobserved, None, Arc::default());
        Self(service.begin().await.unwrap())
    }

    async fn paste(&mut self, owner: PlayerId, file: &[u8]) -> UploadId {
        let contents = Contents::read(file).unwrap();
        match uploads::paste(&mut self.0, contents, &Actor::in_chat(owner, ORIGIN))
            .await
            .unwrap()
        {
            Opened::Games(upload) => upload,
            Opened::Game(id) => self.imports().get(id).await.unwrap().unwrap().upload,
            Opened::BrokenGame(cause) => panic!("{cause}"),
        }
    }

    async fn open_game(
        &mut self,
        upload: UploadId,
        number: usize,
        origin: ChatId,
    ) -> crate::service::Result<Id<Import>> {
        let reader = crate::service::Reader::in_chat(new_id(), origin);
        let library = Library::load(&mut self.0, reader, upload).await?;
        let library = library.ok_or(crate::service::Refusal::NotFound)?;
        if let Some(opened) = library.find_opened(&mut self.0, number).await? {
            return Ok(opened);
        }
        let game = self.uploads().new_import(upload, number).await?.unwrap();
        Ok(library.open_game(&mut self.0, &game).await?)
    }

    /// Prunes until nothing is left to prune, and gives the most rows that went at once.
    async fn clean_up(&mut self) -> u64 {
        let mut most = 0;
        while let removed @ 1.. = self.maintenance().prune(unix_millis()).await.unwrap() {
            most = most.max(removed);
        }
        most
    }

    async fn upload_rows(&mut self) -> i64 {
        let (parts, imports) = (
            self.count("upload_parts").await,
            self.count("imports").await,
        );
        self.count("uploads").await + parts + imports
    }
}

#[tokio::test]
async fn a_kept_file_costs_at_most_three_times_its_size() {
    let rng = &mut fastrand::Rng::with_seed(2);
    let noise: Vec<u8> = (0..100_000).map(|_| rng.u8(128..)).collect();
    let mut squares = || format!("{}-{}*", rng.u8(1..=50), rng.u8(1..=50));
    let guesses: String = (0..5000).map(|_| squares().replace('*', " *\n")).collect();
    let database = Database::sqlite();
    let mut tx = Both::begin(&database).await;
    for (kind, file) in [
        ("one-move games", b"c3-d4 *\n".repeat(10_000)),
        ("empty games", b"[A\"\"]*\n".repeat(10_000)),
        ("mostly broken games", guesses.into_bytes()),
        ("bare moves", random_games(300).into_bytes()),
        ("noise", [b"1. c3-d4 {", &*noise, b"\0} *"].concat()),
    ] {
        let size = async |tx: &mut Tx| -> i64 {
            let sql = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
            sqlx::query_scalar(sql).fetch_one(tx.db()).await.unwrap()
        };
        let before = size(&mut tx).await;
        tx.paste(new_id(), &file).await;
        let cost = (size(&mut tx).await - before) as f64 / file.len() as f64;
        assert!(cost <= 3.0, "{kind}: {cost:.1} times");
    }
}

#[tokio::test]
async fn every_game_and_every_cause_reads_back_as_it_was_read() {
    let broken = [
        "[GameType \"25\"] 1. c3-d4 f6-e5 2. a3-b4 *",
        "1. c3-d4 f6-e5 2. a3-b4 *",
        "[GameType \"25\"] 1. c3-d4 2. what *",
        "[GameType \"27\"] *",
        "[FEN \"W:Wc3:Bc3\"] *",
        "[FEN \"W:W1-25:B50\"] *",
        "[Event \"cut\n1. c3-d4 *",
        "[Event \"a\"] 1. c3-d4 (1. a3-b4",
        "[Event \"b\"] 1. c3-d4 { never closed",
    ];
    let file = random_games(400) + &broken.join("\n\n");
    let database = Database::new();
    let mut tx = Both::begin(&database).await;
    let upload = tx.paste(new_id(), file.as_bytes()).await;
    let read = pdn::read(file.as_bytes(), None).unwrap().into_iter();
    let read: Vec<_> = read
        .map(|game| {
            game.map(|record| record.line)
                .map_err(|error| Fault::Cause(error.cause))
        })
        .collect();
    assert_eq!(read.iter().flatten().count() + broken.len(), read.len());
    assert!(
        tx.count("upload_parts").await > 3,
        "no page spans two parts"
    );
    for (page, first) in read.chunks(50).zip((1..).step_by(50)) {
        let entries = tx.uploads().entries(upload, first..first + 50).await;
        let games: Vec<_> = entries.unwrap().into_iter().map(|e| e.game).collect();
        assert_eq!(games, page);
    }
}

#[test]
fn the_source_of_a_game_reads_as_that_game_alone() {
    let cases = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/notation/cases");
    let mut games = 0;
    for case in std::fs::read_dir(cases).unwrap() {
        let path = case.unwrap().path();
        if path.extension().is_none_or(|extension| extension != "pdn") {
            continue;
        }
        let twice = [std::fs::read(&path).unwrap(), b"\n\n".to_vec()]
            .concat()
            .repeat(2);
        let (text, read) = pdn::read_with_sources(&twice, None).unwrap();
        for (game, source) in read {
            let alone = pdn::read(text[source].as_bytes(), None).unwrap();
            let alone: Vec<_> = alone.into_iter().map(|game| game.ok()).collect();
            assert_eq!(alone, [game.ok()], "{path:?}");
            games += 1;
        }
    }
    assert!(games > 20);
}

#[tokio::test]
async fn an_opened_game_is_one_import_and_keeps_its_own_text() {
    let long = format!("{{{}}} 1. a3-b4 *\n\n", "я".repeat(40_000));
    let sources = [
        "[Event \"1\"]\n1. c3-d4 {лучше} (1. a3-b4) {no result}\n",
        "[Event \"2\"]\n1. e3-f4 1-0 {resigned}\n\n",
        &long,
        "1. g3-h4 *",
    ];
    let database = Database::new();
    let mut tx = Both::begin(&database).await;
    let upload = tx.paste(new_id(), sources.concat().as_bytes()).await;
    for (source, number) in sources.into_iter().zip(1..) {
        let mut open = async || tx.open_game(upload, number, ORIGIN).await;
        let id = open().await.unwrap();
        assert_eq!(open().await.unwrap(), id);
        let details = tx.imports().get(id).await.unwrap().unwrap().details;
        let text = tx.uploads().text(upload, details.source.unwrap()).await;
        assert_eq!(text.unwrap(), source);
    }
    for (number, origin) in [
        (0, ORIGIN),
        (5, ORIGIN),
        (usize::MAX, ORIGIN),
        (1, new_id()),
    ] {
        let opened = tx.open_game(upload, number, origin).await;
        assert!(matches!(opened, Err(crate::service::Error::Refused(_))));
    }
}

#[tokio::test]
async fn an_abandoned_import_is_never_seen_and_leaves_no_rows() {
    let database = Database::new();
    let mut tx = Both::begin(&database).await;
    let job = tx.queue_job(new_id(), Queue::Files).await;
    for _attempt in 0..2 {
        let contents = Contents::read(b"1. c3-d4 * 1. a3-b4 *").unwrap();
        let begun = Upload::begin(&mut tx.0, contents, ORIGIN, Some(&job)).await;
        assert!(begun.unwrap().store_part(&mut tx.0).await.unwrap());
        tx.clean_up().await;
        assert_eq!(tx.upload_rows().await, 2, "the header and one part");
    }
    let id = sqlx::query_scalar("SELECT id FROM uploads").fetch_one(tx.db());
    let id = id.await.unwrap();
    assert!(tx.uploads().get(id).await.unwrap().is_none());
    tx.jobs().remove(&job).await.unwrap();
    tx.clean_up().await;
    assert_eq!(tx.upload_rows().await, 0);
}

#[tokio::test]
async fn a_large_upload_vanishes_at_once_and_is_removed_a_little_at_a_time() {
    let database = Database::new();
    let mut tx = Both::begin(&database).await;
    let anna = tx.somebody("Anna").await;
    let file = format!("1. c3-d4 * 1. a3-b4 {{{}}} *", " ".repeat(2 << 20));
    let old = tx.paste(anna, file.as_bytes()).await;
    let opened = tx.open_game(old, 1, ORIGIN).await.unwrap();
    tx.reviews().add(opened.into(), "{}").await.unwrap();
    let new = tx.paste(anna, b"1. c3-d4 *").await;
    let rows = tx.upload_rows().await;

    tx.uploads().trim(anna, 1).await.unwrap();
    assert!(tx.imports().get(opened).await.unwrap().is_none());
    assert!(tx.uploads().get(old).await.unwrap().is_none());
    assert_eq!(tx.upload_rows().await, rows);
    assert!(tx.clean_up().await < rows as u64 / 2);
    assert!(tx.uploads().get(new).await.unwrap().is_some());
    assert_eq!((tx.upload_rows().await, tx.count("reviews").await), (3, 0));
}

#[tokio::test]
async fn what_release_0_1_0_stored_is_found_after_the_migrations() {
    let database = Database::new();
    sqlx::any::install_default_drivers();
    sqlx::Any::create_database(&database.url).await.unwrap();
    let mut old = AnyConnection::connect(&database.url).await.unwrap();
    let released = database::open::MIGRATIONS.run_direct(Some(2), &mut old, false);
    released.await.unwrap();
    let rows = sqlx::raw_sql(
        r#"INSERT INTO players VALUES (5, 'telegram', '1', 'Anna', '{}', NULL);
        INSERT INTO chats (id, platform, address, kind, language)
            VALUES (7, 'telegram', '1', 'group', 'en'), (8, 'telegram', '2', 'group', 'en');
        INSERT INTO imports VALUES
            (11, 10, 5, 7, 'russian', 'W:Wc3:Bh8', 'c3-d4',
                '{"number":1,"tags":[["White","Anna"]],"outcome":null,"error":null}'),
            (12, 10, 5, 7, 'russian', 'W:Wc3:Bh8', '',
                '{"number":2,"tags":[],"outcome":null,"error":"Move 1"}'),
            (21, 20, 5, 7, 'russian', 'W:Wc3:Bh8', '', '{"number":1}');
        INSERT INTO jobs (id, player, queue, task) VALUES (20, 5, 'files', '{}');
        INSERT INTO challenges VALUES (30, 5, 'russian', 'W:Wc3:Bh8',
            '{"side":"white","clock":null,"invitee":{"handle":"Boris"},"inline":false}', NULL, 0, NULL);
        INSERT INTO games (id, variant, start, moves, white, level, revision, state)
            VALUES (40, 'russian', 'W:Wc3:Bh8', '', 5, 1, 0,
                '{"clock":{"control":{"live":{"minutes":3,"increment":2}}}}');
        INSERT INTO posts (id, chat, subject, card, wanted, due_at) VALUES
            (41, 7, NULL, '{"replay":{"subject":11,"reader":5}}', 1, 1),
            (42, 7, NULL, '"help"', 1, 2),
            (43, 8, 40, '{"board":{}}', 1, 3)"#,
    );
    rows.execute(&mut old).await.unwrap();
    let long = (1..=1200).map(|number| {
        let (id, error) = (
            1000 + number,
            if number % 7 == 0 { "\"Bad\"" } else { "null" },
        );
        let details =
            format!(r#"{{"number":{number},"tags":[["Round","{number}"]],"error":{error}}}"#);
        format!("({id}, 1000, 5, 7, 'russian', 'W:Wc3:Bh8', '', '{details}')")
    });
    let long = format!(
        "INSERT INTO imports VALUES {}",
        long.collect::<Vec<_>>().join(",")
    );
    let rows = sqlx::raw_sql(sqlx::AssertSqlSafe(long));
    rows.execute(&mut old).await.unwrap();
    old.close().await.unwrap();

    let mut tx = Both::begin(&database).await;
    let header = tx.uploads().get(Id::new(10)).await.unwrap().unwrap();
    assert_eq!((header.origin, header.games), (ORIGIN, 2));
    let page = tx.uploads().entries(Id::new(10), 1..9).await.unwrap();
    assert_eq!(page[0].details.tag("White"), Some("Anna"));
    assert_eq!(page[1].game, Err(Fault::Text("Move 1".to_owned())));
    let opened = tx.open_game(Id::new(10), 1, ORIGIN).await.unwrap();
    let import = tx.imports().get(opened).await.unwrap().unwrap();
    assert_eq!((opened, import.owner), (Id::new(11), Id::new(5)));
    assert_eq!(page[0].game, Ok(import.line));
    let long = tx.uploads().entries(Id::new(1000), 1..2000).await.unwrap();
    assert_eq!(long.len(), 1200);
    for (entry, number) in long.iter().zip(1..) {
        assert_eq!(entry.details.tag("Round"), Some(&*number.to_string()));
        assert_eq!(entry.game.is_ok(), number % 7 != 0);
    }
    let last = tx.open_game(Id::new(1000), 1200, ORIGIN).await.unwrap();
    assert_eq!(last, Id::new(2200));
    let half_read = tx.imports().get(Id::new(21)).await.unwrap();
    assert!(half_read.is_none());
    let inviting = tx.challenges().inviting(TELEGRAM, "2", Some("BORIS")).await;
    assert_eq!(inviting.unwrap().len(), 1);
    let classes: Vec<_> = tx.due().await.iter().map(|due| due.priority).collect();
    assert_eq!(
        classes,
        [Priority::TimedBoard, Priority::Answer, Priority::Replay]
    );
}
