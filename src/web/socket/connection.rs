//! One WebSocket: its time-outs, its rate limit, its lag, and the news of its person.

use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket};
use governor::DefaultDirectRateLimiter;
use serde::de::DeserializeOwned;
use tokio::time::{Instant, timeout, timeout_at};

use super::error::{Close, Result};
use super::protocol::{Action, AnalysisRequest, Clocks, Event, Hello, Request};
use crate::game::{MOST_LAG, Subject};
use crate::model::{PersonalEvent, Topic};
use crate::service::people::stream::Stream;

const HELLO_TIMEOUT: Duration = Duration::from_secs(5);
const SEND_TIMEOUT: Duration = Duration::from_secs(5);
const PING_INTERVAL: Duration = Duration::from_secs(5);
const PONG_TIMEOUT: Duration = Duration::from_secs(7);

pub(in crate::web) struct Connection {
    socket: WebSocket,
    rate: Option<DefaultDirectRateLimiter>,
    ping: Ping,
    round_trip: Option<Duration>,
    news: Option<News>,
}

/// A person's stream, less the moves and offers of the game that the socket shows anyway.
struct News {
    stream: Stream,
    shown: Option<Subject>,
}

impl News {
    async fn next(news: &mut Option<Self>) {
        let Some(news) = news else {
            return std::future::pending().await;
        };
        let is_shown = |event: PersonalEvent| {
            Some(event.subject) == news.shown && matches!(event.topic, Topic::Turn | Topic::Offer)
        };
        while news.stream.next().await.is_some_and(is_shown) {}
    }
}

#[derive(Clone, Copy)]
enum Ping {
    DueAt(Instant),
    SentAt(Instant),
}

/// What a session has to answer.
pub(in crate::web) enum Input {
    PingDue,
    /// The last ping has been answered, so all that the page sent before it has been read.
    Pong,
    /// Something concerns the person, or may have.
    News,
    Act {
        revision: u32,
        action: Action,
    },
    Analyse(AnalysisRequest),
}

impl Connection {
    pub(in crate::web) fn new(socket: WebSocket, rate: Option<DefaultDirectRateLimiter>) -> Self {
        Self {
            socket,
            rate,
            ping: Ping::DueAt(Instant::now()),
            round_trip: None,
            news: None,
        }
    }

    /// From now on, [`Self::next`] also gives what concerns the person.
    pub(in crate::web) fn follow(&mut self, stream: Stream, shown: Option<Subject>) {
        self.news = Some(News { stream, shown });
    }

    /// Tells the page to ask for the person's agenda again.
    pub(in crate::web) async fn send_news(&mut self) -> Result<()> {
        self.send(Event::News.encode()).await
    }

    pub(in crate::web) async fn hello(&mut self) -> Result<Hello> {
        let hello = timeout(HELLO_TIMEOUT, read(&mut self.socket, &self.rate)).await;
        hello.map_err(|_| Close::Silent)?
    }

    /// Cancel-safe: no message is lost if the future is dropped.
    pub(in crate::web) async fn next(&mut self) -> Result<Input> {
        loop {
            let deadline = match self.ping {
                Ping::DueAt(due) => due,
                Ping::SentAt(sent) => sent + PONG_TIMEOUT,
            };
            let request = tokio::select! {
                biased;
                request = timeout_at(deadline, read(&mut self.socket, &self.rate)) => request,
                () = News::next(&mut self.news) => return Ok(Input::News),
            };
            match (request, self.ping) {
                (Err(_), Ping::DueAt(_)) => return Ok(Input::PingDue),
                (Err(_), Ping::SentAt(_)) => return Err(Close::Silent),
                (Ok(request), _) => match request? {
                    Request::Pong if self.ponged() => return Ok(Input::Pong),
                    Request::Pong => {}
                    Request::Analyse(request) => return Ok(Input::Analyse(request)),
                    Request::Act { revision, action } => {
                        return Ok(Input::Act { revision, action });
                    }
                },
            }
        }
    }

    /// Pings with an ordinary message. The page needs to know that the connection is alive, and a
    /// browser hides WebSocket pings from scripts.
    pub(in crate::web) async fn ping(&mut self, clocks: Option<Clocks>) -> Result<()> {
        self.ping = Ping::SentAt(Instant::now());
        self.send(Event::Ping { clocks }.encode()).await
    }

    /// Brings the next ping forward, unless one is on its way.
    pub(in crate::web) fn ping_within(&mut self, span: Duration) {
        if let Ping::DueAt(due) = &mut self.ping {
            *due = (*due).min(Instant::now() + span);
        }
    }

    /// Records the round trip. False if no ping was waiting for an answer.
    fn ponged(&mut self) -> bool {
        let Ping::SentAt(sent) = self.ping else {
            return false;
        };
        self.round_trip = Some(smoothed(self.round_trip, sent.elapsed()));
        self.ping = Ping::DueAt(sent + PING_INTERVAL);
        true
    }

    /// The time that a position takes to get to the page, and a move to come back.
    pub(in crate::web) fn lag(&self) -> Duration {
        self.round_trip.unwrap_or_default()
    }

    pub(in crate::web) async fn send(&mut self, text: Utf8Bytes) -> Result<()> {
        let sent = timeout(SEND_TIMEOUT, self.socket.send(Message::Text(text))).await;
        sent.map_err(|_| Close::Silent)?.map_err(|_| Close::Gone)
    }

    pub(in crate::web) async fn close(&mut self, why: Close) {
        let frame = CloseFrame {
            code: why as u16,
            reason: Utf8Bytes::from_static(why.into()),
        };
        let _ = timeout(SEND_TIMEOUT, self.socket.send(Message::Close(Some(frame)))).await;
    }
}

async fn read<T: DeserializeOwned>(
    socket: &mut WebSocket,
    rate: &Option<DefaultDirectRateLimiter>,
) -> Result<T> {
    loop {
        let message = socket.recv().await.ok_or(Close::Gone)?;
        if rate.as_ref().is_some_and(|rate| rate.check().is_err()) {
            return Err(Close::TooFast);
        }
        match message {
            Ok(Message::Text(text)) => {
                return serde_json::from_str(&text).map_err(|_| Close::Malformed);
            }
            Ok(Message::Ping(_) | Message::Pong(_)) => {}
            Ok(Message::Close(_)) => return Err(Close::Gone),
            Ok(Message::Binary(_)) | Err(_) => return Err(Close::Malformed),
        }
    }
}

/// A moving average, so that one slow answer does not earn lag credit for many moves.
fn smoothed(average: Option<Duration>, sample: Duration) -> Duration {
    let sample = sample.min(MOST_LAG);
    average.map_or(sample, |average| (average * 3 + sample) / 4)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lag_follows_the_round_trips_and_never_passes_its_cap() {
        let millis = Duration::from_millis;
        assert_eq!(smoothed(None, millis(80)), millis(80));
        assert_eq!(smoothed(Some(millis(80)), millis(160)), millis(100));
        assert_eq!(smoothed(None, millis(6000)), MOST_LAG);
        assert_eq!(smoothed(Some(MOST_LAG), millis(6000)), MOST_LAG);
    }
}
