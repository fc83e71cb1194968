//! Answers pairs wholesale: by their components, and then by sweeps.

use super::{Batch, End};
use crate::{
    Error, Move, Work,
    graph::{Component, Components, Graph, Levels, Links, Node, UNREACHED},
    search::sweep::{LANES, MAX_DEPTH, Sweep},
};

/// Components are worth finding once there is a pair for this many words.
const WORDS_FOR_A_PAIR: usize = 64;

/// Sweeps win once a component has a pair for every this many words, divided by its depth.
const SWEEP_THRESHOLD: usize = 48;

#[derive(Clone, Copy)]
struct Pair {
    ends: [Node; 2],
    index: u32,
}

impl Batch<'_> {
    /// Writes the steps of the pairs that it can answer more cheaply than searches would.
    pub(super) fn answer_in_bulk(&self, steps: &mut [u32], work: Work) -> Result<(), Error> {
        let (solver, list) = (self.solver, self.solver.list);
        let spans_lengths = solver.moves.allows(Move::Resize);
        let askable = (0..).zip(&self.pairs).filter_map(|(index, &pair)| {
            let [End::Listed(from), End::Listed(to)] = pair else { return None };
            let is_open = from != to && self.question(index as usize).is_ok();
            is_open.then_some((if spans_lengths { 0 } else { to.length() }, index))
        });
        let by_length = grouped(list.longest() + 1, askable);
        for (length, indexes) in by_length.into_iter().enumerate() {
            let words = list.shelf(length).map_or_else(|| list.len(), |shelf| shelf.len());
            if indexes.len() > words / WORDS_FOR_A_PAIR {
                self.answer_in_graph(list.graph(length, solver.moves), indexes, steps, work)?;
            }
        }
        Ok(())
    }

    fn answer_in_graph(
        &self,
        graph: &Graph,
        indexes: Vec<u32>,
        steps: &mut [u32],
        work: Work,
    ) -> Result<(), Error> {
        let components = Components::new(&graph.adjacency);
        let pairs = indexes.iter().filter_map(|&index| {
            let [End::Listed(from), End::Listed(to)] = self.pairs[index as usize] else {
                return None;
            };
            let ends = [graph.node(from), graph.node(to)];
            let [label, other] = ends.map(|end| components.label(end));
            Some((
                if label == other { label } else { components.iter().len() },
                Pair { ends, index },
            ))
        });
        let mut by_component = grouped(components.iter().len() + 1, pairs);
        by_component
            .pop()
            .into_iter()
            .flatten()
            .for_each(|apart| steps[apart.index as usize] = UNREACHED);
        // Sweeps know neither ladders, nor words that only some pairs may touch.
        if self.wants_ladders || self.solver.is_restricted() {
            return Ok(());
        }
        let (mut levels, mut renumbered) = (Levels::default(), vec![0; graph.words()]);
        for (words, pairs) in components.iter().zip(by_component) {
            if pairs.len() * SWEEP_THRESHOLD < words.len() {
                continue;
            }
            let component = Component::new(&graph.adjacency, words, &mut levels, &mut renumbered);
            let pays = pairs.len() * SWEEP_THRESHOLD >= words.len() * component.depth as usize;
            if pays && component.depth <= MAX_DEPTH {
                sweep_pairs(&component, pairs, &renumbered, steps, work)?;
            }
        }
        Ok(())
    }
}

/// Sorts items into numbered groups. It counts first: vectors that grow leave holes in the heap,
/// and a long stream would then take more memory than one block.
fn grouped<T>(groups: usize, items: impl Iterator<Item = (usize, T)> + Clone) -> Vec<Vec<T>> {
    let mut sizes = vec![0; groups];
    items.clone().for_each(|(group, _)| sizes[group] += 1);
    let mut grouped: Vec<Vec<T>> = sizes.into_iter().map(Vec::with_capacity).collect();
    items.for_each(|(group, item)| grouped[group].push(item));
    grouped
}

fn sweep_pairs(
    component: &Component,
    pairs: Vec<Pair>,
    renumbered: &[Node],
    steps: &mut [u32],
    work: Work,
) -> Result<(), Error> {
    // The outer word of a pair is its source, so sweeps from the middle end early.
    let outer_first = pairs.iter().map(|&Pair { ends, index }| {
        let [a, b] = ends.map(|end| renumbered[end as usize]);
        (a.max(b) as usize / LANES, Pair { ends: [a.max(b), a.min(b)], index })
    });
    let mut blocks = grouped(component.originals.len().div_ceil(LANES), outer_first);
    drop(pairs);
    // The outer blocks take longest, so they go first.
    blocks.reverse();
    blocks.retain(|block| !block.is_empty());
    let answers = work.map(
        blocks.len(),
        || Sweep::new(component),
        |sweep, block| {
            let mut open = blocks[block].clone();
            let first = open[0].ends[0] as usize / LANES * LANES;
            let sources = first as Node..component.originals.len().min(first + LANES) as Node;
            let (mut answers, mut answered) = (vec![[0; 2]; open.len() + 1], 0);
            sweep.run(
                &sources.collect::<Vec<_>>(),
                #[inline(always)]
                |distance, balls, _| {
                    // Without branches, since whether a pair is answered cannot be predicted.
                    let mut kept = 0;
                    for at in 0..open.len() {
                        let pair @ Pair { ends: [source, target], index } = open[at];
                        let is_near = balls[target as usize].has(source as usize % LANES);
                        (open[kept], answers[answered]) = (pair, [index, distance]);
                        kept += usize::from(!is_near);
                        answered += usize::from(is_near);
                    }
                    open.truncate(kept);
                    kept > 0
                },
            );
            answers.truncate(answered);
            Ok(answers)
        },
    )?;
    for [index, distance] in answers.into_iter().flatten() {
        steps[index as usize] = distance;
    }
    Ok(())
}
