//! The service on its own, with nothing that shows its games.

use std::sync::Arc;
use std::time::Duration;

use super::actor::Actor;
use super::people::sharing;
use super::play::challenges::{self, Audience, Open};
use super::play::clocks;
use super::play::games::Seated;
use super::study::analyses::{self, Edit, Start};
use super::study::studies::Study;
use super::training::puzzle_choice::{self, Wish};
use super::training::puzzle_view::PuzzleView;
use super::*;
use crate::game::{self, Ending, Game, GameId, Terms, TimeControl};
use crate::model::Announcement;
use crate::model::{GameVersion, Ladder, Platform};
use crate::notation::read_move;
use crate::rules::{Line, Side, Variant};
use crate::store;
use crate::store::messages::{Chat, ChatKind};
use crate::store::tests::Database;

pub(crate) struct Unobserved;

#[async_trait::async_trait]
impl Observer for Unobserved {
    async fn changed(&self, _: &mut Transaction, _: Change<'_>) -> store::Result<()> {
        Ok(())
    }

    async fn is_shut_out(&self, _: &mut Transaction, _: &Game) -> store::Result<bool> {
        Ok(false)
    }
}

async fn open(database: &Database) -> GameService {
    GameService::new(
        database.open().await,
        Unobserved,
        Some(Limits::default()),
        Arc::default(),
    )
}

/// Anna challenges Boris to Russian draughts at 1+2, and has White.
async fn start(service: &GameService) -> (GameId, [Actor; 2]) {
    let mut tx = service.begin().await.unwrap();
    let mut person = async |account| {
        let player = tx
            .db
            .players()
            .upsert(Platform::Browser, account, account)
            .await;
        Actor::new(player.unwrap().id, Platform::Browser, account)
    };
    let (anna, boris) = (person("anna").await, person("boris").await);
    let terms = Terms {
        start: Variant::Russian.start(),
        side: Side::White,
        clock: TimeControl::live(1, 2),
        is_balloted: false,
        is_casual: false,
    };
    let issued = challenges::issue(&mut tx, &anna, terms, None, Audience::CodeHolder).await;
    let challenge = Open::lock_by_code(&mut tx, &boris, &issued.unwrap().code.unwrap()).await;
    let game = challenge.unwrap().accept(&mut tx, &boris).await.unwrap();
    tx.commit().await.unwrap();
    (game.id, [anna, boris])
}

async fn show(service: &GameService, game: GameId, revision: u32) {
    let mut tx = service.begin().await.unwrap();
    clocks::start(&mut tx, game, revision).await.unwrap();
    tx.commit().await.unwrap();
}

async fn play(service: &GameService, game: GameId, who: &Actor, text: &str) -> Result<Game> {
    let mut tx = service.begin().await?;
    let mut seated = Seated::lock(&mut tx, game, who).await?;
    let mv = read_move(&seated.game.position(), text).unwrap();
    seated.play(&mut tx, mv).await?;
    tx.commit().await?;
    Ok(seated.game)
}

#[tokio::test]
async fn a_rated_timed_game_runs_from_challenge_to_rating_with_no_chat() {
    let database = Database::new();
    let service = &open(&database).await;
    let (id, [anna, boris]) = start(service).await;
    let think = |seconds| database.time.advance(Duration::from_secs(seconds));

    show(service, id, 0).await;
    think(10);
    let early = play(service, id, &boris, "c3-d4").await;
    assert!(matches!(
        early,
        Err(Error::Refused(Refusal::Game(game::Refusal::NotYourTurn)))
    ));
    let game = play(service, id, &anna, "c3-d4").await.unwrap();
    assert_eq!(
        game.time_left(Side::White, service.store().now()),
        Some(Duration::from_secs(52))
    );
    show(service, id, 1).await;
    think(5);
    play(service, id, &boris, "b6-a5").await.unwrap();
    show(service, id, 2).await;

    for (seconds, ending) in [(51, None), (1, Some(Ending::OutOfTime(Side::White)))] {
        think(seconds);
        let mut tx = service.begin().await.unwrap();
        clocks::enforce_deadline(&mut tx, id).await.unwrap();
        assert_eq!(
            tx.db.games().get(id).await.unwrap().unwrap().state.ending,
            ending
        );
        tx.commit().await.unwrap();
    }

    let mut tx = service.read().await.unwrap();
    for (who, points) in [(anna, 1338), (boris, 1662)] {
        let rating = tx
            .db
            .ratings()
            .get(who.player, Ladder::Games(Variant::Russian))
            .await;
        assert_eq!(rating.unwrap().unwrap().points(), points);
    }
    assert_eq!(tx.db.maintenance().backlog().await.unwrap().messages, 0);
}

#[tokio::test]
async fn clocks_offers_and_results_raise_the_version_and_refusals_do_not() {
    let database = Database::new();
    let service = &open(&database).await;
    let mut announced = service.store().announcements();
    let (game, [anna, boris]) = start(service).await;
    show(service, game, 0).await;
    show(service, game, 0).await;
    play(service, game, &anna, "c3-d4").await.unwrap();

    let mut tx = service.begin().await.unwrap();
    let mut his = Seated::lock(&mut tx, game, &boris).await.unwrap();
    his.draw(&mut tx).await.unwrap();
    assert!(his.draw(&mut tx).await.is_err());
    assert_eq!((his.game.revision, his.game.version), (1, 4));
    his.resign(&mut tx).await.unwrap();
    tx.commit().await.unwrap();

    let heard: Vec<_> = std::iter::from_fn(|| announced.try_recv().ok()).collect();
    let versions = (1..=5).map(|version| Announcement::Changed(GameVersion { game, version }));
    assert_eq!(heard, versions.collect::<Vec<_>>());
}

#[tokio::test]
async fn a_persons_stream_has_what_concerns_them_once_it_is_committed() {
    use crate::model::Topic;

    let database = Database::new();
    let service = &open(&database).await;
    let (first, [anna, boris]) = start(service).await;
    // On PostgreSQL, he listens in another process.
    let other = match std::env::var_os("TEST_POSTGRES_URL") {
        Some(_) => open(&database).await,
        None => service.clone(),
    };
    let mut stream = other.stream_of(boris.player);
    let mut undone = service.begin().await.unwrap();
    let hers = Seated::lock(&mut undone, first, &anna).await;
    hers.unwrap().resign(&mut undone).await.unwrap();
    drop(undone);

    let (second, _) = start(service).await;
    play(service, second, &anna, "c3-d4").await.unwrap();
    // A stream keeps only a few events for a listener that is behind.
    let mut heard = Vec::new();
    let mut listen_until = async |last| {
        while heard.last() != Some(&last) {
            let event = stream.next().await.unwrap();
            assert_eq!(event.player, boris.player);
            if event.subject == second.into() || event.topic != Topic::NewGame {
                heard.push(event.topic);
            }
        }
    };
    listen_until(Topic::Turn).await;
    let mut tx = service.begin().await.unwrap();
    let mut hers = Seated::lock(&mut tx, second, &anna).await.unwrap();
    hers.draw(&mut tx).await.unwrap();
    play::talk::say(&mut tx, &anna, second, "hello")
        .await
        .unwrap();
    hers.resign(&mut tx).await.unwrap();
    tx.commit().await.unwrap();

    listen_until(Topic::GameOver).await;
    assert_eq!(
        heard,
        [
            Topic::NewGame,
            Topic::Turn,
            Topic::Offer,
            Topic::Line,
            Topic::GameOver
        ]
    );
}

/// A stored chat, and Anna and Boris as they ask from it.
async fn in_chat(tx: &mut Transaction, kind: ChatKind, people: &[Actor; 2]) -> [Actor; 2] {
    let id = store::new_id();
    let chat = Chat {
        id,
        platform: Platform::Browser,
        address: id.to_string(),
        kind,
        owner: (kind == ChatKind::Private).then_some(people[0].player),
        language: "en".to_owned(),
        closed: false,
    };
    tx.chats().save(&chat).await.unwrap();
    (people.each_ref()).map(|person| Actor::in_chat(person.player, id))
}

#[tokio::test]
async fn a_game_may_be_watched_once_it_has_been_shown_outside_a_private_chat() {
    let database = Database::new();
    let service = &open(&database).await;
    for (kind, is_open) in [
        (ChatKind::Private, false),
        (ChatKind::Group, true),
        (ChatKind::Inline, true),
    ] {
        let (id, people) = start(service).await;
        let mut tx = service.begin().await.unwrap();
        let [anna, _] = in_chat(&mut tx, kind, &people).await;
        sharing::show(&mut tx, &anna, id.into()).await.unwrap();
        let game = tx.db.games().get(id).await.unwrap().unwrap();
        tx.commit().await.unwrap();
        let may_watch = sharing::may_watch(service, &game).await.unwrap();
        assert_eq!(may_watch, is_open, "{kind:?}");
    }
}

#[tokio::test]
async fn only_its_owner_changes_an_analysis_and_others_copy_it_once_it_is_shared() {
    let database = Database::new();
    let service = &open(&database).await;
    let (_, people) = start(service).await;
    let mut tx = service.begin().await.unwrap();
    let [anna, boris] = &in_chat(&mut tx, ChatKind::Group, &people).await;
    let start = Start::of(&Line::new(Variant::Russian.start()));
    let mut hers = analyses::create(&mut tx, anna, start).await.unwrap();
    let is_hidden = |error| matches!(error, Some(Error::Refused(Refusal::NotFound)));

    assert!(is_hidden(
        analyses::open(&mut tx, boris, hers.id).await.err()
    ));
    sharing::show(&mut tx, anna, hers.id.into()).await.unwrap();
    let his = analyses::open(&mut tx, boris, hers.id).await.unwrap();
    assert!(his.id != hers.id && his.owner == boris.player);

    let edited = analyses::edit(&mut tx, boris, &mut hers, Edit::Flip).await;
    assert!(is_hidden(edited.err()));
    assert!(is_hidden(
        analyses::remove(&mut tx, boris, hers).await.err()
    ));
}

#[tokio::test]
async fn a_game_is_read_by_its_players_by_a_chat_that_was_sent_it_and_by_all_once_it_is_shown() {
    let database = Database::new();
    let service = &open(&database).await;
    let (id, people) = start(service).await;
    let mut tx = service.begin().await.unwrap();
    let [anna, _] = &in_chat(&mut tx, ChatKind::Group, &people).await;
    let [elsewhere, _] = &in_chat(&mut tx, ChatKind::Group, &people).await;
    let mut group = async |member: &Actor| {
        Reader::of_chat(&tx.chats().get(member.origin.unwrap()).await.unwrap())
    };
    let readers = [
        Reader::on_page(Some(people[1].player)),
        group(anna).await,
        group(elsewhere).await,
        Reader::on_page(Some(store::new_id())),
        Reader::on_page(None),
    ];
    let who_sees = async |tx: &mut Transaction| {
        let mut seen = Vec::new();
        for reader in readers {
            let is_seen = Study::load(tx, reader, id.into()).await.unwrap().is_some();
            let locked = subjects::lock(tx, reader, id.into()).await.unwrap();
            assert_eq!(locked.is_some(), is_seen);
            seen.push(is_seen);
        }
        seen
    };

    assert_eq!(who_sees(&mut tx).await, [true, false, false, false, false]);
    let study = Study::load(&mut tx, Reader::of(anna), id.into()).await;
    study.unwrap().unwrap().quote(&mut tx, anna).await.unwrap();
    assert_eq!(who_sees(&mut tx).await, [true, true, false, false, false]);
    sharing::show(&mut tx, anna, id.into()).await.unwrap();
    assert_eq!(who_sees(&mut tx).await, [true; 5]);
}

#[tokio::test]
async fn nobody_reads_anothers_analysis_puzzle_or_challenge_code_by_its_id() {
    let database = Database::new();
    let service = &open(&database).await;
    let (_, people) = start(service).await;
    let tx = &mut service.begin().await.unwrap();
    let [anna, _] = &in_chat(tx, ChatKind::Private, &people).await;
    let [_, boris] = &in_chat(tx, ChatKind::Group, &people).await;
    let first = Variant::Russian.start();
    let analysis = analyses::create(tx, anna, Start::of(&Line::new(first))).await;
    let analysis = analysis.unwrap().id;
    let puzzle = puzzle_choice::set(tx, anna, Wish::any(Variant::Russian)).await;
    let puzzle = puzzle.unwrap().id;
    let terms = Terms::untimed(first, Side::White);
    let challenge = challenges::issue(tx, anna, terms, None, Audience::CodeHolder).await;
    let challenge = challenge.unwrap().id;

    for (reader, is_hers) in [
        (Reader::of(anna), true),
        (Reader::on_page(Some(anna.player)), true),
        (Reader::of(boris), false),
        (Reader::on_page(Some(boris.player)), false),
        (Reader::on_page(None), false),
    ] {
        let seen = [
            analyses::read(tx, reader, analysis)
                .await
                .unwrap()
                .is_some(),
            PuzzleView::load(tx, reader, puzzle)
                .await
                .unwrap()
                .is_some(),
            challenges::view(tx, reader, challenge)
                .await
                .unwrap()
                .is_some(),
        ];
        assert_eq!(seen, [is_hers; 3], "{reader:?}");
    }
}
