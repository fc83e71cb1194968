//! The words of one length: packed end to end, with a hash table over them.

use hashbrown::{HashTable, hash_table::Entry};

use super::Standing;
use crate::word::{
    Letter,
    packed::{self, Layout, Slot},
};

#[derive(Clone, Debug)]
pub(crate) struct Shelf {
    pub layout: Layout,
    limbs: Vec<u64>,
    /// The settled words. Those pushed since may still hold duplicates.
    table: HashTable<u32>,
    /// One for each word, or none where every word is plain.
    pub standings: Vec<Standing>,
}

impl Shelf {
    pub fn new(length: usize) -> Self {
        let layout = Layout::new(length, 0);
        Self { layout, limbs: Vec::new(), table: HashTable::new(), standings: Vec::new() }
    }

    /// How many words are settled.
    pub fn len(&self) -> usize {
        self.table.len()
    }

    /// The limbs in use, those of unsettled words too.
    pub fn size(&self) -> usize {
        self.limbs.len()
    }

    pub fn reserve(&mut self, words: usize) {
        self.limbs.reserve(words * self.layout.limbs);
    }

    #[inline(always)]
    pub fn word(&self, index: u32) -> &[u64] {
        &self.limbs[index as usize * self.layout.limbs..][..self.layout.limbs]
    }

    pub fn limbs(&self) -> &[u64] {
        &self.limbs
    }

    #[inline]
    pub fn letters(&self, index: u32) -> impl Iterator<Item = Letter> {
        self.layout.letters(self.word(index))
    }

    #[inline]
    pub fn standing(&self, index: u32) -> Standing {
        self.standings.get(index as usize).copied().unwrap_or(Standing::PLAIN)
    }

    #[inline]
    pub fn find_packed(&self, word: &[u64]) -> Option<u32> {
        self.table.find(packed::hash(word), |&i| packed::same(self.word(i), word)).copied()
    }

    pub fn pack(&self, letters: &[Letter]) -> Vec<u64> {
        let mut word = Vec::with_capacity(self.layout.limbs);
        self.layout.pack(letters, &mut word);
        word
    }

    /// Visits each word that is `word` with another of `letters` in one slot.
    #[inline(always)]
    pub fn substitute(
        &self,
        word: &[u64],
        slot: Slot,
        letters: &[u64],
        visit: &mut impl FnMut(u32),
    ) {
        let old = word[slot.limb];
        let other_limbs = packed::hash(word) ^ packed::limb_hash(slot.limb, old);
        for letter in letters {
            let new = old & !slot.mask | letter;
            let matches = |&index: &u32| {
                let found = self.word(index);
                found[slot.limb] == new && packed::same_outside(slot, found, word)
            };
            if new != old
                && let Some(&index) =
                    self.table.find(other_limbs ^ packed::limb_hash(slot.limb, new), matches)
            {
                visit(index);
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

    fn widen(&mut self, wider: Layout) {
        let narrow = std::mem::replace(&mut self.layout, wider);
        for word in std::mem::take(&mut self.limbs).chunks_exact(narrow.limbs) {
            wider.pack(&narrow.letters(word).collect::<Vec<_>>(), &mut self.limbs);
        }
        let hash_of = |&index: &u32| hash_at(&self.limbs, wider.limbs, index);
        for index in 0..std::mem::take(&mut self.table).len() as u32 {
            self.table.insert_unique(hash_of(&index), index, hash_of);
        }
    }

    /// Drops the duplicates among the pushed words, and makes the rest findable. For each pushed
    /// word, in order, `placed` hears the index that it now has: a new one, or its twin's.
    pub fn settle(&mut self, placed: impl FnMut(usize)) {
        // With a constant stride, the loops over limbs compile away.
        match self.layout.limbs {
            1 => self.settle_with_stride(1, placed),
            2 => self.settle_with_stride(2, placed),
            stride => self.settle_with_stride(stride, placed),
        }
    }

    #[inline(always)]
    fn settle_with_stride(&mut self, stride: usize, mut placed: impl FnMut(usize)) {
        let Self { limbs, table, .. } = self;
        let pushed = table.len()..limbs.len() / stride;
        table.reserve(pushed.len(), |&index| hash_at(limbs, stride, index));
        for source in pushed {
            let (word, next) = (&limbs[source * stride..][..stride], table.len());
            let is_twin = |&i: &u32| packed::same(&limbs[i as usize * stride..][..stride], word);
            match table.entry(packed::hash(word), is_twin, |&i| hash_at(limbs, stride, i)) {
                Entry::Occupied(twin) => placed(*twin.get() as usize),
                Entry::Vacant(free) => {
                    free.insert(next as u32);
                    limbs.copy_within(source * stride..(source + 1) * stride, next * stride);
                    placed(next);
                }
            }
        }
        limbs.truncate(table.len() * stride);
    }
}

#[inline(always)]
fn hash_at(limbs: &[u64], stride: usize, index: u32) -> u64 {
    packed::hash(&limbs[index as usize * stride..][..stride])
}
