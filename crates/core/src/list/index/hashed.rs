//! The usual index.

use hashbrown::HashTable;

use crate::word::packed::{self, Slot};

/// A hash table, behind a filter of one bit for each word. Most trial spellings are not words, and
/// the filter says so with no branch to mispredict.
#[derive(Clone, Debug, Default)]
pub(crate) struct Hashed {
    table: HashTable<u32>,
    filter: Vec<u64>,
    /// Brings a sum down to a bit of the filter.
    shift: u32,
}

const FILTER_BITS_FOR_A_WORD: usize = 16;

fn weight(limb: usize) -> u64 {
    0x9e37_79b9_7f4a_7c15u64.wrapping_mul(2 * limb as u64 + 1)
}

/// Linear in each limb, so that trying a letter is one multiplication.
#[inline(always)]
fn sum(word: &[u64]) -> u64 {
    word.iter().enumerate().fold(0, |sum, (i, limb)| sum.wrapping_add(limb.wrapping_mul(weight(i))))
}

#[inline(always)]
fn word_at(limbs: &[u64], stride: usize, index: u32) -> &[u64] {
    &limbs[index as usize * stride..][..stride]
}

impl Hashed {
    pub fn len(&self) -> usize {
        self.table.len()
    }

    /// Indexes the words of `limbs`, and drops duplicates from it. `placed` hears each one's index.
    #[inline(always)]
    pub fn build(
        limbs: &mut Vec<u64>,
        stride: usize,
        mut placed: impl FnMut(usize, usize),
    ) -> Self {
        let count = limbs.len() / stride;
        let bits = (count * FILTER_BITS_FOR_A_WORD).next_power_of_two().max(64);
        let (mut filter, shift) = (vec![0u64; bits / 64], 64 - bits.trailing_zeros());
        let mut table: HashTable<u32> = HashTable::with_capacity(count);
        let (words, mut kept) = (limbs.as_mut_slice(), 0);
        for source in 0..count {
            let word = word_at(words, stride, source as u32);
            let (hash, bit) = (packed::hash(word), (sum(word) >> shift) as usize);
            if filter[bit / 64] >> (bit % 64) & 1 == 1
                && let Some(&twin) =
                    table.find(hash, |&i| packed::same(word_at(words, stride, i), word))
            {
                placed(source, twin as usize);
                continue;
            }
            filter[bit / 64] |= 1 << (bit % 64);
            table.insert_unique(hash, kept as u32, |&i| packed::hash(word_at(words, stride, i)));
            (0..stride)
                .for_each(|limb| words[kept * stride + limb] = words[source * stride + limb]);
            placed(source, kept);
            kept += 1;
        }
        limbs.truncate(kept * stride);
        Self { table, filter, shift }
    }

    #[inline]
    pub fn find(&self, limbs: &[u64], word: &[u64]) -> Option<u32> {
        self.table
            .find(packed::hash(word), |&i| packed::same(word_at(limbs, word.len(), i), word))
            .copied()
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
        let (old, weight) = (word[slot.limb], weight(slot.limb));
        let blank = sum(word).wrapping_sub((old & slot.mask).wrapping_mul(weight));
        for letters in letters.chunks(64) {
            let mut passed = letters.iter().rev().fold(0u64, |passed, letter| {
                let bit = (blank.wrapping_add(letter.wrapping_mul(weight)) >> self.shift) as usize;
                passed << 1
                    | self.filter[bit / 64] >> (bit % 64) & u64::from(*letter != old & slot.mask)
            });
            while passed != 0 {
                let new = old & !slot.mask | letters[passed.trailing_zeros() as usize];
                passed &= passed - 1;
                let hash = packed::hash(word)
                    ^ packed::limb_hash(slot.limb, old)
                    ^ packed::limb_hash(slot.limb, new);
                let matches = |&index: &u32| {
                    let found = word_at(limbs, word.len(), index);
                    found[slot.limb] == new && packed::same_outside(slot, found, word)
                };
                self.table.find(hash, matches).into_iter().for_each(|&index| visit(index));
            }
        }
    }
}
