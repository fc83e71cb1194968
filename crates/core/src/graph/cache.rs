//! What a list remembers between questions.

use std::sync::{OnceLock, atomic::AtomicU64};

use super::{Graph, Move, Moves};
use crate::WordList;

/// For the words of one length.
#[derive(Default)]
pub(super) struct Cache {
    graphs: [OnceLock<Box<Graph>>; Moves::COMBINATIONS],
    /// How many look-ups probing has cost so far.
    pub probes: AtomicU64,
}

impl WordList {
    /// Length 0 serves the graphs that span every length. All lengths past the longest share one.
    pub(super) fn cache(&self, length: usize) -> &Cache {
        let caches: &Vec<Cache> =
            self.derived(|| (0..self.longest() + 2).map(|_| Cache::default()).collect());
        &caches[length.min(self.longest() + 1)]
    }

    fn graph_slot(&self, length: usize, moves: Moves) -> &OnceLock<Box<Graph>> {
        let length = if moves.allows(Move::Resize) { 0 } else { length };
        &self.cache(length).graphs[moves.index()]
    }

    /// The graph in which words of this length lie.
    pub(crate) fn graph(&self, length: usize, moves: Moves) -> &Graph {
        let build = || Box::new(Graph::build(self, moves.reach(length..=length), moves));
        self.graph_slot(length, moves).get_or_init(build)
    }

    pub(crate) fn has_graph(&self, length: usize, moves: Moves) -> bool {
        self.graph_slot(length, moves).get().is_some()
    }
}
