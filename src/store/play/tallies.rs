//! A player's finished games, counted as each one ends, so that reading them costs the same after
//! any number of games.

use crate::game::{Game, Outcome, PlayerId, Seat};
use crate::model::Tally;
use crate::rules::{Side, Variant};
use crate::store::database::columns::Flag;
use crate::store::{Result, StoreError, Tx};

#[derive(sqlx::FromRow)]
pub(super) struct Counts {
    won: i64,
    drawn: i64,
    lost: i64,
    unrated_won: i64,
    unrated_drawn: i64,
    unrated_lost: i64,
}

impl From<Counts> for Tally {
    fn from(row: Counts) -> Self {
        Self {
            rated: [row.won, row.drawn, row.lost],
            unrated: [row.unrated_won, row.unrated_drawn, row.unrated_lost],
        }
    }
}

#[derive(sqlx::FromRow)]
struct OpponentRow {
    opponent: i64,
    #[sqlx(flatten)]
    counts: Counts,
}

/// Adds `$1` to `$6` to the counts of a row.
macro_rules! add_to {
    ($table:literal, $key:literal, $values:literal) => {
        concat!(
            "INSERT INTO ", $table, " AS old (won, drawn, lost, unrated_won, unrated_drawn, unrated_lost, last_game, ",
            $key, ") VALUES ($1, $2, $3, $4, $5, $6, $7, ", $values, ") ON CONFLICT (", $key, ") DO UPDATE SET
             won = old.won + $1, drawn = old.drawn + $2, lost = old.lost + $3, unrated_won = old.unrated_won + $4,
             unrated_drawn = old.unrated_drawn + $5, unrated_lost = old.unrated_lost + $6, last_game = $7"
        )
    };
}

query_group!(tallies: Tallies);

impl Tallies<'_> {
    /// Counts a finished game for the player of one side.
    pub(crate) async fn add(self, game: &Game, side: Side, outcome: Outcome) -> Result<()> {
        let column = match outcome {
            Outcome::Win(winner) if winner == side => 0,
            Outcome::Draw => 1,
            Outcome::Win(_) => 2,
        } + 3 * usize::from(game.state.unrated.is_some());
        let counted = |sql| {
            let counts = (0..6).map(|each| i64::from(each == column));
            let query = counts.fold(sqlx::query(sql), |query, count| query.bind(count));
            query.bind(game.id).bind(game.seat(side).player())
        };
        counted(add_to!(
            "variant_tallies",
            "player, variant, against_bot",
            "$8, $9, $10"
        ))
        .bind(game.line.variant())
        .bind(Flag(game.bot().is_some()))
        .execute(self.tx.db())
        .await?;
        counted(add_to!("opponent_tallies", "player, opponent", "$8, $9"))
            .bind(match game.seat(!side) {
                Seat::Player(player) => player.get(),
                Seat::Bot { level } => -i64::from(level),
            })
            .execute(self.tx.db())
            .await?;
        Ok(())
    }

    /// A player's games of a variant, against people or against the bot.
    pub(crate) async fn of(
        self,
        player: PlayerId,
        variant: Variant,
        against_bot: bool,
    ) -> Result<Tally> {
        let query = sqlx::query_as(
            "SELECT won, drawn, lost, unrated_won, unrated_drawn, unrated_lost FROM variant_tallies
             WHERE player = $1 AND variant = $2 AND against_bot = $3",
        );
        let query = query.bind(player).bind(variant).bind(Flag(against_bot));
        let row: Option<Counts> = query.fetch_optional(self.tx.db()).await?;
        Ok(row.map(Tally::from).unwrap_or_default())
    }

    /// The bot's levels against which a player has won a rated game, or any as a guest, weakest first.
    pub(crate) async fn beaten_levels(self, player: PlayerId) -> Result<Vec<u8>> {
        let query = sqlx::query_scalar(
            "SELECT -opponent FROM opponent_tallies
             WHERE player = $1 AND opponent < 0
             AND (won > 0 OR won_as_guest = 1 OR unrated_won > 0 AND $1 IN (SELECT player FROM guests))
             ORDER BY opponent DESC",
        );
        let levels: Vec<i64> = query.bind(player).fetch_all(self.tx.db()).await?;
        let read = |level: i64| level.try_into().map_err(StoreError::broken);
        levels.into_iter().map(read).collect()
    }

    /// A page of a player's opponents, the last played first.
    pub(crate) async fn opponents(
        self,
        player: PlayerId,
        skip: u32,
        take: u32,
    ) -> Result<Vec<(Seat, Tally)>> {
        let query = sqlx::query_as(
            "SELECT opponent, won, drawn, lost, unrated_won, unrated_drawn, unrated_lost
             FROM opponent_tallies WHERE player = $1 ORDER BY last_game DESC LIMIT $2 OFFSET $3",
        );
        let query = query.bind(player).bind(i64::from(take));
        let rows: Vec<OpponentRow> = query.bind(i64::from(skip)).fetch_all(self.tx.db()).await?;
        let read = |row: OpponentRow| {
            let seat = match row.opponent {
                ..0 => Seat::Bot {
                    level: (-row.opponent).try_into().map_err(StoreError::broken)?,
                },
                id => Seat::Player(PlayerId::new(id)),
            };
            Ok((seat, row.counts.into()))
        };
        rows.into_iter().map(read).collect()
    }
}
