//! Starting games and acting in them. Every change to a game goes through [`apply`].

use super::new_games;
use super::{ballots, fair_play, ratings, results, stats, unattended, waiting};
use crate::engine::Level;
use crate::game::{self, Action, Game, GameId, Origin, PlayerId, Proposal, Seat, Terms, Unrated};
use crate::game::{Drill, Subject, TimeControl};
use crate::rules::{Move, Position, Side};
use crate::service::actor::Actor;
use crate::service::clubs::homework_tasks;
use crate::service::people::{blocks, sharing};
use crate::service::training::{drill_book, drill_judge};
use crate::service::{Before, Change, Refusal, Result, Transaction};
use crate::store;

/// A locked game, and one of its players acting in it.
pub(crate) struct Seated {
    pub game: Game,
    pub side: Side,
    pub(in crate::service) player: PlayerId,
    origin: Option<Origin>,
}

impl Seated {
    /// Loads a game for one of its players, and holds it against other writers.
    pub(crate) async fn lock(tx: &mut Transaction, id: GameId, actor: &Actor) -> Result<Self> {
        let game = tx.db.games().lock(id).await?.ok_or(Refusal::NotFound)?;
        Self::new(game, actor)
    }

    /// Seats a player at a game that this transaction has locked.
    pub(crate) fn new(game: Game, actor: &Actor) -> Result<Self> {
        let (player, origin) = (actor.player, actor.origin);
        let side = game.side_of(player).ok_or(Refusal::NotAPlayer)?;
        Ok(Self {
            game,
            side,
            player,
            origin,
        })
    }

    /// Refuses a request that was made on another revision of the game.
    pub(crate) fn must_be_at(&self, revision: u32) -> Result<()> {
        match self.game.revision == revision {
            true => Ok(()),
            false if self.game.is_over() => Err(game::Refusal::Over.into()),
            false => Err(Refusal::Stale.into()),
        }
    }

    pub(crate) fn must_be_running(&self) -> Result<()> {
        match self.game.is_over() {
            true => Err(game::Refusal::Over.into()),
            false => Ok(()),
        }
    }

    pub(crate) fn must_have_the_turn(&self) -> Result<()> {
        Ok(self.game.may_move(self.side)?)
    }

    pub(crate) async fn play(&mut self, tx: &mut Transaction, mv: Move) -> Result<()> {
        self.act(tx, Action::Move(self.side, mv)).await
    }

    /// Offers a draw, or accepts the opponent's offer of one.
    pub(crate) async fn draw(&mut self, tx: &mut Transaction) -> Result<()> {
        self.act(tx, Action::Propose(self.side, Proposal::Draw))
            .await
    }

    /// Asks to take back a move, or allows the opponent to.
    pub(crate) async fn take_back(&mut self, tx: &mut Transaction) -> Result<()> {
        self.act(tx, Action::Propose(self.side, Proposal::TakeBack))
            .await
    }

    pub(crate) async fn decline(&mut self, tx: &mut Transaction) -> Result<()> {
        self.act(tx, Action::Decline(self.side)).await
    }

    pub(crate) async fn resign(&mut self, tx: &mut Transaction) -> Result<()> {
        self.act(tx, Action::Resign(self.side)).await
    }

    /// Offers a rematch, or accepts one. Gives the new game once both sides agree. A drill's
    /// rematch is another position of its kind.
    pub(crate) async fn rematch(&mut self, tx: &mut Transaction) -> Result<Option<Game>> {
        self.play_again(tx, None).await
    }

    /// The rematch of a failed drill, from the position in which it began.
    pub(crate) async fn retry_drill(&mut self, tx: &mut Transaction) -> Result<Option<Game>> {
        if self.game.state.drill.is_none() || self.game.has_met_its_goal() {
            return Err(Refusal::NotFound.into());
        }
        self.play_again(tx, Some(self.game.line.start())).await
    }

    async fn play_again(
        &mut self,
        tx: &mut Transaction,
        drill_start: Option<Position>,
    ) -> Result<Option<Game>> {
        let opponent = self.game.seat(!self.side);
        // Whoever is blocked is told no more than that, which would only invite another way round it.
        if let Some(opponent) = opponent.player()
            && (tx.db.players().get(opponent).await?.account.is_none()
                || blocks::has_blocked(tx, opponent, self.player).await?)
        {
            return Err(Refusal::OpponentGone.into());
        }
        if let Some(rematch) = self.game.state.rematch
            && tx.db.games().running(self.player).await?.contains(&rematch)
        {
            return Err(Refusal::RematchRunning.into());
        }
        self.act(tx, Action::Propose(self.side, Proposal::Rematch))
            .await?;
        if self.game.state.offer.is_some() {
            return Ok(None);
        }
        if let Some(offerer) = opponent.player() {
            let clock = self.game.state.clock.map(|clock| clock.control);
            must_be_free(tx, offerer, clock, self.game.id.into()).await?;
        }
        let new = match &self.game.state.drill {
            Some(Drill {
                homework: Some(last),
                ..
            }) => homework_tasks::another(tx, self.player, *last, drill_start.is_some()).await?,
            Some(drill) => drill_book::another(tx, self.player, &self.game, drill, drill_start)?,
            None => ballots::successor(&self.game, tx.now()),
        };
        let new = create(tx, new, self.player).await?;
        // A game against the bot follows its player to whichever chat they ask from.
        if new.bot().is_none() || self.origin.is_none() {
            sharing::carry_over(tx, new.id, self.game.id).await?;
        }
        match self.origin {
            // A drill is not one of a club's games.
            Some(origin) if new.state.drill.is_some() => {
                tx.db.shares().add(new.id.into(), origin).await?
            }
            Some(origin) => sharing::play_in(tx, new.id, origin).await?,
            None => {}
        }
        self.game.state.rematch = Some(new.id);
        tx.db.games().save(&mut self.game).await?;
        let (old, origin) = (&self.game, self.origin);
        tx.notify(Change::Rematch {
            old,
            new: &new,
            origin,
        })
        .await?;
        Ok(Some(new))
    }

    /// Marks the game as one that is followed from a place where it is not played.
    pub(crate) async fn let_others_follow(&mut self, tx: &mut Transaction) -> Result<()> {
        self.game.state.is_followed = true;
        Ok(tx.db.games().save(&mut self.game).await?)
    }

    pub(in crate::service) async fn act(
        &mut self,
        tx: &mut Transaction,
        action: Action,
    ) -> Result<()> {
        let acted_in = &mut self.game.state.acted_in[self.side.index()];
        *acted_in = self.origin.or(*acted_in);
        Ok(apply(tx, &mut self.game, action).await??)
    }
}

pub(crate) async fn start_against_bot(
    tx: &mut Transaction,
    actor: &Actor,
    terms: &Terms,
    level: Level,
) -> Result<Game> {
    let player = actor.player;
    actor.must_be_in_games_place()?;
    if !terms.are_playable() {
        return Err(Refusal::PositionOver.into());
    }
    let bot = Seat::Bot { level: level.get() };
    let game = ballots::new_game(terms, Seat::Player(player), bot, tx.now());
    // Onlookers must not ask the bot about a game in front of its players either.
    if actor.club.is_some() {
        fair_play::must_allow(tx, player, actor.origin, waiting::question(&game)).await?;
    }
    let game = create(tx, game, player).await?;
    if let Some(origin) = actor.origin {
        sharing::play_in(tx, game.id, origin).await?;
    }
    Ok(game)
}

/// Refuses to take up an offer of a live game from somebody who has begun another since making it.
pub(super) async fn must_be_free(
    tx: &mut Transaction,
    offerer: PlayerId,
    clock: Option<TimeControl>,
    offer: Subject,
) -> Result<()> {
    let is_live = matches!(clock, Some(TimeControl::Live { .. }));
    let running = match is_live {
        true => tx.db.games().running_against_people(offerer).await?,
        false => Vec::new(),
    };
    // Ids rise with time.
    match (running.iter()).any(|game| game.is_live() && game.id.get() > offer.get()) {
        true => Err(Refusal::OpponentInALiveGame.into()),
        false => Ok(()),
    }
}

/// Plays the bot's move, or gives its answer to an offer, in the game as the bot saw it.
///
/// # Errors
///
/// With [`store::StoreError::Conflict`] if the game has changed since.
pub(crate) async fn answer_as_bot(
    tx: &mut Transaction,
    mut seen: Game,
    action: Action,
) -> Result<()> {
    if let Action::Wait(_) = action {
        // The write frees the turn's lease, in case the reason has passed since it was read.
        tx.db.games().save(&mut seen).await?;
        return Ok(waiting::reconsider(tx, seen.id).await?);
    }
    Ok(apply(tx, &mut seen, action).await??)
}

/// Stores a new game at the request of `actor`, if its players have room for one more.
pub(in crate::service) async fn create(
    tx: &mut Transaction,
    mut game: Game,
    actor: PlayerId,
) -> Result<Game> {
    if game.bot().is_some() {
        fair_play::must_allow(tx, actor, None, waiting::question(&game)).await?;
    }
    for player in game.players() {
        if let Some(most) = tx.limits().map(|limits| limits.games)
            && tx.db.games().running(player).await?.len() >= most
        {
            return Err(match player == actor {
                true => Refusal::TooManyGames { most }.into(),
                false => Refusal::OpponentHasTooManyGames.into(),
            });
        }
    }
    new_games::add(tx, &mut game).await?;
    Ok(game)
}

/// Applies an action, stores the game, rates it if it has ended, and tells the observer.
/// A refused action writes nothing.
pub(in crate::service) async fn apply(
    tx: &mut Transaction,
    game: &mut Game,
    action: Action,
) -> store::Result<std::result::Result<(), game::Refusal>> {
    apply_and(tx, game, action, |_| {}).await
}

/// The same, with a further change that is stored in the same write.
pub(in crate::service) async fn apply_and(
    tx: &mut Transaction,
    game: &mut Game,
    action: Action,
    further: impl FnOnce(&mut Game),
) -> store::Result<std::result::Result<(), game::Refusal>> {
    let before = Before::of(game);
    if let Err(refusal) = game.act(action, tx.now()) {
        return Ok(Err(refusal));
    }
    further(game);
    unattended::start_clock(tx, game).await?;
    if matches!(action, Action::Move(..)) {
        drill_judge::ask(tx, game).await?;
    }
    if action == Action::Tick && game.is_over() && tx.is_shut_out(game).await? {
        game.state.unrated.get_or_insert(Unrated::ShutOut);
    }
    tx.db.games().save(game).await?;
    if game.is_over() && !before.was_over {
        ratings::rate_game(tx, game).await?;
        stats::count(tx, game).await?;
    }
    if let Action::Move(side, _) = action {
        tx.count_move(game.seat(side));
    }
    tx.notify(Change::Game {
        game,
        action,
        before,
    })
    .await?;
    if game.is_over() && !before.was_over {
        results::follow_up(tx, game).await?;
    }
    waiting::game_changed(tx, game, before).await?;
    Ok(Ok(()))
}
