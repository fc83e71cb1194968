//! Works a request out for one list, and makes its run of chains.

use std::collections::BTreeMap;

use hashbrown::HashSet;

use super::{
    ChainRequest,
    filter::{Obstacle, WordFilter},
    focus::Focus,
    request::MAX_STEPS,
    run::{Course, LinkedEnds, Run},
    rungs::{FAR, Rungs},
    syllabus::Syllabus,
    through::Through,
};
use crate::{
    Error, Note, Setting, Solver, Word, Work,
    graph::Node,
    puzzle::{clues::ClueBook, random::mix},
    wording::counted,
};

/// See [`super::beam::Beam::patience`]. A remedy that takes long to work is not worth offering.
const TRIAL_PATIENCE: usize = 60_000;

/// A remedy is tried on so many chains at most.
pub(super) const MAX_TRIED: usize = 100;

/// A request, worked out for one list.
pub(super) struct Plan<'a> {
    pub request: &'a ChainRequest,
    pub rungs: Rungs,
    pub course: Course,
    pub syllabus: Syllabus,
    /// For each word, whether the user keeps it out.
    pub avoided: Vec<bool>,
    /// The words to pass through that can be rungs, and the others.
    pub through: Vec<Node>,
    pub unusable: BTreeMap<Obstacle, Vec<&'a Word>>,
}

impl<'a> Plan<'a> {
    pub fn new(
        solver: &Solver,
        request: &'a ChainRequest,
        clues: Option<&ClueBook>,
    ) -> Result<Self, Error> {
        let syllabus = Syllabus::new(request, &solver.list.lexicon().cloned().unwrap_or_default())?;
        let filter = WordFilter::new(solver, request, &syllabus, clues)?;
        let (mut named, mut unusable) = (HashSet::new(), BTreeMap::<_, Vec<_>>::new());
        for word in request.run.fixed_ends() {
            named.insert(filter.admit(word, true).map_err(|obstacle| {
                match obstacle {
                    Obstacle::Unlisted => solver.unlisted_end(word),
                    _ => Note::new(format!("“{word}” is {}", obstacle.describe()))
                        .remedies(obstacle.remedy()),
                }
            })?);
        }
        for word in request.through.iter().flatten() {
            match filter.admit(word, false) {
                Ok(id) => _ = named.insert(id),
                Err(obstacle) => unusable.entry(obstacle).or_default().push(word),
            }
        }
        let rungs = Rungs::new(solver, request.teaches(), |id| {
            filter.offers(id) || (!named.is_empty() && named.contains(&id))
        })?;
        let mut avoided = vec![false; rungs.nodes().len()];
        for word in solver.avoided.iter().filter_map(|&id| rungs.find(&solver.list.word(id))) {
            avoided[word as usize] = true;
        }

        let (key, steps) = (mix(0, request.run.seed), request.exact_steps());
        let through = request.through.iter().flatten().filter_map(|word| rungs.find(word));
        let mut through: Vec<Node> = through.filter(|&word| !avoided[word as usize]).collect();
        through.sort_by_key(|&word| (mix(key, rungs[word].lot), word));
        through.dedup();

        let [from, to] = [&request.run.from, &request.run.to].map(|end| rungs.find(end.as_ref()?));
        let may_end = |word: Node| filter.lengths.contains(&rungs[word].word.length());
        let may_end: Vec<bool> = rungs.nodes().map(may_end).collect();
        let may_start = |word: &Node| may_end[*word as usize] && rungs[*word].island > 1;
        let starts = rungs.nodes().filter(|&word| from.is_none_or(|from| from == word));
        let links = request.run.linked.then(|| links(solver, &rungs, [from, to])).transpose()?;
        let course = Course {
            key,
            steps,
            starts: starts.filter(may_start).collect(),
            to,
            links: links.map(|mut links| {
                links.retain(|link| link.ends.iter().all(may_start));
                links
            }),
            may_end,
            has_fixed_ends: from.is_some() && to.is_some(),
            focus: (!syllabus.focus.is_empty())
                .then(|| Focus::new(&syllabus.focus, &rungs, &avoided)),
            is_lesson: request.teaches(),
        };
        Ok(Self { request, rungs, course, syllabus, avoided, through, unusable })
    }

    /// The least steps between the ends, where the user fixed both. It is `FAR` if nothing joins them.
    fn ends_apart(&self) -> Option<u8> {
        let from = self.rungs.find(self.request.run.from.as_ref()?)?;
        let is_open = |word| !self.avoided[word as usize];
        Some(self.rungs.distances([self.course.to?], usize::MAX, is_open)[from as usize])
    }

    /// Why no search is needed to know that the fixed ends have no chain.
    pub fn fault_of_ends(&self) -> Option<String> {
        let (from, to) = self.request.run.from.as_ref().zip(self.request.run.to.as_ref())?;
        Some(match self.ends_apart()? {
            0 => format!("a chain has no word twice, so “{from}” cannot be both ends"),
            FAR => format!("no chain of the words allowed joins “{from}” to “{to}”"),
            apart if usize::from(apart) > self.course.steps => {
                format!("“{from}” is at least {} from “{to}”", counted(apart, "step"))
            }
            _ => return None,
        })
    }

    /// Other numbers of steps that are worth a try, the nearest first.
    pub fn other_steps(&self) -> impl Iterator<Item = usize> + use<> {
        let (steps, apart) = (self.course.steps, self.ends_apart().map_or(1, usize::from));
        let shorter = |&steps: &usize| Some(steps - (steps / 3).max(1)).filter(|&steps| steps > 0);
        let fewer = std::iter::successors(shorter(&steps), shorter);
        let has_ends = self.course.has_fixed_ends || self.course.links.is_some();
        let more = (apart.max(steps + 1)..=MAX_STEPS).take(if has_ends { 3 } else { 0 });
        fewer.filter(move |&steps| steps >= apart.max(1)).chain(more)
    }

    /// The same course with so many steps, and without what is too small an island for them.
    fn course_of(&self, steps: usize) -> Course {
        let (mut course, has_room) = (Course { steps, ..self.course.clone() }, |&word: &Node| {
            self.rungs[word].island > steps
        });
        course.starts.retain(has_room);
        course
            .links
            .iter_mut()
            .for_each(|links| links.retain(|link| link.ends.iter().all(has_room)));
        course
    }

    /// Whether a quick search finds all the chains that are wanted, with so many steps.
    pub fn succeeds(&self, steps: usize, work: Work) -> bool {
        let wanted = self.request.run.number.unwrap_or(1).min(MAX_TRIED);
        let found = self.chains(&self.through, steps, Some(wanted), TRIAL_PATIENCE, work.part());
        found.is_ok_and(|(chains, _)| chains.len() == wanted)
    }

    /// Whether a quick search finds a chain of so many steps through the word.
    pub fn can_pass(&self, word: &Word, steps: usize) -> bool {
        let word = self.rungs.find(word).filter(|&word| self.rungs[word].island > steps);
        let search = |word| self.chains(&[word], steps, Some(1), 0, Work::default());
        word.is_some_and(|word| search(word).is_ok_and(|(chains, _)| !chains.is_empty()))
    }

    /// The chains, and the words to pass `through` for which none was found. With no `number`, there
    /// are as many as those words need.
    pub fn chains(
        &self,
        through: &[Node],
        steps: usize,
        number: Option<usize>,
        patience: usize,
        work: Work,
    ) -> Result<(Vec<Vec<Node>>, HashSet<Node>), Error> {
        let (course, mut chains) = (self.course_of(steps), Vec::new());
        let new_run = |closed| Run::new(&self.rungs, &course, closed, patience);
        let mut run = new_run(self.avoided.clone());
        let mut through =
            self.request.through.as_ref().map(|_| Through::new(through.to_vec(), number, &run));
        // Avoiding a word replaces only the chains that had it.
        let mut plan = (self.avoided.contains(&true) && through.is_none())
            .then(|| new_run(vec![false; self.avoided.len()]));
        let wanted = number.or(through.is_none().then_some(1));
        // Progress is by chains where their number is known, and else by the words placed.
        let placing = if wanted.is_some() { work.part() } else { work };
        while wanted.is_none_or(|wanted| chains.len() < wanted) {
            work.report(chains.len(), wanted.unwrap_or(0))?;
            let found = match &mut through {
                None => {
                    let planned = plan
                        .as_mut()
                        .and_then(|plan| plan.find(None).inspect(|chain| plan.take(&chain.words)));
                    planned.filter(|chain| run.admits(&chain.words)).or_else(|| run.find(None))
                }
                Some(through) => match through.next(&mut run, placing)? {
                    None if wanted.is_some() => {
                        through.start_round();
                        through.next(&mut run, placing)?
                    }
                    found => found,
                },
            };
            let Some(chain) = found else { break };
            run.take(&chain.words);
            chains.push(chain.words);
        }
        Ok((chains, through.map(|through| through.stranded).unwrap_or_default()))
    }

    pub fn caption(&self, chain: &[Node]) -> Option<String> {
        let ends = [chain[0], chain[chain.len() - 1]];
        Some(self.course.links.as_ref()?.iter().find(|link| link.ends == ends)?.caption.into())
    }
}

/// The linked pairs among the rungs that agree with the `fixed` ends.
fn links(
    solver: &Solver,
    rungs: &Rungs,
    fixed: [Option<Node>; 2],
) -> Result<Vec<LinkedEnds>, Error> {
    let lexicon = solver.list.lexicon().cloned().unwrap_or_default();
    let mut links = Vec::new();
    for (name, is_for_chains) in [("chain-links", true), ("links", false)] {
        let rows = lexicon.require(name, "linked ends", Setting::Linked)?.rows();
        links.extend(rows.filter_map(|(first, rest)| {
            let (second, caption) = rest.split_once('\t')?;
            let (first, second) = (rungs.find(first)?, rungs.find(second)?);
            let agrees = |ends: &[Node; 2]| (0..2).all(|i| fixed[i].is_none_or(|w| w == ends[i]));
            let ends = [[first, second], [second, first]].into_iter().find(agrees)?;
            Some(LinkedEnds { ends, caption, is_for_chains })
        }));
    }
    Ok(links)
}
