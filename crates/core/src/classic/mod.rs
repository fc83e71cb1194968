//! The five textbook methods, for study and comparison. Each finds some shortest ladder by
//! `change` moves. In their costs, N is the number of words, L their length and A the alphabet.

mod bidirectional;
mod buckets;
mod matrix;
mod paths;
mod scan;

use std::{fmt, str::FromStr};

use crate::{
    Error, Ladder, Moves, Note, Reason, Remedy, Setting, Solver, Word,
    list::WordId,
    word::Letter,
    wording::{grouped, quote},
};

/// A way to find a shortest ladder.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// The tuned search, which gives the best of the shortest ladders.
    #[default]
    Auto,
    /// Breadth-first, comparing each word with every unvisited word.
    Scan,
    /// An adjacency matrix built first, then breadth-first.
    Matrix,
    /// Breadth-first over whole paths. Exponential.
    Paths,
    /// Breadth-first through wildcard patterns.
    Buckets,
    /// From both ends, trying each letter at each position.
    Bidirectional,
}

/// What a method found, and how much it looked at.
#[derive(Debug)]
#[non_exhaustive]
pub struct Run {
    /// The answer, or [`Error::Limit`] where the method stopped at the limit on its work.
    pub outcome: Result<Result<Ladder, Reason>, Error>,
    /// The words that it reached. `paths` reaches a word again by each way to it.
    pub visited: u64,
}

impl Method {
    /// Every method, the tuned one first.
    pub const ALL: &[Self] =
        &[Self::Auto, Self::Scan, Self::Matrix, Self::Paths, Self::Buckets, Self::Bidirectional];

    /// The method's name in arguments and output.
    pub fn name(self) -> &'static str {
        ["auto", "scan", "matrix", "paths", "buckets", "bidirectional"][self as usize]
    }

    /// Finds a shortest ladder. The classic methods know only `change` moves, and refuse others.
    pub fn run(self, solver: &Solver, from: &Word, to: &Word) -> Run {
        let [from, to] = [from, to].map(|word| solver.list.spelling(word));
        let (from, to) = (&*from, &*to);
        let search = match self {
            Self::Auto => {
                let (answer, visited) = solver.solve_counting(from, to);
                return Run { outcome: Ok(answer), visited };
            }
            Self::Scan => scan::search,
            Self::Matrix => matrix::search,
            Self::Paths => paths::search,
            Self::Buckets => buckets::search,
            Self::Bidirectional => bidirectional::search,
        };
        if solver.moves != Moves::CHANGE {
            let refusal = Note::new(format!("the method {self} only changes letters"))
                .remedies([Setting::Moves, Setting::Method].map(Remedy::dropping));
            return Run { outcome: Err(refusal.into()), visited: 0 };
        }
        if let Err(reason) = solver.target([from.length(), to.length()], solver.list.find(to)) {
            return Run { outcome: Ok(Err(reason)), visited: 0 };
        }
        let mut meter = Meter::default();
        let outcome = Problem::lay_out(solver, from, to, &mut meter, search).map_err(|stop| {
            Error::Limit(format!(
                "{self} stopped at its limit of {stop}; the method auto will do it"
            ))
        });
        Run {
            outcome: outcome.map(|found| found.ok_or(Reason::NotConnected)),
            visited: meter.visited,
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Method {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::ALL.iter().copied().find(|method| method.name() == name).ok_or_else(|| {
            let names = Self::ALL.iter().map(|method| method.name()).collect::<Vec<_>>().join(", ");
            Error::Request(format!("{} is not a method: use one of {names}", quote(name)))
        })
    }
}

/// The words of one length, spelled out. The start is among them, and is not the target.
struct Problem<'a> {
    words: Vec<&'a [Letter]>,
    start: usize,
    target: usize,
}

/// A ladder as indexes into the problem's words, or `None` where there is no ladder.
type Found = Result<Option<Vec<usize>>, Stop>;

impl Problem<'_> {
    fn lay_out(
        solver: &Solver,
        from: &Word,
        to: &Word,
        meter: &mut Meter,
        search: fn(&Problem, &mut Meter) -> Found,
    ) -> Result<Option<Ladder>, Stop> {
        if from == to {
            return Ok(Some(vec![from.clone()]));
        }
        let (list, length) = (solver.list, from.length());
        meter.allocate(list.ids_of_length(length).count() * (length * size_of::<Letter>() + 16))?;
        // By code point, so that the ladder does not depend on the order of the list.
        let mut ids: Vec<WordId> = list.sorted(length..=length);
        let (first, last) = (list.find(from), list.find(to));
        ids.retain(|&id| Some(id) != first && (Some(id) == last || solver.admits(id)));
        let mut letters = list.alphabet.spell(from);
        letters.extend(ids.iter().flat_map(|&id| list.letters(id)));
        let target = 1 + ids.iter().position(|&id| Some(id) == last).expect("the target is listed");
        let problem = Problem { words: letters.chunks(length).collect(), start: 0, target };
        let word = |index: usize| index.checked_sub(1).map_or(from.clone(), |i| list.word(ids[i]));
        Ok(search(&problem, meter)?.map(|path| path.into_iter().map(word).collect()))
    }

    fn length(&self) -> usize {
        self.words[self.start].len()
    }

    fn one_apart(&self, a: usize, b: usize) -> bool {
        self.words[a].iter().zip(self.words[b]).filter(|(a, b)| a != b).count() == 1
    }
}

/// Follows parents from `word` back to the word that is its own parent, and returns the way from
/// there to `word`.
fn trace(parents: &[Option<usize>], word: usize) -> Vec<usize> {
    let back = |&word: &usize| parents[word].filter(|&parent| parent != word);
    let mut path: Vec<usize> = std::iter::successors(Some(word), back).collect();
    path.reverse();
    path
}

/// A few seconds of work, counted so that where a method stops does not depend on the machine.
const MAX_WORK: usize = 3_000_000_000;
const MAX_BYTES: usize = 512 << 20;

/// What a method has used.
#[derive(Default)]
struct Meter {
    visited: u64,
    work: usize,
    bytes: usize,
}

enum Stop {
    Work,
    Memory,
}

impl Meter {
    fn compare(&mut self, pairs: usize, length: usize) -> Result<(), Stop> {
        self.work = self.work.saturating_add(pairs.saturating_mul(length + 2));
        if self.work > MAX_WORK { Err(Stop::Work) } else { Ok(()) }
    }

    /// Hashing a word and finding it takes about as long as ten comparisons.
    fn look_up(&mut self, words: usize, length: usize) -> Result<(), Stop> {
        self.compare(words.saturating_mul(10), length)
    }

    fn allocate(&mut self, bytes: usize) -> Result<(), Stop> {
        self.bytes = self.bytes.saturating_add(bytes);
        if self.bytes > MAX_BYTES { Err(Stop::Memory) } else { Ok(()) }
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Work => write!(f, "{} letter operations", grouped(MAX_WORK)),
            Self::Memory => write!(f, "{} MiB of memory", MAX_BYTES >> 20),
        }
    }
}
