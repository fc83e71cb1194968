//! A ladder of an exact length.
//!
//! This is NP-hard, since a ladder through every word is a Hamiltonian path. So the search is
//! depth-first, familiar words first, with a bound on its work. A first try prunes by distances
//! that are measured once, and is nearly always enough. A second measures them again at each
//! step, round the words already taken, so it never walks where it has cut itself off.

use super::{Ladder, Solver, Start};
use crate::{
    Error, Word, Work,
    graph::{Graph, Levels, Links, Node, UNREACHED},
    wording::counted,
};

/// Work is counted in nodes looked at, so that giving up does not depend on the machine.
const QUICK_WORK: usize = 200_000;
const COMMON_WORK: usize = 5_000_000;
const FULL_WORK: usize = 200_000_000;

enum Outcome {
    Found(Vec<Node>),
    Exhausted,
    GaveUp,
}

impl Solver<'_> {
    /// A shorter ladder is known to exist, and `via` is neither end.
    pub(super) fn exactly(
        &self,
        from: &Word,
        via: Option<&Word>,
        to: &Word,
        steps: usize,
        work: Work,
    ) -> Result<Option<Ladder>, Error> {
        let Some(target) = self.list.find(to).filter(|_| from != to) else { return Ok(None) };
        let graph = self.list.graph(target.length(), self.moves);
        if steps > graph.words() {
            return Ok(None);
        }
        let via = via.and_then(|via| self.list.find(via)).map(|id| graph.node(id));
        let walk = |solver, allowance| {
            let mut walk = Walk::new(solver, graph, self.start(from), via, graph.node(target));
            match walk.run(steps as u32, false, QUICK_WORK + 100 * steps, work)? {
                Outcome::GaveUp => walk.run(steps as u32, true, allowance, work),
                settled => Ok(settled),
            }
        };
        let (familiar, solvers) = (Self { common: true, ..self.clone() }, self.politest_first());
        let mut outcome = Outcome::GaveUp;
        if self.list.has_familiarity() && !self.common {
            outcome = walk(&familiar, COMMON_WORK)?;
        }
        if !matches!(outcome, Outcome::Found(_)) {
            outcome = walk(self, FULL_WORK)?;
        }
        let is_needless = |solver: &Solver, word: Node| {
            !solver.admits(graph.id(word)) && Some(word) != via && graph.id(word) != target
        };
        for polite in &solvers {
            let Outcome::Found(rest) = &outcome else { break };
            if rest.iter().any(|&word| is_needless(polite, word))
                && let found @ Outcome::Found(_) = walk(polite, COMMON_WORK)?
            {
                outcome = found;
            }
        }
        match outcome {
            Outcome::Found(rest) => Ok(Some(self.spell(from, rest.iter().map(|&w| graph.id(w))))),
            Outcome::Exhausted => Ok(None),
            Outcome::GaveUp => Err(Error::Limit(format!(
                "gave up the search for a ladder of exactly {} at the limit on its work; \
                 there may still be one. Try a number nearer to the shortest",
                counted(steps, "step")
            ))),
        }
    }
}

struct Walk<'a> {
    graph: &'a Graph,
    openings: Vec<Node>,
    via: Option<Node>,
    target: Node,
    /// The words between the ends that may be used, and are not yet.
    free: Vec<bool>,
    path: Vec<Node>,
    to_target: Levels,
    to_via: Levels,
    spent: usize,
}

impl<'a> Walk<'a> {
    fn new(
        solver: &Solver,
        graph: &'a Graph,
        start: Start,
        via: Option<Node>,
        target: Node,
    ) -> Self {
        let usable = |word| Some(word) == via || (word != target && solver.admits(graph.id(word)));
        let mut free: Vec<bool> = (0..graph.words() as Node).map(usable).collect();
        if let Start::Listed(id) = start {
            free[graph.node(id) as usize] = false;
        }
        let (openings, path) = (solver.openings(graph, start), Vec::new());
        let (to_target, to_via) = Default::default();
        Self { graph, openings, via, target, free, path, to_target, to_via, spent: 0 }
    }

    fn pending_via(&self) -> Option<Node> {
        self.via.filter(|&via| self.free[via as usize])
    }

    /// Measures distances through the free words, as far as `left` steps.
    fn measure(&mut self, left: u32) {
        let sources = [Some(self.target), self.pending_via()];
        for (levels, source) in [&mut self.to_target, &mut self.to_via].into_iter().zip(sources) {
            levels.search(&self.graph.adjacency, source, left, |word| self.free[word as usize]);
            self.spent += levels.words().len() + levels.hubs().len();
        }
    }

    /// Whether the free words have no cycle of odd length, which fixes the parity of every way.
    fn is_bipartite(&self) -> bool {
        self.to_target.hubs().iter().all(|&hub| {
            let distances =
                self.graph.adjacency.of(hub).iter().map(|&w| self.to_target.distance(w));
            let reached: Vec<u32> = distances.filter(|&d| d != UNREACHED).take(3).collect();
            matches!(reached[..], [_]) || matches!(reached[..], [a, b] if a != b)
        })
    }

    /// The words that could come next with `left` steps to go after them, the most familiar last.
    fn choices(&mut self, left: u32, keep_parity: bool) -> Vec<Node> {
        let mut choices = match self.path.last() {
            Some(&word) => self.graph.adjacency.neighbours(word).collect(),
            None => self.openings.clone(),
        };
        self.spent += 1 + choices.len();
        let pending = self.pending_via();
        // Too few words are left. A search that was cut short at `left` steps has more than that.
        let has_room = self.to_target.words().len() > left as usize;
        choices.retain(|&word| {
            let direct = self.to_target.distance(word);
            let needed = match pending {
                Some(via) => {
                    self.to_via.distance(word).saturating_add(self.to_target.distance(via))
                }
                None => direct,
            };
            let usable = if left == 0 { word == self.target } else { self.free[word as usize] };
            usable && has_room && needed <= left && !(keep_parity && (left ^ direct) & 1 == 1)
        });
        choices
            .sort_unstable_by_key(|&word| std::cmp::Reverse((self.graph.familiarity(word), word)));
        choices
    }

    fn step_back(&mut self) -> bool {
        self.path.pop().map(|word| self.free[word as usize] = true).is_some()
    }

    fn run(
        &mut self,
        steps: u32,
        remeasure: bool,
        allowance: usize,
        work: Work,
    ) -> Result<Outcome, Error> {
        while self.step_back() {}
        self.measure(UNREACHED);
        self.spent = 0;
        let keep_parity = self.is_bipartite();
        let mut untried = vec![self.choices(steps - 1, keep_parity)];
        while let Some(choices) = untried.last_mut() {
            let Some(word) = choices.pop() else {
                untried.pop();
                self.step_back();
                continue;
            };
            self.path.push(word);
            if word == self.target {
                return Ok(Outcome::Found(std::mem::take(&mut self.path)));
            }
            if self.spent > allowance {
                return Ok(Outcome::GaveUp);
            }
            self.free[word as usize] = false;
            let left = steps - self.path.len() as u32 - 1;
            if remeasure {
                work.report(self.spent, allowance)?;
                self.measure(left);
            }
            untried.push(self.choices(left, keep_parity));
        }
        Ok(Outcome::Exhausted)
    }
}
