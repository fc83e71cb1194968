//! What puzzles and chains have in common: the settings of a run, and what it gives.

use serde::{Deserialize, Serialize};

use super::{
    clues::{ClueStyle, Clues},
    row::Puzzle,
};
use crate::{Lengths, Note, Word, settings};

/// The settings that a [`crate::PuzzleRequest`] and a [`crate::ChainRequest`] share.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
#[non_exhaustive]
pub struct RunSettings {
    /// The lengths of the ends. The default is 4, or any where the ends are named or linked.
    #[serde(deserialize_with = "settings::range")]
    pub length: Option<Lengths>,
    /// How many. The default is one, or as many as the words that were given need.
    #[serde(deserialize_with = "settings::positive")]
    pub number: Option<usize>,
    /// With the same word data, the same seed gives the same run on every platform.
    #[serde(deserialize_with = "settings::whole")]
    pub seed: u64,
    /// Fixes the first word.
    pub from: Option<Word>,
    /// Fixes the last word.
    pub to: Option<Word>,
    /// The ends belong together, and a caption names them.
    pub linked: bool,
    /// Each word gets the lexicon's clue, and only words that have one are used.
    pub clues: bool,
    /// Which of the lexicon's clues. It needs no `clues`.
    pub clue_style: Option<ClueStyle>,
    /// The user's clues. They need no `clues`, and come before the lexicon's.
    #[serde(serialize_with = "settings::unwritten")]
    pub clue_file: Option<Clues>,
    /// Where there are fewer than `number`, gives those, with a note.
    pub or_fewer: bool,
}

impl RunSettings {
    /// The style of the built-in clues, where they were asked for.
    pub(super) fn style(&self) -> Option<ClueStyle> {
        self.clue_style.or(self.clues.then_some(ClueStyle::Plain))
    }

    pub(super) fn fixed_ends(&self) -> impl Iterator<Item = &Word> {
        self.from.iter().chain(&self.to)
    }
}

/// A run of puzzles or chains, all known to exist. Drawn puzzles are made as they are taken.
pub struct Puzzles<'a> {
    puzzles: Box<dyn ExactSizeIterator<Item = Puzzle> + Send + 'a>,
    advice: Vec<Note>,
}

impl<'a> Puzzles<'a> {
    pub(super) fn new(
        puzzles: impl IntoIterator<Item = Puzzle, IntoIter: ExactSizeIterator + Send + 'a>,
        advice: Vec<Note>,
    ) -> Self {
        Self { puzzles: Box::new(puzzles.into_iter()), advice }
    }

    pub(super) fn advising(mut self, note: Option<Note>) -> Self {
        self.advice.extend(note);
        self
    }

    /// What the user should hear, such as that some of their words are in no puzzle.
    pub fn advice(&self) -> &[Note] {
        &self.advice
    }

    /// All the puzzles at once, and the advice.
    pub fn with_advice(self) -> (Vec<Puzzle>, Vec<Note>) {
        (self.puzzles.collect(), self.advice)
    }
}

impl Iterator for Puzzles<'_> {
    type Item = Puzzle;

    fn next(&mut self) -> Option<Puzzle> {
        self.puzzles.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.puzzles.size_hint()
    }
}

impl ExactSizeIterator for Puzzles<'_> {}

impl std::fmt::Debug for Puzzles<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Puzzles").field("left", &self.len()).field("advice", &self.advice).finish()
    }
}
