//! Pairs and puzzles as callers give them: two words, a mapping, a record, or a file of them.

use pyo3::{
    exceptions::PyValueError,
    prelude::*,
    types::{PyList, PyMapping, PyString, PyTuple},
};
use wordladder_core::{Puzzle, Word};

use crate::{
    arguments::{Parsed, items, iterator},
    errors::warn,
    files, results,
};

/// The rows of an iterable or of a file, with all that they record.
pub fn rows(pairs: &Bound<PyAny>) -> PyResult<Vec<Puzzle>> {
    if files::is_path(pairs)? {
        let (rows, notes) = files::read(pairs, None, Puzzle::read_all)?;
        return warn(pairs.py(), notes).map(|()| rows);
    }
    let row = |item: PyResult<Bound<PyAny>>| {
        let item = item?;
        record(&item)?.map_or_else(|| words(&item).map(Puzzle::pair), Ok)
    };
    items(pairs, "a list of pairs or puzzles")?.map(row).collect()
}

fn words(item: &Bound<PyAny>) -> PyResult<[Word; 2]> {
    let [start, end] = ends(item)?.map(|end| end.extract::<Parsed<Word>>());
    Ok([start?.0, end?.0])
}

/// The two ends of one pair, which may still not be words.
#[inline]
pub fn ends<'py>(item: &Bound<'py, PyAny>) -> PyResult<[Bound<'py, PyAny>; 2]> {
    if let Ok(tuple) = item.cast::<PyTuple>()
        && tuple.len() == 2
    {
        return Ok([tuple.get_item(0)?, tuple.get_item(1)?]);
    }
    if !item.is_instance_of::<PyList>() {
        if results::is_puzzle(item)? {
            return Ok([item.getattr("start")?, item.getattr("end")?]);
        } else if let Some(row) = record(item)? {
            return Ok(row.ends().map(|word| PyString::new(item.py(), &word).into_any()));
        }
    }
    let items: Vec<_> = iterator(item, "a pair of words")?.take(3).collect::<PyResult<_>>()?;
    items.try_into().map_err(|items: Vec<_>| {
        let found = ["none", "one", "two", "more"][items.len()];
        PyValueError::new_err(format!("a pair has two words, and this has {found}"))
    })
}

/// Reads a mapping, a `Puzzle` or a `Chain` as a row of a JSON file is read.
fn record(item: &Bound<PyAny>) -> PyResult<Option<Puzzle>> {
    if item.cast::<PyMapping>().is_err() && !results::is_puzzle(item)? {
        return Ok(None);
    }
    let json = item.py().import("wordladder._rows")?.call_method1("puzzle_json", (item,))?;
    // Through a value, since a position in text that the caller never saw would mislead.
    let row = serde_json::from_str(json.extract()?).and_then(serde_json::from_value);
    row.map(Some).map_err(|error| PyValueError::new_err(error.to_string()))
}
