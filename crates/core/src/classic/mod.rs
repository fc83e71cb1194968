//! The five textbook methods, for study and comparison. Each finds some shortest ladder by
//! `change` moves. In their costs, N is the number of words, L their length and A the alphabet.

mod bidirectional;
mod buckets;
mod matrix;
mod meter;
mod paths;
mod problem;
mod recorder;
mod scan;

use std::{fmt, str::FromStr};

use meter::{Meter, Observer};
use problem::{Candidates, Found, Problem, way_to};
use recorder::Recorder;

use crate::{
    Error, Ladder, Moves, Note, Reason, Remedy, Setting, Solver, Trace, Word, word::Letter,
    wording::quote,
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
    /// Its letter operations, which are the same on any machine. Comparing two words of L letters
    /// takes L of them, and so does hashing one. The tuned search packs each word once, for L, and
    /// then tries a spelling in one operation.
    pub operations: u64,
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
        match self {
            Self::Auto => solver.run_tuned(from, to, None),
            _ => self.run_classic(solver, from, to, |(), _, _| {}),
        }
    }

    /// As [`Self::run`], and records each level of the search. A method that stops at its limit
    /// has the levels up to there.
    ///
    /// ```
    /// # use wordladder_core::{Method, Rules, Solver, Word, WordList};
    /// let words = ["hot", "dot", "dog", "lot", "log", "cog"].map(|word| word.parse::<Word>().unwrap());
    /// let list: WordList = words.iter().collect();
    /// let solver = Solver::new(&list, &Rules::default());
    /// let (run, trace) = Method::Scan.trace(&solver, &"hit".parse()?, &"cog".parse()?);
    /// assert_eq!(trace.levels[1].words, ["dot".parse()?, "lot".parse()?]);
    /// assert_eq!(run.operations, 51);
    /// # Ok::<(), wordladder_core::Error>(())
    /// ```
    pub fn trace(self, solver: &Solver, from: &Word, to: &Word) -> (Run, Trace) {
        let mut trace = Trace::default();
        let run = match self {
            Self::Auto => solver.run_tuned(from, to, Some(&mut trace)),
            _ => self.run_classic(solver, from, to, |recorder: Recorder, candidates, found| {
                let ran_dry = matches!(found, Ok(None));
                trace = recorder.finish(solver.list, |index| candidates.word(index), ran_dry);
            }),
        };
        if let (Self::Auto | Self::Bidirectional, Ok(Ok(ladder))) = (self, &run.outcome) {
            trace.note_meeting(&ladder[0], &ladder[ladder.len() - 1]);
        }
        (run, trace)
    }

    /// If it comes to a search, `report` gets the observer afterwards.
    fn run_classic<O: Observer + Default>(
        self,
        solver: &Solver,
        from: &Word,
        to: &Word,
        report: impl FnOnce(O, &Candidates, &Found),
    ) -> Run {
        let unsearched = |outcome| Run { outcome, visited: 0, operations: 0 };
        if solver.moves != Moves::CHANGE {
            let refusal = Note::new(format!("the method {self} only changes letters"))
                .remedies([Setting::Moves, Setting::Method].map(Remedy::dropping));
            return unsearched(Err(refusal.into()));
        }
        let [from, to] = [from, to].map(|word| solver.list.spelling(word));
        let candidates = match solver.target([from.length(), to.length()], solver.list.find(&to)) {
            Err(reason) => return unsearched(Ok(Err(reason))),
            Ok(_) if from == to => return unsearched(Ok(Ok(vec![from.into_owned()]))),
            Ok(target) => Candidates::new(solver, &from, target),
        };
        let search = match self {
            Self::Scan => scan::search,
            Self::Matrix => matrix::search,
            Self::Paths => paths::search,
            Self::Buckets => buckets::search,
            Self::Bidirectional => bidirectional::search,
            Self::Auto => unreachable!("the tuned search is not a classic one"),
        };
        let mut meter = Meter::<O>::default();
        let found = candidates.solve(&mut meter, search);
        report(meter.observer, &candidates, &found);
        let outcome = match found {
            Ok(Some(path)) => {
                Ok(Ok(path.into_iter().map(|index| candidates.word(index)).collect()))
            }
            Ok(None) => Ok(Err(Reason::NotConnected)),
            Err(stop) => Err(Error::Limit(format!(
                "{self} stopped at its limit of {stop}; the method auto will do it"
            ))),
        };
        Run { outcome, visited: meter.visited, operations: meter.operations }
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
            Error::refused(format!("{} is not a method: use one of {names}", quote(name)))
        })
    }
}
