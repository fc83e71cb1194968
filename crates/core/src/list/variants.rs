//! A list as other settings would make it, so that advice can be tried before it is given.

use super::{WordList, WordTable, shelf::Shelf};
use crate::{Dictionary, Lengths};

impl WordList {
    /// A copy with the words of these lengths alone.
    pub(crate) fn of_lengths(&self, lengths: &Lengths) -> Self {
        let shelf = |(length, shelf): (usize, &Shelf)| match lengths.contains(&length) {
            true => shelf.clone(),
            false => WordTable::new(length).into(),
        };
        let tables = (1..).zip(&self.tables).map(shelf).collect();
        let (alphabet, traits) = (self.alphabet.clone(), self.traits.clone());
        Self { alphabet, tables, traits, ..Self::default() }
    }

    /// The words of these lengths, with those of a built-in dictionary.
    pub(crate) fn with_builtin(&self, dictionary: Dictionary, lengths: Lengths) -> Option<Self> {
        let lexicon = self.lexicon().cloned().unwrap_or_default();
        let mut more = Self::builtin(&lexicon, dictionary, lengths.clone()).ok()?;
        if self.is_unchanged_builtin {
            return Some(more);
        }
        if self.traits.common_words_chosen || self.traits.top.is_some() {
            more = more.with_common_words(&Self::default());
        }
        Some(self.of_lengths(&lengths).merged(&more))
    }

    /// The same list, with this length loaded if it can be.
    pub(crate) fn with_length(&self, length: usize) -> &Self {
        if self.traits.loaded.contains(&length) { self } else { self.at_every_length() }
    }
}
