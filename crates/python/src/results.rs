//! The core's answers as Python's values. The records are the data classes of `_results.py`.

use pyo3::{
    prelude::*,
    sync::PyOnceLock,
    types::{PyDate, PyDict, PyInt, PyList, PyType},
};
use wordladder_core::{
    BigUint, Definition, Explanation, Fault, Hint, Level, Puzzle, PuzzleKind, PuzzleRules, Side,
    Stats, Valid, Vocabulary, Word,
};

use crate::errors::Keywords;

/// The data class of this name, which is imported once.
macro_rules! class {
    ($py:expr, $name:literal) => {{
        static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
        CLASS.import($py, "wordladder._results", $name)?
    }};
}

type Record<'py> = PyResult<Bound<'py, PyAny>>;

#[inline]
pub fn words<'py>(py: Python<'py>, words: &[Word]) -> PyResult<Bound<'py, PyList>> {
    PyList::new(py, words.iter().map(Word::as_str))
}

/// Goes through bytes, since Python limits the decimal digits that it reads.
pub fn integer<'py>(py: Python<'py>, number: &BigUint) -> PyResult<Bound<'py, PyAny>> {
    match u64::try_from(number) {
        Ok(small) => Ok(PyInt::new(py, small).into_any()),
        Err(_) => py.get_type::<PyInt>().call_method1("from_bytes", (number.to_bytes_be(), "big")),
    }
}

/// A list that may be long enough to need Ctrl-C while it is made.
pub fn list_of<'py, T, P: IntoPyObject<'py>>(
    py: Python<'py>,
    items: impl IntoIterator<Item = T>,
    convert: impl Fn(T) -> PyResult<P>,
) -> PyResult<Bound<'py, PyList>> {
    let list = PyList::empty(py);
    for item in items {
        py.check_signals()?;
        list.append(convert(item)?)?;
    }
    Ok(list)
}

pub fn is_puzzle(value: &Bound<PyAny>) -> PyResult<bool> {
    let py = value.py();
    Ok(value.is_instance(class!(py, "Puzzle"))? || value.is_instance(class!(py, "Chain"))?)
}

/// A `Puzzle`, or a `Chain` if it has no par.
pub fn puzzle<'py>(py: Python<'py>, puzzle: &Puzzle) -> Record<'py> {
    let fields = PyDict::new(py);
    let PuzzleRules { moves, language, dictionary, ignore_accents, age, .. } = &puzzle.rules;
    if *moves != Default::default() {
        fields.set_item("moves", moves.to_string())?;
    }
    if *language != Default::default() {
        fields.set_item("language", language.code())?;
    }
    if *dictionary != Default::default() {
        fields.set_item("dictionary", dictionary.name())?;
    }
    if *ignore_accents {
        fields.set_item("ignore_accents", true)?;
    }
    if let Some(age) = age {
        fields.set_item("age", age.years())?;
    }
    if puzzle.coarse {
        fields.set_item("coarse", true)?;
    }
    if let Some(caption) = &puzzle.caption {
        fields.set_item("caption", caption)?;
    }
    if !puzzle.clues.is_empty() {
        fields.set_item("clues", &puzzle.clues)?;
    }
    let (start, end, steps) = (puzzle.from().as_str(), puzzle.to().as_str(), puzzle.steps());
    let ladder = words(py, &puzzle.ladder)?;
    if puzzle.kind == PuzzleKind::Chain {
        return class!(py, "Chain").call((start, end, steps, ladder), Some(&fields));
    }
    let date = |text| py.get_type::<PyDate>().call_method1("fromisoformat", (text,));
    let date = puzzle.date.as_ref().map(date).transpose()?;
    let (count, grade) = (integer(py, &puzzle.count)?, puzzle.difficulty.name());
    let par_over = puzzle.par_over_common.then_some("common");
    class!(py, "Puzzle")
        .call((start, end, steps, ladder, count, grade, date, par_over), Some(&fields))
}

pub fn verdict(py: Python<'_>, verdict: Result<Valid, Fault>, unreadable: bool) -> Record<'_> {
    let class = class!(py, "Verdict");
    match verdict {
        Ok(Valid { steps, par, .. }) => class.call1((true, steps, par)),
        Err(Fault { kind, at, word, message, .. }) => {
            class.call1((false, py.None(), py.None(), kind.name(), at, word, message, unreadable))
        }
    }
}

pub fn explanation(explanation: Explanation) -> String {
    let near: Vec<&str> = explanation.near.iter().map(Word::as_str).collect();
    let near = (!near.is_empty()).then(|| format!(" Did you mean {}?", near.join(", ")));
    let ways = Keywords.remedies(&explanation.remedies).map(|ways| format!(" You can {ways}."));
    [explanation.cause].into_iter().chain(near).chain(ways).collect()
}

pub fn hint(py: Python<'_>, hint: Hint) -> Record<'_> {
    let (class, none) = (class!(py, "Hint"), || py.None());
    match hint {
        Hint::Step { kind, position, word, is_rare, steps, .. } => {
            class.call1((steps, kind.name(), position + 1, word.as_deref(), is_rare))
        }
        Hint::DeadEnd { undo, .. } => class.call1((none(), none(), none(), none(), false, undo)),
        _ => class.call1((0,)),
    }
}

pub fn definition<'py>(py: Python<'py>, word: &Word, meaning: Definition) -> Record<'py> {
    class!(py, "Definition").call1((word.as_str(), meaning.text, meaning.base))
}

pub fn level(py: Python<'_>, level: Level) -> Record<'_> {
    let Level { side, level, words: reached, paths, patterns, coarse, .. } = level;
    let side = if side == Side::From { "from" } else { "to" };
    class!(py, "Level").call1((side, level, words(py, &reached)?, paths, patterns, coarse))
}

pub fn stats(py: Python<'_>, row: Stats) -> Record<'_> {
    class!(py, "Stats").call1((
        row.length,
        row.words,
        row.edges,
        row.components,
        row.largest,
        row.isolated,
        row.diameter,
        words(py, &row.longest)?,
        row.pairs,
    ))
}
