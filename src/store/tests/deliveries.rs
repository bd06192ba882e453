use super::*;

const BOARD: Subject = Subject::new(1);

fn sent_as(message: &str) -> Settlement {
    Settlement::Done(Some(message.to_owned()))
}

impl Tx {
    async fn deliver(&mut self, settlement: Settlement) -> OutboxMessage {
        let (due, lease) = self.claim().await;
        let settled = self
            .deliveries()
            .settle(&due, lease, &settlement, unix_millis());
        settled.await.unwrap();
        due.message
    }
}

#[tokio::test]
async fn a_chat_gets_its_posts_in_order_and_one_at_a_time() {
    let database = Database::new();
    let mut tx = database.open().await.begin().await.unwrap();
    let chat = tx.somewhere("-1", None).await;
    tx.post(&chat, None, "first").await;
    tx.post(&chat, None, "second").await;
    assert_eq!(tx.outbox().count_unsent(chat.id).await.unwrap(), 2);

    let (due, lease) = tx.claim().await;
    assert_eq!(due.message.spec, "first");
    assert!(tx.due().await.is_empty());
    assert_eq!(
        tx.deliveries()
            .next_due(TELEGRAM, unix_millis(), Priority::LOWEST)
            .await
            .unwrap(),
        None
    );
    tx.deliveries()
        .settle(&due, lease, &sent_as("10"), 0)
        .await
        .unwrap();
    assert_eq!(tx.deliver(sent_as("11")).await.spec, "second");
    assert_eq!(tx.count("posts").await, 0);
}

#[tokio::test]
async fn a_message_may_be_on_screen_from_its_claim_until_its_record() {
    let database = Database::new();
    let mut tx = database.open().await.begin().await.unwrap();
    let chat = tx.somewhere("-1", None).await;
    let sending = async |tx: &mut Tx| tx.outbox().subjects_being_sent(chat.id).await.unwrap();
    tx.post(&chat, Some(BOARD), "board").await;
    assert_eq!(sending(&mut tx).await, []);
    let (due, lease) = tx.claim().await;
    assert_eq!(sending(&mut tx).await, [BOARD]);
    let sent = sent_as("10");
    tx.deliveries().settle(&due, lease, &sent, 0).await.unwrap();
    assert_eq!(sending(&mut tx).await, []);
}

#[tokio::test]
async fn a_board_that_changes_on_its_way_is_sent_once_more() {
    let database = Database::new();
    let mut tx = database.open().await.begin().await.unwrap();
    let chat = tx.somewhere("-1", None).await;
    tx.post(&chat, Some(BOARD), "board").await;
    let (due, lease) = tx.claim().await;
    tx.outbox().refresh(BOARD, Duration::ZERO).await.unwrap();
    tx.outbox().refresh(BOARD, Duration::ZERO).await.unwrap();
    tx.deliveries()
        .settle(&due, lease, &sent_as("10"), 0)
        .await
        .unwrap();

    let edited = tx.deliver(Settlement::Done(None)).await;
    assert_eq!(edited.sent_as.unwrap(), "10");
    assert!(tx.due().await.is_empty());
    assert!(tx.outbox().sent_as(chat.id, "10").await.unwrap().is_some());
}

#[tokio::test]
async fn a_board_superseded_on_its_way_is_left_alone_until_the_new_one_is_sent() {
    let database = Database::new();
    let mut tx = database.open().await.begin().await.unwrap();
    let chat = tx.somewhere("-1", None).await;
    tx.post(&chat, Some(BOARD), "old").await;
    let (old, lease) = tx.claim().await;
    tx.post(&chat, Some(BOARD), "new").await;
    let superseded = tx.outbox().supersede(old.message.id, "stripped");
    superseded.await.unwrap();
    tx.deliveries()
        .settle(&old, lease, &sent_as("10"), 0)
        .await
        .unwrap();

    assert_eq!(tx.due().await.len(), 1);
    assert_eq!(tx.deliver(sent_as("11")).await.spec, "new");
    let stripped = tx.deliver(Settlement::Done(None)).await;
    assert_eq!(stripped.spec, "stripped");
    assert_eq!(stripped.sent_as.unwrap(), "10");
}

#[tokio::test]
async fn a_postponed_chat_holds_up_no_other() {
    let database = Database::new();
    let mut tx = database.open().await.begin().await.unwrap();
    for address in ["-1", "-2"] {
        let chat = tx.somewhere(address, None).await;
        tx.post(&chat, None, address).await;
    }
    let (until, failed) = (in_an_hour(), true);
    tx.deliver(Settlement::Postponed { until, failed }).await;
    assert_eq!(tx.deliver(sent_as("10")).await.spec, "-2");
    assert!(tx.due().await.is_empty());
    let next = tx
        .deliveries()
        .next_due(TELEGRAM, unix_millis(), Priority::LOWEST)
        .await
        .unwrap();
    assert_eq!(next, Some(until));
    let later = tx
        .deliveries()
        .due(TELEGRAM, until, Priority::LOWEST, 9)
        .await
        .unwrap();
    assert_eq!(
        (&*later[0].message.spec, later[0].message.failures),
        ("-1", 1)
    );
}

#[tokio::test]
async fn a_board_outlives_its_message_its_address_and_a_closed_chat() {
    let database = Database::new();
    let mut tx = database.open().await.begin().await.unwrap();
    let chat = tx.somewhere("-1", None).await;
    let board = tx.start_game(new_id(), Variant::Russian).await.id.into();
    tx.post(&chat, Some(board), "board").await;
    tx.deliver(sent_as("10")).await;

    tx.outbox().refresh(board, Duration::ZERO).await.unwrap();
    tx.deliver(Settlement::Lost).await;
    assert_eq!(tx.deliver(sent_as("11")).await.sent_as, None);

    tx.chats()
        .change_address(TELEGRAM, "-1", "-100")
        .await
        .unwrap();
    let moved = tx.due().await.remove(0);
    assert_eq!(
        (&*moved.chat.address, moved.message.sent_as),
        ("-100", None)
    );
    assert_eq!(tx.chats().find(TELEGRAM, "-1").await.unwrap(), None);

    tx.deliver(Settlement::ChatClosed).await;
    assert!(tx.due().await[0].chat.closed);
}

#[tokio::test]
async fn a_scheduler_whose_lease_was_taken_over_records_nothing() {
    let database = Database::new();
    let mut tx = database.open().await.begin().await.unwrap();
    let chat = tx.somewhere("-1", None).await;
    tx.post(&chat, Some(BOARD), "board").await;
    let (due, old) = tx.claim().await;
    let until = old.until + 1;
    tx.deliveries()
        .lease(&due, Lease { until, ..old })
        .await
        .unwrap();
    tx.deliveries()
        .settle(&due, old, &sent_as("10"), 0)
        .await
        .unwrap();
    assert_eq!(tx.outbox().about(BOARD).await.unwrap()[0].sent_as, None);
}

#[tokio::test]
async fn a_post_to_be_shown_again_is_edited_and_not_posted_twice() {
    let database = Database::new();
    let mut tx = database.open().await.begin().await.unwrap();
    let chat = tx.somewhere("-1", None).await;
    tx.post(&chat, Some(BOARD), "board").await;
    tx.deliver(Settlement::Again(Some("10".to_owned()))).await;
    assert_eq!(tx.due().await[0].message.sent_as.as_deref(), Some("10"));
}
