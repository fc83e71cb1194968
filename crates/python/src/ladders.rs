//! The lazy iterator over all the answers to a question.

use pyo3::{prelude::*, types::PyList};
use wordladder_core::AllAnswers;

use crate::{errors::exception, results};

/// The ladders that answer a question, made one at a time.
#[pyclass(module = "wordladder._native")]
pub struct LadderIterator(pub Option<AllAnswers>);

#[pymethods]
impl LadderIterator {
    fn __iter__(this: Bound<Self>) -> Bound<Self> {
        this
    }

    fn __next__<'py>(this: &Bound<'py, Self>) -> PyResult<Option<Bound<'py, PyList>>> {
        // `list(ladders)` may never end, and runs no Python code that would notice Ctrl-C.
        this.py().check_signals()?;
        let ladder = this.try_borrow_mut()?.0.as_mut().and_then(Iterator::next);
        ladder.map(|ladder| results::words(this.py(), &ladder.map_err(exception)?)).transpose()
    }
}
