//! What puzzles are wanted.

use std::{cmp::Reverse, ops::RangeInclusive};

use jiff::Span;

use crate::puzzle::{Clues, Difficulty, Split, dates::parse_date};
use crate::{
    ALL_LENGTHS, Action, Error, Lengths, Moves, Note, Remedy, Setting, Solver, Word, WordList,
    wording::{counted, grouped},
};

pub(in crate::puzzle) const DEFAULT_LENGTH: usize = 4;

/// The default length, or where the list has no such words, the one that it has most of.
pub(in crate::puzzle) fn usual_length(list: &WordList) -> usize {
    let words = |length| list.ids_of_length(length).count();
    let fullest = || list.lengths().max_by_key(|&length| (words(length), Reverse(length)));
    (words(DEFAULT_LENGTH) == 0).then(fullest).flatten().unwrap_or(DEFAULT_LENGTH)
}

/// The conditions on a run of puzzles. The default asks for one of four letters.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct PuzzleRequest {
    /// The lengths of the ends. The default is that of the named words, or any for links and
    /// themes, or else 4.
    pub lengths: Option<Lengths>,
    /// Par. The default is 4 to 6, or 3 to 8 where an end is named, or any where both are. For
    /// links and themes it is 3 or more.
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
    /// In place of `difficulty`: a grade for each puzzle in turn. The list repeats.
    pub grades: Vec<Difficulty>,
    /// The ends belong together, and each puzzle has a caption.
    pub linked: bool,
    /// Both ends come from this topic of the lexicon.
    pub theme: Option<String>,
    /// Both ends come from `ends`.
    pub both_ends: bool,
    /// No drawn end is an inflected form or a function word.
    pub plain_ends: bool,
    /// Each word gets the lexicon's clue, and only words that have one are used.
    pub clues: bool,
    /// The user's clues. They need no `clues`, and come before the lexicon's.
    pub own_clues: Option<Clues>,
    /// Only puzzles for training a model, or only those for testing it.
    pub split: Option<Split>,
    /// Where fewer than `number` exist, gives those, with a note.
    pub or_fewer: bool,
}

impl PuzzleRequest {
    /// Sets the lengths of the ends.
    pub fn lengths(self, lengths: Lengths) -> Self {
        Self { lengths: Some(lengths), ..self }
    }

    /// Sets par.
    pub fn steps(self, steps: RangeInclusive<usize>) -> Self {
        Self { steps: Some(steps), ..self }
    }

    /// Sets how many puzzles are wanted.
    pub fn number(self, number: usize) -> Self {
        Self { number: Some(number), ..self }
    }

    /// Sets the seed.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Fixes the first word.
    pub fn from(self, word: Word) -> Self {
        Self { from: Some(word), ..self }
    }

    /// Fixes the last word.
    pub fn to(self, word: Word) -> Self {
        Self { to: Some(word), ..self }
    }

    /// Sets the words that give each puzzle one end.
    pub fn ends(self, words: impl IntoIterator<Item = Word>) -> Self {
        Self { ends: Some(words.into_iter().collect()), ..self }
    }

    /// Sets whether a puzzle must have exactly one shortest ladder.
    pub fn unique(self, unique: bool) -> Self {
        Self { unique, ..self }
    }

    /// Adds pairs to leave out.
    pub fn exclude(mut self, pairs: impl IntoIterator<Item = [Word; 2]>) -> Self {
        self.exclude.extend(pairs);
        self
    }

    /// Sets the first puzzle's day, as YYYY-MM-DD.
    pub fn start_date(self, date: impl Into<String>) -> Self {
        Self { start_date: Some(date.into()), ..self }
    }

    /// Sets the grade of each puzzle in turn.
    pub fn grades(self, grades: impl IntoIterator<Item = Difficulty>) -> Self {
        Self { grades: grades.into_iter().collect(), ..self }
    }

    /// Sets whether the ends belong together.
    pub fn linked(self, linked: bool) -> Self {
        Self { linked, ..self }
    }

    /// Sets the topic of the ends.
    pub fn theme(self, theme: impl Into<String>) -> Self {
        Self { theme: Some(theme.into()), ..self }
    }

    /// Sets whether each word gets a clue.
    pub fn clues(self, clues: bool) -> Self {
        Self { clues, ..self }
    }

    /// The lengths of a built-in list that this request needs.
    pub fn english_lengths(&self, moves: Moves) -> Lengths {
        let of_named = self.named().next().map(|_| Word::span(self.named()));
        let default = if self.is_curated() { ALL_LENGTHS } else { DEFAULT_LENGTH..=DEFAULT_LENGTH };
        moves.reach(of_named.or(self.lengths.clone()).unwrap_or(default))
    }

    /// Whether the ends come from a lexicon's links or themes.
    fn is_curated(&self) -> bool {
        self.linked || self.theme.is_some()
    }

    /// The remedies that let any word be an end.
    pub(in crate::puzzle) fn without_curation(&self) -> impl Iterator<Item = Remedy> + use<> {
        Remedy::those_that_apply([
            (self.theme.is_some(), Remedy::dropping(Setting::Theme)),
            (self.linked, Remedy::dropping(Setting::Linked)),
        ])
    }

    /// Refuses settings that contradict each other, and days that no calendar has.
    pub(in crate::puzzle) fn check(&self) -> Result<(), Error> {
        drop(self.dates(self.number.filter(|_| !self.or_fewer).unwrap_or(1))?);
        let note = match (&self.ends, &self.from, &self.to) {
            (Some(_), Some(_), Some(_)) => {
                Note::new("both ends are fixed, so a list of ends has none to give")
                    .remedies([Setting::Ends, Setting::From, Setting::To].map(Remedy::dropping))
            }
            (None, ..) if self.both_ends => Note::new("there is no list to take both ends from")
                .remedies([Remedy::using(Setting::Ends), Remedy::dropping(Setting::BothEnds)]),
            _ => return Ok(()),
        };
        Err(note.into())
    }

    /// A setting that is given, and only has a meaning where puzzles are drawn.
    pub(in crate::puzzle) fn drawing_setting(&self) -> Option<Setting> {
        let settings = [
            (self.lengths.is_some(), Setting::Length),
            (self.number.is_some(), Setting::Number),
            (self.from.is_some(), Setting::From),
            (self.to.is_some(), Setting::To),
            (self.ends.is_some(), Setting::Ends),
            (self.theme.is_some(), Setting::Theme),
            (self.both_ends, Setting::BothEnds),
            (self.plain_ends, Setting::PlainEnds),
            (self.split.is_some(), Setting::Split),
        ];
        settings.into_iter().find_map(|(is_given, setting)| is_given.then_some(setting))
    }

    /// The grade of each puzzle in turn, or none where any will do.
    pub(in crate::puzzle) fn wanted_grades(&self) -> &[Difficulty] {
        if self.grades.is_empty() { self.difficulty.as_slice() } else { &self.grades }
    }

    /// The different grades that are wanted, and for each turn the index of its own.
    pub(in crate::puzzle) fn turns(&self) -> (Vec<Option<Difficulty>>, Vec<usize>) {
        let wanted = self.wanted_grades();
        if wanted.is_empty() {
            return (vec![None], vec![0]);
        }
        let mut grades: Vec<_> = wanted.iter().copied().map(Some).collect();
        grades.sort_unstable();
        grades.dedup();
        let turns =
            wanted.iter().map(|&grade| grades.partition_point(|&other| other < Some(grade)));
        let turns = turns.collect();
        (grades, turns)
    }

    pub(in crate::puzzle) fn named(&self) -> impl Iterator<Item = &Word> {
        self.from.iter().chain(&self.to).chain(self.ends.iter().flatten())
    }

    pub(in crate::puzzle) fn end_lengths(&self, solver: &Solver) -> Lengths {
        let length = usual_length(solver.list);
        self.lengths.clone().unwrap_or(if self.named().next().is_some() || self.is_curated() {
            ALL_LENGTHS
        } else {
            length..=length
        })
    }

    pub(in crate::puzzle) fn par(&self) -> RangeInclusive<usize> {
        self.steps.clone().unwrap_or(match (&self.from, &self.to) {
            (Some(_), Some(_)) => 1..=usize::MAX,
            _ if self.is_curated() => 3..=usize::MAX,
            _ if self.named().next().is_some() => 3..=8,
            _ => 4..=6,
        })
    }

    /// The days of `number` puzzles, or as many `None`s.
    pub(in crate::puzzle) fn dates(
        &self,
        number: usize,
    ) -> Result<impl Iterator<Item = Option<String>> + use<>, Error> {
        let first = self.start_date.as_deref().map(parse_date).transpose()?;
        let day =
            move |index: usize| first?.checked_add(Span::new().try_days(index as i64).ok()?).ok();
        if first.is_some() && day(number.saturating_sub(1)).is_none() {
            return Err(Error::refused(
                "the dates would run past the year 9999: ask for fewer puzzles",
            ));
        }
        Ok((0..number).map(move |index| day(index).map(|date| date.to_string())))
    }

    pub(in crate::puzzle) fn too_few(&self, solver: &Solver, exist: usize, wanted: usize) -> Note {
        let (par, list) = (self.par(), solver.list);
        let now = match (par.start(), par.end()) {
            (least, most) if least == most => format!("(now {least})"),
            (least, most) => format!("(now {least}-{most})"),
        };
        let is_free = self.named().next().is_none();
        let drop = Remedy::dropping;
        let other_words = |setting| Remedy::using(setting).detail("with other words");
        let remedies = [
            (list.traits.has_top, Remedy::new(Action::Raise, Setting::Top)),
            (list.traits.age.is_some(), Remedy::for_older(list.traits.age)),
            (self.unique, drop(Setting::Unique)),
            (!self.wanted_grades().is_empty(), drop(Setting::Difficulty)),
            (self.both_ends, drop(Setting::BothEnds)),
            (*par.end() < usize::MAX, Remedy::new(Action::Widen, Setting::Steps).detail(now)),
            (
                is_free && (self.lengths.is_some() || !self.is_curated()),
                Remedy::new(Action::Widen, Setting::Length),
            ),
            (self.theme.is_some(), drop(Setting::Theme)),
            (self.linked, drop(Setting::Linked)),
            (self.plain_ends, drop(Setting::PlainEnds)),
            (self.clues, drop(Setting::Clues)),
            (self.own_clues.is_some(), Remedy::using(Setting::ClueFile).detail("with more clues")),
            (self.split.is_some(), drop(Setting::Split)),
            (self.ends.is_some(), other_words(Setting::Ends)),
            (self.from.is_some(), drop(Setting::From)),
            (self.to.is_some(), drop(Setting::To)),
            (!self.exclude.is_empty(), drop(Setting::Exclude)),
            (!solver.avoided.is_empty(), drop(Setting::Avoid)),
            (
                !solver.common && list.has_familiarity() && !self.linked,
                Remedy::using(Setting::Common).detail("to count par over common words only"),
            ),
        ];
        let lacking = match self.wanted_grades() {
            grades @ [first, ..] if grades.iter().any(|grade| grade != first) => {
                format!(", since too few are {}", grades[exist % grades.len()].name())
            }
            _ => String::new(),
        };
        let exist = match exist {
            0 => "0 puzzles exist under these conditions".into(),
            1 => format!("only 1 puzzle exists under these conditions, not {}", grouped(wanted)),
            _ => format!(
                "only {} exist under these conditions, not {}",
                counted(exist, "puzzle"),
                grouped(wanted)
            ),
        };
        Note::new(exist + &lacking).remedies(Remedy::those_that_apply(remedies))
    }
}
