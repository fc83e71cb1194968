//! Reads a ladder as people and language models write it, and scores it.

use super::check::{Fault, FaultKind, Judge, Valid};
use crate::{Word, wording::quote};

/// What an answer earned.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Score {
    /// Par divided by steps for a legal ladder with the right ends, and 0 for anything else.
    pub reward: f64,
    /// The ladder's steps and par, or its first fault.
    pub verdict: Result<Valid, Fault>,
}

/// Splits a written ladder at commas, spaces, lines and arrows. Numbering, bullets, quotes,
/// brackets and emphasis are dropped; nothing that could be a word is.
///
/// ```
/// # use wordladder_core::split_ladder;
/// assert_eq!(split_ladder("1. **Cold** -> cord\nStep 2: \"card\"."), ["Cold", "cord", "card"]);
/// ```
pub fn split_ladder(text: &str) -> Vec<&str> {
    let is_separator = |c: char| {
        c.is_whitespace() || ",;:.|>=-–—→⇒⟶➔➜➡↓•*_`\"“”()[]{}，、。：\u{fe0f}".contains(c)
    };
    let pieces = text
        .split(['\n', ',', ';', '>', '→'])
        .flat_map(|part| without_numbering(part).split(is_separator));
    pieces
        .map(|piece| piece.trim_matches(['\'', '‘', '’']))
        .filter(|piece| !piece.is_empty())
        .collect()
}

/// Drops `1.`, `(2)`, `Step 3:` and the like, if something follows.
fn without_numbering(part: &str) -> &str {
    let text = part.trim_start_matches(|c: char| c.is_whitespace() || "-*•#([".contains(c));
    let label = text.get(..5).filter(|label| label.eq_ignore_ascii_case("step "));
    let numbered = &text[label.map_or(0, str::len)..];
    let rest = numbered.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_marked = rest.starts_with(['.', ')', ':', ']', '*'])
        || (rest.starts_with([' ', '\t']) && rest.contains(char::is_alphabetic));
    let is_number = (1..=3).contains(&(numbered.len() - rest.len()));
    if is_number && is_marked && rest.contains(char::is_alphanumeric) { rest } else { part }
}

/// The last `<answer>` block, or else the whole text. A last block that is never closed is no
/// answer, so that a cut-off reply does not fall back on an earlier guess.
fn answer_block(text: &str) -> &str {
    let lower = text.to_ascii_lowercase();
    let Some(start) = lower.rfind("<answer>").map(|at| at + "<answer>".len()) else { return text };
    lower[start..].find("</answer>").map_or("", |length| &text[start..start + length])
}

impl Judge<'_> {
    /// Scores the last `<answer>` block of `text`, or else the whole text, as one ladder. It never
    /// picks among candidates.
    pub fn score(&self, from: &Word, to: &Word, text: &str) -> Score {
        let pieces = split_ladder(answer_block(text));
        let ladder: Vec<Word> = pieces.iter().map_while(|piece| piece.parse().ok()).collect();
        let at = ladder.len();
        let verdict = match pieces.get(at) {
            None => self.check(&ladder, Some(from), Some(to)),
            Some(piece) => {
                // A lone first word is not the last one here, so it need not be listed.
                let is_start_only = matches!(&ladder[..], [only] if only == from);
                let earlier = self
                    .check(&ladder, Some(from), None)
                    .err()
                    .filter(|_| at > 0 && !is_start_only);
                let kind = if at == 0 { FaultKind::WrongStart } else { FaultKind::NotInList };
                let (word, message) =
                    (piece.to_string(), format!("{} is not a word.", quote(piece)));
                Err(earlier.unwrap_or(Fault { kind, at, word, message }))
            }
        };
        let reward = match verdict {
            Ok(Valid { steps: 0, .. }) => 1.0,
            Ok(Valid { steps, par }) => par as f64 / steps as f64,
            Err(_) => 0.0,
        };
        Score { reward, verdict }
    }
}
