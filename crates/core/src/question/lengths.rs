//! Which lengths of word a question needs. Reading no others is much of the speed.

use super::Question;
use crate::{
    ALL_LENGTHS, Ladder, Lengths, MAX_LETTERS, Move, Moves, Reason, Rules, Rung, Solver, Word,
    WordList,
};

/// Where moves change a word's length, ladders seldom stray further than this from their ends'.
const LENGTH_MARGIN: usize = 2;

impl Question {
    /// The lengths from the shortest word that it names to the longest. Blank ends add the length
    /// of the word that they could join into.
    pub fn lengths(&self) -> Lengths {
        let via = self.route.via.as_ref().map(Word::length);
        let lengths = || self.all_rungs().filter_map(Rung::length).chain(via);
        let (shortest, longest) = (lengths().min().unwrap_or(1), lengths().max().unwrap_or(1));
        let joins = self.ends().is_none() && self.row().has_blank_ends();
        shortest..=MAX_LETTERS.min(longest << u8::from(joins))
    }

    /// The lengths with which [`Solver::explain`] can tell whether other moves would help.
    pub fn lengths_to_explain(&self) -> Lengths {
        let (shortest, longest) = self.lengths().into_inner();
        shortest.saturating_sub(LENGTH_MARGIN).max(1)..=MAX_LETTERS.min(longest + LENGTH_MARGIN)
    }

    /// Gets a list from `read` that is enough for the answer, its hints and its alternatives.
    ///
    /// With `resize` a ladder could pass words of any length, but a short one cannot stray far. So
    /// the short words of a large file are read first, and `read` is called a second time only if
    /// the ladders among those leave room for a longer word.
    pub fn load<E>(
        &self,
        moves: Moves,
        mut read: impl FnMut(Lengths) -> Result<(WordList, Rules), E>,
    ) -> Result<(WordList, Rules), E> {
        if !moves.allows(Move::Resize) || moves.leaps() || !self.is_free() {
            return read(moves.reach(self.lengths()));
        }
        let (list, rules) = read(1..=*self.lengths_to_explain().end())?;
        let solver = Solver::new(&list, &rules);
        if solver.has_lengths_for(self) {
            return Ok((list, rules));
        }
        // Longer words can shorten a ladder, and then it may need an alternative that this did not.
        read(1..=solver.longest_word_for(self, true))
    }
}

impl Solver<'_> {
    pub(super) fn has_lengths_for(&self, question: &Question) -> bool {
        let loaded = self.list.loaded_lengths();
        let is_bounded = *loaded.start() == 1 && !self.moves.leaps();
        loaded == ALL_LENGTHS
            || (is_bounded && self.longest_word_for(question, false) <= *loaded.end())
    }

    /// With `resize`: the most letters that a word can have on the shortest ladders, and on the
    /// clean and the common ones that go round their odd words. `always` counts those even where
    /// there is no odd word. A list that lacks words can only make this too large.
    fn longest_word_for(&self, question: &Question, always: bool) -> usize {
        let Some([from, to]) = question.ends() else { return MAX_LETTERS };
        let ladder = match self.solve(from, to) {
            Ok(ladder) if question.is_free() => ladder,
            Ok(_) | Err(Reason::NotConnected) => return MAX_LETTERS,
            // The suggestions for a misspelt word have one letter more at most.
            Err(_) => return MAX_LETTERS.min(question.lengths().end() + 1),
        };
        let between = ladder.get(1..ladder.len() - 1).unwrap_or_default();
        let is_odd = |word| !self.list.is_common(word) || self.list.is_unfit(word);
        // No alternative is longer than the one that keeps every rule.
        let strictest = match always || between.iter().any(is_odd) {
            true => Self { common: true, fit: true, ..self.clone() }.solve(from, to),
            false => Ok(ladder),
        };
        // A ladder must grow to its longest word and shrink again, a letter a step.
        let peak = |ladder: Ladder| (from.length() + to.length() + ladder.len() - 1) / 2;
        strictest.map_or(MAX_LETTERS, peak).clamp(*question.lengths().end(), MAX_LETTERS)
    }
}
