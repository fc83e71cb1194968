//! The core's answers as Python's values. The records are the data classes of `_results.py`.

use pyo3::{
    prelude::*,
    sync::PyOnceLock,
    types::{PyInt, PyList, PyType},
};
use wordladder_core::{BigUint, Fault, Puzzle, Stats, Valid, Word};

const RECORDS: &str = "wordladder._results";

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

pub fn puzzle_class(py: Python<'_>) -> PyResult<&Bound<'_, PyType>> {
    static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    CLASS.import(py, RECORDS, "Puzzle")
}

pub fn puzzle<'py>(py: Python<'py>, puzzle: &Puzzle) -> PyResult<Bound<'py, PyAny>> {
    let date =
        |text| py.import("datetime")?.getattr("date")?.call_method1("fromisoformat", (text,));
    puzzle_class(py)?.call1((
        puzzle.from().as_str(),
        puzzle.to().as_str(),
        puzzle.steps(),
        words(py, &puzzle.ladder)?,
        integer(py, &puzzle.count)?,
        puzzle.difficulty.name(),
        puzzle.date.as_ref().map(date).transpose()?,
        puzzle.par_over_common.then_some("common"),
    ))
}

pub fn verdict(py: Python<'_>, verdict: Result<Valid, Fault>) -> PyResult<Bound<'_, PyAny>> {
    static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    let class = CLASS.import(py, RECORDS, "Verdict")?;
    match verdict {
        Ok(Valid { steps, par, .. }) => class.call1((true, steps, par)),
        Err(Fault { kind, at, word, message, .. }) => {
            class.call1((false, py.None(), py.None(), kind.name(), at, word, message))
        }
    }
}

pub fn stats(py: Python<'_>, row: Stats) -> PyResult<Bound<'_, PyAny>> {
    static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    CLASS.import(py, RECORDS, "Stats")?.call1((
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
