//! Keeps a clued run from repeating itself: its words within a month, and its clues at all.

use hashbrown::HashMap;

use crate::{Puzzle, Word, puzzle::clues::ClueBook};

/// Days that are fewer than this apart can lie in one month.
pub(super) const MONTH: usize = 31;

/// What a repeated word and a repeated clue cost, where a step less than was first drawn costs 1.
const WORD: u32 = 16;
const CLUE: u32 = 16;

/// And a clue that names another rung.
const SPOILER: u32 = 8;

/// Few puzzles are longer than this, so a stand-in need not be.
const LONG: usize = 6;

#[derive(Clone)]
pub(super) struct Freshness<'a> {
    /// As it was before the run.
    clues: ClueBook<'a>,
    /// The days that have each word, and on how many of them it is a blank rung.
    words: HashMap<Word, (Vec<usize>, usize)>,
}

impl<'a> Freshness<'a> {
    pub fn new(clues: ClueBook<'a>) -> Self {
        Self { clues, words: HashMap::new() }
    }

    pub fn record(&mut self, day: usize, puzzle: &Puzzle) {
        for (at, word) in puzzle.ladder.iter().enumerate() {
            let (days, rungs) = self.words.entry(word.clone()).or_default();
            days.push(day);
            *rungs += usize::from(at > 0 && at < puzzle.steps());
        }
    }

    /// How bad the puzzle would be on this day, in place of one of so many `steps`. A short ladder
    /// has fewer words to repeat, so without that the run would fill up with short ones.
    pub fn cost(&self, day: usize, puzzle: &Puzzle, steps: usize) -> u32 {
        let of_word = |(at, word): (usize, &Word)| {
            let (days, rungs) = self.words.get(word).map_or((&[][..], 0), |(a, b)| (a, *b));
            let is_recent = days.iter().any(|other| other.abs_diff(day) < MONTH);
            let is_spent = (1..puzzle.steps()).contains(&at)
                && self.clues.left(word).is_some_and(|left| rungs >= left);
            WORD * u32::from(is_recent) + CLUE * u32::from(is_spent)
        };
        let repeats: u32 = puzzle.ladder.iter().enumerate().map(of_word).sum();
        repeats
            + SPOILER * u32::from(self.clues.may_spoil(&puzzle.ladder))
            + steps.min(LONG).saturating_sub(puzzle.steps()) as u32
    }
}
