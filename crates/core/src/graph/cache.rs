//! Builds each graph of a list once, when a question first needs it.

use std::sync::OnceLock;

use super::Graph;
use crate::{Moves, WordList};

impl WordList {
    fn graph_slot(&self, length: usize, moves: Moves) -> &OnceLock<Box<Graph>> {
        let length = if moves.changes_length() { 0 } else { length };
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
