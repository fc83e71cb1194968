//! A question laid out as a textbook has it: an array of words, a start and a target.

use super::meter::{Meter, Observer, Stop};
use crate::{Solver, Word, WordList, list::WordId, word::Letter};

/// The words of one length, spelled out. The start is among them, and is not the target.
pub(super) struct Problem<'a> {
    pub words: Vec<&'a [Letter]>,
    pub start: usize,
    pub target: usize,
}

/// A ladder as indexes into the problem's words, or `None` where there is no ladder.
pub(super) type Found = Result<Option<Vec<usize>>, Stop>;

impl Problem<'_> {
    pub fn length(&self) -> usize {
        self.words[self.start].len()
    }

    pub fn one_apart(&self, a: usize, b: usize) -> bool {
        self.words[a].iter().zip(self.words[b]).filter(|(a, b)| a != b).count() == 1
    }
}

/// Follows parents from `word` back to the word that is its own parent, and returns the way from
/// there to `word`.
pub(super) fn way_to(parents: &[Option<usize>], word: usize) -> Vec<usize> {
    let back = |&word: &usize| parents[word].filter(|&parent| parent != word);
    let mut path: Vec<usize> = std::iter::successors(Some(word), back).collect();
    path.reverse();
    path
}

/// The words that a ladder may use: its start, and then the rest by code point, so that the ladder
/// does not depend on the order of the list.
pub(super) struct Candidates<'a> {
    list: &'a WordList,
    from: &'a Word,
    rest: Vec<WordId>,
    target: usize,
}

impl<'a> Candidates<'a> {
    /// `target` is not `from`.
    pub fn new(solver: &Solver<'a>, from: &'a Word, target: WordId) -> Self {
        let (list, first) = (solver.list, solver.list.find(from));
        let mut rest = list.sorted(from.length()..=from.length());
        rest.retain(|&id| Some(id) != first && (id == target || solver.admits(id)));
        let target = 1 + rest.iter().position(|&id| id == target).expect("the target is listed");
        Self { list, from, rest, target }
    }

    pub fn word(&self, index: usize) -> Word {
        index.checked_sub(1).map_or_else(|| self.from.clone(), |i| self.list.word(self.rest[i]))
    }

    /// Spells the words out, and lets a method search them.
    pub fn solve<O: Observer>(
        &self,
        meter: &mut Meter<O>,
        search: fn(&Problem, &mut Meter<O>) -> Found,
    ) -> Found {
        let (list, length) = (self.list, self.from.length());
        meter.allocate(list.ids_of_length(length).count() * (length * size_of::<Letter>() + 16))?;
        let mut letters = list.alphabet.spell(self.from);
        letters.extend(self.rest.iter().flat_map(|&id| list.letters(id)));
        let words = letters.chunks(length).collect();
        search(&Problem { words, start: 0, target: self.target }, meter)
    }
}
