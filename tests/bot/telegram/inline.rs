//! Inline mode: games in chats that the bot is not in.

use damka::rules::Variant;
use fastrand::Rng;

use super::fake::{Chat, Posted, Refusal, Telegram, Trouble};
use super::table::Table;
use super::{finish, people, start};

async fn game_elsewhere(telegram: &Telegram, variant: Variant) -> Table {
    let [anna, boris, _] = people();
    let results = telegram.search(&anna, &format!("{variant} white")).await;
    assert_eq!(results.len(), 1);
    let offer = telegram.choose(&results[0]);
    assert_eq!(telegram.press(&boris, &offer, "Accept").await, "");
    let board = telegram
        .shown(offer.chat, "board", |board| board.game().is_some())
        .await;
    Table::at(telegram, board, [Some(anna), Some(boris)], variant).await
}

fn diagram(board: &Posted) -> Option<&str> {
    let block = board.styled.iter().find(|(kind, _)| kind == "pre");
    block.map(|(_, text)| text.as_str())
}

#[tokio::test]
async fn an_empty_query_offers_each_game_to_that_person_alone() {
    let (telegram, bot) = start(&[]).await;
    let [anna, ..] = &people();
    let results = telegram.search(anna, "").await;
    assert_eq!(results.len(), 3);
    let offer = telegram.choose(&results[0]);
    assert!(offer.text.contains("Anna"));
    assert!(
        telegram
            .press(anna, &offer, "Accept")
            .await
            .contains("your own")
    );
    finish(telegram, bot).await;
}

#[tokio::test]
async fn a_casual_query_offers_and_starts_an_unrated_game() {
    let (telegram, bot) = start(&[]).await;
    let [anna, boris, _] = &people();
    let results = telegram.search(anna, "russian casual").await;
    assert_eq!(results[0]["title"], "Russian draughts · unrated");
    let offer = telegram.choose(&results[0]);
    telegram.press(boris, &offer, "Accept").await;
    let is_board = |message: &Posted| message.game().is_some();
    let board = telegram.shown(offer.chat, "board", is_board).await;
    assert!(board.text.contains("Russian draughts · unrated"));
    finish(telegram, bot).await;
}

#[tokio::test]
async fn with_no_storage_chat_a_whole_game_is_played_on_a_text_board() {
    let (telegram, bot) = start(&[]).await;
    let [anna, boris, clara] = &people();
    let mut table = game_elsewhere(&telegram, Variant::Russian).await;
    assert_eq!(diagram(&table.board).unwrap().matches("(w)").count(), 12);
    assert!(
        telegram
            .press(clara, &table.board, "c3-d4")
            .await
            .contains("not playing")
    );
    table.play(1000, &mut Rng::with_seed(2)).await;
    assert!(table.board.is_over() && table.board.file.is_none());

    for who in [anna, boris] {
        let board = telegram.shown(table.chat, "board", |_| true).await;
        assert_eq!(telegram.press(who, &board, "Rematch").await, "");
        telegram
            .shown(table.chat, "change", |next| *next != board)
            .await;
    }
    let rematch = telegram
        .shown(table.chat, "rematch", |next| !next.is_over())
        .await;
    assert_eq!(telegram.press(boris, &rematch, "c3-d4").await, "");
    finish(telegram, bot).await;
}

#[tokio::test]
async fn a_storage_chat_gives_pictures_and_the_game_outlives_its_loss() {
    let storage = Chat::supergroup(9);
    let (telegram, bot) = start(&[&format!("--telegram-storage-chat={}", storage.id)]).await;
    telegram.found(storage);
    let rng = &mut Rng::with_seed(3);
    let mut table = game_elsewhere(&telegram, Variant::International).await;
    table.play(2, rng).await;
    assert!(table.board.file.is_some() && diagram(&table.board).is_none());
    assert_eq!(
        telegram.messages(storage).len(),
        4,
        "a placeholder and three boards"
    );

    game_elsewhere(&telegram, Variant::International).await;
    assert_eq!(
        telegram.messages(storage).len(),
        4,
        "a known picture is not sent again"
    );

    let kicked = Refusal::new(403, "Forbidden: bot was kicked from the channel chat");
    telegram.change(|world| world.closed.insert(storage.id, kicked));
    table.tap(table.pick(rng)).await;
    table.see(1).await;
    assert!(diagram(&table.board).is_some());
    finish(telegram, bot).await;
}

#[tokio::test]
async fn storage_chats_take_turns_within_their_budgets() {
    let chats = [8, 9].map(Chat::supergroup);
    let storage = format!("--telegram-storage-chat={}, {}", chats[0].id, chats[1].id);
    let (telegram, bot) = start(&[&storage, "--rate-limits=on"]).await;
    chats.iter().for_each(|&chat| telegram.found(chat));
    let mut table = game_elsewhere(&telegram, Variant::Russian).await;
    table.play(2, &mut Rng::with_seed(4)).await;
    assert!(table.board.file.is_some());
    let calls = telegram.world().calls.clone();
    for chat in chats {
        let uploads: Vec<_> = calls
            .iter()
            .filter(|call| call.chat == Some(chat.id))
            // The placeholder, which is sent once, is outside the budget.
            .skip(usize::from(chat == chats[0]))
            .collect();
        let spaced = uploads
            .windows(2)
            .all(|pair| (pair[1].at - pair[0].at).as_secs() >= 2);
        assert!(spaced, "{uploads:?}");
    }
    finish(telegram, bot).await;
}

#[tokio::test]
async fn a_board_that_would_wait_long_for_its_picture_goes_as_text() {
    let [.., operator] = &people();
    let storage = format!("--telegram-storage-chat={}", operator.id);
    let slow = "--telegram-private-sends-per-minute=1";
    let (telegram, bot) = start(&[&storage, slow, "--rate-limits=on"]).await;
    telegram.found(operator.chat());
    let mut table = game_elsewhere(&telegram, Variant::Russian).await;
    assert!(table.board.file.is_some() && diagram(&table.board).is_none());
    // Playing also checks that the old position's picture is gone.
    table.play(1, &mut Rng::with_seed(5)).await;
    assert!(diagram(&table.board).is_some());
    finish(telegram, bot).await;
}

#[tokio::test]
async fn a_busy_storage_chat_leaves_no_old_picture_even_after_a_restart() {
    let storage = Chat::channel(9);
    let (telegram, mut bot) = start(&[&format!("--telegram-storage-chat={}", storage.id)]).await;
    telegram.found(storage);
    let rng = &mut Rng::with_seed(6);
    let mut table = game_elsewhere(&telegram, Variant::Russian).await;
    bot.stop().await;
    bot.resume().await;
    let mut busy = Some(Trouble::Refuse(Refusal::retry_after(1)));
    telegram.sabotage(move |call| busy.take_if(|_| call.method == "sendphoto"));
    // Playing checks that the old position's picture is gone.
    table.play(1, rng).await;

    let busy = Trouble::Refuse(Refusal::retry_after(30));
    telegram.sabotage(move |call| (call.method == "sendphoto").then(|| busy.clone()));
    table.play(1, rng).await;
    assert!(diagram(&table.board).is_some());
    finish(telegram, bot).await;
}

#[tokio::test]
async fn a_game_outlives_an_edit_that_telegram_refuses_once() {
    let (telegram, bot) = start(&[]).await;
    let mut table = game_elsewhere(&telegram, Variant::Russian).await;
    let mut refusal = Some(Refusal::new(400, "Bad Request: MESSAGE_ID_INVALID"));
    telegram.sabotage(move |call| refusal.take_if(|_| call.is_send()).map(Trouble::Refuse));
    table.play(2, &mut Rng::with_seed(7)).await;
    assert!(telegram.world().calls.iter().any(|call| call.status == 400));
    finish(telegram, bot).await;
}
