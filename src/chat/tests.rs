//! The dispatcher's promises that no transcript can see.

use std::sync::Arc;

use super::*;
use crate::game::{Action, Game};
use crate::service::{Change, GameService, Observer, Transaction};
use crate::store::{self, GAMES_LOADED, Store};
use crate::store::{tests::Database, tests::send_the_newest_board};

/// The chat's own observer, but for a panic when somebody resigns.
struct PanicsAtResignation;

#[async_trait::async_trait]
impl Observer for PanicsAtResignation {
    async fn changed(&self, tx: &mut Transaction, change: Change<'_>) -> store::Result<()> {
        if let Change::Game {
            action: Action::Resign(_),
            ..
        } = change
        {
            panic!("a fault in a handler");
        }
        ChatObserver.changed(tx, change).await
    }

    async fn is_shut_out(&self, tx: &mut Transaction, game: &Game) -> store::Result<bool> {
        ChatObserver.is_shut_out(tx, game).await
    }
}

fn dispatcher(store: &Store) -> Dispatcher {
    let service = GameService::new(store.clone(), PanicsAtResignation, None, Arc::default());
    Dispatcher::new(service, None, Arc::default())
}

fn typed(key: &str, command: Command, arguments: &str) -> Event {
    let place = Place {
        platform: Platform::Browser,
        address: "1".to_owned(),
        kind: ChatKind::Private,
        thread: None,
    };
    let from = Person {
        account: "1".to_owned(),
        name: "Anna".to_owned(),
        handle: None,
        locale: None,
        is_anonymous: false,
    };
    let kind = EventKind::Command {
        command,
        arguments: arguments.to_owned(),
        target: None,
    };
    Event {
        answers_privately: true,
        ..Event::new(key.to_owned(), place, from, kind, key.to_owned())
    }
}

#[tokio::test]
async fn a_handlers_panic_costs_one_update_and_no_more() {
    let database = Database::new();
    let store = database.open().await;
    let dispatcher = dispatcher(&store);
    let handle = async |key, command, arguments| {
        dispatcher
            .handle(&typed(key, command, arguments))
            .await
            .unwrap()
    };
    handle("1", Command::Play, "russian white").await;
    let apology = Answer::Notice(say!(Language::English, "fault"));
    assert_eq!(handle("2", Command::Resign, "").await, apology);
    assert_eq!(
        handle("2", Command::Resign, "").await,
        Answer::Nothing,
        "its repeat is not tried again"
    );

    // The resignation had been written before the panic. It is undone, and the chat plays on.
    assert_eq!(handle("3", Command::Move, "c3-d4").await, Answer::Posted);
    assert_eq!(
        store
            .read()
            .await
            .unwrap()
            .maintenance()
            .backlog()
            .await
            .unwrap()
            .bot_turns,
        1
    );
}

#[tokio::test]
async fn a_typed_action_loads_its_game_once_and_no_other() {
    let database = Database::new();
    let store = database.open().await;
    let dispatcher = dispatcher(&store);
    for key in ["a", "b", "c"] {
        dispatcher
            .handle(&typed(key, Command::Play, "russian white"))
            .await
            .unwrap();
    }
    for (command, arguments) in [
        (Command::Move, "c3-d4"),
        (Command::Undo, ""),
        (Command::Board, ""),
    ] {
        send_the_newest_board(&store).await;
        let before = GAMES_LOADED.get();
        let answer = dispatcher
            .handle(&typed(command.name(), command, arguments))
            .await;
        assert_eq!(
            (answer.unwrap(), GAMES_LOADED.get() - before),
            (Answer::Posted, 1),
            "/{command}"
        );
    }
}
