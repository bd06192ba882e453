//! The explorer with 100,000 games, beside the same with 10,000: a look-up's time, the size of the
//! index, and what indexing does to other people's moves.
//!
//! One person has played all the games, in one club. So each game is indexed three times, and each
//! look-up searches all of them twice: as the person's own, and as the club's.

use std::net::{SocketAddr, TcpListener};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use damka::notation::pdn::MAX_BYTES;
use damka::notation::{write_fen, write_move};
use damka::rules::Variant;
use serde_json::{Value, json};

use crate::bot::Bot;
use crate::dataset::Dataset;
use crate::generator::{Generator, Pace};
use crate::launch_data::launch_data;
use crate::report::{percentile, print_heading, print_row};
use crate::telegram::Telegram;

/// No id or account of a [`Dataset`] is this small or this large.
const PERSON: usize = 1;
const ACCOUNT: i64 = 1 << 40;
const GAMES_AN_OPPONENT: usize = 100;
const MOST_PLIES: usize = 100;
const OPEN_GAMES: usize = 1000;
const PACE: Pace = Pace::PerSecond(50.0);
const TRIES: usize = 100;
/// Positions are looked up after so many plies of the first game.
const DEPTHS: [usize; 4] = [0, 4, 10, 30];

const UNINDEXED: &str = "SELECT (SELECT COUNT(*) FROM explorer_segments WHERE state <> 'ready')
    + (SELECT COUNT(*) FROM games WHERE is_listed = 1 AND is_indexed = 0)
    + (SELECT COUNT(*) FROM uploads WHERE is_indexed = 0)";

/// A bot, and what was measured while it indexed its games.
struct Indexed {
    bot: Bot,
    telegram: Telegram,
    dataset: Dataset,
    address: SocketAddr,
    client: reqwest::Client,
    launch_data: String,
    games_bytes: i64,
    index_bytes: i64,
    took: Duration,
    /// From a tap to its board, while indexing and afterwards.
    waits: [Vec<Duration>; 2],
}

/// Random games of Russian draughts share few positions, which is the index's worst case.
fn random_moves(seed: usize) -> Vec<String> {
    let mut rng = fastrand::Rng::with_seed(seed as u64);
    let (mut position, mut moves) = (Variant::Russian.start(), Vec::new());
    while moves.len() < MOST_PLIES
        && let Some(mv) = rng.choice(position.legal_moves())
    {
        moves.push(write_move(&position, mv));
        position = position.play(mv);
    }
    moves
}

fn club(games: usize) -> String {
    let now = jiff::Timestamp::now().as_millisecond();
    let opponents = (0..=games / GAMES_AN_OPPONENT).map(|number| {
        let id = PERSON + 1 + number;
        format!(", ({id}, 'telegram', 'opponent {id}', 'Opponent', '{{}}')")
    });
    format!(
        "INSERT INTO players (id, platform, account, name, settings)
             VALUES ({PERSON}, 'telegram', '{ACCOUNT}', 'Player', '{{}}'){};
         INSERT INTO chats (id, platform, address, kind, language) VALUES (-1, 'telegram', 'club', 'group', 'en');
         INSERT INTO clubs (id, settings) VALUES (1, '{{}}');
         INSERT INTO club_chats (chat, club, is_public) VALUES (-1, 1, 1);
         INSERT INTO visits VALUES ({PERSON}, -1, {now}, 0, 0)",
        opponents.collect::<String>()
    )
}

fn history(games: usize) -> String {
    let fen = write_fen(&Variant::Russian.start());
    let row = |id: usize| {
        let (moves, other) = (
            random_moves(id).join(" "),
            PERSON + 1 + id / GAMES_AN_OPPONENT,
        );
        let (loser, winner) = [("black", "white"), ("white", "black")][id % 2];
        let state = json!({"ending": {"resigned": loser}});
        format!(
            "({id}, 'russian', '{fen}', '{moves}', {PERSON}, {other}, 1, '{state}', '{winner}', 1)"
        )
    };
    let ids: Vec<_> = (1..=games).collect();
    let inserts = ids.chunks(500).map(|ids| {
        let rows: Vec<_> = ids.iter().copied().map(row).collect();
        format!(
            "INSERT INTO games (id, variant, start, moves, white, black, revision, state, result, is_listed)
             VALUES {};",
            rows.join(",")
        )
    });
    format!("BEGIN; {} COMMIT", inserts.collect::<String>())
}

async fn wait_for_index(dataset: &Dataset) -> Result<()> {
    while dataset.count(UNINDEXED).await? > 0 {
        tokio::time::sleep(Duration::from_millis(250)).await;
    }
    Ok(())
}

impl Indexed {
    async fn create(binary: &Path, games: usize, plan: &Plan<'_>) -> Result<Self> {
        let mut telegram = Telegram::start().await?;
        let mut dataset = Dataset::create(binary, &mut telegram, OPEN_GAMES, plan.server).await?;
        dataset.add(club(games)).await?;
        let empty = dataset.bytes().await?;
        dataset.add(history(games)).await?;
        let games_bytes = dataset.bytes().await? - empty;
        let played_in_the_club = format!(
            "INSERT INTO places (chat, subject) SELECT -1, id FROM games WHERE white = {PERSON};
             INSERT INTO shares (subject, chat) SELECT id, -1 FROM games WHERE white = {PERSON}"
        );
        dataset.add(played_in_the_club).await?;
        let unindexed = dataset.bytes().await?;

        let address = TcpListener::bind("127.0.0.1:0")?.local_addr()?;
        let (host, site) = (address.to_string(), format!("http://{address}"));
        let started = Instant::now();
        let bot = dataset.start(
            &telegram,
            &[
                ("HTTP_ADDR", &host),
                ("PUBLIC_URL", &site),
                ("BACKGROUND_REVIEW_PERCENT", "0"),
            ],
        )?;
        let mut play = async |dataset: &mut Dataset, pace, span| {
            let rng = fastrand::Rng::with_seed(1);
            let generator = Generator::new(&mut telegram, &mut dataset.games, rng);
            anyhow::Ok(generator.play(pace, span).await?.people)
        };
        play(&mut dataset, Pace::AtOnce(1), Duration::ZERO).await?;
        // In slices, so that every stage of the work is met.
        let (mut beside, slice) = (Vec::new(), Duration::from_secs(1));
        while dataset.count(UNINDEXED).await? > 0 {
            beside.extend(play(&mut dataset, PACE, slice).await?);
        }
        let (took, index_bytes) = (started.elapsed(), dataset.bytes().await? - unindexed);
        let alone = play(&mut dataset, PACE, took.min(10 * slice)).await?;
        Ok(Self {
            bot,
            telegram,
            dataset,
            address,
            client: reqwest::Client::builder().no_proxy().build()?,
            launch_data: launch_data(ACCOUNT),
            games_bytes,
            index_bytes,
            took,
            waits: [beside, alone],
        })
    }

    async fn call(&self, name: &str, arguments: Value) -> Result<Value> {
        let hello = json!({"credential": {"telegram": self.launch_data}});
        let request = (self.client).post(format!("http://{}/board/api/{name}", self.address));
        let request = request.json(&json!({"hello": hello, "arguments": arguments}));
        Ok(request.send().await?.error_for_status()?.json().await?)
    }

    /// The bytes of an upload as it is stored, and of its index.
    async fn upload(&mut self, most_bytes: usize) -> Result<[i64; 2]> {
        let mut file = String::new();
        for seed in 1.. {
            let game = format!("{} 2-0\n", random_moves(seed).join(" "));
            if file.len() + game.len() > most_bytes {
                break;
            }
            file += &game;
        }
        self.telegram.upload(ACCOUNT, file.into(), Duration::ZERO);
        loop {
            let shown = self.telegram.next().await?;
            if shown.chat == ACCOUNT && !shown.buttons.is_empty() {
                break;
            }
        }
        wait_for_index(&self.dataset).await?;
        let stored = "SELECT SUM(LENGTH(content)) FROM upload_parts";
        let index = "SELECT SUM(LENGTH(content)) FROM explorer_pages
            JOIN explorer_segments ON id = segment WHERE is_upload = 1";
        Ok([
            self.dataset.count(index).await?,
            self.dataset.count(stored).await?,
        ])
    }
}

pub struct Plan<'a> {
    /// In the smaller store. The larger has ten times as many.
    pub games: usize,
    pub server: Option<&'a str>,
}

/// The times of looking up the position after some plies, in each store by turns.
async fn look_ups(stores: &[Indexed; 2], plies: usize) -> Result<[Vec<Duration>; 2]> {
    let (mut questions, mut times) = (Vec::new(), [Vec::new(), Vec::new()]);
    let moves = (1..).map(random_moves).find(|moves| moves.len() >= plies);
    let moves = &moves.unwrap_or_default()[..plies];
    for store in stores {
        let new = json!({"variant": "russian", "text": ""});
        let code = store.call("new_analysis", new).await?;
        questions.push(json!({"code": code, "moves": moves, "source": "own", "page": 0}));
    }
    for _ in 0..TRIES {
        for ((store, question), times) in stores.iter().zip(&questions).zip(&mut times) {
            let asked = Instant::now();
            let reply = store.call("explore", question.clone()).await?;
            times.push(asked.elapsed());
            ensure!(reply["games"][0].is_object(), "no game was found: {reply}");
        }
    }
    Ok(times)
}

pub async fn run(binary: &Path, plan: &Plan<'_>) -> Result<()> {
    let [many, few] = [10 * plan.games, plan.games];
    let mut stores = [
        Indexed::create(binary, many, plan).await?,
        Indexed::create(binary, few, plan).await?,
    ];
    print_heading();
    println!("\nA look-up by the app's call, {many} games. Baseline: {few} games.");
    for plies in DEPTHS {
        let times = look_ups(&stores, plies).await?;
        for (name, percent) in [("median", 50), ("p99", 99)] {
            let [large, small] = times.each_ref().map(|times| percentile(times, percent));
            print_row(&format!("after {plies} plies, {name}, ms"), large, small);
        }
    }
    let large = &mut stores[0];
    println!(
        "\nMoves while {many} games are indexed, which took {:.0?}. Baseline: afterwards.",
        large.took
    );
    for (name, percent) in [("median", 50), ("p99", 99)] {
        let [beside, alone] = large
            .waits
            .each_ref()
            .map(|waits| percentile(waits, percent));
        print_row(&format!("tap to board, {name}, ms"), beside, alone);
    }
    println!("\nThe index. Baseline: the games as they are stored.");
    let played = [large.index_bytes, large.games_bytes];
    let sent = large.upload(MAX_BYTES.min(500 * plan.games)).await?;
    for (name, bytes) in [("games played in a club, MB", played), ("a file, MB", sent)] {
        let [index, games] = bytes.map(|bytes| bytes as f64 / 1e6);
        print_row(name, index, games);
    }
    for Indexed { bot, dataset, .. } in stores {
        drop(bot);
        dataset.remove().await?;
    }
    Ok(())
}
