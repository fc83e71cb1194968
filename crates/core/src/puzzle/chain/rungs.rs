//! The words that chains can use, how well each serves a lesson, and the steps between them.

use std::cell::OnceCell;

use crate::{
    ALL_LENGTHS, Age, Error, Move, Moves, Setting, Solver, Sounds, Word, WordList, Work,
    graph::{Graph, Levels, Links, Node, UNREACHED},
    lexicon::Table,
    list::WordId,
    puzzle::random::mix_text,
    word::differing_runs,
};

/// What makes one chain worse than another. See `docs/chains.md`.
pub(super) type Cost = i32;

const INFLECTED: Cost = 7;
const FUNCTION_WORD: Cost = 5;
const TINY: Cost = 5;
const FOR_OLDEST: Cost = 4;
const NOT_FOR_CHILDREN: Cost = 20;

/// Where a class is taught spellings: for each age above the youngest, and each syllable after the
/// first.
const OLDER: Cost = 5;
const SYLLABLE: Cost = 6;

/// For each letter of a chunk after its first. A word's start or end is easier to see than its inside.
const WIDER: Cost = 1;
const WIDER_INSIDE: Cost = 6;

/// For a step by sound that also respells another sound, or does nothing but respell.
const RESPELLING: Cost = 30;

/// Without ages, a word costs this much for each doubling of its rank beyond `FAMILIAR_RANKS`.
const RARER: Cost = 3;
const FAMILIAR_RANKS: u128 = 1_000;

/// A distance beyond any chain.
pub(super) const FAR: u8 = u8::MAX;

pub(super) struct Rung {
    pub word: Word,
    pub cost: Cost,
    /// A number that depends only on the word's text.
    pub lot: u64,
    /// How many words it is connected to, itself among them.
    pub island: usize,
    /// Where they are known, and needed.
    pub sounds: Option<Sounds>,
    /// Two forms of one word have a bit in common.
    pub kin: u64,
    bases: Vec<&'static str>,
    steps: OnceCell<Vec<Step>>,
}

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub to: Node,
    pub kind: Move,
    pub cost: Cost,
    /// The first position that it touches, from 0. Of sounds, 0 is the first, 2 the last, and 1 any
    /// between.
    pub position: u8,
    /// Whether that is the last position of the longer word.
    pub is_at_end: bool,
}

pub(super) struct Rungs {
    list: WordList,
    graph: Graph,
    moves: Moves,
    teaches: bool,
    rungs: Vec<Rung>,
}

impl Rungs {
    /// A class that it `teaches` spellings gets the simplest words, and changes one tile at a time.
    pub fn new(
        solver: &Solver,
        teaches: bool,
        keeps: impl Fn(WordId) -> bool,
    ) -> Result<Self, Error> {
        let list = solver.list.filtered(keeps);
        let graph = Graph::build(&list, ALL_LENGTHS, solver.moves, Work::default().part());
        let (bases, ages) = (table(&list, "bases")?, table(&list, "ages")?);
        let function_words = table(&list, "function-words")?;
        let has_ages = list.lexicon().is_some_and(|lexicon| lexicon.has_part("ages"));
        let lexicon = list.lexicon().cloned().unwrap_or_default();
        let has_sounds = teaches || solver.moves.allows(Move::Sound);
        let rung = |node| {
            let word = list.word(graph.id(node));
            let headword = list.headword(&word);
            let bases: Vec<_> = bases.all(headword).collect();
            let sounds = has_sounds.then(|| lexicon.sounds(&word)).flatten();
            let rarity = match graph.familiarity(node) {
                its if its.is_everyday() => {
                    RARER * (1 + list.cost(its) / FAMILIAR_RANKS).ilog2() as Cost
                }
                _ => 0,
            };
            let difficulty = match ages.get(headword).and_then(|age| age.parse::<Age>().ok()) {
                age if teaches => {
                    let younger = Age::ALL.iter().take_while(|&&other| Some(other) != age).count();
                    let syllables = sounds.as_ref().map_or(1, Sounds::syllables).max(1);
                    OLDER * younger as Cost + SYLLABLE * (syllables as Cost - 1)
                }
                _ if list.traits.age.is_some() => 0,
                age if has_ages && age.as_ref() == Age::ALL.last() => FOR_OLDEST,
                // These moves reach long words, which the ages say nothing of.
                None if has_ages && solver.moves.leaps() => NOT_FOR_CHILDREN / 2 + 2 * rarity,
                None if has_ages => NOT_FOR_CHILDREN,
                _ if has_ages => 0,
                _ => rarity,
            };
            let cost = difficulty
                + INFLECTED * Cost::from(!bases.is_empty())
                + FUNCTION_WORD * Cost::from(function_words.contains(headword))
                + TINY * Cost::from(word.length() < 3);
            let stems = [word.as_str(), word.strip_suffix('s').unwrap_or(&word), headword.as_str()];
            let kin =
                stems.iter().chain(&bases).fold(0, |kin, stem| kin | 1 << (mix_text(0, stem) % 64));
            Rung {
                lot: mix_text(0, &word),
                word,
                cost,
                island: 0,
                sounds,
                kin,
                bases,
                steps: OnceCell::new(),
            }
        };
        let mut rungs: Vec<Rung> = (0..graph.words() as Node).map(rung).collect();
        let mut levels = Levels::default();
        for node in 0..rungs.len() {
            if rungs[node].island == 0 {
                levels.search_from(&graph.adjacency, node as Node);
                let island = levels.words();
                island.iter().for_each(|&other| rungs[other as usize].island = island.len());
            }
        }
        Ok(Self { list, graph, moves: solver.moves, teaches, rungs })
    }

    pub fn nodes(&self) -> std::ops::Range<Node> {
        0..self.rungs.len() as Node
    }

    pub fn find(&self, text: &str) -> Option<Node> {
        self.list.find_text(text).map(|id| self.graph.node(id))
    }

    /// The steps from a word, but for those to another form of it.
    pub fn steps(&self, from: Node) -> &[Step] {
        self[from].steps.get_or_init(|| {
            let (own, mut other): (Vec<_>, _) =
                (self.list.letters(self.graph.id(from)).collect(), Vec::new());
            let step = |to| {
                if let Some(step) = self.by_sound(from, to) {
                    return Some(step).filter(|step| step.cost == 0 || !self.teaches);
                }
                other.clear();
                other.extend(self.list.letters(self.graph.id(to)));
                let (kind, position) = self.moves.between_letters(&own, &other)?;
                let is_at_end = position + 1 == own.len().max(other.len());
                let (_, [old, new]) = differing_runs(&own, &other);
                let is_inside = position > 0 && position + old.len() < own.len();
                let wider =
                    (old.len().max(new.len()) as Cost - 1) * Cost::from(kind == Move::Chunk);
                let cost = wider * if is_inside { WIDER_INSIDE } else { WIDER };
                Some(Step { to, kind, cost, position: position as u8, is_at_end })
            };
            let around = self.graph.adjacency.neighbours(from);
            around.filter(|&to| !self.are_one_word(from, to)).filter_map(step).collect()
        })
    }

    fn by_sound(&self, from: Node, to: Node) -> Option<Step> {
        let (own, other) = (self[from].sounds.as_ref()?, self[to].sounds.as_ref()?);
        let step = self.moves.allows(Move::Sound).then(|| crate::Step::by_sound(own, other))??;
        let is_at_end = step.position + 1 == own.sounds.len().max(other.sounds.len());
        let position = if step.position == 0 { 0 } else { 1 + u8::from(is_at_end) };
        let cost = RESPELLING * Cost::from(step.respells || step.same_sounds);
        Some(Step { to, kind: Move::Sound, cost, position, is_at_end })
    }

    /// Whether they are forms of one word, as `man` and `men` are. A final `s` needs no table.
    pub fn are_one_word(&self, a: Node, b: Node) -> bool {
        let is_form_of = |form: &Rung, other: &Rung| {
            let headword = self.list.headword(&other.word).as_str();
            form.word.strip_suffix('s') == Some(&other.word)
                || form.bases.iter().any(|base| *base == headword || other.bases.contains(base))
        };
        let (a, b) = (&self[a], &self[b]);
        a.kin & b.kin != 0 && (is_form_of(a, b) || is_form_of(b, a))
    }

    /// Each word's distance from the nearest of `sources`, through the words that are `open`. It is `FAR` beyond
    /// `limit`. It counts the steps between forms too, so no chain is shorter.
    pub fn distances(
        &self,
        sources: impl IntoIterator<Item = Node>,
        limit: usize,
        open: impl Fn(Node) -> bool,
    ) -> Vec<u8> {
        let mut levels = Levels::default();
        levels.search(&self.graph.adjacency, sources, limit.min(FAR.into()) as u32, open);
        let distance = |node| match levels.distance(node) {
            UNREACHED => FAR,
            steps => steps as u8,
        };
        self.nodes().map(distance).collect()
    }
}

impl std::ops::Index<Node> for Rungs {
    type Output = Rung;

    fn index(&self, node: Node) -> &Rung {
        &self.rungs[node as usize]
    }
}

/// A table of the list's language, which is empty where the language has none. One that exists
/// and is not at hand is an error, since other chains would come out.
fn table(list: &WordList, name: &str) -> Result<Table, Error> {
    let lexicon = list.lexicon().filter(|lexicon| lexicon.has_part(name));
    lexicon.map_or(Ok(Table::default()), |its| its.require(name, name, Setting::Language))
}
