//! Puts the user's words on the rungs, several to a chain where they lie close.
//!
//! Each chain is the one that takes in the most waiting words, as in the greedy method for a set
//! cover. Once every word has had its turn, they all wait again.

use std::collections::VecDeque;

use hashbrown::HashSet;

use super::{
    beam::Chain,
    run::Run,
    rungs::{Cost, FAR},
};
use crate::{Error, Work, graph::Node};

/// What a waiting word is worth: far more than any rung costs.
const WAITING: Cost = 400;
/// How much less it is worth for each step that is still needed to reach it.
const STEP_AWAY: Cost = 30;
/// The search steers towards this many waiting words at a time. It takes others as it meets them.
const IN_SIGHT: usize = 24;

/// A word that a chain heads for.
pub(super) struct Waypoint {
    pub word: Node,
    distances: Vec<u8>,
}

impl Waypoint {
    pub fn new(word: Node, distances: Vec<u8>) -> Self {
        Self { word, distances }
    }

    /// The least steps from `word` to here. It is more than a chain has, where it is too far.
    pub fn distance(&self, word: Node) -> usize {
        self.distances.get(word as usize).copied().unwrap_or(FAR).into()
    }
}

#[derive(Default)]
pub(super) struct Through {
    waiting: HashSet<Node>,
    /// The first of the waiting words, and then the others.
    in_sight: Vec<Waypoint>,
    queue: VecDeque<Node>,
    /// The words that have had their turn in this round.
    done: Vec<Node>,
    /// The words for which no chain was found.
    pub stranded: HashSet<Node>,
}

impl Through {
    pub fn new(words: Vec<Node>) -> Self {
        let mut through = Self { done: words, ..Self::default() };
        through.start_round();
        through
    }

    pub fn start_round(&mut self) {
        self.waiting.extend(&self.done);
        self.queue.extend(self.done.drain(..));
    }

    /// The next chain of this round, unless no word that waits can have one.
    pub fn next(&mut self, run: &mut Run, work: Work) -> Result<Option<Chain>, Error> {
        while !self.waiting.is_empty() {
            self.look_ahead(run);
            let (mut best, mut stranded) = (None::<Chain>, Vec::new());
            for via in &self.in_sight {
                work.report(self.done.len(), self.done.len() + self.waiting.len())?;
                if best.as_ref().is_some_and(|best| best.words.contains(&via.word)) {
                    continue;
                }
                let found = run.find(Some((via, self)));
                stranded.extend(found.is_none().then_some(via.word));
                best = best.into_iter().chain(found).min_by_key(|its| (its.stalls, its.cost));
                if best.as_ref().is_some_and(|best| self.is_crowded(best)) {
                    break;
                }
            }
            let placed = best.iter().flat_map(|best| &best.words);
            self.done.extend(placed.filter(|&word| self.waiting.remove(word)));
            self.stranded.extend(stranded.into_iter().filter(|word| self.waiting.remove(word)));
            if best.is_some() {
                return Ok(best);
            }
        }
        Ok(None)
    }

    fn look_ahead(&mut self, run: &Run) {
        self.in_sight.retain(|via| self.waiting.contains(&via.word));
        while self.in_sight.len() < IN_SIGHT
            && let Some(word) = self.queue.pop_front()
        {
            if self.waiting.contains(&word) && self.in_sight.iter().all(|via| via.word != word) {
                self.in_sight.push(Waypoint::new(word, run.distances(word)));
            }
        }
    }

    /// Whether most of the chain's words were waiting, so that a better one is not worth a search.
    fn is_crowded(&self, chain: &Chain) -> bool {
        let waiting = chain.words.iter().filter(|word| self.waiting.contains(*word));
        chain.stalls == 0 && 3 * waiting.count() > 2 * chain.words.len()
    }

    /// What the word is worth, and what the nearest waiting word after it may be. `spare` gives
    /// the steps that the chain can spend on the way to a word.
    pub fn appraise(
        &self,
        before: &[Node],
        word: Node,
        spare: impl Fn(Node) -> Option<usize>,
    ) -> [Cost; 2] {
        let is_ahead = |next: &&Waypoint| {
            next.word != word
                && Some(next.distance(word)) <= spare(next.word)
                && !before.contains(&next.word)
        };
        let nearest = self.in_sight.iter().filter(is_ahead).map(|next| next.distance(word)).min();
        let hope = nearest.map_or(0, |steps| (WAITING - STEP_AWAY * steps as Cost).max(0));
        [WAITING * Cost::from(self.waiting.contains(&word)), hope]
    }
}
