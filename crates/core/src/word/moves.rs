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
    /// Change, add or drop one sound, however it is spelt, or spell the same sounds another way.
    Sound,
    /// Put a run of up to three letters in place of another. At least half of the letters stay.
    Chunk,
}

impl Move {
    pub(crate) const ALL: [Self; 5] =
        [Self::Change, Self::Resize, Self::Anagram, Self::Sound, Self::Chunk];

    /// The move's name in arguments and output.
    pub fn name(self) -> &'static str {
        ["change", "resize", "anagram", "sound", "chunk"][self as usize]
    }

    /// Which of `change`, `resize` and `anagram` leads from one word to the other, and the first
    /// position, from 0, that it touches. [`crate::Step::between`] knows the other moves too.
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

/// The most letters that a `chunk` move takes from a word of this length, or gives to make one.
pub(crate) fn widest_chunk(length: usize) -> usize {
    (length / 2).min(3)
}

/// Where two rows first differ, and what is left of each without the start and the end they share.
pub(crate) fn differing_runs<'a, T: Eq>(a: &'a [T], b: &'a [T]) -> (usize, [&'a [T]; 2]) {
    let start = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let (a, b) = (&a[start..], &b[start..]);
    let end = a.iter().rev().zip(b.iter().rev()).take_while(|(a, b)| a == b).count();
    (start, [&a[..a.len() - end], &b[..b.len() - end]])
}

fn sorted<T: Ord + Copy>(letters: &[T]) -> Vec<T> {
    let mut letters = letters.to_vec();
    letters.sort_unstable();
    letters
}

/// Levenshtein's distance, where replacing a letter costs `replace`.
pub(crate) fn edit_distance<T: Eq>(a: &[T], b: &[T], replace: usize) -> usize {
    let mut row = [0u16; crate::MAX_LETTERS + 1];
    let row = &mut row[..=b.len()];
    (0..).zip(&mut *row).for_each(|(dropped, cell)| *cell = dropped);
    for (done, letter) in (1..).zip(a) {
        let mut diagonal = std::mem::replace(&mut row[0], done);
        for (at, other) in b.iter().enumerate() {
            let replaced = diagonal + if letter == other { 0 } else { replace as u16 };
            let resized = row[at].min(row[at + 1]) + 1;
            diagonal = std::mem::replace(&mut row[at + 1], replaced.min(resized));
        }
    }
    row[b.len()].into()
}

/// The kinds of step that a ladder may take. It parses from names with commas: `change,resize`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moves(u8);

impl Moves {
    /// The classic rule, and the default: change exactly one letter.
    pub const CHANGE: Self = Self(1 << Move::Change as u8);

    /// The rule of phonics chains: change, add or drop one sound.
    pub const SOUND: Self = Self(1 << Move::Sound as u8);

    /// Every kind of step.
    pub const ALL: Self = Self(Self::COMBINATIONS as u8 - 1);

    pub(crate) const CHANGE_OR_RESIZE: Self = Self(Self::CHANGE.0 | 1 << Move::Resize as u8);

    pub(crate) const COMBINATIONS: usize = 1 << Move::ALL.len();

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    /// Whether this kind of step is allowed.
    pub fn allows(self, kind: Move) -> bool {
        self.0 & 1 << kind as u8 != 0
    }

    /// These moves, and one more.
    pub const fn with(self, kind: Move) -> Self {
        Self(self.0 | 1 << kind as u8)
    }

    /// Whether a step can lead to a word of another length.
    pub fn changes_length(self) -> bool {
        self.allows(Move::Resize) || self.leaps()
    }

    /// Whether a step can add or drop several letters at once.
    pub(crate) fn leaps(self) -> bool {
        self.allows(Move::Sound) || self.allows(Move::Chunk)
    }

    /// The allowed move, other than `sound`, that joins two spellings, and its first position.
    pub(crate) fn between_letters<T: Ord + Copy>(self, a: &[T], b: &[T]) -> Option<(Move, usize)> {
        Move::between_letters(a, b).filter(|&(kind, _)| self.allows(kind)).or_else(|| {
            let (at, [old, new]) = differing_runs(a, b);
            let widths = 1..=widest_chunk(a.len().max(b.len()));
            let is_chunk = self.allows(Move::Chunk) && widths.contains(&old.len().max(new.len()));
            is_chunk.then_some((Move::Chunk, at))
        })
    }

    /// The lengths that ladders from words of these `lengths` can reach.
    pub fn reach(self, lengths: Lengths) -> Lengths {
        if self.changes_length() { ALL_LENGTHS } else { lengths }
    }

    /// The fewest steps between two spellings, if every string of letters were a word. For `chunk`
    /// that is an estimate, and `sound` has no part in it.
    pub(crate) fn distance<T: Ord + Copy>(self, a: &[T], b: &[T]) -> usize {
        if self.allows(Move::Chunk) {
            return edit_distance(a, b, 1).div_ceil(widest_chunk(a.len().max(b.len())).max(1));
        }
        // Without `change`, replacing a letter takes a drop and an addition.
        let replace = if self.allows(Move::Change) || !self.allows(Move::Resize) { 1 } else { 2 };
        let in_order = match self.allows(Move::Resize) {
            true => edit_distance(a, b, replace),
            false => a.len().max(b.len()) - a.iter().zip(b).filter(|(a, b)| a == b).count(),
        };
        if !self.allows(Move::Anagram) {
            return in_order;
        }
        // Letters are put right in any order, and then rearranged once.
        let shared = (a.len() + b.len() - edit_distance(&sorted(a), &sorted(b), 2)) / 2;
        let (short, long) = (a.len().min(b.len()), a.len().max(b.len()));
        in_order.min((short - shared) * replace + (long - short) + 1)
    }

    /// The rule in plain words, as in "change one letter, or rearrange the letters".
    pub fn rule(self) -> String {
        let phrases = [
            "change one letter",
            "add or drop one letter",
            "rearrange the letters",
            "change, add or drop one sound",
            "change, add or drop up to three letters in a row and keep half of the word",
        ];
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
                Some(kind) => Ok(moves.with(kind)),
                None => Err(Error::refused(format!(
                    "{} is not a move: use change, resize, anagram, sound or chunk, with commas \
                     between",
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
