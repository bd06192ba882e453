//! The backups that the bot makes by itself, and `damka restore`.

use std::fs;
use std::path::{Path, PathBuf};

use damka::cli::Uptime;
use sqlx::{Connection, SqliteConnection};
use tempfile::TempDir;

use crate::bot::{Bot, Database, eventually};
use crate::doctor::{assert_finds, doctor};
use crate::operator::{damka, one_line_error, until_page_has};
use crate::telegram::fake::{Chat, Telegram};
use crate::telegram::people;

const RELEASED: &[u8] = include_bytes!("../fixtures/format-1.db");

/// The backups beside a store whose names have this word.
fn backups(dir: &Path, occasion: &str) -> Vec<PathBuf> {
    let files = fs::read_dir(dir.join("damka.db-backups"))
        .into_iter()
        .flatten();
    let paths = files.map(|file| file.unwrap().path());
    let fits = |path: &PathBuf| {
        let name = path.file_name().unwrap().to_str().unwrap();
        name.contains(occasion) && name.ends_with(".db")
    };
    paths.filter(fits).collect()
}

async fn number(file: &Path, query: &'static str) -> i64 {
    let url = format!("sqlite://{}", file.display());
    let mut store = SqliteConnection::connect(&url).await.unwrap();
    let number = sqlx::query_scalar(query).fetch_one(&mut store).await;
    store.close().await.unwrap();
    number.unwrap()
}

#[tokio::test]
async fn a_store_is_upgraded_only_once_it_has_a_backup() {
    let database = Database::sqlite();
    let dir = database.dir.path().to_owned();
    fs::write(dir.join("damka.db"), RELEASED).unwrap();
    fs::write(dir.join("file"), "").unwrap();
    let nowhere = ["--backup-dir=file/backups", "--http-addr=127.0.0.1:0"];
    let error = one_line_error(damka(&dir, &nowhere).await);
    assert!(
        error.contains("BACKUP_DIR") && error.contains("BACKUP_DAYS=0"),
        "{error}"
    );
    assert!(fs::read(dir.join("damka.db")).unwrap() == RELEASED);

    let mut bot = Bot::start_on(database, Uptime::paused(), Vec::new()).await;
    until_page_has(&bot, "/metrics", 200, "damka_backup_age_seconds{").await;
    bot.stop().await;
    let [backup] = backups(&dir, "upgrade").try_into().unwrap();
    let version = "SELECT MAX(version) FROM _sqlx_migrations";
    assert!(number(&backup, version).await < number(&dir.join("damka.db"), version).await);
    assert!(number(&backup, "SELECT COUNT(*) FROM games").await > 0);
    #[cfg(unix)]
    for (path, mode) in [(&*backup, 0o600), (backup.parent().unwrap(), 0o700)] {
        use std::os::unix::fs::PermissionsExt;
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, mode);
    }
    let report = doctor(&[format!("--database-url={}", bot.database.url)]).await;
    assert_finds(&report, "ok      Backups", "min old");
}

#[tokio::test]
async fn a_restore_keeps_what_it_replaces_and_brings_back_nobody_who_was_erased() {
    let (telegram, [anna, boris, clara]) = (Telegram::start().await, people());
    let mut bot = Bot::start_on(Database::sqlite(), Uptime::paused(), telegram.flags()).await;
    let dir = bot.database.dir.path().to_owned();
    for who in [&anna, &boris] {
        telegram.ask(who.chat(), who, "/help").await;
    }
    // A message whose delivery is not yet recorded would be sent again after the restart.
    telegram.all_confirmed().await;
    bot.database.all_sent().await;
    bot.stop().await;
    // Whatever has been made so far gives way to one that is too old to keep.
    let _ = fs::remove_dir_all(dir.join("damka.db-backups"));
    fs::create_dir(dir.join("damka.db-backups")).unwrap();
    let expired = dir.join("damka.db-backups/damka-upgrade2-20200101T000000Z.db");
    fs::write(&expired, RELEASED).unwrap();
    bot.resume().await;
    eventually("deletion", async || (!expired.exists()).then_some(())).await;
    let [daily] = backups(&dir, "daily").try_into().unwrap();
    let restore = ["restore", daily.to_str().unwrap()];

    telegram.ask(clara.chat(), &clara, "/help").await;
    let question = telegram.ask(anna.chat(), &anna, "/forget").await;
    assert!(question.text.contains("backups for up to 7 more days"));
    telegram.press(&anna, &question, "Yes").await;
    let has_erased = || {
        telegram
            .messages(anna.chat())
            .pop()?
            .text
            .find("has been erased")
    };
    telegram.wait("erasure", has_erased).await;
    let error = one_line_error(damka(&dir, &restore).await);
    assert!(error.contains("Stop it first"), "{error}");
    bot.stop().await;
    assert!(damka(&dir, &restore).await.status.success());

    let people = "SELECT COUNT(*) FROM players WHERE name IN ('Anna', 'Clara')";
    let [replaced] = backups(&dir, "replaced").try_into().unwrap();
    assert_eq!(number(&replaced, people).await, 1, "Clara");
    bot.resume().await;
    let is_erased = async || (bot.database.count(people).await == 0).then_some(());
    eventually("second erasure", is_erased).await;
    let boris = "SELECT COUNT(*) FROM players WHERE name = 'Boris'";
    assert_eq!(bot.database.count(boris).await, 1);
    bot.stop().await;
}

#[tokio::test]
async fn a_restore_keeps_the_bans_and_bars_that_are_newer_than_its_backup() {
    let (telegram, [anna, boris, clara]) = (Telegram::start().await, people());
    let mut bot = Bot::start_on(Database::sqlite(), Uptime::paused(), telegram.flags()).await;
    let dir = bot.database.dir.path().to_owned();
    let operator = async |args: &[&str]| {
        let output = damka(&dir, args).await;
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    telegram.ask(Chat::group(1), &anna, "/help").await;
    telegram.all_confirmed().await;
    bot.database.all_sent().await;
    operator(&["backup", "early.db"]).await;

    // The backup knows neither of these two, and Clara erases her data as well.
    for who in [&boris, &clara] {
        telegram.ask(who.chat(), who, "/help").await;
    }
    for who in [&anna, &boris, &clara] {
        operator(&["ban", &format!("telegram:{}", who.id)]).await;
    }
    let bar = "INSERT INTO bars SELECT players.id, clubs.id FROM players, clubs WHERE players.name = 'Boris'";
    let mut store = bot.database.connect().await;
    sqlx::query(bar).execute(&mut store).await.unwrap();
    store.close().await.unwrap();
    let question = (telegram.ask_for_button(&clara, "/forget", "Yes, erase")).await;
    telegram.press(&clara, &question, "Yes, erase").await;
    telegram.all_confirmed().await;
    bot.stop().await;

    let said = operator(&["restore", "early.db"]).await;
    assert!(!said.contains("made again"), "{said}");
    bot.resume().await;
    assert_eq!(bot.database.count("SELECT COUNT(*) FROM bars").await, 1);
    for who in [&anna, &boris, &clara] {
        let refusal = "has banned your account";
        telegram.ask_for_words(who, "/play", refusal).await;
    }
    bot.stop().await;
}

#[tokio::test]
async fn only_a_sound_store_is_restored_and_it_can_replace_a_damaged_one() {
    let dir = TempDir::new().unwrap();
    let (dir, damaged) = (dir.path(), "no longer a database");
    fs::write(dir.join("damka.db"), damaged).unwrap();
    fs::write(dir.join("damka.db-wal"), "its last moves").unwrap();
    for (name, bytes) in [
        ("empty.db", &[][..]),
        ("cut.db", &RELEASED[..RELEASED.len() / 2]),
        ("games.pdn", b"1. c3-d4 *"),
        ("newer.db", RELEASED),
        ("sound.db", RELEASED),
    ] {
        fs::write(dir.join(name), bytes).unwrap();
    }
    let renumber = "UPDATE _sqlx_migrations SET version = 9999 WHERE version = 1 RETURNING version";
    number(&dir.join("newer.db"), renumber).await;
    for name in ["empty.db", "cut.db", "games.pdn", "newer.db", "missing.db"] {
        let error = one_line_error(damka(dir, &["restore", name]).await);
        assert!(error.contains(name), "{error}");
        assert_eq!(fs::read_to_string(dir.join("damka.db")).unwrap(), damaged);
    }

    assert!(damka(dir, &["restore", "sound.db"]).await.status.success());
    assert!(!dir.join("damka.db-wal").exists());
    assert!(number(&dir.join("damka.db"), "SELECT COUNT(*) FROM games").await > 0);
    let [kept] = backups(dir, "replaced").try_into().unwrap();
    assert_eq!(fs::read_to_string(&kept).unwrap(), damaged);
    let journal = fs::read_to_string(kept.with_extension("db-wal"));
    assert_eq!(journal.unwrap(), "its last moves");
}
