//! Finds neighbours of other lengths too by trying letters, with nothing built first.

use std::{
    cell::Cell,
    cmp::Ordering,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use super::{
    Links, Node,
    gaps::{Gap, Visited},
    probe::BUILD_COST,
};
use crate::{
    Move, Moves, Word, WordList,
    lexicon::{Sounds, Table},
    list::{Familiarity, WordId, WordTable},
    word::Letter,
};

/// A word's neighbours cost about this many look-ups for each of its letters.
const COST_OF_A_LETTER: u64 = 100;

/// And with `chunk`, this many more.
const COST_OF_CHUNKS: u64 = 1_000;

/// Any moves but `anagram`, among the words of every length. The words are numbered a length after
/// another.
pub(crate) struct ResizingProbe<'a> {
    list: &'a WordList,
    moves: Moves,
    /// Empty unless `sound` is a move.
    sounds: Table,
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
        for length in 1..=list.longest() {
            starts.push(starts[length - 1] + list.words_of_length(length) as Node);
            letters += (list.words_of_length(length) * length) as u64;
        }
        let spellings = list.table(length).map_or(0, WordTable::spellings_for_a_word);
        let sounds = || list.lexicon().cloned().unwrap_or_default().table("sounds");
        Self {
            list,
            moves,
            sounds: moves.allows(Move::Sound).then(sounds).unwrap_or_default(),
            starts,
            spent,
            cost_of_a_word: (COST_OF_A_LETTER * length as u64).max(4 * spellings)
                + COST_OF_CHUNKS * u64::from(moves.allows(Move::Chunk)),
            budget: BUILD_COST * letters,
            tried: Cell::new(0),
        }
    }

    /// Visits the neighbours of a word that need not be listed, each once.
    pub fn around(&self, letters: &[Letter], visit: impl FnMut(WordId)) {
        self.around_once(letters, None, visit);
    }

    /// With `visited`, words may come twice, and those of a hub that is there do not come at all.
    fn around_once(
        &self,
        letters: &[Letter],
        mut visited: Option<&mut Visited>,
        mut visit: impl FnMut(WordId),
    ) {
        let (list, allows) = (self.list, |kind| self.moves.allows(kind));
        let own = self.moves.leaps().then(|| list.find_letters(letters)).flatten();
        let mut visit_other = |id| {
            if Some(id) != own {
                visit(id);
            }
        };
        if allows(Move::Chunk) {
            Gap::Chunk.around(list, letters, visited.as_deref_mut(), &mut visit_other);
            // No chunk is a whole word.
            self.by_letter(
                letters,
                allows(Move::Change) && letters.len() == 1,
                false,
                &mut visit_other,
            );
        } else {
            self.by_letter(letters, allows(Move::Change), allows(Move::Resize), &mut visit_other);
        }
        if allows(Move::Sound) {
            let mut text = String::new();
            letters.iter().for_each(|&letter| list.alphabet.write(letter, &mut text));
            let Some(row) = self.sounds.get(&text) else { return };
            let may_repeat = visited.is_some() || self.moves == Moves::SOUND;
            let mut other = Vec::new();
            Gap::Sound.around(list, &Sounds::numbers(row).collect::<Vec<_>>(), visited, |id| {
                let mut has_come = || {
                    other.clear();
                    other.extend(list.letters(id));
                    self.moves
                        .between_letters(letters, &other)
                        .is_some_and(|(kind, _)| kind != Move::Anagram)
                };
                if may_repeat || !has_come() {
                    visit_other(id);
                }
            });
        }
    }

    fn by_letter(
        &self,
        letters: &[Letter],
        changes: bool,
        resizes: bool,
        visit: &mut dyn FnMut(WordId),
    ) {
        let length = letters.len();
        let table = |length| self.list.table(length).filter(|table| table.len() > 0);
        let (mut trial, mut packed) = (Vec::with_capacity(length + 1), Vec::new());
        if let Some(table) = table(length).filter(|_| changes) {
            self.tried.update(|tried| tried + table.spellings_for_a_word());
            table.around(&table.pack(letters), |index| visit(WordId::new(length, index)));
        }
        if let Some(shorter) = table(length - 1).filter(|_| resizes) {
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
        if let Some(longer) = table(length + 1).filter(|_| resizes) {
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

    /// The words of a frontier share large hubs, so each of those is listed once.
    fn gather<'a>(&self, nodes: &[Node], scratch: &'a mut Vec<Node>) -> &'a [Node] {
        let (mut visited, mut letters) = (Visited::new(), Vec::new());
        scratch.clear();
        for &node in nodes {
            letters.clear();
            letters.extend(self.list.letters(self.id(node)));
            self.around_once(&letters, Some(&mut visited), |id| scratch.push(self.node(id)));
        }
        scratch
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
