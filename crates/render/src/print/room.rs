//! Says before any chain is made whether a page has room for it.

use wordladder_core::{Puzzle, PuzzleKind, RunSettings, front_end::Setting};

use super::{
    content::job::Job,
    layout,
    options::{PrintOptions, Section},
    refusal::{refusal, use_value},
};
use crate::error::Error;

/// Every page has room for this many steps, unless its words are what does not fit.
const FEW_STEPS: usize = 12;

impl PrintOptions {
    /// Finds whether a chain of this run is too long for the page, however short its words.
    ///
    /// # Errors
    ///
    /// It is. The remedy has the most steps that fit.
    pub fn check_steps(&self, steps: usize, run: &RunSettings) -> Result<(), Error> {
        let options = Self { puzzle: None, ..self.clone() };
        let fits = |&steps: &usize| {
            let mut chain = Puzzle::default();
            chain.kind = PuzzleKind::Chain;
            chain.ladder =
                ["at", "it"].iter().cycle().take(steps + 1).flat_map(|word| word.parse()).collect();
            chain.caption = run.linked.then(|| "At it".into());
            if run.clues || run.clue_style.is_some() || run.clue_file.is_some() {
                chain.clues = vec![Some("A clue".into()); steps + 1];
            }
            Job::new(&[Section::new("", vec![chain])], &options)
                .and_then(|job| layout::document(&job))
                .is_ok()
        };
        if steps <= FEW_STEPS || fits(&steps) {
            return Ok(());
        }
        match Vec::from_iter(1..steps.min(200)).partition_point(fits) {
            0 => Ok(()),
            most => Err(refusal(
                format!("a chain of {steps} steps does not fit the page"),
                use_value(Setting::Steps, most),
            )),
        }
    }
}
