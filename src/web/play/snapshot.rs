//! A game at one version, as every socket in its room is shown it.

use std::sync::{Arc, OnceLock};

use axum::extract::ws::Utf8Bytes;

use super::details;
use crate::engine::Level;
use crate::game::{Game, GameId, Moment};
use crate::i18n::names::points;
use crate::i18n::{Language, say, why};
use crate::rules::Side;
use crate::service::people::links::Signer;
use crate::service::people::players::Occupant;
use crate::service::play::ratings::ShownRating;
use crate::service::play::views::GameView;
use crate::service::play::{hints, ladder};
use crate::service::{GameService, Transaction};
use crate::store::Result;
use crate::web::socket::position;
use crate::web::socket::protocol::{Clocks, Event, Kind, Offer, Outcome, SeatLabel, Setup, State};

pub(in crate::web) struct Snapshot {
    pub game: Game,
    seats: Arc<Seats>,
    /// The previous snapshot, if a page that has it needs only the new moves.
    base: Option<Base>,
    /// The message for such a page, encoded once for each language.
    updates: [OnceLock<Utf8Bytes>; Language::ALL.len()],
}

#[derive(Clone, Copy)]
struct Base {
    version: u32,
    plies: usize,
}

/// The arrays are by [`Side::index`].
struct Seats {
    players: [Occupant; 2],
    ratings: [Option<ShownRating>; 2],
    /// The other level of the bot to offer, once the game is over.
    next_level: Option<Level>,
}

impl Snapshot {
    pub(in crate::web) async fn load(service: &GameService, id: GameId) -> Result<Option<Self>> {
        let mut tx = service.read().await?;
        match GameView::for_room(&mut tx, id).await? {
            Some(view) => Self::new(&mut tx, view).await.map(Some),
            None => Ok(None),
        }
    }

    async fn new(tx: &mut Transaction, view: GameView) -> Result<Self> {
        let seats = Seats {
            players: view.players,
            ratings: view.ratings,
            next_level: ladder::after_game(tx, &view.game).await?,
        };
        Ok(Self {
            game: view.game,
            seats: Arc::new(seats),
            base: None,
            updates: Default::default(),
        })
    }

    async fn reload(service: &GameService, game: Game) -> Result<Self> {
        let mut tx = service.read().await?;
        let view = GameView::of(&mut tx, game).await?;
        Self::new(&mut tx, view).await
    }

    /// The snapshot of a later version. It reads the store only when ratings may have changed or
    /// moves were taken back.
    pub(in crate::web) async fn followed_by(
        &self,
        service: &GameService,
        game: Game,
    ) -> Result<Self> {
        let only_adds = !game.is_over()
            && game.seats == self.game.seats
            && game.state.unrated == self.game.state.unrated
            && game.line.moves().starts_with(self.game.line.moves());
        if !only_adds {
            return Box::pin(Self::reload(service, game)).await;
        }
        Ok(Self {
            game,
            seats: Arc::clone(&self.seats),
            base: Some(Base {
                version: self.game.version,
                plies: self.game.line.len(),
            }),
            updates: Default::default(),
        })
    }

    /// The message for a page that was last sent the version `shown`.
    pub(in crate::web) fn message(
        &self,
        shown: Option<u32>,
        language: Language,
        service: &GameService,
        signer: &Signer,
    ) -> Utf8Bytes {
        let encode =
            |base| Event::State(Box::new(self.state(base, language, service, signer))).encode();
        match self.base.filter(|base| Some(base.version) == shown) {
            Some(base) => {
                (self.updates[language as usize].get_or_init(|| encode(Some(base)))).clone()
            }
            None => encode(None),
        }
    }

    fn state(
        &self,
        base: Option<Base>,
        language: Language,
        service: &GameService,
        signer: &Signer,
    ) -> State {
        let game = &self.game;
        let name = |side: Side| language.occupant(&self.seats.players[side.index()]);
        let setup = || {
            let seats = Side::BOTH.map(|side| SeatLabel {
                name: name(side),
                rating: self.seats.ratings[side.index()].map(points),
            });
            Setup {
                is_drill: game.state.drill.is_some(),
                ..position::setup(&game.line, Kind::Game, title(game, language), seats)
            }
        };
        let offer = game.state.offer.map(|offer| Offer {
            by: offer.by,
            of: offer.of,
            text: say!(
                language,
                "offer",
                name = name(offer.by),
                of = <&str>::from(offer.of)
            ),
        });
        let declined = game.state.declined.last().map(|offer| {
            say!(
                language,
                "declined",
                name = name(!offer.by),
                of = <&str>::from(offer.of)
            )
        });
        let task = game.state.drill.as_ref().map(|drill| {
            format!(
                "{}. {}",
                language.drill_title(drill),
                language.drill_task(drill)
            )
        });
        let result = language
            .game_result(game, &Side::BOTH.map(name))
            .map(|text| Outcome {
                text,
                winner: winner(game),
                rematch: game.state.rematch.map(|next| signer.code(next.into())),
            });
        let details = || {
            let (names, next_level) = (Side::BOTH.map(name), self.seats.next_level);
            Box::new(details::of(game, &names, next_level, language, signer))
        };
        State {
            details: base.is_none().then(details),
            puzzle: None,
            hint: hints::given(game).map(|mv| position::spelled(&game.position(), mv)),
            setup: base.is_none().then(setup),
            plies: position::played(
                &game.line,
                base.map_or(0, |base| base.plies)..game.line.len(),
            ),
            revision: game.revision,
            turn: game.turn(),
            legal: match game.may_move(game.turn()).is_err() || game.is_bots_turn() {
                true => Vec::new(),
                false => position::legal(&game.position()),
            },
            clocks: clocks(game, service.now()),
            offer,
            remark: (game.state.waits.map(|wait| language.wait(wait)))
                .or(game.state.idea.map(|idea| why::first_hint(idea, language)))
                .or(task)
                .or(declined),
            result,
        }
    }
}

pub(in crate::web) fn clocks(game: &Game, now: Moment) -> Option<Clocks> {
    game.state.clock?;
    let is_running = !(game.is_over() || game.is_bots_turn() || game.clock_awaits_board());
    Some(Clocks {
        left: Side::BOTH.map(|side| Some(game.time_left(side, now)?.as_millis() as u64)),
        running: is_running.then(|| game.turn()),
    })
}

pub(in crate::web) fn title(game: &Game, language: Language) -> String {
    if let Some(drill) = &game.state.drill {
        return language.drill_title(drill);
    }
    let control = game.state.clock.map(|clock| clock.control);
    let terms = language.terms(game.line.variant(), control);
    match game.state.unrated {
        Some(_) => format!("{terms} · {}", say!(language, "unrated-mark")),
        None => terms,
    }
}

/// A pupil who holds the draw that was asked for has won.
fn winner(game: &Game) -> Option<Side> {
    if game.has_met_its_goal() {
        return Some(game.line.start().turn());
    }
    match game.outcome()? {
        crate::game::Outcome::Win(side) => Some(side),
        crate::game::Outcome::Draw => None,
    }
}
