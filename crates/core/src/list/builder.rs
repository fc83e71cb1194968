//! Gathers the entries of one source into a list.

use super::{Familiarity, WordList, WordTable};
use crate::{
    memory::grow_gently,
    word::{Alphabet, Flaw, Letter, MAX_LETTERS},
};

/// Duplicates are dropped early once a table has this many limbs, so that an endless stream of
/// one word takes little memory.
const FIRST_DEDUP: usize = 1 << 21;

/// The score of an entry that has none.
pub(crate) const NO_SCORE: f64 = f64::NEG_INFINITY;

/// A table while it is being filled.
pub(crate) struct PendingTable {
    pub table: WordTable,
    /// Higher is more familiar. One for each word, or none.
    scores: Vec<f64>,
    dedup_at: usize,
}

impl PendingTable {
    fn dedup(&mut self) {
        if self.scores.is_empty() {
            return self.table.dedup_in_any_order();
        }
        let (scores, mut kept) = (&mut self.scores, self.table.len());
        let mut source = kept;
        self.table.dedup(|index| {
            let score = scores[source];
            scores[index] = if index < kept { scores[index].max(score) } else { score };
            (source, kept) = (source + 1, kept.max(index + 1));
        });
        scores.truncate(kept);
    }

    pub fn dedup_if_due(&mut self) {
        self.table.reserve_ahead();
        grow_gently(&mut self.scores);
        let before = self.table.size();
        if before >= self.dedup_at {
            self.dedup();
            // Doing it again builds the index again, which is only worth it if there were duplicates.
            let growth = if self.table.size() < before / 2 { 2 } else { 16 };
            self.dedup_at = FIRST_DEDUP.max(growth * self.table.size());
        }
    }
}

#[derive(Default)]
pub(crate) struct Builder {
    alphabet: Alphabet,
    pending: Vec<PendingTable>,
    letters: Vec<Letter>,
}

impl Builder {
    pub fn pending(&mut self, length: usize) -> &mut PendingTable {
        while self.pending.len() < length {
            let table = WordTable::new(self.pending.len() + 1);
            self.pending.push(PendingTable { table, scores: Vec::new(), dedup_at: FIRST_DEDUP });
        }
        &mut self.pending[length - 1]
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
            self.pending(length);
            let pending = &mut self.pending[length - 1];
            match is_plain {
                true => pending.table.push_ascii(text.as_bytes()),
                false => pending.table.push(&self.letters),
            }
            pending.scores.extend(score);
            pending.dedup_if_due();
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
            self.pending(length);
            self.pending[length - 1].table.push(&self.letters);
        }
        fits
    }

    /// Adds the last `length` characters of `text`, each of one or two bytes, if all have been met
    /// as letters and a byte holds each. This is the shortest way for a list with no scores.
    #[inline]
    pub fn push_known_letters(&mut self, text: &[u8], length: usize) -> bool {
        let pending = self.pending.get_mut(length - 1);
        pending.is_some_and(|pending| {
            pending.table.push_backwards(self.alphabet.spell_backwards(text))
        })
    }

    /// An empty builder that knows the same letters.
    pub fn for_part(&self) -> Self {
        Self { alphabet: self.alphabet.clone(), ..Self::default() }
    }

    /// Adds the words of another builder. Neither has scores.
    pub fn append(&mut self, other: Self) {
        let letters = self.alphabet.learn_all(&other.alphabet);
        for PendingTable { table, .. } in other.pending {
            self.pending(table.layout.length).table.append(table, &letters);
        }
    }

    /// Whether some word had this character, as it was written.
    pub fn has_met(&self, c: char) -> bool {
        self.alphabet.has_met(c)
    }

    /// Words with equal scores share a rank, and the better half is common.
    pub fn finish(mut self) -> WordList {
        self.pending.iter_mut().for_each(PendingTable::dedup);
        let mut scores: Vec<f64> = self.pending.iter().flat_map(|p| &p.scores).copied().collect();
        scores.sort_unstable_by(|a, b| b.total_cmp(a));
        let mut ranked = 0;
        // Scores that are all alike say nothing.
        if scores.first() != scores.last() {
            ranked = scores.partition_point(|&score| score > NO_SCORE);
            let familiarity = |&score: &f64| match scores.partition_point(|&other| other > score) {
                _ if score == NO_SCORE => Familiarity::OBSCURE,
                better => Familiarity::new(better as u32 + 1, 2 * better < scores.len()),
            };
            for pending in &mut self.pending {
                pending.table.familiarities = pending.scores.iter().map(familiarity).collect();
            }
        }
        let tables = self.pending.into_iter().map(|pending| pending.table).collect();
        WordList::from_parts(self.alphabet, tables, ranked as u32)
    }
}
