//! Games played on the live board, with a socket for each player.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt, TryStreamExt, stream};
use serde::Deserialize;
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio_websockets::{ClientBuilder, Message, WebSocketStream};

use crate::launch_data::launch_data;
use crate::pace::{Arrival, Path};

const REPLY_TIMEOUT: Duration = Duration::from_secs(30);
/// How many games are being opened at once.
const OPENING: usize = 20;

/// The fields in use, of any of the server's events.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Event {
    r#type: String,
    side: Option<String>,
    turn: String,
    revision: u32,
    legal: Vec<Ply>,
    games: Vec<Listed>,
}

#[derive(Deserialize)]
struct Ply {
    text: String,
}

#[derive(Deserialize)]
struct Listed {
    code: String,
}

struct Socket(WebSocketStream<TcpStream>);

impl Socket {
    async fn open(bot: SocketAddr, account: i64, code: Option<&str>) -> Result<Self> {
        let stream = TcpStream::connect(bot)
            .await
            .context("no socket; check ulimit -n")?;
        stream.set_nodelay(true)?;
        let builder = ClientBuilder::new().uri(&format!("ws://{bot}/board/socket"))?;
        let mut socket = Self(builder.connect_on(stream).await?.0);
        socket
            .send(json!({"credential": {"telegram": launch_data(account)}, "code": code}))
            .await?;
        Ok(socket)
    }

    async fn send(&mut self, message: serde_json::Value) -> Result<()> {
        Ok(self.0.send(Message::text(message.to_string())).await?)
    }

    async fn read(&mut self) -> Result<Event> {
        let message = self.0.next().await.context("a socket was lost")??;
        match message.as_close() {
            Some((_, reason)) => bail!("a socket was closed: {reason}"),
            None => Ok(serde_json::from_slice(message.as_payload())?),
        }
    }

    async fn wait_for(&mut self, kind: &str) -> Result<Event> {
        loop {
            let event = self.read().await?;
            if event.r#type == kind {
                return Ok(event);
            }
        }
    }
}

/// A baseline build that has no calls lists the games on a socket.
async fn running_games(bot: SocketAddr, account: i64) -> Result<Vec<Listed>> {
    let hello = json!({"credential": {"telegram": launch_data(account)}});
    let body = json!({"hello": hello, "arguments": {}}).to_string();
    let request = format!(
        "POST /board/api/agenda HTTP/1.0\r\nContent-Type: application/json\r\nContent-Length: {}\r\n\r\n{body}",
        body.len()
    );
    let (mut stream, mut response) = (TcpStream::connect(bot).await?, String::new());
    stream.write_all(request.as_bytes()).await?;
    stream.read_to_string(&mut response).await?;
    let (head, reply) = response.split_once("\r\n\r\n").context("no response")?;
    if head.split(' ').nth(1) != Some("404") {
        return Ok(serde_json::from_str::<Event>(reply)
            .context(head.to_owned())?
            .games);
    }
    let mut list = Socket::open(bot, account, None).await?;
    list.send(json!({"type": "games"})).await?;
    Ok(list.wait_for("games").await?.games)
}

/// The two sockets of one game.
struct Pair {
    sockets: [Socket; 2],
    first_side: String,
    state: Event,
}

impl Pair {
    async fn open(bots: [SocketAddr; 2], [one, other]: [i64; 2]) -> Result<Self> {
        let games = running_games(bots[0], one).await?;
        let code = Some(&*games.first().context("a game is missing")?.code);
        let mut sockets = [
            Socket::open(bots[0], one, code).await?,
            Socket::open(bots[1], other, code).await?,
        ];
        let first_side = sockets[0]
            .wait_for("welcome")
            .await?
            .side
            .context("no seat")?;
        let state = sockets[0].wait_for("state").await?;
        Ok(Self {
            sockets,
            first_side,
            state,
        })
    }

    /// Makes a move at each order, and reports when the opponent has it.
    async fn run(
        mut self,
        game: usize,
        mut orders: mpsc::UnboundedReceiver<()>,
        arrivals: &mpsc::UnboundedSender<Result<Arrival>>,
    ) -> Result<()> {
        let mut rng = fastrand::Rng::with_seed(game as u64);
        loop {
            let mover = usize::from(self.state.turn != self.first_side);
            let [first, second] = &mut self.sockets;
            let (seat, event) = tokio::select! {
                event = first.read() => (0, event?),
                event = second.read() => (1, event?),
                order = orders.recv() => {
                    let Some(ply) = order.and_then(|()| rng.choice(&self.state.legal)) else {
                        return Ok(());
                    };
                    let act = json!({"type": "act", "revision": self.state.revision, "action": {"move": ply.text}});
                    self.sockets[mover].send(act).await?;
                    continue;
                }
            };
            match &*event.r#type {
                "ping" => self.sockets[seat].send(json!({"type": "pong"})).await?,
                "refused" => bail!("a move was refused"),
                "state" if seat != mover && event.revision > self.state.revision => {
                    let (at, is_playable) = (Instant::now(), !event.legal.is_empty());
                    self.state = event;
                    let _ = arrivals.send(Ok(Arrival {
                        game,
                        at,
                        is_playable,
                    }));
                }
                _ => {}
            }
        }
    }
}

pub struct Sockets {
    orders: Vec<mpsc::UnboundedSender<()>>,
    is_playable: Vec<bool>,
    arrivals: mpsc::UnboundedReceiver<Result<Arrival>>,
}

impl Sockets {
    /// A game's first player connects to the first address, and their opponent to the second.
    pub async fn open(bots: [SocketAddr; 2], games: &[[i64; 2]]) -> Result<Self> {
        let (report, arrivals) = mpsc::unbounded_channel();
        let open = async |(game, &players): (usize, &[i64; 2])| {
            let pair = Pair::open(bots, players).await?;
            let ((order, orders), report) = (mpsc::unbounded_channel(), report.clone());
            tokio::spawn(async move {
                if let Err(error) = pair.run(game, orders, &report).await {
                    let _ = report.send(Err(error));
                }
            });
            anyhow::Ok(order)
        };
        let opening = stream::iter(games.iter().enumerate()).map(&open);
        Ok(Self {
            orders: opening.buffered(OPENING).try_collect().await?,
            is_playable: vec![true; games.len()],
            arrivals,
        })
    }
}

impl Path for Sockets {
    fn playable(&self) -> Vec<usize> {
        (0..self.orders.len())
            .filter(|&game| self.is_playable[game])
            .collect()
    }

    fn make_move(&mut self, game: usize) {
        // A pair that has failed has reported why.
        let _ = self.orders[game].send(());
    }

    async fn arrival(&mut self) -> Result<Arrival> {
        let arrival = tokio::time::timeout(REPLY_TIMEOUT, self.arrivals.recv()).await;
        let arrival = arrival.ok().flatten().context("a move has not arrived")??;
        self.is_playable[arrival.game] = arrival.is_playable;
        Ok(arrival)
    }
}
