//! Which messages go next: the most urgent that the budgets and the capacity allow.

use std::sync::Arc;

use super::capacity::Capacity;
use super::delivery::has_live_ticket;
use super::{Budgets, Messenger, timeouts};
use crate::chat::sends_nothing;
use crate::priority::{OVERDUE_SHARE, Priority};
use crate::store::{Due, Lease, Result, Tx};

const MOST_IN_A_ROUND: usize = 32;
/// A message that has waited this many milliseconds may take the turn of a more urgent one.
pub(super) const OVERDUE_AFTER: i64 = 10_000;
/// An event's board has turns of its own, and sooner, so that a busy bot does not stall a round.
pub(super) const EVENT_OVERDUE_AFTER: i64 = 500;

pub(super) struct Selector {
    pub messenger: Arc<dyn Messenger>,
    pub budgets: Option<Budgets>,
    pub rng: fastrand::Rng,
}

#[derive(Default)]
pub(super) struct Selection {
    pub claimed: Vec<(Due, Lease)>,
    /// When there may be more to send, unless something changes sooner.
    pub next: Option<i64>,
}

impl Selector {
    /// Leases the chats of the messages that are to be sent now, and counts them against the budgets.
    pub(super) async fn claim(
        &mut self,
        tx: &mut Tx,
        now: i64,
        mut capacity: Capacity,
    ) -> Result<Selection> {
        let platform = self.messenger.platform();
        let Some(lowest) = capacity.lowest() else {
            return Ok(Selection::default());
        };
        let candidates = tx.deliveries().due(platform, now, lowest, MOST_IN_A_ROUND);
        let candidates = candidates.await?;
        let has_more = candidates.len() == MOST_IN_A_ROUND;
        let behind = candidates.first().map(|due| due.behind);
        let may_starve = has_more || candidates.iter().any(|due| is_overdue(due, now));
        let budgets = self.budgets.filter(|_| !candidates.is_empty());
        let mut overall = match budgets {
            Some(_) => tx.deliveries().lock_budget(platform).await?,
            None => 0,
        };

        let (mut claimed, mut held) = (Vec::<(Due, Lease)>::new(), None);
        let mut is_any_passed_over = false;
        for mut due in candidates {
            let Some(lowest) = capacity.lowest().filter(|&lowest| due.priority <= lowest) else {
                break;
            };
            if claimed
                .iter()
                .any(|(other, _)| other.chat.id == due.chat.id)
            {
                continue;
            }
            if let Some(budgets) = budgets.filter(|_| self.costs_a_call(&due)) {
                let ready_at = budgets.overall.left_to(due.priority).ready_at(overall);
                if ready_at > now {
                    held = Some((due.priority, ready_at));
                    break;
                }
            }
            if may_starve
                && self.costs_a_call(&due)
                && let Some(overdue) = self.overdue(tx, now, due.priority, lowest).await?
            {
                (due, is_any_passed_over) = (overdue, true);
            }
            let mut lease = Lease {
                until: now + timeouts::lease(due.priority).as_millis() as i64,
                spent_at: due.spent_at,
                ready_at: 0,
            };
            if let Some(budgets) = budgets {
                let own = budgets.of(due.chat.kind);
                if self.costs_a_call(&due) {
                    overall = budgets.overall.spend(overall, now);
                    if !has_live_ticket(&*self.messenger, &due) {
                        lease.spent_at = own.spend(due.spent_at, now);
                    }
                }
                lease.ready_at = own.ready_at(lease.spent_at);
            }
            tx.deliveries().lease(&due, lease).await?;
            capacity.take(due.priority);
            claimed.push((due, lease));
            if is_any_passed_over {
                break;
            }
        }
        if budgets.is_some() && !claimed.is_empty() {
            tx.deliveries().spend_budget(platform, overall).await?;
        }

        let next = match (held, capacity.lowest()) {
            (_, None) => None,
            (Some((Priority::TimedBoard, until)), _) => Some(until),
            // A board that falls due meanwhile may use what is kept back from this class.
            (Some((class, until)), _) => {
                let above = Priority::of_board(class.is_board());
                let board = tx.deliveries().next_due(platform, now, above);
                Some(
                    board
                        .await?
                        .map_or(until, |due| until.min(due.max(now + 10))),
                )
            }
            (None, _) if has_more || is_any_passed_over => Some(now),
            (None, _) if behind == Some(claimed.len() as i64) => None,
            (None, Some(lowest)) => {
                // What is due but was not claimed is locked by another transaction: do not spin on it.
                let soonest = if claimed.is_empty() { now + 10 } else { now };
                let next = tx.deliveries().next_due(platform, now, lowest).await?;
                next.map(|next| next.max(soonest))
            }
        };
        Ok(Selection { claimed, next })
    }

    /// Now and then, a message that has waited too long in a class after `above`.
    async fn overdue(
        &mut self,
        tx: &mut Tx,
        now: i64,
        above: Priority,
        lowest: Priority,
    ) -> Result<Option<Due>> {
        let (after, lowest) = match self.rng.u32(..OVERDUE_SHARE) {
            0 => (OVERDUE_AFTER, lowest),
            1 if above < Priority::EventBoard => (EVENT_OVERDUE_AFTER, Priority::EventBoard),
            _ => return Ok(None),
        };
        let platform = self.messenger.platform();
        let overdue = (tx.deliveries()).overdue(platform, now, now - after, above, lowest);
        overdue.await
    }

    fn costs_a_call(&self, due: &Due) -> bool {
        let is_open = !due.chat.closed || has_live_ticket(&*self.messenger, due);
        is_open && !sends_nothing(&due.message)
    }
}

fn is_overdue(due: &Due, now: i64) -> bool {
    let after = match due.priority {
        Priority::EventBoard => EVENT_OVERDUE_AFTER,
        _ => OVERDUE_AFTER,
    };
    due.since <= now - after
}
