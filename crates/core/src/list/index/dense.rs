//! The index for lists that hold much of all that could be spelled.

use super::{Alphabets, alphabets};
use crate::{bits::set_bits, word::packed::Layout};

/// One bit for every possible word, for a large list over a small alphabet, such as DNA. It stays
/// in the processor's cache where a hash table would not. A word's index is the number of set bits
/// before its own.
#[derive(Clone, Debug)]
pub(crate) struct Dense {
    /// For each position, what each byte adds to a word's number.
    digits: Vec<[u64; 256]>,
    /// 64 bits, and how many are set before them.
    blocks: Vec<(u64, u32)>,
    len: usize,
}

/// The digit of a letter that does not occur: it takes a number past the last block.
const FOREIGN: u64 = 1 << 40;

const MIN_DENSE_WORDS: usize = 1 << 16;
const MAX_BITS_FOR_A_WORD: usize = 32;

fn digit_bits(letters: &[u64]) -> u32 {
    letters.len().next_power_of_two().trailing_zeros()
}

impl Dense {
    pub fn len(&self) -> usize {
        self.len
    }

    /// Where the words are dense enough, sorts them, drops duplicates, and indexes them.
    pub fn build(limbs: &mut Vec<u64>, layout: Layout) -> Option<(Self, Alphabets)> {
        let count = limbs.len() / layout.limbs;
        let number_bits = |alphabets: &Alphabets| {
            alphabets.iter().map(|letters| digit_bits(letters)).sum::<u32>()
        };
        let is_dense = |alphabets: &Alphabets| {
            number_bits(alphabets) <= (count as u64 * MAX_BITS_FOR_A_WORD as u64).ilog2()
        };
        // A sample rules out most lists at once.
        if layout.bits > 8
            || count < MIN_DENSE_WORDS
            || !is_dense(&alphabets(layout, &limbs[..1024 * layout.limbs]))
        {
            return None;
        }
        let alphabets = Some(alphabets(layout, limbs)).filter(is_dense)?;

        let mut fields = Vec::new();
        let mut digits = vec![[0; 256]; 8 * layout.limbs];
        let mut offset = number_bits(&alphabets);
        for (position, letters) in alphabets.iter().enumerate() {
            let slot = layout.slot(position);
            offset -= digit_bits(letters);
            digits[position] = [FOREIGN; 256];
            (0..).zip(letters).for_each(|(digit, letter)| {
                digits[position][(letter >> slot.shift) as usize] = digit << offset
            });
            fields.push((offset, letters.len().next_power_of_two() as u64 - 1, letters));
        }
        let blocks = vec![(0, 0); (1u64 << number_bits(&alphabets)).div_ceil(64) as usize];
        let mut dense = Self { digits, blocks, len: 0 };
        for word in limbs.chunks_exact(layout.limbs) {
            let number = dense.number(word);
            dense.blocks[(number / 64) as usize].0 |= 1 << (number % 64);
        }

        limbs.clear();
        for (block, (bits, before)) in (0u64..).zip(&mut dense.blocks) {
            *before = dense.len as u32;
            dense.len += bits.count_ones() as usize;
            for bit in set_bits(*bits) {
                let number = 64 * block + bit as u64;
                let letter = |&(offset, mask, letters): &(u32, u64, &Vec<u64>)| {
                    letters[(number >> offset & mask) as usize]
                };
                limbs.extend(fields.chunks(8).map(|fields| fields.iter().map(letter).sum::<u64>()));
            }
        }
        Some((dense, alphabets))
    }

    #[inline(always)]
    fn number(&self, word: &[u64]) -> u64 {
        let of_limb = |(limb, digits): (&u64, &[[u64; 256]; 8])| {
            digits
                .iter()
                .zip(limb.to_be_bytes())
                .map(|(digits, byte)| digits[usize::from(byte)])
                .sum::<u64>()
        };
        word.iter().zip(self.digits.as_chunks().0).map(of_limb).sum()
    }

    #[inline(always)]
    fn index(&self, number: u64) -> Option<u32> {
        let &(bits, before) = self.blocks.get(usize::try_from(number / 64).ok()?)?;
        let from_own = bits << (63 - number % 64);
        (from_own >> 63 == 1).then(|| before + from_own.count_ones() - 1)
    }

    pub fn find(&self, word: &[u64]) -> Option<u32> {
        self.index(self.number(word))
    }

    /// Visits each word that differs from `word` in one position.
    #[inline(always)]
    pub fn around(
        &self,
        layout: Layout,
        word: &[u64],
        alphabets: &Alphabets,
        visit: &mut impl FnMut(u32),
    ) {
        let number = self.number(word);
        for (position, (letters, digits)) in alphabets.iter().zip(&self.digits).enumerate() {
            let slot = layout.slot(position);
            let digit = |limb: u64| digits[usize::from((limb >> slot.shift) as u8)];
            let old = digit(word[slot.limb]);
            let others = letters.iter().map(|&letter| digit(letter)).filter(|&new| new != old);
            others.filter_map(|new| self.index(number - old + new)).for_each(&mut *visit);
        }
    }
}
