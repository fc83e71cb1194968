//! The words that make a puzzle with each of up to 64 starts.
//!
//! One breadth-first search over the whole list serves all the starts, with a bit for each (Then
//! et al., "The More the Merrier", VLDB 2014). It finds out about the shortest ladders to every
//! word. A word qualifies where an everyday ladder is as short as par.

use std::{mem::take, ops::RangeInclusive};

use crate::graph::{Graph, Levels, Links, Node, UNREACHED};

/// A set of starts. Bit `i` stands for the start at index `i`.
pub(super) type Lanes = u64;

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

/// The starts that reach a node at one depth, and no sooner.
#[derive(Clone, Copy, Default)]
struct Arrivals {
    all: Lanes,
    /// Those that can do so through everyday words.
    printable: Lanes,
}

/// What else is true of the shortest ladders to a node, for each start. Only some requests ask.
#[derive(Clone, Copy, Default)]
pub(super) struct Details {
    /// There is more than one.
    pub several: Lanes,
    /// One has a coarse word between its ends.
    pub coarse: Lanes,
    /// At index `n`: more than `n` of them have only common words between their ends.
    common: [Lanes; 4],
}

impl Details {
    /// How many of one start's ladders are of common words, up to four.
    pub fn common_ladders(&self, lane: usize) -> u64 {
        self.common.iter().map(|lanes| lanes >> lane & 1).sum()
    }

    /// Adds the ladders of `other` in the lanes that are `fresh`. Some had ladders `already`.
    #[inline]
    fn add(&mut self, other: &Self, fresh: Lanes, already: Lanes) {
        self.several |= fresh & (other.several | already);
        self.coarse |= fresh & other.coarse;
        let ([a1, a2, a3, a4], [b1, b2, b3, b4]) = (self.common, other.common.map(|b| b & fresh));
        self.common = [
            a1 | b1,
            a2 | b2 | a1 & b1,
            a3 | b3 | a2 & b1 | a1 & b2,
            a4 | b4 | a3 & b1 | a2 & b2 | a1 & b3,
        ];
    }
}

#[derive(Clone, Copy, Default)]
struct Cell {
    /// The starts that have reached the node at a lesser depth.
    seen: Lanes,
    arrivals: Arrivals,
}

pub(super) struct PartnerSearch<'a> {
    pub graph: &'a Graph,
    access: Vec<Access>,
    steps: RangeInclusive<usize>,
    /// How far each node is from the nearest word that could be a partner.
    to_partner: Levels,
    cells: Vec<Cell>,
    /// Empty where they are not wanted.
    details: Vec<Details>,
    /// The nodes that this search has reached, level after level. One can be in several levels.
    reached: Vec<Node>,
    frontier: Vec<(Node, Arrivals, Details)>,
}

impl<'a> PartnerSearch<'a> {
    /// It will look for the `partners` at so many `steps`, and pass by what leads to none in time.
    pub fn new(
        graph: &'a Graph,
        access: Vec<Access>,
        partners: impl Iterator<Item = Node>,
        steps: RangeInclusive<usize>,
        wants_details: bool,
    ) -> Self {
        let steps = *steps.start()..=(*steps.end()).min(UNREACHED as usize / 2);
        let mut to_partner = Levels::default();
        to_partner.search(&graph.adjacency, partners, *steps.end() as u32, |_| true);
        let cells = vec![Cell::default(); graph.nodes()];
        let details = vec![Details::default(); if wants_details { graph.nodes() } else { 0 }];
        let (reached, frontier) = Default::default();
        Self { graph, access, steps, to_partner, cells, details, reached, frontier }
    }

    /// Tells `found` of each possible partner, its steps, and the `starts` that a printable
    /// shortest ladder of those steps joins to it. Returns how many links it followed.
    pub fn run(
        &mut self,
        starts: &[Node],
        mut found: impl FnMut(Node, usize, Lanes, &Details),
    ) -> u64 {
        for (lane, &start) in starts.iter().enumerate() {
            let own = 1 << lane;
            self.cells[start as usize].seen = own;
            self.reached.push(start);
            let details = Details { common: [own, 0, 0, 0], ..Details::default() };
            self.frontier.push((start, Arrivals { all: own, printable: own }, details));
        }
        let (mut depth, mut links_followed) = (0, 0);
        while !self.frontier.is_empty() {
            let level = self.reached.len();
            links_followed += self.spread();
            depth += 1;
            self.gather(level, u32::div_ceil(depth, Graph::SPAN), &mut found);
        }
        self.reached.drain(..).for_each(|node| self.cells[node as usize].seen = 0);
        links_followed
    }

    /// Takes the frontier one link on, and lists the nodes that it reaches.
    fn spread(&mut self) -> u64 {
        let Self { graph, cells, details, reached, frontier, .. } = self;
        // Once a start has no printable way left, no farther word can qualify.
        let alive = frontier.iter().fold(0, |alive, (_, onward, _)| alive | onward.printable);
        frontier.retain(|(_, onward, _)| onward.all & alive != 0);
        let links: usize = frontier.iter().map(|&(node, ..)| graph.adjacency.of(node).len()).sum();
        let mut filled = reached.len();
        reached.resize(filled + links.min(cells.len()) + 1, 0);
        for (node, onward, onward_details) in frontier.drain(..) {
            for &next in graph.adjacency.of(node) {
                let Cell { seen, arrivals } = &mut cells[next as usize];
                let fresh = onward.all & alive & !*seen;
                if let Some(details) = details.get_mut(next as usize).filter(|_| fresh != 0) {
                    details.add(&onward_details, fresh, arrivals.all);
                }
                // Whether a node is new cannot be predicted, so that takes no branch.
                reached[filled] = next;
                filled += usize::from((arrivals.all == 0) & (fresh != 0));
                arrivals.all |= fresh;
                arrivals.printable |= fresh & onward.printable;
            }
        }
        reached.truncate(filled);
        links as u64
    }

    /// Reports the partners among the nodes from `level` on, and makes the next frontier of them.
    fn gather(
        &mut self,
        level: usize,
        steps: u32,
        found: &mut impl FnMut(Node, usize, Lanes, &Details),
    ) {
        let Self { graph, access, to_partner, cells, reached, frontier, .. } = self;
        let steps_left = (*self.steps.end() as u32).saturating_sub(steps);
        for &node in &reached[level..] {
            let cell = &mut cells[node as usize];
            let mut onward = take(&mut cell.arrivals);
            let mut details = self.details.get_mut(node as usize).map(take).unwrap_or_default();
            cell.seen |= onward.all;
            let distance = to_partner.distance(node);
            if graph.adjacency.is_word(node) {
                let access = access[node as usize];
                if distance == 0 && self.steps.contains(&(steps as usize)) {
                    found(node, steps as usize, onward.printable, &details);
                }
                if steps_left == 0 || access == Access::Absent {
                    continue;
                }
                onward.printable &= every_lane_if(access == Access::Everyday);
                details.coarse |= onward.all & every_lane_if(access == Access::Coarse);
                let is_common = every_lane_if(access >= Access::Avoided);
                details.common = details.common.map(|lanes| lanes & is_common);
            }
            if distance <= steps_left {
                frontier.push((node, onward, details));
            }
        }
    }
}

fn every_lane_if(condition: bool) -> Lanes {
    Lanes::from(condition).wrapping_neg()
}
