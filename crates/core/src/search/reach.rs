//! Everything that one word leads to.

use super::{Solver, Start};
use crate::{
    Word,
    graph::{Levels, Links, UNREACHED},
    list::WordId,
};

impl Solver<'_> {
    /// Every other word that `word` leads to in `max_steps` or fewer, with its steps: the nearest
    /// first, and then by code point.
    pub fn reach(&self, word: &Word, max_steps: Option<usize>) -> Vec<(Word, usize)> {
        let word = &*self.list.spelling(word);
        let start = self.start(word);
        let open = |id| self.admits(id) && !matches!(start, Start::Listed(first) if first == id);
        let mut reached: Vec<(u32, WordId)> = match max_steps {
            Some(0) => Vec::new(),
            // Neighbours need no graph.
            Some(1) => {
                let around = self.list.around(word, self.moves).into_iter();
                around.filter(|&id| open(id)).map(|id| (1, id)).collect()
            }
            _ => {
                let graph = self.list.graph(word.length(), self.moves);
                let is_open = |node| open(graph.id(node));
                let openings = self.openings(graph, start).into_iter().filter(|&n| is_open(n));
                let limit = max_steps.and_then(|n| (n - 1).try_into().ok()).unwrap_or(UNREACHED);
                let mut levels = Levels::default();
                levels.search(&graph.adjacency, openings, limit, is_open);
                levels.words().iter().map(|&n| (levels.distance(n) + 1, graph.id(n))).collect()
            }
        };
        reached.sort_unstable_by(|a, b| a.0.cmp(&b.0).then_with(|| self.list.compare(a.1, b.1)));
        reached.into_iter().map(|(steps, id)| (self.list.word(id), steps as usize)).collect()
    }
}
