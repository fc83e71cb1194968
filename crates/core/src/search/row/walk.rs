//! The paths through a lattice that take no word twice: listed, bettered or counted.

use num_bigint::BigUint;

use super::{
    Budget,
    lattice::{DEAD, Lattice},
    words::Number,
};
use crate::{Error, list::Cost};

/// Sorting a place's successors costs as much as looking at each this many times.
const COST_OF_SORTING: usize = 3;

#[derive(Clone, Debug)]
pub(super) struct Path {
    pub words: Vec<Number>,
    pub cost: Cost,
}

/// A depth-first search that takes the best continuation first, and can pause at each ladder.
#[derive(Clone, Debug)]
pub(super) struct Walk {
    /// For each place, the least that the rest of a ladder can cost.
    onwards: Vec<Cost>,
    /// Places and their depths, the next one last.
    untried: Vec<(u32, usize)>,
    words: Vec<Number>,
    /// The cost before each word, and after the last.
    costs: Vec<Cost>,
    is_taken: Vec<bool>,
}

impl Walk {
    pub fn new(lattice: &Lattice, onwards: Vec<Cost>, starts: impl Iterator<Item = u32>) -> Self {
        let untried = starts.filter(|&at| onwards[at as usize] != DEAD).map(|at| (at, 0)).collect();
        let is_taken = vec![false; lattice.words()];
        let mut walk = Self { onwards, untried, words: Vec::new(), costs: vec![0], is_taken };
        walk.sort_from(0, lattice);
        walk
    }

    fn sort_from(&mut self, start: usize, lattice: &Lattice) {
        let spelt = |at: u32| &lattice.entry(lattice.word(at)).word;
        self.untried[start..].sort_unstable_by(|&(a, _), &(b, _)| {
            let by_cost = self.onwards[b as usize].cmp(&self.onwards[a as usize]);
            by_cost.then_with(|| spelt(b).cmp(spelt(a)))
        });
    }

    /// The next ladder. Given a `rival`, it passes over those that are worse.
    pub fn next(
        &mut self,
        lattice: &Lattice,
        rival: Option<&Path>,
        budget: &mut Budget,
    ) -> Result<Option<Path>, Error> {
        let ceiling = rival.map_or(DEAD - 1, |rival| rival.cost);
        while let Some((place, depth)) = self.untried.pop() {
            self.words.drain(depth..).for_each(|word| self.is_taken[word as usize] = false);
            self.costs.truncate(depth + 1);
            let (word, before) = (lattice.word(place), self.costs[depth]);
            let (least, cost) =
                (before + self.onwards[place as usize], before + lattice.entry(word).cost);
            self.words.push(word);
            self.costs.push(cost);
            self.is_taken[word as usize] = true;
            let is_later =
                |rival: &Path| lattice.spell(&self.words).gt(lattice.spell(&rival.words));
            if least > ceiling || (least == ceiling && rival.is_some_and(is_later)) {
                continue;
            }
            if depth == lattice.steps() {
                return Ok(Some(Path { words: self.words.clone(), cost }));
            }
            let (start, successors) = (self.untried.len(), lattice.successors(place));
            for &next in successors {
                let is_cheap = self.onwards[next as usize] <= ceiling - cost;
                if is_cheap && !self.is_taken[lattice.word(next) as usize] {
                    self.untried.push((next, depth + 1));
                }
            }
            self.sort_from(start, lattice);
            budget.spend(successors.len() + COST_OF_SORTING * (1 + self.untried.len() - start))?;
        }
        Ok(None)
    }
}

/// A place on the way down, for [`count`].
struct Visit<'a> {
    place: u32,
    untried: std::slice::Iter<'a, u32>,
    /// The last layer in which a word up to this one could come again.
    recurs_until: usize,
    /// The total on arrival, where the count from here on does not depend on the way here.
    total_before: Option<BigUint>,
}

/// How many ladders there are. Where no earlier word can come again, a place is counted only once.
pub(super) fn count(lattice: &Lattice, budget: &mut Budget) -> Result<BigUint, Error> {
    let (mut total, mut is_taken) = (BigUint::ZERO, vec![false; lattice.words()]);
    let mut counts: Vec<Option<BigUint>> = vec![None; lattice.places.len()];
    let starts: Vec<u32> = lattice.layer(0).collect();
    let (mut starts, mut visits) = (starts.iter(), Vec::<Visit>::new());
    loop {
        let depth = visits.len();
        let (untried, recurs_until) = match visits.last_mut() {
            Some(visit) => (&mut visit.untried, visit.recurs_until),
            None => (&mut starts, 0),
        };
        let mut free = untried.filter(|&&next| !is_taken[lattice.word(next) as usize]);
        if depth == lattice.steps() {
            total += free.by_ref().count();
        }
        let Some(&place) = free.next() else {
            let Some(Visit { place, total_before, .. }) = visits.pop() else { return Ok(total) };
            is_taken[lattice.word(place) as usize] = false;
            if let Some(before) = total_before {
                counts[place as usize] = Some(&total - before);
            }
            continue;
        };
        let is_independent = recurs_until <= depth;
        if is_independent && let Some(count) = &counts[place as usize] {
            total += count;
            continue;
        }
        let (word, successors) = (lattice.word(place), lattice.successors(place));
        budget.spend(1 + successors.len())?;
        is_taken[word as usize] = true;
        visits.push(Visit {
            place,
            untried: successors.iter(),
            recurs_until: recurs_until.max(lattice.entry(word).recurs_until),
            total_before: is_independent.then(|| total.clone()),
        });
    }
}
