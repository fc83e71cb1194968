//! Which words are one move apart.
//!
//! There are two ways to know. A [`Probe`] builds nothing and tries letters against the list's
//! hash table, which is best for one question. A [`Graph`] is built once, and is best for many.

mod adjacency;
mod build;
mod cache;
mod component;
mod moves;
mod probe;

use std::cmp::Ordering;

pub(crate) use adjacency::{Adjacency, Levels, UNREACHED};
pub(crate) use component::{Component, Components};
pub use moves::{Move, Moves};
pub(crate) use probe::Probe;

use crate::{
    Word, WordList,
    list::{Standing, WordId},
};

/// A word or a hub, numbered from 0 within one [`Links`]. Words come first.
pub(crate) type Node = u32;

/// A way to walk from word to word.
pub(crate) trait Links {
    /// How many links make one move: two where it goes through a hub.
    const SPAN: u32;

    fn nodes(&self) -> usize;
    fn id(&self, word: Node) -> WordId;
    fn node(&self, id: WordId) -> Node;
    fn standing(&self, word: Node) -> Standing;
    /// Orders two words by code point.
    fn compare(&self, a: Node, b: Node) -> Ordering;
    /// The nodes that are one link from any of `nodes`, with repeats, written into `room`.
    fn gather<'a>(&self, nodes: &[Node], room: &'a mut Vec<Node>) -> &'a [Node];
    /// Visits the words that are one move away.
    fn neighbours(&self, word: Node, visit: impl FnMut(Node));
    /// Whether it is still worth walking on from this many nodes in this way.
    fn affords(&self, nodes: usize) -> bool;
}

/// The word graph, with a hub in place of each clique.
///
/// The words that fit `c*ld` are all neighbours, so they link to one hub and not to each other.
/// Every edge lies in exactly one hub, and memory stays linear however large the cliques are.
/// Words are numbered by code point, so nothing that follows depends on the order of the list.
#[derive(Debug)]
pub(crate) struct Graph {
    pub adjacency: Adjacency,
    ids: Vec<WordId>,
    standings: Vec<Standing>,
    /// The node of each word, by length and then by index.
    nodes: Vec<Vec<Node>>,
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
    fn standing(&self, word: Node) -> Standing {
        self.standings[word as usize]
    }

    #[inline]
    fn compare(&self, a: Node, b: Node) -> Ordering {
        a.cmp(&b)
    }

    #[inline(always)]
    fn gather<'a>(&self, nodes: &[Node], room: &'a mut Vec<Node>) -> &'a [Node] {
        self.adjacency.gather(nodes, room)
    }

    #[inline(always)]
    fn neighbours(&self, word: Node, visit: impl FnMut(Node)) {
        self.adjacency.neighbours(word).for_each(visit);
    }

    fn affords(&self, _: usize) -> bool {
        true
    }
}

impl WordList {
    /// The listed words that are one move from any word, listed or not. It builds no graph.
    pub(crate) fn around(&self, word: &Word, moves: Moves) -> Vec<WordId> {
        let letters = self.alphabet.spell(word);
        let mut found = Vec::new();
        if moves == Moves::CHANGE {
            if let Some(probe) = Probe::new(self, letters.len()) {
                probe.around(&letters, |node| found.push(probe.id(node)));
            }
            return found;
        }
        let margin = usize::from(moves.allows(Move::Resize));
        let lengths = letters.len() - margin..=letters.len() + margin;
        let mut other = Vec::new();
        found.extend(lengths.flat_map(|length| self.ids_of_length(length)).filter(|&id| {
            other.clear();
            other.extend(self.letters(id));
            Move::between_letters(&letters, &other).is_some_and(|(kind, _)| moves.allows(kind))
        }));
        found
    }
}
