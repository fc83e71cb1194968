//! Answers pairs wholesale: by their components, and then by sweeps.

use std::sync::{Mutex, MutexGuard};

use super::{Batch, End, groups::Groups};
use crate::{
    Error, Move, Work,
    graph::{Component, Components, Graph, Levels, Links, Node, UNREACHED},
    search::sweep::{Ball, LANES, MAX_DEPTH, Sweep},
};

/// Components are worth finding once there is a pair for this many words.
const WORDS_FOR_A_PAIR: usize = 64;

/// Sweeps win once a component has a pair for every this many words, divided by its depth.
const SWEEP_THRESHOLD: usize = 48;

#[derive(Clone, Copy, Default)]
struct Pair {
    ends: [Node; 2],
    index: u32,
}

/// Scratch that is kept from block to block. Taken anew each time, it would leave holes in the heap,
/// and a long stream would need more memory than one block.
#[derive(Default)]
pub(super) struct Scratch {
    by_length: Groups<u32>,
    for_graph: GraphRoom,
}

#[derive(Default)]
struct GraphRoom {
    by_component: Groups<u32>,
    by_sweep: Groups<Pair>,
    spare_balls: Mutex<Vec<Vec<Ball>>>,
}

impl Batch<'_> {
    /// Writes the steps of the pairs that it can answer more cheaply than searches would.
    pub(super) fn answer_in_bulk(
        &self,
        steps: &mut [u32],
        scratch: &mut Scratch,
        work: Work,
    ) -> Result<(), Error> {
        let (solver, list) = (self.solver, self.solver.list);
        let Scratch { by_length, for_graph } = scratch;
        let spans_lengths = solver.moves.allows(Move::Resize);
        let askable = (0..).zip(&self.pairs).filter_map(|(index, &pair)| {
            let [End::Listed(from), End::Listed(to)] = pair else { return None };
            let is_open = from != to && self.question(index as usize).is_ok();
            is_open.then_some((if spans_lengths { 0 } else { to.length() }, index))
        });
        for (length, indexes) in by_length.sort(list.longest() + 1, askable).into_iter().enumerate()
        {
            let words = list.table(length).map_or_else(|| list.len(), |table| table.len());
            if indexes.len() > words / WORDS_FOR_A_PAIR {
                let graph = list.graph(length, solver.moves);
                self.answer_in_graph(graph, indexes, steps, for_graph, work)?;
            }
        }
        Ok(())
    }

    fn answer_in_graph(
        &self,
        graph: &Graph,
        indexes: &[u32],
        steps: &mut [u32],
        GraphRoom { by_component, by_sweep, spare_balls }: &mut GraphRoom,
        work: Work,
    ) -> Result<(), Error> {
        let ends = |index: u32| {
            self.pairs[index as usize].map(|end| match end {
                End::Listed(id) => graph.node(id),
                End::Unlisted(_) => unreachable!("only pairs of listed words are sorted"),
            })
        };
        let components = Components::new(&graph.adjacency);
        let apart = components.iter().len();
        let labelled = indexes.iter().map(|&index| {
            let [label, other] = ends(index).map(|end| components.label(end));
            (if label == other { label } else { apart }, index)
        });
        let by_component = by_component.sort(apart + 1, labelled);
        by_component[apart].iter().for_each(|&index| steps[index as usize] = UNREACHED);
        // Sweeps know neither ladders, nor words that only some pairs may touch.
        if self.wants_ladders || self.solver.is_restricted() {
            return Ok(());
        }
        let (mut levels, mut renumbered) = (Levels::default(), vec![0; graph.words()]);
        for (words, indexes) in components.iter().zip(by_component) {
            if indexes.len() * SWEEP_THRESHOLD < words.len() {
                continue;
            }
            let component = Component::new(&graph.adjacency, words, &mut levels, &mut renumbered);
            let pays = indexes.len() * SWEEP_THRESHOLD >= words.len() * component.depth as usize;
            if pays && component.depth <= MAX_DEPTH {
                // The outer word of a pair is its source, so sweeps from the middle end early.
                let outer_first = indexes.iter().map(|&index| {
                    let [a, b] = ends(index).map(|end| renumbered[end as usize]);
                    (a.max(b) as usize / LANES, Pair { ends: [a.max(b), a.min(b)], index })
                });
                let blocks = by_sweep.sort(words.len().div_ceil(LANES), outer_first);
                sweep_blocks(&component, blocks, spare_balls, steps, work)?;
            }
        }
        Ok(())
    }
}

/// Each block has the pairs whose sources one sweep starts from.
fn sweep_blocks(
    component: &Component,
    blocks: Vec<&mut [Pair]>,
    spare_balls: &Mutex<Vec<Vec<Ball>>>,
    steps: &mut [u32],
    work: Work,
) -> Result<(), Error> {
    // The outer blocks take longest, so they go first.
    let blocks = blocks.into_iter().rev().filter(|block| !block.is_empty());
    let blocks: Vec<_> = blocks.map(Mutex::new).collect();
    let steps = Mutex::new(steps);
    let answer = |sweep: &mut Sweep, block: usize| {
        let mut block = locked(&blocks[block]);
        let mut open = &mut block[..];
        let first = open[0].ends[0] as usize / LANES * LANES;
        let sources = first as Node..component.originals.len().min(first + LANES) as Node;
        sweep.balls = locked(spare_balls).pop().unwrap_or_default();
        sweep.run(
            &sources.collect::<Vec<_>>(),
            #[inline(always)]
            |distance, balls, _| {
                // Without branches, since whether a pair is answered cannot be predicted.
                let mut kept = 0;
                for at in 0..open.len() {
                    let [source, target] = open[at].ends;
                    open.swap(at, kept);
                    kept += usize::from(!balls[target as usize].has(source as usize % LANES));
                }
                let answered;
                (open, answered) = std::mem::take(&mut open).split_at_mut(kept);
                let mut steps = locked(&steps);
                answered.iter().for_each(|pair| steps[pair.index as usize] = distance);
                kept > 0
            },
        );
        locked(spare_balls).push(std::mem::take(&mut sweep.balls));
        Ok(())
    };
    work.map(blocks.len(), || Sweep::new(component), answer).map(drop)
}

fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().expect("no thread panics")
}
