//! The puzzle maker, and the puzzle between two given words.

use std::sync::{Arc, OnceLock};

use super::{Difficulty, Puzzle, PuzzleKind, PuzzleRules};
use crate::{
    BigUint, Ladder, Note, Remedy, Setting, Solver, Word,
    graph::Graph,
    list::WordId,
    search::{Layers, Start},
};

/// Makes puzzles from a solver's list, under its rules.
///
/// Words to avoid are kept out of puzzles and answers, but par counts them. Under
/// [`crate::Rules::common`], par is over common words only.
///
/// ```
/// # use wordladder_core::{PuzzleMaker, PuzzleRequest, Rules, Solver, WordList, Work};
/// let list = WordList::english(4..=4);
/// let solver = Solver::new(&list, &Rules::default());
/// let request = PuzzleRequest::default().number(3).seed(7);
/// for puzzle in PuzzleMaker::new(&solver).draw(&request, Work::default())? {
///     assert_eq!(solver.par(puzzle.from(), puzzle.to()), Some(puzzle.steps()));
/// }
/// # Ok::<(), wordladder_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct PuzzleMaker<'a> {
    /// Finds the answers.
    pub(super) solver: Solver<'a>,
    /// Counts par, and so avoids nothing.
    pub(super) for_par: Solver<'a>,
    /// Whether a given pair may not pass a coarse word. No drawn one does.
    pub(super) is_clean: bool,
    rules: PuzzleRules,
    /// The fingerprint of the words that par counts, by the length of the ends.
    fingerprints: Arc<[OnceLock<String>]>,
}

/// What a puzzle takes from all its shortest ladders.
pub(super) struct Reading {
    /// The best of them, without its first word.
    rest: Vec<WordId>,
    count: BigUint,
    difficulty: Difficulty,
}

impl<'a> PuzzleMaker<'a> {
    /// Making one is cheap.
    pub fn new(solver: &Solver<'a>) -> Self {
        let for_par = Solver { common: solver.common, ..solver.unrestricted() };
        let is_clean = solver.clean;
        // The best ladder has the fewest coarse words already, and par must count them.
        let solver = Solver { clean: false, ..solver.clone() };
        let fingerprints = (0..=solver.list.longest()).map(|_| OnceLock::new()).collect();
        Self { rules: PuzzleRules::of(&solver), solver, for_par, is_clean, fingerprints }
    }

    fn fingerprint(&self, length: usize) -> &str {
        let lengths = self.solver.moves.reach(length..=length);
        let Some(slot) = self.fingerprints.get(*lengths.start()) else { return "" };
        slot.get_or_init(|| self.solver.list.fingerprint(lengths))
    }

    /// Refuses a row whose par was counted over other words.
    pub(super) fn check_list(&self, row: &Puzzle) -> Result<(), Note> {
        if row.list.as_ref().is_none_or(|its| its == self.fingerprint(row.to().length())) {
            return Ok(());
        }
        let cause = "this puzzle's “list_fingerprint” is not that of the list in use, so its par \
                     was counted over other words";
        let own = Remedy::using(Setting::Words)
            .detail("with the list that it was made from, or empty that cell");
        Err(Note { line: row.line, ..Note::new(cause) }.remedy(own))
    }

    /// The same maker, with further words kept out of its answers.
    pub(super) fn avoiding(&self, words: impl IntoIterator<Item = WordId>) -> Self {
        let mut maker = self.clone();
        maker.solver.avoided.extend(words);
        maker
    }

    /// The puzzle between two words, if a ladder joins them. Par counts the avoided words, and the
    /// answer goes round them where it can do so at par.
    pub(super) fn puzzle(&self, ends @ [from, to]: [WordId; 2]) -> Option<Puzzle> {
        let graph = self.solver.list.graph(to.length(), self.solver.moves);
        let read = |layers: &Layers| self.read_layers(graph, ends, layers);
        let reading = self.for_par.search(Start::Listed(from), to, read)?;
        Some(self.puzzle_of(ends, reading))
    }

    pub(super) fn read_layers(&self, graph: &Graph, ends: [WordId; 2], layers: &Layers) -> Reading {
        let difficulty = Difficulty::grade(&self.solver, graph, ends, layers);
        Reading { rest: layers.best().collect(), count: layers.count(), difficulty }
    }

    pub(super) fn puzzle_of(&self, [from, to]: [WordId; 2], reading: Reading) -> Puzzle {
        let (solver, Reading { mut rest, count, difficulty }) = (&self.solver, reading);
        if rest.iter().any(|id| solver.avoided.contains(id))
            && let Some(rerouted) =
                solver.search(Start::Listed(from), to, |layers| layers.best().collect::<Vec<_>>())
            && rerouted.len() == rest.len()
        {
            rest = rerouted;
        }
        let coarse = rest.iter().chain([&from]).any(|&id| solver.list.familiarity(id).is_coarse());
        let ladder = solver.spell(&solver.list.word(from), rest);
        let (rules, par_over_common) = (self.rules.clone(), solver.common);
        let list = solver.list.traits.is_own.then(|| self.fingerprint(to.length()).into());
        Puzzle {
            spellings: rules.language.spellings(&ladder, rules.moves),
            ladder,
            count,
            difficulty,
            rules,
            par_over_common,
            list,
            coarse,
            ..Puzzle::default()
        }
    }

    /// Whether any of these ladders has a coarse word between its ends.
    pub(super) fn passes_coarse_word(&self, layers: &Layers) -> bool {
        let between = layers.ids().split_last().map_or(&[][..], |(_, between)| between);
        between.iter().any(|&id| self.solver.list.familiarity(id).is_coarse())
    }

    /// Whether the word is coarse, and the readers are children. Naming it does not let it in.
    pub(super) fn is_too_coarse(&self, word: &Word) -> bool {
        self.solver.list.traits.age.is_some() && self.solver.list.is_coarse(word)
    }

    /// The built-in caption of the puzzle's ends, if they are linked in either order.
    pub(super) fn caption(&self, puzzle: &Puzzle) -> Option<String> {
        let (list, ends) = (self.solver.list, [puzzle.from(), puzzle.to()]);
        let (lexicon, [a, b]) =
            (list.lexicon().cloned().unwrap_or_default(), ends.map(|end| list.headword(end)));
        lexicon.caption(a, b).or_else(|| lexicon.caption(b, a)).map(Into::into)
    }

    /// A ladder as a puzzle that claims no par.
    pub(super) fn without_par(&self, ladder: Ladder) -> Puzzle {
        let coarse = ladder.iter().any(|word| self.solver.list.is_coarse(word));
        let (rules, kind) = (self.rules.clone(), PuzzleKind::Chain);
        let spellings = rules.language.spellings(&ladder, rules.moves);
        Puzzle { ladder, rules, kind, coarse, spellings, ..Puzzle::default() }
    }

    /// What a user's own list leaves unknown: which words are coarse, and which are familiar.
    pub(super) fn list_notes(&self) -> Vec<Note> {
        let list = self.solver.list;
        let has_language = list.lexicon().is_some();
        let coarse = (!has_language).then(|| {
            Note::new("this list names no language, so only English coarse words are kept out")
                .remedy(Remedy::using(Setting::Language).detail("to name it"))
        });
        let familiar = (!list.has_familiarity()).then(|| {
            let builtin = Remedy::setting_to(Setting::CommonWords, "builtin");
            Note::new("this list does not say which words are familiar, so answers may use any")
                .remedies(has_language.then(|| builtin.detail("for everyday words")))
                .remedy(Remedy::using(Setting::CommonWords).detail("with a list of your own"))
        });
        coarse.into_iter().chain(familiar).collect()
    }

    /// The points behind a puzzle's grade, by which the web page orders a week. `None` where the
    /// list has no ladder between its ends.
    #[doc(hidden)]
    pub fn points(&self, puzzle: &Puzzle) -> Option<usize> {
        let Self { solver, for_par, .. } = self;
        let ends @ [from, to] = [solver.list.find(puzzle.from())?, solver.list.find(puzzle.to())?];
        let graph = solver.list.graph(to.length(), solver.moves);
        for_par.search(Start::Listed(from), to, |layers| {
            let (points, traps) = Difficulty::points(solver, graph, ends, layers);
            points + traps.count()
        })
    }
}
