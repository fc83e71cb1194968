//! Prints ladders, and what a reader should know of their odd words.

use std::{collections::HashSet, io::Write};

use anyhow::Result;
use wordladder_core::{
    Answers, BigUint, Ladder, Word,
    front_end::{Alternatives, AnswerRow, Vocabulary},
};

use super::{Format, Printer};
use crate::{
    commands::define,
    messages::Flags,
    output::{Mark, size},
};

/// Which marks the printed ladders have, for the legend.
#[derive(Clone, Copy, Default)]
pub(super) struct Legend {
    has_stars: bool,
    has_masks: bool,
}

impl Printer<'_> {
    pub(super) fn one(&mut self, ladder: Ladder, count: Option<&BigUint>) -> Result<()> {
        self.line(&ladder, count)?;
        self.summary(&ladder, count)
    }

    pub(super) fn all(&mut self, answers: Answers, count: Option<BigUint>) -> Result<()> {
        let (best, limit) = (answers.best(), self.args.limit.unwrap_or(usize::MAX));
        let mut listed = 0;
        for ladder in answers.into_iter().take(limit) {
            self.line(&ladder?, count.as_ref().filter(|_| self.args.count))?;
            listed += 1;
        }
        self.summary(&best, count.or((listed < limit).then(|| listed.into())).as_ref())
    }

    fn line(&mut self, ladder: &[Word], count: Option<&BigUint>) -> Result<()> {
        if self.args.format != Format::Json {
            return self.marked(ladder);
        }
        let row = AnswerRow::ladder(self.solver, self.question, ladder.to_vec()).with_count(count);
        let row = if self.args.define { row.with_definitions(self.solver.list())? } else { row };
        Ok(self.out.json(&row)?)
    }

    /// A word that the user typed is never marked.
    pub(super) fn marked(&mut self, ladder: &[Word]) -> Result<()> {
        let Self { solver, question, legend, .. } = self;
        let unasked: HashSet<&Word> = solver.unasked(question, ladder).collect();
        Ok(self.out.rungs(ladder, |_, word| {
            let is_unasked = unasked.contains(&word);
            let mark = if is_unasked { Mark::of(word, solver.list()) } else { Mark::Plain };
            legend.has_stars |= mark == Mark::Starred;
            legend.has_masks |= mark == Mark::Masked;
            mark
        })?)
    }

    fn summary(&mut self, best: &[Word], count: Option<&BigUint>) -> Result<()> {
        if self.args.format == Format::Json {
            return Ok(());
        }
        let legend = match (self.legend.has_stars, self.legend.has_masks) {
            (true, true) => "  (* uncommon; • hides a coarse word)",
            (true, false) => "  (* uncommon)",
            (false, true) => "  (• hides a coarse word)",
            (false, false) => "",
        };
        writeln!(self.out, "{}{legend}", self.measures(best.len() - 1, count))?;
        let list = self.solver.list();
        let meanings = if self.args.define { list.define_uncommon(best)? } else { Vec::new() };
        for (word, definition) in meanings.into_iter().filter(|(word, _)| !list.is_coarse(word)) {
            writeln!(self.out, "  {}", define::line(word, definition))?;
        }
        let Alternatives { clean, common, remedies, .. } =
            self.solver.alternatives(self.question, best);
        if let Some(ways) = Flags.remedies(&remedies) {
            writeln!(self.out, "For an answer without a starred word, {ways}.")?;
        }
        if clean == common {
            return self.alternative("With no coarse word, and common words only", clean);
        }
        self.alternative("With no coarse word", clean)?;
        self.alternative("With common words only", common)
    }

    fn alternative(&mut self, heading: &str, ladder: Option<Ladder>) -> Result<()> {
        let Some(ladder) = ladder else { return Ok(()) };
        writeln!(self.out, "\n{heading}:")?;
        self.marked(&ladder)?;
        Ok(writeln!(self.out, "{}", size(ladder.len() - 1))?)
    }
}
