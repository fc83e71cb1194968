//! Answers pairs wholesale: by their components, and then by sweeps.

use std::sync::{Mutex, MutexGuard};

use super::{
    Batch, End, Rungs,
    descent::{self, Descent},
};
use crate::{
    Error, WordList, Work,
    graph::{Component, Components, Graph, Levels, Links, Node, UNREACHED},
    groups::Groups,
    search::sweep::{Ball, LANES, MAX_DEPTH, Sweep},
};

/// Components are worth finding once there is a pair for this many words.
const WORDS_FOR_A_PAIR: usize = 64;

/// Sweeps win once a component has a pair for every this many words, divided by its depth. With
/// ladders they need twice as many pairs.
const SWEEP_THRESHOLD: usize = 48;

#[derive(Clone, Copy, Default)]
struct Pair {
    /// The sweep's source, and then the other end.
    ends: [Node; 2],
    index: u32,
}

/// Scratch that is kept from block to block. Taken anew each time, it would leave holes in the heap,
/// and a long stream would need more memory than one block.
#[derive(Default)]
pub(super) struct Scratch {
    by_length: Groups<u32>,
    for_graph: GraphScratch,
}

#[derive(Default)]
struct GraphScratch {
    by_component: Groups<u32>,
    by_sweep: Groups<Pair>,
    spare_balls: Mutex<Vec<Vec<Ball>>>,
}

impl Batch<'_> {
    /// Writes the answers of the pairs that it can answer more cheaply than searches would.
    pub(super) fn answer_in_bulk(
        &self,
        steps: &mut [u32],
        rungs: &mut Rungs,
        scratch: &mut Scratch,
        work: Work,
    ) -> Result<(), Error> {
        let (solver, list) = (self.solver, self.solver.list);
        let Scratch { by_length, for_graph } = scratch;
        let spans_lengths = solver.moves.changes_length();
        let askable = (0..).zip(&self.pairs).filter_map(|(index, &pair)| {
            let [End::Listed(from), End::Listed(to)] = pair else { return None };
            let is_open = from != to && self.question(index as usize).is_ok();
            is_open.then_some((if spans_lengths { 0 } else { to.length() }, index))
        });
        for (length, indexes) in by_length.sort(list.longest() + 1, askable).into_iter().enumerate()
        {
            let words = list.table(length).map_or_else(|| list.len(), |table| table.len());
            if indexes.len() > words / WORDS_FOR_A_PAIR {
                let graph = list.graph_by(length, solver.moves, work);
                self.answer_in_graph(graph, indexes, steps, rungs, for_graph, work)?;
            }
        }
        Ok(())
    }

    fn answer_in_graph(
        &self,
        graph: &Graph,
        indexes: &[u32],
        steps: &mut [u32],
        rungs: &mut Rungs,
        GraphScratch { by_component, by_sweep, spare_balls }: &mut GraphScratch,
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
        // Sweeps know no words that only some pairs may touch.
        if self.solver.is_restricted() {
            return Ok(());
        }
        let (mut levels, mut renumbered) = (Levels::default(), vec![0; graph.words()]);
        for (words, indexes) in components.iter().zip(by_component) {
            if indexes.len() * SWEEP_THRESHOLD < words.len() {
                continue;
            }
            let component = Component::new(&graph.adjacency, words, &mut levels, &mut renumbered);
            let cost = (words.len() * component.depth as usize) << usize::from(self.wants_ladders);
            if indexes.len() * SWEEP_THRESHOLD < cost || component.depth > MAX_DEPTH {
                continue;
            }
            let by_source = indexes.iter().map(|&index| {
                let [from, to] = ends(index).map(|end| renumbered[end as usize]);
                // A ladder is best in one direction only. Steps go either way, and with the outer
                // word as the source, sweeps from the middle end early.
                let ends =
                    if self.wants_ladders { [to, from] } else { [to.max(from), to.min(from)] };
                (ends[0] as usize / LANES, Pair { ends, index })
            });
            let blocks = by_sweep.sort(words.len().div_ceil(LANES), by_source);
            // The outer blocks take longest, so they go first.
            let blocks = blocks.into_iter().rev().filter(|block| !block.is_empty());
            let blocks = blocks.map(Mutex::new).collect();
            let steps = Mutex::new(&mut *steps);
            let sweeps = Sweeps { component: &component, blocks, spare_balls, steps };
            match self.wants_ladders {
                true => sweeps.with_ladders(self.solver.list, graph, &renumbered, rungs, work)?,
                false => sweeps.steps_only(work)?,
            }
        }
        Ok(())
    }
}

/// The sweeps over one component.
struct Sweeps<'a> {
    component: &'a Component,
    /// Each has the pairs whose sources one sweep starts from.
    blocks: Vec<Mutex<&'a mut [Pair]>>,
    spare_balls: &'a Mutex<Vec<Vec<Ball>>>,
    steps: Mutex<&'a mut [u32]>,
}

impl Sweeps<'_> {
    fn steps_only(&self, work: Work) -> Result<(), Error> {
        let answer = |sweep: &mut Sweep, block: usize| {
            self.run(sweep, &mut locked(&self.blocks[block]), None);
            Ok(())
        };
        work.map(self.blocks.len(), || Sweep::new(self.component), answer).map(drop)
    }

    fn with_ladders(
        &self,
        list: &WordList,
        graph: &Graph,
        renumbered: &[Node],
        rungs: &mut Rungs,
        work: Work,
    ) -> Result<(), Error> {
        let choices = descent::choices(list, graph, self.component);
        let scratch = || (Sweep::new(self.component), Descent::new(self.component, &choices));
        let ladders = work.map(self.blocks.len(), scratch, |(sweep, descent), block| {
            let (mut pairs, mut ladders) = (locked(&self.blocks[block]), Vec::new());
            self.run(sweep, &mut pairs, Some(&mut *descent));
            pairs.sort_unstable_by_key(|pair| pair.ends[0]);
            for &Pair { ends: [to, from], .. } in pairs.iter() {
                descent.ladder([from, to], to as usize % LANES, renumbered, &mut ladders);
            }
            Ok(ladders)
        })?;
        for (pairs, ladders) in self.blocks.iter().map(locked).zip(ladders) {
            let indexes = pairs.iter().map(|pair| pair.index as usize);
            rungs.add(
                indexes,
                &locked(&self.steps),
                ladders.into_iter().map(|word| graph.id(word)),
            );
        }
        Ok(())
    }

    /// Sweeps until it has the steps of every pair in the block.
    fn run(&self, sweep: &mut Sweep, mut open: &mut [Pair], mut descent: Option<&mut Descent>) {
        let first = open[0].ends[0] as usize / LANES * LANES;
        let sources = first as Node..self.component.originals.len().min(first + LANES) as Node;
        let sources: Vec<Node> = sources.collect();
        if let Some(descent) = &mut descent {
            descent.start(&sources);
        }
        sweep.balls = locked(self.spare_balls).pop().unwrap_or_default();
        sweep.run(
            &sources,
            #[inline(always)]
            |distance, balls, _| {
                if let Some(descent) = &mut descent {
                    descent.add_level(balls);
                }
                // Without branches, since whether a pair is answered cannot be predicted.
                let mut kept = 0;
                for at in 0..open.len() {
                    let [source, other] = open[at].ends;
                    open.swap(at, kept);
                    kept += usize::from(!balls[other as usize].has(source as usize % LANES));
                }
                let answered;
                (open, answered) = std::mem::take(&mut open).split_at_mut(kept);
                let mut steps = locked(&self.steps);
                answered.iter().for_each(|pair| steps[pair.index as usize] = distance);
                kept > 0
            },
        );
        locked(self.spare_balls).push(std::mem::take(&mut sweep.balls));
    }
}

fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().expect("no thread panics")
}
