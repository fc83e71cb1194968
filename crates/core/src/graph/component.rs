//! The connected parts of a graph.

use crate::adjacency::{Adjacency, Hubs, Levels, Node, UNREACHED};

pub(crate) struct Components {
    /// The component of each word.
    labels: Vec<u32>,
    /// The words, a component after another.
    words: Vec<Node>,
    starts: Vec<u32>,
}

impl Components {
    pub fn new(adjacency: &Adjacency) -> Self {
        let mut labels = vec![UNREACHED; adjacency.words];
        let (mut words, mut starts) = (Vec::with_capacity(adjacency.words), vec![0]);
        let mut levels = Levels::default();
        for first in 0..adjacency.words {
            if labels[first] == UNREACHED {
                levels.search_from(adjacency, first as Node);
                for &word in levels.words() {
                    labels[word as usize] = starts.len() as u32 - 1;
                }
                words.extend(levels.words());
                starts.push(words.len() as u32);
            }
        }
        Self { labels, words, starts }
    }

    #[inline]
    pub fn label(&self, word: Node) -> usize {
        self.labels[word as usize] as usize
    }

    /// The words of each component, in order of label.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[Node]> {
        self.starts.windows(2).map(|range| &self.words[range[0] as usize..range[1] as usize])
    }
}

/// One component by itself. Its words are numbered outwards from its busiest one, so neighbours
/// lie close in memory, and the outskirts come last.
pub(crate) struct Component {
    pub adjacency: Adjacency,
    /// The node that each word has in the whole graph.
    pub originals: Vec<Node>,
    /// The distance from the first word to the last.
    pub depth: u32,
}

impl Component {
    /// Also writes each word's new number into `renumbered`, by its old one.
    pub fn new(
        whole: &Adjacency,
        words: &[Node],
        levels: &mut Levels,
        renumbered: &mut [Node],
    ) -> Self {
        let busiest = words.iter().copied().max_by_key(|&word| whole.degree(word));
        levels.search_from(whole, busiest.expect("a component has a word"));
        for (new, &old) in (0..).zip(levels.words()) {
            renumbered[old as usize] = new;
        }
        let mut hubs = Hubs::default();
        for &hub in levels.hubs() {
            hubs.push(whole.of(hub).iter().map(|&old| renumbered[old as usize]));
        }
        Self {
            adjacency: Adjacency::new(words.len(), hubs),
            originals: levels.words().to_vec(),
            depth: levels.farthest().1,
        }
    }
}
