//! Questions about the ladders between words.

use pyo3::{
    prelude::*,
    types::{PyDict, PyList, PyString},
};
use wordladder_core::{Ladder, Ladders, Method, Question, Reason, Word, Work};

use crate::{
    arguments::{Natural, Parsed, Words},
    errors::exception,
    ladders::LadderIterator,
    results,
    rules::{self, Given},
    steps,
    word_list::WordList,
};

#[pymethods]
impl WordList {
    /// The best of the shortest ladders, as a list of words, or None if there is no ladder.
    ///
    /// The best has the fewest coarse words, and then the most familiar ones. `start` need not be
    /// in the list. `via` is a word to pass through, and `steps` an exact number of steps; a search
    /// for one may raise LimitError. `method` names a textbook method, which takes neither these
    /// nor `moves`: "scan", "matrix", "paths", "buckets" or "bidirectional".
    #[pyo3(signature = (start, end, *, via=None, steps=None, method=None, **rules))]
    fn solve<'py>(
        &self,
        py: Python<'py>,
        start: Parsed<Word>,
        end: Parsed<Word>,
        via: Option<Parsed<Word>>,
        steps: Option<Natural>,
        method: Option<Parsed<Method>>,
        rules: Option<&Given>,
    ) -> PyResult<Option<Bound<'py, PyList>>> {
        let method = method.map_or(Method::Auto, |method| method.0);
        let answer = self.answer(py, question(start, end, via, steps).method(method), rules)?;
        answer.ok().map(|ladder| results::words(py, &ladder)).transpose()
    }

    /// Why `solve` finds no ladder, or None if it finds one.
    ///
    /// The first that applies of "different-lengths", "target-not-in-list", "target-avoided",
    /// "not-connected", "no-way-via" and "no-such-length".
    #[pyo3(signature = (start, end, *, via=None, steps=None, **rules))]
    fn reason(
        &self,
        py: Python,
        start: Parsed<Word>,
        end: Parsed<Word>,
        via: Option<Parsed<Word>>,
        steps: Option<Natural>,
        rules: Option<&Given>,
    ) -> PyResult<Option<&'static str>> {
        Ok(self.answer(py, question(start, end, via, steps), rules)?.err().map(Reason::name))
    }

    /// The `reason` in sentences, with likely spellings and what to try, or None.
    #[pyo3(signature = (start, end, *, via=None, steps=None, **rules))]
    fn explain(
        &self,
        py: Python,
        start: Parsed<Word>,
        end: Parsed<Word>,
        via: Option<Parsed<Word>>,
        steps: Option<Natural>,
        rules: Option<&Given>,
    ) -> PyResult<Option<String>> {
        let asked = question(start, end, via, steps);
        self.0.shared.run(py, rules::parse(rules)?, move |solver, stop| {
            let explain = |reason| solver.explain(&asked.from, &asked.to, &asked.route, reason);
            Ok(solver.answer(&asked, stop.work())?.err().map(explain).map(results::explanation))
        })
    }

    /// A Hint for the next step, or None if there is no ladder.
    ///
    /// `played` is the first word, or the player's whole ladder so far.
    #[pyo3(signature = (played, end, **rules))]
    fn hint<'py>(
        &self,
        py: Python<'py>,
        played: &Bound<PyAny>,
        end: Parsed<Word>,
        rules: Option<&Given>,
    ) -> PyResult<Option<Bound<'py, PyAny>>> {
        let played = match played.is_instance_of::<PyString>() {
            true => vec![played.extract::<Parsed<Word>>()?.0],
            false => played.extract::<Words>()?.0,
        };
        let hint = self.ask(py, rules, |solver| solver.hint(&played, &end.0))?;
        hint.ok().map(|hint| results::hint(py, hint)).transpose()
    }

    /// What a search for a shortest ladder does, as a list of Level. `method` is as for `solve`.
    #[pyo3(signature = (start, end, *, method=None, **rules))]
    fn trace<'py>(
        &self,
        py: Python<'py>,
        start: Parsed<Word>,
        end: Parsed<Word>,
        method: Option<Parsed<Method>>,
        rules: Option<&Given>,
    ) -> PyResult<Bound<'py, PyList>> {
        let method = method.map_or(Method::Auto, |method| method.0);
        let levels = self.0.shared.run(py, rules::parse(rules)?, move |solver, _| {
            let (run, trace) = method.trace(solver, &start.0, &end.0);
            run.outcome.map(|_| trace.levels)
        })?;
        results::list_of(py, levels, |level| results::level(py, level))
    }

    /// How many shortest ladders there are, found without listing them.
    #[pyo3(signature = (start, end, **rules))]
    fn count<'py>(
        &self,
        py: Python<'py>,
        start: Parsed<Word>,
        end: Parsed<Word>,
        rules: Option<&Given>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let count = self.ask(py, rules, |solver| {
            solver.shortest(&start.0, &end.0).map(|ladders| ladders.count())
        })?;
        results::integer(py, &count.unwrap_or_default())
    }

    /// A lazy iterator over all the shortest ladders, the best first.
    #[pyo3(signature = (start, end, **rules))]
    fn ladders(
        &self,
        py: Python,
        start: Parsed<Word>,
        end: Parsed<Word>,
        rules: Option<&Given>,
    ) -> PyResult<LadderIterator> {
        let ladders = self.ask(py, rules, |solver| solver.shortest(&start.0, &end.0))?;
        Ok(LadderIterator(ladders.ok().map(Ladders::into_iter)))
    }

    /// For each pair of words, the steps of a shortest ladder, or None if there is no ladder.
    ///
    /// For many pairs it is far faster than `solve`, and uses every core.
    #[pyo3(signature = (pairs, **rules))]
    fn steps(&self, pairs: &Bound<PyAny>, rules: Option<&Given>) -> PyResult<Vec<Option<usize>>> {
        steps::of_pairs(&self.0.shared, rules::parse(rules)?, pairs)
    }

    /// Every other word that `word` leads to, with its steps, the nearest first.
    ///
    /// `max_steps=1` gives its neighbours.
    #[pyo3(signature = (word, *, max_steps=None, **rules))]
    fn reach<'py>(
        &self,
        py: Python<'py>,
        word: Parsed<Word>,
        max_steps: Option<Natural>,
        rules: Option<&Given>,
    ) -> PyResult<Bound<'py, PyDict>> {
        let max_steps = max_steps.map(|steps| steps.0);
        let reached = self.ask(py, rules, |solver| solver.reach(&word.0, max_steps))?;
        let steps_to = PyDict::new(py);
        reached.iter().try_for_each(|(word, steps)| steps_to.set_item(word.as_str(), steps))?;
        Ok(steps_to)
    }
}

impl WordList {
    #[inline]
    fn answer(
        &self,
        py: Python,
        asked: Question,
        rules: Option<&Given>,
    ) -> PyResult<Result<Ladder, Reason>> {
        if asked.method == Method::Auto && asked.route.is_free() {
            let answer = self.ask(py, rules, |solver| solver.answer(&asked, Work::default()));
            return answer?.map_err(exception);
        }
        let rules = rules::parse(rules)?;
        self.0.shared.run(py, rules, move |solver, stop| solver.answer(&asked, stop.work()))
    }
}

#[inline]
fn question(
    start: Parsed<Word>,
    end: Parsed<Word>,
    via: Option<Parsed<Word>>,
    steps: Option<Natural>,
) -> Question {
    let mut question = Question::new(start.0, end.0);
    (question.route.via, question.route.steps) = (via.map(|via| via.0), steps.map(|steps| steps.0));
    question
}
