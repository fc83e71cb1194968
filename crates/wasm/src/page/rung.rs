//! Words as the page draws them: a tile for each letter.

use serde::Serialize;
use tsify::Tsify;
use wordladder_core::{Move, Word, WordList};

/// A word of a ladder.
#[derive(Debug, Serialize, Tsify)]
pub struct Rung {
    pub word: String,
    pub letters: Vec<String>,
    /// The positions, from 0, of the letters that the step to this word brought or moved.
    pub changed: Vec<usize>,
    pub common: bool,
}

impl Rung {
    /// A word that the question names, which is never marked as uncommon.
    pub fn end(word: &Word) -> Self {
        let letters = word.letters().map(Into::into).collect();
        Self { word: word.to_string(), letters, changed: Vec::new(), common: true }
    }
}

/// The rungs of a ladder that is on its way to `to`, or there.
pub fn rungs(list: &WordList, ladder: &[Word], to: &Word) -> Vec<Rung> {
    let later = ladder.array_windows().map(|[before, word]| Rung {
        changed: changed(before, word),
        common: word == to || list.is_common(word),
        ..Rung::end(word)
    });
    ladder.first().map(Rung::end).into_iter().chain(later).collect()
}

fn changed(before: &Word, word: &Word) -> Vec<usize> {
    match Move::between(before, word) {
        Some((Move::Resize, at)) if word.length() > before.length() => vec![at],
        Some((Move::Resize, _)) => Vec::new(),
        _ => {
            let pairs = before.letters().zip(word.letters()).enumerate();
            pairs.filter(|(_, (old, new))| old != new).map(|(at, _)| at).collect()
        }
    }
}
