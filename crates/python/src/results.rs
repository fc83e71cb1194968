//! The core's answers as Python's values. The records are the data classes of `_results.py`.

use pyo3::{
    IntoPyObjectExt,
    prelude::*,
    sync::PyOnceLock,
    types::{PyDate, PyDict, PyInt, PyList, PyString, PyType},
};
use wordladder_core::{
    BigUint, Definition, Explanation, Fault, Hint, Puzzle, PuzzleKind, Sounds, Stats, Valid, Word,
    WordList,
    front_end::{CheckRow, Field, Level, Side, Vocabulary},
};

use crate::{by_name::keyword, errors::Keywords};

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
    let (is_chain, own) = (puzzle.kind == PuzzleKind::Chain, PyDict::new(py));
    for (name, field) in puzzle.fields() {
        let value = match (name, field) {
            (_, Field::Json(value)) => {
                own.set_item(
                    name,
                    py.import("json")?.call_method1("loads", (value.to_string(),))?,
                )?;
                continue;
            }
            ("kind", _) => continue,
            ("count", _) => integer(py, &puzzle.count)?,
            ("date", Field::Text(day)) => {
                py.get_type::<PyDate>().call_method1("fromisoformat", (day,))?
            }
            (_, Field::Text(text)) => text.into_bound_py_any(py)?,
            (_, Field::Number(number)) => number.into_bound_py_any(py)?,
            (_, Field::Flag(flag)) => flag.into_bound_py_any(py)?,
            (_, Field::Words(ladder)) => words(py, ladder)?.into_any(),
            (_, Field::Clues(clues)) => clues.into_bound_py_any(py)?,
            (_, Field::Spellings(spellings)) => spellings.into_bound_py_any(py)?,
        };
        fields.set_item(PyString::intern(py, keyword(name)), value)?;
    }
    if !own.is_empty() {
        fields.set_item("extra", own)?;
    }
    if is_chain { class!(py, "Chain") } else { class!(py, "Puzzle") }.call((), Some(&fields))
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

pub fn checked(py: Python<'_>, row: CheckRow) -> Record<'_> {
    let CheckRow { valid, steps, par, fault, at, word, message, steps_left, .. } = row;
    let steps_left = steps_left.flatten();
    class!(py, "Verdict").call1((valid, steps, par, fault, at, word, message, false, steps_left))
}

pub fn explanation(explanation: Explanation, list: &WordList) -> String {
    let near: Vec<&str> = explanation.near.iter().map(Word::as_str).collect();
    let near = (!near.is_empty()).then(|| format!(" Did you mean {}?", near.join(", ")));
    let ways = Keywords.remedies(&explanation.remedies).map(|ways| format!(" You can {ways}."));
    let instead = explanation.instead.map(|ladder| {
        let words: Vec<String> = ladder.iter().map(|word| list.shown(word)).collect();
        format!(" Without that mistake: {}.", words.join(", "))
    });
    [explanation.cause].into_iter().chain(near).chain(ways).chain(instead).collect()
}

/// `whole` is the steps of the whole ladder, where they are known.
pub fn hint(py: Python<'_>, whole: Option<usize>, hint: Hint) -> Record<'_> {
    let (class, none) = (class!(py, "Hint"), || py.None());
    match hint {
        Hint::Step { kind, position, word, is_rare, steps, .. } => {
            class.call1((steps, kind.name(), position + 1, word.as_deref(), is_rare))
        }
        Hint::Letter { rung, position, letter, word, is_rare, .. } => class.call1((
            whole,
            none(),
            position + 1,
            word.as_deref(),
            is_rare,
            0,
            rung + 1,
            letter,
        )),
        Hint::DeadEnd { undo, .. } => class.call1((none(), none(), none(), none(), false, undo)),
        _ => class.call1((0,)),
    }
}

pub fn definition<'py>(py: Python<'py>, word: &Word, meaning: Definition) -> Record<'py> {
    class!(py, "Definition").call1((word.as_str(), meaning.text, meaning.base))
}

pub fn sounds(py: Python<'_>, its: Sounds) -> Record<'_> {
    class!(py, "Sounds").call1((its.spellings, its.sounds, its.breaks_rules))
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
