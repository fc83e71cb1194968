//! Makes the chains of a term, a lesson at a time.
//!
//! A lesson depends only on the seed, its number and what has been taught, so it comes out the
//! same when it is made by itself.

use super::{
    focus::Focus,
    plan::Plan,
    run::{Course, Run},
};
use crate::{Error, Note, Work, graph::Node, puzzle::random::mix, wording::counted};

/// A lesson gets fewer chains sooner than chains of fewer steps than this.
const FEWEST_STEPS: usize = 3;

/// See [`super::beam::Beam::patience`]. A lesson has many tries, and a shorter chain will do.
const PATIENCE: usize = 4_000;

/// How often a lesson is tried at one number of steps.
const DRAWS: u64 = 3;

pub(super) type Chains = Vec<Vec<Node>>;
type Term<'a> = Vec<(&'a str, Chains)>;

impl Plan<'_> {
    /// The name of each lesson that was asked for with its chains, and a note for each that is short.
    pub fn term(&self, work: Work) -> Result<(Term<'_>, Vec<Note>), Error> {
        let Self { rungs, request, syllabus, .. } = self;
        let (number, steps) = (request.run.number.unwrap_or(1), self.course.steps);
        let (mut taught, mut term, mut notes) = (syllabus.known.clone(), Vec::new(), Vec::new());
        let (mut is_spelt, mut has_shape) =
            (vec![false; self.avoided.len()], vec![true; self.avoided.len()]);
        for (at, (name, new, focus)) in (1..).zip(&syllabus.lessons) {
            work.report(at, syllabus.lessons.len())?;
            taught.add(new);
            for word in rungs.nodes() {
                let (rung, word) = (&rungs[word], word as usize);
                let Some(its) = &rung.sounds else { continue };
                if !is_spelt[word] && (at == 1 || new.found_in(its) != 0) {
                    is_spelt[word] = taught.spell(&rung.word, its);
                }
                if at == 1 || new.has_shapes() {
                    has_shape[word] = taught.allow_shape(its);
                }
            }
            if request.lesson.as_ref().is_some_and(|wanted| !wanted.contains(&at)) {
                continue;
            }
            let is_unread = |word: usize| self.avoided[word] || !is_spelt[word] || !has_shape[word];
            let unread: Vec<bool> = (0..self.avoided.len()).map(is_unread).collect();
            let course = Course {
                key: mix(self.course.key, at as u64),
                starts: rungs
                    .nodes()
                    .filter(|&word| !unread[word as usize] && self.course.may_end[word as usize])
                    .collect(),
                focus: (!focus.is_empty()).then(|| Focus::new(focus, rungs, &unread)),
                ..self.course.clone()
            };
            let chains = self.lesson(course, &unread, number);
            let got = chains.first().map(|chain| (chains.len(), chain.len() - 1));
            let outcome = match got {
                None => Some("no chain".into()),
                Some(got) if got == (number, steps) => None,
                Some((chains, steps)) => {
                    Some(format!("{} of {}", counted(chains, "chain"), counted(steps, "step")))
                }
            };
            let words = chains.iter().flatten().filter_map(|&word| rungs[word].sounds.as_ref());
            let missing = focus.missing_from(words).join(" or ");
            let missing = (got.is_some() && !missing.is_empty()).then_some(missing);
            let outcome = outcome.map(|outcome| format!("has few words, and so gets {outcome}"));
            let outcome = match (outcome, missing) {
                (Some(outcome), Some(missing)) => Some(format!("{outcome}, with no {missing}")),
                (None, Some(missing)) => Some(format!("gets no chain with {missing}")),
                (outcome, None) => outcome,
            };
            notes.extend(outcome.map(|it| Note::new(format!("lesson {at}, “{name}”, {it}"))));
            term.push((name.as_str(), chains));
        }
        Ok((term, notes))
    }

    /// As many chains as there are words for, up to `number`, and then as long as they can be.
    fn lesson(&self, mut course: Course, closed: &[bool], number: usize) -> Chains {
        let is_linked = |&word: &Node| {
            !closed[word as usize]
                && self.rungs.steps(word).iter().any(|step| !closed[step.to as usize])
        };
        let words: Vec<Node> = self.rungs.nodes().filter(is_linked).collect();
        let has_focus = |&&word: &&Node| course.focus.as_ref().is_none_or(|focus| focus.has(word));
        let (focused, longest) = (words.iter().filter(has_focus).count(), course.steps);
        let room =
            |steps: usize| (words.len() / (steps + 1)).min(focused / (steps + 1).div_ceil(2));
        let key = course.key;
        let mut attempt = |steps: usize, number: usize, attempt: u64| {
            (course.steps, course.key) = (steps, mix(key, attempt));
            let mut run = Run::new(&self.rungs, &course, closed.to_vec(), PATIENCE);
            let next = || {
                let chain = run.find(None)?.words;
                run.take(&chain);
                run.close(&chain);
                Some(chain)
            };
            std::iter::from_fn(next).take(number).collect::<Chains>()
        };
        // Each chain is chosen with no thought of the next, so another draw may leave more room.
        let mut make = |steps: usize, number: usize| {
            let (number, mut best) = (number.min(room(steps)), Chains::new());
            for draw in 0..DRAWS {
                if best.len() < number {
                    best = std::cmp::max_by_key(attempt(steps, number, draw), best, Vec::len);
                }
            }
            best
        };
        let shorter = |&steps: &usize| Some(steps - (steps / 8).max(1)).filter(|&steps| steps > 0);
        let tries: Vec<usize> = std::iter::successors(Some(longest), shorter).collect();
        let whole = make(longest, number);
        if whole.len() == number {
            return whole;
        }
        let possible = make(FEWEST_STEPS.min(longest), number).len().max(1);
        let tries = tries.into_iter().filter(|&steps| room(steps) >= possible);
        let mut found = tries.map(|steps| make(steps, possible));
        found.find(|chains| chains.len() == possible).unwrap_or_default()
    }
}
