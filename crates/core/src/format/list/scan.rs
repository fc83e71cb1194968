//! Finds the lines that could be words of one length, 64 bytes at a time.
//!
//! Each block becomes bit masks of line ends and kinds of byte. In plain ASCII, a line of the
//! right length is a line end with another one `length + 1` bits before it, so other lines are
//! never looked at. In Latin, Greek and Cyrillic, letters are bytes less continuation bytes.
//! Any other line is handed on for the general rules to judge.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

pub(super) trait Sink {
    /// A line of exactly the asked number of ASCII letters and digits starts here.
    fn plain(&mut self, start: usize);
    /// This line may be a word of the asked length.
    fn other(&mut self, start: usize, end: usize);
}

#[derive(Default)]
pub(super) struct Tally {
    /// Lines that are not empty, and were not handed to [`Sink::other`].
    pub entries: u64,
    /// Of those, the ones with an apostrophe.
    pub not_words: u64,
}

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
    start: usize,
    continuations: usize,
    has_apostrophe: bool,
    is_odd: bool,
}

struct Scanner<'a, S> {
    length: usize,
    open: OpenLine,
    tally: Tally,
    sink: &'a mut S,
}

/// `text` is whole lines.
pub(super) fn scan(text: &[u8], length: usize, sink: &mut impl Sink) -> Tally {
    let (blocks, tail) = text.as_chunks::<64>();
    let mut last = [b'\n'; 64];
    last[..tail.len()].copy_from_slice(tail);
    dispatch!(Level::new(), simd => {
        let mut scanner = Scanner { length, open: OpenLine::default(), tally: Tally::default(), sink };
        for index in 0..=blocks.len() {
            let masks = classify(simd, blocks.get(index).unwrap_or(&last));
            let open = &scanner.open;
            let is_ascii = masks.continuations | masks.leads | masks.odd == 0 && open.continuations == 0;
            if is_ascii && !open.is_odd && masks.ends != 0 && length < 63 {
                scanner.ascii_block(64 * index, &masks);
            } else {
                scanner.mixed_block(64 * index, &masks);
            }
        }
        scanner.tally
    })
}

impl<S: Sink> Scanner<'_, S> {
    #[inline(always)]
    fn ascii_block(&mut self, base: usize, masks: &Masks) {
        let (ends, length) = (masks.ends, self.length);
        // Adding a bit to a run of ones carries it to the line's end.
        let (sum, runs_on) = (!ends).carrying_add(masks.apostrophes, self.open.has_apostrophe);
        let spoiled = sum & ends;
        let empty = ends << 1 | u64::from(self.open.start == base);
        self.tally.entries += u64::from((ends & !empty).count_ones());
        self.tally.not_words += u64::from(spoiled.count_ones());

        let first = ends.trailing_zeros();
        let first_fits = u64::from(base + first as usize - self.open.start == length) << first;
        let mut fitting = (ends & ends << (length + 1) | first_fits) & !spoiled;
        while fitting != 0 {
            let end = fitting.trailing_zeros() as usize;
            fitting &= fitting - 1;
            // Two short lines can add up to the length.
            if (ends << (63 - end) << 1) >> (64 - length) == 0 {
                self.sink.plain(base + end - length);
            }
        }
        self.open.start = base + 64 - ends.leading_zeros() as usize;
        self.open.has_apostrophe = runs_on;
    }

    #[inline(always)]
    fn mixed_block(&mut self, base: usize, masks: &Masks) {
        let (mut ends, mut unread) = (masks.ends, u64::MAX);
        while ends != 0 {
            let through_end = ends ^ (ends - 1);
            self.extend_line(masks, unread & through_end);
            let end = base + ends.trailing_zeros() as usize;
            let line = std::mem::replace(
                &mut self.open,
                OpenLine { start: end + 1, ..OpenLine::default() },
            );
            let fits = end - line.start - line.continuations == self.length && !line.has_apostrophe;
            if line.is_odd || (fits && line.continuations > 0) {
                self.sink.other(line.start, end);
            } else {
                self.tally.entries += u64::from(end > line.start);
                self.tally.not_words += u64::from(line.has_apostrophe);
                if fits {
                    self.sink.plain(line.start);
                }
            }
            (ends, unread) = (ends & (ends - 1), !through_end);
        }
        self.extend_line(masks, unread);
    }

    #[inline(always)]
    fn extend_line(&mut self, masks: &Masks, part: u64) {
        self.open.continuations += (masks.continuations & part).count_ones() as usize;
        self.open.has_apostrophe |= masks.apostrophes & part != 0;
        self.open.is_odd |= masks.odd & part != 0;
    }
}
