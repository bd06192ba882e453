use super::*;
use crate::game::{Fate, Invitee, Rating};

const DAY: Duration = Duration::from_hours(24);

#[tokio::test]
async fn whole_games_read_back_as_they_were_written() {
    let database = Database::new();
    let mut tx = database.open().await.begin().await.unwrap();
    let anna = tx.somebody("Anna").await;
    let mut rng = fastrand::Rng::with_seed(1);
    for variant in Variant::ALL {
        let mut game = tx.start_game(anna, variant).await;
        while !game.is_over() {
            let moves = game.position().legal_moves();
            let action = Action::Move(game.turn(), moves[rng.usize(..moves.len())]);
            game.act(action, tx.now()).unwrap();
        }
        tx.games().save(&mut game).await.unwrap();
        assert_eq!(tx.games().lock(game.id).await.unwrap(), Some(game));
    }
}

#[tokio::test]
async fn a_write_from_an_old_version_is_a_conflict() {
    let database = Database::new();
    let mut tx = database.open().await.begin().await.unwrap();
    let mut game = tx.start_game(new_id(), Variant::Russian).await;
    let mut stale = game.clone();
    tx.play(&mut game).await;
    let late = tx.games().save(&mut stale).await;
    assert!(matches!(late, Err(StoreError::Conflict)));
    assert_eq!(tx.games().get(game.id).await.unwrap(), Some(game));
}

#[tokio::test]
async fn a_players_list_has_running_games_first_and_no_aborted_ones() {
    let database = Database::new();
    let mut tx = database.open().await.begin().await.unwrap();
    let anna = tx.somebody("Anna").await;
    let running = tx.start_game(anna, Variant::Russian).await;
    let mut lost = tx.start_game(anna, Variant::Russian).await;
    tx.play(&mut lost).await;
    tx.play(&mut lost).await;
    tx.act(&mut lost, Action::Resign(Side::White)).await;
    let mut aborted = tx.start_game(anna, Variant::Russian).await;
    tx.act(&mut aborted, Action::Resign(Side::White)).await;

    let listed = tx.games().page(anna, 0, 9).await.unwrap();
    assert_eq!(listed, [running, lost]);
    assert_eq!(tx.games().page(anna, 1, 9).await.unwrap(), listed[1..]);
    assert_eq!(tx.games().running(anna).await.unwrap(), [listed[0].id]);
}

#[tokio::test]
async fn a_player_keeps_their_id_and_settings_under_a_new_name() {
    let database = Database::new();
    let mut tx = database.open().await.begin().await.unwrap();
    let id = tx.players().upsert(TELEGRAM, "7", "Anna").await.unwrap().id;
    tx.players().set_settings(id, "[1]").await.unwrap();
    tx.players().set_focus(id, id.into()).await.unwrap();
    let again = tx.players().upsert(TELEGRAM, "7", "Аня").await.unwrap();
    assert_eq!(
        (again.id, &*again.name, &*again.settings),
        (id, "Аня", "[1]")
    );
    assert_eq!(again.focus, Some(id.into()));
    assert_ne!(
        tx.players()
            .upsert(Platform::Discord, "7", "Anna")
            .await
            .unwrap()
            .id,
        id
    );
}

#[tokio::test]
async fn a_rating_changes_once_for_a_game() {
    let database = Database::new();
    let mut tx = database.open().await.begin().await.unwrap();
    let (anna, chat) = (tx.somebody("Anna").await, tx.somewhere("-1", None).await);
    let (ladder, game) = (Ladder::Games(Variant::English), Subject::new(5));
    let change = [
        tx.ratings().lock(anna, ladder).await.unwrap(),
        Rating::fixed(1600.0),
    ];
    tx.ratings()
        .change(anna, ladder, game, change)
        .await
        .unwrap();
    tx.chats().add_member(chat.id, anna).await.unwrap();

    let recorded = tx.ratings().change_for(anna, game).await.unwrap().unwrap();
    assert_eq!(recorded.new, 1600);
    assert_eq!(
        tx.ratings().history(anna, ladder, 9).await.unwrap(),
        [recorded]
    );
    let mut played = tx.start_game(anna, Variant::English).await;
    played.seats[1] = Seat::Player(new_id());
    let counted = tx
        .tallies()
        .add(&played, Side::White, crate::game::Outcome::Draw);
    counted.await.unwrap();
    let field = Field::Around(chat.id);
    let leaders = tx.leaderboards().best(field, Variant::English, 60.0, 9);
    let leaders = leaders.await.unwrap();
    assert_eq!(
        (leaders[0].player, leaders[0].rating.points()),
        (anna, 1600)
    );
    let again = tx.ratings().change(anna, ladder, game, change).await;
    assert!(matches!(again, Err(StoreError::Conflict)));
}

#[tokio::test]
async fn a_challenge_is_open_then_overdue_then_pruned() {
    let database = Database::new();
    let mut tx = database.open().await.begin().await.unwrap();
    let anna = tx.somebody("Anna").await;
    let mut challenge = tx.challenge(anna, "abc").await;
    let found = tx.challenges().lock_by_code("abc").await.unwrap();
    assert_eq!(found.as_ref(), Some(&challenge));
    assert_eq!(
        tx.challenges().open_by(anna).await.unwrap(),
        found.as_slice()
    );
    assert_eq!(tx.challenges().overdue(9).await.unwrap(), []);

    database.time.advance(2 * DAY);
    assert_eq!(tx.challenges().open_by(anna).await.unwrap(), []);
    assert_eq!(tx.challenges().overdue(9).await.unwrap(), [challenge.id]);
    assert_eq!(tx.maintenance().prune(unix_millis()).await.unwrap(), 0);
    challenge.fate = Some(Fate::Expired);
    tx.challenges().save(&challenge).await.unwrap();
    tx.maintenance().prune(unix_millis()).await.unwrap();
    assert_eq!(tx.challenges().lock(challenge.id).await.unwrap(), None);
}

#[tokio::test]
async fn old_updates_uploads_and_puzzles_are_pruned_and_games_are_not() {
    let database = Database::new();
    let mut tx = database.open().await.begin().await.unwrap();
    tx.furnish().await;
    for (days, left) in [
        (1, [1; 6]),
        (3, [0, 1, 1, 1, 1, 1]),
        (91, [0, 0, 0, 0, 1, 1]),
    ] {
        let later = unix_millis() + (days * DAY).as_millis() as i64;
        tx.maintenance().prune(later).await.unwrap();
        for (table, rows) in "seen imports reviews puzzles games posts"
            .split(' ')
            .zip(left)
        {
            assert_eq!(tx.count(table).await, rows, "{table} after {days} days");
        }
    }
}

#[tokio::test]
async fn a_forgotten_player_leaves_only_a_nameless_seat_and_no_game_against_the_bot() {
    let database = Database::new();
    let mut tx = database.open().await.begin().await.unwrap();
    let anna = tx.furnish().await;
    tx.players().erase(anna).await.unwrap();
    tx.maintenance().prune(unix_millis()).await.unwrap();
    let seat = tx.players().get(anna).await.unwrap();
    assert_eq!((seat.account, &*seat.name), (None, ""));
    assert_eq!(tx.count("games").await, 0);
    for table in
        "chats members ratings rating_changes uploads upload_parts imports reviews puzzles puzzles_met posts jobs"
            .split(' ')
    {
        assert_eq!(tx.count(table).await, 0, "{table}");
    }
}

#[tokio::test]
async fn challenges_are_found_by_their_invitee_until_that_is_erased() {
    let database = Database::new();
    let mut tx = database.open().await.begin().await.unwrap();
    let anna = tx.somebody("Anna").await;
    let mut challenge = tx.challenge(anna, "abc").await;
    let (account, name) = ("7".to_owned(), "Boris".to_owned());
    for invitee in [Some(Invitee::Account { account, name }), None] {
        challenge.invitee = invitee;
        tx.challenges().save(&challenge).await.unwrap();
        let found = tx.challenges().inviting(TELEGRAM, "7", None).await.unwrap();
        assert_eq!(found.len(), challenge.invitee.iter().len());
        for (platform, account) in [(TELEGRAM, "8"), (Platform::Discord, "7")] {
            assert_eq!(
                tx.challenges()
                    .inviting(platform, account, Some("boris"))
                    .await
                    .unwrap(),
                []
            );
        }
    }
}
