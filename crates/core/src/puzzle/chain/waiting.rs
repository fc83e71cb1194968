//! The words that a chain should pass, and what each is worth to the search.

use hashbrown::HashSet;

use super::rungs::{Cost, FAR};
use crate::graph::Node;

/// What a waiting word is worth: far more than any rung costs.
const WAITING: Cost = 400;
/// How much less it is worth for each step that is still needed to reach it.
const STEP_AWAY: Cost = 30;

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
pub(super) struct Waiting {
    pub words: HashSet<Node>,
    /// The first of the words, which the search steers towards.
    pub in_sight: Vec<Waypoint>,
}

impl Waiting {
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
        [WAITING * Cost::from(self.words.contains(&word)), hope]
    }
}
