//! Works a request out for one list, and makes its run of chains.

use std::collections::BTreeMap;

use hashbrown::HashSet;

use super::{
    ChainRequest,
    filter::{Obstacle, WordFilter},
    run::{Course, LinkedEnds, Run},
    rungs::{FAR, Rungs},
    through::Through,
};
use crate::{
    Action, Error, Note, Remedy, Setting, Solver, Word, Work,
    graph::Node,
    puzzle::{clues::ClueBook, random::mix},
    wording::counted,
};

/// A request, worked out for one list.
pub(super) struct Lesson<'a> {
    pub solver: &'a Solver<'a>,
    pub request: &'a ChainRequest,
    pub rungs: Rungs,
    pub course: Course,
    pub avoided: HashSet<Node>,
    /// The words to pass through that can be rungs, and the others.
    pub through: Vec<Node>,
    pub unusable: BTreeMap<Obstacle, Vec<&'a Word>>,
}

impl<'a> Lesson<'a> {
    pub fn new(
        solver: &'a Solver<'a>,
        request: &'a ChainRequest,
        clues: Option<&ClueBook>,
    ) -> Result<Self, Error> {
        let filter = WordFilter::new(solver, request, clues)?;
        let (mut named, mut unusable) = (HashSet::new(), BTreeMap::<_, Vec<_>>::new());
        for word in request.run.fixed_ends() {
            named.insert(filter.admit(word, true).map_err(|obstacle| {
                Note::new(format!("“{word}” is {}", obstacle.describe())).remedy(obstacle.remedy())
            })?);
        }
        for word in request.through.iter().flatten() {
            match filter.admit(word, false) {
                Ok(id) => _ = named.insert(id),
                Err(obstacle) => unusable.entry(obstacle).or_default().push(word),
            }
        }
        let rungs = Rungs::new(solver, |id| filter.offers(id) || named.contains(&id))?;
        let avoided = solver.avoided.iter().filter_map(|&id| rungs.find(&solver.list.word(id)));
        let avoided: HashSet<Node> = avoided.collect();

        let (key, steps) = (mix(0, request.run.seed), request.exact_steps());
        let through = request.through.iter().flatten().filter_map(|word| rungs.find(word));
        let mut through: Vec<Node> = through.filter(|word| !avoided.contains(word)).collect();
        through.sort_by_key(|&word| (mix(key, rungs[word].lot), word));
        through.dedup();

        let [from, to] = [&request.run.from, &request.run.to].map(|end| rungs.find(end.as_ref()?));
        let may_end = |word: Node| filter.lengths.contains(&rungs[word].word.length());
        let may_end: Vec<bool> = rungs.nodes().map(may_end).collect();
        let may_start = |word: &Node| may_end[*word as usize] && rungs[*word].island > steps;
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
        };
        let lesson = Self { solver, request, rungs, course, avoided, through, unusable };
        from.zip(to).map_or(Ok(()), |ends| lesson.check_ends(ends))?;
        Ok(lesson)
    }

    /// Refuses two fixed ends that are plainly too far apart.
    fn check_ends(&self, (from, to): (Node, Node)) -> Result<(), Error> {
        let is_open = |word| !self.avoided.contains(&word);
        let apart = self.rungs.distances(to, usize::MAX, is_open)[from as usize];
        let [from, to] = [from, to].map(|end| &self.rungs[end].word);
        let note = match apart {
            0 => Note::new(format!("a chain has no word twice, so “{from}” cannot be both ends"))
                .remedy(Remedy::dropping(Setting::To)),
            FAR => Note::new(format!("no chain of the words allowed joins “{from}” to “{to}”"))
                .remedies(self.request.more_words(self.solver))
                .remedy(Remedy::dropping(Setting::To)),
            _ if usize::from(apart) > self.course.steps => {
                Note::new(format!("“{from}” is at least {} from “{to}”", counted(apart, "step")))
                    .remedy(Remedy::new(Action::Raise, Setting::Steps))
                    .remedies(self.request.more_words(self.solver))
            }
            _ => return Ok(()),
        };
        Err(Error::too_few(0, vec![note]))
    }

    /// The chains, and the words to pass through for which none was found.
    pub fn chains(&self, work: Work) -> Result<(Vec<Vec<Node>>, HashSet<Node>), Error> {
        let Self { request, rungs, course, avoided, .. } = self;
        let (mut run, mut chains) = (Run::new(rungs, course, avoided), Vec::new());
        let mut through = request.through.as_ref().map(|_| Through::new(self.through.clone()));
        // Avoiding a word replaces only the chains that had it.
        let nothing = HashSet::new();
        let mut plan =
            (!avoided.is_empty() && through.is_none()).then(|| Run::new(rungs, course, &nothing));
        let wanted = request.run.number.or(through.is_none().then_some(1));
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
