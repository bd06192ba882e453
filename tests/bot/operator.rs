//! What an operator does: settings, failed starts, watching, backups and the move to PostgreSQL.

use std::collections::BTreeMap;
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Command, Output};

use damka::cli::Uptime;
use sqlx::{Connection, SqliteConnection};
use tempfile::TempDir;

use crate::bot::{Bot, Database, POSTGRES, eventually};
use crate::telegram::fake::{Posted, Refusal, Telegram, Trouble, User};

const EXAMPLE: &str = include_str!("../../.env.example");

pub async fn damka(dir: &Path, args: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_damka"));
    command.args(args).current_dir(dir).env_clear();
    command.env("ENDGAME_PIECES", "0");
    let run = tokio::task::spawn_blocking(move || command.output());
    run.await.unwrap().unwrap()
}

pub fn one_line_error(output: Output) -> String {
    let error = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1), "{error}");
    assert_eq!(error.lines().count(), 1, "{error}");
    error
}

async fn get(bot: &Bot, path: &str) -> (u16, String) {
    let request = Telegram::client().get(format!("http://{}{path}", bot.address));
    let response = request.send().await.unwrap();
    (response.status().as_u16(), response.text().await.unwrap())
}

pub async fn until_page_has(bot: &Bot, path: &str, status: u16, text: &str) {
    eventually(text, async || {
        let page = get(bot, path).await;
        (page.0 == status && page.1.contains(text)).then_some(())
    })
    .await;
}

/// Anna's board, once it offers her a move.
async fn offering(telegram: &Telegram, anna: &User, label: &str) -> (Posted, String) {
    let look = || {
        let board = telegram.messages(anna.chat()).pop()?;
        let mut buttons = board.buttons.iter().flatten();
        let data = buttons.find(|button| button.label == label)?.data.clone();
        Some((board, data))
    };
    telegram.wait(label, look).await
}

/// A game against the bot, played as far as Anna's second move.
async fn start_game(telegram: &Telegram, anna: &User) -> (Posted, String) {
    telegram.say(anna.chat(), anna, "/play 1 white W:Wa1,c1,g1:Ba7,h8");
    let (board, data) = offering(telegram, anna, "g1-h2").await;
    telegram.tap(anna, &board, &data);
    offering(telegram, anna, "h2-g3").await
}

#[tokio::test]
async fn the_example_settings_are_all_the_settings_with_their_defaults() {
    let dir = TempDir::new().unwrap();
    let help = damka(dir.path(), &["serve", "--help"]).await.stdout;
    let help = String::from_utf8(help).unwrap();
    let mut real = BTreeMap::from([("RUST_LOG", "info")]);
    for entry in help.split("[env: ").skip(1) {
        let (name, rest) = entry.split_once(']').unwrap();
        let default = rest.trim_start().strip_prefix("[default: ");
        let default = default.map_or("", |default| default.split(']').next().unwrap());
        real.insert(name.split('=').next().unwrap(), default);
    }
    let settings = EXAMPLE.lines().map(|line| line.trim_start_matches("# "));
    let listed: BTreeMap<_, _> = settings.filter_map(|line| line.split_once('=')).collect();
    assert_eq!(listed, real);
}

#[tokio::test]
async fn settings_are_read_however_the_file_was_saved() {
    let text = "# База\r\nDATABASE_URL = sqlite://no/such/folder/damka.db\r\n";
    let marked = format!("\u{feff}{text}");
    for bytes in [
        text.into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.into_bytes(),
        encoding_rs::WINDOWS_1251.encode(text).0.into_owned(),
    ] {
        let dir = TempDir::new().unwrap();
        std::fs::write(dir.path().join(".env"), bytes).unwrap();
        let error = one_line_error(damka(dir.path(), &["--http-addr=127.0.0.1:0"]).await);
        assert!(error.contains("no/such/folder/damka.db"), "{error}");
    }
}

#[tokio::test]
async fn a_folder_named_like_the_settings_is_passed_over() {
    let dir = TempDir::new().unwrap();
    std::fs::create_dir(dir.path().join(".env")).unwrap();
    assert!(damka(dir.path(), &["--version"]).await.status.success());
}

#[tokio::test]
async fn a_start_that_fails_says_in_one_line_which_setting_to_mend() {
    let dir = TempDir::new().unwrap();
    std::fs::write(dir.path().join(".env"), EXAMPLE).unwrap();
    std::fs::create_dir(dir.path().join("folder")).unwrap();
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap();
    let http = format!("--http-addr={address}");
    // A server that hangs up on whoever calls.
    std::thread::spawn(move || taken.incoming().for_each(drop));
    for (url, setting) in [
        ("sqlite://no/such/folder/damka.db", "DATABASE_URL"),
        ("sqlite://folder", "DATABASE_URL"),
        ("damka.db", "DATABASE_URL"),
        (&format!("postgres://me:hush@{address}/a"), "DATABASE_URL"),
        ("sqlite://damka.db", "HTTP_ADDR"),
    ] {
        let error = one_line_error(damka(dir.path(), &["--database-url", url, &http]).await);
        assert!(
            error.contains(setting) && !error.contains("hush"),
            "{error}"
        );
    }
}

#[tokio::test]
async fn health_follows_the_database_and_the_platform() {
    let telegram = Telegram::start().await;
    let bad_gateway = || Trouble::Refuse(Refusal::new(502, "Bad Gateway"));
    telegram.sabotage(move |_| Some(bad_gateway()));
    let bot = Bot::start_on(Database::sqlite(), Uptime::paused(), telegram.flags()).await;
    let health = async |status, database, telegram| {
        let report = format!(r#"{{"database":"{database}","telegram":"{telegram}"}}"#);
        until_page_has(&bot, "/healthz", status, &report).await;
    };
    health(503, "up", "down").await;
    telegram.sabotage(|_| None);
    health(200, "up", "up").await;

    let mut other = SqliteConnection::connect(&bot.database.url).await.unwrap();
    let lock = other.begin_with("BEGIN IMMEDIATE").await.unwrap();
    health(503, "down", "up").await;
    lock.rollback().await.unwrap();
    health(200, "up", "up").await;
}

#[tokio::test]
async fn metrics_count_moves_waits_queues_floods_and_engine_time() {
    let (telegram, anna) = (Telegram::start().await, User::new(1, "Anna"));
    let bot = Bot::start(telegram.flags()).await;
    start_game(&telegram, &anna).await;
    let flood = || Trouble::Refuse(Refusal::retry_after(600));
    telegram.sabotage(move |call| call.is_send().then(flood));
    telegram.say(anna.chat(), &anna, "/help");
    for line in [
        r#"damka_rate_limited_total{platform="telegram"} 1"#,
        r#"damka_queue_depth{queue="messages"} 1"#,
        r#"damka_queue_depth{queue="bot_turns"} 0"#,
        r#"damka_moves_total{by="person"} 1"#,
        r#"damka_moves_total{by="bot"} 1"#,
        r#"damka_event_seconds_count{platform="telegram"} 3"#,
        r#"damka_delivery_seconds_count{platform="telegram"} "#,
        r#"damka_engine_seconds_count{work="move"} 1"#,
        r#"damka_up{part="database"} 1"#,
    ] {
        until_page_has(&bot, "/metrics", 200, line).await;
    }
}

#[tokio::test]
async fn a_backup_of_a_running_bot_is_restored_and_its_buttons_work() {
    let (telegram, anna) = (Telegram::start().await, User::new(1, "Anna"));
    let mut bot = Bot::start_on(Database::sqlite(), Uptime::paused(), telegram.flags()).await;
    let (board, data) = start_game(&telegram, &anna).await;
    let dir = bot.database.dir.path().to_owned();
    assert!(damka(&dir, &["backup", "copy.db"]).await.status.success());
    one_line_error(damka(&dir, &["backup", "copy.db"]).await);

    telegram.say(anna.chat(), &anna, "/resign");
    let is_over = || telegram.messages(anna.chat()).pop()?.text.find("resign");
    telegram.wait("resignation", is_over).await;
    bot.stop().await;
    assert!(damka(&dir, &["restore", "copy.db"]).await.status.success());
    bot.resume().await;
    telegram.tap(&anna, &board, &data);
    let is_back = || {
        let boards = telegram.messages(anna.chat());
        boards.iter().find_map(|board| board.text.find("h2-g3"))
    };
    telegram.wait("move in the restored game", is_back).await;
}

#[tokio::test]
async fn a_server_at_a_public_name_is_sent_nothing_without_tls() {
    let dir = TempDir::new().unwrap();
    let server = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    // `hostaddr` takes the place of a look-up of the name, so each connection is to loopback.
    let port = server.local_addr().unwrap().port();
    let url = format!("postgres://me:hush@db.example:{port}/a?hostaddr=127.0.0.1");
    let (report, heard) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        for mut client in server.incoming().flatten() {
            let (mut tls_request, mut rest) = ([0; 8], Vec::new());
            client.read_exact(&mut tls_request).unwrap();
            client.write_all(b"N").unwrap();
            client.read_to_end(&mut rest).unwrap();
            report.send(rest).unwrap();
        }
    });
    std::fs::write(dir.path().join("damka.db"), "").unwrap();
    let flags = ["--database-url", &url, "--http-addr=127.0.0.1:0"];
    let doctor = [&["doctor"], &flags[..]].concat();
    for args in [&flags[..], &doctor, &["transfer", &url]] {
        let output = damka(dir.path(), args).await;
        assert!(!output.status.success());
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(
            said.contains("sslrootcert") && !said.contains("hush"),
            "{said}"
        );
        assert_eq!(heard.recv().unwrap(), b"");
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL: set TEST_POSTGRES_URL"]
async fn on_postgres_a_game_goes_on_after_a_transfer() {
    std::env::var(POSTGRES).expect(POSTGRES);
    let (telegram, anna) = (Telegram::start().await, User::new(1, "Anna"));
    let mut bot = Bot::start_on(Database::sqlite(), Uptime::paused(), telegram.flags()).await;
    let (board, data) = start_game(&telegram, &anna).await;
    let (dir, target) = (bot.database.dir.path().to_owned(), Database::new());
    let error = one_line_error(damka(&dir, &["transfer", &target.url]).await);
    assert!(error.contains("Stop it"), "{error}");

    bot.stop().await;
    let output = damka(&dir, &["transfer", &target.url]).await;
    assert!(
        String::from_utf8_lossy(&output.stdout).contains(" 1 games"),
        "{output:?}"
    );
    let _bot = Bot::start_on(target, bot.time.clone(), telegram.flags()).await;
    telegram.tap(&anna, &board, &data);
    offering(&telegram, &anna, "g3-h4").await;
}
