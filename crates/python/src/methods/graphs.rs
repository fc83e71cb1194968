//! The word graph as a whole.

use pyo3::{prelude::*, types::PyList};

use crate::{
    arguments::{Span, lengths},
    interrupt::interruptible,
    results,
    rules::{self, Given},
    word_list::WordList,
};

#[pymethods]
impl WordList {
    /// The figures of the word graph: a Stats for each length, or one in all with "resize".
    ///
    /// `distances` also counts the pairs of words by their steps, which takes longer.
    #[pyo3(signature = (*, length=None, distances=false, **rules))]
    fn stats<'py>(
        &self,
        py: Python<'py>,
        length: Option<Span>,
        distances: bool,
        rules: Option<&Given>,
    ) -> PyResult<Bound<'py, PyList>> {
        let (list, rules) = (self.lend(py), rules::parse(rules)?);
        let rows = interruptible(py, move |stop| {
            list.restricted(&rules).stats(lengths(length), rules.moves, distances, stop.work())
        })?;
        results::list_of(py, rows, |row| results::stats(py, row))
    }

    /// Each pair of words that are one move apart, once, in a list that networkx.Graph takes.
    ///
    /// A word with no neighbour is in no pair: add `words()` to the graph as its nodes.
    #[pyo3(signature = (*, length=None, **rules))]
    fn edges<'py>(
        &self,
        py: Python<'py>,
        length: Option<Span>,
        rules: Option<&Given>,
    ) -> PyResult<Bound<'py, PyList>> {
        let (list, rules) = (self.lend(py), rules::parse(rules)?);
        let edges = interruptible(py, move |stop| {
            stop.collect(list.restricted(&rules).edges(
                lengths(length),
                rules.moves,
                stop.work(),
            )?)
        })?;
        results::list_of(py, edges, |(a, b)| (a.as_str(), b.as_str()).into_pyobject(py))
    }
}
