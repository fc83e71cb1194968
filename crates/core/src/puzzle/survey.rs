//! What a search for partners can leave behind, so that a puzzle needs no search of its own.
//!
//! The distances of two neighbours from a start differ by one at most. So a distance modulo 3
//! tells which neighbours are nearer, and two bits for each word and start lead the way back.

use super::partners::Lanes;
use crate::{
    WordList,
    graph::{Graph, Links, Node},
    search::Layers,
};

/// Each word's distance from each start of one search, as a [`code`]. It is 0 where it is unknown.
pub(super) struct Survey(Vec<[Lanes; 2]>);

fn code(steps: u32) -> u32 {
    steps % 3 + 1
}

impl Survey {
    pub const BYTES_FOR_A_WORD: usize = size_of::<[Lanes; 2]>();

    pub fn new(graph: &Graph) -> Self {
        Self(vec![[0; 2]; graph.words()])
    }

    #[inline]
    pub fn record(&mut self, word: Node, starts: Lanes, steps: u32) {
        let [low, high] = &mut self.0[word as usize];
        *low |= starts * Lanes::from(code(steps) & 1);
        *high |= starts * Lanes::from(code(steps) >> 1);
    }

    #[inline]
    fn code_of(&self, word: Node, lane: usize) -> u32 {
        let [low, high] = self.0[word as usize].map(|lanes| (lanes >> lane & 1) as u32);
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
    /// All the shortest ladders from the start in `lane` to a `partner` that its search found.
    pub fn layers(
        &mut self,
        list: &WordList,
        graph: &Graph,
        (survey, lane): (&Survey, usize),
        [start, partner]: [Node; 2],
    ) -> &Layers {
        let Self { marks, words, scratch: [hubs, around], layers } = self;
        words.drain(..).for_each(|word| marks[word as usize] = 0);
        marks.resize(marks.len().max(graph.words()), 0);
        marks[partner as usize] = 1;
        words.push(partner);

        let (mut level, mut steps, mut wanted) = (0..1, 1, survey.code_of(partner, lane));
        let openings = loop {
            // Two steps on is one step back, and a code is one more than its remainder.
            wanted = code(wanted + 1);
            for &word in graph.gather(graph.gather(&words[level.clone()], hubs), around) {
                if survey.code_of(word, lane) == wanted && marks[word as usize] == 0 {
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
