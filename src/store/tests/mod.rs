//! These run on SQLite or, where `TEST_POSTGRES_URL` names a server, on PostgreSQL.

mod announcements;
mod classes;
mod copies;
mod deliveries;
mod drafts;
mod migrations;
mod opening;
mod puzzles;
mod records;
mod sharing;
mod sign_ins;
mod simulation;
mod tournament_rows;
mod transactions;
mod uploads;
mod workers;

use std::time::Duration;

use sqlx::migrate::MigrateDatabase;
use tempfile::TempDir;

use super::messages::{ChatKind, NewMessage};
use super::*;
use crate::game::{Action, Game, PlayerId, Seat, Subject, Terms};
use crate::model::*;
use crate::priority::Priority;
use crate::rules::{Side, Variant};

const TELEGRAM: Platform = Platform::Telegram;

pub(crate) struct Database {
    url: String,
    dir: TempDir,
    pub time: Uptime,
}

impl Database {
    pub(crate) fn new() -> Self {
        Self::postgres().unwrap_or_else(Self::sqlite)
    }

    pub(in crate::store) fn sqlite() -> Self {
        let dir = TempDir::new().unwrap();
        let url = format!("sqlite://{}", dir.path().join("damka.db").display());
        let time = Uptime::paused();
        Self { url, dir, time }
    }

    fn postgres() -> Option<Self> {
        let server = std::env::var("TEST_POSTGRES_URL").ok()?;
        let mut database = Self::sqlite();
        database.url = format!("{server}/damka_test_{:x}", fastrand::u64(..));
        Some(database)
    }

    pub(crate) async fn open(&self) -> Store {
        Store::open(&self.url, self.time.clone()).await.unwrap()
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        let remove = || {
            let mut runtime = tokio::runtime::Builder::new_current_thread();
            let removal = sqlx::Postgres::force_drop_database(&self.url);
            drop(runtime.enable_all().build().unwrap().block_on(removal));
        };
        if self.url.starts_with("postgres") {
            std::thread::scope(|scope| drop(scope.spawn(remove)));
        }
    }
}

/// Records the last message that was queued as the bot's newest in its chat.
pub(crate) async fn send_the_newest_board(store: &Store) {
    let mut tx = store.begin().await.unwrap();
    let sent = sqlx::query("UPDATE chats SET newest_post = (SELECT MAX(id) FROM posts)");
    sent.execute(tx.db()).await.unwrap();
    tx.commit().await.unwrap();
}

/// Looks until a thing is so. The limit only ends a test that has already failed.
async fn until(what: &str, mut is_so: impl AsyncFnMut() -> bool) {
    let wait = async {
        while !is_so().await {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    let waited = tokio::time::timeout(Duration::from_secs(30), wait).await;
    waited.unwrap_or_else(|_| panic!("never {what}"));
}

impl Tx {
    async fn somebody(&mut self, name: &str) -> PlayerId {
        self.players()
            .upsert(TELEGRAM, name, name)
            .await
            .unwrap()
            .id
    }

    async fn somewhere(&mut self, address: &str, owner: Option<PlayerId>) -> Chat {
        let chat = Chat {
            id: new_id(),
            platform: TELEGRAM,
            address: address.to_owned(),
            kind: owner.map_or(ChatKind::Group, |_| ChatKind::Private),
            owner,
            language: "en".to_owned(),
            closed: false,
        };
        self.chats().save(&chat).await.unwrap();
        chat
    }

    /// A game in which the player has White against the bot at level 3.
    async fn start_game(&mut self, player: PlayerId, variant: Variant) -> Game {
        let terms = Terms {
            start: variant.start(),
            side: Side::White,
            clock: None,
            is_balloted: false,
            is_casual: false,
        };
        let (host, bot) = (Seat::Player(player), Seat::Bot { level: 3 });
        let mut game = Game::new(new_id(), &terms, host, bot, self.now());
        self.games().add(&mut game).await.unwrap();
        game
    }

    async fn act(&mut self, game: &mut Game, action: Action) {
        game.act(action, self.now()).unwrap();
        self.games().save(game).await.unwrap();
    }

    async fn play(&mut self, game: &mut Game) {
        let mv = game.position().legal_moves()[0];
        self.act(game, Action::Move(game.turn(), mv)).await;
    }

    async fn post(&mut self, chat: &Chat, subject: Option<Subject>, spec: &str) {
        let message = NewMessage {
            subject,
            spec: spec.to_owned(),
            ..NewMessage::default()
        };
        self.outbox().add(chat.id, message).await.unwrap();
    }

    async fn due(&mut self) -> Vec<Due> {
        self.deliveries()
            .due(TELEGRAM, unix_millis(), Priority::LOWEST, 10)
            .await
            .unwrap()
    }

    /// Leases the chat of the message that has waited longest, for an hour.
    async fn claim(&mut self) -> (Due, Lease) {
        let due = self.due().await.remove(0);
        let lease = Lease {
            until: in_an_hour(),
            spent_at: 0,
            ready_at: 0,
        };
        self.deliveries().lease(&due, lease).await.unwrap();
        (due, lease)
    }

    async fn count(&mut self, table: &str) -> i64 {
        let sql = sqlx::AssertSqlSafe(format!("SELECT COUNT(*) FROM {table}"));
        sqlx::query_scalar(sql).fetch_one(self.db()).await.unwrap()
    }

    /// Puts a row in each table, and gives the player whom they concern.
    async fn furnish(&mut self) -> PlayerId {
        let anna = self.somebody("Анна '; --").await;
        let chat = self.somewhere("1", Some(anna)).await;
        self.chats().add_member(chat.id, anna).await.unwrap();
        let mut game = self.start_game(anna, Variant::Russian).await;
        self.play(&mut game).await;
        self.post(&chat, Some(game.id.into()), "board").await;
        self.challenge(anna, "code").await;

        let ladder = Ladder::Games(Variant::Russian);
        let old = self.ratings().lock(anna, ladder).await.unwrap();
        let new = crate::game::Rating::fixed(1_612.345_678_9);
        let change = self
            .ratings()
            .change(anna, ladder, game.id.into(), [old, new]);
        change.await.unwrap();

        let tally = self
            .tallies()
            .add(&game, Side::White, crate::game::Outcome::Draw);
        tally.await.unwrap();
        let line = TalkLine {
            id: new_id(),
            author: anna,
            game: Some(game.id),
            text: "good luck".to_owned(),
            phrase: None,
            status: crate::model::LineStatus::Sent,
        };
        self.lines().add(&line).await.unwrap();
        let (erased, blocked) = (new_id(), Some(Block::Blocked));
        self.blocks().set(anna, erased, blocked).await.unwrap();
        let kept = self.blocks().keep_for_return(erased, TELEGRAM, "gone");
        kept.await.unwrap();

        let import = self.upload(anna, &chat).await;
        self.reviews().add(import.into(), "{}").await.unwrap();
        let puzzle = Puzzle {
            id: new_id(),
            origin: chat.id,
            solution: game.line,
            rating: 1200,
            progress: Progress::default(),
        };
        self.puzzles().save(&puzzle).await.unwrap();
        self.remember_puzzle(anna, &puzzle).await;
        self.puzzles()
            .record_meeting(anna, &puzzle, true)
            .await
            .unwrap();
        self.clubs().find_or_add(chat.id, None).await.unwrap();
        self.visits().record(anna, chat.id, None).await.unwrap();
        self.leaderboards().set_listed(anna, true).await.unwrap();
        let homework = self.teach(anna, game.id, &puzzle.solution).await;
        self.arrange(anna, &chat).await;
        self.study(anna).await;
        let attempt = self.homework().add_attempt(homework, anna, 0, puzzle.id);
        attempt.await.unwrap();
        let (process, game) = (new_id(), game.id);
        self.presence().renew(process, in_an_hour()).await.unwrap();
        self.presence()
            .add(process, Attendance { game, player: anna })
            .await
            .unwrap();
        let signed_in = self
            .sign_ins()
            .add("proof", Some(anna), crate::game::Moment(0));
        signed_in.await.unwrap();
        self.guests().add(anna, game.into(), anna).await.unwrap();
        self.signing_key().get_or_insert("key").await.unwrap();
        self.queue_job(anna, Queue::Hints).await;
        self.updates().record(TELEGRAM, "1").await.unwrap();
        self.deliveries().spend_budget(TELEGRAM, 5).await.unwrap();
        let message = self.browser().save("room", new_id(), "{}");
        message.await.unwrap();
        anna
    }

    /// An analysis and a drill's result.
    async fn study(&mut self, player: PlayerId) {
        use crate::notation::pdn::{self, NodeId};
        let games = pdn::read_annotated(b"1. c3-d4 {a note} *", None);
        let analysis = Analysis {
            id: new_id(),
            owner: player,
            code: "code".to_owned(),
            title: "c3-d4".to_owned(),
            name: None,
            game: games.unwrap().remove(0).unwrap(),
            played: None,
            cursor: NodeId::ROOT,
            is_edited: true,
            state: AnalysisState {
                revision: 0,
                bottom: Side::White,
                reviewed: None,
                evaluation: None,
                on_live_board: false,
            },
        };
        assert!(self.analyses().save(&analysis, 1000).await.unwrap());
        let progress = crate::model::LessonProgress {
            variant: Variant::Russian,
            lesson: crate::model::Lesson::Move,
            solved: 1,
            finished: Some(self.wall_clock()),
        };
        self.lesson_progress()
            .save(player, &progress)
            .await
            .unwrap();
        let report = crate::model::Report {
            id: new_id(),
            reporter: Some(player),
            player,
            name: "Anna".to_owned(),
            said: Some("oaf".to_owned()),
        };
        self.reports().add(&report).await.unwrap();
        self.bars().set(new_id(), player, true).await.unwrap();
        for statement in [
            "INSERT INTO bans VALUES (1, 'abuse', 0, 1)",
            "INSERT INTO erased_accounts VALUES ('hash', 1)",
        ] {
            sqlx::query(statement).execute(self.db()).await.unwrap();
        }
        self.drill_results()
            .record(player, "drill", true)
            .await
            .unwrap();
        let index = sqlx::raw_sql(
            "INSERT INTO explorer_segments VALUES (1, 1, 0, 'ready', 0, 1, 1, 1, '0000000000000001');
             INSERT INTO explorer_pages VALUES (1, 0, 'AAAAAAAAAAA=')",
        );
        index.execute(self.db()).await.unwrap();
        self.insights().queue(player, new_id(), 0).await.unwrap();
        self.inbox().add(TELEGRAM, 1, "[]").await.unwrap();
    }

    /// A tournament, a seek and a block.
    async fn arrange(&mut self, player: PlayerId, chat: &Chat) {
        use crate::tournament::{Format, Pairing, Plan, Score, Tournament};
        let (variant, now) = (Variant::English, self.wall_clock());
        let clock = crate::game::TimeControl::Daily { days: 1 };
        let plan = Plan {
            format: Format::Arena,
            variant,
            clock,
            length: None,
            starts_at: None,
            is_balloted: false,
            is_casual: false,
        };
        let open = Tournament::open(new_id(), player, "code".to_owned(), plan, now).unwrap();
        self.tournaments().add(&open, None).await.unwrap();
        let season = crate::tournament::Season {
            id: new_id(),
            host: player,
            name: Some("Season".to_owned()),
            began_at: now,
            ended_at: None,
        };
        self.seasons().add(&season, None).await.unwrap();
        let mut played = open.clone();
        played.join(player, 1500, now).unwrap();
        played.pairings.push(Pairing {
            number: 0,
            round: 1,
            first: 0,
            second: Some(0),
            game: None,
            earlier_game: None,
            score: Some(Score::unplayed([2, 0])),
        });
        self.tournaments().save(&played, &open).await.unwrap();
        self.tournaments()
            .add_participant(open.id, player)
            .await
            .unwrap();
        let seek = Seek {
            id: new_id(),
            player,
            origin: Some(chat.id),
            variant,
            clock: None,
            is_casual: false,
            rating: 1500,
            since: now,
            due: now,
        };
        self.seeks().save(&seek).await.unwrap();
        let place = sqlx::query("INSERT INTO places (chat, subject) VALUES (1, $1)");
        place.bind(open.id).execute(self.db()).await.unwrap();
        let share = sqlx::query("INSERT INTO shares (subject, chat) VALUES ($1, 1)");
        share.bind(open.id).execute(self.db()).await.unwrap();
        self.blocks()
            .set(player, new_id(), Some(Block::Muted))
            .await
            .unwrap();
    }

    async fn challenge(&mut self, host: PlayerId, code: &str) -> crate::game::Challenge {
        let challenge = crate::game::Challenge {
            id: new_id(),
            host,
            terms: Terms {
                start: Variant::English.start(),
                side: Side::Black,
                clock: crate::game::TimeControl::live(5, 3),
                is_balloted: false,
                is_casual: false,
            },
            games: None,
            invitee: None,
            code: Some(code.to_owned()),
            inline: false,
            expires: self.now() + Duration::from_hours(1),
            fate: None,
        };
        self.challenges().save(&challenge).await.unwrap();
        challenge
    }

    async fn upload(&mut self, owner: PlayerId, chat: &Chat) -> crate::game::Id<Import> {
        let upload = self.uploads().begin(chat.id, 1, None).await.unwrap();
        let text = &Part::of_text("*")[0];
        self.uploads().add_part(upload, text).await.unwrap();
        self.uploads().publish(upload, owner).await.unwrap();
        let line = crate::rules::Line::new(Variant::International.start());
        let details = ImportDetails::default();
        self.imports()
            .add(upload, &NewImport::new(&line, details))
            .await
            .unwrap()
    }

    async fn queue_job(&mut self, player: PlayerId, queue: Queue) -> Job {
        let job = Job {
            id: new_id(),
            player,
            task: "{}".to_owned(),
            attempts: 0,
        };
        self.jobs().add(queue, &job).await.unwrap();
        job
    }
}

fn in_an_hour() -> i64 {
    unix_millis() + 3_600_000
}
