//! Numbers for letters.

use std::hint::select_unpredictable;

use hashbrown::HashMap;

use super::{Flaw, MAX_LETTERS, Word};

/// A letter's number in one list. An ASCII letter is its own byte, and 0 is no letter of the list.
pub(crate) type Letter = u32;

const FIRST_NON_ASCII: Letter = 128;

/// Latin, Greek and Cyrillic lie below this character.
const CACHED_CHARS: usize = 0x530;

/// Whether a character is a whole letter among others of its kind: it joins no neighbour in a
/// cluster, and lower case and NFC treat it by itself. Such text needs no normalising pass.
pub(crate) fn stands_alone(c: char) -> bool {
    matches!(c,
        '0'..='9' | 'A'..='Z' | 'a'..='z'
        | 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ʯ'
        // Capital sigma is left out: its lower case depends on its place in the word.
        | 'Ά' | 'Έ'..='Ί' | 'Ό' | 'Ύ'..='Ρ' | 'Τ'..='ώ'
        | 'Ѐ'..='ҁ' | 'Ҋ'..='ԯ'
        | 'ぁ'..='ゖ' | 'ァ'..='ヺ' | '一'..='鿿' | '가'..='힣')
}

/// The letters of one list, numbered as they are met.
#[derive(Clone, Debug, Default)]
pub(crate) struct Alphabet {
    texts: Vec<Box<str>>,
    numbers: HashMap<Box<str>, Letter>,
    /// The letters of characters that stand alone, in either case; 0 until met.
    by_char: Vec<Letter>,
}

impl Alphabet {
    /// One more than the greatest letter.
    pub fn end(&self) -> Letter {
        FIRST_NON_ASCII + self.texts.len() as Letter
    }

    /// Whether this character, one that stands alone, has been learnt.
    pub fn has_met(&self, c: char) -> bool {
        self.by_char.get(c as usize).is_some_and(|&letter| letter != 0)
    }

    /// Spells raw text into `letters`, and learns the letters that are new.
    pub fn learn(&mut self, text: &str, letters: &mut Vec<Letter>) -> Result<(), Flaw> {
        letters.clear();
        for c in text.chars() {
            match self.by_char.get(c as usize) {
                _ if letters.len() == MAX_LETTERS => return self.learn_slowly(text, letters),
                Some(&letter) if letter != 0 => letters.push(letter),
                _ if stands_alone(c) => letters.push(self.learn_char(c)),
                // Possessives are a quarter of some dictionaries, and normalising cannot mend them.
                _ if c == '\'' && text.len() <= MAX_LETTERS => return Err(Flaw::NotLetters),
                _ => return self.learn_slowly(text, letters),
            }
        }
        if letters.is_empty() { Err(Flaw::NotLetters) } else { Ok(()) }
    }

    /// Gives the letters of UTF-8 text from its end, a call each, with 0 for any not yet met. Its
    /// characters must take one or two bytes; which, cannot be predicted, so that takes no branch.
    #[inline(always)]
    pub fn spell_backwards(&self, text: &[u8]) -> impl FnMut() -> Letter {
        let mut end = text.len();
        move || {
            let byte = |back| text.get(end.wrapping_sub(back)).map_or(0, |&byte| usize::from(byte));
            let (last, lead) = (byte(1), byte(2));
            let c = select_unpredictable(last < 0x80, last, (lead & 0x1f) << 6 | last & 0x3f);
            end = end.wrapping_sub(1 + (last >> 7));
            self.by_char.get(c).copied().unwrap_or(0)
        }
    }

    /// Learns the letters of another alphabet, and gives the number here for each number there.
    pub fn learn_all(&mut self, other: &Self) -> Vec<Letter> {
        let learnt = other.texts.iter().map(|text| self.learn_letter(text));
        (0..FIRST_NON_ASCII).chain(learnt).collect()
    }

    fn learn_slowly(&mut self, text: &str, letters: &mut Vec<Letter>) -> Result<(), Flaw> {
        letters.clear();
        letters.extend(Word::normalize(text)?.letters().map(|l| self.learn_letter(l)));
        Ok(())
    }

    fn learn_char(&mut self, c: char) -> Letter {
        let letter =
            self.learn_letter(Word::normalize(&c.to_string()).as_deref().unwrap_or_default());
        self.by_char.resize(CACHED_CHARS, 0);
        if let Some(cached) = self.by_char.get_mut(c as usize) {
            *cached = letter;
        }
        letter
    }

    fn learn_letter(&mut self, text: &str) -> Letter {
        match self.number(text) {
            0 => {
                let letter = self.end();
                self.texts.push(text.into());
                self.numbers.insert(text.into(), letter);
                letter
            }
            known => known,
        }
    }

    fn number(&self, letter: &str) -> Letter {
        match letter.as_bytes() {
            &[ascii] => ascii.into(),
            _ => self.numbers.get(letter).copied().unwrap_or(0),
        }
    }

    /// Spells a word, with 0 for each letter that the list lacks.
    pub fn spell(&self, word: &Word) -> Vec<Letter> {
        match word.is_ascii() {
            true => word.bytes().map(Letter::from).collect(),
            false => word.letters().map(|letter| self.number(letter)).collect(),
        }
    }

    #[inline]
    pub fn write(&self, letter: Letter, out: &mut String) {
        match letter.checked_sub(FIRST_NON_ASCII) {
            None => out.push(char::from(letter as u8 & 0x7f)),
            Some(index) => out.push_str(&self.texts[index as usize]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn characters_that_stand_alone_spell_as_the_full_rule_does() {
        let mut alphabet = Alphabet::default();
        let mut letters = Vec::new();
        for c in ('\0'..='\u{ffff}').filter(|&c| stands_alone(c)) {
            let text = format!("a{c}{c}가{c}");
            alphabet.learn(&text, &mut letters).unwrap();
            let word = Word::normalize(&text).unwrap();
            assert_eq!(letters, alphabet.spell(&word), "{c:?}");
            assert_eq!(letters.len(), 5, "{c:?}");
        }
    }
}
