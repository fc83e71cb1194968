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
    /// The word is avoided, or is of a kind that the rules keep ladders off.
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
    /// The steps of a shortest ladder between its ends: over the whole list, unless
    /// [`Judge::par_over_common`] is set.
    pub par: usize,
}

/// Checks and scores ladders that others made, under a solver's rules.
///
/// ```
/// # use wordladder_core::{Judge, Rules, Solver, WordList};
/// let list = WordList::english(4..=4);
/// let solver = Solver::new(&list, &Rules::default());
/// let answer = "cold, cord, card, ward, warm";
/// assert_eq!(Judge::new(&solver).score(&"cold".parse()?, &"warm".parse()?, answer).reward, 1.0);
/// # Ok::<(), wordladder_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Judge<'a> {
    pub(in crate::puzzle) solver: &'a Solver<'a>,
    par_over_common: bool,
}

impl<'a> Judge<'a> {
    /// Making one is free.
    pub fn new(solver: &'a Solver<'a>) -> Self {
        Self { solver, par_over_common: false }
    }

    /// Sets whether par is counted over common words only, as a puzzle with
    /// [`crate::Puzzle::par_over_common`] states it. A ladder through other words may then be under
    /// par. Ends that no common words join keep their par over the whole list.
    pub fn par_over_common(self, par_over_common: bool) -> Self {
        Self { par_over_common, ..self }
    }

    /// Accepts any legal ladder, with the ends `from` and `to` where they are given.
    pub fn check(
        &self,
        ladder: &[Word],
        from: Option<&Word>,
        to: Option<&Word>,
    ) -> Result<Valid, Fault> {
        let spelt = |word: &Word| self.solver.list.spelling(word).into_owned();
        if self.solver.list.ignores_accents()
            && ladder.iter().chain(from).chain(to).any(|word| spelt(word) != *word)
        {
            let ladder: Vec<Word> = ladder.iter().map(spelt).collect();
            return self.check(&ladder, from.map(spelt).as_ref(), to.map(spelt).as_ref());
        }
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

    pub(super) fn par(&self, from: &Word, to: &Word) -> Option<usize> {
        let common = || Solver { common: true, ..self.solver.unrestricted() }.solve(from, to);
        let par = self.par_over_common.then(|| Some(common().ok()?.len() - 1)).flatten();
        par.or_else(|| self.solver.par(from, to))
    }

    pub(super) fn word_fault(&self, word: &Word, is_end: bool) -> Option<(FaultKind, String)> {
        Some(match self.solver.list.find(word) {
            None => (FaultKind::NotInList, format!("“{word}” is not in the word list.")),
            Some(id) if self.solver.avoided.contains(&id) => {
                (FaultKind::Excluded, format!("“{word}” is among the words to avoid."))
            }
            Some(id) if !is_end && !self.solver.admits(id) => {
                let is_coarse = self.solver.clean && self.solver.list.familiarity(id).is_coarse();
                let what = if is_coarse { "a coarse word" } else { "not a common word" };
                (FaultKind::Excluded, format!("“{word}” is {what}."))
            }
            Some(_) => return None,
        })
    }

    pub(in crate::puzzle) fn move_fault(
        &self,
        before: &Word,
        word: &Word,
    ) -> Option<(FaultKind, String)> {
        if self.solver.step(before, word).is_some() {
            return None;
        }
        let lexicon = self.solver.list.lexicon().cloned().unwrap_or_default();
        let said = |word: &Word| match lexicon.sounds(word) {
            Some(its) => format!("“{word}” is /{}/", its.sounds.join(" ")),
            None => format!("the sounds of “{word}” are not known"),
        };
        let found = match before.letters().zip(word.letters()).filter(|(a, b)| a != b).count() {
            _ if self.solver.moves.allows(Move::Sound) => {
                format!("{} and {}", said(word), said(before))
            }
            _ if self.solver.moves.allows(Move::Chunk) => {
                let [old, new] = [before, word].map(|word| word.letters().collect::<Vec<_>>());
                let [old, new] = crate::word::differing_runs(&old, &new).1.map(<[_]>::concat);
                format!("from “{before}” to “{word}”, “{old}” gives way to “{new}”")
            }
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
        Some((
            FaultKind::NotAMove,
            format!("{found}; a step may only {}.", self.solver.moves.rule()),
        ))
    }
}
