//! Ladders that the page found, with their coarse words masked.

use serde::Serialize;
use tsify::Tsify;
use wordladder_core::{Question, Word, WordList};

use super::rung::{Rung, rungs};

#[derive(Debug, Serialize, Tsify)]
pub struct ShownLadder {
    pub rungs: Vec<Rung>,
    /// The steps whose words are masked. Those that the user named never are.
    pub masked: Vec<usize>,
}

impl ShownLadder {
    /// A ladder whose ends the user named.
    pub fn new(list: &WordList, ladder: &[Word]) -> Self {
        let ends = Question::new(ladder[0].clone(), ladder[ladder.len() - 1].clone());
        Self::naming(list, ladder, &ends)
    }

    pub fn naming(list: &WordList, ladder: &[Word], question: &Question) -> Self {
        let last = ladder.len() - 1;
        let is_named = |word: &Word| question.named().any(|named| *list.spelling(named) == *word);
        let mut rungs = rungs(list, ladder, &ladder[last]);
        let masked: Vec<usize> = (0..=last)
            .filter(|&at| list.is_coarse(&ladder[at]) && !is_named(&ladder[at]))
            .collect();
        for &step in &masked {
            rungs[step].word = ladder[step].masked();
            rungs[step].letters[1..].fill("•".into());
        }
        Self { rungs, masked }
    }
}
