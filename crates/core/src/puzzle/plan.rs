//! Keeps puzzles on their days when words are avoided.
//!
//! A new puzzle has other ends, which may fill the cap of words that later days need, and so on
//! down the run. So the run is planned as if nothing were avoided. Before a gap in the plan is
//! filled, the rest of its year is booked, and the new puzzle takes only what is left.

use std::collections::VecDeque;

use super::draw::{Sampler, Pair, YEAR};

pub(super) struct Plan<'a> {
    /// Draws from the pool in which nothing is avoided.
    free: Sampler<'a>,
    /// The next days: each has its pair booked, or is a gap.
    ahead: VecDeque<Option<Pair>>,
}

impl<'a> Plan<'a> {
    pub fn new(free: Sampler<'a>) -> Self {
        Self { free, ahead: VecDeque::new() }
    }

    /// The pair for `day`, from the pool of `actual`. Days must come in order.
    pub fn next(&mut self, day: usize, actual: &mut Sampler) -> Option<Pair> {
        self.book(day, 1, actual);
        if let Some(None) = self.ahead.front() {
            self.book(day, YEAR - day % YEAR, actual);
        }
        let booked = self.ahead.pop_front().flatten();
        // Where every pair is booked, the last one moves up.
        booked
            .or_else(|| actual.draw(day))
            .or_else(|| self.ahead.iter_mut().rev().find_map(Option::take))
    }

    /// Makes sure that so many `days` from `first` are planned.
    fn book(&mut self, first: usize, days: usize, actual: &mut Sampler) {
        for day in first + self.ahead.len()..first + days {
            self.ahead.push_back(self.free.draw(day).filter(|&pair| actual.book(pair)));
        }
    }
}
