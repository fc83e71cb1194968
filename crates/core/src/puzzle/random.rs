//! Random choices that depend only on the seed, the puzzle's index and the words' text.
//!
//! Published puzzles depend on every constant here. They are written out, not taken from a
//! library, so that no upgrade can change them.

/// Mixes a number into a key, by the finalizer of SplitMix64.
#[inline]
pub(super) fn mix(key: u64, number: u64) -> u64 {
    let mut bits = (key ^ number).wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

pub(super) fn mix_text(key: u64, text: &str) -> u64 {
    text.bytes().fold(key, |key, byte| mix(key, byte.into()))
}

/// Picks among sorted points on a ring, so that adding or removing one leaves other picks alone.
/// The nearest of several darts wins, which evens out the gaps between the points.
pub(super) fn pick(points: &[u64], key: u64) -> usize {
    const DARTS: u64 = 6;
    let hits = (0..DARTS).map(|dart| mix(key, dart)).map(|dart| {
        let index = points.partition_point(|&point| point < dart) % points.len();
        (points[index].wrapping_sub(dart), index)
    });
    hits.min().map_or(0, |(_, index)| index)
}
