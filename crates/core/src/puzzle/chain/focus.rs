//! Brings a lesson's new spellings into at least half of a chain's words.

use super::{
    rungs::{Cost, Rungs},
    spellings::Spellings,
};
use crate::graph::Node;

/// For each word by which a partial chain lags behind its half.
const BEHIND: Cost = 14;
/// For a second word running without the focus.
const LULL: Cost = 8;
/// For each earlier word of the lesson with the same spelling, where there are several to practise.
const SPELLING_AGAIN: Cost = 2;
/// For the lesson's first word with one of those.
const SPELLING_FIRST: Cost = -16;

#[derive(Clone)]
pub(super) struct Focus {
    /// For each word, a bit for each of the spellings that it has.
    found: Vec<u64>,
    /// Each word's distance from the nearest that has one.
    distances: Vec<u8>,
    has_several: bool,
}

impl Focus {
    pub fn new(spellings: &Spellings, rungs: &Rungs, closed: &[bool]) -> Self {
        let is_open = |word: Node| !closed[word as usize];
        let of = |word: Node| rungs[word].sounds.as_ref().filter(|_| is_open(word));
        let found: Vec<u64> =
            rungs.nodes().map(|word| of(word).map_or(0, |its| spellings.found_in(its))).collect();
        let sources = rungs.nodes().filter(|&word| found[word as usize] != 0);
        let has_several = found.iter().fold(0, |all, bits| all | bits).count_ones() > 1;
        Self { distances: rungs.distances(sources, usize::MAX, is_open), found, has_several }
    }

    pub fn has(&self, word: Node) -> bool {
        self.found[word as usize] != 0
    }

    /// As [`super::beam::Goal::appraise`]. `practised` has the focus words of the earlier chains.
    pub fn appraise(
        &self,
        practised: &[Node],
        before: &[Node],
        word: Node,
        left: usize,
    ) -> Option<[Cost; 2]> {
        let (own, words) = (self.found[word as usize], before.len() + 1);
        let have = before.iter().chain([&word]).filter(|&&word| self.has(word)).count();
        let wasted = usize::from(self.distances[word as usize].saturating_sub(1));
        if have + left.saturating_sub(wasted) < (words + left).div_ceil(2) {
            return None;
        }
        let is_lull = own == 0 && before.last().is_some_and(|&last| !self.has(last));
        let is_alike = |other: &&Node| self.found[**other as usize] & own == own;
        let earlier = || practised.iter().chain(before).filter(is_alike).count();
        let share = match (self.has_several && own != 0).then(earlier) {
            None => 0,
            Some(0) => SPELLING_FIRST,
            // Practice with any of them is worth more than an even share.
            Some(again) => SPELLING_AGAIN * (again.min(6) as Cost - 3),
        };
        let cost = LULL * Cost::from(is_lull) + share;
        Some([cost, BEHIND * words.div_ceil(2).saturating_sub(have) as Cost])
    }
}
