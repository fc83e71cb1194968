//! What may have been meant by a word that is not in the list.

use super::Solver;
use crate::{
    Moves, Note, Remedy, Setting, Word, WordList,
    list::{WordId, bare},
};

impl Solver<'_> {
    /// A ladder may start from any word, so a slip in the first one would pass unseen. This note
    /// says that it is not in the list, and what may have been meant.
    pub fn doubt_about_start(&self, from: &Word) -> Option<Note> {
        let note = self.list.doubt(from, from.length(), "")?;
        let has_twin = self.list.twins(from).next().is_some();
        Some(note.remedies(has_twin.then(|| Remedy::using(Setting::IgnoreAccents))))
    }

    /// Refuses the end of a puzzle, whose slip may have changed its length. To add the word helps
    /// only if a puzzle could go on from it.
    pub(crate) fn unlisted_end(&self, word: &Word) -> Note {
        let list = self.list.at_every_length();
        let note = list.doubt(word, 0, "");
        let note = note.unwrap_or_else(|| format!("“{word}” is not in the word list").into());
        let has_twin = list.twins(word).next().is_some();
        let mut around = list.around(word, self.moves).into_iter();
        let leads_on = self.moves.leaps() || around.any(|id| list.familiarity(id).is_everyday());
        note.remedies(has_twin.then(|| Remedy::using(Setting::IgnoreAccents)))
            .remedies(leads_on.then(|| Remedy::setting_to(Setting::Add, word)))
    }
}

impl WordList {
    /// A slip in a word to avoid would pass unseen too, and leave the word that was meant in.
    pub fn doubt_about_avoided(&self, word: &Word) -> Option<Note> {
        let (shortest, longest) = self.loaded_lengths().into_inner();
        let length = word.length().clamp(shortest, longest.max(shortest));
        self.with_length(word.length()).doubt(word, length, ", so avoiding it changes nothing")
    }

    fn doubt(&self, word: &Word, length: usize, effect: &str) -> Option<Note> {
        let near = self.lacks(word).then(|| self.near_spellings(word, length))?;
        let near: Vec<&str> = near.iter().take(3).map(Word::as_str).collect();
        let cause = format!("“{word}” is not in the word list{effect}");
        Some(Note::new(match &near[..] {
            [] => cause,
            _ => format!("{cause} (did you mean {}?)", near.join(", ")),
        }))
    }

    /// Of a length that was not loaded, nothing is known.
    pub(crate) fn lacks(&self, word: &Word) -> bool {
        self.loaded_lengths().contains(&word.length()) && !self.contains(word)
    }

    /// The listed words that differ from this one in their accents at most.
    pub(crate) fn twins(&self, word: &Word) -> impl Iterator<Item = WordId> {
        let own_letters = self.lexicon().map_or("", |lexicon| lexicon.own_letters());
        let (letters, stripped) = (self.alphabet.spell(word), bare(word, own_letters));
        self.ids_of_length(word.length()).filter(move |&id| {
            let is_alike = |(a, &b)| a == b || a | b >= 0x80 || b == 0;
            self.letters(id).zip(&letters).all(is_alike)
                && bare(&self.word(id), own_letters) == stripped
        })
    }

    /// The same word with other accents comes first. Then come common words before others, those
    /// of the wanted `length`, and swapped letters, which are the commonest slip.
    pub fn near_spellings(&self, word: &Word, length: usize) -> Vec<Word> {
        let word = &*self.spelling(word);
        let letters = self.alphabet.spell(word);
        let swaps = (1..letters.len()).filter_map(|at| {
            let mut swapped = letters.clone();
            swapped.swap(at - 1, at);
            self.find_letters(&swapped)
        });
        let moves = if length == word.length() { Moves::CHANGE } else { Moves::CHANGE_OR_RESIZE };
        let others = self.around(word, moves).into_iter().chain(self.twins(word));
        let kinds = swaps.map(|id| (false, id)).chain(others.map(|id| (true, id)));
        let stripped = bare(word, "");
        let order = |(is_change, id)| {
            let (familiarity, other) = (self.familiarity(id), self.word(id));
            let is_twin = bare(&other, "") == stripped;
            let doubts = [!is_twin, !familiarity.is_common(), other.length() != length];
            (doubts, is_change, familiarity, other)
        };
        let mut near: Vec<_> = kinds.map(order).collect();
        near.sort_unstable();
        near.dedup();
        near.into_iter().map(|(.., word)| word).filter(|word| !self.is_unfit(word)).collect()
    }
}
