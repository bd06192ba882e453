//! The HTTP server. Unlike `axum::serve`, it closes a connection that stalls, so that idle clients
//! cannot use up the process's file descriptors.

use std::io;
use std::time::Duration;

use axum::Router;
use axum::body::{Body, HttpBody};
use axum::extract::Request;
use axum::middleware::map_request;
use axum::serve::Listener;
use futures_util::{StreamExt, stream};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;
use tokio::time::{Instant, timeout, timeout_at};
use tokio_io_timeout::TimeoutWriter;
use tokio_rustls::TlsAcceptor;
use tokio_util::sync::CancellationToken;

/// None of these limits how long a response or a WebSocket lasts.
#[derive(Clone, Copy)]
pub(super) struct Timeouts {
    /// For a TLS handshake, and for all of a request's headers, counted from the connection or from the last response.
    headers: Duration,
    /// For all of a request's body, however steadily it trickles in.
    body: Duration,
    /// For a write that makes no progress, because the client does not read.
    write: Duration,
}

impl Default for Timeouts {
    fn default() -> Self {
        Self {
            headers: Duration::from_secs(20),
            body: Duration::from_mins(1),
            write: Duration::from_secs(30),
        }
    }
}

/// Serves until `stop`, and then finishes the requests under way.
pub(super) async fn serve(
    mut listener: TcpListener,
    tls: Option<TlsAcceptor>,
    routes: Router,
    timeouts: Timeouts,
    stop: CancellationToken,
) {
    let limit_body = move |request: Request| async move {
        request.map(|body| with_deadline(body, Instant::now() + timeouts.body))
    };
    let routes = routes.layer(map_request(limit_body));
    let mut connections = JoinSet::new();
    loop {
        tokio::select! {
            () = stop.cancelled() => break,
            Some(_) = connections.join_next() => {}
            // This `accept` waits out an error, such as a lack of file descriptors.
            (socket, _) = Listener::accept(&mut listener) => {
                connections.spawn(accept(socket, tls.clone(), routes.clone(), timeouts, stop.clone()));
            }
        }
    }
    drop(listener);
    while connections.join_next().await.is_some() {}
}

async fn accept(
    socket: TcpStream,
    tls: Option<TlsAcceptor>,
    routes: Router,
    timeouts: Timeouts,
    stop: CancellationToken,
) {
    // A move is a few bytes, which Nagle's algorithm would hold back.
    drop(socket.set_nodelay(true));
    let mut socket = TimeoutWriter::new(socket);
    socket.set_timeout(Some(timeouts.write));
    let socket = Box::pin(socket);
    let Some(tls) = tls else {
        return serve_connection(socket, routes, timeouts, stop).await;
    };
    // Boxed, so that a connection without TLS does not carry the room for its state.
    let handshake = Box::pin(timeout(timeouts.headers, tls.accept(socket)));
    if let Some(Ok(Ok(socket))) = stop.run_until_cancelled(handshake).await {
        serve_connection(Box::new(socket), routes, timeouts, stop).await;
    }
}

async fn serve_connection(
    socket: impl AsyncRead + AsyncWrite + Send + Unpin + 'static,
    routes: Router,
    timeouts: Timeouts,
    stop: CancellationToken,
) {
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(timeouts.headers)
        .serve_connection(TokioIo::new(socket), TowerToHyperService::new(routes))
        .with_upgrades();
    let mut connection = std::pin::pin!(connection);
    if stop.run_until_cancelled(&mut connection).await.is_none() {
        connection.as_mut().graceful_shutdown();
        drop(connection.await);
    }
}

/// The same body, which fails if it has not all arrived by the deadline.
fn with_deadline(body: Body, deadline: Instant) -> Body {
    if body.is_end_stream() {
        return body;
    }
    let chunks = stream::try_unfold(body.into_data_stream(), move |mut chunks| async move {
        let chunk = timeout_at(deadline, chunks.next()).await?;
        let chunk = chunk.transpose().map_err(io::Error::other)?;
        io::Result::Ok(chunk.map(|chunk| (chunk, chunks)))
    });
    Body::from_stream(chunks)
}

#[cfg(test)]
mod tests {
    use std::convert::Infallible;
    use std::net::SocketAddr;

    use axum::body::Bytes;
    use axum::extract::WebSocketUpgrade;
    use axum::routing::{get, post};
    use futures_util::SinkExt;
    use tokio::io::{AsyncReadExt, AsyncWriteExt};
    use tokio::sync::Notify;
    use tokio_websockets::{ClientBuilder, Message};

    use super::*;

    const SHORT: Duration = Duration::from_millis(300);

    async fn start(routes: Router) -> SocketAddr {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let timeouts = Timeouts {
            headers: SHORT,
            body: SHORT,
            write: SHORT,
        };
        let routes = routes.route("/echo", post(async |body: Bytes| body));
        tokio::spawn(serve(
            listener,
            None,
            routes,
            timeouts,
            CancellationToken::new(),
        ));
        address
    }

    /// The limit only ends a test that has already failed.
    async fn soon<T>(outcome: impl Future<Output = T>) -> T {
        let outcome = tokio::time::timeout(Duration::from_secs(30), outcome).await;
        outcome.expect("the wait ends")
    }

    async fn send(address: SocketAddr, text: &str) -> TcpStream {
        let mut client = TcpStream::connect(address).await.unwrap();
        client.write_all(text.as_bytes()).await.unwrap();
        client
    }

    async fn until_closed(mut client: TcpStream) -> String {
        let mut answer = String::new();
        soon(client.read_to_string(&mut answer)).await.unwrap();
        answer
    }

    #[tokio::test]
    async fn a_connection_that_falls_silent_is_closed_at_any_stage() {
        let address = start(Router::new()).await;
        let head = "POST /echo HTTP/1.1\r\nHost: a\r\nContent-Length: 4\r\n\r\n";
        for unfinished in ["", &head[..25], &format!("{head}ha")] {
            let answer = until_closed(send(address, unfinished).await).await;
            assert!(!answer.contains("200 OK"), "{answer}");
        }
        let kept_alive = until_closed(send(address, &format!("{head}half")).await).await;
        assert!(kept_alive.contains("200 OK") && kept_alive.ends_with("half"));
    }

    #[tokio::test]
    async fn a_trickle_of_headers_or_of_a_body_is_cut_off() {
        let address = start(Router::new()).await;
        for start in [
            "POST /echo HTTP/1.1\r\nHost: ",
            "POST /echo HTTP/1.1\r\nHost: a\r\nContent-Length: 100000\r\n\r\n",
        ] {
            let mut client = send(address, start).await;
            soon(async {
                while client.write_all(b"a").await.is_ok() {
                    tokio::time::sleep(SHORT / 10).await;
                }
            })
            .await;
        }
    }

    #[tokio::test]
    async fn a_response_that_is_never_read_is_dropped() {
        let dropped = CancellationToken::new();
        let on_drop = dropped.clone();
        let endless = async move || {
            let guard = on_drop.drop_guard();
            Body::from_stream(stream::repeat_with(move || {
                let _held = &guard;
                Ok::<_, Infallible>(Bytes::from_static(&[0; 16_384]))
            }))
        };
        let address = start(Router::new().route("/", get(endless))).await;
        let _client = send(address, "GET / HTTP/1.1\r\nHost: a\r\n\r\n").await;
        soon(dropped.cancelled()).await;
    }

    #[tokio::test]
    async fn a_quiet_websocket_and_a_quiet_feed_outlive_idle_connections() {
        static NEWS: Notify = Notify::const_new();
        let feed = async || {
            let news = NEWS.notified();
            Body::from_stream(stream::once(async {
                news.await;
                Ok::<_, Infallible>("news")
            }))
        };
        let echo = async |upgrade: WebSocketUpgrade| {
            upgrade.on_upgrade(async |mut socket| {
                let message = socket.recv().await.unwrap().unwrap();
                socket.send(message).await.unwrap();
            })
        };
        let routes = Router::new().route("/feed", get(feed));
        let address = start(routes.route("/socket", get(echo))).await;
        let feed = send(address, "GET /feed HTTP/1.1\r\nHost: a\r\n\r\n").await;
        let uri = format!("ws://{address}/socket");
        let client = ClientBuilder::new().uri(&uri).unwrap();
        let (mut socket, _) = client.connect().await.unwrap();

        for _ in 0..2 {
            until_closed(send(address, "").await).await;
        }
        NEWS.notify_one();
        assert!(until_closed(feed).await.contains("news"));
        socket.send(Message::text("ping")).await.unwrap();
        let echoed = soon(socket.next()).await.unwrap().unwrap();
        assert_eq!(echoed.as_text(), Some("ping"));
    }
}
