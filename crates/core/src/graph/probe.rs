//! Finds neighbours by trying letters, with nothing built first.

use std::{
    cmp::Ordering,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use super::{Links, Node};
use crate::{
    WordList,
    list::{Shelf, Standing, WordId},
    word::Letter,
};

/// Building the graph costs about this many look-ups for each letter of each word.
const BUILD_COST: u64 = 12;

/// The `change` moves among the words of one length. A node is a word's index on its shelf.
pub(crate) struct Probe<'a> {
    list: &'a WordList,
    shelf: &'a Shelf,
    letters: &'a [Vec<u64>],
    spent: &'a AtomicU64,
}

impl<'a> Probe<'a> {
    pub fn new(list: &'a WordList, length: usize) -> Option<Self> {
        let (shelf, cache) = (list.shelf(length)?, list.cache(length));
        let letters = cache.letters.get_or_init(|| letters_by_position(list, shelf));
        Some(Self { list, shelf, letters, spent: &cache.probes })
    }

    /// Visits the neighbours of a word that need not be listed.
    pub fn around(&self, letters: &[Letter], visit: impl FnMut(Node)) {
        self.around_packed(&self.shelf.pack(letters), visit);
    }

    #[inline(always)]
    fn around_packed(&self, word: &[u64], mut visit: impl FnMut(Node)) {
        for (position, letters) in self.letters.iter().enumerate() {
            self.shelf.substitute(word, self.shelf.layout.slot(position), letters, &mut visit);
        }
    }
}

fn letters_by_position(list: &WordList, shelf: &Shelf) -> Vec<Vec<u64>> {
    let layout = shelf.layout;
    let of_position = |position| {
        let slot = layout.slot(position);
        let limbs = shelf.limbs().iter().skip(slot.limb).step_by(layout.limbs);
        let mut occurs = vec![false; list.alphabet.end() as usize];
        limbs.for_each(|limb| occurs[((limb & slot.mask) >> slot.shift) as usize] = true);
        (0u64..).zip(occurs).filter(|&(_, occurs)| occurs).map(|(l, _)| l << slot.shift).collect()
    };
    (0..layout.length).map(of_position).collect()
}

impl Links for Probe<'_> {
    const SPAN: u32 = 1;

    fn nodes(&self) -> usize {
        self.shelf.len()
    }

    fn id(&self, word: Node) -> WordId {
        WordId::new(self.shelf.layout.length, word)
    }

    fn node(&self, id: WordId) -> Node {
        id.index
    }

    fn standing(&self, word: Node) -> Standing {
        self.shelf.standing(word)
    }

    fn compare(&self, a: Node, b: Node) -> Ordering {
        self.list.compare(self.id(a), self.id(b))
    }

    #[inline(always)]
    fn linked(&self, node: Node, visit: impl FnMut(Node)) {
        self.around_packed(self.shelf.word(node), visit);
    }

    #[inline(always)]
    fn neighbours(&self, word: Node, visit: impl FnMut(Node)) {
        self.linked(word, visit);
    }

    /// Probing stops once it has cost, over all questions, what the graph would. So no run pays
    /// much over twice the better choice, be it one question, a million, or a huge alphabet.
    fn affords(&self, nodes: usize) -> bool {
        let cost = nodes as u64 * self.letters.iter().map(Vec::len).sum::<usize>() as u64;
        let budget = BUILD_COST * (self.shelf.len() * self.shelf.layout.length) as u64;
        self.spent.fetch_add(cost, Relaxed) + cost <= budget
    }
}
