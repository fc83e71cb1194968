//! Chains: ladders to teach with, which have a set number of steps and no par.

mod beam;
mod filter;
mod left_out;
mod lesson;
mod request;
mod run;
mod rungs;
mod through;
mod waiting;

pub use request::ChainRequest;

use self::lesson::Lesson;
use super::{
    Puzzle, PuzzleMaker, Puzzles,
    clues::{ClueBook, unclued_note},
};
use crate::{Error, Work, graph::Node};

impl PuzzleMaker<'_> {
    /// Chains of everyday words, each a [`Puzzle`] of the kind [`super::PuzzleKind::Chain`], and
    /// what the user should hear. Where fewer are found than are wanted, it fails with
    /// [`Error::TooFewPuzzles`].
    ///
    /// ```
    /// # use wordladder_core::{ChainRequest, PuzzleMaker, Rules, Solver, WordList, Work};
    /// let list = WordList::english(3..=3);
    /// let maker = PuzzleMaker::new(&Solver::new(&list, &Rules::default()));
    /// let mut request = ChainRequest::default();
    /// request.letters = Some("satpinmd".into());
    /// let mut chains = maker.chains(&request, Work::default())?;
    /// assert_eq!(chains.next().map(|chain| chain.steps()), Some(9));
    /// # Ok::<(), wordladder_core::Error>(())
    /// ```
    pub fn chains(&self, request: &ChainRequest, work: Work) -> Result<Puzzles<'static>, Error> {
        let solver = &self.solver;
        solver.check_lengths()?;
        request.check()?;
        let clues =
            ClueBook::new(solver.list, request.run.style(), request.run.clue_file.as_ref())?;
        let lesson = Lesson::new(solver, request, clues.as_ref())?;
        let (chains, stranded) = lesson.chains(work)?;

        let mut notes = self.list_notes();
        notes.extend(lesson.left_out(&chains, &stranded));
        let wanted = request.run.number.unwrap_or(1);
        if chains.len() < wanted {
            notes.insert(0, request.too_few(solver, chains.len(), wanted));
            if chains.is_empty() || !request.run.or_fewer {
                return Err(Error::too_few(chains.len(), notes));
            }
        }
        let puzzle = |chain: &Vec<Node>| {
            let ladder = chain.iter().map(|&word| lesson.rungs[word].word.clone()).collect();
            let mut puzzle = Puzzle { caption: lesson.caption(chain), ..self.without_par(ladder) };
            puzzle.clues.extend(clues.iter().flat_map(|clues| clues.for_ladder(&puzzle.ladder)));
            puzzle
        };
        let puzzles: Vec<Puzzle> = chains.iter().map(puzzle).collect();
        let clued = puzzles.iter().flat_map(|puzzle| puzzle.ladder.iter().zip(&puzzle.clues));
        notes.extend(unclued_note(clued.filter(|(_, clue)| clue.is_none()).map(|(word, _)| word)));
        Ok(Puzzles::new(puzzles, notes))
    }
}
