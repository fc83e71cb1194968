//! Builds each graph of a list once, when a question first needs it.

use std::sync::OnceLock;

use super::Graph;
use crate::{Moves, WordList, Work, list::WordTable};

impl WordList {
    fn graph_slot(&self, length: usize, moves: Moves) -> &OnceLock<Box<Graph>> {
        let length = if moves.changes_length() { 0 } else { length };
        &self.cache(length).graphs[moves.index()]
    }

    /// The graph in which words of this length lie.
    pub(crate) fn graph(&self, length: usize, moves: Moves) -> &Graph {
        self.graph_by(length, moves, Work::default().part())
    }

    /// The same, built on the threads of this `work`.
    pub(crate) fn graph_by(&self, length: usize, moves: Moves, work: Work) -> &Graph {
        let build = || Box::new(Graph::build(self, moves.reach(length..=length), moves, work));
        self.graph_slot(length, moves).get_or_init(build)
    }

    /// Copies the graph of every length from a list that differs only in its common words.
    pub(crate) fn copy_graph(&self, other: &Self, moves: Moves) {
        let is_same = |length| {
            self.table(length).map(WordTable::limbs) == other.table(length).map(WordTable::limbs)
        };
        if let Some(graph) = other.graph_slot(0, moves).get()
            && (1..=self.longest().max(other.longest())).all(is_same)
        {
            let mut graph = graph.clone();
            graph.familiarities = graph.ids.iter().map(|&id| self.familiarity(id)).collect();
            self.graph_slot(0, moves).get_or_init(|| graph);
        }
    }

    pub(crate) fn has_graph(&self, length: usize, moves: Moves) -> bool {
        self.graph_slot(length, moves).get().is_some()
    }
}
