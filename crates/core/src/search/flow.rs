//! The cheapest pair of disjoint paths from two nodes to a third, as a minimum-cost flow
//! (Suurballe, 1974). The second path may undo parts of the first, which is what finds the pairs
//! that no search for one path after the other can.
//!
//! Each vertex has a potential. An arc is *tight* where its price equals the rise in potential
//! along it, and no arc with room is ever cheaper than that. So a flow stays a cheapest one exactly
//! when it is changed along tight arcs, and ties can be broken without solving the flow again.

use std::{cmp::Reverse, collections::BinaryHeap};

/// Steps, and then a ladder's cost, each in bits of its own.
pub(super) type Price = i128;

/// Room for more paths than there ever are.
pub(super) const UNLIMITED: u8 = 3;

const NONE: usize = usize::MAX;

/// Arcs are stored in pairs, so `arc ^ 1` is the way back.
struct Arc {
    to: usize,
    room: u8,
    price: Price,
}

/// Each node is two vertices, joined by an arc that limits how many paths pass through it.
pub(super) struct Network {
    arcs: Vec<Arc>,
    leaving: Vec<Vec<usize>>,
    potentials: Vec<Price>,
    /// No cycle of tight arcs passes through two regions.
    regions: Vec<u32>,
    last_region: u32,
    /// For the search in each direction: the arc by which it came to each vertex.
    came_by: [Vec<usize>; 2],
}

fn entry(node: usize) -> usize {
    2 * node
}

fn exit(node: usize) -> usize {
    2 * node + 1
}

impl Network {
    pub fn new(nodes: usize) -> Self {
        let vertices = 2 * nodes;
        Self {
            arcs: Vec::new(),
            leaving: vec![Vec::new(); vertices],
            potentials: vec![0; vertices],
            regions: vec![0; vertices],
            last_region: 0,
            came_by: [vec![NONE; vertices], vec![NONE; vertices]],
        }
    }

    fn add(&mut self, from: usize, to: usize, room: u8, price: Price) {
        for (from, to, room, price) in [(from, to, room, price), (to, from, 0, -price)] {
            self.leaving[from].push(self.arcs.len());
            self.arcs.push(Arc { to, room, price });
        }
    }

    /// Lets `paths` paths pass through a node, each at a price.
    pub fn open(&mut self, node: usize, paths: u8, price: Price) {
        self.add(entry(node), exit(node), paths, price);
    }

    pub fn link(&mut self, from: usize, to: usize) {
        self.add(exit(from), entry(to), UNLIMITED, 0);
    }

    /// By how much an arc with room is dearer than a tight one.
    fn slack(&self, arc: usize) -> Option<Price> {
        let (Arc { to, room, price }, from) = (&self.arcs[arc], self.arcs[arc ^ 1].to);
        (*room > 0).then(|| price + self.potentials[from] - self.potentials[*to])
    }

    fn take(&mut self, arc: usize) {
        self.arcs[arc].room -= 1;
        self.arcs[arc ^ 1].room += 1;
    }

    /// Sends one more path the cheapest way, by Dijkstra's search, and returns the added price.
    pub fn send(&mut self, from: usize, to: usize) -> Option<Price> {
        let (source, sink) = (exit(from), entry(to));
        let mut slacks = vec![Price::MAX; self.leaving.len()];
        let mut came_by = vec![NONE; self.leaving.len()];
        let mut queue = BinaryHeap::from([Reverse((0, source))]);
        slacks[source] = 0;
        loop {
            let Reverse((so_far, at)) = queue.pop()?;
            if at == sink {
                break;
            }
            if so_far > slacks[at] {
                continue;
            }
            for &arc in &self.leaving[at] {
                let next = self.arcs[arc].to;
                if let Some(slack) = self.slack(arc).filter(|slack| so_far + slack < slacks[next]) {
                    (slacks[next], came_by[next]) = (so_far + slack, arc);
                    queue.push(Reverse((so_far + slack, next)));
                }
            }
        }
        for (potential, &slack) in self.potentials.iter_mut().zip(&slacks) {
            *potential += slack.min(slacks[sink]);
        }
        let mut at = sink;
        while at != source {
            self.take(came_by[at]);
            at = self.arcs[came_by[at] ^ 1].to;
        }
        Some(self.potentials[sink] - self.potentials[source])
    }

    /// A path starts at `from`, and `next` is one step on. Where some cheapest flow takes that
    /// step, the path now starts at `next`, which is closed to the other. Returns whether it does.
    pub fn advance(&mut self, from: usize, next: usize) -> bool {
        let ends = [entry(next), exit(from)];
        let is_possible = self.potentials[ends[0]] == self.potentials[ends[1]]
            && self.regions[ends[0]] == self.regions[ends[1]]
            && self.reroute(ends);
        if is_possible {
            let through =
                self.leaving[entry(next)].iter().find(|&&arc| self.arcs[arc].to == exit(next));
            self.arcs[through.expect("a path passes through it") ^ 1].room = 0;
        }
        is_possible
    }

    /// Sends a path from one vertex to the other along tight arcs, if there is such a way.
    ///
    /// The two ends take turns by the work that each has done. Where one runs out, what it has
    /// seen becomes a region of its own. That is the smaller part, so all the failures together
    /// cost O(n log n).
    fn reroute(&mut self, ends: [usize; 2]) -> bool {
        let (mut seen, mut done, mut work) = (ends.map(|end| vec![end]), [0; 2], [0; 2]);
        let meeting = 'search: loop {
            if let Some(side) = (0..2).find(|&side| done[side] == seen[side].len()) {
                self.last_region += 1;
                seen[side].iter().for_each(|&vertex| self.regions[vertex] = self.last_region);
                break None;
            }
            let after = [0, 1].map(|side| work[side] + self.leaving[seen[side][done[side]]].len());
            let side = usize::from(after[1] < after[0]);
            let at = seen[side][done[side]];
            (work[side], done[side]) = (after[side], done[side] + 1);
            for &arc in &self.leaving[at] {
                let next = self.arcs[arc].to;
                let has_seen = |side: usize| next == ends[side] || self.came_by[side][next] != NONE;
                // Side 1 walks against the arcs.
                let is_open =
                    self.slack(arc ^ side) == Some(0) && self.regions[next] == self.regions[at];
                if is_open && !has_seen(side) {
                    let has_met = has_seen(1 - side);
                    self.came_by[side][next] = arc;
                    seen[side].push(next);
                    if has_met {
                        break 'search Some(next);
                    }
                }
            }
        };
        for side in 0..2 {
            let mut at = meeting.unwrap_or(ends[side]);
            while at != ends[side] {
                let arc = self.came_by[side][at];
                self.take(arc ^ side);
                at = self.arcs[arc ^ 1].to;
            }
            seen[side].iter().for_each(|&vertex| self.came_by[side][vertex] = NONE);
        }
        meeting.is_some()
    }
}
