//! Prints a hint in place of the ladder.

use std::{cmp::Ordering, io::Write};

use anyhow::Result;
use wordladder_core::{BigUint, Hint, Move, Word, front_end::AnswerRow, wording::counted};

use super::{Format, Printer};

impl Printer<'_> {
    pub(super) fn hint(
        &mut self,
        hinted: (Option<usize>, Hint),
        count: Option<&BigUint>,
    ) -> Result<()> {
        if self.args.format == Format::Json {
            let row = AnswerRow::hint(self.solver, self.question, hinted, self.args.hint > 1);
            return Ok(self.out.json(&row.with_count(count))?);
        }
        let (steps, hint) = hinted;
        let mut lines = Vec::from_iter(steps.map(|steps| self.measures(steps, count)));
        let played = self.question.played().unwrap_or_default();
        match hint {
            Hint::Step { kind, position, word, length, is_rare, steps: left, .. } => {
                let from = played.last().or(self.question.from.word()).expect("a step has a start");
                let at = position + 1;
                let lexicon = self.solver.list().lexicon().cloned().unwrap_or_default();
                let sounds = (kind == Move::Sound).then(|| lexicon.sounds(from)).flatten();
                let own = sounds.map_or(from.length(), |its| its.sounds.len());
                let action = match (kind, length.cmp(&own)) {
                    (Move::Anagram, _) => "Rearrange the letters of".into(),
                    (Move::Sound, Ordering::Greater) => format!("Add a sound at position {at} of"),
                    (Move::Sound, Ordering::Less) => format!("Drop sound {at} of"),
                    (Move::Sound, Ordering::Equal) => format!("Change or respell sound {at} of"),
                    (Move::Chunk, _) => {
                        format!("Change, add or drop letters from position {at} of")
                    }
                    (_, Ordering::Greater) => format!("Add a letter at position {at} of"),
                    (_, Ordering::Less) => format!("Drop letter {at} of"),
                    (_, Ordering::Equal) => format!("Change letter {at} of"),
                };
                let result = self.hinted_word(word, is_rare).map(|word| format!(" to get {word}"));
                lines.push(format!("{action} “{from}”{}.", result.unwrap_or_default()));
                let hinted = played.len().saturating_sub(1) + left;
                if Some(hinted) != steps {
                    let hinted = counted(hinted, "step");
                    lines.push(format!(
                        "This way takes {hinted}, and goes round rare or unfit words."
                    ));
                }
            }
            Hint::Letter { rung, position, letter, word, is_rare, .. } => {
                lines.push(format!("Letter {} of rung {} is “{letter}”.", position + 1, rung + 1));
                lines.extend(
                    self.hinted_word(word, is_rare).map(|word| format!("The rung is {word}.")),
                );
            }
            Hint::DeadEnd { undo, word, .. } => lines.push(format!(
                "Go back {}, to “{word}”: every way on needs a word twice, or an unfit one.",
                counted(undo, "step")
            )),
            _ => {}
        }
        Ok(writeln!(self.out, "{}", lines.join("\n"))?)
    }

    /// What may be said of the word that a hint is about.
    fn hinted_word(&self, word: Option<Word>, is_rare: bool) -> Option<String> {
        Some(match (word, self.args.hint > 1, is_rare) {
            (None, ..) => "a coarse or unfit word, which no ladder can go round".into(),
            (Some(word), true, true) => format!("“{word}”, an uncommon word"),
            (Some(word), true, false) => format!("“{word}”"),
            (_, false, true) => "an uncommon word".into(),
            (_, false, false) => return None,
        })
    }
}
