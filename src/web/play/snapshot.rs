//! A game at one version, as every socket in its room is shown it.

use std::sync::{Arc, OnceLock};

use axum::extract::ws::Utf8Bytes;

use crate::game::{Game, GameId, Moment, Seat};
use crate::i18n::names::points;
use crate::i18n::{Language, rating_after, say};
use crate::model::{Ladder, Player};
use crate::rules::Side;
use crate::service::GameService;
use crate::service::Transaction;
use crate::service::people::links::Signer;
use crate::store::Result;
use crate::web::socket::position;
use crate::web::socket::protocol::{Clocks, Event, Kind, Offer, Outcome, SeatLabel, Setup, State};

pub(in crate::web) struct Snapshot {
    pub game: Game,
    occupants: Arc<[Occupant; 2]>,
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

enum Occupant {
    Person {
        player: Player,
        rating: Option<String>,
    },
    Bot {
        level: u8,
    },
}

impl Snapshot {
    pub(in crate::web) async fn load(service: &GameService, id: GameId) -> Result<Option<Self>> {
        let mut tx = service.read().await?;
        match tx.games().get(id).await? {
            Some(game) => Ok(Some(Self::new(&mut tx, game).await?)),
            None => Ok(None),
        }
    }

    async fn new(tx: &mut Transaction, game: Game) -> Result<Self> {
        let white = Occupant::load(tx, &game, Side::White).await?;
        let black = Occupant::load(tx, &game, Side::Black).await?;
        Ok(Self {
            game,
            occupants: Arc::new([white, black]),
            base: None,
            updates: Default::default(),
        })
    }

    /// The snapshot of a later version. It reads the store only when ratings may have changed or
    /// moves were taken back.
    pub(in crate::web) async fn followed_by(
        &self,
        service: &GameService,
        game: Game,
    ) -> Result<Self> {
        let only_adds = !game.is_over()
            && game.state.unrated == self.game.state.unrated
            && game.line.moves().starts_with(self.game.line.moves());
        if !only_adds {
            return Self::new(&mut service.read().await?, game).await;
        }
        Ok(Self {
            game,
            occupants: Arc::clone(&self.occupants),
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
        let name = |side: Side| self.occupants[side.index()].label(language).name;
        let setup = || {
            let seats = self.occupants.each_ref().map(|seat| seat.label(language));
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
        State {
            setup: base.is_none().then(setup),
            plies: position::played(
                &game.line,
                base.map_or(0, |base| base.plies)..game.line.len(),
            ),
            revision: game.revision,
            turn: game.turn(),
            legal: match game.is_over() || game.is_bots_turn() {
                true => Vec::new(),
                false => position::legal(&game.position()),
            },
            clocks: clocks(game, service.now()),
            offer,
            remark: task.or(declined),
            result,
        }
    }
}

impl Occupant {
    async fn load(tx: &mut Transaction, game: &Game, side: Side) -> Result<Self> {
        let id = match game.seat(side) {
            Seat::Player(id) => id,
            Seat::Bot { level } => return Ok(Self::Bot { level }),
        };
        let ladder = Ladder::Games(game.line.variant());
        let rating = match game.is_over() {
            true => rating_after(tx, id, ladder, game.id.into()).await?,
            false => tx.ratings().get(id, ladder).await?.and_then(points),
        };
        let player = tx.players().get(id).await?;
        Ok(Self::Person { player, rating })
    }

    fn label(&self, language: Language) -> SeatLabel {
        let (name, rating) = match self {
            Self::Person { player, rating } => (language.player(player), rating.clone()),
            &Self::Bot { level } => (language.bot(level), None),
        };
        SeatLabel { name, rating }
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
