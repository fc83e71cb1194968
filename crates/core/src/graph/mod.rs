//! Which words are one move apart.
//!
//! There are two ways to know. A [`Probe`] builds nothing and tries letters against the list's
//! hash table, which is best for one question; a [`ResizingProbe`] also reaches other lengths. A
//! [`Graph`] is built once, and is best for many questions.

mod build;
mod cache;
mod component;
mod gaps;
mod probe;
mod resizing;

use std::cmp::Ordering;

pub(crate) use crate::{
    adjacency::{Adjacency, Levels, Node, UNREACHED},
    list::Graph,
};
pub(crate) use component::{Component, Components};
pub(crate) use probe::Probe;
pub(crate) use resizing::ResizingProbe;

use crate::{
    Error, Move, Moves, Setting, Word, WordList,
    list::{Familiarity, WordId},
};

/// A way to walk from word to word.
pub(crate) trait Links {
    /// How many links make one move: two where it goes through a hub.
    const SPAN: u32;

    fn nodes(&self) -> usize;
    fn id(&self, word: Node) -> WordId;
    fn node(&self, id: WordId) -> Node;
    fn familiarity(&self, word: Node) -> Familiarity;
    /// Orders two words by code point.
    fn compare(&self, a: Node, b: Node) -> Ordering;
    /// The nodes that are one link from any of `nodes`, with repeats, written into `scratch`.
    fn gather<'a>(&self, nodes: &[Node], scratch: &'a mut Vec<Node>) -> &'a [Node] {
        scratch.clear();
        nodes.iter().for_each(|&node| self.neighbours(node, |other| scratch.push(other)));
        scratch
    }
    /// Visits the words that are one move away.
    fn neighbours(&self, word: Node, visit: impl FnMut(Node));
    /// Whether it is still worth walking on from this many nodes in this way.
    fn affords(&self, nodes: usize) -> bool;
    /// How many spellings it has looked up.
    fn spellings_tried(&self) -> u64;
    /// Visits the words that are one move from a word that the list lacks.
    fn around_unlisted(&self, list: &WordList, word: &Word, moves: Moves, visit: impl FnMut(Node)) {
        list.around(word, moves).into_iter().map(|id| self.node(id)).for_each(visit);
    }
}

impl Graph {
    pub fn words(&self) -> usize {
        self.ids.len()
    }
}

impl Links for Graph {
    const SPAN: u32 = 2;

    fn nodes(&self) -> usize {
        self.adjacency.nodes()
    }

    #[inline]
    fn id(&self, word: Node) -> WordId {
        self.ids[word as usize]
    }

    #[inline]
    fn node(&self, id: WordId) -> Node {
        self.nodes[id.length()][id.index as usize]
    }

    #[inline]
    fn familiarity(&self, word: Node) -> Familiarity {
        self.familiarities[word as usize]
    }

    #[inline]
    fn compare(&self, a: Node, b: Node) -> Ordering {
        a.cmp(&b)
    }

    #[inline(always)]
    fn gather<'a>(&self, nodes: &[Node], scratch: &'a mut Vec<Node>) -> &'a [Node] {
        self.adjacency.gather(nodes, scratch)
    }

    #[inline(always)]
    fn neighbours(&self, word: Node, visit: impl FnMut(Node)) {
        self.adjacency.neighbours(word).for_each(visit);
    }

    fn affords(&self, _: usize) -> bool {
        true
    }

    fn spellings_tried(&self) -> u64 {
        0
    }
}

impl WordList {
    /// Fails where `sound` is a move, and the list's language has no sounds.
    pub fn check_sounds(&self, moves: Moves) -> Result<(), Error> {
        let require = || self.lexicon().cloned().unwrap_or_default().require_sounds(Setting::Moves);
        if moves.allows(Move::Sound) { require() } else { Ok(()) }
    }

    /// The listed words that are one move from any word, listed or not. It builds no graph.
    pub(crate) fn around(&self, word: &Word, moves: Moves) -> Vec<WordId> {
        let letters = self.alphabet.spell(&self.spelling(word));
        let (length, mut found, spent) = (letters.len(), Vec::new(), 0.into());
        if moves.changes_length() {
            ResizingProbe::new(self, moves, 0, &spent).around(&letters, |id| found.push(id));
        } else if let Some(probe) = Probe::new(self, length, &spent)
            && moves.allows(Move::Change)
        {
            probe.around(&letters, |node| found.push(probe.id(node)));
        }
        if moves.allows(Move::Anagram) {
            let mut other = Vec::new();
            found.extend(self.ids_of_length(length).filter(|&id| {
                other.clear();
                other.extend(self.letters(id));
                matches!(Move::between_letters(&letters, &other), Some((Move::Anagram, _)))
            }));
        }
        if moves.allows(Move::Anagram) && moves.leaps() {
            found.sort_unstable_by_key(|id| (id.length(), id.index));
            found.dedup();
        }
        found
    }
}
