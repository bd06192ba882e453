//! A queue in memory: by class, and within a class first come, first served.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use strum::EnumCount;

use super::{OVERDUE_SHARE, Priority};

const OVERDUE_AFTER: Duration = Duration::from_millis(250);

struct Waiting<T> {
    priority: Priority,
    since: Instant,
    item: T,
}

pub(crate) struct PriorityQueue<T> {
    classes: [VecDeque<Waiting<T>>; Priority::COUNT],
    turns: u32,
}

impl<T> Default for PriorityQueue<T> {
    fn default() -> Self {
        Self {
            classes: Default::default(),
            turns: 0,
        }
    }
}

impl<T> PriorityQueue<T> {
    pub(crate) fn push(&mut self, priority: Priority, item: T, now: Instant) {
        self.classes[priority.index()].push_back(Waiting {
            priority,
            since: now,
            item,
        });
    }

    /// The class whose turn it is.
    pub(crate) fn peek(&self, now: Instant) -> Option<Priority> {
        let mut heads = self.classes.iter().filter_map(VecDeque::front);
        let overdue = (heads.clone().min_by_key(|head| head.since))
            .filter(|oldest| self.turns == 0 && now - oldest.since >= OVERDUE_AFTER);
        overdue.or(heads.next()).map(|head| head.priority)
    }

    pub(crate) fn pop(&mut self, now: Instant) -> Option<T> {
        let next = self.classes[self.peek(now)?.index()].pop_front()?;
        self.turns = (self.turns + 1) % OVERDUE_SHARE;
        Some(next.item)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn classes_are_served_in_order_and_each_in_the_order_of_arrival() {
        let (mut queue, now) = (PriorityQueue::default(), Instant::now());
        for (priority, item) in [
            (Priority::Replay, 'f'),
            (Priority::Answer, 'c'),
            (Priority::Background, 'e'),
            (Priority::Board, 'b'),
            (Priority::Answer, 'd'),
            (Priority::TimedBoard, 'a'),
        ] {
            queue.push(priority, item, now);
        }
        let served: String = std::iter::from_fn(|| queue.pop(now)).collect();
        assert_eq!(served, "abcdef");
    }

    #[test]
    fn overdue_work_gets_one_turn_in_four() {
        let (mut queue, start) = (PriorityQueue::default(), Instant::now());
        let now = start + OVERDUE_AFTER;
        for _ in 0..8 {
            queue.push(Priority::Answer, 'a', start);
            queue.push(Priority::Board, 'B', now);
        }
        let served: String = std::iter::from_fn(|| queue.pop(now)).collect();
        assert_eq!(served, "aBBBaBBBaBBaaaaa");
    }
}
