//! Proves that one pair makes a puzzle, by a search from both its ends.
//!
//! That serves linked pairs, which are few, and unique ones where hubs overlap, since a search for
//! partners cannot then count their ladders.

use std::{ops::RangeInclusive, sync::OnceLock};

use crate::{
    Dictionary, Difficulty, ListRecipe, Moves, PuzzleMaker, PuzzleRequest, Rules, Solver, WordList,
    list::WordId, search::Start,
};

/// What the whole list must bear out.
pub(super) struct Wanted {
    pub steps: RangeInclusive<usize>,
    pub unique: bool,
    pub grade: Option<Difficulty>,
}

pub(super) struct Proof {
    /// Only where par must hold over the largest dictionary too. It is loaded when first needed.
    huge: Option<OnceLock<Option<WordList>>>,
}

impl Proof {
    pub fn new(solver: &Solver, request: &PuzzleRequest) -> Self {
        let traits = &solver.list.traits;
        // The table of links vouches for `change` alone.
        let needs_huge = request.run.linked
            && solver.moves != Moves::CHANGE
            && !solver.common
            && !traits.is_own
            && traits.dictionary != Some(Dictionary::Huge);
        Self { huge: needs_huge.then(OnceLock::new) }
    }

    /// Whether the pair is as `wanted`, has an everyday ladder of par, and has no coarse one that a
    /// pupil could find.
    pub fn holds(
        &self,
        maker: &PuzzleMaker,
        ends @ [from, to]: [WordId; 2],
        wanted: &Wanted,
    ) -> bool {
        let (solver, list) = (&maker.solver, maker.solver.list);
        let is_printable = |id| list.familiarity(id).is_everyday() && !solver.avoided.contains(&id);
        let par = maker.for_par.search(Start::Listed(from), to, |layers| {
            let grade =
                || Difficulty::grade(solver, list.graph(to.length(), solver.moves), ends, layers);
            let holds = wanted.steps.contains(&layers.steps())
                && layers.count_through(is_printable) > 0
                && (!wanted.unique || layers.count_through(|_| true) == 1)
                && (list.traits.age.is_none() || !maker.passes_coarse_word(layers))
                && wanted.grade.is_none_or(|wanted| wanted == grade());
            holds.then(|| layers.steps())
        });
        par.flatten().is_some_and(|par| {
            let huge = self
                .huge(list)
                .map(|huge| Solver::new(huge, &Rules::default().moves(solver.moves)));
            huge.and_then(|huge| huge.par(&list.word(from), &list.word(to)))
                .is_none_or(|its| its >= par)
        })
    }

    fn huge(&self, list: &WordList) -> Option<&WordList> {
        let load = || {
            let recipe = ListRecipe::default().language(list.lexicon()?.clone());
            recipe.dictionary(Dictionary::Huge).builtin_list(list.loaded_lengths()).ok()
        };
        self.huge.as_ref()?.get_or_init(load).as_ref()
    }
}
