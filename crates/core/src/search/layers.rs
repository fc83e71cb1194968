//! All the shortest ladders between two words, as a layered graph with no dead ends.

use num_bigint::BigUint;

use crate::{
    WordList,
    graph::{Links, Node},
    list::{Cost, WordId},
};

/// Words have places, numbered layer by layer. Place 0 is the start, and the last is the target.
#[derive(Clone, Debug, Default)]
pub(crate) struct Layers {
    nodes: Vec<Node>,
    /// The word at each place after the start.
    ids: Vec<WordId>,
    /// The first place of each layer, and then the number of places.
    layer_starts: Vec<u32>,
    /// Each place's successors, the best continuation first.
    successors: Vec<u32>,
    successor_starts: Vec<u32>,
    costs: Vec<Cost>,
}

impl Layers {
    /// Descends from the `openings` to the target. A word that is `n` steps from the target has
    /// `mark_at(n)` in `marks`; as it gets a place, its mark becomes `placed` plus that place.
    pub(crate) fn fill(
        &mut self,
        links: &impl Links,
        openings: &[Node],
        steps: u32,
        marks: &mut [u32],
        mark_at: impl Fn(u32) -> u32,
        placed: u32,
    ) {
        let Self { nodes, layer_starts, successors, successor_starts, .. } = self;
        for reused in [&mut *nodes, layer_starts, successor_starts] {
            reused.clear();
            reused.push(0);
        }
        successors.clear();
        for steps_left in (0..steps).rev() {
            let layer = layer_starts[layer_starts.len() - 1]..nodes.len() as u32;
            let wanted = mark_at(steps_left);
            layer_starts.push(layer.end);
            for place in layer.clone() {
                let node = nodes[place as usize];
                let mut follow = |next: Node| {
                    let mark = &mut marks[next as usize];
                    if *mark == wanted {
                        *mark = placed + nodes.len() as u32;
                        nodes.push(next);
                    }
                    if *mark >= placed + layer.end {
                        successors.push(*mark - placed);
                    }
                };
                match place {
                    0 => openings.iter().copied().for_each(follow),
                    _ => links.neighbours(node, &mut follow),
                }
                successor_starts.push(successors.len() as u32);
            }
        }
        layer_starts.push(nodes.len() as u32);
        successor_starts.push(successors.len() as u32);
    }

    /// Sorts each place's successors by the best ladder that goes on from them.
    pub(crate) fn rank(&mut self, list: &WordList, links: &impl Links) {
        let Self { nodes, ids, successors, successor_starts: starts, costs, .. } = self;
        ids.clear();
        ids.extend(nodes[1..].iter().map(|&node| links.id(node)));
        costs.clear();
        costs.resize(nodes.len(), 0);
        for place in (0..nodes.len()).rev() {
            let next = &mut successors[starts[place] as usize..starts[place + 1] as usize];
            next.sort_unstable_by(|&a, &b| {
                let (a, b) = (a as usize, b as usize);
                costs[a].cmp(&costs[b]).then_with(|| links.compare(nodes[a], nodes[b]))
            });
            if place > 0 {
                let rest = next.first().map_or(0, |&best| costs[best as usize]);
                costs[place] = list.cost(links.familiarity(nodes[place])) + rest;
            }
        }
    }

    pub fn steps(&self) -> usize {
        self.layer_starts.len() - 2
    }

    /// How many places there are.
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// The places that are this many steps from the start.
    pub fn layer(&self, step: usize) -> std::ops::Range<usize> {
        self.layer_starts[step] as usize..self.layer_starts[step + 1] as usize
    }

    /// The words after the start, by place.
    pub fn ids(&self) -> &[WordId] {
        &self.ids
    }

    pub fn successors(&self, place: usize) -> &[u32] {
        let starts = &self.successor_starts;
        &self.successors[starts[place] as usize..starts[place + 1] as usize]
    }

    pub fn best_places(&self) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(0), |&place| self.successors(place).first().map(|&p| p as usize))
    }

    /// The best ladder, without its start.
    pub fn best(&self) -> impl Iterator<Item = WordId> {
        self.best_places().skip(1).map(|place| self.ids[place - 1])
    }

    pub fn count(&self) -> BigUint {
        match self.count_through(|_| true) {
            u64::MAX => self.count_big(),
            count => count.into(),
        }
    }

    /// The ladders whose words between the ends are all `open`, up to `u64::MAX`.
    pub fn count_through(&self, open: impl Fn(WordId) -> bool) -> u64 {
        let mut onwards = vec![1u64; self.len()];
        for place in (0..self.len() - 1).rev() {
            let next = self.successors(place).iter().map(|&next| onwards[next as usize]);
            let is_open = place == 0 || open(self.ids[place - 1]);
            onwards[place] = if is_open { next.fold(0, u64::saturating_add) } else { 0 };
        }
        onwards[0]
    }

    /// Holds two layers of counts at a time, since each count may be long.
    fn count_big(&self) -> BigUint {
        let mut onwards = vec![BigUint::from(1u8)];
        for layer in (0..self.steps()).rev().map(|step| self.layer(step)) {
            let sum = |place| {
                self.successors(place).iter().map(|&next| &onwards[next as usize - layer.end]).sum()
            };
            onwards = layer.clone().map(sum).collect();
        }
        onwards.swap_remove(0)
    }
}
