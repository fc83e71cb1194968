//! The usual index: a chained hash table whose buckets also hold a small Bloom filter.
//!
//! One question builds it and then asks mostly for spellings that are not words. So adding a word
//! touches one place at random, and the filter turns a spelling away with no branch to mispredict.
//! A general hash table took twice the time to fill.

use crate::word::packed::{self, Slot};

#[derive(Clone, Debug, Default)]
pub(crate) struct Hashed {
    /// A power of two of them, for one to three words each: the filter's bits in the low half, and
    /// the link to the latest word in the high.
    buckets: Vec<u64>,
    /// For each word, the link to the one before it in its bucket: its index plus one, or 0.
    earlier: Vec<u32>,
}

#[inline(always)]
fn word_at(limbs: &[u64], stride: usize, index: u32) -> &[u64] {
    &limbs[index as usize * stride..][..stride]
}

/// The two bits that a hash sets in its bucket's filter.
#[inline(always)]
fn filter_bits(hash: u64) -> u64 {
    1 << (hash >> 59) | 1 << (hash >> 54 & 31)
}

impl Hashed {
    pub fn len(&self) -> usize {
        self.earlier.len()
    }

    /// Indexes the words of `limbs`, and drops duplicates from it. `placed` hears each one's old
    /// index and its new one.
    #[inline(always)]
    pub fn build(
        limbs: &mut Vec<u64>,
        stride: usize,
        mut placed: impl FnMut(usize, usize),
    ) -> Self {
        let count = limbs.len() / stride;
        let buckets = vec![0; (count / 3 + 1).next_power_of_two()];
        let mut index = Self { buckets, earlier: Vec::with_capacity(count) };
        let words = limbs.as_mut_slice();
        for source in 0..count {
            let (word, kept) = (word_at(words, stride, source as u32), index.len());
            let hash = packed::hash(word);
            if index.may_have(hash)
                && let Some(twin) =
                    index.search(hash, |i| packed::same(word_at(words, stride, i), word))
            {
                placed(source, twin as usize);
                continue;
            }
            let at = index.place(hash);
            let bucket = &mut index.buckets[at];
            index.earlier.push((*bucket >> 32) as u32);
            *bucket = (kept as u64 + 1) << 32 | *bucket & 0xffff_ffff | filter_bits(hash);
            (0..stride)
                .for_each(|limb| words[kept * stride + limb] = words[source * stride + limb]);
            placed(source, kept);
        }
        limbs.truncate(index.len() * stride);
        index
    }

    #[inline(always)]
    fn place(&self, hash: u64) -> usize {
        hash as usize & self.buckets.len().wrapping_sub(1)
    }

    #[inline(always)]
    fn bucket(&self, hash: u64) -> u64 {
        self.buckets.get(self.place(hash)).copied().unwrap_or(0)
    }

    #[inline(always)]
    fn may_have(&self, hash: u64) -> bool {
        filter_bits(hash) & !self.bucket(hash) == 0
    }

    #[inline(always)]
    fn search(&self, hash: u64, matches: impl Fn(u32) -> bool) -> Option<u32> {
        let mut index = ((self.bucket(hash) >> 32) as u32).checked_sub(1)?;
        while !matches(index) {
            index = self.earlier[index as usize].checked_sub(1)?;
        }
        Some(index)
    }

    #[inline]
    pub fn find(&self, limbs: &[u64], word: &[u64]) -> Option<u32> {
        self.search(packed::hash(word), |i| packed::same(word_at(limbs, word.len(), i), word))
    }

    /// Visits each word that is `word` with another of `letters` in one slot.
    #[inline(always)]
    pub fn substitute(
        &self,
        limbs: &[u64],
        word: &[u64],
        slot: Slot,
        letters: &[u64],
        visit: &mut impl FnMut(u32),
    ) {
        let (old, blank) = (word[slot.limb] & slot.mask, word[slot.limb] & !slot.mask);
        let other_limbs = packed::hash(word) ^ packed::limb_hash(slot.limb, word[slot.limb]);
        let hash_with = |letter: u64| other_limbs ^ packed::limb_hash(slot.limb, blank | letter);
        for letters in letters.chunks(64) {
            let passes =
                |&letter: &u64| u64::from(self.may_have(hash_with(letter)) & (letter != old));
            let mut passed =
                letters.iter().rev().fold(0, |passed, letter| passed << 1 | passes(letter));
            while passed != 0 {
                let letter = letters[passed.trailing_zeros() as usize];
                passed &= passed - 1;
                let matches = |index| {
                    let found = word_at(limbs, word.len(), index);
                    found[slot.limb] == blank | letter && packed::same_outside(slot, found, word)
                };
                self.search(hash_with(letter), matches).into_iter().for_each(&mut *visit);
            }
        }
    }
}
