//! One game, its players, and an account of each turn that owes nothing to the code under test.
//! Times are in milliseconds.

use fastrand::Rng;

use super::network::{Condition, Flaw, Network, STEP, Simulated};
use crate::game::{Action, Game, Id, Moment, Seat, Terms, TimeControl};
use crate::rules::{Side, Variant};
use crate::store::time::timelines::Bound;

/// How long after a deadline a working platform has certainly been heard past it.
const PROOF_DELAY: i64 = 7500;
/// The most working time that one fault may give back. A clock that starts before the fault is
/// recognised starts up to 12 s ahead of its timeline, and the fault ends only with the next proof.
const DOUBT: i64 = 12_000 + PROOF_DELAY;
const PLIES: usize = 12;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    pub games: u32,
    pub flags: u32,
    /// Moves with no fault near them, which must be charged to the millisecond.
    pub exact_moves: u32,
    /// Moves that counted although a stopwatch would have flagged them, because of an outage.
    pub saved_moves: u32,
    pub late_moves: u32,
    pub refused_moves: u32,
    pub moves_ahead_of_the_board: u32,
}

struct Turn {
    left: i64,
    board_due_at: i64,
    has_board: bool,
    /// They have seen the position elsewhere, and think without waiting for the board.
    is_ahead: bool,
    thinks_for: i64,
    sent_at: Option<i64>,
    /// The time that they had used when they sent their move, or have used so far.
    used: i64,
    account: Account,
}

/// The time since the player could first be charged.
#[derive(Clone, Copy)]
struct Account {
    since: i64,
    working: i64,
    hiccups: i64,
    /// The link's count of faults, less one whose end may still be in doubt.
    faults_before: i64,
}

pub(super) struct Table {
    game: Game,
    increment: i64,
    links: [usize; 2],
    has_moved_late: [bool; 2],
    turn: Turn,
}

impl Account {
    fn open(network: &Network, link: usize) -> Self {
        let link = network.links[link];
        let is_recent = link.faults > 0 && network.now - link.troubled_at < DOUBT;
        Self {
            since: network.now,
            working: 0,
            hiccups: 0,
            faults_before: link.faults - i64::from(is_recent),
        }
    }
}

impl Turn {
    fn new(network: &Network, link: usize, left: i64, rng: &mut Rng) -> Self {
        let is_refused = rng.u8(..8) == 0;
        let board_takes = if is_refused {
            rng.i64(5000..60_000)
        } else {
            rng.i64(0..1500)
        };
        Self {
            left,
            board_due_at: network.now + board_takes,
            has_board: false,
            is_ahead: is_refused && rng.bool(),
            thinks_for: match rng.u8(..12) {
                0 => left + rng.i64(-4000..4000),
                1 => rng.i64(0..120_000),
                _ => rng.i64(0..6000),
            },
            sent_at: None,
            used: 0,
            account: Account::open(network, link),
        }
    }
}

pub(super) fn ensure(holds: bool, fault: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault()) }
}

impl Simulated for Table {
    type Tally = Tally;

    fn new(network: &Network, rng: &mut Rng) -> Self {
        let increment = rng.choice([0, 0, 2]).unwrap();
        let terms = Terms {
            start: Variant::Russian.start(),
            side: Side::White,
            clock: TimeControl::live(1, increment),
            is_balloted: false,
            is_casual: false,
        };
        let [white, black] = [1, 2].map(|id| Seat::Player(Id::new(id)));
        let links = [rng.usize(..2), rng.usize(..2)];
        let mut table = Self {
            game: Game::new(Id::new(1), &terms, white, black, network.game_time()),
            increment: i64::from(increment) * 1000,
            links,
            has_moved_late: [false; 2],
            turn: Turn::new(network, links[0], 60_000, rng),
        };
        table.save(network);
        table
    }

    fn is_over(&self) -> bool {
        self.game.is_over() || self.game.line.len() == PLIES
    }

    fn step(&mut self, network: &Network, rng: &mut Rng, tally: &mut Tally) -> Result<(), String> {
        let (now, index) = (network.now, self.link());
        let (link, turn) = (network.links[index], &mut self.turn);
        match link.condition {
            Condition::Working => turn.account.working += STEP,
            Condition::Hiccup => turn.account.hiccups += STEP,
            Condition::Silent | Condition::Backlog(_) => {}
        }
        if turn.sent_at.is_none() {
            turn.used = turn.account.working + turn.account.hiccups;
        }
        if (turn.has_board || turn.is_ahead) && now - turn.account.since >= turn.thinks_for {
            turn.sent_at.get_or_insert(now);
        }
        if !network.is_up() {
            return Ok(());
        }
        if turn
            .sent_at
            .is_some_and(|sent| sent <= link.delivered_up_to)
        {
            self.receive_move(network, rng, tally)?;
        } else if !turn.has_board && now >= turn.board_due_at {
            (turn.has_board, turn.account) = (true, Account::open(network, index));
            assert!(self.act(network, Action::Delivered));
        } else if turn.has_board {
            self.watch_the_clock(network, tally)?;
        }
        tally.games += u32::from(self.is_over());
        Ok(())
    }
}

impl Table {
    fn link(&self) -> usize {
        self.links[self.game.turn().index()]
    }

    /// Loads, acts and saves, as the service and the store do.
    fn act(&mut self, network: &Network, action: Action) -> bool {
        self.game
            .follow_timeline(network.read(self.link(), Bound::Earliest));
        let acted = self.game.act(action, network.game_time());
        self.save(network);
        acted.is_ok()
    }

    fn save(&mut self, network: &Network) {
        if self.game.timeline.is_none() {
            self.game
                .join_timeline(network.read(self.link(), Bound::Latest));
        }
    }

    /// The least and the most that the turn may be charged so far.
    fn fair_charge(&self, network: &Network) -> (i64, i64) {
        let account = self.turn.account;
        let faults = network.links[self.link()].faults - account.faults_before;
        (
            account.working - faults * DOUBT,
            account.working + account.hiccups,
        )
    }

    fn watch_the_clock(&mut self, network: &Network, tally: &mut Tally) -> Result<(), String> {
        let Turn { left, used, .. } = self.turn;
        let (least, _) = self.fair_charge(network);
        let reading = network.read(self.link(), Bound::Earliest);
        let now = Moment(network.game_time().0 - reading.behind);
        if self.game.alarm().is_some_and(|alarm| alarm.at <= now) {
            self.act(network, Action::Tick);
        }
        if !self.game.is_over() {
            return ensure(least <= left + PROOF_DELAY, || {
                format!("lenient: no flag after {least} of {left}")
            });
        }
        tally.flags += 1;
        ensure(used >= left, || {
            format!("unfair: flagged after {used} of {left}")
        })
    }

    fn receive_move(
        &mut self,
        network: &Network,
        rng: &mut Rng,
        tally: &mut Tally,
    ) -> Result<(), String> {
        let (side, left) = (self.game.turn(), self.turn.left);
        let (least, most) = self.fair_charge(network);
        match network.flaw {
            Some(Flaw::MovesAheadOfTheBoardAreFree) => drop(self.act(network, Action::Delivered)),
            Some(Flaw::EveryLateMoveCounts) => self.game.state.moved_late = [false; 2],
            _ => {}
        }
        let moves = self.game.position().legal_moves();
        if !self.act(network, Action::Move(side, moves[rng.usize(..moves.len())])) {
            tally.refused_moves += 1;
            (self.turn.sent_at, self.turn.thinks_for) = (None, i64::MAX);
            return ensure(most >= left, || {
                format!("unfair: refused after {most} of {left}")
            });
        }

        let now_left = self.game.time_left(side, network.game_time()).unwrap();
        let charged = left + self.increment - now_left.as_millis() as i64;
        ensure(charged <= most, || {
            format!("unfair: charged {charged} for {most}")
        })?;
        ensure(charged >= least.min(left), || {
            format!("lenient: charged {charged} for {least}")
        })?;
        if least >= left {
            tally.late_moves += 1;
            let is_first = !std::mem::replace(&mut self.has_moved_late[side.index()], true);
            ensure(is_first, || {
                "lenient: a second late move counted".to_owned()
            })?;
        }
        tally.exact_moves += u32::from(least == most);
        tally.saved_moves += u32::from(most < left && network.now - self.turn.account.since > left);
        tally.moves_ahead_of_the_board += u32::from(!self.turn.has_board);

        let next = self.game.time_left(!side, network.game_time()).unwrap();
        self.turn = Turn::new(network, self.link(), next.as_millis() as i64, rng);
        Ok(())
    }
}
