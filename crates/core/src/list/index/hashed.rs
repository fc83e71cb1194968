//! The usual index: a chained hash table whose buckets also hold a small Bloom filter.
//!
//! One question builds it and then asks mostly for spellings that are not words. So adding a word
//! touches one place at random, and the filter turns a spelling away with no branch to mispredict.
//! A general hash table took twice the time to fill.

use std::hint::{black_box, select_unpredictable};

use crate::{
    bits::set_bits,
    memory::written_zeros,
    word::packed::{self, Slot},
};

/// How many spellings that passed the filter are looked up together.
const TRIALS: usize = 64;

/// How many words have their buckets fetched together, while the index is built.
const AHEAD: usize = 128;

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

/// 1 if the bucket's filter has both bits of the hash, and else 0.
#[inline(always)]
fn passes(bucket: u64, hash: u64) -> u64 {
    let filter = bucket as u32;
    u64::from(filter >> (hash >> 59) & filter >> (hash >> 54 & 31) & 1)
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
        let mut index = Self::with_room(count);
        let words = limbs.as_mut_slice();
        let mut hashes = [0; AHEAD];
        for source in 0..count {
            if source % AHEAD == 0 {
                index.fetch(&words[source * stride..], stride, &mut hashes);
            }
            let (word, kept) = (word_at(words, stride, source as u32), index.len());
            let hash = hashes[source % AHEAD];
            if passes(index.bucket(hash), hash) == 1
                && let Some(twin) =
                    index.search(hash, |i| packed::same(word_at(words, stride, i), word))
            {
                placed(source, twin as usize);
                continue;
            }
            index.add(hash);
            (0..stride)
                .for_each(|limb| words[kept * stride + limb] = words[source * stride + limb]);
            placed(source, kept);
        }
        limbs.truncate(index.len() * stride);
        index
    }

    /// Hashes the next words and reads their buckets, in a loop so short that the waits for memory
    /// overlap.
    #[inline(always)]
    fn fetch(&self, limbs: &[u64], stride: usize, hashes: &mut [u64; AHEAD]) {
        for (hash, word) in hashes.iter_mut().zip(limbs.chunks_exact(stride)) {
            *hash = packed::hash(word);
        }
        black_box(hashes.iter().fold(0, |bits, &hash| bits | self.bucket(hash)));
    }

    /// Indexes words that are known to differ, with no branch to mispredict.
    pub fn of_distinct(limbs: &[u64], stride: usize) -> Self {
        let mut index = Self::with_room(limbs.len() / stride);
        match stride {
            1 => limbs.iter().for_each(|&limb| index.add(packed::hash(&[limb]))),
            _ => limbs.chunks_exact(stride).for_each(|word| index.add(packed::hash(word))),
        }
        index
    }

    fn with_room(words: usize) -> Self {
        let buckets = written_zeros((words / 3 + 1).next_power_of_two());
        Self { buckets, earlier: Vec::with_capacity(words) }
    }

    #[inline(always)]
    fn add(&mut self, hash: u64) {
        let at = self.place(hash);
        let bucket = &mut self.buckets[at];
        self.earlier.push((*bucket >> 32) as u32);
        *bucket = (self.earlier.len() as u64) << 32 | *bucket & 0xffff_ffff | filter_bits(hash);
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
    fn search(&self, hash: u64, matches: impl Fn(u32) -> bool) -> Option<u32> {
        let mut index = ((self.bucket(hash) >> 32) as u32).checked_sub(1)?;
        while !matches(index) {
            index = self.earlier[index as usize].checked_sub(1)?;
        }
        Some(index)
    }

    #[inline]
    pub fn find(&self, limbs: &[u64], word: &[u64]) -> Option<u32> {
        let hash = packed::hash(word);
        (passes(self.bucket(hash), hash) == 1).then_some(())?;
        self.search(hash, |i| packed::same(word_at(limbs, word.len(), i), word))
    }

    /// Visits each word that is `word` with another letter in one of the `slots` of limb `at`.
    #[inline(always)]
    pub fn substitute<'a>(
        &self,
        limbs: &[u64],
        word: &[u64],
        at: usize,
        slots: impl Iterator<Item = (Slot, &'a Vec<u64>)>,
        visit: &mut impl FnMut(u32),
    ) {
        let Some(last_place) = self.buckets.len().checked_sub(1) else { return };
        let other_limbs = packed::hash(word) ^ packed::limb_hash(at, word[at]);
        let hash_with = |limb: u64| other_limbs ^ packed::limb_hash(at, limb);
        let (mut trials, mut count) = ([0; TRIALS], 0);
        for (slot, letters) in slots {
            let blank = word[at] & !slot.mask;
            for letters in letters.chunks(TRIALS / 2) {
                let mut passed = 0;
                for letter in letters.iter().rev() {
                    let hash = hash_with(blank | letter);
                    passed = passed << 1 | passes(self.buckets[hash as usize & last_place], hash);
                }
                if count > TRIALS / 2 {
                    self.look_up(limbs, word, at, &trials[..count], hash_with, visit);
                    count = 0;
                }
                for letter in set_bits(passed) {
                    trials[count] = blank | letters[letter];
                    count += 1;
                }
            }
        }
        self.look_up(limbs, word, at, &trials[..count], hash_with, visit);
    }

    /// Visits each word that is `word` with one of `trials`, which passed the filter, as limb `at`.
    /// Their chains are walked side by side and without branches, so that waits for memory overlap.
    #[inline(always)]
    fn look_up(
        &self,
        limbs: &[u64],
        word: &[u64],
        at: usize,
        trials: &[u64],
        hash_with: impl Fn(u64) -> u64,
        visit: &mut impl FnMut(u32),
    ) {
        let (mut links, mut open, mut hits) = ([0; TRIALS], 0, 0);
        for (i, (link, &trial)) in links.iter_mut().zip(trials).enumerate() {
            *link = (self.bucket(hash_with(trial)) >> 32) as u32;
            open |= u64::from(trial != word[at]) << i;
        }
        while open != 0 {
            for i in set_bits(std::mem::take(&mut open)) {
                let index = links[i] - 1;
                let found = word_at(limbs, word.len(), index);
                let is_hit = packed::same_with(found, word, at, trials[i]);
                let earlier = self.earlier[index as usize];
                links[i] = select_unpredictable(is_hit, links[i], earlier);
                hits |= u64::from(is_hit) << i;
                open |= u64::from(!is_hit & (earlier != 0)) << i;
            }
        }
        set_bits(hits).for_each(|i| visit(links[i] - 1));
    }
}
