//! Proves a pair's par on the whole list, once the small graph of common words has offered it.
//!
//! A search from one start over a large graph takes milliseconds, and finds thousands of partners
//! of which a draw takes one. A search from both ends of that one pair takes microseconds.

use std::sync::OnceLock;

use crate::{
    Dictionary, ListRecipe, Moves, PuzzleMaker, PuzzleRequest, Rules, Solver, WordList,
    list::WordId, search::Start,
};

/// What the whole list must bear out.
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
            && !traits.is_own
            && traits.dictionary != Some(Dictionary::Huge);
        Self { huge: needs_huge.then(OnceLock::new) }
    }

    /// Whether `steps` is par, there is one shortest ladder if it must be `unique`, and a pupil can
    /// find no coarse one.
    pub fn holds(
        &self,
        maker: &PuzzleMaker,
        [from, to]: [WordId; 2],
        steps: usize,
        unique: bool,
    ) -> bool {
        let list = maker.solver.list;
        let holds = maker.for_par.search(Start::Listed(from), to, |layers| {
            layers.steps() == steps
                && (!unique || layers.count_through(|_| true) == 1)
                && (list.traits.age.is_none() || !maker.passes_coarse_word(layers))
        });
        let is_beaten = |huge: &WordList| {
            let solver = Solver::new(huge, &Rules::default().moves(maker.solver.moves));
            solver.par(&list.word(from), &list.word(to)).is_some_and(|par| par < steps)
        };
        holds == Some(true) && !self.huge(list).is_some_and(is_beaten)
    }

    fn huge(&self, list: &WordList) -> Option<&WordList> {
        let load = || {
            let recipe = ListRecipe::default().language(list.lexicon()?.clone());
            recipe.dictionary(Dictionary::Huge).builtin_list(list.loaded_lengths()).ok()
        };
        self.huge.as_ref()?.get_or_init(load).as_ref()
    }
}
