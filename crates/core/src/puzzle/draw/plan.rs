//! Keeps puzzles on their days when words are avoided.
//!
//! A new puzzle has other ends, which may fill the cap of words that later days need, and so on
//! down the run. So the run is planned as if nothing were avoided. Before a gap in the plan is
//! filled, the rest of its year is booked, and the new puzzle takes only what is left.

use std::collections::VecDeque;

use hashbrown::{HashMap, HashSet};

use super::sampler::{Pair, SPREAD, Sampler, YEAR};

pub(super) struct Plan<'a> {
    /// Draws from the pool in which nothing is avoided.
    free: Sampler<'a>,
    /// The next days: each has its pair booked, or is a gap.
    ahead: VecDeque<Option<Pair>>,
    /// The pairs that the days of the first year have had.
    past: Vec<Pair>,
}

impl<'a> Plan<'a> {
    pub fn new(free: Sampler<'a>) -> Self {
        Self { free, ahead: VecDeque::new(), past: Vec::new() }
    }

    /// The pair for `day`, from the pool of `actual`. Days must come in order.
    pub fn next(&mut self, day: usize, actual: &mut Sampler) -> Option<Pair> {
        self.book(day, 1, actual);
        if let Some(None) = self.ahead.front() {
            self.book(day, YEAR - day % YEAR, actual);
        }
        let pair = self.ahead[0].or_else(|| self.fill_gap(day, actual));
        self.ahead.pop_front();
        self.past.extend(pair.filter(|_| day < YEAR));
        pair
    }

    /// A new pair that keeps as much of the spread as can be kept. A pair moves up from a later day
    /// only to keep the first month's spread, or where every pair is booked.
    fn fill_gap(&mut self, day: usize, actual: &mut Sampler) -> Option<Pair> {
        let mut full = HashSet::new();
        for promises in (1..=SPREAD.len()).rev() {
            full = self.full_ends(day, &SPREAD[..promises]);
            if let Some(pair) = actual.draw(day, |end| !full.contains(&end)) {
                return Some(pair);
            }
        }
        self.move_up(&full)
            .or_else(|| actual.draw(day, |_| true))
            .or_else(|| self.move_up(&HashSet::new()))
    }

    /// Takes the last booked pair that has none of the `full` ends.
    fn move_up(&mut self, full: &HashSet<u32>) -> Option<Pair> {
        let fits = |pair: &mut Pair| !pair.iter().any(|end| full.contains(end));
        self.ahead.iter_mut().rev().find_map(|booked| booked.take_if(fits))
    }

    /// The words that would break one of the `promises` if they were an end on `day`.
    fn full_ends(&self, day: usize, promises: &[(usize, u32)]) -> HashSet<u32> {
        let mut full = HashSet::new();
        for &(days, cap) in promises.iter().filter(|&&(days, _)| day < days) {
            let booked = self.ahead.iter().take(days - day).flatten();
            let mut uses = HashMap::new();
            self.past
                .iter()
                .chain(booked)
                .flatten()
                .for_each(|&end| *uses.entry(end).or_insert(0) += 1);
            full.extend(uses.into_iter().filter(|&(_, uses)| uses >= cap).map(|(end, _)| end));
        }
        full
    }

    /// Makes sure that so many `days` from `first` are planned.
    fn book(&mut self, first: usize, days: usize, actual: &mut Sampler) {
        for day in first + self.ahead.len()..first + days {
            self.ahead
                .push_back(self.free.draw(day, |_| true).filter(|&pair| actual.book(day, pair)));
        }
    }
}
