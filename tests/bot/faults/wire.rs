//! A TCP relay on loopback that a test can cut.

use std::net::SocketAddr;

use tokio::io::copy_bidirectional;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;

pub struct Wire {
    pub address: SocketAddr,
    is_cut: watch::Sender<bool>,
}

impl Wire {
    pub async fn to(server: String) -> Self {
        let socket = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (address, is_cut) = (socket.local_addr().unwrap(), watch::Sender::new(false));
        let state = is_cut.subscribe();
        tokio::spawn(async move {
            while let Ok((client, _)) = socket.accept().await {
                let (mut state, relay) = (state.clone(), relay(client, server.clone()));
                tokio::spawn(async move {
                    tokio::select! {
                        biased;
                        _ = state.wait_for(|&is_cut| is_cut) => {}
                        _ = relay => {}
                    }
                });
            }
        });
        Self { address, is_cut }
    }

    /// Breaks every connection, and each new one.
    pub fn cut(&self) {
        self.is_cut.send_replace(true);
    }

    pub fn mend(&self) {
        self.is_cut.send_replace(false);
    }
}

async fn relay(mut client: TcpStream, server: String) -> std::io::Result<()> {
    let mut server = TcpStream::connect(server).await?;
    client.set_nodelay(true)?;
    server.set_nodelay(true)?;
    copy_bidirectional(&mut client, &mut server).await.map(drop)
}
