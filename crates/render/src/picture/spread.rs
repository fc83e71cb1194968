//! Slides words along their layers towards their neighbours, so that lines are short and straight.

use super::graph::{Graph, Layers};

const ROUNDS: usize = 30;
/// The best ladder's lines pull harder, which makes it the straightest.
const BEST_PULL: f64 = 4.0;

/// Each word's offset along its layer, in slots. Words keep their order and stay a slot apart, and
/// no layer reaches past the fullest.
pub fn offsets(graph: &Graph, layers: &Layers) -> Vec<f64> {
    let fullest = layers.iter().map(Vec::len).max().unwrap_or(0);
    let mut offsets = vec![0.0; graph.words.len()];
    for layer in layers {
        let centred = (fullest - layer.len()) as f64 / 2.0;
        layer.iter().enumerate().for_each(|(at, &word)| offsets[word] = centred + at as f64);
    }
    for layer in (0..ROUNDS).flat_map(|_| layers.iter().chain(layers.iter().rev())) {
        // Less its position, a word's offset must not fall along the layer. The nearest such
        // offsets come from pooling adjacent words that want to pass each other.
        let mut pools: Vec<Pool> = Vec::new();
        for (at, &word) in layer.iter().enumerate() {
            let mut pool = Pool { words: 1, pull: 0.0, weighted_shift: 0.0 };
            for &other in graph.previous[word].iter().chain(&graph.words[word].next) {
                let pull = if graph.is_best([word, other]) { BEST_PULL } else { 1.0 };
                pool.pull += pull;
                pool.weighted_shift += pull * (offsets[other] - at as f64);
            }
            while let Some(before) = pools.pop_if(|before| before.shift() > pool.shift()) {
                pool.words += before.words;
                pool.pull += before.pull;
                pool.weighted_shift += before.weighted_shift;
            }
            pools.push(pool);
        }
        let shifts = pools.iter().flat_map(|pool| std::iter::repeat_n(pool.shift(), pool.words));
        for ((at, &word), shift) in layer.iter().enumerate().zip(shifts) {
            offsets[word] = at as f64 + shift.clamp(0.0, (fullest - layer.len()) as f64);
        }
    }
    // Half slots line words up, where free offsets would miss each other by a little.
    offsets.into_iter().map(|offset| (offset * 2.0).round() / 2.0).collect()
}

/// Adjacent words that move as one.
struct Pool {
    words: usize,
    pull: f64,
    weighted_shift: f64,
}

impl Pool {
    fn shift(&self) -> f64 {
        self.weighted_shift / self.pull.max(1.0)
    }
}
