//! A rung that was edited may have kept the clue of the word that stood there.

use std::cell::OnceCell;

use hashbrown::HashMap;

use crate::{Move, Puzzle, Word, WordList, puzzle::clues::TABLES};

pub(super) struct StaleClues<'a> {
    list: &'a WordList,
    /// The word of each built-in clue. Most files never need it.
    answers: OnceCell<HashMap<&'static str, &'static str>>,
}

impl<'a> StaleClues<'a> {
    pub fn new(list: &'a WordList) -> Self {
        Self { list, answers: OnceCell::new() }
    }

    /// Each word of the row that has the built-in clue of another, and that other.
    pub fn of<'p>(&self, row: &'p Puzzle) -> impl Iterator<Item = (&'p Word, Word)> {
        row.ladder.iter().zip(&row.clues).filter_map(|(word, clue)| {
            let (clue, lexicon) = (clue.as_deref()?, self.list.lexicon()?);
            let tables = TABLES.map(|name| lexicon.table(name));
            if tables.iter().any(|table| table.all(self.list.headword(word)).any(|its| its == clue))
            {
                return None;
            }
            let all =
                || tables.iter().flat_map(|table| table.rows()).map(|(word, clue)| (clue, word));
            let answer: Word =
                self.answers.get_or_init(|| all().collect()).get(clue)?.parse().ok()?;
            let was_a_rung = row.ladder.iter().any(|rung| Move::between(rung, &answer).is_some());
            (was_a_rung && answer != *word).then_some((word, answer))
        })
    }
}
