//! Finds neighbours by trying letters, with nothing built first.

use std::{
    cell::Cell,
    cmp::Ordering,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use super::{Links, Node};
use crate::{
    Moves, Word, WordList,
    list::{Familiarity, WordId, WordTable},
    word::Letter,
};

/// Building the graph costs about this many look-ups for each letter of each word.
pub(super) const BUILD_COST: u64 = 16;

/// The `change` moves among the words of one length. A node is a word's index on its table.
pub(crate) struct Probe<'a> {
    list: &'a WordList,
    table: &'a WordTable,
    /// The look-ups of all the questions that share one budget.
    spent: &'a AtomicU64,
    /// How many times this probe has sought a word's neighbours.
    expanded: Cell<u64>,
}

impl<'a> Probe<'a> {
    /// It adds its look-ups to `spent`.
    pub fn new(list: &'a WordList, length: usize, spent: &'a AtomicU64) -> Option<Self> {
        Some(Self { list, table: list.table(length)?, spent, expanded: Cell::new(0) })
    }

    /// Visits the neighbours of a word that need not be listed.
    pub fn around(&self, letters: &[Letter], visit: impl FnMut(Node)) {
        self.expanded.update(|count| count + 1);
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

    #[inline(always)]
    fn neighbours(&self, word: Node, visit: impl FnMut(Node)) {
        self.expanded.update(|count| count + 1);
        self.table.around(self.table.word(word), visit);
    }

    fn around_unlisted(&self, list: &WordList, word: &Word, _: Moves, visit: impl FnMut(Node)) {
        self.around(&list.alphabet.spell(word), visit);
    }

    fn spellings_tried(&self) -> u64 {
        self.expanded.get() * self.table.spellings_for_a_word()
    }

    /// Probing stops once it has cost, over all questions, what the graph would. So no run pays
    /// much over twice the better choice, be it one question, a million, or a huge alphabet.
    fn affords(&self, nodes: usize) -> bool {
        let cost = nodes as u64 * self.table.spellings_for_a_word();
        let budget = BUILD_COST * (self.table.len() * self.table.layout.length) as u64;
        self.spent.fetch_add(cost, Relaxed) + cost <= budget
    }
}
