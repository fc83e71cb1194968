//! What a search did, level by level, for a student to watch.

use serde::Serialize;

use crate::{Word, WordList};

/// The end of the ladder that a search grows from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// The first word.
    From,
    /// The last word.
    To,
}

/// The words that one side of a search reached at one distance.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Level {
    /// The end that it grew from.
    pub side: Side,
    /// The steps from that end, from 1.
    pub level: usize,
    /// The words first reached at this level, by code point. A classic method stops as soon as it
    /// has a ladder, so its last level may lack words that are equally far.
    pub words: Vec<Word>,
    /// For the method `paths`: how many are in its queue, with the finished ladder if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub paths: Option<usize>,
    /// For the method `buckets`: the patterns that it opened, such as `h*t`, by code point.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub patterns: Option<Vec<String>>,
    /// Whether one of the words is coarse. Show them with [`WordList::shown`].
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub coarse: bool,
}

impl Level {
    pub(crate) fn new(list: &WordList, side: Side, level: usize, mut words: Vec<Word>) -> Self {
        words.sort_unstable();
        let coarse = words.iter().any(|word| list.is_coarse(word));
        Self { side, level, words, paths: None, patterns: None, coarse }
    }
}

/// The course of one search. [`crate::Method::trace`] makes it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Trace {
    /// The levels, in the order of the search. One that reached nothing is left out.
    pub levels: Vec<Level>,
    /// For each level, the letter operations spent by the time that its last word was reached.
    pub operations: Vec<u64>,
    /// For a search from both ends: the words at which its sides met, by code point.
    pub meeting: Vec<Word>,
}

impl Trace {
    pub(crate) fn push(&mut self, level: Level, operations: u64) {
        self.levels.push(level);
        self.operations.push(operations);
    }

    /// Finds the words of the last level that the other side had reached too.
    pub(crate) fn note_meeting(&mut self, from: &Word, to: &Word) {
        let Some(last) = self.levels.last() else { return };
        let other_end = if last.side == Side::From { to } else { from };
        let opposite = self.levels.iter().rfind(|level| level.side != last.side);
        let opposite = opposite.map_or(std::slice::from_ref(other_end), |level| &level.words);
        let is_shared = |word: &&Word| opposite.binary_search(word).is_ok();
        self.meeting = last.words.iter().filter(is_shared).cloned().collect();
    }
}
