//! The moves `sound` and `chunk`, which are one idea: two words are neighbours if they are the same
//! outside one gap.
//!
//! For `sound` a word is a row of sounds, and the gap holds one at most. For `chunk` it is a row of
//! letters, and the gap holds up to three. The words that share what lies before the gap and what
//! lies after it are a hub, as those that fit `c*ld` are for `change`. But they differ in length,
//! and two words can share several hubs.

use std::iter;

use hashbrown::HashSet;

use crate::{
    MAX_LETTERS, Move, Moves, WordList,
    lexicon::Sounds,
    list::{Rack, RackIndex, WordId},
    word::{Letter, widest_chunk},
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Gap {
    Sound,
    Chunk,
}

/// The parts of hubs that have been visited: the kind, the length, the symbols before the gap and
/// after it, and the first word.
pub(super) type Visited = HashSet<(Gap, [u8; 3], u32)>;

impl Gap {
    pub fn of(moves: Moves) -> impl Iterator<Item = Self> {
        let kinds = [(Move::Sound, Self::Sound), (Move::Chunk, Self::Chunk)].into_iter();
        kinds.filter(move |&(kind, _)| moves.allows(kind)).map(|(_, gap)| gap)
    }

    /// How many symbols a step leaves alone, at least, where the longer word has so many.
    pub fn kept(self, length: usize) -> usize {
        match self {
            Self::Sound => length - 1,
            Self::Chunk => length - widest_chunk(length),
        }
    }

    /// The words that have so many symbols.
    pub fn rack(self, list: &WordList, length: usize) -> Option<&Rack> {
        let of_letters = || {
            let ids: Vec<WordId> = list.ids_of_length(length).collect();
            let mut symbols = Vec::with_capacity(ids.len() * length);
            for &id in &ids {
                let table = list.table_of(id);
                match (table.layout.bits, table.word(id.index)) {
                    (8, [limb]) => symbols.extend(&limb.to_be_bytes().map(Letter::from)[..length]),
                    _ => symbols.extend(list.letters(id)),
                }
            }
            Rack { length, ids, symbols, ..Rack::default() }
        };
        match self {
            Self::Sound => list.cache(0).by_sounds.get_or_init(|| by_sounds(list)).get(length),
            Self::Chunk => {
                list.table(length).map(|_| list.cache(length).by_letters.get_or_init(of_letters))
            }
        }
        .filter(|rack| !rack.ids.is_empty())
    }

    /// Visits each word whose symbols are these outside a gap, once. That takes in the word itself,
    /// if it is listed. With `visited`, it passes over the hubs that are there, and may repeat a word.
    pub fn around(
        self,
        list: &WordList,
        own: &[Letter],
        mut visited: Option<&mut Visited>,
        mut visit: impl FnMut(WordId),
    ) {
        let lengths =
            (self.kept(own.len()).max(1)..=MAX_LETTERS).take_while(|&n| self.kept(n) <= own.len());
        let mut own_keys = Vec::new();
        for rack in lengths.filter_map(|length| self.rack(list, length)) {
            let (kept, indexed) = (self.kept(own.len().max(rack.length)), self.kept(rack.length));
            let index = rack.index.get_or_init(|| RackIndex::new(rack, indexed));
            own_keys.clear();
            own_keys.extend(keys(own, indexed));
            for before in 0..=kept {
                // The index has only the widest gaps, and each narrower one lies within one of them.
                let place = before.min(indexed);
                let mut fitting = index
                    .candidates(place, own_keys[place])
                    .filter(|&at| same_outside(own, rack.word(at), before, kept - before))
                    .peekable();
                if let Some(visited) = &mut visited {
                    let hub = [rack.length, before, kept - before].map(|count| count as u8);
                    if fitting.peek().is_some_and(|&at| visited.insert((self, hub, at as u32))) {
                        fitting.for_each(|at| visit(rack.ids[at]));
                    }
                } else {
                    // A word counts in the hub whose gap lies as late as it can.
                    let is_last =
                        |&at: &usize| before == kept || rack.word(at)[before] != own[before];
                    fitting.filter(is_last).for_each(|at| visit(rack.ids[at]));
                }
            }
        }
    }
}

/// A rack for each number of sounds.
fn by_sounds(list: &WordList) -> Vec<Rack> {
    let (mut racks, mut numbers, mut packed) = (Vec::<Rack>::new(), Vec::new(), Vec::new());
    for (word, row) in list.lexicon().cloned().unwrap_or_default().table("sounds").rows() {
        // The table's words are ASCII, and so can be packed as they lie.
        let Some(table) = list.table(word.len()) else { continue };
        numbers.clear();
        numbers.extend(word.bytes().map(Letter::from));
        packed.clear();
        table.layout.pack(&numbers, &mut packed);
        let Some(index) = table.find_packed(&packed) else { continue };
        numbers.clear();
        numbers.extend(Sounds::numbers(row));
        racks.extend((racks.len()..=numbers.len()).map(|n| Rack { length: n, ..Rack::default() }));
        racks[numbers.len()].ids.push(WordId::new(word.len(), index));
        racks[numbers.len()].symbols.extend(&numbers);
    }
    racks
}

#[inline]
pub(super) fn same_outside(a: &[Letter], b: &[Letter], before: usize, after: usize) -> bool {
    let same = |a: &[Letter], b: &[Letter]| iter::zip(a, b).all(|(a, b)| a == b);
    same(&a[..before], b) && same(&a[a.len() - after..], &b[b.len() - after..])
}

/// An odd multiplier for each place from a word's front, and for each from its back.
static WEIGHTS: [[u64; 2]; MAX_LETTERS] = {
    let (mut weights, mut at) = ([[0; 2]; MAX_LETTERS], 0);
    while at < 2 * MAX_LETTERS {
        let seed = (at as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        weights[at / 2][at % 2] = (seed ^ seed >> 29).wrapping_mul(0xd6e8_feb8_6659_fd93) | 1;
        at += 1;
    }
    weights
};

/// A hash of the `kept` symbols outside the gap, for each place of the gap from the front. Each
/// symbol adds its own share, so moving the gap on costs two multiplications.
#[inline(always)]
pub(super) fn keys(word: &[Letter], kept: usize) -> impl Iterator<Item = u64> {
    let share = |symbol: &Letter, weight: u64| u64::from(*symbol).wrapping_mul(weight);
    let weights = &WEIGHTS[..kept];
    let front = iter::zip(word, weights).map(move |(symbol, weight)| share(symbol, weight[0]));
    let back = iter::zip(&word[word.len() - kept..], weights.iter().rev());
    let back = back.map(move |(symbol, weight)| share(symbol, weight[1]));
    let first = back.clone().fold(0, u64::wrapping_add);
    let later = iter::zip(front, back).scan(first, |key, (come, gone)| {
        *key = key.wrapping_add(come).wrapping_sub(gone);
        Some(*key)
    });
    iter::once(first).chain(later)
}

impl RackIndex {
    fn new(rack: &Rack, kept: usize) -> Self {
        let words = rack.ids.len();
        let buckets = words.next_power_of_two();
        let (mut firsts, mut nexts) = (vec![0; (kept + 1) * buckets], vec![0; (kept + 1) * words]);
        for at in 0..words {
            keys(rack.word(at), kept).enumerate().for_each(|(place, key)| {
                let first = &mut firsts[bucket(buckets, place, key)];
                nexts[place * words + at] = std::mem::replace(first, at as u32 + 1);
            });
        }
        Self { words, buckets, firsts, nexts }
    }

    /// The words that have this key at this place, among a few others.
    fn candidates(&self, place: usize, key: u64) -> impl Iterator<Item = usize> {
        let word = |link: u32| (link as usize).checked_sub(1);
        let first = word(self.firsts[bucket(self.buckets, place, key)]);
        iter::successors(first, move |&at| word(self.nexts[place * self.words + at]))
    }
}

#[inline(always)]
fn bucket(buckets: usize, place: usize, key: u64) -> usize {
    place * buckets + ((key >> 32) as usize & (buckets - 1))
}
