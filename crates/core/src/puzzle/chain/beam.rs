//! Finds one good chain, by beam search.
//!
//! All the partial chains grow by one step at a time, and only the best few go on. Where that ends
//! badly, the search runs again with a wider beam. A beam that never overflows has tried every
//! chain, so on a small list the search is exact.

use super::rungs::{Cost, Rungs, Step};
use crate::{Move, graph::Node};

const FIRST_WIDTH: usize = 48;
const WIDENING: usize = 8;

/// The beam widens only while its width times the steps stays within this.
const MAX_PARTIALS: usize = 250_000;

/// For each earlier step of the same kind at the same position.
const POSITION_AGAIN: Cost = 2;
/// For each earlier step of the same kind, where there are several kinds.
const KIND_AGAIN: Cost = 1;
/// What it is worth to change the first, a middle or the last sound for the first time.
const NEW_PLACE: Cost = 8;
/// Positions beyond this count as one.
const POSITIONS: usize = 32;
/// For a word that one of the last few rungs could have led to directly.
const CIRCLING: Cost = 6;
const RECENT_RUNGS: usize = 9;
/// For another form of an earlier rung.
const FORM_AGAIN: Cost = 12;

/// What one search is for.
pub(super) trait Goal {
    /// The cost of taking the word after `before`, and a guess at what it will lead to. `None`
    /// says that no chain goes on from there in the steps that are `left`.
    fn appraise(&self, before: &[Node], word: Node, left: usize) -> Option<[Cost; 2]>;
}

/// A whole or partial chain.
#[derive(Clone, Default)]
pub(super) struct Chain {
    pub words: Vec<Node>,
    steps: Vec<Step>,
    /// How many steps touch the same position as the two before them, or the last letter as those do.
    pub stalls: u32,
    pub cost: Cost,
}

/// A chain of the beam, with one more word. The best sorts first, and no two are equal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    stalls: u32,
    outlook: Cost,
    parent: u32,
    word: Node,
    cost: Cost,
}

pub(super) struct Beam<'a> {
    rungs: &'a Rungs,
    steps: usize,
    /// How many candidates may still be weighed in wider beams, and in searches that fail. It bounds
    /// the time to a refusal.
    pub patience: usize,
    /// For each word, the last chain that had a recent rung next to it.
    beside: Vec<u64>,
    /// For each word, the last chain that had it.
    within: Vec<u64>,
    chains_grown: u64,
    /// How many candidates the last sweep weighed.
    weighed: usize,
}

impl<'a> Beam<'a> {
    pub fn new(rungs: &'a Rungs, steps: usize, patience: usize) -> Self {
        let beside = vec![0; rungs.nodes().len()];
        Self { rungs, steps, patience, within: beside.clone(), beside, chains_grown: 0, weighed: 0 }
    }

    /// The best chain that it finds from any of `starts`. It stalls only where no other is found.
    pub fn search(&mut self, starts: &[Node], goal: &impl Goal) -> Option<Chain> {
        let (mut width, mut best) = (FIRST_WIDTH, None::<Chain>);
        loop {
            let (found, least_dropped) = self.sweep(starts, goal, width);
            if width > FIRST_WIDTH || found.is_none() {
                self.patience = self.patience.saturating_sub(self.weighed);
            }
            best = best.into_iter().chain(found).min_by_key(|chain| (chain.stalls, chain.cost));
            let may_improve = least_dropped.is_some_and(|stalls| {
                best.as_ref().is_none_or(|best| stalls == 0 && best.stalls > 0)
            });
            width *= WIDENING;
            if !may_improve
                || self.patience < WIDENING * self.weighed
                || width * self.steps > MAX_PARTIALS
            {
                return best;
            }
        }
    }

    /// The best chain at this width, and the fewest stalls of any partial one that did not fit.
    fn sweep(
        &mut self,
        starts: &[Node],
        goal: &impl Goal,
        width: usize,
    ) -> (Option<Chain>, Option<u32>) {
        let start = |&word: &Node| {
            let [cost, guess] = goal.appraise(&[], word, self.steps)?;
            Some(Candidate { stalls: 0, outlook: cost + guess, parent: 0, word, cost })
        };
        let mut candidates: Vec<Candidate> = starts.iter().filter_map(start).collect();
        let (mut beam, mut least_dropped) = (vec![Chain::default()], None);
        self.weighed = 0;
        for left in (0..self.steps).rev() {
            if candidates.len() > width {
                let (_, first_dropped, _) = candidates.select_nth_unstable(width);
                least_dropped = least_dropped.into_iter().chain([first_dropped.stalls]).min();
                candidates.truncate(width);
            }
            candidates.sort_unstable();
            beam = candidates.drain(..).map(|candidate| self.extended(&beam, candidate)).collect();
            for (parent, chain) in (0..).zip(&beam) {
                self.grow(parent, chain, left, goal, &mut candidates);
            }
            self.weighed += beam.len() + candidates.len();
        }
        (candidates.into_iter().min().map(|best| self.extended(&beam, best)), least_dropped)
    }

    fn extended(&self, beam: &[Chain], candidate: Candidate) -> Chain {
        let Candidate { stalls, parent, word, cost, .. } = candidate;
        let Chain { words, steps, .. } = &beam[parent as usize];
        let from_last = words.last().map_or(&[][..], |&last| self.rungs.steps(last));
        let step = from_last.iter().find(|step| step.to == word);
        let steps = steps.iter().chain(step).copied().collect();
        Chain { words: [words, &[word][..]].concat(), steps, stalls, cost }
    }

    /// Adds each way in which the chain can go on.
    fn grow(
        &mut self,
        parent: u32,
        chain: &Chain,
        left: usize,
        goal: &impl Goal,
        candidates: &mut Vec<Candidate>,
    ) {
        let rungs = self.rungs;
        let (&last, earlier) = chain.words.split_last().expect("a chain has its start");
        let recent = &earlier[earlier.len().saturating_sub(RECENT_RUNGS)..];
        self.chains_grown += 1;
        for step in recent.iter().flat_map(|&word| rungs.steps(word)) {
            self.beside[step.to as usize] = self.chains_grown;
        }
        earlier.iter().for_each(|&word| self.within[word as usize] = self.chains_grown);
        let kin = recent.iter().fold(0, |kin, &word| kin | rungs[word].kin);
        let (mut of_kind, mut in_place) =
            ([0; Move::ALL.len()], [[0u8; POSITIONS]; Move::ALL.len()]);
        let place = |step: &Step| usize::from(step.position).min(POSITIONS - 1);
        for step in &chain.steps {
            of_kind[step.kind as usize] += 1;
            in_place[step.kind as usize][place(step)] += 1;
        }
        for step in rungs
            .steps(last)
            .iter()
            .filter(|step| self.within[step.to as usize] != self.chains_grown)
        {
            let Some([cost, guess]) = goal.appraise(&chain.words, step.to, left) else { continue };
            let in_place = Cost::from(in_place[step.kind as usize][place(step)]);
            let is_form = kin & rungs[step.to].kin != 0
                && recent.iter().any(|&word| rungs.are_one_word(word, step.to));
            let cost = chain.cost
                + cost
                + step.cost
                + KIND_AGAIN * of_kind[step.kind as usize]
                + POSITION_AGAIN * in_place
                - NEW_PLACE * Cost::from(step.kind == Move::Sound && in_place == 0)
                + CIRCLING * Cost::from(self.beside[step.to as usize] == self.chains_grown)
                + FORM_AGAIN * Cost::from(is_form);
            let stalls = chain.stalls + u32::from(chain.would_stall(step));
            candidates.push(Candidate {
                stalls,
                outlook: cost + guess,
                parent,
                word: step.to,
                cost,
            });
        }
    }
}

impl Chain {
    fn would_stall(&self, next: &Step) -> bool {
        let Some([first, second]) = self.steps.last_chunk() else { return false };
        let all = |test: &dyn Fn(&Step) -> bool| [first, second, next].into_iter().all(test);
        all(&|step| step.kind != Move::Anagram)
            && (all(&|step| step.position == next.position) || all(&|step| step.is_at_end))
    }
}
