//! Starting a game: `/play`, and what every new game has in common.

use crate::chat::arguments::Arguments;
use crate::chat::study::Study;
use crate::chat::visit::{Handled, Stop, Visit};
use crate::chat::{board, say, table};
use crate::engine::Level;
use crate::game::{Game, Seat, Terms};
use crate::store::new_id;

pub(in crate::chat) async fn command(visit: &mut Visit<'_>, arguments: &str) -> Handled {
    let arguments = Arguments::read(arguments, visit.language).map_err(Stop::Refused)?;
    if arguments.handle.is_some() {
        return Err(Stop::Refused(say!(visit.language, "play-is-for-the-bot")));
    }
    against_bot(visit, &arguments).await
}

pub(super) async fn against_bot(visit: &mut Visit<'_>, arguments: &Arguments) -> Handled {
    let terms = arguments
        .terms(&visit.settings, visit.language)
        .map_err(Stop::Refused)?;
    start(visit, &terms, arguments.level).await
}

/// "Play from here": the person takes the side to move in a position of a study.
pub(in crate::chat) async fn from_study(
    visit: &mut Visit<'_>,
    study: &Study,
    ply: usize,
) -> Handled {
    let start_at = *study
        .line()
        .positions()
        .get(ply)
        .ok_or_else(|| visit.dead_button())?;
    let terms = Terms {
        start: start_at,
        side: start_at.turn(),
        clock: None,
    };
    if !terms.are_playable() {
        return Err(Stop::Refused(say!(visit.language, "position-over")));
    }
    start(visit, &terms, None).await
}

async fn start(visit: &mut Visit<'_>, terms: &Terms, level: Option<Level>) -> Handled {
    visit.make_room().await?;
    visit.keep_fair(&[terms.start]).await?;
    let bot = Seat::Bot {
        level: level.unwrap_or(visit.settings.level).get(),
    };
    let game = seat(visit, terms, Seat::Player(visit.player.id), bot).await?;
    board::repost(visit, &game).await
}

/// Creates a game, if its players have room for one more. The caller posts its boards.
pub(super) async fn seat(
    visit: &mut Visit<'_>,
    terms: &Terms,
    host: Seat,
    guest: Seat,
) -> Handled<Game> {
    let game = Game::new(new_id(), terms, host, guest, visit.tx.now());
    for player in game.players() {
        if let Some(most) = visit.allowances().map(|allowances| allowances.games)
            && visit.tx.running_games(player).await?.len() >= most
        {
            return Err(Stop::Capped(match player == visit.player.id {
                true => say!(visit.language, "too-many-games", most = most),
                false => say!(visit.language, "opponent-too-many-games"),
            }));
        }
        visit.tx.set_focus(player, game.id.into()).await?;
    }
    visit.tx.add_game(&game).await?;
    table::enrol(&mut visit.tx, &game, visit.chat.id).await?;
    Ok(game)
}
