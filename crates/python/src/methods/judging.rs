//! Checking ladders, and scoring written answers.

use pyo3::{exceptions::PyValueError, prelude::*, types::PyString};
use wordladder_core::{Judge, Score, Solver, Word, wording::quote};

use crate::{
    arguments::{Parsed, Words},
    interrupt::released_unless,
    results,
    rules::{self, Given},
    word_list::WordList,
};

/// An answer of up to this size is read in about a millisecond.
const BRIEF_ANSWER_BYTES: usize = 16 << 10;

#[pymethods]
impl WordList {
    /// Judge a list of words as a ladder. The Verdict is true if the ladder is legal.
    ///
    /// `start` and `end` name the ends that are required. A legal ladder that stops short of `end`
    /// has `steps_left`.
    #[pyo3(signature = (ladder, *, start=None, end=None, **rules))]
    fn check<'py>(
        &self,
        py: Python<'py>,
        ladder: Words,
        start: Option<Parsed<Word>>,
        end: Option<Parsed<Word>>,
        rules: Option<&Given>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let [start, end] = [start, end].map(|word| word.map(|word| word.0));
        let verdict = self.ask(py, rules, |solver| {
            Judge::new(solver).row(&ladder.0, start.as_ref(), end.as_ref())
        })?;
        results::checked(py, verdict)
    }

    /// Score a written answer: par divided by its steps, or 0.0 if it is not a legal ladder from
    /// `start` to `end`.
    ///
    /// It reads the last <answer> block, or else the whole text, as one ladder. Markup, a label in
    /// front and remarks in brackets do not matter, and text in <think> is never the answer. With
    /// `par_over="common"`, par is counted over common words, and no score is above 1.0. No text
    /// raises an exception, and None scores 0.0. Of a list of chat messages, the assistant's last
    /// is the answer. `judge` gives the fault.
    #[pyo3(signature = (start, end, answer, *, par_over=None, **rules))]
    fn score(
        &self,
        py: Python,
        start: Parsed<Word>,
        end: Parsed<Word>,
        answer: Option<&Bound<PyAny>>,
        par_over: Option<&str>,
        rules: Option<&Given>,
    ) -> PyResult<f64> {
        Ok(self.scored(py, [start.0, end.0], answer, par_over, rules)?.reward)
    }

    /// Read a written answer as `score` does, and give the Verdict behind its score.
    #[pyo3(signature = (start, end, answer, *, par_over=None, **rules))]
    fn judge<'py>(
        &self,
        py: Python<'py>,
        start: Parsed<Word>,
        end: Parsed<Word>,
        answer: Option<&Bound<PyAny>>,
        par_over: Option<&str>,
        rules: Option<&Given>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let score = self.scored(py, [start.0, end.0], answer, par_over, rules)?;
        results::verdict(py, score.verdict, score.unreadable)
    }
}

/// An answer's text, which may come as chat messages.
fn text_of<'py>(answer: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyString>> {
    if let Ok(text) = answer.cast::<PyString>() {
        return Ok(text.clone());
    }
    let replies = answer.py().import("wordladder._replies")?;
    Ok(replies.call_method1("chat_text", (answer,))?.cast_into()?)
}

impl WordList {
    fn scored(
        &self,
        py: Python,
        [start, end]: [Word; 2],
        answer: Option<&Bound<PyAny>>,
        par_over: Option<&str>,
        rules: Option<&Given>,
    ) -> PyResult<Score> {
        if let Some(other) = par_over.filter(|&words| words != "common") {
            let problem = format!("`par_over` is \"common\" or None, not {}", quote(other));
            return Err(PyValueError::new_err(problem));
        }
        let answer = answer.map(text_of).transpose()?;
        // Lossy, since a model's output may hold half of a surrogate pair.
        let text = answer.as_ref().map(|answer| answer.to_string_lossy()).unwrap_or_default();
        let (list, rules) = (self.lend(py), rules::parse(rules)?);
        let is_brief = self.0.shared.searches_briefly(&rules) && text.len() <= BRIEF_ANSWER_BYTES;
        Ok(released_unless(py, is_brief, || {
            let solver = Solver::new(&list, &rules);
            Judge::new(&solver).par_over_common(par_over.is_some()).score(&start, &end, &text)
        }))
    }
}
