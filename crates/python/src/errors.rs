//! The core's errors and notes, as Python's exceptions and warnings.

use std::ffi::CString;

use pyo3::{
    exceptions::{PyKeyboardInterrupt, PyRuntimeError, PyUserWarning, PyValueError},
    prelude::*,
};
use wordladder_core::Error;

pyo3::create_exception!(
    wordladder,
    LimitError,
    PyRuntimeError,
    "A search reached the limit on its work, so whether there is a ladder is not known."
);

/// The core names command-line flags. These phrases need more than the plain renaming.
const PHRASES: &[(&str, &str)] = &[
    ("add --common-words builtin", "use customized(common_words=WordList.english())"),
    ("--common-words FILE", "customized(common_words=...)"),
    ("--add", "customized(add=...)"),
    ("--encoding latin1", "encoding=\"latin1\""),
    ("--encoding utf-16le", "encoding=\"utf-16le\""),
    ("--list-format words", "list_format=\"words\""),
    ("--list-format table", "list_format=\"table\""),
    ("--moves change,resize", "moves=\"change,resize\""),
    ("--common", "common=True"),
    ("--from", "`start`"),
    ("--to", "`end`"),
];

pub fn exception(error: Error) -> PyErr {
    match error {
        Error::Io(error) => error.into(),
        Error::Cancelled => PyKeyboardInterrupt::new_err(()),
        Error::Limit(message) => LimitError::new_err(with_keywords(&message)),
        Error::TooFewPuzzles { exist, message, .. } => Python::attach(|py| {
            // `_puzzle_sequence.py` reads the number.
            let error = PyValueError::new_err(with_keywords(&message));
            error.value(py).setattr("_exist", exist).err().unwrap_or(error)
        }),
        error => PyValueError::new_err(with_keywords(&error.to_string())),
    }
}

/// As [`exception`], and says which file is at fault.
pub fn exception_in(file: &str, error: Error) -> PyErr {
    match error {
        Error::Input { .. } | Error::Request(_) => {
            PyValueError::new_err(format!("{file}: {}", with_keywords(&error.to_string())))
        }
        error => exception(error),
    }
}

/// Gives each of the core's notes as a `UserWarning`.
pub fn warn(py: Python, notes: &[String]) -> PyResult<()> {
    notes.iter().try_for_each(|note| {
        let message = CString::new(with_keywords(note).replace('\0', "\\0"))?;
        PyErr::warn(py, &py.get_type::<PyUserWarning>(), &message, 1)
    })
}

/// Names keyword arguments in place of flags, and leaves the user's quoted text alone.
fn with_keywords(message: &str) -> String {
    let (mut translated, mut rest) = (String::new(), message);
    while let Some(first) = rest.chars().next() {
        let taken = if first == '“' {
            let end = rest.find('”').unwrap_or(rest.len());
            translated += &rest[..end];
            end
        } else if let Some((phrase, python)) = PHRASES.iter().find(|p| opens_with(rest, p.0)) {
            translated += python;
            phrase.len()
        } else if let Some(flag) = leading_flag(rest) {
            translated += &format!("`{}`", flag.replace('-', "_"));
            "--".len() + flag.len()
        } else {
            translated.push(first);
            first.len_utf8()
        };
        rest = &rest[taken..];
    }
    translated
}

fn is_in_flag(c: char) -> bool {
    c.is_ascii_lowercase() || c == '-'
}

fn opens_with(text: &str, phrase: &str) -> bool {
    text.strip_prefix(phrase).is_some_and(|rest| !rest.starts_with(is_in_flag))
}

fn leading_flag(text: &str) -> Option<&str> {
    let name = text.strip_prefix("--")?.split(|c| !is_in_flag(c)).next()?;
    name.starts_with(|c: char| c.is_ascii_lowercase()).then_some(name)
}
