//! The ladders that fit a row of rungs.
//!
//! Searches out from the known rungs narrow what each place can hold (`shape`). What is left is a
//! layered graph with every way to fill the row (`lattice`), in which a word may still come twice.
//! That last rule makes the problem hard. So a depth-first search enforces it (`walk`), with the
//! layered graph's costs as its bound, and with a limit on its work.

mod budget;
mod lattice;
mod pairs;
mod shape;
mod walk;
mod words;

use hashbrown::HashSet;
use num_bigint::BigUint;

pub(crate) use budget::Budget;
use lattice::Lattice;
use pairs::Pair;
use shape::Shape;
use walk::{Path, Walk};
use words::{Number, Words};

use super::{Ladder, Rung, Solver};
use crate::{Error, Word, WordList, Work, list::Cost};

/// The most rungs that a row can have.
pub(crate) const MAX_RUNGS: usize = words::Rungs::BITS as usize;

/// How many lengths are tried for a row with gaps, before a survey of all that it can reach.
const LENGTHS_BEFORE_SURVEY: usize = 8;

/// A row of rungs, of which one at least is a word or a pattern.
#[derive(Clone, Debug)]
pub(crate) struct Row {
    pub rungs: Vec<Rung>,
    /// It then has no gap.
    pub any_order: bool,
    /// The steps that the gaps must bring it to, in place of the fewest.
    pub steps: Option<usize>,
}

impl Row {
    pub fn of_words(words: &[Word]) -> Self {
        Self {
            rungs: words.iter().cloned().map(Rung::Word).collect(),
            any_order: false,
            steps: None,
        }
    }

    /// The row of all the ladders that have this one's ends and steps, and pass `via` too.
    pub fn like(ladder: &[Word], via: Option<&Word>, list: &WordList) -> Self {
        let (via, steps) = (via.map(|via| list.spelling(via)), ladder.len() - 1);
        let is_kept = |at| at == 0 || at == steps || via.as_deref() == Some(&ladder[at]);
        let kept = (0..=steps).filter(|&at| is_kept(at));
        let rungs = kept.flat_map(|at| [Rung::Gap, ladder[at].clone().into()]).skip(1).collect();
        Self { rungs, any_order: false, steps: Some(steps) }
    }

    /// Whether both ends are blank, or can be.
    pub fn has_blank_ends(&self) -> bool {
        match self.any_order {
            true => self.rungs.iter().filter(|&rung| *rung == Rung::Blank).count() >= 2,
            false => matches!(self.rungs[..], [Rung::Blank, .., Rung::Blank]),
        }
    }
}

/// The ladders that fit a row. There is one at least.
#[derive(Clone, Debug)]
pub(crate) struct Fits {
    lattice: Lattice,
    pairs: Vec<Pair>,
    /// Whether the lattice has each ladder's reverse too.
    is_mirrored: bool,
    best: Path,
    /// Whether the search for a better ladder ran to its end.
    pub is_proven: bool,
}

impl Solver<'_> {
    pub(crate) fn fit(&self, row: &Row, budget: &mut Budget) -> Result<Option<Fits>, Error> {
        let spelt = |rung: &Rung| match rung {
            Rung::Word(word) => self.list.spelling(word).into_owned().into(),
            other => other.clone(),
        };
        let rungs: Vec<Rung> = row.rungs.iter().map(spelt).collect();
        let Some(mut words) = Words::new(self, &rungs, row.any_order) else { return Ok(None) };
        let mut shape = Shape::new(&rungs, row.any_order);
        let (needed, stretches) = shape.room(0, rungs.len());
        let (least, mut most) = match row.steps {
            Some(steps) => (steps, steps),
            None if stretches => match self.words_for_gaps(&rungs, budget.work)? {
                Some(more) => (needed - 1 + more, usize::MAX),
                None => return Ok(None),
            },
            None => (needed - 1, needed - 1),
        };
        let mut steps = least;
        while steps <= most.min(self.list.len()) {
            if let Some(lattice) = Lattice::new(&mut shape, &mut words, steps, budget)? {
                let pairs = row.has_blank_ends().then(|| pairs::pairs(self.list, &lattice, &words));
                let is_mirrored = row.any_order && words.outsider().is_none();
                let fits = Fits::new(lattice, pairs.unwrap_or_default(), is_mirrored, budget)?;
                if fits.is_some() {
                    return Ok(fits);
                }
            }
            steps += 1;
            if steps == least + LENGTHS_BEFORE_SURVEY {
                let Some(reach) = survey(&mut shape, &mut words, budget)? else { break };
                (steps, most) = (steps.max(*reach.start()), *reach.end());
            }
        }
        Ok(None)
    }

    /// The fewest words that the gaps could take, by the shortest ways between the named words.
    /// `None` where there is no way.
    fn words_for_gaps(&self, rungs: &[Rung], work: Work) -> Result<Option<usize>, Error> {
        let named = rungs.iter().enumerate().filter_map(|(at, rung)| Some((at, rung.word()?)));
        let named: Vec<(usize, &Word)> = named.collect();
        let between = |first: usize, last: usize| {
            let others = named.iter().filter(|(at, _)| !(first..=last).contains(at));
            self.without(&others.map(|&(_, word)| word.clone()).collect::<Vec<_>>())
        };
        let mut more = 0;
        for &[(first, from), (last, to)] in named.array_windows() {
            let gaps = rungs[first..last].iter().filter(|&rung| *rung == Rung::Gap).count();
            if gaps > 0 {
                let Ok(way) = between(first, last).solve(from, to) else { return Ok(None) };
                more += (way.len() - 1).saturating_sub(last - first - gaps);
            }
        }
        // The ways to and from one word must not cross.
        for (first, window) in rungs.array_windows().enumerate() {
            if let [Rung::Word(from), Rung::Gap, Rung::Word(via), Rung::Gap, Rung::Word(to)] =
                window
            {
                let way = between(first, first + 4).through(from, via, to, work)?;
                let Some(way) = way else { return Ok(None) };
                more = more.max(way.len() - 3);
            }
        }
        Ok(Some(more))
    }
}

/// The steps that a ladder could have, in a row with gaps: from those of the shortest path that may
/// repeat words, to one fewer than the words within reach. `None` where there is no such path.
fn survey(
    shape: &mut Shape,
    words: &mut Words,
    budget: &mut Budget,
) -> Result<Option<std::ops::RangeInclusive<usize>>, Error> {
    // With steps to spare, a row that starts with a gap can start anywhere within reach.
    let starts = shape.narrow(Number::MAX as usize / 2, words, budget)?;
    let mut level: Vec<_> = starts.into_iter().map(|word| (0, word)).collect();
    let (mut seen, mut shortest) = (HashSet::new(), None);
    for steps in 0.. {
        let mut reached = Vec::new();
        for (filled, word) in level.drain(..) {
            shape.read(filled, words.fits(word), |filled| {
                reached.extend(seen.insert((filled, word)).then_some((filled, word)));
            });
        }
        for (filled, word) in reached {
            shortest = shortest.or(shape.has_room(filled, 0).then_some(steps));
            level.extend(words.links(word, budget)?.map(|link| (filled, words.link(link))));
        }
        if level.is_empty() {
            break;
        }
    }
    let reached: HashSet<Number> = seen.into_iter().map(|(_, word)| word).collect();
    Ok(shortest.map(|shortest| shortest..=reached.len() - 1))
}

impl Fits {
    /// `None` where every path takes some word twice.
    fn new(
        lattice: Lattice,
        pairs: Vec<Pair>,
        is_mirrored: bool,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Error> {
        let (mut best, limit) = (None, budget.limit);
        let searched = find_best(&lattice, &pairs, &mut best, budget);
        budget.limit = limit;
        let is_proven = match searched {
            Err(Error::Limit(_)) if best.is_some() => false,
            searched => searched.map(|()| true)?,
        };
        Ok(best.map(|best| Self { lattice, pairs, is_mirrored, best, is_proven }))
    }

    pub fn best(&self) -> Ladder {
        self.lattice.spell(&self.best.words).cloned().collect()
    }

    /// What the best ladder's words cost, apart from those that the row names.
    pub fn cost(&self) -> Cost {
        self.best.cost
    }

    pub fn count(&self, work: Work) -> Result<BigUint, Error> {
        let count = walk::count(&self.lattice, &mut Budget::full(work))?;
        Ok(count >> u8::from(self.is_mirrored))
    }

    pub fn list(self) -> Listing {
        let paired = self.pairs.iter().map(|&(at, last)| [self.lattice.word(at), last]).collect();
        Listing { fits: self, paired, has_begun: false, walks: 0, walk: None }
    }
}

/// Walks the ladders with the ends of this pair, or else all of them.
fn walk(lattice: &Lattice, pair: Option<&Pair>, budget: &mut Budget) -> Result<Walk, Error> {
    Ok(match pair {
        Some(&(first, last)) => {
            Walk::new(lattice, lattice.onwards_to(last, budget)?, [first].into_iter())
        }
        None => Walk::new(lattice, lattice.onwards.clone(), lattice.layer(0)),
    })
}

/// Where it fails, `best` has the best so far.
fn find_best(
    lattice: &Lattice,
    pairs: &[Pair],
    best: &mut Option<Path>,
    budget: &mut Budget,
) -> Result<(), Error> {
    for pair in pairs.iter().map(Some).chain([None]) {
        let is_hopeless = |best: &Path| {
            pair.is_none_or(|&(first, last)| {
                let ends = lattice.entry(lattice.word(first)).cost + lattice.entry(last).cost;
                best.cost < ends.max(lattice.onwards[first as usize])
            })
        };
        if best.as_ref().is_some_and(is_hopeless) {
            continue;
        }
        let mut walk = walk(lattice, pair, budget)?;
        while let Some(better) = walk.next(lattice, best.as_ref(), budget)? {
            budget.limit = budget.limit.min(budget.spent + budget.patience);
            *best = Some(better);
        }
    }
    Ok(())
}

/// Lists the best ladder, then those with paired ends, and then the rest.
#[derive(Clone, Debug)]
pub(crate) struct Listing {
    fits: Fits,
    paired: HashSet<[Number; 2]>,
    has_begun: bool,
    /// How many walks are done: one for each pair, and one for the rest.
    walks: usize,
    walk: Option<Walk>,
}

impl Listing {
    /// The limit on work holds between one ladder and the next.
    pub fn next(&mut self, work: Work) -> Result<Option<Ladder>, Error> {
        let (Fits { lattice, pairs, best, is_mirrored, .. }, budget) =
            (&self.fits, &mut Budget::full(work));
        if !std::mem::replace(&mut self.has_begun, true) {
            return Ok(Some(self.fits.best()));
        }
        while self.walks <= pairs.len() {
            let pair = pairs.get(self.walks);
            let walk = match &mut self.walk {
                Some(walk) => walk,
                none => none.insert(walk(lattice, pair, budget)?),
            };
            let Some(Path { words, .. }) = walk.next(lattice, None, budget)? else {
                (self.walk, self.walks) = (None, self.walks + 1);
                continue;
            };
            let ends = [words[0], words[words.len() - 1]];
            let is_reversed = || lattice.entry(ends[0]).word > lattice.entry(ends[1]).word;
            let has_come = words == best.words
                || (pair.is_none() && self.paired.contains(&ends))
                || (*is_mirrored && (is_reversed() || words.iter().eq(best.words.iter().rev())));
            if !has_come {
                return Ok(Some(lattice.spell(&words).cloned().collect()));
            }
        }
        Ok(None)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rules;

    #[test]
    fn a_search_that_runs_out_of_work_never_says_none() {
        let words = "aa ab ac ba bb bc ca cb cc".split(' ').map(|word| word.parse().unwrap());
        let list: WordList = words.collect::<Vec<Word>>().iter().collect();
        let rungs = "aa _ _ _ _ _ _ _ cc".split(' ').map(|rung| rung.parse().unwrap()).collect();
        let row = Row { rungs, any_order: false, steps: None };
        let outcome = |limit| {
            let budget = &mut Budget { limit, ..Budget::full(Work::default()) };
            let found = Solver::new(&list, &Rules::default()).fit(&row, budget);
            found.map(|fits| fits.is_some()).map_err(|error| matches!(error, Error::Limit(_)))
        };
        let mut outcomes: Vec<_> = (0..6_000).step_by(7).map(outcome).collect();
        outcomes.dedup();
        assert_eq!(outcomes, [Err(true), Ok(true)]);
    }
}
