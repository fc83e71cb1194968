//! Puts the user's words on the rungs, several to a chain where they lie close.
//!
//! Each chain is the one that takes in the most waiting words, as in the greedy method for a set
//! cover. Once every word has had its turn, they all wait again.

use std::collections::VecDeque;

use hashbrown::HashSet;

use super::{
    beam::Chain,
    run::Run,
    waiting::{Waiting, Waypoint},
};
use crate::{Error, Work, graph::Node};

/// The search steers towards this many waiting words at a time. It takes others as it meets them.
const IN_SIGHT: usize = 24;

/// About so many searches are shared among the words, since each chain is the best of several.
const SEARCHES: usize = 60;

#[derive(Default)]
pub(super) struct Through {
    /// How many searches that succeed each chain is the best of.
    choices: usize,
    waiting: Waiting,
    /// The waiting words that are not yet in sight.
    queue: VecDeque<Node>,
    /// The words that have had their turn in this round.
    done: Vec<Node>,
    /// The words for which no chain was found.
    pub stranded: HashSet<Node>,
}

impl Through {
    /// `chains` is how many are wanted, where that is known.
    pub fn new(words: Vec<Node>, chains: Option<usize>, run: &Run) -> Self {
        let (done, stranded): (Vec<_>, _) =
            words.into_iter().partition(|&word| run.island(word) > run.steps());
        let choices = (SEARCHES / done.len().max(chains.unwrap_or(1) * 2).max(1)).max(1);
        let mut through =
            Self { choices, done, stranded: stranded.into_iter().collect(), ..Self::default() };
        through.start_round();
        through
    }

    pub fn start_round(&mut self) {
        self.waiting.words.extend(&self.done);
        self.queue.extend(self.done.drain(..));
    }

    /// The next chain of this round, unless no word that waits can have one.
    pub fn next(&mut self, run: &mut Run, work: Work) -> Result<Option<Chain>, Error> {
        while !self.waiting.words.is_empty() {
            self.look_ahead(run);
            let (mut best, mut stranded) = (None::<Chain>, Vec::new());
            let mut choices = self.choices;
            for via in &self.waiting.in_sight {
                work.report(self.done.len(), self.done.len() + self.waiting.words.len())?;
                if best.as_ref().is_some_and(|best| best.words.contains(&via.word)) {
                    continue;
                }
                let found = run.find(Some((via, &self.waiting)));
                stranded.extend(found.is_none().then_some(via.word));
                choices -= usize::from(found.is_some());
                best = best.into_iter().chain(found).min_by_key(|its| (its.stalls, its.cost));
                if choices == 0 || best.as_ref().is_some_and(|best| self.is_crowded(best)) {
                    break;
                }
            }
            let placed = best.iter().flat_map(|best| &best.words);
            self.done.extend(placed.filter(|&word| self.waiting.words.remove(word)));
            self.stranded
                .extend(stranded.into_iter().filter(|word| self.waiting.words.remove(word)));
            if best.is_some() {
                return Ok(best);
            }
            // Where no word in sight has a chain and no work is left, the others would only fail slowly.
            if run.is_spent() {
                self.stranded.extend(self.waiting.words.drain());
            }
        }
        Ok(None)
    }

    fn look_ahead(&mut self, run: &Run) {
        self.waiting.in_sight.retain(|via| self.waiting.words.contains(&via.word));
        while self.waiting.in_sight.len() < IN_SIGHT
            && let Some(word) = self.queue.pop_front()
        {
            if self.waiting.words.contains(&word)
                && self.waiting.in_sight.iter().all(|via| via.word != word)
            {
                self.waiting.in_sight.push(Waypoint::new(word, run.distances(word)));
            }
        }
    }

    /// Whether most of the chain's words were waiting, so that a better one is not worth a search.
    fn is_crowded(&self, chain: &Chain) -> bool {
        let waiting = chain.words.iter().filter(|word| self.waiting.words.contains(*word));
        chain.stalls == 0 && 3 * waiting.count() > 2 * chain.words.len()
    }
}
