//! Judges a ladder that someone else made.

use hashbrown::HashSet;

use crate::{Move, Solver, Word, wording::counted};

/// What can be wrong with a word of a ladder: the first of these that applies to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FaultKind {
    /// The first word is not the required one.
    WrongStart,
    /// The word is not in the list.
    NotInList,
    /// The word is avoided, or uncommon where only common words may be used.
    Excluded,
    /// The word came before.
    RepeatedWord,
    /// The word is not one move from the one before.
    NotAMove,
    /// The last word is not the required one.
    WrongEnd,
}

impl FaultKind {
    /// The fault's name in output, such as `not-a-move`.
    pub fn name(self) -> &'static str {
        ["wrong-start", "not-in-list", "excluded", "repeated-word", "not-a-move", "wrong-end"]
            [self as usize]
    }
}

/// The first fault of a ladder.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// What is wrong.
    pub kind: FaultKind,
    /// The index of the word at fault, from 0.
    pub at: usize,
    /// That word; empty where the ladder has none.
    pub word: String,
    /// The fault in plain words, as a sentence.
    pub message: String,
}

/// How a legal ladder stands to par.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Valid {
    /// The ladder's steps.
    pub steps: usize,
    /// The steps of a shortest ladder between its ends, over the whole list.
    pub par: usize,
}

impl Solver<'_> {
    /// Accepts any legal ladder, with the ends `from` and `to` where they are given.
    pub fn check(
        &self,
        ladder: &[Word],
        from: Option<&Word>,
        to: Option<&Word>,
    ) -> Result<Valid, Fault> {
        let (Some(first), Some(last)) = (ladder.first(), ladder.last()) else {
            let message = "The ladder has no words.".into();
            return Err(Fault { kind: FaultKind::WrongStart, at: 0, word: String::new(), message });
        };
        let mut seen = HashSet::new();
        for (at, word) in ladder.iter().enumerate() {
            let is_last = at + 1 == ladder.len();
            let wrong_start = from.filter(|&from| at == 0 && from != word);
            let wrong_end = to.filter(|&to| is_last && to != word);
            let fault = wrong_start
                .map(|from| {
                    (
                        FaultKind::WrongStart,
                        format!("The ladder must start at “{from}”, not “{word}”."),
                    )
                })
                .or_else(|| (at > 0 || is_last).then(|| self.word_fault(word, is_last))?)
                .or_else(|| {
                    (!seen.insert(word)).then(|| {
                        (FaultKind::RepeatedWord, format!("“{word}” is in the ladder already."))
                    })
                })
                .or_else(|| self.move_fault(&ladder[at.checked_sub(1)?], word))
                .or_else(|| {
                    wrong_end.map(|to| {
                        (
                            FaultKind::WrongEnd,
                            format!("The ladder must end at “{to}”, not “{word}”."),
                        )
                    })
                });
            if let Some((kind, message)) = fault {
                return Err(Fault { kind, at, word: word.to_string(), message });
            }
        }
        let par = self.par(first, last).expect("a legal ladder joins its ends");
        Ok(Valid { steps: ladder.len() - 1, par })
    }

    fn word_fault(&self, word: &Word, is_end: bool) -> Option<(FaultKind, String)> {
        Some(match self.list.find(word) {
            None => (FaultKind::NotInList, format!("“{word}” is not in the word list.")),
            Some(id) if self.avoided.contains(&id) => {
                (FaultKind::Excluded, format!("“{word}” is among the words to avoid."))
            }
            Some(id) if !is_end && !self.admits(id) => {
                (FaultKind::Excluded, format!("“{word}” is not a common word."))
            }
            Some(_) => return None,
        })
    }

    fn move_fault(&self, before: &Word, word: &Word) -> Option<(FaultKind, String)> {
        if Move::between(before, word).is_some_and(|(kind, _)| self.moves.allows(kind)) {
            return None;
        }
        let found = match before.letters().zip(word.letters()).filter(|(a, b)| a != b).count() {
            _ if before.length() != word.length() => {
                format!(
                    "“{word}” has {} and “{before}” has {}",
                    counted(word.length(), "letter"),
                    before.length()
                )
            }
            changed => {
                format!("“{word}” differs from “{before}” in {}", counted(changed, "letter"))
            }
        };
        Some((FaultKind::NotAMove, format!("{found}; a step may only {}.", self.moves.rule())))
    }
}
