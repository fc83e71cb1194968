//! Ladders that the page found, with their coarse words masked.

use serde::Serialize;
use tsify::Tsify;
use wordladder_core::{Word, WordList};

use crate::rung::{Rung, rungs};

#[derive(Debug, Serialize, Tsify)]
pub struct ShownLadder {
    pub rungs: Vec<Rung>,
    /// The steps whose words are masked. The ends never are, since the user named them.
    pub masked: Vec<usize>,
}

impl ShownLadder {
    pub fn new(list: &WordList, ladder: &[Word]) -> Self {
        let last = ladder.len() - 1;
        let mut rungs = rungs(list, ladder, &ladder[last]);
        let masked: Vec<usize> = (1..last).filter(|&step| list.is_coarse(&ladder[step])).collect();
        for &step in &masked {
            rungs[step].word = ladder[step].masked();
            rungs[step].letters[1..].fill("•".into());
        }
        Self { rungs, masked }
    }
}
