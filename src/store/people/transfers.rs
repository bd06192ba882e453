//! Moving a guest's games, and all that goes with them, to an account.

use crate::game::{HomeworkId, PlayerId};
use crate::store::{Result, Tx};

/// Adds the rows of a `SELECT` to a table of tallies. A guest's games are all unrated.
macro_rules! add_tallies {
    ($table:literal, $key:literal, $select:literal) => {
        concat!(
            "INSERT INTO ",
            $table,
            " AS old (",
            $key,
            ", won, drawn, lost, unrated_won, unrated_drawn, unrated_lost, last_game) ",
            $select,
            " ON CONFLICT (",
            $key,
            ") DO UPDATE SET
             unrated_won = old.unrated_won + excluded.unrated_won,
             unrated_drawn = old.unrated_drawn + excluded.unrated_drawn,
             unrated_lost = old.unrated_lost + excluded.unrated_lost,
             last_game = CASE WHEN old.last_game > excluded.last_game
                 THEN old.last_game ELSE excluded.last_game END"
        )
    };
}

/// `$1` is the guest and `$2` the account. Whatever both have had a part in stays with the guest,
/// because one person cannot take both seats of a game, or two rows of a table.
const MOVE: &[&str] = &[
    add_tallies!(
        "variant_tallies",
        "player, variant, against_bot",
        "SELECT $2, variant, against_bot, 0, 0, 0, COUNT(*) FILTER (WHERE result = side),
             COUNT(*) FILTER (WHERE result = 'draw'),
             COUNT(*) FILTER (WHERE result NOT IN (side, 'draw')), MAX(id)
         FROM (SELECT id, variant, result, CASE WHEN level IS NULL THEN 0 ELSE 1 END AS against_bot,
                   CASE WHEN white = $1 THEN 'white' ELSE 'black' END AS side
               FROM games WHERE (white = $1 OR black = $1) AND is_listed = 1
               AND $2 NOT IN (COALESCE(white, 0), COALESCE(black, 0))) AS moved
         GROUP BY variant, against_bot"
    ),
    add_tallies!(
        "opponent_tallies",
        "player, opponent",
        "SELECT $2, opponent, 0, 0, 0, unrated_won, unrated_drawn, unrated_lost, last_game
         FROM opponent_tallies WHERE player = $1 AND opponent <> $2"
    ),
    add_tallies!(
        "opponent_tallies",
        "player, opponent",
        "SELECT player, $2, 0, 0, 0, unrated_won, unrated_drawn, unrated_lost, last_game
         FROM opponent_tallies WHERE opponent = $1 AND player <> $2
         AND player IN (SELECT opponent FROM opponent_tallies WHERE player = $1)"
    ),
    "UPDATE opponent_tallies SET won_as_guest = 1 WHERE player = $2 AND opponent IN (
         SELECT opponent FROM opponent_tallies WHERE player = $1 AND opponent < 0 AND unrated_won > 0)",
    "DELETE FROM opponent_tallies WHERE opponent = $1 AND player <> $2
     AND player IN (SELECT opponent FROM opponent_tallies WHERE player = $1)",
    // Each game that the explorer has already taken waits for the account, in a segment of its own.
    // A game changes hands once for each seat at most, so the two give that segment its id.
    "INSERT INTO explorer_segments (id, owner, is_upload, state, size, first_game, last_game, games)
     SELECT CASE WHEN white = $1 THEN id ELSE -id END, $2, 0, 'waiting', 1, id, id, '' FROM games
     WHERE (white = $1 OR black = $1) AND is_indexed = 1
     AND $2 NOT IN (COALESCE(white, 0), COALESCE(black, 0))",
    "UPDATE games SET white = $2, version = version + 1 WHERE white = $1 AND COALESCE(black, 0) <> $2",
    "UPDATE games SET black = $2, version = version + 1 WHERE black = $1 AND COALESCE(white, 0) <> $2",
    "UPDATE lines SET author = $2
     WHERE author = $1 AND NOT EXISTS (SELECT 1 FROM games WHERE games.id = game AND $1 IN (white, black))",
    "UPDATE insights SET player = $2
     WHERE player = $1 AND NOT EXISTS (SELECT 1 FROM games WHERE games.id = game AND $1 IN (white, black))",
    "UPDATE lines SET held_for = $2 WHERE held_for = $1 AND author <> $2",
    "UPDATE entrants SET player = $2
     WHERE player = $1 AND tournament NOT IN (SELECT tournament FROM entrants WHERE player = $2)",
    "INSERT INTO blocks (player, other, kind)
     SELECT $2, other, kind FROM blocks WHERE player = $1 AND other <> $2 ON CONFLICT DO NOTHING",
    "INSERT INTO blocks (player, other, kind)
     SELECT player, $2, kind FROM blocks WHERE other = $1 AND player <> $2 ON CONFLICT DO NOTHING",
    "INSERT INTO bars (player, club) SELECT $2, club FROM bars WHERE player = $1 ON CONFLICT DO NOTHING",
    "UPDATE reports SET player = $2 WHERE player = $1",
    "UPDATE reports SET reporter = $2 WHERE reporter = $1",
    "UPDATE analyses SET owner = $2 WHERE owner = $1",
    "UPDATE homework_attempts SET pupil = $2
     WHERE pupil = $1 AND homework NOT IN (SELECT homework FROM homework_attempts WHERE pupil = $2)",
    "UPDATE homework_tasks SET pupil = $2
     WHERE pupil = $1 AND homework NOT IN (SELECT homework FROM homework_tasks WHERE pupil = $2)",
    // The guest's consent did not cover the account's practice, so it has to be given anew.
    "UPDATE class_pupils SET player = $2, shares = 0 WHERE player = $1 AND class NOT IN (
         SELECT class FROM class_pupils WHERE player = $2 UNION SELECT id FROM classes WHERE coach = $2)",
    // With no chat, a puzzle's origin is its solver.
    "UPDATE puzzles SET chat = $2 WHERE chat = $1",
    "UPDATE puzzle_tries SET player = $2
     WHERE player = $1 AND puzzle NOT IN (SELECT puzzle FROM puzzle_tries WHERE player = $2)",
    "INSERT INTO repetitions (player, variant, start, moves, source, solves, due_at)
     SELECT $2, variant, start, moves, source, solves, due_at FROM repetitions WHERE player = $1
     ON CONFLICT DO NOTHING",
    "INSERT INTO runs AS old (player, variant, best) SELECT $2, variant, best FROM runs WHERE player = $1
     ON CONFLICT (player, variant) DO UPDATE SET best = excluded.best WHERE old.best < excluded.best",
    "INSERT INTO puzzles_met (player, variant, start, rated)
     SELECT $2, variant, start, rated FROM puzzles_met WHERE player = $1
     ON CONFLICT (player, variant, start) DO UPDATE SET rated = 1 WHERE excluded.rated = 1",
    // A guest is rated only for puzzles. Where the account is too, the surer rating is kept.
    "UPDATE rating_changes SET player = $2 WHERE player = $1
     AND subject NOT IN (SELECT subject FROM rating_changes WHERE player = $2)
     AND ladder NOT IN (SELECT ladder FROM ratings AS own JOIN ratings AS brought USING (ladder)
         WHERE own.player = $2 AND brought.player = $1 AND own.deviation <= brought.deviation)",
    "INSERT INTO ratings AS old (player, ladder, rating, deviation, volatility, rated_at)
     SELECT $2, ladder, rating, deviation, volatility, rated_at FROM ratings WHERE player = $1
     ON CONFLICT (player, ladder) DO UPDATE SET rating = excluded.rating, rated_at = excluded.rated_at,
         deviation = excluded.deviation, volatility = excluded.volatility
     WHERE excluded.deviation < old.deviation",
    "INSERT INTO lesson_progress AS old (player, variant, lesson, solved, finished)
     SELECT $2, variant, lesson, solved, finished FROM lesson_progress WHERE player = $1
     ON CONFLICT (player, variant, lesson) DO UPDATE SET
     solved = CASE WHEN old.solved > excluded.solved THEN old.solved ELSE excluded.solved END,
     finished = CASE WHEN old.finished > excluded.finished THEN old.finished
         ELSE COALESCE(excluded.finished, old.finished) END",
    "INSERT INTO drill_results AS old (player, drill, tried, passed)
     SELECT $2, drill, tried, passed FROM drill_results WHERE player = $1
     ON CONFLICT (player, drill) DO UPDATE
     SET tried = old.tried + excluded.tried, passed = old.passed + excluded.passed",
];

query_group!(transfers: Transfers);

impl Transfers<'_> {
    /// The caller has locked the guest's running games, and erases the guest afterwards.
    pub(crate) async fn move_all(self, guest: PlayerId, account: PlayerId) -> Result<()> {
        self.tx.prefetched = None;
        for &statement in MOVE {
            let query = sqlx::query(statement).bind(guest).bind(account);
            query.execute(self.tx.db()).await?;
        }
        Ok(())
    }

    /// The homework that both a guest and an account have begun.
    pub(crate) async fn shared_homework(
        self,
        guest: PlayerId,
        account: PlayerId,
    ) -> Result<Vec<HomeworkId>> {
        let query = sqlx::query_scalar(
            "SELECT homework FROM homework_attempts WHERE pupil = $1
             AND homework IN (SELECT homework FROM homework_attempts WHERE pupil = $2)
             UNION SELECT homework FROM homework_tasks WHERE pupil = $1
             AND homework IN (SELECT homework FROM homework_tasks WHERE pupil = $2)",
        );
        let query = query.bind(guest).bind(account);
        Ok(query.fetch_all(self.tx.db()).await?)
    }

    /// Makes room for a guest's attempts at a homework.
    pub(crate) async fn drop_attempts(self, homework: HomeworkId, account: PlayerId) -> Result<()> {
        for sql in [
            "DELETE FROM homework_attempts WHERE homework = $1 AND pupil = $2",
            "DELETE FROM homework_tasks WHERE homework = $1 AND pupil = $2",
        ] {
            let query = sqlx::query(sql).bind(homework).bind(account);
            query.execute(self.tx.db()).await?;
        }
        Ok(())
    }

    /// How many games a player has, apart from drills and those that were aborted.
    pub(crate) async fn count_games(self, player: PlayerId) -> Result<i64> {
        let query = sqlx::query_scalar(
            "SELECT COUNT(*) FROM games
             WHERE (white = $1 OR black = $1) AND (result IS NULL OR is_listed = 1)",
        );
        Ok(query.bind(player).fetch_one(self.tx.db()).await?)
    }
}
