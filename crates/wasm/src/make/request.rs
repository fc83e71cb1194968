//! The conditions of a sheet as they were typed, and the core's requests for them.

use serde::Deserialize;
use tsify::Tsify;
use wordladder_core::{
    ChainRequest, Difficulty, Error, Lengths, Moves, PuzzleRequest, Rules, Setting, Word,
};

use crate::{
    ListSettings,
    typed::{given, range, whole},
};

/// The page shows every puzzle, and a link must not be able to ask for hours of work.
const MAX_PUZZLES: usize = 500;
const MAX_SWAPS: usize = 500;
/// No page has room for more.
const MAX_CHAIN_STEPS: usize = 38;

/// The difficulty that asks for a part of each grade.
const RISING: &str = "rising";

/// A condition that is empty takes the command line's default.
#[derive(Debug, Default, Deserialize, Tsify)]
#[serde(default)]
pub struct SheetRequest {
    pub list: ListSettings,
    /// Whether to make chains, in place of puzzles with a par.
    pub chains: bool,
    /// A number or a range, as are the `steps` of puzzles.
    pub length: String,
    pub steps: String,
    pub number: String,
    pub seed: String,
    pub difficulty: String,
    pub unique: bool,
    pub common: bool,
    pub moves: String,
    pub theme: String,
    pub linked: bool,
    pub clues: bool,
    pub pattern: String,
    pub letters: String,
    /// Spelling words: the rungs of chains, or the ends of puzzles.
    pub words: String,
    /// The places, from 1, of the puzzles that were swapped: in order, with commas between.
    pub swaps: String,
}

/// What one part of a sheet is drawn from.
#[derive(Clone)]
pub enum Draw {
    Puzzles(PuzzleRequest),
    Chains(ChainRequest),
}

impl Draw {
    pub fn builtin_lengths(&self, moves: Moves) -> Lengths {
        match self {
            Self::Puzzles(request) => request.builtin_lengths(moves),
            Self::Chains(request) => request.builtin_lengths(moves),
        }
    }

    /// The same run, but with `number` puzzles or as many as there are.
    pub fn up_to(&self, number: usize) -> Self {
        let mut longer = self.clone();
        match &mut longer {
            Self::Puzzles(request) => {
                (request.run.number, request.run.or_fewer) = (Some(number), true)
            }
            Self::Chains(request) => {
                (request.run.number, request.run.or_fewer) = (Some(number), true)
            }
        }
        longer
    }
}

impl SheetRequest {
    pub(super) fn rules(&self) -> Result<Rules, Error> {
        let moves = given(&self.moves).map(str::parse).transpose()?.unwrap_or_default();
        Ok(Rules::default().moves(moves).common(self.common))
    }

    /// Each part's name and request.
    pub(super) fn parts(
        &self,
        words: Option<Vec<Word>>,
    ) -> Result<Vec<(&'static str, Draw)>, Error> {
        let label = |setting: Setting| setting.name(' ');
        let range_of = |setting, text| given(text).map(|text| range(&label(setting), text));
        let number_of = |setting, text, most: usize| {
            given(text).map(|text| whole(&label(setting), text, 1..=most)).transpose()
        };
        let lengths = range_of(Setting::Length, &self.length).transpose()?;
        let number = number_of(Setting::Number, &self.number, MAX_PUZZLES)?;
        let seed = whole(&label(Setting::Seed), &self.seed, 0..=u64::MAX)?;
        if self.chains {
            let mut request = ChainRequest::default();
            (request.run.linked, request.run.clues) = (self.linked, self.clues);
            (request.run.length, request.run.number, request.run.seed) = (lengths, number, seed);
            request.steps = number_of(Setting::Steps, &self.steps, MAX_CHAIN_STEPS)?;
            request.pattern.extend(self.pattern.split(',').filter_map(given).map(Into::into));
            (request.letters, request.through) = (given(&self.letters).map(Into::into), words);
            return Ok(vec![("", Draw::Chains(request))]);
        }

        let mut request = PuzzleRequest::default();
        (request.run.linked, request.run.clues) = (self.linked, self.clues);
        (request.run.length, request.run.number, request.run.seed) = (lengths, number, seed);
        request.steps = range_of(Setting::Steps, &self.steps).transpose()?;
        (request.theme, request.ends) = (given(&self.theme).map(Into::into), words);
        request.unique = self.unique;
        if self.difficulty != RISING {
            request.difficulty = self.difficulty.parse()?;
            return Ok(vec![("", Draw::Puzzles(request))]);
        }
        let grades = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];
        let total = number.unwrap_or(grades.len());
        let part = |(at, grade): (usize, Difficulty)| {
            let share = total.saturating_sub(at).div_ceil(grades.len());
            let request = request.clone().grades([grade]).number(share);
            (share > 0).then(|| (grade.name(), Draw::Puzzles(request)))
        };
        Ok(grades.into_iter().enumerate().filter_map(part).collect())
    }

    /// The places of the swaps, from 0.
    pub(super) fn swapped_places(&self, puzzles: usize) -> Result<Vec<usize>, Error> {
        let places = self.swaps.split(',').filter_map(given);
        if places.clone().count() > MAX_SWAPS {
            return Err(Error::refused(format!("that is over {MAX_SWAPS} swaps: try a new seed")));
        }
        places.map(|place| Ok(whole("a swap", place, 1..=puzzles)? - 1)).collect()
    }
}
