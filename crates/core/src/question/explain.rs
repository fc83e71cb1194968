//! Why a question has no answer, and what to try.

use super::Question;
use crate::{Ladder, Reason, Remedy, Rung, Solver, Word, wording::counted};

/// How many near spellings are tried, and how many are offered.
const SPELLINGS_TRIED: usize = 12;
const SPELLINGS_OFFERED: usize = 3;

/// Why there is no ladder, for a person.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Explanation {
    /// A sentence or two. It gives away no word of an answer.
    pub cause: String,
    /// Listed words that the user may have meant, the likeliest first.
    pub near: Vec<Word>,
    /// Changes of setting, the likeliest first. Each was tried, and gives a ladder.
    pub remedies: Vec<Remedy>,
    /// For a row of rungs: the ladder that fits without the likely mistake.
    pub instead: Option<Ladder>,
}

impl Solver<'_> {
    /// Words the `reason` that this question got. It tries every remedy, which takes some searches:
    /// for the cause alone there is [`Self::why_not`]. A list that was read from a file can show
    /// that `resize` helps only if it has the [`Question::lengths_to_explain`].
    pub fn explain(&self, question: &Question, reason: Reason) -> Explanation {
        // A start need not be listed, so it is the last suspect.
        let mut named: Vec<&Word> = question.named().collect();
        named.rotate_left(usize::from(question.from.word().is_some()));
        let unlisted = named.into_iter().find(|word| self.list.lacks(word));
        let near = unlisted.map(|word| self.meant_for(word, question)).unwrap_or_default();

        let is_start = |word| question.from.word() == Some(word) && !question.any_order;
        let (mut cause, instead) = match (question.ends(), unlisted) {
            (Some(ends), _) => (self.why_no_route(ends, question, reason), None),
            (None, Some(word)) if !is_start(word) => (String::new(), None),
            (None, _) => self.misfit(question),
        };
        if let Some(word) = unlisted {
            let doubt = format!("“{}” is not in the word list.", self.list.spelling(word));
            let parts = if near.is_empty() { [&cause, &doubt] } else { [&doubt, &cause] };
            if !cause.contains(&doubt) {
                cause = parts.map(String::as_str).join(" ").trim().into();
            }
        }
        let remedies = self.remedies(question, reason, unlisted, instead.is_some());
        Explanation { cause, near, remedies, instead }
    }

    fn why_no_route(&self, [from, to]: [&Word; 2], question: &Question, reason: Reason) -> String {
        let asked = counted(question.route.steps.unwrap_or_default(), "step");
        match (reason, &question.route.via) {
            (Reason::NoWayVia, Some(via)) => match self.solve(from, via) {
                Err(reason) => self.why_not(from, via, reason),
                Ok(_) => format!("Every way through “{via}” would take some word twice."),
            },
            (Reason::NoSuchLength, Some(_)) => {
                format!("None that passes through the word has exactly {asked}.")
            }
            (Reason::NoSuchLength, None) if let Ok(ladder) = self.solve(from, to) => {
                format!("None has exactly {asked}; the shortest has {}.", ladder.len() - 1)
            }
            _ => self.why_not(from, to, reason),
        }
    }

    /// What may have been meant for an unlisted word. Where some give a ladder, it is only those.
    fn meant_for(&self, word: &Word, question: &Question) -> Vec<Word> {
        let lengths = question.all_rungs().filter(|rung| rung.word() != Some(word));
        let length = lengths.filter_map(Rung::length).next().unwrap_or(word.length());
        let near = self.list.near_spellings(word, length);
        let helps = |meant: &&Word| {
            let mut question = question.clone();
            let Question { from, to, rungs, route, .. } = &mut question;
            let rungs = rungs.iter_mut().chain([from, to]);
            let named =
                rungs.filter_map(|it| if let Rung::Word(it) = it { Some(it) } else { None });
            for named in named.chain(&mut route.via).filter(|named| *named == word) {
                named.clone_from(meant);
            }
            // A search for an exact length can take long.
            question.route.steps = None;
            self.try_answer(&question).is_some()
        };
        let helpful = near.iter().take(SPELLINGS_TRIED).filter(helps).take(SPELLINGS_OFFERED);
        match helpful.cloned().collect::<Vec<_>>() {
            none if none.is_empty() => near.into_iter().take(SPELLINGS_OFFERED).collect(),
            helpful => helpful,
        }
    }
}
