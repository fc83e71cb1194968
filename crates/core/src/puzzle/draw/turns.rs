//! Which pool each day of a run draws from, and how long the run can be.

use super::{calendar::Pinned, pool::Pool};
use crate::{Difficulty, Error, Work};

pub(super) struct Turns {
    /// The grade of each pool, or just `None`.
    pub grades: Vec<Option<Difficulty>>,
    /// The pool of each day. The list repeats.
    pools: Vec<usize>,
}

impl Turns {
    pub fn new(wanted: &[Difficulty]) -> Self {
        if wanted.is_empty() {
            return Self { grades: vec![None], pools: vec![0] };
        }
        let mut grades: Vec<_> = wanted.iter().copied().map(Some).collect();
        grades.sort_unstable();
        grades.dedup();
        let pool = |&grade| grades.partition_point(|&other| other < Some(grade));
        Self { pools: wanted.iter().map(pool).collect(), grades }
    }

    /// How many days pass before the grades come round again.
    pub fn round(&self) -> usize {
        self.pools.len()
    }

    pub fn pool(&self, day: usize) -> usize {
        self.pools[day % self.round()]
    }

    /// How many of the first `days` draw from this pool.
    fn draws(&self, pool: usize, days: usize, pinned: &Pinned) -> usize {
        let among = |days: usize| self.pools[..days].iter().filter(|&&its| its == pool).count();
        let taken = pinned.range(..days).filter(|&(&day, _)| self.pool(day) == pool).count();
        days / self.round() * among(self.round()) + among(days % self.round()) - taken
    }

    /// How long a run can be, up to so many `days`.
    pub fn count(
        &self,
        pools: &mut [Pool],
        pinned: &Pinned,
        mut days: usize,
        work: Work,
    ) -> Result<usize, Error> {
        for (which, pool) in pools.iter_mut().enumerate() {
            let (needed, mut exist) = (self.draws(which, days, pinned), 0);
            for done in 0..pool.likely.len() {
                if exist == needed {
                    break;
                }
                work.report(done, pool.likely.len())?;
                exist += pool.count(pool.likely[done], true, needed - exist)?;
            }
            if exist < needed {
                // The run ends at the first turn for which this pool has nothing.
                let mut turns =
                    (0..).filter(|day| self.pool(*day) == which && !pinned.contains_key(day));
                days = turns.nth(exist).expect("its turn comes round");
            }
        }
        Ok(days)
    }
}
