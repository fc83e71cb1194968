//! The word list.

mod builder;
mod english;
mod familiarity;
mod index;
mod shelf;
mod snapshot;

use std::{any::Any, cmp::Ordering, ops::RangeInclusive, sync::OnceLock};

pub(crate) use builder::{Builder, NO_SCORE};
pub use english::WORD_DATA_VERSION;
pub(crate) use familiarity::{Cost, Standing};
pub(crate) use shelf::Shelf;

use crate::word::{Alphabet, Letter, MAX_LETTERS, Word, packed::Layout};

/// The word lengths that a question needs. Reading no others is much of the speed.
pub type Lengths = RangeInclusive<usize>;

/// Every length that a word can have.
pub const ALL_LENGTHS: Lengths = 1..=MAX_LETTERS;

/// A word of one list. Ids depend on the order of the source, so no answer may.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct WordId {
    length: u32,
    pub index: u32,
}

impl WordId {
    #[inline]
    pub fn new(length: usize, index: u32) -> Self {
        Self { length: length as u32, index }
    }

    #[inline]
    pub fn length(self) -> usize {
        self.length as usize
    }
}

/// A set of words, and what is known of their familiarity.
///
/// It keeps the indexes that its questions turn out to need, so many questions of one list get
/// faster. It can be shared between threads.
#[derive(Debug, Default)]
pub struct WordList {
    pub(crate) alphabet: Alphabet,
    /// The shelf at index `i` has the words of `i + 1` letters.
    shelves: Vec<Shelf>,
    /// How many words the source ranks, at every length. The others share the next rank.
    ranked: u32,
    common_words_chosen: bool,
    has_top: bool,
    is_english: bool,
    /// What higher layers derive from the words. Untyped, so that this layer needs none of them.
    derived: OnceLock<Box<dyn Any + Send + Sync>>,
}

impl WordList {
    fn from_parts(alphabet: Alphabet, shelves: Vec<Shelf>, ranked: u32) -> Self {
        Self { alphabet, shelves, ranked, ..Self::default() }
    }

    /// How many words there are.
    pub fn len(&self) -> usize {
        self.shelves.iter().map(Shelf::len).sum()
    }

    /// Whether there are no words.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The lengths that have words, shortest first.
    pub fn lengths(&self) -> impl Iterator<Item = usize> {
        self.shelves.iter().filter(|shelf| shelf.len() > 0).map(|shelf| shelf.layout.length)
    }

    /// Whether the word is in the list.
    pub fn contains(&self, word: &Word) -> bool {
        self.find(word).is_some()
    }

    /// Whether the word is in the list, and common.
    pub fn is_common(&self, word: &Word) -> bool {
        self.find(word).is_some_and(|id| self.standing(id).is_common())
    }

    /// The words of these lengths by code point, each with whether it is common.
    pub fn words(&self, lengths: Lengths) -> impl Iterator<Item = (Word, bool)> {
        let sorted = self.sorted(lengths).into_iter();
        sorted.map(|id| (self.word(id), self.standing(id).is_common()))
    }

    /// Adds the words of another list. A word is common if either list says so, and takes the
    /// better of its ranks.
    pub fn merged(mut self, other: &WordList) -> Self {
        let mut letters = Vec::new();
        for length in other.lengths() {
            while self.shelves.len() < length {
                self.shelves.push(Shelf::new(self.shelves.len() + 1));
            }
            let shelf = &mut self.shelves[length - 1];
            let mut standings = std::mem::take(&mut shelf.standings);
            standings.resize(shelf.len(), Standing::PLAIN);
            let mut added = Vec::new();
            for id in other.ids_of_length(length) {
                if self.alphabet.learn(&other.word(id), &mut letters).is_ok() {
                    shelf.push(&letters);
                    added.push(other.standing(id));
                }
            }
            let mut added = added.into_iter();
            shelf.settle(|index| {
                let standing = added.next().unwrap_or(Standing::PLAIN);
                match standings.get_mut(index) {
                    Some(twin) => *twin = twin.best_of(standing),
                    None => standings.push(standing),
                }
            });
            shelf.standings = standings;
        }
        self.ranked = self.ranked.max(other.ranked);
        self.common_words_chosen |= other.common_words_chosen;
        self.is_english |= other.is_english;
        self.forget_derived();
        self
    }

    pub(crate) fn filtered(&self, keeps: impl Fn(WordId) -> bool) -> Self {
        let filter = |whole: &Shelf| {
            let mut shelf = Shelf::new(whole.layout.length);
            for id in self.ids_of_length(whole.layout.length).filter(|&id| keeps(id)) {
                shelf.push(&self.letters(id).collect::<Vec<_>>());
                shelf.standings.push(self.standing(id));
            }
            shelf.settle(|_| {});
            shelf
        };
        let (alphabet, shelves) =
            (self.alphabet.clone(), self.shelves.iter().map(filter).collect());
        Self { alphabet, shelves, derived: OnceLock::new(), ..*self }
    }

    pub(crate) fn derived<T: Any + Send + Sync>(&self, derive: impl FnOnce() -> T) -> &T {
        let derived = self.derived.get_or_init(|| Box::new(derive()));
        derived.downcast_ref().expect("one type is derived from lists")
    }

    fn forget_derived(&mut self) {
        self.derived = OnceLock::new();
    }

    /// Whether only so many of the most familiar words were left common.
    pub(crate) fn has_top(&self) -> bool {
        self.has_top
    }

    /// Whether the built-in list is all or part of this one.
    pub(crate) fn is_english(&self) -> bool {
        self.is_english
    }

    pub(crate) fn longest(&self) -> usize {
        self.shelves.len()
    }

    #[inline]
    pub(crate) fn shelf(&self, length: usize) -> Option<&Shelf> {
        self.shelves.get(length.wrapping_sub(1))
    }

    #[inline]
    pub(crate) fn shelf_of(&self, id: WordId) -> &Shelf {
        &self.shelves[id.length() - 1]
    }

    pub(crate) fn ids_of_length(&self, length: usize) -> impl Iterator<Item = WordId> + use<> {
        let count = self.shelf(length).map_or(0, Shelf::len);
        (0..count as u32).map(move |index| WordId::new(length, index))
    }

    fn ids(&self) -> impl Iterator<Item = WordId> {
        self.lengths().flat_map(|length| self.ids_of_length(length))
    }

    #[inline]
    pub(crate) fn standing(&self, id: WordId) -> Standing {
        self.shelf_of(id).standing(id.index)
    }

    pub(crate) fn find(&self, word: &Word) -> Option<WordId> {
        self.find_short_ascii(word).or_else(|| self.find_letters(&self.alphabet.spell(word)))
    }

    /// Finds raw text of up to 8 ASCII letters, in any case, without allocating. `None` may also
    /// mean that the text is not of that kind.
    #[inline]
    pub(crate) fn find_short_ascii(&self, text: &str) -> Option<WordId> {
        let shelf = self.shelf(text.len())?;
        let Layout { bits: 8, limbs: 1, .. } = shelf.layout else { return None };
        // Lower-casing by a bit turns no other printable ASCII into a letter or digit.
        let (limb, is_unusual) = text.bytes().fold((0, false), |(limb, is_unusual), byte| {
            (limb << 8 | u64::from(byte | 0x20), is_unusual | (byte.cast_signed() < 0x20))
        });
        let index = shelf.find_packed(&[limb << (64 - 8 * text.len())]).filter(|_| !is_unusual)?;
        Some(WordId::new(text.len(), index))
    }

    pub(crate) fn find_letters(&self, letters: &[Letter]) -> Option<WordId> {
        let shelf = self.shelf(letters.len())?;
        Some(WordId::new(letters.len(), shelf.find_packed(&shelf.pack(letters))?))
    }

    #[inline]
    pub(crate) fn letters(&self, id: WordId) -> impl Iterator<Item = Letter> {
        self.shelf_of(id).letters(id.index)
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

    /// The one limb of a word of up to 8 ASCII letters, which is also its text.
    #[inline]
    fn short_ascii(&self, id: WordId) -> Option<u64> {
        let shelf = self.shelf_of(id);
        let (8, &[limb]) = (shelf.layout.bits, shelf.word(id.index)) else { return None };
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

impl Clone for WordList {
    fn clone(&self) -> Self {
        let (alphabet, shelves) = (self.alphabet.clone(), self.shelves.clone());
        Self { alphabet, shelves, derived: OnceLock::new(), ..*self }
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
