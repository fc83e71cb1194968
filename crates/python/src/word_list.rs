//! The class `WordList`: its signatures and docstrings. `_native.pyi` has its types.

// Keyword arguments are Python's way to take options.
#![expect(clippy::too_many_arguments)]

use std::sync::Arc;

use pyo3::{
    prelude::*,
    sync::PyOnceLock,
    types::{PyDict, PyIterator, PyList, PyString, PyTuple, PyType},
};
use wordladder_core::{
    self as core, ALL_LENGTHS, Difficulty, Ladders, ListFormat, ListOptions, Method, Moves,
    PuzzleRequest, Reason, Rules, Score, Solver, Word, wording::counted,
};

use crate::{
    arguments::{MoveNames, Natural, Parsed, Span, Words, lengths, rules},
    errors::exception,
    generate::{self, Day, Pairs, Seed},
    interrupt::{interruptible, released_unless},
    ladders::LadderIterator,
    load::{self, Column},
    question::{Question, route},
    results,
    shared::SharedList,
    steps,
};

/// Up to this size a search by `change` takes microseconds, or milliseconds if it builds an index.
const BRIEF_LIST_WORDS: usize = 1_000_000;

/// An answer of up to this size is read in about a millisecond.
const BRIEF_ANSWER_BYTES: usize = 64 << 10;

static ENGLISH: PyOnceLock<Py<WordList>> = PyOnceLock::new();

/// A set of words, and the questions that can be asked of it.
///
/// `words` is any iterable of strings, in any case. Entries that are not words are skipped, with a
/// warning. A list never changes, can be shared between threads, and pickles.
///
/// Most methods take three rules. `moves` is any of "change" (the default), "resize" and
/// "anagram", with commas or in a list. `avoid` has words to keep ladders off. With `common`,
/// ladders pass through common words only.
#[pyclass(frozen, module = "wordladder")]
pub struct WordList {
    list: SharedList,
    len: usize,
}

impl From<core::WordList> for WordList {
    fn from(list: core::WordList) -> Self {
        Self { len: list.len(), list: SharedList::new(list) }
    }
}

#[pymethods]
impl WordList {
    #[new]
    fn new(words: &Bound<PyAny>) -> PyResult<Self> {
        Ok(Arc::unwrap_or_clone(Self::list_from(words)?).into())
    }

    /// The built-in English list. Every call returns the same object.
    #[classmethod]
    fn english<'py>(class: &Bound<'py, PyType>) -> PyResult<&'py Bound<'py, Self>> {
        let py = class.py();
        // Made outside the cell, so that a fork never finds the cell locked.
        if ENGLISH.get(py).is_none() {
            let english = Py::new(py, Self::from(core::WordList::english(ALL_LENGTHS)))?;
            let _ = ENGLISH.set(py, english);
        }
        Ok(ENGLISH.get(py).expect("it was just set").bind(py))
    }

    /// Read a list from a file: lines, running words, a table, JSON or Hunspell, gzipped or not.
    ///
    /// The form is told from the file's start, unless `list_format` is "lines", "words" or "table".
    /// `column` is a table's heading, or its number from 1. `skip_capitalized` drops "Paris" and
    /// keeps "HOT".
    #[classmethod]
    #[pyo3(signature = (
        path, *, encoding=None, list_format=None, column=None, skip_capitalized=false
    ))]
    fn load(
        _class: &Bound<PyType>,
        path: &Bound<PyAny>,
        encoding: Option<&str>,
        list_format: Option<Parsed<ListFormat>>,
        column: Option<Column>,
        skip_capitalized: bool,
    ) -> PyResult<Self> {
        let mut options = ListOptions::default();
        options.format = list_format.map(|format| format.0);
        options.column = column.map(|column| column.0);
        options.skip_capitalized = skip_capitalized;
        load::from_file(path, encoding, &options).map(Self::from)
    }

    /// A new list, with these changes in this order.
    ///
    /// `add` puts words in, `common_words` says which words are common, and `top` keeps only so
    /// many of the most familiar ones common. The first two take a WordList or any iterable.
    #[pyo3(signature = (*, add=None, common_words=None, top=None))]
    fn customized(
        &self,
        py: Python,
        add: Option<&Bound<PyAny>>,
        common_words: Option<&Bound<PyAny>>,
        top: Option<Natural>,
    ) -> PyResult<Self> {
        let added = add.map(Self::list_from).transpose()?;
        let common = common_words.map(Self::list_from).transpose()?;
        let original = self.lend(py);
        let list = py.detach(|| {
            let mut list = core::WordList::clone(&original);
            if let Some(added) = added {
                list = list.merged(&added);
            }
            if let Some(common) = common {
                list = list.with_common_words(&common);
            }
            match top {
                Some(Natural(count)) => list.with_top(count),
                None => Ok(list),
            }
        });
        list.map(Self::from).map_err(exception)
    }

    /// The words by code point: all, or those of a `length`, or the `common` ones.
    #[pyo3(signature = (*, length=None, common=false))]
    fn words<'py>(
        &self,
        py: Python<'py>,
        length: Option<Span>,
        common: bool,
    ) -> PyResult<Bound<'py, PyList>> {
        let list = self.lend(py);
        let words = interruptible(py, move |stop| {
            let words = list.words(lengths(length)).filter(|&(_, is_common)| is_common || !common);
            stop.collect(words.map(|(word, _)| word))
        })?;
        results::words(py, &words)
    }

    /// The best of the shortest ladders, as a list of words, or None if there is no ladder.
    ///
    /// The best has the most familiar words. `start` need not be in the list. `via` is a word to
    /// pass through, and `steps` an exact number of steps; a search for one may raise LimitError.
    /// `method` names a textbook method, which takes neither these nor `moves`: "scan", "matrix",
    /// "paths", "buckets" or "bidirectional".
    #[pyo3(signature = (
        start, end, *, via=None, steps=None, method=None, moves=None, avoid=None, common=false
    ))]
    fn solve<'py>(
        &self,
        py: Python<'py>,
        start: Parsed<Word>,
        end: Parsed<Word>,
        via: Option<Parsed<Word>>,
        steps: Option<Natural>,
        method: Option<Parsed<Method>>,
        moves: Option<MoveNames>,
        avoid: Option<Words>,
        common: bool,
    ) -> PyResult<Option<Bound<'py, PyList>>> {
        let (rules, route) = (rules(moves, avoid, common), route(via, steps));
        let question = Question { start: start.0, end: end.0, rules, route };
        let answer = question.answer(py, self, method.map_or(Method::Auto, |method| method.0))?;
        answer.ok().map(|ladder| results::words(py, &ladder)).transpose()
    }

    /// Why `solve` finds no ladder, or None if it finds one.
    ///
    /// The first that applies of "different-lengths", "target-not-in-list", "target-avoided",
    /// "not-connected", "no-way-via" and "no-such-length".
    #[pyo3(signature = (start, end, *, via=None, steps=None, moves=None, avoid=None, common=false))]
    fn reason(
        &self,
        py: Python,
        start: Parsed<Word>,
        end: Parsed<Word>,
        via: Option<Parsed<Word>>,
        steps: Option<Natural>,
        moves: Option<MoveNames>,
        avoid: Option<Words>,
        common: bool,
    ) -> PyResult<Option<&'static str>> {
        let (rules, route) = (rules(moves, avoid, common), route(via, steps));
        let question = Question { start: start.0, end: end.0, rules, route };
        Ok(question.answer(py, self, Method::Auto)?.err().map(Reason::name))
    }

    /// How many shortest ladders there are, found without listing them.
    #[pyo3(signature = (start, end, *, moves=None, avoid=None, common=false))]
    fn count<'py>(
        &self,
        py: Python<'py>,
        start: Parsed<Word>,
        end: Parsed<Word>,
        moves: Option<MoveNames>,
        avoid: Option<Words>,
        common: bool,
    ) -> PyResult<Bound<'py, PyAny>> {
        let count = self.ask(py, &rules(moves, avoid, common), |solver| {
            solver.shortest(&start.0, &end.0).map(|ladders| ladders.count())
        });
        results::integer(py, &count.unwrap_or_default())
    }

    /// A lazy iterator over all the shortest ladders, the best first.
    #[pyo3(signature = (start, end, *, moves=None, avoid=None, common=false))]
    fn ladders(
        &self,
        py: Python,
        start: Parsed<Word>,
        end: Parsed<Word>,
        moves: Option<MoveNames>,
        avoid: Option<Words>,
        common: bool,
    ) -> LadderIterator {
        let rules = rules(moves, avoid, common);
        let ladders = self.ask(py, &rules, |solver| solver.shortest(&start.0, &end.0));
        LadderIterator(ladders.ok().map(Ladders::into_iter))
    }

    /// For each pair of words, the steps of a shortest ladder, or None if there is no ladder.
    ///
    /// For many pairs it is far faster than `solve`, and uses every core.
    #[pyo3(signature = (pairs, *, moves=None, avoid=None, common=false))]
    fn steps(
        &self,
        pairs: &Bound<PyAny>,
        moves: Option<MoveNames>,
        avoid: Option<Words>,
        common: bool,
    ) -> PyResult<Vec<Option<usize>>> {
        steps::of_pairs(self, rules(moves, avoid, common), pairs)
    }

    /// Every other word that `word` leads to, with its steps, the nearest first.
    ///
    /// `max_steps=1` gives its neighbours.
    #[pyo3(signature = (word, *, max_steps=None, moves=None, avoid=None, common=false))]
    fn reach<'py>(
        &self,
        py: Python<'py>,
        word: Parsed<Word>,
        max_steps: Option<Natural>,
        moves: Option<MoveNames>,
        avoid: Option<Words>,
        common: bool,
    ) -> PyResult<Bound<'py, PyDict>> {
        let reached = self.ask(py, &rules(moves, avoid, common), |solver| {
            solver.reach(&word.0, max_steps.map(|steps| steps.0))
        });
        let steps_to = PyDict::new(py);
        reached.iter().try_for_each(|(word, steps)| steps_to.set_item(word.as_str(), steps))?;
        Ok(steps_to)
    }

    /// Judge a list of words as a ladder. The Verdict is true if the ladder is legal.
    ///
    /// `start` and `end` name the ends that are required.
    #[pyo3(signature = (ladder, *, start=None, end=None, moves=None, avoid=None, common=false))]
    fn check<'py>(
        &self,
        py: Python<'py>,
        ladder: Words,
        start: Option<Parsed<Word>>,
        end: Option<Parsed<Word>>,
        moves: Option<MoveNames>,
        avoid: Option<Words>,
        common: bool,
    ) -> PyResult<Bound<'py, PyAny>> {
        let [start, end] = [start, end].map(|word| word.map(|word| word.0));
        let verdict = self.ask(py, &rules(moves, avoid, common), |solver| {
            solver.check(&ladder.0, start.as_ref(), end.as_ref())
        });
        results::verdict(py, verdict)
    }

    /// Score a written answer: par divided by its steps, or 0.0 if it is not a legal ladder from
    /// `start` to `end`.
    ///
    /// It reads the last <answer> block, or else the whole text, as one ladder. Commas, arrows,
    /// lines, numbering and case do not matter. No text raises an exception, and None scores 0.0.
    /// `judge` gives the fault.
    #[pyo3(signature = (start, end, answer, *, moves=None, avoid=None, common=false))]
    fn score(
        &self,
        py: Python,
        start: Parsed<Word>,
        end: Parsed<Word>,
        answer: Option<&Bound<PyString>>,
        moves: Option<MoveNames>,
        avoid: Option<Words>,
        common: bool,
    ) -> f64 {
        self.scored(py, [start.0, end.0], answer, &rules(moves, avoid, common)).reward
    }

    /// Read a written answer as `score` does, and give the Verdict behind its score.
    #[pyo3(signature = (start, end, answer, *, moves=None, avoid=None, common=false))]
    fn judge<'py>(
        &self,
        py: Python<'py>,
        start: Parsed<Word>,
        end: Parsed<Word>,
        answer: Option<&Bound<PyString>>,
        moves: Option<MoveNames>,
        avoid: Option<Words>,
        common: bool,
    ) -> PyResult<Bound<'py, PyAny>> {
        let score = self.scored(py, [start.0, end.0], answer, &rules(moves, avoid, common));
        results::verdict(py, score.verdict)
    }

    /// Puzzles whose `steps` is true par, and whose answers have only common words.
    ///
    /// `length` and `steps` take a number, or the least and the greatest as a pair. The same `seed`
    /// gives the same puzzles, and a greater `number` only adds to their end. Where fewer exist
    /// than `number`, a ValueError says how many.
    ///
    /// `start` and `end` fix an end, and `ends` has words that each give one. `unique` asks for
    /// exactly one shortest ladder, and `difficulty` for "easy", "medium" or "hard". `exclude` has
    /// pairs or puzzles to leave out. `pairs` has pairs or puzzles to use in place of drawing.
    /// `start_date` gives each puzzle a day. With `common`, par is over common words only.
    #[pyo3(signature = (
        *, length=None, steps=None, number=None, seed=None, start=None, end=None, ends=None,
        pairs=None, unique=false, difficulty=None, exclude=None, start_date=None,
        moves=None, avoid=None, common=false
    ))]
    fn generate<'py>(
        &self,
        py: Python<'py>,
        length: Option<Span>,
        steps: Option<Span>,
        number: Option<Natural>,
        seed: Option<Seed>,
        start: Option<Parsed<Word>>,
        end: Option<Parsed<Word>>,
        ends: Option<Words>,
        pairs: Option<Pairs>,
        unique: bool,
        difficulty: Option<Parsed<Difficulty>>,
        exclude: Option<Pairs>,
        start_date: Option<Day>,
        moves: Option<MoveNames>,
        avoid: Option<Words>,
        common: bool,
    ) -> PyResult<Bound<'py, PyList>> {
        let mut request = PuzzleRequest::default();
        request.lengths = length.map(|span| span.0);
        request.steps = steps.map(|span| span.0);
        request.number = number.map(|number| number.0);
        request.seed = seed.map_or_else(|| Seed::random(py), Ok)?.0;
        request.from = start.map(|word| word.0);
        request.to = end.map(|word| word.0);
        request.ends = ends.map(|words| words.0);
        request.unique = unique;
        request.difficulty = difficulty.map(|grade| grade.0);
        request.exclude = exclude.into_iter().flat_map(|all| all.0).map(|pair| pair.ends).collect();
        request.start_date = start_date.map(|day| day.0);
        generate::puzzles(py, self.lend(py), rules(moves, avoid, common), request, pairs)
    }

    /// The figures of the word graph: a Stats for each length, or one in all with "resize".
    ///
    /// `distances` also counts the pairs of words by their steps, which takes longer.
    #[pyo3(signature = (*, length=None, distances=false, moves=None, avoid=None, common=false))]
    fn stats<'py>(
        &self,
        py: Python<'py>,
        length: Option<Span>,
        distances: bool,
        moves: Option<MoveNames>,
        avoid: Option<Words>,
        common: bool,
    ) -> PyResult<Bound<'py, PyList>> {
        let (list, rules) = (self.lend(py), rules(moves, avoid, common));
        let lengths = lengths(length);
        let rows = interruptible(py, move |stop| {
            list.restricted(&rules).stats(lengths, rules.moves, distances, stop.work())
        })?;
        results::list_of(py, rows, |row| results::stats(py, row))
    }

    /// Each pair of words that are one move apart, once, in a list that networkx.Graph takes.
    ///
    /// A word with no neighbour is in no pair: add `words()` to the graph as its nodes.
    #[pyo3(signature = (*, length=None, moves=None, avoid=None, common=false))]
    fn edges<'py>(
        &self,
        py: Python<'py>,
        length: Option<Span>,
        moves: Option<MoveNames>,
        avoid: Option<Words>,
        common: bool,
    ) -> PyResult<Bound<'py, PyList>> {
        let (list, rules) = (self.lend(py), rules(moves, avoid, common));
        let lengths = lengths(length);
        let edges = interruptible(py, move |stop| {
            stop.collect(list.restricted(&rules).edges(lengths, rules.moves, stop.work())?)
        })?;
        results::list_of(py, edges, |(a, b)| (a.as_str(), b.as_str()).into_pyobject(py))
    }

    fn __len__(&self) -> usize {
        self.len
    }

    fn __contains__(&self, word: &Bound<PyAny>) -> bool {
        word.extract().is_ok_and(|Parsed(parsed)| self.lend(word.py()).contains(&parsed))
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        self.words(py, None, false)?.try_iter()
    }

    fn __repr__(&self) -> String {
        format!("<WordList of {}>", counted(self.len, "word"))
    }

    /// The built-in list goes by name, so that sending it to a worker costs nothing.
    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyTuple>> {
        let (py, class) = (this.py(), this.get_type());
        if ENGLISH.get(py).is_some_and(|english| english.is(this)) {
            return (class.getattr("english")?, PyTuple::empty(py)).into_pyobject(py);
        }
        let list = this.get().lend(py);
        (class.getattr("_restore")?, (py.detach(|| list.snapshot()),)).into_pyobject(py)
    }

    /// Stored pickles call this by name, so it can never be renamed.
    #[classmethod]
    fn _restore(class: &Bound<PyType>, snapshot: &str) -> PyResult<Self> {
        class.py().detach(|| core::WordList::restore(snapshot)).map(Self::from).map_err(exception)
    }
}

impl WordList {
    #[inline]
    pub fn lend(&self, py: Python) -> Arc<core::WordList> {
        self.list.lend(py)
    }

    #[inline]
    pub fn searches_briefly(&self, rules: &Rules) -> bool {
        self.len <= BRIEF_LIST_WORDS && rules.moves == Moves::CHANGE
    }

    /// A `WordList` keeps its familiarity, which its words alone would lose.
    fn list_from(words: &Bound<PyAny>) -> PyResult<Arc<core::WordList>> {
        match words.cast::<Self>() {
            Ok(list) => Ok(list.get().lend(words.py())),
            Err(_) => load::from_iterable(words).map(Arc::new),
        }
    }

    /// Asks a question that takes one search.
    #[inline]
    pub fn ask<T: Send>(
        &self,
        py: Python,
        rules: &Rules,
        ask: impl FnOnce(Solver) -> T + Send,
    ) -> T {
        let list = self.lend(py);
        released_unless(py, self.searches_briefly(rules), || ask(Solver::new(&list, rules)))
    }

    fn scored(
        &self,
        py: Python,
        [start, end]: [Word; 2],
        answer: Option<&Bound<PyString>>,
        rules: &Rules,
    ) -> Score {
        // Lossy, since a model's output may hold half of a surrogate pair.
        let text = answer.map(|answer| answer.to_string_lossy()).unwrap_or_default();
        let is_brief = self.searches_briefly(rules) && text.len() <= BRIEF_ANSWER_BYTES;
        let list = self.lend(py);
        released_unless(py, is_brief, || Solver::new(&list, rules).score(&start, &end, &text))
    }
}
