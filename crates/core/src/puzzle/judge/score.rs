//! Scores a written answer.

use super::{
    answer::{self, Ends, split_ladder},
    check::{Fault, FaultKind, Judge, Valid},
};
use crate::{Word, wording::quote};

/// What an answer earned.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Score {
    /// Par divided by steps, and at most 1, for a legal ladder with the right ends. Anything else
    /// earns 0.
    pub reward: f64,
    /// The ladder's steps and par, or its first fault.
    pub verdict: Result<Valid, Fault>,
    /// Whether no one ladder could be read: the text is empty or cut off, or has prose or several
    /// candidates. The fault is then one of format, and says nothing of the reasoning.
    pub unreadable: bool,
}

impl Judge<'_> {
    /// Scores the last `<answer>` block of `text`, or else the whole text, as one ladder. It never
    /// picks among candidates. Markup, a label in front and remarks in brackets are no part of the
    /// ladder, and neither is anything in `<think>`.
    pub fn score(&self, from: &Word, to: &Word, text: &str) -> Score {
        let answer = answer::answer_of(text);
        // A bare ladder is taken as it stands, since a rung may look like a label or a number.
        let mut verdict = self.check_pieces(&split_ladder(&answer), from, to);
        let mut unreadable = false;
        if verdict.is_err() {
            let reading = answer::read(&answer, Ends { from, to });
            verdict = self.check_pieces(&reading.pieces, from, to);
            unreadable = verdict.is_err() && !reading.is_ladder;
        }
        let reward = match verdict {
            Ok(Valid { steps, par }) if steps <= par => 1.0,
            Ok(Valid { steps, par }) => par as f64 / steps as f64,
            Err(_) => 0.0,
        };
        Score { reward, verdict, unreadable }
    }

    fn check_pieces(
        &self,
        pieces: &[impl AsRef<str>],
        from: &Word,
        to: &Word,
    ) -> Result<Valid, Fault> {
        let ladder: Vec<Word> =
            pieces.iter().map_while(|piece| piece.as_ref().parse().ok()).collect();
        let at = ladder.len();
        let Some(piece) = pieces.get(at).map(AsRef::as_ref) else {
            return self.check(&ladder, Some(from), Some(to));
        };
        // A lone first word is not the last one here, so it need not be listed.
        let is_start_only = matches!(&ladder[..], [only] if only == from);
        let earlier =
            self.check(&ladder, Some(from), None).err().filter(|_| at > 0 && !is_start_only);
        let kind = if at == 0 { FaultKind::WrongStart } else { FaultKind::NotInList };
        let (word, message) = (piece.to_owned(), format!("{} is not a word.", quote(piece)));
        Err(earlier.unwrap_or(Fault { kind, at, word, message }))
    }
}
