//! Turns a request into a run of puzzles.

mod conditions;
pub(super) mod ends;
mod partners;
mod plan;
mod pool;
pub(super) mod request;
mod sampler;
mod survey;

use hashbrown::HashSet;

pub use ends::Split;
pub use request::PuzzleRequest;

use self::{conditions::Order, plan::Plan, pool::Pool, sampler::Sampler};
use super::{
    Difficulty, Puzzle, PuzzleMaker, Puzzles,
    clues::{ClueBook, unclued_note},
};
use crate::{Action, Error, Note, Remedy, Setting, Word, Work, wording::listed};

/// A run of puzzles that are known to exist, drawn as they are taken.
struct Generator<'a> {
    /// One for each grade that is wanted, or just one.
    samplers: Vec<Sampler<'a>>,
    /// Which sampler each puzzle comes from. The list repeats.
    turns: Vec<usize>,
    /// Only where words are avoided.
    plan: Option<Plan<'a>>,
    clues: Option<ClueBook<'a>>,
    drawn: usize,
    number: usize,
    dates: Box<dyn Iterator<Item = Option<String>> + Send>,
    order: Order,
}

impl<'a> PuzzleMaker<'a> {
    /// Puzzles whose `steps` is par over the whole list, and whose answer has only common words.
    /// No two have the same ends. Where fewer exist than are wanted, it fails with
    /// [`Error::TooFewPuzzles`].
    pub fn draw(&self, request: &PuzzleRequest, work: Work) -> Result<Puzzles<'a>, Error> {
        self.solver.check_lengths()?;
        request.check()?;
        let clues =
            ClueBook::new(self.solver.list, request.run.clues, request.run.clue_file.as_ref())?;
        let conditions = self.conditions(request, clues.as_ref())?;
        let (grades, turns) = request.turns();
        let mut notes = self.list_notes();
        if let Some(note) = grades.iter().flatten().find_map(|&grade| conditions.rules_out(grade)) {
            return Err(Error::too_few(0, vec![note]));
        }
        let pool = |&grade: &Option<Difficulty>| Pool::new(self, &conditions, grade);
        let mut pools: Vec<Pool> = grades.iter().map(pool).collect();
        let ends = (0..).zip(&pools[0].ends);
        let mut starts: Vec<u32> = ends.filter(|(_, end)| end.is_start).map(|(i, _)| i).collect();

        if let Some(ends) = &request.ends {
            starts = usable_starts(&starts, &mut pools, work)?;
            let usable: HashSet<&Word> =
                starts.iter().map(|&start| &pools[0].ends[start as usize].word).collect();
            let is_usable = |word: &Word| {
                usable.contains(&*self.solver.list.spelling(word))
                    || request.run.fixed_ends().any(|fixed| fixed == word)
            };
            notes.extend(self.unusable_notes(request, ends.iter().filter(|word| !is_usable(word))));
        }
        if let Some(clues) = &clues {
            let named = starts.iter().map(|&start| &pools[0].ends[start as usize].word);
            let named = named.filter(|_| conditions.starts.is_some());
            let partner = conditions.partner.map(|id| self.solver.list.word(id));
            notes.extend(unclued_note(
                named.chain(&partner).filter(|word| clues.get(word).is_none()),
            ));
        }
        let default_number = if request.ends.is_some() { starts.len().max(1) } else { turns.len() };
        let wanted = request.run.number.unwrap_or(default_number);
        let exist = count_run(&mut pools, &turns, &starts, wanted, work)?;
        if exist < wanted {
            let mut too_few = request.too_few(&self.solver, exist, wanted);
            if let (0, Some(from), Some(to)) = (exist, &request.run.from, &request.run.to)
                && let Some(why) = self.why_no_puzzle(&[from.clone(), to.clone()], request)
            {
                too_few =
                    if why.remedies.is_empty() { why.remedies(too_few.remedies) } else { why };
            }
            if exist == 0 || (request.run.number.is_some() && !request.run.or_fewer) {
                return Err(Error::too_few(exist, [vec![too_few], notes].concat()));
            }
            notes.extend(request.run.number.map(|_| too_few));
        }

        let named = conditions.starts.as_ref().map(|_| &starts[..]);
        let sampler = |pool| Sampler::new(pool, conditions.key, named);
        // Named ends and grades must take turns, which a plan with gaps would upset.
        let has_turns = request.ends.is_some() || grades.len() > 1;
        let plan = (!self.solver.avoided.is_empty() && !has_turns).then(|| {
            Plan::new(sampler(Pool::new(&Self::new(&self.for_par), &conditions, grades[0])))
        });
        let generator = Generator {
            samplers: pools.into_iter().map(sampler).collect(),
            turns,
            plan,
            clues,
            drawn: 0,
            number: exist,
            dates: Box::new(request.dates(exist)?),
            order: conditions.order,
        };
        Ok(Puzzles::new(generator, notes))
    }

    fn unusable_notes<'w>(
        &self,
        request: &PuzzleRequest,
        words: impl Iterator<Item = &'w Word>,
    ) -> impl Iterator<Item = Note> {
        let list = self.solver.list;
        let (known, unknown): (Vec<&Word>, Vec<&Word>) =
            words.partition(|word| list.contains(word));
        let loosen = [
            (list.traits.has_top, Remedy::new(Action::Raise, Setting::Top)),
            (list.traits.age.is_some(), Remedy::for_older(list.traits.age)),
            (request.both_ends, Remedy::dropping(Setting::BothEnds)),
            (true, Remedy::new(Action::Widen, Setting::Steps)),
            (!self.solver.common, Remedy::using(Setting::Common)),
            (
                self.solver.moves == Default::default(),
                Remedy::setting_to(Setting::Moves, "change,resize"),
            ),
        ];
        let loosen = request.without_curation().chain(Remedy::those_that_apply(loosen));
        let unknown = listed(unknown).map(|words| {
            Note::new(format!("not in the word list, so left out ({words})"))
                .remedy(Remedy::using(Setting::Add).detail("to put them in"))
        });
        let known = listed(known).map(|words| {
            Note::new(format!("no puzzle under these conditions, so left out ({words})"))
                .remedies(loosen)
        });
        unknown.into_iter().chain(known)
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

/// How long a run can be, up to `wanted`, where the pools take their `turns`.
fn count_run(
    pools: &mut [Pool],
    turns: &[usize],
    starts: &[u32],
    mut wanted: usize,
    work: Work,
) -> Result<usize, Error> {
    for (which, pool) in pools.iter_mut().enumerate() {
        let places: Vec<usize> = (0..turns.len()).filter(|&at| turns[at] == which).collect();
        let in_last_round = places.partition_point(|&at| at < wanted % turns.len());
        let (needed, mut exist) = (wanted / turns.len() * places.len() + in_last_round, 0);
        for (done, &start) in starts.iter().enumerate() {
            if exist == needed {
                break;
            }
            work.report(done, starts.len())?;
            exist += pool.count(start, true, needed - exist)?;
        }
        if exist < needed {
            // The run ends at the first turn for which this pool has nothing.
            wanted = exist / places.len() * turns.len() + places[exist % places.len()];
        }
    }
    Ok(wanted)
}

impl Iterator for Generator<'_> {
    type Item = Puzzle;

    fn next(&mut self) -> Option<Puzzle> {
        let date = self.dates.next()?;
        let turn = self.turns[self.drawn % self.turns.len()];
        let pair = match &mut self.plan {
            Some(plan) => plan.next(self.drawn, &mut self.samplers[turn]),
            None => self.samplers[turn].draw(self.drawn, |_| true),
        };
        let pair @ [start, partner] = pair.expect("the puzzles were counted first");
        self.drawn += 1;
        let others = self.samplers.iter_mut().enumerate().filter(|&(other, _)| other != turn);
        others.for_each(|(_, sampler)| sampler.count_uses(pair));

        let pool = &self.samplers[turn].pool;
        let link = pool.link(pair);
        let is_reversed = match self.order {
            Order::Any => link.is_some_and(|link| link.ends != pool.ids(pair)),
            order => order == Order::PartnerFirst,
        };
        let mut puzzle = pool.puzzle(if is_reversed { [partner, start] } else { pair });
        (puzzle.date, puzzle.caption) = (date, link.map(|link| link.caption.into()));
        if let Some(clues) = &self.clues {
            puzzle.clues = clues.for_ladder(&puzzle.ladder);
        }
        Some(puzzle)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.number - self.drawn, Some(self.number - self.drawn))
    }
}

impl ExactSizeIterator for Generator<'_> {}
