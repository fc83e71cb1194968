//! Chooses the ends of each chain of a run, and keeps the chains apart.

use hashbrown::HashSet;

use super::{
    beam::{Beam, Chain, Goal},
    focus::Focus,
    rungs::{Cost, Rungs},
    waiting::{Waiting, Waypoint},
};
use crate::{graph::Node, puzzle::random::mix};

/// The seed adds a cost below this to each word, anew for each chain.
const CHANCE: u64 = 8;
/// The same for each length of a first word, or the length with most words would always win.
const LENGTH_CHANCE: u64 = 24;
/// The same for each linked pair.
const LINK_CHANCE: u64 = 48;
const OUT_OF_TURN: Cost = 8;
/// For each earlier chain that has the word.
const USED_AGAIN: Cost = 24;
/// The same where the chains are one lesson's, and should share no word.
const USED_IN_LESSON: Cost = 120;

/// Of more starts than this, those within so many steps of a word to pass are tried first.
const MANY_STARTS: usize = 500;
const NEAR: usize = 3;

/// So many of the latest words with the focus are remembered.
const MAX_PRACTISED: usize = 24;

/// See [`Beam::patience`]. A run starts with this much, and each chain that it finds adds a little.
pub(super) const PATIENCE: usize = 1_000_000;
const PATIENCE_GAINED: usize = 2_000;
/// Once that is spent, a chain may try so many linked pairs.
const LAST_TRIES: usize = 8;

/// Two words that belong together, in the order in which a chain takes them.
#[derive(Clone, Copy)]
pub(super) struct LinkedEnds {
    pub ends: [Node; 2],
    pub caption: &'static str,
    /// Whether it was written for chains, and not for puzzles with a par.
    pub is_for_chains: bool,
}

/// A request in terms of its rungs.
#[derive(Clone)]
pub(super) struct Course {
    pub key: u64,
    pub steps: usize,
    pub starts: Vec<Node>,
    pub to: Option<Node>,
    /// For each word, whether its length suits an end.
    pub may_end: Vec<bool>,
    pub links: Option<Vec<LinkedEnds>>,
    /// Where the user fixed both ends, chains differ only between them.
    pub has_fixed_ends: bool,
    pub focus: Option<Focus>,
    pub is_lesson: bool,
}

pub(super) struct Run<'a> {
    beam: Beam<'a>,
    state: State<'a>,
    /// The links that may still give a chain, each with whether that chain is known to stall.
    links: Vec<(LinkedEnds, bool)>,
}

/// What the search for the next chain must know of the run.
struct State<'a> {
    rungs: &'a Rungs,
    course: &'a Course,
    /// For each word, whether the next chain must keep off it.
    closed: Vec<bool>,
    /// The words so far that have the focus.
    practised: Vec<Node>,
    uses: Vec<Cost>,
    /// The identities of the chains so far.
    taken: HashSet<Vec<Node>>,
    /// The key of the next chain.
    key: u64,
}

impl<'a> Run<'a> {
    pub fn new(rungs: &'a Rungs, course: &'a Course, closed: Vec<bool>, patience: usize) -> Self {
        let (uses, key) = (vec![0; rungs.nodes().len()], mix(course.key, 0));
        Self {
            beam: Beam::new(rungs, course.steps, patience),
            state: State {
                rungs,
                course,
                closed,
                practised: Vec::new(),
                uses,
                taken: HashSet::new(),
                key,
            },
            links: course.links.iter().flatten().map(|&link| (link, false)).collect(),
        }
    }

    /// Whether a chain from another run could be the next of this one.
    pub fn admits(&self, chain: &[Node]) -> bool {
        self.state.is_new(chain) && !chain.iter().any(|word| self.state.closed[*word as usize])
    }

    /// Makes this the next chain of the run.
    pub fn take(&mut self, chain: &[Node]) {
        let state = &mut self.state;
        chain.iter().for_each(|&word| state.uses[word as usize] += 1);
        let focus = state.course.focus.as_ref();
        state
            .practised
            .extend(chain.iter().filter(|&&word| focus.is_some_and(|its| its.has(word))));
        state.practised.drain(..state.practised.len().saturating_sub(MAX_PRACTISED));
        state.taken.insert(state.identity(chain));
        state.key = mix(state.course.key, state.taken.len() as u64);
        self.beam.patience += PATIENCE_GAINED;
        if !state.course.has_fixed_ends {
            self.links.retain(|(link, _)| state.identity(&link.ends) != state.identity(chain));
        }
    }

    /// Keeps later chains off these words.
    pub fn close(&mut self, words: &[Node]) {
        words.iter().for_each(|&word| self.state.closed[word as usize] = true);
    }

    /// Whether searches that failed have taken all the work that a run may spend on them.
    pub fn is_spent(&self) -> bool {
        self.beam.patience == 0
    }

    pub fn island(&self, word: Node) -> usize {
        self.state.rungs[word].island
    }

    pub fn steps(&self) -> usize {
        self.state.course.steps
    }

    pub fn distances(&self, source: Node) -> Vec<u8> {
        self.state.distances(source)
    }

    /// A chain that could come next. With `via`, it passes that word and as many others as it can.
    pub fn find(&mut self, via: Option<(&Waypoint, &Waiting)>) -> Option<Chain> {
        let course = self.state.course;
        if course.links.is_none() {
            // Weighing every word as a start would take longer than the rest of the search.
            let near = via.filter(|_| course.starts.len() > MANY_STARTS).and_then(|(word, _)| {
                let starts = course.starts.iter().copied();
                let near: Vec<Node> =
                    starts.filter(|&start| word.distance(start) <= NEAR).collect();
                self.between(&near, course.to, via)
            });
            return near.or_else(|| self.between(&course.starts, course.to, via));
        }
        let mut order: Vec<usize> = (0..self.links.len()).collect();
        let detour = |ends: [Node; 2]| {
            via.map_or(0, |(via, _)| ends.map(|end| via.distance(end)).iter().sum())
        };
        order.retain(|&at| detour(self.links[at].0.ends) <= course.steps);
        order.sort_by_cached_key(|&at| (self.links[at].1, self.state.link_cost(self.links[at].0)));

        let (mut best, mut dead) = (None::<Chain>, HashSet::new());
        for (tries, at) in order.into_iter().enumerate() {
            let (LinkedEnds { ends: ends @ [from, to], .. }, stalls) = self.links[at];
            if best.as_ref().is_some_and(|best| best.stalls == 0 || stalls)
                || (self.is_spent() && tries >= LAST_TRIES)
            {
                break;
            }
            let found = self.between(&[from], Some(to), via);
            // What fails on the way through one word may still serve for another.
            if via.is_none() {
                self.links[at].1 = found.as_ref().is_some_and(|chain| chain.stalls > 0);
                dead.extend(found.is_none().then_some(ends));
            }
            best = best.into_iter().chain(found).min_by_key(|chain| chain.stalls);
        }
        self.links.retain(|(link, _)| !dead.contains(&link.ends));
        best
    }

    fn between(
        &mut self,
        starts: &[Node],
        to: Option<Node>,
        via: Option<(&Waypoint, &Waiting)>,
    ) -> Option<Chain> {
        let to = to.map(|word| Waypoint::new(word, self.state.distances(word)));
        self.beam.search(starts, &NextChain { state: &self.state, to, via })
    }
}

impl State<'_> {
    /// What two chains of a run may not share, in either direction: their ends, or where the user
    /// fixed those, all their words.
    fn identity(&self, chain: &[Node]) -> Vec<Node> {
        let (first, last) = (chain[0], chain[chain.len() - 1]);
        match self.course.has_fixed_ends {
            true => chain.to_vec(),
            false => vec![first.min(last), first.max(last)],
        }
    }

    fn is_new(&self, chain: &[Node]) -> bool {
        !self.taken.contains(&self.identity(chain))
    }

    fn distances(&self, source: Node) -> Vec<u8> {
        self.rungs.distances([source], self.course.steps, |word| !self.closed[word as usize])
    }

    fn chance(&self, lot: u64, below: u64) -> Cost {
        (mix(self.key, lot) % below) as Cost
    }

    fn word_cost(&self, word: Node) -> Cost {
        let rung = &self.rungs[word];
        let again = if self.course.is_lesson { USED_IN_LESSON } else { USED_AGAIN };
        rung.cost + again * self.uses[word as usize] + self.chance(rung.lot, CHANCE)
    }

    fn link_cost(&self, link: LinkedEnds) -> (Cost, u64) {
        let lot = mix(self.rungs[link.ends[0]].lot, !self.rungs[link.ends[1]].lot);
        let used: Cost = link.ends.iter().map(|&end| USED_AGAIN * self.uses[end as usize]).sum();
        let own: Cost = link.ends.iter().map(|&end| self.rungs[end].cost).sum();
        // The two tables take turns at random, though one is far longer.
        let is_out_of_turn = link.is_for_chains == (self.chance(0, 2) == 0);
        let chance = self.chance(lot, LINK_CHANCE) + OUT_OF_TURN * Cost::from(is_out_of_turn);
        (own + used + chance, mix(!self.key, lot))
    }
}

struct NextChain<'a> {
    state: &'a State<'a>,
    to: Option<Waypoint>,
    via: Option<(&'a Waypoint, &'a Waiting)>,
}

impl Goal for NextChain<'_> {
    fn appraise(&self, before: &[Node], word: Node, left: usize) -> Option<[Cost; 2]> {
        let Self { state, to, via } = self;
        let to_end = |word| to.as_ref().map_or(0, |to| to.distance(word));
        let needed = match via {
            Some((via, _)) if !before.contains(&via.word) => via.distance(word) + to_end(via.word),
            _ => to_end(word),
        };
        let ends_early = left > 0 && to.as_ref().is_some_and(|to| to.word == word);
        if needed > left || ends_early || state.closed[word as usize] {
            return None;
        }
        let [mut cost, lag] = match &state.course.focus {
            Some(focus) => focus.appraise(&state.practised, before, word, left)?,
            None => [0, 0],
        };
        cost += state.word_cost(word);
        if before.is_empty() && !state.course.is_lesson {
            cost += state.chance(state.rungs[word].word.length() as u64, LENGTH_CHANCE);
        }
        if left == 0 {
            let is_dull = to.is_none() && state.rungs.are_one_word(before[0], word);
            let is_end = state.course.may_end[word as usize] && !is_dull;
            (is_end && state.is_new(&[before, &[word]].concat())).then_some(())?;
        }
        let Some((_, waiting)) = via else { return Some([cost, lag]) };
        let [gain, hope] = waiting.appraise(before, word, |next| left.checked_sub(to_end(next)));
        Some([cost - gain, lag - hope])
    }
}
