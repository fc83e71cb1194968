//! Two ways to find a packed word's index on its shelf.

mod dense;
mod hashed;

pub(super) use dense::Dense;
pub(super) use hashed::Hashed;

use crate::word::packed::{Layout, Slot};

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
    let mut occurs = vec![[[false; 256]; 8]; layout.limbs];
    for word in limbs.chunks_exact(layout.limbs) {
        for (limb, occurs) in word.iter().zip(&mut occurs) {
            occurs
                .iter_mut()
                .zip(limb.to_be_bytes())
                .for_each(|(occurs, byte)| occurs[usize::from(byte)] = true);
        }
    }
    let of_slot = |(slot, occurs): (Slot, &[bool; 256])| {
        (0u64..)
            .zip(occurs)
            .filter(|&(_, &occurs)| occurs)
            .map(|(letter, _)| letter << slot.shift)
            .collect()
    };
    slots.zip(occurs.as_flattened()).map(of_slot).collect()
}
