//! Python's values as the core's, with the exceptions that Python users expect.

use std::{ops::RangeInclusive, str::FromStr};

use pyo3::{
    exceptions::{PyTypeError, PyValueError},
    prelude::*,
    types::{PyByteArray, PyBytes, PyIterator, PyList, PyRange, PyRangeMethods, PyString, PyTuple},
};
use wordladder_core::{ALL_LENGTHS, Error, Lengths, Moves, Rules, Word};

use crate::errors::exception;

/// A string that the core parses: a word, or the name of a method, a difficulty or a list format.
pub struct Parsed<T>(pub T);

impl<T: FromStr<Err = Error>> FromPyObject<'_, '_> for Parsed<T> {
    type Error = PyErr;

    #[inline]
    fn extract(value: Borrowed<PyAny>) -> PyResult<Self> {
        text(&value)?.to_str()?.parse().map(Self).map_err(exception)
    }
}

/// A whole number from 0. PyO3's own conversion calls a negative one an overflow.
#[derive(Clone, Copy)]
pub struct Natural(pub usize);

impl FromPyObject<'_, '_> for Natural {
    type Error = PyErr;

    fn extract(value: Borrowed<PyAny>) -> PyResult<Self> {
        let number: i64 = value.extract()?;
        let negative = |_| PyValueError::new_err(format!("expected 0 or more, not {number}"));
        number.try_into().map(Self).map_err(negative)
    }
}

/// A number, the least and the greatest as a pair, or a `range`.
pub struct Span(pub RangeInclusive<usize>);

impl FromPyObject<'_, '_> for Span {
    type Error = PyErr;

    fn extract(value: Borrowed<PyAny>) -> PyResult<Self> {
        let bounds = if let Ok(range) = value.cast::<PyRange>() {
            let bounds = [range.start()?, range.stop()?.saturating_sub(1)].map(usize::try_from);
            bounds[0].ok().zip(bounds[1].ok()).filter(|_| range.step().is_ok_and(|step| step == 1))
        } else if value.is_instance_of::<PyTuple>() || value.is_instance_of::<PyList>() {
            match value.extract::<Vec<Natural>>()?[..] {
                [least, greatest] => Some((least.0, greatest.0)),
                _ => None,
            }
        } else {
            let Natural(number) = value.extract()?;
            Some((number, number))
        };
        match bounds {
            Some((least, greatest)) if 1 <= least && least <= greatest => {
                Ok(Self(least..=greatest))
            }
            _ => Err(PyValueError::new_err(format!(
                "expected a number from 1, or the least and the greatest as in (4, 6), not {}",
                value.repr()?
            ))),
        }
    }
}

pub fn lengths(length: Option<Span>) -> Lengths {
    length.map_or(ALL_LENGTHS, |span| span.0)
}

/// Any iterable of words.
pub struct Words(pub Vec<Word>);

impl FromPyObject<'_, '_> for Words {
    type Error = PyErr;

    fn extract(value: Borrowed<PyAny>) -> PyResult<Self> {
        let word = |item: PyResult<Bound<PyAny>>| Ok(item?.extract::<Parsed<Word>>()?.0);
        items(&value, "a list of words")?.map(word).collect::<PyResult<_>>().map(Self)
    }
}

/// The names of moves, in one string with commas or in an iterable.
pub struct MoveNames(Moves);

impl FromPyObject<'_, '_> for MoveNames {
    type Error = PyErr;

    fn extract(value: Borrowed<PyAny>) -> PyResult<Self> {
        let names = match value.is_instance_of::<PyString>() {
            true => value.to_owned(),
            false => PyString::new(value.py(), ",").call_method1("join", (value,))?,
        };
        Ok(Self(names.extract::<Parsed<Moves>>()?.0))
    }
}

#[inline]
pub fn rules(moves: Option<MoveNames>, avoid: Option<Words>, common: bool) -> Rules {
    let mut rules = Rules::default();
    rules.moves = moves.map(|names| names.0).unwrap_or_default();
    rules.avoid = avoid.map(|words| words.0).unwrap_or_default();
    rules.common = common;
    rules
}

#[inline]
pub fn text<'a, 'py>(value: &'a Bound<'py, PyAny>) -> PyResult<&'a Bound<'py, PyString>> {
    value.cast().map_err(|_| wrong_type("a str", value))
}

/// Iterates over anything but a string, whose letters would pass for words. It heeds Ctrl-C, which
/// an iterator that is written in C does not.
pub fn items<'py>(
    value: &Bound<'py, PyAny>,
    expected: &str,
) -> PyResult<impl Iterator<Item = PyResult<Bound<'py, PyAny>>> + use<'py>> {
    const SIGNAL_INTERVAL: usize = 1024;
    let py = value.py();
    Ok(iterator(value, expected)?.enumerate().map(move |(index, item)| {
        if (index + 1).is_multiple_of(SIGNAL_INTERVAL) {
            py.check_signals()?;
        }
        item
    }))
}

fn iterator<'py>(value: &Bound<'py, PyAny>, expected: &str) -> PyResult<Bound<'py, PyIterator>> {
    let is_string = value.is_instance_of::<PyString>()
        || value.is_instance_of::<PyBytes>()
        || value.is_instance_of::<PyByteArray>();
    if is_string { Err(wrong_type(expected, value)) } else { value.try_iter() }
}

/// The two items of a pair.
#[inline]
pub fn pair<'py>(value: &Bound<'py, PyAny>) -> PyResult<[Bound<'py, PyAny>; 2]> {
    if let Ok(tuple) = value.cast::<PyTuple>()
        && tuple.len() == 2
    {
        return Ok([tuple.get_item(0)?, tuple.get_item(1)?]);
    }
    let items: Vec<_> = iterator(value, "a pair of words")?.take(3).collect::<PyResult<_>>()?;
    items.try_into().map_err(|items: Vec<_>| {
        let found = ["none", "one", "two", "more"][items.len()];
        PyValueError::new_err(format!("a pair has two words, and this has {found}"))
    })
}

#[cold]
fn wrong_type(expected: &str, value: &Bound<PyAny>) -> PyErr {
    match value.get_type().name() {
        Ok(found) => PyTypeError::new_err(format!("expected {expected}, not {found}")),
        Err(error) => error,
    }
}
