//! Says why there is no ladder, and what to try.

use std::io::Write;

use anyhow::Result;
use wordladder_core::{
    BigUint, Question, Reason, Solver, Word,
    front_end::{AnswerRow, Vocabulary},
};

use super::{Format, Printer};
use crate::{
    loader::Loader,
    messages::{Flags, note},
};

/// A larger list takes too long to read again for the sake of advice.
const MOST_WORDS_TO_READ_AGAIN: usize = 200_000;

impl Printer<'_> {
    pub(super) fn none(&mut self, reason: Reason, loader: &Loader) -> Result<()> {
        let question @ Question { from, to, .. } = self.question;
        if self.args.format == Format::Json {
            let count = self.args.count.then_some(&BigUint::ZERO);
            let row = AnswerRow::none(self.solver, question, reason).with_count(count);
            return Ok(self.out.json(&row)?);
        }
        let is_narrow = !loader.moves().changes_length()
            && self.solver.list().len() <= MOST_WORDS_TO_READ_AGAIN;
        let wider = is_narrow.then(|| loader.load_again(question.lengths_to_explain())).flatten();
        let explanation = match wider.transpose()? {
            Some((list, rules)) => Solver::new(&list, &rules).explain(question, reason),
            None => self.solver.explain(question, reason),
        };
        let mut text = match question.ends() {
            Some(_) => format!("No ladder from “{from}” to “{to}”. {}", explanation.cause),
            None => format!("No ladder fits. {}", explanation.cause),
        };
        if !explanation.near.is_empty() {
            let near: Vec<&str> = explanation.near.iter().map(Word::as_str).collect();
            text += &format!("\nDid you mean {}?", near.join(", "));
        }
        text.extend(Flags.remedies(&explanation.remedies).map(|ways| format!("\nYou can {ways}.")));
        match self.args.is_picture() {
            true => note(text),
            false => writeln!(self.out, "{text}")?,
        }
        // Whoever asks for a hint does not want the answer.
        if let Some(ladder) = explanation.instead.filter(|_| self.args.hint == 0) {
            writeln!(self.out, "\nWithout that mistake:")?;
            self.marked(&ladder)?;
        }
        Ok(())
    }
}
