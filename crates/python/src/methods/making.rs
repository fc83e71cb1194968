//! Making puzzles and chains.

use pyo3::{
    exceptions::PyValueError,
    prelude::*,
    types::{PyList, PyMapping},
};
use wordladder_core::{
    ChainRequest, Clues, Error, Note, Puzzle, PuzzleMaker, PuzzleRequest, Rules, Solver, Split,
    Word,
};

use crate::{
    arguments::{self, Day, Joined, Natural, Parsed, Span, Words, text},
    errors::warn,
    files,
    interrupt::Stop,
    lists::List,
    pairs, results,
    rules::{self, Given},
    word_list::WordList,
};

#[pymethods]
impl WordList {
    /// Puzzles whose `steps` is true par, and whose answers have only common words.
    ///
    /// `length` and `steps` take a number, or the least and the greatest as a pair. The same `seed`
    /// gives the same puzzles, and a greater `number` only adds to their end. Where fewer exist
    /// than `number`, a ValueError says how many.
    ///
    /// `start` and `end` fix an end. `ends` has words that each give one, or both with `both_ends`.
    /// `linked` ends belong together, a `theme` gives both from one topic, and `plain_ends` are not
    /// inflected. `clues` gives each word a clue, and `clue_file` is a file or a mapping of your
    /// own. `age` keeps to the words of a child of 7, 9 or 12.
    ///
    /// `unique` asks for exactly one shortest ladder. `difficulty` is "easy", "medium" or "hard",
    /// or a list of them that repeats. `split` is "train" or "test". `start_date` gives each puzzle
    /// a day. With `common`, par is over common words only.
    ///
    /// `exclude` has pairs or puzzles to leave out, and `pairs` has those to use in place of
    /// drawing. Each is an iterable or the path of a file.
    #[pyo3(signature = (
        *, length=None, steps=None, number=None, seed=None, start=None, end=None, ends=None,
        both_ends=false, linked=false, theme=None, plain_ends=false, clues=false, clue_file=None,
        age=None, pairs=None, unique=false, difficulty=None, split=None, exclude=None,
        start_date=None, **rules
    ))]
    fn generate<'py>(
        &self,
        py: Python<'py>,
        length: Option<Span>,
        steps: Option<Span>,
        number: Option<Natural>,
        seed: Option<&Bound<PyAny>>,
        start: Option<Parsed<Word>>,
        end: Option<Parsed<Word>>,
        ends: Option<Words>,
        both_ends: bool,
        linked: bool,
        theme: Option<String>,
        plain_ends: bool,
        clues: bool,
        clue_file: Option<&Bound<PyAny>>,
        age: Option<Natural>,
        pairs: Option<&Bound<PyAny>>,
        unique: bool,
        difficulty: Option<Joined>,
        split: Option<Parsed<Split>>,
        exclude: Option<&Bound<PyAny>>,
        start_date: Option<Day>,
        rules: Option<&Given>,
    ) -> PyResult<Bound<'py, PyList>> {
        let mut request = PuzzleRequest::default().linked(linked).clues(clues);
        (request.lengths, request.steps) = (length.map(|span| span.0), steps.map(|span| span.0));
        (request.number, request.seed) = (positive(number, "number")?, arguments::seed(py, seed)?);
        (request.from, request.to) = (start.map(|word| word.0), end.map(|word| word.0));
        (request.ends, request.both_ends) = (ends.map(|words| words.0), both_ends);
        (request.theme, request.plain_ends, request.unique) = (theme, plain_ends, unique);
        request.own_clues = own_clues(clue_file)?;
        request.grades = difficulty.map(Joined::parse_each).transpose()?.unwrap_or_default();
        request.split = split.map(|side| side.0);
        request.exclude = exclude.map(pairs::all_ends).transpose()?.unwrap_or_default();
        request.start_date = start_date.map(|day| day.0);
        let rows = pairs.map(pairs::rows).transpose()?;
        let recorded = rows.as_deref().unwrap_or_default();
        let setting = self.0.for_age(py, arguments::age(age)?)?.honouring(py, recorded, rules)?;
        make(py, setting, move |solver, stop| {
            let maker = PuzzleMaker::new(solver);
            if let Some(rows) = rows {
                return maker.complete(&rows, &request, stop.work());
            }
            let generator = maker.draw(&request, stop.work())?;
            let notes = generator.advice().to_vec();
            Ok((stop.collect(generator)?, notes))
        })
    }

    /// Ladders to teach with, as a list of Chain. They have exactly `steps` steps, and no par.
    ///
    /// `pattern` has shapes such as "cvc", which every word has in spelling and in sound, and
    /// `letters` has the only letters to use. The words of `through` become rungs: with no
    /// `number`, it makes chains until every usable one is in one. The rest is as for `generate`.
    #[pyo3(signature = (
        *, steps=None, pattern=None, letters=None, through=None, length=None, number=None,
        seed=None, start=None, end=None, linked=false, clues=false, clue_file=None, age=None,
        **rules
    ))]
    fn chain<'py>(
        &self,
        py: Python<'py>,
        steps: Option<Natural>,
        pattern: Option<Joined>,
        letters: Option<Joined>,
        through: Option<Words>,
        length: Option<Span>,
        number: Option<Natural>,
        seed: Option<&Bound<PyAny>>,
        start: Option<Parsed<Word>>,
        end: Option<Parsed<Word>>,
        linked: bool,
        clues: bool,
        clue_file: Option<&Bound<PyAny>>,
        age: Option<Natural>,
        rules: Option<&Given>,
    ) -> PyResult<Bound<'py, PyList>> {
        let mut request = ChainRequest::default().linked(linked).clues(clues);
        (request.lengths, request.steps) = (length.map(|span| span.0), positive(steps, "steps")?);
        (request.number, request.seed) = (positive(number, "number")?, arguments::seed(py, seed)?);
        (request.from, request.to) = (start.map(|word| word.0), end.map(|word| word.0));
        request.patterns.extend(pattern.map(|shapes| shapes.0));
        request.letters = letters.map(|letters| letters.0);
        request.through = through.map(|words| words.0);
        request.own_clues = own_clues(clue_file)?;
        let list = self.0.for_age(py, arguments::age(age)?)?;
        make(py, (list, rules::parse(rules)?), move |solver, stop| {
            PuzzleMaker::new(solver).chains(&request, stop.work())
        })
    }

    /// How many puzzles `generate` can give, up to `number`. It draws none.
    #[pyo3(signature = (*, length, steps, number, clues=false, split=None, **rules))]
    fn _count_puzzles(
        &self,
        py: Python,
        length: Span,
        steps: Span,
        number: Natural,
        clues: bool,
        split: Option<Parsed<Split>>,
        rules: Option<&Given>,
    ) -> PyResult<usize> {
        let request = PuzzleRequest::default().lengths(length.0).steps(steps.0);
        let mut request = request.number(number.0).clues(clues);
        request.split = split.map(|side| side.0);
        self.0.shared.run(py, rules::parse(rules)?, move |solver, stop| {
            match PuzzleMaker::new(solver).draw(&request, stop.work()) {
                Err(Error::TooFewPuzzles { exist, .. }) => Ok(exist),
                run => Ok(run?.len()),
            }
        })
    }
}

fn positive(number: Option<Natural>, name: &str) -> PyResult<Option<usize>> {
    match number {
        Some(Natural(0)) => Err(PyValueError::new_err(format!("`{name}` must be 1 or more"))),
        number => Ok(number.map(|number| number.0)),
    }
}

/// The caller's own clues, from a file or from a mapping of word to clue.
fn own_clues(given: Option<&Bound<PyAny>>) -> PyResult<Option<Clues>> {
    let Some(given) = given else { return Ok(None) };
    let Ok(mapping) = given.cast::<PyMapping>() else {
        let (clues, notes) = files::read(given, None, Clues::read)?;
        return warn(given.py(), notes).map(|()| Some(clues));
    };
    let clue = |item: Bound<PyAny>| {
        let (Parsed::<Word>(word), clue): (_, Bound<PyAny>) = item.extract()?;
        Ok((word, text(&clue)?.extract()?))
    };
    mapping.items()?.into_iter().map(clue).collect::<PyResult<_>>().map(Some)
}

/// Gives the notes of a run as warnings, and returns its puzzles.
fn make<'py>(
    py: Python<'py>,
    (list, rules): (List, Rules),
    job: impl FnOnce(&Solver, &Stop) -> Result<(Vec<Puzzle>, Vec<Note>), Error> + Send + 'static,
) -> PyResult<Bound<'py, PyList>> {
    let (puzzles, notes) = list.shared.run(py, rules, job)?;
    warn(py, notes)?;
    results::list_of(py, puzzles, |puzzle| results::puzzle(py, &puzzle))
}
