//! What a game's page shows besides the position, and which changes only when the whole game is sent.

use crate::engine::Level;
use crate::game::{Game, Proposal, Seat};
use crate::i18n::{Language, say};
use crate::service::people::links::Signer;
use crate::web::socket::protocol::GameDetails;

pub(super) fn of(
    game: &Game,
    names: &[String; 2],
    next_level: Option<Level>,
    language: Language,
    signer: &Signer,
) -> GameDetails {
    let face = |level| language.character(level).face;
    let series = game.state.series.map(|series| series.after(game.outcome()));
    let mut declined = game.state.declined.iter().rev();
    GameDetails {
        faces: game.seats.map(|seat| match seat {
            Seat::Bot { level } => Some(face(level)),
            Seat::Player(_) => None,
        }),
        points: series.map(|series| series.points.map(|points| points.to_string())),
        score: language.series_score(game, names),
        unrated: (game.state.unrated)
            .filter(|_| game.state.drill.is_none())
            .map(|why| language.unrated(why)),
        tournament: (game.state.fixture).map(|fixture| signer.code(fixture.tournament.into())),
        next_level: next_level.map(Level::get).map(|level| {
            say!(
                language,
                "button-try-level",
                face = face(level),
                level = level
            )
        }),
        rematch_refused_to: declined
            .find(|offer| offer.of == Proposal::Rematch)
            .map(|offer| offer.by),
    }
}
