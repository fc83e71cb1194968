//! The words that a row's search has met, numbered as they come, with their links.

use std::ops::Range;

use super::{Budget, Rung, Solver};
use crate::{
    Error, Move, Word,
    graph::{Links, Probe, ResizingProbe},
    list::{Cost, WordId},
    word::Letter,
};

/// A word's number in one search.
pub(super) type Number = u32;

/// A bit for each rung of the row.
pub(super) type Rungs = u64;

const UNMET: Number = Number::MAX;
const UNUSABLE: Number = Number::MAX - 1;

/// Finding a link and keeping it costs as much as looking at this many.
const COST_OF_A_LINK: usize = 8;

struct Met {
    /// `None` for the outsider.
    id: Option<WordId>,
    fits: Rungs,
    links: Option<Range<u32>>,
}

pub(super) struct Words<'a> {
    solver: &'a Solver<'a>,
    finder: Finder<'a>,
    /// The letters of each pattern, by its rung.
    patterns: Vec<(usize, Vec<Option<Letter>>)>,
    /// The blanks and the gaps.
    open: Rungs,
    /// The named word that is not listed or is avoided, and so can only come first.
    outsider: Option<(Number, &'a Word)>,
    /// The word of each rung that names one. They have the first numbers.
    named: Vec<(usize, Number)>,
    met: Vec<Met>,
    /// By length and then by index.
    numbers: Vec<Vec<Number>>,
    links: Vec<Number>,
}

impl<'a> Words<'a> {
    /// `None` where the named words alone rule out every ladder.
    pub fn new(solver: &'a Solver<'a>, row: &'a [Rung], any_order: bool) -> Option<Self> {
        let list = solver.list;
        let length = row.iter().find_map(Rung::length)?;
        let is_even = row.iter().filter_map(Rung::length).all(|other| other == length);
        (is_even || solver.moves.changes_length()).then_some(())?;
        let (patterns, named, met, links) = Default::default();
        let (finder, numbers) = (Finder::new(solver, length), vec![vec![]; list.longest() + 1]);
        let mut words =
            Self { solver, finder, patterns, open: 0, outsider: None, named, met, numbers, links };
        for (at, rung) in row.iter().enumerate() {
            match rung {
                Rung::Word(_) if row[..at].contains(rung) => return None,
                Rung::Word(word) => words.name(at, word, at == 0 || any_order)?,
                Rung::Pattern(pattern) => {
                    let spell = |letter: &Word| list.alphabet.spell(&list.spelling(letter))[0];
                    let letters = pattern.0.iter().map(|letter| letter.as_ref().map(spell));
                    words.patterns.push((at, letters.collect()));
                }
                Rung::Blank | Rung::Gap => words.open |= 1 << at,
            }
        }
        Some(words)
    }

    /// A named word fits its own rung and no other, since no word comes twice.
    fn name(&mut self, at: usize, word: &'a Word, may_be_first: bool) -> Option<()> {
        let (number, listed) = (self.met.len() as Number, self.solver.list.find(word));
        let id = listed.filter(|id| !self.solver.avoided.contains(id));
        match id {
            Some(id) => *self.slot(id) = number,
            None if may_be_first && self.outsider.is_none() => self.outsider = Some((number, word)),
            None => return None,
        }
        self.met.push(Met { id, fits: 1 << at, links: None });
        self.named.push((at, number));
        Some(())
    }

    #[inline]
    fn slot(&mut self, id: WordId) -> &mut Number {
        let numbers = &mut self.numbers[id.length()];
        if numbers.is_empty() {
            numbers.resize(self.solver.list.words_of_length(id.length()), UNMET);
        }
        &mut numbers[id.index as usize]
    }

    fn matches(&self, id: WordId, pattern: &[Option<Letter>]) -> bool {
        let mut letters = self.solver.list.letters(id).zip(pattern);
        id.length() == pattern.len() && letters.all(|(own, known)| known.is_none_or(|it| it == own))
    }

    /// `None` where no rung can take the word.
    #[inline]
    fn number(&mut self, id: WordId) -> Option<Number> {
        if *self.slot(id) == UNMET {
            let matched = self.patterns.iter().filter(|(_, pattern)| self.matches(id, pattern));
            let fits = matched.fold(self.open, |fits, (at, _)| fits | 1 << at);
            let is_usable = fits != 0 && self.solver.admits(id);
            *self.slot(id) = if is_usable { self.met.len() as Number } else { UNUSABLE };
            self.met.extend(is_usable.then_some(Met { id: Some(id), fits, links: None }));
        }
        Some(*self.slot(id)).filter(|&number| number != UNUSABLE)
    }

    /// The words that can fill a named rung or a pattern.
    pub fn filling(&mut self, at: usize) -> Vec<Number> {
        let Some((_, pattern)) = self.patterns.iter().find(|(rung, _)| *rung == at) else {
            return self.named.iter().filter(|named| named.0 == at).map(|named| named.1).collect();
        };
        let ids = self.solver.list.ids_of_length(pattern.len());
        let ids: Vec<WordId> = ids.filter(|&id| self.matches(id, pattern)).collect();
        let mut numbers: Vec<Number> = ids.into_iter().filter_map(|id| self.number(id)).collect();
        numbers.retain(|&word| self.fits(word) >> at & 1 == 1);
        numbers
    }

    /// Where the word's neighbours lie, for [`Self::link`].
    pub fn links(&mut self, word: Number, budget: &mut Budget) -> Result<Range<u32>, Error> {
        if let Some(links) = self.met[word as usize].links.clone() {
            return budget.spend(1 + links.len()).map(|()| links);
        }
        let ids = match self.id(word) {
            Some(id) => self.finder.neighbours(self.solver, id),
            None => self.solver.list.around(&self.spell(word), self.solver.moves),
        };
        budget.spend(COST_OF_A_LINK * (1 + ids.len()))?;
        let start = self.links.len() as u32;
        for id in ids {
            let number = self.number(id);
            self.links.extend(number);
        }
        Ok(self.met[word as usize].links.insert(start..self.links.len() as u32).clone())
    }

    #[inline]
    pub fn link(&self, at: u32) -> Number {
        self.links[at as usize]
    }

    /// How many have been met.
    pub fn len(&self) -> usize {
        self.met.len()
    }

    /// The rungs that the word can fill.
    #[inline]
    pub fn fits(&self, word: Number) -> Rungs {
        self.met[word as usize].fits
    }

    pub fn id(&self, word: Number) -> Option<WordId> {
        self.met[word as usize].id
    }

    pub fn is_named(&self, word: Number) -> bool {
        (word as usize) < self.named.len()
    }

    pub fn outsider(&self) -> Option<Number> {
        self.outsider.map(|(number, _)| number)
    }

    /// A named word is on every ladder, and so costs nothing.
    pub fn cost(&self, word: Number) -> Cost {
        let (list, id) = (self.solver.list, self.id(word).filter(|_| !self.is_named(word)));
        id.map_or(0, |id| list.cost(list.familiarity(id)))
    }

    pub fn spell(&self, word: Number) -> Word {
        match self.id(word) {
            Some(id) => self.solver.list.word(id),
            None => self.outsider.expect("only it has no id").1.clone(),
        }
    }
}

/// Finds neighbours as the two-ended search does: by probing, until a graph is the cheaper.
enum Finder<'a> {
    Probe(Probe<'a>),
    Resizing(ResizingProbe<'a>),
    Graph,
}

impl<'a> Finder<'a> {
    fn new(solver: &Solver<'a>, length: usize) -> Self {
        let Solver { list, moves, .. } = *solver;
        if moves.allows(Move::Anagram) || list.has_graph(length, moves) {
            Self::Graph
        } else if moves.changes_length() {
            Self::Resizing(ResizingProbe::new(list, moves, length, &list.cache(0).probes))
        } else {
            Probe::new(list, length, &list.cache(length).probes).map_or(Self::Graph, Self::Probe)
        }
    }

    fn neighbours(&mut self, solver: &Solver, id: WordId) -> Vec<WordId> {
        fn through(links: &impl Links, id: WordId) -> Vec<WordId> {
            let mut ids = Vec::with_capacity(64);
            links.neighbours(links.node(id), |node| ids.push(links.id(node)));
            ids
        }
        match self {
            Self::Probe(probe) if probe.affords(1) => through(probe, id),
            Self::Resizing(probe) if probe.affords(1) => through(probe, id),
            _ => {
                *self = Self::Graph;
                through(solver.list.graph(id.length(), solver.moves), id)
            }
        }
    }
}
