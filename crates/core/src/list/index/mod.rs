//! Two ways to find a packed word's index on its table.

mod dense;
mod hashed;

use fearless_simd::{Level, dispatch, prelude::*, u64x8};

pub(super) use dense::Dense;
pub(super) use hashed::Hashed;

use crate::{
    bits::set_bits,
    word::packed::{Layout, Slot},
};

/// The letters that occur at each position, ascending, and shifted into their slot.
pub(crate) type Alphabets = Vec<Vec<u64>>;

pub(super) fn alphabets(layout: Layout, limbs: &[u64]) -> Alphabets {
    let slots = (0..layout.length).map(|position| layout.slot(position));
    if layout.bits > 8 {
        let of_slot = |slot: Slot| {
            let words = limbs.chunks_exact(layout.limbs);
            let letters: hashbrown::HashSet<u64> =
                words.map(|word| word[slot.limb] & slot.mask).collect();
            let mut letters = Vec::from_iter(letters);
            letters.sort_unstable();
            letters
        };
        return slots.map(of_slot).collect();
    }
    let occurs: Vec<_> =
        (0..layout.limbs).flat_map(|at| bytes_of_limb(layout, limbs, at)).collect();
    let of_slot = |(slot, occurs): (Slot, [bool; 256])| {
        (0u64..)
            .zip(occurs)
            .filter(|&(_, occurs)| occurs)
            .map(|(letter, _)| letter << slot.shift)
            .collect()
    };
    slots.zip(occurs).map(of_slot).collect()
}

/// The bytes that occur at each position of one limb. The usual letters, from just before `a` to
/// the 32nd that is not ASCII, are gathered as bits, for all positions at once.
fn bytes_of_limb(layout: Layout, limbs: &[u64], at: usize) -> [[bool; 256]; 8] {
    const FIRST_USUAL: u8 = 0x60;
    let each_byte = |byte| u64::from_ne_bytes([byte; 8]);
    let used = u64::MAX << (64 - 8 * (layout.length - 8 * at).min(8));
    let mut occurs = [[false; 256]; 8];
    let usual: [u64; 8] = dispatch!(Level::new(), simd => {
        let shifts = u64x8::from_fn(simd, |position| 56 - 8 * position as u64);
        let (mut usual, one) = (u64x8::splat(simd, 0), u64x8::splat(simd, 1));
        for word in limbs.chunks_exact(layout.limbs) {
            let offsets = word[at].wrapping_sub(each_byte(FIRST_USUAL) & used);
            if offsets & each_byte(0xc0) == 0 {
                usual |= one << ((u64x8::splat(simd, offsets) >> shifts) & 63);
            } else {
                let bytes = occurs.iter_mut().zip(word[at].to_be_bytes());
                bytes.for_each(|(occurs, byte)| occurs[usize::from(byte)] = true);
            }
        }
        usual.into()
    });
    for (occurs, usual) in occurs.iter_mut().zip(usual) {
        set_bits(usual).for_each(|offset| occurs[usize::from(FIRST_USUAL) + offset] = true);
    }
    occurs
}
