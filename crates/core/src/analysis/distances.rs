//! How many pairs of words lie at each distance.

use std::ops::Range;

use crate::{
    Error, Work,
    graph::{Adjacency, Component, Components, Levels, Node},
    search::sweep::{LANES, MAX_DEPTH, Sweep},
};

/// Item `i` counts the unordered pairs that are `i + 1` steps apart.
pub(super) fn histogram(whole: &Adjacency, work: Work) -> Result<Vec<u64>, Error> {
    let (mut levels, mut renumbered) = (Levels::default(), vec![0; whole.words]);
    let mut pairs = Vec::new();
    for words in Components::new(whole).iter().filter(|words| words.len() > 1) {
        let component = Component::new(whole, words, &mut levels, &mut renumbered);
        let blocks = words.len().div_ceil(LANES);
        // The outer blocks take longest, so they go first.
        let sources = |job: usize| {
            let first = (blocks - 1 - job) * LANES;
            first as Node..words.len().min(first + LANES) as Node
        };
        let parts = match component.depth <= MAX_DEPTH {
            true => {
                work.map(blocks, || Sweep::new(&component), |s, job| Ok(by_sweep(s, sources(job))))
            }
            false => work.map(blocks, Levels::default, |l, job| {
                Ok(by_searches(l, &component, sources(job)))
            }),
        };
        for part in parts? {
            pairs.resize(pairs.len().max(part.len()), 0);
            pairs.iter_mut().zip(part).for_each(|(total, count)| *total += count);
        }
    }
    Ok(pairs)
}

/// Counts the pairs of a source and a word that is numbered before it.
fn by_sweep(sweep: &mut Sweep, sources: Range<Node>) -> Vec<u64> {
    let count = sources.len() as u32;
    // A pair of two sources is seen from both sides, so the others are counted twice to match.
    let weight = |word: Node| if word < sources.start { 2 } else { 1 };
    let mut open: Vec<Node> = (0..sources.end).collect();
    let (mut finished, mut before, mut pairs) = (0, u64::from(count), Vec::new());
    sweep.run(
        &sources.clone().collect::<Vec<_>>(),
        #[inline(always)]
        |_, balls, _| {
            let (mut kept, mut within) = (0, finished);
            for at in 0..open.len() {
                let word = open[at];
                let near = balls[word as usize].count();
                within += weight(word) * u64::from(near);
                finished += weight(word) * u64::from(if near == count { near } else { 0 });
                open[kept] = word;
                kept += usize::from(near < count);
            }
            open.truncate(kept);
            pairs.push((within - before) / 2);
            before = within;
            kept > 0
        },
    );
    pairs
}

/// The same count, for a component that is too deep for sweeps.
fn by_searches(levels: &mut Levels, component: &Component, sources: Range<Node>) -> Vec<u64> {
    let mut pairs = Vec::new();
    for source in sources {
        levels.search_from(&component.adjacency, source);
        for distance in (0..source).map(|word| levels.distance(word) as usize) {
            pairs.resize(pairs.len().max(distance), 0);
            pairs[distance - 1] += 1;
        }
    }
    pairs
}
