//! Chains: ladders to teach with, which have a set number of steps and no par.

mod beam;
mod filter;
mod focus;
mod left_out;
mod lessons;
mod plan;
mod remedies;
mod request;
mod run;
mod rungs;
mod spellings;
mod syllabus;
mod term;
mod through;
mod waiting;

pub(crate) use lessons::Lesson;
pub use lessons::Lessons;
pub use request::ChainRequest;

use self::{
    plan::{MAX_TRIED, Plan},
    remedies::Trials,
    term::Chains,
};
use super::{
    Puzzle, PuzzleMaker, Puzzles,
    clues::{ClueBook, unclued_note},
};
use crate::{
    Error, Note, Remedy, Setting, Work,
    graph::Node,
    wording::{counted, grouped},
};

impl PuzzleMaker<'_> {
    /// Chains of everyday words, each a [`Puzzle`] of the kind [`super::PuzzleKind::Chain`], and
    /// what the user should hear. Where fewer are found than are wanted, it fails with
    /// [`Error::TooFewPuzzles`]. But a lesson of a term gets shorter chains then, and a note.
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
        // This comes first, since such a request has moves that the user did not name.
        if let Some(setting) = request.teaching_setting() {
            solver.list.lexicon().cloned().unwrap_or_default().require_sounds(setting)?;
        }
        solver.check_lengths()?;
        request.check()?;
        let clues =
            ClueBook::new(solver.list, request.run.style(), request.run.clue_file.as_ref())?;
        let (plan, mut notes) = (Plan::new(solver, request, clues.as_ref())?, self.list_notes());
        let lessons = match request.lessons {
            Some(_) => term(&plan, &mut notes, work)?,
            None => vec![(None, run(&plan, &Trials::new(solver, request), &mut notes, work)?)],
        };
        let puzzle = |lesson: Option<&str>, chain: &Vec<Node>| {
            let ladder = chain.iter().map(|&word| plan.rungs[word].word.clone()).collect();
            let (caption, lesson) = (plan.caption(chain), lesson.map(String::from));
            let mut puzzle = Puzzle { caption, lesson, ..self.without_par(ladder) };
            puzzle.clues.extend(clues.iter().flat_map(|clues| clues.for_ladder(&puzzle.ladder)));
            puzzle
        };
        let chains = lessons
            .iter()
            .flat_map(|(name, chains)| chains.iter().map(|chain| puzzle(*name, chain)));
        let puzzles: Vec<Puzzle> = chains.collect();
        let clued = puzzles.iter().flat_map(|puzzle| puzzle.ladder.iter().zip(&puzzle.clues));
        notes.extend(unclued_note(clued.filter(|(_, clue)| clue.is_none()).map(|(word, _)| word)));
        Ok(Puzzles::new(puzzles, notes))
    }
}

fn term<'p>(
    plan: &'p Plan,
    notes: &mut Vec<Note>,
    work: Work,
) -> Result<Vec<(Option<&'p str>, Chains)>, Error> {
    let (lessons, short) = plan.term(work)?;
    if lessons.iter().all(|(_, chains)| chains.is_empty()) {
        return Err(Error::too_few(0, short));
    }
    notes.extend(short);
    Ok(lessons.into_iter().map(|(name, chains)| (Some(name), chains)).collect())
}

fn run(plan: &Plan, trials: &Trials, notes: &mut Vec<Note>, work: Work) -> Result<Chains, Error> {
    let (request, steps, fault) = (plan.request, plan.course.steps, plan.fault_of_ends());
    let (chains, stranded) = match fault {
        None => plan.chains(&plan.through, steps, request.run.number, run::PATIENCE, work)?,
        Some(_) => Default::default(),
    };
    if fault.is_none() {
        notes.extend(plan.left_out(&chains, &stranded, trials));
    }
    let (found, wanted) = (chains.len(), request.run.number.unwrap_or(1));
    if found >= wanted {
        return Ok(chains);
    }
    // The search is not exhaustive, so this says what was found, and not what exists.
    let cause = fault.unwrap_or_else(|| match (found, counted(steps, "step")) {
        (0, steps) => format!("found no chain of {steps} under these conditions"),
        (_, steps) => {
            format!("found only {} of {steps}, not {}", counted(found, "chain"), grouped(wanted))
        }
    });
    let mut note =
        Note::new(cause).remedies((found > 0).then(|| Remedy::setting_to(Setting::Number, found)));
    if wanted <= MAX_TRIED || found == 0 {
        let other = plan.other_steps().find(|&steps| plan.succeeds(steps, work));
        note = note.remedies(trials.that_work(other, |plan| plan.succeeds(steps, work)));
    }
    notes.insert(0, note);
    match found > 0 && request.run.or_fewer {
        true => Ok(chains),
        false => Err(Error::too_few(found, std::mem::take(notes))),
    }
}
