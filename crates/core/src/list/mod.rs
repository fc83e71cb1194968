//! The word list.

mod accents;
mod builder;
mod builtin;
mod cache;
mod common;
mod familiarity;
mod fingerprint;
mod id;
mod index;
mod recipe;
mod shelf;
mod snapshot;
mod table;
mod variants;

use std::{cmp::Ordering, sync::Arc};

use hashbrown::HashMap;

pub(crate) use accents::bare;
pub(crate) use builder::{Builder, NO_SCORE};
use cache::{Cache, LengthCache};
pub(crate) use cache::{Graph, Rack, RackIndex};
pub(crate) use familiarity::{COST_CEILING, Cost, Familiarity};
pub(crate) use id::WordId;
pub use recipe::ListRecipe;
use shelf::Shelf;
pub(crate) use table::WordTable;

use crate::{
    ALL_LENGTHS, Age, Dictionary, Lengths, Lexicon,
    word::{Alphabet, Letter, Word, packed::Layout},
};

/// A set of words, and what is known of their familiarity.
///
/// It keeps the indexes that its questions turn out to need, so many questions of one list get
/// faster. It can be shared between threads.
#[derive(Clone, Debug, Default)]
pub struct WordList {
    pub(crate) alphabet: Alphabet,
    /// The table at index `i` has the words of `i + 1` letters.
    tables: Vec<Shelf>,
    pub(crate) traits: Traits,
    /// Whether the list can be made again from its lexicon alone, at other lengths.
    is_unchanged_builtin: bool,
    cache: Cache<Self>,
}

/// What a list records of how it was made.
#[derive(Clone, Debug)]
pub(crate) struct Traits {
    /// The list has all its source's words of these lengths, and may lack others.
    pub loaded: Lengths,
    /// How many words the source ranks, at every length. The others share the next rank.
    ranked: u32,
    common_words_chosen: bool,
    /// Where only so many of the most familiar words were left common: how many.
    pub top: Option<usize>,
    /// The few words that a recipe put in.
    pub added: Vec<Word>,
    /// Whether it has words, or common words, that no recipe of a built-in list can give again.
    pub is_own: bool,
    lexicon: Option<Lexicon>,
    /// Where the list names no language: the lexicon whose unfit words are marked all the same.
    assumed: Option<Lexicon>,
    /// The size of the built-in list that is all or part of this one.
    pub dictionary: Option<Dictionary>,
    pub age: Option<Age>,
    /// Only where accents are ignored: for a bare spelling, the accented word that it stands for.
    headwords: Option<Arc<HashMap<Word, Word>>>,
}

impl Default for Traits {
    fn default() -> Self {
        Self {
            loaded: ALL_LENGTHS,
            ranked: 0,
            common_words_chosen: false,
            top: None,
            added: Vec::new(),
            is_own: true,
            lexicon: None,
            assumed: None,
            dictionary: None,
            age: None,
            headwords: None,
        }
    }
}

impl WordList {
    fn from_parts(alphabet: Alphabet, tables: Vec<WordTable>, ranked: u32) -> Self {
        let tables = tables.into_iter().map(Shelf::from).collect();
        Self { alphabet, tables, traits: Traits { ranked, ..Traits::default() }, ..Self::default() }
    }

    fn of_words<'w>(words: impl Iterator<Item = (&'w Word, Familiarity)> + Clone) -> Self {
        let mut list: Self = words.clone().map(|(word, _)| word).collect();
        for table in &mut list.tables {
            table.familiarities = vec![Familiarity::PLAIN; table.len()];
        }
        for (word, familiarity) in words {
            let id = list.find(word).expect("it was just put in");
            list.tables[id.length() - 1].familiarities[id.index as usize] = familiarity;
        }
        list
    }

    /// The language that the list is in, where that is known.
    pub fn lexicon(&self) -> Option<&Lexicon> {
        self.traits.lexicon.as_ref()
    }

    /// The lengths that were loaded. At others the list may lack words that its source has.
    pub fn loaded_lengths(&self) -> Lengths {
        self.traits.loaded.clone()
    }

    /// The same list at every length, where it is a built-in one and so can load the rest itself.
    pub(crate) fn at_every_length(&self) -> &Self {
        let load = || {
            let (lexicon, size) = (self.lexicon()?, self.traits.dictionary?);
            Self::builtin(lexicon, size, ALL_LENGTHS).ok().map(Box::new)
        };
        let can_grow = self.is_unchanged_builtin && self.traits.loaded != ALL_LENGTHS;
        can_grow.then(|| self.cache.whole.get_or_init(load).as_deref()).flatten().unwrap_or(self)
    }

    /// How many words there are.
    pub fn len(&self) -> usize {
        self.tables.iter().map(Shelf::len).sum()
    }

    /// How many words have this length. It loads none.
    pub(crate) fn words_of_length(&self, length: usize) -> usize {
        self.tables.get(length.wrapping_sub(1)).map_or(0, Shelf::len)
    }

    /// Whether there are no words.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The lengths that have words, shortest first.
    pub fn lengths(&self) -> impl Iterator<Item = usize> {
        (1..=self.longest()).filter(|&length| self.words_of_length(length) > 0)
    }

    /// Whether the word is in the list.
    pub fn contains(&self, word: &Word) -> bool {
        self.find(word).is_some()
    }

    /// Whether the word is in the list, and common.
    pub fn is_common(&self, word: &Word) -> bool {
        self.find(word).is_some_and(|id| self.familiarity(id).is_common())
    }

    /// The words of these lengths by code point, each with whether it is common.
    pub fn words(&self, lengths: Lengths) -> impl Iterator<Item = (Word, bool)> {
        let sorted = self.sorted(lengths).into_iter();
        sorted.map(|id| (self.word(id), self.familiarity(id).is_common()))
    }

    /// Adds the words of another list. A word is common if either list says so, and takes the
    /// better of its ranks.
    pub fn merged(mut self, other: &WordList) -> Self {
        if self.ignores_accents() && !other.ignores_accents() {
            let mut other = other.clone();
            other.traits.lexicon = self.traits.lexicon.clone();
            return self.merged(&other.without_accents());
        }
        let mut letters = Vec::new();
        for length in other.lengths() {
            self.shelf_mut(length);
            let table = &mut *self.tables[length - 1];
            let mut familiarities = std::mem::take(&mut table.familiarities);
            familiarities.resize(table.len(), Familiarity::PLAIN);
            let mut added = Vec::new();
            for id in other.ids_of_length(length) {
                if self.alphabet.learn(&other.word(id), &mut letters).is_ok() {
                    table.push(&letters);
                    added.push(other.familiarity(id));
                }
            }
            let mut added = added.into_iter();
            table.dedup(|index| {
                let familiarity = added.next().unwrap_or(Familiarity::PLAIN);
                match familiarities.get_mut(index) {
                    Some(twin) => *twin = twin.best_of(familiarity),
                    None => familiarities.push(familiarity),
                }
            });
            table.familiarities = familiarities;
        }
        let (ours, theirs) = (&mut self.traits, &other.traits);
        ours.ranked = ours.ranked.max(theirs.ranked);
        ours.is_own |= theirs.is_own;
        ours.common_words_chosen |= theirs.common_words_chosen;
        ours.dictionary = ours.dictionary.max(theirs.dictionary);
        ours.loaded = *ours.loaded.start().max(theirs.loaded.start())
            ..=*ours.loaded.end().min(theirs.loaded.end());
        self.mark_changed();
        match self.lexicon().or(other.lexicon()).cloned() {
            Some(lexicon) => self.with_lexicon(lexicon),
            None => self,
        }
    }

    pub(crate) fn filtered(&self, keeps: impl Fn(WordId) -> bool) -> Self {
        let filter = |whole: &Shelf| {
            let (mut table, length) = (WordTable::clone(whole), whole.layout.length);
            table.retain(|index| keeps(WordId::new(length, index as u32)));
            table.into()
        };
        let (alphabet, tables) = (self.alphabet.clone(), self.tables.iter().map(filter).collect());
        Self { alphabet, tables, traits: self.traits.clone(), ..Self::default() }
    }

    fn shelf_mut(&mut self, length: usize) -> &mut Shelf {
        while self.tables.len() < length {
            self.tables.push(WordTable::new(self.tables.len() + 1).into());
        }
        &mut self.tables[length - 1]
    }

    /// Forgets what was true only of the words and their familiarity as they were.
    fn mark_changed(&mut self) {
        (self.cache, self.is_unchanged_builtin) = (Cache::default(), false);
    }

    /// Length 0 serves the graphs that span every length. All lengths past the longest share one.
    pub(crate) fn cache(&self, length: usize) -> &LengthCache {
        let empty = || (0..self.longest() + 2).map(|_| LengthCache::default()).collect();
        &self.cache.by_length.get_or_init(empty)[length.min(self.longest() + 1)]
    }

    pub(crate) fn longest(&self) -> usize {
        self.tables.len()
    }

    #[inline]
    pub(crate) fn table(&self, length: usize) -> Option<&WordTable> {
        self.tables.get(length.wrapping_sub(1)).map(|shelf| &**shelf)
    }

    #[inline]
    pub(crate) fn table_of(&self, id: WordId) -> &WordTable {
        &self.tables[id.length() - 1]
    }

    pub(crate) fn ids_of_length(&self, length: usize) -> impl Iterator<Item = WordId> + use<> {
        let count = self.words_of_length(length);
        (0..count as u32).map(move |index| WordId::new(length, index))
    }

    fn ids(&self) -> impl Iterator<Item = WordId> {
        self.lengths().flat_map(|length| self.ids_of_length(length))
    }

    #[inline]
    pub(crate) fn familiarity(&self, id: WordId) -> Familiarity {
        self.table_of(id).familiarity(id.index)
    }

    pub(crate) fn find(&self, word: &Word) -> Option<WordId> {
        self.find_short_ascii(word)
            .or_else(|| self.find_letters(&self.alphabet.spell(&self.spelling(word))))
    }

    /// Finds a word of a lexicon's table.
    pub(crate) fn find_text(&self, text: &str) -> Option<WordId> {
        self.find_short_ascii(text).or_else(|| self.find(&text.parse().ok()?))
    }

    /// Finds raw text of up to 8 ASCII letters, in any case, without allocating. `None` may also
    /// mean that the text is not of that kind.
    #[inline]
    pub(crate) fn find_short_ascii(&self, text: &str) -> Option<WordId> {
        let table = self.table(text.len())?;
        let Layout { bits: 8, limbs: 1, .. } = table.layout else { return None };
        // Lower-casing by a bit turns no other printable ASCII into a letter or digit.
        let (limb, is_unusual) = text.bytes().fold((0, false), |(limb, is_unusual), byte| {
            (limb << 8 | u64::from(byte | 0x20), is_unusual | (byte.cast_signed() < 0x20))
        });
        let index = table.find_packed(&[limb << (64 - 8 * text.len())]).filter(|_| !is_unusual)?;
        Some(WordId::new(text.len(), index))
    }

    pub(crate) fn find_letters(&self, letters: &[Letter]) -> Option<WordId> {
        let table = self.table(letters.len())?;
        Some(WordId::new(letters.len(), table.find_packed(&table.pack(letters))?))
    }

    #[inline]
    pub(crate) fn letters(&self, id: WordId) -> impl Iterator<Item = Letter> {
        self.table_of(id).letters(id.index)
    }

    #[inline]
    pub(crate) fn write(&self, id: WordId, out: &mut String) {
        match self.short_ascii(id) {
            Some(limb) => out.extend(
                limb.to_be_bytes()[..id.length()].iter().map(|&byte| char::from(byte & 0x7f)),
            ),
            None => self.letters(id).for_each(|letter| self.alphabet.write(letter, out)),
        }
    }

    /// As [`Self::write`], for bulk output.
    #[inline(always)]
    pub(crate) fn write_bytes(&self, id: WordId, out: &mut Vec<u8>) {
        match self.short_ascii(id) {
            Some(limb) => {
                out.extend_from_slice(&limb.to_be_bytes());
                out.truncate(out.len() - 8 + id.length());
            }
            None => out.extend_from_slice(self.word(id).as_bytes()),
        }
    }

    /// The one limb of a word of up to 8 ASCII letters, which is also its text.
    #[inline]
    fn short_ascii(&self, id: WordId) -> Option<u64> {
        let table = self.table_of(id);
        let (8, &[limb]) = (table.layout.bits, table.word(id.index)) else { return None };
        (limb & 0x8080_8080_8080_8080 == 0).then_some(limb)
    }

    pub(crate) fn word(&self, id: WordId) -> Word {
        let mut text = String::with_capacity(id.length());
        self.write(id, &mut text);
        Word::from_normalized(text)
    }

    /// Orders two words by code point.
    pub(crate) fn compare(&self, a: WordId, b: WordId) -> Ordering {
        match self.letters(a).zip(self.letters(b)).find(|(a, b)| a != b) {
            None => a.length().cmp(&b.length()),
            Some((a, b)) if a | b < 0x80 => a.cmp(&b),
            Some(_) => self.word(a).cmp(&self.word(b)),
        }
    }

    /// The words of these lengths, by code point.
    pub(crate) fn sorted(&self, lengths: Lengths) -> Vec<WordId> {
        let mut text = String::new();
        let mut first_bytes = |id: WordId| {
            if let Some(limb) = self.short_ascii(id) {
                return [limb, 0];
            }
            text.clear();
            self.write(id, &mut text);
            let mut bytes = [0; 16];
            bytes.iter_mut().zip(text.bytes()).for_each(|(slot, byte)| *slot = byte);
            let bytes = u128::from_be_bytes(bytes);
            [(bytes >> 64) as u64, bytes as u64]
        };
        let wanted = self.lengths().filter(|length| lengths.contains(length));
        let ids = wanted.flat_map(|length| self.ids_of_length(length));
        let mut keyed: Vec<_> = ids.map(|id| (first_bytes(id), id)).collect();
        // A stable sort merges runs, and most lists come sorted, or nearly so.
        keyed.sort_by(|a, b| a.0.cmp(&b.0).then_with(|| self.compare(a.1, b.1)));
        keyed.iter().map(|&(_, id)| id).collect()
    }
}

impl<'a> FromIterator<&'a Word> for WordList {
    /// A list in which every word is common.
    fn from_iter<I: IntoIterator<Item = &'a Word>>(words: I) -> Self {
        let mut builder = Builder::default();
        for word in words {
            builder.push(word, None, |_| true).expect("a Word is a word");
        }
        builder.finish()
    }
}
