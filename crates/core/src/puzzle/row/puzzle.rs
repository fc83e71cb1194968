//! What a puzzle holds.

use serde_json::Value;

use crate::{BigUint, Difficulty, Error, Ladder, Note, PuzzleRules, Word, wording::counted};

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

/// A puzzle with its answer. It serializes as a row of `generate --format json`, and reads back.
///
/// One that was read says only what its row said, and may be just a pair of words.
/// [`crate::PuzzleMaker::complete`] and [`crate::Judge::as_written`] hold it against a list. The
/// default is a blank to fill in, which has no ends until it is given a ladder.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The answer: the best of the shortest ladders, unless this is a chain. A pair has none.
    pub ladder: Ladder,
    /// How many shortest ladders there are, or 0 where that is not known.
    pub count: BigUint,
    /// How hard it is likely to be, where `count` is known.
    pub difficulty: Difficulty,
    /// Its day, as YYYY-MM-DD, or as it was written.
    pub date: Option<String>,
    /// Whether par and `count` are over the common words only, and not the whole list.
    pub par_over_common: bool,
    /// Whether it has a par.
    pub kind: PuzzleKind,
    /// What is needed to judge it again.
    pub rules: PuzzleRules,
    /// Where par is over a list of the user's own: the fingerprint of the words that par counts.
    pub list: Option<String>,
    /// Whether the ladder holds a coarse word. Only words that the user chose can cause that.
    pub coarse: bool,
    /// A line that names both ends, where they belong together.
    pub caption: Option<String>,
    /// Either none, or one for each word of the ladder, the ends too.
    pub clues: Vec<Option<String>>,
    /// Where steps change sounds: the spelling of each sound, for each word of the ladder.
    pub spellings: Vec<Vec<String>>,
    /// The name of the lesson that it was made for.
    pub lesson: Option<String>,
    /// The user's own columns, each with its heading.
    pub extra: Vec<(String, Value)>,
    /// The line of the file that it was read from, from 1.
    pub line: Option<u64>,
    /// The ends that its row states, unless they are those of its ladder.
    pub(crate) other_ends: Option<Box<[Word; 2]>>,
    /// Whether its clues stop short where a table's cells were left empty, with no sign that a rung
    /// was added.
    pub(crate) lacks_last_clues: bool,
    /// Whether its row has a ladder and states no ends, as a teacher's own chain does.
    pub(crate) is_typed: bool,
}

impl Puzzle {
    /// Two ends, with no ladder yet.
    pub fn pair(ends: [Word; 2]) -> Self {
        Self { other_ends: Some(ends.into()), ..Self::default() }
    }

    /// The first word.
    pub fn from(&self) -> &Word {
        self.other_ends.as_ref().map_or_else(|| &self.ladder[0], |ends| &ends[0])
    }

    /// The last word.
    pub fn to(&self) -> &Word {
        self.other_ends.as_ref().map_or_else(|| &self.ladder[self.steps()], |ends| &ends[1])
    }

    /// The first word and the last.
    pub fn ends(&self) -> [Word; 2] {
        [self.from().clone(), self.to().clone()]
    }

    /// Every word that it names: its ends, and then its ladder.
    pub fn words(&self) -> impl Iterator<Item = &Word> {
        [self.from(), self.to()].into_iter().chain(&self.ladder)
    }

    /// The steps of the ladder, which are par unless this is a chain.
    pub fn steps(&self) -> usize {
        self.ladder.len().saturating_sub(1)
    }

    /// Whether the two can be judged by one list.
    pub fn has_rules_of(&self, other: &Self) -> bool {
        self.rules == other.rules && self.par_over_common == other.par_over_common
    }

    /// The rules of all these rows, and whether their par is over common words only. It is an
    /// error where two rows disagree. A bare pair agrees with any.
    pub fn shared_rules(rows: &[Self]) -> Result<(PuzzleRules, bool), Error> {
        let bare = Self::default();
        let mut stating =
            rows.iter().filter(|row| !row.ladder.is_empty() || !row.has_rules_of(&bare));
        let first = stating.next().unwrap_or(&bare);
        match stating.find(|row| !row.has_rules_of(first)) {
            None => Ok((first.rules.clone(), first.par_over_common)),
            Some(row) => {
                let cause = "this puzzle was made under other rules than those above it: \
                             keep each kind in a file of its own";
                Err(Note { line: row.line, ..Note::new(cause) }.into())
            }
        }
    }

    /// What this row said of its grade and its count, where the same ends are `now` found to have
    /// others.
    pub(crate) fn change_to(&self, now: &Self) -> Option<String> {
        let facts = |it: &Self| {
            format!("{} with {}", it.difficulty.name(), counted(&it.count, "shortest ladder"))
        };
        let is_comparable = self.is_graded() && now.is_graded() && self.other_ends.is_none();
        let [said, is] = [self, now].map(facts);
        (is_comparable && said != is)
            .then(|| format!("its row says {said}, and by this list it is {is}"))
    }

    pub(crate) fn is_graded(&self) -> bool {
        self.kind == PuzzleKind::Shortest && self.count != BigUint::ZERO
    }
}
