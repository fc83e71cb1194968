//! The words that chains can use, how well each serves a lesson, and the steps between them.

use std::cell::OnceCell;

use crate::{
    ALL_LENGTHS, Age, Error, Move, Setting, Solver, Word, WordList,
    graph::{Graph, Levels, Links, Node, UNREACHED},
    lexicon::Table,
    list::WordId,
    puzzle::random::mix_text,
};

/// What makes one chain worse than another. See `docs/chains.md`.
pub(super) type Cost = i32;

const INFLECTED: Cost = 7;
const FUNCTION_WORD: Cost = 5;
const TINY: Cost = 5;
const FOR_OLDEST: Cost = 4;
const NOT_FOR_CHILDREN: Cost = 20;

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
    bases: Vec<&'static str>,
    steps: OnceCell<Vec<Step>>,
}

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub to: Node,
    pub kind: Move,
    /// The first position that it touches, from 0.
    pub position: u8,
    /// Whether that is the last position of the longer word.
    pub is_at_end: bool,
}

pub(super) struct Rungs {
    list: WordList,
    graph: Graph,
    moves: crate::Moves,
    rungs: Vec<Rung>,
}

impl Rungs {
    pub fn new(solver: &Solver, keeps: impl Fn(WordId) -> bool) -> Result<Self, Error> {
        let list = solver.list.filtered(keeps);
        let graph = Graph::build(&list, ALL_LENGTHS, solver.moves);
        let (bases, ages) = (table(&list, "bases")?, table(&list, "ages")?);
        let function_words = table(&list, "function-words")?;
        let has_ages = list.lexicon().is_some_and(|lexicon| lexicon.has_part("ages"));
        let rung = |node| {
            let word = list.word(graph.id(node));
            let headword = list.headword(&word);
            let bases: Vec<_> = bases.all(headword).collect();
            let difficulty = match ages.get(headword).and_then(|age| age.parse::<Age>().ok()) {
                _ if list.traits.age.is_some() => 0,
                age if has_ages && age.as_ref() == Age::ALL.last() => FOR_OLDEST,
                None if has_ages => NOT_FOR_CHILDREN,
                _ if has_ages || !graph.familiarity(node).is_everyday() => 0,
                _ => {
                    let rank = list.cost(graph.familiarity(node));
                    RARER * (1 + rank / FAMILIAR_RANKS).ilog2() as Cost
                }
            };
            let cost = difficulty
                + INFLECTED * Cost::from(!bases.is_empty())
                + FUNCTION_WORD * Cost::from(function_words.contains(headword))
                + TINY * Cost::from(word.length() < 3);
            Rung { lot: mix_text(0, &word), word, cost, island: 0, bases, steps: OnceCell::new() }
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
        Ok(Self { list, graph, moves: solver.moves, rungs })
    }

    pub fn nodes(&self) -> std::ops::Range<Node> {
        0..self.rungs.len() as Node
    }

    pub fn find(&self, text: &str) -> Option<Node> {
        self.list.find_text(text).map(|id| self.graph.node(id))
    }

    /// The steps from a word, but for those to another form of it.
    pub fn steps(&self, from: Node) -> &[Step] {
        let letters = |node| self.list.letters(self.graph.id(node)).collect::<Vec<_>>();
        self[from].steps.get_or_init(|| {
            let own = letters(from);
            let step = |to| {
                let other = letters(to);
                let (kind, position) =
                    self.moves.between_letters(&own, &other).or(Some((Move::Sound, 0)))?;
                let is_at_end = position + 1 == own.len().max(other.len());
                Some(Step { to, kind, position: position as u8, is_at_end })
            };
            let around = self.graph.adjacency.neighbours(from);
            around.filter(|&to| !self.are_one_word(from, to)).filter_map(step).collect()
        })
    }

    /// Whether they are forms of one word, as `man` and `men` are. A final `s` needs no table.
    pub fn are_one_word(&self, a: Node, b: Node) -> bool {
        let is_form_of = |form: &Rung, other: &Rung| {
            let headword = self.list.headword(&other.word).as_str();
            form.word.strip_suffix('s') == Some(&other.word)
                || form.bases.iter().any(|base| *base == headword || other.bases.contains(base))
        };
        is_form_of(&self[a], &self[b]) || is_form_of(&self[b], &self[a])
    }

    /// Each word's distance from `source`, through the words that are `open`. It is `FAR` beyond
    /// `limit`. It counts the steps between forms too, so no chain is shorter.
    pub fn distances(&self, source: Node, limit: usize, open: impl Fn(Node) -> bool) -> Vec<u8> {
        let mut levels = Levels::default();
        levels.search(&self.graph.adjacency, [source], limit.min(FAR.into()) as u32, open);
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
