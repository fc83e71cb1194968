//! How words sound, as a class is taught it. `docs/sounds.md` gives the rules.

use super::{Lexicon, Table};
use crate::{Error, Move, Moves, Setting, Word};

/// A word cut into its spellings, each with the sound that it makes there.
///
/// ```
/// # use wordladder_core::Lexicon;
/// let cake = Lexicon::default().sounds(&"cake".parse()?).unwrap();
/// assert_eq!(cake.spellings, ["c", "a_e", "k"]);
/// assert_eq!(cake.sounds, ["k", "eɪ", "k"]);
/// # Ok::<(), wordladder_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Sounds {
    /// A split spelling such as `a_e` stands at its vowel, and its `e` follows the next spelling.
    pub spellings: Vec<&'static str>,
    /// One for each spelling, in the International Phonetic Alphabet.
    pub sounds: Vec<&'static str>,
    /// Whether the word is learnt by sight, as `was` and `said` are.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub breaks_rules: bool,
}

impl Sounds {
    /// Reads what follows the word in a row of the table.
    pub(crate) fn from_row(row: &'static str) -> Self {
        let mut cells = row.split('\t');
        let mut items = || cells.next().unwrap_or_default().split(' ').collect();
        Self { spellings: items(), sounds: items(), breaks_rules: cells.next().is_some() }
    }

    /// A number for each sound of a row. A sound always gets the same, and never 0.
    pub(crate) fn numbers(row: &str) -> impl Iterator<Item = u32> {
        let sounds = row.as_bytes().split(|&byte| byte == b'\t').nth(1).unwrap_or_default();
        let number = |sound: &[u8]| sound.iter().fold(0, |n: u32, &b| n.rotate_left(7) ^ b as u32);
        sounds.split(|&byte| byte == b' ').map(number)
    }

    /// How many of the sounds are vowels.
    pub(crate) fn syllables(&self) -> usize {
        self.sounds.iter().filter(|sound| is_vowel(sound)).count()
    }

    /// Each spelling with its sound.
    pub(crate) fn pairs(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.spellings.iter().copied().zip(self.sounds.iter().copied())
    }
}

/// The `u_e` of `cube` and the `o` of `one` are vowels too, though they start with a glide.
pub(crate) fn is_vowel(sound: &str) -> bool {
    sound.contains(|symbol| "aeiouæɑɒɔəɛɜɪʊʌ".contains(symbol))
}

impl Lexicon {
    /// The word's spellings and sounds, where they are known. A word with two pronunciations has
    /// the one that goes with its clue.
    pub fn sounds(&self, word: &Word) -> Option<Sounds> {
        self.table("sounds").get(word).map(Sounds::from_row)
    }

    /// The spellings of each word of a ladder, where a step may go by sound. A word with no known
    /// sounds has its letters.
    pub(crate) fn spellings(&self, ladder: &[Word], moves: Moves) -> Vec<Vec<String>> {
        let of_word = |word: &Word| match self.sounds(word) {
            Some(its) => its.spellings.into_iter().map(String::from).collect(),
            None => word.letters().map(String::from).collect(),
        };
        ladder.iter().filter(|_| moves.allows(Move::Sound)).map(of_word).collect()
    }

    /// Fails for a language with no sounds, and names the `setting` that needed them.
    pub fn require_sounds(&self, setting: Setting) -> Result<(), Error> {
        self.sound_table(setting).map(drop)
    }

    pub(crate) fn sound_table(&self, setting: Setting) -> Result<Table, Error> {
        self.require("sounds", "sounds", setting)
    }
}

#[cfg(all(test, feature = "english"))]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[test]
    fn no_two_sounds_share_a_number() {
        for lexicon in Lexicon::all() {
            let mut sounds = BTreeMap::new();
            for (_, row) in lexicon.table("sounds").rows() {
                for (number, sound) in Sounds::numbers(row).zip(Sounds::from_row(row).sounds) {
                    assert_ne!(number, 0);
                    assert_eq!(*sounds.entry(number).or_insert(sound), sound);
                }
            }
        }
    }
}
