//! Prints ladders, and what a reader should know of their odd words.

use std::{collections::BTreeMap, io::Write};

use anyhow::Result;
use serde::Serialize;
use wordladder_core::{
    BigUint, Definition, Ladders, Method, Question, Vocabulary, Word, WordList, Work,
};

use super::{Format, Printer, Row, measures};
use crate::{
    commands::define,
    messages::Flags,
    output::{Mark, size},
};

#[derive(Serialize)]
struct Found<'a> {
    ladder: &'a [Word],
}

#[derive(Serialize)]
struct Meanings<'a> {
    definitions: BTreeMap<&'a Word, Option<&'static str>>,
}

/// Which marks the printed ladders have, for the legend.
#[derive(Clone, Copy, Default)]
struct Legend {
    has_stars: bool,
    has_masks: bool,
}

/// A word that the user typed is never masked.
fn mark(word: &Word, question: &Question, list: &WordList) -> Mark {
    match Mark::of(word, list) {
        Mark::Masked if question.route.via.as_ref() == Some(word) => Mark::Plain,
        mark => mark,
    }
}

impl Printer<'_> {
    pub(super) fn one(&mut self, ladder: &[Word], count: Option<&BigUint>) -> Result<()> {
        let mut legend = Legend::default();
        self.line(ladder, count.map(BigUint::to_string).as_deref(), &mut legend)?;
        self.summary(ladder, count, legend)
    }

    pub(super) fn all(&mut self, ladders: Ladders) -> Result<()> {
        let draw = match self.args.format {
            Format::Dot => wordladder_render::dot,
            Format::Svg => wordladder_render::svg,
            _ if self.args.all => return self.list_all(ladders),
            _ => return self.one(&ladders.best(), Some(&ladders.count())),
        };
        Ok(self.out.write_all(draw(&ladders.picture())?.as_bytes())?)
    }

    fn list_all(&mut self, ladders: Ladders) -> Result<()> {
        let (best, count, mut legend) = (ladders.best(), ladders.count(), Legend::default());
        let count_field = self.args.count.then(|| count.to_string());
        for ladder in ladders.into_iter().take(self.args.limit.unwrap_or(usize::MAX)) {
            self.line(&ladder, count_field.as_deref(), &mut legend)?;
        }
        self.summary(&best, Some(&count), legend)
    }

    fn line(&mut self, ladder: &[Word], count: Option<&str>, legend: &mut Legend) -> Result<()> {
        let list = self.solver.list();
        if self.args.format == Format::Json {
            let meanings = self.meanings(ladder)?.into_iter().map(|(word, it)| (word, it.text));
            let meanings = self.args.define.then(|| Meanings { definitions: meanings.collect() });
            let coarse = ladder.iter().any(|word| list.is_coarse(word));
            let row = self.row(Found { ladder }, meanings);
            return Ok(self.out.json(&Row {
                steps: Some(ladder.len() - 1),
                count,
                coarse,
                ..row
            })?);
        }
        Ok(self.out.ladder(ladder, |word| {
            let mark = mark(word, self.question, list);
            legend.has_stars |= mark == Mark::Starred;
            legend.has_masks |= mark == Mark::Masked;
            mark
        })?)
    }

    /// The uncommon words with their meanings, where those were asked for.
    fn meanings<'w>(&self, ladder: &'w [Word]) -> Result<Vec<(&'w Word, Definition)>> {
        Ok(if self.args.define { self.solver.list().define_uncommon(ladder)? } else { Vec::new() })
    }

    fn summary(&mut self, best: &[Word], count: Option<&BigUint>, legend: Legend) -> Result<()> {
        if self.args.format == Format::Json {
            return Ok(());
        }
        let legend_text = match (legend.has_stars, legend.has_masks) {
            (true, true) => "  (* uncommon; • hides a coarse word)",
            (true, false) => "  (* uncommon)",
            (false, true) => "  (• hides a coarse word)",
            (false, false) => "",
        };
        writeln!(self.out, "{}{legend_text}", measures(best.len() - 1, count))?;
        let (solver, list) = (self.solver, self.solver.list());
        for (word, definition) in self.meanings(best)? {
            if !list.is_coarse(word) {
                writeln!(self.out, "  {}", define::line(word, definition))?;
            }
        }
        if let Some(ways) = Flags.remedies(&solver.ways_round_uncommon(best)) {
            writeln!(self.out, "For an answer without a starred word, {ways}.")?;
        }
        let Question { route, method, .. } = self.question;
        let clean = solver.clean_answer(self.question, best, Work::default());
        let is_plain = route.is_free() && *method == Method::Auto;
        let common = is_plain.then(|| solver.common_alternative(best)).flatten();
        if clean == common {
            return self.alternative("With no coarse word, and common words only", clean);
        }
        self.alternative("With no coarse word", clean)?;
        self.alternative("With common words only", common)
    }

    fn alternative(&mut self, heading: &str, ladder: Option<Vec<Word>>) -> Result<()> {
        let Some(ladder) = ladder else { return Ok(()) };
        writeln!(self.out, "\n{heading}:")?;
        self.out.ladder(&ladder, |word| mark(word, self.question, self.solver.list()))?;
        Ok(writeln!(self.out, "{}", size(ladder.len() - 1))?)
    }
}
