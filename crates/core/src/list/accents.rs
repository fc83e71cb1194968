//! Lists in which a letter with accents is the same letter as without, as in crosswords.

use std::{borrow::Cow, sync::Arc};

use hashbrown::HashMap;
use unicode_normalization::{UnicodeNormalization, char::canonical_combining_class};

use super::{ALL_LENGTHS, Familiarity, WordList};
use crate::Word;

impl WordList {
    /// The list of bare spellings. Words that now coincide are one, as familiar as the best of them.
    pub(crate) fn without_accents(&self) -> Self {
        let own_letters = self.lexicon().map_or("", |lexicon| lexicon.own_letters());
        let mut best: HashMap<Word, (Familiarity, Word)> = HashMap::with_capacity(self.len());
        for id in self.sorted(ALL_LENGTHS) {
            let (word, familiarity) = (self.word(id), self.familiarity(id));
            let twin = best.entry(bare(&word, own_letters)).or_insert((familiarity, word.clone()));
            if familiarity < twin.0 {
                *twin = (familiarity, word);
            }
        }
        let mut list = Self::of_words(best.iter().map(|(bare, &(rank, _))| (bare, rank)));
        let accented = best.into_iter().filter(|(bare, (_, word))| bare != word);
        list.traits = self.traits.clone();
        list.traits.headwords = Some(Arc::new(accented.map(|(bare, (_, w))| (bare, w)).collect()));
        list
    }

    /// The word as this list spells it: bare where the list ignores accents, and else unchanged.
    /// Every question does this to its words.
    #[inline]
    pub fn spelling<'w>(&self, word: &'w Word) -> Cow<'w, Word> {
        if !self.ignores_accents() || word.is_ascii() {
            return Cow::Borrowed(word);
        }
        Cow::Owned(bare(word, self.lexicon().map_or("", |lexicon| lexicon.own_letters())))
    }

    /// The word as its lexicon spells it, which has accents also where the list ignores them.
    pub fn headword<'w>(&'w self, word: &'w Word) -> &'w Word {
        self.traits.headwords.as_ref().and_then(|words| words.get(word)).unwrap_or(word)
    }

    #[inline]
    pub(crate) fn ignores_accents(&self) -> bool {
        self.traits.headwords.is_some()
    }
}

/// The word without its accents, except on `own_letters`. It has as many letters as before.
pub(crate) fn bare(word: &Word, own_letters: &str) -> Word {
    // Only the marks of Latin, Greek and Cyrillic: in other scripts a mark is a vowel or a sound.
    let is_accent = |&c: &char| c <= '\u{36f}' && canonical_combining_class(c) != 0;
    let mut text = String::with_capacity(word.len());
    for letter in word.letters() {
        match letter {
            _ if letter.is_ascii() || own_letters.contains(letter) => text.push_str(letter),
            // A stroke is part of these characters, so they do not decompose.
            "ø" => text.push('o'),
            "ł" => text.push('l'),
            "đ" => text.push('d'),
            _ => text.extend(letter.nfd().filter(|c| !is_accent(c)).nfc()),
        }
    }
    Word::from_normalized(text)
}
