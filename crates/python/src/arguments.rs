//! Python's values as the core's, with the exceptions that Python users expect.

use std::{ops::RangeInclusive, str::FromStr};

use pyo3::{
    exceptions::{PyOverflowError, PyTypeError, PyValueError},
    prelude::*,
    types::{PyByteArray, PyBytes, PyIterator, PyList, PyRange, PyString, PyTuple},
};
use wordladder_core::{ALL_LENGTHS, Age, Error, Lengths, Word};

use crate::errors::exception;

/// A string that the core parses: a word, or a name such as that of a method or a language.
pub struct Parsed<T>(pub T);

impl<T: FromStr<Err = Error>> FromPyObject<'_, '_> for Parsed<T> {
    type Error = PyErr;

    #[inline]
    fn extract(value: Borrowed<PyAny>) -> PyResult<Self> {
        text(&value)?.to_str()?.parse().map(Self).map_err(exception)
    }
}

/// A whole number from 0.
#[derive(Clone, Copy)]
pub struct Natural(pub usize);

impl FromPyObject<'_, '_> for Natural {
    type Error = PyErr;

    fn extract(value: Borrowed<PyAny>) -> PyResult<Self> {
        within(value.py(), value.extract(), "expected 0 or more, and less than 2**63").and_then(
            |number: isize| {
                let negative =
                    |_| PyValueError::new_err(format!("expected 0 or more, not {number}"));
                number.try_into().map(Self).map_err(negative)
            },
        )
    }
}

/// PyO3 calls a number that does not fit an overflow. To a caller it is a bad value.
fn within<T>(py: Python, number: PyResult<T>, range: &'static str) -> PyResult<T> {
    number.map_err(|error| match error.is_instance_of::<PyOverflowError>(py) {
        true => PyValueError::new_err(range),
        false => error,
    })
}

/// With no seed it takes one from the system, so that forked children differ and `random`'s state
/// is left alone.
pub fn seed(py: Python, seed: Option<&Bound<PyAny>>) -> PyResult<u64> {
    match seed {
        Some(seed) => within(py, seed.extract(), "a seed is a number from 0 to 2**64 - 1"),
        None => Ok(u64::from_le_bytes(py.import("os")?.call_method1("urandom", (8,))?.extract()?)),
    }
}

pub fn age(years: Option<Natural>) -> PyResult<Option<Age>> {
    years.map(|years| years.0.to_string().parse().map_err(exception)).transpose()
}

/// A column's heading, or its number from 1.
pub struct Column(pub String);

impl FromPyObject<'_, '_> for Column {
    type Error = PyErr;

    fn extract(value: Borrowed<PyAny>) -> PyResult<Self> {
        Ok(Self(match value.is_instance_of::<PyString>() {
            true => value.extract()?,
            false => value.extract::<Natural>()?.0.to_string(),
        }))
    }
}

/// A number, the least and the greatest as a pair, or a `range`.
pub struct Span(pub RangeInclusive<usize>);

impl FromPyObject<'_, '_> for Span {
    type Error = PyErr;

    fn extract(value: Borrowed<PyAny>) -> PyResult<Self> {
        let bounds = if value.is_instance_of::<PyRange>() {
            let (Natural(start), Natural(stop)) =
                (value.getattr("start")?.extract()?, value.getattr("stop")?.extract()?);
            value.getattr("step")?.eq(1)?.then_some((start, stop.saturating_sub(1)))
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
#[derive(Default)]
pub struct Words(pub Vec<Word>);

impl FromPyObject<'_, '_> for Words {
    type Error = PyErr;

    fn extract(value: Borrowed<PyAny>) -> PyResult<Self> {
        let word = |item: PyResult<Bound<PyAny>>| Ok(item?.extract::<Parsed<Word>>()?.0);
        items(&value, "a list of words")?.map(word).collect::<PyResult<_>>().map(Self)
    }
}

/// Names, in one string with commas or in an iterable.
pub struct Joined(pub String);

impl Joined {
    pub fn parse<T: FromStr<Err = Error>>(self) -> PyResult<T> {
        self.0.parse().map_err(exception)
    }
}

impl FromPyObject<'_, '_> for Joined {
    type Error = PyErr;

    fn extract(value: Borrowed<PyAny>) -> PyResult<Self> {
        Ok(Self(match value.is_instance_of::<PyString>() {
            true => value.extract()?,
            false => PyString::new(value.py(), ",").call_method1("join", (value,))?.extract()?,
        }))
    }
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

pub fn iterator<'py>(
    value: &Bound<'py, PyAny>,
    expected: &str,
) -> PyResult<Bound<'py, PyIterator>> {
    let is_string = value.is_instance_of::<PyString>()
        || value.is_instance_of::<PyBytes>()
        || value.is_instance_of::<PyByteArray>();
    if is_string { Err(wrong_type(expected, value)) } else { value.try_iter() }
}

#[cold]
fn wrong_type(expected: &str, value: &Bound<PyAny>) -> PyErr {
    match value.get_type().name() {
        Ok(found) => PyTypeError::new_err(format!("expected {expected}, not {found}")),
        Err(error) => error,
    }
}
