//! Finds the lines that could be words of one length, 64 bytes at a time.
//!
//! Each block becomes bit masks of line ends and kinds of byte. In plain ASCII, a line of the
//! right length is a line end with another one `length + 1` bits before it, so other lines are
//! never looked at. In Latin, Greek and Cyrillic, letters are bytes less continuation bytes.
//! Any other line is handed on for the general rules to judge.

use std::{hint::select_unpredictable, ops::Range};

use fearless_simd::{Level, dispatch, prelude::*, u8x64};
use memchr::memrchr2;

/// What a scan found. Offsets are into the text, and a line's end is its line break.
#[derive(Default)]
pub(super) struct Found {
    /// Where lines of exactly the asked number of ASCII letters and digits end.
    pub plain_ends: Vec<usize>,
    /// Lines of the asked number of characters, with no mark, space or ASCII punctuation.
    pub accented: Vec<Range<usize>>,
    /// Lines that only the general rules can judge.
    pub odd: Vec<Range<usize>>,
    /// How many lines are neither empty, nor accented, nor odd.
    pub entries: u64,
    /// Of those, the ones with an apostrophe.
    pub not_words: u64,
}

/// Longer words are rare enough to be found line by line.
const MAX_SHIFTED_LENGTH: usize = 16;

struct Masks {
    ends: u64,
    apostrophes: u64,
    continuations: u64,
    /// First bytes of two-byte characters that never join the one before.
    leads: u64,
    /// Anything else but an ASCII letter or digit.
    odd: u64,
}

#[inline(always)]
fn classify<S: Simd>(simd: S, block: &[u8; 64]) -> Masks {
    let bytes = u8x64::from_slice(simd, block);
    let ends = (bytes.simd_eq(b'\n') | bytes.simd_eq(b'\r')).to_bitmask();
    let apostrophes = bytes.simd_eq(b'\'').to_bitmask();
    let plain = (within(bytes | 0x20, b'a', b'z') | within(bytes, b'0', b'9')).to_bitmask();
    let rest = !(ends | apostrophes | plain);
    if rest == 0 {
        return Masks { ends, apostrophes, continuations: 0, leads: 0, odd: 0 };
    }
    let continuations = within(bytes, 0x80, 0xbf).to_bitmask();
    let leads = (within(bytes, 0xc3, 0xcb) | within(bytes, 0xce, 0xd1)).to_bitmask();
    Masks { ends, apostrophes, continuations, leads, odd: rest & !(continuations | leads) }
}

#[inline(always)]
fn within<S: Simd>(bytes: u8x64<S>, low: u8, high: u8) -> fearless_simd::mask8x64<S> {
    (bytes - low).simd_le(high - low)
}

/// What is known of the line that runs on into the next block.
#[derive(Default)]
struct OpenLine {
    chars: usize,
    has_apostrophe: bool,
    has_accent: bool,
    is_odd: bool,
}

/// `text` is whole lines.
pub(super) fn scan(text: &[u8], length: usize) -> Found {
    let (blocks, tail) = text.as_chunks::<64>();
    let mut last = [b'\n'; 64];
    last[..tail.len()].copy_from_slice(tail);
    let mut found = Found::default();
    let mut plain = vec![0u64; blocks.len() + 1];
    let shifts = doubling_shifts(length);
    dispatch!(Level::new(), simd => {
        let (mut open, mut entries, mut not_words) = (OpenLine::default(), 0, 0);
        for (index, plain) in plain.iter_mut().enumerate() {
            let Masks { ends, apostrophes, continuations, leads, odd } = classify(simd, blocks.get(index).unwrap_or(&last));
            let filled = ends & !(ends << 1 | u64::from(open.chars == 0));
            let spoiled = lines_with(apostrophes, ends, &mut open.has_apostrophe);
            let fitting = !spoiled & match continuations == 0 && ends != 0 && length <= MAX_SHIFTED_LENGTH {
                true => fitting_by_shifts(ends, length, shifts, &mut open.chars),
                false => fitting_by_counts(ends, continuations, length, &mut open.chars),
            };
            let mut others = 0;
            if leads | odd != 0 || open.has_accent || open.is_odd {
                let odd = lines_with(odd, ends, &mut open.is_odd);
                let accented = lines_with(leads, ends, &mut open.has_accent) & fitting & !odd;
                push_lines(text, 64 * index, odd, &mut found.odd);
                push_lines(text, 64 * index, accented, &mut found.accented);
                others = odd | accented;
            }
            *plain = fitting & !others;
            entries += u64::from((filled & !others).count_ones());
            not_words += u64::from((spoiled & !others).count_ones());
        }
        (found.entries, found.not_words) = (entries, not_words);
        found.plain_ends = set_bits(&plain);
    });
    found
}

/// The ends of the lines that have one of `bits`: adding a bit to a run of ones carries it there.
#[inline(always)]
fn lines_with(bits: u64, ends: u64, carry: &mut bool) -> u64 {
    let sum;
    (sum, *carry) = (!ends).carrying_add(bits, *carry);
    sum & ends
}

/// Shifts that, anded in turn, leave the last bit of each run of `length` ones.
fn doubling_shifts(length: usize) -> [usize; 4] {
    [1, 2, 4, 8].map(|covered| length.saturating_sub(covered).min(covered))
}

/// The ends of the lines of `length` characters, where each byte is a character.
#[inline(always)]
fn fitting_by_shifts(ends: u64, length: usize, shifts: [usize; 4], open_chars: &mut usize) -> u64 {
    let long_enough = shifts.iter().fold(!ends, |run, shift| run & run << shift) << 1;
    let first = ends.trailing_zeros();
    let first_fits = u64::from(*open_chars + first as usize == length) << first;
    *open_chars = ends.leading_zeros() as usize;
    ends & ends << (length + 1) & long_enough | first_fits
}

/// The same for any block, line by line.
#[inline(always)]
fn fitting_by_counts(
    mut ends: u64,
    continuations: u64,
    length: usize,
    open_chars: &mut usize,
) -> u64 {
    // In characters from the block's start, and so negative for a line that began before it.
    let (mut start, mut fitting) = (-(*open_chars as isize), 0);
    while ends != 0 {
        let bit = ends & ends.wrapping_neg();
        let end = (!continuations & (bit - 1)).count_ones() as isize;
        fitting |= select_unpredictable(end - start == length as isize, bit, 0);
        (start, ends) = (end + 1, ends ^ bit);
    }
    *open_chars = (continuations.count_zeros() as isize - start) as usize;
    fitting
}

#[inline(always)]
fn push_lines(text: &[u8], base: usize, mut ends: u64, lines: &mut Vec<Range<usize>>) {
    while ends != 0 {
        let end = base + ends.trailing_zeros() as usize;
        lines.push(memrchr2(b'\n', b'\r', &text[..end]).map_or(0, |before| before + 1)..end);
        ends &= ends - 1;
    }
}

/// The positions of the set bits. Two are written for each mask whether it has them or not, which
/// spares a branch that cannot be predicted.
#[inline(always)]
fn set_bits(masks: &[u64]) -> Vec<usize> {
    let count = masks.iter().map(|mask| mask.count_ones() as usize).sum();
    let (mut positions, mut filled) = (vec![0; count + 2], 0);
    for (index, &mask) in masks.iter().enumerate() {
        let (mut left, mut at) = (mask, filled);
        filled += mask.count_ones() as usize;
        loop {
            for position in &mut positions[at..at + 2] {
                *position = 64 * index + left.trailing_zeros() as usize;
                left &= left.wrapping_sub(1);
            }
            at += 2;
            if left == 0 {
                break;
            }
        }
    }
    positions.truncate(count);
    positions
}
