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
        let mut by_length = vec![Vec::new(); list.longest() + 1];
        for (index, &pair) in (0..).zip(&self.pairs) {
            if let [End::Listed(from), End::Listed(to)] = pair
                && from != to
                && self.question(index as usize).is_ok()
            {
                by_length[if spans_lengths { 0 } else { to.length() }].push(index);
            }
        }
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
        // Sweeps know neither ladders, nor words that only some pairs may touch.
        let can_sweep = !self.wants_ladders && !self.solver.is_restricted();
        let mut by_component = vec![Vec::new(); components.iter().len()];
        for index in indexes {
            let [End::Listed(from), End::Listed(to)] = self.pairs[index as usize] else { continue };
            let ends = [graph.node(from), graph.node(to)];
            match ends.map(|end| components.label(end)) {
                [a, b] if a != b => steps[index as usize] = UNREACHED,
                [label, _] if can_sweep => by_component[label].push(Pair { ends, index }),
                _ => {}
            }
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

fn sweep_pairs(
    component: &Component,
    pairs: Vec<Pair>,
    renumbered: &[Node],
    steps: &mut [u32],
    work: Work,
) -> Result<(), Error> {
    // The outer word of a pair is its source, so sweeps from the middle end early.
    let mut blocks = vec![Vec::new(); component.originals.len().div_ceil(LANES)];
    for Pair { ends, index } in pairs {
        let [a, b] = ends.map(|end| renumbered[end as usize]);
        blocks[a.max(b) as usize / LANES].push(Pair { ends: [a.max(b), a.min(b)], index });
    }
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
