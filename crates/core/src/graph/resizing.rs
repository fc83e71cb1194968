//! Finds neighbours of other lengths too by trying letters, with nothing built first.

use std::{
    cell::Cell,
    cmp::Ordering,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use super::{Links, Node, probe::BUILD_COST};
use crate::{
    Move, Moves, Word, WordList,
    list::{Familiarity, WordId, WordTable},
    word::Letter,
};

/// A word's neighbours cost about this many look-ups for each of its letters.
const COST_OF_A_LETTER: u64 = 100;

/// The `resize` moves among all the words, and the `change` moves if they are allowed. The words
/// are numbered a length after another.
pub(crate) struct ResizingProbe<'a> {
    list: &'a WordList,
    changes: bool,
    /// The first node of each length from 1, and then the number of nodes.
    starts: Vec<Node>,
    /// The look-ups of all the questions that share one budget.
    spent: &'a AtomicU64,
    cost_of_a_word: u64,
    budget: u64,
    tried: Cell<u64>,
}

impl<'a> ResizingProbe<'a> {
    /// For a search among words of about this `length`. It adds its look-ups to `spent`.
    pub fn new(list: &'a WordList, moves: Moves, length: usize, spent: &'a AtomicU64) -> Self {
        let (mut starts, mut letters) = (vec![0], 0);
        for table in (1..).map_while(|length| list.table(length)) {
            starts.push(starts[starts.len() - 1] + table.len() as Node);
            letters += (table.len() * table.layout.length) as u64;
        }
        let spellings = list.table(length).map_or(0, WordTable::spellings_for_a_word);
        Self {
            list,
            changes: moves.allows(Move::Change),
            starts,
            spent,
            cost_of_a_word: (COST_OF_A_LETTER * length as u64).max(4 * spellings),
            budget: BUILD_COST * letters,
            tried: Cell::new(0),
        }
    }

    /// Visits the neighbours of a word that need not be listed, each once.
    pub fn around(&self, letters: &[Letter], mut visit: impl FnMut(WordId)) {
        let length = letters.len();
        let table = |length| self.list.table(length).filter(|table| table.len() > 0);
        let (mut trial, mut packed) = (Vec::with_capacity(length + 1), Vec::new());
        if let Some(table) = table(length).filter(|_| self.changes) {
            self.tried.update(|tried| tried + table.spellings_for_a_word());
            table.around(&table.pack(letters), |index| visit(WordId::new(length, index)));
        }
        if let Some(shorter) = table(length - 1) {
            self.tried.update(|tried| tried + length as u64);
            // Dropping either of two equal letters gives the same word.
            for at in (0..length).filter(|&at| letters.get(at + 1) != Some(&letters[at])) {
                respell(letters, at..at + 1, &[], &mut trial);
                packed.clear();
                shorter.layout.pack(&trial, &mut packed);
                let found = shorter.find_packed(&packed);
                found.into_iter().for_each(|index| visit(WordId::new(length - 1, index)));
            }
        }
        if let Some(longer) = table(length + 1) {
            self.tried.update(|tried| tried + longer.spellings_for_a_word());
            for (at, alphabet) in longer.alphabets().iter().enumerate() {
                respell(letters, at..at, &[0], &mut trial);
                packed.clear();
                longer.layout.pack(&trial, &mut packed);
                let slot = longer.layout.slot(at);
                let blank = packed[slot.limb];
                // A letter added before its twin gives the same word as one added after it.
                let twin = letters.get(at).map(|&letter| u64::from(letter));
                for letter in alphabet.iter().filter(|&letter| Some(letter >> slot.shift) != twin) {
                    packed[slot.limb] = blank | letter;
                    let found = longer.find_packed(&packed);
                    found.into_iter().for_each(|index| visit(WordId::new(length + 1, index)));
                }
            }
        }
    }
}

/// Writes `letters` with `new` in place of the `old` positions.
fn respell(letters: &[Letter], old: std::ops::Range<usize>, new: &[Letter], out: &mut Vec<Letter>) {
    out.clear();
    [&letters[..old.start], new, &letters[old.end..]].iter().for_each(|part| out.extend(*part));
}

impl Links for ResizingProbe<'_> {
    const SPAN: u32 = 1;

    fn nodes(&self) -> usize {
        self.starts[self.starts.len() - 1] as usize
    }

    fn id(&self, word: Node) -> WordId {
        let length = self.starts.partition_point(|&start| start <= word);
        WordId::new(length, word - self.starts[length - 1])
    }

    fn node(&self, id: WordId) -> Node {
        self.starts[id.length() - 1] + id.index
    }

    fn familiarity(&self, word: Node) -> Familiarity {
        self.list.familiarity(self.id(word))
    }

    fn compare(&self, a: Node, b: Node) -> Ordering {
        self.list.compare(self.id(a), self.id(b))
    }

    fn neighbours(&self, word: Node, mut visit: impl FnMut(Node)) {
        let letters: Vec<Letter> = self.list.letters(self.id(word)).collect();
        self.around(&letters, |id| visit(self.node(id)));
    }

    fn around_unlisted(&self, list: &WordList, word: &Word, _: Moves, mut visit: impl FnMut(Node)) {
        self.around(&list.alphabet.spell(word), |id| visit(self.node(id)));
    }

    fn spellings_tried(&self) -> u64 {
        self.tried.get()
    }

    fn affords(&self, nodes: usize) -> bool {
        let cost = nodes as u64 * self.cost_of_a_word;
        self.spent.fetch_add(cost, Relaxed) + cost <= self.budget
    }
}
