//! The bot on a stage, and what befalls it: time, restarts, delays.
//!
//! Every step returns once the bot has nothing left to do, which the store shows. So a transcript
//! can also say that nothing happened.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, SystemTime};

use base64::prelude::{BASE64_STANDARD, Engine};
use damka::cli::Uptime;
use damka::engine::Endgames;
use damka::rules::Variant;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row};
use tokio::sync::Mutex;

use super::Member;
use crate::bot::{Bot, Database, eventually};
use crate::stage::{Room, Shown, Stage, Who};

/// A time in Unix milliseconds that no test lives to see.
const NEVER: i64 = 1 << 60;

/// A room's messages before and after the last step.
#[derive(Clone, Default)]
pub struct Screen {
    pub before: Vec<Shown>,
    pub after: Vec<Shown>,
}

pub struct Club {
    pub stage: Box<dyn Stage>,
    store: Mutex<AnyConnection>,
    bot: Mutex<Bot>,
    /// Game time in milliseconds, or a little less.
    now: Cell<i64>,
    screens: RefCell<HashMap<Room, Screen>>,
}

impl Club {
    pub async fn open(stage: Box<dyn Stage>) -> Self {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis() as i64;
        let bot = Bot::start(stage.flags()).await;
        Self::around(stage, bot, now).await
    }

    /// On a store that was written earlier, with a running clock.
    pub async fn reopen(stage: Box<dyn Stage>, database: Database, time: Uptime) -> Self {
        let bot = Bot::start_on(database, time, stage.flags()).await;
        Self::around(stage, bot, 0).await
    }

    async fn around(stage: Box<dyn Stage>, bot: Bot, now: i64) -> Self {
        stage.connect(bot.address).await;
        Self {
            stage,
            store: Mutex::new(AnyConnection::connect(&bot.database.url).await.unwrap()),
            bot: Mutex::new(bot),
            now: Cell::new(now),
            screens: RefCell::default(),
        }
    }

    pub fn close(self) {
        assert_eq!(self.stage.faults(), [""; 0], "the platform would refuse");
    }

    /// Anna, in her private chat with the bot.
    pub fn anna(&self) -> Member<'_> {
        self.member(Room::Private(Who::Anna), Who::Anna)
    }

    pub fn boris(&self) -> Member<'_> {
        self.member(Room::Private(Who::Boris), Who::Boris)
    }

    /// Anna and Boris, in their group.
    pub fn group(&self) -> [Member<'_>; 2] {
        [Who::Anna, Who::Boris].map(|who| self.member(Room::Group, who))
    }

    /// The same, in a game that Anna has offered on these terms.
    pub async fn game(&self, terms: &str) -> [Member<'_>; 2] {
        let [anna, boris] = self.group();
        anna.types(format!("/challenge {terms}").trim()).await;
        boris.taps("Accept").await;
        [anna, boris]
    }

    /// The same, once each has made a move of Russian draughts.
    pub async fn game_under_way(&self, terms: &str) -> [Member<'_>; 2] {
        let [anna, boris] = self.game(terms).await;
        anna.taps("c3-d4").await;
        boris.taps("h6-g5").await;
        [anna, boris]
    }

    /// Anna and Boris in a game that each plays in their own chat.
    pub async fn game_apart(&self, terms: &str) -> [Member<'_>; 2] {
        let (anna, boris) = (self.anna(), self.boris());
        anna.types(format!("/challenge {terms}").trim()).await;
        boris
            .types(&format!("/join {}", anna.word_after("/join ")))
            .await;
        [anna, boris]
    }

    fn member(&self, room: Room, who: Who) -> Member<'_> {
        self.screens.borrow_mut().entry(room).or_default();
        Member::new(self, room, who)
    }

    pub fn screen(&self, room: Room) -> Screen {
        self.screens.borrow()[&room].clone()
    }

    /// Game time moves on. To meet a deadline, go a second past it.
    pub async fn passes(&self, span: Duration) {
        self.bot.lock().await.time.advance(span);
        self.now.set(self.now.get() + span.as_millis() as i64);
        self.rest(0).await;
    }

    pub async fn restarts(&self) {
        self.restart(|_| {}, None).await;
    }

    pub async fn restarts_with(&self, flags: &[&str]) {
        let name = |flag: &str| flag.split('=').next().map(str::to_owned);
        let change = |bot: &mut Bot| {
            bot.flags
                .retain(|old| flags.iter().all(|new| name(new) != name(old)));
            bot.flags.extend(flags.iter().map(|&flag| flag.to_owned()));
        };
        self.restart(change, None).await;
    }

    /// Restarts with the endgame tables of up to so many pieces, and waits until they are in use.
    pub async fn has_tables(&self, pieces: u32) {
        let dir = self.bot.lock().await.database.dir.path().join("endgames");
        let endgames = Endgames::empty();
        (endgames.prepare_up_to(&Variant::MAIN, pieces, &dir, &AtomicBool::new(false))).unwrap();
        let flags = [
            format!("--endgame-pieces={pieces}"),
            format!("--endgame-dir={}", dir.display()),
        ];
        self.restarts_with(&[&flags[0], &flags[1]]).await;
        // The last to be loaded.
        let (boris, kings) = (
            self.boris(),
            ["WK46:BK1", "WK46,K47:BK1"][pieces as usize - 2],
        );
        eventually("tables", async || {
            boris
                .types(&format!("/analyse international W:{kings}"))
                .await;
            boris.latest().text.contains("tables say").then_some(())
        })
        .await;
    }

    pub async fn runs_on_the_system_clock(&self) {
        self.now.set(0);
        self.restart(|bot| bot.time = Uptime::running(), None).await;
    }

    /// The bot stops, and starts again when the system clock is that much later.
    pub async fn is_down_for(&self, span: Duration) {
        let span = span.as_millis();
        let age = format!("UPDATE uptime SET beat_at = beat_at - {span}, lost = lost - {span}");
        self.restart(|bot| bot.time = Uptime::running(), Some(age))
            .await;
    }

    async fn restart(&self, change: impl FnOnce(&mut Bot), meanwhile: Option<String>) {
        let mut bot = self.bot.lock().await;
        bot.stop().await;
        change(&mut bot);
        if let Some(statement) = meanwhile {
            self.execute(statement).await;
        }
        bot.resume().await;
        self.stage.connect(bot.address).await;
        self.rest(0).await;
    }

    /// Nothing can be sent to the chats that the bot knows, as under a rate limit.
    pub async fn holds_messages(&self) {
        self.execute(format!("UPDATE chats SET ready_at = {NEVER}"))
            .await;
    }

    /// The same, in private chats only.
    pub async fn holds_private_messages(&self) {
        self.execute(format!(
            "UPDATE chats SET ready_at = {NEVER} WHERE kind = 'private'"
        ))
        .await;
    }

    pub async fn lets_messages_go(&self) {
        self.execute("UPDATE chats SET ready_at = 0".to_owned())
            .await;
        self.rest(0).await;
    }

    /// New hints, reviews and files look as if another process were at work on them.
    pub async fn holds_long_work(&self) {
        let statement = if self.bot.lock().await.database.url.starts_with("sqlite") {
            format!(
                "CREATE TRIGGER held AFTER INSERT ON jobs BEGIN UPDATE jobs SET lease_until = {NEVER}; END"
            )
        } else {
            format!("ALTER TABLE jobs ALTER lease_until SET DEFAULT {NEVER}")
        };
        self.execute(statement).await;
    }

    pub async fn lets_long_work_go(&self) {
        self.execute("UPDATE jobs SET lease_until = 0".to_owned())
            .await;
        self.rest(0).await;
    }

    pub async fn execute(&self, statement: String) {
        let store = &mut *self.store.lock().await;
        sqlx::raw_sql(AssertSqlSafe(statement))
            .execute(store)
            .await
            .unwrap();
    }

    /// The tables in which any column of any row holds a text, in plain or in Base64.
    pub async fn tables_holding(&self, text: &str) -> Vec<String> {
        let is_sqlite = self.bot.lock().await.database.url.starts_with("sqlite");
        let store = &mut *self.store.lock().await;
        let mut found = Vec::new();
        for table in crate::bot::tables(store, is_sqlite).await {
            let rows = sqlx::query(AssertSqlSafe(format!("SELECT * FROM {table}")));
            let rows = rows.fetch_all(&mut *store).await.unwrap();
            let holds = |row: &AnyRow| {
                (0..row.len())
                    .filter_map(|column| row.try_get::<String, _>(column).ok())
                    .any(|value| {
                        let decoded = BASE64_STANDARD.decode(&value).unwrap_or_default();
                        value.contains(text) || String::from_utf8_lossy(&decoded).contains(text)
                    })
            };
            found.extend(rows.iter().any(holds).then_some(table));
        }
        found
    }

    /// How many events the bot has handled.
    pub async fn events(&self) -> i64 {
        self.count("SELECT COUNT(*) FROM seen").await
    }

    pub async fn count(&self, query: &'static str) -> i64 {
        let store = &mut *self.store.lock().await;
        sqlx::query_scalar(query).fetch_one(store).await.unwrap()
    }

    /// Waits until the bot has handled that many events and done all that follows, and then looks
    /// at the rooms.
    pub async fn rest(&self, events: i64) {
        let is_at_rest = "SELECT COUNT(*) FROM seen HAVING COUNT(*) >= $1
            AND NOT EXISTS (SELECT 1 FROM posts JOIN chats ON chats.id = chat WHERE due_at IS NOT NULL AND ready_at < $2
                AND NOT (card LIKE '%following%' AND due_at > $4))
            AND NOT EXISTS (SELECT 1 FROM tournaments WHERE due <= $3)
            AND NOT EXISTS (SELECT 1 FROM seeks WHERE due <= $3)
            AND NOT EXISTS (SELECT 1 FROM jobs WHERE lease_until < $2)
            AND NOT EXISTS (SELECT 1 FROM games WHERE bot_due_at IS NOT NULL OR deadline <= $3)
            AND NOT EXISTS (SELECT 1 FROM clubs WHERE daily_at <= $3)
            AND NOT EXISTS (SELECT 1 FROM streaks WHERE remind_at <= $3)
            AND NOT EXISTS (SELECT 1 FROM runs WHERE ends_at <= $3)
            AND NOT EXISTS (SELECT 1 FROM challenges WHERE fate IS NULL AND expires <= $3)";
        eventually("end to the bot's work", async || {
            let query = sqlx::query(is_at_rest)
                .bind(events)
                .bind(NEVER)
                .bind(self.now.get())
                // A line for watchers is brought up to date at leisure.
                .bind(SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis() as i64 + 3000);
            query
                .fetch_optional(&mut *self.store.lock().await)
                .await
                .unwrap()
        })
        .await;
        let rooms: Vec<_> = self.screens.borrow().keys().copied().collect();
        for room in rooms {
            let after = self.stage.messages(room).await;
            let mut screens = self.screens.borrow_mut();
            let screen = screens.entry(room).or_default();
            screen.before = std::mem::replace(&mut screen.after, after);
        }
    }
}
