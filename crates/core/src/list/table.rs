//! The words of one length: packed end to end, with an index over them.

use std::sync::OnceLock;

use super::{
    Familiarity,
    index::{self, Alphabets, Dense, Hashed},
};
use crate::word::{
    Letter,
    packed::{self, Layout},
};

#[derive(Clone, Debug)]
enum Index {
    Hashed(Hashed),
    Dense(Dense),
}

/// Words are pushed, and then duplicates are dropped. Only after that can a word be found.
#[derive(Clone, Debug)]
pub(crate) struct WordTable {
    pub layout: Layout,
    limbs: Vec<u64>,
    index: Index,
    alphabets: OnceLock<Alphabets>,
    /// One for each word, or none where every word is plain.
    pub familiarities: Vec<Familiarity>,
}

impl WordTable {
    pub fn new(length: usize) -> Self {
        let (limbs, alphabets, familiarities) = Default::default();
        Self {
            layout: Layout::new(length, 0),
            limbs,
            index: Index::Hashed(Hashed::default()),
            alphabets,
            familiarities,
        }
    }

    /// How many words can be found.
    pub fn len(&self) -> usize {
        match &self.index {
            Index::Hashed(index) => index.len(),
            Index::Dense(index) => index.len(),
        }
    }

    /// The limbs in use, with those of words that were only just pushed.
    pub fn size(&self) -> usize {
        self.limbs.len()
    }

    /// The words, end to end.
    pub fn limbs(&self) -> &[u64] {
        &self.limbs
    }

    pub fn reserve_ahead(&mut self) {
        crate::memory::grow_gently(&mut self.limbs);
    }

    pub fn reserve(&mut self, words: usize) {
        self.limbs.reserve(words * self.layout.limbs);
    }

    #[inline(always)]
    pub fn word(&self, index: u32) -> &[u64] {
        &self.limbs[index as usize * self.layout.limbs..][..self.layout.limbs]
    }

    /// The letters that occur at each position.
    pub fn alphabets(&self) -> &Alphabets {
        self.alphabets.get_or_init(|| index::alphabets(self.layout, &self.limbs))
    }

    /// How many spellings `around` tries.
    pub fn spellings_for_a_word(&self) -> u64 {
        self.alphabets().iter().map(Vec::len).sum::<usize>() as u64
    }

    #[inline]
    pub fn letters(&self, index: u32) -> impl Iterator<Item = Letter> {
        self.layout.letters(self.word(index))
    }

    #[inline]
    pub fn familiarity(&self, index: u32) -> Familiarity {
        self.familiarities.get(index as usize).copied().unwrap_or(Familiarity::PLAIN)
    }

    #[inline]
    pub fn find_packed(&self, word: &[u64]) -> Option<u32> {
        match &self.index {
            Index::Hashed(index) => index.find(&self.limbs, word),
            Index::Dense(index) => index.find(word),
        }
    }

    pub fn pack(&self, letters: &[Letter]) -> Vec<u64> {
        let mut word = Vec::with_capacity(self.layout.limbs);
        self.layout.pack(letters, &mut word);
        word
    }

    /// Visits each word that differs from `word` in one position.
    pub fn around(&self, word: &[u64], mut visit: impl FnMut(u32)) {
        let (layout, alphabets) = (self.layout, self.alphabets());
        let letters_in_limb = 64 / layout.bits;
        let slots = |at: usize| {
            let positions = alphabets.iter().enumerate().skip(at * letters_in_limb);
            let positions = positions.take(letters_in_limb);
            positions.map(|(position, letters)| (layout.slot(position), letters))
        };
        match (&self.index, word) {
            (Index::Dense(index), _) => index.around(layout, word, alphabets, &mut visit),
            // For one limb, the loops over limbs compile away.
            (Index::Hashed(index), &[limb]) => {
                index.substitute(&self.limbs, &[limb], 0, slots(0), &mut visit);
            }
            (Index::Hashed(index), _) => {
                for at in 0..word.len() {
                    index.substitute(&self.limbs, word, at, slots(at), &mut visit);
                }
            }
        }
    }

    /// Pushes the ASCII letters or digits that `text` starts with. More text after them is faster.
    #[inline(always)]
    pub fn push_ascii(&mut self, text: &[u8]) {
        let Layout { length, bits, limbs } = self.layout;
        if bits > 8 {
            return self.push_ascii_widened(&text[..length]);
        }
        for limb in 0..limbs {
            self.limbs.push(packed::ascii_limb(&text[8 * limb..], length - 8 * limb));
        }
    }

    /// Pushes the ASCII words that lie at these offsets of `text`.
    pub fn extend_ascii(&mut self, text: &[u8], starts: impl ExactSizeIterator<Item = usize>) {
        match self.layout {
            Layout { length, bits: 8, limbs: 1 } => {
                self.limbs.extend(starts.map(|start| packed::ascii_limb(&text[start..], length)));
            }
            Layout { length, bits: 8, limbs: 2 } => {
                let limbs = |start: usize| {
                    [
                        packed::ascii_limb(&text[start..], 8),
                        packed::ascii_limb(&text[start + 8..], length - 8),
                    ]
                };
                self.limbs.extend(starts.flat_map(limbs));
            }
            _ => starts.for_each(|start| self.push_ascii(&text[start..])),
        }
    }

    #[cold]
    fn push_ascii_widened(&mut self, text: &[u8]) {
        let letters: Vec<Letter> = text.iter().map(|b| b.to_ascii_lowercase().into()).collect();
        self.push(&letters);
    }

    pub fn push(&mut self, letters: &[Letter]) {
        let greatest = letters.iter().fold(0, |bits, letter| bits | letter);
        if !self.layout.holds(greatest) {
            self.widen(Layout::new(self.layout.length, greatest));
        }
        self.layout.pack(letters, &mut self.limbs);
    }

    /// Pushes a word from its last letter to its first, unless one is 0 or needs over a byte.
    #[inline(always)]
    pub fn push_backwards(&mut self, mut next: impl FnMut() -> Letter) -> bool {
        let (Layout { length, bits, limbs }, start) = (self.layout, self.limbs.len());
        let mut misfits = 0;
        for at in (0..limbs).rev().filter(|_| bits == 8) {
            let mut limb = 0;
            for _ in 8 * at..length.min(8 * at + 8) {
                let letter = next();
                misfits |= letter | letter.wrapping_sub(1);
                limb = u64::from(letter) << 56 | limb >> 8;
            }
            self.limbs.push(limb);
        }
        let fits = bits == 8 && misfits <= 0xff;
        match fits {
            true => self.limbs[start..].reverse(),
            false => self.limbs.truncate(start),
        }
        fits
    }

    /// Pushes the words of another table, whose letters have these `numbers` here. The words' order
    /// is not kept.
    pub fn append(&mut self, mut other: Self, numbers: &[Letter]) {
        let (layout, mut letters) = (other.layout, Vec::new());
        let are_bytes = layout.bits == 8 && numbers.iter().all(|&number| layout.holds(number));
        if self.layout != layout || !are_bytes {
            for word in other.limbs.chunks_exact(layout.limbs) {
                letters.clear();
                letters.extend(layout.letters(word).map(|letter| numbers[letter as usize]));
                self.push(&letters);
            }
            return;
        }
        if (0..).zip(numbers).any(|(letter, &number)| letter != number) {
            let renumber = |limb: u64, letter: u8| limb << 8 | u64::from(numbers[letter as usize]);
            for limb in &mut other.limbs {
                *limb = limb.to_be_bytes().into_iter().fold(0, renumber);
            }
        }
        // Copying the fewer words touches less fresh memory.
        if self.size() < other.size() {
            std::mem::swap(&mut self.limbs, &mut other.limbs);
        }
        self.limbs.extend(other.limbs);
    }

    fn widen(&mut self, wider: Layout) {
        let narrow = std::mem::replace(&mut self.layout, wider);
        for word in std::mem::take(&mut self.limbs).chunks_exact(narrow.limbs) {
            wider.pack(&narrow.letters(word).collect::<Vec<_>>(), &mut self.limbs);
        }
    }

    /// Keeps the words at the indexes that `keeps` accepts. They must all differ.
    pub fn retain(&mut self, keeps: impl Fn(usize) -> bool) {
        let (stride, mut kept) = (self.layout.limbs, 0);
        for index in (0..self.limbs.len() / stride).filter(|&index| keeps(index)) {
            self.limbs.copy_within(index * stride..(index + 1) * stride, kept * stride);
            if !self.familiarities.is_empty() {
                self.familiarities[kept] = self.familiarities[index];
            }
            kept += 1;
        }
        self.limbs.truncate(kept * stride);
        self.familiarities.truncate(kept);
        self.index_distinct();
    }

    /// In place of `dedup`, for words that are known to differ.
    pub fn index_distinct(&mut self) {
        let index = Index::Hashed(Hashed::of_distinct(&self.limbs, self.layout.limbs));
        (self.index, self.alphabets) = (index, OnceLock::new());
    }

    /// Drops duplicates, and keeps the order. For each word pushed since the last time, `placed`
    /// hears the index that it now has: a new one, or its twin's.
    pub fn dedup(&mut self, mut placed: impl FnMut(usize)) {
        let indexed = self.len();
        let placed = |source, index| {
            if source >= indexed {
                placed(index);
            }
        };
        (self.index, self.alphabets) = (Index::Hashed(Hashed::default()), OnceLock::new());
        // With a constant stride, the loops over limbs compile away.
        self.index = Index::Hashed(match self.layout.limbs {
            1 => Hashed::build(&mut self.limbs, 1, placed),
            2 => Hashed::build(&mut self.limbs, 2, placed),
            stride => Hashed::build(&mut self.limbs, stride, placed),
        });
    }

    /// Drops duplicates, where nothing depends on the words' order.
    pub fn dedup_in_any_order(&mut self) {
        match Dense::build(&mut self.limbs, self.layout) {
            Some((index, alphabets)) => {
                (self.index, self.alphabets) = (Index::Dense(index), alphabets.into())
            }
            None => self.dedup(|_| {}),
        }
    }
}
