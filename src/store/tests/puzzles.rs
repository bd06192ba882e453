//! What is remembered of a person's puzzles.

use super::*;
use crate::game::Rating;

impl Tx {
    /// Puts a row in each of these tables.
    pub(super) async fn remember_puzzle(&mut self, player: PlayerId, puzzle: &Puzzle) {
        let (variant, now) = (puzzle.solution.variant(), self.wall_clock());
        let tried = PuzzleTry {
            puzzle: puzzle.id,
            player,
            tried_at: now,
            variant,
            start: "start".to_owned(),
            themes: Vec::new(),
            solved: true,
            hinted: false,
            wrong_move: None,
            wrong_ply: None,
            homework: None,
            exercise: None,
        };
        assert!(self.puzzle_tries().add(&tried).await.unwrap());
        let ratings = self.puzzle_ratings();
        let first = Rating::fixed(1200.0);
        ratings.lock(variant, "start", first).await.unwrap();
        let repetition = Repetition {
            solution: puzzle.solution.clone(),
            source: None,
            solves: 0,
            due_at: Some(now),
        };
        self.repetitions().save(player, &repetition).await.unwrap();
        self.streaks().lock(player).await.unwrap();
        let puzzle = puzzle.id;
        let run = OpenRun {
            player,
            variant,
            puzzle,
        };
        self.runs().save(run, 7, now).await.unwrap();
    }
}

#[tokio::test]
async fn puzzle_records_move_to_an_account_and_are_erased_with_a_person() {
    let database = Database::new();
    let mut tx = database.open().await.begin().await.unwrap();
    let (guest, account) = (tx.furnish().await, tx.somebody("Boris").await);
    tx.transfers().move_all(guest, account).await.unwrap();
    tx.players().erase(guest).await.unwrap();
    assert_eq!(tx.runs().best(account, Variant::Russian).await.unwrap(), 7);
    let tables = ["puzzle_tries", "repetitions", "runs", "streaks"];
    for (table, rows) in tables.into_iter().zip([1, 1, 1, 0]) {
        assert_eq!(tx.count(table).await, rows, "{table}");
    }
    tx.players().erase(account).await.unwrap();
    for table in tables {
        assert_eq!(tx.count(table).await, 0, "{table}");
    }
}
