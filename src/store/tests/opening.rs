use super::*;

async fn refusal(url: &str) -> OpenError {
    let opened = Store::open(url, Uptime::paused()).await;
    opened.err().expect("a refusal")
}

#[tokio::test]
async fn a_database_from_a_newer_release_is_refused_untouched() {
    let database = Database::new();
    let store = database.open().await;
    let mut tx = store.begin().await.unwrap();
    let newer = "UPDATE _sqlx_migrations SET version = 9999 WHERE version = 1";
    sqlx::query(newer).execute(tx.db()).await.unwrap();
    tx.commit().await.unwrap();
    store.close().await;
    drop(store);

    let bytes = || std::fs::read(database.dir.path().join("damka.db")).ok();
    let before = bytes();
    assert!(matches!(refusal(&database.url).await, OpenError::Newer));
    assert_eq!(bytes(), before);
}

#[tokio::test]
async fn a_second_bot_is_kept_away_from_a_sqlite_file() {
    let database = Database::sqlite();
    let _first = database.open().await;
    assert!(matches!(refusal(&database.url).await, OpenError::InUse(_)));
}

#[tokio::test]
async fn a_file_that_is_no_database_is_left_alone() {
    let database = Database::sqlite();
    let (path, text) = (database.dir.path().join("damka.db"), "1. c3-d4 ".repeat(99));
    std::fs::write(&path, &text).unwrap();
    let refusal = refusal(&database.url).await.to_string();
    assert!(refusal.contains("not a database"), "{refusal}");
    assert_eq!(std::fs::read_to_string(path).unwrap(), text);
}

#[tokio::test]
async fn a_closed_sqlite_store_is_one_file_whatever_its_name() {
    let dir = TempDir::new().unwrap();
    let url = format!("sqlite://{}/мой клуб #1.db", dir.path().display());
    let store = Store::open(&url, Uptime::paused()).await.unwrap();
    store.close().await;
    let files = std::fs::read_dir(&dir).unwrap();
    let mut names: Vec<_> = files.map(|file| file.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, ["мой клуб #1.db", "мой клуб #1.db-lock"]);
}

#[tokio::test]
async fn a_url_that_names_no_lasting_database_is_refused() {
    for url in [
        "",
        "damka.db",
        "sqlite://",
        "sqlite::memory:",
        "mysql://localhost/damka",
    ] {
        assert!(matches!(refusal(url).await, OpenError::BadUrl), "{url}");
    }
}
