//! Builds the word graph without comparing pairs: words with the same key form a clique.

use hashbrown::{HashTable, hash_table::Entry};

use super::{
    Graph,
    gaps::{Gap, keys, same_outside},
};
use crate::{
    Lengths, MAX_LETTERS, Move, Moves, WordList, Work,
    adjacency::{Adjacency, Hubs, Node},
    list::{WordId, WordTable},
    word::{Letter, packed},
};

/// A graph of fewer words is built sooner than a thread starts.
const WORDS_FOR_THREADS: usize = 20_000;

/// A share of the hubs, which one thread finds.
#[derive(Clone, Copy)]
enum Part {
    /// Among the words of a length.
    Change(usize),
    Anagram(usize),
    /// Between those and the words that are one letter shorter.
    Resize(usize),
    /// Among the words that keep so many symbols outside a gap.
    Gap(Gap, usize),
}

impl Graph {
    pub(crate) fn build(list: &WordList, lengths: Lengths, moves: Moves, work: Work) -> Self {
        let ids = list.sorted(lengths.clone());
        let mut nodes = vec![Vec::new(); list.longest() + 1];
        let mut by_length = nodes.clone();
        for length in list.lengths().filter(|length| lengths.contains(length)) {
            nodes[length] = vec![0; list.table(length).map_or(0, WordTable::len)];
        }
        for (node, id) in (0..).zip(&ids) {
            nodes[id.length()][id.index as usize] = node;
            by_length[id.length()].push(node);
        }

        let mut parts = Vec::new();
        for length in (1..by_length.len()).filter(|&length| !by_length[length].is_empty()) {
            // A chunk can be one letter, unless that is the whole word.
            let is_apart = |kind| moves.allows(kind) && !(moves.allows(Move::Chunk) && length > 1);
            parts.extend(is_apart(Move::Change).then_some(Part::Change(length)));
            parts.extend(moves.allows(Move::Anagram).then_some(Part::Anagram(length)));
            parts.extend(is_apart(Move::Resize).then_some(Part::Resize(length)));
        }
        for gap in Gap::of(moves) {
            parts.extend((0..=MAX_LETTERS).map(|kept| Part::Gap(gap, kept)));
        }
        let node = |id: WordId| nodes[id.length()][id.index as usize];
        let find = |cliques: &mut Cliques, part: usize| {
            let of_length = |length: usize| by_length[length].iter().map(|&at| ids[at as usize]);
            match parts[part] {
                Part::Change(length) => cliques.by_change(list, &by_length[length], &ids),
                Part::Anagram(length) => cliques.by_anagram(list, &by_length[length], &ids),
                Part::Resize(length) => {
                    of_length(length).for_each(|id| cliques.by_deletion(list, id, node));
                }
                Part::Gap(gap, kept) => cliques.by_gaps(list, gap, kept, node),
            }
            Ok(std::mem::take(&mut cliques.hubs))
        };
        let work = if ids.len() < WORDS_FOR_THREADS { work.part() } else { work };
        let hubs = work.unwatched().map(parts.len(), Cliques::default, find);
        let hubs = hubs.expect("nothing cancels it").into_iter().reduce(Hubs::joined);
        let mut adjacency = Adjacency::new(ids.len(), hubs.unwrap_or_default());
        adjacency.overlaps = moves.leaps();
        let familiarities = ids.iter().map(|&id| list.familiarity(id)).collect();
        Self { adjacency, ids, familiarities, nodes }
    }
}

/// The hubs found so far, and scratch space to find more.
#[derive(Default)]
struct Cliques {
    hubs: Hubs,
    keys: Vec<u64>,
    table: HashTable<u32>,
    /// The next member of each member's group; 0 ends the chain.
    chain: Vec<u32>,
    group: Vec<usize>,
    letters: Vec<u32>,
}

impl Cliques {
    fn by_change(&mut self, list: &WordList, members: &[Node], ids: &[WordId]) {
        let table = list.table_of(ids[members[0] as usize]);
        let indexes = members.iter().map(|&node| ids[node as usize].index);
        let stride = table.layout.limbs;
        let mut words = Vec::with_capacity(members.len() * stride);
        indexes.for_each(|index| words.extend(table.word(index).iter().copied()));
        let word = |i: usize| &words[i * stride..][..stride];
        let hashes: Vec<u64> = words.chunks_exact(stride).map(packed::hash).collect();
        for slot in (0..table.layout.length).map(|position| table.layout.slot(position)) {
            let masked_hash = |i: usize| {
                let limb = words[i * stride + slot.limb];
                let share = |limb| packed::limb_hash(slot.limb, limb);
                hashes[i] ^ share(limb) ^ share(limb & !slot.mask)
            };
            self.group(members, masked_hash, |a, b| packed::same_outside(slot, word(a), word(b)));
        }
    }

    fn by_anagram(&mut self, list: &WordList, members: &[Node], ids: &[WordId]) {
        let table = list.table_of(ids[members[0] as usize]);
        let indexes = members.iter().map(|&node| ids[node as usize].index);
        let mut keys = Vec::with_capacity(table.size());
        for index in indexes {
            self.letters.clear();
            self.letters.extend(table.letters(index));
            self.letters.sort_unstable();
            table.layout.pack(&self.letters, &mut keys);
        }
        let key = |i: usize| &keys[i * table.layout.limbs..][..table.layout.limbs];
        self.group(members, |i| packed::hash(key(i)), |a, b| packed::same(key(a), key(b)));
    }

    fn by_gaps(&mut self, list: &WordList, gap: Gap, kept: usize, node: impl Fn(WordId) -> Node) {
        let lengths = (kept.max(1)..=MAX_LETTERS).take_while(|&its| gap.kept(its) <= kept);
        let racks = lengths.filter_map(|length| gap.rack(list, length));
        let words = racks.flat_map(|rack| {
            rack.ids.iter().enumerate().map(|(at, &id)| (node(id), rack.word(at)))
        });
        let (members, words): (Vec<Node>, Vec<&[Letter]>) = words.unzip();
        let mut keys: Vec<_> = words.iter().map(|word| keys(word, kept)).collect();
        for before in (0..=kept).filter(|_| members.len() > 1) {
            let after = kept - before;
            let hashes: Vec<u64> = keys.iter_mut().filter_map(Iterator::next).collect();
            let same = |a: usize, b: usize| same_outside(words[a], words[b], before, after);
            let filling = |at: usize| &words[at][before..words[at].len() - after];
            // Where all the gaps start alike, or end alike, a narrower gap has the same hub.
            let is_needed = |group: &[usize]| {
                [<[Letter]>::first, <[Letter]>::last].iter().all(|end| {
                    let its = end(filling(group[0]));
                    its.is_none() || group.iter().any(|&at| end(filling(at)) != its)
                })
            };
            self.group_if(&members, |at| packed::limb_hash(0, hashes[at]), same, is_needed);
        }
    }

    /// A word and one of its deletions are a clique of two.
    fn by_deletion(&mut self, list: &WordList, id: WordId, node: impl Fn(WordId) -> Node) {
        let Some(shorter) = list.table(id.length() - 1) else { return };
        self.letters.clear();
        self.letters.extend(list.letters(id));
        let mut deleted = self.letters.remove(0);
        for position in 0..id.length() {
            if position > 0 {
                // Putting the last deleted letter back in place of the next moves the gap on.
                let before = deleted;
                std::mem::swap(&mut deleted, &mut self.letters[position - 1]);
                if deleted == before {
                    continue;
                }
            }
            self.keys.clear();
            shorter.layout.pack(&self.letters, &mut self.keys);
            if let Some(found) = shorter.find_packed(&self.keys) {
                self.hubs.push([id, WordId::new(id.length() - 1, found)].map(&node));
            }
        }
    }

    /// Makes a hub of each group of two or more members that are the `same`.
    #[inline(always)]
    fn group(
        &mut self,
        members: &[Node],
        hash: impl Fn(usize) -> u64,
        same: impl Fn(usize, usize) -> bool,
    ) {
        self.group_if(members, hash, same, |_| true);
    }

    #[inline(always)]
    fn group_if(
        &mut self,
        members: &[Node],
        hash: impl Fn(usize) -> u64,
        same: impl Fn(usize, usize) -> bool,
        is_needed: impl Fn(&[usize]) -> bool,
    ) {
        let Self { hubs, table, chain, group, .. } = self;
        let rehash = |&i: &u32| hash(i as usize);
        table.clear();
        table.reserve(members.len(), rehash);
        chain.clear();
        chain.resize(members.len(), 0);
        // Backwards, so that each chain runs forwards.
        for i in (0..members.len()).rev() {
            match table.entry(hash(i), |&other| same(i, other as usize), rehash) {
                Entry::Occupied(mut first) => {
                    chain[i] = std::mem::replace(first.get_mut(), i as u32)
                }
                Entry::Vacant(free) => drop(free.insert(i as u32)),
            }
        }
        for first in 0..members.len() {
            if chain[first] != 0 {
                group.clear();
                group.extend(std::iter::successors(Some(first), |&i| {
                    Some(std::mem::take(&mut chain[i]) as usize).filter(|&next| next != 0)
                }));
                if is_needed(group) {
                    hubs.push(group.iter().map(|&i| members[i]));
                }
            }
        }
    }
}
