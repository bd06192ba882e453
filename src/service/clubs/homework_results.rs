//! The results of a homework, for its coach. No query is made for a single pupil.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use super::classes::Taught;
use crate::model::{Answer, Homework, Mark, Player, WrongMove};
use crate::service::{Reader, Transaction};
use crate::store::Result;

/// How many of the most missed positions are named.
const MOST_MISSED: usize = 5;

pub(crate) struct PupilResult {
    pub pupil: Player,
    pub has_begun: bool,
    /// Whether any of their work came after the deadline.
    pub is_late: bool,
    /// One for each exercise and task.
    pub answers: Vec<Answer>,
}

impl PupilResult {
    pub(crate) fn marks(&self) -> Vec<Mark> {
        self.answers.iter().map(|answer| answer.mark).collect()
    }
}

/// An exercise or a task that some got wrong at their first try.
#[derive(Default)]
pub(crate) struct Miss {
    pub index: usize,
    pub missed: usize,
    pub tried: usize,
    /// With how many made each, the most common first.
    pub wrong_moves: Vec<(WrongMove, usize)>,
}

pub(crate) struct Results {
    /// How many pupils there are in all.
    pub count: usize,
    pub pupils: Vec<PupilResult>,
    /// Among all the pupils, the most missed first.
    pub most_missed: Vec<Miss>,
}

/// A slice of the pupils, by name: the whole class or, with no class, those who have begun.
/// Only the coach is shown any.
pub(crate) async fn read(
    tx: &mut Transaction,
    reader: Reader,
    homework: &Homework,
    slice: Range<u32>,
) -> Result<Option<Results>> {
    if !reader.is(homework.coach) {
        return Ok(None);
    }
    let pupils = tx.db.homework_answers().pupils(homework, slice).await?;
    let ids: Vec<_> = pupils.iter().map(|pupil| pupil.id).collect();
    let mut answers = tx.db.homework_answers().of(homework, &ids).await?;
    let result = |pupil: Player| {
        let own = answers.remove(&pupil.id);
        let mut times = own.iter().flatten().filter_map(|answer| answer.at);
        PupilResult {
            pupil,
            has_begun: own.is_some(),
            is_late: times.any(|at| homework.is_overdue(at)),
            answers: own.unwrap_or_else(|| vec![Answer::default(); homework.size()]),
        }
    };
    Ok(Some(Results {
        count: tx.db.homework_answers().count_pupils(homework).await? as usize,
        pupils: pupils.into_iter().map(result).collect(),
        most_missed: most_missed(tx, homework).await?,
    }))
}

async fn most_missed(tx: &mut Transaction, homework: &Homework) -> Result<Vec<Miss>> {
    let mut misses = BTreeMap::new();
    for tries in tx.db.homework_answers().first_tries(homework).await? {
        let index = tries.index;
        let miss = misses.entry(index).or_insert(Miss {
            index,
            ..Miss::default()
        });
        miss.tried += tries.pupils;
        if tries.is_missed {
            miss.missed += tries.pupils;
            miss.wrong_moves
                .extend(tries.wrong_move.map(|wrong| (wrong, tries.pupils)));
        }
    }
    let mut misses: Vec<_> = misses
        .into_values()
        .filter(|miss| miss.missed > 0)
        .collect();
    misses.sort_by_key(|miss| (Reverse(miss.missed), miss.tried));
    misses.truncate(MOST_MISSED);
    Ok(misses)
}

/// For each of a class's `sets`, how many of its pupils have finished it.
pub(crate) async fn count_finishers(
    tx: &mut Transaction,
    taught: Taught<'_>,
    sets: &[Homework],
) -> Result<Vec<usize>> {
    let pupils = taught.pupils(tx).await?;
    let ids: Vec<_> = sets.iter().map(|set| set.id).collect();
    let mut done = HashMap::<_, usize>::new();
    for one in tx.db.homework_answers().finished(&ids).await? {
        *done.entry((one.homework, one.pupil)).or_default() += one.count as usize;
    }
    let count = |set: &Homework| {
        let has_finished = |id| done.get(&(set.id, id)) == Some(&set.size());
        (pupils.iter().filter(|one| has_finished(one.player.id))).count()
    };
    Ok(sets.iter().map(count).collect())
}
