//! The tuned search: breadth-first from both ends, always growing the smaller side.
//!
//! It finishes the level in which the sides meet, so its marks describe every shortest ladder.
//! Walking back from the meeting then gives each word on one its distance to the target.

use std::{cell::RefCell, hint::select_unpredictable};

use super::{Layers, Solver, tally::Tally};
use crate::{
    Move, Word,
    graph::{Links, Node, Probe, ResizingProbe},
    list::WordId,
    memory::written_zeros,
};

/// A ladder's first word, which need not be in the list.
#[derive(Clone, Copy)]
pub(crate) enum Start<'a> {
    Listed(WordId),
    Unlisted(&'a Word),
}

/// Which words a ladder may pass through; `None` is all of them.
pub(crate) type Open<'a> = Option<&'a dyn Fn(WordId) -> bool>;

enum Outcome {
    Met,
    Apart,
    /// Probing has come to cost more than a graph.
    TooCostly,
}

const FORWARD: usize = 0;
const BACKWARD: usize = 1;

/// How many nodes have their links gathered at a time.
const GATHERED: usize = 128;

/// A search among up to this many nodes touches most pages of their marks.
const FEW_NODES: usize = 1 << 15;

/// Scratch space for a search, kept between searches so that none allocates or clears.
#[derive(Default)]
struct Search {
    /// `base + 2 * depth + side` for a node that this search has seen, and less for any other.
    marks: Vec<u32>,
    base: u32,
    /// Above every mark in use.
    ceiling: u32,
    frontiers: [Vec<Node>; 2],
    next: Vec<Node>,
    openings: Vec<Node>,
    /// The nodes at which the sides met, and then each level of the ladders before them.
    on_ladder: Vec<Node>,
    scratch: Vec<Node>,
    layers: Layers,
}

thread_local! {
    static SEARCH: RefCell<Search> = RefCell::default();
}

impl Solver<'_> {
    /// Finds all the shortest ladders through `open` words, and lets `read` see them.
    pub(crate) fn search_within<T>(
        &self,
        start: Start,
        target: WordId,
        open: Open,
        read: impl FnOnce(&Layers) -> T,
    ) -> Option<T> {
        SEARCH.with_borrow_mut(|search| {
            self.run(search, start, target, open, None).then(|| read(&search.layers))
        })
    }

    /// As `search_within`, while `tally` hears of the work. Returns the best ladder's words.
    pub(super) fn search_observed(
        &self,
        start: Start,
        target: WordId,
        open: Open,
        tally: &mut Tally,
    ) -> Option<Vec<WordId>> {
        SEARCH.with_borrow_mut(|search| {
            let has_met = self.run(search, start, target, open, Some(tally));
            has_met.then(|| search.layers.best().collect())
        })
    }

    fn run(
        &self,
        search: &mut Search,
        start: Start,
        target: WordId,
        open: Open,
        mut tally: Option<&mut Tally>,
    ) -> bool {
        let (list, moves, length) = (self.list, self.moves, target.length());
        let resizes = moves.changes_length();
        // A trace shows the search as a first question runs it, whatever the list has built since.
        let (is_tracing, unspent) = (tally.as_ref().is_some_and(|it| it.is_tracing()), 0.into());
        let mut outcome = Outcome::TooCostly;
        // A word has too many anagrams to try.
        if !moves.allows(Move::Anagram) && (is_tracing || !list.has_graph(length, moves)) {
            let shared = &list.cache(if resizes { 0 } else { length }).probes;
            let (spent, tally) = (if is_tracing { &unspent } else { shared }, tally.as_deref_mut());
            if resizes {
                let probe = ResizingProbe::new(list, moves, length, spent);
                outcome = search.run(self, &probe, start, target, open, tally);
            } else if let Some(probe) = Probe::new(list, length, spent) {
                outcome = search.run(self, &probe, start, target, open, tally);
            }
        }
        if let Outcome::TooCostly = outcome {
            if let Some(tally) = &mut tally {
                tally.start_again_on_graph();
            }
            outcome = search.run(self, list.graph(length, moves), start, target, open, tally);
        }
        matches!(outcome, Outcome::Met)
    }
}

impl Search {
    fn mark(&self, side: usize, depth: u32) -> u32 {
        self.base + 2 * depth + side as u32
    }

    fn reset(&mut self, nodes: usize) {
        let may_overflow = u64::from(self.ceiling) + 4 * nodes as u64 + 16 > u32::MAX.into();
        if self.marks.len() < nodes || may_overflow {
            // In a large list most pages are never touched, and then they cost nothing.
            self.marks = if nodes <= FEW_NODES { written_zeros(nodes) } else { vec![0; nodes] };
            self.ceiling = 0;
        }
        self.base = (self.ceiling + 2) & !1;
        self.frontiers.iter_mut().for_each(Vec::clear);
        self.openings.clear();
        self.on_ladder.clear();
    }

    fn run<L: Links>(
        &mut self,
        solver: &Solver,
        links: &L,
        start: Start,
        target: WordId,
        open: Open,
        mut tally: Option<&mut Tally>,
    ) -> Outcome {
        self.reset(links.nodes());
        let goal = links.node(target);
        let is_open = open.map(|open| move |word| open(links.id(word)));
        self.marks[goal as usize] = self.mark(BACKWARD, 0);
        self.frontiers[BACKWARD].push(goal);

        // The first step is taken here, so the start need not be a node.
        let mut depths = [L::SPAN, 0];
        let steps = match start {
            Start::Listed(id) if id == target => Ok(0),
            _ => {
                if let Start::Listed(id) = start {
                    self.marks[links.node(id) as usize] = self.mark(FORWARD, 0);
                }
                solver.each_opening(links, start, |word| {
                    if word == goal || is_open.is_none_or(|is_open| is_open(word)) {
                        self.openings.push(word);
                    }
                });
                self.meet(links, goal, &mut depths, is_open, tally.as_deref_mut())
            }
        };
        let total = depths[FORWARD] + depths[BACKWARD];
        self.ceiling = self.mark(BACKWARD, total + 1);
        if let Ok(steps) = steps {
            self.walk_back(links, depths[FORWARD], steps * L::SPAN);
            self.lay_out(solver, links, steps);
        }
        if let Some(tally) = tally {
            tally.operations += links.spellings_tried();
        }
        steps.err().unwrap_or(Outcome::Met)
    }

    /// Turns the marks of the words on the ladders into layers.
    fn lay_out<L: Links>(&mut self, solver: &Solver, links: &L, steps: u32) {
        let at_target = self.mark(BACKWARD, 0);
        let mark_at = |steps_left| at_target + 2 * steps_left * L::SPAN;
        let Self { layers, marks, openings, ceiling, .. } = self;
        layers.fill(links, openings, steps, marks, mark_at, *ceiling);
        layers.rank(solver.list, links);
        self.ceiling += self.layers.len() as u32;
    }

    /// Grows the sides until they touch, and returns the steps. Then `on_ladder` has nodes that
    /// are `depths[FORWARD]` from the start.
    fn meet<L: Links>(
        &mut self,
        links: &L,
        goal: Node,
        depths: &mut [u32; 2],
        is_open: Option<impl Fn(Node) -> bool>,
        mut tally: Option<&mut Tally>,
    ) -> Result<u32, Outcome> {
        let is_tracing = tally.as_ref().is_some_and(|tally| tally.is_tracing());
        if let Some(tally) = &mut tally {
            tally.visited += self.openings.len() as u64;
            tally.record(links, FORWARD, 1, &self.openings);
        }
        if self.openings.contains(&goal) {
            return Ok(1);
        }
        for &word in &self.openings {
            self.marks[word as usize] = self.mark(FORWARD, L::SPAN);
        }
        self.frontiers[FORWARD].extend(&self.openings);
        let mut side = FORWARD;
        loop {
            // A trace shows words, so there a side that has reached hubs goes on to their words.
            if !is_tracing || depths[side].is_multiple_of(L::SPAN) {
                side = usize::from(self.frontiers[BACKWARD].len() < self.frontiers[FORWARD].len());
            }
            if self.frontiers[side].is_empty() {
                return Err(Outcome::Apart);
            }
            if !links.affords(self.frontiers[side].len()) {
                return Err(Outcome::TooCostly);
            }
            let opposite = self.mark(1 - side, depths[1 - side]);
            self.grow(links, side, self.mark(side, depths[side] + 1), opposite, is_tracing);
            depths[side] += 1;
            let found_words = depths[side].is_multiple_of(L::SPAN);
            let reached = self.next.len() as u64;
            if let Some(is_open) = is_open.as_ref().filter(|_| found_words) {
                // A closed word is unmarked, or the other side could meet this one there.
                self.next
                    .extract_if(.., |word| !is_open(*word))
                    .for_each(|word| self.marks[word as usize] = 0);
            }
            if let Some(tally) = tally.as_mut().filter(|_| found_words) {
                tally.visited += reached;
                let words = self.next.iter().chain(&self.on_ladder);
                tally.record(links, side, depths[side] / L::SPAN, words);
            }
            if !self.on_ladder.is_empty() {
                return Ok((depths[FORWARD] + depths[BACKWARD]) / L::SPAN);
            }
            std::mem::swap(&mut self.frontiers[side], &mut self.next);
        }
    }

    /// Marks the next level as `fresh`, and collects the `opposite` nodes that it touches. Once
    /// there is one of those, only a caller that wants the `whole` level needs the other nodes.
    #[inline(always)]
    fn grow(&mut self, links: &impl Links, side: usize, fresh: u32, opposite: u32, whole: bool) {
        let Self { marks, frontiers, next, on_ladder, scratch, base, .. } = self;
        let (marks, base) = (marks.as_mut_slice(), *base);
        next.clear();
        for nodes in frontiers[side].chunks(GATHERED) {
            let (linked, mut found) = (links.gather(nodes, scratch), next.len());
            if !on_ladder.is_empty() && !whole {
                on_ladder.extend(linked.iter().filter(|&&node| marks[node as usize] == opposite));
                continue;
            }
            next.resize(found + linked.len(), 0);
            let slots = next.as_mut_slice();
            // Whether a node is new cannot be predicted, so that takes no branch.
            for &node in linked {
                let mark = marks[node as usize];
                if mark == opposite {
                    on_ladder.push(node);
                }
                marks[node as usize] = select_unpredictable(mark < base, fresh, mark);
                slots[found] = node;
                found += usize::from(mark < base);
            }
            next.truncate(found);
        }
    }

    /// Marks the forward side's part of the ladders as if the backward side had reached it.
    fn walk_back<L: Links>(&mut self, links: &L, met_at: u32, total: u32) {
        if self.on_ladder.is_empty() {
            return;
        }
        self.on_ladder.sort_unstable();
        self.on_ladder.dedup();
        for &node in &self.on_ladder {
            self.marks[node as usize] = self.mark(BACKWARD, total - met_at);
        }
        for depth in (L::SPAN..met_at).rev() {
            let (forward, backward) =
                (self.mark(FORWARD, depth), self.mark(BACKWARD, total - depth));
            let Self { marks, next, on_ladder, scratch, .. } = self;
            next.clear();
            for nodes in on_ladder.chunks(GATHERED) {
                for &node in links.gather(nodes, scratch) {
                    if marks[node as usize] == forward {
                        marks[node as usize] = backward;
                        next.push(node);
                    }
                }
            }
            std::mem::swap(on_ladder, next);
        }
    }
}
