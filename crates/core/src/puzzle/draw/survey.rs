//! What a search for partners can leave behind, so that a puzzle needs no search of its own.
//!
//! The distances of two neighbours from a start differ by one at most. So a distance modulo 3
//! tells which neighbours are nearer, and two bits for each word and start lead the way back.

use std::hint::black_box;

use crate::{
    WordList,
    graph::{Graph, Links, Node},
    search::Layers,
};

/// A set of starts. Bit `i` stands for the start at index `i`.
pub(super) type Lanes = u64;

/// Words are taken in blocks of this many, so that a block of a survey is a square of bits.
const BLOCK: usize = Lanes::BITS as usize;

/// Each word's distance from each start of one search, as the two bits of a [`code`].
pub(super) struct Survey(Vec<[[Lanes; BLOCK]; 2]>);

/// The same for one start, in one piece of memory. A word with no known distance has the code 0.
pub(super) struct Distances(Vec<[Lanes; 2]>);

fn code(steps: u32) -> u32 {
    steps % 3 + 1
}

impl Survey {
    pub const WORDS_IN_A_BYTE: usize = 4;

    pub fn new(graph: &Graph) -> Self {
        Self(vec![[[0; BLOCK]; 2]; graph.words().div_ceil(BLOCK)])
    }

    #[inline]
    pub fn record(&mut self, word: Node, starts: Lanes, steps: u32) {
        for (bit, square) in self.0[word as usize / BLOCK].iter_mut().enumerate() {
            square[word as usize % BLOCK] |= starts * Lanes::from(code(steps) >> bit & 1);
        }
    }

    /// The distances from each start in turn.
    pub fn by_start(mut self) -> impl Iterator<Item = Distances> {
        self.0.as_flattened_mut().iter_mut().for_each(transpose);
        (0..BLOCK).map(move |lane| {
            Distances(self.0.iter().map(|[low, high]| [low[lane], high[lane]]).collect())
        })
    }
}

/// Mirrors a square of bits in its diagonal, by swapping the corners of its parts at each size.
fn transpose(square: &mut [Lanes; BLOCK]) {
    for width in (0..BLOCK.ilog2()).map(|power| 1 << power) {
        let low_halves = Lanes::MAX / ((1 << width) + 1);
        for row in (0..BLOCK).filter(|row| row & width == 0) {
            let swapped = (square[row] >> width ^ square[row + width]) & low_halves;
            square[row] ^= swapped << width;
            square[row + width] ^= swapped;
        }
    }
}

impl Distances {
    #[inline]
    fn code_of(&self, word: Node) -> u32 {
        let bit = |words: Lanes| (words >> (word as usize % BLOCK) & 1) as u32;
        let [low, high] = self.0[word as usize / BLOCK].map(bit);
        low | high << 1
    }
}

/// Scratch space for the way back through a survey.
#[derive(Default)]
pub(super) struct Descent {
    /// For each word on the ladders, one more than its steps to the partner. It is 0 for others.
    marks: Vec<u32>,
    words: Vec<Node>,
    scratch: [Vec<Node>; 2],
    layers: Layers,
}

impl Descent {
    /// All the shortest ladders from a start, whose `distances` these are, to one of its partners.
    pub fn layers(
        &mut self,
        list: &WordList,
        graph: &Graph,
        distances: &Distances,
        [start, partner]: [Node; 2],
    ) -> &Layers {
        let Self { marks, words, scratch: [hubs, around], layers } = self;
        words.drain(..).for_each(|word| marks[word as usize] = 0);
        marks.resize(marks.len().max(graph.words()), 0);
        // A start's distances have left the cache since its last puzzle. This fetches them together.
        black_box(distances.0.iter().step_by(4).fold(0, |bits, [low, _]| bits | low));
        marks[partner as usize] = 1;
        words.push(partner);

        let (mut level, mut steps, mut wanted) = (0..1, 1, distances.code_of(partner));
        let openings = loop {
            // Two steps on is one step back, and a code is one more than its remainder.
            wanted = code(wanted + 1);
            for &word in graph.gather(graph.gather(&words[level.clone()], hubs), around) {
                if distances.code_of(word) == wanted && marks[word as usize] == 0 {
                    marks[word as usize] = steps + 1;
                    words.push(word);
                }
            }
            if words[level.end] == start {
                break &words[level];
            }
            (level, steps) = (level.end..words.len(), steps + 1);
        };
        layers.fill(graph, openings, steps, marks, |steps_left| steps_left + 1, steps + 2);
        layers.rank(list, graph);
        layers
    }
}
