//! `damka setup`, answered through a pipe.

use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::discord::{self, Discord};
use crate::faults::process::BINARY;
use crate::telegram::fake::{TOKEN, Telegram};

/// Whether it succeeded, and all that it printed.
async fn setup(
    dir: &Path,
    telegram: &Telegram,
    discord: &Discord,
    answers: &[&str],
) -> (bool, String) {
    let mut command = Command::new(BINARY);
    command.arg("setup").current_dir(dir).env_clear();
    command.env("TELEGRAM_API_URL", format!("http://{}", telegram.address));
    command.env("DISCORD_API_URL", &discord.world().api_url);
    command.env("HTTPS_ADDR", "127.0.0.1:0");
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let answers = answers.join("\r\n") + "\r\n";
    let run = tokio::task::spawn_blocking(move || {
        let mut child = command.spawn().unwrap();
        (child.stdin.take().unwrap().write_all(answers.as_bytes())).unwrap();
        child.wait_with_output().unwrap()
    });
    let output = run.await.unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(!printed.contains(TOKEN) && !printed.contains(discord::fake::TOKEN));
    (output.status.success(), printed)
}

fn settings(dir: &Path) -> Vec<String> {
    let text = std::fs::read_to_string(dir.join(".env")).unwrap();
    let lines = text
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(String::from).collect()
}

#[tokio::test]
async fn wrong_answers_are_asked_again_and_right_ones_are_kept_private() {
    let (telegram, discord) = (Telegram::start().await, Discord::start().await);
    telegram.change(|world| world.inline_mode_off = true);
    let dir = TempDir::new().unwrap();
    let answers = [
        "12345",
        "1:wrong",
        TOKEN,
        discord::fake::TOKEN,
        "http://damka.example",
        "127.0.0.1",
        "yes",
    ];
    let (is_done, printed) = setup(dir.path(), &telegram, &discord, &answers).await;
    assert!(is_done, "{printed}");
    for said in [
        "Copy the whole token",
        "does not accept",
        "must begin with https://",
        "/setinline",
        "Configure Mini App",
    ] {
        assert!(printed.contains(said), "no {said} in {printed}");
    }
    assert_eq!(
        settings(dir.path()),
        [
            &format!("TELEGRAM_TOKEN={TOKEN}"),
            &format!("DISCORD_TOKEN={}", discord::fake::TOKEN),
            "PUBLIC_URL=https://127.0.0.1",
            "HTTPS_ADDR=127.0.0.1:0"
        ]
    );
    let file = dir.path().join(".env").metadata().unwrap();
    assert_eq!(file.permissions().mode() & 0o777, 0o600);
    let world = telegram.world();
    assert_eq!(
        world.menu_button["web_app"]["url"],
        "https://127.0.0.1/board/"
    );
    assert!(world.descriptions[&("description", "ru".into())].contains("шашки"));
    let described = discord.world().application["description"].to_string();
    assert!(described.contains("draughts"), "{described}");
}

#[tokio::test]
async fn what_the_operator_has_written_stays() {
    let (telegram, discord) = (Telegram::start().await, Discord::start().await);
    let own = ("description", String::new());
    telegram.change(|world| world.descriptions.insert(own.clone(), "Our club".into()));
    let dir = TempDir::new().unwrap();
    let before = "MAX_GAMES=7\r\nexport TELEGRAM_TOKEN = 1:old\r\nTELEGRAM_TOKEN=2:older\r\n";
    std::fs::write(dir.path().join(".env"), before).unwrap();

    let (is_done, printed) = setup(dir.path(), &telegram, &discord, &[TOKEN]).await;
    assert!(
        !is_done && printed.contains("nothing was written"),
        "{printed}"
    );
    assert_eq!(settings(dir.path()).len(), 3);

    let (is_done, printed) = setup(dir.path(), &telegram, &discord, &[TOKEN, "", ""]).await;
    assert!(is_done, "{printed}");
    assert_eq!(
        settings(dir.path()),
        ["MAX_GAMES=7", &format!("TELEGRAM_TOKEN={TOKEN}")]
    );
    assert_eq!(telegram.world().descriptions[&own], "Our club");
}
