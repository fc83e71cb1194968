//! Making puzzles, and judging answers to them.

mod check;
mod chosen;
mod dates;
mod difficulty;
mod draw;
mod forms;
mod generate;
mod partners;
mod plan;
mod pool;
mod random;
mod request;
mod score;

use num_bigint::BigUint;
use serde::ser::{Serialize, SerializeMap, Serializer};

pub use check::{Fault, FaultKind, Valid};
pub use chosen::ChosenPair;
pub use difficulty::Difficulty;
pub use generate::Generator;
pub use request::PuzzleRequest;
pub use score::{Score, split_ladder};

use crate::{Ladder, Solver, Word, list::WordId, search::Start};

/// A puzzle with its answer. It serializes as a row of `generate --format json`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The best of the shortest ladders.
    pub ladder: Ladder,
    /// How many shortest ladders there are.
    pub count: BigUint,
    /// How hard it is likely to be.
    pub difficulty: Difficulty,
    /// Its day, as YYYY-MM-DD.
    pub date: Option<String>,
    /// Whether par and `count` are over the common words only, and not the whole list.
    pub par_over_common: bool,
}

impl Puzzle {
    /// A puzzle that was made earlier, from its parts. Nothing is checked.
    #[doc(hidden)]
    pub fn from_parts(ladder: Ladder, count: BigUint, difficulty: Difficulty) -> Self {
        Self { ladder, count, difficulty, date: None, par_over_common: false }
    }

    /// The first word.
    pub fn from(&self) -> &Word {
        &self.ladder[0]
    }

    /// The last word.
    pub fn to(&self) -> &Word {
        &self.ladder[self.steps()]
    }

    /// Par.
    pub fn steps(&self) -> usize {
        self.ladder.len() - 1
    }
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut row = serializer.serialize_map(None)?;
        row.serialize_entry("from", self.from())?;
        row.serialize_entry("to", self.to())?;
        row.serialize_entry("steps", &self.steps())?;
        row.serialize_entry("ladder", &self.ladder)?;
        row.serialize_entry("count", &self.count.to_string())?;
        row.serialize_entry("difficulty", &self.difficulty)?;
        if let Some(date) = &self.date {
            row.serialize_entry("date", date)?;
        }
        if self.par_over_common {
            row.serialize_entry("par_over", "common")?;
        }
        row.end()
    }
}

impl Solver<'_> {
    /// The rules under which a puzzle's par is counted.
    fn for_par(&self) -> Self {
        Self { common: self.common, ..self.unrestricted() }
    }

    /// The puzzle between two words, if a ladder joins them. Par counts the avoided words, and the
    /// answer goes round them where it can do so at par.
    fn puzzle(&self, ends @ [from, to]: [WordId; 2]) -> Option<Puzzle> {
        let graph = self.list.graph(to.length(), self.moves);
        let (mut rest, count, difficulty) =
            self.for_par().search(Start::Listed(from), to, |layers| {
                (
                    layers.best().collect::<Vec<_>>(),
                    layers.count(),
                    Difficulty::grade(self, graph, ends, layers),
                )
            })?;
        if rest.iter().any(|id| self.avoided.contains(id))
            && let Some(rerouted) =
                self.search(Start::Listed(from), to, |layers| layers.best().collect::<Vec<_>>())
            && rerouted.len() == rest.len()
        {
            rest = rerouted;
        }
        let ladder = self.spell(&self.list.word(from), rest);
        Some(Puzzle { ladder, count, difficulty, date: None, par_over_common: self.common })
    }
}
