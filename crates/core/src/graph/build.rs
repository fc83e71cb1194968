//! Builds the word graph without comparing pairs: words with the same key form a clique.

use hashbrown::{HashTable, hash_table::Entry};

use super::{
    Graph,
    gaps::{Gap, keys, same_outside},
};
use crate::{
    Lengths, MAX_LETTERS, Move, Moves, WordList,
    adjacency::{Adjacency, Hubs, Node},
    list::{WordId, WordTable},
    word::{Letter, packed},
};

impl Graph {
    pub(crate) fn build(list: &WordList, lengths: Lengths, moves: Moves) -> Self {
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

        let mut cliques = Cliques::default();
        for (length, members) in by_length.iter().enumerate() {
            let Some(table) = list.table(length).filter(|_| !members.is_empty()) else { continue };
            let indexes = || members.iter().map(|&node| ids[node as usize].index);
            // A chunk can be one letter, unless that is the whole word.
            let has_chunks = moves.allows(Move::Chunk) && length > 1;
            if moves.allows(Move::Change) && !has_chunks {
                cliques.by_change(table, members, indexes());
            }
            if moves.allows(Move::Anagram) {
                cliques.by_anagram(table, members, indexes());
            }
            let resizes = moves.allows(Move::Resize) && !has_chunks;
            if let Some(shorter) = list.table(length - 1).filter(|_| resizes) {
                for (&node, index) in members.iter().zip(indexes()) {
                    cliques.by_deletion(list, WordId::new(length, index), shorter, |found| {
                        [node, nodes[length - 1][found as usize]]
                    });
                }
            }
        }
        for gap in Gap::of(moves) {
            cliques.by_gaps(list, gap, |id| nodes[id.length()][id.index as usize]);
        }
        let mut adjacency = Adjacency::new(ids.len(), cliques.hubs);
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
    fn by_change(
        &mut self,
        table: &WordTable,
        members: &[Node],
        indexes: impl Iterator<Item = u32>,
    ) {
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

    fn by_anagram(
        &mut self,
        table: &WordTable,
        members: &[Node],
        indexes: impl Iterator<Item = u32>,
    ) {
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

    fn by_gaps(&mut self, list: &WordList, gap: Gap, node: impl Fn(WordId) -> Node) {
        for kept in 0..=MAX_LETTERS {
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
    }

    /// A word and one of its deletions are a clique of two.
    fn by_deletion(
        &mut self,
        list: &WordList,
        id: WordId,
        shorter: &WordTable,
        pair: impl Fn(u32) -> [Node; 2],
    ) {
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
                self.hubs.push(pair(found));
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
