//! What puzzles are wanted.

use std::{cmp::Reverse, ops::RangeInclusive};

use jiff::Span;

use super::{Difficulty, dates::parse_date};
use crate::{
    ALL_LENGTHS, Error, Lengths, Moves, Solver, Word,
    wording::{counted, grouped},
};

const DEFAULT_LENGTH: usize = 4;

/// The conditions on a run of puzzles. The default asks for one of four letters.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct PuzzleRequest {
    /// The lengths of the ends. The default is that of the named words, or else 4.
    pub lengths: Option<Lengths>,
    /// Par. The default is 4 to 6, or 3 to 8 where an end is named, or any where both are.
    pub steps: Option<RangeInclusive<usize>>,
    /// How many puzzles. The default is one, or one for each usable word of `ends`.
    pub number: Option<usize>,
    /// With the same word data, the same seed gives the same puzzles on every platform.
    pub seed: u64,
    /// Fixes the first word.
    pub from: Option<Word>,
    /// Fixes the last word.
    pub to: Option<Word>,
    /// One end of each puzzle comes from these, each used once before any twice.
    pub ends: Option<Vec<Word>>,
    /// Only puzzles with exactly one shortest ladder.
    pub unique: bool,
    /// Only puzzles of this grade.
    pub difficulty: Option<Difficulty>,
    /// Pairs to leave out, in either direction.
    pub exclude: Vec<[Word; 2]>,
    /// The first puzzle's day, as YYYY-MM-DD; each next puzzle gets the next.
    pub start_date: Option<String>,
}

impl PuzzleRequest {
    /// The lengths of the built-in list that this request needs.
    pub fn english_lengths(&self, moves: Moves) -> Lengths {
        let named = || self.named().map(Word::length);
        let of_named =
            named().min().zip(named().max()).map(|(shortest, longest)| shortest..=longest);
        moves.reach(of_named.or(self.lengths.clone()).unwrap_or(DEFAULT_LENGTH..=DEFAULT_LENGTH))
    }

    /// A flag that is given, and only has a meaning where puzzles are drawn.
    pub(super) fn drawing_flag(&self) -> Option<&'static str> {
        let flags = [
            (self.lengths.is_some(), "--length"),
            (self.number.is_some(), "--number"),
            (self.from.is_some(), "--from"),
            (self.to.is_some(), "--to"),
            (self.ends.is_some(), "--ends"),
        ];
        flags.into_iter().find_map(|(is_given, flag)| is_given.then_some(flag))
    }

    pub(super) fn named(&self) -> impl Iterator<Item = &Word> {
        self.from.iter().chain(&self.to).chain(self.ends.iter().flatten())
    }

    pub(super) fn end_lengths(&self, solver: &Solver) -> Lengths {
        let words = |length| solver.list.ids_of_length(length).count();
        let length = match words(DEFAULT_LENGTH) {
            0 => solver.list.lengths().max_by_key(|&length| (words(length), Reverse(length))),
            _ => None,
        };
        let length = length.unwrap_or(DEFAULT_LENGTH);
        self.lengths.clone().unwrap_or(if self.named().next().is_some() {
            ALL_LENGTHS
        } else {
            length..=length
        })
    }

    pub(super) fn par(&self) -> RangeInclusive<usize> {
        self.steps.clone().unwrap_or(match (&self.from, &self.to) {
            (Some(_), Some(_)) => 1..=usize::MAX,
            _ if self.named().next().is_some() => 3..=8,
            _ => 4..=6,
        })
    }

    /// The days of `number` puzzles, or as many `None`s.
    pub(super) fn dates(
        &self,
        number: usize,
    ) -> Result<impl Iterator<Item = Option<String>> + use<>, Error> {
        let first = self.start_date.as_deref().map(parse_date).transpose()?;
        let day =
            move |index: usize| first?.checked_add(Span::new().try_days(index as i64).ok()?).ok();
        if first.is_some() && day(number.saturating_sub(1)).is_none() {
            return Err(Error::Request(
                "the dates would run past the year 9999: ask for fewer puzzles".into(),
            ));
        }
        Ok((0..number).map(move |index| day(index).map(|date| date.to_string())))
    }

    pub(super) fn too_few(&self, solver: &Solver, exist: usize, wanted: usize) -> String {
        let par = self.par();
        let steps = format!("widen --steps (now {}-{})", par.start(), par.end());
        let is_free = self.named().next().is_none();
        let remedies = [
            (solver.list.has_top(), "raise --top"),
            (self.unique, "drop --unique"),
            (self.difficulty.is_some(), "drop --difficulty"),
            (*par.end() < usize::MAX, steps.as_str()),
            (is_free, "widen --length"),
            (!is_free, "name other ends"),
            (!self.exclude.is_empty(), "drop --exclude"),
            (!solver.avoided.is_empty(), "avoid fewer words"),
            (
                !solver.common && solver.list.has_familiarity(),
                "count par over common words only, with --common",
            ),
        ];
        let remedies: Vec<&str> =
            remedies.into_iter().filter(|(applies, _)| *applies).map(|(_, text)| text).collect();
        let exist = match exist {
            0 => "0 puzzles exist under these conditions".into(),
            1 => format!("only 1 puzzle exists under these conditions, not {}", grouped(wanted)),
            _ => format!(
                "only {} exist under these conditions, not {}",
                counted(exist, "puzzle"),
                grouped(wanted)
            ),
        };
        format!("{exist}. To get more: {}", remedies.join("; "))
    }
}
