//! Words as integers.
//!
//! Letters are packed from the high end of 64-bit limbs, so ASCII words compare as their text does.
//! The usual word, of up to 8 one-byte letters, is one limb. Longer words take more limbs, and
//! alphabets that outgrow a byte take 16 or 32 bits a letter.

use super::Letter;

/// How the words of one length are packed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    pub length: usize,
    /// Bits for each letter: 8, 16 or 32.
    pub bits: usize,
    /// Limbs for each word.
    pub limbs: usize,
}

/// Where one letter lies in a packed word.
#[derive(Clone, Copy)]
pub(crate) struct Slot {
    pub limb: usize,
    pub shift: usize,
    pub mask: u64,
}

impl Layout {
    /// The tightest layout that holds letters up to `greatest`.
    pub fn new(length: usize, greatest: Letter) -> Self {
        let bits = match greatest {
            0..=0xff => 8,
            0x100..=0xffff => 16,
            _ => 32,
        };
        Self { length, bits, limbs: (length * bits).div_ceil(64) }
    }

    pub fn holds(self, letter: Letter) -> bool {
        u64::from(letter) >> self.bits == 0
    }

    #[inline]
    pub fn slot(self, position: usize) -> Slot {
        let offset = position * self.bits;
        let shift = 64 - self.bits - offset % 64;
        Slot { limb: offset / 64, shift, mask: ((1 << self.bits) - 1) << shift }
    }

    #[inline]
    pub fn letters(self, word: &[u64]) -> impl Iterator<Item = Letter> {
        (0..self.length).map(move |position| {
            let slot = self.slot(position);
            ((word[slot.limb] & slot.mask) >> slot.shift) as Letter
        })
    }

    /// Appends a word's limbs. A letter that the layout cannot hold becomes 0, which matches none.
    #[inline]
    pub fn pack(self, letters: &[Letter], out: &mut Vec<u64>) {
        // With a constant width, the inner loop unrolls.
        match self.bits {
            8 => pack_with::<8>(letters, out),
            16 => pack_with::<16>(letters, out),
            _ => pack_with::<32>(letters, out),
        }
    }
}

#[inline(always)]
fn pack_with<const BITS: usize>(letters: &[Letter], out: &mut Vec<u64>) {
    let fitted = |letter: Option<&Letter>| letter.map(|&l| u64::from(l)).filter(|l| l >> BITS == 0);
    for chunk in letters.chunks(64 / BITS) {
        out.push(
            (0..64 / BITS).fold(0, |limb, at| limb << BITS | fitted(chunk.get(at)).unwrap_or(0)),
        );
    }
}

/// Packs and lower-cases up to 8 ASCII letters or digits: the first `count` bytes of `text`.
#[inline(always)]
pub(crate) fn ascii_limb(text: &[u8], count: usize) -> u64 {
    let bytes = match text.first_chunk::<8>() {
        Some(&bytes) => u64::from_be_bytes(bytes),
        None => (0..).zip(text).fold(0, |limb, (i, &byte)| limb | u64::from(byte) << (56 - 8 * i)),
    };
    // Digits have the lower-case bit set already.
    (bytes | 0x2020_2020_2020_2020) & (u64::MAX << (64 - 8 * count.min(8)))
}

/// One limb's share of a word's hash. Shares are joined by exclusive or, so changing a letter
/// costs one multiplication however long the word is.
#[inline(always)]
pub(crate) fn limb_hash(index: usize, limb: u64) -> u64 {
    let seed = (index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let product = u128::from(limb ^ seed) * 0xd6e8_feb8_6659_fd93;
    (product >> 64) as u64 ^ product as u64
}

#[inline(always)]
pub(crate) fn hash(word: &[u64]) -> u64 {
    match *word {
        [only] => limb_hash(0, only),
        _ => word.iter().enumerate().fold(0, |hash, (i, &limb)| hash ^ limb_hash(i, limb)),
    }
}

/// Slice equality without a call to `memcmp`, which costs more than a limb or two.
#[inline(always)]
pub(crate) fn same(a: &[u64], b: &[u64]) -> bool {
    a.iter().zip(b).all(|(a, b)| a == b)
}

/// Whether `a` is `b` with `limb` in place of its limb `at`.
#[inline(always)]
pub(crate) fn same_with(a: &[u64], b: &[u64], at: usize, limb: u64) -> bool {
    let of_b = |index| if index == at { limb } else { b[index] };
    a.iter().enumerate().fold(true, |same, (index, &a)| same & (a == of_b(index)))
}

/// Whether two words are the same outside one slot.
#[inline(always)]
pub(crate) fn same_outside(slot: Slot, a: &[u64], b: &[u64]) -> bool {
    let ignored = |limb| if limb == slot.limb { slot.mask } else { 0 };
    a.iter().zip(b).enumerate().all(|(limb, (a, b))| (a ^ b) & !ignored(limb) == 0)
}
