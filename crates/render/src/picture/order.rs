//! Orders each layer so that few lines cross. The least is NP-hard to find, so this sorts each
//! layer by the mean place of its words' neighbours, swaps adjacent words while that helps, and
//! keeps the best of several sweeps (Gansner et al., "A Technique for Drawing Directed Graphs").

use super::graph::{Graph, Layers};

const SWEEPS: usize = 12;
const SWAP_ROUNDS: usize = 8;

pub fn untangled(graph: &Graph) -> Layers {
    let mut order = Order::new(graph);
    let mut best = (order.crossings(), order.layers.clone());
    for sweep in 0..SWEEPS {
        if best.0 == 0 {
            break;
        }
        order.sort_by_neighbours(sweep % 2 == 0);
        // Swapping on ties now and then gets out of orders that no single swap improves.
        let on_ties = sweep % 4 >= 2;
        for _ in 0..SWAP_ROUNDS {
            if !order.swap_adjacent(on_ties) {
                break;
            }
        }
        let crossings = order.crossings();
        if crossings < best.0 {
            best = (crossings, order.layers.clone());
        }
    }
    best.1
}

struct Order<'a> {
    graph: &'a Graph<'a>,
    layers: Layers,
    /// Each word's position in its layer.
    place: Vec<usize>,
}

impl<'a> Order<'a> {
    fn new(graph: &'a Graph) -> Self {
        let mut place = vec![0; graph.words.len()];
        for layer in &graph.layers {
            layer.iter().enumerate().for_each(|(at, &word)| place[word] = at);
        }
        Self { graph, layers: graph.layers.clone(), place }
    }

    fn sort_by_neighbours(&mut self, downwards: bool) {
        let Self { graph, layers, place } = self;
        for step in 1..layers.len() {
            let layer = if downwards { step } else { layers.len() - 1 - step };
            let mean = |word: usize| {
                let around =
                    if downwards { &graph.previous[word] } else { &graph.words[word].next };
                let sum: usize = around.iter().map(|&other| place[other]).sum();
                sum as f64 / around.len().max(1) as f64
            };
            layers[layer].sort_by(|&a, &b| mean(a).total_cmp(&mean(b)));
            layers[layer].iter().enumerate().for_each(|(at, &word)| place[word] = at);
        }
    }

    /// Returns whether any swap removed a crossing.
    fn swap_adjacent(&mut self, on_ties: bool) -> bool {
        let mut improved = false;
        for layer in 0..self.layers.len() {
            for at in 1..self.layers[layer].len() {
                let (left, right) = (self.layers[layer][at - 1], self.layers[layer][at]);
                let (now, swapped) = (self.between(left, right), self.between(right, left));
                if swapped < now || (on_ties && swapped == now && now > 0) {
                    self.layers[layer].swap(at - 1, at);
                    self.place.swap(left, right);
                    improved |= swapped < now;
                }
            }
        }
        improved
    }

    /// The crossings among the lines of two words, when they stand in this order.
    fn between(&self, left: usize, right: usize) -> usize {
        let inversions = |of_left: &[usize], of_right: &[usize]| -> usize {
            let mut places: Vec<usize> = of_right.iter().map(|&word| self.place[word]).collect();
            places.sort_unstable();
            of_left.iter().map(|&word| places.partition_point(|&at| at < self.place[word])).sum()
        };
        let Graph { words, previous, .. } = self.graph;
        inversions(&previous[left], &previous[right])
            + inversions(&words[left].next, &words[right].next)
    }

    fn crossings(&self) -> usize {
        let mut crossings = 0;
        for pair in self.layers.windows(2) {
            let mut arrivals = vec![0; pair[1].len()];
            for &word in &pair[0] {
                let ends = || self.graph.words[word].next.iter().map(|&next| self.place[next]);
                crossings += ends().flat_map(|end| &arrivals[end + 1..]).sum::<usize>();
                ends().for_each(|end| arrivals[end] += 1);
            }
        }
        crossings
    }
}
