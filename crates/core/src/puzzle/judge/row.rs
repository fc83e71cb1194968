//! The row of `check`, which also says how a ladder that stops short can go on.

use serde::Serialize;

use super::check::{Fault, FaultKind, Judge, Valid};
use crate::{Word, wording::counted};

/// What a ladder was found to be. It serializes as the JSON row of `check`.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct CheckRow {
    /// Whether the ladder is legal and has the right ends.
    pub valid: bool,
    /// A valid ladder's steps.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<usize>,
    /// A valid ladder's par.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub par: Option<usize>,
    /// The name of the first fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fault: Option<&'static str>,
    /// The index of the word at fault, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<usize>,
    /// That word.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub word: Option<String>,
    /// Only for a legal ladder that stops short: the fewest steps that finish it, if any do.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps_left: Option<Option<usize>>,
    /// The fault in sentences, or how a ladder that stops short stands to par.
    #[serde(skip)]
    pub message: Option<String>,
}

impl Judge<'_> {
    /// As [`Self::check`], and looks for the way on from a legal ladder that stops short of `to`.
    pub fn row(&self, ladder: &[Word], from: Option<&Word>, to: Option<&Word>) -> CheckRow {
        let mut row = CheckRow::default();
        match self.check(ladder, from, to) {
            Ok(Valid { steps, par }) => {
                (row.valid, row.steps, row.par) = (true, Some(steps), Some(par));
            }
            Err(Fault { kind, at, word, message }) => {
                (row.fault, row.at, row.word) = (Some(kind.name()), Some(at), Some(word));
                row.message = Some(message);
                if let Some(to) = to.filter(|_| kind == FaultKind::WrongEnd) {
                    let (left, message) = self.way_on(ladder, to);
                    (row.steps_left, row.message) = (Some(left), Some(message));
                }
            }
        }
        row
    }

    fn way_on(&self, ladder: &[Word], to: &Word) -> (Option<usize>, String) {
        let (solver, taken) = (self.solver, ladder.len() - 1);
        let (earlier, last) = (&ladder[..taken], &ladder[taken]);
        // The last word was let pass as an end, which it is not.
        let excluded = self.word_fault(last, false).filter(|_| taken > 0);
        let rest = solver.without(earlier).solve(last, to).ok().filter(|_| excluded.is_none());
        let so_far = format!("Right so far, after {}", counted(taken, "step"));
        let Some(left) = rest.map(|rest| rest.len() - 1) else {
            let message = match (excluded, solver.solve(&ladder[0], to)) {
                (Some((_, message)), _) => message,
                (_, Err(reason)) => {
                    let cause = solver.why_not(&ladder[0], to, reason);
                    format!("{so_far}, but no ladder reaches “{to}”. {cause}")
                }
                _ => {
                    format!("{so_far}, but every way on to “{to}” takes some word twice: go back.")
                }
            };
            return (None, message);
        };
        let par = self.par(&ladder[0], to).expect("the ladder can be finished");
        let outlook = match (taken + left).saturating_sub(par) {
            0 => format!("so par of {par} can still be made"),
            over => format!("which is {over} over the par of {par}"),
        };
        (Some(left), format!("{so_far}. “{to}” is {} away, {outlook}.", counted(left, "step")))
    }
}
