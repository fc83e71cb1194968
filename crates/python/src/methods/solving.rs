//! Questions about the ladders between words.

use pyo3::{
    prelude::*,
    types::{PyDict, PyList, PyString},
};
use wordladder_core::{Answers, Error, Ladder, Method, Question, Reason, Rung, Solver, Word, Work};

use crate::{
    arguments::{Natural, Parsed, Words, items},
    errors::{exception, warn},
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
    /// The best has the fewest coarse and unfit words, and then the most familiar ones. `start`
    /// need not be in the list. `via` is a word to pass through, and `steps` an exact number of
    /// steps. `rungs` are what lies between the ends: words, patterns such as "c.r.", "_" for any
    /// one word, and "..." for as few as will do. An end may be a pattern or "_" too. With
    /// `any_order`, the rungs and the ends may come in any order. These searches may raise
    /// LimitError. `method` names a textbook method, which takes neither these nor `moves`: "scan",
    /// "matrix", "paths", "buckets" or "bidirectional".
    #[pyo3(signature = (start, end, *, method=None, **asked))]
    fn solve<'py>(
        &self,
        py: Python<'py>,
        start: Parsed<Rung>,
        end: Parsed<Rung>,
        method: Option<Parsed<Method>>,
        asked: Option<&Given>,
    ) -> PyResult<Option<Bound<'py, PyList>>> {
        let method = method.map_or(Method::Auto, |method| method.0);
        let answer = self.answer(py, question(start, end, asked)?.method(method), asked)?;
        answer.ok().map(|ladder| results::words(py, &ladder)).transpose()
    }

    /// Why `solve` finds no ladder, or None if it finds one.
    ///
    /// The first that applies of "different-lengths", "target-not-in-list", "target-avoided",
    /// "not-connected", "no-way-via" and "no-such-length". For a row of rungs it is "no-fit".
    #[pyo3(signature = (start, end, **asked))]
    fn reason(
        &self,
        py: Python,
        start: Parsed<Rung>,
        end: Parsed<Rung>,
        asked: Option<&Given>,
    ) -> PyResult<Option<&'static str>> {
        Ok(self.answer(py, question(start, end, asked)?, asked)?.err().map(Reason::name))
    }

    /// The `reason` in sentences, with likely spellings and mistakes and what to try, or None.
    #[pyo3(signature = (start, end, **asked))]
    fn explain(
        &self,
        py: Python,
        start: Parsed<Rung>,
        end: Parsed<Rung>,
        asked: Option<&Given>,
    ) -> PyResult<Option<String>> {
        let question = question(start, end, asked)?;
        self.0.shared.run(py, rules::parse(asked)?, move |solver, stop| {
            let explain =
                |reason| results::explanation(solver.explain(&question, reason), solver.list());
            Ok(solver.answer(&question, stop.work())?.err().map(explain))
        })
    }

    /// A Hint, or None if there is no ladder.
    ///
    /// `played` is the first word, or the player's whole ladder so far. With `rungs`, the hint is
    /// one letter of a word that they lack.
    #[pyo3(signature = (played, end, **asked))]
    fn hint<'py>(
        &self,
        py: Python<'py>,
        played: &Bound<PyAny>,
        end: Parsed<Rung>,
        asked: Option<&Given>,
    ) -> PyResult<Option<Bound<'py, PyAny>>> {
        let hint = if played.is_instance_of::<PyString>() {
            let question = question(played.extract()?, end, asked)?;
            self.search(py, question, asked, |solver, question, work| {
                solver.hint_for(question, work)
            })?
        } else {
            let (played, end) = (played.extract::<Words>()?.0, end.0.to_string());
            let end: Word = end.parse().map_err(exception)?;
            self.ask(py, asked, |solver| solver.hint(&played, &end))?.map(|hint| (None, hint))
        };
        hint.ok().map(|(steps, hint)| results::hint(py, steps, hint)).transpose()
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

    /// How many shortest ladders there are, found without listing them. With the keywords of
    /// `solve`, how many meet those.
    #[pyo3(signature = (start, end, **asked))]
    fn count<'py>(
        &self,
        py: Python<'py>,
        start: Parsed<Rung>,
        end: Parsed<Rung>,
        asked: Option<&Given>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let count =
            self.search(py, question(start, end, asked)?, asked, |solver, question, work| {
                solver.answers(question, work)?.ok().map(|all| all.count(work)).transpose()
            })?;
        results::integer(py, &count.unwrap_or_default())
    }

    /// A lazy iterator over the ladders that `count` counts, the best first.
    #[pyo3(signature = (start, end, **asked))]
    fn ladders(
        &self,
        py: Python,
        start: Parsed<Rung>,
        end: Parsed<Rung>,
        asked: Option<&Given>,
    ) -> PyResult<LadderIterator> {
        let answers = self.answers(py, question(start, end, asked)?, asked)?;
        Ok(LadderIterator(answers.ok().map(Answers::into_iter)))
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
    /// Only a search that may be long gets a thread, so that it can hear Ctrl-C.
    #[inline]
    fn search<T: Send + 'static>(
        &self,
        py: Python,
        question: Question,
        rules: Option<&Given>,
        search: impl FnOnce(&Solver, &Question, Work) -> Result<T, Error> + Send + 'static,
    ) -> PyResult<T> {
        if question.method == Method::Auto && question.is_free() {
            let found = self.ask(py, rules, |solver| search(solver, &question, Work::default()));
            return found?.map_err(exception);
        }
        let rules = rules::parse(rules)?;
        self.0.shared.run(py, rules, move |solver, stop| search(solver, &question, stop.work()))
    }

    #[inline]
    fn answer(
        &self,
        py: Python,
        question: Question,
        rules: Option<&Given>,
    ) -> PyResult<Result<Ladder, Reason>> {
        if question.ends().is_none() {
            return Ok(self.answers(py, question, rules)?.map(|answers| answers.best()));
        }
        self.search(py, question, rules, |solver, question, work| solver.answer(question, work))
    }

    fn answers(
        &self,
        py: Python,
        question: Question,
        rules: Option<&Given>,
    ) -> PyResult<Result<Answers, Reason>> {
        let answers = self
            .search(py, question, rules, |solver, question, work| solver.answers(question, work))?;
        warn(py, answers.iter().filter_map(Answers::doubt))?;
        Ok(answers)
    }
}

/// Takes the question's own keywords out of `asked`, which leaves the rules.
#[inline]
fn question(start: Parsed<Rung>, end: Parsed<Rung>, asked: Option<&Given>) -> PyResult<Question> {
    let mut question = Question::between(start.0, end.0);
    let Some(asked) = asked else { return Ok(question) };
    for item in asked.items() {
        let (name, value): (Bound<PyString>, Bound<PyAny>) = item.extract()?;
        match name.to_str()? {
            "via" | "steps" | "rungs" | "any_order" if value.is_none() => {}
            "via" => question.route.via = Some(value.extract::<Parsed<Word>>()?.0),
            "steps" => question.route.steps = Some(value.extract::<Natural>()?.0),
            "any_order" => question.any_order = value.extract()?,
            "rungs" => {
                for rung in items(&value, "a list of rungs")? {
                    question.rungs.push(rung?.extract::<Parsed<Rung>>()?.0);
                }
            }
            _ => continue,
        }
        asked.del_item(name)?;
    }
    Ok(question)
}
