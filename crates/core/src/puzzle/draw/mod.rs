//! Turns a request into a run of puzzles.

mod calendar;
mod candidates;
mod conditions;
mod ends;
mod findings;
mod freshness;
mod generator;
mod partners;
mod pins;
mod plan;
mod pool;
mod proof;
mod region;
mod remedies;
pub(super) mod request;
mod sampler;
mod split;
mod survey;
mod turns;

use std::collections::VecDeque;

use hashbrown::HashSet;

pub use calendar::{Grades, Pin};
pub use request::PuzzleRequest;
pub use split::Split;

use self::{
    freshness::Freshness,
    generator::Generator,
    plan::Plan,
    pool::{MAX_EFFORT, Pool},
    sampler::Sampler,
    turns::Turns,
};
use super::{
    PuzzleMaker, Puzzles,
    clues::{ClueBook, unclued_note},
};
use crate::{
    Error, Note, Remedy, Setting, Word, Work,
    wording::{counted, grouped, listed},
};

impl<'a> PuzzleMaker<'a> {
    /// Puzzles whose `steps` is par over the whole list, and whose answer has only common words.
    /// No two have the same ends. Where fewer exist than are wanted, it fails with
    /// [`Error::TooFewPuzzles`], and with remedies that have been tried.
    pub fn draw(&self, request: &PuzzleRequest, work: Work) -> Result<Puzzles<'a>, Error> {
        match self.run(request, MAX_EFFORT, work) {
            Ok((puzzles, left_out)) => {
                Ok(puzzles.advising(self.left_out_note(request, &left_out, work)))
            }
            Err(Error::TooFewPuzzles { exist, mut notes }) => {
                let those = (exist > 0).then(|| Remedy::setting_to(Setting::Number, exist));
                notes[0].remedies = those.into_iter().chain(self.remedies(request, work)).collect();
                Err(Error::too_few(exist, notes))
            }
            Err(other) => Err(other),
        }
    }

    /// The puzzles and the ends that have none, with no remedy tried.
    fn run(
        &self,
        request: &PuzzleRequest,
        effort: u64,
        work: Work,
    ) -> Result<(Puzzles<'a>, Vec<Word>), Error> {
        self.solver.check_lengths()?;
        request.check()?;
        let (list, run) = (self.solver.list, &request.run);
        let clues = ClueBook::new(list, run.style(), run.clue_file.as_ref())?;
        clues
            .iter()
            .for_each(|clues| request.exclude.iter().for_each(|old| clues.remember(&old.clues)));
        let (turns, mut notes) = (Turns::new(&request.grades_in_turn()?), self.list_notes());
        let days = run.number.or(request.ends.as_ref().map(Vec::len)).unwrap_or(turns.round());
        let pinned = self.pinned(request, days, &mut notes, work)?;
        let conditions = self.conditions(request, &pinned, clues.as_ref())?;
        if let Some(note) = turns.grades.iter().flatten().find_map(|&its| conditions.rules_out(its))
        {
            return Err(Error::too_few(0, vec![note]));
        }
        let pool = |&grade| Pool::new(self, &conditions, grade, effort, work);
        let mut pools: Vec<Pool> = turns.grades.iter().map(pool).collect();
        let ends = (0..).zip(&pools[0].ends);
        let mut starts: Vec<u32> = ends.filter(|(_, end)| end.is_start).map(|(i, _)| i).collect();
        if request.ends.is_some() {
            starts = usable_starts(&starts, &mut pools, work)?;
        }
        let named = starts.iter().map(|&start| &pools[0].ends[start as usize].word);
        let named: Vec<&Word> = named.filter(|_| conditions.starts.is_some()).collect();
        let left_out = self.left_out(request, &named, &mut notes);
        if let Some(clues) = &clues {
            let partner = conditions.partner.map(|id| list.word(id));
            notes.extend(unclued_note(
                named.into_iter().chain(&partner).filter(|word| clues.any(word).is_none()),
            ));
        }

        let wanted =
            run.number.unwrap_or(if request.ends.is_some() { starts.len().max(1) } else { days });
        let exist = turns.count(&mut pools, &pinned, wanted, work)?;
        if exist < wanted {
            let too_few = self.too_few(request, &turns, [exist, wanted]);
            if exist == 0 || (run.number.is_some() && !run.or_fewer) {
                return Err(Error::too_few(exist, [vec![too_few], notes].concat()));
            }
            notes.extend(run.number.map(|_| too_few));
        }

        let sampler = |pool| {
            let named = conditions.starts.as_ref().map(|_| &starts[..]);
            let mut sampler = Sampler::new(pool, conditions.key, named);
            sampler.freshness = clues.clone().map(Freshness::new);
            pinned.iter().for_each(|(&day, puzzle)| sampler.count_pinned(day, puzzle));
            sampler
        };
        // Named ends, grades and pins must take their turns, which a plan with gaps would upset.
        let has_turns = request.ends.is_some() || turns.grades.len() > 1 || !pinned.is_empty();
        let plan = (!self.solver.avoided.is_empty() && !has_turns).then(|| {
            Plan::new(sampler(Pool::new(
                &Self::new(&self.for_par),
                &conditions,
                turns.grades[0],
                effort,
                work,
            )))
        });
        let (samplers, order) = (pools.into_iter().map(sampler).collect(), conditions.order);
        let (days, ready) = (exist, VecDeque::new());
        let mut generator = Generator { samplers, turns, plan, pinned, clues, order, days, ready };
        let puzzles =
            request.dates(exist)?.enumerate().map(move |(day, date)| generator.puzzle(day, date));
        Ok((Puzzles::new(puzzles, notes), left_out))
    }

    fn too_few(&self, request: &PuzzleRequest, turns: &Turns, [exist, wanted]: [usize; 2]) -> Note {
        let fixed = request.run.from.clone().zip(request.run.to.clone()).filter(|_| exist == 0);
        let why = fixed.and_then(|ends| self.why_no_puzzle(&ends.into(), request));
        let lacking = turns.grades[turns.pool(exist)].filter(|_| turns.grades.len() > 1);
        let lacking = lacking.map(|grade| format!(", since too few are {}", grade.name()));
        let exist = match exist {
            0 => "0 puzzles exist under these conditions".into(),
            1 => format!("only 1 puzzle exists under these conditions, not {}", grouped(wanted)),
            _ => format!(
                "only {} exist under these conditions, not {}",
                counted(exist, "puzzle"),
                grouped(wanted)
            ),
        };
        Note::new(why.unwrap_or(exist + &lacking.unwrap_or_default()))
    }

    /// Of the request's ends that are not `usable`, notes those that no setting would let in, and
    /// returns the others.
    fn left_out(
        &self,
        request: &PuzzleRequest,
        usable: &[&Word],
        notes: &mut Vec<Note>,
    ) -> Vec<Word> {
        let (list, mut unknown, mut coarse, mut known) = (self.solver.list, vec![], vec![], vec![]);
        let usable: HashSet<&Word> =
            usable.iter().copied().chain(request.run.fixed_ends()).collect();
        for word in request.ends.iter().flatten() {
            match word {
                _ if usable.contains(word) || usable.contains(&*list.spelling(word)) => {}
                _ if self.is_too_coarse(word) => coarse.push(word.masked()),
                _ if list.contains(word) => known.push(word.clone()),
                _ => unknown.push(word),
            }
        }
        notes.extend(listed(unknown).map(|words| {
            Note::new(format!("not in the word list, so left out ({words})"))
                .remedy(Remedy::using(Setting::Add).detail("to put them in"))
        }));
        notes.extend((!coarse.is_empty()).then(|| {
            Note::new(format!("too coarse for a child, so left out ({})", coarse.join(", ")))
        }));
        known
    }

    /// Names the ends that have no puzzle, with the changes that would give one of them a puzzle.
    fn left_out_note(&self, request: &PuzzleRequest, words: &[Word], work: Work) -> Option<Note> {
        let cause = format!("no puzzle under these conditions, so left out ({})", listed(words)?);
        let mut rest = PuzzleRequest { ends: Some(words.into()), ..request.clone() }.number(1);
        rest.pin.clear();
        Some(Note::new(cause).remedies(self.remedies(&rest, work)))
    }
}

/// The starts that have a puzzle in some pool.
fn usable_starts(starts: &[u32], pools: &mut [Pool], work: Work) -> Result<Vec<u32>, Error> {
    let mut usable = Vec::new();
    for (done, &start) in starts.iter().enumerate() {
        work.report(done, starts.len())?;
        for pool in &mut *pools {
            if pool.count(start, false, 1)? > 0 {
                usable.push(start);
                break;
            }
        }
    }
    Ok(usable)
}
