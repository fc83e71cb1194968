//! Draws pairs from a pool, and spreads them over its words.
//!
//! Each puzzle has a key of its own, from the seed and its index. The key picks a start, and ranks
//! that start's partners; a pair that fails is rejected after it is drawn. So a longer run only
//! adds to the end.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{freshness::Freshness, pool::Pool};
use crate::{
    Puzzle,
    puzzle::random::{mix, pick},
};

/// Random starts to try before going through them all.
const ATTEMPTS: u64 = 32;

/// A start with fewer partners than this is tried less often, or every seed would have its pairs.
const FEW_PARTNERS: u64 = 48;

/// The same, where links, a theme or the moves leave every start only a few.
const FEW_SPARSE_PARTNERS: u64 = 6;

/// Pairs to try for one that repeats nothing.
const FRESH_ATTEMPTS: u64 = 96;

/// How many puzzles the fixed caps on uses cover.
pub(super) const YEAR: usize = 366;

/// The promised spread: within so many puzzles from the first, a word is an end so many times.
pub(super) const SPREAD: [(usize, u32); 3] = [(31, 1), (122, 2), (YEAR, 3)];

/// A start and its partner, as indexes of a pool's ends.
pub(super) type Pair = [u32; 2];

pub(super) struct Sampler<'a> {
    pub pool: Pool<'a>,
    key: u64,
    /// How often each word has been an end.
    uses: Vec<u32>,
    /// The least cap on uses that has left something to draw.
    needed_cap: u32,
    /// Where the user names starts: those that are left, by their uses and then at random.
    named: Option<BinaryHeap<Reverse<(u32, u64, u32)>>>,
    /// Only in a run with clues.
    pub freshness: Option<Freshness<'a>>,
}

impl<'a> Sampler<'a> {
    /// The `named` starts take turns. With none, any start may be drawn.
    pub fn new(pool: Pool<'a>, key: u64, named: Option<&[u32]>) -> Self {
        let turn = |&start: &u32| Reverse((0, pool.points[start as usize], start));
        let named = named.map(|starts| starts.iter().map(turn).collect());
        Self { uses: vec![0; pool.ends.len()], pool, key, needed_cap: 1, named, freshness: None }
    }

    /// Takes a pair for the puzzle at `index`, unless none is left whose ends `fit`. A named start
    /// keeps its turn, so there `fit` only ranks the partners.
    pub fn draw(&mut self, index: usize, fit: impl Fn(u32) -> bool) -> Option<Pair> {
        let (key, needed_cap) = (mix(self.key, index as u64), self.needed_cap);
        let plain = self.pool.plain_ends.clone();
        let is_plain = |end: u32| fit(end) && plain.get(end as usize).is_none_or(|&plain| plain);
        let pair = match self.named {
            Some(_) => self.draw_named(index, key, is_plain),
            None if plain.is_empty() => self.draw_fresh(index, key, &fit),
            None => {
                // The spread comes before base forms.
                let of_bases = self.draw_fresh(index, key, is_plain);
                if let Some(pair) = of_bases.filter(|_| self.needed_cap > needed_cap) {
                    self.pool.put_back(pair);
                }
                let of_bases = of_bases.filter(|_| self.needed_cap == needed_cap);
                self.needed_cap = needed_cap;
                of_bases.or_else(|| self.draw_fresh(index, key, &fit))
            }
        };
        let Some(pair) = pair else {
            self.needed_cap = needed_cap;
            return None;
        };
        self.count_uses(index, pair);
        Some(pair)
    }

    /// Takes a pair that was drawn elsewhere, if the pool has it.
    pub fn book(&mut self, index: usize, pair @ [start, end]: Pair) -> bool {
        let partner = self.pool.partners(start).iter().copied().find(|partner| partner.end == end);
        let is_there = partner.is_some_and(|partner| self.pool.prove(start, partner));
        if is_there {
            self.pool.remove(start, end);
            self.count_uses(index, pair);
        }
        is_there
    }

    pub fn count_uses(&mut self, index: usize, pair: Pair) {
        pair.iter().for_each(|&end| self.uses[end as usize] += 1);
        if let Some(freshness) = self.freshness.as_mut().filter(|_| index < YEAR) {
            freshness.record(index, &self.pool.puzzle(self.pool.in_link_order(pair)));
        }
    }

    /// The same for a puzzle that no pool need have.
    pub fn count_pinned(&mut self, index: usize, puzzle: &Puzzle) {
        let ends = self.pool.ends.iter().zip(&mut self.uses);
        ends.for_each(|(end, uses)| {
            *uses += u32::from([puzzle.from(), puzzle.to()].contains(&&end.word))
        });
        self.freshness.iter_mut().for_each(|freshness| freshness.record(index, puzzle));
    }

    /// The first pair that is drawn, or another that repeats less. The rest go back to the pool.
    fn draw_fresh(&mut self, index: usize, key: u64, fit: impl Fn(u32) -> bool) -> Option<Pair> {
        let first = self.draw_freely(index, key, &fit)?;
        let Some(freshness) = self.freshness.take_if(|_| index < YEAR) else { return Some(first) };
        let (mut steps, needed_cap) = (None, self.needed_cap);
        let mut cost = |pool: &Pool, pair| {
            let puzzle = pool.puzzle(pool.in_link_order(pair));
            freshness.cost(index, &puzzle, *steps.get_or_insert(puzzle.steps()))
        };
        let mut tried = vec![(cost(&self.pool, first), first)];
        for attempt in 0..FRESH_ATTEMPTS {
            if matches!(tried.last(), Some((0 | u32::MAX, _))) {
                break;
            }
            let Some(pair) = self.draw_freely(index, mix(!key, !attempt), &fit) else { break };
            // The spread is a promise, and freshness is not.
            let keeps_spread = self.needed_cap == needed_cap;
            tried.push((if keeps_spread { cost(&self.pool, pair) } else { u32::MAX }, pair));
        }
        let (_, best) = *tried.iter().min_by_key(|(cost, _)| cost).expect("the first was tried");
        tried
            .iter()
            .filter(|(_, pair)| *pair != best)
            .for_each(|&(_, pair)| self.pool.put_back(pair));
        (self.freshness, self.needed_cap) = (Some(freshness), needed_cap);
        Some(best)
    }

    /// How often a word may be an end: once in the first month, and three times in a year. After
    /// that the cap stays well above the mean, since draws that often meet it depend on each other.
    fn cap(&self, index: usize) -> u32 {
        let planned = match SPREAD.iter().find(|&&(puzzles, _)| index < puzzles) {
            Some(&(_, cap)) => cap,
            None => 3.max(2 + 3 * index as u64 / self.uses.len() as u64) as u32,
        };
        planned.max(self.needed_cap)
    }

    /// Takes out of the pool the sound pair of `start` that has the least `penalty`, and of those
    /// the one that `key` ranks first. A penalty of `None` rules a partner out.
    fn take_partner(
        &mut self,
        start: u32,
        key: u64,
        penalty: impl Fn(&Self, u32) -> Option<u32>,
    ) -> Option<u32> {
        loop {
            self.pool.partners(start);
            let (mut best, mut least) = (None, (u32::MAX, u64::MAX));
            for &partner in self.pool.known_partners(start) {
                let lot = mix(key, self.pool.points[partner.end as usize]);
                // Most lots lose whatever their penalty, and that is the cheaper test.
                if (0, lot) < least
                    && let Some(penalty) = penalty(self, partner.end)
                    && (penalty, lot) < least
                {
                    (best, least) = (Some(partner), (penalty, lot));
                }
            }
            let partner = best?;
            let is_sound = self.pool.prove(start, partner) && self.pool.is_sound(start, partner);
            self.pool.remove(start, partner.end);
            if is_sound {
                return Some(partner.end);
            }
        }
    }

    fn draw_freely(&mut self, index: usize, key: u64, fit: impl Fn(u32) -> bool) -> Option<Pair> {
        let count = self.uses.len();
        let few = if self.pool.is_sparse() { FEW_SPARSE_PARTNERS } else { FEW_PARTNERS };
        loop {
            let cap = self.cap(index);
            let has_room =
                |run: &Self, end: u32| (run.uses[end as usize] < cap && fit(end)).then_some(0);
            let mut start = 0;
            for attempt in 0..ATTEMPTS + count as u64 {
                start = if attempt < ATTEMPTS {
                    pick(&self.pool.points, mix(key, attempt))
                } else {
                    (start + 1) % count
                };
                let least = if attempt < ATTEMPTS { mix(!key, attempt) % few } else { 0 };
                if has_room(self, start as u32).is_some()
                    && self.pool.has_more_than(start as u32, least as usize)
                    && let Some(partner) = self.take_partner(start as u32, key, has_room)
                {
                    return Some([start as u32, partner]);
                }
            }
            if self.uses.iter().all(|&uses| uses < cap) {
                return None;
            }
            self.needed_cap = cap + 1 + cap / 8;
        }
    }

    fn draw_named(&mut self, index: usize, key: u64, fit: impl Fn(u32) -> bool) -> Option<Pair> {
        loop {
            let Reverse((queued_uses, lot, start)) = self.named.as_mut()?.pop()?;
            let (uses, cap) = (self.uses[start as usize], self.cap(index));
            // A named word is a partner only where no other will do, or it would jump the queue.
            let penalty = |run: &Self, end: u32| {
                let its_uses = run.uses[end as usize];
                let is_named = run.pool.ends[end as usize].is_start;
                Some(if is_named {
                    u32::MAX / 2 + its_uses
                } else {
                    (its_uses + 1).saturating_sub(cap) + if fit(end) { 0 } else { u32::MAX / 4 }
                })
            };
            // Its place in the queue is stale if it has been a partner since.
            let partner = match queued_uses == uses {
                true => match self.take_partner(start, key, penalty) {
                    None => continue,
                    found => found,
                },
                false => None,
            };
            self.named.as_mut()?.push(Reverse((
                uses + u32::from(partner.is_some()),
                mix(lot, 1),
                start,
            )));
            if let Some(partner) = partner {
                return Some([start, partner]);
            }
        }
    }
}
