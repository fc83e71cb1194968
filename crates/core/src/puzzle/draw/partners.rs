//! The words that make a puzzle with each of up to 64 starts.
//!
//! One breadth-first search serves all the starts, with a bit for each (Then et al., "The More the
//! Merrier", VLDB 2014). It finds out about the shortest ladders to every word. A word qualifies
//! where an everyday ladder is as short as par.
//!
//! Each node pulls from its links what their last arrivals pass on. That is never wiped within a
//! search: a start that reached a link earlier has reached the node too, and so counts no more.

use std::{ops::Range, sync::Arc};

use super::{
    region::{Access, Region},
    survey::{Lanes, Survey},
};
use crate::graph::Node;

/// Once the frontier has a node for every so many of the other side, all of those are tried.
const DENSE: usize = 8;

/// What a search must find out, beyond par and whether an everyday ladder is that short.
#[derive(Clone, Copy)]
pub(super) struct Needs {
    pub unique: bool,
    /// That no shortest ladder passes a coarse word.
    pub clean: bool,
    pub counts: bool,
}

/// At index `n`: the starts that have more than `n` shortest ladders of common words.
#[derive(Clone, Copy, Default)]
pub(super) struct Counts([Lanes; 4]);

impl Counts {
    /// One start's count, up to four. Where hubs overlap, the true one may be higher.
    pub fn of(&self, lane: usize) -> u64 {
        self.0.iter().map(|lanes| lanes >> lane & 1).sum()
    }

    #[inline(always)]
    fn sum(Self([a1, a2, a3, a4]): Self, Self([b1, b2, b3, b4]): Self) -> Self {
        Self([
            a1 | b1,
            a2 | b2 | a1 & b1,
            a3 | b3 | a2 & b1 | a1 & b2,
            a4 | b4 | a3 & b1 | a2 & b2 | a1 & b3,
        ])
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] | other.0[at]))
    }
}

/// The starts that reached a node last, by shortest ladders.
#[derive(Clone, Copy, Default)]
struct Arrivals {
    all: Lanes,
    /// Those that can do so through everyday words, and by one ladder alone if that is needed.
    printable: Lanes,
}

/// One thread's scratch space.
pub(super) struct PartnerSearch {
    region: Arc<Region>,
    steps: u32,
    needs: Needs,
    /// For each node, the starts that have reached it.
    seen: Vec<Lanes>,
    arrivals: Vec<Arrivals>,
    /// Only where it is needed: the arrivals that can pass a coarse word.
    coarse: Vec<Lanes>,
    counts: Vec<Counts>,
    /// The nodes that this search has reached, level after level. One can be in several levels.
    reached: Vec<Node>,
    due: Vec<Node>,
    is_due: Vec<bool>,
}

impl PartnerSearch {
    /// It will look so many `steps` far.
    pub fn new(region: Arc<Region>, steps: u32, needs: Needs) -> Self {
        let nodes = region.adjacency.nodes();
        let room = |is_needed| if is_needed { nodes } else { 0 };
        Self {
            region,
            steps,
            needs,
            seen: vec![0; nodes],
            arrivals: vec![Arrivals::default(); nodes],
            coarse: vec![0; room(needs.clean)],
            counts: vec![Counts::default(); room(needs.counts)],
            reached: Vec::new(),
            due: Vec::new(),
            is_due: vec![false; nodes],
        }
    }

    /// Another, for a further thread.
    pub fn twin(&self) -> Self {
        Self::new(self.region.clone(), self.steps, self.needs)
    }

    /// Tells `found` of each end, its steps, and the `starts` that a sound and printable shortest
    /// ladder of those steps joins to it. Nodes are the whole graph's. Returns how many links it
    /// followed.
    pub fn run(
        &mut self,
        starts: &[Node],
        mut survey: Option<&mut Survey>,
        mut found: impl FnMut(Node, usize, Lanes, Counts),
    ) -> u64 {
        for (lane, &start) in starts.iter().enumerate() {
            let (node, own) = (self.region.node(start), 1 << lane);
            self.reached.push(node);
            self.seen[node as usize] = own;
            self.arrivals[node as usize] = Arrivals { all: own, printable: own };
            self.counts.get_mut(node as usize).into_iter().for_each(|its| its.0[0] = own);
            survey.iter_mut().for_each(|survey| survey.record(start, own, 0));
        }
        let ends = self.region.within(0)[1].end;
        // A start is alive while it has a printable and sound way on. No farther word can qualify.
        let (mut alive, mut frontier, mut links) = (Lanes::MAX, 0, 0);
        alive >>= Lanes::BITS as usize - starts.len();
        for steps in 1..=self.steps {
            for nodes in self.region.within(self.steps - steps) {
                self.choose_due(frontier, nodes);
                frontier = self.reached.len();
                links += self.pull(alive);
            }
            alive = 0;
            for &node in &self.reached[frontier..] {
                let (at, original) = (node as usize, self.region.originals[node as usize]);
                let (arrivals, access) = (&mut self.arrivals[at], self.region.access[at]);
                let (mut no_coarse, mut no_counts) = Default::default();
                let coarse = self.coarse.get_mut(at).unwrap_or(&mut no_coarse);
                let counts = self.counts.get_mut(at).unwrap_or(&mut no_counts);
                survey.iter_mut().for_each(|survey| survey.record(original, arrivals.all, steps));
                if node < ends && arrivals.printable & !*coarse != 0 {
                    found(original, steps as usize, arrivals.printable & !*coarse, *counts);
                }
                arrivals.all &= every_lane_if(access != Access::Absent);
                arrivals.printable &= every_lane_if(access == Access::Everyday);
                *coarse |= every_lane_if(self.needs.clean && access == Access::Coarse);
                *coarse &= arrivals.all;
                counts.0 = counts.0.map(|lanes| lanes & every_lane_if(access >= Access::Avoided));
                alive |= arrivals.printable & !*coarse;
            }
            if alive == 0 {
                break;
            }
        }
        for node in self.reached.drain(..).map(|node| node as usize) {
            (self.seen[node], self.arrivals[node]) = Default::default();
            self.coarse.get_mut(node).into_iter().for_each(|coarse| *coarse = 0);
            self.counts.get_mut(node).into_iter().for_each(|counts| *counts = Counts::default());
        }
        links
    }

    /// Lists those of the `nodes` that may be one link from the `frontier`, the last level reached.
    fn choose_due(&mut self, frontier: usize, nodes: Range<Node>) {
        let Self { region, reached, due, is_due, .. } = self;
        due.clear();
        if (reached.len() - frontier) * DENSE > nodes.len() {
            return due.extend(nodes);
        }
        for &node in reached[frontier..].iter().flat_map(|&node| region.adjacency.of(node)) {
            if node < nodes.end && !std::mem::replace(&mut is_due[node as usize], true) {
                due.push(node);
            }
        }
        due.iter().for_each(|&node| is_due[node as usize] = false);
    }

    /// Brings the starts that are `alive` to the nodes that are due, and lists those that gain any.
    fn pull(&mut self, alive: Lanes) -> u64 {
        let Self { region, needs, seen, arrivals, coarse, counts, reached, due, .. } = self;
        let (adjacency, mut followed) = (&region.adjacency, 0);
        // Hubs that overlap can bring one ladder twice.
        let are_distinct =
            !adjacency.overlaps || due.first().is_some_and(|&it| !adjacency.is_word(it));
        let (unique, counts_twice) = (every_lane_if(needs.unique), every_lane_if(are_distinct));
        // A ladder of common words is printable, unless it has an avoided one.
        let may_be_common = every_lane_if(region.has_avoided);
        for &node in &*due {
            let unseen = alive & !seen[node as usize];
            if unseen == 0 {
                continue;
            }
            let links = adjacency.of(node).iter().map(|&link| link as usize);
            let (mut all, mut printable, mut several) = (0, 0, 0);
            for link in links.clone().map(|link| arrivals[link]) {
                several |= link.all & (all & counts_twice | !link.printable);
                (all, printable) = (all | link.all, printable | link.printable);
            }
            followed += links.len() as u64;
            let fresh = all & unseen;
            if fresh == 0 {
                continue;
            }
            reached.push(node);
            seen[node as usize] |= fresh;
            let printable = printable & fresh & !(several & unique);
            arrivals[node as usize] = Arrivals { all: fresh, printable };
            if needs.clean {
                coarse[node as usize] = links.clone().fold(0, |all, at| all | coarse[at]) & fresh;
            }
            if needs.counts {
                let each = links.map(|link| counts[link]);
                let total = match are_distinct {
                    _ if printable | may_be_common == 0 => Counts::default(),
                    true => each.fold(Counts::default(), Counts::sum),
                    false => each.fold(Counts::default(), Counts::max),
                };
                counts[node as usize] = Counts(total.0.map(|lanes| lanes & fresh));
            }
        }
        followed
    }
}

fn every_lane_if(condition: bool) -> Lanes {
    Lanes::from(condition).wrapping_neg()
}
