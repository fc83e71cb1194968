//! What only `generate` takes, and the drawing of its puzzles.

use std::sync::Arc;

use pyo3::{
    exceptions::{PyOverflowError, PyValueError},
    prelude::*,
    types::{PyDate, PyDateTime, PyList},
};
use wordladder_core::{ChosenPair, PuzzleRequest, Rules, Solver, Word, WordList};

use crate::{
    arguments::{Parsed, items, pair, text},
    errors::warn,
    interrupt::interruptible,
    results,
};

/// A `datetime.date`, or its text. The core judges the text.
pub struct Day(pub String);

impl FromPyObject<'_, '_> for Day {
    type Error = PyErr;

    fn extract(value: Borrowed<PyAny>) -> PyResult<Self> {
        Ok(Self(if value.is_instance_of::<PyDateTime>() {
            value.call_method0("date")?.str()?.extract()?
        } else if value.is_instance_of::<PyDate>() {
            value.str()?.extract()?
        } else {
            text(&value)?.extract()?
        }))
    }
}

pub struct Seed(pub u64);

impl Seed {
    /// From the system, so that forked children differ and `random`'s state is left alone.
    pub fn random(py: Python) -> PyResult<Self> {
        let bytes = py.import("os")?.call_method1("urandom", (8,))?;
        Ok(Self(u64::from_le_bytes(bytes.extract()?)))
    }
}

impl FromPyObject<'_, '_> for Seed {
    type Error = PyErr;

    fn extract(value: Borrowed<PyAny>) -> PyResult<Self> {
        value.extract().map(Self).map_err(|error: PyErr| {
            match error.is_instance_of::<PyOverflowError>(value.py()) {
                true => PyValueError::new_err("a seed is a number from 0 to 2**64 - 1"),
                false => error,
            }
        })
    }
}

/// An iterable of pairs of words, or of earlier puzzles.
pub struct Pairs(pub Vec<ChosenPair>);

impl FromPyObject<'_, '_> for Pairs {
    type Error = PyErr;

    fn extract(value: Borrowed<PyAny>) -> PyResult<Self> {
        let pairs = items(&value, "a list of pairs or puzzles")?.map(|item| chosen_pair(&item?));
        pairs.collect::<PyResult<_>>().map(Self)
    }
}

fn chosen_pair(item: &Bound<PyAny>) -> PyResult<ChosenPair> {
    let (ends, date) = if item.is_instance(results::puzzle_class(item.py())?)? {
        let date: Option<Day> = item.getattr("date")?.extract()?;
        ([item.getattr("start")?, item.getattr("end")?], date)
    } else {
        (pair(item)?, None)
    };
    let [start, end] = ends.map(|end| end.extract::<Parsed<Word>>());
    let mut chosen = ChosenPair::new([start?.0, end?.0]);
    chosen.date = date.map(|day| day.0);
    Ok(chosen)
}

pub fn puzzles<'py>(
    py: Python<'py>,
    list: Arc<WordList>,
    rules: Rules,
    request: PuzzleRequest,
    pairs: Option<Pairs>,
) -> PyResult<Bound<'py, PyList>> {
    if request.number == Some(0) {
        return Err(PyValueError::new_err("`number` must be 1 or more"));
    }
    let (puzzles, notes) = interruptible(py, move |stop| {
        let solver = Solver::new(&list, &rules);
        if let Some(Pairs(pairs)) = pairs {
            return solver.puzzles_from(&pairs, &request, stop.work());
        }
        let generator = solver.generate(&request, stop.work())?;
        let notes = generator.notes().to_vec();
        Ok((stop.collect(generator)?, notes))
    })?;
    warn(py, &notes)?;
    results::list_of(py, puzzles, |puzzle| results::puzzle(py, &puzzle))
}
