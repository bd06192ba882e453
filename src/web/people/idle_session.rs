//! A socket that is open on no subject, and only passes on what concerns its person.

use crate::web::socket::connection::{Connection, Input};
use crate::web::socket::error::Result;

pub(in crate::web) async fn run(socket: &mut Connection) -> Result<()> {
    loop {
        match socket.next().await? {
            Input::PingDue => socket.ping(None).await?,
            Input::News => socket.send_news().await?,
            // A request was sent before the page learned that what it showed had closed.
            _ => {}
        }
    }
}
