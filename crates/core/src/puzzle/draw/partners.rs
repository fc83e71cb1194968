//! The words that make a puzzle with each of up to 64 starts.
//!
//! One breadth-first search over the whole list serves all the starts, with a bit for each (Then
//! et al., "The More the Merrier", VLDB 2014). It finds out about the shortest ladders to every
//! word. A word qualifies where an everyday ladder is as short as par. Over a part of the graph,
//! it finds the words that may qualify.

use std::{mem::take, ops::RangeInclusive};

use super::survey::{Lanes, Survey};
use crate::graph::{Adjacency, Graph, Levels, Links, Node, UNREACHED};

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
    /// Those that bring details, which most need not, and so need not touch their memory.
    detailed: Lanes,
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

/// What a search must find out, beyond par and whether an everyday ladder is that short.
#[derive(Clone, Copy)]
pub(super) struct Needs {
    pub details: bool,
    /// Whether uncommon ladders matter even where they only match par, and do not beat it.
    pub every_ladder: bool,
}

pub(super) struct PartnerSearch<'a> {
    pub graph: &'a Graph,
    /// The links to follow, where they are not all of the graph's.
    small: Option<Adjacency>,
    access: Vec<Access>,
    steps: RangeInclusive<usize>,
    needs: Needs,
    /// How far each node is from the nearest word that could be a partner.
    to_partner: Levels,
    cells: Vec<Cell>,
    /// Empty where they are not needed.
    details: Vec<Details>,
    /// The nodes that this search has reached, level after level. One can be in several levels.
    reached: Vec<Node>,
    frontier: Vec<(Node, Arrivals)>,
    /// One for each node of the frontier that brings any.
    frontier_details: Vec<Details>,
}

impl<'a> PartnerSearch<'a> {
    /// It will look for the `partners` at so many `steps`, and pass by what leads to none in time.
    pub fn new(
        graph: &'a Graph,
        small: Option<Adjacency>,
        access: Vec<Access>,
        partners: impl Iterator<Item = Node>,
        steps: RangeInclusive<usize>,
        needs: Needs,
    ) -> Self {
        let steps = *steps.start()..=(*steps.end()).min(UNREACHED as usize / 2);
        let mut to_partner = Levels::default();
        let adjacency = small.as_ref().unwrap_or(&graph.adjacency);
        to_partner.search(adjacency, partners, *steps.end() as u32, |_| true);
        let cells = vec![Cell::default(); adjacency.nodes()];
        let details = vec![Details::default(); if needs.details { adjacency.nodes() } else { 0 }];
        let (reached, frontier, frontier_details) = Default::default();
        Self {
            graph,
            small,
            access,
            steps,
            needs,
            to_partner,
            cells,
            details,
            reached,
            frontier,
            frontier_details,
        }
    }

    /// Tells `found` of each possible partner, its steps, and the `starts` that a printable
    /// shortest ladder of those steps joins to it. Returns how many links it followed.
    pub fn run(
        &mut self,
        starts: &[Node],
        mut survey: Option<&mut Survey>,
        mut found: impl FnMut(Node, usize, Lanes, &Details),
    ) -> u64 {
        for (lane, &start) in starts.iter().enumerate() {
            let own = 1 << lane;
            self.cells[start as usize].seen = own;
            self.reached.push(start);
            let details = Details { common: [own, 0, 0, 0], ..Details::default() };
            let detailed = own & every_lane_if(self.needs.details);
            self.frontier.push((start, Arrivals { all: own, printable: own, detailed }));
            self.frontier_details.extend(self.needs.details.then_some(details));
            survey.iter_mut().for_each(|survey| survey.record(start, own, 0));
        }
        let (mut depth, mut links_followed) = (0, 0);
        while !self.frontier.is_empty() {
            let level = self.reached.len();
            links_followed += self.spread();
            depth += 1;
            self.gather(
                level,
                u32::div_ceil(depth, Graph::SPAN),
                survey.as_deref_mut(),
                &mut found,
            );
        }
        self.reached.drain(..).for_each(|node| self.cells[node as usize].seen = 0);
        links_followed
    }

    /// Takes the frontier one link on, and lists the nodes that it reaches.
    fn spread(&mut self) -> u64 {
        let Self { cells, details, reached, frontier, frontier_details, .. } = self;
        let adjacency = self.small.as_ref().unwrap_or(&self.graph.adjacency);
        // Once a start has no printable way left, no farther word can qualify.
        let alive = frontier.iter().fold(0, |alive, (_, onward)| alive | onward.printable);
        let links: usize = frontier.iter().map(|&(node, _)| adjacency.of(node).len()).sum();
        let mut filled = reached.len();
        reached.resize(filled + links.min(cells.len()) + 1, 0);
        let (cells, slots) = (cells.as_mut_slice(), reached.as_mut_slice());
        let mut details_in_order = frontier_details.iter();
        for &(node, Arrivals { all, printable, detailed }) in &*frontier {
            let all = all & alive;
            let linked = if all == 0 { &[] } else { adjacency.of(node) };
            if detailed != 0 {
                let onward = details_in_order.next().expect("each such node has its details");
                for &next in linked {
                    let Cell { seen, arrivals } = &mut cells[next as usize];
                    let fresh = all & detailed & !*seen;
                    if fresh != 0 {
                        details[next as usize].add(onward, fresh, arrivals.detailed);
                        arrivals.detailed |= fresh;
                    }
                }
            }
            for &next in linked {
                let Cell { seen, arrivals } = &mut cells[next as usize];
                let fresh = all & !*seen;
                // Whether a node is new cannot be predicted, so that takes no branch.
                slots[filled] = next;
                filled += usize::from((arrivals.all == 0) & (fresh != 0));
                arrivals.all |= fresh;
                arrivals.printable |= fresh & printable;
            }
        }
        reached.truncate(filled);
        frontier.clear();
        frontier_details.clear();
        links as u64
    }

    /// Reports the partners among the nodes from `level` on, and makes the next frontier of them.
    fn gather(
        &mut self,
        level: usize,
        steps: u32,
        mut survey: Option<&mut Survey>,
        found: &mut impl FnMut(Node, usize, Lanes, &Details),
    ) {
        let Self { graph, access, needs, to_partner, cells, reached, frontier, .. } = self;
        let steps_left = (*self.steps.end() as u32).saturating_sub(steps);
        for &node in &reached[level..] {
            let cell = &mut cells[node as usize];
            let mut onward = take(&mut cell.arrivals);
            let mut details = match onward.detailed {
                0 => Details::default(),
                _ => take(&mut self.details[node as usize]),
            };
            cell.seen |= onward.all;
            let distance = to_partner.distance(node);
            if distance > steps_left {
                continue;
            }
            if graph.adjacency.is_word(node) {
                if let Some(survey) = &mut survey {
                    survey.record(node, onward.all, steps);
                }
                if distance == 0 && self.steps.contains(&(steps as usize)) {
                    found(node, steps as usize, onward.printable, &details);
                }
                let access = access[node as usize];
                if steps_left == 0 || access == Access::Absent {
                    continue;
                }
                onward.printable &= every_lane_if(access == Access::Everyday);
                details.coarse |= onward.all & every_lane_if(access == Access::Coarse);
                let is_common = every_lane_if(access >= Access::Avoided);
                details.common = details.common.map(|lanes| lanes & is_common);
                onward.detailed &= is_common | every_lane_if(needs.every_ladder);
            }
            // Uncommon words matter only where they could beat a ladder of the most steps.
            let is_common = onward.printable | onward.detailed != 0;
            if needs.every_ladder || is_common || distance < steps_left {
                frontier.push((node, onward));
                if onward.detailed != 0 {
                    self.frontier_details.push(details);
                }
            }
        }
    }
}

fn every_lane_if(condition: bool) -> Lanes {
    Lanes::from(condition).wrapping_neg()
}
