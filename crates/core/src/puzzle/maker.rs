//! The puzzle maker, and the puzzle between two given words.

use super::{Difficulty, Puzzle, PuzzleKind, PuzzleRules};
use crate::{
    BigUint, Ladder, Note, Remedy, Setting, Solver,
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
    rules: PuzzleRules,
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
        // The best ladder has the fewest coarse words already, and par must count them.
        let solver = Solver { clean: false, ..solver.clone() };
        Self { rules: PuzzleRules::of(&solver), solver, for_par }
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
        Puzzle { ladder, count, difficulty, rules, par_over_common, coarse, ..Puzzle::default() }
    }

    /// A ladder as a puzzle that claims no par.
    pub(super) fn without_par(&self, ladder: Ladder) -> Puzzle {
        let coarse = ladder.iter().any(|word| self.solver.list.is_coarse(word));
        let (rules, kind) = (self.rules.clone(), PuzzleKind::Chain);
        Puzzle { ladder, rules, kind, coarse, ..Puzzle::default() }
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
}
