//! Drawing a game's opening by lot.

use crate::engine::openings;
use crate::game::{Game, Moment, Seat, Terms};
use crate::store::new_id;

/// A new game, which begins with a drawn opening if its terms ask for one.
pub(in crate::service) fn new_game(terms: &Terms, host: Seat, guest: Seat, now: Moment) -> Game {
    let mut game = Game::new(new_id(), terms, host, guest, now);
    if terms.is_balloted {
        draw(&mut game);
    }
    game
}

/// [`Game::successor`], with a new opening once the last has been played with each colour.
pub(in crate::service) fn successor(game: &Game, now: Moment) -> Game {
    let mut next = game.successor(new_id(), now);
    if game.state.ballot.is_some_and(|ballot| ballot.is_return) {
        draw(&mut next);
    }
    next
}

fn draw(game: &mut Game) {
    if let Some(opening) = fastrand::choice(openings::ballot(game.line.variant())) {
        game.open_with(opening.clone(), false);
    }
}
