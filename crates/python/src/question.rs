//! Chooses the search that answers `solve`.

use pyo3::{exceptions::PyValueError, prelude::*};
use wordladder_core::{Ladder, Method, Reason, Route, Rules, Solver, Word};

use crate::{
    arguments::{Natural, Parsed},
    interrupt::interruptible,
    word_list::WordList,
};

pub struct Question {
    pub start: Word,
    pub end: Word,
    pub rules: Rules,
    pub route: Route,
}

#[inline]
pub fn route(via: Option<Parsed<Word>>, steps: Option<Natural>) -> Route {
    let mut route = Route::default();
    route.via = via.map(|via| via.0);
    route.steps = steps.map(|steps| steps.0);
    route
}

impl Question {
    #[inline]
    pub fn answer(
        self,
        py: Python,
        words: &WordList,
        method: Method,
    ) -> PyResult<Result<Ladder, Reason>> {
        let Self { start, end, rules, route } = self;
        let has_route = route.via.is_some() || route.steps.is_some();
        if method == Method::Auto && !has_route {
            return Ok(words.ask(py, &rules, |solver| solver.solve(&start, &end)));
        }
        if method != Method::Auto && has_route {
            return Err(PyValueError::new_err(format!(
                "the method {method} finds just one shortest ladder: drop `via` and `steps`"
            )));
        }
        let list = words.lend(py);
        interruptible(py, move |stop| {
            let solver = Solver::new(&list, &rules);
            match has_route {
                true => solver.route(&start, &end, &route, stop.work()),
                false => method.run(&solver, &start, &end).outcome,
            }
        })
    }
}
