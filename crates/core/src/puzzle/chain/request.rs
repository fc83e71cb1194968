//! What chains are wanted.

use serde::{Deserialize, Serialize};

use crate::{
    ALL_LENGTHS, Action, Error, Lengths, Move, Moves, Note, Remedy, RunSettings, Setting, Solver,
    Word,
    puzzle::draw::request::{DEFAULT_LENGTH, usual_length},
    settings,
    wording::{counted, grouped},
};

const DEFAULT_STEPS: usize = 9;
const MAX_STEPS: usize = 100;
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
    /// These words are rungs, as many as can be.
    pub through: Option<Vec<Word>>,
}

impl ChainRequest {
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
        self.named().next().is_some() || self.run.linked || !self.pattern.is_empty()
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
            return Ok(());
        };
        Err(Error::refused(cause))
    }

    /// The changes that would let a chain use more words, or take more kinds of step.
    pub(super) fn more_words(&self, solver: &Solver) -> impl Iterator<Item = Remedy> + use<> {
        let traits = &solver.list.traits;
        let with = |setting, detail| Remedy::using(setting).detail(detail);
        let resize = Remedy::setting_to(Setting::Moves, Moves::CHANGE_OR_RESIZE);
        let remedies = [
            (self.letters.is_some(), with(Setting::Letters, "with more letters")),
            (!self.pattern.is_empty(), with(Setting::Pattern, "with more shapes")),
            (!solver.moves.allows(Move::Resize), resize),
            (traits.age.is_some(), Remedy::for_older(traits.age)),
            (traits.top.is_some(), Remedy::new(Action::Raise, Setting::Top)),
            (self.run.clues, Remedy::dropping(Setting::Clues)),
            (self.run.clue_file.is_some(), with(Setting::ClueFile, "with more clues")),
            (!solver.avoided.is_empty(), Remedy::dropping(Setting::Avoid)),
        ];
        Remedy::those_that_apply(remedies)
    }

    /// The changes that would let a chain have other ends.
    pub(super) fn other_ends(&self) -> impl Iterator<Item = Remedy> + use<> {
        let has_lengths = self.run.length.is_some() || !self.is_of_any_length();
        Remedy::those_that_apply([
            (self.run.linked, Remedy::dropping(Setting::Linked)),
            (self.run.from.is_some(), Remedy::dropping(Setting::From)),
            (self.run.to.is_some(), Remedy::dropping(Setting::To)),
            (has_lengths, Remedy::new(Action::Widen, Setting::Length)),
        ])
    }

    pub(super) fn other_steps(&self) -> Remedy {
        let can_be_too_few = self.run.linked || self.run.from.is_some() || self.run.to.is_some();
        let detail = if can_be_too_few { "with another number" } else { "with fewer" };
        Remedy::using(Setting::Steps).detail(detail)
    }

    /// The search is not exhaustive, so this says what was found, and not what exists.
    pub(super) fn too_few(&self, solver: &Solver, found: usize, wanted: usize) -> Note {
        let (steps, wanted) = (counted(self.exact_steps(), "step"), grouped(wanted));
        let cause = match found {
            0 => format!("found no chain of {steps} under these conditions"),
            _ => format!("found only {} of {steps}, not {wanted}", counted(found, "chain")),
        };
        Note::new(cause)
            .remedies((found > 0).then(|| Remedy::setting_to(Setting::Number, found)))
            .remedy(self.other_steps())
            .remedies(self.more_words(solver))
            .remedies(self.other_ends())
    }
}
