//! The JSON rows of `solve`, which every front end gives alike.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use serde::Serialize;

use super::Question;
use crate::{Error, Hint, Ladder, Move, Moves, Reason, Solver, Word, WordList};

/// A ladder, a hint or the reason that there is none. Positions and rungs count from 1.
#[derive(Clone, Debug, Default, Serialize)]
pub struct AnswerRow {
    from: String,
    to: String,
    steps: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ladder: Option<Option<Ladder>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<Option<usize>>,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    kind: Option<Move>,
    #[serde(skip_serializing_if = "Option::is_none")]
    next: Option<Option<Word>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    coarse: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    definitions: Option<BTreeMap<Word, Option<&'static str>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hinted_steps: Option<usize>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    rare: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    rung: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    letter: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    undo: Option<usize>,
}

impl AnswerRow {
    fn asking(solver: &Solver, Question { from, to, .. }: &Question) -> Self {
        let coarse =
            [from, to].iter().filter_map(|end| end.word()).any(|it| solver.list.is_coarse(it));
        Self { from: from.to_string(), to: to.to_string(), coarse, ..Self::default() }
    }

    /// The row of a ladder that answers the question. It panics if the ladder has no words.
    pub fn ladder(solver: &Solver, question: &Question, ladder: Ladder) -> Self {
        let [from, to] = question.ends().unwrap_or([&ladder[0], &ladder[ladder.len() - 1]]);
        Self {
            from: from.to_string(),
            to: to.to_string(),
            steps: Some(ladder.len() - 1),
            coarse: ladder.iter().any(|word| solver.list.is_coarse(word)),
            ladder: Some(Some(ladder)),
            ..Self::default()
        }
    }

    /// The row of a question that has no answer.
    pub fn none(solver: &Solver, question: &Question, reason: Reason) -> Self {
        Self { ladder: Some(None), reason: Some(reason.name()), ..Self::asking(solver, question) }
    }

    /// The row of what [`Solver::hint_for`] gave. It has the hint's word only if it `shows_word`.
    pub fn hint(
        solver: &Solver,
        question: &Question,
        (steps, hint): (Option<usize>, Hint),
        shows_word: bool,
    ) -> Self {
        let mut row = Self { steps, position: Some(None), ..Self::asking(solver, question) };
        let mut next = None;
        match hint {
            Hint::Step { kind, position, word, is_rare, steps: left, .. } => {
                let taken = question.played().map_or(0, |played| played.len() - 1);
                row.kind = (solver.moves != Moves::CHANGE).then_some(kind);
                row.hinted_steps = Some(taken + left).filter(|&hinted| Some(hinted) != steps);
                (row.position, row.rare, next) = (Some(Some(position + 1)), is_rare, word);
            }
            Hint::Letter { rung, position, letter, word, is_rare } => {
                (row.rung, row.letter) = (Some(rung + 1), Some(letter));
                (row.position, row.rare, next) = (Some(Some(position + 1)), is_rare, word);
            }
            Hint::DeadEnd { undo, .. } => row.undo = Some(undo),
            Hint::Done => {}
        }
        Self { next: shows_word.then_some(next), ..row }
    }

    /// Adds how many answers there are, as digits.
    pub fn with_count(self, count: Option<&BigUint>) -> Self {
        Self { count: count.map(BigUint::to_string), ..self }
    }

    /// Adds the meanings of the ladder's uncommon words.
    pub fn with_definitions(self, list: &WordList) -> Result<Self, Error> {
        let Some(Some(ladder)) = &self.ladder else { return Ok(self) };
        let meanings = list.define_uncommon(ladder)?.into_iter();
        let definitions = Some(meanings.map(|(word, it)| (word.clone(), it.text)).collect());
        Ok(Self { definitions, ..self })
    }
}
