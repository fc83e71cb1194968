//! Finds the lines that could be words of the wanted lengths, 64 bytes at a time.
//!
//! Each block becomes bit masks of line ends and kinds of byte. In plain ASCII, a line of the
//! right length is a line end with another one `length + 1` bits before it, so other lines are
//! never looked at. In Latin, Greek and Cyrillic, every line end moves on a character at a time, and
//! a line has the right length where its mark lands on the next (Cameron and others, Parabix).
//! Any other line is handed on for the general rules to judge.

use fearless_simd::{Level, dispatch, i8x64, mask8x64, prelude::*, u8x64, u64x8};
use memchr::memrchr2;

use crate::{Lengths, bits::set_bits};

/// Shifts find lines of up to this many letters.
const MAX_SHIFTED_LENGTH: usize = 16;

/// A line of up to this many two-byte characters fits in half a mask, with its end.
const MAX_STEPPED_LENGTH: usize = 15;

/// Text is nearly all plain while no more than one block in this many has anything else.
const RARE: usize = 8;

/// What a scan found. Offsets are into the text, and a line's end is its line break.
pub(super) struct Found {
    /// Where lines of an asked number of ASCII letters and digits end.
    pub plain_ends: Vec<usize>,
    /// Where lines of that many characters end, if each is of one or two bytes, and none is a mark,
    /// a space or ASCII punctuation.
    pub accented_ends: Vec<usize>,
    /// Where lines end that only the general rules can judge.
    pub odd_ends: Vec<usize>,
    /// How many lines are neither empty, nor accented, nor odd.
    pub entries: u64,
    /// Of those, the ones with an apostrophe.
    pub not_words: u64,
}

/// The same, with a mask of line ends for each block. Loops that only fill these stay in registers.
struct Marked {
    plain: Vec<u64>,
    accented: Vec<u64>,
    odd: Vec<u64>,
    entries: u64,
    not_words: u64,
}

/// `text` is whole lines.
pub(super) fn scan(text: &[u8], lengths: Lengths) -> Found {
    let (whole, tail) = text.as_chunks::<64>();
    let mut last = [b'\n'; 64];
    last[..tail.len()].copy_from_slice(tail);
    let blocks = Blocks { whole, last: &last };
    dispatch!(Level::new(), simd => {
        let (shortest, longest) = lengths.into_inner();
        let marked = match shortest == longest {
            true => mark_plain_text(simd, blocks, longest),
            false => None,
        };
        let marked = match marked {
            Some(marked) => marked,
            None => mark_any_text(simd, blocks, [shortest, longest]),
        };
        Found {
            plain_ends: positions(&marked.plain),
            accented_ends: positions(&marked.accented),
            odd_ends: few_positions(&marked.odd),
            entries: marked.entries,
            not_words: marked.not_words,
        }
    })
}

/// The line that ends at `end`.
pub(super) fn line_ending_at(text: &str, end: usize) -> &str {
    let before = memrchr2(b'\n', b'\r', &text.as_bytes()[..end]);
    &text[before.map_or(0, |before| before + 1)..end]
}

#[derive(Clone, Copy)]
struct Blocks<'a> {
    whole: &'a [[u8; 64]],
    last: &'a [u8; 64],
}

impl Blocks<'_> {
    fn masks(self) -> Vec<u64> {
        vec![0; self.whole.len() + 1]
    }

    #[inline(always)]
    fn load<S: Simd>(self, simd: S, index: usize) -> u8x64<S> {
        u8x64::from_slice(simd, self.whole.get(index).unwrap_or(self.last))
    }
}

/// Line ends, apostrophes, and whatever else is not an ASCII letter.
#[inline(always)]
fn classify<S: Simd>(bytes: u8x64<S>) -> [u64; 3] {
    let (ends, apostrophes) = (bytes.simd_eq(b'\n') | bytes.simd_eq(b'\r'), bytes.simd_eq(b'\''));
    let known = ends | apostrophes | within(bytes | 0x20, b'a', b'z');
    [ends.to_bitmask(), apostrophes.to_bitmask(), !known.to_bitmask()]
}

/// Moves `low` to the least signed byte, since processors compare signed bytes in one step.
#[inline(always)]
fn within<S: Simd>(bytes: u8x64<S>, low: u8, high: u8) -> mask8x64<S> {
    let moved: i8x64<S> = (bytes + 0x80u8.wrapping_sub(low)).bitcast();
    moved.simd_lt(i8::MIN + (high - low) as i8 + 1)
}

/// The ends of the lines that have one of `bits`: adding a bit to a run of ones carries it there.
#[inline(always)]
fn lines_with(bits: u64, ends: u64, carry: &mut bool) -> u64 {
    let sum;
    (sum, *carry) = (!ends).carrying_add(bits, *carry);
    sum & ends
}

/// Takes each byte for a letter, and any line with other bytes as odd. Gives up where those are many.
#[inline(always)]
fn mark_plain_text<S: Simd>(simd: S, blocks: Blocks, length: usize) -> Option<Marked> {
    (length <= MAX_SHIFTED_LENGTH).then_some(())?;
    // Anded in turn, these shifts leave the last bit of each run of `length` ones.
    let shifts = [1, 2, 4, 8].map(|covered| length.saturating_sub(covered).min(covered));
    let (mut plain, mut odd) = (blocks.masks(), blocks.masks());
    let (mut entries, mut not_words, mut unusual) = (0, 0, 0);
    // What is known of the line that runs on into the next block.
    let (mut open_bytes, mut has_apostrophe, mut is_odd) = (0, false, false);
    for (index, (plain, odd)) in plain.iter_mut().zip(&mut odd).enumerate() {
        let [ends, apostrophes, rest] = classify(blocks.load(simd, index));
        let mut judged = ends;
        if rest != 0 || is_odd || ends == 0 {
            unusual += 1;
            (ends != 0 && unusual <= 4 + index / RARE).then_some(())?;
            *odd = lines_with(rest, ends, &mut is_odd);
            judged &= !*odd;
        }
        let spoiled = lines_with(apostrophes, ends, &mut has_apostrophe) & judged;
        let long_enough = shifts.iter().fold(!ends, |run, shift| run & run << shift) << 1;
        let first = ends.trailing_zeros();
        let first_fits = u64::from((open_bytes + first) as usize == length) << first;
        *plain = (ends << (length + 1) & long_enough | first_fits) & judged & !spoiled;
        entries += u64::from((judged & !(ends << 1 | u64::from(open_bytes == 0))).count_ones());
        not_words += u64::from(spoiled.count_ones());
        open_bytes = ends.leading_zeros();
    }
    Some(Marked { plain, accented: Vec::new(), odd, entries, not_words })
}

/// Finds the lines of these lengths in characters.
#[inline(always)]
fn mark_any_text<S: Simd>(simd: S, blocks: Blocks, lengths: [usize; 2]) -> Marked {
    let [mut plain, mut accented, mut odd] = [(); 3].map(|()| blocks.masks());
    // Before the first block comes one that ends a line, and the last is made up to a vector.
    let [mut all_ends, mut continuations] = [(); 2].map(|()| vec![0; plain.len() + 9]);
    all_ends[0] = 1 << 63;
    let (mut entries, mut not_words) = (0, 0);
    let (mut was_end, mut has_apostrophe, mut has_accent, mut is_odd) = (1, false, false, false);
    let marks = plain.iter_mut().zip(&mut accented).zip(&mut odd);
    let kinds = all_ends[1..].iter_mut().zip(&mut continuations[1..]);
    for (index, (((plain, accented), odd), (all_ends, continuations))) in
        marks.zip(kinds).enumerate()
    {
        let bytes = blocks.load(simd, index);
        let [ends, apostrophes, rest] = classify(bytes);
        (*all_ends, *continuations) = (ends, within(bytes, 0x80, 0xbf).to_bitmask());
        // The first bytes of two-byte characters that never join the one before.
        let leads = (within(bytes, 0xc3, 0xcb) | within(bytes, 0xce, 0xd1)).to_bitmask();
        let digits = within(bytes, b'0', b'9').to_bitmask();
        *odd = lines_with(rest & !(*continuations | leads | digits), ends, &mut is_odd);
        let spoiled = lines_with(apostrophes, ends, &mut has_apostrophe) & !*odd;
        (*plain, *accented) = (!(spoiled | *odd), lines_with(leads, ends, &mut has_accent));
        entries += u64::from((ends & !(ends << 1 | was_end | *odd)).count_ones());
        not_words += u64::from(spoiled.count_ones());
        was_end = ends >> 63;
    }
    let fitting = match lengths[1] <= MAX_STEPPED_LENGTH {
        true => lines_by_steps(simd, &all_ends, &continuations, lengths),
        false => lines_by_counts(&all_ends[1..], &continuations[1..], lengths),
    };
    for ((plain, accented), fitting) in plain.iter_mut().zip(&mut accented).zip(fitting) {
        *accented &= *plain & fitting;
        *plain &= fitting & !*accented;
        entries -= u64::from(accented.count_ones());
    }
    Marked { plain, accented, odd, entries, not_words }
}

/// Takes eight blocks at a time. Each half of a block is seen with the half before it, so no mark
/// is carried from one to the next.
#[inline(always)]
fn lines_by_steps<S: Simd>(
    simd: S,
    ends: &[u64],
    continuations: &[u64],
    [shortest, longest]: [usize; 2],
) -> Vec<u64> {
    let (half, all) = (u64x8::splat(simd, 32), u64x8::splat(simd, u64::MAX));
    let mut fitting = Vec::with_capacity(ends.len());
    for at in (0..ends.len() - 8).step_by(8) {
        let mut found = u64x8::splat(simd, 0);
        for is_late in [false, true] {
            let ends = halves(simd, &ends[at..], is_late);
            let continuations = halves(simd, &continuations[at..], is_late);
            let (mut marks, mut landed) = (ends, u64x8::splat(simd, 0));
            for length in 0..longest + 1 {
                // A mark moves one byte on, and the sum carries it through a continuation.
                marks = (marks + marks + continuations) & (continuations ^ all);
                if length >= shortest {
                    landed |= marks & ends;
                }
                marks &= ends ^ all;
            }
            found |= if is_late { (landed >> half) << half } else { landed >> half };
        }
        fitting.extend(<[u64; 8]>::from(found));
    }
    fitting
}

/// For each of eight masks after the first: its early or its late half, above the half before that.
#[inline(always)]
fn halves<S: Simd>(simd: S, masks: &[u64], is_late: bool) -> u64x8<S> {
    let (own, half) = (u64x8::from_slice(simd, &masks[1..9]), u64x8::splat(simd, 32));
    if is_late { own } else { own << half | u64x8::from_slice(simd, &masks[..8]) >> half }
}

/// The same for lines of any length, by counting the characters of each.
#[inline(always)]
fn lines_by_counts(
    ends: &[u64],
    continuations: &[u64],
    [shortest, longest]: [usize; 2],
) -> Vec<u64> {
    // In characters from the block's start, and so negative for a line that began before it.
    let (mut start, mut fitting) = (0, vec![0; ends.len()]);
    for ((fitting, &ends), continuations) in fitting.iter_mut().zip(ends).zip(continuations) {
        for bit in set_bits(ends) {
            let end = (!continuations & ((1 << bit) - 1)).count_ones() as isize;
            *fitting |=
                u64::from((end - start - shortest as isize) as usize <= longest - shortest) << bit;
            start = end + 1;
        }
        start -= continuations.count_zeros() as isize;
    }
    fitting
}

/// The positions of the set bits, where most masks have none.
#[inline(always)]
fn few_positions(masks: &[u64]) -> Vec<usize> {
    let mut positions = Vec::new();
    for (index, &mask) in masks.iter().enumerate().filter(|(_, mask)| **mask != 0) {
        positions.extend(set_bits(mask).map(|bit| 64 * index + bit));
    }
    positions
}

/// The positions of the set bits. Two are written for each mask whether it has them or not, which
/// spares a branch that cannot be predicted.
#[inline(always)]
fn positions(masks: &[u64]) -> Vec<usize> {
    let count = masks.iter().map(|mask| mask.count_ones() as usize).sum();
    let (mut positions, mut filled) = (vec![0; count + 2], 0);
    for (index, &mask) in masks.iter().enumerate() {
        if filled == count {
            break;
        }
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
