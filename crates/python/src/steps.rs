//! The steps of many pairs.

use pyo3::prelude::*;
use wordladder_core::{Error, Rules, Solver, Work, front_end::Batch};

use crate::{
    arguments::{items, text},
    errors::exception,
    pairs::ends,
    shared::SharedList,
};

/// So few brief searches take less time than starting a thread for them.
const FEW_PAIRS: usize = 32;

pub fn of_pairs(
    words: &SharedList,
    rules: Rules,
    pairs: &Bound<PyAny>,
) -> PyResult<Vec<Option<usize>>> {
    let (py, pairs) = (pairs.py(), PairTexts::read(pairs)?);
    match words.searches_briefly(&rules) && pairs.ends.len() <= FEW_PAIRS {
        true => {
            words.ask(py, &rules, |solver| pairs.answer(solver, Work::default())).map_err(exception)
        }
        false => words.run(py, rules, move |solver, stop| pairs.answer(solver, stop.work())),
    }
}

/// The pairs in one buffer, so that no word needs an allocation, or the GIL later on.
#[derive(Default)]
struct PairTexts {
    text: String,
    /// Where each pair's two words end.
    ends: Vec<[usize; 2]>,
}

impl PairTexts {
    fn read(pairs: &Bound<PyAny>) -> PyResult<Self> {
        let mut read = Self::default();
        for item in items(pairs, "a list of pairs")? {
            let mut places = [0; 2];
            for (end, word) in places.iter_mut().zip(ends(&item?)?) {
                read.text += text(&word)?.to_str()?;
                *end = read.text.len();
            }
            read.ends.push(places);
        }
        Ok(read)
    }

    fn answer(&self, solver: &Solver, work: Work) -> Result<Vec<Option<usize>>, Error> {
        let (mut batch, mut steps, mut start) = (Batch::steps_only(solver), Vec::new(), 0);
        for (index, &[middle, end]) in self.ends.iter().enumerate() {
            batch
                .push(&self.text[start..middle], &self.text[middle..end])
                .map_err(|error| Error::refused(format!("pairs[{index}]: {error}")))?;
            start = end;
            if batch.is_full() || index + 1 == self.ends.len() {
                let (count, answers) = (batch.len(), batch.solve(work)?);
                steps.extend((0..count).map(|pair| answers.get(pair).steps().ok()));
                batch.clear();
            }
        }
        Ok(steps)
    }
}
