//! The first release's ways to do what a recipe, a puzzle maker and a judge now do. They return
//! the errors and the notes that they always did.

use crate::{
    ChosenPair, Error, Fault, Generator, Judge, Note, Puzzle, PuzzleMaker, PuzzleRequest, Score,
    Solver, Valid, Word, WordList, Work,
};

impl WordList {
    /// Makes only the `count` most familiar words common, as [`crate::ListRecipe::top`] does.
    pub fn with_top(self, count: usize) -> Result<Self, Error> {
        self.keeping_top(count).map_err(Error::refusal_as_request)
    }
}

impl<'a> Solver<'a> {
    /// The same as [`PuzzleMaker::draw`], with a refusal as [`Error::Request`].
    pub fn generate(&self, request: &PuzzleRequest, work: Work) -> Result<Generator<'a>, Error> {
        PuzzleMaker::new(self).draw(request, work).map_err(Error::refusal_as_request)
    }

    /// The same as [`PuzzleMaker::complete`], with notes as text and a refusal as
    /// [`Error::Request`].
    pub fn puzzles_from(
        &self,
        pairs: &[ChosenPair],
        request: &PuzzleRequest,
        work: Work,
    ) -> Result<(Vec<Puzzle>, Vec<String>), Error> {
        let made = PuzzleMaker::new(self).complete(pairs, request, work);
        let (puzzles, notes) = made.map_err(Error::refusal_as_request)?;
        Ok((puzzles, notes.iter().map(Note::to_string).collect()))
    }

    /// The same as [`Judge::check`].
    pub fn check(
        &self,
        ladder: &[Word],
        from: Option<&Word>,
        to: Option<&Word>,
    ) -> Result<Valid, Fault> {
        Judge::new(self).check(ladder, from, to)
    }

    /// The same as [`Judge::score`].
    pub fn score(&self, from: &Word, to: &Word, text: &str) -> Score {
        Judge::new(self).score(from, to, text)
    }
}
