//! The place of one length in a list. Built-in words stay where they lie until first used.

use std::{
    ops::{Deref, DerefMut},
    sync::{Arc, OnceLock},
};

use super::{Familiarity, WordTable};
use crate::{
    Dictionary,
    lexicon::{Section, Table},
    word::Letter,
};

/// Stands for the table of its words.
#[derive(Clone)]
pub(super) struct Shelf {
    table: OnceLock<WordTable>,
    stored: Option<Arc<Stored>>,
}

/// A dictionary's words of one length.
pub(super) struct Stored {
    pub length: usize,
    /// Each section, with the letters of its accented words end to end.
    pub sections: Vec<(Section, Vec<Letter>)>,
    /// The smallest dictionary that holds each word, where this one does not hold them all.
    pub sizes: Option<&'static [u8]>,
    pub dictionary: Dictionary,
    /// Words whose familiarity is not what the sections say, where those are another language's.
    pub ranks: Table,
}

impl Shelf {
    pub fn stored(stored: Stored) -> Self {
        Self { table: OnceLock::new(), stored: Some(Arc::new(stored)) }
    }

    /// How many words there are. It loads nothing.
    pub fn len(&self) -> usize {
        match (self.table.get(), &self.stored) {
            (None, Some(stored)) => stored.len(),
            _ => WordTable::len(self),
        }
    }
}

impl Stored {
    fn len(&self) -> usize {
        let words = |(section, accented): &(Section, Vec<Letter>)| {
            section.ascii_words + accented.len() / self.length
        };
        match self.sizes {
            Some(sizes) => sizes.iter().filter(|&&size| size <= self.dictionary as u8).count(),
            None => self.sections.iter().map(words).sum(),
        }
    }

    fn load(&self) -> WordTable {
        let (mut table, length) = (WordTable::new(self.length), self.length);
        for (section, accented) in &self.sections {
            let first = table.familiarities.len();
            let words = section.ascii_words + accented.len() / length;
            table.reserve(words);
            table.extend_ascii(section.text, (0..section.ascii_words).map(|index| index * length));
            accented.chunks_exact(length).for_each(|letters| table.push(letters));
            table.familiarities.resize(first + words, Familiarity::OBSCURE);
            for [index, bits] in section.marks() {
                if let Some(slot) = table.familiarities.get_mut(first + index as usize) {
                    *slot = Familiarity(bits);
                }
            }
        }
        match self.sizes {
            Some(sizes) => table.retain(|index| sizes.get(index) <= Some(&(self.dictionary as u8))),
            None => table.index_distinct(),
        }
        for (word, bits) in self.ranks.rows().filter(|(word, _)| word.len() == length) {
            let letters: Vec<Letter> = word.bytes().map(Letter::from).collect();
            if let (Some(index), Ok(bits)) =
                (table.find_packed(&table.pack(&letters)), bits.parse())
            {
                table.familiarities[index as usize] = Familiarity(bits);
            }
        }
        table
    }
}

impl From<WordTable> for Shelf {
    fn from(table: WordTable) -> Self {
        Self { table: table.into(), stored: None }
    }
}

impl Deref for Shelf {
    type Target = WordTable;

    #[inline]
    fn deref(&self) -> &WordTable {
        self.table.get_or_init(|| self.stored.as_ref().expect("a table or its words").load())
    }
}

impl DerefMut for Shelf {
    fn deref_mut(&mut self) -> &mut WordTable {
        let _ = Self::deref(self);
        self.table.get_mut().expect("it was just loaded")
    }
}

impl std::fmt::Debug for Shelf {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} words", self.len())
    }
}
