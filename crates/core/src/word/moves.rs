//! What counts as one step.

use std::{fmt, str::FromStr};

use crate::{ALL_LENGTHS, Error, Lengths, Word, wording::quote};

/// One kind of step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Move {
    /// Change exactly one letter.
    Change,
    /// Insert or delete one letter.
    Resize,
    /// Rearrange the letters.
    Anagram,
}

impl Move {
    const ALL: [Self; 3] = [Self::Change, Self::Resize, Self::Anagram];

    /// The move's name in arguments and output.
    pub fn name(self) -> &'static str {
        ["change", "resize", "anagram"][self as usize]
    }

    /// The move that leads from one word to the other, and the first position, from 0, that it
    /// touches. No two kinds of move join the same words.
    pub fn between(from: &Word, to: &Word) -> Option<(Self, usize)> {
        let [from, to] = [from, to].map(|word| word.letters().collect::<Vec<_>>());
        Self::between_letters(&from, &to)
    }

    pub(crate) fn between_letters<T: Ord + Copy>(from: &[T], to: &[T]) -> Option<(Self, usize)> {
        let (short, long) = if from.len() <= to.len() { (from, to) } else { (to, from) };
        let at = short.iter().zip(long).take_while(|(a, b)| a == b).count();
        let kind = match long.len() - short.len() {
            0 if at == short.len() => return None,
            0 if short[at + 1..] == long[at + 1..] => Self::Change,
            0 if long[at..].contains(&short[at]) && sorted(short) == sorted(long) => Self::Anagram,
            1 if short[at..] == long[at + 1..] => Self::Resize,
            _ => return None,
        };
        Some((kind, at))
    }
}

fn sorted<T: Ord + Copy>(letters: &[T]) -> Vec<T> {
    let mut letters = letters.to_vec();
    letters.sort_unstable();
    letters
}

/// The kinds of step that a ladder may take. It parses from names with commas: `change,resize`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moves(u8);

impl Moves {
    /// The classic rule, and the default: change exactly one letter.
    pub const CHANGE: Self = Self(1 << Move::Change as u8);

    pub(crate) const COMBINATIONS: usize = 1 << Move::ALL.len();

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    /// Whether this kind of step is allowed.
    pub fn allows(self, kind: Move) -> bool {
        self.0 & 1 << kind as u8 != 0
    }

    /// The lengths that ladders from words of these `lengths` can reach.
    pub fn reach(self, lengths: Lengths) -> Lengths {
        if self.allows(Move::Resize) { ALL_LENGTHS } else { lengths }
    }

    /// The rule in plain words, as in "change one letter, or rearrange the letters".
    pub fn rule(self) -> String {
        let phrases = ["change one letter", "add or drop one letter", "rearrange the letters"];
        self.kinds().map(|kind| phrases[kind as usize]).collect::<Vec<_>>().join(", or ")
    }

    fn kinds(self) -> impl Iterator<Item = Move> {
        Move::ALL.into_iter().filter(move |&kind| self.allows(kind))
    }
}

impl Default for Moves {
    fn default() -> Self {
        Self::CHANGE
    }
}

impl FromStr for Moves {
    type Err = Error;

    fn from_str(names: &str) -> Result<Self, Error> {
        names.split(',').map(str::trim).try_fold(Self(0), |moves, name| {
            match Move::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name)) {
                Some(kind) => Ok(Self(moves.0 | 1 << kind as u8)),
                None => Err(Error::Request(format!(
                    "{} is not a move: use change, resize or anagram, with commas between",
                    quote(name)
                ))),
            }
        })
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.kinds().map(Move::name).collect::<Vec<_>>().join(","))
    }
}
