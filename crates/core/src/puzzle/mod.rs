//! Making puzzles, and judging answers to them.

mod chain;
mod clues;
mod dates;
mod difficulty;
mod draw;
mod given;
mod judge;
mod maker;
mod random;
mod rules;

use num_bigint::BigUint;
use serde::ser::{Serialize, SerializeMap, Serializer};

pub use chain::ChainRequest;
pub use clues::Clues;
pub use difficulty::Difficulty;
pub use draw::{Generator, PuzzleRequest, Split};
pub use given::ChosenPair;
pub use judge::{Fault, FaultKind, Judge, Score, Valid, split_ladder};
pub use maker::PuzzleMaker;
pub use rules::PuzzleRules;

use crate::{Ladder, Word};

/// Whether a puzzle has a par.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum PuzzleKind {
    /// Its ladder is a shortest one.
    #[default]
    Shortest,
    /// A ladder to teach with, which need not be a shortest one. Its `count` and `difficulty`
    /// mean nothing.
    Chain,
}

/// A puzzle with its answer. It serializes as a row of `generate --format json`. That row
/// reads back as a [`ChosenPair`], which a [`Judge`] makes a puzzle of again.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The answer: the best of the shortest ladders, unless this is a chain.
    pub ladder: Ladder,
    /// How many shortest ladders there are.
    pub count: BigUint,
    /// How hard it is likely to be.
    pub difficulty: Difficulty,
    /// Its day, as YYYY-MM-DD.
    pub date: Option<String>,
    /// Whether par and `count` are over the common words only, and not the whole list.
    pub par_over_common: bool,
    /// Whether it has a par.
    pub kind: PuzzleKind,
    /// What is needed to judge it again.
    pub rules: PuzzleRules,
    /// Whether the ladder holds a coarse word. Only words that the user chose can cause that.
    pub coarse: bool,
    /// A line that names both ends, where they belong together.
    pub caption: Option<String>,
    /// Either none, or one for each word of the ladder, the ends too.
    pub clues: Vec<Option<String>>,
}

impl Puzzle {
    /// A puzzle that was made earlier, from its parts. Nothing is checked.
    #[doc(hidden)]
    pub fn from_parts(ladder: Ladder, count: BigUint, difficulty: Difficulty) -> Self {
        Self::under(PuzzleRules::default(), ladder, count, difficulty)
    }

    fn under(rules: PuzzleRules, ladder: Ladder, count: BigUint, difficulty: Difficulty) -> Self {
        let (date, par_over_common, kind, coarse, caption, clues) = Default::default();
        Self {
            ladder,
            count,
            difficulty,
            date,
            par_over_common,
            kind,
            rules,
            coarse,
            caption,
            clues,
        }
    }

    /// The first word.
    pub fn from(&self) -> &Word {
        &self.ladder[0]
    }

    /// The last word.
    pub fn to(&self) -> &Word {
        &self.ladder[self.steps()]
    }

    /// The steps of the ladder, which are par unless this is a chain.
    pub fn steps(&self) -> usize {
        self.ladder.len() - 1
    }
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut row = serializer.serialize_map(None)?;
        if self.kind == PuzzleKind::Chain {
            row.serialize_entry("kind", "chain")?;
        }
        row.serialize_entry("from", self.from())?;
        row.serialize_entry("to", self.to())?;
        row.serialize_entry("steps", &self.steps())?;
        row.serialize_entry("ladder", &self.ladder)?;
        if self.kind == PuzzleKind::Shortest {
            row.serialize_entry("count", &self.count.to_string())?;
            row.serialize_entry("difficulty", &self.difficulty)?;
        }
        if let Some(date) = &self.date {
            row.serialize_entry("date", date)?;
        }
        if self.par_over_common {
            row.serialize_entry("par_over", "common")?;
        }
        self.rules.serialize_into(&mut row)?;
        if self.coarse {
            row.serialize_entry("coarse", &true)?;
        }
        if let Some(caption) = &self.caption {
            row.serialize_entry("caption", caption)?;
        }
        if !self.clues.is_empty() {
            row.serialize_entry("clues", &self.clues)?;
        }
        row.end()
    }
}
