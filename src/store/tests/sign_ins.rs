//! The live board's rows, as the last release without sign-ins wrote them.

use sqlx::{AnyConnection, Connection};

use super::*;
use crate::game::{Id, Moment};
use crate::store::database::open::MIGRATIONS;

const BEFORE_SIGN_INS: i64 = 12;

#[tokio::test]
async fn an_upgrade_keeps_set_up_positions_and_knows_when_players_were_cut_off() {
    let database = Database::new();
    sqlx::any::install_default_drivers();
    sqlx::Any::create_database(&database.url).await.unwrap();
    let mut released = AnyConnection::connect(&database.url).await.unwrap();
    let migrated = MIGRATIONS.run_direct(Some(BEFORE_SIGN_INS), &mut released, false);
    migrated.await.unwrap();
    let rows = r#"
        INSERT INTO uptime VALUES (1, 9000, 2000);
        INSERT INTO presence VALUES (5, 1, 3);
        INSERT INTO presence_leases VALUES (3, 19000);
        INSERT INTO analyses VALUES
            (1, 1, 'a', 'russian', 'B:WKe1:Bd4', '[FEN "B:WKe1:Bd4"] *',
             '{"cursor":[],"revision":0,"bottom":"black","on_live_board":false}', 0, 1),
            (2, 1, 'b', 'russian', 'c3-d4', '1. c3-d4 *',
             '{"cursor":[],"revision":0,"bottom":"white","on_live_board":false}', 0, 2);"#;
    sqlx::raw_sql(rows).execute(&mut released).await.unwrap();
    released.close().await.unwrap();

    let mut tx = database.open().await.read().await.unwrap();
    for (id, is_kept) in [(1, true), (2, false)] {
        let analysis = tx.analyses().get(Id::new(id)).await.unwrap().unwrap();
        assert_eq!(analysis.is_edited, is_kept, "{}", analysis.title);
    }
    let (game, player) = (Id::new(5), Id::new(1));
    let servers = tx.presence().servers(Attendance { game, player }).await;
    assert_eq!(servers.unwrap()[0].alive_at, Moment(7000));
}
