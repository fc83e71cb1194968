//! Finds neighbours by trying letters, with nothing built first.

use std::{
    cmp::Ordering,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use super::{Links, Node};
use crate::{
    WordList,
    list::{Familiarity, WordId, WordTable},
    word::Letter,
};

/// Building the graph costs about this many look-ups for each letter of each word.
const BUILD_COST: u64 = 16;

/// The `change` moves among the words of one length. A node is a word's index on its table.
pub(crate) struct Probe<'a> {
    list: &'a WordList,
    table: &'a WordTable,

    spent: &'a AtomicU64,
}

impl<'a> Probe<'a> {
    pub fn new(list: &'a WordList, length: usize) -> Option<Self> {
        Some(Self { list, table: list.table(length)?, spent: &list.cache(length).probes })
    }

    /// Visits the neighbours of a word that need not be listed.
    pub fn around(&self, letters: &[Letter], visit: impl FnMut(Node)) {
        self.table.around(&self.table.pack(letters), visit);
    }
}

impl Links for Probe<'_> {
    const SPAN: u32 = 1;

    fn nodes(&self) -> usize {
        self.table.len()
    }

    fn id(&self, word: Node) -> WordId {
        WordId::new(self.table.layout.length, word)
    }

    fn node(&self, id: WordId) -> Node {
        id.index
    }

    fn familiarity(&self, word: Node) -> Familiarity {
        self.table.familiarity(word)
    }

    fn compare(&self, a: Node, b: Node) -> Ordering {
        self.list.compare(self.id(a), self.id(b))
    }

    fn gather<'b>(&self, nodes: &[Node], scratch: &'b mut Vec<Node>) -> &'b [Node] {
        scratch.clear();
        nodes.iter().for_each(|&node| self.neighbours(node, |other| scratch.push(other)));
        scratch
    }

    #[inline(always)]
    fn neighbours(&self, word: Node, visit: impl FnMut(Node)) {
        self.table.around(self.table.word(word), visit);
    }

    /// Probing stops once it has cost, over all questions, what the graph would. So no run pays
    /// much over twice the better choice, be it one question, a million, or a huge alphabet.
    fn affords(&self, nodes: usize) -> bool {
        let cost = nodes as u64 * self.table.alphabets().iter().map(Vec::len).sum::<usize>() as u64;
        let budget = BUILD_COST * (self.table.len() * self.table.layout.length) as u64;
        self.spent.fetch_add(cost, Relaxed) + cost <= budget
    }
}
