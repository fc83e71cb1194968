//! The cheapest pair of disjoint paths from one node to two others, as a minimum-cost flow
//! (Suurballe, 1974). The second path may undo parts of the first, which is what finds the pairs
//! that no search for one path after the other can.

use std::collections::VecDeque;

/// Steps, then uncommon words, then ranks, each in bits of its own.
pub(super) type Price = i128;

/// Arcs are stored in pairs, so `arc ^ 1` is the way back.
struct Arc {
    to: usize,
    scratch: u8,
    price: Price,
}

/// Each word is split in two by an arc with room for one path, so that paths share no word.
pub(super) struct Network {
    arcs: Vec<Arc>,
    leaving: Vec<Vec<usize>>,
}

fn entry(node: usize) -> usize {
    2 * node
}

fn exit(node: usize) -> usize {
    2 * node + 1
}

impl Network {
    pub fn new(nodes: usize) -> Self {
        Self { arcs: Vec::new(), leaving: vec![Vec::new(); 2 * nodes] }
    }

    fn add(&mut self, from: usize, to: usize, scratch: u8, price: Price) {
        for (from, to, scratch, price) in [(from, to, scratch, price), (to, from, 0, -price)] {
            self.leaving[from].push(self.arcs.len());
            self.arcs.push(Arc { to, scratch, price });
        }
    }

    /// Lets `paths` paths pass through a node, each at a price.
    pub fn open(&mut self, node: usize, paths: u8, price: Price) {
        self.add(entry(node), exit(node), paths, price);
    }

    pub fn link(&mut self, from: usize, to: usize) {
        self.add(exit(from), entry(to), 2, 0);
    }

    /// The least price of paths from `source` to both `ends` that pass no `closed` node.
    pub fn cheapest_pair(&self, source: usize, ends: [usize; 2], closed: &[bool]) -> Option<Price> {
        let mut scratch: Vec<u8> = self.arcs.iter().map(|arc| arc.scratch).collect();
        ends.into_iter()
            .map(|end| self.augment(exit(source), entry(end), closed, &mut scratch))
            .sum()
    }

    /// Sends one path the cheapest way. Undoing has a negative price, hence Bellman-Ford.
    fn augment(
        &self,
        source: usize,
        end: usize,
        closed: &[bool],
        scratch: &mut [u8],
    ) -> Option<Price> {
        let mut prices = vec![Price::MAX; self.leaving.len()];
        let mut came_by = vec![usize::MAX; self.leaving.len()];
        let mut queued = vec![false; self.leaving.len()];
        let mut queue = VecDeque::from([source]);
        prices[source] = 0;
        while let Some(at) = queue.pop_front() {
            queued[at] = false;
            for &index in self.leaving[at].iter().filter(|&&index| scratch[index] > 0) {
                let Arc { to, price, .. } = self.arcs[index];
                let passes_closed = to == exit(to / 2) && closed[to / 2];
                if prices[at] + price < prices[to] && !passes_closed {
                    (prices[to], came_by[to]) = (prices[at] + price, index);
                    if !std::mem::replace(&mut queued[to], true) {
                        queue.push_back(to);
                    }
                }
            }
        }
        let mut at = (prices[end] < Price::MAX).then_some(end)?;
        while at != source {
            scratch[came_by[at]] -= 1;
            scratch[came_by[at] ^ 1] += 1;
            at = self.arcs[came_by[at] ^ 1].to;
        }
        Some(prices[end])
    }
}
