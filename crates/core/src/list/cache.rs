//! What a list remembers between questions. The `graph` module fills it.

use std::sync::{OnceLock, atomic::AtomicU64};

use super::{Familiarity, WordId};
use crate::{
    Moves,
    adjacency::{Adjacency, Node},
    word::Letter,
};

/// The word graph, with a hub in place of each clique.
///
/// The words that fit `c*ld` are all neighbours, so they link to one hub and not to each other.
/// Memory stays linear however large the cliques are. An edge lies in exactly one hub, unless the
/// moves have `sound` or `chunk`.
/// Words are numbered by code point, so nothing that follows depends on the order of the list.
#[derive(Clone, Debug)]
pub(crate) struct Graph {
    pub adjacency: Adjacency,
    pub ids: Vec<WordId>,
    pub familiarities: Vec<Familiarity>,
    /// The node of each word, by length and then by index.
    pub nodes: Vec<Vec<Node>>,
}

/// The words that have the same number of symbols, which are letters or sounds.
#[derive(Debug, Default)]
pub(crate) struct Rack {
    pub length: usize,
    pub ids: Vec<WordId>,
    /// The symbols of each word, end to end.
    pub symbols: Vec<Letter>,
    pub index: OnceLock<RackIndex>,
}

impl Rack {
    #[inline]
    pub fn word(&self, at: usize) -> &[Letter] {
        &self.symbols[at * self.length..][..self.length]
    }
}

/// For each place of a gap, a hash table of a rack's words. A link is one more than a word's
/// number on the rack, and 0 ends a bucket.
#[derive(Debug)]
pub(crate) struct RackIndex {
    pub words: usize,
    pub buckets: usize,
    pub firsts: Vec<u32>,
    pub nexts: Vec<u32>,
}

/// For the words of one length.
#[derive(Debug, Default)]
pub(crate) struct LengthCache {
    pub graphs: [OnceLock<Box<Graph>>; Moves::COMBINATIONS],
    /// How many look-ups probing has cost so far.
    pub probes: AtomicU64,
    pub by_letters: OnceLock<Rack>,
    /// Only at length 0: a rack for each number of sounds.
    pub by_sounds: OnceLock<Vec<Rack>>,
}

/// A copy starts empty, so that it holds no lock that another thread had taken.
#[derive(Debug, Default)]
pub(super) struct Cache<List> {
    pub by_length: OnceLock<Vec<LengthCache>>,
    /// The same built-in list at every length.
    pub whole: OnceLock<Option<Box<List>>>,
}

impl<List: Default> Clone for Cache<List> {
    fn clone(&self) -> Self {
        Self::default()
    }
}
