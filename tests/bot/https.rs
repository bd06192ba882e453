//! HTTPS in the binary, with certificates from Pebble, Let's Encrypt's test authority, on loopback.

use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::PermissionsExt;
use std::process::{Child, Command, Stdio};

use reqwest::{Certificate, Client};
use serde_json::json;
use tempfile::TempDir;

use crate::bot::{Database, eventually};
use crate::doctor::{assert_finds, doctor};
use crate::faults::process::{BINARY, Process, Rig};
use crate::telegram::fake::{Telegram, User};

fn free_port() -> u16 {
    let socket = TcpListener::bind("127.0.0.1:0").unwrap();
    socket.local_addr().unwrap().port()
}

fn trusting(root: &[u8]) -> Client {
    drop(Telegram::client());
    let root = Certificate::from_pem(root).unwrap();
    let client = Client::builder().no_proxy().add_root_certificate(root);
    client.pool_max_idle_per_host(0).build().unwrap()
}

/// Where an authority is looked for, and the bot's files.
struct Site {
    dir: TempDir,
    acme: u16,
    https: u16,
}

struct Pebble(Child);

impl Drop for Pebble {
    fn drop(&mut self) {
        drop(self.0.kill());
        drop(self.0.wait());
    }
}

impl Site {
    fn new() -> Self {
        let dir = TempDir::new().unwrap();
        let own = rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap();
        std::fs::write(dir.path().join("root.pem"), own.cert.pem()).unwrap();
        std::fs::write(dir.path().join("key.pem"), own.signing_key.serialize_pem()).unwrap();
        let (acme, https) = (free_port(), free_port());
        Self { dir, acme, https }
    }

    fn path(&self, name: &str) -> String {
        self.dir.path().join(name).display().to_string()
    }

    /// An authority that sends its challenges to `port`, and a client that trusts what it signs.
    async fn authority(&self, port: u16, lifetime_seconds: u32) -> (Pebble, Client) {
        let management = free_port();
        let config = json!({"pebble": {
            "listenAddress": format!("127.0.0.1:{}", self.acme),
            "managementListenAddress": format!("127.0.0.1:{management}"),
            "certificate": self.path("root.pem"), "privateKey": self.path("key.pem"),
            "tlsPort": port, "certificateValidityPeriod": lifetime_seconds,
        }});
        std::fs::write(self.path("pebble.json"), config.to_string()).unwrap();
        let pebble = Command::new("pebble")
            .args(["-config", &self.path("pebble.json")])
            .envs([("PEBBLE_VA_NOSLEEP", "1"), ("PEBBLE_WFE_NONCEREJECT", "0")])
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn();
        let pebble = Pebble(pebble.expect("pebble is installed"));
        let client = trusting(&std::fs::read(self.path("root.pem")).unwrap());
        let root = eventually("authority", async || {
            TcpStream::connect(("127.0.0.1", self.acme)).ok()?;
            let request = client.get(format!("https://127.0.0.1:{management}/roots/0"));
            request.send().await.ok()?.bytes().await.ok()
        });
        (pebble, trusting(&root.await))
    }

    fn settings(&self, host: &str) -> [(&'static str, String); 5] {
        [
            ("PUBLIC_URL", format!("https://{host}:{}", self.https)),
            ("HTTPS_ADDR", format!("127.0.0.1:{}", self.https)),
            ("ACME_URL", format!("https://127.0.0.1:{}/dir", self.acme)),
            ("ACME_ROOT", self.path("root.pem")),
            ("CERTIFICATE_DIR", self.path("certificates")),
        ]
    }

    async fn bot(&self, host: &str, more: &[(&str, &str)]) -> Rig {
        let settings = self.settings(host);
        let settings = settings.iter().map(|(name, value)| (*name, value.as_str()));
        Rig::start(&settings.chain(more.iter().copied()).collect::<Vec<_>>()).await
    }

    async fn doctor(&self) -> String {
        let flag = |(name, value): (&str, _)| {
            format!("--{}={value}", name.to_lowercase().replace('_', "-"))
        };
        doctor(&self.settings("127.0.0.1").map(flag)).await
    }

    async fn status(&self, client: &Client, host: &str, path: &str) -> u16 {
        let url = format!("https://{host}:{}{path}", self.https);
        let response = eventually("answer", async || client.get(&url).send().await.ok());
        response.await.status().as_u16()
    }
}

#[tokio::test]
#[ignore = "needs Pebble"]
async fn an_ip_address_gets_a_certificate_that_is_kept_and_guards_only_the_app() {
    let site = Site::new();
    let (pebble, client) = site.authority(site.https, 3600).await;
    // With no token there is a browser chat, which has no password.
    let mut rig = site.bot("127.0.0.1", &[("TELEGRAM_TOKEN", "")]).await;
    rig.bot.logs("is valid until").await;
    assert_eq!(site.status(&client, "127.0.0.1", "/board/").await, 200);
    for path in ["/metrics", "/healthz"] {
        assert_eq!(site.status(&client, "127.0.0.1", path).await, 404);
    }
    let root = client.get(format!("https://127.0.0.1:{}/", site.https));
    assert_eq!(root.send().await.unwrap().url().path(), "/board/");
    let metrics = rig.bot.get("/metrics").await.text().await.unwrap();
    assert!(metrics.contains("damka_certificate_seconds{span=\"age\"}"));
    assert_finds(&site.doctor().await, "ok", "is 0 days old");
    let stored = std::fs::metadata(site.path("certificates/127.0.0.1/127.0.0.1.pem"));
    assert_eq!(stored.unwrap().permissions().mode() & 0o777, 0o600);

    drop(pebble);
    rig.bot.kill();
    rig.bot.start();
    assert_eq!(site.status(&client, "127.0.0.1", "/board/").await, 200);
    rig.finish();
}

#[tokio::test]
#[ignore = "needs Pebble"]
async fn a_names_certificate_is_renewed_while_the_bot_runs() {
    let site = Site::new();
    let (_pebble, client) = site.authority(site.https, 12).await;
    let rig = site.bot("localhost", &[]).await;
    let is_renewed = async || (rig.bot.log().matches("is valid until").count() > 1).then_some(());
    eventually("renewal", is_renewed).await;
    assert_eq!(site.status(&client, "localhost", "/board/").await, 200);
    rig.finish();
}

#[tokio::test]
#[ignore = "needs Pebble"]
async fn a_closed_port_is_named_and_the_chat_goes_on() {
    let site = Site::new();
    let _authority = site.authority(free_port(), 3600).await;
    let rig = site.bot("127.0.0.1", &[]).await;
    let advice = "Port 443 of 127.0.0.1 must lead straight to HTTPS_ADDR";
    rig.bot.logs(advice).await;
    assert_finds(&site.doctor().await, "BROKEN", advice);
    let anna = User::new(1, "Anna");
    let board = rig.telegram.ask(anna.chat(), &anna, "/play 1 white").await;
    assert!(board.labels().any(|label| label == "c3-d4"));
    rig.finish();
}

#[tokio::test]
async fn a_bot_that_keeps_restarting_orders_four_certificates_an_hour() {
    let site = Site::new();
    let mut rig = site.bot("127.0.0.1", &[]).await;
    for _ in 0..4 {
        rig.bot.logs("Check the network, and ACME_URL").await;
        rig.bot.kill();
        rig.bot.start();
    }
    rig.bot.logs("to stay within the authority's limits").await;
    rig.finish();
}

#[tokio::test]
async fn the_limit_on_open_files_is_raised_and_the_sockets_fit_it() {
    let (telegram, database) = (Telegram::start().await, Database::new());
    let mut bot = Process::new(&telegram, &database, &[]);
    let limited = "ulimit -Sn 200 && ulimit -Hn 1024 && exec \"$0\"";
    bot.start_as(Command::new("sh").args(["-c", limited, BINARY]));
    bot.logs("MAX_SOCKETS is lowered to 512").await;
}

#[tokio::test]
async fn the_apps_files_are_sent_compressed() {
    let rig = Rig::start(&[("PUBLIC_URL", "https://damka.example")]).await;
    let page = Telegram::client().get(format!("http://{}/board/", rig.bot.address().await));
    let page = page.header("accept-encoding", "gzip").send().await.unwrap();
    assert_eq!(page.headers()["content-encoding"], "gzip");
    rig.finish();
}
