//! The words that make a puzzle with a given one.
//!
//! One breadth-first search over the whole list counts, for every word, its shortest ladders and
//! the everyday ones among them. A word qualifies where an everyday ladder is as short as par.

use std::ops::RangeInclusive;

use crate::{
    adjacency::Node,
    graph::{Graph, Links, UNREACHED},
};

/// What a ladder may do with a word.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Access {
    /// Not even par counts it.
    Absent,
    /// As an uncommon word, and a puzzle for children has it on none of its shortest ladders.
    Coarse,
    /// Par counts it, and no answer takes it.
    Uncommon,
    /// Common, but kept out of answers.
    Avoided,
    Everyday,
}

/// The shortest ways to a node. Counts stop at their greatest value.
#[derive(Clone, Copy)]
pub(super) struct Ways {
    /// In links: twice the steps, for a word.
    depth: u32,
    pub all: u8,
    /// Those with only common words between the ends.
    pub common: u8,
    /// Whether one of those takes no avoided word either.
    pub printable: bool,
    /// Whether any of them has a coarse word between the ends.
    pub has_coarse: bool,
}

impl Ways {
    const NONE: Self =
        Self { depth: UNREACHED, all: 0, common: 0, printable: false, has_coarse: false };

    pub fn steps(self) -> usize {
        (self.depth / Graph::SPAN) as usize
    }
}

#[derive(Default)]
pub(super) struct PartnerSearch {
    ways: Vec<Ways>,
    queue: Vec<Node>,
    /// The work of all the runs so far.
    pub links_followed: u64,
}

impl PartnerSearch {
    /// The words that a printable shortest ladder of so many `steps` joins to `start`.
    pub fn run(
        &mut self,
        graph: &Graph,
        access: &[Access],
        start: Node,
        steps: &RangeInclusive<usize>,
    ) -> impl Iterator<Item = (Node, Ways)> {
        let Self { ways, queue, links_followed } = self;
        queue.drain(..).for_each(|node| ways[node as usize] = Ways::NONE);
        ways.resize(graph.nodes(), Ways::NONE);
        ways[start as usize] =
            Ways { depth: 0, all: 1, common: 1, printable: true, has_coarse: false };
        queue.push(start);

        let mut level = 0..1;
        // Once no printable way is left, no farther word can qualify.
        while queue[level.clone()].iter().any(|&node| ways[node as usize].printable) {
            if ways[queue[level.start] as usize].steps() >= *steps.end() {
                break;
            }
            for index in level.clone() {
                let node = queue[index];
                let mut onward = ways[node as usize];
                let own = access
                    .get(node as usize)
                    .filter(|_| node != start)
                    .copied()
                    .unwrap_or(Access::Everyday);
                if own == Access::Absent {
                    continue;
                }
                onward.depth += 1;
                onward.common *= u8::from(own >= Access::Avoided);
                onward.printable &= own == Access::Everyday;
                onward.has_coarse |= own == Access::Coarse;
                *links_followed += graph.adjacency.of(node).len() as u64;
                for &next in graph.adjacency.of(node) {
                    let there = &mut ways[next as usize];
                    if there.depth == UNREACHED {
                        *there = onward;
                        queue.push(next);
                    } else if there.depth == onward.depth {
                        there.all = there.all.saturating_add(onward.all);
                        there.common = there.common.saturating_add(onward.common);
                        there.printable |= onward.printable;
                        there.has_coarse |= onward.has_coarse;
                    }
                }
            }
            level = level.end..queue.len();
        }
        let words = queue[1..].iter().filter(|&&node| graph.adjacency.is_word(node));
        words
            .map(|&word| (word, ways[word as usize]))
            .filter(|(_, ways)| ways.printable && steps.contains(&ways.steps()))
    }
}
