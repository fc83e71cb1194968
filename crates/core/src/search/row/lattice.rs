//! Every way to fill a row, as a layered graph with no dead ends. A path through it may still take
//! a word twice.
//!
//! A place is a word together with every way in which the words up to it can fill the row. So a
//! ladder is one path, even where it fits the row in several ways.

use std::ops::Range;

use hashbrown::HashMap;

use super::{
    Budget,
    shape::{Filled, Shape},
    words::{Number, Words},
};
use crate::{Error, Word, list::Cost};

/// The cost of a place from which no path goes on.
pub(super) const DEAD: Cost = Cost::MAX;

/// Trying a word for a place costs as much as looking at this many links, and keeping a link at
/// this many. They bound the memory too.
const COST_OF_A_PLACE: usize = 48;
const COST_OF_A_SUCCESSOR: usize = 4;

#[derive(Clone, Debug)]
pub(super) struct Place {
    pub word: Number,
    /// The number of its set of ways.
    ways: u32,
    successors: Range<u32>,
}

/// A word that lies on some path.
#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub word: Word,
    pub cost: Cost,
    /// The last layer in which it could come a second time.
    pub recurs_until: usize,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Lattice {
    pub places: Vec<Place>,
    layers: Vec<Range<u32>>,
    successors: Vec<u32>,
    /// By number.
    entries: Vec<Option<Entry>>,
    /// For each place, the cost of the cheapest path from it on.
    pub onwards: Vec<Cost>,
}

/// Makes the places of a lattice.
struct Placer<'a> {
    shape: &'a Shape<'a>,
    /// Each set of ways, by its number.
    ways: Vec<Vec<Filled>>,
    numbers: HashMap<Vec<Filled>, u32>,
    scratch: Vec<Filled>,
    /// The places of the layer that is being made.
    layer: HashMap<(u32, Number), u32>,
    tried: usize,
}

impl Placer<'_> {
    /// The place of `word` after these `ways`, with `left` words to follow, if it has one.
    fn place(
        &mut self,
        places: &mut Vec<Place>,
        words: &Words,
        (ways, word, left): (u32, Number, usize),
    ) -> Option<u32> {
        let Self { shape, scratch, .. } = self;
        // No link leads to the outsider, so no ball has it.
        let is_outsider = words.outsider() == Some(word);
        scratch.clear();
        for &filled in &self.ways[ways as usize] {
            self.tried += 1;
            shape.read(filled, words.fits(word), |filled| {
                if shape.has_room(filled, left)
                    && (is_outsider || shape.is_near(filled, word, left))
                {
                    scratch.push(filled);
                }
            });
        }
        if scratch.is_empty() {
            return None;
        }
        scratch.sort_unstable();
        scratch.dedup();
        let ways = *self.numbers.entry_ref(&scratch[..]).or_insert_with(|| {
            self.ways.push(scratch.clone());
            self.ways.len() as u32 - 1
        });
        Some(*self.layer.entry((ways, word)).or_insert_with(|| {
            places.push(Place { word, ways, successors: 0..0 });
            places.len() as u32 - 1
        }))
    }
}

impl Lattice {
    /// `None` where no path has so many `steps`.
    pub fn new(
        shape: &mut Shape,
        words: &mut Words,
        steps: usize,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Error> {
        let starts = shape.narrow(steps, words, budget)?;
        let (numbers, scratch, layer) = Default::default();
        let mut placer = Placer { shape, ways: vec![vec![0]], numbers, scratch, layer, tried: 0 };
        let mut lattice = Self::default();
        for word in starts {
            placer.place(&mut lattice.places, words, (0, word, steps));
        }
        lattice.layers.push(0..lattice.places.len() as u32);
        // For each word: the last group of places that led to it, and its place after those.
        let (mut known, mut group): (Vec<(u32, Option<u32>)>, _) = (Vec::new(), 0);
        for left in (0..steps).rev() {
            let Self { places, layers, successors, .. } = &mut lattice;
            let mut layer: Vec<(u32, u32)> = Vec::new();
            layer.extend(layers[layers.len() - 1].clone().map(|at| (places[at as usize].ways, at)));
            if layer.is_empty() {
                return Ok(None);
            }
            layer.sort_unstable();
            placer.layer.clear();
            let first = places.len() as u32;
            for alike in layer.chunk_by(|a, b| a.0 == b.0) {
                group += 1;
                for &(ways, at) in alike {
                    let links = words.links(places[at as usize].word, budget)?;
                    known.resize(words.len(), (0, None));
                    let start = successors.len();
                    for word in links.map(|link| words.link(link)) {
                        let known = &mut known[word as usize];
                        if known.0 != group {
                            *known = (group, placer.place(places, words, (ways, word, left)));
                        }
                        successors.extend(known.1);
                    }
                    places[at as usize].successors = start as u32..successors.len() as u32;
                    let kept = COST_OF_A_SUCCESSOR * (successors.len() - start);
                    budget.spend(kept + COST_OF_A_PLACE * std::mem::take(&mut placer.tried))?;
                }
            }
            layers.push(first..places.len() as u32);
        }
        lattice.prune(words);
        let has_paths = lattice.layer(0).next().is_some();
        Ok(has_paths.then_some(lattice))
    }

    /// Cuts the links to dead ends, and spells the words that are left.
    fn prune(&mut self, words: &Words) {
        let Self { places, layers, successors, entries, onwards } = self;
        entries.resize(words.len(), None);
        onwards.resize(places.len(), DEAD);
        for (depth, layer) in layers.iter().enumerate().rev() {
            for at in layer.start as usize..layer.end as usize {
                let Place { word, successors: own, .. } = &mut places[at];
                let mut rest = if depth + 1 == layers.len() { 0 } else { DEAD };
                for link in std::mem::replace(own, own.start..own.start) {
                    let next = successors[link as usize];
                    successors[own.end as usize] = next;
                    own.end += u32::from(onwards[next as usize] != DEAD);
                    rest = rest.min(onwards[next as usize]);
                }
                if rest != DEAD {
                    let entry = entries[*word as usize].get_or_insert_with(|| Entry {
                        word: words.spell(*word),
                        cost: words.cost(*word),
                        recurs_until: if words.is_named(*word) { 0 } else { depth },
                    });
                    onwards[at] = entry.cost + rest;
                }
            }
        }
    }

    /// As `onwards`, for the paths that end in this word.
    pub fn onwards_to(&self, last: Number, budget: &mut Budget) -> Result<Vec<Cost>, Error> {
        budget.spend(self.places.len() + self.successors.len())?;
        let mut onwards = vec![DEAD; self.places.len()];
        for at in (0..=self.steps()).rev().flat_map(|depth| self.layer(depth)) {
            let rest = match self.successors(at) {
                [] if self.word(at) == last => 0,
                next => next.iter().map(|&next| onwards[next as usize]).min().unwrap_or(DEAD),
            };
            onwards[at as usize] = rest.saturating_add(self.entry(self.word(at)).cost);
        }
        Ok(onwards)
    }

    pub fn steps(&self) -> usize {
        self.layers.len() - 1
    }

    /// How many numbers the words have.
    pub fn words(&self) -> usize {
        self.entries.len()
    }

    /// The places of one layer that lie on a path.
    pub fn layer(&self, depth: usize) -> impl Iterator<Item = u32> {
        self.layers[depth].clone().filter(|&at| self.onwards[at as usize] != DEAD)
    }

    #[inline]
    pub fn successors(&self, place: u32) -> &[u32] {
        let Range { start, end } = self.places[place as usize].successors;
        &self.successors[start as usize..end as usize]
    }

    #[inline]
    pub fn word(&self, place: u32) -> Number {
        self.places[place as usize].word
    }

    #[inline]
    pub fn entry(&self, word: Number) -> &Entry {
        self.entries[word as usize].as_ref().expect("the word lies on a path")
    }

    /// The words of a path, for comparing and for showing.
    pub fn spell(&self, path: &[Number]) -> impl Iterator<Item = &Word> {
        path.iter().map(|&word| &self.entry(word).word)
    }
}
