//! Questions about ladders, and the searches that answer them.

mod batch;
mod exact;
mod explain;
mod flow;
mod hint;
mod ladders;
mod layers;
mod reach;
mod row;
mod rung;
mod spelling;
pub(crate) mod sweep;
mod tally;
mod two_ended;
mod via;

use std::{fmt, sync::Arc};

use hashbrown::HashSet;

pub use batch::{Batch, BatchAnswer, BatchAnswers, BatchWord};
pub use hint::Hint;
pub use ladders::{AllLadders, Ladders, Picture, PictureWord};
pub(crate) use layers::Layers;
pub(crate) use row::{Budget, Fits, Listing, MAX_RUNGS, Row};
pub use rung::{Pattern, Rung};
pub(crate) use two_ended::Start;

use crate::{
    Error, Moves, Step, Word, WordList, Work,
    graph::{Graph, Links, Node},
    list::WordId,
};

/// Up to this many steps, the best ladder of an exact length is found at once.
const MOST_STEPS_FOR_BEST: usize = 7;

/// Words that are one move apart, with no word twice. It has one step fewer than it has words.
pub type Ladder = Vec<Word>;

/// What a ladder may do.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Rules {
    /// The kinds of step.
    pub moves: Moves,
    /// Words to keep off. A ladder may still start from one.
    pub avoid: Vec<Word>,
    /// Pass through common words only. The words that the question names are exempt.
    pub common: bool,
    /// Pass through no coarse word. The words that the question names are exempt.
    pub clean: bool,
}

impl Rules {
    /// Sets the kinds of step.
    pub fn moves(self, moves: Moves) -> Self {
        Self { moves, ..self }
    }

    /// Adds words to keep off.
    pub fn avoid(mut self, words: impl IntoIterator<Item = Word>) -> Self {
        self.avoid.extend(words);
        self
    }

    /// Sets whether ladders keep to common words.
    pub fn common(self, common: bool) -> Self {
        Self { common, ..self }
    }

    /// Sets whether ladders keep off coarse words.
    pub fn clean(self, clean: bool) -> Self {
        Self { clean, ..self }
    }
}

/// Conditions in place of "any of the shortest".
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Route {
    /// Pass through this word.
    pub via: Option<Word>,
    /// Take exactly this many steps.
    pub steps: Option<usize>,
}

impl Route {
    /// Sets the word to pass through.
    pub fn via(self, word: Word) -> Self {
        Self { via: Some(word), ..self }
    }

    /// Sets the exact number of steps.
    pub fn steps(self, steps: usize) -> Self {
        Self { steps: Some(steps), ..self }
    }

    /// Whether the route sets no condition.
    pub fn is_free(&self) -> bool {
        self.via.is_none() && self.steps.is_none()
    }
}

/// Why there is no ladder: the first of these that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The ends differ in length, and no move changes a length.
    DifferentLengths,
    /// The last word is not in the list.
    TargetNotInList,
    /// The last word is one to avoid.
    TargetAvoided,
    /// No moves lead from one end to the other.
    NotConnected,
    /// Every way through the `via` word needs some word twice, or there is none.
    NoWayVia,
    /// No ladder has the number of steps asked for.
    NoSuchLength,
    /// No ladder fits the row of rungs. A row has no other reason.
    NoFit,
}

impl Reason {
    /// The reason's name in output, such as `not-connected`.
    pub fn name(self) -> &'static str {
        match self {
            Self::DifferentLengths => "different-lengths",
            Self::TargetNotInList => "target-not-in-list",
            Self::TargetAvoided => "target-avoided",
            Self::NotConnected => "not-connected",
            Self::NoWayVia => "no-way-via",
            Self::NoSuchLength => "no-such-length",
            Self::NoFit => "no-fit",
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "there is no ladder ({})", self.name())
    }
}

impl std::error::Error for Reason {}

/// Answers questions about one list under one set of rules. Making one is cheap.
///
/// ```
/// # use wordladder_core::{Rules, Solver, WordList};
/// let list = WordList::english(4..=4);
/// let solver = Solver::new(&list, &Rules::default());
/// let ladder = solver.solve(&"cold".parse()?, &"warm".parse()?).unwrap();
/// assert_eq!(ladder.len(), 5);
/// # Ok::<(), wordladder_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Solver<'a> {
    pub(crate) list: &'a WordList,
    pub(crate) moves: Moves,
    pub(crate) avoided: HashSet<WordId>,
    /// The words to avoid that the list lacks, and a larger one may have.
    pub(crate) avoided_elsewhere: Arc<[Word]>,
    pub(crate) common: bool,
    pub(crate) clean: bool,
    /// Whether unfit words are kept off too, as they are where the solver offers a word unasked.
    pub(crate) fit: bool,
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("words", &self.list.len())
            .field("moves", &format_args!("{}", self.moves))
            .field("avoided", &self.avoided.len())
            .field("common", &self.common)
            .field("clean", &self.clean)
            .finish()
    }
}

impl<'a> Solver<'a> {
    /// Words to avoid that are not in the list are ignored. Where the moves change a word's
    /// length, a built-in list loads the lengths that it lacks.
    pub fn new(list: &'a WordList, rules: &Rules) -> Self {
        let list = if rules.moves.changes_length() { list.at_every_length() } else { list };
        let Rules { moves, common, clean, .. } = *rules;
        let (avoided, avoided_elsewhere) = Default::default();
        Self { list, moves, avoided, avoided_elsewhere, common, clean, fit: false }
            .without(&rules.avoid)
    }

    /// The list that it searches.
    pub fn list(&self) -> &'a WordList {
        self.list
    }

    /// The best of the shortest ladders: the one with the fewest coarse words, then the fewest
    /// unfit ones, then the fewest uncommon ones, then the least sum of ranks, then the first by
    /// code point. `from` need not be in the list.
    pub fn solve(&self, from: &Word, to: &Word) -> Result<Ladder, Reason> {
        self.with_layers(from, to, |layers| self.spell(from, layers.best()))
    }

    /// All the shortest ladders, to count, list or draw.
    pub fn shortest(&self, from: &Word, to: &Word) -> Result<Ladders, Reason> {
        self.with_layers(from, to, |layers| {
            Ladders::new(self.list, &self.list.spelling(from), layers)
        })
    }

    /// The steps of a shortest ladder over the whole list, whatever is avoided or uncommon.
    pub fn par(&self, from: &Word, to: &Word) -> Option<usize> {
        self.unrestricted().with_layers(from, to, Layers::steps).ok()
    }

    /// A ladder that meets the route's conditions. It is the best of them, or of the shortest of
    /// them. Past seven `steps` it is only as familiar as a quick search can make it.
    ///
    /// A search for an exact length may give up with [`Error::Limit`], which leaves the question
    /// open. Only a [`Reason`] means that there is no such ladder.
    pub fn route(
        &self,
        from: &Word,
        to: &Word,
        route: &Route,
        work: Work,
    ) -> Result<Result<Ladder, Reason>, Error> {
        let [from, to] = [from, to].map(|word| self.list.spelling(word));
        let via = route.via.as_ref().map(|via| self.list.spelling(via));
        let (from, to) = (&*from, &*to);
        let via = via.as_deref().filter(|&via| via != from && via != to);
        let found = match (self.solve(from, to), via) {
            (Ok(_), Some(via)) => self.through(from, via, to, work)?.ok_or(Reason::NoWayVia),
            // A word that the user names is exempt, and may be the only bridge.
            (Err(reason @ Reason::NotConnected), Some(via)) if self.is_restricted() => {
                self.through(from, via, to, work)?.ok_or(reason)
            }
            (found, _) => found,
        };
        let Ok(ladder) = found else { return Ok(found) };
        Ok(match route.steps {
            Some(steps) if steps < ladder.len() - 1 => Err(Reason::NoSuchLength),
            Some(steps) if steps >= ladder.len() => {
                let row = Row { steps: Some(steps), ..Row::like(&ladder, via, self.list) };
                let is_short = steps <= MOST_STEPS_FOR_BEST;
                match is_short.then(|| self.fit(&row, &mut Budget::brief(work))) {
                    Some(Ok(fits)) => fits.map(|fits| fits.best()),
                    _ => self.exactly(from, via, to, steps, work)?,
                }
                .ok_or(Reason::NoSuchLength)
            }
            _ => Ok(ladder),
        })
    }

    /// The best shortest ladder of common words, where `ladder` passes an uncommon one.
    pub fn common_alternative(&self, ladder: &[Word]) -> Option<Ladder> {
        let [from, between @ .., to] = ladder else { return None };
        let needed = between.iter().any(|word| !self.list.is_common(word));
        needed.then(|| Self { common: true, ..self.clone() }.solve(from, to).ok())?
    }

    /// The best shortest ladder with no coarse word, where `ladder` passes one.
    pub fn clean_alternative(&self, ladder: &[Word]) -> Option<Ladder> {
        let [from, between @ .., to] = ladder else { return None };
        let needed = between.iter().any(|word| self.list.is_coarse(word));
        needed.then(|| Self { clean: true, ..self.clone() }.solve(from, to).ok())?
    }

    /// The step from one word to the other, if the moves allow one.
    pub fn step(&self, from: &Word, to: &Word) -> Option<Step> {
        Step::between(from, to, self.moves, &self.list.lexicon().cloned().unwrap_or_default())
    }

    /// Fails where the moves can reach a length that the list was read without, or need sounds
    /// that its language lacks.
    pub(crate) fn check_lengths(&self) -> Result<(), Error> {
        self.list.check_sounds(self.moves)?;
        if self.moves.changes_length() && self.list.loaded_lengths() != crate::ALL_LENGTHS {
            let cause = "these moves need words of every length, and this list was read with only \
                         some: read it whole";
            return Err(Error::refused(cause));
        }
        Ok(())
    }

    pub(crate) fn unrestricted(&self) -> Self {
        Self::new(self.list, &Rules { moves: self.moves, ..Rules::default() })
    }

    /// The same rules, with these words avoided too.
    pub(crate) fn without(&self, words: &[Word]) -> Self {
        let (mut solver, mut unlisted) = (self.clone(), Vec::new());
        for word in words {
            match self.list.find(word) {
                Some(id) => drop(solver.avoided.insert(id)),
                None => unlisted.push(word.clone()),
            }
        }
        if !unlisted.is_empty() {
            solver.avoided_elsewhere = [&self.avoided_elsewhere, &unlisted[..]].concat().into();
        }
        solver
    }

    /// The same rules, on another list.
    pub(crate) fn on<'b>(&self, list: &'b WordList) -> Solver<'b> {
        let Self { moves, common, clean, fit, .. } = *self;
        let mut words = self.avoided_elsewhere.to_vec();
        words.extend(self.avoided.iter().map(|&id| self.list.word(id)));
        let (avoided, avoided_elsewhere) = Default::default();
        Solver { list, moves, avoided, avoided_elsewhere, common, clean, fit }.without(&words)
    }

    pub(crate) fn is_restricted(&self) -> bool {
        self.common || self.clean || self.fit || !self.avoided.is_empty()
    }

    pub(crate) fn avoids(&self, word: &Word) -> bool {
        self.list.find(word).is_some_and(|id| self.avoided.contains(&id))
    }

    /// Whether a ladder may pass through a word that the question does not name.
    #[inline]
    pub(crate) fn admits(&self, id: WordId) -> bool {
        let familiarity = || self.list.familiarity(id);
        !self.avoided.contains(&id)
            && (!self.common || familiarity().is_common())
            && (!self.clean || !familiarity().is_coarse())
            && (!self.fit || !familiarity().is_unfit())
    }

    /// This solver kept off unfit words, then off coarse words alone, and then as it is.
    pub(crate) fn politest_first(&self) -> [Self; 3] {
        [Self { fit: true, ..self.clone() }, Self { clean: true, ..self.clone() }, self.clone()]
    }

    /// Checks what needs no search, given the lengths of the ends and the target's place.
    #[inline]
    pub(crate) fn target(&self, lengths: [usize; 2], to: Option<WordId>) -> Result<WordId, Reason> {
        match to {
            _ if lengths[0] != lengths[1] && !self.moves.changes_length() => {
                Err(Reason::DifferentLengths)
            }
            None => Err(Reason::TargetNotInList),
            Some(id) if self.avoided.contains(&id) => Err(Reason::TargetAvoided),
            Some(id) => Ok(id),
        }
    }

    fn start<'w>(&self, from: &'w Word) -> Start<'w> {
        self.list.find(from).map_or(Start::Unlisted(from), Start::Listed)
    }

    fn with_layers<T>(
        &self,
        from: &Word,
        to: &Word,
        read: impl FnOnce(&Layers) -> T,
    ) -> Result<T, Reason> {
        let target = self.target([from.length(), to.length()], self.list.find(to))?;
        self.search(self.start(&self.list.spelling(from)), target, read).ok_or(Reason::NotConnected)
    }

    pub(crate) fn search<T>(
        &self,
        start: Start,
        target: WordId,
        read: impl FnOnce(&Layers) -> T,
    ) -> Option<T> {
        let admits = |id| self.admits(id);
        self.search_within(start, target, self.is_restricted().then_some(&admits), read)
    }

    /// The words that a ladder from `start` can take second.
    fn openings(&self, graph: &Graph, start: Start) -> Vec<Node> {
        let mut openings = Vec::new();
        self.each_opening(graph, start, |node| openings.push(node));
        openings.sort_unstable();
        openings
    }

    #[inline]
    fn each_opening(&self, links: &impl Links, start: Start, visit: impl FnMut(Node)) {
        match start {
            Start::Listed(id) => links.neighbours(links.node(id), visit),
            Start::Unlisted(word) => links.around_unlisted(self.list, word, self.moves, visit),
        }
    }

    /// A ladder from its first word and the rest.
    pub(crate) fn spell(&self, from: &Word, rest: impl IntoIterator<Item = WordId>) -> Ladder {
        let from = self.list.spelling(from).into_owned();
        std::iter::once(from).chain(rest.into_iter().map(|id| self.list.word(id))).collect()
    }
}
