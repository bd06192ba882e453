//! The explorer's panel under an analysis board.

use serde::{Deserialize, Serialize};

use crate::game::{self, Subject};
use crate::i18n::say;
use crate::model::{GameAddress, Results};
use crate::notation::read_move;
use crate::priority::Priority;
use crate::rules::Line;
use crate::service::study::analyses;
use crate::service::study::explorer::{self, FoundGame};
use crate::service::{Reader, Refusal};
use crate::web::api::{Call, Result, read_id};
use crate::web::context::Context;
use crate::web::people::auth::Viewer;
use crate::web::socket::position;
use crate::web::socket::protocol::Ply;

const A_PAGE: usize = 8;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Explore {
    /// The analysis's.
    code: String,
    /// Those that lead from its start to the position.
    moves: Vec<String>,
    /// One of a reply's `sources`. With none, the one that has the most games there.
    source: Option<String>,
    /// Of the games.
    page: u16,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Explored {
    /// Each one's name and label.
    sources: Vec<(String, String)>,
    source: String,
    /// The most played first.
    moves: Vec<ExploredMove>,
    games: Vec<ExploredGame>,
    has_more: bool,
    note: Option<String>,
    /// Whether asking again may find more.
    is_incomplete: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ExploredMove {
    ply: Ply,
    games: usize,
    /// White's wins, the draws and Black's wins. The other games have no result.
    results: [usize; 3],
    /// The same in a sentence.
    label: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ExploredGame {
    /// The game's or, if it has a `number`, its file's.
    code: String,
    number: Option<usize>,
    /// How many of its plies lead to the position.
    ply: usize,
    title: String,
    detail: String,
}

impl Call for Explore {
    const NAME: &str = "explore";
    type Reply = Explored;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<Explored> {
        let ((mut tx, actor), language) = (viewer.read(cx).await?, viewer.language);
        let reader = Reader::of(&actor);
        let analysis = analyses::read(&mut tx, reader, read_id(cx, &self.code)?).await?;
        let mut line = Line::new(analysis.ok_or(Refusal::NotFound)?.game.tree.start());
        for text in &self.moves {
            let mv = read_move(&line.position(), text);
            line.play(mv.map_err(|_| Refusal::Game(game::Refusal::IllegalMove))?);
        }
        let wanted = self.source.map(|name| name.parse()).transpose();
        let wanted = wanted.map_err(|_| Refusal::NotFound)?;
        let found = explorer::explore(&mut tx, reader, actor.player, &line, wanted).await?;
        let skip = usize::from(self.page) * A_PAGE;
        let games = found.games(&mut tx, skip..skip + A_PAGE).await?;

        let explored_move = |&(mv, results): &(_, Results)| ExploredMove {
            ply: position::spelled(&line.position(), mv),
            games: results.games,
            results: [results.white, results.drawn, results.black],
            label: say!(
                language,
                "explorer-results",
                white = results.white,
                drawn = results.drawn,
                black = results.black
            ),
        };
        let explored_game = |game: &FoundGame| {
            let (subject, number): (Subject, _) = match game.address {
                GameAddress::Played(id) => (id.into(), None),
                GameAddress::Sent(upload, number) => (upload.into(), Some(number)),
            };
            let (title, detail) = language.found_game(game);
            ExploredGame {
                code: cx.signer.code(subject),
                number,
                ply: game.ply,
                title,
                detail,
            }
        };
        let offers = found.offers.iter();
        let sources = offers.map(|offer| (offer.source.to_string(), language.game_source(offer)));
        let has_more = skip + A_PAGE < found.listed();
        let is_cut = !has_more && found.listed() < found.results.games;
        let cut = is_cut.then(|| say!(language, "explorer-latest", count = found.listed()));
        Ok(Explored {
            sources: sources.collect(),
            source: found.source.to_string(),
            moves: found.moves.iter().map(explored_move).collect(),
            games: games.iter().map(explored_game).collect(),
            has_more,
            note: language.exploration_note(&found).or(cut),
            is_incomplete: found.is_incomplete,
        })
    }
}

/// Gives the code of a new analysis of a game in a file, which stands after `ply` of its moves.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct AnalyseSentGame {
    code: String,
    number: usize,
    ply: usize,
}

impl Call for AnalyseSentGame {
    const NAME: &str = "analyse_sent_game";
    type Reply = String;

    async fn answer(self, cx: &Context, viewer: &Viewer) -> Result<String> {
        let (upload, (mut tx, actor)) = (read_id(cx, &self.code)?, viewer.read(cx).await?);
        let game = explorer::sent_game(&mut tx, Reader::of(&actor), upload, self.number).await?;
        drop(tx);
        let (mut tx, actor) = viewer.begin(cx, Priority::Answer).await?;
        let analysis = explorer::analyse(&mut tx, &actor, game, self.ply).await?;
        tx.commit().await?;
        Ok(cx.signer.code(analysis.into()))
    }
}
