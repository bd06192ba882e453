//! Tournaments and clubs as they were stored when a tournament was one JSON document.

use sqlx::{AnyConnection, AssertSqlSafe, Connection};

use super::*;
use crate::game::{Ending, Id, Zone};
use crate::store::database::open::MIGRATIONS;
use crate::tournament::{Phase, Score};

/// A Telegram group (club 21) and a Discord channel (club 22) have each had a casual game. The
/// channel also has a running arena, with a game won, a forfeit, an early draw and a running game.
fn rows() -> String {
    let entrant = |player| {
        format!(
            r#"{{"player":{player},"rating":1500,"withdrawn":false,"reachable":true,"free_since":7}}"#
        )
    };
    let (anna, boris) = (entrant(1), entrant(2));
    let mut rows = format!(
        r#"INSERT INTO players (id, platform, account, name, settings)
               VALUES (1, 'discord', 'a', 'Anna', '{{}}'), (2, 'discord', 'b', 'Boris', '{{}}');
           INSERT INTO chats (id, platform, address, kind, language)
               VALUES (11, 'telegram', '-1', 'group', 'en'), (12, 'discord', '2', 'group', 'en');
           INSERT INTO clubs (id, server, settings) VALUES (21, NULL, '{{"utc_offset":330}}'), (22, '9', '{{}}');
           INSERT INTO club_chats VALUES (11, 21), (12, 22);
           INSERT INTO club_games VALUES (22, 41), (22, 42), (22, 43), (22, 44);
           INSERT INTO posts (id, chat, subject, card, wanted) VALUES (1, 11, 45, '"stripped"', 1),
               (2, 12, 46, '"stripped"', 1), (3, 12, 31, '{{"tournament":31}}', 1),
               (4, 12, NULL, '{{"tournament_pdn":31}}', 1);
           INSERT INTO tournaments VALUES (31, 1, 'CODE', 5,
               '{{"format":"arena","variant":"russian","clock":{{"live":{{"minutes":5,"increment":3}}}},"length":null,"starts_at":5,"is_balloted":false}}',
               '{{"phase":"running","entrants":[{anna},{boris}],"pairings":[
                   {{"round":1,"first":0,"second":1,"game":41,"score":{{"points":[2,0],"played":true}}}},
                   {{"round":2,"first":1,"second":0,"game":42,"score":{{"points":[0,2],"played":false}}}},
                   {{"round":3,"first":1,"second":0,"game":43,"score":{{"points":[1,1],"played":false}}}},
                   {{"round":4,"first":1,"second":0,"game":44,"score":null}}],
                 "round":4,"rounds":0,"ends_at":3600005,"due":3600005}}', 3600005);"#
    );
    let start = crate::notation::write_fen(&Variant::Russian.start());
    let resigned = r#"{"ending":{"resigned":"black"}}"#;
    for (id, white, result, state) in [
        (41, 1, "'white'", resigned),
        (42, 2, "'aborted'", r#"{"ending":"aborted"}"#),
        (43, 2, "'aborted'", r#"{"ending":"aborted"}"#),
        (44, 2, "NULL", "{}"),
        (45, 1, "'white'", resigned),
        (46, 1, "'white'", resigned),
    ] {
        rows += &format!(
            "INSERT INTO games (id, variant, start, moves, white, black, revision, state, result)
             VALUES ({id}, 'russian', '{start}', '', {white}, 3 - {white}, 0, '{state}', {result});"
        );
    }
    rows
}

async fn upgraded(database: &Database) -> Store {
    sqlx::any::install_default_drivers();
    sqlx::Any::create_database(&database.url).await.unwrap();
    let mut old = AnyConnection::connect(&database.url).await.unwrap();
    MIGRATIONS
        .run_direct(Some(12), &mut old, false)
        .await
        .unwrap();
    sqlx::raw_sql(AssertSqlSafe(rows()))
        .execute(&mut old)
        .await
        .unwrap();
    old.close().await.unwrap();
    database.open().await
}

#[tokio::test]
async fn a_running_arena_keeps_its_table_and_its_games_get_the_tables_results() {
    let database = Database::new();
    let store = upgraded(&database).await;
    let (mut tx, id) = (store.begin().await.unwrap(), Id::new(31));
    let stored = tx.tournaments().lock(id).await.unwrap().unwrap();
    assert_eq!(
        (stored.state.phase, stored.state.pairings_made),
        (Phase::Running, 4)
    );
    assert_eq!(tx.tournaments().club(id).await.unwrap(), Some(Id::new(22)));
    for (game, ending) in [
        (42, Ending::Forfeited(Side::White)),
        (43, Ending::DrawAgreed),
    ] {
        let game = tx.games().get(Id::new(game)).await.unwrap().unwrap();
        assert_eq!(game.state.ending, Some(ending));
    }

    let mut tournament = stored.clone();
    let index = tournament.pairing_of(Id::new(44)).unwrap();
    let boris_wins = Score {
        points: [2, 0],
        played: true,
    };
    tournament.record(index, boris_wins, None, tx.wall_clock());
    tx.tournaments().save(&tournament, &stored).await.unwrap();
    let entrants = tx.entrants().all(id).await.unwrap();
    let totals: Vec<_> = entrants
        .iter()
        .map(|one| (one.points, one.form.wins))
        .collect();
    assert_eq!(totals, [(5, 2), (3, 1)]);
    assert_eq!(
        tx.pairings().sonneborn_berger(id, 2, 0).await.unwrap(),
        [15, 15]
    );

    let waiting = sqlx::query_scalar::<_, String>("SELECT card FROM posts WHERE id = 4");
    let waiting = waiting.fetch_one(tx.db()).await.unwrap();
    assert_eq!(waiting, r#"{"tournament_pdn":[31,{"index":0,"count":1}]}"#);
}

#[tokio::test]
async fn a_channels_old_games_are_hidden_until_it_is_seen_to_be_public() {
    let database = Database::new();
    let store = upgraded(&database).await;
    let mut tx = store.begin().await.unwrap();
    let (group, server) = (Id::new(21), Id::new(22));
    assert_eq!(
        tx.clubs().lock(group).await.unwrap().settings.zone,
        Zone::Fixed(330)
    );
    assert_eq!(tx.places().page(group, 0, 9).await.unwrap(), [Id::new(45)]);
    assert_eq!(tx.places().page(server, 0, 9).await.unwrap(), []);
    assert_eq!(tx.places().finished(server, 0..9).await.unwrap(), []);
    assert!(
        !tx.places()
            .has_finished(server, Some(Id::new(46)))
            .await
            .unwrap()
    );

    tx.clubs().set_public(Id::new(12), true).await.unwrap();
    let games = tx.places().page(server, 0, 9).await.unwrap();
    assert_eq!(games, [46, 44, 43, 42, 41].map(Id::new));
}
