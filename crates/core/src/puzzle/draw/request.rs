//! What puzzles are wanted.

use std::{cmp::Reverse, ops::RangeInclusive};

use jiff::{Span, civil::Date};

use serde::{Deserialize, Serialize};

use super::calendar::{Grades, Pin};
use crate::puzzle::{Difficulty, Puzzle, RunSettings, Split, dates::parse_date};
use crate::{
    ALL_LENGTHS, Error, Lengths, Move, Moves, Note, Remedy, Setting, Solver, Word, WordList,
    settings,
};

pub(in crate::puzzle) const DEFAULT_LENGTH: usize = 4;

/// The default length, or where the list has no such words, the one that it has most of.
pub(in crate::puzzle) fn usual_length(list: &WordList) -> usize {
    let words = |length| list.ids_of_length(length).count();
    let fullest = || list.lengths().max_by_key(|&length| (words(length), Reverse(length)));
    (words(DEFAULT_LENGTH) == 0).then(fullest).flatten().unwrap_or(DEFAULT_LENGTH)
}

/// The conditions on a run of puzzles. The default asks for one of four letters.
///
/// It deserializes from the names of its settings: see [`crate::settings`].
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct PuzzleRequest {
    /// What it shares with a request for chains, such as the number and the seed.
    #[serde(flatten)]
    pub run: RunSettings,
    /// Par. The default is 4 to 6, or 3 to 8 where an end is named, or any where both are. For
    /// links and themes it is 3 or more.
    #[serde(deserialize_with = "settings::range")]
    pub steps: Option<RangeInclusive<usize>>,
    /// One end of each puzzle comes from these, each used once before any twice.
    pub ends: Option<Vec<Word>>,
    /// Both ends come from `ends`.
    pub both_ends: bool,
    /// Both ends come from this topic of the lexicon.
    pub theme: Option<String>,
    /// No drawn end is an inflected form or a function word.
    pub plain_ends: bool,
    /// Only puzzles with exactly one shortest ladder.
    pub unique: bool,
    /// The grade of each puzzle.
    pub difficulty: Grades,
    /// Only puzzles for training a model, or only those for testing it.
    pub split: Option<Split>,
    /// Earlier puzzles, whose pairs are left out in either direction.
    pub exclude: Vec<Puzzle>,
    /// The first puzzle's day, as YYYY-MM-DD; each next puzzle gets the next.
    pub start_date: Option<String>,
    /// Days that get a given pair or theme. The draw fills the others.
    #[serde(serialize_with = "settings::unwritten")]
    pub pin: Vec<Pin>,
}

impl PuzzleRequest {
    /// Sets how many puzzles are wanted.
    pub fn number(mut self, number: usize) -> Self {
        self.run.number = Some(number);
        self
    }

    /// Sets the seed.
    pub fn seed(mut self, seed: u64) -> Self {
        self.run.seed = seed;
        self
    }

    /// Sets the first puzzle's day, as YYYY-MM-DD.
    pub fn start_date(self, date: impl Into<String>) -> Self {
        Self { start_date: Some(date.into()), ..self }
    }

    /// Sets the grade of each puzzle in turn.
    pub fn grades(self, grades: impl IntoIterator<Item = Difficulty>) -> Self {
        Self { difficulty: Grades::InTurn(grades.into_iter().collect()), ..self }
    }

    /// The lengths of a built-in list that this request needs.
    pub fn builtin_lengths(&self, moves: Moves) -> Lengths {
        let of_named = self.named().next().map(|_| Word::span(self.named()));
        let default = if self.is_curated() { ALL_LENGTHS } else { DEFAULT_LENGTH..=DEFAULT_LENGTH };
        match self.pin.is_empty() {
            true => moves.reach(of_named.or(self.run.length.clone()).unwrap_or(default)),
            false => ALL_LENGTHS,
        }
    }

    /// Whether each puzzle of the run has the fields of the first, so that a table of them need not
    /// wait for the last.
    pub fn rows_are_alike(&self) -> bool {
        let has_clues = self.run.style().is_some() || self.run.clue_file.is_some();
        !has_clues && self.ends.is_none() && self.theme.is_none() && self.pin.is_empty()
    }

    /// Whether the ends come from a lexicon's links or themes.
    pub(super) fn is_curated(&self) -> bool {
        self.run.linked || self.theme.is_some()
    }

    /// Refuses settings that contradict each other, and days that no calendar has.
    pub(in crate::puzzle) fn check(&self) -> Result<(), Error> {
        drop(self.dates(self.run.number.filter(|_| !self.run.or_fewer).unwrap_or(1))?);
        let note = match (&self.ends, &self.run.from, &self.run.to) {
            (Some(_), Some(_), Some(_)) => {
                Note::new("both ends are fixed, so a list of ends has none to give")
                    .remedies([Setting::Ends, Setting::From, Setting::To].map(Remedy::dropping))
            }
            (None, ..) if self.both_ends => Note::new("there is no list to take both ends from")
                .remedies([Remedy::using(Setting::Ends), Remedy::dropping(Setting::BothEnds)]),
            _ if self.start_date.is_some() => return Ok(()),
            _ if self.difficulty == Grades::Weekly || !self.pin.is_empty() => {
                Note::new("these puzzles go by the calendar, and have no dates")
                    .remedy(Remedy::using(Setting::StartDate))
            }
            _ => return Ok(()),
        };
        Err(note.into())
    }

    /// A setting that is given, and only has a meaning where puzzles are drawn.
    pub(in crate::puzzle) fn drawing_setting(&self) -> Option<Setting> {
        let settings = [
            (self.run.length.is_some(), Setting::Length),
            (self.run.number.is_some(), Setting::Number),
            (self.run.from.is_some(), Setting::From),
            (self.run.to.is_some(), Setting::To),
            (self.ends.is_some(), Setting::Ends),
            (self.theme.is_some(), Setting::Theme),
            (self.both_ends, Setting::BothEnds),
            (self.plain_ends, Setting::PlainEnds),
            (self.split.is_some(), Setting::Split),
            (!self.pin.is_empty(), Setting::Pin),
        ];
        settings.into_iter().find_map(|(is_given, setting)| is_given.then_some(setting))
    }

    pub(in crate::puzzle) fn first_day(&self) -> Result<Option<Date>, Error> {
        self.start_date.as_deref().map(parse_date).transpose()
    }

    /// The grade of each puzzle in turn, or none where any will do.
    pub(super) fn grades_in_turn(&self) -> Result<Vec<Difficulty>, Error> {
        Ok(self.difficulty.in_turn(self.first_day()?))
    }

    pub(in crate::puzzle) fn named(&self) -> impl Iterator<Item = &Word> {
        self.run.fixed_ends().chain(self.ends.iter().flatten())
    }

    pub(in crate::puzzle) fn end_lengths(&self, solver: &Solver) -> Lengths {
        let length = usual_length(solver.list);
        self.run.length.clone().unwrap_or(if self.named().next().is_some() || self.is_curated() {
            ALL_LENGTHS
        } else {
            length..=length
        })
    }

    pub(in crate::puzzle) fn par(&self, moves: Moves) -> RangeInclusive<usize> {
        self.steps.clone().unwrap_or(match (&self.run.from, &self.run.to) {
            (Some(_), Some(_)) => 1..=usize::MAX,
            _ if self.is_curated() => 3..=usize::MAX,
            _ if self.named().next().is_some() => 3..=8,
            // Few words are more than three chunks apart.
            _ if moves.allows(Move::Chunk) => 3..=6,
            _ => 4..=6,
        })
    }

    /// The days of `number` puzzles, or as many `None`s.
    pub(in crate::puzzle) fn dates(
        &self,
        number: usize,
    ) -> Result<impl ExactSizeIterator<Item = Option<String>> + use<>, Error> {
        let first = self.first_day()?;
        let day =
            move |index: usize| first?.checked_add(Span::new().try_days(index as i64).ok()?).ok();
        if first.is_some() && day(number.saturating_sub(1)).is_none() {
            return Err(Error::refused(
                "the dates would run past the year 9999: ask for fewer puzzles",
            ));
        }
        Ok((0..number).map(move |index| day(index).map(|date| date.to_string())))
    }
}
