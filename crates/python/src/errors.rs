//! The core's errors and notes, as Python's exceptions and warnings.

use std::ffi::CString;

use pyo3::{
    exceptions::{PyKeyboardInterrupt, PyRuntimeError, PyUserWarning, PyValueError},
    prelude::*,
};
use wordladder_core::{
    Error, Note,
    front_end::{Setting, Vocabulary},
};

pyo3::create_exception!(
    wordladder,
    LimitError,
    PyRuntimeError,
    "A search reached the limit on its work, so whether there is a ladder is not known."
);

/// Speaks of settings as keyword arguments.
pub struct Keywords;

impl Vocabulary for Keywords {
    fn setting(&self, setting: Setting, value: Option<&str>) -> Option<String> {
        let name = setting.name('_');
        Some(match (setting, value) {
            (Setting::From, _) => "`start`".into(),
            (Setting::To, _) => "`end`".into(),
            (Setting::Words, Some(_)) => "customized(add=WordList.builtin(language))".into(),
            (Setting::Words, None) => "a WordList".into(),
            (Setting::CommonWords, Some(_)) => {
                format!("customized({name}=WordList.builtin(language))")
            }
            (Setting::Add, Some(word)) => format!("customized(add=[{word:?}])"),
            (Setting::Add | Setting::CommonWords | Setting::Language, None) => {
                format!("customized({name}=...)")
            }
            (Setting::Dictionary, Some(size)) => format!("WordList.english({name}={size:?})"),
            (Setting::Avoid, Some(word)) => format!("avoid=[{word:?}]"),
            (Setting::Top, Some(top)) => format!("customized(top={top})"),
            (Setting::Length | Setting::Steps, Some(span)) if span.contains('-') => {
                format!("{name}=({})", span.replace('-', ", "))
            }
            (_, Some(number)) if number.parse::<u64>().is_ok() => format!("{name}={number}"),
            (_, Some(value)) => format!("{name}={value:?}"),
            (_, None) => format!("`{name}`"),
        })
    }
}

pub fn exception(error: Error) -> PyErr {
    match error {
        Error::Io(error) => error.into(),
        Error::Cancelled => PyKeyboardInterrupt::new_err(()),
        Error::Limit(message) => LimitError::new_err(message),
        error => PyValueError::new_err(error.worded(&Keywords)),
    }
}

/// As [`exception`], and says which file or item is at fault.
pub fn exception_in(place: &str, error: Error) -> PyErr {
    match error {
        Error::Io(_) | Error::Cancelled => exception(error),
        error => PyValueError::new_err(format!("{place}: {}", error.worded(&Keywords))),
    }
}

/// Gives each note as a `UserWarning`.
pub fn warn(py: Python, notes: impl IntoIterator<Item = impl Into<Note>>) -> PyResult<()> {
    notes.into_iter().try_for_each(|note| {
        let message = CString::new(Keywords.note(&note.into()).replace('\0', "\\0"))?;
        PyErr::warn(py, &py.get_type::<PyUserWarning>(), &message, 1)
    })
}
