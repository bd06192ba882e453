//! One game whose players are both on the live board, with its own account of each turn. Their
//! pages connect again after a restart, and some players stop answering pings when their time is
//! up. Times are in milliseconds.

use std::time::Duration;

use fastrand::Rng;

use super::network::{Flaw, Network, STEP, Simulated};
use super::table::ensure;
use crate::game::{Action, Game, Id, Moment, Seat, Terms, TimeControl};
use crate::rules::{Side, Variant};
use crate::store::time::timelines::Bound;

/// The longest that a page waits before it tries to connect again.
const BACKOFF: i64 = 3000;
/// A process renews its lease once a second, so a restart may refund this much working time.
const RENEWAL: i64 = 1000;
const PLIES: usize = 12;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct LiveTally {
    pub flags: u32,
    /// Moves with no restart in their turn, which must be charged to the millisecond.
    pub exact_moves: u32,
    /// Moves that counted only because the wait for the page was refunded.
    pub saved_moves: u32,
    /// Moves that were sent after the deadline by a player who had stopped answering pings.
    pub refused_moves: u32,
}

#[derive(Default)]
struct Turn {
    left: i64,
    lag: i64,
    thinks_for: i64,
    /// They stop answering pings at the deadline, and may also close their socket.
    stalls: bool,
    closes_socket: bool,
    has_tried: bool,
    /// The time for which both the bot and their page have been up.
    used: i64,
    /// The time for which the bot has been up again, and their page has not.
    waited: i64,
    restarts: i64,
}

pub(super) struct LiveTable {
    game: Game,
    link: usize,
    turn: Turn,
    /// From a restart until the page is back: when the old process last renewed its lease.
    cut_off_at: Option<Moment>,
    page_back_at: i64,
    renewed_at: Moment,
}

impl Simulated for LiveTable {
    type Tally = LiveTally;

    fn new(network: &Network, rng: &mut Rng) -> Self {
        let terms = Terms {
            clock: TimeControl::live(1, 0),
            ..Terms::untimed(Variant::Russian.start(), Side::White)
        };
        let [white, black] = [1, 2].map(|id| Seat::Player(Id::new(id)));
        let mut table = Self {
            game: Game::new(Id::new(1), &terms, white, black, network.game_time()),
            link: rng.usize(..2),
            turn: Turn::default(),
            cut_off_at: None,
            page_back_at: 0,
            renewed_at: network.game_time(),
        };
        table.begin_turn(network, rng);
        table
    }

    fn is_over(&self) -> bool {
        self.game.is_over() || self.game.line.len() == PLIES
    }

    fn step(
        &mut self,
        network: &Network,
        rng: &mut Rng,
        tally: &mut LiveTally,
    ) -> Result<(), String> {
        if !network.is_up() {
            self.turn.restarts += i64::from(self.cut_off_at.is_none());
            self.cut_off_at.get_or_insert(self.renewed_at);
            self.page_back_at = network.now + STEP + rng.i64(0..BACKOFF);
            return Ok(());
        }
        // A process serves nobody until its first heartbeat has set game time going again.
        if self.cut_off_at.is_some() && !network.has_resumed() {
            return Ok(());
        }
        match self
            .cut_off_at
            .take_if(|_| network.now >= self.page_back_at)
        {
            Some(_) if network.flaw == Some(Flaw::ClocksRunBeforePagesAreBack) => {}
            Some(since) => self.change(network, |game, now| game.refund_since(since, now)),
            None if self.cut_off_at.is_some() => self.turn.waited += STEP,
            None => self.turn.used += STEP,
        }
        let is_connected = self.cut_off_at.is_none();
        if is_connected && (network.now % RENEWAL == 0 || network.now < self.page_back_at + STEP) {
            self.renewed_at = network.game_time();
        }
        if is_connected && !self.turn.has_tried && self.turn.used >= self.turn.thinks_for {
            return self.receive_move(network, rng, tally);
        }
        self.watch_the_clock(network, is_connected, tally)
    }
}

impl LiveTable {
    fn begin_turn(&mut self, network: &Network, rng: &mut Rng) {
        self.change(network, |game, now| {
            let _ = game.act(Action::Delivered, now);
            game.set_on_live_board(true, now)
        });
        let left = self.left(self.game.turn(), network);
        let stalls = rng.u8(..8) == 0;
        self.turn = Turn {
            left,
            lag: rng.i64(0..1000),
            thinks_for: match rng.u8(..3) {
                _ if stalls => left + rng.i64(0..15_000),
                0 => left - rng.i64(0..4000),
                _ => rng.i64(0..6000),
            },
            stalls,
            closes_socket: stalls && rng.bool(),
            ..Turn::default()
        };
    }

    fn left(&self, side: Side, network: &Network) -> i64 {
        let left = self.game.time_left(side, network.game_time());
        left.unwrap().as_millis() as i64
    }

    /// Loads, changes and saves the game, as the service and the store do.
    fn change<T>(&mut self, network: &Network, change: impl FnOnce(&mut Game, Moment) -> T) -> T {
        let read = |game: &Game, bound| match game.state.on_live_board {
            true => Default::default(),
            false => network.read(self.link, bound),
        };
        let game = &mut self.game;
        game.follow_timeline(read(game, Bound::Earliest));
        let outcome = change(game, network.game_time());
        if game.timeline.is_none() {
            game.join_timeline(read(game, Bound::Latest));
        }
        outcome
    }

    fn watch_the_clock(
        &mut self,
        network: &Network,
        is_connected: bool,
        tally: &mut LiveTally,
    ) -> Result<(), String> {
        let Turn {
            left,
            used,
            lag,
            stalls,
            closes_socket,
            ..
        } = self.turn;
        self.change(network, |game, now| {
            let is_due = game.expiry().is_some_and(|due| due.0 + lag <= now.0);
            let is_heard = is_connected && is_due;
            if game.has_lost_live_board(now) || is_heard && closes_socket {
                let clock = game.state.clock;
                game.set_on_live_board(false, now);
                if network.flaw == Some(Flaw::LeavingTheLiveBoardHidesLateness) {
                    game.state.clock = clock;
                }
            } else if !game.state.on_live_board || is_heard && !stalls {
                let _ = game.act(Action::Tick, now);
            }
        });
        tally.flags += u32::from(self.game.is_over());
        ensure(!self.game.is_over() || used >= left, || {
            format!("unfair: flagged after {used} of {left}")
        })
    }

    fn receive_move(
        &mut self,
        network: &Network,
        rng: &mut Rng,
        tally: &mut LiveTally,
    ) -> Result<(), String> {
        let Turn {
            left,
            used,
            lag,
            waited,
            restarts,
            stalls,
            ..
        } = self.turn;
        let (side, moves) = (self.game.turn(), self.game.position().legal_moves());
        let (action, stored) = (
            Action::Move(side, moves[rng.usize(..moves.len())]),
            self.game.clone(),
        );
        let played = self.change(network, |game, now| {
            game.credit_lag(Duration::from_millis(lag as u64))?;
            game.act(action, now)
        });
        let most = (used - lag).max(0);
        let least = most - restarts * RENEWAL;
        if played.is_err() {
            (self.game, self.turn.has_tried) = (stored, true);
            tally.refused_moves += u32::from(stalls);
            return ensure(most >= left, || {
                format!("unfair: refused after {most} of {left}")
            });
        }
        let charged = left - self.left(side, network);
        ensure(charged <= most, || {
            format!("unfair: charged {charged} for {most}")
        })?;
        ensure(least < left && charged >= least, || {
            format!("lenient: charged {charged} for {least} of {left}")
        })?;
        tally.exact_moves += u32::from(restarts == 0);
        tally.saved_moves += u32::from(most + waited >= left && most < left);
        if !self.is_over() {
            self.begin_turn(network, rng);
        }
        Ok(())
    }
}
