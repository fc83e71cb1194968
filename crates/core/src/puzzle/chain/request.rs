//! What chains are wanted.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::lessons::Lessons;
use crate::{
    ALL_LENGTHS, Age, Error, Lengths, Moves, Note, Remedy, RunSettings, Setting, Solver, Word,
    WordList,
    puzzle::draw::request::{DEFAULT_LENGTH, usual_length},
    settings,
    wording::{counted, grouped},
};

const DEFAULT_STEPS: usize = 9;
pub(super) const MAX_STEPS: usize = 100;
const MAX_CHAINS: usize = 10_000;

/// A class that knows only some letters reads short words.
const BEGINNERS_LENGTHS: Lengths = 3..=4;

/// The conditions on a run of chains. The default asks for one of nine steps and four letters.
///
/// It deserializes from the names of its settings: see [`crate::settings`].
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ChainRequest {
    /// What it shares with a request for puzzles, such as the number, up to 10,000, and the seed.
    #[serde(flatten)]
    pub run: RunSettings,
    /// Exactly so many steps, up to 100. The default is 9.
    #[serde(deserialize_with = "settings::positive")]
    pub steps: Option<usize>,
    /// Every word has one of these shapes, such as `cvc`, in spelling and in sound.
    #[serde(deserialize_with = "settings::several")]
    pub pattern: Vec<String>,
    /// Every word has only these letters. Spaces and commas between them are ignored.
    #[serde(deserialize_with = "settings::some_joined")]
    pub letters: Option<String>,
    /// Every word is made of these spellings, each with the sound that is taught first: `s,a,t,sh`.
    /// An example names another sound: `oo=book`.
    #[serde(deserialize_with = "settings::some_joined")]
    pub taught: Option<String>,
    /// At least half of each chain's words have one of these spellings. They count as taught.
    #[serde(deserialize_with = "settings::some_joined")]
    pub focus: Option<String>,
    /// Each lesson gets `number` chains, which focus on the spellings that it adds.
    #[serde(serialize_with = "settings::unwritten")]
    pub lessons: Option<Lessons>,
    /// Only these lessons, counted from 1.
    #[serde(deserialize_with = "settings::range")]
    pub lesson: Option<RangeInclusive<usize>>,
    /// These words are rungs, as many as can be.
    pub through: Option<Vec<Word>>,
}

impl ChainRequest {
    /// The moves to take where the user names none: `sound` for a class that is taught spellings.
    pub fn default_moves(&self) -> Moves {
        if self.teaches() { Moves::SOUND } else { Moves::CHANGE }
    }

    pub(super) fn teaches(&self) -> bool {
        self.teaching_setting().is_some()
    }

    pub(super) fn teaching_setting(&self) -> Option<Setting> {
        let given = [
            (self.lessons.is_some(), Setting::Lessons),
            (self.taught.is_some(), Setting::Taught),
            (self.focus.is_some(), Setting::Focus),
        ];
        given.into_iter().find_map(|(is_given, setting)| is_given.then_some(setting))
    }

    /// A class that is taught spellings is young, so a built-in list keeps to children's words.
    pub(super) fn implied_age(&self, list: &WordList) -> Option<Age> {
        let is_open = list.traits.age.is_none() && !list.traits.is_own;
        Age::ALL.get(1).copied().filter(|_| is_open && self.teaches())
    }

    /// The lengths of a built-in list that this request needs.
    pub fn builtin_lengths(&self, moves: Moves) -> Lengths {
        let of_named = self.named().next().map(|_| Word::span(self.named()));
        moves.reach(of_named.unwrap_or_else(|| self.end_lengths(DEFAULT_LENGTH)))
    }

    pub(super) fn lengths_in(&self, solver: &Solver) -> Lengths {
        self.end_lengths(usual_length(solver.list))
    }

    fn end_lengths(&self, usual: usize) -> Lengths {
        self.run.length.clone().unwrap_or(match self.letters {
            _ if self.is_of_any_length() => ALL_LENGTHS,
            Some(_) => BEGINNERS_LENGTHS,
            None => usual..=usual,
        })
    }

    fn is_of_any_length(&self) -> bool {
        self.named().next().is_some()
            || self.run.linked
            || !self.pattern.is_empty()
            || self.teaches()
    }

    pub(super) fn named(&self) -> impl Iterator<Item = &Word> {
        self.run.fixed_ends().chain(self.through.iter().flatten())
    }

    pub(super) fn exact_steps(&self) -> usize {
        self.steps.unwrap_or(DEFAULT_STEPS)
    }

    /// Refuses what no list could give.
    pub(super) fn check(&self) -> Result<(), Error> {
        let cause = if !(1..=MAX_STEPS).contains(&self.exact_steps()) {
            format!("a chain has from 1 to {MAX_STEPS} steps")
        } else if self.run.number.is_some_and(|number| number > MAX_CHAINS) {
            format!("a run has {} chains at most", grouped(MAX_CHAINS))
        } else if self.through.as_ref().is_some_and(Vec::is_empty) {
            "the list of words to pass through is empty".into()
        } else {
            return self.check_lessons().map_err(Error::from);
        };
        Err(Error::refused(cause))
    }

    fn check_lessons(&self) -> Result<(), Note> {
        let Some(Lessons(lessons)) = &self.lessons else {
            let note = || {
                Note::new("there is no table to take those lessons from")
                    .remedy(Remedy::setting_to(Setting::Lessons, "letters-and-sounds"))
            };
            return self.lesson.as_ref().map_or(Ok(()), |_| Err(note()));
        };
        let others = Remedy::those_that_apply([
            (self.focus.is_some(), Remedy::dropping(Setting::Focus)),
            (self.through.is_some(), Remedy::dropping(Setting::Through)),
            (self.run.linked, Remedy::dropping(Setting::Linked)),
            (self.run.from.is_some(), Remedy::dropping(Setting::From)),
            (self.run.to.is_some(), Remedy::dropping(Setting::To)),
        ]);
        match others.collect::<Vec<_>>() {
            _ if lessons.is_empty() => Err(Note::new("the table has no lessons")),
            _ if self.lesson.as_ref().is_some_and(|wanted| *wanted.end() > lessons.len()) => {
                let cause = format!("the table has only {}", counted(lessons.len(), "lesson"));
                Err(Note::new(cause)
                    .remedy(Remedy::setting_to(Setting::Lesson, format!("1-{}", lessons.len()))))
            }
            others if others.is_empty() => Ok(()),
            others => {
                Err(Note::new("each lesson chooses its own words, by the spellings that it adds")
                    .remedies(others))
            }
        }
    }
}
