//! Gathers the entries of one source into a list.

use super::{Shelf, Standing, WordList};
use crate::{
    memory::grow_gently,
    word::{Alphabet, Flaw, Letter, MAX_LETTERS},
};

/// Duplicates are dropped early once a shelf has this many limbs, so that an endless stream of
/// one word takes little memory.
const FIRST_SETTLING: usize = 1 << 21;

/// The score of an entry that has none.
pub(crate) const NO_SCORE: f64 = f64::NEG_INFINITY;

/// A shelf while it is being filled.
pub(crate) struct Pile {
    pub shelf: Shelf,
    /// Higher is more familiar. One for each word, or none.
    scores: Vec<f64>,
    settle_at: usize,
}

impl Pile {
    fn settle(&mut self) {
        if self.scores.is_empty() {
            return self.shelf.settle_in_any_order();
        }
        let (scores, mut kept) = (&mut self.scores, self.shelf.len());
        let mut source = kept;
        self.shelf.settle(|index| {
            let score = scores[source];
            scores[index] = if index < kept { scores[index].max(score) } else { score };
            (source, kept) = (source + 1, kept.max(index + 1));
        });
        scores.truncate(kept);
    }

    pub fn settle_if_due(&mut self) {
        self.shelf.keep_room();
        grow_gently(&mut self.scores);
        let before = self.shelf.size();
        if before >= self.settle_at {
            self.settle();
            // Settling again builds the index again, which is only worth it if there were duplicates.
            let growth = if self.shelf.size() < before / 2 { 2 } else { 16 };
            self.settle_at = FIRST_SETTLING.max(growth * self.shelf.size());
        }
    }
}

#[derive(Default)]
pub(crate) struct Builder {
    alphabet: Alphabet,
    piles: Vec<Pile>,
    letters: Vec<Letter>,
}

impl Builder {
    pub fn pile(&mut self, length: usize) -> &mut Pile {
        while self.piles.len() < length {
            let shelf = Shelf::new(self.piles.len() + 1);
            self.piles.push(Pile { shelf, scores: Vec::new(), settle_at: FIRST_SETTLING });
        }
        &mut self.piles[length - 1]
    }

    /// Adds raw text if it is a word of a length that is `wanted`. Either every entry of a
    /// source comes with a score, if only `NO_SCORE`, or none does.
    pub fn push(
        &mut self,
        text: &str,
        score: Option<f64>,
        wanted: impl Fn(usize) -> bool,
    ) -> Result<(), Flaw> {
        let is_plain = (1..=MAX_LETTERS).contains(&text.len())
            && text.bytes().all(|byte| byte.is_ascii_alphanumeric());
        if !is_plain {
            self.alphabet.learn(text, &mut self.letters)?;
        }
        let length = if is_plain { text.len() } else { self.letters.len() };
        if wanted(length) {
            self.pile(length);
            let pile = &mut self.piles[length - 1];
            match is_plain {
                true => pile.shelf.push_ascii(text.as_bytes()),
                false => pile.shelf.push(&self.letters),
            }
            pile.scores.extend(score);
            pile.settle_if_due();
        }
        Ok(())
    }

    /// Adds raw text, which is not plain ASCII, if it is a word of this length. This is the
    /// short way for a list with no scores.
    #[inline]
    pub fn push_of_length(&mut self, text: &str, length: usize) -> bool {
        let fits =
            self.alphabet.learn(text, &mut self.letters).is_ok() && self.letters.len() == length;
        if fits {
            self.pile(length);
            self.piles[length - 1].shelf.push(&self.letters);
        }
        fits
    }

    /// Adds the last `length` characters of `text`, each of one or two bytes, if all have been met
    /// as letters and a byte holds each. This is the shortest way for a list with no scores.
    #[inline]
    pub fn push_familiar(&mut self, text: &[u8], length: usize) -> bool {
        let pile = self.piles.get_mut(length - 1);
        pile.is_some_and(|pile| pile.shelf.push_backwards(self.alphabet.spell_backwards(text)))
    }

    /// For entries with no scores, whose indexes must be those of the source.
    pub fn finish_in_order(mut self) -> WordList {
        self.piles.iter_mut().for_each(|pile| pile.shelf.settle(|_| {}));
        self.into_list(0)
    }

    fn into_list(self, ranked: usize) -> WordList {
        let shelves = self.piles.into_iter().map(|pile| pile.shelf).collect();
        WordList::from_parts(self.alphabet, shelves, ranked as u32)
    }

    /// Words with equal scores share a rank, and the better half is common.
    pub fn finish(mut self) -> WordList {
        self.piles.iter_mut().for_each(Pile::settle);
        let mut scores: Vec<f64> = self.piles.iter().flat_map(|p| &p.scores).copied().collect();
        scores.sort_unstable_by(|a, b| b.total_cmp(a));
        let mut ranked = 0;
        // Scores that are all alike say nothing.
        if scores.first() != scores.last() {
            ranked = scores.partition_point(|&score| score > NO_SCORE);
            let standing = |&score: &f64| match scores.partition_point(|&other| other > score) {
                _ if score == NO_SCORE => Standing::OBSCURE,
                better => Standing::new(better as u32 + 1, 2 * better < scores.len()),
            };
            for pile in &mut self.piles {
                pile.shelf.standings = pile.scores.iter().map(standing).collect();
            }
        }
        self.into_list(ranked)
    }
}
