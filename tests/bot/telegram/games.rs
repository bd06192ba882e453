//! Whole games, through the real client.

use damka::rules::Variant;
use fastrand::Rng;

use super::fake::{Chat, Posted};
use super::table::Table;
use super::{finish, people, start};

async fn whole_games_with_a_restart(variant: Variant) {
    let (telegram, mut bot) = start(&[]).await;
    let [anna, boris, clara] = &people();
    let rng = &mut Rng::with_seed(5);
    let mut tables = [
        Table::between(&telegram, Chat::supergroup(1), [anna, boris], variant).await,
        Table::against_bot(&telegram, clara.chat(), clara, variant).await,
    ];
    for table in &mut tables {
        table.play(5, rng).await;
    }
    bot.stop().await;
    for table in &mut tables {
        table.tap(table.pick(rng)).await;
    }
    bot.resume().await;
    for table in &mut tables {
        table.see(1).await;
        table.play(1000, rng).await;
        assert!(table.line.verdict().is_some(), "{}", table.board.text);
        let messages = telegram.messages(table.chat);
        let boards = messages.iter().filter(|message| message.file.is_some());
        assert_eq!(boards.count(), 1, "taps edit the board in place");
        table.compare_records().await;
    }
    finish(telegram, bot).await;
}

#[tokio::test]
async fn russian_games_are_played_out_across_a_restart() {
    whole_games_with_a_restart(Variant::Russian).await;
}

#[tokio::test]
async fn english_games_are_played_out_across_a_restart() {
    whole_games_with_a_restart(Variant::English).await;
}

#[tokio::test]
async fn international_games_are_played_out_across_a_restart() {
    whole_games_with_a_restart(Variant::International).await;
}

#[tokio::test]
async fn a_deep_link_seats_two_friends_in_their_own_chats() {
    let (telegram, bot) = start(&[]).await;
    let [anna, boris, _] = &people();
    let invitation = telegram.ask(anna.chat(), anna, "/challenge white").await;
    let link = |word: &str| {
        word.strip_prefix("https://t.me/damka_bot?start=")
            .map(str::to_owned)
    };
    let payload = invitation.text.split_whitespace().find_map(link).unwrap();
    assert!(payload.len() <= 64 && payload.bytes().all(|byte| byte.is_ascii_alphanumeric()));

    telegram.say(boris.chat(), boris, &format!("/start {payload}"));
    let hers = telegram
        .shown(anna.chat(), "her board", |board| board.game().is_some())
        .await;
    telegram.press(anna, &hers, "c3-d4").await;
    let may_reply = |board: &Posted| board.labels().any(|label| label == "1 ↗");
    let his = telegram.shown(boris.chat(), "his turn", may_reply).await;
    assert!(his.text.contains("c3-d4"));
    finish(telegram, bot).await;
}

#[tokio::test]
async fn the_tap_grid_takes_a_piece_and_then_its_square() {
    let (telegram, bot) = start(&[]).await;
    let [anna, ..] = &people();
    let mut menu = telegram.ask(anna.chat(), anna, "/settings").await;
    for label in ["Keyboard", "Grid"] {
        telegram.press(anna, &menu, label).await;
        menu = telegram
            .shown(anna.chat(), "next menu", |next| *next != menu)
            .await;
    }
    let grid = telegram
        .ask(anna.chat(), anna, "/play russian 1 white")
        .await;
    assert!(grid.buttons[..8].iter().all(|row| row.len() == 8));

    let [c3, b4, d4, light] = [(5, 2), (4, 1), (4, 3), (4, 2)];
    let cell = |board: &Posted, (row, file): (usize, usize)| board.buttons[row][file].clone();
    let refused = telegram.tap(anna, &grid, &cell(&grid, light).data);
    assert!(telegram.answer(&refused).await["text"].is_string());
    telegram.tap(anna, &grid, &cell(&grid, c3).data);
    let picked = telegram
        .shown(anna.chat(), "picked piece", |next| {
            next.id == grid.id && *next != grid
        })
        .await;
    assert_eq!([b4, d4].map(|to| cell(&picked, to).label), ["🟢", "🟢"]);
    telegram.tap(anna, &picked, &cell(&picked, d4).data);
    telegram
        .shown(anna.chat(), "move", |next| next.text.contains("1. c3-d4"))
        .await;

    let large = telegram
        .ask(anna.chat(), anna, "/play international 1 white")
        .await;
    assert!(
        large.labels().any(|label| label == "32-28"),
        "a hundred squares do not fit"
    );
    finish(telegram, bot).await;
}
